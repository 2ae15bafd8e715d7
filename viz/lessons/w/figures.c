#include "model.h"

static const char *pair_name(canvas *c, point pair, int decimals)
{
    return say(c, "$(%s, @depth{%s})$", num(c, pair.x, decimals), num(c, pair.y, decimals));
}

static pane draw_plane(stage *s, box area, point low, point high)
{
    const pane p = pane_diagram(s->c, captioned(s->c, area, _("The plane of pairs $(x, w)$")), low, high);
    const point left = pane_from_page(&p, box_at(p.area, 0, 1)), right = pane_from_page(&p, box_at(p.area, 1, 0));
    pane_grid(&p, pt(1, 1));
    pane_line(&p, pt(0, left.y), pt(0, right.y), HAIRLINE(INK_MUTED));
    pane_line(&p, pt(left.x, 0), pt(right.x, 0), HAIRLINE(INK_MUTED));
    pane_line(&p, pt(left.x, 1), pt(right.x, 1), SUBJECT(INK_CAMERA));
    pane_label(&p, pt(left.x, 1), ABOVE | RIGHT_OF, INK_DEPTH, "$w = 1$");
    pane_label(&p, pt(right.x, 0), BELOW | LEFT_OF, INK_MUTED, "$x$");
    pane_label(&p, pt(0, right.y), BELOW | LEFT_OF, INK_DEPTH, "$w$");
    return p;
}

static void draw_names(const pane *p, point pair, pen with)
{
    const double reach = 40 / distance(origin, pair);
    pane_line(p, moved(origin, pair, -reach), moved(origin, pair, reach), with);
}

static scene floor_to(float far_edge)
{
    scene world = scene_empty();
    scene_object *ground = scene_add_floor(&world, 8 * far_edge);
    ground->world_from_model.m[14] = 7 * far_edge;
    return world;
}

/* Declares the panes, and leaves the first in `diagram`. */
static view show_beside_diagram(stage *s, box *diagram, const char *caption, const prj_camera *camera,
                                const scene *world)
{
    *diagram = s->area;
    box frame = cut_right(diagram, 0.43 * diagram->width, 24);
    STAGE_PANES(s, {diagram, 320}, {&frame, PICTURE_HEIGHT});
    return view_show(s, frame, caption, camera, world);
}

/* The world, with the line w = 1 ruled on its floor. */
static view draw_world(stage *s, box *diagram, const scene *world)
{
    const prj_camera camera =
        sure_camera(s->convention, prj_look_at((prj_vec3){0, 2.2f, 8}, (prj_vec3){0, 0.5f, 0}, WORLD_UP),
                    prj_lens_horizontal(prj_radians(60), VIEWPORT_ASPECT, 0.5f, 50), VIEWPORT);
    const view picture = show_beside_diagram(s, diagram, _("The line $w = 1$ is the world"), &camera, world);
    view_line(&picture, on_axis(-9), on_axis(9), SUBJECT(INK_CAMERA));
    for (int x = -4; x <= 4; x++)
        pane_label(&picture.pane, view_point(&picture, on_axis(x)), BELOW, INK_CAMERA, num(s->c, x, 0));
    return picture;
}

/* A pair, and the mark standing at the place that it names. There is no probe: its w would be the scene's
 * camera's, and not the pair's. */
static pane draw_pair(stage *s, point pair, bool line, view *picture)
{
    const float place = place_of(pair);
    scene world = floor_to(1);
    if (isfinite(place))
        scene_add_mark(&world, on_axis(place), mark_height);
    box rest;
    *picture = draw_world(s, &rest, &world);
    const pane plane = draw_plane(s, rest, pt(-4.4, -1.7), pt(4.4, 3.3));
    if (line)
        draw_names(&plane, pair, OBJECT(INK_TEXTURE));
    pane_marker(&plane, pt(place, 1), INK_CAMERA);
    pane_marker(&picture->pane, view_point(picture, on_axis(place)), INK_CAMERA);
    return plane;
}

