/* The explanation for a script. docs/explain.md lists the keys. */
#include "call.h"
#include "explain/findings/journey.h"
#include "json_number.h"
#include "reports.h"
#include "words.h"

#include <string.h>

static JsonBuilder *key(JsonBuilder *json, const char *name)
{
    return json_builder_set_member_name(json, name);
}

/* JSON has no NaN or infinity. */
static void add_float(JsonBuilder *json, float value)
{
    json_builder_add_value(json, number_node(isfinite(value) ? roundest((prj_range){value, value, value}) : value));
}

static void add_floats(JsonBuilder *json, const float *values, size_t count)
{
    json_builder_begin_array(json);
    for (size_t i = 0; i < count; i++)
        add_float(json, values[i]);
    json_builder_end_array(json);
}

static void add_vector(JsonBuilder *json, prj_vec3 v)
{
    add_floats(json, (const float[]){v.x, v.y, v.z}, 3);
}

static void add_measure(JsonBuilder *json, const char *name, prj_range range, double value)
{
    add_float(key(json, name), (float)value);
    add_floats(key(json, phrase_of("%s_range", name).text), (const float[]){range.low, range.high}, 2);
}

static void add_lens(JsonBuilder *json, const prj_reading *r, bool depthless)
{
    static const char *const names[] = {"near",   "far",    "fov_x_degrees", "fov_y_degrees", "width",
                                        "height", "aspect", "shift_x",       "shift_y"};
    for (int i = depthless ? PRJ_MEASURE_FOV_X : 0; i < (int)G_N_ELEMENTS(names); i++) {
        const bool angle = i == PRJ_MEASURE_FOV_X || i == PRJ_MEASURE_FOV_Y;
        const bool size = i == PRJ_MEASURE_WIDTH || i == PRJ_MEASURE_HEIGHT;
        const prj_range range = angle ? in_degrees(r->measures[i]) : r->measures[i];
        if (!(r->lens.perspective ? size : angle))
            add_measure(json, names[i], range, i <= PRJ_MEASURE_FAR ? range.value : roundest(range));
    }
    json_builder_add_string_value(key(json, "lens"), r->lens.perspective ? "perspective" : "orthographic");
    add_float(key(json, "left"), r->lens.left);
    add_float(key(json, "right"), r->lens.right);
    add_float(key(json, "bottom"), r->lens.bottom);
    add_float(key(json, "top"), r->lens.top);
    json_builder_add_boolean_value(key(json, "depth_zero_to_one"), r->convention.depth_zero_to_one);
    json_builder_add_boolean_value(key(json, "reversed_z"), r->convention.reversed_z);
    json_builder_add_boolean_value(key(json, "clip_y_down"), r->convention.clip_y_down);
}

static void add_pose(JsonBuilder *json, const prj_reading *r)
{
    const prj_range *eye = &r->measures[PRJ_MEASURE_EYE_X];
    add_vector(key(json, "eye"), (prj_vec3){(float)roundest(eye[0]), (float)roundest(eye[1]), (float)roundest(eye[2])});
    json_builder_begin_array(key(json, "eye_range"));
    for (int i = 0; i < 3; i++)
        add_floats(json, (const float[]){eye[i].low, eye[i].high}, 2);
    json_builder_end_array(json);
    add_vector(key(json, "forward"), r->pose.forward);
    add_vector(key(json, "up"), r->pose.up);
    json_builder_add_boolean_value(key(json, "z_negated"), r->z_negated);
    add_float(key(json, "scale"), r->scale);
}

/* Left out unless it is known. */
static void add_known(JsonBuilder *json, const char *name, double value)
{
    if (isfinite(value))
        json_builder_add_value(key(json, name), number_node(to_digits(value, 10)));
}

static void add_doubles(JsonBuilder *json, const double *values, size_t count)
{
    json_builder_begin_array(json);
    for (size_t i = 0; i < count; i++)
        json_builder_add_value(json, number_node(values[i]));
    json_builder_end_array(json);
}

static void add_intrinsics(JsonBuilder *json, const reading *r, prj_vec2 size)
{
    const pinhole *p = &r->pinhole;
    prj_intrinsics k;
    if (intrinsics_of(r, size, &k)) {
        const bool exact = r->lens == PIXEL_LENS;
        add_known(json, "fx", exact ? p->fx : k.fx);
        add_known(json, "fy", exact ? p->fy : k.fy);
        add_known(json, "cx", exact ? p->cx : k.cx);
        add_known(json, "cy", exact ? p->cy : k.cy);
        add_known(json, "skew", p->skew != 0 ? p->skew : NAN);
    }
    if (p->model) {
        json_builder_add_string_value(key(json, "distortion_model"), p->model);
        add_doubles(key(json, "distortion"), p->coefficients, p->count);
    }
}

static void add_reading(JsonBuilder *json, const explanation *e, const found_camera *c, const reading *r)
{
    json_builder_begin_object(json);
    json_builder_add_string_value(key(json, "kind"), kind_name(r));
    if (r->lens != CLIP_LENS || r->depthless) {
        json_builder_add_null_value(key(json, "near"));
        json_builder_add_null_value(key(json, "far"));
    }
    if (r->lens == CLIP_LENS)
        add_lens(json, &r->core, r->depthless);
    add_intrinsics(json, r, e->asked.size);
    json_builder_add_boolean_value(key(json, "left_handed"), r->core.convention.left_handed);
    json_builder_add_string_value(key(json, "axes"), axes_name(r->axes));
    json_builder_add_string_value(key(json, "order"), r->core.transposed ? "rows" : "columns");
    if (r->posed)
        add_pose(json, &r->core);
    g_autofree char *call = rebuilding_call(c, r, e->asked.size);
    json_builder_add_string_value(key(json, "call"), call);
    json_builder_end_object(json);
}

