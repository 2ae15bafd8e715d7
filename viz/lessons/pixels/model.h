/* What the figures and the challenges share. */
#ifndef LESSONS_PIXELS_MODEL_H
#define LESSONS_PIXELS_MODEL_H

#include "lesson.h"
#include "stage/plan.h"

static const float eye_height = 1.2f, post_height = 2.2f, tube_aspect = 4.0f / 3;

/* With square pixels, unless `aspect` differs from width / height. All zero if refused, which no camera accepts. */
static inline prj_screen screen_of(double width, double height, float half_angle, double aspect)
{
    const float half_angle_y = prj_lens_fov_y(prj_lens_horizontal(2 * half_angle, (float)aspect, 1, 2)) / 2;
    prj_screen screen;
    return prj_screen_init(&screen, (float)width, (float)height, half_angle, half_angle_y) == PRJ_OK ? screen
                                                                                                     : (prj_screen){0};
}

static inline prj_vec3 at_height(point from_above, double over_floor)
{
    return (prj_vec3){(float)from_above.x, eye_height - (float)over_floor, (float)from_above.y};
}

static inline point pixel_of(const prj_screen *screen, prj_vec3 at)
{
    const prj_vec3 window = prj_screen_project(screen, at).window;
    return pt(window.x, window.y);
}

/* The point at depth z that is so many degrees to the right of the line of sight. */
static inline point at_angle(double degrees, double z)
{
    return pt(z * tan(degrees * M_PI / 180), z);
}

static inline double column_of(const prj_screen *screen, point from_above)
{
    return pixel_of(screen, at_height(from_above, 0)).x;
}

/* A focal length, to every digit that a student's calculator would get from the numbers on the page. */
static inline double worked_focal(double size, double half_degrees)
{
    return size / (2 * at_angle(half_degrees, 1).x);
}

static inline prj_screen guessed_screen(const double *v)
{
    return (prj_screen){(float)v[WIDTH], (float)v[WIDTH] / tube_aspect, (float)v[FACTOR], (float)v[FACTOR]};
}

enum {
    WHOLE_ANGLE = 1,
    NOTHING_HALVED,
    NO_TANGENT,
    SQUARE_PIXELS,
    SAME_ANGLE,
    ANGLE_DIVIDED
};

#endif
