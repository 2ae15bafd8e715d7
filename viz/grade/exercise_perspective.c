#include "answers.h"
#include "sketch.h"

static void add(GArray *trials, float fov_y, float aspect, float near_depth, float far_depth)
{
    grade_trial trial = {.in = {fov_y, aspect, near_depth, far_depth}};
    const double thickness = (far_depth - near_depth) / far_depth;
    grade_set_rounding(&trial, 1, 1);
    trial.rounding[0] = trial.rounding[5] = (grade_rounding){0, grade_tangent_condition(fov_y)};
    trial.rounding[10] = (grade_rounding){0, 1 / thickness};

    /* Solving for this term at the far plane cancels numbers the size of far. */
    trial.rounding[14] = (grade_rounding){far_depth / 4, 1 / thickness};
    grade_note_gap(&trial, "fov_y", fov_y);
    grade_note_gap(&trial, "pi - fov_y", G_PI - fov_y);
    grade_note_scale(&trial, "aspect", aspect);
    grade_note_scale(&trial, "near_depth", near_depth);
    grade_note_scale(&trial, "far_depth", far_depth);
    grade_note_gap(&trial, "1 - near_depth / far_depth", thickness);
    g_array_append_val(trials, trial);
}

static void add_edge_trials(GArray *trials)
{
    static const float edges[][4] = {{90, 1, 1, 3},    {60, 1, 1, 3}, {90, 2, 1, 3},  {90, 1, 2, 6},
                                     {60, 0.5f, 1, 3}, {1, 1, 1, 3},  {170, 1, 1, 3}, {60, 1.5f, 0.01f, 100}};
    for (size_t i = 0; i < G_N_ELEMENTS(edges); i++)
        add(trials, prj_radians(edges[i][0]), edges[i][1], edges[i][2], edges[i][3]);
}

static void add_random_trial(GArray *trials, grade_dice dice)
{
    const float fov_y = grade_roll_angle(dice), aspect = grade_roll(dice, 0.25, 3);
    const float near_depth = grade_roll(dice, 0.05, 4), far_depth = near_depth + grade_roll(dice, 1, 40);
    add(trials, fov_y, aspect, near_depth, far_depth);
}

static void add_boundary_trials(GArray *trials, float distance)
{
    const float d = distance, usual = prj_radians(60);
    if (d >= GRADE_LEAST_ANGLE) {
        add(trials, d, 1, 1, 3);
        add(trials, (float)G_PI - d, 1, 1, 3);
    }
    if (d < GRADE_LEAST_SCALE)
        return;
    add(trials, usual, d, 1, 3);
    add(trials, usual, 1 / d, 1, 3);
    add(trials, usual, 1, d, 3 * d);
    add(trials, usual, 1, d, 1);
    add(trials, usual, 1, 1, 1 / d);
    add(trials, usual, 1, 1 / d, 3 / d);
    add(trials, usual, 1, 1, 1 + d);
}

static void add_drawn_trials(GArray *trials)
{
    add(trials, prj_radians(50), 1.25f, 1, 9);
}

static void draw(canvas *c, box area, const grade_trial *drawn)
{
    const float *in = drawn->in;
    const prj_camera camera = grade_camera(sketch_house_pose(), prj_lens_perspective(in[0], in[1], in[2], in[3]));
    const pane picture =
        sketch_chart(c, area, 0, "A house after the matrix and the divide", (sketch_axis){"NDC $x$", -1.6, 1.6, 0.5},
                     (sketch_axis){"NDC $y$", -1.2, 1.2, 0.5});
    const pane graph = sketch_chart(c, area, 1, "Where depth goes, from near = 1 to far = 9",
                                    (sketch_axis){"depth", 0, 10, 1}, (sketch_axis){"NDC $z$", -1.5, 1.5, 0.5});
    sketch_frame(&picture, -1, 1, "picture");
    for (grade_author who = BY_LIBPROJ; who <= BY_STUDENT; who++) {
        const prj_mat4 projection = prj_mat4_from_columns(drawn->results[who].out);
        const prj_mat4 clip_from_world = prj_mat4_multiply(projection, camera.view_from_world);
        sketch_house_through(&picture, clip_from_world, who);
        sketch_depth_through(&graph, &camera, clip_from_world, who);
    }
}

const grade_function grade_perspective = {
    .name = "perspective_matrix",
    .exercise = "perspective",
    .lesson = "frustum",
    .returns = "void",
    .inputs = {{"fov_y", SHAPE_ANGLE, 1},
               {"aspect", SHAPE_NUMBER, 1},
               {"near_depth", SHAPE_NUMBER, 1},
               {"far_depth", SHAPE_NUMBER, 1}},
    .output = {"projection", SHAPE_MATRIX, 16},
    .add_edge_trials = add_edge_trials,
    .add_random_trial = add_random_trial,
    .add_boundary_trials = add_boundary_trials,
    .add_drawn_trials = add_drawn_trials,
    .answer = answer_perspective,
    .suspects = perspective_suspects,
    .draw = draw,
};
