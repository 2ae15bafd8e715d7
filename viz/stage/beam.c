#include "beam.h"

enum {
    STRIPES = 8,
    SAMPLES = 480 /* along a surface */
};

spot surface_spot(surface shape, double along)
{
    if (shape.radius > 0) {
        const point normal = polar(pt(0, 0), 1, -M_PI_2 - 2 * M_PI * along);
        return (spot){moved(shape.a, normal, shape.radius), normal};
    }
    const double length = distance(shape.a, shape.b);
    return (spot){between(shape.a, shape.b, along),
                  {(shape.a.y - shape.b.y) / length, (shape.b.x - shape.a.x) / length}};
}

prj_vec3 beam_scene(const beam *b, point at)
{
    return b->section == SECTION_PLAN ? (prj_vec3){(float)at.x, PLAN_HEIGHT, (float)-at.y}
                                      : (prj_vec3){(float)at.x, (float)at.y, 0};
}

prj_vec3 beam_world(const beam *b, point at)
{
    return scene_handed(b->projector.convention, beam_scene(b, at));
}

prj_vec3 beam_normal(const beam *b, spot where)
{
    return prj_sub(beam_world(b, where.normal), beam_world(b, pt(0, 0)));
}

beam beam_aim(prj_convention convention, section through, point eye, point target, prj_lens lens)
{
    beam b = {.section = through, .eye = eye, .v = convention.pixel_y_down ? PRJ_V_DOWN : PRJ_V_UP};
    const prj_vec3 up = through == SECTION_FLOOR ? (prj_vec3){0, 0, -1} : WORLD_UP;
    b.projector = sure_camera(convention, prj_look_at(beam_scene(&b, eye), beam_scene(&b, target), up), lens,
                              (prj_viewport){0, 0, 1, 1});
    return b;
}

point beam_point(const beam *b, double across, double depth)
{
    const prj_vec2 window =
        b->section == SECTION_UPRIGHT ? (prj_vec2){0.5f, (float)across} : (prj_vec2){(float)across, 0.5f};
    const prj_vec3 offset =
        scene_handed(b->projector.convention, prj_point_from_eye(&b->projector, window, (float)depth));
    return moved(b->eye, pt(offset.x, b->section == SECTION_PLAN ? -offset.z : offset.y), 1);
}

prj_vec3 beam_hit(const beam *b, double u, double v, surface line)
{
    const prj_vec3 normal = beam_normal(b, surface_spot(line, 0));
    const prj_vec4 plane = {normal.x, normal.y, normal.z, -prj_dot(normal, beam_world(b, line.a))};
    prj_vec3 hit;
    if (prj_ray_hit_plane(prj_pick_ray(&b->projector, (prj_vec2){(float)u, (float)v}), plane, &hit) != PRJ_OK)
        return (prj_vec3){NAN, NAN, NAN};
    return scene_handed(b->projector.convention, hit);
}

prj_lookup beam_lookup(const beam *b, mistake fault, spot where)
{
    return mistaken_lookup(fault, &b->projector, b->v, beam_world(b, where.at), beam_normal(b, where));
}

double beam_across(const beam *b, prj_lookup lookup)
{
    if (lookup.unlit)
        return NAN;
    return b->section == SECTION_UPRIGHT ? lookup.texture.y : lookup.texture.x;
}

void beam_set_pane(beam *b, canvas *c, box area, const char *caption, point low, point high)
{
    b->pane = pane_diagram(c, canvas_snap(c, captioned(c, area, caption)), low, high);
    if (b->section != SECTION_PLAN) /* spare height is better spent on air than on ground */
        b->pane.origin.y += 0.3 * (b->pane.area.height + (high.y - low.y) * b->pane.unit.y);
}

static double height_over(surface line, point at)
{
    const point normal = surface_spot(line, 0).normal;
    return (at.x - line.a.x) * normal.x + (at.y - line.a.y) * normal.y;
}

