#include "lessons/projector/model.h"
#include "shown.h"

/* Throws the slide's two upright sides at the wall, and measures them from the lens. */
static int prediction(const moment *m)
{
    const double *v = m->values;
    const prj_lens lens = prj_lens_perspective(prj_radians((float)v[FOV]), 1, 0.5f, 20);
    const rig r = {.beam = beam_aim(PRJ_OPENGL, SECTION_PLAN, pt(v[EYE_X], v[EYE_Y]), pivot, lens),
                   .turn = prj_radians((float)v[TURN])};
    double seen[2];
    for (int edge = 0; edge < 2; edge++)
        seen[edge] = prj_project(&r.beam.projector, hit_wall(&r, edge, 1)).window.y -
                     prj_project(&r.beam.projector, hit_wall(&r, edge, 0)).window.y;
    EXPECT(hit_wall(&r, 1, 1).y > hit_wall(&r, 0, 1).y + 0.5f);
    return fabs(seen[1] - seen[0]) < 1e-3 ? 1 : seen[1] > seen[0] ? 2 : 3;
}

/* u = (-1 / 4 + 1) / 2 = 0.375 */
#define POINT "projector/6?clip_x=-1&clip_w=4&"
#define ORDERED POINT "shift=0.5&shift_x=1&halve_x=2&p_x=3&"

/* The sides are 0.6 and 0.4 tall, at u = 0.25 and 0.7. */
#define FRAME "projector/7?left_depth=4&right_depth=6&frame_left=-1&frame_right=1.2&frame_top=1.2&"
#define SIDES FRAME "a_u=0.25&d_u=0.25&b_u=0.7&c_u=0.7&"

static void holds(void)
{
    expect_shown(ORDERED "u=0.37&checked=yes", "halve, then add ½");
    expect_shown(POINT "shift=1&halve_x=1&shift_x=2&p_x=3&u=0.38&checked=yes", "(-0.5 + 2) / 4 = 0.38");
    expect_shown(ORDERED "shift_y=0&halve_y=0&p_y=0&u=0.37&checked=yes", "halve, then add ½");
    expect_shown(SIDES "a_v=0.2&d_v=0.8&b_v=0.3&c_v=0.7&checked=yes", "0.5 - 1 / 4 = 0.250");

    /* Step 4's graphs: u w and w are even along the wall, and u and 1 / w across the slide. */
    const rig r = rig_of_cards(link_read(ORDERED, NULL).values);
    const prj_vec3 a = hit_wall(&r, 0, 0.5), b = hit_wall(&r, 1, 0.5);
    const prj_vec4 at_a = texture_position(&r, a), at_b = texture_position(&r, b);
    const prj_vec4 mid_wall = texture_position(&r, prj_scale(prj_add(a, b), 0.5f));
    const prj_vec4 mid_slide = texture_position(&r, hit_wall(&r, 0.5, 0.5));
    EXPECT_NEAR(mid_wall.x, (at_a.x + at_b.x) / 2, 1e-4);
    EXPECT_NEAR(mid_wall.w, (at_a.w + at_b.w) / 2, 1e-4);
    EXPECT_NEAR(1 / mid_slide.w, (1 / at_a.w + 1 / at_b.w) / 2, 1e-5);
    EXPECT(mid_wall.x / mid_wall.w > 0.55f);
}

const taught projector_taught = {
    .prediction = prediction,
    .given = "prj_camera projector; prj_viewport square; prj_vec4 a, b; prj_mat4 texture_from_world;"
             "prj_vec4 on_wall(float turn, float along, float up); prj_pose pose_at(float x, float y); void "
             "sample(float, float);",
    .wrong =
        {
            {POINT "p_x=1&shift_x=2&halve_x=3&u=0.375", BIAS_TOO_EARLY, "view space"},
            {POINT "shift=0.5&halve_x=1&shift_x=2&p_x=3", BIAS_IN_THE_WRONG_ORDER,
             "the ½ too. Across the beam $u$ runs from $-0.25$ to $0.75$"},
            {POINT "shift=1&shift_x=1&halve_x=2&p_x=3", BIAS_IN_THE_WRONG_ORDER,
             "too much to add. Across the beam $u$ runs from $0.50$ to $1.50$"},
            {ORDERED "u=-0.25", U_IS_NDC, "NDC"},
            {ORDERED "u=1.5", U_NOT_DIVIDED, "divide"},
            {ORDERED "clip_x=2&u=0.375", HALF_WITHOUT_W, "0.75"},
            {ORDERED "u=0.4", 0, "0.38"},
            {SIDES "a_v=0.26&d_v=0.74&b_v=0.26&c_v=0.74", STILL_A_RECTANGLE, "own depth"},
            {SIDES "a_v=0.3&d_v=0.7&b_v=0.2&c_v=0.8", KEYSTONE_DOUBLED, "shorter"},
            {FRAME "a_u=0.375&d_u=0.375&b_u=0.6&c_u=0.6&a_v=0.35&d_v=0.65&b_v=0.4&c_v=0.6", HALVED_AGAIN,
             "half the size"},
            {SIDES "a_v=0.2&d_v=0.8&b_v=0.3&c_v=0.73", 0, "belongs at $(0.70, 0.70)$"},
        },
    .holds = holds,
};
