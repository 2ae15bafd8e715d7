#include "model.h"

static const double stacked_map = 424;

static bool aimed_camera(stage *s, prj_camera *camera, prj_vec3 up)
{
    return stage_camera(s, camera, prj_look_at(eye_of(s->v), target_of(s->v), up), course_lens(), VIEWPORT);
}

static scene floor_and_posts(int count)
{
    static const uint32_t tints[POSTS] = {TINT_SLATE, TINT_SAGE, TINT_CLAY};
    scene world = scene_empty();
    prj_mat4 *placing = &scene_add_floor(&world, FLOOR_HALF_SIDE)->world_from_model;
    *placing = prj_mat4_multiply(prj_mat4_translation((prj_vec3){0, floor_y, floor_z}), *placing);
    for (int i = 0; i < count; i++)
        scene_add_post(&world, feet[i], post_height, tints[i]);
    return world;
}

static scene whole_scene(mistake fault)
{
    scene world = floor_and_posts(2);
    scene_add_mark(&world, feet[2], post_height);
    world.fault = fault;
    return world;
}

/* A map and two more panes, of the given heights when stacked. */
static void three_panes(stage *s, box panes[3], double second, double third)
{
    cut_columns(s->area, 16, 3, panes);
    STAGE_PANES(s, {&panes[0], stacked_map}, {&panes[1], second}, {&panes[2], third});
}

/* ---- Maps. Their matrices are OpenGL's, whatever the API: only the labels change */

static point on_map(prj_mat4 matrix, prj_vec3 p)
{
    const prj_vec4 placed = applied(matrix, p);
    return pt(placed.x, placed.z);
}

static point flat(prj_vec3 p)
{
    return pt(p.x, p.z);
}

static pane draw_map(stage *s, box area, const char *caption, prj_mat4 moving, int posts)
{
    const pane map = pane_diagram(s->c, captioned(s->c, area, caption), pt(-4.8, 2.5), pt(4.8, -8));
    draw_box(s->c, map.area, 0, HAIRLINE(INK_GRID));
    for (int row = -FLOOR_HALF_SIDE; row < FLOOR_HALF_SIDE; row++)
        for (int column = -FLOOR_HALF_SIDE; column < FLOOR_HALF_SIDE; column++) {
            point square[4];
            for (int i = 0; i < 4; i++)
                square[i] = on_map(
                    moving, (prj_vec3){(float)(column + (i == 1 || i == 2)), 0, floor_z + (float)(row + (i > 1))});
            pane_fill(&map, square, 4, INK_MUTED, (row + column) % 2 ? 0.06 : 0.16);
        }
    pane_arrow(&map, pt(-4.6, 0), pt(4.6, 0), HAIRLINE(INK_MUTED));
    const bool ahead = s->convention.left_handed;
    pane_arrow(&map, pt(0, ahead ? 2.3 : -7.8), pt(0, ahead ? -7.8 : 2.3), HAIRLINE(INK_MUTED));
    pane_label(&map, pt(4.4, 0), ABOVE, INK_MUTED, "$x$");
    pane_label(&map, pt(0, ahead ? -7.6 : 2.1), ahead ? LEFT_OF : RIGHT_OF, INK_MUTED, "$z$");

    for (int i = 0; i < posts; i++) {
        const point foot = pane_to_page(&map, on_map(moving, feet[i]));
        if (box_holds(map.area, foot))
            fill_disc(s->c, foot, 6, INK_MUTED, 1);
    }
    point mark[MARK_CORNERS]; /* laid flat, to be recognised */
    for (int i = 0; i < MARK_CORNERS; i++)
        mark[i] = on_map(moving, prj_add(feet[2], (prj_vec3){mark_outline[i].x, 0, -mark_outline[i].y}));
    if (posts < POSTS)
        pane_outline(&map, mark, MARK_CORNERS, OBJECT(INK_MUTED));
    return map;
}

