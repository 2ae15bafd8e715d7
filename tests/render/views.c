#include "verify/views.h"
#include "shot.h"
#include "verify/matrices.h"
#include "verify/reference.h"
#include "verify/subject.h"
#include "verify/ways.h"

enum {
    DEFAULT_VIEWS = 9,
    SWITCHES = 5,
    MOST_WAYS = 16
};

/* A bit for each value of each switch. */
static unsigned switches_of(prj_convention is)
{
    const bool switches[SWITCHES] = {is.left_handed, is.depth_zero_to_one, is.reversed_z, is.clip_y_down,
                                     is.pixel_y_down};
    unsigned seen = 0;
    for (int i = 0; i < SWITCHES; i++)
        seen |= 1u << (2 * i + switches[i]);
    return seen;
}

START_TEST(the_default_views_try_every_way_with_every_switch_and_shape)
{
    const gl_driver driver = {.clip_control = true};
    const unsigned all = (1u << 2 * SWITCHES) - 1, left_handed = 2;
    unsigned poses[MOST_WAYS] = {0}, lenses[MOST_WAYS] = {0}, shapes[MOST_WAYS] = {0}, faces = 0, face_layouts = 0;
    EXPECT(pose_way_count <= MOST_WAYS && lens_way_count <= MOST_WAYS);
    for (int i = 0; i < verify_case_count * DEFAULT_VIEWS; i++) {
        const camera_plan viewer =
            view_of_case(&verify_cases[i / DEFAULT_VIEWS], i % DEFAULT_VIEWS, 1, &driver).plan.viewer;
        const prj_convention is = viewer.convention;
        if (viewer.lens.shape == LENS_CUBE_FACE) {
            faces |= 1u << viewer.lens.face;
            face_layouts |= 1u << (2 * is.left_handed + is.pixel_y_down);
            continue;
        }
        poses[viewer.pose_way] |= switches_of(is);
        lenses[viewer.lens_way] |= switches_of(is);
        shapes[viewer.lens_way] |= 1u << viewer.lens.shape;
    }
    for (int i = 0; i < pose_way_count; i++)
        EXPECT_THAT(poses[i] == (pose_ways[i].right_handed_only ? all & ~left_handed : all), "%s", pose_ways[i].name);
    for (int i = 0; i < lens_way_count; i++)
        EXPECT_THAT(lenses[i] == all && shapes[i] == lens_ways[i].shapes, "%s", lens_ways[i].name);
    EXPECT(faces == 63 && face_layouts == 15);
}
END_TEST

/* From (0, 0, 5), the near plane's top right corner is at (3, 1, 3), in every convention. */
START_TEST(the_reference_puts_an_off_centre_corner_in_the_corner)
{
    for (unsigned number = 0; number < 64; number++) {
        const prj_convention is = numbered_convention(number / 2);
        const lens_plan lens = {
            .shape = number % 2 ? LENS_BOX : LENS_SIDES, .sides = {-1, 3, -2, 1}, .near_depth = 2, .far_depth = 9};
        const camera_plan camera = {.convention = is, .eye = {0, 0, 5}, .up = {0, 1, 0}, .lens = lens};
        const vec4s clip = glms_mat4_mulv(reference_clip_from_scene(&camera), (vec4s){{3, 1, 3, 1}});
        EXPECT_NEAR(clip.x / clip.w, 1, 1e-5);
        EXPECT_NEAR(clip.y / clip.w, is.clip_y_down ? -1 : 1, 1e-5);
        EXPECT_NEAR(clip.z / clip.w, is.reversed_z ? 1 : is.depth_zero_to_one - 1, 1e-5);
    }
}
END_TEST

START_TEST(every_entry_of_a_cameras_matrices_is_compared)
{
    const gl_driver driver = {.clip_control = true};
    FOR_EACH_CASE (2000) {
        const verify_case *which = &verify_cases[random_below((unsigned)verify_case_count)];
        const camera_plan plan = view_of_case(which, 1, random_below(1000000), &driver).plan.viewer;
        prj_camera camera;
        EXPECT(camera_from_plan(&plan, &camera) == PRJ_OK && !first_wrong_matrix(&plan, &camera));
        prj_mat4 *const matrices[] = {&camera.view_from_world, &camera.world_from_view, &camera.clip_from_view,
                                      &camera.view_from_clip,  &camera.clip_from_world, &camera.world_from_clip};
        matrices[random_below(6)]->m[random_below(16)] += random_below(2) ? 0.01f : NAN;
        EXPECT(first_wrong_matrix(&plan, &camera) || plan.lens.shape == LENS_CUBE_FACE);
    }
}
END_TEST

START_TEST(a_refused_plan_keeps_its_cause_and_draws_nothing)
{
    for (int part = 0; part < 3; part++) {
        scene_plan plan = plan_named(part == 2 ? "decals" : "shadows");
        camera_plan *const cameras[3] = {&plan.viewer, &plan.projector.camera,
                                         &plan.objects[plan.object_count - 1].stamp.camera};
        cameras[part]->lens.near_depth = -1;
        subject built = subject_new(&plan);
        g_autofree shot *picture = g_new0(shot, 1);
        subject_draw(&built, (render_target){WIDTH, HEIGHT, picture->pixels, picture->records});
        EXPECT(built.refusal == PRJ_ERROR_NEAR && count_object(picture, RECORD_BACKGROUND) == PIXELS);
        subject_free(&built);
    }
}
END_TEST

Suite *views_suite(void)
{
    return suite_of("views", (const TTest *const[]){the_default_views_try_every_way_with_every_switch_and_shape,
                                                    the_reference_puts_an_off_centre_corner_in_the_corner,
                                                    every_entry_of_a_cameras_matrices_is_compared,
                                                    a_refused_plan_keeps_its_cause_and_draws_nothing, NULL});
}
