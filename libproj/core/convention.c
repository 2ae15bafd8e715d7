#include "convention.h"

float prj_ndc_near(prj_convention convention) {
    if (convention.reversed_z) return 1;
    return convention.depth_zero_to_one ? 0 : -1;
}

float prj_ndc_far(prj_convention convention) {
    convention.reversed_z = !convention.reversed_z;
    return prj_ndc_near(convention);
}
