/* The figures with a mirror in them. */
#include "cube.h"

static const float eye_distance = 3.4f;
static const point origin = {0, 0};
static const uint32_t frame_tint = 0xFF3A4450;

/* In degrees. Of the cube's four sides, it is the one that faces the eye most nearly. */
static double marked_normal(const double *v)
{
    return v[SHAPE] > 0 ? v[NORMAL] : v[EYE] + remainder(v[NORMAL] - v[EYE], 90);
}

static prj_vec3 cube_corner(double normal, int index, float height)
{
    return prj_add(prj_scale(bearing(normal + 45 + 90 * index), (float)M_SQRT2), (prj_vec3){0, height, 0});
}

/* Outlined, since a mirror of the sky is hard to tell from the sky behind it. */
static view show_mirror(const stage *s, box area, const prj_camera *camera)
{
    const bool ball = s->v[SHAPE] > 0;
    scene world = scene_empty();
    world.sky = SKY_LAST;
    scene_object *mirror = scene_add(&world, ball ? mesh_sphere() : mesh_box(),
                                     prj_mat4_rotation(WORLD_UP, prj_radians(value_of(s, NORMAL))), TINT_STONE);
    mirror->paint = s->v[LOOK_UP] > 0 ? PAINT_SKY_LIGHT : PAINT_MIRROR;
    mirror->unshaded = s->v[LOOK_UP] > 0;
    for (int i = 0; i < 4 && !ball; i++) {
        scene_add_rod(&world, cube_corner(s->v[NORMAL], i, -1), cube_corner(s->v[NORMAL], i, 1), 0.015f, frame_tint);
        for (int end = -1; end <= 1; end += 2)
            scene_add_rod(&world, cube_corner(s->v[NORMAL], i, (float)end),
                          cube_corner(s->v[NORMAL], i + 1, (float)end), 0.015f, frame_tint);
    }
    const view picture = view_show(s, area, _("What the eye sees"), camera, &world);
    const point middle = view_point(&picture, cube_centre),
                rim = view_point(&picture, bearing(s->v[EYE] + prj_degrees(acosf(1 / eye_distance))));
    if (ball)
        pane_arc(&picture.pane, middle, distance(middle, rim), 0, 2 * M_PI, SUBJECT(INK_MUTED));
    return picture;
}

static void show_looked_up(const stage *s, box area, prj_vec3 direction)
{
    const prj_camera camera =
        sure_camera(PRJ_OPENGL, prj_look_at(cube_centre, direction, WORLD_UP), square_lens(68), SQUARE_VIEWPORT);
    scene world = scene_empty();
    world.sky = SKY_LAST;
    const view picture = view_show(
        s, area, s->v[LOOK_UP] > 0 ? _("The sky along $n$") : _("The sky along the reflection"), &camera, &world);
    cube_mark(&picture, direction);
}

static pane draw_mirror_plan(stage *s, box area)
{
    const pane plan = pane_diagram(s->c, captioned(s->c, area, _("From above")), pt(-3.6, -3.6), pt(3.6, 3.6));
    point corners[4];
    for (int i = 0; i < 4; i++)
        corners[i] = flat(cube_corner(s->v[NORMAL], i, 0));
    if (s->v[SHAPE] > 0) {
        fill_disc(s->c, pane_to_page(&plan, origin), plan.unit.x, INK_MUTED, WASH);
        pane_arc(&plan, origin, 1, 0, 2 * M_PI, SUBJECT(INK_MUTED));
    } else {
        pane_fill(&plan, corners, 4, INK_MUTED, WASH);
        pane_outline(&plan, corners, 4, SUBJECT(INK_MUTED));
    }
    pane_line(&plan, origin, flat(bearing(s->v[NORMAL])), HAIRLINE(INK_MUTED));
    handle_arc(s, &plan, NORMAL, origin, 0.55, 0, M_PI / 180);
    handle_arc(s, &plan, EYE, origin, eye_distance, 0, M_PI / 180);
    return plan;
}

static prj_vec3 rounded(prj_vec3 v)
{
    return (prj_vec3){(float)as_shown(v.x, 2), 0, (float)as_shown(v.z, 2)};
}

static const char *level_vector(canvas *c, prj_vec3 v)
{
    return say(c, "(%s, 0, %s)", num(c, v.x, 2), num(c, v.z, 2));
}

