#include "stage.h"

#include "render/scene.h"

void stage_panes(stage *s, const declared_pane *panes)
{
    static const double gap = 20;
    if (s->pane_count > 0)
        canvas_fault(s->c, "the panes are declared twice");
    box stack = {STACK_MARGIN, STACK_MARGIN, STACK_WIDTH, -gap};
    for (; panes->area; panes++, s->pane_count++) {
        if (s->stacked)
            *panes->area = (box){stack.x, stack.y + stack.height + gap, stack.width, panes->stacked_height};
        stack.height += gap + panes->stacked_height;
    }
    if (s->stacked)
        s->area = stack;
}

static bool is_control(const stage *s, int index)
{
    int indices[MOST_PARAMETERS];
    for (int i = moment_controls(s->moment, indices); i-- > 0;)
        if (indices[i] == index)
            return true;
    return false;
}

/* A handle whose point has left the pane waits on its edge, where it can still be caught. */
static handle *add_handle(stage *s, const pane *p, int index, point at)
{
    const point wanted = pane_to_page(p, at);
    if (!is_control(s, index) || !is_finite_point(wanted) || s->offered->handle_count == MOST_HANDLES)
        return NULL;
    const box area = p->area;
    handle *h = &s->offered->handles[s->offered->handle_count++];
    *h = (handle){.at = {CLAMP(wanted.x, area.x, area.x + area.width), CLAMP(wanted.y, area.y, area.y + area.height)},
                  .ink = moment_parameter(s->moment, index)->ink,
                  .parameter = index,
                  .second = -1,
                  .over = *p};
    return h;
}

void handle_point(stage *s, const pane *p, int x_parameter, int y_parameter)
{
    handle *h = add_handle(s, p, x_parameter, pt(s->v[x_parameter], s->v[y_parameter]));
    if (h)
        h->second = y_parameter;
}

void handle_track(stage *s, const pane *p, int index, curve_function *position, const void *context)
{
    handle *h = add_handle(s, p, index, position(s->v[index], context));
    for (int i = 0; h && i < TRACK_POINTS; i++) {
        const double value = parameter_at(moment_parameter(s->moment, index), (double)i / (TRACK_POINTS - 1));
        h->track[i] = pane_to_page(p, position(value, context));
    }
}

static point on_line(double value, const void *context)
{
    const point *line = context;
    return moved(line[0], line[1], value);
}

void handle_line(stage *s, const pane *p, int index, point at_zero, point per_unit)
{
    handle_track(s, p, index, on_line, (const point[]){at_zero, per_unit});
}

typedef struct arc {
    point centre;
    double radius, radians_at_zero, radians_per_unit;
} arc;

static point on_arc(double value, const void *context)
{
    const arc *a = context;
    return polar(a->centre, a->radius, a->radians_at_zero + a->radians_per_unit * value);
}

void handle_arc(stage *s, const pane *p, int index, point centre, double radius, double radians_at_zero,
                double radians_per_unit)
{
    handle_track(s, p, index, on_arc, &(arc){centre, radius, radians_at_zero, radians_per_unit});
}

void handle_card(stage *s, box face, box row, int index, int first, int count)
{
    const pane on_page = {s->c, face, {0, 0}, {1, 1}};
    handle *h = add_handle(s, &on_page, index, box_at(face, 0.5, 1));
    if (!h)
        return;
    h->strip = face;
    h->cards.first = first;
    h->cards.count = count;
    h->cards.row = row;
}

void stage_formula(stage *s, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    s->formula = canvas_keep(s->c, printed_list(format, arguments));
    va_end(arguments);
}

prj_vec3 stage_world(const stage *s, prj_vec3 world)
{
    return scene_handed(s->convention, world);
}

bool stage_camera(stage *s, prj_camera *camera, prj_pose pose, prj_lens lens, prj_viewport viewport)
{
    const prj_status status =
        prj_camera_init(camera, s->convention, scene_handed_pose(s->convention, pose), lens, viewport);
    if (status != PRJ_OK)
        s->refusal = prj_status_message(status);
    return status == PRJ_OK;
}

prj_camera sure_camera(prj_convention convention, prj_pose pose, prj_lens lens, prj_viewport viewport)
{
    prj_camera camera;
    const prj_status status = prj_camera_init(&camera, convention, scene_handed_pose(convention, pose), lens, viewport);
    if (status != PRJ_OK)
        bug("a lesson's camera is wrong: %s", prj_status_message(status));
    return camera;
}

prj_camera stage_in_opengl(const prj_camera *camera)
{
    prj_camera twin;
    const prj_pose pose = scene_handed_pose(camera->convention, camera->pose);
    return prj_camera_init(&twin, PRJ_OPENGL, pose, camera->lens, camera->viewport) == PRJ_OK ? twin : *camera;
}

void stage_probe(stage *s, const prj_camera *camera, const prj_camera *projector, prj_vec3 world)
{
    s->probe = (probe){true, projector != NULL, stage_world(s, world), *camera, projector ? *projector : *camera};
}

float value_of(const stage *s, int index)
{
    return (float)s->v[index];
}
