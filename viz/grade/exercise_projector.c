#include "answers.h"
#include "sketch.h"

#include <string.h>

enum {
    FLOOR_COLUMNS = 16,
    FLOOR_POINTS = FLOOR_COLUMNS * 12,
    PILLAR_POINTS = 12
};

static const prj_vec3 pillar_centre = {5, 1.9f, 0};

static prj_camera simple_projector(prj_vec3 eye, prj_vec3 forward)
{
    return grade_camera((prj_pose){.eye = eye, .forward = forward, .up = {0, 1, 0}},
                        prj_lens_frustum(-1, 1, -1, 1, 1, 3));
}

/* Coarse dice face the projector along an axis, which keeps its matrices short. */
static bool roll_projector(grade_dice dice, prj_camera *projector)
{
    const prj_vec3 eye = grade_roll_vec3(dice, 4), forward = grade_roll_vec3(dice, 1), up = {0, 1, 0};
    const float left = -grade_roll(dice, 0.25, 2), right = grade_roll(dice, 0.25, 2), top = grade_roll(dice, 0.25, 2);
    const float near_depth = grade_roll(dice, 0.5, 2), far_depth = near_depth + grade_roll(dice, 1, 20);
    if (!(grade_sine(forward, up) > 0.1f) || (dice.grain == 1 && prj_length(forward) != 1))
        return false;
    *projector = grade_camera((prj_pose){.eye = eye, .forward = forward, .up = up},
                              prj_lens_frustum(left, right, -top, top, near_depth, far_depth));
    return true;
}

/* The size of the terms in a row of the matrix times a column, and in the w row that the bias adds to it. */
static double terms_of(const prj_mat4 *matrix, int row, const float column[4])
{
    double terms = 0;
    for (int i = 0; i < 4; i++)
        terms += (fabsf(matrix->m[4 * i + row]) + fabsf(matrix->m[4 * i + 3])) * fabsf(column[i]);
    return terms;
}

/* ---- texture_matrix */

static void add_matrix(GArray *trials, prj_camera projector)
{
    grade_trial trial = {.camera = projector};

    /* libproj multiplies the matrices before they are rounded to floats, so each number counts at its column's size. */
    const float reach = prj_length(projector.pose.eye);
    for (int i = 0; i < 16; i++) {
        const float *column = i < 12 ? (const float[]){1, 1, 1, 0} : (const float[]){reach, reach, reach, 1};
        trial.rounding[i] = (grade_rounding){terms_of(&projector.clip_from_view, i % 4, column) / 2, 1};
    }
    grade_note_scale(&trial, "the near depth", projector.lens.near_depth);
    memcpy(trial.in, projector.clip_from_view.m, sizeof(prj_mat4));
    memcpy(trial.in + 16, projector.view_from_world.m, sizeof(prj_mat4));
    g_array_append_val(trials, trial);
}

static void add_edge_matrices(GArray *trials)
{
    add_matrix(trials, simple_projector((prj_vec3){0, 0, 0}, (prj_vec3){0, 0, -1}));
    add_matrix(trials, simple_projector((prj_vec3){0, 0, 1}, (prj_vec3){0, 0, -1}));
    add_matrix(trials, simple_projector((prj_vec3){0, 0, 0}, (prj_vec3){1, 0, 0}));
    add_matrix(trials, simple_projector((prj_vec3){1, 2, 3}, (prj_vec3){1, 0, 0}));
}

static void add_random_matrix(GArray *trials, grade_dice dice)
{
    prj_camera projector;
    if (roll_projector(dice, &projector))
        add_matrix(trials, projector);
}

static void add_boundary_matrices(GArray *trials, float distance)
{
    const float scales[] = {distance, 1 / distance};
    for (int i = 0; distance >= GRADE_LEAST_SCALE && i < 2; i++) {
        const float s = scales[i];
        add_matrix(trials, grade_camera(prj_look_at((prj_vec3){s, 2 * s, 0}, (prj_vec3){0, 0, s}, (prj_vec3){0, 1, 0}),
                                        prj_lens_frustum(-s, 2 * s, -s, s, s, 3 * s)));
    }
}

static void add_drawn_matrix(GArray *trials)
{
    add_matrix(trials, grade_camera(sketch_house_pose(), prj_lens_perspective(prj_radians(45), 1, 1, 9)));
}

static void draw_matrix(canvas *c, box area, const grade_trial *drawn)
{
    const pane slide = sketch_chart(c, area, 0, "Where a house falls on the slide", (sketch_axis){"$u$", -1, 1.6, 0.5},
                                    (sketch_axis){"$v$", -0.75, 1.2, 0.5});
    const pane graph = sketch_chart(c, area, 1, "Where depth goes, from near = 1 to far = 9",
                                    (sketch_axis){"depth", 0, 10, 1}, (sketch_axis){"texture $z$", -1.5, 1.5, 0.5});
    sketch_frame(&slide, 0, 1, "slide");
    for (grade_author who = BY_LIBPROJ; who <= BY_STUDENT; who++) {
        const prj_mat4 texture_from_world = prj_mat4_from_columns(drawn->results[who].out);
        sketch_house_through(&slide, texture_from_world, who);
        sketch_depth_through(&graph, &drawn->camera, texture_from_world, who);
    }
}

