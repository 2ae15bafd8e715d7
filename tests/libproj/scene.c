#include "scene.h"

#include <string.h>

prj_convention numbered_convention(long number)
{
    return (prj_convention){number & 1, number & 2, number & 4, number & 8, number & 16};
}

prj_camera camera_of(prj_convention convention, prj_pose pose, prj_lens lens, prj_viewport viewport)
{
    prj_camera camera;
    EXPECT_OK(prj_camera_init(&camera, convention, pose, lens, viewport));
    return camera;
}

prj_camera camera_at_origin(prj_convention convention, prj_lens lens)
{
    return camera_of(convention, down_z, lens, square_viewport);
}

prj_camera camera_posed(prj_convention convention, prj_pose pose)
{
    return camera_of(convention, pose, prj_lens_perspective(1, 1, 1, 5), square_viewport);
}

prj_camera plain_camera(prj_convention convention)
{
    return camera_at_origin(convention, prj_lens_perspective(prj_radians(90), 1, 1, 5));
}

scene scene_of(prj_convention convention, prj_vec3 eye, prj_vec3 target, prj_vec3 up, prj_lens lens,
               prj_viewport viewport)
{
    scene s = {
        .camera = camera_of(convention, prj_look_at(eye, target, up), lens, viewport),
        .eye = widen(eye),
        .forward = unit(subtract(widen(target), widen(eye))),
        .left = lens.left,
        .right = lens.right,
        .bottom = lens.bottom,
        .top = lens.top,
        .near_depth = lens.near_depth,
        .far_depth = lens.far_depth,
        .reach = isinf(lens.far_depth) ? 50.0 * lens.near_depth : lens.far_depth,
    };
    s.upward = unit(subtract(widen(up), scale(s.forward, dot(widen(up), s.forward))));
    s.rightward = convention.left_handed ? cross(s.upward, s.forward) : cross(s.forward, s.upward);
    return s;
}

prj_camera usual_camera(prj_pose pose)
{
    return camera_of(PRJ_OPENGL, pose, prj_lens_fov(prj_radians(60), 0.1f, 100), (prj_viewport){0, 0, 1920, 1080});
}

prj_camera usual_camera_at(prj_vec3 eye)
{
    return usual_camera(prj_look_at(eye, origin, y_up));
}

scene moved_far(const scene *s, double reach)
{
    scene far_off = *s;
    far_off.eye = add(s->eye, widen(random_vec3(reach)));
    describe("moved to (%.17g, %.17g, %.17g)", far_off.eye.x, far_off.eye.y, far_off.eye.z);
    const prj_pose pose = prj_look_at_double(far_off.eye, add(far_off.eye, scale(s->forward, 1e3)), narrow(s->upward));
    far_off.camera = camera_of(s->camera.convention, pose, s->camera.lens, s->camera.viewport);
    return far_off;
}

static prj_lens random_lens(lens_kind kind)
{
    const float near_depth = random_scale(1, 4), far_depth = near_depth * random_scale(3, 50);
    const float left = near_depth * random_between(-1.2, 0.3), right = left + near_depth * random_between(0.7, 2);
    const float bottom = near_depth * random_between(-1.2, 0.3), top = bottom + near_depth * random_between(0.7, 2);
    const float fov = random_between(0.7, 1.8), aspect = random_scale(0.6, 1.8);
    prj_lens centred = prj_lens_perspective(fov, aspect, near_depth, far_depth);
    centred.fit = PRJ_STRETCH;
    if (kind == CENTRED)
        return centred;
    if (kind == ORTHOGRAPHIC)
        return prj_lens_orthographic(8 * left, 8 * right, 8 * bottom, 8 * top, near_depth - 2, far_depth);
    if (kind != MIRRORED)
        return prj_lens_frustum(left, right, bottom, top, near_depth, kind == ENDLESS ? INFINITY : far_depth);

    const prj_lens plain = random_lens(random_below(MIRRORED));
    prj_lens mirrored = plain;
    const unsigned pairs = 1 + random_below(3);
    if (pairs & 1)
        mirrored.left = plain.right, mirrored.right = plain.left;
    if (pairs & 2)
        mirrored.bottom = plain.top, mirrored.top = plain.bottom;
    return mirrored;
}

