/* The plane of pairs. */
#include "model.h"

static const char *pair_name(canvas *c, point pair, int decimals)
{
    return say(c, "$(%s, @depth{%s})$", num(c, pair.x, decimals), num(c, pair.y, decimals));
}

/* The line w = 1 is named on the given side. A phone has no room for the challenge at one scale both ways. */
static pane draw_plane(stage *s, box area, point low, point high, unsigned named)
{
    area = captioned(s->c, area, _("The plane of pairs $(x, w)$"));
    const pane p = (s->stacked && moment_step(s->moment)->challenge ? pane_plot : pane_diagram)(s->c, area, low, high);
    const point left = pane_from_page(&p, box_at(p.area, 0, 1)), right = pane_from_page(&p, box_at(p.area, 1, 0));
    pane_grid(&p, pt(1, 1));
    pane_line(&p, pt(0, left.y), pt(0, right.y), HAIRLINE(INK_MUTED));
    pane_line(&p, pt(left.x, 0), pt(right.x, 0), HAIRLINE(INK_MUTED));
    pane_line(&p, pt(left.x, 1), pt(right.x, 1), SUBJECT(INK_CAMERA));
    pane_label(&p, pt(left.x, 1), named | RIGHT_OF, INK_DEPTH, "$w = 1$");
    pane_label(&p, pt(right.x, 0), BELOW | LEFT_OF, INK_MUTED, "$x$");
    pane_label(&p, pt(0, right.y), BELOW | LEFT_OF, INK_DEPTH, "$w$");
    return p;
}

static void draw_names(const pane *p, point pair, pen with)
{
    const double reach = 200 / distance(origin, pair);
    pane_line(p, moved(origin, pair, -reach), moved(origin, pair, reach), with);
}

/* The world, with the line w = 1 ruled on its floor. */
static view draw_world(stage *s, box *diagram, const scene *world)
{
    const prj_camera camera =
        sure_camera(s->convention, prj_look_at((prj_vec3){0, 2.2f, 8}, (prj_vec3){0, 0.5f, 0}, WORLD_UP),
                    prj_lens_horizontal(prj_radians(60), VIEWPORT_ASPECT, 0.5f, 50), VIEWPORT);
    const view picture =
        view_show(s, picture_beside(s, diagram, 320), _("The line $w = 1$ is the world"), &camera, world);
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
    const pane plane = draw_plane(s, rest, pt(fmin(-3.4, pair.x - 0.6), fmin(-1.7, pair.y - 0.4)),
                                  pt(fmax(4.6, pair.x + 0.6), fmax(3.4, pair.y + 0.6)), ABOVE);
    plan_flag(&plane, pt(place, 1), INK_CLAY);
    if (line)
        draw_names(&plane, pair, SUBJECT(INK_TEXTURE));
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
    const double factor = as_shown(s->v[FACTOR], 2);
    const point pair = moved(origin, first_name, factor);
    view picture;
    const pane plane = draw_pair(s, pair, true, &picture);
    pane_label(&plane, pair, ABOVE | LEFT_OF | PAST_HANDLE, INK_TEXTURE, pair_name(c, pair, 2));
    handle_line(s, &plane, FACTOR, origin, first_name);

    if (fabs(factor - 1) > 0.01) {
        pane_line(&plane, pair, pt(pair.x, 1), WRONG(INK_TEXT));
        draw_cross(c, pane_to_page(&plane, pt(pair.x, 1)), INK_TEXT);
        pane_label(&plane, pt(pair.x, 1), factor > 1 ? BELOW : ABOVE, INK_TEXT, _("$x$ alone"));
        point ghost[MARK_CORNERS];
        for (int i = 0; i < MARK_CORNERS; i++)
            ghost[i] = view_point(&picture, (prj_vec3){(float)pair.x + mark_height * mark_outline[i].x,
                                                       mark_height * mark_outline[i].y, 0});
        pane_outline(&picture.pane, ghost, MARK_CORNERS, WRONG(INK_TEXT));
        pane_label(&picture.pane, view_point(&picture, (prj_vec3){(float)pair.x, mark_height, 0}), ABOVE, INK_TEXT,
                   _("not divided"));
    }
    stage_formula(
        s,
        _("(@texture{x}, @depth{w}) = λ (1.5, 1) = %g · (1.5, 1) = (@texture{%g}, @depth{%g})\n@camera{@words{place}} "
          "= @frac{@texture{x}}{@depth{w}} = @frac{@texture{%g}}{@depth{%g}} = @camera{%s}"),
        factor, pair.x, pair.y, pair.x, pair.y, num(c, place_of(pair), 2));
}

