#include "course/taught.h"

#include "lessons/w/model.h"
#include "shown.h"

static int prediction(UNUSED const moment *m)
{
    prj_vec3 place;
    if (prj_ndc_from_clip((prj_vec4){3, 0, 0, 2}, &place) != PRJ_OK)
        return 2;
    return place.x == 1.5f ? 3 : 1;
}

static void holds(void)
{
    /* The vanishing point's own w is 0, but its clip w is its depth. */
    expect_shown("w/5?along=0", "~@depth{0.00})\n@words{clip}");
    expect_shown("w/5?along=0", "~@depth{5.00})\n@words{NDC} = (@camera{~0.40}, @camera{~0.00})");

    expect_shown("w/4?shift=2&tilt=0.5", "determinant} = 0.00");
    expect_shown("w/4?shift=2&tilt=0.8", "determinant} = −0.60");
    expect_shown("w/4?shift=-2&tilt=0.5", "place}~ @depth{2.00}");
}

#define PAIR "w/6?given_x=3&given_w=2&new_w=8&new_x="
#define RAILS "w/7?aside=2&ahead=5&rise=1.2&start=-2&meet_x="

const taught w_taught = {
    .prediction = prediction,
    .given = "prj_camera camera = {0};",
    .wrong =
        {
            {PAIR "9", ADDED, "added"},
            {PAIR "24", TIMES_NEW_W, "place $3$"},
            {PAIR "3", KEPT_X, "kept"},
            {PAIR "0.75", SCALED_INVERSELY, "product"},
            {PAIR "10", 0, "place $1.250$, and the given one names $1.500$"},
            {RAILS "0&meet_y=0", PICTURE_CENTRE, "centre"},
            {RAILS "0.4&meet_y=-0.08", AS_A_PLACE, "$w = 1$"},
            {RAILS "-0.1&meet_y=-0.18", END_OF_TRACK, "stops"},
            {RAILS "0.4&meet_y=0", ON_THE_HORIZON, "climb"},
            {RAILS "0.4&meet_y=0.24", ASPECT_FORGOTTEN, "$4 / 3$"},
            {RAILS "0.6&meet_y=0.32", 0, "Across"},
            {RAILS "0.4&meet_y=0.5", 0, "meet lower"},
            {RAILS "0.4&meet_y=0.15", 0, "meet higher"},
        },
    .holds = holds,
};
