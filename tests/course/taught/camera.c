#include "course/taught.h"

#include "lessons/camera/model.h"
#include "shown.h"

static int prediction(UNUSED const moment *m)
{
    const prj_mat4 left = turn_left(35), right = turn_left(-35);
    const prj_mat4 plus_x = prj_mat4_translation((prj_vec3){3, 0, 0}),
                   minus_x = prj_mat4_translation((prj_vec3){-3, 0, 0});
    const prj_mat4 options[] = {prj_mat4_multiply(minus_x, right), prj_mat4_multiply(right, minus_x),
                                prj_mat4_multiply(plus_x, left)};
    const prj_camera camera = sure_camera(PRJ_OPENGL, pose_of((const double[]){3, 0, 35}), course_lens(), VIEWPORT);
    int found = 0;
    for (int i = 0; i < MOST_OPTIONS; i++)
        if (prj_length(prj_sub(carried(options[i], feet[0]), prj_view_from_world(&camera, feet[0]))) < 1e-4f)
            found = 10 * found + i + 1; /* so that a second right option spoils it */
    return found;
}

/* A card is caught by its face, and the others make room. The product is then exact as shown:
 * (0, 0.8, -5) is 5.8 ahead of the eye, so z is 1.2 * 5.8 - 2.2. */
static void cards_are_dragged_into_order(void)
{
    moment m = link_read("camera/5", NULL);
    canvas c = canvas_blind(figure_size(&m, FIGURE_WIDE));
    controls offered = {0};
    page_figure(&c, FIGURE_WIDE, &m, &offered);
    const point from = box_at(offered.handles[1].strip, 0.3, 0.3), to = box_at(offered.handles[2].strip, 0.5, 0.5);
    EXPECT(handle_under(&offered, from) == 1);
    const drag caught = drag_begin(&offered.handles[1], from, &m);
    drag_to(&caught, to, &m);
    EXPECT(m.values[CARD_P] == 0 && m.values[CARD_V] == 1 && m.values[CARD_M] == 2);
    const char *formula = page_figure(&c, FIGURE_WIDE, &m, &offered).formula;
    EXPECT_THAT(strstr(formula, "(~0.90, ~1.20, ~4.76, ~5.80)"), "%s", formula);

    drag_to(&caught, pt(-100, 0), &m);
    EXPECT(m.values[CARD_V] == 0 && m.values[CARD_P] == 1 && m.values[CARD_M] == 2);
    canvas_end(&c);
}

/* The fields, the formula and the code agree on z, and what is typed is what the field then shows. */
static void direct3d_negates_z_everywhere(void)
{
    moment m = link_read("camera/3?api=direct3d", NULL);
    AUTO_FREE char *at_first = moment_readout(&m, EYE_Z);
    ck_assert_str_eq(at_first, "−0.5");
    expect_shown("camera/3?api=direct3d", "e} = @camera{(~2.00, ~0.00, −0.50)}");
    expect_shown("camera/3?api=direct3d&panel=code", "eye = {2.0f, 0, -0.5f}");
    EXPECT(moment_type(&m, TARGET_Z, "12", NULL) && m.values[TARGET_Z] == -12);
    AUTO_FREE char *typed = moment_readout(&m, TARGET_Z);
    ck_assert_str_eq(typed, "12");
}

/* Negating V's last column, to the nearest half square, never finds the eye. */
static void the_turn_always_matters(unsigned seed)
{
    moment m = moment_solved(moment_start(&camera_lesson, 5, seed));
    const prj_camera camera = sure_camera(PRJ_OPENGL, pose_of(m.values + PHOTO_X), course_lens(), VIEWPORT);
    describe_only("seed %u", seed);
    moment_move(&m, YOUR_X, -camera.view_from_world.m[12]);
    moment_move(&m, YOUR_Z, -camera.view_from_world.m[14]);
    EXPECT(camera_pose_challenge.check(m.values).misconception == SLIDE_NOT_TURNED);
}

static void holds(void)
{
    direct3d_negates_z_everywhere();
    for (unsigned seed = 1; seed <= 1000; seed++)
        the_turn_always_matters(seed);
    expect_shown("camera/2", "(~0.00, ~0.00, −6.25)"); /* the target is straight ahead */
    cards_are_dragged_into_order();
    const moment step_two = link_read("camera/2?panel=probe", NULL);
    canvas c = canvas_blind(figure_size(&step_two, FIGURE_WIDE));
    EXPECT(page_figure(&c, FIGURE_WIDE, &step_two, &(controls){0}).panel == PANEL_FORMULA); /* no clip space yet */
    canvas_end(&c);
    EXPECT(strstr(camera_lesson.steps[3].text, mistake_story_of(MISTAKE_TRANSPOSED)->name));
}

/* V's last column is (-1.23, 0, -1.87). */
#define PHOTO "camera/6?photo_x=2&photo_z=1&photo_turn=30&"

/* The cards are V, M, P. V's first row is (0.8, 0, -0.6), so its entry is -(2.4 - 0.6). */
#define CARDS_AT "camera/7?deal=2&eye_x=3&eye_z=1&target_x=0&target_z=-3&"
#define IN_ORDER CARDS_AT "place_a=2&place_b=3&place_c=1&entry="

const taught camera_taught = {
    .prediction = prediction,
    .given = "prj_camera camera; prj_lens lens = {0}; prj_viewport port = {0}; prj_vec3 hint = {0, 1, 0};",
    .wrong =
        {
            {PHOTO "your_x=2&your_z=1&your_turn=-30", TURNED_WITH_THE_WORLD, "same way"},
            {PHOTO "your_x=-1&your_z=-2&your_turn=30", SLIDE_FOR_EYE, "last column"},
            {PHOTO "your_x=1&your_z=2&your_turn=30", SLIDE_NOT_TURNED, "along the page"},
            {PHOTO "your_x=1.5&your_z=1&your_turn=30", 0, "greater $x$"},
            {PHOTO "your_x=2.5&your_z=1&your_turn=30", 0, "smaller $x$"},
            {PHOTO "your_x=2&your_z=0.5&your_turn=30", 0, "further back"},
            {PHOTO "your_x=2&your_z=1.5&your_turn=30", 0, "further forward"},
            {PHOTO "your_x=2&your_z=1&your_turn=25", 0, "right place"},
            {CARDS_AT "place_a=2&place_b=1&place_c=3&entry=-1.8", READING_ORDER, "acts first"},
            {CARDS_AT "place_a=3&place_b=2&place_c=1&entry=-1.8", VIEW_BEFORE_MODEL, "exchanged"},
            {CARDS_AT "place_a=1&place_b=3&place_c=2&entry=-1.8", PROJECTION_NOT_LAST, "acts last"},
            {IN_ORDER "-3", EYE_NOT_TURNED, "only negates"},
            {IN_ORDER "1.8", SIGN_FORGOTTEN, "sign"},
            {"camera/7?deal=2&eye_x=3&eye_z=2&target_x=0&target_z=-2&place_a=2&place_b=3&place_c=1&entry=-3.6",
             TRANSPOSED, "transposed"},
            {IN_ORDER "-1.7", 0, "not the entry"},
        },
    .holds = holds,
};
