#include "view.h"

#include "render/render.h"
#include "render/shading.h"

static const double widest_render = 2048;
static const uint32_t dark_floor = 0xff50545a; /* the dark theme's inks are pale, and are drawn over it */

view view_of(const stage *s, box area, const prj_camera *camera)
{
    const prj_viewport port = camera->viewport;
    box picture = box_fit(area, port.width / port.height);
    picture.y = area.y;
    const double bottom = camera->convention.pixel_y_down ? port.y + port.height : port.y;
    const double top = camera->convention.pixel_y_down ? port.y : port.y + port.height;
    return (view){pane_plot(s->c, canvas_snap(s->c, picture), pt(port.x, bottom), pt(port.x + port.width, top)),
                  *camera};
}

view view_captioned(const stage *s, box area, const char *caption, const prj_camera *camera)
{
    const double height =
        caption_height(s->c, area.width, caption) + area.width * camera->viewport.height / camera->viewport.width;
    return view_of(s, captioned(s->c, box_inset(area, 0, fmax(area.height - height, 0) / 2), caption), camera);
}

void dim_daylight(canvas *c, box area)
{
    if (c->dark)
        fill_box(c, area, 0, INK_PANEL, 0.5);
}

static bool shows_sky(const scene *world)
{
    bool any = world->sky != SKY_NONE;
    for (int i = 0; i < world->object_count; i++)
        any |= paint_shows_sky(world->objects[i].paint);
    return any;
}

double view_render(const view *v, const scene *world)
{
    canvas *c = v->pane.c;
    if (c->blind)
        return 0;

    /* Four samples to a pixel smooth the edges, unless the pixels are small already. */
    const box area = v->pane.area;
    const double fine = c->scale < 1.75 ? 2 * c->scale : c->scale;
    const double density = fmin(c->hurried ? fine / 2 : fine, widest_render / fmax(area.width, area.height));
    const int width = MAX((int)round(area.width * density), 1), height = MAX((int)round(area.height * density), 1);

    AUTO_FREE scene *themed = copy_of(world, sizeof *world);
    themed->background = 0xff000000 | theme_colour(c->dark, INK_PANEL);
    for (int i = 0; c->dark && !shows_sky(world) && i < themed->object_count; i++)
        if (themed->objects[i].tint == TINT_FLOOR)
            themed->objects[i].tint = dark_floor;
    AUTO_FREE uint32_t *pixels = NEW(uint32_t, (size_t)width * (size_t)height);
    const size_t sky = render_scene(themed, &v->camera, (render_target){width, height, pixels, NULL});
    draw_pixels(c, area, pixels, width, height, true);
    if (shows_sky(world))
        dim_daylight(c, area);
    draw_box(c, area, 0, HAIRLINE(INK_GRID));
    return (double)sky / width / height;
}

view view_show(const stage *s, box area, const char *caption, const prj_camera *camera, const scene *world)
{
    const view picture = view_captioned(s, area, caption, camera);
    view_render(&picture, world);
    return picture;
}

point view_point(const view *v, prj_vec3 world)
{
    const prj_vec3 window = prj_project(&v->camera, scene_handed(v->camera.convention, world)).window;
    return pt(window.x, window.y);
}

static point point_of_clip(const view *v, prj_vec4 clip)
{
    const prj_vec3 window = prj_project_clip(&v->camera, clip).window;
    return pt(window.x, window.y);
}

void view_line(const view *v, prj_vec3 a, prj_vec3 b, pen with)
{
    const prj_convention convention = v->camera.convention;
    prj_segment kept;
    if (prj_clip_segment(convention, PRJ_NEAR, prj_clip_from_world(&v->camera, scene_handed(convention, a)),
                         prj_clip_from_world(&v->camera, scene_handed(convention, b)), &kept))
        pane_line(&v->pane, point_of_clip(v, kept.from), point_of_clip(v, kept.to), with);
}

void view_polygon(const view *v, const prj_vec3 *corners, int count, ink which, double alpha)
{
    const prj_convention convention = v->camera.convention;
    point outline[16];
    size_t found = 0;
    for (int i = 0; i < count; i++) {
        const prj_vec4 from = prj_clip_from_world(&v->camera, scene_handed(convention, corners[i]));
        const prj_vec4 to = prj_clip_from_world(&v->camera, scene_handed(convention, corners[(i + 1) % count]));
        prj_segment kept;
        if (prj_clip_segment(convention, PRJ_NEAR, from, to, &kept)) {
            outline[found++] = point_of_clip(v, kept.from);
            outline[found++] = point_of_clip(v, kept.to);
        }
    }
    if (found > 2)
        pane_fill(&v->pane, outline, found, which, alpha);
}
