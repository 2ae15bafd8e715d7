#include "suites.h"

/* The least distance inside any of the chosen sides. */
static double clearance(const scene *s, unsigned sides, dvec3 world)
{
    double least = INFINITY;
    for (int side = 0; side < 6; side++)
        if (sides & 1u << side)
            least = fmin(least, distance_inside(s, side, narrow(world)));
    return least;
}

static unsigned random_sides(void)
{
    return random_below(2) ? PRJ_ALL_SIDES : random_below(PRJ_ALL_SIDES + 1);
}

START_TEST(clip_flags_agree_with_the_model)
{
    FOR_EACH_CASE (4 * SCENES) {
        const scene s = random_scene(case_number);
        const prj_vec3 point = random_clear_point(&s);
        EXPECT(prj_clip_outside(s.camera.convention, prj_clip_from_world(&s.camera, point)) ==
               expected_outside(&s, point));
    }
    EXPECT(prj_clip_outside(PRJ_OPENGL, VEC4(2, -2, -2, 2)) == 0 &&
           prj_clip_outside(PRJ_VULKAN, VEC4(-2, 2, 2, 2)) == 0);
    EXPECT(prj_clip_outside(PRJ_OPENGL, VEC4(0, 0, 0, 0)) == PRJ_BEHIND);
    for (int i = 0; i < 4 * 3; i++) {
        float v[4] = {0, 0, 0, 1};
        v[i % 4] = not_finite[i / 4];
        EXPECT(prj_clip_outside(PRJ_OPENGL, VEC4(v[0], v[1], v[2], v[3])) & PRJ_BEHIND);
    }
}
END_TEST

START_TEST(a_segment_keeps_exactly_its_inside_part)
{
    FOR_EACH_CASE (2 * SCENES) {
        const scene s = random_scene(case_number);
        const unsigned sides = random_sides();
        const prj_vec3 a = random_clear_point(&s), b = random_clear_point(&s);
        prj_segment kept = {.t_from = 2, .t_to = -1};
        const bool any = prj_clip_segment(s.camera.convention, sides, prj_clip_from_world(&s.camera, a),
                                          prj_clip_from_world(&s.camera, b), &kept);
        for (int step = 0; step <= 32; step++) {
            const double t = step / 32.0, inside = clearance(&s, sides, between(widen(a), widen(b), t));
            EXPECT(fabs(inside) < 1e-4 * s.reach || (inside > 0) == (t >= kept.t_from && t <= kept.t_to));
        }
        EXPECT(any == (kept.t_from <= kept.t_to));
        for (int end = 0; any && end < 2; end++) {
            const prj_vec3 world = narrow(between(widen(a), widen(b), end ? kept.t_to : kept.t_from));
            EXPECT_VEC4(end ? kept.to : kept.from, prj_clip_from_world(&s.camera, world), 1e-5 * s.reach);
            EXPECT((prj_clip_outside(s.camera.convention, end ? kept.to : kept.from) & sides) == 0);
        }
    }
}
END_TEST

START_TEST(a_segment_through_the_eyes_plane_is_cut_before_the_divide)
{
    const prj_camera camera = plain_camera(PRJ_OPENGL);
    const prj_vec4 a = prj_clip_from_world(&camera, VEC3(0, 1, -3)), b = prj_clip_from_world(&camera, VEC3(4, 1, 1));
    prj_segment kept;
    EXPECT(prj_clip_segment(PRJ_OPENGL, PRJ_NEAR, a, b, &kept));
    EXPECT_VEC2(VEC2(kept.t_from, kept.t_to), VEC2(0, 0.5f), 1e-7);
    EXPECT_VEC3(prj_view_from_clip(&camera, kept.to), VEC3(2, 1, -1), 1e-6);
    EXPECT(prj_clip_segment(PRJ_OPENGL, PRJ_ALL_SIDES, a, b, &kept));
    EXPECT_VEC2(VEC2(kept.t_from, kept.t_to), VEC2(0, 0.375f), 1e-7);
    EXPECT_VEC2(xy_of(widen(divided(kept.to))), VEC2(1, 2.0f / 3), 1e-6);

    const prj_vec4 on_edge = {1, 0, 0, 1};
    EXPECT(prj_clip_segment(PRJ_OPENGL, PRJ_ALL_SIDES, on_edge, on_edge, &kept) && kept.t_to == 1);
    EXPECT(prj_clip_segment(PRJ_OPENGL, PRJ_ALL_SIDES, on_edge, VEC4(2, 0, 0, 1), &kept) && kept.t_to == 0);
    EXPECT(!prj_clip_segment(PRJ_OPENGL, PRJ_NEAR, a, VEC4(NAN, 0, 0, 1), &kept));
    EXPECT(!prj_clip_segment(PRJ_OPENGL, PRJ_NEAR, VEC4(0, 0, 0, INFINITY), a, &kept));
}
END_TEST

