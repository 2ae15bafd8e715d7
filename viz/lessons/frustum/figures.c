#include "spaces.h"

static const double stacked_space = 340;

/* Each share is of the width, and the last pane takes the rest. With no second share there are two panes. */
static void cut_panes(stage *s, box panes[3], double first_share, double second_share)
{
    const int last = second_share > 0 ? 2 : 1;
    panes[last] = s->area;
    panes[0] = cut_left(&panes[last], first_share * s->area.width, last == 2 ? 8 : 24);
    if (last == 2)
        panes[1] = cut_left(&panes[2], second_share * s->area.width, 16);
    STAGE_PANES(s, {&panes[0], stacked_space}, {&panes[1], stacked_space},
                {last == 2 ? &panes[2] : NULL, stacked_space});
}

/* False if near has been put beyond far. */
static bool begin(stage *s, figure *f, box panes[3], double first_share, double second_share)
{
    cut_panes(s, panes, first_share, second_share);
    *f = (figure){.s = s};
    return stage_camera(s, &f->camera, pose_at(0), lens_of(MISTAKE_NONE, s->v), viewport_of(s->v));
}

static void draw_space(figure *f, box area, double space)
{
    frustum_move_to(f, area, space);
    frustum_draw_outline(f, true);
    frustum_draw_contents(f);
}

static view draw_picture(const figure *f, box area)
{
    const scene world = scene_course(frustum_layout());
    return view_show(f->s, area, _("What the camera sees"), &f->camera, &world);
}

static const char *lit_matrix(const figure *f, prj_mat4 of(const figure *), int decimals)
{
    figure opengl = *f;
    opengl.camera = stage_in_opengl(&f->camera);
    const prj_mat4 here = of(f), before = of(&opengl);
    return matrix_source(f->s->c, &here, &before, decimals);
}

static prj_mat4 projection(const figure *f)
{
    return f->camera.clip_from_view;
}

void frustum_draw_prediction(stage *s)
{
    figure f;
    box panes[3];
    if (!begin(s, &f, panes, 0.38, 0.25))
        return;
    draw_space(&f, panes[0], VIEW);
    frustum_move_to(&f, panes[1], NDC);
    frustum_draw_outline(&f, s->answered);
    if (s->answered) {
        frustum_draw_contents(&f);
        frustum_show_solid(&f, panes[2], NULL);
    } else {
        draw_text(s->c, f.page.area, 0.5, 48, INK_MUTED, "?");
        frustum_show_camera(&f, panes[2], NULL);
    }
}

/* The product of the numbers as they are shown. */
static const char *product_source(const figure *f, prj_vec3 seen)
{
    canvas *c = f->s->c;
    const double column[] = {as_shown(seen.x, 2), as_shown(seen.y, 2), as_shown(seen.z, 2), 1};
    double sums[4] = {0};
    for (int i = 0; i < 16; i++)
        sums[i % 4] += as_shown(f->camera.clip_from_view.m[i], 3) * column[i / 4];
    return say(c, "%s~@texture{%s} = %s", lit_matrix(f, projection, 3),
               column_source(c, (prj_vec4){seen.x, seen.y, seen.z, 1}, "texture"),
               column_source(c, (prj_vec4){(float)sums[0], (float)sums[1], (float)sums[2], (float)sums[3]}, "depth"));
}

