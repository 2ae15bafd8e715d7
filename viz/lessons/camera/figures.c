/* The view matrix. */
#include "map.h"
#include "stage/outside.h"

static const double stacked_map = 460, matrix_height = 116;
static const point origin = {0, 0};

static bool aimed_camera(stage *s, prj_camera *camera, prj_vec3 up)
{
    return stage_camera(s, camera, prj_look_at(eye_of(s->v), target_of(s->v), up), course_lens(), VIEWPORT);
}

static scene whole_scene(uint32_t second_tint)
{
    scene world = bare_floor();
    scene_add_post(&world, feet[0], post_height, TINT_SLATE);
    scene_add_post(&world, feet[1], post_height, second_tint);
    scene_add_mark(&world, feet[2], post_height);
    return world;
}

static scene scene_with_target(const stage *s)
{
    scene world = whole_scene(TINT_SAGE);
    scene_add_sphere(&world, target_of(s->v), 0.16f, ink_tint(s->c, INK_TEXT));
    return world;
}

/* A map and two more panes, of the given heights when stacked. */
static void three_panes(stage *s, box panes[3], double second, double third)
{
    cut_columns(s->area, 16, 3, panes);
    STAGE_PANES(s, {&panes[0], stacked_map}, {&panes[1], second}, {&panes[2], third});
}

/* The axes stay put while the scene moves. */
static pane draw_map(stage *s, box area, const char *caption, prj_mat4 moving)
{
    const pane map = map_pane(s, area, caption, origin, origin);
    map_draw_axes(s, &map, prj_mat4_identity());
    map_draw_scene(&map, moving, INK_SAGE);
    return map;
}

static pane draw_world_map(stage *s, box area, const prj_camera *camera, ink subject)
{
    const point eye = flat(eye_of(s->v)), target = flat(target_of(s->v));
    const pane map = map_pane(s, area, _("The world, from above"), eye, target);
    map_draw_axes(s, &map, prj_mat4_identity());
    map_draw_scene(&map, prj_mat4_identity(), subject);
    map_draw_camera(&map, stage_in_opengl(camera).world_from_view, SUBJECT(INK_CAMERA));
    pane_line(&map, eye, target, FAINT(INK_TEXT));
    pane_label(&map, eye, BELOW | PAST_HANDLE, INK_CAMERA, _("eye"));
    pane_label(&map, target, (target.y < -5 ? RIGHT_OF : ABOVE) | PAST_HANDLE, INK_TEXT, _("target"));
    handle_point(s, &map, EYE_X, EYE_Z);
    handle_point(s, &map, TARGET_X, TARGET_Z);
    return map;
}

void camera_draw_prediction(stage *s)
{
    box panes[3];
    three_panes(s, panes, stacked_map, PICTURE_HEIGHT);
    static const mistake faults[] = {MISTAKE_NONE, MISTAKE_WRONG_ORDER, MISTAKE_NONE, MISTAKE_NO_INVERSE};
    const mistake fault = faults[(int)s->v[GUESS]];
    const prj_camera camera = sure_camera(PRJ_OPENGL, pose_of((const double[]){3, 0, 35}), course_lens(), VIEWPORT);
    const pane map = draw_map(s, panes[0], _("The camera moves"), prj_mat4_identity());
    map_draw_camera(&map, turn_left(35), (pen){.ink = INK_CAMERA, .width = 1.75, .fade = 0.5});
    map_draw_camera(&map, camera.world_from_view, SUBJECT(INK_CAMERA));
    const double turned = -M_PI_2 - prj_radians(35);
    pane_arc(&map, origin, 1.5, -M_PI_2, turned + 0.1, OBJECT(INK_CAMERA));
    pane_arrow(&map, polar(origin, 1.5, turned + 0.25), polar(origin, 1.5, turned), OBJECT(INK_CAMERA));
    pane_label(&map, pt(-1.3, -1.4), LEFT_OF, INK_CAMERA, _("1. turn left"));
    pane_arrow(&map, pt(0, 0.9), pt(3, 0.9), SUBJECT(INK_CAMERA));
    pane_label(&map, pt(0.1, 1.1), BELOW | RIGHT_OF, INK_CAMERA, _("2. along $+x$"));

    const pane still =
        draw_map(s, panes[1], s->answered ? _("The world moves, as you chose") : _("Or the world moves, but how?"),
                 s->answered ? mistaken_view(fault, &camera) : prj_mat4_identity());
    map_draw_camera(&still, prj_mat4_identity(), SUBJECT(INK_CAMERA));
    if (s->answered)
        pane_verdict(&still, fault == MISTAKE_NONE);
    for (int i = 0; s->answered && i < 2; i++)
        pane_arc(&still, on_map(camera.view_from_world, feet[i]), 0.42, 0, 2 * M_PI, SUBJECT(i ? INK_SAGE : INK_SLATE));
    if (fault != MISTAKE_NONE)
        pane_label(&still, moved(on_map(camera.view_from_world, feet[0]), pt(0, -0.4), 1), ABOVE, INK_TEXT,
                   _("should be here"));
    const scene world = whole_scene(TINT_SAGE);
    view_filling(s, panes[2], _("The picture that we want"), &camera, &world);
}