/* So long that the cuts round to either side of the planes. */
START_TEST(a_very_long_segment_ends_on_the_sides_that_it_crosses)
{
    FOR_EACH_CASE (SCENES) {
        const prj_convention convention = numbered_convention(case_number);
        const unsigned axis = random_below(3);
        float a[3] = {0}, b[3] = {0};
        a[axis] = -random_scale(1e9, 1e11);
        b[axis] = random_scale(1e9, 1e11);
        prj_segment kept;
        EXPECT(
            prj_clip_segment(convention, PRJ_ALL_SIDES, VEC4(a[0], a[1], a[2], 1), VEC4(b[0], b[1], b[2], 1), &kept));
        EXPECT(prj_clip_outside(convention, kept.from) == 0 && prj_clip_outside(convention, kept.to) == 0);
        a[axis] = axis == 2 && convention.depth_zero_to_one ? 0 : -1;
        b[axis] = 1;
        EXPECT_VEC4(kept.from, VEC4(a[0], a[1], a[2], 1), 1e-4);
        EXPECT_VEC4(kept.to, VEC4(b[0], b[1], b[2], 1), 1e-4);
    }
}
END_TEST

START_TEST(reversed_depth_cuts_at_the_near_plane)
{
    prj_convention reversed = PRJ_WEBGPU;
    reversed.reversed_z = true;
    const prj_camera camera = camera_at_origin(reversed, prj_lens_perspective(1, 1, 1, 1000));
    EXPECT_ROW(camera.clip_from_view, 2, VEC4(0, 0, 0.001001001001f, 1.001001001001f), 1e-10);
    prj_segment kept;
    EXPECT(prj_clip_segment(reversed, PRJ_NEAR, prj_clip_from_world(&camera, VEC3(0, 0, 5)),
                            prj_clip_from_world(&camera, VEC3(0, 0, -5)), &kept));
    EXPECT_VEC3(prj_view_from_clip(&camera, kept.from), VEC3(0, 0, -1), 1e-6);
}
END_TEST

START_TEST(the_near_side_makes_dividing_safe_within_the_stated_depth)
{
    FOR_EACH_CASE (SCENES) {
        const prj_convention convention = numbered_convention(case_number);
        const prj_camera camera = camera_at_origin(convention, prj_lens_perspective(1, 1, 0.001f, 1e6f));
        const double reach = convention.reversed_z && convention.depth_zero_to_one ? 1e6 : 1e3;
        prj_polygon polygon = {.count = 3};
        for (int i = 0; i < 3; i++)
            polygon.vertices[i].clip = prj_clip_from_world(&camera, random_vec3(reach));
        EXPECT_OK(prj_clip_polygon(convention, PRJ_NEAR, &polygon));
        for (size_t i = 0; i < polygon.count; i++)
            EXPECT(polygon.vertices[i].clip.w > 0.0007f);
    }
}
END_TEST

/* Attributes 0 and 1 are the weights of the second and third corner; each later one is a mix of those. */
static prj_polygon triangle_of(const scene *s, const prj_vec3 corners[3])
{
    prj_polygon polygon = {.count = 3};
    for (int i = 0; i < 3; i++) {
        polygon.vertices[i] = (prj_vertex){prj_clip_from_world(&s->camera, corners[i]), {i == 1, i == 2}};
        for (int k = 2; k < PRJ_VERTEX_ATTRIBUTES; k++)
            polygon.vertices[i].attributes[k] = (float)((i == 1) + k * (i == 2));
    }
    return polygon;
}