scene random_scene(long number)
{
    const prj_lens lens = random_lens(number / CONVENTIONS % LENS_KINDS);
    const prj_vec3 eye = random_vec3(4), heading = random_direction(), up = random_direction();
    const prj_vec3 target = prj_add(eye, prj_scale(heading, random_scale(0.1, 100)));
    const prj_vec3 corner = random_vec3(300), size = prj_add(random_vec3(400), VEC3(600, 600, 0));
    describe("convention %ld, eye (%.9g, %.9g, %.9g), target (%.9g, %.9g, %.9g), up (%.9g, %.9g, %.9g)",
             number % CONVENTIONS, eye.x, eye.y, eye.z, target.x, target.y, target.z, up.x, up.y, up.z);
    describe("%s x %.9g..%.9g, y %.9g..%.9g, depth %.9g..%.9g, viewport (%g, %g) %g x %g",
             lens.perspective ? "perspective" : "orthographic", lens.left, lens.right, lens.bottom, lens.top,
             lens.near_depth, lens.far_depth, corner.x, corner.y, size.x, size.y);
    return scene_of(numbered_convention(number), eye, target, up, lens,
                    (prj_viewport){corner.x, corner.y, size.x, size.y});
}

spot random_spot(const scene *s, double beyond)
{
    spot place;
    place.across = random_between(-beyond, 1 + beyond);
    place.up = random_between(-beyond, 1 + beyond);
    place.depth =
        s->camera.lens.perspective ? random_scale(s->near_depth, s->reach) : random_between(s->near_depth, s->reach);
    return place;
}

prj_vec3 random_clear_point(const scene *s)
{
    for (;;) {
        spot place = random_spot(s, 0.25);
        const double depths[] = {place.depth, place.depth, place.depth, place.depth / 2, place.depth * 2, -place.depth};
        place.depth = depths[random_below(6)];
        const prj_vec3 world = world_at(s, place);
        bool clear = true;
        for (int side = 0; side < 6; side++)
            clear &= fabs(distance_inside(s, side, world)) > 1e-3 * (1 + fabs(place.depth));
        if (clear)
            return world;
    }
}

double w_at(const scene *s, double depth)
{
    return s->camera.lens.perspective ? depth : 1;
}

/* How much larger than on the near plane the picture is at a depth. */
static double spread(const scene *s, double depth)
{
    return w_at(s, depth) / w_at(s, s->near_depth);
}

dvec3 from_eye_at(const scene *s, spot place)
{
    const double x = (s->left + place.across * (s->right - s->left)) * spread(s, place.depth);
    const double y = (s->bottom + place.up * (s->top - s->bottom)) * spread(s, place.depth);
    return add(add(scale(s->rightward, x), scale(s->upward, y)), scale(s->forward, place.depth));
}

prj_vec3 world_at(const scene *s, spot place)
{
    return narrow(add(s->eye, from_eye_at(s, place)));
}

spot spot_from_eye(const scene *s, dvec3 from_eye)
{
    const double depth = dot(from_eye, s->forward);
    return (spot){(dot(from_eye, s->rightward) / spread(s, depth) - s->left) / (s->right - s->left),
                  (dot(from_eye, s->upward) / spread(s, depth) - s->bottom) / (s->top - s->bottom), depth};
}

spot spot_of(const scene *s, prj_vec3 world)
{
    return spot_from_eye(s, subtract(widen(world), s->eye));
}

/* What the depth buffer is linear in. It is its own inverse. */
static double level(const scene *s, double depth)
{
    return s->camera.lens.perspective ? 1 / depth : depth;
}

dvec3 window_at(const scene *s, spot place)
{
    const prj_viewport viewport = s->camera.viewport;
    const bool reversed = s->camera.convention.reversed_z;
    const double zero = level(s, reversed ? s->far_depth : s->near_depth);
    const double one = level(s, reversed ? s->near_depth : s->far_depth);
    return (dvec3){viewport.x + place.across * viewport.width,
                   viewport.y + (s->camera.convention.pixel_y_down ? 1 - place.up : place.up) * viewport.height,
                   (level(s, place.depth) - zero) / (one - zero)};
}

spot spot_under(const scene *s, prj_vec3 window)
{
    const prj_viewport viewport = s->camera.viewport;
    const double y = ((double)window.y - viewport.y) / viewport.height;
    const double to_far = s->camera.convention.reversed_z ? window.z : 1.0 - window.z;
    return (spot){((double)window.x - viewport.x) / viewport.width, s->camera.convention.pixel_y_down ? 1 - y : y,
                  level(s, to_far * level(s, s->near_depth) + (1 - to_far) * level(s, s->far_depth))};
}

