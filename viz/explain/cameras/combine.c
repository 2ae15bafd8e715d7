#include "combine.h"

#include "poses.h"

#include <string.h>

/* ---- Products */

static const reading *likeliest_of(const pasted_matrix *m)
{
    return m->readings->len ? reading_at(m->readings, 0) : NULL;
}

static bool is_lens(const reading *r)
{
    return r && !r->posed;
}

static bool is_pose(const reading *r)
{
    return r && r->lens == NO_LENS;
}

static bool is_identity(const pasted_matrix *m)
{
    const inexact none = inexact_identity();
    return is_product(&m->entries, &none, &none);
}

/* As on paper, for column vectors. */
static inexact by_columns(const pasted_matrix *m, bool by_rows)
{
    return by_rows ? inexact_transpose(&m->entries) : m->entries;
}

/* One program prints all its matrices in one order, which a projection shows best. */
static bool printed_by_rows(const GPtrArray *matrices)
{
    int votes = 0;
    for (guint i = 0; i < matrices->len; i++) {
        const reading *r = likeliest_of(matrices->pdata[i]);
        votes += !r ? 0 : (r->core.transposed ? 1 : -1) * (is_pose(r) ? 1 : 2);
    }
    return votes >= 0;
}

static void keep_views(pasted_matrix *m)
{
    bool any = false;
    for (guint i = 0; i < m->readings->len; i++)
        any |= reading_at(m->readings, i)->rigid && !reading_at(m->readings, i)->inverted;
    for (guint i = m->readings->len; any && i-- > 0;)
        if (!reading_at(m->readings, i)->rigid || reading_at(m->readings, i)->inverted)
            g_array_remove_index(m->readings, i);
}

/* What c = a * b says of the three. */
static void draw_conclusions(pasted_matrix *a, pasted_matrix *b, pasted_matrix *c)
{
    const reading *first = likeliest_of(a);
    const bool whole = first && !is_lens(first) && !is_pose(first);
    if (b->accounted_for || (whole && !is_lens(likeliest_of(c)))) {
        b->accounted_for = c->accounted_for = true;
    } else if (is_lens(first) && is_pose(likeliest_of(b))) {
        keep_views(b);
        c->accounted_for = true;
    }
}

static bool find_product(const GPtrArray *matrices, const inexact *ordered, guint c, findings *found)
{
    pasted_matrix **m = (pasted_matrix **)matrices->pdata;
    const guint count = matrices->len;
    for (guint i = 0; i < count * count; i++) {
        const guint a = i / count, b = i % count;
        if (a == b || a == c || b == c || is_identity(m[a]) || is_identity(m[b]) ||
            !is_product(&ordered[a], &ordered[b], &ordered[c]))
            continue;
        add_note(found, "%s is the product %s * %s, for column vectors.", m[c]->name, m[a]->name, m[b]->name);
        draw_conclusions(m[a], m[b], m[c]);
        return true;
    }
    return false;
}

static void find_model_view_projection(const GPtrArray *matrices, const inexact *ordered, guint c, findings *found)
{
    pasted_matrix **m = (pasted_matrix **)matrices->pdata;
    const guint count = matrices->len;
    for (guint i = 0; i < count * count * count; i++) {
        const guint lens = i / (count * count), pose = i / count % count, model = i % count;
        if (!is_lens(likeliest_of(m[lens])) || !is_pose(likeliest_of(m[pose])) || model == pose || model == lens ||
            c == lens || c == pose || c == model || is_identity(m[pose]))
            continue;
        const inexact first_two = inexact_product(&ordered[lens], &ordered[pose]);
        if (!is_product(&first_two, &ordered[model], &ordered[c]))
            continue;
        add_note(found, "%s is the product %s * %s * %s, for column vectors.", m[c]->name, m[lens]->name, m[pose]->name,
                 m[model]->name);
        keep_views(m[pose]);
        m[model]->accounted_for = m[c]->accounted_for = true;
        return;
    }
}

/* Of two inverses, the one to keep is a camera, and has the fewer readings. */
static void find_inverses(const GPtrArray *matrices, findings *found)
{
    const inexact none = inexact_identity();
    for (guint i = 0; i < matrices->len; i++)
        for (guint j = i + 1; j < matrices->len; j++) {
            pasted_matrix *a = matrices->pdata[i], *b = matrices->pdata[j];
            if (a->accounted_for || b->accounted_for || is_identity(a) || !is_product(&a->entries, &b->entries, &none))
                continue;
            const bool keep_b = !a->readings->len || (b->readings->len && b->readings->len < a->readings->len);
            (keep_b ? a : b)->accounted_for = true;
            add_note(found, "%s is the inverse of %s.", b->name, a->name);
        }
}