static void add_outcome(JsonBuilder *json, const reading *r, const journey *j)
{
    static const struct {
        unsigned flag;
        const char *name;
    } sides[] = {{PRJ_LEFT, "left"}, {PRJ_RIGHT, "right"}, {PRJ_BOTTOM, "bottom"}, {PRJ_TOP, "top"},
                 {PRJ_NEAR, "near"}, {PRJ_FAR, "far"},     {PRJ_BEHIND, "behind"}, {PRJ_BEYOND_LENS, "beyond-lens"}};
    if (isfinite(j->pixel.x + j->pixel.y))
        add_floats(key(json, "pixel"), (const float[]){j->pixel.x, j->pixel.y}, 2);
    if (!has_edges(r) && !j->outside)
        return;
    json_builder_add_boolean_value(key(json, "on_screen"), j->outside == 0);
    json_builder_begin_array(key(json, "outside"));
    for (size_t i = 0; i < G_N_ELEMENTS(sides); i++)
        if ((j->outside & PRJ_BEHIND ? PRJ_BEHIND : j->outside) & sides[i].flag)
            json_builder_add_string_value(json, sides[i].name);
    json_builder_end_array(json);
}

static void add_point(JsonBuilder *json, const reading *r, inquiry asked)
{
    const journey j = follow_point(r, asked);
    json_builder_begin_object(json);
    add_vector(key(json, "view"), j.view);
    if (r->lens == CLIP_LENS)
        add_floats(key(json, "clip"), (const float[]){j.clip.x, j.clip.y, j.clip.z, j.clip.w}, 4);
    if (j.divided) {
        add_vector(key(json, "ndc"), j.ndc);
        add_vector(key(json, "window"), j.window);
    }
    add_outcome(json, r, &j);
    json_builder_add_string_value(key(json, "verdict"), journey_verdict(r, asked).text);
    json_builder_end_object(json);
}

static void add_found_camera(JsonBuilder *json, const found_camera *c, inquiry asked)
{
    const reading *r = first_reading(c), *rivals[MOST_RIVALS];
    const prj_dvec3 eye = eye_of(r);
    const prj_vec2 seen = degrees_seen(r);
    const prj_viewport viewport = camera_of(r, asked.size).viewport;
    json_builder_begin_object(json);
    json_builder_add_string_value(key(json, "name"), c->name);
    json_builder_add_boolean_value(key(json, "undecided"), find_rivals(c, rivals) > 1);
    add_doubles(key(json, "eye"), (const double[]){eye.x, eye.y, eye.z}, 3);
    add_vector(key(json, "forward"), r->core.pose.forward);
    add_vector(key(json, "up"), r->core.pose.up);
    json_builder_add_boolean_value(key(json, "left_handed"), r->core.convention.left_handed);
    add_intrinsics(json, r, asked.size);
    if (has_edges(r) && (r->lens == PIXEL_LENS || asked.size.x > 0 || asked.has_point)) {
        add_known(json, "width", viewport.width);
        add_known(json, "height", viewport.height);
    }
    add_known(json, "fov_x_degrees", to_digits(seen.x, 7));
    add_known(json, "fov_y_degrees", to_digits(seen.y, 7));
    if (asked.has_point) {
        const journey j = follow_point(r, asked);
        add_float(key(json, "depth"), j.depth);
        add_outcome(json, r, &j);
    }
    json_builder_end_object(json);
}

static void add_findings(JsonBuilder *json, const GArray *list, bool named)
{
    json_builder_begin_array(json);
    for (guint i = 0; list && i < list->len; i++) {
        g_autofree char *message = finding_text(list, i);
        if (!named) {
            json_builder_add_string_value(json, message);
            continue;
        }
        json_builder_begin_object(json);
        json_builder_add_string_value(key(json, "name"), g_array_index(list, finding, i).name);
        json_builder_add_string_value(key(json, "message"), message);
        json_builder_end_object(json);
    }
    json_builder_end_array(json);
}

char *json_report(const explanation *e, const char *error)
{
    const found_camera *first = e ? first_camera(e) : NULL;
    g_autoptr(JsonBuilder) json = json_builder_new();
    json_builder_begin_object(json);
    json_builder_begin_array(key(json, "readings"));
    for (guint i = 0; first && i < first->readings->len; i++)
        add_reading(json, e, first, reading_at(first->readings, i));
    json_builder_end_array(json);
    json_builder_begin_array(key(json, "cameras"));
    for (guint i = 0; first && i < e->survey.cameras->len; i++)
        add_found_camera(json, camera_at(e->survey.cameras, i), e->asked);
    json_builder_end_array(json);
    add_findings(key(json, "faults"), e ? e->found.faults : NULL, true);
    add_findings(key(json, "notes"), e ? e->found.notes : NULL, false);

    if (e) {
        const pasted_matrix *m = first_matrix(e);
        json_builder_begin_array(key(json, "numbers"));
        for (guint i = 0; m && i < m->count; i++)
            add_float(json, (float)m->values[i]);
        json_builder_end_array(json);
        if (e->survey.format)
            json_builder_add_string_value(key(json, "format"), e->survey.format);
        if (e->asked.has_point && first)
            add_point(key(json, "point"), first_reading(first), e->asked);
    } else {
        g_autofree char *valid = g_utf8_make_valid(error, -1);
        json_builder_add_string_value(key(json, "error"), g_strdelimit(valid, "\x1f\x7f", ' '));
    }
    json_builder_end_object(json);
    g_autoptr(JsonNode) root = json_builder_get_root(json);
    return json_to_string(root, TRUE);
}
