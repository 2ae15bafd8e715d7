/* What the challenges answer. In a header, so that the compiler checks each format. */
#ifndef LESSONS_PLANAR_REPLIES_H
#define LESSONS_PLANAR_REPLIES_H

#include "base/base.h"

static const char marks_right[] = N_("Yes: %.0f° stretches the slide %.2f times, from %g to %.2f.");
static const char marks_angle_from_the_floor[] = N_("That would be right as the beam's angle to the floor. But $θ$ is "
                                                    "measured from the normal: a low beam stretches most.");
static const char marks_too_short[] = N_("The picture is %.2f long, and the marks span %g. Tilt further.");
static const char marks_fourth_covered[] =
    N_("The picture is long enough, but covers the fourth mark. It reaches $L/2$ each side of the target.");
static const char marks_off_centre[] =
    N_("The picture is long enough, but off centre. It reaches $L/2$ each side of the target.");

#endif
