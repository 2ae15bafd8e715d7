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

/* The root of 1 + k0 q + k1 q^2 + k2 q^3 near q, by Newton's method. */
static double root_near(const double k[3], double q) {
    for (int i = 0; i < 12; i++)
        q -= (1 + q * (k[0] + q * (k[1] + q * k[2]))) / (k[0] + q * (2 * k[1] + q * 3 * k[2]));
    return q;
}

/* A calibration with more terms than its lens needs often puts a pole and a zero together inside the picture. They
 * cancel but for a hairline ring, which would end the model there, so both are divided out. */
static void cancel_common_roots(double above[3], double below[3]) {
    for (int i = 0; i < 40; i++) {
        const double pole = root_near(below, 0.01 * pow(1.25, i)), zero = root_near(above, pole);
        if (!(fabs(root_near(below, pole) - pole) < 1e-12 * pole && fabs(zero - pole) < 1e-4 * pole)) continue;
        above[0] += 1 / zero, above[1] += above[0] / zero, above[2] = 0;
        below[0] += 1 / pole, below[1] += below[0] / pole, below[2] = 0;
    }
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
        if (!fisheye && i / 2 == 1 && fabs(k[i]) > 1) return PRJ_ERROR_COEFFICIENTS;
        if (i >= 8 && k[i] != 0) return PRJ_ERROR_THIN_PRISM;
    }
    double above[3] = {k[0], k[1], k[4]}, *below = k + 5;
    const bool rational = k[5] != 0 || k[6] != 0 || k[7] != 0;
    if (rational) cancel_common_roots(above, below);
    *distortion = (prj_distortion){fisheye, rational, .p1 = fisheye ? 0 : (float)k[2], .p2 = fisheye ? 0 : (float)k[3]};
    for (int i = 0; i < 4; i++)
        distortion->above[i] = (float)(fisheye ? k[i] : i < 3 ? above[i] - below[i] : 0);
    for (int i = 0; i < 3; i++)
        distortion->below[i] = (float)below[i];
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