void w_draw_across(stage *s)
{
    canvas *c = s->c;
    const point pair = {as_shown(s->v[X], 2), as_shown(s->v[W], 2)};
    view picture;
    const pane plane = draw_pair(s, pair, true, &picture);
    pane_label(&plane, pair, ABOVE | LEFT_OF | PAST_HANDLE, INK_TEXTURE, pair_name(c, pair, 2));
    handle_point(s, &plane, X, W);

    if (pair.y == 0) {
        const prj_vec3 middle = {0, 1, 0}, tip = {pair.x > 0 ? 3 : -3, 1, 0};
        if (pair.x != 0)
            pane_arrow(&picture.pane, view_point(&picture, middle), view_point(&picture, tip), SUBJECT(INK_TEXTURE));
        pane_label(&picture.pane, view_point(&picture, middle), ABOVE | PAST_HANDLE, INK_TEXTURE,
                   pair.x == 0 ? _("this pair is on every line, and names nothing") : _("a direction, not a place"));
    }
    stage_formula(s, _("@camera{@words{place}} = @frac{@texture{x}}{@depth{w}} = @frac{@texture{%s}}{@depth{%s}} %s"),
                  slot(c, pair.x, 5, 2), slot(c, pair.y, 5, 2),
                  pair.y == 0 ? "" : say(c, "= @camera{%s}", slot(c, pair.x / pair.y, 6, 2)));
}

enum {
    POSTS = 7
};

static point transformed(prj_mat4 matrix, double x, double w)
{
    const prj_vec4 product = prj_mat4_transform(matrix, (prj_vec4){(float)x, 0, 0, (float)w});
    return pt(product.x, product.w);
}

static void draw_post_on_line(const pane *plane, double place, ink which)
{
    pane_line(plane, pt(place, 1), pt(place, 1 + 30 / fabs(plane->unit.y)), (pen){.ink = which, .width = 7});
}

void w_draw_matrix(stage *s)
{
    canvas *c = s->c;
    const double shift = as_shown(s->v[SHIFT], 2), tilt = as_shown(s->v[TILT], 2);
    prj_mat4 matrix = prj_mat4_translation(on_axis(shift));
    matrix.m[3] = (float)tilt;

    point pairs[POSTS];
    scene world = floor_to(1);
    for (int i = 0; i < POSTS; i++) {
        pairs[i] = transformed(matrix, i - 1, 1);
        if (isfinite(place_of(pairs[i])))
            scene_add_post(&world, on_axis(place_of(pairs[i])), 1.5f, i == 1 ? ink_tint(c, INK_TEXTURE) : TINT_SLATE);
    }
    box rest;
    const view picture = draw_world(s, &rest, &world);
    const pane plane = draw_plane(s, rest, pt(fmin(-4.2, shift - 1.4), -0.9), pt(5.2, 4.4), BELOW);
    const point direction = transformed(matrix, 1, 0);
    draw_names(&plane, direction, HAIRLINE(INK_DEPTH));
    pane_line(&plane, pairs[0], pairs[POSTS - 1], OBJECT(INK_TEXTURE));
    for (int i = 0; i < POSTS; i++) {
        pane_line(&plane, origin, pairs[i].y > 1 ? pairs[i] : pt(place_of(pairs[i]), 1), FAINT(INK_TEXTURE));
        draw_post_on_line(&plane, place_of(pairs[i]), i == 1 ? INK_TEXTURE : INK_SLATE);
        if (box_holds(plane.area, pane_to_page(&plane, pairs[i])))
            pane_marker(&plane, pairs[i], INK_TEXTURE);
    }
    pane_line(&plane, origin, pairs[1], SUBJECT(INK_TEXTURE));
    pane_line(&plane, origin, direction, SUBJECT(INK_DEPTH));
    pane_label(&plane, pairs[1], ABOVE | LEFT_OF | PAST_HANDLE, INK_TEXTURE, _("shift"));
    pane_label(&plane, direction, BELOW | RIGHT_OF | PAST_HANDLE, INK_DEPTH, _("tilt"));
    handle_line(s, &plane, SHIFT, pt(0, 1), pt(1, 0));
    handle_line(s, &plane, TILT, pt(1, 0), pt(0, 1));

    const float limit = place_of(direction);
    pane_marker(&plane, pt(limit, 1), INK_DEPTH);
    pane_label(&plane, pt(limit, 1), BELOW | RIGHT_OF, INK_DEPTH, tilt > 0.6 ? "" : _("infinity"));
    view_line(&picture, on_axis(limit), (prj_vec3){limit, 2, 0}, SUBJECT(INK_DEPTH));
    pane_label(&picture.pane, view_point(&picture, (prj_vec3){limit, 2, 0}), ABOVE, INK_DEPTH, _("infinity"));

    const double determinant = 1 - shift * tilt;
    const char *comment = fabs(determinant) < 1e-6  ? _("singular: every post lands on one place")
                          : fabs(determinant) < 0.1 ? _("nearly singular: the posts bunch up")
                          : determinant < 0         ? _("past singular: the posts are in reverse order")
                                                    : NULL;
    if (comment)
        draw_label(c, picture.pane.area, box_at(picture.pane.area, 0.5, 0.08), CENTRED, LABEL_SIZE, INK_TEXT, comment);
    const char *outcome =
        tilt == 0 ? _("@words{still a direction}") : say(c, _("@words{the place}~ @depth{%.2f}"), 1 / tilt);
    if (determinant < 0.1)
        outcome = say(c, _("@lit{@words{determinant} = %s}"), num(c, determinant, 2));
    stage_formula(s,
                  _("@matrix{1 & @texture{@words{shift}}; @depth{@words{tilt}} & 1} @matrix{x; w} = @matrix{x + "
                    "@texture{@words{shift}} · w; @depth{@words{tilt}} · x + "
                    "w}\n@matrix{1 & @texture{%s}; @depth{%.2f} & 1} @matrix{1; 0} = @matrix{1; @depth{%.2f}} ~~ %s"),
                  slot(c, shift, 5, 2), tilt, tilt, outcome);
}

