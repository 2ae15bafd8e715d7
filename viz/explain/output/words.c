#include "words.h"

#include "explain/findings/journey.h"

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

static bool models_differ(const reading *const *rivals, size_t count)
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
        return phrase_of("%s,%s%s%s", r->inverted ? "camera-to-world" : "view",
                         axes_name(r->axes == AXES_PYTORCH3D ? AXES_DIRECT3D : r->axes),
                         models_differ(rivals, count) ? "," : "", models_differ(rivals, count) ? model : "");
    if (models_differ(rivals, count))
        return phrase_of("%s", model);
    const char *hand = r->core.convention.left_handed ? "left" : "right";
    if (r->lens == PIXEL_LENS)
        return phrase_of("in pixels, %s-handed", hand);
    return phrase_of("%s-handed, NDC y %s", hand, r->core.convention.clip_y_down ? "down" : "up");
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

static double outwards(double limit, double spread, double (*direction)(double))
{
    const double step = pow(10, floor(log10(spread)) - 1);
    return direction(limit / step) * step + 0.0;
}

/* With its limits, if they lie more than a fifth of a per cent apart. `least` is the size that counts as small. */
static phrase ranged(prj_range r, const char *unit, double least)
{
    const double spread = (double)r.high - r.low;
    if (isinf(r.value))
        return isinf(r.low) || r.low <= 0 ? phrase_of("infinite")
                                          : phrase_of("infinite (or at least %.10g)", outwards(r.low, r.low, floor));
    if (!(spread > 0.002 * fmax(fabsf(r.value), least)))
        return phrase_of("%.7g%s", roundest(r), unit);
    if (isinf(spread))
        return phrase_of("%.7g%s (at least %.3g)", roundest(r), unit, r.low);
    return phrase_of("%.7g%s (%.7g to %.7g)", roundest(r), unit, outwards(r.low, spread, floor),
                     outwards(r.high, spread, ceil));
}

static phrase rounded_vector(prj_vec3 v, float parts)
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

static void add(fact_list *list, const char *label, phrase text)
{
    fact *added = &list->facts[list->count++];
    added->label = label;
    g_strlcpy(added->text, text.text, sizeof added->text);
}

static const char *mirror_words(prj_lens lens)
{
    return lens.left > lens.right
               ? lens.bottom > lens.top ? "both pairs of sides exchanged" : "left and right exchanged"
           : lens.bottom > lens.top ? "top and bottom exchanged"
                                    : NULL;
}

static void add_clip_facts(fact_list *list, const reading *r)
{
    const prj_range *m = r->core.measures;
    const prj_convention c = r->core.convention;
    const phrase depths = phrase_of("; depth %s, near at %g", c.depth_zero_to_one ? "0..1" : "-1..1", prj_ndc_near(c));
    add(list, "NDC", phrase_of("y %s%s", c.clip_y_down ? "down" : "up", r->depthless ? "" : depths.text));
    if (r->core.lens.perspective)
        add(list, "field of view",
            phrase_of("%s high, %s wide", ranged(in_degrees(m[PRJ_MEASURE_FOV_Y]), " deg", 0).text,
                      ranged(in_degrees(m[PRJ_MEASURE_FOV_X]), " deg", 0).text));
    else
        add(list, "size",
            phrase_of("%s wide, %s high", ranged(m[PRJ_MEASURE_WIDTH], "", 0).text,
                      ranged(m[PRJ_MEASURE_HEIGHT], "", 0).text));
    int width, height;
    add(list, "aspect",
        phrase_of("%s%s", ranged(m[PRJ_MEASURE_ASPECT], "", 0).text,
                  common_aspect(m[PRJ_MEASURE_ASPECT], &width, &height) ? phrase_of(", or %d:%d", width, height).text
                                                                        : ""));
    if (roundest(m[PRJ_MEASURE_SHIFT_X]) != 0 || roundest(m[PRJ_MEASURE_SHIFT_Y]) != 0)
        add(list, "shift",
            phrase_of("%s widths right, %s heights up", ranged(m[PRJ_MEASURE_SHIFT_X], "", 1).text,
                      ranged(m[PRJ_MEASURE_SHIFT_Y], "", 1).text));
    if (mirror_words(r->core.lens))
        add(list, "mirrored", phrase_of("%s", mirror_words(r->core.lens)));
    if (r->depthless)
        return;
    add(list, "near", ranged(m[PRJ_MEASURE_NEAR], "", r->core.lens.perspective ? 0 : 1));
    add(list, "far", ranged(m[PRJ_MEASURE_FAR], "", 0));
}