static prj_vec2 weights_of(const prj_polygon *polygon, size_t i)
{
    const float *attributes = polygon->vertices[i % polygon->count].attributes;
    return (prj_vec2){attributes[0], attributes[1]};
}

static dvec3 on_triangle(const prj_vec3 corners[3], prj_vec2 weights)
{
    return add(between(widen(corners[0]), widen(corners[1]), weights.x),
               scale(subtract(widen(corners[2]), widen(corners[0])), weights.y));
}

/* Only if the polygon still turns the way that the triangle did. */
static bool covers(const prj_polygon *polygon, prj_vec2 weights)
{
    for (size_t i = 0; i < polygon->count; i++)
        if (area_of(weights_of(polygon, i), weights_of(polygon, i + 1), weights) < -1e-7)
            return false;
    return polygon->count > 0;
}

START_TEST(a_polygon_keeps_exactly_its_inside_part_with_attributes)
{
    FOR_EACH_CASE (2 * SCENES) {
        const scene s = random_scene(case_number);
        const unsigned sides = random_sides();
        prj_vec3 corners[3];
        for (int i = 0; i < 3; i++)
            corners[i] = random_clear_point(&s);
        prj_polygon polygon = triangle_of(&s, corners);
        EXPECT_OK(prj_clip_polygon(s.camera.convention, sides, &polygon));

        for (size_t i = 0; i < polygon.count; i++) {
            const prj_vertex *vertex = &polygon.vertices[i];
            const prj_vec2 weights = weights_of(&polygon, i);
            describe("sides %u, vertex (%.9g, %.9g, %.9g, %.9g)", sides, vertex->clip.x, vertex->clip.y, vertex->clip.z,
                     vertex->clip.w);
            /* With no near side, opposite sides meet where w = 0, and rounding picks the sign. */
            const bool at_apex = !(sides & PRJ_NEAR) && fabsf(vertex->clip.w) < 1e-5 * s.reach;
            EXPECT(at_apex || (prj_clip_outside(s.camera.convention, vertex->clip) & sides) == 0);
            EXPECT_VEC4(vertex->clip, prj_clip_from_world(&s.camera, narrow(on_triangle(corners, weights))),
                        1e-5 * s.reach);
            for (int k = 2; k < PRJ_VERTEX_ATTRIBUTES; k++)
                EXPECT_NEAR(vertex->attributes[k], weights.x + (double)k * weights.y, 1e-5);
        }
        for (int sample = 0; sample < 16; sample++) {
            const float first = random_between(0.01, 0.98);
            const prj_vec2 weights = {first, random_between(0.005, 0.995 - first)};
            const double inside = clearance(&s, sides, on_triangle(corners, weights));
            EXPECT(fabs(inside) < 1e-3 * s.reach || (inside > 0) == covers(&polygon, weights));
        }
    }
}
END_TEST

START_TEST(neighbours_get_the_same_cut_on_their_shared_edge)
{
    FOR_EACH_CASE (SCENES) {
        const scene s = random_scene(case_number);
        prj_vec3 p[4];
        for (int i = 0; i < 4; i++)
            p[i] = random_clear_point(&s);
        prj_polygon one = triangle_of(&s, p), other = triangle_of(&s, (prj_vec3[]){p[1], p[0], p[3]});
        EXPECT_OK(prj_clip_polygon(s.camera.convention, PRJ_ALL_SIDES, &one));
        EXPECT_OK(prj_clip_polygon(s.camera.convention, PRJ_ALL_SIDES, &other));
        for (size_t i = 0; i < one.count; i++) {
            bool matched = weights_of(&one, i).y != 0;
            for (size_t k = 0; k < other.count; k++) {
                const prj_vec4 a = one.vertices[i].clip, b = other.vertices[k].clip;
                matched |= a.x == b.x && a.y == b.y && a.z == b.z && a.w == b.w;
            }
            EXPECT(matched);
        }
    }
}
END_TEST

