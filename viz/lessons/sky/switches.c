/* The figures in which the sky's faults are switched on and off. */
#include "plan.h"

/* With the translation kept, the sun is drawn where its ray from the origin meets the far plane. */
static void mark_sun(const view *picture, mistake fault)
{
    const point sun = sky_sun_in(picture);
    const prj_frustum frustum = prj_camera_frustum(&picture->camera);
    prj_vec4 planes[6];
    prj_frustum_world_planes(&frustum, planes);
    prj_vec3 slid;
    if (!fault) {
        sky_lend_sun(picture, sun);
    } else if (box_holds(picture->pane.area, pane_to_page(&picture->pane, sun)) &&
               prj_ray_hit_plane((prj_ray){.direction = sky_sun_direction()}, planes[5], &slid) == PRJ_OK) {
        sky_lend_sun(picture, view_point(picture, slid));
        pane_line(&picture->pane, sun, view_point(picture, slid), WRONG(INK_LIGHT));
        pane_marker(&picture->pane, sun, INK_LIGHT);
        pane_label(&picture->pane, sun, ABOVE | LEFT_OF, INK_LIGHT, _("the sun belongs here"));
    }
}

static const char *second_matrix(switches set)
{
    return set.translation ? "V" : _("× @words{rotation}");
}

/* The scene under a sky that is drawn as the four switches say. */
static void render_switched(const view *picture, switches set, bool annotated)
{
    const prj_camera *camera = &picture->camera;
    const bool lost = divides_by_zero(set, camera), refused = !fills_empty_pixels(set);
    const bool covered = !lost && covers_scenery(set);
    scene world = sky_scenery(lost || refused ? SKY_NONE : SKY_LAST);
    world.fault = translation_fault(set, camera);
    if (covered && !refused)
        world.object_count = 0;
    for (int i = 0; covered && i < world.object_count; i++) {
        world.objects[i].paint = PAINT_SKY;
        world.objects[i].unshaded = true;
    }
    view_render(picture, &world);
    if (!annotated)
        return;
    const char *fault = covered   ? _("the sky wins over the scenery")
                        : refused ? _("equal depths fail the test")
                        : lost    ? _("every pixel divides by $w = 0$")
                                  : NULL;
    pane_verdict(&picture->pane, !fault && world.fault == MISTAKE_NONE && !set.first);
    if (fault) {
        pane_label(&picture->pane, pt(320, 380), CENTRED, INK_DEPTH, fault);
        return;
    }
    mark_sun(picture, world.fault);
}

void sky_draw_translation(stage *s)
{
    box seen = s->area, above = cut_left(&seen, seen.width / 2, 24);
    STAGE_PANES(s, {&above, DIAGRAM_HEIGHT}, {&seen, PICTURE_HEIGHT});
    prj_camera camera;
    if (!stage_camera(s, &camera, pose_of(s->v), lens_to(far_depths[(int)s->v[FAR]]), VIEWPORT))
        return;
    canvas *c = s->c;
    const float far_depth = camera.lens.far_depth, reach = fminf(far_depth, 100);
    const pane plan = sky_plan(s, above, pt(0, 1.3), 7.4);
    const view picture = view_captioned(s, seen, _("What the camera sees"), &camera);
    const switches set = switches_of(s->v);
    render_switched(&picture, set, true);

    const mistake fault = translation_fault(set, &camera);
    const point origin = {0, 0}, eye = sky_on_ray(&camera, 0, 0), target = sky_on_ray(&camera, middle_pixel.x, reach);
    const point used = from_above(mistaken_sky_direction(fault, &camera, middle_pixel));
    const double length = fault ? fmin(distance(origin, target), 7) : 5;
    sky_draw_wedge(&plan, &camera, reach);
    pane_line(&plan, sky_on_ray(&camera, 0, reach), sky_on_ray(&camera, 640, reach), OBJECT(INK_DEPTH));
    pane_label(&plan, sky_on_ray(&camera, 40, reach), ABOVE, INK_DEPTH, _("far"));
    pane_arrow(&plan, eye, target, OBJECT(INK_CAMERA));
    pane_arrow(&plan, origin, moved(origin, used, length),
               fault ? (pen){INK_TEXTURE, 3, true, 0} : SUBJECT(INK_TEXTURE));
    pane_label(&plan, moved(origin, used, 0.85 * length), eye.x > 0 ? LEFT_OF : RIGHT_OF, INK_TEXTURE, "$d$");
    pane_marker(&plan, origin, INK_TEXT);
    pane_label(&plan, origin, ABOVE | LEFT_OF, INK_TEXT, _("origin"));
    pane_label(&plan, eye, BELOW | PAST_HANDLE, INK_CAMERA, _("eye"));
    handle_point(s, &plan, EYE_X, EYE_Y);

    const prj_vec4 d = unprojected(set, &camera);
    stage_formula(
        s,
        _("(@texture{d}, @depth{w}) = (P %s)^{-1} ~(0, 0, 1, 1) = (@texture{%s, %s, %s}, @depth{%s})\n"
          "@depth{w} = @frac{1}{@depth{@words{far}}} = @frac{1}{@depth{%s}} ~~~~ @words{error in }@texture{d} = %s"),
        second_matrix(set), num(c, d.x, 2), num(c, d.y, 2), num(c, d.z, 2), num(c, d.w, 3), num(c, far_depth, 0),
        divides_by_zero(set, &camera) ? _("@words{undefined}") : say(c, "%.1f°", slide_of(set, &camera)));
}

