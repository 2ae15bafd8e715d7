#include "journey.h"

#include <string.h>

bool has_edges(const reading *r)
{
    return r->lens == CLIP_LENS || (r->lens == PIXEL_LENS && r->pinhole.width > 0 && !r->pinhole.nominal);
}

static prj_vec2 skewed(const pinhole *p, prj_vec2 pixel)
{
    return (prj_vec2){(float)(pixel.x + p->skew / p->fy * (pixel.y - p->cy)), pixel.y};
}

static void follow_to_pixel(journey *j, const reading *r, const prj_camera *camera, prj_vec3 from_eye)
{
    const pinhole *p = &r->pinhole;
    const prj_projected straight = prj_project(camera, from_eye);
    const prj_imaged unbent = {prj_pixel_from_window(camera, prj_xy(straight.window)), straight.outside};
    const prj_imaged image = p->model ? prj_project_distorted(camera, &p->distortion, from_eye) : unbent;
    j->outside = image.outside & (PRJ_BEHIND | PRJ_BEYOND_LENS);
    if (p->nominal)
        return;
    j->pixel = skewed(p, image.pixel), j->unbent = skewed(p, unbent.pixel);
    if (has_edges(r))
        j->outside |= (j->pixel.x < -0.5f ? PRJ_LEFT : 0) | (j->pixel.x > p->width - 0.5 ? PRJ_RIGHT : 0) |
                      (j->pixel.y < -0.5f ? PRJ_TOP : 0) | (j->pixel.y > p->height - 0.5 ? PRJ_BOTTOM : 0);
}

journey follow_point(const reading *r, inquiry asked)
{
    /* The eye is subtracted in double, so that map coordinates keep their digits. */
    const prj_dvec3 eye = eye_of(r);
    const prj_vec3 from_eye = {(float)(asked.point.x - eye.x), (float)(asked.point.y - eye.y),
                               (float)(asked.point.z - eye.z)};
    reading centred = *r;
    centred.core.pose = prj_pose_at(r->core.pose, (prj_dvec3){0, 0, 0});
    const prj_camera camera = camera_of(&centred, asked.size);

    const prj_vec3 view = prj_view_from_world(&camera, from_eye), signs = axis_signs(r->axes);
    journey j = {.depth = camera.convention.left_handed ? view.z : -view.z, .pixel = {NAN, NAN}, .unbent = {NAN, NAN}};
    j.view = (prj_vec3){signs.x * view.x, signs.y * view.y, signs.z * j.depth};
    if (r->lens == PIXEL_LENS)
        follow_to_pixel(&j, r, &camera, from_eye);
    if (r->lens != CLIP_LENS)
        return j;

    const prj_vec4 clip = prj_clip_from_view(&camera, view);
    const float scale = r->core.scale;
    j.clip = (prj_vec4){clip.x * scale, clip.y * scale, clip.z * scale, clip.w * scale};
    j.divided = prj_ndc_from_clip(clip, &j.ndc) == PRJ_OK;
    j.window = prj_window_from_ndc(&camera, j.ndc);
    j.pixel = j.divided ? prj_pixel_from_window(&camera, prj_xy(j.window)) : j.pixel;
    j.outside = prj_project(&camera, from_eye).outside;
    if (r->depthless)
        j.clip.z = j.ndc.z = j.window.z = NAN, j.outside &= ~(unsigned)(PRJ_NEAR | PRJ_FAR);
    return j;
}

phrase journey_verdict(const reading *r, inquiry asked)
{
    const journey j = follow_point(r, asked);
    const bool ranged = r->lens == CLIP_LENS && !r->depthless;
    if (!isfinite(j.depth + j.view.x + j.view.y + j.clip.x + j.clip.y + (ranged ? j.clip.z : 0)))
        return phrase_of("Not on screen: its coordinates overflow a float.");
    if (r->lens == NO_LENS)
        return phrase_of("It is %.5g %s the eye. For its pixel, give the lens too: an intrinsic or projection matrix, "
                         "or COLMAP's cameras.txt with its images.txt.",
                         fabsf(j.depth), j.depth > 0 ? "ahead of" : "behind");
    if (j.outside & PRJ_BEHIND)
        return phrase_of("Not on screen: it is %s, and the camera looks along view %s.",
                         j.depth < 0 ? phrase_of("%.5g behind the eye", -j.depth).text : "level with the eye",
                         r->axes == AXES_OPENGL ? "-z" : "+z");
    if (j.outside & PRJ_BEYOND_LENS)
        return phrase_of("Not on screen: it is so far off the axis that the distortion has turned back. OpenCV may "
                         "still put it inside the picture.");
    if (!has_edges(r))
        return phrase_of("It is at depth %.5g. The text has no picture size: add --size to learn %s.", j.depth,
                         r->pinhole.nominal ? "its pixel" : "whether that pixel is in the picture");

    static const char *const sides[] = {"left of the picture", "right of the picture", "below the picture",
                                        "above the picture"};
    const prj_range near_depth = r->core.measures[PRJ_MEASURE_NEAR], far_depth = r->core.measures[PRJ_MEASURE_FAR];
    const prj_vec2 place = r->lens == CLIP_LENS ? prj_xy(j.ndc) : j.pixel;
    g_autoptr(GString) reasons = g_string_new(NULL);
    for (int i = 0; i < 4; i++)
        if (j.outside & (1u << i))
            g_string_append_printf(reasons, " and %s (%s %c is %.4g)", sides[i], r->lens == CLIP_LENS ? "NDC" : "pixel",
                                   i < 2 ? 'x' : 'y', i < 2 ? place.x : place.y);
    if (ranged && j.depth < near_depth.low)
        g_string_append_printf(reasons, " and closer than near (depth %.5g < %.5g)", j.depth, roundest(near_depth));
    if (ranged && j.depth > far_depth.high)
        g_string_append_printf(reasons, " and beyond far (depth %.5g > %.5g)", j.depth, roundest(far_depth));
    if (reasons->len)
        return phrase_of("Not on screen: it is%s.", reasons->str + strlen(" and"));
    if (!ranged)
        return phrase_of("On screen: within all four sides, at depth %.5g.", j.depth);
    if (j.depth < near_depth.high || j.depth > far_depth.low)
        return phrase_of("Within the picture, but the digits cannot tell whether the %s plane cuts off depth %.5g.",
                         j.depth < near_depth.high ? "near" : "far", j.depth);
    return phrase_of("On screen: within all four sides, and depth %.5g is between near and far.", j.depth);
}
