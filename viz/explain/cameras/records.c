#include "records.h"

#include "pinholes.h"

#include <string.h>

typedef struct entry {
    slot slot;
    const field *field;
    const numeral *values;
} entry;

/* The fields that share a path. */
typedef struct group {
    const char *path;
    GArray *entries;
    record first;     /* the first entry in each slot */
    bool posed_below; /* a camera under it has a pose, so that this is only their lens */
    bool lent;        /* a camera under it took what it lacked from here */
} group;

typedef struct sorter {
    fields *text;
    const camera_format *format;
    GPtrArray *groups;
    GHashTable *by_path;
    const field *misfit;  /* the first whose key wants another size */
    const field *suspect; /* the first that looks like distortion, but has no key */
} sorter;

bool has_lens(const record *r)
{
    return r->fields[SLOT_FX] || r->fields[SLOT_FY] || r->fields[SLOT_ANGLE_X] || r->fields[SLOT_ANGLE_Y] ||
           r->fields[SLOT_INTRINSIC];
}

bool has_pose(const record *r)
{
    const bool placed = r->fields[SLOT_TRANSLATION] || r->fields[SLOT_POSITION];
    return r->fields[SLOT_VIEW] || r->fields[SLOT_TRANSFORM] || r->fields[SLOT_CHAIN] || r->fields[SLOT_RVEC] ||
           r->fields[SLOT_QUATERNION] || (r->fields[SLOT_ROTATION] && placed);
}

static bool is_camera(const record *r)
{
    return has_lens(r) || has_pose(r) || r->fields[SLOT_RECTIFIED];
}

static bool bends(slot s)
{
    return (s >= SLOT_K1 && s <= SLOT_K6) || s == SLOT_COEFFICIENTS;
}

static void free_group(void *data)
{
    g_array_unref(((group *)data)->entries);
    g_free(data);
}

static void add_entry(sorter *s, const char *path, slot which, const field *f, guint offset)
{
    group *g = g_hash_table_lookup(s->by_path, path);
    if (!g) {
        g = g_new0(group, 1);
        g->first.path = g->path = fields_keep(s->text, path);
        g->entries = g_array_new(FALSE, FALSE, sizeof(entry));
        g_ptr_array_add(s->groups, g);
        g_hash_table_insert(s->by_path, (char *)g->path, g);
    }

    /* In a ROS message that has lost its nesting, the size that follows the offsets is the region's. */
    const entry *last = g->entries->len ? &g_array_index(g->entries, entry, g->entries->len - 1) : NULL;
    if ((which == SLOT_WIDTH || which == SLOT_HEIGHT) && last && g->first.fields[which] &&
        (last->slot == SLOT_ROI_Y || last->slot == SLOT_ROI_HEIGHT))
        which = which == SLOT_WIDTH ? SLOT_ROI_WIDTH : SLOT_ROI_HEIGHT;
    const entry added = {which, f, f->count ? numbers_of(s->text, f) + offset : NULL};
    g_array_append_val(g->entries, added);
    if (!g->first.fields[which])
        g->first.fields[which] = f, g->first.values[which] = added.values;
}

/* Whether a list that no key knows would bend the picture if it were known. */
static bool looks_like_distortion(const fields *text, const field *f)
{
    g_autofree char *name = f->count > 1 && !f->matrix ? g_ascii_strdown(f->name, -1) : NULL;
    bool any = false;
    for (guint i = 0; name && i < f->count; i++)
        any |= numbers_of(text, f)[i].value != 0;
    return any && ((strstr(name, "dist") && !strstr(name, "distanc")) || strstr(name, "coef"));
}