/* `placing` takes a camera at the origin to its place on the map. */
static void draw_camera(const pane *map, prj_mat4 placing, pen with)
{
    const prj_lens lens = course_lens();
    const float reach = 2.4f / lens.near_depth;
    const point wedge[] = {
        on_map(placing, prj_scale((prj_vec3){lens.left, 0, -lens.near_depth}, reach)),
        on_map(placing, (prj_vec3){0, 0, 0}),
        on_map(placing, prj_scale((prj_vec3){lens.right, 0, -lens.near_depth}, reach)),
    };
    pane_fill(map, wedge, 3, with.ink, WASH * (1 - with.fade));
    pane_path(map, wedge, 3, with);
    pane_marker(map, wedge[1], with.ink);
}

static pane draw_world_map(stage *s, box area, const prj_camera *camera)
{
    const pane map = draw_map(s, area, _("The world, from above"), prj_mat4_identity(), 2);
    const point eye = flat(eye_of(s->v)), target = flat(target_of(s->v));
    draw_camera(&map, stage_in_opengl(camera).world_from_view, OBJECT(INK_CAMERA));
    pane_line(&map, eye, target, FAINT(INK_TEXT));
    pane_label(&map, eye, BELOW | PAST_HANDLE, INK_CAMERA, _("eye"));
    pane_label(&map, target, ABOVE | PAST_HANDLE, INK_TEXT, _("target"));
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
    prj_camera camera;
    if (!stage_camera(s, &camera, pose_of((const double[]){2, 0, 30}), course_lens(), VIEWPORT))
        return;
    const pane map = draw_map(s, panes[0], _("The camera moves"), prj_mat4_identity(), 2);
    draw_camera(&map, turn_left(30), FAINT(INK_CAMERA));
    draw_camera(&map, camera.world_from_view, OBJECT(INK_CAMERA));
    pane_arc(&map, pt(0, 0), 1.5, -M_PI_2, -M_PI_2 - prj_radians(30), OBJECT(INK_CAMERA));
    pane_label(&map, pt(-2.6, -1.1), CENTRED, INK_CAMERA, _("1. turn left"));
    pane_arrow(&map, pt(0, 0.5), pt(2, 0.5), OBJECT(INK_CAMERA));
    pane_label(&map, pt(0.1, 0.6), BELOW | RIGHT_OF, INK_CAMERA, _("2. slide right"));

    const pane still =
        draw_map(s, panes[1], s->answered ? _("The world moves, as you chose") : _("Or the world moves, but how?"),
                 s->answered ? mistaken_view(fault, &camera) : prj_mat4_identity(), 2);
    draw_camera(&still, prj_mat4_identity(), OBJECT(INK_CAMERA));
    if (s->answered)
        pane_verdict(&still, fault == MISTAKE_NONE);
    for (int i = 0; s->answered && i < 2; i++)
        pane_arc(&still, on_map(camera.view_from_world, feet[i]), 0.35, 0, 2 * M_PI, OBJECT(INK_TEXTURE));
    if (fault != MISTAKE_NONE)
        pane_label(&still, moved(on_map(camera.view_from_world, feet[0]), pt(0, -0.3), 1), ABOVE | LEFT_OF, INK_TEXTURE,
                   _("should be here"));
    const scene world = whole_scene(MISTAKE_NONE);
    view_show(s, panes[2], _("The picture that we want"), &camera, &world);
}

void camera_draw_no_inverse(stage *s)
{
    box panes[3];
    three_panes(s, panes, PICTURE_HEIGHT, PICTURE_HEIGHT);
    prj_camera camera;
    if (!aimed_camera(s, &camera, WORLD_UP))
        return;
    draw_world_map(s, panes[0], &camera);
    for (int right = 0; right < 2; right++) {
        scene world = whole_scene(right ? MISTAKE_NONE : MISTAKE_NO_INVERSE);
        scene_add_sphere(&world, target_of(s->v), 0.16f, 0xff000000 | theme_colour(s->c->dark, INK_TEXT));
        const view picture =
            view_show(s, panes[1 + right],
                      right ? _("The world moved by $V$, the inverse") : _("The world moved by $C$"), &camera, &world);
        pane_line(&picture.pane, pt(320, 0), pt(320, 480), FAINT(INK_TEXT));
        pane_verdict(&picture.pane, right);
    }
    const prj_camera opengl = stage_in_opengl(&camera);
    stage_formula(s, "C = %s ~~ V = %s", matrix_source(s->c, &camera.world_from_view, &opengl.world_from_view, 2),
                  matrix_source(s->c, &camera.view_from_world, &opengl.view_from_world, 2));
    stage_probe(s, &camera, NULL, target_of(s->v));
}

