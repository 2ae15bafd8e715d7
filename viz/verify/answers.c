#include "answers.h"

#include "views.h"
#include "ways.h"

#include <string.h>

/* A camera, and a point that is in its view about half of the time and behind it now and then. */
typedef struct sample {
    GArray *calls;
    GRand *random;
    prj_camera camera;
    prj_vec3 world, normal;
    float depth;
    prj_vec4 clip, source; /* source is the eye, or with w = 0 the direction towards an orthographic camera */
} sample;

static numbers numbers_at(const void *floats, size_t size)
{
    numbers value = {{0}};
    memcpy(value.at, floats, size);
    return value;
}

#define ALL(floats) numbers_at(&(floats), sizeof(floats))
#define LIST(...) ((numbers){{__VA_ARGS__}})
#define ONE(number) LIST((float)(number))
#define EXPECT(function, answer, ...) g_array_append_vals(s->calls, &(shader_call){function, answer, {__VA_ARGS__}}, 1)

static numbers xy(prj_vec2 v)
{
    return ALL(v);
}

static numbers xyz(prj_vec3 v)
{
    return ALL(v);
}

static numbers xyzw(prj_vec4 v)
{
    return ALL(v);
}

static float any(const sample *s, double low, double high)
{
    return drawn_between(s->random, low, high);
}

static prj_vec3 any_vector(const sample *s, double reach)
{
    return drawn_near(s->random, (prj_vec3){0, 0, 0}, reach);
}

/* So near a limit that rounding may decide which side it is on. */
static bool is_borderline(float value, float limit)
{
    return fabsf(value - limit) < 1e-3f;
}

static void ask_screen(const sample *s)
{
    const prj_vec2 size = {any(s, 100, 2000), any(s, 100, 2000)}, half_angle = {any(s, 0.2, 1.2), any(s, 0.2, 1.2)};
    const prj_vec3 view = any_vector(s, 5);
    prj_screen screen;
    if (prj_screen_init(&screen, size.x, size.y, half_angle.x, half_angle.y) != PRJ_OK)
        return;
    const numbers factor = LIST(screen.factor_x, screen.factor_y);
    const prj_projected seen = prj_screen_project(&screen, view);
    EXPECT("prj_screen_factor", factor, ALL(size), ALL(half_angle));
    EXPECT("prj_screen_project", seen.outside & PRJ_BEHIND ? ONE(REFUSED) : xy(prj_xy(seen.window)), ALL(view), factor,
           ALL(size));
}

static void ask_stages(const sample *s)
{
    const prj_camera *camera = &s->camera;
    const prj_convention is = camera->convention;
    const numbers P = ALL(camera->clip_from_view), V = ALL(camera->view_from_world);
    const prj_mat4 M = prj_mat4_multiply(prj_mat4_translation(s->world), prj_mat4_rotation(s->normal, any(s, -3, 3)));
    const prj_vec3 vertex = any_vector(s, 1);
    const prj_vec4 clip =
        prj_mat4_transform(prj_clip_from_model(camera, M), (prj_vec4){vertex.x, vertex.y, vertex.z, 1});
    EXPECT("prj_clip_from_model", ALL(clip), P, V, ALL(M), ALL(vertex));

    /* Whole numbers often lie exactly on a side. */
    const prj_vec4 whole = {roundf(s->clip.x), roundf(s->clip.y), roundf(s->clip.z), roundf(s->clip.w)};
    const prj_vec4 tested = g_rand_boolean(s->random) ? whole : s->clip;
    EXPECT("prj_clip_inside", ONE(!prj_clip_outside(is, tested)), ALL(tested), ONE(is.depth_zero_to_one));

    const prj_vec3 back = prj_scale(camera->pose.forward, -any(s, 2, 5));
    const prj_vec4 behind = prj_clip_from_world(camera, prj_add(prj_add(camera->pose.eye, back), vertex));
    prj_segment kept;
    if (prj_clip_segment(is, PRJ_NEAR, s->clip, behind, &kept))
        EXPECT("prj_cut_at_near", ALL(kept.to), ALL(s->clip), ALL(behind), ONE(prj_ndc_near(is)));

    prj_vec3 ndc;
    if (prj_ndc_from_clip(s->clip, &ndc) != PRJ_OK)
        return;
    EXPECT("prj_ndc_from_clip", ALL(ndc), ALL(s->clip));
    EXPECT("prj_window_from_ndc", xyz(prj_project(camera, s->world).window), ALL(ndc), ALL(camera->viewport),
           ONE(is.clip_y_down != is.pixel_y_down), ONE(is.depth_zero_to_one));
    EXPECT("prj_view_from_ndc", xyz(prj_view_from_world(camera, s->world)), ALL(camera->view_from_clip), ALL(ndc));
    if (camera->lens.perspective)
        EXPECT("prj_vanishing_point", xy(prj_xy(ndc)), P, V, xyz(prj_sub(s->world, camera->pose.eye)));
}

