#include "model.h"

static const point eye = {0, 0}, other_post = {-1.3, 3.2};

/* From a point of the view from above, and a height over the eye. */
static prj_vec3 in_scene(point from_above, double y)
{
    return (prj_vec3){(float)from_above.x, (float)y, (float)-from_above.y};
}

static scene floor_and_mark(void)
{
    scene world = scene_empty();
    scene_object *ground = scene_add_floor(&world, 12);
    ground->world_from_model =
        prj_mat4_multiply(prj_mat4_translation(in_scene(eye, -eye_height)), ground->world_from_model);
    scene_add_mark(&world, in_scene(pt(-0.8, 7), -eye_height), 1.2f);
    return world;
}

/* Thin, so that all of it is at one depth. */
static void add_post(scene *world, point foot, double height, uint32_t tint)
{
    scene_add_box(world, in_scene(foot, height / 2 - eye_height), (prj_vec3){0.14f, (float)height / 2, 0.03f}, tint);
}

static scene scene_with_ball(prj_vec3 centre)
{
    scene world = floor_and_mark();
    add_post(&world, other_post, 1.8, TINT_SLATE);
    scene_add_sphere(&world, centre, 0.25f, TINT_SAGE);
    return world;
}

static prj_lens screen_at(double d)
{
    return prj_lens_focal((float)d, 2 * screen_half_width, 2 * screen_half_height, 0.05f, 40);
}

/* The screen as the eye sees it, in the middle of `area`. */
static view show(stage *s, box area, const char *caption, prj_lens lens, const scene *world)
{
    const prj_camera camera =
        sure_camera(PRJ_DIRECT3D, (prj_pose){.forward = {0, 0, -1}, .up = WORLD_UP}, lens, VIEWPORT);
    return view_show(s, area, caption, &camera, world);
}

static void follow(stage *s, const view *picture, prj_vec3 at)
{
    pane_marker(&picture->pane, view_point(picture, at), INK_CAMERA);
    stage_probe(s, &picture->camera, NULL, scene_handed(PRJ_DIRECT3D, at));
}

/* Declares the panes, and leaves the first in `plan`. */
static view show_beside_plan(stage *s, box *plan, const char *caption, double d, const scene *world)
{
    *plan = s->area;
    box frame = cut_right(plan, 0.42 * plan->width, 24);
    STAGE_PANES(s, {plan, DIAGRAM_HEIGHT}, {&frame, PICTURE_HEIGHT});
    return show(s, frame, caption, screen_at(d), world);
}

/* The image is measured from the middle of the screen. */
static view show_ball(stage *s, box *plan, prj_vec3 ball, double d)
{
    const scene world = scene_with_ball(ball);
    const view picture = show_beside_plan(s, plan, _("On the screen"), d, &world);
    pane_line(&picture.pane, pt(320, 0), pt(320, 480), FAINT(INK_TEXT));
    const point image = view_point(&picture, ball);
    if (fabs(image.x - 320) > 40)
        pane_measure(&picture.pane, pt(320, image.y), image, ABOVE, INK_CAMERA, "$x′$");
    follow(s, &picture, ball);
    return picture;
}

static pane from_above(stage *s, box area, double nearest_z, double d)
{
    const double reach = s->stacked ? 3.8 : 3.3;
    const pane top =
        pane_diagram(s->c, captioned(s->c, area, _("From above")), pt(-reach, nearest_z), pt(reach, nearest_z + 6.1));
    pane_grid(&top, pt(1, 1));
    pane_line(&top, eye, pt(0, 9), HAIRLINE(INK_MUTED));
    fill_disc(s->c, pane_to_page(&top, other_post), 6, INK_MUTED, 1);
    pane_label(&top, other_post, LEFT_OF, INK_MUTED, _("other post"));
    pane_line(&top, pt(-screen_half_width, d), pt(screen_half_width, d), SUBJECT(INK_CAMERA));
    pane_label(&top, pt(-screen_half_width, d), LEFT_OF | PAST_HANDLE, INK_CAMERA, _("screen"));
    pane_marker(&top, eye, INK_CAMERA);
    pane_label(&top, eye, BELOW | LEFT_OF, INK_CAMERA, _("eye"));
    return top;
}

