#include "bend.h"

/* Whether a name is one of the lower-case words of a list. */
static bool is_listed(const char *name, const char *words) {
    char word[32] = " ";
    size_t size = 1;
    for (; *name && *name != ' ' && size + 2 < sizeof word; name++)
        word[size++] = (char)(*name >= 'A' && *name <= 'Z' ? *name - 'A' + 'a' : *name);
    word[size] = ' ';
    return !*name && strstr(words, word);
}

/* Whether, at this distance from the axis, the bend keeps neighbours in order in every direction. While that holds
 * throughout a disc, no two of its points share a pixel. The tangential terms take at most 6 p r from any slope. */
static bool is_unfolded(const prj_distortion *d, float radius) {
    prj_distortion radial = *d;
    radial.p1 = radial.p2 = 0;
    const bend b = bend_at(&radial, (prj_vec2){radius, 0});
    const float tangential = 6 * sqrtf(d->p1 * d->p1 + d->p2 * d->p2) * radius;
    return b.xx > tangential && b.yy > tangential && b.shift.x < 1e9f &&
           polynomial(d->below, 3, radius * radius).x > -1;
}

/* Walks out in steps of about a twentieth of a degree, and halves the last one. */
static void find_limits(prj_distortion *d) {
    const float end = d->fisheye ? 3.14f : 1e4f;
    float good = 0, step = 1e-3f;
    while (good + step < end && is_unfolded(d, good + step)) {
        good += step;
        step = 1e-3f * (d->fisheye ? 1 : 1 + good * good);
    }
    for (step = fminf(step, end - good) / 2; good + step > good; step /= 2)
        good += is_unfolded(d, good + step) ? step : 0;

    d->q_limit = good * good;
    const float g = 1 + polynomial(d->above, 4, d->q_limit).x / (1 + polynomial(d->below, 3, d->q_limit).x);
    const float reach = good * g + 3 * (fabsf(d->p1) + fabsf(d->p2)) * d->q_limit;
    d->bent_q_limit = reach * reach;
}

prj_status prj_distortion_init(prj_distortion *distortion, const char *model, const double *coefficients,
                               size_t count) {
    const bool fisheye = model && is_listed(model, " fisheye opencv_fisheye equidistant equi ");
    if (!fisheye && !(model && is_listed(model, " opencv full_opencv plumb_bob rational_polynomial radtan ")))
        return PRJ_ERROR_LENS_MODEL;
    if (count != 4 && (fisheye || (count != 0 && count != 5 && count != 8 && count != 12 && count != 14)))
        return PRJ_ERROR_COEFFICIENTS;

    /* OpenCV pads a rational model's eight to 12 or 14 with zeros. */
    double k[14] = {0};
    for (size_t i = 0; i < count; i++) {
        k[i] = coefficients[i];
        if (!(fabs(k[i]) < 1e30)) return PRJ_ERROR_NOT_FINITE;
        if (i >= 8 && k[i] != 0) return PRJ_ERROR_THIN_PRISM;
    }
    if (fisheye)
        *distortion = (prj_distortion){.fisheye = true, .above = {(float)k[0], (float)k[1], (float)k[2], (float)k[3]}};
    else
        *distortion = (prj_distortion){.rational = k[5] != 0 || k[6] != 0 || k[7] != 0,
                                       .above = {(float)(k[0] - k[5]), (float)(k[1] - k[6]), (float)(k[4] - k[7])},
                                       .below = {(float)k[5], (float)k[6], (float)k[7]},
                                       .p1 = (float)k[2],
                                       .p2 = (float)k[3]};
    find_limits(distortion);
    return PRJ_OK;
}

static prj_imaged distort(const prj_camera *camera, const prj_distortion *d, prj_vec3 from_eye) {
    const prj_camera turned = with_image_axes(camera);
    const prj_projected image = image_of(camera, d, off_axis(d, prj_seen_from_eye(&turned, from_eye)));
    return (prj_imaged){prj_xy(image.window), image.outside};
}

prj_imaged prj_project_distorted(const prj_camera *camera, const prj_distortion *distortion, prj_vec3 world) {
    return distort(camera, distortion, prj_sub(world, camera->pose.eye));
}

prj_imaged prj_project_distorted_double(const prj_camera *camera, const prj_distortion *distortion, prj_dvec3 world) {
    return distort(camera, distortion, prj_minus_eye(camera, world));
}

prj_ray prj_distorted_ray(const prj_camera *camera, const prj_distortion *distortion, prj_vec2 pixel) {
    const prj_vec2 bent = bent_at_pixel(camera, pixel);
    unbending search = start_unbending(distortion, bent);
    for (int i = 0; i < MOST_UNBENDING_STEPS && search.miss > 0; i++)
        search = step_unbending(distortion, bent, search);
    return (prj_ray){camera->pose.eye, unbent_direction(camera, distortion, search), camera->pose.exact_eye, 0};
}
