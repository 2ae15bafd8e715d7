/* The figures in which the sky is a real box. */
#include "plan.h"

#include "stage/outside.h"

/* The two points at which the far plane cuts a face of the box are the ends of one side of the hole. */
static void outline_hole(const view *shown_in, const prj_camera *camera, prj_vec3 half_size)
{
    for (int face = 0; face < 6; face++) {
        prj_vec3 corners[4], cuts[4];
        for (int i = 0; i < 4; i++) {
            const prj_vec3 d = prj_cube_direction((prj_cube_texel){(prj_cube_face)face, i == 1 || i == 2, i >= 2});
            corners[i] = prj_add(camera->pose.eye, (prj_vec3){copysignf(half_size.x, d.x), copysignf(half_size.y, d.y),
                                                              copysignf(half_size.z, d.z)});
        }
        int count = 0;
        for (int i = 0; i < 4; i++) {
            const prj_vec3 a = corners[i], b = corners[(i + 1) % 4];
            prj_segment kept;
            if (prj_clip_segment(camera->convention, PRJ_FAR, prj_clip_from_world(camera, a),
                                 prj_clip_from_world(camera, b), &kept) &&
                kept.t_to - kept.t_from < 1)
                cuts[count++] = prj_add(a, prj_scale(prj_sub(b, a), kept.t_from > 0 ? kept.t_from : kept.t_to));
        }
        if (count == 2)
            view_line(shown_in, cuts[0], cuts[1], WRONG(INK_DEPTH));
    }
}

static void render_box(const view *picture, scene world, prj_vec3 half_size)
{
    scene_object *walls = scene_add_box(&world, picture->camera.pose.eye, half_size, TINT_SLATE);
    walls->paint = PAINT_SKY;
    walls->two_sided = walls->unshaded = true;
    view_render(picture, &world);
    outline_hole(picture, &picture->camera, half_size);
}

/* Labels the hole at `tip` and a post that the box hides, and returns whether there is neither. */
static bool label_faults(const view *picture, prj_vec3 tip, float half_side)
{
    const prj_camera *camera = &picture->camera;
    bool sound = !(prj_project(camera, tip).outside & PRJ_FAR);
    if (!sound)
        pane_label(&picture->pane, view_point(picture, prj_add(tip, (prj_vec3){0, 3, 0})), CENTRED, INK_DEPTH,
                   _("a hole"));
    for (int i = 0; i < 2; i++) {
        const prj_vec3 post = prj_add(sky_post_feet[i], (prj_vec3){0, i ? 1.5f : 0.3f, 0}),
                       offset = prj_sub(post, camera->pose.eye);
        if (fmaxf(fabsf(offset.x), fabsf(offset.z)) <= half_side || prj_project(camera, post).outside)
            continue;
        pane_label(&picture->pane, view_point(picture, post), CENTRED, INK_TEXT, _("a post is hidden"));
        sound = false;
    }
    return sound;
}

void sky_draw_real_box(stage *s)
{
    box seen = s->area, above = cut_left(&seen, 0.29 * seen.width, 12),
        outside = cut_left(&seen, 0.46 * seen.width, 12);
    STAGE_PANES(s, {&above, DIAGRAM_HEIGHT}, {&outside, DIAGRAM_HEIGHT}, {&seen, PICTURE_HEIGHT});
    const float far_depth = 10, half_side = value_of(s, BOX);
    prj_camera camera;
    if (!stage_camera(s, &camera, pose_of(s->v), lens_to(far_depth), VIEWPORT))
        return;
    canvas *c = s->c;
    const bool pinned = s->v[PINNED] > 0;
    const prj_vec3 ahead = camera.pose.forward, edge = {copysignf(1, ahead.x), 0, copysignf(1, ahead.z)};
    const prj_vec3 tip = prj_add(camera.pose.eye, prj_scale(edge, half_side)), size = {half_side, half_side, half_side};

    const point eye = from_above(camera.pose.eye);
    const pane plan = sky_plan(s, above, eye, 12.4);
    pane_arc(&plan, eye, far_depth, 0, 2 * M_PI, FAINT(INK_DEPTH));
    sky_draw_wedge(&plan, &camera, far_depth);
    sky_draw_rectangle(&plan, eye, half_side, half_side, SUBJECT(INK_TEXTURE));
    pane_line(&plan, sky_on_ray(&camera, 0, far_depth), sky_on_ray(&camera, 640, far_depth), SUBJECT(INK_DEPTH));
    pane_label(&plan, sky_on_ray(&camera, 580, 1.1f * far_depth), CENTRED, INK_DEPTH, _("far"));
    pane_marker(&plan, from_above(tip), INK_DEPTH);
    pane_measure(&plan, eye, moved(eye, pt(0, -1), half_side), LEFT_OF, INK_TEXTURE, _("half-side"));
    handle_line(s, &plan, BOX, eye, pt(0, -1));
    sky_handle_heading(s, &plan, eye, 2.6);

    scene world = sky_scenery(SKY_NONE);
    scene_add_sky_room(&world, camera.pose.eye, size);
    const view room = outside_show(s, outside, _("From outside"), (vantage){camera.pose.eye, 13.5f, -12, 48}, &world);
    dim_daylight(c, room.pane.area);
    outside_draw_camera(&room, &(outside_camera){&camera, .to_depth = far_depth, .ink = INK_CAMERA});

    const view picture = view_captioned(s, seen, _("What the camera sees"), &camera);
    stage_probe(s, &camera, NULL, tip);
    if (pinned) {
        world = sky_scenery(SKY_LAST);
        view_render(&picture, &world);
        pane_verdict(&picture.pane, true);
        stage_formula(s, _("@words{clip position} = (x, y, @lit{@depth{w}}, @depth{w})\n@words{NDC }z = "
                           "@frac{@depth{w}}{@depth{w}} = 1 ~~@words{at any size}"));
        return;
    }
    outline_hole(&room, &camera, size);
    render_box(&picture, sky_scenery(SKY_NONE), size);
    if (!label_faults(&picture, tip, half_side))
        pane_verdict(&picture.pane, false);
    const double depth = as_shown(prj_clip_from_world(&camera, tip).w, 2);
    stage_formula(s,
                  _("@words{distance to the marked edge} = @sqrt{2} × @texture{%g} = %.2f\n@words{its depth, at this "
                    "heading} = @depth{%s} %s @depth{@words{far}} = @depth{%g}"),
                  half_side, M_SQRT2 * half_side, num(c, depth, 2), depth > far_depth ? ">" : "≤", far_depth);
}

