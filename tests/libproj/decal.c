#include "suites.h"

enum {
    ROOM = 64,
    MOST_TILES = 9,
    MOST_VERTICES = 9000
};

static const uint32_t two_triangles[] = {0, 1, 2, 0, 2, 3};

static size_t cut(const prj_camera *projector, const prj_vec3 triangle[3], float min_facing)
{
    prj_decal_vertex vertices[ROOM];
    size_t count;
    EXPECT_OK(prj_cut_decal(projector, PRJ_V_UP, (prj_mesh){triangle, 3, NULL, 1}, min_facing, vertices, ROOM, &count));
    return count;
}

static dvec3 face_normal(prj_vec3 a, prj_vec3 b, prj_vec3 c)
{
    return cross(subtract(widen(b), widen(a)), subtract(widen(c), widen(a)));
}

START_TEST(a_wall_across_the_beam_gets_the_whole_slide_on_its_lit_side_alone)
{
    FOR_EACH_CASE (SCENES) {
        const scene s = random_scene(case_number);
        const prj_v_direction v = random_below(2) ? PRJ_V_UP : PRJ_V_DOWN;
        static const prj_vec2 outline[4] = {{-0.2f, -0.3f}, {1.4f, -0.1f}, {1.1f, 1.3f}, {-0.3f, 1.2f}};
        prj_vec3 wall[4];
        for (int i = 0; i < 4; i++)
            wall[i] = world_at(&s, (spot){outline[i].x, outline[i].y, s.reach * (i % 3 ? 0.8 : 0.9)});
        const dvec3 normal = face_normal(wall[0], wall[1], wall[2]);
        const dvec3 beam = s.camera.lens.perspective ? subtract(widen(wall[0]), s.eye) : s.forward;

        prj_decal_vertex vertices[ROOM];
        size_t count;
        EXPECT_OK(prj_cut_decal(&s.camera, v, (prj_mesh){wall, 4, two_triangles, 2}, 0, vertices, ROOM, &count));
        double area = 0;
        for (size_t i = 0; i < count; i++) {
            const prj_decal_vertex *at = &vertices[i];
            const spot place = spot_of(&s, at->position);
            EXPECT_VEC2(at->uv, VEC2((float)place.across, (float)(v == PRJ_V_UP ? place.up : 1 - place.up)), 2e-5);
            EXPECT(at->uv.x >= 0 && at->uv.x <= 1 && at->uv.y >= 0 && at->uv.y <= 1);
            EXPECT_NEAR(at->w / w_at(&s, place.depth), 1, 1e-5);
            const double side = area_of(outline[0], outline[2], VEC2((float)place.across, (float)place.up));
            EXPECT(fabs(side) < 1e-4 || at->triangle == (side > 0));
            if (i % 3 == 0) {
                area += fabs(area_of(at[0].uv, at[1].uv, at[2].uv)) / 2;
                EXPECT(dot(unit(normal), face_normal(at[0].position, at[1].position, at[2].position)) >
                       -1e-6 * s.reach * s.reach);
            }
        }
        EXPECT(count % 3 == 0);
        EXPECT_NEAR(area, dot(normal, beam) < 0, 1e-5);
    }
}
END_TEST

START_TEST(steep_and_flattened_triangles_are_left_out)
{
    const prj_camera box = camera_at_origin(PRJ_OPENGL, prj_lens_orthographic(-1, 1, -1, 1, -1, 1));
    const prj_vec3 at_60_degrees[] = {{0, 0, 0}, {0.5f, 0, -0.8660254f}, {0, 1, 0}};
    const prj_vec3 edge_on[] = {{0, 0, 0}, {0, 0, -1}, {0, 1, 0}}, line[] = {{0, 0, 0}, {0.5f, 0, 0}, {1, 0, 0}};
    EXPECT(cut(&box, at_60_degrees, 0.49f) == 3 && cut(&box, at_60_degrees, 0.51f) == 0);
    EXPECT(cut(&box, edge_on, 0) == 0 && cut(&box, line, -1) == 0);

    /* Steep enough where it is lit, though its corners are seen at a slant. */
    const prj_camera lamp = plain_camera(PRJ_OPENGL);
    EXPECT(cut(&lamp, (prj_vec3[]){{-50, -40, -3}, {90, -40, -3}, {0, 70, -3}}, 0.5f) == 6);
}
END_TEST

