#include "faults.h"

static bool holds(prj_range range, double value)
{
    return range.low - 2e-5 <= value && value <= range.high + 2e-5;
}

static bool holds_multiple(prj_range range, double step)
{
    return holds(range, round(range.value / step) * step);
}

static bool is_centred(const prj_reading *r)
{
    return roundest(r->measures[PRJ_MEASURE_SHIFT_X]) == 0 && roundest(r->measures[PRJ_MEASURE_SHIFT_Y]) == 0;
}

static void check_angle_unit(findings *found, const prj_reading *r)
{
    const prj_range fov = in_degrees(r->measures[PRJ_MEASURE_FOV_Y]), wide = in_degrees(r->measures[PRJ_MEASURE_FOV_X]);
    const double spread = fov.high - fov.low;
    if (fov.value < 3 && spread < 0.01 && !holds_multiple(fov, 0.05) &&
        holds_multiple((prj_range){prj_degrees(fov.value), prj_degrees(fov.low), prj_degrees(fov.high)}, 5))
        add_fault(found, "radians-for-degrees",
                  "The field of view is %.4g degrees, which is %.0f degrees in radians: the "
                  "function wanted degrees, or the angle was converted twice.",
                  fov.value, prj_degrees(fov.value));

    /* The fewer the digits, the more angles match by chance, so the fewer are tried. */
    if (!is_centred(r) || spread > 0.4 || holds_multiple(fov, spread > 0.06 ? 1 : 0.5) || holds_multiple(wide, 5))
        return;
    for (int meant = 30; meant <= 120; meant += spread > 0.06 ? 15 : spread > 0.002 ? 5 : 1) {
        const double got = remainder(meant, 2 * PRJ_PI) * 180 / PRJ_PI; /* a negative angle turns the picture over */
        if (holds(fov, fabs(got)) &&
            (r->kind != PRJ_PROJECTION_MATRIX || (got < 0) == (r->lens.left > r->lens.right))) {
            add_fault(found, "degrees-for-radians",
                      "Degrees were probably passed for radians: %d radians gives this field "
                      "of view of %.4g degrees%s. Convert the angle, as prj_radians(%d) does.",
                      meant, fabs(got), got < 0 ? ", upside down" : "", meant);
            return;
        }
    }
}

/* tan(90 degrees) in floats is about 2e7, of either sign. */
static bool check_flat_angle(findings *found, const prj_reading *r)
{
    const float wide = prj_degrees(r->measures[PRJ_MEASURE_FOV_X].value),
                high = prj_degrees(r->measures[PRJ_MEASURE_FOV_Y].value);
    if (fmaxf(wide, high) > 179.5f)
        add_fault(found, "field-of-view",
                  "The field of view is 180 degrees, so everything is drawn at one point. Either a full angle of 90 "
                  "degrees went where the half angle belongs, or the angle was pi: halve it.");
    else if (fmaxf(wide, high) < 1e-3f)
        add_fault(found, "field-of-view",
                  "The field of view is all but 0, so only the axis is drawn. Was the angle 0, or was the scale "
                  "tan(90 degrees) where 1 / tan(45 degrees) belongs?");
    return fmaxf(wide, high) > 179.5f || fmaxf(wide, high) < 1e-3f;
}

static void check_aspect(findings *found, const prj_reading *r, prj_vec2 size)
{
    const prj_range aspect = r->measures[PRJ_MEASURE_ASPECT];
    if (size.x == 0) {
        /* A square of 90 degrees is a cube face. */
        if (holds(aspect, 1) && !holds(in_degrees(r->measures[PRJ_MEASURE_FOV_Y]), 90) && is_centred(r))
            add_note(found, "The aspect ratio is exactly 1, which is right for a square picture. If yours is not, look "
                            "for an integer division such as 800 / 600; --size checks it.");
    } else if (aspect.low > 1.01f * size.x / size.y || aspect.high < 0.99f * size.x / size.y) {
        const bool whole = holds(aspect, floorf(size.x / size.y));
        add_fault(found, whole ? "integer-aspect" : "aspect-mismatch",
                  "The aspect ratio is %.4g and the viewport's is %.4g, so the picture is stretched: %s.", aspect.value,
                  size.x / size.y,
                  whole ? "an integer division? Write (float)width / height"
                        : "rebuild the projection from width / height when the window changes");
    }
}

