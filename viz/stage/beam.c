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

void beam_draw(const beam *b, double from_depth, double to_depth)
{
    const point corners[] = {beam_point(b, 0, from_depth), beam_point(b, 0, to_depth), beam_point(b, 1, to_depth),
                             beam_point(b, 1, from_depth)};
    pane_fill(&b->pane, corners, 4, INK_LIGHT, WASH);
    for (int i = 0; i < 4; i += 2)
        pane_line(&b->pane, corners[i], corners[i + 1], HAIRLINE(INK_LIGHT));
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
    const int pieces = shape.radius > 0 ? 8 : 1;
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

pane slide_pane(canvas *c, box area, prj_v_direction v, const char *caption)
{
    const double margin = 30, top = v == PRJ_V_UP;
    area = captioned(c, area, caption);
    cut_left(&area, margin, 0);
    cut_bottom(&area, margin, 0);
    const box square = canvas_snap(c, box_fit(box_inset(area, 6, 6), 1));
    const texture slide = texture_slide();
    draw_pixels(c, square, slide.pixels, slide.width, slide.height, true);

    pane p = pane_plot(c, square, pt(0, 1 - top), pt(1, top));
    pane_axis(&p, pt(0, 1 - top), pt(1, 1 - top), 1, BELOW);
    pane_axis(&p, pt(0, 0), pt(0, 1), 1, LEFT_OF);
    draw_label(c, c->page, box_at(square, 0.5, 1), BELOW, LABEL_SIZE, INK_TEXTURE, "$u$");
    draw_label(c, c->page, box_at(square, 0, 0.5), LEFT_OF, LABEL_SIZE, INK_TEXTURE, "$v$");
    return p;
}

view beam_picture(const stage *s, box area, const char *caption, const scene *world, prj_pose pose, float degrees)
{
    area = captioned(s->c, area, caption);
    const float width = VIEWPORT.width, height = roundf(width * (float)(area.height / area.width));
    const prj_lens lens = prj_lens_horizontal(prj_radians(degrees), width / height, 0.5f, 50);
    const prj_camera camera = sure_camera(s->convention, pose, lens, (prj_viewport){0, 0, width, height});
    const view picture = view_of(s, area, &camera);
    view_render(&picture, world);
    return picture;
}
