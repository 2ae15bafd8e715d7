#include "derived.h"
#include "../core/precise.h"

prj_status prj_camera_init_part(prj_camera *part, const prj_camera *camera, prj_viewport region,
                                prj_viewport viewport) {
    if (region.width <= 0 || region.height <= 0) return PRJ_ERROR_EMPTY_VIEWPORT;
    const prj_viewport all = camera->viewport;
    const double left = ((double)region.x - all.x) / all.width, width = (double)region.width / all.width;
    const double y = ((double)region.y - all.y) / all.height, height = (double)region.height / all.height;
    const double bottom = camera->convention.pixel_y_down ? 1 - y - height : y;

    prj_lens lens = camera->lens;
    const double across = (double)lens.right - lens.left, up = (double)lens.top - lens.bottom;
    lens.right = (float)(lens.left + across * (left + width)), lens.left = (float)(lens.left + across * left);
    lens.top = (float)(lens.bottom + up * (bottom + height)), lens.bottom = (float)(lens.bottom + up * bottom);
    lens.fit = PRJ_STRETCH;
    return prj_camera_init(part, camera->convention, camera->pose, lens, viewport);
}

prj_status prj_camera_init_mirror(prj_camera *mirror, const prj_camera *camera, prj_vec4 plane) {
    if (!finite4(plane)) return PRJ_ERROR_NOT_FINITE;
    const pose_axes axes = axes_of(camera);
    const dvec3 given = {plane.x, plane.y, plane.z}, normal = unit(given);
    const double height = dot(normal, axes.eye) + plane.w / length(given);
    if (!isfinite(height)) return PRJ_ERROR_PLANE_UNSEEN;
    const prj_pose pose = prj_pose_of(subtract(axes.eye, scale(normal, 2 * height)),
                                      subtract(axes.forward, scale(normal, 2 * dot(normal, axes.forward))),
                                      subtract(axes.up, scale(normal, 2 * dot(normal, axes.up))));

    /* A pose cannot be mirrored, so its right is the reflection of our left, and the lens undoes that. The new camera
     * has the plane where we do, and keeps the side that we look into. */
    const dvec3 seen = into_axes(&axes, normal);
    const double beyond = sign(camera->lens.perspective ? height < 0 : seen.z > 0);
    prj_lens lens = camera->lens;
    lens.left = -lens.left, lens.right = -lens.right;
    lens.near_plane = narrow_row(scale((dvec3){-seen.x, seen.y, seen.z}, beyond), beyond * height);
    return prj_camera_init(mirror, camera->convention, pose, lens, camera->viewport);
}

/* Along one axis of the picture, the box must lie between two lines that lean out by the slopes. These are where the
 * two that touch it cross depth 0. */
typedef struct wedge {
    double low_slope, high_slope, low, high;
} wedge;

static wedge wedge_inside(double from, double to, double margin) {
    const double low = fmin(from, to), high = fmax(from, to), inset = (high - low) * margin;
    return (wedge){low + inset, high - inset, INFINITY, -INFINITY};
}

static void widen_wedge(wedge *w, double offset, double spread) {
    w->low = fmin(w->low, offset - w->low_slope * spread), w->high = fmax(w->high, offset - w->high_slope * spread);
}

static double wedge_length(wedge w) {
    return (w.high - w.low) / (w.high_slope - w.low_slope);
}

static double wedge_apex(wedge w, double back) {
    return (w.low + w.high - back * (w.low_slope + w.high_slope)) / 2;
}