void beam_draw(const beam *b, double to_depth, surface stop, ink which)
{
    const point corners[] = {beam_point(b, 0, 0), beam_point(b, 0, to_depth), beam_point(b, 1, to_depth),
                             beam_point(b, 1, 0)};
    point kept[2 * COUNT_OF(corners)];
    size_t count = 0;
    for (size_t i = 0; i < COUNT_OF(corners); i++) {
        const point from = corners[i], to = corners[(i + 1) % COUNT_OF(corners)];
        const double starts = height_over(stop, from), ends = height_over(stop, to);
        if (starts < 0 && ends < 0)
            continue;
        const point crossing = between(from, to, starts / (starts - ends));
        kept[count++] = starts < 0 ? crossing : from;
        kept[count++] = ends < 0 ? crossing : to;
        if (i % 2 == 0)
            pane_line(&b->pane, kept[count - 2], kept[count - 1], HAIRLINE(which));
    }
    if (count > 0)
        pane_fill(&b->pane, kept, count, which, WASH);
}

void beam_draw_solid(const beam *b, surface shape, double thickness)
{
    point outline[65];
    const size_t last = COUNT_OF(outline) - 1;
    size_t count = 0;
    if (shape.radius > 0) {
        for (; count <= last; count++)
            outline[count] = surface_spot(shape, (double)count / (double)last).at;
    } else {
        const point normal = surface_spot(shape, 0).normal;
        outline[count++] = shape.a;
        outline[count++] = shape.b;
        outline[count++] = moved(shape.b, normal, -thickness);
        outline[count++] = moved(shape.a, normal, -thickness);
    }
    canvas *c = b->pane.c;
    canvas_clip(c, b->pane.area);
    for (size_t i = 0; i < count; i++) {
        const point corner = pane_to_page(&b->pane, outline[i]);
        canvas_line_to(c, corner);
    }
    canvas_fill(c, INK_PANEL, 1);
    canvas_restore(c);
    pane_path(&b->pane, outline, shape.radius > 0 ? count : 2, OBJECT(INK_MUTED));
}

/* Square ends, unlike a pen's, so that a stripe or a gap is exactly as long as it should be. */
static void draw_stripe(const beam *b, surface shape, double from, double to, int stripe)
{
    canvas *c = b->pane.c;
    const int pieces = shape.radius > 0 ? 2 + (int)(48 * (to - from)) : 1;
    canvas_clip(c, b->pane.area);
    const pen coats[] = {{INK_PAPER, 7, false, 0}, {INK_LIGHT, 7, false, stripe % 2 ? 0.55 : 0}};
    for (size_t coat = 0; coat < COUNT_OF(coats); coat++) {
        for (int i = 0; i <= pieces; i++)
            canvas_line_to(c, pane_to_page(&b->pane, surface_spot(shape, from + (to - from) * i / pieces).at));
        canvas_stroke_square(c, coats[coat]);
    }
    canvas_restore(c);
}

void beam_draw_slide(const beam *b, double depth)
{
    const surface slide = {beam_point(b, 0, depth), beam_point(b, 1, depth), 0};
    for (int i = 0; i < STRIPES; i++)
        draw_stripe(b, slide, i / (double)STRIPES, (i + 1.0) / (double)STRIPES, i);
}

void beam_paint(const beam *b, surface shape, shade_function *shade, const void *context)
{
    for (int i = 0, start = 0, current = -1; i <= SAMPLES; i++) {
        const spot where = surface_spot(shape, (i + 0.5) / (double)SAMPLES);
        const double across = shade ? shade(where, context) : beam_across(b, beam_lookup(b, MISTAKE_NONE, where));
        const int stripe =
            i < SAMPLES && across >= 0 && across <= 1 ? MIN((int)(across * (double)STRIPES), STRIPES - 1) : -1;
        if (stripe == current)
            continue;
        if (current >= 0)
            draw_stripe(b, shape, start / (double)SAMPLES, i / (double)SAMPLES, current);
        start = i;
        current = stripe;
    }
}