void frustum_draw_matrix_alone(stage *s)
{
    figure f;
    box panes[3];
    if (!begin(s, &f, panes, 0.29, 0.29))
        return;
    const prj_vec3 probed = in_scene(s->v[DEPTH], s->v[HEIGHT]);
    for (int space = VIEW; space <= CLIP; space++) {
        frustum_move_to(&f, panes[space], space);
        f.spaces[VIEW] = f.spaces[CLIP]; /* one scale for both */
        f.spaces[VIEW].origin.x -= 0.15 * s->v[FAR] * f.spaces[CLIP].unit.x;
        frustum_draw_outline(&f, true);
        frustum_draw_contents(&f);
        pane_marker(&f.page, frustum_place(&f, probed), INK_TEXTURE);
        if (space == VIEW)
            handle_point(s, &f.spaces[VIEW], DEPTH, HEIGHT);
    }
    const pane *clip_pane = &f.spaces[CLIP];
    const double low = prj_ndc_near(s->convention);
    const point wanted[] = {{low, -1}, {1, -1}, {1, 1}, {low, 1}};
    pane_outline(clip_pane, wanted, 4, SUBJECT(INK_TEXT));
    const point corner = pane_to_page(clip_pane, wanted[3]), note = moved(corner, pt(-34, -110), 1);
    draw_arrow(s->c, note, moved(corner, pt(0, -4), 1), HAIRLINE(INK_TEXT));
    pane_label(&f.page, note, ABOVE, INK_TEXT, _("the box we want"));

    frustum_show_camera(&f, panes[2], &probed);
    stage_formula(s, "%s", product_source(&f, prj_view_from_world(&f.camera, stage_world(s, probed))));
    stage_probe(s, &f.camera, NULL, probed);
}

void frustum_draw_divide(stage *s)
{
    canvas *c = s->c;
    figure f;
    box panes[3];
    if (!begin(s, &f, panes, 0.44, 0))
        return;
    const prj_vec3 probed = in_scene(s->v[DEPTH], s->v[HEIGHT]);
    draw_space(&f, panes[0], s->v[SPACE]);
    pane_marker(&f.page, frustum_place(&f, probed), INK_TEXTURE);
    if (s->v[FROM_OUTSIDE] > 0) {
        frustum_show_solid(&f, panes[1], &probed);
    } else {
        const view picture = draw_picture(&f, panes[1]);
        pane_marker(&picture.pane, view_point(&picture, probed), INK_TEXTURE);
    }

    const prj_vec4 clip = prj_clip_from_world(&f.camera, stage_world(s, probed));
    const double w = as_shown(clip.w, 2), y = as_shown(as_shown(clip.y, 3) / w, 3), z = as_shown(clip.z, 3) / w;
    const bool down = s->convention.clip_y_down;
    stage_formula(
        s,
        _("@texture{y_@words{NDC}} = @frac{y}{@depth{w}} = @frac{%s}{@depth{%.2f}} = %s ~~~ @texture{z_@words{NDC}} = "
          "@frac{z}{@depth{w}} = @frac{%s}{@depth{%.2f}} = %s\n@camera{p_y} = @frac{H}{2} (1 %s "
          "@texture{y_@words{NDC}}) = 240 · (1 %s %.3f) = @camera{%s} ~@words{px from the top}"),
        num(c, clip.y, 3), w, slot(c, y, 6, 3), num(c, clip.z, 3), w, num(c, z, 3), down ? "~@lit{+}~" : "-",
        down == (y >= 0) ? "+" : "-", fabs(y), num(c, 240 * (1 + (down ? y : -y)), 0));
    stage_probe(s, &f.camera, NULL, probed);
}

/* The frustum, its box, and its picture or the outside view. `f` is left on the frustum. */
static void draw_all_three(figure *f, const box panes[3])
{
    if (f->s->v[FROM_OUTSIDE] > 0)
        frustum_show_camera(f, panes[2], NULL);
    else
        draw_picture(f, panes[2]);
    draw_space(f, panes[1], NDC);
    draw_space(f, panes[0], VIEW);
}