prj_status prj_camera_init_framing(prj_camera *framing, const prj_camera *camera, prj_box box, float margin) {
    const dvec3 half = scale(subtract(widen(box.max), widen(box.min)), 0.5), centre = add(widen(box.min), half);
    if (!isfinite(length(half) + margin)) return PRJ_ERROR_NOT_FINITE;
    if (half.x < 0 || half.y < 0 || half.z < 0 || length(half) == 0) return PRJ_ERROR_EMPTY_SHAPE;
    if (2 * margin >= fminf(camera->viewport.width, camera->viewport.height)) return PRJ_ERROR_EMPTY_VIEWPORT;

    const pose_axes axes = axes_of(camera);
    prj_lens lens = camera->lens;
    const dvec3 low = prj_lens_corner(&lens, 0, 1), high = prj_lens_corner(&lens, 3, 1);
    wedge x = wedge_inside(low.x, high.x, (double)margin / camera->viewport.width);
    wedge y = wedge_inside(low.y, high.y, (double)margin / camera->viewport.height);
    double deep = 0;
    for (int i = 0; i < 8; i++) {
        const dvec3 p = into_axes(&axes, (dvec3){half.x * sign(i & 1), half.y * sign(i & 2), half.z * sign(i & 4)});
        widen_wedge(&x, p.x, lens.perspective ? p.z : 0), widen_wedge(&y, p.y, lens.perspective ? p.z : 0);
        deep = fmax(deep, p.z);
    }

    /* Under perspective, `fit` is how far back the eye must stand. Otherwise it is how much the lens must grow. */
    const double fit = fmax(wedge_length(x), wedge_length(y));
    const double back = fmax(lens.perspective ? fit : 0, deep + length(half) / 500),
                 size = lens.perspective ? back : fit;
    const dvec3 eye = add(centre, out_of_axes(&axes, (dvec3){wedge_apex(x, size), wedge_apex(y, size), -back}));
    const float growth = lens.perspective ? 1 : (float)fit;
    lens.left *= growth, lens.right *= growth, lens.bottom *= growth, lens.top *= growth;
    lens.near_depth = (float)fmin(lens.near_depth, (back - deep) * 0.9);
    lens.far_depth = (float)fmax(lens.far_depth, (back + deep) * 1.01);
    lens.near_plane.w = prj_plane_at(lens.near_plane, narrow(into_axes(&axes, subtract(eye, axes.eye))));
    return prj_camera_init(framing, camera->convention, prj_pose_at(camera->pose, eye), lens, camera->viewport);
}

/* A small sphere round a slice, in lens space: it cannot change as the camera turns. Its centre lies between the
 * middles of the two ends, as far from one's corners as from the other's if it can be. */
static double slice_sphere(const prj_lens *lens, double from_depth, double to_depth, dvec3 *centre) {
    dvec3 middles[2];
    double radii[2], radius = 0;
    for (int end = 0; end < 2; end++) {
        const dvec3 corner = prj_lens_corner(lens, 0, end ? to_depth : from_depth);
        middles[end] = scale(add(corner, prj_lens_corner(lens, 3, corner.z)), 0.5);
        radii[end] = length(subtract(corner, middles[end]));
    }
    const dvec3 along = subtract(middles[1], middles[0]);
    const double t = 0.5 + (radii[1] * radii[1] - radii[0] * radii[0]) / (2 * dot(along, along));
    *centre = add(middles[0], scale(along, fmin(t, 1)));
    for (int i = 0; i < 8; i++)
        radius = fmax(radius, length(subtract(prj_lens_corner(lens, i, i & 4 ? to_depth : from_depth), *centre)));
    return radius;
}

prj_status prj_camera_init_cascade(prj_camera *light, const prj_camera *camera, prj_cascade cascade) {
    if (cascade.to_depth == INFINITY) return PRJ_ERROR_AT_INFINITY;
    if (!finite4((prj_vec4){cascade.from_depth, cascade.to_depth, cascade.size, cascade.caster_reach}) ||
        !prj_is_finite(cascade.direction))
        return PRJ_ERROR_NOT_FINITE;
    if (camera->lens.perspective && cascade.from_depth < 0) return PRJ_ERROR_BEHIND;
    if (cascade.to_depth <= cascade.from_depth) return PRJ_ERROR_FAR;
    if (cascade.size <= 2) return PRJ_ERROR_EMPTY_VIEWPORT;
    if (prj_length(cascade.direction) == 0 || cascade.caster_reach < 0) return PRJ_ERROR_EMPTY_SHAPE;

    /* Leave a texel all round, and move the centre to a whole number of texels along the light's own axes. */
    dvec3 centre;
    const double radius = slice_sphere(&camera->lens, cascade.from_depth, cascade.to_depth, &centre);
    const float half = (float)(radius * cascade.size / (cascade.size - 2));
    const double texel = 2.0 * half / cascade.size;
    const pose_axes viewer = axes_of(camera);
    prj_pose pose = {.forward = cascade.direction, .up = {0, 1, 0}};
    const pose_axes axes = prj_pose_axes(camera->convention, pose);
    const dvec3 texels = scale(into_axes(&axes, add(viewer.eye, out_of_axes(&viewer, centre))), 1 / texel);
    pose =
        prj_pose_at(pose, scale(out_of_axes(&axes, (dvec3){round(texels.x), round(texels.y), round(texels.z)}), texel));

    const prj_lens lens = prj_lens_orthographic(-half, half, -half, half, -half - cascade.caster_reach, half);
    return prj_camera_init(light, camera->convention, pose, lens, (prj_viewport){0, 0, cascade.size, cascade.size});
}