static void name_point(const pane *top, point at)
{
    pane_label(top, at, ABOVE | RIGHT_OF | PAST_HANDLE, INK_TEXTURE,
               say(top->c, "$x = %s$,  @depth{$z = %s$}", num(top->c, at.x, 2), num(top->c, at.y, 2)));
}

static const char *quotient(canvas *c, double aside, double z)
{
    return say(c, "@frac{@texture{%s}}{@depth{%s}}", slot(c, aside, 4, 2), slot(c, z, 4, 2));
}

/* ---- Two posts, from the side */

/* The two images are drawn on either side of the screen, so that neither hides the other. */
static void draw_post_image(const pane *side_view, double height, double z, double d, pen with, double nudge)
{
    const point ends[] = {{z, -eye_height}, {z, height - eye_height}};
    pane_fill(side_view, (point[]){eye, ends[0], ends[1]}, 3, with.ink, WASH);
    for (int i = 0; i < 2; i++)
        pane_line(side_view, eye, ends[i], with);
    const double at = d + nudge / side_view->unit.x;
    pane_line(side_view, pt(at, image_of(ends[0].y, z, d)), pt(at, image_of(ends[1].y, z, d)),
              (pen){.ink = with.ink, .width = 5});
}

/* The second post has no image until it is `revealed`. */
static pane draw_two_posts(stage *s, double deepest, bool revealed)
{
    canvas *c = s->c;
    const double d = s->v[SCREEN], z[] = {s->v[FIRST_Z], s->v[SECOND_Z]};
    const double height[] = {s->v[FIRST_HEIGHT], s->v[SECOND_HEIGHT]};
    const point feet[] = {{-0.3 * z[0], z[0]}, {0.25 * z[1], z[1]}};
    const bool wrong = s->checked && !s->verdict.solved;
    box rest = s->area, frame = cut_right(&rest, 0.39 * rest.width, 24);
    STAGE_PANES(s, {&rest, 280}, {&frame, PICTURE_HEIGHT});
    scene world = floor_and_mark();
    for (int i = 0; i <= revealed; i++)
        add_post(&world, feet[i], height[i], i ? TINT_SAGE : TINT_SLATE);
    const view picture = show(s, frame, _("On the screen"), screen_at(d), &world);

    const pane side_view =
        pane_diagram(c, captioned(c, rest, _("From the side")), pt(-0.7, -1.8), pt(deepest + 0.5, deepest * 0.6 - 2.2));
    pane_axis(&side_view, pt(0, -eye_height), pt(deepest, -eye_height), 1, BELOW);
    pane_label(&side_view, pt(deepest / 2, s->stacked ? -1.65 : -1.35), BELOW, INK_DEPTH, _("depth $z$"));
    pane_line(&side_view, pt(d, -eye_height), pt(d, screen_half_height), OBJECT(INK_CAMERA));
    pane_label(&side_view, pt(d, screen_half_height), s->stacked ? ABOVE | LEFT_OF : ABOVE, INK_CAMERA, _("screen"));
    for (int i = revealed; i >= 0; i--) {
        const ink which = i ? INK_TEXTURE : INK_TEXT;
        draw_post_image(&side_view, height[i], z[i], d, i && wrong ? WRONG(which) : HAIRLINE(which), i ? 5 : -5);
        const point beside = moved(feet[i], pt(0.12 * z[i], 0), i ? 1 : -1);
        pane_measure(&picture.pane, view_point(&picture, in_scene(beside, -eye_height)),
                     view_point(&picture, in_scene(beside, height[i] - eye_height)), i ? RIGHT_OF : LEFT_OF, which,
                     say(c, "$%s$", num(c, image_height(height[i], z[i], d), 2)));
    }
    for (int i = 0; i < 2; i++) {
        const point top = {z[i], height[i] - eye_height};
        pane_line(&side_view, pt(z[i], -eye_height), top, (pen){.ink = i ? INK_TEXTURE : INK_MUTED, .width = 7});
        pane_label(&side_view, top, ABOVE, i ? INK_TEXTURE : INK_TEXT, say(c, _("$%g$ tall"), height[i]));
    }
    pane_label(&side_view, pt(d - 0.1, image_of(-eye_height, z[0], d)), BELOW | LEFT_OF, INK_TEXT, _("image"));
    pane_marker(&side_view, eye, INK_CAMERA);
    pane_label(&side_view, eye, ABOVE | LEFT_OF, INK_CAMERA, _("eye"));
    if (s->checked)
        pane_verdict(&picture.pane, !wrong);
    if (!revealed)
        pane_label(&picture.pane, pt(440, 205), CENTRED, INK_TEXTURE, "@b{?}");
    return side_view;
}