START_TEST(a_decal_stops_at_a_distant_far_plane_and_works_in_any_unit)
{
    for (int number = 0; number < CONVENTIONS; number++) {
        const prj_camera deep = camera_at_origin(numbered_convention(number), prj_lens_perspective(1, 1, 0.001f, 1e6f));
        EXPECT(cut(&deep, (prj_vec3[]){{0, 0, -0.99e6f}, {9, 0, -0.99e6f}, {0, 9, -0.99e6f}}, 0) == 3);
        EXPECT(cut(&deep, (prj_vec3[]){{0, 0, -1.01e6f}, {9, 0, -1.01e6f}, {0, 9, -1.01e6f}}, 0) == 0);
    }
    FOR_EACH_CASE (100) {
        const float k = random_scale(1e-30, 1e30);
        const prj_camera lamp = camera_at_origin(PRJ_OPENGL, prj_lens_perspective(2, 1, k, 5 * k));
        EXPECT(cut(&lamp, (prj_vec3[]){{0, 0, -3 * k}, {k, 0, -3 * k}, {0, k, -3 * k}}, 0) == 3);
    }
}
END_TEST

START_TEST(a_small_buffer_is_told_the_size_needed)
{
    const prj_camera lamp = plain_camera(PRJ_OPENGL);
    const prj_vec3 loose[] = {{0, 0, -3}, {1, 0, -3}, {0, 1, -3}, {0, 0, -4}, {-1, 0, -4}, {0, -1, -4}};
    const prj_mesh mesh = {loose, 6, NULL, 2};
    prj_decal_vertex vertices[6];
    size_t count = 0;
    EXPECT_STATUS(prj_cut_decal(&lamp, PRJ_V_UP, mesh, 0, NULL, 0, &count), PRJ_ERROR_CAPACITY);
    EXPECT(count == 6);
    EXPECT_REFUSED(prj_cut_decal(&lamp, PRJ_V_UP, mesh, 0, vertices, 5, &count), PRJ_ERROR_CAPACITY, vertices);
    EXPECT_OK(prj_cut_decal(&lamp, PRJ_V_UP, mesh, 0, vertices, 6, &count));
    for (size_t i = 0; i < 6; i++)
        EXPECT_VEC3(vertices[i].position, loose[i], 0);
    EXPECT_OK(prj_cut_decal(&lamp, PRJ_V_UP, (prj_mesh){0}, 0, NULL, 0, &count));
    EXPECT(count == 0);
}
END_TEST

START_TEST(a_bad_mesh_is_refused_with_nothing_written)
{
    const prj_camera lamp = plain_camera(PRJ_OPENGL);
    const prj_vec3 positions[] = {{0, 0, -3}, {1, 0, -3}, {0, 1, -3}, {NAN, 0, -3}};
    const struct {
        prj_mesh mesh;
        float min_facing;
        prj_status status;
    } cases[] = {
        {{positions, 3, two_triangles, 2}, 0, PRJ_ERROR_INDEX},
        {{positions, 3, NULL, 2}, 0, PRJ_ERROR_INDEX},
        {{positions, 4, two_triangles, 2}, 0, PRJ_ERROR_NOT_FINITE},
        {{positions, 3, NULL, 1}, NAN, PRJ_ERROR_NOT_FINITE},
    };
    for (int i = 0; i < 4; i++) {
        struct {
            prj_decal_vertex vertices[ROOM];
            size_t count;
        } out;
        EXPECT_REFUSED(
            prj_cut_decal(&lamp, PRJ_V_UP, cases[i].mesh, cases[i].min_facing, out.vertices, ROOM, &out.count),
            cases[i].status, out);
    }
}
END_TEST

/* The area of the decal on the floor y = 0, made of tiles by tiles squares that face up, or down if half is negative.
 */
static double floor_decal_area(const prj_camera *projector, float half, int tiles, float min_facing)
{
    static prj_vec3 floor[6 * MOST_TILES * MOST_TILES];
    static prj_decal_vertex v[MOST_VERTICES];
    size_t corners = 0, count;
    for (int tile = 0; tile < tiles * tiles; tile++)
        for (int i = 0; i < 6; i++) {
            const int column = tile % tiles + "001011"[i] - '0', row = tile / tiles + "011010"[i] - '0';
            floor[corners++] = VEC3(half * (2 * (float)column / (float)tiles - 1), 0,
                                    fabsf(half) * (2 * (float)row / (float)tiles - 1));
        }
    EXPECT_OK(prj_cut_decal(projector, PRJ_V_UP, (prj_mesh){floor, corners, NULL, corners / 3}, min_facing, v,
                            MOST_VERTICES, &count));
    double area = 0;
    for (size_t i = 0; i < count; i++) {
        EXPECT(prj_facing(projector, v[i].position, VEC3(0, half, 0)) > min_facing - 1e-3f);
        EXPECT_VEC2(v[i].uv, prj_xy(prj_projector_lookup(projector, PRJ_V_UP, v[i].position, origin).texture), 1e-4);
        area += i % 3 ? 0 : length(face_normal(v[i].position, v[i + 1].position, v[i + 2].position)) / 2;
    }
    return area;
}

