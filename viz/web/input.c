/* Entry points for sliders, fields, handles and the outside view. */
#include "drafts.h"
#include "visit.h"

static drag held;

/* Play lets go of a parameter that the student takes. */
EXPORTED(take) void web_take(int index)
{
    const moment *m = visit_moment();
    if (visitor.study.playing && index == declared_parameter(m, moment_step(m)->play))
        study_act(&visitor.study, ACTION_PLAY, 0);
}

static void take_handle(const handle *h)
{
    web_take(h->parameter);
    web_take(h->second);
}

/* Returns whether Play is on. */
EXPORTED(advance) bool web_advance(double seconds)
{
    study_advance(&visitor.study, seconds);
    return visitor.study.playing;
}

EXPORTED(choose) void web_choose(int index, int choice)
{
    web_take(index);
    moment_move(visit_moment(), index, choice);
}

/* A screen reader moves a slider by a fraction that can round to nothing, so without a pointer it `must_move`. */
EXPORTED(slide) void web_slide(int index, double fraction, bool must_move)
{
    moment *m = visit_moment();
    const double before = m->values[index], wanted = parameter_at(moment_parameter(m, index), fraction);
    web_take(index);
    moment_move(m, index, wanted);
    if (must_move && m->values[index] == before)
        parameter_nudge(m, index, copysign(1, wanted - before), true);
}

/* An arrow key on a parameter's slider, which may be that of a handle. */
EXPORTED(nudge) void web_nudge(int index, int handle_index, double right, double down, bool fine)
{
    if (handle_index >= 0 && handle_index < visitor.offered.handle_count) {
        take_handle(&visitor.offered.handles[handle_index]);
        handle_nudge(&visitor.offered.handles[handle_index], pt(right, down), fine, visit_moment());
    } else {
        web_take(index);
        parameter_nudge(visit_moment(), index, right - down, fine);
    }
}

/* NULL takes back what was typed. */
EXPORTED(edit) void web_edit(int index, char *text)
{
    draft_edit(visit_moment(), index, text);
    visitor.remark = NULL;
}

/* Returns whether there is anything new to draw. */
EXPORTED(commit) bool web_commit(void)
{
    return drafts_commit(visit_moment());
}

/* Places are in widths of the figure. Takes the nearest handle, and returns its index or -1. */
EXPORTED(grab) int web_grab(double x, double y)
{
    const point at = {x * visitor.figure_width, y * visitor.figure_width};
    const int nearest = handle_within(&visitor.offered, at, INFINITY);
    if (nearest < 0 || (visitor.frozen && !visitor.offered.handles[nearest].orbits))
        return -1;
    take_handle(&visitor.offered.handles[nearest]);
    held = drag_begin(&visitor.offered.handles[nearest], at, visit_moment());
    return nearest;
}

EXPORTED(drag) void web_drag(double x, double y)
{
    drag_to(&held, pt(x * visitor.figure_width, y * visitor.figure_width), visit_moment());
}

/* A slow pinch comes as factors that would each round to nothing, so what is rounded off is carried. */
EXPORTED(zoom) void web_zoom(double factor)
{
    static double carried;
    moment *m = visit_moment();
    const double wanted = (m->values[VIEW_ZOOM] + carried) * factor;
    moment_move(m, VIEW_ZOOM, wanted);
    carried = wanted - m->values[VIEW_ZOOM];
    if (!(fabs(carried) < moment_parameter(m, VIEW_ZOOM)->step))
        carried = 0;
}