void divide_draw_prediction(stage *s)
{
    draw_two_posts(s, 7, s->answered);
}

/* ---- One point, from above */

void divide_draw_without_depth(stage *s)
{
    canvas *c = s->c;
    const point post = {s->v[X], s->v[POST_Z]};
    const double d = s->v[SCREEN], image = image_of(post.x, post.y, d);
    const double dropped = image_of(post.x, mistaken_w(MISTAKE_AFFINE, (float)post.y), 1);
    const prj_lens flat = prj_lens_orthographic(-screen_half_width, screen_half_width, -screen_half_height,
                                                screen_half_height, 0.05f, 40);
    scene world = floor_and_mark();
    add_post(&world, other_post, 1.8, TINT_SLATE);
    add_post(&world, post, 1.8, TINT_SAGE);

    box rest = s->area, frames[2];
    for (int right = 1; right >= 0; right--)
        frames[right] = cut_right(&rest, 0.3 * s->area.width, 16);
    STAGE_PANES(s, {&rest, DIAGRAM_HEIGHT}, {&frames[0], PICTURE_HEIGHT}, {&frames[1], PICTURE_HEIGHT});
    for (int right = 1; right >= 0; right--) {
        const view picture = show(s, frames[right], right ? _("Along rays to the eye") : _("With the depth dropped"),
                                  right ? screen_at(d) : flat, &world);
        pane_verdict(&picture.pane, right);
        if (right)
            follow(s, &picture, in_scene(post, 0));
    }

    const pane top = from_above(s, rest, -0.6, d);
    pane_line(&top, post, pt(dropped, d), WRONG(INK_TEXT));
    draw_cross(c, moved(pane_to_page(&top, pt(dropped, d)), pt(0, 16), 1), INK_TEXT);
    pane_line(&top, post, eye, OBJECT(INK_CAMERA));
    pane_marker(&top, pt(image, d), INK_CAMERA);
    name_point(&top, post);
    handle_line(s, &top, POST_Z, pt(post.x, 0), pt(0, 1));
    stage_formula(s,
                  _("@words{with the depth dropped:}~ x′ = @texture{x} = %s\n"
                    "@words{along the ray:}~ @camera{x′} = @camera{%s}"),
                  num(c, dropped, 2), num(c, image, 2));
}

void divide_draw_one_ray(stage *s)
{
    canvas *c = s->c;
    const double d = s->v[SCREEN];
    const point on_screen = {s->v[IMAGE], d}, per_depth = moved(eye, on_screen, 1 / d);
    const point ball = moved(eye, per_depth, s->v[POST_Z]);
    box rest;
    show_ball(s, &rest, in_scene(ball, 0), d);

    const pane top = from_above(s, rest, -0.6, d);
    pane_line(&top, eye, moved(eye, per_depth, 9), OBJECT(INK_CAMERA));
    pane_line(&top, pt(0, ball.y), ball, OBJECT(INK_TEXTURE));
    pane_line(&top, eye, pt(0, ball.y), OBJECT(INK_DEPTH));
    pane_label(&top, on_screen, BELOW | (ball.x < 0 ? LEFT_OF : RIGHT_OF) | PAST_HANDLE, INK_CAMERA, _("image"));
    pane_label(&top, pt(ball.x / 2, ball.y), ABOVE | PAST_HANDLE, INK_TEXTURE, say(c, "$x = %s$", num(c, ball.x, 2)));
    pane_label(&top, pt(0, ball.y), BELOW | (ball.x < 0 ? RIGHT_OF : LEFT_OF), INK_DEPTH, say(c, "$z = %.2f$", ball.y));
    handle_line(s, &top, POST_Z, eye, per_depth);
    handle_line(s, &top, IMAGE, pt(0, d), pt(1, 0));
    stage_formula(s, "@frac{@texture{x}}{@depth{z}} = %s = %s", quotient(c, ball.x, ball.y),
                  num(c, image_of(ball.x, ball.y, 1), 3));
}