prj_vec2 degrees_seen(const reading *r)
{
    const prj_camera camera = camera_of(r, (prj_vec2){0, 0});
    const pinhole *p = &r->pinhole;
    if (r->lens == NO_LENS || !camera.lens.perspective || (r->lens == PIXEL_LENS && !p->width))
        return (prj_vec2){NAN, NAN};
    const bool only_wide = p->nominal && p->width == p->height;
    return (prj_vec2){prj_degrees(prj_lens_fov_x(camera.lens)),
                      only_wide ? NAN : prj_degrees(prj_lens_fov_y(camera.lens))};
}

static void add_distortion_facts(fact_list *list, const pinhole *p)
{
    static const char *const names[2][8] = {{"k1", "k2", "p1", "p2", "k3", "k4", "k5", "k6"}, {"k1", "k2", "k3", "k4"}};
    phrase terms = phrase_of("%s", p->distortion.fisheye ? "fisheye:" : "radial-tangential:");
    for (size_t i = 0; i < p->count; i++)
        terms = phrase_of("%s%s %s %.5g", terms.text, i ? "," : "", names[p->distortion.fisheye][i],
                          p->coefficients[i] + 0.0);
    add(list, "distortion", terms);
}

static void add_pixel_facts(fact_list *list, const reading *r, bool model_undecided)
{
    const pinhole *p = &r->pinhole;
    const prj_vec2 seen = degrees_seen(r);
    if (!p->nominal) {
        add(list, "focal length", phrase_of("fx %.7g, fy %.7g", p->fx, p->fy));
        const phrase given = phrase_of("; (%.7g, %.7g) where the first is at %g", p->cx + p->first_centre,
                                       p->cy + p->first_centre, p->first_centre);
        add(list, "axis at pixel",
            phrase_of("cx %.7g, cy %.7g, with OpenCV's centres%s", p->cx, p->cy, p->first_centre ? given.text : ""));
    }
    if (p->skew != 0)
        add(list, "skew", phrase_of("%.4g: used here, but not by cv::projectPoints or libproj", p->skew));
    add(list, "picture",
        has_edges(r) ? phrase_of("%gx%g", p->width, p->height) : phrase_of("not in the text: --size gives it"));
    if (isfinite(seen.x))
        add(list, "field of view",
            phrase_of("%s%.6g deg wide%s", isfinite(seen.y) ? phrase_of("%.6g deg high, ", seen.y).text : "", seen.x,
                      p->model ? ", before distortion" : ""));
    if (model_undecided)
        add(list, "distortion",
            phrase_of("%.5g, %.5g, %.5g, %.5g: k1 k2 p1 p2, or a fisheye's k1 to k4", p->coefficients[0],
                      p->coefficients[1], p->coefficients[2], p->coefficients[3]));
    else if (p->model)
        add_distortion_facts(list, p);
}

static void add_pose_facts(fact_list *list, const reading *r)
{
    const prj_range *m = &r->core.measures[PRJ_MEASURE_EYE_X];
    const double spread = fmaxf(m[0].high - m[0].low, fmaxf(m[1].high - m[1].low, m[2].high - m[2].low)) / 2;
    const bool box_only = r->lens == CLIP_LENS && !r->core.lens.perspective && !r->rigid;
    add(list, "eye",
        phrase_of("%s%s%s", eye_phrase(r).text,
                  spread > 0.001 && r->lens != PIXEL_LENS ? phrase_of(", give or take %.2g", spread).text : "",
                  box_only   ? ", taking near as 0"
                  : r->posed ? ""
                             : ", since the text has no pose"));
    const float parts = r->lens == CLIP_LENS ? 1e3f : 1e5f;
    add(list, "forward", rounded_vector(r->core.pose.forward, parts));
    add(list, "up", rounded_vector(r->core.pose.up, parts));
}

static phrase order_of(const pasted_matrix *m, const reading *r)
{
    bool symmetric = m->count != 12;
    for (int i = 0; i < 16; i++)
        symmetric &= m->entries.at[i] == m->entries.at[4 * (i % 4) + i / 4];
    const bool threes = m->count == 9 || (m->count == 12 && !r->core.transposed);
    return symmetric ? phrase_of("either: the matrix is symmetric")
                     : phrase_of("each %s numbers are a %s", threes ? "three" : "four",
                                 r->core.transposed ? "row" : "column");
}

