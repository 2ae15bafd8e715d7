#include "reading.h"

#include <string.h>

GArray *readings_new(void)
{
    return g_array_new(FALSE, FALSE, sizeof(reading));
}

static int by_oddness(const void *a, const void *b)
{
    const float first = ((const reading *)a)->core.oddness, second = ((const reading *)b)->core.oddness;
    return (first > second) - (first < second);
}

void rank_readings(GArray *readings)
{
    g_array_sort(readings, by_oddness);

    /* Where K's signs settle the axes, readings that differed only in those are now one. */
    for (guint i = 0; i < readings->len; i++) {
        const reading *a = reading_at(readings, i);
        for (guint j = readings->len - 1; j > i && (a->pinhole.negative_fx || a->pinhole.negative_fy); j--)
            if (same_pose(a, reading_at(readings, j)) &&
                !g_strcmp0(a->pinhole.model, reading_at(readings, j)->pinhole.model))
                g_array_remove_index(readings, j);
    }
}

prj_vec3 axis_signs(view_axes axes)
{
    return (prj_vec3){axes == AXES_PYTORCH3D ? -1 : 1, axes == AXES_OPENCV ? -1 : 1, axes == AXES_OPENGL ? -1 : 1};
}

reading blank_reading(view_axes axes)
{
    const prj_vec3 signs = axis_signs(axes);
    reading r = {.axes = axes, .core = {.kind = PRJ_VIEW_MATRIX, .scale = 1, .convention = PRJ_OPENGL}};
    r.core.convention.left_handed = axes == AXES_DIRECT3D;
    r.core.pose = (prj_pose){.forward = {0, 0, signs.z}, .up = {0, signs.y, 0}};
    r.core.lens = prj_lens_orthographic(-1, 1, -1, 1, 0, 2);
    return r;
}

prj_dvec3 eye_of(const reading *r)
{
    return r->core.pose.exact_eye;
}

static bool same_heading(const reading *a, const reading *b)
{
    return prj_dot(a->core.pose.forward, b->core.pose.forward) > 0.9999f &&
           prj_dot(a->core.pose.up, b->core.pose.up) > 0.9999f;
}

bool same_pose(const reading *a, const reading *b)
{
    const prj_pose p = a->core.pose, q = b->core.pose;
    float slack = 1e-4f * (prj_length(p.eye) + 0.01f);
    for (int i = PRJ_MEASURE_EYE_X; i <= PRJ_MEASURE_EYE_Z; i++)
        slack +=
            a->core.measures[i].high - a->core.measures[i].low + b->core.measures[i].high - b->core.measures[i].low;
    return same_heading(a, b) && prj_length(prj_sub(p.eye, q.eye)) <= slack;
}

/* A projection makes one choice of axes much the likeliest. A pose alone, or with a calibration, leaves all open. */
static bool is_open(const reading *first, const reading *other)
{
    if (first->rigid != other->rigid)
        return false;
    return (first->rigid && first->lens != CLIP_LENS) || other->core.oddness < first->core.oddness + 2 ||
           (first->inverted != other->inverted && first->axes == other->axes);
}

size_t find_rivals(const found_camera *c, const reading *rivals[MOST_RIVALS])
{
    size_t count = 0;
    for (guint i = 0; i < c->readings->len && count < MOST_RIVALS; i++) {
        const reading *r = reading_at(c->readings, i);
        bool differs = is_open(first_reading(c), r);
        for (size_t j = 0; j < count; j++) {
            /* Where an orthographic eye stands is only a matter of depth. */
            const bool box = r->lens == CLIP_LENS && !r->rigid && !r->core.lens.perspective;
            const bool placed = r->lens != CLIP_LENS || r->posed;
            differs &= r->lens != rivals[j]->lens || g_strcmp0(r->pinhole.model, rivals[j]->pinhole.model) != 0 ||
                       (placed && !(box ? same_heading : same_pose)(r, rivals[j]));
        }
        if (differs || i == 0)
            rivals[count++] = r;
    }
    return count;
}

prj_camera camera_of(const reading *r, prj_vec2 size)
{
    prj_lens lens = r->core.lens;
    const prj_range *m = r->core.measures;
    prj_viewport viewport = {0, 0, size.x, size.y};
    if (r->lens == PIXEL_LENS) {
        const pinhole *p = &r->pinhole;
        viewport.width = (float)(p->width > 0 ? p->width : p->cx > 1 ? round(2 * p->cx + 1) : ceil(p->fx));
        viewport.height = (float)(p->height > 0 ? p->height : p->cy > 1 ? round(2 * p->cy + 1) : ceil(p->fy));
        lens = prj_lens_intrinsics(
            (prj_intrinsics){(float)p->fx, (float)p->fy, (float)p->cx, (float)p->cy, viewport.width, viewport.height},
            1, INFINITY);
    } else if (size.x == 0) {
        const float aspect = r->lens == NO_LENS ? 1
                             : lens.perspective
                                 ? m[PRJ_MEASURE_ASPECT].value
                                 : (float)(roundest(m[PRJ_MEASURE_WIDTH]) / roundest(m[PRJ_MEASURE_HEIGHT]));
        viewport = (prj_viewport){0, 0, roundf(1080 * CLAMP(aspect, 0.01f, 100)), 1080};
    }

    /* Only an extreme camera overflows, and it gets a picture of one pixel, or stands at the origin. */
    prj_camera camera = {0};
    const prj_viewport pixel = {0, 0, 1, 1};
    if (prj_camera_init(&camera, r->core.convention, r->core.pose, lens, viewport) != PRJ_OK &&
        prj_camera_init(&camera, r->core.convention, r->core.pose, lens, pixel) != PRJ_OK)
        g_warn_if_fail(prj_camera_init(&camera, r->core.convention, blank_reading(r->axes).core.pose,
                                       prj_lens_fov(1, 1, 2), pixel) == PRJ_OK);
    return camera;
}

bool intrinsics_of(const reading *r, prj_vec2 size, prj_intrinsics *intrinsics)
{
    const pinhole *p = &r->pinhole;
    if (r->lens != PIXEL_LENS)
        return r->lens == CLIP_LENS && prj_intrinsics_from_lens(r->core.lens, size.x, size.y, intrinsics) == PRJ_OK;
    *intrinsics =
        (prj_intrinsics){(float)p->fx, (float)p->fy, (float)p->cx, (float)p->cy, (float)p->width, (float)p->height};
    return !p->nominal;
}

static void clear_camera(void *data)
{
    g_array_unref(((found_camera *)data)->readings);
}

GArray *cameras_new(void)
{
    GArray *cameras = g_array_new(FALSE, FALSE, sizeof(found_camera));
    g_array_set_clear_func(cameras, clear_camera);
    return cameras;
}

void add_camera(GArray *cameras, const char *name, GArray *readings, const struct pasted_matrix *matrix)
{
    found_camera added = {.readings = g_array_ref(readings), .matrix = matrix};
    phrase cut = excerpt(name, strlen(name), 40);
    if (strlen(cut.text) >= sizeof added.name)
        cut = excerpt(name, strlen(name), 15);
    g_strlcpy(added.name, cut.text, sizeof added.name);
    g_array_append_val(cameras, added);
}