void w_draw_prediction(stage *s)
{
    view picture;
    const pane plane = draw_pair(s, first_name, s->answered, &picture);
    pane_label(&plane, first_name, BELOW | RIGHT_OF, INK_TEXTURE, pair_name(s->c, first_name, 1));
    for (int i = 0; i < (s->answered ? 3 : 1); i++) {
        const point pair = moved(origin, first_name, (double[]){2, 2.6, -1}[i]);
        pane_marker(&plane, pair, INK_TEXTURE);
        pane_label(&plane, pair, i == 2 ? BELOW | RIGHT_OF : ABOVE | LEFT_OF, INK_TEXTURE, pair_name(s->c, pair, 1));
    }
    pane_label(&picture.pane, view_point(&picture, (prj_vec3){(float)first_name.x, mark_height, 0}), ABOVE, INK_TEXT,
               s->answered ? _("it has not moved") : _("where next?"));
}

void w_draw_along(stage *s)
{
    canvas *c = s->c;
    const double k = s->v[FACTOR];
    const point pair = moved(origin, first_name, k);
    view picture;
    const pane plane = draw_pair(s, pair, true, &picture);
    pane_label(&plane, pair, ABOVE | LEFT_OF | PAST_HANDLE, INK_TEXTURE, pair_name(c, pair, 2));
    handle_line(s, &plane, FACTOR, origin, first_name);

    if (fabs(k - 1) > 0.01) {
        pane_line(&plane, pair, pt(pair.x, 1), WRONG(INK_TEXT));
        draw_cross(c, pane_to_page(&plane, pt(pair.x, 1)), INK_TEXT);
        pane_label(&plane, pt(pair.x, 1), k > 1 ? BELOW : ABOVE, INK_TEXT, _("$x$ alone"));
        point ghost[MARK_CORNERS];
        for (int i = 0; i < MARK_CORNERS; i++)
            ghost[i] = view_point(&picture, (prj_vec3){(float)pair.x + mark_height * mark_outline[i].x,
                                                       mark_height * mark_outline[i].y, 0});
        pane_outline(&picture.pane, ghost, MARK_CORNERS, WRONG(INK_TEXT));
        pane_label(&picture.pane, view_point(&picture, (prj_vec3){(float)pair.x, mark_height, 0}), ABOVE, INK_TEXT,
                   _("✗ not divided"));
    }
    stage_formula(s,
                  _("(@texture{x}, @depth{w}) = k (1.5, 1) = %.2f · (1.5, 1) = (@texture{%.3f}, "
                    "@depth{%.2f})\n@camera{@words{place}} = @frac{@texture{x}}{@depth{w}} = "
                    "@frac{@texture{%.3f}}{@depth{%.2f}} = @camera{%s}"),
                  k, pair.x, pair.y, pair.x, pair.y, num(c, place_of(pair), 2));
}

void w_draw_across(stage *s)
{
    canvas *c = s->c;
    const point pair = {s->v[X], s->v[W]};
    view picture;
    const pane plane = draw_pair(s, pair, true, &picture);
    pane_label(&plane, pair, ABOVE | LEFT_OF | PAST_HANDLE, INK_TEXTURE, pair_name(c, pair, 2));
    handle_point(s, &plane, X, W);

    const char *result = say(c, "= @camera{%s}", num(c, place_of(pair), 2));
    if (pair.y == 0) {
        result =
            pair.x == 0 ? _("~~@words{names nothing: it is on every line}") : _("~~@words{a direction, not a place}");
        const prj_vec3 middle = {0, 1, 0}, tip = {pair.x > 0 ? 3 : -3, 1, 0};
        if (pair.x != 0)
            pane_arrow(&picture.pane, view_point(&picture, middle), view_point(&picture, tip), SUBJECT(INK_TEXTURE));
    }
    stage_formula(s, _("@camera{@words{place}} = @frac{@texture{x}}{@depth{w}} = @frac{@texture{%s}}{@depth{%s}} %s"),
                  slot(c, pair.x, 5, 2), slot(c, pair.y, 5, 2), result);
}

static point transformed(prj_mat4 matrix, double x, double w)
{
    const prj_vec4 product = prj_mat4_transform(matrix, (prj_vec4){(float)x, 0, 0, (float)w});
    return pt(product.x, product.w);
}

