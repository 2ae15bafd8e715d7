#include "shown.h"

#include "lessons/frustum/model.h"

/* Follows a slanting ray from the eye into the box. */
static int prediction(const moment *m)
{
    const prj_camera camera =
        sure_camera(PRJ_OPENGL, pose_at(0), lens_of(MISTAKE_NONE, m->values), viewport_of(m->values));
    prj_vec3 ndc[3];
    for (int i = 0; i < 3; i++)
        EXPECT(prj_ndc_from_clip(prj_clip_from_world(&camera, in_scene(3 + 2 * i, 0.25 * (3 + 2 * i))), &ndc[i]) ==
               PRJ_OK);
    const float slopes[] = {(ndc[1].y - ndc[0].y) / (ndc[1].z - ndc[0].z),
                            (ndc[2].y - ndc[1].y) / (ndc[2].z - ndc[1].z)};
    return fabsf(slopes[0] - slopes[1]) > 1e-4f ? 3 : fabsf(slopes[0]) < 1e-4f ? 2 : 1;
}

static void holds(void)
{
    expect_shown("frustum/4?api=vulkan&fov=80&panel=code", "PRJ_VULKAN");
    expect_shown("frustum/4?api=vulkan&fov=80&panel=code", "prj_radians(80.0f)");

    /* 1.5 above the axis at depth 3 is a quarter of the way down a 90 degree picture, in every API. */
    expect_shown("frustum/3?fov=90&depth=3&height=1.5", "@camera{120}");
    expect_shown("frustum/3?fov=90&depth=3&height=1.5&api=vulkan", "@camera{120}");
    expect_shown("frustum/3?fov=90&depth=3&height=1.5&api=direct3d", "@camera{120}");

    /* One camera serves steps 2 to 4: f = 1 / tan 25° = 2.145, which takes a height of 1.4 to 3.00. */
    expect_shown("frustum/2", "3.00;");
    expect_shown("frustum/3", "@frac{3.002}");
    expect_shown("frustum/4", "2.145&");

    /* The orthographic box is 6 x 4 x 6, from depth 2: its entries are 2/6, 2/4, -2/6 and -10/6. So nearly are these.
     */
    expect_shown("frustum/5?pull_back=inf", "0.33&");
    expect_shown("frustum/5?pull_back=inf", "−0.33&−1.67;");
    expect_shown("frustum/5?pull_back=99", "0.50&");
    expect_shown("frustum/5?pull_back=99", "−0.33&−1.6");

    expect_shown("frustum/4?near=0.1&far=100&fov=60&aspect=1920/1080", "0.974&");
    expect_shown("frustum/4?near=0.1&far=100", "−1.002&−0.200;");
    EXPECT(
        frustum_centre_challenge.check(link_read("frustum/7?near=1&far=10&box_z=0.5&wall=1.82", NULL).values).solved);
    EXPECT(frustum_entries_challenge
               .check(link_read("frustum/8?near=1&far=3&fov=90&aspect=2&p_11=0.5&p_34=-3", NULL).values)
               .solved);
}

/* A quarter of the way along this box, 1/depth = 0.75/2 + 0.25/10, so the depth is 2.5. */
#define WALL_AT "frustum/7?near=2&far=10&box_z=0.25&wall="

/* f = 1/tan 30° = 1.732, so P_11 is 1.08; and P_34 = -2 x 10 x 2 / 8 = -5. */
#define ENTRIES "frustum/8?near=2&far=10&fov=60&aspect=1.6&"

const taught frustum_taught = {
    .prediction = prediction,
    .given = "prj_camera camera; prj_pose pose = {0}; prj_viewport viewport = {0};",
    .wrong =
        {
            {WALL_AT "4", 1, "even in 1/depth"},
            {WALL_AT "5", 2, "exchanged"},
            {WALL_AT "0.4", 3, "Take its reciprocal"},
            {WALL_AT "2.6", 0, "beyond"},
            {WALL_AT "2.4", 0, "short of"},
            {ENTRIES "p_11=0.36&p_34=-5", 1, "whole field of view"},
            {ENTRIES "p_11=2.77&p_34=-5", 2, "must shrink"},
            {ENTRIES "p_11=1.73&p_34=-5", 3, "suits $y$"},
            {ENTRIES "p_11=0.92&p_34=-5", 4, "divide by the tangent"},
            {ENTRIES "p_11=1.08&p_34=-2.5", 5, "Vulkan"},
            {ENTRIES "p_11=1.08&p_34=5", 6, "wrong sign"},
            {ENTRIES "p_11=1.2&p_34=-5", 0, "too large"},
            {ENTRIES "p_11=1&p_34=-5", 0, "too small"},
            {ENTRIES "p_11=1.08&p_34=-4", 0, "too high"},
            {ENTRIES "p_11=1.08&p_34=-6", 0, "too low"},
        },
    .holds = holds,
};
