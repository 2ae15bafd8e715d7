/* Every camera's frustum, or each reading of an undecided pose, in the lessons' outside view. */
#include "explain/findings/faults.h"
#include "figures.h"
#include "stage/outside.h"
#include "words.h"

#include <string.h>

enum {
    MOST_LABELLED = 8,
    MOST_SOLID = 40, /* more frusta than this are thin lines */
    MOST_DRAWN = 3000
};

/* The outside view's world is right-handed with y up, and the cameras fill a ball of radius 1 in it. */
typedef struct framing {
    prj_vec3 axes[3]; /* its x, y and z in the cameras' world */
    prj_dvec3 low, high;
} framing;

static void include(framing *f, prj_dvec3 at)
{
    f->low = (prj_dvec3){fmin(f->low.x, at.x), fmin(f->low.y, at.y), fmin(f->low.z, at.z)};
    f->high = (prj_dvec3){fmax(f->high.x, at.x), fmax(f->high.y, at.y), fmax(f->high.z, at.z)};
}

static prj_vec3 turned(const framing *f, prj_vec3 v)
{
    return (prj_vec3){prj_dot(f->axes[0], v), prj_dot(f->axes[1], v), prj_dot(f->axes[2], v)};
}

static prj_vec3 placed(const framing *f, prj_dvec3 at)
{
    const double size = hypot(hypot(f->high.x - f->low.x, f->high.y - f->low.y), f->high.z - f->low.z);
    const double unit = size > 1e-30 ? size : 2;
    return turned(f, (prj_vec3){(float)((2 * at.x - f->low.x - f->high.x) / unit),
                                (float)((2 * at.y - f->low.y - f->high.y) / unit),
                                (float)((2 * at.z - f->low.z - f->high.z) / unit)});
}

/* Up is the world's axis that the cameras' own lies nearest to. */
static framing framing_of(const GPtrArray *shown)
{
    const reading *first = shown->pdata[0];
    framing f = {.low = eye_of(first), .high = eye_of(first)};
    prj_vec3 up = prj_scale(first->core.pose.up, 0.5f);
    for (guint i = 0; i < shown->len; i++) {
        const reading *r = shown->pdata[i];
        include(&f, eye_of(r));
        up = prj_add(up, r->core.pose.up);
    }
    const float most = fmaxf(fabsf(up.x), fmaxf(fabsf(up.y), fabsf(up.z)));
    f.axes[1] = fabsf(up.y) == most   ? (prj_vec3){0, copysignf(1, up.y), 0}
                : fabsf(up.z) == most ? (prj_vec3){0, 0, copysignf(1, up.z)}
                                      : (prj_vec3){copysignf(1, up.x), 0, 0};
    f.axes[0] = f.axes[1].x != 0 ? (prj_vec3){0, 1, 0} : (prj_vec3){1, 0, 0};
    f.axes[2] = prj_scale(prj_cross(f.axes[0], f.axes[1]), first->core.convention.left_handed ? -1 : 1);
    return f;
}

/* A small camera of the same shape. With no lens, any will do. */
static bool miniature(const framing *f, const reading *r, float depth, prj_camera *camera)
{
    const prj_lens real =
        r->lens == NO_LENS ? prj_lens_perspective(0.7f, 1.5f, 1, 2) : camera_of(r, (prj_vec2){0, 0}).lens;
    const float widest = fmaxf(fmaxf(fabsf(real.left), fabsf(real.right)), fmaxf(fabsf(real.bottom), fabsf(real.top)));
    const float near_depth = depth / 100;
    const float k = real.perspective ? near_depth / fmaxf(real.near_depth, widest / 2) : depth / (2 * widest);
    const prj_lens lens = (real.perspective ? prj_lens_frustum : prj_lens_orthographic)(
        k * real.left, k * real.right, k * real.bottom, k * real.top, near_depth, 2 * depth);
    const prj_pose pose = {
        placed(f, eye_of(r)), turned(f, r->core.pose.forward), turned(f, r->core.pose.up), {0, 0, 0}};
    return prj_camera_init(camera, PRJ_OPENGL, pose, lens, (prj_viewport){0, 0, 1, 1}) == PRJ_OK;
}

static void draw_thin(const view *v, const prj_camera *camera, float depth, pen with)
{
    static const int around[] = {4, 5, 7, 6, 4};
    prj_vec3 corners[8];
    for (int i = 0; i < 4 && prj_frustum_corners(camera, depth / 100, depth, corners) == PRJ_OK; i++) {
        view_line(v, corners[i], corners[4 + i], with);
        view_line(v, corners[around[i]], corners[around[i + 1]], with);
    }
}