void relate_matrices(const GPtrArray *matrices, findings *found)
{
    if (matrices->len < 2 || matrices->len > MOST_COMPARED)
        return;
    const bool by_rows = printed_by_rows(matrices);
    inexact ordered[MOST_COMPARED];
    guint models = 0;
    for (guint i = 0; i < matrices->len; i++) {
        pasted_matrix *m = matrices->pdata[i];
        const reading *r = likeliest_of(m);
        ordered[i] = by_columns(m, by_rows);
        m->accounted_for = (m->hints.says & AS_MODEL) && !(r && (r->core.lens.perspective || r->lens == PIXEL_LENS));
        models += m->accounted_for;
    }
    for (guint i = 0; i < matrices->len && models == matrices->len; i++)
        ((pasted_matrix *)matrices->pdata[i])->accounted_for = false;
    find_inverses(matrices, found);
    for (guint c = 0; c < matrices->len; c++)
        if (!find_product(matrices, ordered, c, found))
            find_model_view_projection(matrices, ordered, c, found);
}

/* ---- Cameras */

static void replace_readings(found_camera *c, GArray *readings)
{
    rank_readings(readings);
    g_array_unref(c->readings);
    c->readings = g_array_ref(readings);
    c->matrix = NULL;
}

/* The poses of one list are all of one kind, so each way to read them is ranked by its mean. */
static void rank_together(GArray *cameras)
{
    float sums[10] = {0}, counts[10] = {0};
    for (int pass = 0; pass < 2; pass++)
        for (guint i = 0; i < cameras->len; i++) {
            GArray *readings = camera_at(cameras, i)->readings;
            for (guint j = 0; j < readings->len; j++) {
                reading *r = reading_at(readings, j);
                const int way = 3 * (r->turned ? 2 : r->inverted) + (int)r->axes;
                if (is_pose(r) && pass == 0)
                    sums[way] += r->core.oddness, counts[way]++;
                else if (is_pose(r))
                    r->core.oddness = sums[way] / counts[way];
            }
            rank_readings(readings);
        }
}

static bool give_lens(found_camera *posed, const found_camera *lens, bool among_many, findings *found)
{
    g_autoptr(GArray) readings = readings_new();
    for (guint i = 0; i < (among_many ? 1 : lens->readings->len); i++)
        for (guint j = 0; j < posed->readings->len; j++) {
            const reading *a = reading_at(lens->readings, i), *b = reading_at(posed->readings, j);
            reading joined;
            if (is_lens(a) && is_pose(b) && join_readings(a, b, &joined))
                g_array_append_val(readings, joined);
        }
    if (readings->len)
        replace_readings(posed, readings);
    else
        add_fault(found, "axes-mismatch",
                  "%s looks along view %s and %s along the opposite, so together they draw what is behind the camera. "
                  "Between OpenCV's axes and OpenGL's, negate the view's y and z rows.",
                  posed->name, first_reading(posed)->axes == AXES_OPENGL ? "-z" : "+z", lens->name);
    return readings->len;
}

/* The number that a name ends in, or -1. */
static int number_in(const char *name)
{
    const char *digits = name + strlen(name);
    while (digits > name && g_ascii_isdigit(digits[-1]))
        digits--;
    return *digits && !g_str_has_prefix(name, "line ") ? (int)(g_ascii_strtoull(digits, NULL, 10) % 1000000) : -1;
}

static const found_camera *lens_for(const GArray *cameras, const GArray *lenses, const found_camera *posed, guint place)
{
    for (guint i = 0; i < lenses->len && lenses->len <= MOST_COMPARED && number_in(posed->name) >= 0; i++) {
        const found_camera *lens = camera_at(cameras, g_array_index(lenses, guint, i));
        if (number_in(lens->name) == number_in(posed->name))
            return lens;
    }
    return camera_at(cameras, g_array_index(lenses, guint, place % lenses->len));
}

