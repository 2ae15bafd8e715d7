#include "cairo/surface.h"
#include "suites.h"

#include <string.h>

static const prj_pose raised = {.eye = {3, 2, 5}, .forward = {-3, -2, -5}, .up = {0, 1, 0}};

/* As gluPerspective, which checks nothing. */
static prj_mat4 unchecked_perspective(float fov_y, float aspect, float n, float f)
{
    const float c = 1 / tanf(fov_y / 2);
    return (prj_mat4){{[0] = c / aspect, [5] = c, [10] = (f + n) / (n - f), [11] = -1, [14] = 2 * f * n / (n - f)}};
}

static explanation *explained(prj_mat4 matrix, bool by_rows, int decimals, inquiry asked)
{
    char text[PRINTED_SIZE];
    print_matrix(text, matrix, by_rows, decimals);
    describe("%s", g_strdelimit(text, "\n", ';'));
    explanation *e = explanation_from_bytes(text, strlen(text), asked, NULL);
    EXPECT(e);
    return e;
}

void expect_clean_page(const explanation *e)
{
    cairo_surface_t *surface = cairo_recording_surface_create(CAIRO_CONTENT_COLOR, NULL);
    cairo_t *cr = cairo_create(surface);
    audit found = {0};
    canvas c = canvas_on_cairo(cr, 1280, 750, pt(1280, 750), false);
    c.audit = &found;
    explanation_draw(&c, c.page, e);
    canvas_end(&c);
    EXPECT(cairo_status(cr) == CAIRO_STATUS_SUCCESS);
    cairo_destroy(cr);
    cairo_surface_destroy(surface);
    EXPECT_THAT(!found.faults, "%s", found.faults);
    free(found.overlaps);
}

static void expect_fault_asking(prj_mat4 matrix, inquiry asked, const char *name, const char *words)
{
    for (int form = 0; form < 4; form++) {
        g_autoptr(explanation) e = explained(matrix, form & 1, form & 2 ? 5 : ALL_DIGITS, asked);
        const finding *first =
            e->found.faults->len ? &g_array_index(e->found.faults, finding, 0) : &(finding){"nothing", "", 0};
        EXPECT_THAT(strcmp(first->name, name) == 0 && strstr(first->message, words), "wanted %s (%s), got %s: %s", name,
                    words, first->name, first->message);
        if (form == 0)
            expect_clean_page(e);
    }
}

static void expect_fault(prj_mat4 matrix, const char *name, const char *words)
{
    expect_fault_asking(matrix, (inquiry){0}, name, words);
}

START_TEST(wrong_arguments_are_named)
{
    const prj_mat4 view = camera_from(PRJ_OPENGL, raised, prj_lens_perspective(1, 1, 1, 2)).view_from_world;
    for (int degrees = 30; degrees <= 90; degrees += 15) {
        const prj_mat4 projection = unchecked_perspective((float)degrees, 1.5f, 0.1f, 100);
        g_autofree char *words = g_strdup_printf("%d radians", degrees);
        expect_fault(projection, "degrees-for-radians", words);
        expect_fault(prj_mat4_multiply(projection, view), "degrees-for-radians", words);
    }
    expect_fault(unchecked_perspective(prj_radians(prj_radians(60)), 1.5f, 0.1f, 100), "radians-for-degrees", "60");
    expect_fault(unchecked_perspective(1, 1.5f, 0, 100), "zero-near", "");
    expect_fault(prj_mat4_multiply(unchecked_perspective(1, 1.5f, 0, 100), view), "zero-near", "");
    expect_fault_asking(unchecked_perspective(1, 1, 0.1f, 100), (inquiry){.size = {800, 600}}, "integer-aspect",
                        "integer division");
    expect_fault(unchecked_perspective(1, 0, 0.1f, 100), "integer-aspect", "was 0");
    expect_fault(unchecked_perspective(1, INFINITY, 0.1f, 100), "zero-scale", "x scale");
    expect_fault(unchecked_perspective(1, NAN, 0.1f, 100), "nan", "minimised");
    expect_fault(unchecked_perspective(1, 1.5f, 0.1f, INFINITY), "nan", "infinite far");
    expect_fault(unchecked_perspective(1, 1.5f, 0.001f, 10000), "depth-precision", "near 0.001");
    expect_fault(unchecked_perspective(1, 1.5f, 100, 0.1f), "reversed-without-gain", "exchanged");
    expect_fault(unchecked_perspective(1, 1.5f, -0.1f, -100), "depth-row", "negative");
    expect_fault((prj_mat4){{0}}, "all-zero", "");
}
END_TEST

