#include "facts.h"

#include "explain/findings/journey.h"
#include "words.h"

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

static void add(fact_list *list, const char *label, phrase text)
{
    fact *added = &list->facts[list->count++];
    added->label = label;
    g_strlcpy(added->text, text.text, sizeof added->text);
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
            phrase_of("cx %.7g, cy %.7g, with OpenCV's centres%s", p->cx, p->cy,
                      p->first_centre > 0 ? given.text : ""));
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
    if (r->lens == CLIP_LENS && e->asked.size.x > 0 && intrinsics_of(r, e->asked.size, &k))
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
