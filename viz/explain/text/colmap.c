/* COLMAP's cameras.txt and images.txt, whose values are named by their places in a line. An image's path lies under
 * its camera's, and so it inherits that lens. */
#include "fields.h"

#include <string.h>

static const char spaces[] = " \t\r";

static const char *const models[][2] = {
    {"SIMPLE_PINHOLE", "f cx cy"},
    {"PINHOLE", "fx fy cx cy"},
    {"SIMPLE_RADIAL", "f cx cy k1"},
    {"RADIAL", "f cx cy k1 k2"},
    {"OPENCV", "fx fy cx cy k1 k2 p1 p2"},
    {"FULL_OPENCV", "fx fy cx cy k1 k2 p1 p2 k3 k4 k5 k6"},
    {"SIMPLE_FISHEYE", "f cx cy"},
    {"FISHEYE", "fx fy cx cy"},
    {"SIMPLE_RADIAL_FISHEYE", "f cx cy k1"},
    {"RADIAL_FISHEYE", "f cx cy k1 k2"},
    {"OPENCV_FISHEYE", "fx fy cx cy k1 k2 k3 k4"},
};

typedef struct row {
    const char *cells[20];
    size_t lengths[20];
    size_t count; /* up to 20 */
} row;

static row cut_row(const char *line)
{
    row r = {0};
    for (line += strspn(line, spaces); *line && *line != '\n' && r.count < G_N_ELEMENTS(r.cells); r.count++) {
        r.cells[r.count] = line;
        line += r.lengths[r.count] = strcspn(line, " \t\r\n");
        line += strspn(line, spaces);
    }
    return r;
}

static bool made_of(const row *r, size_t index, const char *characters)
{
    return index < r->count && strspn(r->cells[index], characters) == r->lengths[index];
}

static bool is_whole(const row *r, size_t index)
{
    return made_of(r, index, "0123456789") && r->lengths[index] < 19;
}

static bool only_numbers(const char *line)
{
    const char end = line[strspn(line, "0123456789.-+eE \t\r")];
    return !end || end == '\n';
}

/* IMAGE_ID QW QX QY QZ TX TY TZ CAMERA_ID NAME */
bool colmap_is_image(const char *line)
{
    if (!g_ascii_isdigit(line[strspn(line, spaces)]))
        return false;
    const row r = cut_row(line);
    bool fits =
        r.count >= 10 && is_whole(&r, 0) && is_whole(&r, 8) && (r.count == 10 || !made_of(&r, 9, "0123456789.-+eE"));
    for (size_t i = 1; i < 8 && fits; i++)
        fits = made_of(&r, i, "0123456789.-+eEnaif");
    return fits;
}

/* X Y POINT3D_ID, any number of times. */
bool colmap_is_points(const char *line)
{
    const row r = cut_row(line);
    const bool triples =
        (r.count % 3 == 0 || r.count == G_N_ELEMENTS(r.cells)) && (r.count == 0 || made_of(&r, 2, "0123456789-"));
    return only_numbers(line) && (triples || g_strstr_len(line, (gssize)strcspn(line, "\n"), "..."));
}

/* CAMERA_ID MODEL WIDTH HEIGHT PARAMS */
static bool is_camera(const row *r)
{
    return r->count > 4 && is_whole(r, 0) && r->lengths[1] >= 3 && g_ascii_isalpha(*r->cells[1]) && is_whole(r, 2) &&
           is_whole(r, 3) && g_ascii_strtoll(r->cells[2], NULL, 10) > 1 && g_ascii_strtoll(r->cells[3], NULL, 10) > 1;
}

static bool add_cells(fields *f, const char *path, const char *names, const row *r, size_t first, int line,
                      GError **error)
{
    for (size_t i = first; *names; i++) {
        const int length = (int)strcspn(names, " ");
        numeral n;
        if (read_number(r->cells[i], false, &n) != r->lengths[i])
            return refuse(error, "line %d: '%s' is no number", line, excerpt(r->cells[i], r->lengths[i], 40).text);
        if (*names != '+')
            fields_add(f, phrase_of("%s.%.*s", path, length, names).text, line);
        fields_add_number(f, n);
        names += length + (names[length] == ' ');
    }
    return true;
}

static bool add_camera(fields *f, const row *r, int line, GError **error)
{
    const phrase path = phrase_of("camera %.*s", (int)r->lengths[0], r->cells[0]);
    const phrase model = excerpt(r->cells[1], r->lengths[1], 40);
    for (size_t i = 0; i < G_N_ELEMENTS(models); i++) {
        if (g_ascii_strcasecmp(model.text, models[i][0]) != 0)
            continue;
        const size_t wanted = cut_row(models[i][1]).count;
        if (r->count != 4 + wanted)
            return refuse(error, "line %d: COLMAP's %s has %zu parameters (%s), not %zu", line, models[i][0], wanted,
                          models[i][1], r->count - 4);
        fields_add(f, phrase_of("%s.model", path.text).text, line)->word = models[i][0];
        return add_cells(f, path.text, phrase_of("width height %s", models[i][1]).text, r, 2, line, error);
    }
    return refuse(error,
                  "line %d: COLMAP's lens model %s is not supported: colmap image_undistorter makes PINHOLE cameras "
                  "and their images",
                  line, model.text);
}

static bool add_image(fields *f, const row *r, int line, GError **error)
{
    g_assert(r->count >= 10 && r->cells[9]);
    const phrase path = phrase_of("camera %.*s.%d", (int)r->lengths[8], r->cells[8], line);
    fields_add(f, phrase_of("%s.name", path.text).text, line)->word =
        fields_keep(f, excerpt(r->cells[9], strcspn(r->cells[9], "\n"), 60).text);
    return add_cells(f, path.text, "qvec + + + tvec + +", r, 1, line, error);
}

fields *read_colmap(const char *text, GError **error)
{
    g_autoptr(fields) f = fields_new();
    bool after_image = false;
    int line = 1;
    for (const char *start = text; *start; start += strcspn(start, "\n"), start += *start == '\n', line++) {
        const row r = cut_row(start);
        const bool image = colmap_is_image(start), camera = is_camera(&r), started = f->list->len > 0;
        const bool title = r.count == 0 || !g_ascii_isdigit(*r.cells[0]) || (!started && r.count < 5);
        if (!image && !camera && !title && !(after_image && colmap_is_points(start))) {
            if (started)
                refuse(error, "line %d is no camera or image of COLMAP's: is it cut short?", line);
            return NULL;
        }
        if ((image && !add_image(f, &r, line, error)) || (camera && !add_camera(f, &r, line, error)) ||
            !fields_fit(f, error))
            return NULL;
        after_image = image || (after_image && r.count == 0);
    }
    f->nested = true;
    return f->list->len ? g_steal_pointer(&f) : NULL;
}
