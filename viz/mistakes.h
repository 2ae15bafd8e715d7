/* The classic mistakes, written once. Lessons draw them, verify injects them and grade recognises them.
 *
 * Each mistaken_* function gives libproj's right answer unless `fault` is a mistake that touches it. */
#ifndef VIZ_MISTAKES_H
#define VIZ_MISTAKES_H

#include <libproj/proj.h>

typedef enum mistake {
    MISTAKE_NONE,
    MISTAKE_AFFINE,
    MISTAKE_NO_CLIP,
    MISTAKE_BACK_PROJECTION,
    MISTAKE_NO_FACING,
    MISTAKE_NO_BIAS,
    MISTAKE_FLIPPED_V,
    MISTAKE_TRANSPOSED,
    MISTAKE_HALF_ANGLE,
    MISTAKE_DEPTH_RANGE,
    MISTAKE_NO_INVERSE,
    MISTAKE_SLIDING_SKY,
    MISTAKE_SKY_LESS,
    MISTAKE_MIRRORED_CUBE,
    MISTAKE_DEGREES,
    MISTAKE_NO_CENTRE,
    MISTAKE_HANDEDNESS,
    MISTAKE_WRONG_ORDER,
    MISTAKE_INVERSE_ASPECT,
    MISTAKE_DROPPED_WHOLE,
    MISTAKE_TIMES_W,
    MISTAKE_NO_DIVIDE_BACK,
    MISTAKE_COUNT, /* of those above. The rest are known to grade alone, which makes them in viz/grade/answer_*.c */

    MISTAKE_NOT_TANGENT = MISTAKE_COUNT,
    MISTAKE_TIMES_TANGENT,
    MISTAKE_EVEN_ANGLES,
    MISTAKE_NO_DIVIDE,
    MISTAKE_BY_DISTANCE,
    MISTAKE_WHOLE_SIZE,
    MISTAKE_MIXED_AXES,
    MISTAKE_OFF_SCREEN,
    MISTAKE_ROUNDED,
    MISTAKE_NO_ASPECT,
    MISTAKE_IDENTITY_LEFT,
    MISTAKE_CROSS_ORDER,
    MISTAKE_NOT_NORMALISED,
    MISTAKE_RAW_UP,
    MISTAKE_TARGET_AS_DIRECTION,
    MISTAKE_NO_TRANSLATION,
    MISTAKE_TRANSLATION_SIGN,
    MISTAKE_WRONG_PLANE,
    MISTAKE_W_TEST,
    MISTAKE_EARLY_DIVIDE,
    MISTAKE_WRONG_CUT,
    MISTAKE_W_NOT_CUT,
    MISTAKE_OPEN_OUTLINE,
    MISTAKE_WINDING,
    MISTAKE_VERTEX_ORDER,
    MISTAKE_LINEAR_W,
    MISTAKE_UNDIVIDED_VALUES,
    MISTAKE_SWAPPED_ENDS,
    MISTAKE_FRACTION_ONLY,
    MISTAKE_BIAS_ORDER,
    MISTAKE_BIAS_TWICE,
    MISTAKE_PARTIAL_BIAS,
    MISTAKE_BIAS_WITHOUT_W,
    MISTAKE_MISSING_MATRIX,
    MISTAKE_ENTRYWISE_PRODUCT,
    MISTAKE_FACING_REVERSED,
    MISTAKE_FACING_DIRECTION,
    MISTAKE_DEPTH_LIMITS,
    MISTAKE_SLIDE_BOUNDS,
    MISTAKE_MIRRORED_S,
    MISTAKE_SIGNED_DIVIDE,
    MISTAKE_FACE_DIRECTION,
    MISTAKE_OPPOSITE_FACE,
    MISTAKE_MAJOR_AXIS,
    MISTAKE_UNWRITTEN,
    MISTAKE_WRONG_SIGN,
    MISTAKE_BOUNDARY_CASE,
    MISTAKE_THRESHOLD,
    MISTAKE_STORIES
} mistake;

typedef struct mistake_story {
    const char *name;   /* as users type it */
    const char *cause;  /* one sentence */
    const char *lesson; /* the lesson that teaches it; NULL if only grade knows it */
} mistake_story;

const mistake_story *mistake_story_of(mistake fault);

/* The divide with no test of w: a point behind the eye lands in view, mirrored. */
prj_vec3 blind_divide(prj_vec4 clip);

/* A lens's polynomial, trusted past the radius at which it turns back. */
prj_distortion blind_bend(prj_distortion bend);

/* AFFINE, TIMES_W: the w that interpolation is given. */
float mistaken_w(mistake fault, float w);

/* AFFINE, TIMES_W, NO_DIVIDE_BACK */
float mistaken_lerp(mistake fault, float a, float a_w, float b, float b_w, float t);

/* NO_CLIP: the sides to clip against. */
unsigned mistaken_sides(mistake fault, unsigned sides);

/* NO_CLIP, DEPTH_RANGE, DROPPED_WHOLE: clips at the near plane alone. */
PRJ_MUST_CHECK prj_status mistaken_clip_near(mistake fault, prj_convention convention, prj_polygon *polygon);

/* HALF_ANGLE, DEGREES: the half-angle that ends up inside tan, when `half_angle` should. */
float mistaken_half_angle(mistake fault, float half_angle);

/* HALF_ANGLE, DEGREES, INVERSE_ASPECT */
prj_lens mistaken_lens(mistake fault, float fov_y, float aspect, float near_depth, float far_depth);

/* BACK_PROJECTION, FLIPPED_V, NO_CENTRE */
prj_projected mistaken_screen_project(mistake fault, const prj_screen *screen, prj_vec3 point);

/* TRANSPOSED, NO_INVERSE, HANDEDNESS, WRONG_ORDER */
prj_mat4 mistaken_view(mistake fault, const prj_camera *camera);

/* TRANSPOSED, DEPTH_RANGE, HANDEDNESS */
prj_mat4 mistaken_projection(mistake fault, const prj_camera *camera);

/* TRANSPOSED, NO_BIAS, FLIPPED_V */
prj_mat4 mistaken_texture_matrix(mistake fault, const prj_camera *projector, prj_v_direction v);

/* Those, and what can go wrong in multiplying bias, projection and view: DEPTH_RANGE, WRONG_ORDER. */
prj_mat4 mistaken_texture_product(mistake fault, const prj_camera *projector, prj_v_direction v);

/* BACK_PROJECTION, NO_FACING, NO_BIAS, FLIPPED_V */
prj_lookup mistaken_lookup(mistake fault, const prj_camera *projector, prj_v_direction v, prj_vec3 world,
                           prj_vec3 normal);

/* Those, and TRANSPOSED, for a lookup that goes through the texture matrix and has no near or far limit. */
prj_lookup mistaken_matrix_lookup(mistake fault, const prj_camera *projector, prj_v_direction v, prj_vec3 world,
                                  prj_vec3 normal);

/* SLIDING_SKY: needs a finite far plane. */
prj_vec3 mistaken_sky_direction(mistake fault, const prj_camera *camera, prj_vec2 window);

/* SKY_LESS: whether the sky, drawn at the far plane's value, passes the depth test against a stored value. */
bool mistaken_sky_passes(mistake fault, float sky_value, float stored);

/* MIRRORED_CUBE */
prj_cube_texel mistaken_cube_lookup(mistake fault, prj_vec3 direction);

/* FLIPPED_V */
prj_cube_texel mistaken_cube_texel(mistake fault, prj_cube_texel texel);

#endif