void w_draw_matrix(stage *s)
{
    canvas *c = s->c;
    prj_mat4 matrix = prj_mat4_translation(on_axis(s->v[SHIFT]));
    matrix.m[3] = value_of(s, TILT);

    enum {
        POSTS = 7
    };
    point pairs[POSTS];
    scene world = floor_to(1);
    for (int i = 0; i < POSTS; i++) {
        pairs[i] = transformed(matrix, i - 1, 1);
        scene_add_post(&world, on_axis(place_of(pairs[i])), 1.5f, i == 1 ? TINT_CLAY : TINT_SLATE);
    }
    box rest;
    const view picture = draw_world(s, &rest, &world);
    const pane plane = draw_plane(s, rest, pt(-4.6, -0.8), pt(5.6, 4.4));
    const point direction = transformed(matrix, 1, 0);
    draw_names(&plane, direction, HAIRLINE(INK_DEPTH));
    pane_line(&plane, pairs[0], pairs[POSTS - 1], OBJECT(INK_TEXTURE));
    for (int i = 0; i < POSTS; i++) {
        pane_line(&plane, origin, pairs[i].y > 1 ? pairs[i] : pt(place_of(pairs[i]), 1), FAINT(INK_TEXTURE));
        if (box_holds(plane.area, pane_to_page(&plane, pt(place_of(pairs[i]), 1))))
            pane_marker(&plane, pt(place_of(pairs[i]), 1), INK_CAMERA);
        pane_marker(&plane, pairs[i], INK_TEXTURE);
    }
    pane_line(&plane, origin, pairs[1], SUBJECT(INK_TEXTURE));
    pane_line(&plane, origin, direction, SUBJECT(INK_DEPTH));
    pane_label(&plane, pairs[1], ABOVE | LEFT_OF | PAST_HANDLE, INK_TEXTURE, "$(t, 1)$");
    pane_label(&plane, direction, BELOW | RIGHT_OF | PAST_HANDLE, INK_DEPTH, "$(1, p)$");
    handle_line(s, &plane, SHIFT, pt(0, 1), pt(1, 0));
    handle_line(s, &plane, TILT, pt(1, 0), pt(0, 1));

    const float limit = place_of(direction);
    pane_marker(&plane, pt(limit, 1), INK_DEPTH);
    view_line(&picture, on_axis(limit), (prj_vec3){limit, 2, 0}, OBJECT(INK_DEPTH));
    pane_label(&picture.pane, view_point(&picture, (prj_vec3){limit, 2, 0}), ABOVE, INK_DEPTH, _("infinity"));
    stage_formula(s,
                  "@matrix{1 & @texture{t}; @depth{p} & 1} @matrix{x; w} = @matrix{x + @texture{t} w; @depth{p} x + "
                  "w}\n@matrix{1 & @texture{%s}; @depth{%.2f} & 1} @matrix{1; 0} = @matrix{1; @depth{%s}} ~~ %s",
                  slot(c, s->v[SHIFT], 5, 2), s->v[TILT], num(c, direction.y, 2),
                  isfinite(limit) ? say(c, _("@words{now a place:}~ 1/@depth{p} = @depth{%s}"), num(c, limit, 2))
                                  : _("@words{still a direction}"));
}