START_TEST(wrong_products_and_entries_are_named)
{
    const prj_camera camera = camera_from(PRJ_OPENGL, raised, prj_lens_perspective(1, 1.5f, 0.1f, 100));
    const prj_mat4 views[] = {camera.view_from_world, prj_mat4_translation((prj_vec3){0, 0, -3}),
                              prj_mat4_translation((prj_vec3){1, 2, -5}), prj_mat4_translation((prj_vec3){0, 0, 3}),
                              prj_mat4_rotation((prj_vec3){1, 2, 3}, 1)};
    for (size_t i = 0; i < G_N_ELEMENTS(views); i++)
        expect_fault(prj_mat4_multiply(views[i], camera.clip_from_view), "wrong-order", "");
    const prj_camera flat = camera_from(PRJ_OPENGL, raised, prj_lens_orthographic(-4, 4, -3, 3, 1, 50));
    expect_fault(prj_mat4_multiply(flat.view_from_world, flat.clip_from_view), "wrong-order", "orthographic");
    expect_fault(prj_mat4_multiply(camera.view_from_world, prj_mat4_scaling((prj_vec3){2, 2, 2})), "model-matrix",
                 "by 2");
    expect_fault(camera.view_from_clip, "inverse", "perspective");
    expect_fault(camera.world_from_clip, "inverse", "view-projection");

    prj_mat4 changed = camera.clip_from_view;
    changed.m[15] = 1;
    expect_fault(changed, "w-row", "never set");
    changed.m[11] = 0;
    expect_fault(changed, "w-row", "near 0.1");
    changed.m[11] = 1, changed.m[15] = 0;
    expect_fault(changed, "w-row", "other handedness");
    changed = camera.clip_from_view;
    changed.m[6] = 0.4f;
    expect_fault(changed, "depth-row", "oblique");
}
END_TEST

START_TEST(the_api_and_the_viewport_are_checked)
{
    const prj_lens lens = prj_lens_perspective(1, 2, 0.1f, 100);
    const prj_mat4 opengl = camera_from(PRJ_OPENGL, raised, lens).clip_from_view;
    inquiry asked = {.size = {2560, 1080}};
    expect_fault_asking(opengl, asked, "integer-aspect", "stretched");
    asked.size = (prj_vec2){800, 600};
    expect_fault_asking(opengl, asked, "aspect-mismatch", "1.333");

    asked = (inquiry){0};
    EXPECT(graphics_api_named("vulkan", &asked.api));
    expect_fault_asking(opengl, asked, "api-mismatch", "near 0.1998");
    expect_fault_asking(camera_from(PRJ_METAL, raised, lens).clip_from_view, asked, "upside-down", "viewport");
    EXPECT(graphics_api_named("metal", &asked.api));
    expect_fault_asking(camera_from(PRJ_VULKAN, raised, lens).clip_from_view, asked, "upside-down", "Metal");
}
END_TEST

START_TEST(ordinary_cameras_raise_no_alarm)
{
    static const char *const names[] = {"opengl", "vulkan", "direct3d", "metal", "webgpu"};
    static const float nears[] = {0.05f, 0.1f, 0.3f, 1, 10}, fars[] = {100, 1000, 4000, INFINITY};
    FOR_EACH_CASE (1000) {
        inquiry asked = {0};
        EXPECT(graphics_api_named(names[random_below(5)], &asked.api));
        prj_convention convention = asked.api.convention;
        convention.reversed_z = convention.depth_zero_to_one && random_below(2);
        const float angle = prj_radians((float)(20 + random_below(100))), aspect = random_below(2) ? 16.0f / 9 : 0.75f;
        const float n = nears[random_below(5)], f = fars[random_below(4)];
        const prj_lens lenses[] = {prj_lens_perspective(angle, aspect, n, f),
                                   prj_lens_perspective(prj_radians(90), 1, n, f),
                                   prj_lens_horizontal(prj_radians(90), aspect, n, f), prj_lens_focal(50, 36, 24, n, f),
                                   prj_lens_orthographic(-10, 10, -10, 10, n, 100)};
        const prj_pose pose = prj_look_at(random_vec3(5), (prj_vec3){0}, raised.up);
        const prj_camera camera = camera_from(convention, pose, lenses[random_below(5)]);
        const prj_matrix_kind kind = random_below(3);
        const int decimals = (const int[]){ALL_DIGITS, 6, 4, 3}[random_below(4)];
        g_autoptr(explanation) e =
            explained(matrix_of(&camera, kind), case_number & 1, decimals, case_number & 2 ? asked : (inquiry){0});
        EXPECT_THAT(e->found.faults->len == 0, "%s", g_array_index(e->found.faults, finding, 0).message);
        EXPECT(first_reading(first_camera(e))->core.kind == kind);
    }
}
END_TEST

START_TEST(any_camera_and_point_fit_on_the_page)
{
    FOR_EACH_CASE (45) {
        const prj_pose pose = any_pose();
        const prj_camera camera = camera_from(convention_numbered(random_below(32)), pose, any_lens());
        const prj_vec3 at = random_vec3(random_scale(1, 1e4));
        const inquiry asked = {.has_point = case_number & 1, .point = {at.x, at.y, at.z}};
        g_autoptr(explanation) e = explained(matrix_of(&camera, case_number % 3), true, case_number & 2 ? 3 : 6, asked);
        expect_clean_page(e);
    }
}
END_TEST

Suite *faults_suite(void)
{
    return suite_of("faults",
                    (const TTest *const[]){wrong_arguments_are_named, wrong_products_and_entries_are_named,
                                           the_api_and_the_viewport_are_checked, ordinary_cameras_raise_no_alarm,
                                           any_camera_and_point_fit_on_the_page, NULL});
}
