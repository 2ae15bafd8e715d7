/* Rails, and where they meet. */
#include "model.h"

static const point posts[] = {{-3.6, 5.5}, {4.8, 6.5}}; /* aside and ahead */
static const float for_ever = 500;                      /* in headings */

typedef struct railway {
    view picture;
    pane above, image; /* the image's coordinates are NDC, with y up */
} railway;

static void draw_track_line(const railway *r, prj_vec3 a, prj_vec3 b, pen with)
{
    pane_line(&r->above, pt(a.x, -a.z), pt(b.x, -b.z), with);
    view_line(&r->picture, a, b, with);
}

/* The diagram is tall enough to hold `deepest`. */
static railway draw_railway(stage *s, float length, double deepest)
{
    canvas *c = s->c;
    const prj_camera camera = rails_camera(s->convention);
    scene world = floor_to(200);
    for (int i = 0; i < 2; i++)
        scene_add_post(&world, (prj_vec3){(float)posts[i].x, 0, (float)-posts[i].y}, 1.1f, i ? TINT_SAGE : TINT_SLATE);
    box rest;
    railway r = {.picture = view_show(s, picture_beside(s, &rest, 320), _("What the camera sees"), &camera, &world)};
    r.image = pane_plot(c, r.picture.pane.area, pt(-1, -1), pt(1, 1));

    const double reach = fmax(5.6, fabs(s->v[ASIDE]) + 0.6);
    r.above = pane_diagram(c, captioned(c, rest, _("From above")), pt(-reach, -1), pt(reach, deepest));
    pane_grid(&r.above, pt(1, 1));
    pane_fill(&r.above, (point[]){origin, {30, 30}, {-30, 30}}, 3, INK_CAMERA, WASH);
    plan_post(&r.above, posts[0], INK_SLATE);
    plan_post(&r.above, posts[1], INK_SAGE);
    pane_marker(&r.above, origin, INK_CAMERA);
    pane_label(&r.above, origin, BELOW, INK_CAMERA, _("eye"));
    for (int hand = -1; hand <= 1; hand += 2)
        draw_track_line(&r, on_rail(s->v, hand, 0), on_rail(s->v, hand, length), SUBJECT(INK_TEXT));
    for (int sleeper = 0; sleeper < 30 && (float)sleeper / 5 <= length; sleeper++)
        draw_track_line(&r, on_rail(s->v, -1, (float)sleeper / 5), on_rail(s->v, 1, (float)sleeper / 5),
                        OBJECT(INK_MUTED));
    const point tip = {s->v[ASIDE], s->v[AHEAD]};
    pane_arrow(&r.above, origin, tip, SUBJECT(INK_DEPTH));
    pane_label(&r.above, tip, (s->v[START] < 0 ? RIGHT_OF : LEFT_OF) | PAST_HANDLE, INK_DEPTH, _("direction"));
    return r;
}

static void mark_vanishing_point(const stage *s, const railway *r, const char *label)
{
    const point vanishing = image_of(&r->picture.camera, heading_of(s->v), 0);
    picture_marker(&r->image, vanishing, INK_DEPTH);
    pane_label(&r->image, vanishing, ABOVE | PAST_HANDLE, INK_DEPTH, label);
}

void w_draw_rails(stage *s)
{
    canvas *c = s->c;
    const railway r = draw_railway(s, for_ever, fmax(8, s->v[AHEAD] + 1));
    const prj_camera *camera = &r.picture.camera;
    mark_vanishing_point(s, &r, _("vanishing point"));
    handle_point(s, &r.above, ASIDE, AHEAD);
    handle_line(s, &r.above, START, origin, pt(1, 0));

    /* heading + w * start names the point that is 1 / w headings down the track. */
    const float w = (float)as_shown(s->v[ALONG], 2);
    const prj_vec3 xyz = prj_add(heading_of(s->v), on_axis(w * s->v[START])), shown = stage_world(s, xyz);
    picture_marker(&r.above, pt(place_of(pt(xyz.x, w)), place_of(pt(-xyz.z, w))), INK_TEXTURE);
    picture_marker(&r.image, image_of(camera, xyz, w), INK_TEXTURE);
    if (w > 0)
        stage_probe(s, camera, NULL, on_rail(s->v, 0, 1 / w));

    const prj_vec4 clip = clip_of(camera, xyz, w);
    const double x = as_shown(shown.x, 2), y = as_shown(clip.y, 2), depth = as_shown(fabsf(shown.z), 2);
    stage_formula(s,
                  _("@words{world} = (%s, %s, @%s{%s}, ~@depth{%.2f})\n@words{clip} = (%s, @%s{%s}, ~~~…~, "
                    "~@depth{%.2f})\n@words{NDC} = (@camera{%s}, @camera{%s})"),
                  slot(c, x, 5, 2), slot(c, shown.y, 5, 2), s->convention.left_handed ? "lit" : "text",
                  slot(c, shown.z, 5, 2), w, slot(c, x, 5, 2), s->convention.clip_y_down ? "lit" : "text",
                  slot(c, y, 5, 2), depth, slot(c, x / depth, 5, 2), slot(c, y / depth, 5, 2));
}

void w_draw_meeting(stage *s)
{
    canvas *c = s->c;
    const railway r = draw_railway(s, s->checked ? for_ever : short_rails, fmax(7.5, s->v[AHEAD] + 1));
    const point answer = {s->v[MEET_X], s->v[MEET_Y]};
    pane_line(&r.image, pt(0, -1), pt(0, 1), FAINT(INK_TEXT));
    pane_axis(&r.image, pt(-0.8, -0.99), pt(0.99, -0.99), 0.5, ABOVE);
    pane_axis(&r.image, pt(-0.99, -0.8), pt(-0.99, 0.8), 0.5, RIGHT_OF);
    handle_point(s, &r.image, MEET_X, MEET_Y);
    if (!s->checked) {
        stage_formula(s, _("@depth{@words{direction}} = (%g, ~%g, ~%g, ~?)"), s->v[ASIDE], s->v[RISE], -s->v[AHEAD]);
        return;
    }
    mark_vanishing_point(s, &r, _("vanishing point"));
    pane_verdict(&r.image, s->verdict.solved);
    if (!s->verdict.solved)
        draw_cross(c, moved(pane_to_page(&r.image, answer), pt(0, 18), answer.y < -0.8 ? -1 : 1), INK_TEXT);
    for (int hand = -1; s->verdict.misconception == PICTURE_CENTRE && hand <= 1; hand += 2) {
        const prj_vec3 foot = on_rail(s->v, hand, 0);
        draw_track_line(&r, foot, (prj_vec3){foot.x, 0, -for_ever}, WRONG(INK_CAMERA));
    }
    stage_formula(s,
                  "@camera{x} = @frac{%g}{@depth{%g}} = @camera{%s} ~~~ @camera{y} = @frac{4}{3} · "
                  "@frac{%g}{@depth{%g}} = @camera{%s}",
                  s->v[ASIDE], s->v[AHEAD], num(c, s->v[ASIDE] / s->v[AHEAD], 2), s->v[RISE], s->v[AHEAD],
                  num(c, 4 * s->v[RISE] / (3 * s->v[AHEAD]), 2));
}
