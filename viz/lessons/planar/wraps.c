/* A slide that is flat, or rolled or closed round a ball of radius 1. */
#include "model.h"

static const float ball_apart = 1.12f; /* of the front's and the back's copy, from the middle */

static prj_vec3 on_ball(double around, double upwards)
{
    const float longitude = prj_radians((float)around), latitude = prj_radians((float)upwards);
    return (prj_vec3){sinf(longitude) * cosf(latitude), sinf(latitude), cosf(longitude) * cosf(latitude)};
}

static prj_vec2 wrapped(const stage *s, prj_vec3 local)
{
    return (s->v[WRAP] == (double)PLANE      ? prj_map_planar
            : s->v[WRAP] == (double)CYLINDER ? prj_map_cylindrical
                                             : prj_map_spherical)(local);
}

/* From above, angles start at the front, which is down the page. From the side the front is on the left. */
static void draw_wrapper(stage *s, box area, bool above)
{
    const bool curved = s->v[WRAP] >= (above ? CYLINDER : SPHERE);
    const double front = above ? -M_PI_2 : M_PI, way = above ? 1 : -1, gap = 1.4;
    const point origin = {0, 0}, outwards = polar(origin, 1, front), sideways = polar(origin, 1, front + way * M_PI_2);
    const pane p = pane_diagram(s->c, captioned(s->c, area, above ? _("From above: $u$") : _("From the side: $v$")),
                                pt(-1.5, -1.5), pt(1.5, 1.5));
    const double half_turn = above ? M_PI - 0.08 : M_PI_2; /* open at the seam */
    if (curved)
        pane_arc(&p, origin, gap, front - half_turn, front + half_turn, SUBJECT(INK_LIGHT));
    else
        pane_line(&p, moved(polar(origin, gap, front), sideways, -1), moved(polar(origin, gap, front), sideways, 1),
                  SUBJECT(INK_LIGHT));
    pane_arc(&p, origin, 1, 0, 2 * M_PI, OBJECT(INK_MUTED));

    /* The probe's own circle of latitude is smaller than the equator. */
    const double radius = above ? cosf(prj_radians(value_of(s, UPWARDS))) : 1;
    pane_arc(&p, origin, radius, 0, 2 * M_PI, FAINT(INK_MUTED));
    const int last = above && curved ? 11 : 6, index = above ? AROUND : UPWARDS;
    for (int i = -last; i <= last + 1; i++) {
        const bool is_probe = i > last;
        const double angle = front + way * prj_radians(is_probe ? value_of(s, index) : 15 * (float)i);
        const point from = polar(origin, is_probe ? radius : 1, angle);
        const point to =
            curved ? polar(origin, gap, angle) : moved(from, outwards, gap - from.x * outwards.x - from.y * outwards.y);
        (is_probe ? pane_arrow : pane_line)(&p, from, to, is_probe ? SUBJECT(INK_TEXTURE) : FAINT(INK_LIGHT));
    }
    if (above && curved)
        pane_line(&p, pt(0, 1), pt(0, 1.5), SUBJECT(INK_TEXT));
    handle_arc(s, &p, index, origin, radius, front, way * prj_radians(1));
}

/* Each corner asks from just inside its triangle, or one on the seam could take the other side's u. */
static void paint_ball(const stage *s, mesh_vertex *vertices, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        const mesh_vertex *triangle = vertices + i - i % 3;
        const prj_vec3 inside = prj_add(triangle[0].position, prj_add(triangle[1].position, triangle[2].position));
        const prj_vec2 found = wrapped(s, prj_normalize(prj_add(vertices[i].position, prj_scale(inside, 1e-3f))));
        vertices[i].uv = (prj_vec2){found.x, 1 - found.y};
    }
}

/* On the copy that shows its front, for a `way` of 1, or its back, for -1. NaN on the side that is out of sight. */
static point seen_on_copy(const view *picture, float way, prj_vec3 local)
{
    const prj_vec3 normal = {way * local.x, local.y, way * local.z};
    const prj_vec3 at = prj_add(normal, (prj_vec3){-way * ball_apart, 0, 0});
    return prj_dot(normal, prj_sub(picture->camera.pose.eye, at)) > 0 ? view_point(picture, at) : pt(NAN, NAN);
}

