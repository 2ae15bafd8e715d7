/* Private: the per-point formulas of distortion.h, with no branches and no calls, so that the batches vectorise. */
#ifndef PRJ_BEND_H
#define PRJ_BEND_H

#include "../core/precise.h"
#include "distortion.h"

/* k[0] q + k[1] q^2 + ..., and its derivative. */
PRJ_FORMULA prj_vec2 polynomial(const float *k, int count, float q) {
    float value = k[count - 1], slope = value * (float)count;
    PRJ_UNROLL
    for (int i = count - 2; i >= 0; i--)
        value = value * q + k[i], slope = slope * q + k[i] * (float)(i + 1);
    return (prj_vec2){value * q, slope};
}

/* How far (a, b) is moved, and the bend's derivatives there, which form a symmetric matrix. */
typedef struct bend {
    prj_vec2 shift;
    float xx, xy, yy;
} bend;

PRJ_FORMULA bend bend_at(const prj_distortion *d, prj_vec2 at) {
    const float a = at.x, b = at.y, q = a * a + b * b;
    const prj_vec2 above = d->fisheye ? polynomial(d->above, 4, q) : polynomial(d->above, 3, q);
    const prj_vec2 below = d->rational ? polynomial(d->below, 3, q) : (prj_vec2){0, 0};
    const float per_below = 1 / (1 + below.x), excess = above.x * per_below; /* g - 1 keeps more digits */
    const float g_slope = 2 * (above.y - excess * below.y) * per_below;
    const float factor = excess + 2 * d->p1 * b + 2 * d->p2 * a;
    return (bend){
        {a * factor + d->p2 * q, b * factor + d->p1 * q},
        1 + factor + a * (a * g_slope + 4 * d->p2),
        a * (b * g_slope + 2 * d->p1) + 2 * d->p2 * b,
        1 + factor + b * (b * g_slope + 4 * d->p1),
    };
}

/* atan2 for a positive `aside`. The series is a minimax fit of atan(t) / t over 0..1, good to a float's last digit. */
PRJ_FORMULA float angle_from_axis(float aside, float ahead) {
    static const float fit[] = {-0.33333167f,   0.199941372f,  -0.14214209f,   0.106789395f,
                                -0.0758057622f, 0.0435535139f, -0.0165811667f, 0.00297458566f};
    const bool steep = aside > fabsf(ahead);
    const float t = (steep ? fabsf(ahead) : aside) / (steep ? aside : fabsf(ahead));
    const float least = t + t * polynomial(fit, 8, t * t).x, acute = steep ? (float)(PRJ_PI / 2) - least : least;
    return ahead < 0 ? (float)PRJ_PI - acute : acute;
}

/* The picture's right and down in the world. A mirrored lens has a negative focal length. */
PRJ_FORMULA prj_vec3 image_right(const prj_camera *camera) {
    return prj_scale(camera->right, copysignf(1, camera->terms.pinhole.fx));
}

PRJ_FORMULA prj_vec3 image_down(const prj_camera *camera) {
    return prj_scale(camera->pose.up, -copysignf(1, camera->terms.pinhole.fy));
}

/* A camera for which prj_seen gives right, down and ahead. */
PRJ_FORMULA prj_camera with_image_axes(const prj_camera *camera) {
    const prj_vec3 right = image_right(camera), down = image_down(camera), rest = camera->terms.eye_remainder;
    prj_camera turned = *camera;
    turned.terms.x_row = (prj_vec4){right.x, right.y, right.z, -prj_dot(right, rest)};
    turned.terms.y_row = (prj_vec4){down.x, down.y, down.z, -prj_dot(down, rest)};
    return turned;
}

/* (a, b) for a point that is p.x right, p.y down and p.z ahead, and a z that is positive if the point has them. */
PRJ_FORMULA prj_vec3 off_axis(const prj_distortion *d, prj_vec3 p) {
    if (!d->fisheye) return (prj_vec3){p.x / p.z, p.y / p.z, p.z};

    /* Rescaled, so that squares fit a float, and nudged, so that a point on the axis has a side to lie on. */
    const float size = fabsf(p.x) + fabsf(p.y) + fabsf(p.z), k = 1 / size, x = k * p.x + 1e-18f, y = k * p.y;
    const float aside = sqrtf(x * x + y * y), factor = angle_from_axis(aside, k * p.z) / aside;
    return (prj_vec3){x * factor, y * factor, size};
}