static void ask_depth(const sample *s)
{
    const prj_camera *camera = &s->camera;
    if (!camera->lens.perspective || s->depth < 0)
        return;
    const bool reversed = camera->convention.reversed_z;
    const numbers depth = ONE(s->depth), stored = ONE(prj_buffer_from_depth(camera, s->depth));
    const numbers n = ONE(camera->lens.near_depth), f = ONE(camera->lens.far_depth);
    EXPECT(reversed ? "prj_reversed_from_depth" : "prj_buffer_from_depth", stored, depth, n, f);
    EXPECT(reversed ? "prj_depth_from_reversed" : "prj_depth_from_buffer", depth, stored, n, f);
}

static void ask_interpolation(const sample *s)
{
    const prj_vec3 w = {any(s, 0.5, 20), any(s, 0.5, 20), any(s, 0.5, 20)};
    const float a = any(s, -2, 2), b = any(s, -2, 2), t = any(s, 0, 1), share = any(s, 0, 1);
    EXPECT("prj_lerp_affine", ONE(prj_lerp(a, b, t)), ONE(a), ONE(b), ONE(t));
    EXPECT("prj_lerp_perspective", ONE(prj_lerp_perspective(a, w.x, b, w.y, t)), ONE(a), ONE(w.x), ONE(b), ONE(w.y),
           ONE(t));
    const prj_vec3 on_screen = {t * share, t * (1 - share), 1 - t};
    prj_vec3 on_surface;
    if (prj_perspective_weights(on_screen, w, &on_surface) == PRJ_OK)
        EXPECT("prj_perspective_weights", ALL(on_surface), ALL(on_screen), ALL(w));

    prj_vec2 quad[4] = {{-1, -1}, {1, -1}, {1, 1}, {-1, 1}};
    for (int i = 0; i < 4; i++)
        quad[i] = (prj_vec2){quad[i].x + any(s, -0.4, 0.4), quad[i].y + any(s, -0.4, 0.4)};
    float q[4];
    if (prj_quad_q(quad, q) != PRJ_OK)
        return;
    /* The shader scales q so that 1 / q of opposite corners sums to 1. */
    EXPECT("prj_corner_q", ONE(1 + q[0] / q[2]), ALL(quad[0]), ALL(quad[1]), ALL(quad[2]), ALL(quad[3]));

    /* Along the edge from (u, v) = (a, b) to (b, a), q must do the work of 1 / w. */
    const prj_vec3 from = prj_scale((prj_vec3){a, b, 1}, q[0]), to = prj_scale((prj_vec3){b, a, 1}, q[1]);
    EXPECT("prj_uvq_from_uv", ALL(from), LIST(a, b), ONE(q[0]));
    EXPECT("prj_uv_from_uvq",
           LIST(prj_lerp_perspective(a, 1 / q[0], b, 1 / q[1], t), prj_lerp_perspective(b, 1 / q[0], a, 1 / q[1], t)),
           xyz(prj_add(prj_scale(from, 1 - t), prj_scale(to, t))));
}

static void ask_mapping(const sample *s)
{
    const prj_vec3 local = any_vector(s, 1);
    EXPECT("prj_map_cylindrical", xy(prj_map_cylindrical(local)), ALL(local));
    EXPECT("prj_map_spherical", xy(prj_map_spherical(local)), ALL(local));

    const float x = any(s, 0.5, 4), y = any(s, 0.5, 4);
    const prj_lens box = prj_lens_orthographic(-x, x, -y, y, 1, 2);
    prj_camera slab;
    if (prj_camera_init(&slab, s->camera.convention, s->camera.pose, box, s->camera.viewport) == PRJ_OK)
        EXPECT("prj_map_planar", xy(prj_xy(prj_projector_lookup(&slab, PRJ_V_UP, s->world, s->normal).texture)),
               ALL(slab.view_from_world), LIST(2 * x, 2 * y), ALL(s->world));
}