static point on_seam(double latitude, const void *picture)
{
    return seen_on_copy(picture, -1, on_ball(180, latitude));
}

static void draw_balls(stage *s, box area, prj_vec3 probed)
{
    const mesh sphere = mesh_sphere();
    AUTO_FREE mesh_vertex *vertices = copy_of(sphere.vertices, sphere.count * sizeof *vertices);
    paint_ball(s, vertices, sphere.count);
    scene world = scene_empty();
    for (int i = 0; i < 2; i++) {
        const float way = i ? -1 : 1;
        const prj_mat4 placed = prj_mat4_multiply(prj_mat4_translation((prj_vec3){-way * ball_apart, 0, 0}),
                                                  prj_mat4_scaling((prj_vec3){way, 1, way}));
        scene_object *copy = scene_add(&world, (mesh){vertices, sphere.count}, placed, TINT_STONE);
        copy->paint = PAINT_TEXTURE;
        copy->texture = texture_slide();
    }
    const float radius = (float)fmax(2.3 * (area.height - (double)CAPTION_HEIGHT) / area.width, 1.5);
    const view picture =
        outside_show(s, area, _("The ball's front and back"), (vantage){{0, 0, 0}, fminf(radius, 2.3f), 0, 32}, &world);
    if (s->v[WRAP] != (double)PLANE) {
        pane_curve(&picture.pane, on_seam, &picture, -90, 90, 61, HALO);
        pane_curve(&picture.pane, on_seam, &picture, -90, 90, 61, SUBJECT(INK_TEXT));
        pane_label(&picture.pane, on_seam(-25, &picture), BELOW, INK_TEXT, _("seam: $u = 1$ meets $0$"));
    }
    for (int i = 0; i < 2; i++)
        pane_marker(&picture.pane, seen_on_copy(&picture, i ? -1 : 1, probed), INK_TEXTURE);
}

static const char *by_distance(canvas *c, const char *name, double value)
{
    return say(c, "@frac{%s}{2} = @frac{1}{2} + @frac{%s}{2} = @texture{%s}", name, num(c, value, 3),
               num(c, 0.5 + as_shown(value, 3) / 2, 3));
}

static const char *by_angle(canvas *c, const char *name, double degrees, int range, double result)
{
    return say(c, "@frac{@words{%s}}{%d°} = @frac{1}{2} + @frac{%g°}{%d°} = @texture{%s}", name, range, degrees + 0.0,
               range, num(c, result, 3));
}

void planar_draw_wraps(stage *s)
{
    box balls = s->area, above = cut_left(&balls, 0.2 * s->area.width, 16),
        flat = cut_left(&balls, 0.25 * s->area.width, 20);
    STAGE_PANES(s, {&above, 240}, {&flat, 280}, {&balls, 300});
    const box from_side =
        s->stacked ? cut_right(&above, above.width / 2 - 4, 8) : cut_bottom(&above, above.height / 2 - 4, 8);
    canvas *c = s->c;
    const prj_vec3 at = on_ball(s->v[AROUND], s->v[UPWARDS]);
    const prj_vec2 uv = wrapped(s, at);
    draw_wrapper(s, above, true);
    draw_wrapper(s, from_side, false);
    const pane slide = slide_pane(c, flat, PRJ_V_UP, _("The slide"));
    for (int edge = 0; edge < 2 && s->v[WRAP] != (double)PLANE; edge++)
        pane_line(&slide, pt(edge, 0), pt(edge, 1), SUBJECT(INK_TEXT));
    pane_marker(&slide, pt(uv.x, uv.y), INK_TEXTURE);
    draw_balls(s, balls, at);

    stage_formula(s, "@texture{u} = @frac{1}{2} + %s\n@texture{v} = @frac{1}{2} + %s",
                  s->v[WRAP] == (double)PLANE ? by_distance(c, "x", at.x)
                                              : by_angle(c, _("longitude"), s->v[AROUND], 360, uv.x),
                  s->v[WRAP] != (double)SPHERE ? by_distance(c, "y", at.y)
                                               : by_angle(c, _("latitude"), s->v[UPWARDS], 180, uv.y));
}