PRJ_FORMULA prj_projected image_of(const prj_camera *camera, const prj_distortion *d, prj_vec3 at) {
    const prj_intrinsics K = camera->terms.pinhole;
    const prj_vec2 shift = bend_at(d, prj_xy(at)).shift;
    const float u = fabsf(K.fx) * (at.x + shift.x) + K.cx, v = fabsf(K.fy) * (at.y + shift.y) + K.cy;
    const bool ahead = at.z > 0,
               seen = ahead & (at.x * at.x + at.y * at.y <= (camera->lens.perspective ? d->q_limit : -1));
    const unsigned sides = prj_unless(u >= -0.5f, PRJ_LEFT) | prj_unless(u <= K.width - 0.5f, PRJ_RIGHT) |
                           prj_unless(v >= -0.5f, PRJ_TOP) | prj_unless(v <= K.height - 0.5f, PRJ_BOTTOM);
    const unsigned unseen = PRJ_BEYOND_LENS - prj_unless(ahead, PRJ_BEYOND_LENS - PRJ_BEHIND);
    return (prj_projected){{u * prj_one_if(seen), v * prj_one_if(seen), 0}, seen ? sides : unseen};
}

/* The bend is undone by Newton's method. A step that leaves the model's range or makes things worse is halved, and a
 * search that has finished stays as it is. */
typedef struct unbending {
    prj_vec2 at, step;
    float miss; /* squared, at `at`; 0 once finished */
} unbending;

#define MOST_UNBENDING_STEPS 40

/* What the pinhole alone makes of a pixel. */
PRJ_FORMULA prj_vec2 bent_at_pixel(const prj_camera *camera, prj_vec2 pixel) {
    const prj_intrinsics K = camera->terms.pinhole;
    return (prj_vec2){(pixel.x - K.cx) / fabsf(K.fx), (pixel.y - K.cy) / fabsf(K.fy)};
}

PRJ_FORMULA unbending start_unbending(const prj_distortion *d, prj_vec2 bent) {
    const bool reachable = bent.x * bent.x + bent.y * bent.y <= d->bent_q_limit;
    return (unbending){{reachable ? 0 : NAN, 0}, bent, reachable ? INFINITY : 0};
}

PRJ_FORMULA unbending step_unbending(const prj_distortion *d, prj_vec2 bent, unbending s) {
    const prj_vec2 tried = {s.at.x + s.step.x, s.at.y + s.step.y};
    const bend b = bend_at(d, tried);
    const float x = bent.x - tried.x - b.shift.x, y = bent.y - tried.y - b.shift.y;
    const float miss = x * x + y * y, k = 1 / (b.xx * b.yy - b.xy * b.xy);
    const prj_vec2 newton = {k * (b.yy * x - b.xy * y), k * (b.xx * y - b.xy * x)};

    /* After so short a step the next would be lost in rounding. Where the bend is flat, steps stay long instead. */
    const float q = tried.x * tried.x + tried.y * tried.y;
    const bool better = (miss < s.miss) & (q <= d->q_limit), running = s.miss > 0;
    const bool converged = newton.x * newton.x + newton.y * newton.y < 1e-8f * q;
    const bool exact = miss <= 1e-14f * (bent.x * bent.x + bent.y * bent.y);
    const float share = (converged | !exact) ? 1 : 0, kept = running ? 0.5f : 1;
    return (unbending){{better ? tried.x : s.at.x, better ? tried.y : s.at.y},
                       {better ? newton.x * share : s.step.x * kept, better ? newton.y * share : s.step.y * kept},
                       better ? miss * ((converged | exact) ? 0.0f : 1.0f) : s.miss};
}

/* The unit world direction that a search has found. The series are Taylor's, for sin(t) / t and cos(t). */
PRJ_FORMULA prj_vec3 unbent_direction(const prj_camera *camera, const prj_distortion *d, unbending s) {
    const float found = s.miss <= 2e-13f * (s.at.x * s.at.x + s.at.y * s.at.y) ? 1 : NAN;
    const float a = found * (s.at.x + s.step.x), b = found * (s.at.y + s.step.y);
    const float q = a * a + b * b;
    const prj_vec3 across = prj_add(prj_scale(image_right(camera), a), prj_scale(image_down(camera), b));
    if (!d->fisheye) return prj_scale(prj_add(across, camera->pose.forward), 1 / sqrtf(1 + q));
    float aside = 1, ahead = 1;
    PRJ_UNROLL
    for (int n = 18; n > 0; n -= 2)
        aside = 1 - aside * (q * (1 / (float)(n * (n + 1)))), ahead = 1 - ahead * (q * (1 / (float)(n * (n - 1))));
    return prj_add(prj_scale(across, aside), prj_scale(camera->pose.forward, ahead));
}

#endif
