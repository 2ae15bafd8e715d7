/* The maps are seen from above, with x to the right and z down the page, so that an unmoved camera looks up the page.
 * The eye stays at y = 0, over a lowered floor, and the maps tell the whole story. */
#include "course.h"
#include "stage/view.h"

enum {
    EYE_X,
    EYE_Z,
    TARGET_X,
    TARGET_Z,
    TARGET_Y,
    TILT,
    UNDO,
    CARD_P,
    CARD_V,
    CARD_M,
    MARK_X,
    PHOTO_X, /* each pose is three parameters in this order */
    PHOTO_Z,
    PHOTO_TURN,
    YOUR_X,
    YOUR_Z,
    YOUR_TURN
};

static const parameter parameters[] = {
    [EYE_X] = {"eye_x", "eye $x$", -3.5, 3.5, 2, 0.05, .ink = INK_CAMERA},
    [EYE_Z] = {"eye_z", "eye $z$", -1.5, 2, 0.5, 0.05, .ink = INK_CAMERA},
    [TARGET_X] = {"target_x", "target $x$", -4, 4, 0, 0.05, .ink = INK_TEXT},
    [TARGET_Z] = {"target_z", "target $z$", -7, -2, -4, 0.05, .ink = INK_TEXT},
    [TARGET_Y] = {"target_y", "target's height", -1.2, 2, 0, 0.05, .ink = INK_TEXT},
    [TILT] = {"tilt", "lean of the hint", -60, 60, 0, 1, .ink = INK_TEXT},
    [UNDO] = {"undo", "world → slid back → turned back", 0, 2, 2, 0.02, .ink = INK_TEXT},
    [CARD_P] = {"card_p", "$P$", -0.4, 2.4, 2, 0.02, .ink = INK_TEXT},
    [CARD_V] = {"card_v", "$V$", -0.4, 2.4, 1, 0.02, .ink = INK_TEXT},
    [CARD_M] = {"card_m", "$M$", -0.4, 2.4, 0, 0.02, .ink = INK_TEXT},
    [MARK_X] = {"mark_x", "the mark's $x$", -1, 1, 0, 0.5, .ink = INK_TEXTURE},
    [PHOTO_X] = {"photo_x", "photograph's $x$", -3, 3, 2, 0.5, .ink = INK_TEXTURE},
    [PHOTO_Z] = {"photo_z", "photograph's $z$", -1, 2, 1, 0.5, .ink = INK_TEXTURE},
    [PHOTO_TURN] = {"photo_turn", "photograph's turn", -60, 60, 20, 5, .ink = INK_TEXTURE},
    [YOUR_X] = {"your_x", "eye $x$", -3, 3, 0, 0.5, .ink = INK_CAMERA},
    [YOUR_Z] = {"your_z", "eye $z$", -1, 2, 0, 0.5, .ink = INK_CAMERA},
    [YOUR_TURN] = {"your_turn", "turn", -60, 60, 0, 5, .ink = INK_CAMERA},
};

enum {
    POSTS = 3, /* the mark stands in the third's place, but for the photograph */
    CARDS = 3,
    FLOOR_HALF_SIDE = 3
};

static const float floor_y = -1.2f, floor_z = -4.5f, post_height = 2;
static const prj_vec3 feet[POSTS] = {{-1.5f, -1.2f, -3.5f}, {1.5f, -1.2f, -4}, {0, -1.2f, -6}};

static prj_lens course_lens(void)
{
    return prj_lens_horizontal(prj_radians(64), VIEWPORT_ASPECT, 0.5f, 30);
}

static prj_vec3 top_of(int post)
{
    return prj_add(feet[post], prj_scale(WORLD_UP, post_height));
}

static prj_vec3 eye_of(const double *v)
{
    return (prj_vec3){(float)v[EYE_X], 0, (float)v[EYE_Z]};
}

static prj_vec3 target_of(const double *v)
{
    return (prj_vec3){(float)v[TARGET_X], (float)v[TARGET_Y], (float)v[TARGET_Z]};
}

static bool aimed_camera(stage *s, prj_camera *camera, prj_vec3 up)
{
    return stage_camera(s, camera, prj_look_at(eye_of(s->v), target_of(s->v), up), course_lens(), VIEWPORT);
}