/* A picture over the matrix that moved its world. Returns the line of the formula for where that puts the target. */
static const char *show_moved_by(stage *s, box area, const prj_camera *camera, bool by_view)
{
    canvas *c = s->c;
    const prj_camera opengl = stage_in_opengl(camera);
    const prj_mat4 *matrix = by_view ? &camera->view_from_world : &camera->world_from_view;
    const char *name = by_view ? "V" : _("@words{pose}");
    draw_formula_centred(c, cut_bottom(&area, matrix_height, 0),
                         say(c, "%s = %s", name,
                             matrix_source(c, matrix, by_view ? &opengl.view_from_world : &opengl.world_from_view, 2)));
    scene world = scene_with_target(s);
    world.fault = by_view ? MISTAKE_NONE : MISTAKE_NO_INVERSE;
    const view picture =
        view_filling(s, area, by_view ? _("The world moved by $V$") : _("The world moved by the pose"), camera, &world);
    pane_line(&picture.pane, pt(320, 0), pt(320, picture.camera.viewport.height), HAIRLINE(INK_TEXT));
    pane_verdict(&picture.pane, by_view);
    return say(c, "%s~%s ≈ %s", name, _("@words{target}"),
               triple(c, carried(*matrix, stage_world(s, target_of(s->v))), 5, 2));
}

void camera_draw_no_inverse(stage *s)
{
    box panes[3];
    three_panes(s, panes, PICTURE_HEIGHT + matrix_height, PICTURE_HEIGHT + matrix_height);
    prj_camera camera;
    if (!aimed_camera(s, &camera, WORLD_UP))
        return;
    draw_world_map(s, panes[0], &camera, INK_SAGE);
    const char *by_pose = show_moved_by(s, panes[1], &camera, false);
    stage_formula(s, "%s\n%s", by_pose, show_moved_by(s, panes[2], &camera, true));
}

/* Camera and scene, both moved, among axes that stay put. */
static void show_moved_from_outside(stage *s, box area, const prj_camera *opengl, prj_mat4 moving, prj_vec3 tip)
{
    scene world = whole_scene(ink_tint(s->c, INK_TEXTURE));
    const texture photograph = outside_photograph(s->c, &world, opengl);
    for (int i = 0; i < world.object_count; i++)
        world.objects[i].world_from_model = prj_mat4_multiply(moving, world.objects[i].world_from_model);
    const prj_vec3 eye = carried(moving, opengl->pose.eye);
    const prj_pose pose = prj_look_at(eye, carried(moving, prj_add(opengl->pose.eye, opengl->pose.forward)), WORLD_UP);
    const prj_camera camera = sure_camera(PRJ_OPENGL, pose, course_lens(), VIEWPORT);
    const outside_camera shown = {&camera, .to_depth = 2.3f, .image_depth = 2.3f, .ink = INK_CAMERA, .label = _("eye")};
    outside_add_image(&world, &shown, photograph);

    const view outside =
        outside_show(s, area, _("From outside"), (vantage){{0.7f, -0.3f, -2.4f}, 3.1f, 24, 38}, &world);
    view_line(&outside, (prj_vec3){-4, 0, 0}, (prj_vec3){4, 0, 0}, HAIRLINE(INK_MUTED));
    view_line(&outside, (prj_vec3){0, 0, -1}, (prj_vec3){0, 0, 3}, HAIRLINE(INK_MUTED));
    outside_draw_camera(&outside, &shown);
    outside_draw_ray(&outside, &shown, carried(moving, tip), INK_TEXTURE);
}

