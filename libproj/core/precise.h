/* Private: set-up work is done in double and rounded once. A product of floats can neither overflow nor vanish in a
 * double, so nothing here needs rescaling. */
#ifndef PRJ_PRECISE_H
#define PRJ_PRECISE_H

#include "clip.h"

#if __FINITE_MATH_ONLY__ || defined _M_FP_FAST
#error "libproj tests for NaN and infinity: compile its own file without -ffast-math or /fp:fast"
#endif

typedef prj_dvec3 dvec3;
typedef prj_dvec4 dvec4;

/* Indexed [row][column], so that an initialiser reads like the matrix on paper. */
typedef struct dmat4 {
    double at[4][4];
} dmat4;

// clang-format off
static inline dvec3 widen(prj_vec3 v)          { return (dvec3){v.x, v.y, v.z}; }
static inline prj_vec3 narrow(dvec3 v)         { return (prj_vec3){(float)v.x, (float)v.y, (float)v.z}; }
static inline dvec3 add(dvec3 a, dvec3 b)      { return (dvec3){a.x + b.x, a.y + b.y, a.z + b.z}; }
static inline dvec3 subtract(dvec3 a, dvec3 b) { return (dvec3){a.x - b.x, a.y - b.y, a.z - b.z}; }
static inline dvec3 scale(dvec3 v, double k)   { return (dvec3){v.x * k, v.y * k, v.z * k}; }
static inline double dot(dvec3 a, dvec3 b)     { return a.x * b.x + a.y * b.y + a.z * b.z; }
static inline double length(dvec3 v)           { return sqrt(dot(v, v)); }
static inline dvec3 unit(dvec3 v)              { return scale(v, 1 / length(v)); }
static inline dvec3 normal_of(dvec4 plane)     { return (dvec3){plane.x, plane.y, plane.z}; }
static inline double sign(bool positive)       { return positive ? 1 : -1; }
static inline bool finite4(prj_vec4 v)         { return prj_is_finite((prj_vec3){v.x, v.y, v.z}) && isfinite(v.w); }
// clang-format on

static inline dvec3 cross(dvec3 a, dvec3 b) {
    return (dvec3){a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

/* A plane or a matrix row, rounded. */
static inline prj_vec4 narrow_row(dvec3 normal, double w) {
    return (prj_vec4){(float)normal.x, (float)normal.y, (float)normal.z, (float)w};
}

static inline prj_vec4 unit_plane(dvec3 normal, double w) {
    const double k = length(normal) > 0 ? 1 / length(normal) : 1;
    return narrow_row(scale(normal, k), w * k);
}

/* The first three entries of a row. */
static inline dvec3 row_of(const dmat4 *matrix, int row) {
    return (dvec3){matrix->at[row][0], matrix->at[row][1], matrix->at[row][2]};
}

/* A place that is held both in floats and in doubles. Each double counts while it rounds to its float. */
static inline dvec3 best_digits(prj_vec3 rounded, dvec3 exact) {
    return (dvec3){(float)exact.x == rounded.x ? exact.x : rounded.x, (float)exact.y == rounded.y ? exact.y : rounded.y,
                   (float)exact.z == rounded.z ? exact.z : rounded.z};
}

/* Twice the triangle's area, positive if a, b, c turn from +x towards +y. */
static inline double signed_area(prj_dvec2 a, prj_dvec2 b, prj_dvec2 c) {
    return (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
}

/* Within the rounding of a float, at any scale. */
static inline bool collinear(prj_dvec2 a, prj_dvec2 b, prj_dvec2 c) {
    return fabs(signed_area(a, b, c)) <= 2e-7 * hypot(b.x - a.x, b.y - a.y) * hypot(c.x - a.x, c.y - a.y);
}

/* matrix.c */
dmat4 prj_dmat4_widen(prj_mat4 matrix);
prj_mat4 prj_dmat4_narrow(dmat4 matrix);
dmat4 prj_dmat4_multiply(dmat4 a, dmat4 b);
dmat4 prj_dmat4_rotation(dvec3 axis, double radians);
bool prj_mat4_is_finite(const prj_mat4 *matrix);

/* pose.c: a pose's unit axes and its eye, in world space. "Lens space" measures right, up and depth from the eye. */
typedef struct pose_axes {
    dvec3 right, up, forward, eye;
} pose_axes;

dmat4 prj_view_matrix(prj_convention convention, pose_axes axes);
dmat4 prj_camera_matrix(prj_convention convention, pose_axes axes);
pose_axes prj_pose_axes(prj_convention convention, prj_pose pose);
prj_pose prj_pose_of(dvec3 eye, dvec3 forward, dvec3 up);
PRJ_MUST_CHECK prj_status prj_pose_check(prj_pose pose);

static inline dvec3 into_axes(const pose_axes *axes, dvec3 step) {
    return (dvec3){dot(axes->right, step), dot(axes->up, step), dot(axes->forward, step)};
}

static inline dvec3 out_of_axes(const pose_axes *axes, dvec3 step) {
    return add(add(scale(axes->right, step.x), scale(axes->up, step.y)), scale(axes->forward, step.z));
}

static inline pose_axes axes_of(const prj_camera *camera) {
    return (pose_axes){widen(camera->right), widen(camera->pose.up), widen(camera->pose.forward),
                       camera->pose.exact_eye};
}

/* lens.c. Fitting checks a lens, shapes it to a picture and puts its sides on the near plane, as the rest expect. */
PRJ_MUST_CHECK prj_status prj_lens_fit(prj_lens *lens, float width, float height);
dvec3 prj_lens_corner(const prj_lens *lens, int corner, double depth); /* right if corner & 1, top if corner & 2 */

static inline bool is_oblique(const prj_lens *lens) {
    return lens->near_plane.x != 0 || lens->near_plane.y != 0 || lens->near_plane.z != 0;
}

/* projection.c */
dmat4 prj_projection_matrix(prj_convention convention, const prj_lens *lens);
dmat4 prj_projection_inverse(dmat4 clip_from_view);
double prj_near_plane_reach(const prj_lens *lens);

/* camera.c, project.c */
dmat4 prj_exact_clip_from_model(const prj_camera *camera, prj_mat4 world_from_model);
prj_camera_terms prj_fuse(const prj_camera *camera, const pose_axes *axes, const dmat4 *clip_from_view);

/* clip.c: a polygon while it is being cut. A vertex is x, y, z, w and then attributes: `width` numbers in all. */
#define EXACT_VERTICES 80
typedef struct exact_polygon {
    size_t count, width;
    double vertices[EXACT_VERTICES][4 + PRJ_VERTEX_ATTRIBUTES];
} exact_polygon;

dvec4 prj_clip_plane(prj_convention convention, int side);
void prj_cut_polygon(exact_polygon *polygon, dvec4 plane, double offset); /* keeps plane * vertex >= offset */
void prj_cut_before_eye(exact_polygon *polygon, dvec4 w_row);

/* frustum.c: takes a polygon from world space to lens space, and cuts it by the lens's own planes. */
void prj_cut_to_view(const prj_camera *camera, unsigned sides, exact_polygon *polygon);

#endif
