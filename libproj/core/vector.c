#include "vector.h"
#include "precise.h"

float prj_radians(float degrees) {
    return (float)(degrees * (PRJ_PI / 180));
}

float prj_degrees(float radians) {
    return (float)(radians * (180 / PRJ_PI));
}

prj_vec3 prj_cross(prj_vec3 a, prj_vec3 b) {
    return narrow(cross(widen(a), widen(b)));
}

float prj_length(prj_vec3 v) {
    return (float)length(widen(v));
}

prj_vec3 prj_normalize(prj_vec3 v) {
    return narrow(unit(widen(v)));
}
