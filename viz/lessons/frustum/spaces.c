#include "spaces.h"

static const char *const captions[] = {
    N_("View space, from the side"),
    N_("Multiplying by the matrix"),
    N_("Clip space"),
    N_("Dividing by $w$"),
    N_("NDC"),
    N_("Stretching to the viewport"),
    N_("Pixels, counted from the top"),
};

course_layout frustum_layout(void)
{
    return (course_layout){
        .floor_half_side = 6,
        .post_feet = {{-1.1f, 0, eye_z - post_depths[0]}, {1.1f, 0, eye_z - post_depths[1]}},
        .post_heights = {1.7f, 1.7f},
        .mark_foot = {-0.35f, 0, eye_z - 4.5f},
        .mark_height = 1.5f,
    };
}

prj_vec3 frustum_in_space(const figure *f, int space, prj_vec3 world)
{
    const prj_vec3 handed = stage_world(f->s, world), seen = prj_view_from_world(&f->camera, handed);
    const prj_vec4 clip = prj_clip_from_world(&f->camera, handed);
    const float up = f->camera.convention.clip_y_down ? -1 : 1;
    if (space == VIEW)
        return (prj_vec3){seen.x, seen.y, eye_z - world.z};
    if (space == CLIP)
        return (prj_vec3){clip.x, up * clip.y, clip.z};
    const prj_vec3 window = prj_project(&f->camera, handed).window, ndc = prj_ndc_from_window(&f->camera, window);
    if (space == NDC)
        return (prj_vec3){ndc.x, up * ndc.y, ndc.z};
    return (prj_vec3){window.x, f->camera.convention.pixel_y_down ? viewport_height - window.y : window.y, window.z};
}

/* The divide is blended before dividing, which keeps straight lines straight all the way. */
float frustum_blend(const figure *f, prj_vec3 world, int *from)
{
    *from = MIN((int)f->space, NDC);
    const float share = (float)f->space - (float)*from;
    const float w = prj_clip_from_world(&f->camera, stage_world(f->s, world)).w;
    return *from == CLIP && share > 0 ? prj_screen_t(value_of(f->s, FAR) / 2, w, share) : share;
}

prj_vec3 frustum_on_ray(const figure *f, double across, double up, double depth)
{
    const prj_vec3 ndc = {(float)across, (float)(f->camera.convention.clip_y_down ? -up : up), 0};
    const prj_vec3 window = prj_window_from_ndc(&f->camera, ndc);
    const prj_vec3 offset = prj_point_from_eye(&f->camera, (prj_vec2){window.x, window.y}, (float)depth + f->pulled);
    return stage_world(f->s, prj_add(f->camera.pose.eye, offset));
}

/* The view shrinks about the eye to hold a larger wedge, so that handles stay under the pointer. */
static pane view_pane(const figure *f, box area)
{
    const double far_end = f->s->v[FAR], top = frustum_on_ray(f, 0, 1, far_end).y - eye_height;
    pane p = pane_diagram(f->s->c, area, pt(-0.7, -4.4), pt(9.7, 3.9));
    p.unit = moved(pt(0, 0), p.unit, 1 / fmax(CLAMP(1, far_end / 8.5, far_end / 4), top / 3.8));
    return p;
}

void frustum_move_to(figure *f, box area, double space)
{
    canvas *c = f->s->c;
    area = captioned(c, area, _(captions[(int)floor(space) + (int)ceil(space)]));
    const double low = prj_ndc_near(f->camera.convention), length = 1 - low, far_end = f->s->v[FAR];
    f->space = space;
    f->spaces[VIEW] = view_pane(f, area);
    f->spaces[CLIP] = pane_diagram(c, area, pt(-fmax(0.5 * far_end, f->s->v[NEAR]), -1.2 * far_end),
                                   pt(1.3 * far_end, 1.05 * far_end));
    f->spaces[NDC] = pane_plot(c, box_fit(area, 1), pt(low - 0.2 * length, -1.38), pt(1 + 0.14 * length, 1.3));
    f->spaces[PIXELS] =
        pane_plot(c, box_fit(area, 1.3), pt(-0.24, -0.18 * viewport_height), pt(1.2, 1.1 * viewport_height));
    f->page = (pane){c, area, {0, 0}, {1, 1}};
}

point frustum_place(const figure *f, prj_vec3 world)
{
    int from;
    const float share = frustum_blend(f, world, &from);
    const prj_vec3 a = frustum_in_space(f, from, world), b = frustum_in_space(f, from + 1, world);
    const point start = pane_to_page(&f->spaces[from], pt(a.z, a.y));
    return share > 0 ? between(start, pane_to_page(&f->spaces[from + 1], pt(b.z, b.y)), share) : start;
}

static point on_ray(const figure *f, double up, double depth)
{
    return frustum_place(f, frustum_on_ray(f, 0, up, depth));
}