static void ask_projector(const sample *s)
{
    const prj_camera *lamp = &s->camera;
    const prj_v_direction v = g_rand_boolean(s->random) ? PRJ_V_DOWN : PRJ_V_UP;
    const prj_mat4 B = prj_texture_bias(lamp->convention, v);
    EXPECT("prj_texture_bias", ALL(B), ONE((v == PRJ_V_DOWN) != lamp->convention.clip_y_down),
           ONE(lamp->convention.depth_zero_to_one));
    const prj_vec4 world = {s->world.x, s->world.y, s->world.z, 1};
    const numbers slide = xyzw(prj_mat4_transform(prj_texture_matrix(lamp, v), world));
    EXPECT("prj_slide_from_world", slide, ALL(B), ALL(lamp->clip_from_view), ALL(lamp->view_from_world), ALL(s->world));

    const prj_lookup found = prj_projector_lookup(lamp, v, s->world, (prj_vec3){0, 0, 0});
    const numbers at = ALL(found.texture);
    for (int i = 0; i < 3; i++)
        if (is_borderline(fabsf(at.at[i] - 0.5f), 0.5f))
            return;
    EXPECT("prj_slide_lookup", found.unlit ? ONE(REFUSED) : at, slide);
}

static void ask_shadow(const sample *s)
{
    const prj_camera *lamp = &s->camera;
    const float facing = prj_facing(lamp, s->world, s->normal), angle = acosf(CLAMP(facing, -1, 1));
    EXPECT("prj_facing", ONE(facing), ALL(s->source), ALL(s->world), ALL(s->normal));

    /* libproj takes a bias as given, so these two are held to the tangent and sine of the surface's tilt. */
    const float texel = any(s, 0.01, 1);
    if (facing > 0.05f && facing < 0.99f) {
        EXPECT("prj_slope_bias", ONE(texel * tanf(angle)), ONE(facing), ONE(texel));
        EXPECT("prj_normal_offset", xyz(prj_add(s->world, prj_scale(prj_normalize(s->normal), texel * sinf(angle)))),
               ALL(s->world), ALL(s->normal), ONE(facing), ONE(texel));
    } else {
        const numbers head_on = ONE(nextafterf(1, 2)); /* as rounding can leave a cosine */
        EXPECT("prj_slope_bias", ONE(0), head_on, ONE(texel));
        EXPECT("prj_normal_offset", ALL(s->world), ALL(s->world), ALL(s->normal), head_on, ONE(texel));
    }

    const float n = lamp->lens.near_depth, f = lamp->lens.far_depth;
    const float gap = any(s, -0.1, 0.3), bias = any(s, 0, 0.2);
    if (MIN(s->depth, s->depth - gap) < n || MAX(s->depth, s->depth - gap) >= f || is_borderline(gap, bias))
        return;
    const float value = prj_buffer_from_depth(lamp, s->depth), stored = prj_buffer_from_depth(lamp, s->depth - gap);
    const numbers ends = lamp->convention.reversed_z ? LIST(f, n) : LIST(n, f), ortho = ONE(!lamp->lens.perspective);
    EXPECT("prj_lamp_depth", ONE(s->depth), ONE(value), ends, ortho);
    EXPECT("prj_in_shadow", ONE(prj_in_shadow(lamp, value, stored, bias)), LIST(any(s, 0, 1), any(s, 0, 1), value),
           ONE(stored), ONE(bias), ends, ortho);
}

static void ask_sky(const sample *s)
{
    const prj_camera *camera = &s->camera;
    const float far_z = prj_ndc_far(camera->convention);
    const prj_vec3 ndc = {any(s, -1, 1), any(s, -1, 1), far_z};
    const prj_vec3 direction = prj_sky_direction(camera, prj_xy(prj_window_from_ndc(camera, ndc)));
    const prj_mat4 sky_matrix = prj_sky_matrix(camera);
    const numbers on_far = LIST(ndc.x, ndc.y, ndc.z, 1);
    EXPECT("prj_sky_quad", on_far, LIST(ndc.x, ndc.y), ONE(far_z));
    EXPECT("prj_sky_direction", ALL(direction), ALL(sky_matrix), on_far);

    /* A corner that lies in a pixel's direction lands on that pixel, however large the box. */
    const prj_vec3 corner = prj_scale(direction, any(s, 0.1, 100));
    const float w = prj_dot(corner, camera->pose.forward);
    if (camera->lens.perspective)
        EXPECT("prj_sky_box", LIST(ndc.x * w, ndc.y * w, ndc.z * w, w), ALL(camera->clip_from_view),
               ALL(camera->view_from_world), ALL(corner), ONE(far_z));
}