void w_draw_name(stage *s)
{
    canvas *c = s->c;
    const point given = {s->v[GIVEN_X], s->v[GIVEN_W]}, answer = {s->v[NEW_X], s->v[NEW_W]};
    box all = s->area;
    STAGE_PANES(s, {&all, 260});
    const pane plane = draw_plane(s, all, pt(s->stacked ? -5.5 : -3, -1), pt(s->stacked ? 27.5 : 26, 10.2));
    pane_axis(&plane, origin, pt(25, 0), 5, BELOW);
    pane_line(&plane, pt(0, answer.y), pt(25, answer.y), OBJECT(INK_DEPTH));
    pane_label(&plane, pt(-0.2, answer.y), LEFT_OF, INK_DEPTH, say(c, "$w = %g$", answer.y));
    if (s->checked) {
        const bool right = s->verdict.solved;
        draw_names(&plane, given, OBJECT(INK_TEXTURE));
        pane_line(&plane, origin, answer, right ? SUBJECT(INK_TEXTURE) : WRONG(INK_TEXT));
        pane_marker(&plane, pt(place_of(answer), 1), INK_CAMERA);
        draw_tick_or_cross(c, right, moved(pane_to_page(&plane, answer), pt(24, 18), 1), INK_TEXT);
    }
    if (s->verdict.misconception)
        pane_arrow(&plane, given,
                   s->verdict.misconception == TIMES_NEW_W ? pt(given.x, 1) : between(given, answer, 0.93),
                   OBJECT(INK_TEXT));
    pane_marker(&plane, given, INK_TEXTURE);
    pane_label(&plane, given, BELOW | RIGHT_OF, INK_TEXTURE, pair_name(c, given, 0));
    pane_label(&plane, answer, ABOVE | RIGHT_OF | PAST_HANDLE, INK_TEXTURE,
               say(c, "$(%g, @depth{%g})$", answer.x, answer.y));
    handle_line(s, &plane, NEW_X, pt(0, answer.y), pt(1, 0));
    stage_formula(s, "@frac{@texture{%g}}{@depth{%g}} %s @frac{@texture{%g}}{@depth{%g}} ~ %s", given.x, given.y,
                  s->checked && !s->verdict.solved ? "≠" : "=", answer.x, answer.y, s->checked ? "" : "?");
}

/* ---- Rails */

typedef struct railway {
    prj_camera camera;
    pane above, image;
} railway;

static void draw_track_line(const railway *r, const view *picture, prj_vec3 a, prj_vec3 b, pen with)
{
    pane_line(&r->above, pt(a.x, -a.z), pt(b.x, -b.z), with);
    view_line(picture, a, b, with);
}

static void draw_railway(stage *s, railway *r, float length)
{
    canvas *c = s->c;
    r->camera = rails_camera(s->convention);
    scene world = floor_to(200);
    scene_add_post(&world, (prj_vec3){-5, 0, -6}, 1.1f, TINT_SLATE);
    scene_add_post(&world, (prj_vec3){5.5f, 0, -7}, 1.1f, TINT_SAGE);
    box rest;
    const view picture = show_beside_diagram(s, &rest, _("What the camera sees"), &r->camera, &world);
    r->image = pane_plot(c, picture.pane.area, pt(-1, -1), pt(1, 1));

    r->above = pane_diagram(c, captioned(c, rest, _("From above")), pt(-6.5, -0.9), pt(6.5, 7.5));
    pane_grid(&r->above, pt(1, 1));
    pane_fill(&r->above, (point[]){origin, {20, 20}, {-20, 20}}, 3, INK_CAMERA, WASH);
    pane_marker(&r->above, origin, INK_CAMERA);
    pane_label(&r->above, origin, BELOW, INK_CAMERA, _("eye"));
    for (int hand = -1; hand <= 1; hand += 2)
        draw_track_line(r, &picture, on_rail(s->v, hand, 0), on_rail(s->v, hand, length), OBJECT(INK_TEXT));
    for (int sleeper = 0; sleeper < 30 && (float)sleeper / 5 <= length; sleeper++)
        draw_track_line(r, &picture, on_rail(s->v, -1, (float)sleeper / 5), on_rail(s->v, 1, (float)sleeper / 5),
                        HAIRLINE(INK_MUTED));
    const point tip = {s->v[ASIDE], s->v[AHEAD]};
    pane_arrow(&r->above, origin, tip, SUBJECT(INK_DEPTH));
    pane_label(&r->above, tip, ABOVE | RIGHT_OF | PAST_HANDLE, INK_DEPTH,
               say(c, "$(%s, 0, %s, 0)$", num(c, tip.x, 1), num(c, stage_world(s, heading_of(s->v)).z, 1)));
}