/* The world's axes, in the bottom left corner. */
static void draw_triad(const view *v, const framing *f)
{
    const point corner = moved(box_at(v->pane.area, 0, 1), pt(50, -50), 1);
    for (int i = 0; i < 3; i++) {
        const prj_vec3 axis = turned(f, (prj_vec3){i == 0, i == 1, i == 2});
        const point along = pt(prj_dot(axis, v->camera.right), -prj_dot(axis, v->camera.pose.up));
        draw_arrow(v->pane.c, corner, moved(corner, along, 28), HAIRLINE(INK_MUTED));
        draw_label(v->pane.c, v->pane.area, moved(corner, along, 39), CENTRED, SMALL_SIZE, INK_MUTED,
                   (const char *[]){"$x$", "$y$", "$z$"}[i]);
    }
}

typedef struct shown_world {
    GPtrArray *readings;
    const GArray *cameras; /* NULL if the readings are one camera's rivals */
    framing framing;
    float depth; /* of the frusta */
    bool meet;
    prj_dvec3 meeting;
} shown_world;

static bool faces_away(const shown_world *w, guint index)
{
    return w->meet && !faces(w->readings->pdata[index], w->meeting);
}

/* Cameras that were read in the wrong axes face away and hang upside down, so theirs is not the world's up. That is
 * then +z, or the y that is up in their axes. */
static void stand_upright(shown_world *w)
{
    guint away = 0;
    for (guint i = 0; i < w->readings->len; i++)
        away += faces_away(w, i);
    const prj_vec3 usual = {0, axis_signs(((const reading *)w->readings->pdata[0])->axes).y, 1};
    prj_vec3 *axes = w->framing.axes;
    if (2 * away > w->readings->len && prj_dot(axes[1], usual) < 0)
        axes[1] = prj_scale(axes[1], -1), axes[2] = prj_scale(axes[2], -1);
}

/* A little above a frustum's picture. */
static prj_vec3 tip_of(const shown_world *w, const reading *r)
{
    const prj_vec3 out = prj_add(r->core.pose.forward, prj_scale(r->core.pose.up, 0.7f));
    return prj_add(placed(&w->framing, eye_of(r)), prj_scale(turned(&w->framing, out), w->depth));
}

/* How much of the pane, less its margins, it takes to show a point. */
static double fill_of(const view *v, box area, prj_vec3 at)
{
    const point seen = view_point(v, at);
    return fmax(fabs(2 * seen.x - area.width) / fmax(area.width - 110, 50),
                fabs(2 * seen.y - area.height) / fmax(area.height - 60, 50));
}

/* From behind and beside the first camera, and as close as shows every frustum and `also`. */
static view view_around(canvas *c, box area, const shown_world *w, const prj_vec3 also[2])
{
    const prj_vec3 ahead = turned(&w->framing, ((const reading *)w->readings->pdata[0])->core.pose.forward);
    vantage from = {{0, 0, 0}, 1 + w->depth, prj_degrees(atan2f(-ahead.x, -ahead.z)) + 50, 35};
    for (int pass = 0; pass < 2; pass++) {
        const view v = outside_view(c, area, from);
        double fill = fmax(0.4, fmax(fill_of(&v, area, also[0]), fill_of(&v, area, also[1])));
        for (guint i = 0; i < w->readings->len; i++) {
            prj_camera camera;
            prj_vec3 corners[8];
            fill = fmax(fill, fill_of(&v, area, tip_of(w, w->readings->pdata[i])));
            if (miniature(&w->framing, w->readings->pdata[i], w->depth, &camera) &&
                prj_frustum_corners(&camera, w->depth / 100, w->depth, corners) == PRJ_OK)
                for (int j = 0; j < 8; j++)
                    fill = fmax(fill, fill_of(&v, area, corners[j]));
        }
        from.radius *= (float)fill;
    }
    return outside_view(c, area, from);
}

/* Those that stand out go on top: the likeliest reading, or the cameras that face away. */
static void draw_frusta(const view *v, const shown_world *w, bool standing_out)
{
    const guint count = w->readings->len;
    for (guint i = 0, drawn = 0; i < count && drawn < MOST_DRAWN; i++) {
        const bool away = faces_away(w, i), thin = count > MOST_SOLID && !(away && drawn < MOST_SOLID);
        const float depth = away && !thin ? fmaxf(w->depth, 0.15f) : w->depth;
        const ink colour = away ? INK_LIGHT : w->cameras || i == 0 ? INK_CAMERA : INK_MUTED;
        prj_camera camera;
        if (standing_out != (w->cameras ? away : i == 0) || (!away && i % (count / MOST_DRAWN + 1)) ||
            !miniature(&w->framing, w->readings->pdata[i], depth, &camera))
            continue;
        drawn++;
        if (thin)
            draw_thin(v, &camera, depth, FAINT(colour));
        else
            outside_draw_camera(
                v, &(outside_camera){.camera = &camera, .to_depth = depth, .image_depth = depth, .ink = colour});
    }
}

