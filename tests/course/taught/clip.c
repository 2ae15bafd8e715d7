#include "shown.h"

#include "lessons/clip/model.h"

static int prediction(const moment *m)
{
    const prj_camera camera = camera_of(PRJ_OPENGL, m->values);
    const prj_vec3 ndc = blind_divide(clip_of(&camera, corner(m->values, 1)));
    if (!prj_is_finite(ndc))
        return 3;
    return ndc.x > -1 && ndc.x < 0 && ndc.y > 0 && ndc.y < 1 ? 1 : ndc.x > 0 && ndc.y < 0 ? 2 : 0;
}

/* Depth falls by 6, and 2.4 of that reaches near: t = 0.4. There x = 0.4 x 3 = 1.2, and x/w = 0.75. */
#define RAIL "?a_x=0&a_w=4&b_x=3&b_w=-2&near=1.6"
#define CUT "clip/7" RAIL "&"

static void holds(void)
{
    expect_shown("clip/5" RAIL, "@texture{0.40}");
    expect_shown("clip/5" RAIL "&api=direct3d", "@texture{0.40}");
    expect_shown("clip/5?near=0.1&api=vulkan&panel=code", "prj_clip_segment(PRJ_VULKAN");
    expect_shown("clip/6?method=clip first", "corners drawn} = @texture{4}");
    expect_shown(CUT "t=0.4&image=0.75&checked=yes", "1.200 / 1.6 = 0.75");

    /* A student who rounds t, and goes on from there, passes. */
    for (unsigned seed = 1; seed <= 300; seed++) {
        moment m = moment_start(&clip_lesson, 6, seed);
        double *v = m.values;
        v[T] = round(100 * (v[A_W] - v[NEAR]) / (v[A_W] - v[B_W])) / 100;
        v[IMAGE] = round(100 * (v[A_X] + v[T] * (v[B_X] - v[A_X])) / v[NEAR]) / 100;
        EXPECT_THAT(clip_cut_challenge.check(v).solved, "seed %u", seed);
    }
}

const taught clip_taught = {
    .prediction = prediction,
    .given = "prj_camera camera = {0}; prj_lens lens = {0}; prj_pose pose = {0}; prj_viewport viewport = {0};",
    .wrong =
        {
            {CUT "t=0.67&image=0", 1, "level with the eye"},
            {CUT "t=0.6&image=0.75", 2, "from $a$"},
            {CUT "t=0.4&image=1.2", 3, "safe to divide"},
            {CUT "t=0.4&image=-0.6", 4, "divide last"},
            {CUT "t=0.38&image=0.75", 0, "throws away"},
            {CUT "t=0.42&image=0.75", 0, "past the near plane"},
            {CUT "t=0.4&image=0.78", 0, "further left"},
            {CUT "t=0.4&image=0.72", 0, "further right"},
        },
    .holds = holds,
};
