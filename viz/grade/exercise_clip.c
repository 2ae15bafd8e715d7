#include "answers.h"
#include "sketch.h"

#include <string.h>

/* z + w, which is 0 on the near plane. */
static float margin_of(const float vertex[4])
{
    return vertex[2] - prj_ndc_near(PRJ_OPENGL) * vertex[3];
}

static void add_vertices(GArray *trials, const prj_vec4 vertices[3])
{
    grade_trial trial = {0};
    double size = 0, condition = 1;
    memcpy(trial.in, vertices, 3 * sizeof *vertices);
    for (int i = 0; i < 3; i++) {
        const float *from = &trial.in[4 * i], *to = &trial.in[4 * ((i + 1) % 3)];
        for (int j = 0; j < 4; j++)
            size = fmax(size, fabsf(from[j]));

        /* The flatter an edge crosses the plane, the more a rounding moves the cut. */
        const float terms = fabsf(from[2]) + fabsf(from[3]) + fabsf(to[2]) + fabsf(to[3]);
        if (margin_of(from) * margin_of(to) < 0)
            condition = fmax(condition, terms / fabsf(margin_of(from) - margin_of(to)) / 8);
        grade_note_gap(&trial, "a vertex's z + w", margin_of(from));
    }
    grade_set_rounding(&trial, size, condition);
    g_array_append_val(trials, trial);
}

/* A triangle in front of a 90 degree camera, with each corner given as (x, y, depth). */
static void add(GArray *trials, float near_depth, const prj_vec3 corners[3])
{
    const prj_camera camera = grade_camera(GRADE_AT_ORIGIN, prj_lens_frustum(-near_depth, near_depth, -near_depth,
                                                                             near_depth, near_depth, 3 * near_depth));
    prj_vec4 vertices[3];
    for (int i = 0; i < 3; i++)
        vertices[i] =
            prj_mat4_transform(camera.clip_from_view, (prj_vec4){corners[i].x, corners[i].y, -corners[i].z, 1});
    add_vertices(trials, vertices);
}

/* A triangle of one w, whose corners have these values of z + w. No usual lens makes one, but an oblique one does. */
static void add_level(GArray *trials, float w, float a, float b, float c)
{
    add_vertices(trials, (prj_vec4[]){{0, 0, a - w, w}, {2, 0, b - w, w}, {0, 2, c - w, w}});
}

static void add_edge_trials(GArray *trials)
{
    static const float depths[][3] = {{2, 2, 2}, {0, 0, 0}, {2, 2, 0},  {2, 0, 0},   {0, 2, 2}, {2, 0, 2},
                                      {0, 2, 0}, {0, 0, 2}, {4, 4, -2}, {4, -2, -2}, {5, 5, 5}, {1, 2, 2},
                                      {1, 2, 0}, {1, 1, 2}, {1, 1, 1},  {1, 0, 0},   {1, 1, 0}, {2, 2, 0.5f}};
    for (size_t i = 0; i < G_N_ELEMENTS(depths); i++)
        add(trials, 1, (prj_vec3[]){{0, 0, depths[i][0]}, {2, 0, depths[i][1]}, {0, 2, depths[i][2]}});
    for (int w = 1; w >= -1; w--) {
        add_level(trials, (float)w, 2, 2, 2);
        add_level(trials, (float)w, -2, -2, -2);
        add_level(trials, (float)w, 2, 2, -2);
        add_level(trials, (float)w, -2, 2, -2);
        add_level(trials, (float)w, 0, 0, 0);
        add_level(trials, (float)w, 0, 2, -2);
    }
}

static void add_random_trial(GArray *trials, grade_dice dice)
{
    const float near_depth = grade_roll(dice, 0.25, 2);
    prj_vec3 corners[3];
    prj_vec4 vertices[3];
    for (int i = 0; i < 3; i++) {
        corners[i] = grade_roll_vec3(dice, 4);
        vertices[i] = (prj_vec4){corners[i].x, corners[i].y, corners[i].z, grade_roll(dice, -4, 4)};
        corners[i].z += near_depth;
    }
    const prj_vec3 along = prj_sub(corners[1], corners[0]), across = prj_sub(corners[2], corners[0]);
    if (!(grade_sine(along, across) > 0.3f && prj_length(along) > 1 && prj_length(across) > 1))
        return;
    if (trials->len % 4 == 0)
        add_vertices(trials, vertices);
    else
        add(trials, near_depth, corners);
}

static void add_boundary_trials(GArray *trials, float distance)
{
    const float d = distance;
    for (int w = 1; d >= GRADE_LEAST_GAP && w >= -1; w--) {
        add_level(trials, (float)w, d, d, d);
        add_level(trials, (float)w, -d, -d, -d);
        add_level(trials, (float)w, d, d, -d);
        add_level(trials, (float)w, -d, d, -d);
        add_level(trials, (float)w, 2, -d, 2);
        add_level(trials, (float)w, -2, -d, -2);
        if (d > GRADE_LEAST_SCALE)
            add_level(trials, (float)w, -2, -2, d);
    }
    if (d >= GRADE_LEAST_SCALE) {
        add_level(trials, d, d, d, -d);
        add_level(trials, 1 / d, 1 / d, 1 / d, -1 / d);
    }
}

