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
    {"\\b" CAMERA " ?(?:2|to) ?" WORLD "s?\\b|\\bworld from " CAMERA "\\b", {AS_TRANSFORM, 0}},
    {"\\b" WORLD " ?(?:2|to) ?" CAMERA "s?\\b|\\b" CAMERA " from world\\b", {AS_VIEW, 0}},
    {"\\bt ?" WORLD " ?" CAMERA "\\b|\\bworld t " CAMERA "\\b", {AS_TRANSFORM, AS_OPENCV}},
    {"\\bt ?" CAMERA " ?" WORLD "\\b|\\b" CAMERA " t world\\b", {AS_VIEW, AS_OPENCV}},
    {"\\b(?:model)?view ?mat", {AS_VIEW, 0}},
    /* In a sentence, and in computer vision, a view is a picture. */
    {"^(?!.*\\b(?:to|2|from|of|the|this|a|my|each|new|novel|input|target|source|test) view).*"
     "\\b(?:model)?view\\b(?! ?(?:to|from|of|transform|pose)|[ _]?\\d)",
     {AS_VIEW, 0}},
    {"\\bworld view transform\\b", {AS_VIEW, AS_OPENCV}},  /* Gaussian splatting */
    {"\\bmatrix world\\b", {AS_TRANSFORM | AS_OPENGL, 0}}, /* Blender and three.js */
    {"\\blocal to world\\b", {AS_TRANSFORM, AS_DIRECT3D}}, /* Unity */
    {"\\bworld to local\\b", {AS_VIEW, AS_DIRECT3D}},
    {"\\bextrinsics?\\b", {0, AS_VIEW | AS_OPENCV}},
    {"\\bposes?\\b|\\b(?:camera|global) transform\\b", {0, AS_TRANSFORM}},
    {"\\btransform matrix\\b|\\bsimd\\b|\\[x: \\(", {0, AS_TRANSFORM | AS_OPENGL}}, /* NeRF, ARKit and Godot */
    {"\\binv(?:erse|erted)?\\b|\\^[({]?-1", {AS_INVERSE, 0}},

    /* A convention's name settles the axes. A program's does not, since people convert what it gives them. */
    {"(?<!from |not )\\bopen ?gl\\b", {AS_OPENGL, 0}},
    {"(?<!from |not )\\bopen ?cv\\b", {AS_OPENCV, 0}},
    {"(?<!from |not )\\bdirect3 ?d\\b", {AS_DIRECT3D, 0}},
    {"gl\\b|\\b(?:glm|mat4x4|blender|ar ?kit|ar ?core|three ?js)\\b|nerf", {0, AS_OPENGL}},
    {"\\b(?:cv2?|opencv|tensor|colmap|open3 ?d)\\b", {0, AS_OPENCV}},
    {"\\b(?:direct ?x|d3 ?d|xmmatrix|xplane|unreal|py ?torch3 ?d)", {0, AS_DIRECT3D}},
    {"!(?<!\\[)\\[[^][,]{7,99}\\] \\[", {0, AS_DIRECT3D}}, /* as Unreal prints its rows */

    {"\\bsimd\\b|\\bmat[34]x[34]\\(|\\belements\\b|\\bcolumns?\\b|\\bx axis\\b", {AS_COLUMNS, 0}},
    {"\\bfish ?eye\\b", {AS_FISHEYE, 0}},
    {"\\bcolmap\\b", {AS_HALF_PIXEL, 0}},
    {"!\\bIntrinsicMatrix\\b|cameraParams\\.(?:K\\b|Intrinsics)", {AS_ONE_PIXEL, 0}}, /* MATLAB */
    {"^(?!.*(?:view|cam|proj|eye|2 ?[cw]|matrix world)).*\\b(?:model|world|mesh|scale)\\b", {AS_MODEL, 0}},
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
        {"transposed", AS_TRANSPOSED},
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
                          "--as takes view or camera-to-world; transposed; opengl, direct3d, opencv, colmap or matlab; "
                          "and pinhole "
                          "or fisheye, with commas between; not '%s'",
                          *word);
    }
    return true;
}
