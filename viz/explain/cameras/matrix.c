#include "matrix.h"

#include "pinholes.h"
#include "poses.h"

#include <string.h>

bool graphics_api_named(const char *name, graphics_api *api)
{
    const graphics_api known[] = {{"OpenGL", PRJ_OPENGL},
                                  {"Vulkan", PRJ_VULKAN},
                                  {"Direct3D", PRJ_DIRECT3D},
                                  {"Metal", PRJ_METAL},
                                  {"WebGPU", PRJ_WEBGPU}};
    for (size_t i = 0; i < G_N_ELEMENTS(known); i++)
        if (g_ascii_strcasecmp(name, known[i].title) == 0) {
            *api = known[i];
            return true;
        }
    return false;
}

/* An API fixes the depth range and NDC y, except that Vulkan may flip y in the viewport instead. Handedness is only
 * its users' habit, which breaks ties. */
static void narrow_to(GArray *readings, prj_convention api)
{
    for (guint i = readings->len; i-- > 0;) {
        reading *r = reading_at(readings, i);
        prj_convention *c = &r->core.convention;
        if (r->lens != CLIP_LENS || r->depthless)
            c->depth_zero_to_one = api.depth_zero_to_one;
        if (r->lens != CLIP_LENS)
            c->clip_y_down = api.clip_y_down;
        c->pixel_y_down = api.pixel_y_down;
        if (r->lens != PIXEL_LENS && c->left_handed != api.left_handed && !r->core.z_negated)
            r->core.oddness += r->rigid ? 1 : 0.375f;
        r->core.oddness += r->rigid && r->axes == AXES_OPENCV ? 2 : 0;
        if (c->depth_zero_to_one != api.depth_zero_to_one || (c->clip_y_down && !api.clip_y_down))
            g_array_remove_index(readings, i);
    }
}

static reading clip_reading(prj_reading core)
{
    /* With no translation and its axes merely exchanged, a camera is a lens in some engine's axes, and how upright it
     * stands says nothing. This undoes prj_analyse's rank for that. */
    const prj_pose p = core.pose;
    const bool posed = core.kind != PRJ_PROJECTION_MATRIX;
    if (posed && prj_length(p.eye) == 0 && fabsf(p.up.z) == 1 && fabsf(p.forward.x + p.forward.y) == 1)
        core.oddness += (p.up.z > 0 ? 0 : -0.5f) + (core.convention.clip_y_down ? 0.25f : 0);
    /* An angle just past 180 degrees negates both scales, which is no half turn of the camera. */
    core.oddness += posed && core.measures[PRJ_MEASURE_FOV_Y].value > 3.13f ? 20 : 0;
    return (reading){core, core.convention.left_handed ? AXES_DIRECT3D : AXES_OPENGL, posed, .lens = CLIP_LENS};
}

void add_depthless_readings(GArray *readings, const inexact *p)
{
    for (int turn = 0; turn < 2 && readings->len == 0; turn++) {
        const inexact ordered = turn ? inexact_transpose(p) : *p, mended = with_sound_depth_row(&ordered);
        prj_analysis analysis;
        const size_t count = prj_analyse(mended.numbers, mended.rounding, &analysis) == PRJ_OK ? analysis.count : 0;
        for (size_t i = 0; i < count; i++) {
            reading r = clip_reading(analysis.readings[i]);
            prj_convention *c = &r.core.convention;
            if (r.core.transposed || r.core.scale != 1 || !r.core.lens.perspective || !c->depth_zero_to_one)
                continue;
            c->depth_zero_to_one = c->reversed_z = false;
            c->pixel_y_down = c->clip_y_down;
            r.core.transposed = turn;
            r.depthless = true;
            g_array_append_val(readings, r);
        }
    }
}

