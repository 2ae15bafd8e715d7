/* Every batch call behind one interface, so that batch.c can put each through the same trials. */
#ifndef TESTS_LIBPROJ_BATCH_CALLS_H
#define TESTS_LIBPROJ_BATCH_CALLS_H

#include "scene.h"

/* What stays the same across a call's elements. */
typedef struct batch_setting {
    scene scene;
    prj_screen screen;
    prj_frustum frustum;
    prj_v_direction v;
    prj_vec3 measured_from;
    prj_camera other; /* sees what the scene's camera sees */
    prj_distortion distortion;
    prj_vec4 ends; /* of a span: a, a_w, b and b_w */
    float first_t, step_t;
    size_t count;
} batch_setting;

/* Each is NULL where the call has no such array, or the trial leaves it out. */
typedef struct batch_arrays {
    void *in, *normals, *out;
    uint8_t *flags;
} batch_arrays;

/* One element of any call's input, and of any call's output. */
typedef union batch_input {
    float floats[8];
    prj_vec2 vec2;
    prj_vec3 vec3;
    prj_sphere sphere;
    prj_box box;
} batch_input;

typedef struct batch_output {
    prj_vec3 value;
    unsigned flags;
} batch_output;

typedef struct batch_call {
    const char *name;
    size_t in_floats, out_floats;
    bool has_flags, has_normals, gives_texels, in_place;
    prj_vec3 size; /* of each output coordinate, to scale the rounding allowed */

    /* An input whose flags do not hang on rounding. */
    batch_input (*random)(const batch_setting *setting);
    batch_output (*single)(const batch_setting *setting, const batch_input *in, prj_vec3 normal, size_t index);

    void (*many)(const batch_setting *setting, batch_arrays arrays);
} batch_call;

enum {
    BATCH_CALLS = 16
};

extern const batch_call batch_calls[BATCH_CALLS];

#endif
