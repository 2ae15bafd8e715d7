/* What the figures and the challenges share. */
#ifndef LESSONS_SHADOWS_MODEL_H
#define LESSONS_SHADOWS_MODEL_H

#include "lesson.h"
#include "stage/beam.h"

enum {
    BACK_WALL,
    FRONT_WALL,
    BALL,
    FLOOR,
    SURFACE_COUNT
};

typedef struct lighting {
    beam beam;
    surface surfaces[SURFACE_COUNT];
    scene world;      /* its projector says which tests are made */
    const float *map; /* top row first; NULL until it is rendered */
} lighting;

static const float room_half_width = 4.5f, room_height = 4.8f, wall_half_width = 2.9f, ball_radius = 0.8f;
static const float sun_distance = 12, board_height = 0.8f;

/* A lamp, two walls and a ball, with all three tests off. */
lighting shadows_room(prj_convention convention, const double *v, bool orthographic);

/* The sun on a floor, and a thin board that stands on the origin. Its map is rendered, and there is no bias. */
lighting shadows_yard(canvas *c, double width, int texels, double tilt);

/* In place of the slide, which would make a shadow harder to tell. */
void shadows_use_plain_light(lighting *l);
void shadows_choose_tests(lighting *l, bool in_front, bool facing, bool nearest);

/* The map lasts until canvas_end. */
void shadows_render_map(canvas *c, lighting *l, int texels);

/* In the texel that lies `across`, 0..1, of the way over the section. */
float shadows_stored_depth(const lighting *l, double across);

/* Each texel of the section as a step at its stored depth, plus `push`. */
void shadows_draw_staircase(const lighting *l, double push);

/* By the tests that the projector makes, as the renderer does. */
fate shadows_fate(const lighting *l, spot where);

/* In the room, by geometry and with no map. */
fate shadows_true_fate(const lighting *l, spot where);

/* In the yard: the share of the open floor that shadows itself, and how far from the board's foot its shadow starts. */
double shadows_acne(const lighting *l);
double shadows_gap(const lighting *l);

static inline fate floor_fate(const lighting *l, double x)
{
    return shadows_fate(l, (spot){{x, 0}, {0, 1}});
}

static inline double tilt_of(const double *v)
{
    return v[TILT] * M_PI / 180;
}

static inline double least_bias(const double *v)
{
    return v[BEAM_WIDTH] / v[TEXELS] / 2 * tan(tilt_of(v));
}

/* A place is the number of a surface, plus the fraction of the way along it. */
static inline spot spot_at(const lighting *l, double place)
{
    return surface_spot(l->surfaces[(int)place], place - floor(place));
}

enum { /* misconceptions about the six points */
    GHOST_MISSED = 1,
    FACING_MISSED,
    MAP_BEFORE_FACING,
    BLOCKER_MISSED,
    LIT_MISSED,
    SIGN_OF_W_LOST,
    V_IS_NDC
};

enum { /* about the bias */
    SLOPE_FORGOTTEN = 1,
    WHOLE_TEXEL,
    ANGLE_FROM_THE_FLOOR
};

enum { /* and about the map's size */
    OFFSET_AS_SHORTFALL = 1,
    TANGENT_INVERTED,
    SINE_FORGOTTEN
};

#endif