static size_t count_after_clipping(prj_polygon polygon)
{
    EXPECT_OK(prj_clip_polygon(PRJ_OPENGL, PRJ_ALL_SIDES, &polygon));
    return polygon.count;
}

static prj_polygon flat_triangle(float x0, float y0, float x1, float y1, float x2, float y2)
{
    return (prj_polygon){3, {{.clip = {x0, y0, 0, 1}}, {.clip = {x1, y1, 0, 1}}, {.clip = {x2, y2, 0, 1}}}};
}

START_TEST(touching_a_side_neither_adds_nor_loses_a_vertex)
{
    EXPECT(count_after_clipping(flat_triangle(1, 1, -1, 1, 1, -1)) == 3);
    EXPECT(count_after_clipping(flat_triangle(0, 0, 1, 0.5f, 2, 0)) == 3);
    EXPECT(count_after_clipping(flat_triangle(1, 0, 2, 0, 2, 1)) == 0);
    EXPECT(count_after_clipping(flat_triangle(1, 0, 2, 0, 1, 1)) == 0);
    EXPECT(count_after_clipping(flat_triangle(-90, -50, 90, -50, 0, 90)) == 4);
    EXPECT(count_after_clipping(flat_triangle(3, 3, 3, 3, 3, 3)) == 0);
    for (size_t count = 0; count < 3; count++)
        EXPECT(count_after_clipping((prj_polygon){count, {{.clip = {0, 0, 0, 1}}, {.clip = {1, 0, 0, 1}}}}) == 0);
}
END_TEST

/* A circle with only its first vertex past the right side, so that clipping adds one. */
static prj_polygon poking_out(size_t count)
{
    prj_polygon polygon = {.count = count};
    for (size_t i = 0; i < PRJ_POLYGON_VERTICES; i++) {
        const float angle = (float)(2 * PRJ_PI * (double)i / (double)count);
        polygon.vertices[i].clip = VEC4(0.501f + cosf(angle) / 2, sinf(angle) / 2, 0, 1);
    }
    return polygon;
}

START_TEST(a_polygon_that_cannot_be_clipped_is_left_alone)
{
    EXPECT(count_after_clipping(poking_out(PRJ_POLYGON_VERTICES - 1)) == PRJ_POLYGON_VERTICES);
    prj_polygon polygons[] = {poking_out(PRJ_POLYGON_VERTICES), poking_out(PRJ_POLYGON_VERTICES + 1), poking_out(5)};
    polygons[2].vertices[4].clip.z = NAN;
    for (int i = 0; i < 3; i++) {
        const prj_polygon before = polygons[i];
        EXPECT_STATUS(prj_clip_polygon(PRJ_OPENGL, PRJ_ALL_SIDES, &polygons[i]),
                      i < 2 ? PRJ_ERROR_CAPACITY : PRJ_ERROR_NOT_FINITE);
        EXPECT(polygons[i].count == before.count);
        EXPECT_VEC4(polygons[i].vertices[0].clip, before.vertices[0].clip, 0);
    }
}
END_TEST