/* A reading's number stands above its picture, since two can share an eye and an axis. A name that would cover another
 * is left out. */
static void draw_names(const view *v, const shown_world *w)
{
    canvas *c = v->pane.c;
    point taken[MOST_LABELLED];
    for (guint i = 0, count = 0; i < w->readings->len && count < MOST_LABELLED && w->readings->len > 1; i++) {
        const reading *r = w->readings->pdata[i];
        if (!w->cameras) {
            pane_label(&v->pane, view_point(v, tip_of(w, r)), CENTRED, i ? INK_MUTED : INK_CAMERA, say(c, "%u", i + 1));
            continue;
        }
        const char *name = camera_at(w->cameras, i)->name;
        const point eye = view_point(v, placed(&w->framing, eye_of(r)));
        bool clear = *name && (w->readings->len <= MOST_LABELLED || faces_away(w, i));
        for (guint j = 0; j < count; j++)
            clear &= fabs(eye.x - taken[j].x) > 10 * (double)MIN(strlen(name), 16) + 8 || fabs(eye.y - taken[j].y) > 24;
        if (clear)
            pane_label(&v->pane, taken[count++] = eye, BELOW, faces_away(w, i) ? INK_LIGHT : INK_CAMERA,
                       literal(c, excerpt(name, strlen(name), 16).text));
    }
}

static void draw_landmark(const view *v, prj_vec3 at, unsigned sides, ink which, const char *name)
{
    pane_marker(&v->pane, view_point(v, at), which);
    pane_label(&v->pane, view_point(v, at), sides, which, name);
}

void draw_world(canvas *c, box area, const explanation *e)
{
    const GArray *cameras = e->survey.cameras;
    const reading *rivals[MOST_RIVALS];
    const size_t rival_count = cameras->len == 1 ? find_rivals(first_camera(e), rivals) : 0;
    g_autoptr(GPtrArray) readings = g_ptr_array_new();
    shown_world w = {.readings = readings, .cameras = poses_differ(rivals, rival_count) ? NULL : cameras};
    for (guint i = 0; i < (w.cameras ? cameras->len : rival_count); i++)
        g_ptr_array_add(readings, (void *)(w.cameras ? first_reading(camera_at(cameras, i)) : rivals[i]));

    /* A distant point would shrink the cameras to nothing, and is left to its arrow at the edge. */
    framing *f = &w.framing;
    *f = framing_of(readings);
    w.meet = cameras->len > 2 && axes_meet(cameras, &w.meeting);
    stand_upright(&w);
    const prj_dvec3 first_eye = eye_of(readings->pdata[0]);
    const prj_dvec3 landmark = w.meet ? w.meeting : cameras->len == 1 ? (prj_dvec3){0, 0, 0} : first_eye;
    include(f, landmark);
    const bool point_shown = e->asked.has_point && (cameras->len == 1 || prj_length(placed(f, e->asked.point)) < 4);
    include(f, point_shown ? e->asked.point : first_eye);
    w.depth = CLAMP(0.75f / sqrtf((float)readings->len), 0.03f, 0.6f);
    const view v = view_around(
        c, area, &w, (const prj_vec3[]){placed(f, landmark), placed(f, point_shown ? e->asked.point : first_eye)});

    draw_frusta(&v, &w, false);
    draw_frusta(&v, &w, true);
    draw_triad(&v, f);
    draw_names(&v, &w);
    const prj_vec3 origin = placed(f, (prj_dvec3){0, 0, 0}), eye = placed(f, first_eye);
    if (prj_length(origin) < 1.05f && prj_length(prj_sub(origin, eye)) > 0.05f)
        draw_landmark(&v, origin, BELOW, INK_MUTED, "origin");
    if (w.meet)
        draw_landmark(&v, placed(f, w.meeting), ABOVE, INK_DEPTH, "the axes meet");
    if (e->asked.has_point) {
        view_line(&v, eye, placed(f, e->asked.point), FAINT(INK_TEXTURE));
        pane_marker(&v.pane, view_point(&v, placed(f, e->asked.point)), INK_TEXTURE);
    }
}
