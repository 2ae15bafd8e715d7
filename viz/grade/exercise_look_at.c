#include "answers.h"
#include "sketch.h"

static void add(GArray *trials, prj_vec3 eye, prj_vec3 target, prj_vec3 up)
{
    grade_trial trial = {
        .in = {eye.x, eye.y, eye.z, target.x, target.y, target.z, up.x, up.y, up.z},
        .camera = grade_camera(prj_look_at(eye, target, up), prj_lens_perspective(prj_radians(50), 1, 1, 10))};

    /* The nearer up is to the line of sight, the fewer digits their cross product keeps. */
    const float sine = grade_sine(prj_sub(target, eye), up);
    grade_set_rounding(&trial, 1, 1 / sine);
    for (int i = 12; i < 15; i++)
        trial.rounding[i].size = prj_length(eye) + prj_length(target);
    grade_note_gap(&trial, "the sine between up and the line of sight", sine);
    grade_note_scale(&trial, "the length of up", prj_length(up));
    grade_note_scale(&trial, "the distance to the target", prj_length(prj_sub(target, eye)));
    grade_note_scale(&trial, "the eye's distance from the origin", fmaxf(prj_length(eye), 1));
    g_array_append_val(trials, trial);
}

static void add_edge_trials(GArray *trials)
{
    static const prj_vec3 edges[][3] = {
        {{0, 0, 0}, {0, 0, -1}, {0, 1, 0}},  {{0, 0, 1}, {0, 0, 0}, {0, 1, 0}},
        {{0, 0, 0}, {1, 0, 0}, {0, 1, 0}},   {{1, 0, 0}, {0, 0, 0}, {0, 1, 0}},
        {{0, 0, 0}, {0, 0, -5}, {0, 1, 0}},  {{0, 0, 0}, {0, 0, -1}, {0, 2, 0}},
        {{0, 0, 0}, {0, 0, -1}, {0, 1, 1}},  {{0, 0, 0}, {0, 0, -1}, {1, 0, 0}},
        {{0, 5, 0}, {0, 0, 0}, {0, 0, -1}},  {{0, 3, 4}, {0, 0, 0}, {0, 1, 0}},
        {{0, 100, 1}, {0, 0, 0}, {0, 1, 0}}, {{1000, 0, 0}, {1000, 0, 1}, {0, 1, 0}},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(edges); i++)
        add(trials, edges[i][0], edges[i][1], edges[i][2]);
}

static void add_random_trial(GArray *trials, grade_dice dice)
{
    const prj_vec3 eye = grade_roll_vec3(dice, 8), target = grade_roll_vec3(dice, 4), up = grade_roll_vec3(dice, 2);
    if (grade_sine(prj_sub(target, eye), up) > 0.1f)
        add(trials, eye, target, up);
}

static void add_boundary_trials(GArray *trials, float distance)
{
    const float d = distance;
    const prj_vec3 origin = {0, 0, 0}, ahead = {1, 2, -2}, up = {0, 1, 0};
    if (d < GRADE_LEAST_SCALE)
        return;
    add(trials, origin, prj_scale(ahead, d), up);
    add(trials, origin, prj_scale(ahead, 1 / d), up);
    add(trials, origin, ahead, (prj_vec3){d, 0, 0});
    add(trials, origin, ahead, (prj_vec3){1 / d, 0, 0});
    add(trials, (prj_vec3){1 / d, 0, 0}, (prj_vec3){1 / d + 1, 2, -2}, up);
    if (d > GRADE_LEAST_SCALE) {
        add(trials, (prj_vec3){d, 1, 0}, origin, up);
        add(trials, (prj_vec3){0, -1, d}, origin, up);
        add(trials, origin, (prj_vec3){0, 0, -1}, (prj_vec3){d, 0, 1});
    }
}

static void add_drawn_trials(GArray *trials)
{
    const prj_pose pose = sketch_house_pose();
    add(trials, pose.eye, prj_add(pose.eye, pose.forward), (prj_vec3){0, 1, 0});
}

static void draw(canvas *c, box area, const grade_trial *drawn)
{
    const pane picture =
        sketch_chart(c, area, 0, "A house through the view matrix and a correct lens",
                     (sketch_axis){"NDC $x$", -1.6, 1.6, 0.5}, (sketch_axis){"NDC $y$", -1.2, 1.2, 0.5});
    const pane plan = sketch_chart(c, area, 1, "The house in view space, from above",
                                   (sketch_axis){"view $x$", -10, 10, 5}, (sketch_axis){"view $z$", 7.5, -7.5, 5});
    const prj_lens *lens = &drawn->camera.lens;
    const point wedge[] = {
        {10 * lens->left, -10 * lens->near_depth}, {0, 0}, {10 * lens->right, -10 * lens->near_depth}};
    pane_fill(&plan, wedge, 3, INK_MUTED, WASH / 2);
    pane_path(&plan, wedge, 3, HAIRLINE(INK_MUTED));
    pane_label(&plan, pt(0, 0), BELOW, INK_MUTED, "eye");
    sketch_frame(&picture, -1, 1, "picture");
    for (grade_author who = BY_LIBPROJ; who <= BY_STUDENT; who++) {
        const prj_mat4 view = prj_mat4_from_columns(drawn->results[who].out);
        sketch_house_through(&picture, prj_mat4_multiply(drawn->camera.clip_from_view, view), who);
        point corners[HOUSE_CORNERS];
        for (int i = 0; i < HOUSE_CORNERS; i++) {
            const prj_vec3 world = sketch_house_corners[i];
            const prj_vec4 seen = prj_mat4_transform(view, (prj_vec4){world.x, world.y, world.z, 1});
            corners[i] = pt(seen.x, seen.z);
        }
        const point floor_plan[] = {corners[0], corners[1], corners[6], corners[5], corners[0]};
        sketch_path(&plan, floor_plan, G_N_ELEMENTS(floor_plan), 1, who);
    }
}

const grade_function grade_look_at = {
    .name = "look_at",
    .exercise = "look-at",
    .lesson = "camera",
    .returns = "void",
    .inputs = {{"eye", SHAPE_VECTOR, 3}, {"target", SHAPE_VECTOR, 3}, {"up", SHAPE_VECTOR, 3}},
    .output = {"view", SHAPE_MATRIX, 16},
    .add_edge_trials = add_edge_trials,
    .add_random_trial = add_random_trial,
    .add_boundary_trials = add_boundary_trials,
    .add_drawn_trials = add_drawn_trials,
    .answer = answer_look_at,
    .suspects = look_at_suspects,
    .draw = draw,
};
