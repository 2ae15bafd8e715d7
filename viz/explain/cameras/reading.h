/* A camera, and the ways in which the numbers that describe it can be read. */
#ifndef VIZ_EXPLAIN_READING_H
#define VIZ_EXPLAIN_READING_H

#include "explain/phrase.h"

/* x runs right, but for PyTorch3D. */
typedef enum view_axes {
    AXES_OPENGL,   /* y up, looking along -z */
    AXES_DIRECT3D, /* y up, along +z */
    AXES_OPENCV,   /* y down, along +z */
    AXES_PYTORCH3D /* x left, y up, along +z */
} view_axes;

typedef enum lens_form {
    NO_LENS,
    CLIP_LENS, /* a graphics API's, in `core` */
    PIXEL_LENS /* a calibration, in `pinhole` */
} lens_form;

typedef struct pinhole {
    double fx, fy, cx, cy, skew;   /* with OpenCV's pixel centres */
    double width, height;          /* 0 if unknown */
    double first_centre;           /* where the text has the first pixel's centre */
    bool nominal;                  /* only the angles are known, so the pixels are those of a made-up size */
    bool size_asked;               /* the size is --size, not the text's */
    bool stated;                   /* the text gives the distortion, if only as zeros */
    bool cropped;                  /* to a region, so that the axis may be anywhere */
    bool negative_fx, negative_fy; /* in the text's K, whose signs then give the axes */
    const char *model;             /* "opencv", "fisheye", or NULL for no distortion */
    size_t count;
    double coefficients[8];
    prj_distortion distortion;
} pinhole;

typedef struct reading {
    prj_reading core; /* the pose, the handedness, the rank, and any CLIP_LENS */
    view_axes axes;
    bool posed;
    bool rigid;    /* the pose came from a rotation and a translation */
    bool inverted; /* which were camera-to-world */
    bool turned;   /* with the rotation alone transposed */
    lens_form lens;
    bool depthless; /* a CLIP_LENS whose matrix holds no near or far */
    pinhole pinhole;
} reading;

typedef struct found_camera {
    char name[64];
    GArray *readings;                   /* likeliest first; never empty */
    const struct pasted_matrix *matrix; /* if it is that matrix and nothing more */
} found_camera;

GArray *readings_new(void);

static inline reading *reading_at(const GArray *readings, guint index)
{
    return &g_array_index(readings, reading, index);
}

/* By oddness, and otherwise as they are, less repeats. */
void rank_readings(GArray *readings);

/* With the pose at the origin. */
reading blank_reading(view_axes axes);

/* The sign of each of the axes, against right, up and forward. */
prj_vec3 axis_signs(view_axes axes);

prj_dvec3 eye_of(const reading *r);
bool same_pose(const reading *a, const reading *b);

/* Fills `rivals` with the readings that nothing has ruled out and that differ in more than depth, the first included.
 * More than one means that the camera is undecided. */
enum {
    MOST_RIVALS = 18
};
size_t find_rivals(const found_camera *c, const reading *rivals[MOST_RIVALS]);

/* On the picture that a calibration states, or else on `size` if that is not 0, or else on one of the lens's shape. */
prj_camera camera_of(const reading *r, prj_vec2 size);

/* In OpenCV's pixels. False for a lens that has none, or whose picture has no known size. */
bool intrinsics_of(const reading *r, prj_vec2 size, prj_intrinsics *intrinsics);

/* An array of found_camera, which owns their readings. */
GArray *cameras_new(void);
void add_camera(GArray *cameras, const char *name, GArray *readings, const struct pasted_matrix *matrix);

static inline found_camera *camera_at(const GArray *cameras, guint index)
{
    return &g_array_index(cameras, found_camera, index);
}

static inline reading *first_reading(const found_camera *c)
{
    return reading_at(c->readings, 0);
}

#endif
