#include "outside.h"

#include "render/render.h"

static const float half_angle = 0.27f; /* narrow, so that the view's own perspective does not pass for the subject's */
static const double steepest_tilt = 89;
static const int photograph_width = 256;

static view view_from(canvas *c, box area, vantage from, double zoom)
{
    const float turn = prj_radians((float)from.turn);
    const float tilt = prj_radians((float)CLAMP(from.tilt, -steepest_tilt, steepest_tilt));
    const float away = from.radius / sinf(half_angle);
    const prj_vec3 back = {sinf(turn) * cosf(tilt), sinf(tilt), cosf(turn) * cosf(tilt)};
    const prj_pose pose = {.eye = prj_add(from.centre, prj_scale(back, away)), prj_scale(back, -1), WORLD_UP};

    const float width = (float)fmax(area.width, 1), height = (float)fmax(area.height, 1);
    const prj_lens lens = prj_lens_focal((float)zoom * fminf(width, height) / (2 * tanf(half_angle)), width, height,
                                         away / 50, away * 50);
    return (view){pane_plot(c, canvas_snap(c, area), pt(0, 0), pt(width, height)),
                  sure_camera(PRJ_OPENGL, pose, lens, (prj_viewport){0, 0, width, height})};
}

view outside_view(canvas *c, box area, vantage from)
{
    return view_from(c, area, from, 1);
}

view outside_show(stage *s, box area, const char *caption, vantage start, const scene *world)
{
    start.turn += s->v[VIEW_TURN];
    start.tilt += s->v[VIEW_TILT];
    const view v = view_from(s->c, captioned(s->c, area, caption), start, s->v[VIEW_ZOOM]);
    s->outside = v.pane.area;
    if (world) {
        view_render(&v, world);
    } else {
        fill_box(s->c, s->outside, 0, INK_PANEL, 1);
        draw_box(s->c, s->outside, 0, HAIRLINE(INK_GRID));
    }
    return v;
}

static float image_depth_of(const outside_camera *shown)
{
    return shown->image_depth > 0 ? shown->image_depth : shown->camera->lens.near_depth;
}

/* The frustum's section at a depth: bottom left, bottom right, top right, top left. */
static bool section_at(const prj_camera *camera, float depth, prj_vec3 section[4])
{
    prj_vec3 corners[8];
    if (prj_frustum_corners(camera, depth, 2 * fabsf(depth) + 1, corners) != PRJ_OK)
        return false;
    for (int i = 0; i < 4; i++)
        section[i] = scene_handed(camera->convention, corners[i ^ (i >> 1)]);
    return true;
}

static prj_vec3 mixed(prj_vec3 a, prj_vec3 b, float t)
{
    return prj_add(a, prj_scale(prj_sub(b, a), t));
}

/* With a little slack, for an edge that lies on the floor. */
static bool is_beneath(prj_vec3 at)
{
    return at.y < -0.001f;
}

static bool crosses_floor(prj_vec3 a, prj_vec3 b, prj_vec3 *at)
{
    *at = mixed(a, b, fminf(fmaxf(a.y / (a.y - b.y), 0), 1));
    return is_beneath(a) != is_beneath(b);
}

static void draw_wire(const view *v, const outside_camera *shown, prj_vec3 a, prj_vec3 b, pen with)
{
    const pen beneath = shown->floor_half_side > 0 ? FAINT(with.ink) : with;
    prj_vec3 cut;
    if (crosses_floor(a, b, &cut)) {
        view_line(v, a, cut, is_beneath(a) ? beneath : with);
        a = cut;
    }
    view_line(v, a, b, is_beneath(b) ? beneath : with);
}

static void draw_outline(const view *v, const outside_camera *shown, const prj_vec3 corners[4], pen with)
{
    for (int i = 0; i < 4; i++)
        draw_wire(v, shown, corners[i], corners[(i + 1) % 4], with);
}

/* The line in which one face of the frustum meets the floor. */
static void trace_on_floor(const view *v, const outside_camera *shown, const prj_vec3 face[4])
{
    prj_vec3 ends[5];
    int count = 0;
    for (int i = 0; i < 4; i++)
        count += crosses_floor(face[i], face[(i + 1) % 4], &ends[count]);
    const float half = shown->floor_half_side;
    prj_segment kept;
    if (half > 0 && count == 2 &&
        prj_clip_segment(PRJ_OPENGL, PRJ_ALL_SIDES, (prj_vec4){ends[0].x, ends[0].z, 0, half},
                         (prj_vec4){ends[1].x, ends[1].z, 0, half}, &kept))
        view_line(v, mixed(ends[0], ends[1], kept.t_from), mixed(ends[0], ends[1], kept.t_to), OBJECT(shown->ink));
}