START_TEST(the_near_side_always_leaves_w_positive)
{
    FOR_EACH_CASE (4 * SCENES) {
        const prj_camera camera = camera_of(numbered_convention(case_number), prj_look_at(random_vec3(5), origin, y_up),
                                            prj_lens_perspective(1, 1, 0.01f, 100), square_viewport);
        const float reach = random_below(2) ? 1e6f : random_scale(1e3, 1e30), x = random_between(-5, 5);
        const unsigned sides = PRJ_NEAR | (random_below(2) ? 0 : random_sides());
        const prj_vec4 a = prj_clip_from_world(&camera, VEC3(x, 0, -reach)),
                       b = prj_clip_from_world(&camera, VEC3(x, 0, reach));
        prj_segment kept = {.from.w = 1, .to.w = 1};
        EXPECT(prj_clip_segment(camera.convention, sides, a, b, &kept) || sides != PRJ_NEAR);
        EXPECT(kept.from.w > 0 && kept.to.w > 0);

        prj_polygon polygon = {3,
                               {{.clip = a}, {.clip = b}, {.clip = prj_clip_from_world(&camera, VEC3(reach, 0, 0))}}};
        EXPECT_OK(prj_clip_polygon(camera.convention, sides, &polygon));
        EXPECT(polygon.count > 0 || sides != PRJ_NEAR);
        for (size_t i = 0; i < polygon.count; i++)
            EXPECT(polygon.vertices[i].clip.w > 0);
    }
    prj_segment kept;
    EXPECT(prj_clip_segment(PRJ_OPENGL, PRJ_NEAR, VEC4(0, 0, 0, 0), VEC4(0, 0, 0, 1), &kept) && kept.from.w > 0);
}
END_TEST

START_TEST(a_world_segment_is_cut_as_its_clip_segment_is)
{
    FOR_EACH_CASE (SCENES) {
        const scene s = random_scene(case_number);
        const unsigned sides = random_sides();
        const prj_vec3 a = world_at(&s, random_spot(&s, -0.1)), b = random_clear_point(&s);
        prj_segment want, got;
        EXPECT(prj_clip_segment(s.camera.convention, sides, prj_clip_from_world(&s.camera, a),
                                prj_clip_from_world(&s.camera, b), &want));
        EXPECT(prj_clip_world_segment(&s.camera, sides, a, b, &got));
        EXPECT_VEC4(got.from, want.from, 1e-5 * s.reach);
        EXPECT_VEC4(got.to, want.to, 2e-3 * s.reach);
        EXPECT(got.t_from == 0 && clearance(&s, sides, between(widen(a), widen(b), got.t_to)) > -1e-5 * s.reach);
        EXPECT(got.t_to == 1 || clearance(&s, sides, between(widen(a), widen(b), got.t_to)) < 1e-5 * s.reach);
        EXPECT(!prj_clip_world_segment(&s.camera, sides, a, VEC3(0, not_finite[case_number % 3], 0), &got));
    }
}
END_TEST

START_TEST(a_line_to_the_horizon_ends_exactly_on_near_and_far)
{
    for (int number = 0; number < CONVENTIONS; number++) {
        const prj_camera camera = camera_of(numbered_convention(number), prj_look_at(VEC3(1, 2, 5), origin, y_up),
                                            prj_lens_perspective(1, 1, 0.01f, 5e5f), square_viewport);
        prj_segment kept;
        EXPECT(prj_clip_world_segment(&camera, PRJ_NEAR | PRJ_FAR, VEC3(3, 0, 1e6f), VEC3(3, 0, -1e6f), &kept));
        EXPECT_NEAR(kept.from.w, 0.01, 1e-8);
        EXPECT_NEAR(kept.to.w, 5e5, 0.1);
        EXPECT(!prj_clip_world_segment(&camera, PRJ_NEAR, VEC3(0, 0, 9), VEC3(0, 0, 1e6f), &kept));
    }
}
END_TEST

Suite *clip_suite(void)
{
    const TTest *const tests[] = {
        clip_flags_agree_with_the_model,
        a_segment_keeps_exactly_its_inside_part,
        a_segment_through_the_eyes_plane_is_cut_before_the_divide,
        a_very_long_segment_ends_on_the_sides_that_it_crosses,
        reversed_depth_cuts_at_the_near_plane,
        the_near_side_makes_dividing_safe_within_the_stated_depth,
        a_polygon_keeps_exactly_its_inside_part_with_attributes,
        neighbours_get_the_same_cut_on_their_shared_edge,
        touching_a_side_neither_adds_nor_loses_a_vertex,
        a_polygon_that_cannot_be_clipped_is_left_alone,
        the_near_side_always_leaves_w_positive,
        a_world_segment_is_cut_as_its_clip_segment_is,
        a_line_to_the_horizon_ends_exactly_on_near_and_far,
        NULL,
    };
    return suite_of("clip", tests);
}
