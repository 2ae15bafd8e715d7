#include "answers.h"
#include "sketch.h"

enum {
    DRAWN_STEPS = 64,
    STRIPES = 8
};

static const float drawn_far_w = 4;

static void add(GArray *trials, float a, float a_w, float b, float b_w, float t)
{
    grade_trial trial = {.in = {a, a_w, b, b_w, t}};

    /* Written as x + t (y - x), the lerp of 1 / w loses the digits by which it is less than its ends. A formula that
     * finds the pixel's w, and then how far that is from a_w to b_w, loses those that the two have in common. */
    const double gap = (b_w - a_w) / fmaxf(a_w, b_w);
    const double condition = (a_w + b_w) / prj_lerp(b_w, a_w, t) / 2 + (gap == 0 ? 0 : 1 / fabs(8 * gap));
    grade_set_rounding(&trial, fabsf(a) + fabsf(b), fmax(condition, 1));
    grade_note_gap(&trial, "the relative difference of a_w and b_w", gap);
    grade_note_gap(&trial, "t", t);
    grade_note_gap(&trial, "1 - t", 1 - t);
    grade_note_scale(&trial, "a_w", a_w);
    grade_note_scale(&trial, "b_w", b_w);
    g_array_append_val(trials, trial);
}

static void add_edge_trials(GArray *trials)
{
    static const float edges[][5] = {{0, 1, 1, 3, 0.5f}, {0, 1, 1, 1, 0.5f},  {0, 2, 1, 2, 0.25f},
                                     {1, 2, 3, 4, 0},    {1, 2, 3, 4, 1},     {5, 1, 5, 3, 0.5f},
                                     {0, 3, 1, 1, 0.5f}, {-1, 1, 1, 3, 0.5f}, {0, 0.1f, 1, 100, 0.5f}};
    for (size_t i = 0; i < G_N_ELEMENTS(edges); i++)
        add(trials, edges[i][0], edges[i][1], edges[i][2], edges[i][3], edges[i][4]);
}

static void add_random_trial(GArray *trials, grade_dice dice)
{
    const float a = grade_roll(dice, -8, 8), a_w = grade_roll(dice, 0.1, 20);
    const float b = grade_roll(dice, -8, 8), b_w = grade_roll(dice, 0.1, 20);
    add(trials, a, a_w, b, b_w, grade_roll(dice, 0, 4) / 4);
}

static void add_boundary_trials(GArray *trials, float distance)
{
    const float d = distance;
    if (d < GRADE_LEAST_SCALE)
        return;
    add(trials, 0, 3, 1, 1, d);
    add(trials, 1, 1, 0, 3, 1 - d);
    add(trials, 0, d, 1, 3 * d, 0.5f);
    add(trials, 0, 1 / d, 1, 3 / d, 0.5f);
    add(trials, 0, d, 1, 1, 1 - d);
    add(trials, 0, 1, 1, d, d);
    add(trials, 0, 1, 1, 1 + d, 0.5f);
    add(trials, 0, 1 + d, 1, 1, 0.5f);
    add(trials, d, 1, -d, 3, 0.5f);
}

static void add_drawn_trials(GArray *trials)
{
    for (int i = 0; i <= DRAWN_STEPS; i++)
        add(trials, 0, 1, 1, drawn_far_w, (float)i / (float)DRAWN_STEPS);
}

/* The wall's top edge, which is straight on the screen too. */
static point wall_top(double t)
{
    return pt(t, prj_lerp(1, 1 / drawn_far_w, (float)t));
}

/* A line down the wall wherever the value passes from one stripe to the next. */
static void draw_stripes(const pane *wall, const point curve[DRAWN_STEPS + 1], grade_author who)
{
    for (int stripe = 1; stripe < STRIPES; stripe++)
        for (int i = 0; i < DRAWN_STEPS; i++) {
            const double share = ((double)stripe / (double)STRIPES - curve[i].y) / (curve[i + 1].y - curve[i].y);
            const point top = wall_top(between(curve[i], curve[i + 1], share).x);
            if (share >= 0 && share < 1)
                sketch_path(wall, (point[]){top, {top.x, -top.y}}, 2, 1, who);
        }
}

static void draw(canvas *c, box area, const grade_trial *drawn)
{
    const sketch_axis screen = {"$t$, across the screen", 0, 1, 0.25};
    const pane wall = sketch_chart(c, area, 0, "Eight equal stripes on a wall that recedes from $w = 1$ to $w = 4$",
                                   screen, (sketch_axis){"height on the screen", -1, 1, 0.5});
    const pane graph = sketch_chart(c, area, 1, "The value that each pixel shows, from $a = 0$ to $b = 1$", screen,
                                    (sketch_axis){"value", 0, 1, 0.25});
    const point corners[] = {wall_top(0), wall_top(1), {1, -wall_top(1).y}, {0, -wall_top(0).y}};
    pane_fill(&wall, corners, 4, INK_MUTED, WASH / 2);
    pane_outline(&wall, corners, 4, HAIRLINE(INK_MUTED));
    for (grade_author who = BY_LIBPROJ; who <= BY_STUDENT; who++) {
        point curve[DRAWN_STEPS + 1];
        for (int i = 0; i <= DRAWN_STEPS; i++)
            curve[i] = pt(drawn[i].in[4], drawn[i].results[who].returned);
        sketch_path(&graph, curve, DRAWN_STEPS + 1, DRAWN_STEPS / STRIPES, who);
        draw_stripes(&wall, curve, who);
    }
}

const grade_function grade_interpolate = {
    .name = "interpolate_perspective",
    .exercise = "interpolate",
    .lesson = "ramp",
    .returns = "float",
    .inputs = {{"a", SHAPE_NUMBER, 1},
               {"a_w", SHAPE_NUMBER, 1},
               {"b", SHAPE_NUMBER, 1},
               {"b_w", SHAPE_NUMBER, 1},
               {"t", SHAPE_NUMBER, 1}},
    .add_edge_trials = add_edge_trials,
    .add_random_trial = add_random_trial,
    .add_boundary_trials = add_boundary_trials,
    .add_drawn_trials = add_drawn_trials,
    .answer = answer_interpolate,
    .suspects = interpolate_suspects,
    .draw = draw,
};