static void sort_field(sorter *s, const field *f)
{
    static const format_key intrinsic = {"", {SLOT_INTRINSIC}};
    const bool by_shape = reads_by_shape(s->format);
    key_match match = match_key(s->format, f);
    if (by_shape && f->count == 9 && s->groups->len && g_ascii_strncasecmp(field_title(s->text, f), "new", 3) == 0)
        return; /* getOptimalNewCameraMatrix's is for the undistorted picture */
    if ((by_shape || !*f->name) && f->matrix && f->count == 9 && is_intrinsic(numbers_of(s->text, f)) &&
        !(match.fits && match.key->slots[0] == SLOT_INTRINSIC))
        match = (key_match){&intrinsic, true, s->text->nested ? strlen(f->name) : 0, ""};
    else if (by_shape && f->matrix && match.key && match.key->slots[0] == SLOT_INTRINSIC && match.fits &&
             !strchr("kK", f->name[match.prefix]) && !is_intrinsic(numbers_of(s->text, f)) && !s->text->nested)
        return;

    /* Outside a format, short and common names mean much else. */
    const bool doubtful = match.key && match.key->slots[0] <= SLOT_HEIGHT && match.prefix > 0 && !s->text->nested &&
                          f->name[match.prefix - 1] != '.';
    if (!match.key || !match.fits || doubtful) {
        const bool wanted = match.key && !doubtful && (f->count || f->spoilt) &&
                            (!by_shape || (!f->matrix && f->count > (strlen(f->name + match.prefix) > 1 ? 1 : 4)));
        s->misfit = !s->misfit && wanted ? f : s->misfit;
        s->suspect = !s->suspect && looks_like_distortion(s->text, f) ? f : s->suspect;
        return;
    }

    size_t prefix = s->text->nested ? match.prefix : 0;
    while (prefix > 0 && !g_ascii_isalnum(f->name[prefix - 1]))
        prefix--;
    if (prefix > 11 && strncmp(f->name + prefix - 11, "_parameters", 11) == 0) /* VINS has two groups for one lens */
        while (prefix > 0 && f->name[--prefix] != '.')
            ;
    g_autofree char *path = g_strdup_printf("%.*s%s%s", (int)prefix, f->name, *match.index ? "." : "", match.index);
    for (guint i = 0; i < G_N_ELEMENTS(match.key->slots) && match.key->slots[i]; i++)
        add_entry(s, path, match.key->slots[i], f, i);
}

/* Above a.b.c is a.b, and above Camera1 is Camera. */
static group *parent_of(const sorter *s, const group *g)
{
    g_autofree char *path = g_strdup(g->path);
    for (size_t end = strlen(path); end > 0;) {
        const size_t whole = end;
        while (end > 0 && g_ascii_isdigit(path[end - 1]))
            end--;
        if (end == whole || (end > 0 && path[end - 1] == '.'))
            while (end > 0 && path[--end] != '.')
                ;
        path[end] = 0;
        group *found = g_hash_table_lookup(s->by_path, path);
        if (found)
            return found;
    }
    return NULL;
}

static bool refuse_misfit(const sorter *s, GError **error)
{
    const field *f = s->misfit;
    const key_match match = match_key(s->format, f);
    if (f->spoilt)
        return refuse(error, "%s: %s", field_title(s->text, f), f->spoilt);
    if (!match.key || match.key->slots[0] == SLOT_COEFFICIENTS)
        return refuse(error,
                      "line %d: %s looks like lens distortion of an unknown kind: if it is OpenCV's, give k1, k2, p1, "
                      "p2 and k3 as distortion_coefficients",
                      f->line, field_title(s->text, f));
    if (match.key->slots[0] == SLOT_ROTATION && f->count <= 4)
        return refuse(error, "line %d: programs differ on what %u numbers for %s mean: give it as a 3x3 matrix",
                      f->line, f->count, field_title(s->text, f));
    return refuse(error, "line %d: %s cannot have %u number%s: is some of it missing?", f->line,
                  field_title(s->text, f), f->count, plural(f->count));
}

/* Each slot has one value for each camera, or else one for all that describes the lens that they share. */
static bool add_records(const sorter *s, const group *g, GArray *records, GError **error)
{
    guint counts[SLOTS] = {0}, cameras = 1;
    for (guint i = 0; i < g->entries->len; i++) {
        const slot which = g_array_index(g->entries, entry, i).slot;
        counts[which]++;
        cameras = which >= SLOT_INTRINSIC || which == SLOT_FX ? MAX(cameras, counts[which]) : cameras;
    }
    const guint lenses = MAX(counts[SLOT_FX], counts[SLOT_INTRINSIC]), base = records->len;
    record shared = g->first;
    for (group *above = parent_of(s, g); above; above = parent_of(s, above)) {
        const bool own_lens = has_lens(&shared);
        for (slot which = SLOT_WIDTH; which <= SLOT_INTRINSIC; which++)
            if (!shared.fields[which] && !(own_lens && which == SLOT_INTRINSIC))
                shared.fields[which] = above->first.fields[which], shared.values[which] = above->first.values[which];
        above->lent = true;
    }
    for (guint i = 0; i < cameras; i++)
        g_array_append_val(records, shared);

    guint seen[SLOTS] = {0};
    for (guint i = 0; i < g->entries->len; i++) {
        const entry e = g_array_index(g->entries, entry, i);
        const bool stereo = cameras == 2 && lenses == 2 && (e.slot == SLOT_ROTATION || e.slot == SLOT_TRANSLATION);
        if (counts[e.slot] == cameras) {
            record *r = &g_array_index(records, record, base + seen[e.slot]++);
            r->fields[e.slot] = e.field, r->values[e.slot] = e.values;
        } else if (stereo) {
            g_array_index(records, record, base).fields[e.slot] = NULL;
        } else if (counts[e.slot] > 1 || e.slot > SLOT_INTRINSIC || (bends(e.slot) && lenses > 1)) {
            return refuse(error, "line %d: %s comes %u time%s for %u camera%s: give one camera at a time",
                          e.field->line, field_title(s->text, e.field), counts[e.slot], plural(counts[e.slot]), cameras,
                          plural(cameras));
        }
    }
    return true;
}

