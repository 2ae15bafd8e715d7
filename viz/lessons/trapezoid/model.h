/* What the figures and the challenges share. */
#ifndef LESSONS_TRAPEZOID_MODEL_H
#define LESSONS_TRAPEZOID_MODEL_H

#include "lesson.h"
#include "stage/plan.h"

enum {
    SQUARES = 8,
    TEXELS = 256
};

static const prj_vec2 square[4] = {{0, 0}, {1, 0}, {1, 1}, {0, 1}};

typedef struct quad {
    point corners[4];
    int split; /* the corner that the dividing diagonal starts from */
    prj_status status;
    float q[4];
    prj_homography from_texture, to_texture;
} quad;

static inline prj_vec2 as_vec2(point p)
{
    return (prj_vec2){(float)p.x, (float)p.y};
}

static inline quad quad_through(const point corners[4], int split)
{
    quad shape = {.split = split};
    prj_vec2 on_screen[4];
    for (int i = 0; i < 4; i++)
        on_screen[i] = as_vec2(shape.corners[i] = corners[i]);
    shape.status = prj_quad_q(on_screen, shape.q);
    if (shape.status == PRJ_OK)
        shape.status = prj_homography_init(&shape.from_texture, square, on_screen);
    if (shape.status == PRJ_OK)
        shape.status = prj_homography_init(&shape.to_texture, on_screen, square);
    return shape;
}

static inline quad trapezoid_of(const double *v)
{
    const double bottom = v[LONG_SIDE] / 2, top = v[SHORT_SIDE] / 2;
    return quad_through((point[]){{-bottom, -2.2}, {bottom, -2.2}, {top, 2.2}, {-top, 2.2}}, 0);
}

static inline point through(const prj_homography *h, point from)
{
    prj_vec2 to;
    return prj_homography_apply(h, as_vec2(from), &to) == PRJ_OK ? pt(to.x, to.y) : pt(NAN, NAN);
}

/* Where a point of the texture lands. Without w, that is by its weights in whichever triangle holds it. */
static inline point landing(const quad *shape, point uv, mistake fault)
{
    if (fault != MISTAKE_AFFINE)
        return through(&shape->from_texture, uv);
    const bool second = shape->split ? uv.x + uv.y < 1 : uv.y > uv.x;
    const int a = (shape->split + 2 * second) % 4, b = (a + 1) % 4, c = (a + 2) % 4;
    prj_vec3 weights;
    if (prj_barycentric((prj_vec2[]){square[a], square[b], square[c]}, as_vec2(uv), &weights) != PRJ_OK)
        return pt(NAN, NAN);
    return moved(moved(moved(pt(0, 0), shape->corners[a], weights.x), shape->corners[b], weights.y), shape->corners[c],
                 weights.z);
}

/* With a divide only at the ends of equal spans, the worst error is in the farthest one. */
typedef struct last_span {
    double texels, ratio, error; /* its length, the ratio of its ends' w, and how many texels it is out by */
} last_span;

static inline last_span last_of(const double *v, double spans)
{
    const float far_w = (float)(v[LONG_SIDE] / v[SHORT_SIDE]), start = prj_surface_t(1, far_w, 1 - 1 / (float)spans);
    const float start_w = prj_lerp(1, far_w, start), texels = (float)TEXELS * (1 - start);
    return (last_span){texels, far_w / start_w, texels * prj_affine_error(start_w, far_w)};
}

/* The texture on a quad: chequers, or the user's own picture. */
void trapezoid_fill(const pane *p, const quad *shape, mistake fault);

/* On a trapezoid, with a divide only at the ends of equal spans. */
void trapezoid_fill_spans(const pane *p, const quad *shape, int spans);

/* How far along the texture those spans put the row that is `t` of the way up the screen. */
static inline float row_in_spans(float ratio, int spans, float t)
{
    const float count = (float)spans, span = fminf(floorf(t * count), count - 1);
    return prj_lerp(prj_surface_t(1, ratio, span / count), prj_surface_t(1, ratio, (span + 1) / count),
                    t * count - span);
}

#endif
