#include "shown.h"

#include "lessons/sky/model.h"

static float sun_column(const moment *m, float eye_x)
{
    prj_pose pose = pose_of(m->values);
    pose.eye.x = eye_x;
    const prj_camera camera = sure_camera(PRJ_OPENGL, pose, lens_to(INFINITY), VIEWPORT);
    const prj_vec3 sun = sky_sun_direction();
    const prj_vec4 clip = prj_mat4_transform(camera.clip_from_world, (prj_vec4){sun.x, sun.y, sun.z, 0});
    return prj_project_clip(&camera, clip).window.x;
}

static int prediction(const moment *m)
{
    const float shift = sun_column(m, 3) - sun_column(m, 0);
    return fabsf(shift) < 0.5f ? 1 : shift < 0 ? 2 : 3;
}

static bool is_right(const char *link)
{
    const moment m = link_read(link, NULL);
    return moment_step(&m)->challenge->check(m.values).solved;
}

#define BOX_LINK "sky/6?box_far=100&"
#define REPAIR_LINK "sky/7?far=10&far_value=1&fov=90&heading=20&pixel_x=0.5&"
#define SOUND_LINK REPAIR_LINK "order=last&comparison=LEQUAL&translation=dropped&divide=no&"

/* With the slope rounded to two decimals, and the answer to a degree. Even angles must still be caught. */
static void pencil_headings_pass(void)
{
    for (unsigned seed = 1; seed <= 400; seed++) {
        moment m = moment_start(&sky_lesson, 6, seed);
        double *v = m.values;
        sky_repair_challenge.solve(v);
        const double slope = round(100 * v[PIXEL_X] * tan(v[FOV] * M_PI / 360)) / 100;
        v[BEARING] = round(v[HEADING] + atan(slope) * 180 / M_PI);
        EXPECT_THAT(sky_repair_challenge.check(v).solved, "seed %u", seed);
        v[BEARING] = round(v[HEADING] + v[PIXEL_X] * v[FOV] / 2);
        EXPECT_THAT(sky_repair_challenge.check(v).misconception == EVEN_ANGLES, "even angles, seed %u", seed);
    }
}

static void holds(void)
{
    pencil_headings_pass();
    expect_shown("sky/6?box_far=920&tall=0.75&half_side=575&checked=yes", "920 / √2.5625 = 574.7");
    EXPECT(is_right(BOX_LINK "tall=1&half_side=57.7") && is_right(BOX_LINK "tall=0.5&half_side=67"));
    EXPECT(is_right(SOUND_LINK "pixel_heading=47") && is_right(SOUND_LINK "pixel_x=-0.5&pixel_heading=353"));
    EXPECT(is_right(SOUND_LINK "far_value=0&comparison=GEQUAL&pixel_heading=46.6"));

    /* With near 1 and far 50, the last row is -0.49 and 0.51, and w is 1 / far. */
    expect_shown("sky/3", "0.49");
    expect_shown("sky/3", "0.02}}");

    /* LESS loses the sky in either order, so the step does not open with it. */
    expect_shown("sky/5", "@texture{1200}");
    expect_shown("sky/5?order=first&test=LESS", "@texture{0} - 0 = 0");
    expect_shown("sky/5?order=last&test=LESS", "@texture{0} - 0 = 0");
}

const taught sky_taught = {
    .prediction = prediction,
    .given = "prj_camera camera; prj_vec3 eye, forward; prj_lens lens; prj_viewport viewport;\n"
             "enum { GL_LESS, GL_LEQUAL }; void draw_sky(float z, int test), draw_scene(int test);",
    .wrong =
        {
            {BOX_LINK "tall=1&half_side=100", FACE_AT_FAR, "middle of each side"},
            {BOX_LINK "tall=1&half_side=70.7", EDGE_AT_FAR, "122.5 away"},
            {BOX_LINK "tall=2&half_side=57.7", TAKEN_FOR_A_CUBE, "(1, 2, 1)"},
            {BOX_LINK "tall=2&half_side=25", SIDES_ADDED, "squares"},
            {BOX_LINK "tall=1&half_side=56", 0, "could be larger"},
            {BOX_LINK "tall=1&half_side=60", 0, "103.9 away"},
            {SOUND_LINK "comparison=LESS", STRICT_TEST, "cleared to 1"},
            {SOUND_LINK "comparison=LESS&order=first", STRICT_TEST, "cleared to 1"},
            {SOUND_LINK "comparison=GEQUAL", BACKWARD_TEST, "nearer means less"},
            {SOUND_LINK "far_value=0", BACKWARD_TEST, "nearer means greater"},
            {SOUND_LINK "translation=kept", TRANSLATION_KEPT, "slides"},
            {SOUND_LINK "divide=yes", DIVIDED, "no far plane"},
            {SOUND_LINK "order=first", DRAWN_FIRST, "drawn first"},
            {SOUND_LINK "pixel_heading=42.5", EVEN_ANGLES, "flat screen"},
            {SOUND_LINK "pixel_heading=26.6", ROTATION_DROPPED, "add the heading"},
            {SOUND_LINK "pixel_heading=60", 0, "further left"},
            {SOUND_LINK "pixel_heading=35", 0, "further right"},
        },
    .holds = holds,
};
