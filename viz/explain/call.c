/* The libproj call for a reading, with the shortest numbers that still give the pasted matrix. */
#include "words.h"

#include <float.h>
#include <string.h>

// clang-format off
enum { LEFT, RIGHT, BOTTOM, TOP, FOV, ASPECT, EYE, FORWARD = EYE + 3, UP = FORWARD + 3, SCALE = UP + 3, ARGUMENTS };
// clang-format on

typedef struct call {
    const prj_reading *reading;
    bool centred; /* FOV, in degrees, and ASPECT stand in for the four sides */
    float arguments[ARGUMENTS];
    prj_mat4 wanted, allowed;
} call;

static prj_vec3 vector_at(const call *c, int first)
{
    return (prj_vec3){c->arguments[first], c->arguments[first + 1], c->arguments[first + 2]};
}

/* What the printed call computes. All NaN if libproj refuses it. */
static prj_mat4 result_of(const call *c)
{
    const float *a = c->arguments;
    prj_lens lens = c->reading->lens;
    lens.left = a[LEFT], lens.right = a[RIGHT], lens.bottom = a[BOTTOM], lens.top = a[TOP];
    if (c->centred)
        lens = prj_lens_perspective(prj_radians(a[FOV]), a[ASPECT], lens.near_depth, lens.far_depth);
    const prj_pose pose = {.eye = vector_at(c, EYE), .forward = vector_at(c, FORWARD), .up = vector_at(c, UP)};
    prj_camera camera;
    const bool built =
        prj_camera_init(&camera, c->reading->convention, pose, lens, (prj_viewport){0, 0, 1, 1}) == PRJ_OK;

    prj_mat4 matrix;
    for (int i = 0; i < 16; i++)
        matrix.m[i] = !built                                ? NAN
                      : c->reading->kind != PRJ_VIEW_MATRIX ? camera.clip_from_world.m[i] * a[SCALE]
                      : c->reading->z_negated && i % 4 == 2 ? -camera.view_from_world.m[i]
                                                            : camera.view_from_world.m[i];
    return matrix;
}

/* Takes the change if the result stays close enough. */
static bool try_change(call *c, call changed)
{
    const prj_mat4 result = result_of(&changed);
    for (int i = 0; i < 16; i++)
        if (!(fabsf(result.m[i] - c->wanted.m[i]) <= c->allowed.m[i]))
            return false;
    *c = changed;
    return true;
}

static call exact_call(const explanation *e, const prj_reading *r)
{
    const prj_pose p = r->pose;
    call c = {
        .reading = r,
        .arguments = {r->lens.left, r->lens.right, r->lens.bottom, r->lens.top,
                      prj_degrees(r->measures[PRJ_MEASURE_FOV_Y].value), r->measures[PRJ_MEASURE_ASPECT].value, p.eye.x,
                      p.eye.y, p.eye.z, p.forward.x, p.forward.y, p.forward.z, p.up.x, p.up.y, p.up.z, r->scale},
        .wanted = r->transposed ? prj_mat4_transpose(e->paste.numbers) : e->paste.numbers,
        .allowed = r->transposed ? prj_mat4_transpose(e->paste.rounding) : e->paste.rounding,
    };
    const prj_mat4 best = result_of(&c);
    const float *m = c.wanted.m;
    for (int i = 0; i < 16; i++) {
        const float row_size = prj_length((prj_vec3){m[i % 4], m[4 + i % 4], m[8 + i % 4]});
        const float size = i < 12 ? row_size : fabsf(m[i]) + row_size * prj_length(p.eye);
        c.allowed.m[i] = fmaxf(c.allowed.m[i], fabsf(best.m[i] - m[i])) + 3 * FLT_EPSILON * size;
    }
    return c;
}

/* Rounds arguments from..to-1 together, since their errors can cancel. */
static void shorten(call *c, int from, int to)
{
    for (int digits = 0; digits <= 8; digits++) {
        call changed = *c;
        for (int i = from; i < to; i++)
            changed.arguments[i] = digits ? (float)to_digits(c->arguments[i], digits) : 0;
        if (try_change(c, changed))
            return;
    }
}

static call shortest_call(const explanation *e, const prj_reading *reading)
{
    call c = exact_call(e, reading), changed = c;
    changed.centred = reading->lens.perspective;
    try_change(&c, changed);

    int width, height;
    const bool fraction = common_aspect(reading->measures[PRJ_MEASURE_ASPECT], &width, &height);
    changed = c;
    changed.arguments[FOV] = (float)roundest(in_degrees(reading->measures[PRJ_MEASURE_FOV_Y]));
    changed.arguments[ASPECT] = fraction ? (float)width / (float)height : c.arguments[ASPECT];
    if (!try_change(&c, changed) || !fraction)
        shorten(&c, FOV, ASPECT + 1), shorten(&c, ASPECT, ASPECT + 1);

    for (int axis = 2; axis >= 1; axis--) {
        changed = c;
        for (int i = 0; i < 3; i++)
            changed.arguments[UP + i] = i == axis;
        try_change(&c, changed);
    }
    shorten(&c, LEFT, TOP + 1);
    shorten(&c, EYE, EYE + 3);
    for (int i = 0; i < ARGUMENTS; i++)
        if (i != ASPECT)
            shorten(&c, i, i + 1);
    return c;
}

