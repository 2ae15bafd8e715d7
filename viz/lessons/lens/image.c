#include "image.h"

enum {
    LINE_POINTS = 41
};

void image_halves(stage *s, box halves[2])
{
    cut_columns(s->area, 24, 2, halves);
    STAGE_PANES(s, {&halves[0], PICTURE_HEIGHT}, {&halves[1], PICTURE_HEIGHT});
}

pane image_pane(const stage *s, box area, const char *caption, prj_intrinsics K)
{
    const prj_camera camera = pinhole_of(PRJ_OPENGL, OPENCV_AXES, K);
    const box frame = view_captioned(s, area, caption, &camera).pane.area;
    fill_box(s->c, frame, 0, INK_PANEL, 1);
    draw_box(s->c, frame, 0, HAIRLINE(INK_GRID));
    return pane_plot(s->c, frame, pt(-0.5, K.height - 0.5), pt(K.width - 0.5, -0.5));
}

typedef struct seen_segment {
    const real_camera *camera;
    const prj_distortion *undone;
    prj_vec3 a, b;
} seen_segment;

static point along_segment(double t, const void *context)
{
    const seen_segment *line = context;
    const point pixel = pixel_of(line->camera, prj_add(line->a, prj_scale(prj_sub(line->b, line->a), (float)t)));
    if (!line->undone)
        return pixel;
    const prj_camera *pinhole = &line->camera->pinhole;
    return pinhole_pixel(pinhole, ray_of(&(real_camera){*pinhole, *line->undone}, pixel));
}

static void draw_segment(const pane *p, seen_segment line, pen with)
{
    if (!p->c->blind)
        pane_curve(p, along_segment, &line, 0, 1, LINE_POINTS, with);
}

void image_line(const pane *p, const real_camera *camera, prj_vec3 a, prj_vec3 b, pen with)
{
    draw_segment(p, (seen_segment){camera, NULL, a, b}, with);
}

void image_grid(const pane *p, const real_camera *camera, const prj_distortion *undone, grid sheet, pen with)
{
    const float right = sheet.side * (float)sheet.columns / 2, bottom = sheet.side * (float)sheet.rows / 2;
    for (int i = 0; i <= sheet.columns; i++) {
        const float x = sheet.side * (float)i - right;
        draw_segment(p, (seen_segment){camera, undone, {x, -bottom, 1}, {x, bottom, 1}}, with);
    }
    for (int i = 0; i <= sheet.rows; i++) {
        const float y = sheet.side * (float)i - bottom;
        draw_segment(p, (seen_segment){camera, undone, {-right, y, 1}, {right, y, 1}}, with);
    }
}