void outside_draw_camera(const view *v, const outside_camera *shown)
{
    const prj_camera *camera = shown->camera;
    prj_vec3 first[4], image[4], last[4];
    if (!section_at(camera, camera->lens.near_depth, first) || !section_at(camera, image_depth_of(shown), image) ||
        !section_at(camera, shown->to_depth, last))
        return;

    const prj_vec3 eye = scene_handed(camera->convention, camera->pose.eye);
    for (int i = 0; i < 4; i++) {
        const int next = (i + 1) % 4;
        const prj_vec3 face[] = {first[i], first[next], last[next], last[i]};
        view_polygon(v, face, 4, shown->ink, WASH / 2);
        trace_on_floor(v, shown, face);
        if (camera->lens.perspective)
            view_line(v, eye, first[i], HAIRLINE(shown->ink));
        draw_wire(v, shown, first[i], last[i], OBJECT(shown->ink));
    }
    trace_on_floor(v, shown, first);
    trace_on_floor(v, shown, last);
    draw_outline(v, shown, first, OBJECT(shown->ink));
    draw_outline(v, shown, last, OBJECT(shown->ink));
    draw_outline(v, shown, image, SUBJECT(shown->ink));

    const prj_vec3 top = mixed(image[3], image[2], 0.5f), bottom = mixed(image[0], image[1], 0.5f);
    const prj_vec3 peak[] = {mixed(image[3], image[2], 0.38f), mixed(image[3], image[2], 0.62f),
                             mixed(bottom, top, 1.2f)};
    view_polygon(v, peak, 3, shown->ink, 1);

    const point eye_seen = view_point(v, eye);
    if (box_holds(v->pane.area, pane_to_page(&v->pane, eye_seen)))
        pane_marker(&v->pane, eye_seen, shown->ink);
    if (shown->label)
        pane_label(&v->pane, eye_seen,
                   view_point(v, last[0]).y < eye_seen.y - v->camera.viewport.height / 4 ? ABOVE : BELOW, shown->ink,
                   shown->label);
}

void outside_draw_ray(const view *v, const outside_camera *shown, prj_vec3 world, ink which)
{
    const prj_camera *camera = shown->camera;
    const prj_vec3 eye = scene_handed(camera->convention, camera->pose.eye);
    const prj_vec3 forward = scene_handed(camera->convention, camera->pose.forward);
    const float depth = prj_dot(prj_sub(world, eye), forward);
    const prj_vec3 start = camera->lens.perspective ? eye : prj_sub(world, prj_scale(forward, depth));
    view_line(v, start, world, SUBJECT(which));
    pane_marker(&v->pane, view_point(v, world), which);
    if (depth >= image_depth_of(shown))
        pane_marker(&v->pane, view_point(v, mixed(start, world, image_depth_of(shown) / depth)), shown->ink);
}

void outside_add_image(scene *world, const outside_camera *shown, texture picture)
{
    prj_vec3 image[4];
    if (!section_at(shown->camera, image_depth_of(shown), image))
        return;
    const prj_vec3 across = prj_scale(prj_sub(image[1], image[0]), 0.5f);
    const prj_vec3 up = prj_scale(prj_sub(image[3], image[0]), 0.5f);
    const prj_vec3 out = prj_normalize(prj_cross(across, up)), centre = mixed(image[0], image[2], 0.5f);
    const prj_mat4 placed = {{across.x, across.y, across.z, 0, up.x, up.y, up.z, 0, out.x, out.y, out.z, 0, centre.x,
                              centre.y, centre.z, 1}};
    scene_object *plane = scene_add(world, mesh_wall(), placed, TINT_STONE);
    plane->paint = PAINT_TEXTURE;
    plane->texture = picture;
    plane->two_sided = plane->unshaded = plane->overlay = true;
}

texture outside_photograph(canvas *c, const scene *world, const prj_camera *camera)
{
    const float shape = camera->viewport.height / camera->viewport.width;
    const int width = c->blind ? 2 : photograph_width, height = CLAMP((int)((float)width * shape), 2, 2 * width);
    uint32_t *pixels = canvas_keep(c, NEW(uint32_t, (size_t)width * (size_t)height));
    render_scene(world, camera, (render_target){width, height, pixels, NULL});
    return (texture){.width = width, .height = height, .pixels = pixels};
}