void w_draw_name(stage *s)
{
    canvas *c = s->c;
    const point given = {s->v[GIVEN_X], s->v[GIVEN_W]}, answer = {s->v[NEW_X], s->v[NEW_W]};
    const point wanted = {renamed_x(s->v), answer.y};
    box all = s->area;
    STAGE_PANES(s, {&all, 300});
    const double reach = s->checked ? fmax(fmax(fabs(wanted.x), fabs(given.x)), 8) + 3 : 15;
    const pane plane =
        draw_plane(s, all, pt(-reach, fmin(answer.y, 0) - 2), pt(reach, fmax(given.y, answer.y) + 2), ABOVE);
    const point corners[] = {pane_from_page(&plane, box_at(plane.area, 0.03, 0)),
                             pane_from_page(&plane, box_at(plane.area, 0.94, 0))};
    pane_axis(&plane, pt(corners[0].x, 0), pt(corners[1].x, 0), round_spacing(corners[1].x - corners[0].x), BELOW);
    pane_line(&plane, pt(-999, answer.y), pt(999, answer.y), SUBJECT(INK_DEPTH));
    if (!s->checked)
        pane_label(&plane, pt(corners[1].x, answer.y), (answer.y < 0 ? BELOW : ABOVE) | LEFT_OF, INK_DEPTH,
                   say(c, "$w = %g$", answer.y));
    if (s->checked) {
        draw_names(&plane, given, SUBJECT(INK_TEXTURE));
        pane_marker(&plane, wanted, INK_TEXTURE);
        pane_label(&plane, wanted, (answer.y < 0 ? BELOW : ABOVE) | (wanted.x > 0 ? LEFT_OF : RIGHT_OF), INK_TEXTURE,
                   say(c, "$(%g, @depth{%g})$", wanted.x, wanted.y));
        picture_marker(&plane, pt(place_of(given), 1), INK_CAMERA);
    }
    if (s->checked && !s->verdict.solved) {
        pane_line(&plane, origin, answer, WRONG(INK_TEXT));
        if (box_holds(plane.area, pane_to_page(&plane, answer)))
            draw_cross(c, pane_to_page(&plane, answer), INK_TEXT);
    }
    if (s->verdict.misconception == ADDED || s->verdict.misconception == KEPT_X)
        pane_arrow(&plane, given, between(given, answer, 0.93), OBJECT(INK_TEXT));
    picture_marker(&plane, given, INK_TEXTURE);
    pane_label(&plane, given, (given.x > 0 ? RIGHT_OF : LEFT_OF) | PAST_HANDLE, INK_TEXTURE, pair_name(c, given, 0));
    if (s->checked)
        stage_formula(s, "@texture{x} = @frac{@texture{%g}}{@depth{%g}} · (@depth{%g}) = @texture{%g}", given.x,
                      given.y, answer.y, wanted.x);
    else
        stage_formula(s, _("(@texture{%g}, @depth{%g}) ~@words{and}~ (@texture{x}, @depth{%g})"), given.x, given.y,
                      answer.y);
}