static void add_drawn_trials(GArray *trials)
{
    add(trials, 1, (prj_vec3[]){{-3, 0, 2.5f}, {1, 0, -1.5f}, {2.5f, 0, 3.5f}});
    add(trials, 1, (prj_vec3[]){{-3, 0, -1}, {3, 0, 0.25f}, {-0.5f, 0, 3.5f}});
}

static bool only_touches_plane(const grade_trial *trial)
{
    const float a = margin_of(trial->in), b = margin_of(trial->in + 4), c = margin_of(trial->in + 8);
    return fmaxf(a, fmaxf(b, c)) == 0 && a + b + c < 0;
}

/* Whether every vertex of a result is a corner of the triangle that lies on the near plane. */
static bool is_on_plane(const grade_trial *trial, const grade_result *result)
{
    for (int i = 0; i < grade_floats_used(&grade_clip, result); i += 4) {
        bool touches = false;
        for (const float *corner = trial->in; corner < trial->in + 12; corner += 4)
            touches |= margin_of(corner) == 0 && clip_same_vertex(trial, corner, &result->out[i]);
        if (!touches)
            return false;
    }
    return true;
}

/* Whether two outlines can be walked together from vertices i and j until both are back at their starts, 0 and
 * `start`. Either may wait while the other repeats a vertex. */
static bool walk_together(const grade_trial *trial, const grade_result *a, const grade_result *b, int start, int i,
                          int j)
{
    const int a_count = (int)a->returned, b_count = (int)b->returned;
    if (i > a_count || j > b_count ||
        !clip_same_vertex(trial, &a->out[4 * (i % a_count)], &b->out[4 * ((start + j) % b_count)]))
        return false;
    return (i == a_count && j == b_count) || walk_together(trial, a, b, start, i + 1, j + 1) ||
           walk_together(trial, a, b, start, i + 1, j) || walk_together(trial, a, b, start, i, j + 1);
}

static bool is_equivalent(const grade_trial *trial, const grade_result *expected, const grade_result *actual)
{
    if (!(actual->returned >= 0 && actual->returned <= 4))
        return false;
    if (only_touches_plane(trial))
        return is_on_plane(trial, actual);
    const int least = (int)fmin(expected->returned, 3);
    for (int start = 0; least > 0 && actual->returned >= least && start < (int)actual->returned; start++)
        if (walk_together(trial, expected, actual, start, 0, 0))
            return true;
    return false;
}

static void draw(canvas *c, box area, const grade_trial *drawn)
{
    static const char *const captions[] = {"One vertex is cut off, seen from above", "Two vertices are cut off"};
    for (int column = 0; column < 2; column++) {
        const pane p = sketch_chart(c, area, column, captions[column], (sketch_axis){"clip $x$", -4, 4, 1},
                                    (sketch_axis){"clip $w$", -2, 4, 1});
        const float *in = drawn[column].in;
        const point triangle[] = {{in[0], in[3]}, {in[4], in[7]}, {in[8], in[11]}};
        pane_fill(&p, triangle, 3, INK_MUTED, WASH / 2);
        pane_outline(&p, triangle, 3, HAIRLINE(INK_MUTED));
        pane_line(&p, pt(-4, 1), pt(4, 1), HAIRLINE(INK_DEPTH));
        pane_label(&p, pt(4, 1), ABOVE | LEFT_OF, INK_DEPTH, "near");
        for (grade_author who = BY_LIBPROJ; who <= BY_STUDENT; who++) {
            const grade_result *result = &drawn[column].results[who];
            const size_t count = (size_t)grade_floats_used(&grade_clip, result) / 4;
            point kept[5];
            for (size_t i = 0; count > 0 && i <= count; i++)
                kept[i] = pt(result->out[4 * (i % count)], result->out[4 * (i % count) + 3]);
            if (count > 0)
                sketch_path(&p, kept, count + 1, 1, who);
        }
    }
}

const grade_function grade_clip = {
    .name = "clip_near",
    .exercise = "clip",
    .lesson = "clip",
    .returns = "int",
    .inputs = {{"a", SHAPE_VECTOR, 4}, {"b", SHAPE_VECTOR, 4}, {"c", SHAPE_VECTOR, 4}},
    .output = {"kept", SHAPE_VERTICES, 16},
    .floats_per_return = 4,
    .add_edge_trials = add_edge_trials,
    .add_random_trial = add_random_trial,
    .add_boundary_trials = add_boundary_trials,
    .add_drawn_trials = add_drawn_trials,
    .answer = answer_clip,
    .suspects = clip_suspects,
    .is_equivalent = is_equivalent,
    .draw = draw,
};