box slide_square(canvas *c, box area, const char *caption)
{
    const double margin = 32, needed = caption_height(c, area.width, caption) + area.width;
    area = captioned(c, box_inset(area, 0, fmax(area.height - needed, 0) / 2), caption);
    cut_left(&area, margin, 0);
    cut_bottom(&area, margin, 0);
    return canvas_snap(c, box_fit(box_inset(area, 6, 6), 1));
}

pane slide_axes(canvas *c, box area, prj_v_direction v, const char *caption)
{
    const box square = slide_square(c, area, caption);
    const double top = v == PRJ_V_UP;
    pane p = pane_plot(c, square, pt(0, 1 - top), pt(1, top));
    pane_axis(&p, pt(0, 1 - top), pt(1, 1 - top), 1, BELOW);
    pane_axis(&p, pt(0, 0), pt(0, 1), 1, LEFT_OF);
    draw_label(c, c->page, box_at(square, 0.5, 1), BELOW, LABEL_SIZE, INK_TEXTURE, "$u$");
    draw_label(c, c->page, box_at(square, 0, 0.5), LEFT_OF, LABEL_SIZE, INK_TEXTURE, "$v$");
    return p;
}

pane slide_pane(canvas *c, box area, prj_v_direction v, const char *caption)
{
    const pane p = slide_axes(c, area, v, caption);
    const texture slide = texture_slide();
    draw_pixels(c, p.area, slide.pixels, slide.width, slide.height, true);
    return p;
}

outside_camera beam_outside(const beam *b, float slide_depth)
{
    return (outside_camera){&b->projector, .to_depth = slide_depth, .image_depth = slide_depth, .ink = INK_LIGHT};
}

void beam_draw_outside(const beam *b, const view *v, float slide_depth, double to_depth, surface stop)
{
    const prj_camera *projector = &b->projector;
    const prj_vec3 eye = beam_scene(b, b->eye);
    prj_vec3 starts[4], ends[4];
    for (int i = 0; i < 4; i++) {
        const prj_vec2 corner = {i == 1 || i == 2 ? 1 : 0, i >= 2 ? 1 : 0};
        const prj_vec3 hit = beam_hit(b, corner.x, corner.y, stop);
        starts[i] =
            prj_add(eye, scene_handed(projector->convention, prj_point_from_eye(projector, corner, slide_depth)));
        ends[i] =
            prj_add(eye, scene_handed(projector->convention, prj_point_from_eye(projector, corner, (float)to_depth)));
        if (prj_length(prj_sub(hit, eye)) < prj_length(prj_sub(ends[i], eye)))
            ends[i] = hit;
    }
    for (int i = 0; i < 4; i++) {
        const int next = (i + 1) % 4;
        view_polygon(v, (prj_vec3[]){starts[i], starts[next], ends[next], ends[i]}, 4, INK_LIGHT, WASH / 2);
        view_line(v, starts[i], ends[i], OBJECT(INK_LIGHT));
        view_line(v, ends[i], ends[next], HAIRLINE(INK_LIGHT));
    }
    const outside_camera head = beam_outside(b, slide_depth);
    outside_draw_camera(v, &head);
}

void beam_probe(stage *s, const beam *b, prj_vec3 at, int texels)
{
    const prj_camera *projector = &b->projector;
    const prj_camera in_texels =
        sure_camera(projector->convention, scene_handed_pose(projector->convention, projector->pose), projector->lens,
                    (prj_viewport){0, 0, (float)texels, (float)texels});
    stage_probe(s, &in_texels, projector, at);
}

prj_vec4 product_as_shown(const prj_mat4 *matrix, prj_vec3 at)
{
    const double factors[] = {as_shown(at.x, 2), as_shown(at.y, 2), as_shown(at.z, 2), 1};
    double rows[4] = {0};
    for (int i = 0; i < 16; i++)
        rows[i % 4] += as_shown(matrix->m[i], 3) * factors[i / 4];
    return (prj_vec4){(float)as_shown(rows[0], 2), (float)as_shown(rows[1], 2), (float)as_shown(rows[2], 2),
                      (float)as_shown(rows[3], 2)};
}
