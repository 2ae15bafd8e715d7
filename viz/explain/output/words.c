#include "words.h"

#include <string.h>

bool common_aspect(prj_range aspect, int *width, int *height)
{
    static const int shapes[][2] = {{16, 9}, {4, 3},  {16, 10}, {3, 2},  {5, 4},
                                    {5, 3},  {21, 9}, {32, 9},  {9, 16}, {3, 4}};
    for (size_t i = 0; i < G_N_ELEMENTS(shapes); i++) {
        const float ratio = (float)shapes[i][0] / (float)shapes[i][1];
        if (aspect.low <= ratio && ratio <= aspect.high && aspect.high - aspect.low < 0.05f) {
            *width = shapes[i][0], *height = shapes[i][1];
            return true;
        }
    }
    return false;
}

graphics_api nearest_api(prj_convention c)
{
    if (!c.depth_zero_to_one)
        return (graphics_api){"OpenGL", PRJ_OPENGL};
    if (c.clip_y_down)
        return (graphics_api){"Vulkan", PRJ_VULKAN};
    return c.left_handed ? (graphics_api){"Direct3D", PRJ_DIRECT3D} : (graphics_api){"Metal", PRJ_METAL};
}

const char *kind_name(const reading *r)
{
    if (r->lens == NO_LENS)
        return r->inverted ? "camera-to-world" : "view";
    if (r->lens == PIXEL_LENS)
        return r->posed ? "calibrated" : "intrinsics";
    return r->posed ? "view-projection" : r->core.lens.perspective ? "perspective" : "orthographic";
}

const char *axes_name(view_axes axes)
{
    return (const char *[]){"opengl", "direct3d", "opencv", "pytorch3d"}[axes];
}

bool models_differ(const reading *const *rivals, size_t count)
{
    bool differ = false;
    for (size_t i = 1; i < count; i++)
        differ |= g_strcmp0(rivals[i]->pinhole.model, rivals[0]->pinhole.model) != 0;
    return differ;
}

bool poses_differ(const reading *const *rivals, size_t count)
{
    bool differ = false;
    for (size_t i = 1; i < count; i++)
        differ |= !same_pose(rivals[i], rivals[0]);
    return differ;
}

bool as_can_choose(const reading *const *rivals, size_t count)
{
    return rivals[0]->rigid || models_differ(rivals, count);
}

phrase rival_name(const reading *r, const reading *const *rivals, size_t count)
{
    const char *model = r->pinhole.distortion.fisheye ? "fisheye" : "pinhole";
    if (r->rigid && poses_differ(rivals, count))
        return phrase_of("%s,%s%s%s",
                         r->inverted ? "camera-to-world"
                         : r->turned ? "view,transposed"
                                     : "view",
                         axes_name(r->axes == AXES_PYTORCH3D ? AXES_DIRECT3D : r->axes),
                         models_differ(rivals, count) ? "," : "", models_differ(rivals, count) ? model : "");
    if (models_differ(rivals, count))
        return phrase_of("%s", model);
    const char *hand = r->core.convention.left_handed ? "left" : "right";
    if (r->lens == PIXEL_LENS)
        return phrase_of("in pixels, %s-handed", hand);
    return phrase_of("%s-handed, NDC y %s%s", hand, r->core.convention.clip_y_down ? "down" : "up",
                     r->core.convention.reversed_z && !r->core.lens.perspective ? ", reversed Z" : "");
}

static phrase what_it_is(const reading *r)
{
    if (r->lens == NO_LENS)
        return phrase_of("%s matrix", kind_name(r));
    if (r->lens == PIXEL_LENS)
        return phrase_of(r->posed ? "calibrated camera" : "intrinsics in pixels");
    return phrase_of("%s %sprojection", r->core.lens.perspective ? "perspective" : "orthographic",
                     r->posed ? "view-" : "");
}

phrase camera_title(const explanation *e, const found_camera *camera)
{
    const reading *r = first_reading(camera), *rivals[MOST_RIVALS];
    const prj_convention c = r->core.convention;
    const size_t count = find_rivals(camera, rivals);
    const char *api = e->asked.api.title                                       ? e->asked.api.title
                      : !c.depth_zero_to_one && c.clip_y_down                  ? "OpenGL's depth and Vulkan's y"
                      : !c.depth_zero_to_one || c.clip_y_down || c.left_handed ? nearest_api(c).title
                                                                               : "Direct3D, Metal or WebGPU";
    bool either_way = false;
    for (size_t i = 0; i < count; i++)
        either_way |= rivals[i]->inverted != r->inverted;
    phrase title = r->lens == NO_LENS && either_way ? phrase_of("view matrix or its inverse")
                   : r->lens != CLIP_LENS           ? what_it_is(r)
                   : r->depthless
                       ? phrase_of("%s with no depth", what_it_is(r).text)
                       : phrase_of("%s for %s%s", what_it_is(r).text, api, c.reversed_z ? ", reversed Z" : "");
    title.text[0] = g_ascii_toupper(title.text[0]);
    return phrase_of("%s%s", title.text, count > 1 ? " (undecided)" : "");
}