void w_draw_rails(stage *s)
{
    canvas *c = s->c;
    railway r;
    draw_railway(s, &r, 500);
    const point vanishing = image_of(&r.camera, heading_of(s->v), 0);
    pane_marker(&r.image, vanishing, INK_CAMERA);
    pane_label(&r.image, vanishing, ABOVE, INK_DEPTH, "$w = 0$");
    handle_point(s, &r.above, ASIDE, AHEAD);
    handle_line(s, &r.above, START, origin, pt(1, 0));

    /* heading + w * start names the point that is 1 / w headings down the track. */
    const float w = value_of(s, ALONG);
    const prj_vec3 xyz = prj_add(heading_of(s->v), on_axis(w * s->v[START])), shown = stage_world(s, xyz);
    pane_marker(&r.above, pt(place_of(pt(xyz.x, w)), place_of(pt(-xyz.z, w))), INK_TEXTURE);
    pane_marker(&r.image, image_of(&r.camera, xyz, w), INK_TEXTURE);
    if (w > 0)
        stage_probe(s, &r.camera, NULL, on_rail(s->v, 0, 1 / w));

    const prj_vec4 clip = clip_of(&r.camera, xyz, w);
    const point seen = image_of(&r.camera, xyz, w);
    const bool down = s->convention.clip_y_down;
    stage_formula(s,
                  _("@words{world} = (%s, ~0, @%s{%s}, ~@depth{%.2f})\n@words{clip} = (%s, @%s{%s}, ~…, "
                    "~@depth{%s})\n@words{NDC} = (x/@depth{w}, y/@depth{w}) = (@camera{%s}, @camera{%s})"),
                  slot(c, shown.x, 5, 2), s->convention.left_handed ? "lit" : "text", slot(c, shown.z, 5, 2), w,
                  slot(c, clip.x, 5, 2), down ? "lit" : "text", slot(c, clip.y, 5, 2), num(c, clip.w, 2),
                  slot(c, seen.x, 5, 2), slot(c, down ? -seen.y : seen.y, 5, 2));
}

void w_draw_meeting(stage *s)
{
    railway r;
    draw_railway(s, &r, s->verdict.solved ? 500 : short_rails);
    const point answer = {s->v[MEET_X], s->v[MEET_Y]}, tip = {s->v[ASIDE], s->v[AHEAD]};
    pane_axis(&r.image, pt(-0.99, 0.97), pt(0.99, 0.97), s->stacked ? 0.4 : 0.2, BELOW);
    pane_label(&r.image, answer, (s->stacked ? BELOW : ABOVE) | LEFT_OF | PAST_HANDLE, INK_CAMERA,
               say(s->c, "$(%s, %s)$", num(s->c, answer.x, 2), num(s->c, answer.y, 2)));
    handle_point(s, &r.image, MEET_X, MEET_Y);
    if (s->checked)
        pane_verdict(&(pane){.c = s->c, .area = box_inset(r.image.area, 0, 34)}, s->verdict.solved);

    const int misconception = s->verdict.misconception;
    for (int hand = -1; hand <= 1; hand += 2) {
        const prj_vec3 foot = on_rail(s->v, hand, 0.2f);
        const double x = s->v[START] + hand * half_gauge;
        if (misconception == PICTURE_CENTRE) {
            pane_line(&r.above, pt(x, 0), pt(x, 20), WRONG(INK_CAMERA));
            pane_line(&r.image, image_of(&r.camera, (prj_vec3){(float)x, 0, -1}, 1), origin, WRONG(INK_CAMERA));
        } else if (misconception == END_OF_TRACK) {
            pane_line(&r.image, image_of(&r.camera, foot, 1), image_of(&r.camera, on_rail(s->v, hand, 2), 1),
                      WRONG(INK_TEXT));
        }
    }
    if (misconception == AS_A_PLACE) {
        draw_cross(s->c, pane_to_page(&r.above, tip), INK_TEXT);
        pane_arrow(&r.image, image_of(&r.camera, prj_scale(heading_of(s->v), 0.2f), 1),
                   image_of(&r.camera, heading_of(s->v), 1), WRONG(INK_TEXT));
    }
    stage_formula(s, _("@camera{@words{across}} = @frac{x}{@depth{@words{depth}}} ~~~~ @words{at 90°, from −1 to 1}"));
}