void frustum_draw_entries(stage *s)
{
    figure f;
    box panes[3];
    if (!begin(s, &f, panes, 0.38, 0.23))
        return;
    draw_all_three(&f, panes);
    const pane *side_view = &f.spaces[VIEW];
    const double radius = 170 / side_view->unit.x, half_angle = prj_radians(value_of(s, FOV)) / 2;
    pane_arc(side_view, pt(0, 0), radius, -half_angle, half_angle, OBJECT(INK_CAMERA));
    pane_label(side_view, polar(pt(0, 0), radius, half_angle), ABOVE | PAST_HANDLE, INK_CAMERA,
               say(s->c, "$θ = %g°$", s->v[FOV]));
    handle_line(s, side_view, NEAR, pt(0, 0), pt(1, 0));
    handle_line(s, side_view, FAR, pt(0, 0), pt(1, 0));
    handle_arc(s, side_view, FOV, pt(0, 0), radius, 0, prj_radians(0.5f));

    const bool from_zero = s->convention.depth_zero_to_one;
    const char *minus = s->convention.left_handed ? "" : "-";
    const char *near_word = _("@depth{@words{near}}"), *far_word = _("@depth{@words{far}}");
    const char *length = say(s->c, "%s - %s", far_word, near_word);
    stage_formula(s,
                  _("P = @matrix{@camera{f}/@words{aspect} & 0 & 0 & 0; 0 & %s@camera{f} & 0 & 0; 0 & 0 & "
                    "@depth{P_{33}} & @depth{P_{34}}; 0 & 0 & %s1 & 0} = %s\n@camera{f} = @frac{1}{tan(@camera{θ}/2)} "
                    "~~ @depth{P_{33}} = %s@frac{%s}{%s} ~~ @depth{P_{34}} = -@frac{%s%s · %s}{%s}"),
                  s->convention.clip_y_down ? "-" : "", minus, lit_matrix(&f, projection, 3), minus,
                  from_zero ? far_word : say(s->c, "%s + %s", far_word, near_word), length, from_zero ? "" : "2~",
                  far_word, near_word, length);
}

static float focus_depth(void)
{
    return (post_depths[0] + post_depths[1]) / 2;
}

/* P, after the step back, and scaled so that w is 1 at the depth that keeps its size. Only this has a limit. */
static prj_mat4 scaled_product(const figure *f)
{
    const prj_vec3 back = scene_handed(f->camera.convention, (prj_vec3){0, 0, -f->pulled});
    prj_mat4 product = prj_mat4_multiply(f->camera.clip_from_view, prj_mat4_translation(back));
    for (int i = 0; i < 16; i++)
        product.m[i] /= prj_w_from_depth(&f->camera, focus_depth() + f->pulled);
    return product;
}

/* The eye backs away while the lens narrows, so that the plane midway between the posts keeps its size. */
void frustum_draw_orthographic(stage *s)
{
    const float focus = focus_depth(), half_height = 2, half_width = half_height * value_of(s, ASPECT);
    const bool limit = s->v[PULL_BACK] >= (double)ORTHOGRAPHIC;
    figure f = {.s = s, .pulled = limit ? 0 : focus * (value_of(s, PULL_BACK) - 1)};
    const float near_end = value_of(s, NEAR) + f.pulled, far_end = value_of(s, FAR) + f.pulled;
    const prj_lens lens =
        limit ? prj_lens_orthographic(-half_width, half_width, -half_height, half_height, near_end, far_end)
              : prj_lens_focal(focus + f.pulled, 2 * half_width, 2 * half_height, near_end, far_end);
    box panes[3];
    cut_panes(s, panes, 0.38, 0.23);
    if (!stage_camera(s, &f.camera, pose_at(f.pulled), lens, viewport_of(s->v)))
        return;
    draw_all_three(&f, panes);
    if (limit)
        stage_formula(s, _("P = %s\n@words{orthographic:}~ @depth{w} = 1 ~@words{at every depth}"),
                      lit_matrix(&f, scaled_product, 2));
    else
        stage_formula(s, _("λ P V = %s\nλ = 1 / %g ~@words{makes}~ @depth{w} = 1 ~@words{midway between the posts}"),
                      lit_matrix(&f, scaled_product, 2), focus * s->v[PULL_BACK]);
}