void camera_draw_two_frames(stage *s)
{
    box panes[3];
    three_panes(s, panes, stacked_map, PICTURE_HEIGHT);
    canvas *c = s->c;
    prj_camera camera;
    if (!aimed_camera(s, &camera, WORLD_UP))
        return;
    const prj_camera opengl = stage_in_opengl(&camera);
    const double undo = s->v[UNDO], turn = prj_degrees(atan2f(-opengl.pose.forward.x, -opengl.pose.forward.z));
    const prj_mat4 moving = prj_mat4_multiply(turn_left(-turn * fmax(undo - 1, 0)),
                                              prj_mat4_translation(prj_scale(opengl.pose.eye, (float)-fmin(undo, 1))));
    const prj_vec3 tip = top_of(1);
    const pane maps[] = {
        draw_world_map(s, panes[0], &camera),
        draw_map(s, panes[1],
                 undo == 2  ? _("View space: the camera's own frame")
                 : undo > 1 ? _("2. Turning back")
                            : _("1. Sliding back"),
                 moving, 2),
    };
    draw_camera(&maps[1], prj_mat4_multiply(moving, opengl.world_from_view), OBJECT(INK_CAMERA));
    for (int i = 0; i < 2; i++) {
        const point at = i ? on_map(moving, tip) : flat(tip);
        pane_marker(&maps[i], at, INK_TEXTURE);
        pane_label(&maps[i], at, RIGHT_OF, INK_TEXTURE, "$p$");
    }
    const scene world = whole_scene(MISTAKE_NONE);
    const view picture = view_show(s, panes[2], _("One picture for both"), &camera, &world);
    pane_marker(&picture.pane, view_point(&picture, tip), INK_TEXTURE);

    const prj_vec3 p = stage_world(s, tip);
    stage_formula(s,
                  _("@words{in the world:}~ @texture{p} = @texture{%s}\n"
                    "@camera{@words{eye}} = @camera{%s}\n"
                    "@words{slid back:}~ @texture{p} - @camera{@words{eye}} = %s\n"
                    "@words{turned back by %.0f°:}~ V @texture{p} = @texture{%s}"),
                  triple(c, p, 5, 2), triple(c, camera.pose.eye, 5, 2), triple(c, prj_sub(p, camera.pose.eye), 5, 2),
                  fabs(turn), triple(c, prj_view_from_world(&camera, p), 5, 2));
    stage_probe(s, &camera, NULL, tip);
}

/* ---- Look-at */

static const float arrow_length = 1.5f, hint_length = 2.3f;

static prj_vec3 hint_at(double degrees)
{
    const prj_vec4 leaning = applied(prj_mat4_rotation((prj_vec3){0, 0, -1}, prj_radians((float)degrees)), WORLD_UP);
    return (prj_vec3){leaning.x, leaning.y, leaning.z};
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
    pane_arrow(&o->outside.pane, view_point(&o->outside, o->eye), tip, SUBJECT(INK_CAMERA));
    pane_label(&o->outside.pane, tip, sides, INK_CAMERA, name);
}