/* One lens serves every pose. As many lenses as poses pair off by the numbers in their names, or else in order. */
static void give_lenses(GArray *cameras, findings *found)
{
    g_autoptr(GArray) lenses = g_array_new(FALSE, FALSE, sizeof(guint));
    g_autoptr(GArray) poses = g_array_new(FALSE, FALSE, sizeof(guint));
    bool any_whole = false; /* beside K [R | t], a K [I | 0] is a camera at the origin, and no bare lens */
    for (guint i = 0; i < cameras->len; i++)
        any_whole |=
            first_reading(camera_at(cameras, i))->lens == PIXEL_LENS && first_reading(camera_at(cameras, i))->posed;
    for (guint i = 0; i < cameras->len; i++) {
        const found_camera *c = camera_at(cameras, i);
        const reading *r = first_reading(c);
        if (is_pose(r) || (is_lens(r) && !(any_whole && c->matrix && c->matrix->count == 12)))
            g_array_append_val(is_lens(r) ? lenses : poses, i);
    }
    if (lenses->len == 0 || poses->len == 0)
        return;
    if (lenses->len > 1 && lenses->len != poses->len) {
        add_note(found,
                 "There are %u lenses and %u pose%s, so none are paired: give one lens at a time to follow a "
                 "point through both.",
                 lenses->len, poses->len, plural(poses->len));
        return;
    }
    bool all = true;
    for (guint i = 0; i < poses->len; i++) {
        found_camera *posed = camera_at(cameras, g_array_index(poses, guint, i));
        all &= give_lens(posed, lens_for(cameras, lenses, posed, i), poses->len > MOST_COMPARED, found);
    }
    if (all && lenses->len > 1)
        add_note(found, "The lenses and the poses are paired by the numbers in their names, or else in order.");
    for (guint i = lenses->len; all && i-- > 0;)
        g_array_remove_index(cameras, g_array_index(lenses, guint, i));
}

static bool same_lens(const reading *a, const reading *b)
{
    const pinhole *p = &a->pinhole, *q = &b->pinhole;
    float apart = 0;
    for (int i = PRJ_MEASURE_FOV_X; i <= PRJ_MEASURE_FOV_Y; i++)
        apart += fabsf(a->core.measures[i].value - b->core.measures[i].value);
    return a->lens == b->lens && apart < 0.005f &&
           fabs(p->fx - q->fx) + fabs(p->fy - q->fy) + fabs(p->cx - q->cx) + fabs(p->cy - q->cy) <= 2e-3 * p->fx;
}

/* Keeps those readings of `part` that some reading of a whole camera's matrix agrees with. A bare pose gains its lens.
 */
static bool absorb(found_camera *part, const GArray *whole)
{
    g_autoptr(GArray) kept = readings_new();
    for (guint i = 0; i < part->readings->len; i++)
        for (guint j = 0; j < whole->len; j++) {
            const reading *a = reading_at(part->readings, i), *b = reading_at(whole, j);
            if (!a->posed || !b->posed || b->rigid || !same_pose(a, b) || !(is_pose(a) || same_lens(a, b)))
                continue;
            reading merged = is_pose(a) ? *b : *a;
            merged.core.pose = a->core.pose;
            memcpy(&merged.core.measures[PRJ_MEASURE_EYE_X], &a->core.measures[PRJ_MEASURE_EYE_X],
                   3 * sizeof(prj_range));
            merged.core.oddness += is_pose(a) ? a->core.oddness : 0;
            merged.axes = a->axes, merged.rigid = a->rigid, merged.inverted = a->inverted, merged.turned = a->turned;
            g_array_append_val(kept, merged);
            if (!is_pose(a))
                break;
        }
    if (kept->len)
        replace_readings(part, kept);
    return kept->len;
}

static void absorb_matrix(GArray *cameras, const pasted_matrix *m, findings *found)
{
    g_autoptr(GArray) whole = m->readings->len ? g_array_ref(m->readings) : readings_new();
    if (!whole->len && m->count == 16)
        add_depthless_readings(whole, &m->entries);
    for (guint i = 0; i < cameras->len && whole->len && !is_pose(reading_at(whole, 0)); i++) {
        found_camera *part = camera_at(cameras, i);
        const bool bare = is_pose(first_reading(part));
        if (part->matrix == m || (part->matrix && !bare) || !absorb(part, whole))
            continue;
        add_note(found,
                 bare ? "%s is a lens times the pose of %s." : "%s is the product of the lens and the pose of %s.",
                 m->name, *part->name ? part->name : "the camera");
        for (guint j = cameras->len; j-- > 0;)
            if (camera_at(cameras, j)->matrix == m)
                g_array_remove_index(cameras, j);
        return;
    }
}

void combine_cameras(GArray *cameras, const GPtrArray *matrices, findings *found)
{
    rank_together(cameras);
    give_lenses(cameras, found);
    for (guint i = 0; i < matrices->len && matrices->len + cameras->len <= 2 * MOST_COMPARED; i++)
        if (!((pasted_matrix *)matrices->pdata[i])->accounted_for)
            absorb_matrix(cameras, matrices->pdata[i], found);
}
