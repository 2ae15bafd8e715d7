#include "picture.h"

scene pixels_scene(const stage *s, point first, point second)
{
    scene world = scene_empty();
    scene_add_floor(&world, HORIZON);
    scene_add_post(&world, (prj_vec3){(float)first.x, 0, (float)-first.y}, post_height, TINT_SLATE);
    scene_add_post(&world, (prj_vec3){(float)second.x, 0, (float)-second.y}, post_height, ink_tint(s->c, INK_TEXTURE));
    return world;
}

view pixels_display(stage *s, box area, const prj_screen *screen, const scene *world)
{
    view picture = {.pane = pane_plot(s->c, canvas_snap(s->c, area), pt(0, screen->height), pt(screen->width, 0))};
    view upright = picture;
    const prj_pose in_scene = {.eye = {0, eye_height, 0}, .forward = {0, 0, -1}, .up = WORLD_UP};
    fill_box(s->c, area, 0, INK_PANEL, 1);
    if (prj_camera_init_screen(&picture.camera, screen, 0.1f, HORIZON) == PRJ_OK && world &&
        stage_camera(s, &upright.camera, in_scene, picture.camera.lens, picture.camera.viewport))
        view_render(&upright, world);
    return picture;
}

view pixels_show(stage *s, box area, const char *caption, const prj_screen *screen, const scene *world)
{
    area = box_inset(area, 18, fmax(area.height - 54 - (area.width - 36) / tube_aspect, 0) / 2);
    cut_bottom(&area, 26, 0);
    const view picture = pixels_display(s, box_fit(captioned(s->c, area, caption), tube_aspect), screen, world);
    pane_axis(&picture.pane, pt(0, screen->height), pt(screen->width, screen->height), screen->width / 4, BELOW);
    if (!world)
        draw_text(s->c, picture.pane.area, 0.5, 48, INK_MUTED, "?");
    return picture;
}

view pixels_show_viewport(stage *s, box area, const char *caption, const prj_screen *screen, const scene *world)
{
    area = captioned(s->c, area, caption);
    cut_top(&area, 26, 0);
    cut_left(&area, 52, 0);
    cut_right(&area, 16, 0);
    cut_bottom(&area, 8, 0);
    const point roomy = moment_step(s->moment)->challenge ? pt(0, 0) : pt(700, 500); /* for the handle to move in */
    const double scale = fmin(area.width / fmax(roomy.x, screen->width), area.height / fmax(roomy.y, screen->height));
    const pane desk = {s->c, area, box_at(area, 0, 0), {scale, scale}};
    const view picture =
        pixels_display(s, (box){area.x, area.y, screen->width * scale, screen->height * scale}, screen, world);
    const point parts = {screen->width * scale > 160 ? 2 : 1, screen->height * scale > 80 ? 2 : 1};
    pane_axis(&picture.pane, pt(0, 0), pt(screen->width, 0), screen->width / parts.x, ABOVE);
    pane_axis(&picture.pane, pt(0, 0), pt(0, screen->height), screen->height / parts.y, LEFT_OF);
    handle_point(s, &desk, WIDTH, HEIGHT);
    return picture;
}
