#include "plan.h"

static const double flag_height = 40, post_radius = 9;

box picture_beside(stage *s, box *diagram, double stacked_height)
{
    *diagram = s->area;
    const double widest = VIEWPORT_ASPECT * (diagram->height - (double)CAPTION_HEIGHT);
    box frame = cut_right(diagram, fmin(widest, 0.52 * diagram->width), 24);
    STAGE_PANES(s, {diagram, stacked_height}, {&frame, PICTURE_HEIGHT});
    return frame;
}

prj_viewport viewport_filling(const stage *s, box frame, const char *caption)
{
    const double height = frame.height - caption_height(s->c, frame.width, caption);
    return (prj_viewport){0, 0, VIEWPORT.width, (float)round(VIEWPORT.width * height / frame.width)};
}

view view_filling(const stage *s, box frame, const char *caption, const prj_camera *camera, const scene *world)
{
    prj_lens lens = camera->lens;
    lens.fit = PRJ_FIT_HEIGHT;
    const prj_camera tall = sure_camera(camera->convention, scene_handed_pose(camera->convention, camera->pose), lens,
                                        viewport_filling(s, frame, caption));
    return view_show(s, frame, caption, &tall, world);
}

uint32_t ink_tint(const canvas *c, ink which)
{
    return 0xff000000 | theme_colour(c->dark, which);
}

void plan_post(const pane *p, point foot, ink which)
{
    const point at = pane_to_page(p, foot);
    if (box_holds(p->area, at))
        fill_disc(p->c, at, post_radius, which, 1);
}

void plan_flag(const pane *p, point foot, ink which)
{
    const point at = pane_to_page(p, foot);
    if (!box_holds(p->area, at))
        return;
    canvas_clip(p->c, p->area);
    for (int i = 0; i < MARK_CORNERS; i++)
        canvas_line_to(p->c, moved(at, pt(mark_outline[i].x, -mark_outline[i].y), flag_height));
    canvas_fill(p->c, which, 1);
    canvas_restore(p->c);
}

void picture_marker(const pane *p, point at, ink which)
{
    if (box_holds(p->area, pane_to_page(p, at)))
        fill_disc(p->c, pane_to_page(p, at), 6, INK_PAPER, 1);
    pane_marker(p, at, which);
}
