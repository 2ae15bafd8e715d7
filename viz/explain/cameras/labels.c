#include "labels.h"

#include <string.h>

#define CAMERA "(?:c|cam|camera|view|eye)"
#define WORLD "(?:w|world)"

/* Patterns match a label's words in lower case, so that cameraToWorld and camera_to_world are "camera to world". One
 * that starts with ! matches the label as it was written. */
static const struct {
    const char *pattern;
    hints means;
} vocabulary[] = {
    {"\\b" CAMERA " ?(?:2|to) ?" WORLD "s?\\b|\\bworld (?:from|t) " CAMERA "\\b|\\bt ?" WORLD " ?" CAMERA "\\b",
     {AS_TRANSFORM, 0}},
    {"\\b" WORLD " ?(?:2|to) ?" CAMERA "s?\\b|\\b" CAMERA " (?:from|t) world\\b|\\bt ?" CAMERA " ?" WORLD "\\b",
     {AS_VIEW, 0}},
    {"(?<!to |2 |from |of |the |this )\\b(?:model)?view(?:mat\\w*)?\\b(?! ?(?:to|2|from|of|transform|pose|\\d+ ?:))",
     {AS_VIEW, 0}},
    {"\\bview mat", {AS_VIEW, 0}},
    {"\\bworld view transform\\b", {AS_VIEW, AS_OPENCV}},  /* Gaussian splatting */
    {"\\bmatrix world\\b", {AS_TRANSFORM | AS_OPENGL, 0}}, /* Blender and three.js */
    {"\\blocal to world\\b", {AS_TRANSFORM, AS_DIRECT3D}}, /* Unity */
    {"\\bworld to local\\b", {AS_VIEW, AS_DIRECT3D}},
    {"\\bextrinsics?\\b", {0, AS_VIEW | AS_OPENCV}},
    {"\\bposes?\\b|\\b(?:camera|global) transform\\b", {0, AS_TRANSFORM}},
    {"\\btransform matrix\\b|\\bsimd\\b", {0, AS_TRANSFORM | AS_OPENGL}}, /* NeRF and ARKit */
    {"\\binv(?:erse|erted)?\\b", {AS_INVERSE, 0}},

    {"\\bopen ?gl\\b|\\bblender\\b|\\bar ?(?:kit|core)\\b|\\bthree ?js\\b", {AS_OPENGL, 0}},
    {"\\bopen ?cv\\b|\\bopen3 ?d\\b", {AS_OPENCV, 0}},
    {"\\bcolmap\\b", {AS_OPENCV | AS_HALF_PIXEL, 0}},
    {"\\bdirect3 ?d\\b|\\bunreal\\b|\\bpy ?torch3 ?d\\b", {AS_DIRECT3D, 0}},
    {"\\bgl\\b|\\bglm\\b|\\bnerf|\\bmat4x4\\b", {0, AS_OPENGL}},
    {"\\bcv2?\\b|\\btensor\\b", {0, AS_OPENCV}},
    {"\\bdirect ?x|\\bd3 ?d|\\bxmmatrix\\b|\\bxplane\\b", {0, AS_DIRECT3D}},
    {"!(?<!\\[)\\[[^][,]{7,99}\\] \\[", {0, AS_DIRECT3D}}, /* as Unreal prints its rows */

    {"\\bsimd\\b|\\bmat[34]x[34]\\(|\\belements\\b|\\bcolumns?\\b|\\bx axis\\b", {AS_COLUMNS, 0}},
    {"\\bfish ?eye\\b", {AS_FISHEYE, 0}},
    {"!\\bIntrinsicMatrix\\b|cameraParams\\.(?:K\\b|Intrinsics)", {AS_ONE_PIXEL, 0}}, /* MATLAB */
    {"^(?!.*(?:view|cam|proj|eye|2|matrix world)).*\\b(?:model|world|mesh)\\b", {AS_MODEL, 0}},
};

static char *spaced_words(const char *label)
{
    GString *words = g_string_new(NULL);
    for (const char *c = label; *c; c++) {
        if (c > label && g_ascii_isupper(*c) && (g_ascii_islower(c[-1]) || g_ascii_isdigit(c[-1])))
            g_string_append_c(words, ' ');
        g_string_append_c(words, strchr("_.-", *c) && !g_ascii_isdigit(c[1]) ? ' ' : g_ascii_tolower(*c));
    }
    return g_string_free(words, FALSE);
}

static unsigned turned_round(unsigned bits)
{
    return (bits & ~(unsigned)ANY_DIRECTION) | (bits & AS_VIEW ? AS_TRANSFORM : 0) |
           (bits & AS_TRANSFORM ? AS_VIEW : 0);
}

hints hints_in(const char *label)
{
    static GRegex *compiled[G_N_ELEMENTS(vocabulary)];
    g_autofree char *words = spaced_words(label);
    hints found = {0};
    for (size_t i = 0; i < G_N_ELEMENTS(vocabulary); i++) {
        const bool as_written = *vocabulary[i].pattern == '!';
        if (!compiled[i])
            compiled[i] = g_regex_new(vocabulary[i].pattern + as_written, G_REGEX_RAW, 0, NULL);
        if (g_regex_match(compiled[i], as_written ? label : words, 0, NULL))
            found.says |= vocabulary[i].means.says, found.leans |= vocabulary[i].means.leans;
    }
    return found.says & AS_INVERSE ? (hints){turned_round(found.says), turned_round(found.leans)} : found;
}

hints hints_under(hints under, hints over)
{
    static const unsigned classes[] = {ANY_AXES, ANY_DIRECTION, ANY_LENS, ANY_CENTRE};
    for (size_t i = 0; i < G_N_ELEMENTS(classes); i++) {
        under.says &= over.says & classes[i] ? ~classes[i] : ~0u;
        under.leans &= over.leans & classes[i] ? ~classes[i] : ~0u;
    }
    return (hints){under.says | over.says, under.leans | over.leans};
}

bool hints_allow(hints h, unsigned among, unsigned choice)
{
    return !(h.says & among) || (h.says & choice);
}

double first_pixel_centre(hints h)
{
    return (h.says & ANY_CENTRE) == AS_HALF_PIXEL ? 0.5 : (h.says & ANY_CENTRE) == AS_ONE_PIXEL;
}

bool hints_named(const char *words, hints *named, GError **error)
{
    static const struct {
        const char *word;
        unsigned says;
    } choices[] = {
        {"view", AS_VIEW},
        {"camera-to-world", AS_TRANSFORM},
        {"opengl", AS_OPENGL},
        {"direct3d", AS_DIRECT3D},
        {"opencv", AS_OPENCV},
        {"colmap", AS_OPENCV | AS_HALF_PIXEL},
        {"matlab", AS_OPENCV | AS_ONE_PIXEL},
        {"pinhole", AS_PINHOLE},
        {"fisheye", AS_FISHEYE},
    };
    g_auto(GStrv) list = g_strsplit_set(words, ", ", -1);
    for (char **word = list; *word; word++) {
        size_t i = 0;
        while (i < G_N_ELEMENTS(choices) && g_ascii_strcasecmp(*word, choices[i].word) != 0)
            i++;
        if (i < G_N_ELEMENTS(choices))
            named->says |= choices[i].says;
        else if (**word)
            return refuse(error,
                          "--as takes view or camera-to-world; opengl, direct3d, opencv, colmap or matlab; and pinhole "
                          "or fisheye, with commas between; not '%s'",
                          *word);
    }
    return true;
}