/* The givens of the pixel's heading, and after a check its ray. */
static void draw_bearing(stage *s, box area, const prj_camera *camera)
{
    canvas *c = s->c;
    const point eye = from_above(camera->pose.eye), north = moved(eye, pt(0, 1), 2.1);
    const double left = fmin(sky_on_ray(camera, 0, 1).x - 0.1, eye.x - 1.5),
                 right = fmax(sky_on_ray(camera, 640, 1).x + 0.1, eye.x + 1.5);
    const pane p = pane_diagram(c, captioned(c, area, _("From above")), pt(left, eye.y - 0.6), pt(right, eye.y + 2.5));
    const point pixel = sky_on_ray(camera, chosen_pixel(s->v, camera).x, 1),
                ahead = sky_on_ray(camera, middle_pixel.x, 1.6f);
    pane_arrow(&p, eye, north, HAIRLINE(INK_MUTED));
    pane_label(&p, north, ABOVE, INK_MUTED, "0°");
    sky_draw_wedge(&p, camera, 1);
    pane_line(&p, sky_on_ray(camera, 0, 1), sky_on_ray(camera, 640, 1), SUBJECT(INK_CAMERA));
    pane_arrow(&p, eye, ahead, OBJECT(INK_CAMERA));
    pane_label(&p, ahead, ABOVE | (s->v[HEADING] > 0 ? RIGHT_OF : LEFT_OF), INK_CAMERA, say(c, "$%g°$", s->v[HEADING]));
    pane_label(&p, eye, BELOW, INK_CAMERA, say(c, "$θ = %g°$", s->v[FOV]));
    pane_label(&p, pixel, BELOW | (s->v[PIXEL_X] > 0 ? RIGHT_OF : LEFT_OF), INK_TEXTURE,
               say(c, "$x = %g$", s->v[PIXEL_X]));
    pane_marker(&p, pixel, INK_TEXTURE);
    if (!s->checked)
        return;
    pane_arrow(&p, eye, between(eye, pixel, 1.8 / distance(eye, pixel)), SUBJECT(INK_TEXTURE));
    if (!s->verdict.solved)
        pane_arrow(&p, eye, polar(eye, 1.8, M_PI_2 - s->v[BEARING] * M_PI / 180), WRONG(INK_TEXT));
}

/* The pictures keep the engine's faults until a check, so that trying the switches tells nothing. */
void sky_draw_repair(stage *s)
{
    box unbounded = s->area, above = cut_left(&unbounded, 0.26 * unbounded.width, 12),
        bounded = cut_left(&unbounded, unbounded.width / 2 - 8, 16);
    STAGE_PANES(s, {&above, 340}, {&bounded, PICTURE_HEIGHT}, {&unbounded, PICTURE_HEIGHT});
    const switches set = s->checked ? switches_of(s->v) : with_faults(s->v, (int)s->v[FAULTS]);
    for (int endless = 0; endless < 2; endless++) {
        prj_camera camera;
        if (!stage_camera(s, &camera, pose_of(s->v), repair_lens(s->v, endless), VIEWPORT))
            return;
        const char *far_depth = num(s->c, camera.lens.far_depth, 0);
        const char *caption = s->checked ? say(s->c, _("With your switches, far = %s"), far_depth)
                                         : say(s->c, _("As found, far = %s"), far_depth);
        const view picture = view_captioned(s, endless ? unbounded : bounded, caption, &camera);
        render_switched(&picture, set, s->checked);
        const prj_vec2 pixel = chosen_pixel(s->v, &camera);
        pane_marker(&picture.pane, pt(pixel.x, pixel.y), INK_TEXTURE);
        if (endless)
            draw_bearing(s, above, &camera);
    }
    const switches written = s->on_paper ? set : switches_of(s->v);
    stage_formula(
        s,
        _("%s(@texture{d}, @depth{w}) = (P %s)^{-1} ~(x, y, %g, 1) ~~~~ @words{colour} = @words{sky}(@texture{d}%s)"),
        s->on_paper ? _("@words{As found:}~") : "", second_matrix(written), s->v[FAR_VALUE],
        written.divide ? " / @depth{w}" : "");
}
