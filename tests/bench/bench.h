/* Contenders enter themselves for a job. Each peer's file is compiled at -O2, and at -O3 for each vector width. */
#ifndef BENCH_BENCH_H
#define BENCH_BENCH_H

#include <libproj/proj.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef enum job {
    PROJECT,
    UNPROJECT,
    BOXES,
    SPHERES,
    BUFFER,
    SCREEN,
    SPAN,
    LOOKUP,
    SKY,
    CUBE,
    STRIDED,
    DOUBLES,
    DISTORT,
    UNDISTORT,
    FISHEYE,
    UNFISHEYE,
    REPROJECT,
    TRIANGLES,
    PICK,
    SET_UP,
    OTHER_CALLS,
    JOB_COUNT
} job;

/* One OpenGL camera in each form that a peer takes, worked out ahead so that no peer pays for it. */
typedef struct workload {
    __attribute__((aligned(32))) prj_mat4 view;
    prj_mat4 projection, view_projection, inverse, window_from_world, world_from_window;
    prj_mat4 next_view_projection;
    prj_vec4 viewport, planes[6];
    prj_camera camera, next;
    prj_frustum frustum;
    prj_screen screen;
    prj_ray probe;

    /* A calibrated camera at the origin, with OpenCV's axes, and two lenses for it. */
    prj_camera calibrated;
    prj_intrinsics intrinsics;
    double barrel_coefficients[5], fisheye_coefficients[4];
    prj_distortion barrel, fisheye;

    size_t count;
    const prj_vec3 *world, *window, *normals, *ahead; /* ahead: of the calibrated camera */
    const prj_vec2 *pixels, *image_pixels;
    const prj_dvec3 *doubles;
    const float *values;
    const prj_box *boxes;
    const prj_sphere *spheres;
    prj_vec3 *out;
    uint8_t *flags;
} workload;

typedef void contender_function(const workload *w);

typedef enum role {
    OURS,      /* a batch call */
    OUR_LOOP,  /* a user's loop of single calls */
    PEER,      /* a peer's own call, in a loop if it takes one point */
    BINARY,    /* the same in a library that chooses its own instructions */
    USER_LOOP, /* the formula written out on a peer's types */
    REFERENCE  /* not a way to do the job */
} role;

/* `lanes` is the vector width that the caller was built for, or 0 for a plain -O2. */
void enter(job which, role as, const char *name, size_t lanes, contender_function *run);

#ifndef LANES
#define LANES 0
#endif

#ifdef __cplusplus
}
#endif

#endif
