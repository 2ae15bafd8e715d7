#include "answers.h"
#include "sketch.h"

enum {
    DRAWN_DEPTHS = 65
};

static void add(GArray *trials, prj_vec3 at, float width, float height, float fov_x, float fov_y)
{
    grade_trial trial = {.in = {at.x, at.y, at.z, width, height, fov_x, fov_y}};

    /* A formula that goes by way of the point's own angle loses digits as that nears a right angle. */
    trial.rounding[0] = (grade_rounding){width, grade_tangent_condition(fov_x) + fabsf(at.x / at.z) / 8};
    trial.rounding[1] = (grade_rounding){height, grade_tangent_condition(fov_y) + fabsf(at.y / at.z) / 8};
    grade_note_gap(&trial, "z", at.z);
    grade_note_scale(&trial, "the point's distance", at.z == 0 ? 1 : prj_length(at));
    grade_note_gap(&trial, "the shorter side", fminf(width, height));
    grade_note_gap(&trial, "the narrower angle", fminf(fov_x, fov_y));
    grade_note_gap(&trial, "pi minus the wider angle", G_PI - fmaxf(fov_x, fov_y));
    g_array_append_val(trials, trial);
}

static void add_edge_trials(GArray *trials)
{
    static const prj_vec3 places[] = {{0, 0, 1},  {1, 0, 2},  {0, 1, 2}, {1, 1, 4}, {-3, 2, 1},
                                      {0, 0, -1}, {1, 1, -4}, {1, 1, 0}, {0, 0, 0}};
    for (size_t i = 0; i < G_N_ELEMENTS(places); i++)
        add(trials, places[i], 200, 200, prj_radians(60), prj_radians(60));
    add(trials, (prj_vec3){1, 1, 2}, 640, 400, prj_radians(90), prj_radians(60));
    add(trials, (prj_vec3){0, 0, 1}, 3, 5, prj_radians(60), prj_radians(60));
    add(trials, (prj_vec3){1, 1, 2}, 200, 200, prj_radians(1), prj_radians(170));
}

static void add_random_trial(GArray *trials, grade_dice dice)
{
    const prj_vec3 at = grade_roll_vec3(dice, 8);
    const float width = 100 * grade_roll(dice, 1, 20), height = 100 * grade_roll(dice, 1, 20);
    const float fov_x = grade_roll_angle(dice), fov_y = grade_roll_angle(dice);
    add(trials, at, width, height, fov_x, fov_y);
}

static void add_boundary_trials(GArray *trials, float distance)
{
    const float d = distance, usual = prj_radians(60);
    const prj_vec3 places[] = {{0, 0, d},  {0, 0, -d}, {d / 2, -d / 4, d},
                               {1, -1, d}, {1, 1, -d}, {0.25f / d, 0.5f / d, 1 / d}};
    for (size_t i = 0; i < G_N_ELEMENTS(places); i++)
        add(trials, places[i], 200, 200, usual, usual);
    if (d >= GRADE_LEAST_SCALE)
        add(trials, (prj_vec3){1, 1, 2}, d, 2 * d, usual, usual);
    if (d >= GRADE_LEAST_ANGLE) {
        add(trials, (prj_vec3){1, 1, 2}, 200, 200, d, d);
        add(trials, (prj_vec3){1 / d, 1 / d, 1}, 200, 200, (float)G_PI - d, (float)G_PI - d);
    }
}

static void add_drawn_trials(GArray *trials)
{
    const float fov_x = prj_radians(70), fov_y = prj_radians(55);
    for (int i = 0; i < HOUSE_CORNERS; i++) {
        const prj_vec3 corner = sketch_house_corners[i];
        add(trials, (prj_vec3){corner.x - 0.6f, 0.9f - corner.y, 4.2f - corner.z}, 640, 480, fov_x, fov_y);
    }
    for (int i = 0; i < DRAWN_DEPTHS; i++)
        add(trials, (prj_vec3){1, 0, (float)i / 4 - 8}, 640, 480, fov_x, fov_y);
}

static point pixel_of(const grade_result *result)
{
    return result->returned > 0 ? pt(result->out[0], result->out[1]) : pt(NAN, NAN);
}

static void draw(canvas *c, box area, const grade_trial *drawn)
{
    const pane screen = sketch_chart(c, area, 0, "A house on a screen of 640 × 480 pixels",
                                     (sketch_axis){"$u$", 0, 640, 160}, (sketch_axis){"$v$", 480, 0, 120});
    const pane graph = sketch_chart(c, area, 1, "The point (1, 0, $z$), from behind the eye to far ahead",
                                    (sketch_axis){"$z$", -8, 8, 2}, (sketch_axis){"$u$", 0, 640, 160});
    pane_line(&graph, pt(0, 0), pt(0, 640), HAIRLINE(INK_MUTED));
    pane_label(&graph, pt(-4, 560), CENTRED, INK_MUTED, "behind: no pixel");
    for (grade_author who = BY_LIBPROJ; who <= BY_STUDENT; who++) {
        point corners[HOUSE_CORNERS], curve[DRAWN_DEPTHS];
        for (int i = 0; i < HOUSE_CORNERS; i++)
            corners[i] = pixel_of(&drawn[i].results[who]);
        sketch_house(&screen, corners, who);
        for (int i = 0; i < DRAWN_DEPTHS; i++)
            curve[i] = pt(drawn[HOUSE_CORNERS + i].in[2], pixel_of(&drawn[HOUSE_CORNERS + i].results[who]).x);
        sketch_path(&graph, curve, DRAWN_DEPTHS, 8, who);
    }
}

const grade_function grade_screen = {
    .name = "screen_project",
    .exercise = "screen",
    .lesson = "pixels",
    .returns = "int",
    .inputs = {{"point", SHAPE_VECTOR, 3},
               {"width", SHAPE_NUMBER, 1},
               {"height", SHAPE_NUMBER, 1},
               {"fov_x", SHAPE_ANGLE, 1},
               {"fov_y", SHAPE_ANGLE, 1}},
    .output = {"pixel", SHAPE_VECTOR, 2},
    .floats_per_return = 2,
    .add_edge_trials = add_edge_trials,
    .add_random_trial = add_random_trial,
    .add_boundary_trials = add_boundary_trials,
    .add_drawn_trials = add_drawn_trials,
    .answer = answer_screen,
    .suspects = screen_suspects,
    .draw = draw,
};