static void draw_triangle(const pane *top, point corner, ink which, const char *name)
{
    const point corners[] = {eye, {0, corner.y}, corner};
    pane_fill(top, corners, 3, which, 1.5 * WASH);
    pane_line(top, corners[1], corner, (pen){.ink = which, .width = 5});
    pane_label(top, between(corners[1], corner, 0.5), ABOVE, which, name);
}

void divide_draw_triangles(stage *s)
{
    canvas *c = s->c;
    const point ball = {s->v[X], s->v[Z]};
    const double d = s->v[SCREEN], image = image_of(ball.x, ball.y, d);
    box rest;
    show_ball(s, &rest, in_scene(ball, 0), d);

    const pane top = from_above(s, rest, -0.6, d);
    pane_line(&top, eye, ball, OBJECT(INK_CAMERA));
    draw_triangle(&top, ball, INK_TEXTURE, "$x$");
    draw_triangle(&top, pt(image, d), INK_CAMERA, "$x′$");
    pane_marker(&top, pt(image, d), INK_CAMERA);
    const double d_ruler = s->stacked ? 2.6 : 3.4, z_ruler = s->stacked ? 3.3 : 4.2;
    pane_measure(&top, pt(d_ruler, 0), pt(d_ruler, d), RIGHT_OF, INK_CAMERA, "$d$");
    pane_measure(&top, pt(z_ruler, 0), pt(z_ruler, ball.y), RIGHT_OF, INK_DEPTH, "$z$");
    pane_line(&top, eye, pt(z_ruler, 0), FAINT(INK_MUTED));
    pane_line(&top, pt(0, d), pt(d_ruler, d), FAINT(INK_CAMERA));
    pane_line(&top, ball, pt(z_ruler, ball.y), FAINT(INK_DEPTH));
    handle_point(s, &top, X, Z);
    handle_line(s, &top, SCREEN, pt(-screen_half_width, 0), pt(0, 1));
    stage_formula(s,
                  "@frac{@camera{x′}}{@camera{d}} = @frac{@texture{x}}{@depth{z}}\n"
                  "@camera{x′} = @camera{d} · @frac{@texture{x}}{@depth{z}} = @camera{%.2f} · %s = @camera{%s}",
                  d, quotient(c, ball.x, ball.y), num(c, image, 2));
}

void divide_draw_anywhere(stage *s)
{
    canvas *c = s->c;
    const point ball = {s->v[X], s->v[FREE_Z]};
    const double y = s->v[Y];
    const point image = {image_of(ball.x, ball.y, 1), image_of(y, ball.y, 1)};
    box rest;
    const view picture = show_ball(s, &rest, in_scene(ball, y), 1);

    const pane top = from_above(s, rest, -2, 1);
    pane_fill(&top, (point[]){{-9, 0}, {9, 0}, {9, -9}, {-9, -9}}, 4, INK_MUTED, WASH);
    pane_label(&top, pt(s->stacked ? -3.7 : -4.3, s->stacked ? -1.4 : -0.4), RIGHT_OF, INK_MUTED, _("behind the eye"));
    pane_line(&top, eye, ball, OBJECT(INK_CAMERA));
    pane_line(&top, eye, pt(image.x, 1), HAIRLINE(INK_CAMERA));
    pane_marker(&top, pt(image.x, 1), INK_CAMERA);
    if (ball.y < 0) {
        const prj_vec3 ghost = blind_divide((prj_vec4){(float)ball.x, (float)y, 0, (float)ball.y});
        const point on_screen = {ghost.x, 1}, in_picture = view_point(&picture, in_scene(on_screen, ghost.y));
        pane_line(&top, eye, on_screen, WRONG(INK_TEXT));
        if (fabs(on_screen.x) < screen_half_width && fabsf(ghost.y) < screen_half_height) {
            draw_cross(c, pane_to_page(&top, on_screen), INK_TEXT);
            fill_disc(c, pane_to_page(&picture.pane, in_picture), 10, INK_PAPER, 0.9);
            draw_cross(c, pane_to_page(&picture.pane, in_picture), INK_TEXT);
            pane_label(&picture.pane, in_picture, ABOVE, INK_TEXT, _("false image"));
        }
    }
    name_point(&top, ball);
    handle_point(s, &top, X, FREE_Z);

    const char *results[2];
    for (int i = 0; i < 2; i++)
        results[i] = ball.y > 0 ? say(c, "= @camera{%s}", num(c, i ? image.y : image.x, 2))
                                : _("~~ @words{no image unless}~ @depth{z} > 0");
    stage_formula(s,
                  "@camera{x′} = @frac{@texture{x}}{@depth{z}} = %s %s\n"
                  "@camera{y′} = @frac{@texture{y}}{@depth{z}} = %s %s",
                  quotient(c, ball.x, ball.y), results[0], quotient(c, y, ball.y), results[1]);
}