static void ask_cube(const sample *s)
{
    const prj_vec3 loose = any_vector(s, 3), with_ties = {roundf(loose.x), roundf(loose.y), roundf(loose.z)};
    const prj_vec3 d = g_rand_boolean(s->random) && prj_length(with_ties) > 0 ? with_ties : loose;
    const prj_cube_texel texel = prj_cube_lookup(d);
    EXPECT("prj_cube_face", ONE(texel.face), ALL(d));
    EXPECT("prj_cube_st", LIST(texel.s, texel.t), ALL(d), ONE(texel.face));
    EXPECT("prj_cube_unmirror", xyz(prj_reflect(d, (prj_vec3){0, 0, 1})), ALL(d));

    const prj_vec3 ray = s->camera.lens.perspective ? prj_sub(s->world, s->camera.pose.eye) : s->camera.pose.forward;
    EXPECT("prj_mirror_direction", xyz(prj_reflect(ray, s->normal)), ALL(s->source), ALL(s->world), ALL(s->normal));
}

/* The camera's world is OpenCV's view space. */
static void ask_lens(const sample *s)
{
    const prj_intrinsics K = {any(s, 300, 900), any(s, 300, 900), any(s, 280, 360), any(s, 200, 280), 640, 480};
    const prj_vec3 k = any_vector(s, 0.2), p = any_vector(s, 0.02), view = any_vector(s, 3);
    const prj_pose pose = {.forward = {0, 0, 1}, .up = {0, -1, 0}};
    prj_camera camera;
    prj_distortion lens, fisheye;
    if (prj_camera_init(&camera, PRJ_OPENGL, pose, prj_lens_intrinsics(K, 1, 2),
                        (prj_viewport){0, 0, K.width, K.height}) != PRJ_OK ||
        prj_distortion_init(&lens, "opencv", (double[]){k.x, k.y, p.x, p.y, k.z}, 5) != PRJ_OK ||
        prj_distortion_init(&fisheye, "fisheye", (double[]){k.x, k.y, p.x, p.y}, 4) != PRJ_OK)
        return;

    const prj_vec2 ideal = {view.x / view.z, view.y / view.z};
    const prj_vec2 pixel = prj_project_distorted(&camera, &lens, view).pixel;
    const prj_vec2 wide = prj_project_distorted(&camera, &fisheye, view).pixel;
    const float r2 = ideal.x * ideal.x + ideal.y * ideal.y;
    if (!isnan(wide.x))
        EXPECT("prj_fisheye", LIST((wide.x - K.cx) / K.fx, (wide.y - K.cy) / K.fy), ALL(view),
               LIST(k.x, k.y, p.x, p.y));
    if (is_borderline(r2 / lens.q_limit, 1))
        return;
    if (!isnan(pixel.x))
        EXPECT("prj_distort", LIST((pixel.x - K.cx) / K.fx, (pixel.y - K.cy) / K.fy), ALL(ideal), ALL(k), ALL(p));
    EXPECT("prj_project_distorted", isnan(pixel.x) ? ONE(REFUSED) : ALL(pixel), ALL(view), ALL(K), ALL(k), ALL(p),
           ONE(lens.q_limit));
}

/* False if libproj refuses the camera, which the scenes report. */
static bool pose_sample(sample *s, int number)
{
    const camera_plan plan = random_camera(s->random, number);
    const prj_viewport viewport = {any(s, 0, 100), any(s, 0, 100), VIEW_WIDTH, VIEW_HEIGHT};
    prj_camera planned, *camera = &s->camera;
    if (camera_from_plan(&plan, &planned) != PRJ_OK ||
        prj_camera_init(camera, planned.convention, planned.pose, planned.lens, viewport) != PRJ_OK)
        return false;

    const prj_vec2 window = prj_xy(prj_window_from_ndc(camera, any_vector(s, 1.2)));
    const prj_vec3 eye = camera->pose.eye, ahead = camera->pose.forward;
    s->depth = any(s, 0.5, 12) * (g_rand_int_range(s->random, 0, 6) ? 1.0f : -1.0f);
    s->world = prj_add(eye, prj_point_from_eye(camera, window, s->depth));
    s->normal = any_vector(s, 2);
    s->clip = prj_clip_from_world(camera, s->world);
    s->source =
        camera->lens.perspective ? (prj_vec4){eye.x, eye.y, eye.z, 1} : (prj_vec4){-ahead.x, -ahead.y, -ahead.z, 0};
    return true;
}

GArray *calls_with_answers(guint32 seed)
{
    static void (*const files[])(const sample *) = {ask_screen,  ask_stages,    ask_depth,  ask_interpolation,
                                                    ask_mapping, ask_projector, ask_shadow, ask_sky,
                                                    ask_cube,    ask_lens};
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    sample s = {.calls = g_array_new(false, false, sizeof(shader_call)), .random = random};
    for (int number = 0; number < MOST_CALLS; number++)
        if (pose_sample(&s, number))
            for (size_t i = 0; i < G_N_ELEMENTS(files); i++)
                files[i](&s);
    return s.calls;
}
