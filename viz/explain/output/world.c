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

/* From 60 degrees round from behind the first camera, so that its frustum is seen from the side. */
static vantage vantage_of(const framing *f, const reading *first, float reach)
{
    const prj_vec3 ahead = turned(f, first->core.pose.forward);
    return (vantage){{0, 0, 0}, reach, prj_degrees(atan2f(-ahead.x, -ahead.z)) + 60, 30};
}

void draw_world(canvas *c, box area, const explanation *e)
{
    const GArray *cameras = e->survey.cameras;
    const reading *rivals[MOST_RIVALS];
    const size_t rival_count = cameras->len == 1 ? find_rivals(first_camera(e), rivals) : 0;
    const bool by_reading = rival_count > 1 && poses_differ(rivals, rival_count);
    g_autoptr(GPtrArray) shown = g_ptr_array_new();
    for (guint i = 0; i < (by_reading ? rival_count : cameras->len); i++)
        g_ptr_array_add(shown, (void *)(by_reading ? rivals[i] : first_reading(camera_at(cameras, i))));

    framing f = framing_of(shown);
    prj_dvec3 meeting;
    const bool meet = cameras->len > 2 && axes_meet(cameras, &meeting);
    if (meet)
        include(&f, meeting);
    if (cameras->len == 1)
        include(&f, (prj_dvec3){0, 0, 0});
    if (e->asked.has_point && (cameras->len == 1 || prj_length(placed(&f, e->asked.point)) < 30))
        include(&f, e->asked.point);
    const bool alone = f.low.x == f.high.x && f.low.y == f.high.y && f.low.z == f.high.z;
    const float depth = alone ? 1 : CLAMP(0.9f / sqrtf((float)shown->len), 0.06f, 0.6f);
    const view v = outside_view(c, area, vantage_of(&f, shown->pdata[0], alone ? 1.3f : 1 + depth));
    draw_triad(&v, &f);

    const prj_vec3 origin = placed(&f, (prj_dvec3){0, 0, 0});
    if (prj_length(origin) < 1.3f) {
        pane_marker(&v.pane, view_point(&v, origin), INK_MUTED);
        if (prj_length(prj_sub(origin, placed(&f, eye_of(shown->pdata[0])))) > 0.05f)
            pane_label(&v.pane, view_point(&v, origin), BELOW, INK_MUTED, "origin");
    }
    for (guint i = 0, away_count = 0; i < shown->len; i++) {
        const reading *r = shown->pdata[i];
        const bool away = meet && !faces(r, meeting);
        const bool wanted = i % (shown->len / MOST_DRAWN + 1) == 0 || (away && away_count < MOST_DRAWN);
        const ink colour = away ? INK_LIGHT : by_reading && i > 0 ? INK_MUTED : INK_CAMERA;
        prj_camera camera;
        if (!wanted || !miniature(&f, r, depth, &camera))
            continue;
        away_count += away;
        if (shown->len > MOST_SOLID)
            draw_thin(&v, &camera, depth, away ? WRONG(colour) : FAINT(colour));
        else
            outside_draw_camera(&v, &(outside_camera){&camera, depth, depth, colour, NULL, 0});
        if (away && away_count <= MOST_SOLID)
            draw_cross(c, pane_to_page(&v.pane, view_point(&v, camera.pose.eye)), colour);

        /* A reading's number stands above its picture, since two can share an eye and an axis. */
        const prj_vec3 ahead = prj_add(camera.pose.eye, prj_scale(camera.pose.forward, depth));
        if (by_reading)
            pane_label(&v.pane, view_point(&v, prj_add(ahead, prj_scale(camera.pose.up, 0.75f * depth))), CENTRED,
                       colour, say(c, "%u", i + 1));
        else if (shown->len > 1 && (shown->len <= MOST_LABELLED || (away && away_count <= 3)))
            pane_label(&v.pane, view_point(&v, camera.pose.eye), BELOW, colour,
                       literal(c, excerpt(camera_at(cameras, i)->name, strlen(camera_at(cameras, i)->name), 16).text));
    }
    if (meet) {
        pane_marker(&v.pane, view_point(&v, placed(&f, meeting)), INK_DEPTH);
        pane_label(&v.pane, view_point(&v, placed(&f, meeting)), ABOVE, INK_DEPTH, "the axes meet");
    }
    if (e->asked.has_point) {
        view_line(&v, placed(&f, eye_of(shown->pdata[0])), placed(&f, e->asked.point), FAINT(INK_TEXTURE));
        pane_marker(&v.pane, view_point(&v, placed(&f, e->asked.point)), INK_TEXTURE);
    }
}
