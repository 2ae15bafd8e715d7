/* An exercise is a function or two that a student writes. Each is described here as data: its C signature, the inputs
 * to try, libproj's answer and a picture. */
#ifndef GRADE_EXERCISE_H
#define GRADE_EXERCISE_H

#include "draw/canvas.h"

#include "harness.h"
#include "mistakes.h"
#include <glib.h>

typedef enum grade_shape {
    SHAPE_NONE, /* ends a list */
    SHAPE_NUMBER,
    SHAPE_ANGLE,
    SHAPE_VECTOR,
    SHAPE_MATRIX,  /* 16 floats, column by column */
    SHAPE_VERTICES /* float[4][4] */
} grade_shape;

typedef struct grade_parameter {
    const char *name;
    grade_shape shape;
    int floats;
} grade_parameter;

typedef struct grade_result {
    double returned;
    float out[HARNESS_OUTPUTS];
} grade_result;

typedef enum grade_author {
    BY_LIBPROJ,
    BY_STUDENT
} grade_author;

/* A number may be off by some roundings of (size + the number itself) * condition. */
typedef struct grade_rounding {
    double size;      /* of the terms that a formula adds up */
    double condition; /* how much a formula can magnify a rounding; at least 1 */
} grade_rounding;

/* The quantity that puts an input at or near a boundary. */
typedef struct grade_boundary {
    const char *quantity; /* NULL for an ordinary input */
    double value, distance;
} grade_boundary;

/* One call. */
typedef struct grade_trial {
    float in[HARNESS_INPUTS];                 /* the arguments, one after another */
    prj_camera camera;                        /* what they were made from, if they need one */
    grade_rounding rounding[HARNESS_OUTPUTS]; /* of each output float; the first serves a returned float too */
    grade_boundary boundary;
    grade_result results[2]; /* by author */
} grade_trial;

/* A mistake that a function is examined for. */
typedef struct grade_suspect {
    mistake fault;
    int forms;          /* how many ways there are to make it */
    const char *lesson; /* if it is not the function's own that teaches it */
} grade_suspect;

/* One form of a mistake. All zero is the right answer. */
typedef struct grade_guess {
    mistake fault;
    int form;
} grade_guess;

/* Random numbers that are multiples of `grain`, unless that is 0. Coarse ones are easier to check by hand. */
typedef struct grade_dice {
    GRand *random;
    double grain;
} grade_dice;

typedef struct grade_function {
    const char *name, *exercise, *lesson;
    const char *returns; /* "void", "int" or "float" */
    grade_parameter inputs[6], output;
    int floats_per_return; /* if not 0, only this many output floats count for each 1 that is returned */

    void (*add_edge_trials)(GArray *trials); /* simplest first */
    void (*add_random_trial)(GArray *trials, grade_dice dice);

    /* Inputs at this distance from each boundary, on both sides, where rounding allows. */
    void (*add_boundary_trials)(GArray *trials, float distance);
    void (*add_drawn_trials)(GArray *trials);

    /* False if the mistake has no one answer for this input, as when it doubles an angle past pi. A mistake with a
     * free choice in it, such as an axis of any length, takes that choice from the student's result. */
    bool (*answer)(grade_guess guess, const grade_trial *trial, grade_result *result);
    const grade_suspect *suspects; /* up to MISTAKE_NONE; of two that fit, the first is named */

    /* Whether a result is as good as the expected one, though its numbers differ. May be NULL. */
    bool (*is_equivalent)(const grade_trial *trial, const grade_result *expected, const grade_result *actual);

    void (*draw)(canvas *c, box area, const grade_trial *drawn);
} grade_function;

extern const grade_function grade_screen, grade_look_at, grade_perspective, grade_clip, grade_interpolate,
    grade_texture_matrix, grade_projector_lookup, grade_cube;

enum {
    GRADE_FUNCTIONS = 8
};

extern const grade_function *const grade_functions[GRADE_FUNCTIONS];

/* As the starter file declares it. Free it with g_free. */
char *grade_prototype(const grade_function *function);

/* Edge inputs, random ones with the simplest first, those ever nearer to the boundaries, and from *first_drawn on those
 * that the picture needs. Each has libproj's result, and NaN for the student's. */
GArray *grade_trials(const grade_function *function, guint32 seed, guint *first_drawn);

/* How many of a result's output floats count. */
int grade_floats_used(const grade_function *function, const grade_result *result);

bool grade_returns_float(const grade_function *function);
bool grade_close(grade_rounding rounding, double expected, double actual);
bool grade_agrees(const grade_function *function, const grade_trial *trial, const grade_result *expected,
                  const grade_result *actual);

/* The shortest text that reads back as the same float. */
typedef struct grade_digits {
    char text[G_ASCII_DTOSTR_BUF_SIZE];
} grade_digits;

grade_digits grade_digits_of(float value);

/* ---- For the exercises' own files */

/* How near to a boundary an input may come before rounding could decide its result. */
#define GRADE_LEAST_GAP 2e-6f   /* between numbers near 1 */
#define GRADE_LEAST_SCALE 1e-5f /* of a length, whose fourth power a formula may hold; the greatest is 1 over it */
#define GRADE_LEAST_ANGLE 1e-3f /* from 0 or pi, where 1 - cos or 1 + cos has one digit left */

void grade_set_rounding(grade_trial *trial, double size, double condition);

/* How much a formula for the tangent of half an angle can magnify a rounding. */
double grade_tangent_condition(double angle);

/* Each records the quantity if it is the trial's nearest to a boundary: to 0, or for a scale to 0 or infinity. */
void grade_note_gap(grade_trial *trial, const char *quantity, double value);
void grade_note_scale(grade_trial *trial, const char *quantity, double value);

float grade_roll(grade_dice dice, double low, double high);
prj_vec3 grade_roll_vec3(grade_dice dice, double reach);
float grade_roll_angle(grade_dice dice); /* a field of view, in radians */

/* The sine of the angle between two vectors; NaN if one is zero. */
float grade_sine(prj_vec3 a, prj_vec3 b);

/* An OpenGL camera, from values that are known to be good. */
prj_camera grade_camera(prj_pose pose, prj_lens lens);

#define GRADE_AT_ORIGIN ((prj_pose){.forward = {0, 0, -1}, .up = {0, 1, 0}})

static inline prj_vec3 grade_vec3(const float *floats)
{
    return (prj_vec3){floats[0], floats[1], floats[2]};
}

grade_result grade_matrix_result(prj_mat4 matrix);

#endif