void frustum_draw_slice(const figure *f, double depth, pen with)
{
    pane_line(&f->page, on_ray(f, -1, depth), on_ray(f, 1, depth), with);
}

static void label_wedge(const figure *f)
{
    pane_label(&f->page, on_ray(f, -1, f->s->v[NEAR]), BELOW | LEFT_OF | PAST_HANDLE, INK_DEPTH, _("near"));
    pane_label(&f->page, on_ray(f, -0.6, f->s->v[FAR]), RIGHT_OF, INK_DEPTH, _("far"));
    if (f->space != (double)VIEW && f->space != (double)CLIP)
        return;
    const pane *p = &f->spaces[(int)f->space];
    const double far_end = f->s->v[FAR], lowest = on_ray(f, -1, far_end).y;
    const double level = pane_from_page(p, pt(0, fmin(lowest + 30, p->area.y + p->area.height - 26))).y;
    const double first = f->space == (double)CLIP ? frustum_in_space(f, CLIP, in_scene(f->s->v[NEAR], 0)).z : 0;
    pane_axis(p, pt(first, level), pt(far_end, level), round_spacing(fmax(far_end, 200 / p->unit.x)), BELOW);
    if (f->space == (double)VIEW && f->camera.lens.perspective && f->pulled < 0.5f) {
        pane_marker(p, pt(-f->pulled, 0), INK_CAMERA);
        pane_label(p, pt(-f->pulled, 0), ABOVE | PAST_HANDLE, INK_CAMERA, _("eye"));
    }
}

static void label_box(const figure *f)
{
    canvas *c = f->s->c;
    const prj_convention convention = f->camera.convention;
    for (int end = 0; end < 2; end++) {
        const double up = 2 * end - 1, z = f->space == (double)PIXELS || end ? end : (double)prj_ndc_near(convention);
        const double y = f->space == (double)PIXELS ? (1 - end) * (double)viewport_height
                         : convention.clip_y_down   ? -up
                                                    : up;
        pane_label(&f->page, on_ray(f, -1, f->s->v[end ? FAR : NEAR]), BELOW, INK_DEPTH,
                   say(c, "$z = %s$", num(c, z, 0)));
        pane_label(&f->page, on_ray(f, 0.92 * up, f->s->v[NEAR]), LEFT_OF, INK_CAMERA, say(c, "$%s$", num(c, y, 0)));
    }
}

void frustum_draw_outline(const figure *f, bool rays)
{
    const double near_end = f->s->v[NEAR], far_end = f->s->v[FAR];
    const point corners[] = {on_ray(f, -1, near_end), on_ray(f, 1, near_end), on_ray(f, 1, far_end),
                             on_ray(f, -1, far_end)};
    pane_fill(&f->page, corners, 4, INK_CAMERA, WASH);
    for (int i = -3; rays && i <= 3; i++)
        pane_line(&f->page, on_ray(f, i / 3.0, f->space == (double)VIEW ? -f->pulled : near_end),
                  on_ray(f, i / 3.0, far_end), (pen){INK_CAMERA, 1, false, 0.35});
    for (int i = 0; i < 4; i++)
        pane_line(&f->page, corners[i], corners[(i + 1) % 4], i % 2 ? OBJECT(INK_CAMERA) : SUBJECT(INK_DEPTH));
    if (f->space < (double)NDC)
        label_wedge(f);
    else if (f->space == floor(f->space))
        label_box(f);
}

static void draw_standing(const figure *f, prj_vec3 foot, float height, pen with)
{
    pane_line(&f->page, frustum_place(f, foot), frustum_place(f, prj_add(foot, (prj_vec3){0, height, 0})), with);
}

void frustum_draw_contents(const figure *f)
{
    const double far_end = f->s->v[FAR], spacing = far_end <= 10 ? 1 : round_spacing(far_end);
    for (int i = (int)(f->s->v[NEAR] / spacing) + 1; i * spacing < far_end; i++)
        frustum_draw_slice(f, i * spacing, FAINT(INK_DEPTH));

    const course_layout layout = frustum_layout();
    const prj_vec3 from = {0, 0, layout.floor_half_side}, to = {0, 0, -layout.floor_half_side};
    prj_segment ground;
    if (prj_clip_world_segment(&f->camera, PRJ_ALL_SIDES, stage_world(f->s, from), stage_world(f->s, to), &ground))
        pane_line(&f->page, frustum_place(f, (prj_vec3){0, 0, prj_lerp(from.z, to.z, ground.t_from)}),
                  frustum_place(f, (prj_vec3){0, 0, prj_lerp(from.z, to.z, ground.t_to)}), SUBJECT(INK_MUTED));
    for (int i = 0; i < 2; i++)
        draw_standing(f, layout.post_feet[i], layout.post_heights[i],
                      (pen){.ink = i ? INK_SAGE : INK_SLATE, .width = 8});
    draw_standing(f, layout.mark_foot, layout.mark_height, (pen){.ink = INK_CLAY, .width = 5});
}