static void write_reflection(stage *s, prj_vec3 incoming, prj_vec3 normal, prj_cube_texel texel)
{
    canvas *c = s->c;
    const prj_vec3 d = rounded(incoming), n = rounded(normal);
    const float facing = (float)as_shown(-prj_dot(d, n), 2);
    const char *working =
        s->v[LOOK_UP] > 0
            ? _("@texture{@words{looked up}} = n")
            : say(c, _("@texture{@words{reflection}} = @camera{d} - 2 (@camera{d} · n) n\n= @camera{%s} + 2 × %s × %s"),
                  level_vector(c, d), num(c, facing, 2), level_vector(c, n));
    stage_formula(s, _("%s\n= @texture{%s} ~~@words{so face %s}"), working,
                  level_vector(c, s->v[LOOK_UP] > 0 ? n : prj_add(d, prj_scale(n, 2 * facing))),
                  face_names[texel.face]);
}

void cubemap_draw_reflection(stage *s)
{
    box along = s->area, above = cut_left(&along, 0.31 * along.width, 12),
        seen = cut_left(&along, 0.57 * along.width, 16);
    STAGE_PANES(s, {&above, DIAGRAM_HEIGHT}, {&seen, STACKED_SQUARE}, {&along, STACKED_SQUARE});
    canvas *c = s->c;
    const double facing = marked_normal(s->v), lean = remainder(facing - s->v[EYE], 360) < 0 ? -90 : 90;
    const prj_vec3 eye = prj_scale(bearing(s->v[EYE]), eye_distance), normal = bearing(facing);
    prj_camera camera;
    if (!stage_camera(s, &camera, prj_look_at(eye, cube_centre, WORLD_UP), square_lens(68), SQUARE_VIEWPORT))
        return;
    const prj_vec3 incoming = prj_normalize(prj_sub(normal, eye));
    const prj_vec3 used = s->v[LOOK_UP] > 0 ? normal : prj_reflect(incoming, normal);
    const bool visible = prj_dot(incoming, normal) < 0;
    const pane plan = draw_mirror_plan(s, above);
    const view picture = show_mirror(s, seen, &camera);

    const point hit = flat(normal), aside = flat(bearing(s->v[EYE] - lean));
    pane_arrow(&plan, hit, moved(hit, hit, 1.3), OBJECT(INK_TEXT));
    pane_label(&plan, moved(hit, hit, 1.7), CENTRED, INK_TEXT, "$n$");
    pane_label(&plan, moved(flat(eye), aside, 0.8), CENTRED, INK_CAMERA, _("eye"));
    pane_arrow(&plan, flat(eye), hit, visible ? SUBJECT(INK_CAMERA) : WRONG(INK_CAMERA));
    if (!visible) {
        draw_text(c, along, 0.5, LABEL_SIZE, INK_MUTED, _("nothing is looked up"));
        stage_formula(s, _("@camera{d} · n = %s ≥ 0 ~~@words{so this point faces away from the eye}"),
                      num(c, prj_dot(incoming, normal), 2));
        return;
    }
    pane_arrow(&plan, hit, moved(hit, flat(used), s->v[LOOK_UP] > 0 ? 1.3 : 2.3), SUBJECT(INK_TEXTURE));
    pane_label(&plan, moved(between(flat(eye), hit, 0.55), aside, 0.4), CENTRED, INK_CAMERA, "$d$");
    if (s->v[LOOK_UP] == 0)
        pane_label(&plan, moved(hit, flat(used), 2.6), CENTRED, INK_TEXTURE, _("reflection"));
    cube_mark(&picture, normal);
    show_looked_up(s, along, used);
    write_reflection(s, incoming, normal, prj_cube_lookup(used));
    stage_probe(s, &camera, NULL, normal);
}