static const char *depth_rule(void)
{
    return _("@frac{1}{@depth{@words{depth}}} = @frac{1 - @camera{@words{stored}}}{@depth{@words{near}}} + "
             "@frac{@camera{@words{stored}}}{@depth{@words{far}}}");
}

void frustum_draw_backwards(stage *s)
{
    figure f;
    box panes[3];
    if (!begin(s, &f, panes, 0.25, 0.38))
        return;
    const double stored = s->v[BOX_Z], depth = depth_stored_as(s->v, stored);
    const prj_vec3 found = frustum_on_ray(&f, 0, s->v[BOX_Y], depth);
    const view outside = frustum_show_camera(&f, panes[2], &found);
    for (int right = 0; right < 2; right++) {
        frustum_move_to(&f, panes[right], right ? VIEW : NDC);
        frustum_draw_outline(&f, true);
        for (int i = 1; i < 8; i++) {
            const float slice = prj_depth_from_buffer(&f.camera, (float)i / 8);
            frustum_draw_slice(&f, slice, OBJECT(INK_DEPTH));
            for (int edge = -1; edge <= 1; edge += 2)
                view_line(&outside, frustum_on_ray(&f, right ? -1 : edge, right ? edge : -1, slice),
                          frustum_on_ray(&f, right ? 1 : edge, right ? edge : 1, slice), FAINT(INK_DEPTH));
        }
        pane_marker(&f.page, frustum_place(&f, found), INK_TEXTURE);
        if (!right) {
            const pane *ndc = &f.spaces[NDC];
            const point low = pane_to_page(ndc, pt(prj_ndc_near(s->convention), -1)),
                        high = pane_to_page(ndc, pt(1, 1));
            const pane inside =
                pane_plot(s->c, (box){low.x, high.y, high.x - low.x, low.y - high.y}, pt(0, -1), pt(1, 1));
            handle_point(s, &inside, BOX_Z, BOX_Y);
        }
    }
    handle_line(s, &f.spaces[VIEW], NEAR, pt(0, 0), pt(1, 0));
    stage_formula(s,
                  _("%s\n@depth{@words{depth}} = 1 / @paren{@frac{1 - @camera{%g}}{@depth{%g}} + "
                    "@frac{@camera{%g}}{@depth{%g}}} = @depth{%.2f}"),
                  depth_rule(), stored, s->v[NEAR], stored, s->v[FAR], depth);
    stage_probe(s, &f.camera, NULL, found);
}

void frustum_draw_centre(stage *s)
{
    figure f;
    box panes[3];
    if (!begin(s, &f, panes, 0.56, 0))
        return;
    const double wall = s->v[WALL];
    frustum_move_to(&f, panes[0], VIEW);
    frustum_draw_outline(&f, true);
    const pane *side_view = &f.spaces[VIEW];
    if (!s->on_paper) {
        frustum_draw_slice(&f, wall, SUBJECT(INK_TEXTURE));
        pane_label(side_view, pt(wall, 0), ABOVE | (2 * wall < s->v[FAR] ? RIGHT_OF : LEFT_OF) | PAST_HANDLE,
                   INK_TEXTURE, say(s->c, _("wall at $%g$"), wall));
    }
    handle_line(s, side_view, WALL, pt(0, 0), pt(1, 0));

    frustum_move_to(&f, panes[1], NDC);
    frustum_draw_outline(&f, true);
    const double target = prj_depth_from_buffer(&f.camera, value_of(s, BOX_Z));
    frustum_draw_slice(&f, target, SUBJECT(INK_CAMERA));
    pane_label(&f.page, frustum_place(&f, frustum_on_ray(&f, 0, 1, target)), ABOVE, INK_CAMERA,
               say(s->c, _("stored $%g$"), s->v[BOX_Z]));
    if (s->checked) {
        frustum_draw_slice(&f, wall, s->verdict.solved ? SUBJECT(INK_TEXTURE) : WRONG(INK_TEXTURE));
        pane_label(&f.page, frustum_place(&f, frustum_on_ray(&f, 0, 0.15, wall)), LEFT_OF, INK_TEXTURE,
                   s->verdict.solved ? _("✓ wall") : _("✗ wall"));
    }
    stage_formula(s, "%s", depth_rule());
}