/* In units of far. Until a check it is a sketch, from which nothing can be measured. */
static void draw_section(stage *s, box area, double half_side)
{
    canvas *c = s->c;
    const point eye = {0, 0};
    area = captioned(c, area, s->checked ? _("Sliced through four corners") : _("From above, not to scale"));
    const point corner =
        pt(s->checked ? M_SQRT2 * half_side : half_side, s->checked ? s->v[TALL] * half_side : half_side);
    const double reach = fmax(1.15, 1.05 * fmax(corner.x, corner.y));
    const pane p = pane_diagram(c, area, pt(-reach, -reach), pt(reach, reach));
    pane_arc(&p, eye, 1, 0, 2 * M_PI, OBJECT(INK_DEPTH));
    pane_label(&p, pt(0, -1), BELOW, INK_DEPTH, say(c, _("far = %g"), s->v[BOX_FAR]));
    sky_draw_rectangle(&p, eye, corner.x, corner.y,
                       s->checked && !s->verdict.solved ? WRONG(INK_TEXTURE) : SUBJECT(INK_TEXTURE));
    pane_measure(&p, eye, pt(corner.x, 0), BELOW, INK_TEXTURE, s->checked ? _("√2 half-sides") : _("half-side"));
    pane_marker(&p, eye, INK_CAMERA);
    if (s->checked) {
        pane_line(&p, eye, corner, OBJECT(INK_TEXT));
        pane_marker(&p, corner, INK_DEPTH);
        pane_verdict(&p, s->verdict.solved);
    }
}

void sky_draw_box_challenge(stage *s)
{
    box seen = s->area, sliced = cut_left(&seen, 0.31 * seen.width, 12),
        outside = cut_left(&seen, 0.48 * seen.width, 12);
    STAGE_PANES(s, {&sliced, DIAGRAM_HEIGHT}, {&outside, DIAGRAM_HEIGHT}, {&seen, PICTURE_HEIGHT});
    const double tried = s->verdict.solved ? fmin(s->v[HALF_SIDE], 0.999 * largest_half_side(s->v)) : s->v[HALF_SIDE];
    const float far_depth = 100, share = s->checked ? (float)CLAMP(tried / s->v[BOX_FAR], 0.02, 2) : 0.5f;
    const prj_vec3 eye = {0, 0, 0}, corner = prj_scale(top_corner(s->v), share * far_depth);
    const prj_vec3 size = {corner.x, corner.y, corner.x};
    prj_camera camera;
    if (!stage_camera(s, &camera, prj_look_at(eye, s->checked ? corner : (prj_vec3){0, 0, -1}, WORLD_UP),
                      lens_to(far_depth), VIEWPORT))
        return;
    draw_section(s, sliced, share);

    scene world = scene_empty();
    scene_add_sky_room(&world, eye, size);
    const float radius = s->checked ? fmaxf(1.15f * far_depth, prj_length(size)) : 1.1f * prj_length(size);
    const view room = outside_show(s, outside, _("From outside"), (vantage){eye, radius, -18, 16}, &world);
    dim_daylight(s->c, room.pane.area);
    const point middle = view_point(&room, eye);
    if (s->checked) {
        outside_draw_camera(&room, &(outside_camera){&camera, .to_depth = far_depth, .ink = INK_CAMERA});
        outline_hole(&room, &camera, size);
    } else {
        const point wall = view_point(&room, (prj_vec3){size.x, 0, 0}),
                    top = view_point(&room, (prj_vec3){0, size.y, 0});
        pane_line(&room.pane, middle, wall, SUBJECT(INK_TEXTURE));
        pane_line(&room.pane, middle, top, SUBJECT(INK_TEXTURE));
        pane_label(&room.pane, between(middle, wall, 0.5), BELOW, INK_TEXTURE, _("half-side"));
        pane_label(&room.pane, top, ABOVE, INK_TEXTURE, say(s->c, _("%g × half-side"), s->v[TALL]));
        pane_marker(&room.pane, middle, INK_CAMERA);
    }

    const view picture = view_captioned(s, seen, s->checked ? _("Looking at a corner") : _("Looking ahead"), &camera);
    render_box(&picture, scene_empty(), size);
    stage_formula(s, _("@sqrt{x^2 + y^2 + z^2} ≤ @depth{%g} ~~@words{at every point of the box}"), s->v[BOX_FAR]);
}