/* Covered, and facing the eye, until a check. */
static void show_flat_mirror(stage *s, box area, const prj_camera *camera, bool reflects)
{
    const prj_vec3 facing = on_protractor(s->v, s->v[s->checked ? TURN : EYE]);
    const float turn = atan2f(facing.x, facing.z);
    scene world = scene_empty();
    world.sky = SKY_LAST;
    scene_add_wall(&world, cube_centre, (prj_vec2){1.1f, 1}, turn, TINT_STONE)->paint =
        reflects ? PAINT_MIRROR : PAINT_TINT;
    scene_add_wall(&world, prj_scale(facing, -0.02f), (prj_vec2){1.2f, 1.1f}, turn, TINT_CLAY);
    world.objects[0].unshaded = true;
    const view picture = view_show(
        s, area, s->checked ? _("What the eye sees, before the turn") : _("The mirror is covered"), camera, &world);
    const bool caught = reflects && prj_length(prj_sub(prj_reflect(gaze(s->v), facing), sky_sun_direction())) < 0.03f;
    if (caught && !texture_sky_is_built_in()) /* a user's panorama has no sun there */
        fill_disc(s->c, box_at(picture.pane.area, 0.5, 0.5), 24, INK_LIGHT, 1);
    if (s->checked)
        pane_verdict(&picture.pane, caught);
}

static void label_bearing(const pane *plan, double degrees, ink which, const char *markup)
{
    const point at = flat(bearing(degrees));
    const unsigned across = fabs(at.x) < 0.3 ? CENTRED : at.x < 0 ? LEFT_OF : RIGHT_OF;
    pane_marker(plan, at, which);
    pane_label(plan, at, across | (at.y < 0 ? BELOW : ABOVE), which, markup);
}

void cubemap_draw_mirror(stage *s)
{
    box above = s->area, seen = cut_right(&above, 0.42 * above.width, 16);
    STAGE_PANES(s, {&above, DIAGRAM_HEIGHT}, {&seen, STACKED_SQUARE});
    canvas *c = s->c;
    prj_camera camera;
    if (!stage_camera(s, &camera, prj_look_at(prj_scale(gaze(s->v), -4), cube_centre, WORLD_UP), square_lens(44),
                      SQUARE_VIEWPORT))
        return;
    const prj_vec3 normal = bearing(s->v[TURN]), incoming = bearing(s->v[EYE] + 180);
    const bool reflects = s->checked && prj_dot(normal, incoming) < 0;
    show_flat_mirror(s, seen, &camera, reflects);

    const pane plan = pane_diagram(c, captioned(c, above, _("From above")), pt(-1.5, -1.2), pt(1.5, 1.2));
    pane_arc(&plan, origin, 1, 0, 2 * M_PI, HAIRLINE(INK_MUTED));
    for (int degrees = -170; degrees <= 180; degrees += 10) {
        pane_line(&plan, flat(bearing(degrees)), flat(prj_scale(bearing(degrees), 0.95f)), HAIRLINE(INK_MUTED));
        if (degrees % 90 == 0)
            pane_label(&plan, flat(prj_scale(bearing(degrees), degrees % 180 ? 0.85f : 0.77f)), CENTRED, INK_MUTED,
                       say(c, "$%d°$", degrees));
    }
    pane_arrow(&plan, flat(bearing(s->v[EYE])), origin, SUBJECT(INK_CAMERA));
    label_bearing(&plan, s->v[EYE], INK_CAMERA, say(c, _("eye, $%g°$"), s->v[EYE]));
    label_bearing(&plan, s->v[SUN], INK_LIGHT, say(c, _("sun, $%g°$"), s->v[SUN]));
    stage_formula(s, _("@texture{@words{reflection}} = @camera{d} - 2 (@camera{d} · n) n"));
    if (!s->checked)
        return;

    const point along = flat(bearing(s->v[TURN] + 90));
    pane_line(&plan, moved(origin, along, -0.27), moved(origin, along, 0.27), (pen){.ink = INK_MUTED, .width = 5});
    pane_arrow(&plan, origin, moved(origin, flat(normal), 0.42), SUBJECT(INK_TEXT));
    pane_label(&plan, moved(origin, flat(normal), 0.52), CENTRED, INK_TEXT, "$n$");
    if (!reflects)
        return;
    const prj_vec3 turned = bearing(s->v[TURN] + s->v[NUDGE]);
    pane_arrow(&plan, origin, moved(origin, flat(prj_reflect(incoming, normal)), 0.95), SUBJECT(INK_TEXTURE));
    pane_line(&plan, origin, moved(origin, flat(turned), 0.42), HAIRLINE(INK_TEXT));
    pane_arrow(&plan, origin, moved(origin, flat(prj_reflect(incoming, turned)), 0.95), HAIRLINE(INK_TEXTURE));
    if (!s->verdict.solved)
        pane_arrow(&plan, origin, moved(origin, flat(bearing(s->v[RAY])), 0.95), WRONG(INK_TEXT));
}