static const point square[] = {{-1, -1}, {1, -1}, {1, 1}, {-1, 1}};

/* From above, where the student's matrix sends the frustum's corners. */
static void draw_landing(const figure *f, const pane *p)
{
    const stage *s = f->s;
    prj_mat4 tried = f->camera.clip_from_view;
    tried.m[ENTRY_11] = value_of(s, P_11);
    tried.m[ENTRY_34] = value_of(s, P_34);
    point landed[4];
    for (int i = 0; i < 4; i++) {
        const prj_vec3 seen =
            prj_view_from_world(&f->camera, frustum_on_ray(f, square[i].x, 0, s->v[i < 2 ? NEAR : FAR]));
        const prj_vec3 ndc = blind_divide(prj_mat4_transform(tried, (prj_vec4){seen.x, seen.y, seen.z, 1}));
        landed[i] = pt(ndc.x, ndc.z);
    }
    pane_fill(p, landed, 4, INK_TEXT, WASH);
    pane_outline(p, landed, 4, s->verdict.solved ? SUBJECT(INK_TEXT) : WRONG(INK_TEXT));
    pane_verdict(p, s->verdict.solved);
}

static void draw_trial(const figure *f, box area)
{
    stage *s = f->s;
    const pane p = pane_diagram(s->c, captioned(s->c, area, _("NDC, from above")), pt(-1.5, -1.7), pt(1.5, 1.7));
    pane_fill(&p, square, 4, INK_CAMERA, WASH);
    pane_outline(&p, square, 4, OBJECT(INK_CAMERA));
    if (s->checked)
        draw_landing(f, &p);
    pane_label(&p, pt(0, -1), BELOW, INK_DEPTH, _("near: $z = -1$"));
    pane_label(&p, pt(0, 1), ABOVE, INK_DEPTH, _("far: $z = 1$"));
    pane_label(&p, pt(1, 0), LEFT_OF, INK_CAMERA, "$x = 1$");
}

void frustum_draw_missing_entries(stage *s)
{
    figure f;
    box panes[3];
    if (!begin(s, &f, panes, 0.38, 0.3))
        return;
    frustum_move_to(&f, panes[0], VIEW);
    frustum_draw_outline(&f, true);
    pane_label(&f.spaces[VIEW], pt(0.7 * s->v[FAR], 0), CENTRED, INK_CAMERA, say(s->c, "$θ = %g°$", s->v[FOV]));
    const box room = captioned(s->c, panes[1], _("OpenGL's projection matrix"));
    const char *matrix = say(s->c,
                             "P = @matrix{@lit{@camera{P_{11}}} & 0 & 0 & 0; 0 & @camera{f} & 0 & 0; 0 & 0 & %s & "
                             "@lit{@depth{P_{34}}}; 0 & 0 & -1 & 0}",
                             num(s->c, f.camera.clip_from_view.m[ENTRY_33], 4));
    const double zoom = fmin(1.4, room.width / (formula_extent(s->c, matrix).x + 10));
    canvas_zoom(s->c, pt(room.x, room.y), zoom);
    draw_formula(s->c, (box){4, 0, room.width / zoom, room.height / zoom}, matrix);
    canvas_restore(s->c);
    draw_trial(&f, panes[2]);
    stage_formula(
        s, _("x_@words{NDC} = @frac{@camera{P_{11}} x}{-z} ~~~~ z_@words{NDC} = @frac{P_{33} z + @depth{P_{34}}}{-z}"));
}