void camera_draw_two_frames(stage *s)
{
    box panes[3];
    three_panes(s, panes, stacked_map, stacked_map);
    canvas *c = s->c;
    prj_camera camera;
    if (!aimed_camera(s, &camera, WORLD_UP))
        return;
    const prj_camera opengl = stage_in_opengl(&camera);
    const double undo = s->v[UNDO], turn = prj_degrees(atan2f(-opengl.pose.forward.x, -opengl.pose.forward.z));
    const prj_mat4 moving = prj_mat4_multiply(turn_left(-turn * fmax(undo - 1, 0)),
                                              prj_mat4_translation(prj_scale(opengl.pose.eye, (float)-fmin(undo, 1))));
    const prj_vec3 tip = prj_add(feet[1], prj_scale(WORLD_UP, post_height));
    const char *caption = undo == 2 ? _("View space") : undo > 1 ? _("2. Turning back") : _("1. Sliding back");
    const pane world_map = draw_world_map(s, panes[0], &camera, INK_TEXTURE);
    const pane moved_map = map_pane(s, panes[1], caption, flat(opengl.pose.eye), on_map(opengl.view_from_world, tip));
    map_draw_axes(s, &moved_map, prj_mat4_identity());
    map_draw_scene(&moved_map, moving, INK_TEXTURE);
    map_draw_camera(&moved_map, prj_mat4_multiply(moving, opengl.world_from_view), SUBJECT(INK_CAMERA));
    pane_label(&world_map, flat(tip), RIGHT_OF | PAST_HANDLE, INK_TEXTURE, _("point"));
    pane_label(&moved_map, on_map(moving, tip), RIGHT_OF | PAST_HANDLE, INK_TEXTURE, _("point"));
    show_moved_from_outside(s, panes[2], &opengl, moving, tip);

    /* Each line is worked from the one before, as it is shown. */
    const prj_vec3 eye = {(float)as_shown(s->v[EYE_X], 2), 0, (float)as_shown(s->v[EYE_Z], 2)},
                   slid = prj_sub(tip, eye);
    stage_formula(s,
                  _("@texture{@words{point}} = @texture{%s}\n"
                    "@camera{e} = @camera{%s}\n"
                    "@texture{@words{point}} - @camera{e} = %s\n"
                    "@words{turned back by %.1f°} = @texture{%s}"),
                  triple(c, stage_world(s, tip), 5, 2), triple(c, stage_world(s, eye), 5, 2),
                  triple(c, stage_world(s, slid), 5, 2), fabs(turn),
                  triple(c, stage_world(s, carried(turn_left(-as_shown(turn, 1)), slid)), 5, 2));
    stage_probe(s, &camera, NULL, tip);
}

/* ---- Look-at */

static const float arrow_length = 1.7f, hint_length = 2.5f;

static prj_vec3 hint_at(double degrees)
{
    return carried(prj_mat4_rotation((prj_vec3){0, 0, -1}, prj_radians((float)degrees)), WORLD_UP);
}

typedef struct onlooker {
    view outside;
    prj_vec3 eye;
} onlooker;

static point hint_tip(double degrees, const void *context)
{
    const onlooker *o = context;
    return view_point(&o->outside, prj_add(o->eye, prj_scale(hint_at(degrees), hint_length)));
}

static void draw_axis(const onlooker *o, prj_vec3 direction, unsigned sides, const char *name)
{
    const point tip = view_point(&o->outside, prj_add(o->eye, prj_scale(direction, arrow_length)));
    pane_arrow(&o->outside.pane, view_point(&o->outside, o->eye), tip, (pen){.ink = INK_CAMERA, .width = 4});
    pane_label(&o->outside.pane, tip, sides, INK_CAMERA, name);
}

static void show_axes_from_outside(stage *s, box area, const prj_camera *camera, const scene *world)
{
    const prj_camera opengl = stage_in_opengl(camera);
    const prj_vec3 eye = eye_of(s->v), target = target_of(s->v), along = prj_sub(target, eye);
    const vantage start = {prj_add(eye, prj_add(prj_scale(along, 0.42f), (prj_vec3){0, 0.7f, 0})),
                           fmaxf(2.6f, 0.5f * prj_length(along) + 0.7f), 38, 24};
    const onlooker o = {outside_show(s, area, _("From outside"), start, world), eye};
    outside_draw_camera(&o.outside, &(outside_camera){camera, .to_depth = 2.2f, .image_depth = 2.2f, .ink = INK_MUTED});
    view_line(&o.outside, eye, target, HAIRLINE(INK_TEXT));
    pane_label(&o.outside.pane, view_point(&o.outside, target), BELOW | PAST_HANDLE, INK_TEXT, _("target"));
    const point hint = hint_tip(s->v[TILT], &o);
    pane_line(&o.outside.pane, view_point(&o.outside, eye), hint, OBJECT(INK_TEXT));
    pane_label(&o.outside.pane, hint, ABOVE | PAST_HANDLE, INK_TEXT, _("hint"));
    draw_axis(&o, opengl.pose.forward, ABOVE | RIGHT_OF, _("@camera{forward}"));
    draw_axis(&o, opengl.right, BELOW, _("@camera{right}"));
    draw_axis(&o, opengl.pose.up, RIGHT_OF, _("@camera{up}"));
    handle_track(s, &o.outside.pane, TILT, hint_tip, &o);
}