const grade_function grade_texture_matrix = {
    .name = "texture_matrix",
    .exercise = "projector",
    .lesson = "projector",
    .returns = "void",
    .inputs = {{"projection", SHAPE_MATRIX, 16}, {"view", SHAPE_MATRIX, 16}},
    .output = {"texture", SHAPE_MATRIX, 16},
    .add_edge_trials = add_edge_matrices,
    .add_random_trial = add_random_matrix,
    .add_boundary_trials = add_boundary_matrices,
    .add_drawn_trials = add_drawn_matrix,
    .answer = answer_texture_matrix,
    .suspects = texture_matrix_suspects,
    .draw = draw_matrix,
};

/* ---- projector_lookup */

static void add_lookup(GArray *trials, const prj_camera *projector, prj_vec3 at, prj_vec3 normal)
{
    const prj_mat4 texture = prj_texture_matrix(projector, PRJ_V_UP);
    const prj_vec3 eye = projector->pose.eye;
    grade_trial trial = {.in = {[16] = eye.x, eye.y, eye.z, at.x, at.y, at.z, normal.x, normal.y, normal.z},
                         .camera = *projector};

    /* The matrix adds up terms the size of the coordinates, and the divide by a small w magnifies their rounding. */
    const prj_vec4 slide = prj_mat4_transform(texture, (prj_vec4){at.x, at.y, at.z, 1});
    const float reach = prj_length(at) + prj_length(eye), column[] = {reach, reach, reach, 0};
    for (int i = 0; i < 2; i++)
        trial.rounding[i] = (grade_rounding){terms_of(&texture, i, column) / fabsf(slide.w) / 4, 1};

    const prj_vec3 uv = blind_divide(slide);
    grade_note_gap(&trial, "w", slide.w);
    grade_note_scale(&trial, "w", fmaxf(slide.w, 1));
    grade_note_gap(&trial, "u", uv.x);
    grade_note_gap(&trial, "v", uv.y);
    grade_note_gap(&trial, "1 - u", 1 - uv.x);
    grade_note_gap(&trial, "1 - v", 1 - uv.y);
    grade_note_gap(&trial, "the cosine between the normal and the way to the eye", prj_facing(projector, at, normal));
    grade_note_scale(&trial, "the length of normal", prj_length(normal));
    memcpy(trial.in, texture.m, sizeof texture);
    g_array_append_val(trials, trial);
}

static void add_edge_lookups(GArray *trials)
{
    static const prj_vec3 edges[][2] = {{{0, 0, -2}, {0, 0, 1}},  {{1, 0, -2}, {0, 0, 1}},  {{0, 1, -2}, {0, 0, 1}},
                                        {{0, 0, 2}, {0, 0, -1}},  {{1, 1, 2}, {0, 0, -1}},  {{0, 0, -2}, {0, 0, -1}},
                                        {{3, 0, -2}, {0, 0, 1}},  {{-3, 0, -2}, {0, 0, 1}}, {{0, 3, -2}, {0, 0, 1}},
                                        {{0, -3, -2}, {0, 0, 1}}, {{1, 0, -2}, {-1, 0, 0}}, {{1, 0, -2}, {1, 0, 0}},
                                        {{1, 1, 0}, {-1, 0, 0}},  {{0, 0, -9}, {0, 0, 1}},  {{0, 0, -0.5f}, {0, 0, 1}}};
    const prj_camera projector = simple_projector((prj_vec3){0, 0, 0}, (prj_vec3){0, 0, -1});
    for (size_t i = 0; i < G_N_ELEMENTS(edges); i++)
        add_lookup(trials, &projector, edges[i][0], edges[i][1]);

    /* Random points are seldom nearer than the near plane, which must play no part. */
    for (int i = 2; i < 8; i++)
        add_lookup(trials, &projector, prj_scale((prj_vec3){1, -1, -4}, (float)i / 32), (prj_vec3){0, 0, 1});
}

/* Whether a point is so far from each boundary that rounding cannot decide if it is lit. */
static bool is_clear_cut(const prj_camera *projector, prj_vec3 at, prj_vec3 normal)
{
    const prj_vec4 clip = prj_clip_from_world(projector, at);
    const prj_vec3 ndc = blind_divide(clip);
    return fabsf(clip.w) > 0.25f && fabsf(prj_facing(projector, at, normal)) > 0.01f &&
           fabsf(fabsf(ndc.x) - 1) > 0.01f && fabsf(fabsf(ndc.y) - 1) > 0.01f;
}

static void add_random_lookup(GArray *trials, grade_dice dice)
{
    prj_camera projector;
    const prj_vec3 at = grade_roll_vec3(dice, 8), normal = grade_roll_vec3(dice, 2);
    if (!roll_projector(dice, &projector) || !is_clear_cut(&projector, at, normal))
        return;

    /* Most of space is far off the slide, and teaches little. */
    const prj_vec3 ndc = blind_divide(prj_clip_from_world(&projector, at));
    if (fabsf(ndc.x) < 1.4f && fabsf(ndc.y) < 1.4f)
        add_lookup(trials, &projector, at, normal);
}