phrase explanation_title(const explanation *e)
{
    const survey *s = &e->survey;
    const bool narrowed_away = e->asked.api.title && first_matrix(e) && first_matrix(e)->status == PRJ_OK;
    if (s->format)
        return phrase_of("%s: %u camera%s", s->format, s->cameras->len, plural(s->cameras->len));
    if (s->cameras->len == 0)
        return phrase_of("No camera%s fits these numbers",
                         narrowed_away ? phrase_of(" for %s", e->asked.api.title).text : "");
    return s->cameras->len == 1 ? camera_title(e, first_camera(e)) : phrase_of("%u cameras", s->cameras->len);
}

phrase rounded_vector(prj_vec3 v, float parts)
{
    return vector_phrase(
        (prj_vec3){roundf(v.x * parts) / parts, roundf(v.y * parts) / parts, roundf(v.z * parts) / parts});
}

phrase direction_phrase(prj_vec3 v)
{
    return rounded_vector(v, 1000);
}

phrase eye_phrase(const reading *r)
{
    const prj_range *m = &r->core.measures[PRJ_MEASURE_EYE_X];
    const prj_dvec3 eye = eye_of(r);
    if (prj_length(r->core.pose.eye) > 1e5f && r->lens != CLIP_LENS)
        return phrase_of("(%.10g, %.10g, %.10g)", eye.x + 0.0, eye.y + 0.0, eye.z + 0.0);
    return phrase_of("(%.6g, %.6g, %.6g)", roundest(m[0]), roundest(m[1]), roundest(m[2]));
}

const char *mirror_words(prj_lens lens)
{
    return lens.left > lens.right
               ? lens.bottom > lens.top ? "both pairs of sides exchanged" : "left and right exchanged"
           : lens.bottom > lens.top ? "top and bottom exchanged"
                                    : NULL;
}

prj_vec2 degrees_seen(const reading *r)
{
    const prj_camera camera = camera_of(r, (prj_vec2){0, 0});
    const pinhole *p = &r->pinhole;
    if (r->lens == NO_LENS || !camera.lens.perspective || (r->lens == PIXEL_LENS && p->width == 0))
        return (prj_vec2){NAN, NAN};
    const bool only_wide = p->nominal && p->width == p->height;
    return (prj_vec2){prj_degrees(prj_lens_fov_x(camera.lens)),
                      only_wide ? NAN : prj_degrees(prj_lens_fov_y(camera.lens))};
}

phrase reading_difference(const reading *first, const reading *r)
{
    const prj_reading *core = &r->core;
    const prj_convention c = core->convention, was = first->core.convention;
    const bool other_kind = strcmp(what_it_is(r).text, what_it_is(first).text) != 0;
    g_autoptr(GString) words = g_string_new(NULL);
    if (other_kind)
        g_string_append_printf(words, ", %s", what_it_is(r).text);
    if (r->rigid && (r->axes != first->axes || r->inverted != first->inverted))
        g_string_append_printf(words, ", as %s,%s", r->inverted ? "camera-to-world" : "view", axes_name(r->axes));
    if (core->transposed != first->core.transposed)
        g_string_append(words, core->transposed ? ", by rows" : ", by columns");
    if (c.left_handed != was.left_handed)
        g_string_append(words, c.left_handed ? ", left-handed" : ", right-handed");
    if (r->lens == CLIP_LENS && c.clip_y_down != was.clip_y_down)
        g_string_append(words, c.clip_y_down ? ", y down" : ", y up");
    if (r->lens == CLIP_LENS && mirror_words(core->lens))
        g_string_append_printf(words, ", %s", mirror_words(core->lens));
    if (r->lens == CLIP_LENS && !r->depthless) {
        const double far_depth = roundest(core->measures[PRJ_MEASURE_FAR]);
        g_string_append_printf(words, ", %sdepth %s, near %.7g, far %s", c.reversed_z ? "reversed " : "",
                               c.depth_zero_to_one ? "0..1" : "-1..1", roundest(core->measures[PRJ_MEASURE_NEAR]),
                               isinf(far_depth) ? "infinite" : phrase_of("%.7g", far_depth).text);
    }
    if (r->posed) {
        if (other_kind || strcmp(eye_phrase(r).text, eye_phrase(first).text) != 0)
            g_string_append_printf(words, ", eye %s", eye_phrase(r).text);
        if (prj_dot(core->pose.forward, first->core.pose.forward) < 0.9999f)
            g_string_append_printf(words, ", forward %s", direction_phrase(core->pose.forward).text);
        else if (prj_dot(core->pose.up, first->core.pose.up) < 0)
            g_string_append(words, ", up negated");
    }
    return phrase_of("%s", words->str + MIN(words->len, 2));
}

size_t other_readings(const found_camera *c, const reading **others, size_t most, size_t *likely)
{
    const reading *rivals[MOST_RIVALS];
    const size_t rival_count = find_rivals(c, rivals);
    size_t count = 0;
    *likely = 0;
    for (guint i = 1, rival = 1; i < c->readings->len; i++) {
        const reading *r = reading_at(c->readings, i);
        const bool shown = rival < rival_count && rivals[rival] == r;
        rival += shown;
        if (shown || r->lens == NO_LENS)
            continue;
        *likely += count < 3 && ((count == 0 && rival_count == 1) || r->core.oddness < rivals[0]->core.oddness + 3);
        if (count < most)
            others[count] = r;
        count++;
    }
    return count;
}