void camera_draw_look_at(stage *s)
{
    box panes[3];
    three_panes(s, panes, stacked_map, PICTURE_HEIGHT);
    canvas *c = s->c;
    onlooker o = {.eye = eye_of(s->v)};
    prj_camera camera, behind;
    const prj_pose over_shoulder =
        prj_look_at(prj_add(o.eye, (prj_vec3){4.2f, 2.6f, 3.2f}), prj_add(o.eye, (prj_vec3){0, 0.6f, -0.6f}), WORLD_UP);
    if (!aimed_camera(s, &camera, hint_at(s->v[TILT])) ||
        !stage_camera(s, &behind, over_shoulder, prj_lens_perspective(prj_radians(46), 1, 0.5f, 40),
                      (prj_viewport){0, 0, 480, 480}))
        return;
    draw_world_map(s, panes[0], &camera);
    const scene world = whole_scene(MISTAKE_NONE);
    const view picture = view_show(s, panes[2], _("What it sees"), &camera, &world);
    pane_marker(&picture.pane, view_point(&picture, target_of(s->v)), INK_TEXT);

    o.outside = view_show(s, panes[1], _("The camera's axes"), &behind, &world);
    const prj_camera opengl = stage_in_opengl(&camera);
    const point hint = hint_tip(s->v[TILT], &o);
    view_line(&o.outside, o.eye, target_of(s->v), HAIRLINE(INK_TEXT));
    pane_marker(&o.outside.pane, view_point(&o.outside, target_of(s->v)), INK_TEXT);
    pane_line(&o.outside.pane, view_point(&o.outside, o.eye), hint, OBJECT(INK_TEXT));
    pane_label(&o.outside.pane, hint, LEFT_OF | PAST_HANDLE, INK_TEXT, _("hint"));
    draw_axis(&o, opengl.pose.forward, BELOW | RIGHT_OF, _("forward"));
    draw_axis(&o, opengl.right, BELOW, _("right"));
    draw_axis(&o, opengl.pose.up, RIGHT_OF, _("up"));
    handle_track(s, &o.outside.pane, TILT, hint_tip, &o);

    const char *forward = _("@camera{@words{forward}}"), *right = _("@camera{@words{right}}"),
               *up = _("@camera{@words{up}}");
    const char *factors[][2] = {{forward, _("@words{hint}")}, {right, forward}};
    const bool swap = s->convention.left_handed;
    stage_formula(s,
                  _("%s = @words{unit}(@words{target} - e) ~~~ %s = @words{unit}(%s × %s)\n"
                    "%s = %s × %s ~~~~ e = @words{the eye}\n"
                    "V = @matrix{%s & -%s · e; %s & -%s · e; %s%s & %s%s · e; 0~~0~~0 & 1} = %s"),
                  forward, right, factors[0][swap], factors[0][!swap], up, factors[1][swap], factors[1][!swap], right,
                  right, up, up, swap ? "" : "-", forward, swap ? "-" : "", forward,
                  matrix_source(c, &camera.view_from_world, &opengl.view_from_world, 2));
    stage_probe(s, &camera, NULL, target_of(s->v));
}

/* ---- The cards of P V M. Each has a place along a rail of its own, and they lie in the order of their places */