static phrase handedness_of(const reading *r)
{
    static const char *const whose[] = {"OpenGL's: x right, y up", "Direct3D's: x right, y up",
                                        "OpenCV's: x right, y down", "PyTorch3D's: x left, y up"};
    const char *hand = r->core.convention.left_handed ? "left" : "right", *ahead = r->axes == AXES_OPENGL ? "-z" : "+z";
    if (r->lens == CLIP_LENS && !r->rigid)
        return phrase_of("%s-handed, looking along view %s", hand, ahead);
    return phrase_of("%s, looking along %s; a %s-handed world", whose[r->axes], ahead, hand);
}

fact_list camera_facts(const explanation *e, const found_camera *c)
{
    const reading *r = first_reading(c), *rivals[MOST_RIVALS];
    const size_t count = find_rivals(c, rivals);
    const bool placed = !poses_differ(rivals, count);
    fact_list list = {0};
    if (c->matrix)
        add(&list, "order", order_of(c->matrix, r));
    if (placed)
        add(&list, r->lens == CLIP_LENS && !r->rigid ? "handedness" : "axes", handedness_of(r));
    if (r->lens == CLIP_LENS)
        add_clip_facts(&list, r);
    prj_intrinsics k;
    if (r->lens == CLIP_LENS && e->asked.size.x && intrinsics_of(r, e->asked.size, &k))
        add(&list, "in pixels",
            phrase_of("fx %.6g, fy %.6g, cx %.6g, cy %.6g, with OpenCV's centres", k.fx, k.fy, k.cx, k.cy));
    if (r->lens == PIXEL_LENS)
        add_pixel_facts(&list, r, models_differ(rivals, count));
    if (placed && (r->posed || r->lens == PIXEL_LENS))
        add_pose_facts(&list, r);
    if (r->core.scale != 1)
        add(&list, "scale",
            phrase_of(r->rigid ? "%.4g, which is left out" : "%.4g: lengths are in a scaled model's units",
                      r->core.scale));
    return list;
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

static phrase pixel_phrase(prj_vec2 pixel)
{
    return phrase_of("(%.7g, %.7g)", round(pixel.x * 1e3) / 1e3 + 0.0, round(pixel.y * 1e3) / 1e3 + 0.0);
}

fact_list journey_facts(const reading *r, inquiry asked)
{
    const prj_viewport viewport = camera_of(r, asked.size).viewport;
    const journey j = follow_point(r, asked);
    fact_list list = {0};
    if (r->posed)
        add(&list, "world", phrase_of("(%.10g, %.10g, %.10g)", asked.point.x, asked.point.y, asked.point.z));
    add(&list, "view", vector_phrase(j.view));
    if (r->lens == CLIP_LENS && !r->depthless) {
        add(&list, "clip",
            phrase_of("(%.5g, %.5g, %.5g, %.5g)", j.clip.x + 0.0, j.clip.y + 0.0, j.clip.z + 0.0, j.clip.w + 0.0));
        add(&list, "NDC", j.divided ? vector_phrase(j.ndc) : phrase_of("none: w is not positive"));
        if (j.divided)
            add(&list, "window",
                phrase_of("%s in %gx%g, y %s", vector_phrase(j.window).text, viewport.width, viewport.height,
                          r->core.convention.pixel_y_down ? "down" : "up"));
    } else if (isfinite(j.pixel.x + j.pixel.y)) {
        const phrase size = phrase_of(" in %gx%g", viewport.width, viewport.height);
        add(&list, "pixel",
            phrase_of("%s%s, as OpenCV counts", pixel_phrase(j.pixel).text, has_edges(r) ? size.text : ""));
        if (r->pinhole.model && isfinite(j.unbent.x + j.unbent.y))
            add(&list, "undistorted",
                phrase_of("%s, which is %.3g px away", pixel_phrase(j.unbent).text,
                          hypotf(j.pixel.x - j.unbent.x, j.pixel.y - j.unbent.y)));
    }
    return list;
}

phrase journey_end(const reading *r, inquiry asked)
{
    const journey j = follow_point(r, asked);
    if (isfinite(j.pixel.x + j.pixel.y))
        return phrase_of("%s%s", pixel_phrase(j.pixel).text, j.outside ? ", off screen" : "");
    if (j.outside & PRJ_BEYOND_LENS && j.depth > 0)
        return phrase_of("beyond the lens");
    return phrase_of("%.4g %s", fabsf(j.depth), j.depth > 0 ? "ahead" : "behind");
}