double distance_inside(const scene *s, int side, prj_vec3 world)
{
    const dvec3 from_eye = subtract(widen(world), s->eye);
    const double depth = dot(from_eye, s->forward);
    if (side >= 4)
        return side == 4 ? depth - s->near_depth : s->far_depth - depth;

    const double edges[] = {s->left, s->right, s->bottom, s->top}, edge = edges[side], opposite = edges[side ^ 1];
    const double past_edge = dot(from_eye, side < 2 ? s->rightward : s->upward) - edge * spread(s, depth);
    const double slope = s->camera.lens.perspective ? edge / s->near_depth : 0;
    return (opposite > edge ? past_edge : -past_edge) / hypot(1, slope);
}

unsigned expected_outside(const scene *s, prj_vec3 world)
{
    static const unsigned flags[] = {PRJ_LEFT, PRJ_RIGHT, PRJ_BOTTOM, PRJ_TOP, PRJ_NEAR, PRJ_FAR};
    unsigned outside = w_at(s, spot_of(s, world).depth) > 0 ? 0 : PRJ_BEHIND;
    for (int side = 0; side < 6; side++)
        if (distance_inside(s, side, world) < 0)
            outside |= flags[side];
    return outside;
}

double area_of(prj_vec2 a, prj_vec2 b, prj_vec2 c)
{
    return ((double)b.x - a.x) * ((double)c.y - a.y) - ((double)b.y - a.y) * ((double)c.x - a.x);
}

dvec3 between(dvec3 a, dvec3 b, double t)
{
    return add(a, scale(subtract(b, a), t));
}

prj_vec2 xy_of(dvec3 v)
{
    return (prj_vec2){(float)v.x, (float)v.y};
}

prj_vec3 xyz_of(prj_vec4 v)
{
    return (prj_vec3){v.x, v.y, v.z};
}

prj_vec4 transformed(prj_mat4 matrix, prj_vec3 point)
{
    return prj_mat4_transform(matrix, (prj_vec4){point.x, point.y, point.z, 1});
}

prj_vec3 divided(prj_vec4 v)
{
    return (prj_vec3){v.x / v.w, v.y / v.w, v.z / v.w};
}

bool all_nan(prj_vec3 v)
{
    return isnan(v.x) && isnan(v.y) && isnan(v.z);
}

static bool within(double got, double want, double tolerance)
{
    return got == want || fabs(got - want) <= tolerance;
}

void expect_vec2(prj_vec2 got, prj_vec2 want, double tolerance, source_line at)
{
    expect_vec3(VEC3(got.x, got.y, 0), VEC3(want.x, want.y, 0), tolerance, at);
}

void expect_vec3(prj_vec3 got, prj_vec3 want, double tolerance, source_line at)
{
    expect_vec4(VEC4(got.x, got.y, got.z, 0), VEC4(want.x, want.y, want.z, 0), tolerance, at);
}

void expect_vec4(prj_vec4 got, prj_vec4 want, double tolerance, source_line at)
{
    if (!within(got.x, want.x, tolerance) || !within(got.y, want.y, tolerance) || !within(got.z, want.z, tolerance) ||
        !within(got.w, want.w, tolerance))
        fail_property(at.file, at.line, "%s is (%.9g, %.9g, %.9g, %.9g), not (%.9g, %.9g, %.9g, %.9g) within %.3g",
                      at.text, got.x, got.y, got.z, got.w, want.x, want.y, want.z, want.w, tolerance);
}

void expect_mat4(prj_mat4 got, prj_mat4 want, double tolerance, source_line at)
{
    for (int row = 0; row < 4; row++)
        expect_vec4(matrix_row(got, row), matrix_row(want, row), tolerance, at);
}

void expect_window(prj_vec3 got, dvec3 want, source_line at)
{
    expect_vec2(VEC2(got.x, got.y), xy_of(want), 0.05, at);
    expect_near(got.z, want.z, 1e-4, at.text, at.file, at.line);
}

void expect_status(prj_status got, prj_status want, source_line at)
{
    if (got != want)
        fail_property(at.file, at.line, "%s says \"%s\", not \"%s\"", at.text, prj_status_message(got),
                      prj_status_message(want));
}

prj_vec4 matrix_row(prj_mat4 matrix, int row)
{
    return (prj_vec4){matrix.m[row], matrix.m[4 + row], matrix.m[8 + row], matrix.m[12 + row]};
}

enum {
    CANARY = 0x5a
};

void fill_canary(void *bytes, size_t size)
{
    memset(bytes, CANARY, size);
}

bool holds_canary(const void *bytes, size_t size)
{
    for (size_t i = 0; i < size; i++)
        if (((const unsigned char *)bytes)[i] != CANARY)
            return false;
    return true;
}
