#include "pages.h"

#include "lessons/course.h"
#include "output.h"

static void paint_page(cairo_t *cr, double width, double height, int number, void *data)
{
    const pages *p = data;
    const moment *m = &p->moments[number];
    canvas c = canvas_on_cairo(cr, width, height, frame_design_size(p->kind), p->dark);
    frame_draw(&c, p->kind, m, course_find(m->lesson->name, NULL) + 1);
    canvas_end(&c);
}

bool pages_write(const pages *p, const char *path, int width, int height, GError **error)
{
    pages copy = *p;
    return output_write(path, width, height, p->count, paint_page, &copy, error);
}
