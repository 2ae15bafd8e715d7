/* What the figures and the challenges share. */
#ifndef LESSONS_RAMP_MODEL_H
#define LESSONS_RAMP_MODEL_H

#include "lesson.h"
#include "stage/view.h"

typedef struct ramp {
    float w_a, w_b;
    mistake fault;
} ramp;

/* Two decimals, and a little for rounding on the way. */
static inline bool close_to(double fraction, double wanted)
{
    return fabs(fraction - wanted) <= 0.008;
}

static inline ramp ramp_of(const double *v)
{
    return (ramp){(float)v[W_A], (float)v[W_B], MISTAKE_NONE};
}

static inline double value_at(ramp r, double t)
{
    return mistaken_lerp(r.fault, 0, r.w_a, 1, r.w_b, (float)t);
}

static inline double where_is(ramp r, double value)
{
    return prj_screen_t(mistaken_w(r.fault, r.w_a), mistaken_w(r.fault, r.w_b), (float)value);
}

#endif
