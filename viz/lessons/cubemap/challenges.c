#include "model.h"
#include "replies.h"

static void pose_texel(dice *random, double *v)
{
    static const double depths[] = {0.5, 1.5, 2, 2.5, 4, 5};
    const double major = depths[random_index(random, 0, COUNT_OF(depths))];
    const prj_cube_face face = (prj_cube_face)random_index(random, 0, 6);
    float place[2];
    for (int i = 0; i < 2; i++) {
        const double offset = random_multiple(random, 0.1, 0.4, 0.05);
        place[i] = (float)(random_flip(random) ? 0.5 + offset : 0.5 - offset);
    }
    const prj_vec3 d = on_cube((prj_cube_texel){face, place[0], place[1]});
    v[X] = major * roundf(10 * d.x) / 10;
    v[Y] = major * roundf(10 * d.y) / 10;
    v[AHEAD] = major * roundf(-10 * d.z) / 10;
    v[FACE] = PRJ_CUBE_POSITIVE_Z;
    v[U] = v[V] = 0.5;
}

static void solve_texel(double *v)
{
    const prj_cube_texel texel = prj_cube_lookup(direction_of(v));
    v[FACE] = texel.face;
    v[U] = texel.s;
    v[V] = texel.t;
}

static bool agree(prj_cube_texel a, prj_cube_texel b)
{
    return a.face == b.face && fmaxf(fabsf(a.s - b.s), fabsf(a.t - b.t)) <= 0.011f;
}

static verdict worked_texel(prj_vec3 d, prj_cube_texel texel)
{
    const double depth = as_shown(prj_dot(d, axis_of(texel.face)), 6);
    const double across = as_shown(prj_dot(d, axis_of(growth(texel.face, false))), 6),
                 down = as_shown(prj_dot(d, axis_of(growth(texel.face, true))), 6);
    return verdict_right(texel_right, depth, face_names[texel.face], across < 0 ? '-' : '+', fabs(across), 2 * depth,
                         texel.s, down < 0 ? '-' : '+', fabs(down), 2 * depth, texel.t);
}

static verdict check_texel(const double *v)
{
    const prj_vec3 d = direction_of(v);
    const prj_cube_texel given = texel_of(v), wanted = prj_cube_lookup(d);
    const float major = prj_dot(d, axis_of(wanted.face));
    if (agree(given, wanted))
        return worked_texel(d, wanted);
    if (given.face != wanted.face && given.face % 2 == 0 &&
        prj_dot(d, axis_of(given.face)) == fmaxf(d.x, fmaxf(d.y, d.z)))
        return verdict_wrong(SIGNED_LARGEST, texel_signed_largest);
    if (given.face != wanted.face && given.face / 2 == wanted.face / 2)
        return verdict_wrong(OPPOSITE_FACE, texel_opposite_face);
    if (given.face != wanted.face)
        return verdict_wrong(0, texel_other_face);
    if (agree((prj_cube_texel){given.face, 1 - given.s, given.t}, wanted))
        return verdict_wrong(MIRRORED_U, texel_mirrored_u, axis_names[growth(given.face, false)]);
    if (agree(mistaken_cube_texel(MISTAKE_FLIPPED_V, given), wanted))
        return verdict_wrong(FLIPPED_V, texel_flipped_v, axis_names[growth(given.face, true)]);
    if (agree((prj_cube_texel){given.face, prj_lerp(0.5f, given.s, 1 / major), prj_lerp(0.5f, given.t, 1 / major)},
              wanted))
        return verdict_wrong(UNDIVIDED, texel_undivided, major);
    return verdict_wrong(0, texel_elsewhere);
}

/* The two are 40 to 130 degrees apart, and often on either side of the protractor's seam. */
static void pose_mirror(dice *random, double *v)
{
    v[EYE] = random_multiple(random, -175, 180, 5);
    const double apart = random_multiple(random, 40, 130, 2);
    v[SUN] = remainder(v[EYE] + (random_flip(random) ? apart : -apart), 360);
    v[NUDGE] = random_multiple(random, 3, 12, 1);
    v[NUDGE] *= random_flip(random) ? 1 : -1;
}

