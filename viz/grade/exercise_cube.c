#include "answers.h"
#include "sketch.h"

enum {
    FLAG_POINTS = 4
};

static void add(GArray *trials, prj_vec3 direction)
{
    grade_trial trial = {.in = {direction.x, direction.y, direction.z}};
    const prj_cube_texel texel = prj_cube_lookup(direction);
    grade_set_rounding(&trial, 0.5, 1);
    grade_note_gap(&trial, "the distance to the face's edge",
                   fminf(fminf(texel.s, 1 - texel.s), fminf(texel.t, 1 - texel.t)));
    grade_note_scale(&trial, "the length of direction", prj_length(direction));
    g_array_append_val(trials, trial);
}

static void add_edge_trials(GArray *trials)
{
    static const prj_vec3 edges[] = {{1, 0, 0},  {-1, 0, 0},   {0, 1, 0},           {0, -1, 0},      {0, 0, 1},
                                     {0, 0, -1}, {4, 2, 1},    {-4, 2, 1},          {2, 4, 1},       {2, -4, 1},
                                     {2, 1, 4},  {2, 1, -4},   {1, 1, 0},           {1, 0, -1},      {0, -1, 1},
                                     {1, 1, 1},  {-1, -1, -1}, {0.002f, 0.001f, 0}, {1e6f, 0, -2e6f}};
    for (size_t i = 0; i < G_N_ELEMENTS(edges); i++)
        add(trials, edges[i]);
}

static void add_random_trial(GArray *trials, grade_dice dice)
{
    const prj_vec3 direction = grade_roll_vec3(dice, 4);
    if (prj_length(direction) > 0.01f)
        add(trials, direction);
}

static void add_boundary_trials(GArray *trials, float distance)
{
    const float d = distance;
    for (prj_cube_face face = 0; d >= GRADE_LEAST_SCALE && face < 6; face++) {
        const prj_vec2 places[] = {{d, 0.25f}, {1 - d, 0.25f}, {0.25f, d}, {0.25f, 1 - d}, {d, 1 - d}};
        for (size_t i = 0; i < G_N_ELEMENTS(places); i++)
            add(trials, prj_cube_direction((prj_cube_texel){face, places[i].x, places[i].y}));
        const prj_vec3 inner = prj_cube_direction((prj_cube_texel){face, 0.25f, 0.625f});
        add(trials, prj_scale(inner, d));
        add(trials, prj_scale(inner, 1 / d));
    }
}

static void add_drawn_trials(GArray *trials)
{
    static const prj_vec2 flag[FLAG_POINTS] = {{0.34f, 0.76f}, {0.34f, 0.24f}, {0.8f, 0.34f}, {0.34f, 0.44f}};
    for (prj_cube_face face = 0; face < 6; face++)
        for (int i = 0; i < FLAG_POINTS; i++)
            add(trials, prj_cube_direction((prj_cube_texel){face, flag[i].x, flag[i].y}));
}

static bool has_face(const grade_result *result)
{
    return result->returned >= 0 && result->returned < 6;
}

static prj_vec3 direction_of(const grade_result *result)
{
    return prj_cube_direction((prj_cube_texel){(prj_cube_face)result->returned, result->out[0], result->out[1]});
}

/* A texel of another face is right if it leads back to the same direction, which allows any rule for ties. */
static bool is_equivalent(const grade_trial *trial, const grade_result *expected, const grade_result *actual)
{
    if (!has_face(expected) || !has_face(actual) || expected->returned == actual->returned || !trial->boundary.quantity)
        return false;
    for (int i = 0; i < 2; i++)
        if (!grade_close(trial->rounding[i], CLAMP(actual->out[i], 0, 1), actual->out[i]))
            return false;
    return grade_close(trial->rounding[0], 0, prj_length(prj_sub(direction_of(expected), direction_of(actual))));
}

static void draw(canvas *c, box area, const grade_trial *drawn)
{
    static const struct {
        const char *name;
        point corner; /* where s = t = 0 */
    } faces[6] = {{"0: $+x$", {2, 1}}, {"1: $−x$", {0, 1}}, {"2: $+y$", {1, 0}},
                  {"3: $−y$", {1, 2}}, {"4: $+z$", {1, 1}}, {"5: $−z$", {3, 1}}};
    const pane p =
        pane_diagram(c, captioned(c, area, "A flag on each face of the unfolded cube; $s$ runs right and $t$ down"),
                     pt(-0.02, 3.02), pt(4.02, -0.02));
    for (int face = 0; face < 6; face++) {
        const point at = faces[face].corner, square[] = {at, {at.x + 1, at.y}, {at.x + 1, at.y + 1}, {at.x, at.y + 1}};
        pane_outline(&p, square, 4, HAIRLINE(INK_MUTED));
        pane_label(&p, pt(at.x + 1, at.y), BELOW | LEFT_OF, INK_MUTED, faces[face].name);
    }
    for (grade_author who = BY_LIBPROJ; who <= BY_STUDENT; who++) {
        for (const grade_trial *first = drawn; first < drawn + 6 * FLAG_POINTS; first += FLAG_POINTS) {
            point flag[FLAG_POINTS];
            for (int i = 0; i < FLAG_POINTS; i++) {
                const grade_result *result = &first[i].results[who];
                const point corner = has_face(result) ? faces[(int)result->returned].corner : pt(NAN, NAN);
                flag[i] = moved(corner, pt(result->out[0], result->out[1]), 1);
            }
            sketch_path(&p, flag, FLAG_POINTS, 1, who);
            const int right_face = (int)first->results[BY_LIBPROJ].returned;
            if (first->results[who].returned != right_face)
                pane_label(&p, flag[0], flag[0].y > flag[1].y ? BELOW : ABOVE, INK_LIGHT,
                           say(c, "from face %d", right_face));
        }
    }
}

const grade_function grade_cube = {
    .name = "cube_lookup",
    .exercise = "cube",
    .lesson = "cubemap",
    .returns = "int",
    .inputs = {{"direction", SHAPE_VECTOR, 3}},
    .output = {"st", SHAPE_VECTOR, 2},
    .add_edge_trials = add_edge_trials,
    .add_random_trial = add_random_trial,
    .add_boundary_trials = add_boundary_trials,
    .add_drawn_trials = add_drawn_trials,
    .answer = answer_cube,
    .suspects = cube_suspects,
    .is_equivalent = is_equivalent,
    .draw = draw,
};
