/* Two posts, from the side. */
#include "picture.h"

typedef struct post {
    double height, z;
    ink ink;
} post;

/* The two images are drawn on either side of the screen, so that neither hides the other. */
static void draw_post_image(const pane *side_view, post p, double f, pen with, double nudge)
{
    const point ends[] = {{p.z, -eye_height}, {p.z, p.height - eye_height}};
    pane_fill(side_view, (point[]){eye, ends[0], ends[1]}, 3, p.ink, 1.5 * WASH);
    for (int i = 0; i < 2; i++)
        pane_line(side_view, eye, ends[i], with);
    const double at = f + nudge / side_view->unit.x;
    pane_line(side_view, pt(at, image_of(ends[0].y, p.z, f)), pt(at, image_of(ends[1].y, p.z, f)),
              (pen){.ink = p.ink, .width = 7});
}

static void show_posts(stage *s, box frame, const post *posts, int count)
{
    static const double slopes[] = {-0.25, 0.25};
    const double f = s->v[SCREEN];
    const int decimals = moment_step(s->moment)->challenge ? 3 : 2; /* enough to work the answer from */
    scene world = bare_floor();
    for (int i = 0; i < count; i++)
        add_post(&world, pt(slopes[i] * posts[i].z, posts[i].z), posts[i].height,
                 i ? ink_tint(s->c, INK_TEXTURE) : TINT_SLATE);
    const view picture = show_screen(s, frame, _("On the screen"), f, &world);
    for (int i = 0; i < count; i++) {
        const point beside = {1.5 * slopes[i] * posts[i].z, posts[i].z};
        pane_measure(&picture.pane, view_point(&picture, in_scene(beside, -eye_height)),
                     view_point(&picture, in_scene(beside, posts[i].height - eye_height)), i ? RIGHT_OF : LEFT_OF,
                     i ? INK_TEXTURE : INK_TEXT,
                     say(s->c, "$%s$", num(s->c, image_of(posts[i].height, posts[i].z, f), decimals)));
    }
    if (count < 2)
        draw_label(s->c, picture.pane.area, box_at(picture.pane.area, 0.67, 0.38), CENTRED, 40, INK_TEXTURE, "?");
    if (s->checked)
        pane_verdict(&picture.pane, s->verdict.solved);
}

/* The second post stands at `second_z`, and has no image until it is `revealed`. */
static pane draw_two_posts(stage *s, double second_z, double deepest, bool revealed)
{
    canvas *c = s->c;
    const double f = s->v[SCREEN];
    const post posts[] = {{s->v[FIRST_HEIGHT], s->v[FIRST_Z], INK_SLATE}, {s->v[SECOND_HEIGHT], second_z, INK_TEXTURE}};
    const int seen = revealed && second_z > 0 ? 2 : 1;
    box rest;
    show_posts(s, picture_beside(s, &rest, 280), posts, seen);

    rest = captioned(c, rest, _("From the side"));
    cut_bottom(&rest, 50, 0);
    const double tallest = fmax(fmax(posts[0].height, posts[1].height) - eye_height, screen_half_height);
    const pane side_view =
        pane_diagram(c, rest, pt(-0.09 * deepest, -1.05), pt(1.07 * deepest, tallest + 0.1 * deepest));
    pane_axis(&side_view, pt(0, -eye_height), pt(deepest, -eye_height), round_spacing(deepest), BELOW);
    draw_label(c, c->page, moved(pane_to_page(&side_view, pt(deepest / 2, -eye_height)), pt(0, 22), 1), BELOW,
               LABEL_SIZE, INK_DEPTH, _("depth $z$"));
    pane_line(&side_view, pt(f, -eye_height), pt(f, screen_half_height), OBJECT(INK_CAMERA));
    pane_label(&side_view, pt(f, screen_half_height), ABOVE | LEFT_OF, INK_CAMERA, _("screen"));
    for (int i = seen; i-- > 0;)
        draw_post_image(&side_view, posts[i], f,
                        i && s->checked && !s->verdict.solved ? WRONG(posts[i].ink) : OBJECT(posts[i].ink), i ? 6 : -6);
    const bool crowded = fabs(posts[0].z - second_z) * side_view.unit.x < 110;
    for (int i = 0; i < 2; i++) {
        const point top = {posts[i].z, posts[i].height - eye_height};
        pane_line(&side_view, pt(top.x, -eye_height), top, (pen){.ink = posts[i].ink, .width = 9});
        const unsigned sides = crowded && posts[i].height < posts[!i].height + 0.01 * i ? BELOW | LEFT_OF : ABOVE;
        pane_label(&side_view, top, sides, i ? INK_TEXTURE : INK_TEXT, say(c, _("$%g$ tall"), posts[i].height));
    }
    pane_marker(&side_view, eye, INK_CAMERA);
    pane_label(&side_view, eye, BELOW | LEFT_OF, INK_CAMERA, _("eye"));
    return side_view;
}

void divide_draw_prediction(stage *s)
{
    draw_two_posts(s, s->v[SECOND_Z], fmax(s->v[FIRST_Z], s->v[SECOND_Z]), s->answered);
}

void divide_draw_match(stage *s)
{
    /* Until the check the second post has no place, and the scale says nothing of the answer. */
    const double z = s->checked ? s->v[SECOND_Z] : NAN;
    const double deepest = s->checked ? fmax(fmax(s->v[FIRST_Z], matching_depth(s->v)), fmin(z, 30)) : s->v[FIRST_Z];
    const pane side_view = draw_two_posts(s, z, s->checked ? deepest : 1.6 * deepest, s->checked);
    const double top = s->v[SECOND_HEIGHT] - eye_height;
    if (!s->checked) {
        pane_label(&side_view, pt(1.45 * deepest, -0.5), CENTRED, INK_TEXTURE,
                   say(s->c, _("$%g$ tall: where?"), s->v[SECOND_HEIGHT]));
        stage_formula(s, _("@words{height of the image} = @camera{f} · @frac{@words{height}}{@depth{z}}"));
        return;
    }
    if (!s->verdict.solved) {
        const point foot = {matching_depth(s->v), -eye_height};
        pane_line(&side_view, foot, pt(foot.x, top), SUBJECT(INK_TEXTURE));
        draw_tick(s->c, moved(pane_to_page(&side_view, foot), pt(16, -16), 1), INK_TEXTURE);
    }
    stage_formula(s,
                  "@frac{%g}{@depth{%g}} = @frac{@texture{%g}}{@depth{z}} ~~~~ @depth{z} = %g · "
                  "@frac{@texture{%g}}{%g} = @depth{%g}",
                  s->v[FIRST_HEIGHT], s->v[FIRST_Z], s->v[SECOND_HEIGHT], s->v[FIRST_Z], s->v[SECOND_HEIGHT],
                  s->v[FIRST_HEIGHT], matching_depth(s->v));
}
