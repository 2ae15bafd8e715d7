/* A graphics matrix gets the shortest numbers that still give it. A calibration gets the calls that import one. */
#include "call.h"

#include "words.h"

#include <float.h>
#include <string.h>

// clang-format off
enum { LEFT, RIGHT, BOTTOM, TOP, FOV, ASPECT, EYE, FORWARD = EYE + 3, UP = FORWARD + 3, SCALE = UP + 3, ARGUMENTS };
// clang-format on

typedef struct call {
    const prj_reading *core;
    prj_vec3 flips; /* from libproj's view axes to a bare pose's own */
    bool inverted;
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
    prj_lens lens = c->core->lens;
    lens.left = a[LEFT], lens.right = a[RIGHT], lens.bottom = a[BOTTOM], lens.top = a[TOP];
    if (c->centred)
        lens = prj_lens_perspective(prj_radians(a[FOV]), a[ASPECT], lens.near_depth, lens.far_depth);
    const prj_pose pose = {.eye = vector_at(c, EYE), .forward = vector_at(c, FORWARD), .up = vector_at(c, UP)};
    prj_camera camera;
    const bool built = prj_camera_init(&camera, c->core->convention, pose, lens, (prj_viewport){0, 0, 1, 1}) == PRJ_OK;

    const float flips[4] = {c->flips.x, c->flips.y, c->flips.z, 1};
    prj_mat4 matrix;
    for (int i = 0; i < 16; i++)
        matrix.m[i] = !built                             ? NAN
                      : c->core->kind != PRJ_VIEW_MATRIX ? camera.clip_from_world.m[i] * a[SCALE]
                      : c->inverted                      ? camera.world_from_view.m[i] * flips[i / 4]
                                                         : camera.view_from_world.m[i] * flips[i % 4];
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

/* A camera that is not one whole 4x4 has only itself to match. */
static call exact_call(const pasted_matrix *source, const reading *whole)
{
    const prj_reading *r = &whole->core;
    const prj_vec3 signs = axis_signs(whole->axes);
    const prj_pose p = r->pose;
    call c = {
        .core = r,
        .arguments = {r->lens.left, r->lens.right, r->lens.bottom, r->lens.top,
                      prj_degrees(r->measures[PRJ_MEASURE_FOV_Y].value), r->measures[PRJ_MEASURE_ASPECT].value, p.eye.x,
                      p.eye.y, p.eye.z, p.forward.x, p.forward.y, p.forward.z, p.up.x, p.up.y, p.up.z, r->scale},
        .flips = {signs.x, signs.y, r->convention.left_handed ? signs.z : -signs.z},
        .inverted = whole->inverted,
    };
    const prj_mat4 best = c.wanted = result_of(&c);
    if (source && source->count == 16 && !whole->depthless && !(whole->rigid && r->scale != 1)) {
        const inexact given = r->transposed ? inexact_transpose(&source->entries) : source->entries;
        c.wanted = given.numbers, c.allowed = given.maybe_exact && whole->rigid ? c.allowed : given.rounding;
    }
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

static call shortest_call(const pasted_matrix *source, const reading *whole)
{
    const prj_reading *r = &whole->core;
    call c = exact_call(source, whole), changed = c;
    changed.centred = r->lens.perspective;
    try_change(&c, changed);

    int width, height;
    const bool fraction = common_aspect(r->measures[PRJ_MEASURE_ASPECT], &width, &height);
    changed = c;
    changed.arguments[FOV] = (float)roundest(in_degrees(r->measures[PRJ_MEASURE_FOV_Y]));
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
    const prj_lens lens = c->core->lens;
    const phrase depths = literal_list((const float[]){lens.near_depth, lens.far_depth}, 2);
    const float aspect = c->arguments[ASPECT];
    int width, height;
    if (c->core->kind == PRJ_VIEW_MATRIX)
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

static void append_camera(GString *code, prj_viewport viewport, bool after_import)
{
    g_string_append_printf(
        code,
        "prj_camera camera;\n%sstatus = prj_camera_init(&camera, convention, pose, lens, (prj_viewport){0, 0, %s});\n",
        after_import ? "if (status == PRJ_OK)\n    " : "prj_status ",
        literal_list((const float[]){viewport.width, viewport.height}, 2).text);
}

static void append_graphics_call(GString *code, const pasted_matrix *source, const reading *r, prj_viewport viewport)
{
    const call c = shortest_call(source, r);
    const char *member = r->lens == NO_LENS ? r->inverted ? "world_from_view" : "view_from_world"
                         : r->posed         ? "clip_from_world"
                                            : "clip_from_view";
    g_string_append_printf(code, "prj_pose pose = {.eye = {%s}, .forward = {%s}, .up = {%s}};\n",
                           literal_list(&c.arguments[EYE], 3).text, literal_list(&c.arguments[FORWARD], 3).text,
                           literal_list(&c.arguments[UP], 3).text);
    append_lens(code, &c);
    if (r->depthless)
        g_string_append(code, "lens = prj_lens_with_depths(lens, 0.1f, 1000); /* choose your own */\n");
    if (r->lens != NO_LENS && c.centred && looks_like_a_slip(c.arguments[ASPECT], viewport))
        g_string_append(code, "lens.fit = PRJ_STRETCH; /* the matrix's aspect is not the window's */\n");
    append_camera(code, viewport, false);

    const phrase flip = phrase_of("prj_mat4_scaling((prj_vec3){1, %g, %g})", c.flips.y, c.flips.z);
    if (r->lens != NO_LENS || (c.flips.y > 0 && c.flips.z > 0))
        g_string_append_printf(code, "prj_mat4 matrix = camera.%s;\n", member);
    else if (r->inverted)
        g_string_append_printf(code, "prj_mat4 matrix = prj_mat4_multiply(camera.%s, %s);\n", member, flip.text);
    else
        g_string_append_printf(code, "prj_mat4 matrix = prj_mat4_multiply(%s, camera.%s);\n", flip.text, member);
    if (r->lens != NO_LENS && r->core.scale != 1)
        g_string_append_printf(code, "for (int i = 0; i < 16; i++)\n    matrix.m[i] *= %s;\n",
                               literal_float(c.arguments[SCALE]).text);
}

/* `per_line` to a line. */
static void append_doubles(GString *code, const char *name, const double *values, size_t count, size_t per_line,
                           int digits)
{
    g_string_append_printf(code, "const double %s[] = {", name);
    for (size_t i = 0; i < count; i++)
        g_string_append_printf(code, "%s%s%.*g", i ? "," : "",
                               count > per_line && i % per_line == 0 ? "\n    "
                               : i                                   ? " "
                                                                     : "",
                               digits, values[i] + 0.0);
    g_string_append(code, "};\n");
}

/* Returns whether it declared `status`. Far from the origin, a float rotation would move the eye. */
static bool append_imported_pose(GString *code, const reading *r)
{
    const prj_pose p = r->core.pose;
    const prj_dvec3 eye = eye_of(r);
    if (!r->posed || r->core.convention.left_handed || prj_length(p.eye) > 1e4f) {
        g_string_append_printf(code, "prj_pose pose = {.forward = {%s}, .up = {%s}};\n",
                               literal_list((const float[]){p.forward.x, p.forward.y, p.forward.z}, 3).text,
                               literal_list((const float[]){p.up.x, p.up.y, p.up.z}, 3).text);
        if (r->posed)
            g_string_append_printf(code, "pose = prj_pose_at(pose, (prj_dvec3){%.15g, %.15g, %.15g});\n", eye.x, eye.y,
                                   eye.z);
        return false;
    }
    const prj_vec3 rows[3] = {prj_cross(p.forward, p.up), prj_scale(p.up, -1), p.forward};
    double rotation[9], translation[3];
    for (int i = 0; i < 3; i++) {
        rotation[3 * i] = rows[i].x, rotation[3 * i + 1] = rows[i].y, rotation[3 * i + 2] = rows[i].z;
        translation[i] = -(rows[i].x * eye.x + rows[i].y * eye.y + rows[i].z * eye.z);
    }
    append_doubles(code, "rotation", rotation, 9, 3, 7);
    append_doubles(code, "translation", translation, 3, 3, 7);
    g_string_append(
        code, "prj_pose pose;\nprj_status status = prj_pose_from_opencv(convention, rotation, translation, &pose);\n");
    return true;
}

static void append_calibrated_call(GString *code, const pasted_matrix *source, const reading *r, prj_viewport viewport)
{
    const pinhole *p = &r->pinhole;
    const char *choices = p->width > 0 && !p->nominal ? "choose near and far" : "choose the size, near and far";
    const phrase size = literal_list((const float[]){viewport.width, viewport.height}, 2);
    if (source && source->count == 12 && p->skew == 0 && p->first_centre == 0 && !r->core.convention.left_handed) {
        append_doubles(code, "p", (r->core.transposed ? source->entries : inexact_transpose(&source->entries)).at, 12,
                       4, 15);
        g_string_append_printf(code,
                               "prj_camera camera; /* %s */\nprj_status status = prj_camera_init_3x4(&camera, "
                               "convention, p, %s, 0.1f, 1000);\n",
                               choices, size.text);
    } else {
        const bool imported = append_imported_pose(code, r);
        g_string_append_printf(
            code,
            "prj_intrinsics intrinsics = {%s, %s};\nprj_lens lens = prj_lens_intrinsics(intrinsics, 0.1f, 1000); /* %s "
            "*/\n",
            literal_list((const float[]){(float)p->fx, (float)p->fy, (float)p->cx, (float)p->cy}, 4).text, size.text,
            choices);
        append_camera(code, viewport, imported);
    }
    if (p->model) {
        append_doubles(code, "coefficients", p->coefficients, p->count, 5, 10);
        g_string_append_printf(code,
                               "prj_distortion distortion; /* for prj_project_distorted */\nif (status == PRJ_OK)\n"
                               "    status = prj_distortion_init(&distortion, \"%s\", coefficients, %zu);\n",
                               p->model, p->count);
    }
    g_string_append(code, "prj_mat4 matrix = camera.clip_from_world;\n");
}

char *rebuilding_call(const found_camera *c, const reading *r, prj_vec2 size)
{
    GString *code = g_string_new(NULL);
    if (r->pinhole.skew != 0)
        g_string_append_printf(code, "/* libproj has no skew: add %.6g * (y - %.7g) to each pixel's x. */\n",
                               r->pinhole.skew / r->pinhole.fy, r->pinhole.cy);
    if (r->rigid && r->core.scale != 1)
        g_string_append(code, "/* Without the matrix's scale, which does not change the camera. */\n");
    append_convention(code, r->core.convention);
    (r->lens == PIXEL_LENS ? append_calibrated_call : append_graphics_call)(code, c->matrix, r,
                                                                            camera_of(r, size).viewport);
    return g_string_free(code, FALSE);
}