START_TEST(a_decal_is_the_same_however_the_floor_is_divided)
{
    FOR_EACH_CASE (2 * CONVENTIONS) {
        const prj_pose pose = prj_look_at(VEC3(0, 2, 0), VEC3(case_number ? random_between(-3, 3) : 0, 0, -5), y_up);
        const prj_camera projector = camera_of(numbered_convention(case_number), pose,
                                               prj_lens_fov(prj_radians(60), 0.1f, 100), square_viewport);
        const float min_facing = case_number ? random_between(0.1, 0.6) : 0.1f;
        const double area = floor_decal_area(&projector, 40, 1, min_facing);
        EXPECT(area > 1);
        EXPECT_NEAR(floor_decal_area(&projector, 30, 1, min_facing) / area, 1, 1e-5);
        EXPECT_NEAR(floor_decal_area(&projector, random_scale(25, 1e6), 1 + (int)random_below(MOST_TILES), min_facing) /
                        area,
                    1, 1e-5);
    }
}
END_TEST

START_TEST(under_a_lamp_the_decal_ends_on_a_circle)
{
    /* From height 3, the beam lights a square of side 6, and the facing is 0.8 at radius 2.25. */
    const prj_camera lamp = camera_of(PRJ_OPENGL, prj_look_at(VEC3(0, 3, 0), origin, y_up),
                                      prj_lens_fov(prj_radians(90), 1, 5), square_viewport);
    const double disc = PRJ_PI * 2.25 * 2.25;
    EXPECT_NEAR(floor_decal_area(&lamp, 50, 3, 0.8f), disc, 2e-3 * disc);
    EXPECT_NEAR(floor_decal_area(&lamp, -50, 3, -0.8f), 36 - disc, 2e-3 * disc);
    EXPECT_NEAR(floor_decal_area(&lamp, 50, 3, -0.8f), 36, 1e-4);
    EXPECT_NEAR(floor_decal_area(&lamp, -50, 3, -1), 36, 1e-4);
    EXPECT(floor_decal_area(&lamp, -50, 3, 0) == 0 && floor_decal_area(&lamp, 50, 3, 1) == 0);
}
END_TEST

START_TEST(a_small_decal_on_a_huge_quad_keeps_its_digits_or_is_refused)
{
    FOR_EACH_CASE (CONVENTIONS) {
        const prj_vec3 at = {random_between(-3, 3), 0, random_between(-3, 3)};
        const prj_pose pose = prj_look_at(prj_add(at, y_up), at, random_direction());
        const prj_camera stamp = camera_of(numbered_convention(case_number), pose,
                                           prj_lens_orthographic(-0.05f, 0.05f, -0.05f, 0.05f, 0, 2), square_viewport);
        EXPECT_NEAR(floor_decal_area(&stamp, case_number % 2 ? 1e5f : 1e8f, 1, 0.1f), 0.01, 1e-6);

        const prj_vec3 vast[] = {{-1e30f, 0, -1e30f}, {0, 0, 1e30f}, {1e30f, 0, -1e30f}};
        size_t count;
        EXPECT_REFUSED(prj_cut_decal(&stamp, PRJ_V_UP, (prj_mesh){vast, 3, NULL, 1}, 0, NULL, 0, &count),
                       PRJ_ERROR_OVERFLOW, count);
    }
}
END_TEST

Suite *decal_suite(void)
{
    const TTest *const tests[] = {
        a_wall_across_the_beam_gets_the_whole_slide_on_its_lit_side_alone,
        steep_and_flattened_triangles_are_left_out,
        a_decal_stops_at_a_distant_far_plane_and_works_in_any_unit,
        a_small_buffer_is_told_the_size_needed,
        a_bad_mesh_is_refused_with_nothing_written,
        a_decal_is_the_same_however_the_floor_is_divided,
        under_a_lamp_the_decal_ends_on_a_circle,
        a_small_decal_on_a_huge_quad_keeps_its_digits_or_is_refused,
        NULL,
    };
    return suite_of("decal", tests);
}