static prj_mat4 turn_left(double degrees)
{
    return prj_mat4_rotation(WORLD_UP, prj_radians((float)degrees));
}

static prj_vec4 applied(prj_mat4 matrix, prj_vec3 p)
{
    return prj_mat4_transform(matrix, (prj_vec4){p.x, p.y, p.z, 1});
}

static prj_pose pose_of(const double *x_z_turn)
{
    const prj_vec4 ahead = applied(turn_left(x_z_turn[2]), (prj_vec3){0, 0, -1});
    return (prj_pose){
        .eye = {(float)x_z_turn[0], 0, (float)x_z_turn[1]}, .forward = {ahead.x, 0, ahead.z}, .up = WORLD_UP};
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

static view show(stage *s, box area, const char *caption, const prj_camera *camera, const scene *world)
{
    const view picture = view_captioned(s, area, caption, camera);
    view_render(&picture, world);
    return picture;
}

static box column_of_three(const stage *s, int index)
{
    const double gap = 16, width = (s->area.width - 2 * gap) / 3;
    return (box){s->area.x + index * (width + gap), s->area.y, width, s->area.height};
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

static pane draw_world_map(stage *s, const prj_camera *camera)
{
    const pane map = draw_map(s, column_of_three(s, 0), "The world, from above", prj_mat4_identity(), 2);
    const point eye = flat(eye_of(s->v)), target = flat(target_of(s->v));
    draw_camera(&map, stage_in_opengl(camera).world_from_view, OBJECT(INK_CAMERA));
    pane_line(&map, eye, target, FAINT(INK_TEXT));
    pane_label(&map, eye, BELOW | PAST_HANDLE, INK_CAMERA, "eye");
    pane_label(&map, target, ABOVE | PAST_HANDLE, INK_TEXT, "target");
    handle_point(s, &map, EYE_X, EYE_Z);
    handle_point(s, &map, TARGET_X, TARGET_Z);
    return map;
}

static const char *triple(canvas *c, prj_vec3 p)
{
    return say(c, "(%s, %s, %s)", slot(c, p.x, 5, 2), slot(c, p.y, 5, 2), slot(c, p.z, 5, 2));
}

static void draw_prediction(stage *s)
{
    static const mistake faults[] = {MISTAKE_NONE, MISTAKE_WRONG_ORDER, MISTAKE_NONE, MISTAKE_NO_INVERSE};
    const mistake fault = faults[(int)s->v[GUESS]];
    prj_camera camera;
    if (!stage_camera(s, &camera, pose_of((const double[]){2, 0, 30}), course_lens(), VIEWPORT))
        return;
    const pane map = draw_map(s, column_of_three(s, 0), "The camera moves", prj_mat4_identity(), 2);
    draw_camera(&map, turn_left(30), FAINT(INK_CAMERA));
    draw_camera(&map, camera.world_from_view, OBJECT(INK_CAMERA));
    pane_arc(&map, pt(0, 0), 1.5, -G_PI_2, -G_PI_2 - prj_radians(30), OBJECT(INK_CAMERA));
    pane_label(&map, pt(-2.6, -1.1), CENTRED, INK_CAMERA, "1. turn left");
    pane_arrow(&map, pt(0, 0.5), pt(2, 0.5), OBJECT(INK_CAMERA));
    pane_label(&map, pt(0.1, 0.6), BELOW | RIGHT_OF, INK_CAMERA, "2. slide right");

    const pane still = draw_map(s, column_of_three(s, 1),
                                s->answered ? "The world moves, as you chose" : "Or the world moves, but how?",
                                s->answered ? mistaken_view(fault, &camera) : prj_mat4_identity(), 2);
    draw_camera(&still, prj_mat4_identity(), OBJECT(INK_CAMERA));
    if (s->answered)
        pane_verdict(&still, fault == MISTAKE_NONE);
    for (int i = 0; s->answered && i < 2; i++)
        pane_arc(&still, on_map(camera.view_from_world, feet[i]), 0.35, 0, 2 * G_PI, OBJECT(INK_TEXTURE));
    if (fault != MISTAKE_NONE)
        pane_label(&still, moved(on_map(camera.view_from_world, feet[0]), pt(0, -0.3), 1), ABOVE | LEFT_OF, INK_TEXTURE,
                   "should be here");
    const scene world = whole_scene(MISTAKE_NONE);
    show(s, column_of_three(s, 2), "The picture that we want", &camera, &world);
}

static void draw_no_inverse(stage *s)
{
    prj_camera camera;
    if (!aimed_camera(s, &camera, WORLD_UP))
        return;
    draw_world_map(s, &camera);
    for (int right = 0; right < 2; right++) {
        scene world = whole_scene(right ? MISTAKE_NONE : MISTAKE_NO_INVERSE);
        scene_add_sphere(&world, target_of(s->v), 0.16f, 0xff000000 | theme_colour(s->c->dark, INK_TEXT));
        const view picture =
            show(s, column_of_three(s, 1 + right),
                 right ? "The world moved by $V$, the inverse" : "The world moved by $C$", &camera, &world);
        pane_line(&picture.pane, pt(320, 0), pt(320, 480), FAINT(INK_TEXT));
        pane_verdict(&picture.pane, right);
    }
    const prj_camera opengl = stage_in_opengl(&camera);
    stage_formula(s, "C = %s ~~ V = %s", matrix_source(s->c, &camera.world_from_view, &opengl.world_from_view, 2),
                  matrix_source(s->c, &camera.view_from_world, &opengl.view_from_world, 2));
    stage_probe(s, &camera, NULL, target_of(s->v));
}

static void draw_two_frames(stage *s)
{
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
        draw_world_map(s, &camera),
        draw_map(s, column_of_three(s, 1),
                 undo == 2  ? "View space: the camera's own frame"
                 : undo > 1 ? "2. Turning back"
                            : "1. Sliding back",
                 moving, 2),
    };
    draw_camera(&maps[1], prj_mat4_multiply(moving, opengl.world_from_view), OBJECT(INK_CAMERA));
    for (int i = 0; i < 2; i++) {
        const point at = i ? on_map(moving, tip) : flat(tip);
        pane_marker(&maps[i], at, INK_TEXTURE);
        pane_label(&maps[i], at, RIGHT_OF, INK_TEXTURE, "$p$");
    }
    const scene world = whole_scene(MISTAKE_NONE);
    const view picture = show(s, column_of_three(s, 2), "One picture for both", &camera, &world);
    pane_marker(&picture.pane, view_point(&picture, tip), INK_TEXTURE);

    const prj_vec3 p = stage_world(s, tip);
    stage_formula(s,
                  "@words{in the world:}~ @texture{p} = @texture{%s}\n"
                  "@camera{@words{eye}} = @camera{%s}\n"
                  "@words{slid back:}~ @texture{p} - @camera{@words{eye}} = %s\n"
                  "@words{turned back by %.0f°:}~ V @texture{p} = @texture{%s}",
                  triple(c, p), triple(c, camera.pose.eye), triple(c, prj_sub(p, camera.pose.eye)), fabs(turn),
                  triple(c, prj_view_from_world(&camera, p)));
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

static void draw_look_at(stage *s)
{
    canvas *c = s->c;
    onlooker o = {.eye = eye_of(s->v)};
    prj_camera camera, behind;
    const prj_pose over_shoulder =
        prj_look_at(prj_add(o.eye, (prj_vec3){4.2f, 2.6f, 3.2f}), prj_add(o.eye, (prj_vec3){0, 0.6f, -0.6f}), WORLD_UP);
    if (!aimed_camera(s, &camera, hint_at(s->v[TILT])) ||
        !stage_camera(s, &behind, over_shoulder, prj_lens_perspective(prj_radians(46), 1, 0.5f, 40),
                      (prj_viewport){0, 0, 480, 480}))
        return;
    draw_world_map(s, &camera);
    const scene world = whole_scene(MISTAKE_NONE);
    const view picture = show(s, column_of_three(s, 2), "What it sees", &camera, &world);
    pane_marker(&picture.pane, view_point(&picture, target_of(s->v)), INK_TEXT);

    o.outside = show(s, column_of_three(s, 1), "The camera's axes", &behind, &world);
    const prj_camera opengl = stage_in_opengl(&camera);
    const point hint = hint_tip(s->v[TILT], &o);
    view_line(&o.outside, o.eye, target_of(s->v), HAIRLINE(INK_TEXT));
    pane_marker(&o.outside.pane, view_point(&o.outside, target_of(s->v)), INK_TEXT);
    pane_line(&o.outside.pane, view_point(&o.outside, o.eye), hint, OBJECT(INK_TEXT));
    pane_label(&o.outside.pane, hint, LEFT_OF | PAST_HANDLE, INK_TEXT, "hint");
    draw_axis(&o, opengl.pose.forward, BELOW | RIGHT_OF, "forward");
    draw_axis(&o, opengl.right, BELOW, "right");
    draw_axis(&o, opengl.pose.up, RIGHT_OF, "up");
    handle_track(s, &o.outside.pane, TILT, hint_tip, &o);

    const char *forward = "@camera{@words{forward}}", *right = "@camera{@words{right}}", *up = "@camera{@words{up}}";
    const char *factors[][2] = {{forward, "@words{hint}"}, {right, forward}};
    const bool swap = s->convention.left_handed;
    stage_formula(s,
                  "%s = @words{unit}(@words{target} - e) ~~~ %s = @words{unit}(%s × %s)\n"
                  "%s = %s × %s ~~~~ e = @words{the eye}\n"
                  "V = @matrix{%s & -%s · e; %s & -%s · e; %s%s & %s%s · e; 0~~0~~0 & 1} = %s",
                  forward, right, factors[0][swap], factors[0][!swap], up, factors[1][swap], factors[1][!swap], right,
                  right, up, up, swap ? "" : "-", forward, swap ? "-" : "", forward,
                  matrix_source(c, &camera.view_from_world, &opengl.view_from_world, 2));
    stage_probe(s, &camera, NULL, target_of(s->v));
}

/* ---- The cards of P V M. Each has a place along a rail of its own, and they lie in the order of their places */

typedef struct hand {
    prj_mat4 cards[CARDS]; /* P, V and M */
    int order[CARDS];      /* from the left */
} hand;

static prj_vec3 mark_foot(const double *v)
{
    return (prj_vec3){(float)v[MARK_X], floor_y, -5};
}

static hand deal(const double *v, const prj_camera *camera)
{
    const prj_mat4 model = prj_mat4_multiply(prj_mat4_translation(scene_handed(camera->convention, mark_foot(v))),
                                             prj_mat4_scaling((prj_vec3){post_height, post_height, post_height}));
    hand h = {.cards = {camera->clip_from_view, camera->view_from_world, model}};
    const double *places = v + CARD_P;
    for (int card = 0; card < CARDS; card++) {
        int rank = 0;
        for (int other = 0; other < CARDS; other++)
            rank += places[other] < places[card] || (places[other] == places[card] && other < card);
        h.order[rank] = card;
    }
    return h;
}

/* Where the cards, in their present order, send a corner of the mark. NaN behind the eye. */
static point through_cards(const hand *h, const prj_camera *camera, int corner)
{
    prj_vec4 p = {mark_outline[corner].x, mark_outline[corner].y, 0, 1};
    for (int i = CARDS - 1; i >= 0; i--)
        p = prj_mat4_transform(h->cards[h->order[i]], p);
    prj_vec3 ndc;
    if (prj_ndc_from_clip(p, &ndc) != PRJ_OK)
        return pt(NAN, NAN);
    const prj_vec3 window = prj_window_from_ndc(camera, ndc);
    return pt(window.x, window.y);
}

static void draw_card_row(stage *s, box area, const prj_camera *camera, bool named)
{
    static const char *const names[CARDS] = {"$P$  projection", "$V$  view", "$M$  model"};
    static const char *const spaces[CARDS] = {"clip ← view", "view ← world", "world ← model"};
    static const double rail_heights[CARDS] = {-0.6, 0.4, -0.1}; /* in an order that gives nothing away */
    canvas *c = s->c;
    const prj_camera opengl = stage_in_opengl(camera);
    const hand h = deal(s->v, camera), in_opengl = deal(s->v, &opengl);

    area = box_inset(area, 0, (area.height - 400) / 2);
    box row = cut_top(&area, 270, 0);
    const box heads = cut_top(&row, 28, 4);
    draw_text(c, cut_right(&row, 40, 0), 0.5, 28, INK_TEXTURE, "$p$");
    const pane rail = pane_plot(c, (box){row.x, area.y, row.width, area.height}, pt(-0.5, -1), pt(2.5, 1));
    for (int card = 0; card < CARDS; card++)
        pane_line(&rail, pt(-0.4, rail_heights[card]), pt(2.4, rail_heights[card]), SUBJECT(INK_GRID));
    const double width = row.width / (double)CARDS;
    for (int i = 0; i < CARDS; i++) {
        const int card = h.order[i];
        box face = box_inset(cut_left(&row, width, 0), 8, 0);
        draw_text(c, (box){face.x, heads.y, face.width, heads.height}, 0.5, PROSE_SIZE - 1, INK_MUTED,
                  (const char *[]){"acts last", "acts second", "acts first"}[i]);
        fill_box(c, face, 8, INK_PANEL, 1);
        draw_box(c, face, 8, OBJECT(INK_MUTED));
        pane_line(&rail, pt(i, 1), pt(s->v[CARD_P + card], rail_heights[card]), OBJECT(INK_MUTED));
        handle_line(s, &rail, CARD_P + card, pt(0, rail_heights[card]), pt(1, 0));
        face = box_inset(face, 10, 10);
        draw_text(c, cut_top(&face, 32, 0), 0.5, HEADING_SIZE, INK_TEXT, named ? names[card] : "?");
        draw_text(c, cut_bottom(&face, 28, 0), 0.5, LABEL_SIZE, INK_TEXT, named ? spaces[card] : "");
        draw_formula(c, face, matrix_source(c, &h.cards[card], &in_opengl.cards[card], 1));
        if (named && i > 0)
            draw_tick_or_cross(c, h.order[i - 1] + 1 == card, pt(row.x - width, heads.y + heads.height / 2), INK_TEXT);
    }
}

static bool draw_cards(stage *s, prj_camera *camera, bool revealed)
{
    if (!aimed_camera(s, camera, WORLD_UP))
        return false;
    const hand h = deal(s->v, camera);
    const bool right = h.order[0] == 0 && h.order[1] == 1;
    box rest = s->area;
    scene world = floor_and_posts(2);
    scene_add_mark(&world, mark_foot(s->v), post_height);
    const view picture =
        show(s, cut_right(&rest, 0.33 * rest.width, 8),
             revealed ? "@texture{Where this order puts the mark}" : "Where the mark belongs", camera, &world);
    draw_card_row(s, rest, camera, revealed);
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
                   "out of sight");
    pane_verdict(&picture.pane, right);
    return true;
}

static void draw_product(stage *s)
{
    canvas *c = s->c;
    prj_camera camera;
    if (!draw_cards(s, &camera, true))
        return;
    const hand h = deal(s->v, &camera);
    prj_vec4 p = {0, 1, 0, 1};
    const char *product = "@texture{p}", *lines = "@words{the top of the pole:}~";
    for (int i = CARDS; i >= 0; i--) {
        if (i < CARDS) {
            p = prj_mat4_transform(h.cards[h.order[i]], p);
            product = say(c, "%c %s", "PVM"[h.order[i]], product);
        }
        lines = say(c, "%s%s = (%s, %s, %s, %s)%s", lines, product, slot(c, p.x, 6, 2), slot(c, p.y, 6, 2),
                    slot(c, p.z, 6, 2), slot(c, p.w, 6, 2), i ? "\n" : "");
    }
    stage_formula(s, "%s", lines);
    stage_probe(s, &camera, NULL, prj_add(mark_foot(s->v), prj_scale(WORLD_UP, post_height)));
}

/* ---- Challenges */

enum {
    THE_OPPOSITE_WAY = 1,
    TURNED_INSTEAD,
    READING_ORDER,
    VIEW_BEFORE_MODEL
};

static void pose_photograph(GRand *random, double *v)
{
    const double way = g_rand_boolean(random) ? 1 : -1, aside = random_multiple(random, 1, 2.5, 0.5);
    v[PHOTO_X] = way * aside;
    v[PHOTO_Z] = random_multiple(random, 0.5, 2, 0.5);
    v[PHOTO_TURN] = way * (10 * aside + random_multiple(random, -5, 0, 5));
}

static void solve_photograph(double *v)
{
    for (int i = 0; i < 3; i++)
        v[YOUR_X + i] = v[PHOTO_X + i];
}

static verdict check_photograph(const double *v)
{
    prj_camera photograph, yours;
    if (prj_camera_init(&photograph, PRJ_OPENGL, pose_of(v + PHOTO_X), course_lens(), VIEWPORT) != PRJ_OK ||
        prj_camera_init(&yours, PRJ_OPENGL, pose_of(v + YOUR_X), course_lens(), VIEWPORT) != PRJ_OK)
        return verdict_wrong(0, "That is not a camera.");
    double worst = 0, shift = 0;
    for (int i = 0; i < 2 * POSTS; i++) {
        const prj_vec3 end = i < POSTS ? feet[i] : top_of(i - POSTS);
        const prj_vec3 miss = prj_sub(prj_project(&yours, end).window, prj_project(&photograph, end).window);
        worst = isfinite(miss.x) ? fmax(worst, hypotf(miss.x, miss.y)) : INFINITY;
        shift += miss.x / (2 * POSTS);
    }
    if (worst <= 2)
        return verdict_right("Yes: every post is within 2 px. Finding a camera from known points is how a phone pins "
                             "graphics to a room.");
    if (v[YOUR_X] * v[PHOTO_X] < 0)
        return verdict_wrong(THE_OPPOSITE_WAY, "You stepped the opposite way. The world slides against the camera's "
                                               "move, near posts most. So far post B drifts the way that you step.");
    if (v[YOUR_X] != v[PHOTO_X] && fabs(shift) < 30)
        return verdict_wrong(TURNED_INSTEAD, "A turn cannot stand in for a step. It shifts near and far posts "
                                             "together; a step sideways moves B between A and C.");
    if (v[YOUR_X] != v[PHOTO_X])
        return verdict_wrong(0, "Step %s, until B divides the gap from A to C as in the photograph.",
                             v[YOUR_X] < v[PHOTO_X] ? "right" : "left");
    if (v[YOUR_Z] != v[PHOTO_Z])
        return verdict_wrong(0, "Step %s, until the posts are the right size.",
                             v[YOUR_Z] < v[PHOTO_Z] ? "back" : "forwards");
    return verdict_wrong(0, "The eye is in the right place: now turn.");
}

static void draw_photograph(stage *s)
{
    static const char *const names[POSTS] = {"A", "C", "B"};
    prj_camera photograph, yours;
    if (!stage_camera(s, &photograph, pose_of(s->v + PHOTO_X), course_lens(), VIEWPORT) ||
        !stage_camera(s, &yours, pose_of(s->v + YOUR_X), course_lens(), VIEWPORT))
        return;
    const scene world = floor_and_posts(POSTS);
    const pane map = draw_map(s, column_of_three(s, 0), "The world, from above", prj_mat4_identity(), POSTS);
    const view mine = show(s, column_of_three(s, 1), "@camera{Your camera}", &yours, &world);
    const view wanted = show(s, column_of_three(s, 2), "@texture{The photograph}", &photograph, &world);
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
    pane_label(&map, eye, BELOW | LEFT_OF | PAST_HANDLE, INK_CAMERA, "eye");
    pane_label(&map, ahead, BELOW | RIGHT_OF | PAST_HANDLE, INK_CAMERA, "turn");
    handle_point(s, &map, YOUR_X, YOUR_Z);
    handle_arc(s, &map, YOUR_TURN, eye, 2, -G_PI_2, -prj_radians(1));
    stage_formula(s,
                  "@camera{@words{eye}} = @camera{(%s, 0, %s)} ~~~~ @camera{@words{turn}} = @camera{%.0f° ~@words{%s}}",
                  num(s->c, eye.x, 1), num(s->c, eye.y, 1), fabs(s->v[YOUR_TURN]),
                  s->v[YOUR_TURN] > 0   ? "left"
                  : s->v[YOUR_TURN] < 0 ? "right"
                                        : "");
}

static void pose_cards(GRand *random, double *v)
{
    static const double shuffles[][CARDS] = {{1, 0, 2}, {1, 2, 0}, {2, 0, 1}};
    const double *places = shuffles[g_rand_int_range(random, 0, G_N_ELEMENTS(shuffles))];
    for (int card = 0; card < CARDS; card++)
        v[CARD_P + card] = places[card];
    v[MARK_X] = random_multiple(random, -1, 1, 0.5);
    v[EYE_X] = random_multiple(random, -1.5, 1.5, 1);
    v[EYE_Z] = random_multiple(random, 0.5, 2, 0.5);
}

static void solve_cards(double *v)
{
    for (int card = 0; card < CARDS; card++)
        v[CARD_P + card] = card;
}

static verdict check_cards(const double *v)
{
    prj_camera camera;
    if (prj_camera_init(&camera, PRJ_OPENGL, prj_look_at(eye_of(v), target_of(v), WORLD_UP), course_lens(), VIEWPORT) !=
        PRJ_OK)
        return verdict_wrong(0, "That is not a camera.");
    const hand h = deal(v, &camera);
    bool lands = true;
    for (int i = 0; i < MARK_CORNERS; i++) {
        const prj_vec3 corner = prj_scale((prj_vec3){mark_outline[i].x, mark_outline[i].y, 0}, post_height);
        const prj_vec3 wanted = prj_project(&camera, prj_add(mark_foot(v), corner)).window;
        lands &= distance(through_cards(&h, &camera, i), pt(wanted.x, wanted.y)) <= 2;
    }
    if (lands)
        return verdict_right(
            "Yes: $P V M p$. From the right: into the world, into the camera's frame, then through the lens.");
    if (h.order[0] == 2 && h.order[1] == 1)
        return verdict_wrong(READING_ORDER, "That is the order in which they happen, written from the left. But the "
                                            "point is on the right, so the rightmost card acts first.");
    if (h.order[0] == 0)
        return verdict_wrong(VIEW_BEFORE_MODEL, "$V$ and $M$ are exchanged, so the mark is placed relative to the "
                                                "camera. It must be in the world before the world can move.");
    return verdict_wrong(
        0, "$P$ expects a point in view space, so it acts last. It is the one card whose bottom row is not 0 0 0 1.");
}

static void draw_order(stage *s)
{
    prj_camera camera;
    if (draw_cards(s, &camera, s->checked))
        stage_formula(s,
                      "@texture{@words{the mark's foot}} = @texture{%s}\n"
                      "@camera{@words{eye}} = @camera{%s}",
                      triple(s->c, stage_world(s, mark_foot(s->v))), triple(s->c, camera.pose.eye));
}

const lesson camera_lesson = {
    .name = "camera",
    .title = "The camera is an inverse",
    .insight = "Moving the camera is moving the world the opposite way.",
    LESSON_PARAMETERS(parameters),
    .steps =
        {
            {
                .title = "move the world instead",
                .text = "Dividing by depth needs the @camera{eye} at the origin, looking ahead, which from now on is "
                        "$-z$, as in OpenGL. This camera began there, but it @camera{turned left}, and then "
                        "@camera{slid right}. To get the same picture from the origin, we must move the whole world "
                        "instead. Every turn is about the origin. What do we do to the world?",
                .draw = draw_prediction,
                .question =
                    &(const question){
                        {{"Turn it right, then slide it left", "The correct moves, but in the wrong order. Undo the "
                                                               "last move first, as shoes come off before socks."},
                         {"Slide it left, then turn it right",
                          "Each move is reversed, and so is their order. That is the inverse of the camera's move."},
                         {"Turn it left, then slide it right", "That repeats the camera's move. To bring the camera "
                                                               "home, undo each move, the last one first."}},
                        2},
            },
            {
                .title = "The camera's own matrix is the wrong one",
                .text = "One matrix stores a turn and a slide. The camera matrix $C$ puts the camera in the world: its "
                        "last column is the @camera{eye}. Move the world by $C$, and everything goes backwards. The "
                        "view matrix $V$ is its inverse, which undoes it. Drag the @camera{eye}, and the target that "
                        "it faces. Which picture keeps the target in the middle?",
                .draw = draw_no_inverse,
                .controls = "eye_x eye_z target_x target_z",
                .start = "eye_x=0.7 eye_z=0.5 target_x=0.7 target_z=-5",
                .code = "prj_mat4 C = camera.world_from_view;\n"
                        "prj_mat4 V = camera.view_from_world;\n\n"
                        "/* Some libraries' lookAt returns C. If so, invert it: */\n"
                        "if (prj_mat4_inverse(C, &V) != PRJ_OK)\n"
                        "    return;",
                .api = true,
            },
            {
                .title = "One scene, two frames",
                .text = "View space is the world after $V$. Drag the @camera{eye}: there it stays still, and the world "
                        "moves the opposite way. Now use the slider to watch $V$ act on the @texture{point $p$}: first "
                        "subtract the eye, then turn back. The slider moves camera and world together, so it never "
                        "changes the picture. In Direct3D, ahead is $+z$.",
                .draw = draw_two_frames,
                .controls = "eye_x eye_z target_x target_z undo",
                .start = "eye_x=2 eye_z=0.5 target_x=-0.5",
                .code = "prj_vec3 view = prj_view_from_world(&camera, p);\n\n"
                        "/* and back again */\n"
                        "prj_vec3 world = prj_world_from_view(&camera, view);",
                .api = true,
            },
            {
                .title = "Look-at builds three axes",
                .text = "@camera{Forward} points at the target. The cross product, ×, is at right angles to both its "
                        "factors: @camera{right} comes from forward and a rough hint of up, and the true @camera{up} "
                        "from those two. The unit axes are rows of $V$. Store it by columns, or it is transposed. Lean "
                        "the hint to roll; raise the target to tip.",
                .draw = draw_look_at,
                .controls = "eye_x eye_z target_x target_z tilt target_y",
                .start = "target_y=-0.6 eye_x=-0.8 eye_z=1 target_x=0.3 tilt=-10",
                .code = "prj_pose pose = prj_look_at(eye, target, hint);\n"
                        "if (prj_camera_init(&camera, PRJ_OPENGL, pose, lens,\n"
                        "                    viewport) != PRJ_OK)\n"
                        "    return; /* such as an eye at its target */\n"
                        "/* The axes are camera.right, camera.pose.up\n"
                        "   and camera.pose.forward. */",
                .api = true,
            },
            {
                .title = "The rightmost matrix acts first",
                .text = "Three matrices carry a @texture{point $p$} of the flag, our mark. $M$ sizes the model and "
                        "stands it in the world, at its last column. $V$ moves the world. $P$, the lens, gives clip "
                        "space, ready to divide by the fourth number. Drag one card's dot past another's, until each "
                        "card hands its left neighbour the space it expects.",
                .draw = draw_product,
                .controls = "card_p card_v card_m",
                .start = "card_p=0 card_m=1 card_v=2 eye_x=1.5 eye_z=1",
                .code = "/* neighbouring names must match */\n"
                        "clip_from_model = prj_mat4_multiply(camera.clip_from_view,\n"
                        "    prj_mat4_multiply(camera.view_from_world,\n"
                        "                      world_from_model));\n\n"
                        "/* or */\n"
                        "clip_from_model = prj_clip_from_model(&camera, M);",
                .api = true,
            },
            {
                .title = "where was the photograph taken?",
                .text = "Drag the @camera{eye} and @camera{turn} the camera until each post is within 2 px of its "
                        "@texture{line} from the photograph. Reason it out: a step sideways moves far post B between A "
                        "and C, a step forwards makes the posts taller, and a turn shifts them all together.",
                .draw = draw_photograph,
                .controls = "your_x your_z your_turn",
                .challenge = &(const challenge){"pose", pose_photograph, solve_photograph, check_photograph},
            },
            {
                .title = "order the cards",
                .text = "These cards have lost their names. Tell $P$, $V$ and $M$ apart by their numbers, using the "
                        "places of the @texture{mark} and the @camera{eye}. Then drag their dots past each other, into "
                        "the order that carries the mark's @texture{point $p$} to the screen.",
                .draw = draw_order,
                .controls = "card_p card_v card_m",
                .api = true,
                .challenge = &(const challenge){"order", pose_cards, solve_cards, check_cards},
            },
        },
};