void camera_draw_look_at(stage *s)
{
    box panes[3];
    panes[1] = s->area;
    panes[0] = cut_left(&panes[1], 0.27 * s->area.width, 16);
    panes[2] = cut_right(&panes[1], 0.3 * s->area.width, 16);
    STAGE_PANES(s, {&panes[0], stacked_map}, {&panes[1], stacked_map}, {&panes[2], PICTURE_HEIGHT});
    prj_camera camera;
    if (!aimed_camera(s, &camera, hint_at(s->v[TILT])))
        return;
    draw_world_map(s, panes[0], &camera, INK_SAGE);
    const scene world = scene_with_target(s);
    const view picture = view_filling(s, panes[2], _("What it sees"), &camera, &world);
    show_axes_from_outside(s, panes[1], &picture.camera, &world);

    const prj_camera opengl = stage_in_opengl(&camera);
    const char *forward = _("@camera{@words{forward}}"), *right = _("@camera{@words{right}}"),
               *up = _("@camera{@words{up}}");
    const char *factors[][2] = {{forward, _("@words{hint}")}, {right, forward}};
    const bool swap = s->convention.left_handed;
    stage_formula(s,
                  _("%s = @words{unit}(@words{target} - e)\n"
                    "%s = @words{unit}(%s × %s) ~~~ %s = %s × %s\n"
                    "V = @matrix{%s & -%s · e; %s & -%s · e; %s%s & %s%s · e; 0~~0~~0 & 1} = %s"),
                  forward, right, factors[0][swap], factors[0][!swap], up, factors[1][swap], factors[1][!swap], right,
                  right, up, up, swap ? "" : "-", forward, swap ? "-" : "", forward,
                  matrix_source(s->c, &camera.view_from_world, &opengl.view_from_world, 2));
    stage_probe(s, &camera, NULL, target_of(s->v));
}

/* ---- The photograph */

static void draw_your_camera(stage *s, const pane *map)
{
    const prj_camera yours = sure_camera(PRJ_OPENGL, pose_of(s->v + YOUR_X), course_lens(), VIEWPORT);
    const point eye = flat(yours.pose.eye), ahead = moved(eye, flat(yours.pose.forward), 2.8);
    map_draw_camera(map, yours.world_from_view,
                    s->checked && !s->verdict.solved ? WRONG(INK_CAMERA) : SUBJECT(INK_CAMERA));
    pane_line(map, eye, ahead, HAIRLINE(INK_CAMERA));
    pane_label(map, eye, BELOW | LEFT_OF | PAST_HANDLE, INK_CAMERA, _("eye"));
    pane_label(map, ahead, ABOVE | RIGHT_OF | PAST_HANDLE, INK_CAMERA, _("turn"));
    handle_point(s, map, YOUR_X, YOUR_Z);
    handle_arc(s, map, YOUR_TURN, eye, 2.8, -M_PI_2, -prj_radians(1));
}

void camera_draw_photograph(stage *s)
{
    box panes[3];
    three_panes(s, panes, stacked_map, PICTURE_HEIGHT);
    const prj_camera photograph = sure_camera(PRJ_OPENGL, pose_of(s->v + PHOTO_X), course_lens(), VIEWPORT);
    const double turn = s->v[PHOTO_TURN];
    const prj_mat4 movings[] = {prj_mat4_identity(), photograph.view_from_world};
    const char *captions[] = {
        _("The world, from above"),
        say(s->c, turn < 0 ? _("View space: the world turned %g° left") : _("View space: the world turned %g° right"),
            fabs(turn))};
    pane maps[2];
    for (int i = 0; i < 2; i++) {
        maps[i] = map_pane(s, panes[i], captions[i], origin, pt(0, on_map(movings[1], feet[2]).y - 0.6));
        map_draw_grid(&maps[i], movings[i]);
        map_draw_scene(&maps[i], movings[i], INK_SAGE);
        map_draw_axes(s, &maps[i], movings[i]);
    }
    map_draw_camera(&maps[1], prj_mat4_identity(), SUBJECT(INK_TEXTURE));
    const scene world = whole_scene(TINT_SAGE);
    view_filling(s, panes[2], _("@texture{The photograph}"), &photograph, &world);
    if (s->checked) {
        const prj_vec3 eye = photograph.pose.eye;
        const point feet_on_axes[] = {on_map(movings[1], (prj_vec3){eye.x, 0, 0}), origin,
                                      on_map(movings[1], (prj_vec3){0, 0, eye.z})};
        pane_path(&maps[1], feet_on_axes, 3, OBJECT(INK_TEXT));
        pane_label(&maps[1], origin, BELOW | PAST_HANDLE, INK_TEXTURE,
                   say(s->c, "$x = %s$,  $z = %s$", num(s->c, eye.x, 1), num(s->c, eye.z, 1)));
        map_draw_camera(&maps[0], photograph.world_from_view, SUBJECT(INK_TEXTURE));
        pane_verdict(&maps[0], s->verdict.solved);
    }
    if (!s->on_paper)
        draw_your_camera(s, &maps[0]);
    stage_formula(s, "V = %s", matrix_source(s->c, &photograph.view_from_world, NULL, 2));
}