/* Short numbers are taken as exact, unless that spoils a rotation typed as 0.7. */
static void analyse(pasted_matrix *m, prj_analysis *analysis)
{
    const prj_mat4 none = {{0}};
    inexact *p = &m->entries;
    m->status = prj_analyse(p->numbers, p->rounding, analysis);
    const bool view = m->status == PRJ_OK && analysis->readings[0].kind == PRJ_VIEW_MATRIX;
    prj_analysis exact;
    if (p->maybe_exact && prj_analyse(p->numbers, none, &exact) == PRJ_OK && exact.readings[0].scale == 1 &&
        (!view || exact.readings[0].kind == PRJ_VIEW_MATRIX)) {
        p->rounding = none;
        *analysis = exact;
        m->status = PRJ_OK;
    }
    if (m->status != PRJ_OK) {
        analysis->count = 0;
        return;
    }

    /* By chance, a wrong product and an inverse also read as a scaled camera in the other order. */
    m->likeliest = analysis->readings[0];
    for (int turn = 0; turn < 2 && m->likeliest.scale != 1; turn++) {
        const inexact ordered = turn ? inexact_transpose(p) : *p;
        prj_reading inverse;
        if (is_view_times_projection(&ordered, true) ||
            (m->likeliest.oddness > 7 && inverse_reads_as_camera(&ordered, &inverse))) {
            m->status = PRJ_ERROR_NOT_A_CAMERA;
            analysis->count = 0;
        }
    }
}

static bool row_is(const double *row, double z, double w)
{
    return row[0] == 0 && row[1] == 0 && row[2] == z && row[3] == w;
}

/* K [R | t] with a fourth row, which is 0 0 0 1 or stands third. True if that leaves no room for other readings. */
static bool add_pixel_readings(pasted_matrix *m, bool by_rows, pinhole lens)
{
    const inexact ordered = by_rows ? m->entries : inexact_transpose(&m->entries);
    const bool padded = row_is(ordered.at + 12, 0, 1), exchanged = row_is(ordered.at + 8, 0, 1);
    double rows[12];
    memcpy(rows, ordered.at, 8 * sizeof(double));
    memcpy(rows + 8, ordered.at + (padded ? 8 : 12), 4 * sizeof(double));
    const bool pytorch3d = exchanged && row_is(rows + 8, 1, 0);
    lens.first_centre = pytorch3d ? 0.5 : lens.first_centre;

    /* An NDC matrix may be off centre too, but by many pictures' widths only if it is a tile. */
    g_autoptr(GArray) found = readings_new();
    const double least = padded ? 0 : exchanged ? 2 : 16;
    if (!(padded || fabs(hypot(hypot(rows[8], rows[9]), rows[10]) - 1) < 0.01) ||
        !add_pinhole_readings(found, rows, padded, lens))
        return false;
    const reading *first = reading_at(found, 0);
    const double w_size = rows[8] * rows[8] + rows[9] * rows[9] + rows[10] * rows[10];
    const double cx = (rows[0] * rows[8] + rows[1] * rows[9] + rows[2] * rows[10]) / w_size;
    if (cx <= least || first->pinhole.cy <= fmax(least, 2) || (cx < 2 && first->posed))
        return false;
    for (guint i = 0; i < found->len; i++) {
        reading *r = reading_at(found, i);
        r->core.transposed = by_rows;
        if (pytorch3d && !r->posed)
            r->axes = AXES_PYTORCH3D, r->core.pose = blank_reading(AXES_PYTORCH3D).core.pose;
    }
    g_array_append_vals(m->readings, found->data, found->len);
    return padded || exchanged;
}