/* The cards are too narrow for their matrices when stacked, and each matrix then has a pane under the row. */
static void draw_card_row(stage *s, box area, const box matrices[CARDS], const prj_camera *camera, bool named)
{
    static const char *const names[CARDS] = {N_("$P$  projection"), N_("$V$  view"), N_("$M$  model")};
    static const char *const spaces[CARDS] = {N_("clip ← view"), N_("view ← world"), N_("world ← model")};
    static const char *const turns[CARDS] = {N_("acts last"), N_("acts second"), N_("acts first")};
    static const double rail_heights[CARDS] = {-0.6, 0.4, -0.1}; /* in an order that gives nothing away */
    canvas *c = s->c;
    const prj_camera opengl = stage_in_opengl(camera);
    const hand h = deal(s->v, camera), in_opengl = deal(s->v, &opengl);

    const double row_height = s->stacked ? 90 : 270;
    area = box_inset(area, 0, (area.height - row_height - 130) / 2);
    box row = cut_top(&area, row_height, 0);
    const box heads = cut_top(&row, 28, 4);
    draw_text(c, cut_right(&row, 40, 0), 0.5, 28, INK_TEXTURE, "$p$");
    const pane rail = pane_plot(c, (box){row.x, area.y, row.width, area.height}, pt(-0.5, -1), pt(2.5, 1));
    for (int card = 0; card < CARDS; card++)
        pane_line(&rail, pt(-0.4, rail_heights[card]), pt(2.4, rail_heights[card]), SUBJECT(INK_GRID));
    const double width = row.width / (double)CARDS;
    for (int i = 0; i < CARDS; i++) {
        const int card = h.order[i];
        box face = box_inset(cut_left(&row, width, 0), 8, 0);
        draw_text(c, (box){face.x, heads.y, face.width, heads.height}, 0.5, PROSE_SIZE - 1, INK_MUTED, _(turns[i]));
        if (s->stacked) {
            draw_text(c, draw_blank_card(c, face, INK_PANEL, INK_MUTED), 0.5, HEADING_SIZE, INK_TEXT,
                      named ? say(c, "$%c$", "PVM"[card]) : "?");
            face = box_inset(captioned(c, matrices[i], _(turns[i])), 70, 0);
        }
        draw_matrix_card(c, face, named ? _(names[card]) : "?",
                         matrix_source(c, &h.cards[card], &in_opengl.cards[card], 1), named ? _(spaces[card]) : "");
        pane_line(&rail, pt(i, 1), pt(s->v[CARD_P + card], rail_heights[card]), OBJECT(INK_MUTED));
        handle_line(s, &rail, CARD_P + card, pt(0, rail_heights[card]), pt(1, 0));
        if (named && i > 0)
            draw_tick_or_cross(c, h.order[i - 1] + 1 == card, pt(row.x - width, heads.y + heads.height / 2), INK_TEXT);
    }
}

static bool draw_cards(stage *s, prj_camera *camera, bool revealed)
{
    box row = s->area, frame = cut_right(&row, 0.33 * row.width, 8), matrices[CARDS] = {0};
    STAGE_PANES(s, {&row, 220}, {&frame, PICTURE_HEIGHT}, {&matrices[0], 210}, {&matrices[1], 210},
                {&matrices[2], 210});
    if (!aimed_camera(s, camera, WORLD_UP))
        return false;
    const hand h = deal(s->v, camera);
    const bool right = h.order[0] == 0 && h.order[1] == 1;
    scene world = floor_and_posts(2);
    scene_add_mark(&world, mark_foot(s->v), post_height);
    const view picture =
        view_show(s, frame, revealed ? _("@texture{Where this order puts the mark}") : _("Where the mark belongs"),
                  camera, &world);
    draw_card_row(s, row, matrices, camera, revealed);
    if (!revealed)
        return true;

    point outline[MARK_CORNERS];
    bool seen = false;
    for (int i = 0; i < MARK_CORNERS; i++) {
        outline[i] = through_cards(&h, camera, i);
        seen |= box_holds(picture.pane.area, pane_to_page(&picture.pane, outline[i]));
    }
    pane_outline(&picture.pane, outline, MARK_CORNERS, right ? SUBJECT(INK_TEXTURE) : WRONG(INK_TEXTURE));
    if (!seen)
        draw_label(s->c, picture.pane.area, box_at(picture.pane.area, 0.5, 0.1), CENTRED, LABEL_SIZE, INK_TEXTURE,
                   _("out of sight"));
    pane_verdict(&picture.pane, right);
    return true;
}

void camera_draw_product(stage *s)
{
    canvas *c = s->c;
    prj_camera camera;
    if (!draw_cards(s, &camera, true))
        return;
    const hand h = deal(s->v, &camera);
    prj_vec4 p = {0, 1, 0, 1};
    const char *product = "@texture{p}", *lines = _("@words{the top of the pole:}~");
    for (int i = CARDS; i >= 0; i--) {
        if (i < CARDS) {
            p = prj_mat4_transform(h.cards[h.order[i]], p);
            product = say(c, "%c %s", "PVM"[h.order[i]], product);
        }
        lines = say(c, "%s%s = %s%s", lines, product, quadruple(c, p, 6, 2), i ? "\n" : "");
    }
    stage_formula(s, "%s", lines);
    stage_probe(s, &camera, NULL, prj_add(mark_foot(s->v), prj_scale(WORLD_UP, post_height)));
}

