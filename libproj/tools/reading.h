/* Private: reading a lens back from a matrix's rows, for import_projection.c and analyse.c alike. */
#ifndef PRJ_READING_H
#define PRJ_READING_H

#include "../core/precise.h"

/* The best estimate, and the limits that rounding allows. */
typedef struct drange {
    double value, low, high;
} drange;

/* Whether a perspective lens's far is infinite, or too distant for z_scale's digits to tell. */
bool prj_reaches_infinity(prj_convention convention, drange z_scale);

/* Near and far, where clip z = z_scale depth + z_shift. */
PRJ_MUST_CHECK prj_status prj_read_depths(prj_convention convention, bool perspective, drange z_scale, drange z_shift,
                                          drange depths[2]);

/* The lens where clip x = scales.x x + shifts.x w, and the same for y, which is up. */
prj_lens prj_read_lens(bool perspective, prj_dvec2 scales, prj_dvec2 shifts, double near_depth, double far_depth);

/* To so many significant digits; to none is to the nearest power of ten. */
static inline float to_significant(double value, int digits) {
    if (value == 0 || isinf(value)) return (float)value;
    const double exponent = log10(fabs(value)), step = pow(10, floor(exponent) + 1 - digits);
    return (float)(digits ? round(value / step) * step : copysign(pow(10, round(exponent)), value));
}

#endif