static void read_4x4(pasted_matrix *m, pinhole lens, bool among_many)
{
    const bool grid = m->columns == 4 && !(m->hints.says & AS_COLUMNS);
    const bool rigid = add_pose_readings_4x4(m->readings, &m->entries, grid, m->hints);
    if ((rigid && (among_many || (m->hints.says & ANY_DIRECTION))) ||
        (!rigid && (add_pixel_readings(m, true, lens) || (!m->readings->len && add_pixel_readings(m, false, lens)))))
        return;

    prj_analysis analysis;
    analyse(m, &analysis);
    const bool pixels = !rigid && m->readings->len;
    for (size_t i = 0; i < analysis.count; i++) {
        reading r = clip_reading(analysis.readings[i]);
        r.core.oddness += pixels ? 1 - analysis.readings[0].oddness : rigid ? 4 : 0;
        r.core.oddness -= grid && r.core.transposed ? 0.001f : 0; /* four to a line are more often rows */
        if (r.core.kind != PRJ_VIEW_MATRIX)
            g_array_append_val(m->readings, r);
    }

    /* A device's photo camera may have no depth row. So has a near of 0, but that lens is centred. */
    if (m->readings->len == 0 && m->status != PRJ_ERROR_NOT_FINITE) {
        add_depthless_readings(m->readings, &m->entries);
        const prj_reading *core = m->readings->len ? &reading_at(m->readings, 0)->core : NULL;
        const inexact rows = core && core->transposed ? m->entries : inexact_transpose(&m->entries);
        const double *z = rows.at + 8, *w = rows.at + 12;
        if (!core || !(row_is(z, 0, 0) || (z[0] == w[0] && z[1] == w[1] && z[2] == w[2] && z[3] == w[3])) ||
            (roundest(core->measures[PRJ_MEASURE_SHIFT_X]) == 0 && roundest(core->measures[PRJ_MEASURE_SHIFT_Y]) == 0))
            g_array_set_size(m->readings, 0);
    }
}

/* A 3x4 or a 3x3 comes from computer vision, more often than not. */
static void read_small(pasted_matrix *m, const numeral *run, double factor, pinhole lens)
{
    const hints said = hints_under((hints){0, AS_OPENCV}, m->hints);
    const guint likelier = m->count == 9 ? 3 : m->columns ? m->columns : 4;
    for (guint columns = likelier; columns >= (m->columns ? likelier : 3) && m->readings->len == 0; columns--) {
        const inexact given = inexact_from(run, m->count, columns, factor);
        const bool by_rows = m->count == 9 ? !(said.says & AS_COLUMNS) : columns == 4;
        const inexact rows = by_rows ? given : inexact_transpose(&given);
        const bool read = add_pose_readings(m->readings, &rows, said) ||
                          (m->count == 12 && add_pinhole_readings(m->readings, rows.at, true, lens));
        m->entries = read || columns == likelier ? given : m->entries;
        for (guint i = 0; i < m->readings->len; i++)
            reading_at(m->readings, i)->core.transposed = by_rows;
    }
}

pasted_matrix *matrix_read(const fields *text, const field *source, hints leanings, inquiry asked, bool among_many)
{
    const numeral *run = numbers_of(text, source);
    pasted_matrix *m = g_new0(pasted_matrix, 1);
    const bool keyed = run->key >= 0 && (run->stem == 0 || source->name[1] == 0) && strlen(source->name) <= 2;
    const bool named = source->name[strspn(source->name, "0123456789")] && !keyed;
    m->name = named ? g_strdup(field_title(text, source)) : g_strdup_printf("line %d", source->line);
    m->count = source->count, m->columns = source->columns;
    for (guint i = 0; i < m->count; i++)
        m->values[i] = run[i].value;
    m->hints = hints_under(hints_under(leanings, hints_in(source->label)), asked.as);
    m->hints.leans |= m->count == 12 && !m->columns && !*source->name ? AS_TRANSFORM : 0; /* a line of KITTI's poses */
    m->readings = readings_new();
    m->status = PRJ_ERROR_NOT_A_CAMERA;

    const pinhole lens = pinhole_sized(asked.size, first_pixel_centre(m->hints));
    if (m->count == 16) {
        m->entries = inexact_from(run, 16, 4, source->factor);
        read_4x4(m, lens, among_many);
    } else {
        read_small(m, run, source->factor, lens);
    }
    if (asked.api.title)
        narrow_to(m->readings, asked.api.convention);
    rank_readings(m->readings);
    return m;
}

void matrix_free(void *matrix)
{
    pasted_matrix *m = matrix;
    g_array_unref(m->readings);
    g_free(m->name);
    g_free(m);
}