static phrase literal_float(float value)
{
    if (isinf(value))
        return phrase_of("INFINITY");
    const phrase digits = phrase_of("%.9g", roundest((prj_range){value, value, value}));
    const bool whole = !strpbrk(digits.text, ".e");
    return phrase_of("%s%s", digits.text, !whole ? "f" : fabsf(value) > 1e7f ? ".0f" : "");
}

static phrase literal_list(const float *values, int count)
{
    phrase list = literal_float(values[0]);
    for (int i = 1; i < count; i++)
        list = phrase_of("%s, %s", list.text, literal_float(values[i]).text);
    return list;
}

static void append_convention(GString *code, prj_convention c)
{
    const graphics_api api = nearest_api(c);
    g_autofree char *preset = g_ascii_strup(api.title, -1);
    g_string_append_printf(code, "prj_convention convention = PRJ_%s;\n", preset);
    if (c.left_handed != api.convention.left_handed)
        g_string_append(code, "convention.left_handed = true;\n");
    if (c.clip_y_down != api.convention.clip_y_down)
        g_string_append(code, "convention.clip_y_down = true;\n");
    if (c.reversed_z)
        g_string_append(code, "convention.reversed_z = true;\n");
}

static void append_lens(GString *code, const call *c)
{
    const prj_lens lens = c->reading->lens;
    const phrase depths = literal_list((const float[]){lens.near_depth, lens.far_depth}, 2);
    const float aspect = c->arguments[ASPECT];
    int width, height;
    if (c->reading->kind == PRJ_VIEW_MATRIX)
        g_string_append(code, "prj_lens lens = prj_lens_fov(1, 1, 2); /* any */\n");
    else if (c->centred)
        g_string_append_printf(code, "prj_lens lens = prj_lens_perspective(prj_radians(%s), %s, %s);\n",
                               literal_float(c->arguments[FOV]).text,
                               common_aspect((prj_range){aspect, aspect, aspect}, &width, &height)
                                   ? phrase_of("%d.0f / %d", width, height).text
                                   : literal_float(aspect).text,
                               depths.text);
    else
        g_string_append_printf(code, "prj_lens lens = prj_lens_%s(%s, %s);\n",
                               lens.perspective ? "frustum" : "orthographic", literal_list(c->arguments, 4).text,
                               depths.text);
}

static bool looks_like_a_slip(float aspect, prj_viewport viewport)
{
    prj_intrinsics unused;
    return prj_intrinsics_from_lens(prj_lens_perspective(1, aspect, 1, 2), viewport.width, viewport.height, &unused) !=
           PRJ_OK;
}

char *rebuilding_call(const explanation *e, const prj_reading *reading)
{
    static const char *const fields[] = {
        [PRJ_PROJECTION_MATRIX] = "camera.clip_from_view",
        [PRJ_VIEW_MATRIX] = "camera.view_from_world",
        [PRJ_VIEW_PROJECTION_MATRIX] = "camera.clip_from_world",
    };
    const call c = shortest_call(e, reading);
    const prj_viewport viewport = camera_of(e, reading).viewport;
    GString *code = g_string_new(NULL);
    append_convention(code, reading->convention);
    g_string_append_printf(code, "prj_pose pose = {.eye = {%s}, .forward = {%s}, .up = {%s}};\n",
                           literal_list(&c.arguments[EYE], 3).text, literal_list(&c.arguments[FORWARD], 3).text,
                           literal_list(&c.arguments[UP], 3).text);
    append_lens(code, &c);
    if (reading->kind != PRJ_VIEW_MATRIX && c.centred && looks_like_a_slip(c.arguments[ASPECT], viewport))
        g_string_append(code, "lens.fit = PRJ_STRETCH; /* the matrix's aspect is not the window's */\n");
    g_string_append_printf(
        code,
        "prj_camera camera;\n"
        "prj_status status = prj_camera_init(&camera, convention, pose, lens, (prj_viewport){0, 0, %s});\n",
        literal_list((const float[]){viewport.width, viewport.height}, 2).text);
    if (reading->z_negated)
        g_string_append_printf(code,
                               "prj_mat4 matrix = prj_mat4_multiply(prj_mat4_scaling((prj_vec3){1, 1, -1}), %s);\n",
                               fields[reading->kind]);
    else
        g_string_append_printf(code, "prj_mat4 matrix = %s;\n", fields[reading->kind]);
    if (reading->scale != 1)
        g_string_append_printf(code, "for (int i = 0; i < 16; i++)\n    matrix.m[i] *= %s;\n",
                               literal_float(c.arguments[SCALE]).text);
    return g_string_free(code, FALSE);
}