void camera_draw_photograph(stage *s)
{
    box panes[3];
    three_panes(s, panes, PICTURE_HEIGHT, PICTURE_HEIGHT);
    static const char *const names[POSTS] = {"A", "C", "B"};
    prj_camera photograph, yours;
    if (!stage_camera(s, &photograph, pose_of(s->v + PHOTO_X), course_lens(), VIEWPORT) ||
        !stage_camera(s, &yours, pose_of(s->v + YOUR_X), course_lens(), VIEWPORT))
        return;
    const scene world = floor_and_posts(POSTS);
    const pane map = draw_map(s, panes[0], _("The world, from above"), prj_mat4_identity(), POSTS);
    const view mine = view_show(s, panes[1], _("@camera{Your camera}"), &yours, &world);
    const view wanted = view_show(s, panes[2], _("@texture{The photograph}"), &photograph, &world);
    const bool wrong = s->checked && !s->verdict.solved;
    const point eye = flat(yours.pose.eye);
    draw_camera(&map, yours.world_from_view, wrong ? WRONG(INK_CAMERA) : OBJECT(INK_CAMERA));
    for (int i = 0; i < POSTS; i++) {
        const point top = view_point(&wanted, top_of(i)), foot = view_point(&wanted, feet[i]);
        pane_line(&mine.pane, foot, top, SUBJECT(INK_TEXTURE));
        pane_label(&mine.pane, top, ABOVE, INK_TEXTURE, names[i]);
        pane_label(&wanted.pane, top, ABOVE, INK_TEXTURE, names[i]);
        pane_label(&map, flat(feet[i]), ABOVE | RIGHT_OF, INK_TEXT, names[i]);
        if (wrong)
            pane_arrow(&mine.pane, view_point(&mine, feet[i]), foot, OBJECT(INK_TEXT));
    }
    if (s->checked)
        pane_verdict(&mine.pane, !wrong);
    if (s->verdict.misconception) {
        const double way = copysign(1, s->v[PHOTO_X] - eye.x);
        pane_arrow(&map, moved(eye, pt(way, 0), 0.4), moved(eye, pt(way, 0), 1.6), SUBJECT(INK_TEXT));
    }
    const point ahead = moved(eye, flat(yours.pose.forward), 2);
    pane_line(&map, eye, ahead, HAIRLINE(INK_CAMERA));
    pane_label(&map, eye, BELOW | LEFT_OF | PAST_HANDLE, INK_CAMERA, _("eye"));
    pane_label(&map, ahead, BELOW | RIGHT_OF | PAST_HANDLE, INK_CAMERA, _("turn"));
    handle_point(s, &map, YOUR_X, YOUR_Z);
    handle_arc(s, &map, YOUR_TURN, eye, 2, -M_PI_2, -prj_radians(1));
    const double turn = s->v[YOUR_TURN];
    const char *angle = turn > 0   ? say(s->c, _("%.0f° ~@words{left}"), turn)
                        : turn < 0 ? say(s->c, _("%.0f° ~@words{right}"), -turn)
                                   : "0° ~";
    stage_formula(s, _("@camera{@words{eye}} = @camera{(%s, 0, %s)} ~~~~ @camera{@words{turn}} = @camera{%s}"),
                  num(s->c, eye.x, 1), num(s->c, eye.y, 1), angle);
}

void camera_draw_order(stage *s)
{
    prj_camera camera;
    if (draw_cards(s, &camera, s->checked))
        stage_formula(s,
                      _("@texture{@words{the mark's foot}} = @texture{%s}\n"
                        "@camera{@words{eye}} = @camera{%s}"),
                      triple(s->c, stage_world(s, mark_foot(s->v)), 5, 2), triple(s->c, camera.pose.eye, 5, 2));
}
