#include "model.h"
#include "replies.h"

static void pose_texel(dice *random, double *v)
{
    const double major = random_multiple(random, 1, 2, 1);
    const prj_cube_face face = (prj_cube_face)random_multiple(random, 0, 5, 1);
    const double s = random_multiple(random, 0.1, 0.35, 0.05), t = random_multiple(random, 0.6, 0.9, 0.05);
    const prj_vec3 d = on_cube(
        (prj_cube_texel){face, (float)(random_flip(random) ? s : 1 - s), (float)(random_flip(random) ? t : 1 - t)});
    v[X] = major * roundf(10 * d.x) / 10;
    v[Y] = major * roundf(10 * d.y) / 10;
    v[AHEAD] = major * roundf(-10 * d.z) / 10;
    v[FACE] = PRJ_CUBE_POSITIVE_Z;
    v[S] = v[T] = 0.5;
}

static void solve_texel(double *v)
{
    const prj_cube_texel texel = prj_cube_lookup(direction_of(v));
    v[FACE] = texel.face;
    v[S] = texel.s;
    v[T] = texel.t;
}

static bool agree(prj_cube_texel a, prj_cube_texel b)
{
    return a.face == b.face && hypotf(a.s - b.s, a.t - b.t) <= 0.025f;
}

static verdict check_texel(const double *v)
{
    const prj_vec3 d = direction_of(v);
    const prj_cube_texel given = texel_of(v), wanted = prj_cube_lookup(d);
    const float major = prj_dot(d, axis_of(wanted.face));
    if (agree(given, wanted))
        return verdict_right(texel_right, face_names[wanted.face], wanted.s, wanted.t);
    if (given.face != wanted.face && given.face % 2 == 0 &&
        prj_dot(d, axis_of(given.face)) == fmaxf(d.x, fmaxf(d.y, d.z)))
        return verdict_wrong(SIGNED_LARGEST, texel_signed_largest);
    if (given.face != wanted.face && given.face / 2 == wanted.face / 2)
        return verdict_wrong(OPPOSITE_FACE, texel_opposite_face);
    if (given.face != wanted.face)
        return verdict_wrong(0, texel_other_face);
    if (agree((prj_cube_texel){given.face, 1 - given.s, given.t}, wanted))
        return verdict_wrong(MIRRORED_S, texel_mirrored_s, axis_names[growth(given.face, false)]);
    if (agree(mistaken_cube_texel(MISTAKE_FLIPPED_V, given), wanted))
        return verdict_wrong(FLIPPED_T, texel_flipped_t, axis_names[growth(given.face, true)]);
    if (agree((prj_cube_texel){given.face, prj_lerp(0.5f, given.s, 1 / major), prj_lerp(0.5f, given.t, 1 / major)},
              wanted))
        return verdict_wrong(UNDIVIDED, texel_undivided, major);
    return verdict_wrong(0, texel_elsewhere);
}

static void pose_mirror(dice *random, double *v)
{
    const bool swapped = random_flip(random);
    const double low = random_multiple(random, 40, 80, 10);
    v[swapped ? EYE : SUN] = low;
    v[swapped ? SUN : EYE] = low + random_multiple(random, 40, 70, 10);
    v[TURN] = v[EYE] + (swapped ? -20 : 20);
}

static void solve_mirror(double *v)
{
    v[TURN] = (v[SUN] + v[EYE]) / 2;
}

static verdict check_mirror(const double *v)
{
    const prj_vec3 bounced = prj_reflect(gaze(v), on_protractor(v, v[TURN]));
    if (fabs(v[TURN] - v[EYE]) >= 90)
        return verdict_wrong(0, mirror_from_behind);
    if (prj_length(prj_sub(bounced, sky_sun_direction())) < prj_radians(3))
        return verdict_right(mirror_right);
    if (fabs(v[TURN] - v[SUN]) <= 4)
        return verdict_wrong(FACING_THE_SUN, mirror_facing_the_sun);
    if (fabs(v[TURN] - v[EYE]) <= 4)
        return verdict_wrong(FACING_THE_EYE, mirror_facing_the_eye);
    return verdict_wrong(0, mirror_misses);
}

const challenge cubemap_texel_challenge = {"texel", pose_texel, solve_texel, check_texel, {NULL}};
const challenge cubemap_sun_challenge = {"sun", pose_mirror, solve_mirror, check_mirror, {NULL}};