/* ---- Challenges */

void divide_draw_find_image(stage *s)
{
    const double d = s->v[SCREEN];
    const point ball = {s->v[X], s->v[Z]}, mark = {s->v[IMAGE], d};
    scene world = scene_with_ball(in_scene(ball, 0));
    world.object_count -= !s->checked;
    box rest;
    const view picture = show_beside_plan(
        s, &rest, s->checked ? _("On the screen") : _("On the screen, with the ball hidden"), d, &world);
    pane_marker(&picture.pane, view_point(&picture, in_scene(mark, 0)), INK_CAMERA);

    const pane top = from_above(s, rest, -0.6, d);
    if (s->checked) {
        pane_line(&top, eye, moved(eye, mark, 9), s->verdict.solved ? OBJECT(INK_CAMERA) : WRONG(INK_CAMERA));
        pane_verdict(&picture.pane, s->verdict.solved);
    }
    if (s->verdict.misconception == SCREEN_FORGOTTEN) {
        pane_path(&top, (point[]){{-screen_half_width, 1}, {mark.x, 1}, mark}, 3, WRONG(INK_TEXT));
        pane_line(&top, eye, ball, HAIRLINE(INK_TEXTURE));
        pane_label(&top, pt(-screen_half_width, 1), LEFT_OF, INK_TEXT, _("depth 1"));
    } else if (s->verdict.misconception == BY_DISTANCE) {
        pane_line(&top, eye, ball, OBJECT(INK_TEXT));
        pane_label(&top, between(eye, ball, 0.75), RIGHT_OF | BELOW, INK_TEXT,
                   say(s->c, _("distance $%.2f$"), distance(eye, ball)));
        pane_measure(&top, eye, pt(0, ball.y), LEFT_OF | ABOVE, INK_DEPTH, "$z$");
    } else if (s->verdict.misconception == DEPTH_DROPPED) {
        pane_path(&top, (point[]){ball, {ball.x, d}, mark}, 3, WRONG(INK_TEXT));
    }
    pane_marker(&top, ball, INK_TEXTURE);
    name_point(&top, ball);
    pane_label(&top, mark, BELOW | RIGHT_OF | PAST_HANDLE, INK_CAMERA, say(s->c, "$x′ = %s$", num(s->c, mark.x, 2)));
    handle_line(s, &top, IMAGE, pt(0, d), pt(1, 0));
    stage_formula(s, "@camera{x′} = @camera{d} · @frac{@texture{x}}{@depth{z}}");
}

void divide_draw_match(stage *s)
{
    const pane side_view = draw_two_posts(s, 10, s->checked);
    const double z = s->v[SECOND_Z], first_top = s->v[FIRST_HEIGHT] - eye_height;
    if (s->verdict.misconception == ADDED) {
        pane_line(&side_view, pt(s->v[FIRST_Z], first_top), pt(z + 0.3, first_top), WRONG(INK_TEXT));
        pane_measure(&side_view, pt(z + 0.3, first_top), pt(z + 0.3, s->v[SECOND_HEIGHT] - eye_height), RIGHT_OF,
                     INK_TEXT, _("added to the depth"));
    } else if (s->verdict.misconception == FROM_THE_SCREEN) {
        pane_measure(&side_view, pt(s->v[SCREEN], 3.4), pt(z, 3.4), ABOVE, INK_TEXT, _("from the screen"));
        pane_line(&side_view, pt(s->v[SCREEN], 3.4), pt(s->v[SCREEN], 1.7), WRONG(INK_TEXT));
    }
    pane_label(&side_view, pt(z, -0.65), z > 8.5 ? LEFT_OF : RIGHT_OF, INK_DEPTH, say(s->c, "$z = %.2f$", z));
    handle_line(s, &side_view, SECOND_Z, pt(0, 0), pt(1, 0));
    stage_formula(s, _("@words{height of the image} = @camera{d} · @frac{@texture{h}}{@depth{z}}"));
}