/* At the origin and along an axis, the projector's matrix is exact, so no rounding of its own hides a boundary. */
static void add_boundary_lookups(GArray *trials, float distance)
{
    const prj_camera projector = simple_projector((prj_vec3){0, 0, 0}, (prj_vec3){0, 0, -1});
    const prj_vec3 back = {0, 0, 1}, ahead = {0, 0, -2};
    for (int way = 1; way >= -1; way -= 2) {
        const float sign = (float)way, d = sign * distance, across = 2 - 4 * d;
        add_lookup(trials, &projector, (prj_vec3){d / 2, -d / 4, -d}, prj_scale(back, sign));
        if (distance >= GRADE_LEAST_GAP) {
            const prj_vec3 edges[] = {{-across, 0, -2}, {across, 0, -2}, {0, -across, -2}, {0, across, -2}};
            for (size_t i = 0; i < G_N_ELEMENTS(edges); i++)
                add_lookup(trials, &projector, edges[i], back);
            add_lookup(trials, &projector, ahead, (prj_vec3){1, 0, d});
        }
        if (distance >= GRADE_LEAST_SCALE) {
            add_lookup(trials, &projector, ahead, prj_scale(back, d));
            add_lookup(trials, &projector, ahead, prj_scale(back, 1 / d));
            add_lookup(trials, &projector, (prj_vec3){0.5f / d, 0, -1 / d}, prj_scale(back, sign));
        }
    }
}

static void add_drawn_lookups(GArray *trials)
{
    const prj_camera projector = grade_camera((prj_pose){.eye = {0, 2, 0}, .forward = {1, 0, 0}, .up = {0, 1, 0}},
                                              prj_lens_frustum(-0.7f, 0.7f, -0.7f, 0.7f, 1, 9));
    for (int i = 0; i < FLOOR_POINTS; i++) {
        const int column = i % FLOOR_COLUMNS, row = i / FLOOR_COLUMNS;
        add_lookup(trials, &projector, (prj_vec3){(float)column - 7.5f, 0, (float)row - 5.5f}, (prj_vec3){0, 1, 0});
    }
    for (int i = 0; i < PILLAR_POINTS; i++) {
        const float angle = prj_radians(360 * (float)i / (float)PILLAR_POINTS);
        const prj_vec3 normal = {cosf(angle), 0, sinf(angle)};
        add_lookup(trials, &projector, prj_add(pillar_centre, prj_scale(normal, 1.2f)), normal);
    }
}

static void draw_lookups(canvas *c, box area, const grade_trial *drawn)
{
    const pane plan = sketch_chart(c, area, 0, "The lit points of a floor and a pillar, from above",
                                   (sketch_axis){"world $x$", -8, 8, 2}, (sketch_axis){"world $z$", 6, -6, 2});
    const pane slide = sketch_chart(c, area, 1, "Where those points fall on the slide",
                                    (sketch_axis){"$u$", -0.3, 1.3, 0.5}, (sketch_axis){"$v$", -0.1, 1.1, 0.5});
    const point centre = {pillar_centre.x, pillar_centre.z};
    pane_arc(&plan, centre, 1.2, 0, 2 * G_PI, OBJECT(INK_MUTED));
    pane_arrow(&plan, pt(0, 0), pt(1, 0), OBJECT(INK_MUTED));
    pane_label(&plan, pt(0, -1), ABOVE, INK_MUTED, "projector");
    sketch_frame(&slide, 0, 1, "slide");
    for (grade_author who = BY_LIBPROJ; who <= BY_STUDENT; who++) {
        for (int i = 0; i < FLOOR_POINTS + PILLAR_POINTS; i++) {
            const grade_result *result = &drawn[i].results[who];
            const point at = {drawn[i].in[19], drawn[i].in[21]};
            if (result->returned > 0 && (i >= FLOOR_POINTS || distance(at, centre) > 1.7)) {
                sketch_mark(&plan, at, who);
                sketch_mark(&slide, pt(result->out[0], result->out[1]), who);
            }
        }
    }
}

const grade_function grade_projector_lookup = {
    .name = "projector_lookup",
    .exercise = "projector",
    .lesson = "shadows",
    .returns = "int",
    .inputs = {{"texture", SHAPE_MATRIX, 16},
               {"eye", SHAPE_VECTOR, 3},
               {"point", SHAPE_VECTOR, 3},
               {"normal", SHAPE_VECTOR, 3}},
    .output = {"uv", SHAPE_VECTOR, 2},
    .floats_per_return = 2,
    .add_edge_trials = add_edge_lookups,
    .add_random_trial = add_random_lookup,
    .add_boundary_trials = add_boundary_lookups,
    .add_drawn_trials = add_drawn_lookups,
    .answer = answer_lookup,
    .suspects = lookup_suspects,
    .draw = draw_lookups,
};