static double angle_of(prj_vec3 direction)
{
    return prj_degrees(atan2f(-direction.z, direction.x));
}

static void solve_mirror(double *v)
{
    v[TURN] = remainder(v[EYE] + remainder(v[SUN] - v[EYE], 360) / 2, 360);
    v[RAY] = angle_of(prj_reflect(bearing(v[EYE] + 180), bearing(v[TURN] + v[NUDGE])));
}

static bool same_angle(double a, double b)
{
    return fabs(remainder(a - b, 360)) <= 0.55;
}

/* An angle past the protractor's seam is given both ways, for a teacher who marks on paper. */
static verdict worked_mirror(const double *v, double normal)
{
    const double ray = v[SUN] + 2 * v[NUDGE];
    AUTO_FREE char *result =
        fabs(ray) < 180 ? printed("%g°", ray) : printed("%g° ≡ %g°", ray, ray - copysign(360, ray));
    return verdict_right(mirror_right, fabs(remainder(v[SUN] - v[EYE], 360)), normal, v[SUN], v[NUDGE] < 0 ? '-' : '+',
                         fabs(v[NUDGE]), result);
}

static verdict check_mirror(const double *v)
{
    double right[MOST_PARAMETERS] = {[EYE] = v[EYE], [SUN] = v[SUN], [NUDGE] = v[NUDGE]};
    solve_mirror(right);
    if (same_angle(v[TURN], right[TURN])) {
        if (same_angle(v[RAY], right[RAY]))
            return worked_mirror(v, right[TURN]);
        if (same_angle(v[RAY], v[SUN] + v[NUDGE]))
            return verdict_wrong(RAY_TURNS_ONCE, mirror_ray_turns_once);
        if (same_angle(v[RAY], v[SUN] - 2 * v[NUDGE]))
            return verdict_wrong(RAY_TURNS_BACK, mirror_ray_turns_back);
        return verdict_wrong(0, mirror_ray_misses);
    }
    if (same_angle(v[TURN], v[SUN]))
        return verdict_wrong(FACING_THE_SUN, mirror_facing_the_sun);
    if (same_angle(v[TURN], v[EYE]))
        return verdict_wrong(FACING_THE_EYE, mirror_facing_the_eye);
    if (same_angle(v[TURN], right[TURN] + 180))
        return verdict_wrong(FACING_AWAY, mirror_facing_away);
    return prj_dot(bearing(v[TURN]), bearing(v[EYE])) > 0 ? verdict_wrong(0, mirror_misses)
                                                          : verdict_wrong(0, mirror_from_behind);
}

const challenge cubemap_texel_challenge = {
    "texel",
    pose_texel,
    solve_texel,
    check_texel,
    {
        [SIGNED_LARGEST] = N_("picks the face by the greatest number, not the greatest magnitude"),
        [OPPOSITE_FACE] = N_("picks the opposite face"),
        [MIRRORED_U] = N_("mirrors u on a cube's face"),
        [FLIPPED_V] = N_("flips v on a cube's face"),
        [UNDIVIDED] = N_("does not divide by the largest component"),
    }};
const challenge cubemap_sun_challenge = {"sun",
                                         pose_mirror,
                                         solve_mirror,
                                         check_mirror,
                                         {
                                             [FACING_THE_SUN] = N_("points the mirror at the sun"),
                                             [FACING_THE_EYE] = N_("points the mirror at the eye"),
                                             [FACING_AWAY] = N_("averages two angles the long way round"),
                                             [RAY_TURNS_ONCE] = N_("turns the ray only as far as the mirror"),
                                             [RAY_TURNS_BACK] = N_("turns the ray against the mirror"),
                                         }};