/* A picture or a distortion that no camera took would be lost without a word. */
static bool check_unclaimed(const sorter *s, const group *g, GError **error)
{
    for (guint i = 0; i < g->entries->len && !g->lent && !is_camera(&g->first); i++) {
        const entry e = g_array_index(g->entries, entry, i);
        if (e.slot == SLOT_NAME && e.field->word && s->text->nested)
            return refuse(error, "line %d: %s has no pose: add it, or remove that entry", e.field->line, e.field->word);
        if (bends(e.slot) && e.values->value != 0)
            return refuse(error, "line %d: cannot tell whose distortion %s is: put it beside that camera's matrix",
                          e.field->line, field_title(s->text, e.field));
    }
    return true;
}

/* A file gives every pose a lens, or none. */
static bool check_lenses(const GArray *records, GError **error)
{
    const record *bare = NULL;
    bool any = false;
    for (guint i = 0; i < records->len; i++) {
        const record *r = &g_array_index(records, record, i);
        any |= has_lens(r);
        bare = !bare && !has_lens(r) && r->fields[SLOT_NAME] && has_pose(r) ? r : bare;
    }
    const bool numbered = bare && g_str_has_prefix(bare->path, "camera ");
    return !any || !bare ||
           refuse(error, "line %d: %s has no lens, though others have: add %.*s", bare->fields[SLOT_NAME]->line,
                  bare->fields[SLOT_NAME]->word, numbered ? (int)strcspn(bare->path, ".") : 20,
                  numbered ? bare->path : "its focal length");
}

GArray *gather_records(fields *text, const camera_format *format, GError **error)
{
    g_autoptr(GPtrArray) groups = g_ptr_array_new_with_free_func(free_group);
    g_autoptr(GHashTable) by_path = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GArray) records = g_array_new(FALSE, FALSE, sizeof(record));
    sorter s = {text, format, groups, by_path, NULL, NULL};
    for (guint i = 0; i < text->list->len && groups->len <= MOST_CAMERAS; i++)
        sort_field(&s, field_at(text, i));
    if (groups->len > MOST_CAMERAS) {
        refuse(error, "the input holds over %d cameras: give a part of it", MOST_CAMERAS);
        return NULL;
    }

    for (guint i = 0; i < groups->len; i++) {
        const group *g = groups->pdata[i];
        for (group *above = has_pose(&g->first) ? parent_of(&s, g) : NULL; above; above = parent_of(&s, above))
            above->posed_below = true;
    }
    for (guint i = 0; i < groups->len; i++) {
        const group *g = groups->pdata[i];
        if (is_camera(&g->first) && (!g->posed_below || has_pose(&g->first)) && !add_records(&s, g, records, error))
            return NULL;
    }
    if (records->len > 0 && !s.misfit) {
        const record first = g_array_index(records, record, 0);
        s.misfit = first.fields[SLOT_COEFFICIENTS] || first.fields[SLOT_K1] ? NULL : s.suspect;
    }
    if (records->len == 0 && format == &paste_format && !(s.misfit && strcmp(s.misfit->name, "K") == 0))
        return g_steal_pointer(&records);
    for (guint i = 0; i < groups->len && !s.misfit; i++)
        if (!check_unclaimed(&s, groups->pdata[i], error))
            return NULL;
    const bool sound = s.misfit ? refuse_misfit(&s, error) : reads_by_shape(format) || check_lenses(records, error);
    return sound ? g_steal_pointer(&records) : NULL;
}

bool place_stereo_pair(GArray *records)
{
    record *all = (record *)(void *)records->data, *lenses[3], *pose = NULL;
    guint count = 0;
    for (guint i = 0; i < records->len && records->len == 3; i++) {
        pose = !has_lens(&all[i]) && all[i].fields[SLOT_ROTATION] ? &all[i] : pose;
        if (has_lens(&all[i]) && !has_pose(&all[i]))
            lenses[count++] = &all[i];
    }
    if (count != 2 || !pose)
        return false;
    record *second = lenses[strcmp(lenses[0]->path, lenses[1]->path) <= 0];
    for (slot which = SLOT_TRANSLATION; which <= SLOT_ROTATION; which++)
        second->fields[which] = pose->fields[which], second->values[which] = pose->values[which];
    g_array_remove_index(records, (guint)(pose - all));
    return true;
}