static void check_depth_precision(findings *found, const prj_reading *r)
{
    if (r->convention.reversed_z && !r->convention.depth_zero_to_one)
        add_fault(found, "reversed-without-gain",
                  "Depth is reversed within -1..1, which gains no precision. Were near and "
                  "far exchanged by accident? If it is meant, use depth 0..1 (glClipControl) and a float buffer.");

    /* An infinite far plane does not say how large the scene is. */
    const prj_camera camera = camera_of(&(reading){*r, .lens = CLIP_LENS}, (prj_vec2){0, 0});
    const float depth = isinf(r->lens.far_depth) ? 1000 : r->lens.far_depth;
    const float step = prj_depth_step(&camera, depth, PRJ_DEPTH_24);
    const float least_step = step * r->lens.near_depth / r->measures[PRJ_MEASURE_NEAR].high;
    if (!r->convention.reversed_z && least_step > 0.02f * depth)
        add_fault(found, "depth-precision",
                  "Depth precision is poor: with near %.3g, a 24-bit buffer confuses surfaces %g "
                  "apart at depth %.4g. Move near out, or use reversed Z with a float buffer.",
                  r->lens.near_depth, to_digits(step, 2), depth);
}

static void check_thin_slice(findings *found, const prj_reading *r)
{
    if (r->kind == PRJ_PROJECTION_MATRIX && r->lens.far_depth < 2.5f * r->lens.near_depth && r->oddness > 7 &&
        fabs(roundest(r->measures[PRJ_MEASURE_NEAR]) / to_digits(r->lens.near_depth, 2) - 1) > 1e-6)
        add_fault(found, "wrong-order",
                  "Only depths %.4g to %.4g are drawn. A view that was multiplied in the wrong order "
                  "does that. %s",
                  r->lens.near_depth, r->lens.far_depth, order_advice);
}

/* Any rotation with an even scale is also some orthographic camera, though seldom meant as one. */
static void check_even_scale(findings *found, inexact p)
{
    const float size = prj_length(column_of(&p.numbers, 0));
    bool even = prj_dot(prj_cross(column_of(&p.numbers, 0), column_of(&p.numbers, 1)), column_of(&p.numbers, 2)) > 0;
    for (int i = 0; i < 3; i++)
        even &=
            at_right_angles(&p, i, (i + 1) % 3) && fabsf(prj_length(column_of(&p.numbers, i)) - size) < 1e-3f * size;
    if (even && fabsf(size - 1) > 1e-3f)
        add_fault(found, "model-matrix",
                  "This may well be a model or model-view matrix, and no camera: it only turns, moves and scales "
                  "evenly, by %.4g. If so, paste the view or the projection alone.",
                  size);
}

static void check_api(findings *found, const prj_reading *r, const prj_reading *built, graphics_api api)
{
    const char *range = built->convention.depth_zero_to_one ? "0..1" : "-1..1";
    if (!r)
        add_fault(found, "api-mismatch",
                  "No reading fits %s: the matrix is built for depth %s%s. Leave out --api to see it.", api.title,
                  range, api.convention.depth_zero_to_one ? "" : ", which needs glClipControl");
    else if (built->convention.depth_zero_to_one != api.convention.depth_zero_to_one &&
             built->oddness < r->oddness - 1.9f)
        add_fault(found, "api-mismatch", "It looks built for depth %s, with near %.4g. %s takes it as near %.4g.",
                  range, built->lens.near_depth, api.title, r->lens.near_depth);
    if (r && api.convention.clip_y_down && !r->convention.clip_y_down)
        add_fault(found, "upside-down",
                  "Vulkan's NDC y points down and this matrix's points up. The picture is upside down "
                  "unless the viewport's height is negative.");
    else if (r && r->lens.perspective && r->lens.bottom > r->lens.top && r->lens.left < r->lens.right)
        add_fault(found, "upside-down", "Its y is flipped, as for Vulkan, so %s shows the picture upside down.",
                  api.title);
}

void check_matrix(findings *found, const pasted_matrix *m, inquiry asked)
{
    const reading *first = m->readings->len ? reading_at(m->readings, 0) : NULL;
    const prj_reading *r = first ? &first->core : NULL;
    const guint faults_before = found->faults->len;
    if (first && first->lens != CLIP_LENS)
        return;
    if (asked.api.title && m->status == PRJ_OK)
        check_api(found, r, &m->likeliest, asked.api);
    if (!r)
        return;

    const inexact p = r->transposed ? inexact_transpose(&m->entries) : m->entries;
    if (last_row_is(&p, 1, 1) || last_row_is(&p, 0, 1))
        explain_w_row(found, p, m->likeliest.oddness - 2);
    if (!r->lens.perspective && found->faults->len == faults_before)
        check_even_scale(found, p);
    if (!r->lens.perspective || check_flat_angle(found, r))
        return;
    check_angle_unit(found, r);
    if (r->measures[PRJ_MEASURE_HEIGHT].value < 0.01f && found->faults->len == faults_before)
        add_note(found,
                 "The y scale is %.5g, which is a telescope's. If the scales are focal lengths in pixels, divide "
                 "them by half the width and half the height.",
                 2 / r->measures[PRJ_MEASURE_HEIGHT].value);
    check_aspect(found, r, asked.size);
    if (first->depthless) {
        add_note(found, "The matrix has no depth row, as is usual for a device's photo camera. To draw with it, give "
                        "it a near and a far.");
        return;
    }
    check_thin_slice(found, r);
    check_depth_precision(found, r);
}
