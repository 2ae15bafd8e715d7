#include "suites.h"

#include <string.h>

typedef struct calibration {
    const char *model;
    prj_intrinsics k;
    size_t count;
    double c[8];
} calibration;

// clang-format off
static const calibration
    barrel = {"opencv", {460, 458, 366.5f, 247.25f, 752, 480}, 4, {-0.28, 0.074, 0.0002, -0.0004}},
    rational = {"opencv", {610, 609.5f, 638.2f, 366.1f, 1280, 720}, 8, {0.52, -2.6, 0.0006, -0.0003, 1.5, 0.4, -2.43, 1.43}},
    fisheye = {"fisheye", {191, 191, 255.5f, 256.25f, 512, 512}, 4, {0.0035, 0.0007, -0.002, 0.0002}},
    folding = {"opencv", {500, 500, 319.5f, 239.5f, 640, 480}, 4, {-0.2}},
    phone = {"opencv", {1525, 1524, 1005.3f, 751.8f, 2016, 1512}, 5, {0.21, -0.93, 0.0011, -0.0007, 1.12}},
    pincushion = {"opencv", {700, 700, 959.5f, 539.5f, 1920, 1080}, 5, {0.4, 0.1, 0.003, 0.002, 0.01}},
    overfitted = {"opencv", {900, 900, 640, 360, 1280, 720}, 8, /* a pole and a zero, both at radius 0.539639 */
                  {-2.272384, -3.2184058, 8.0776579e-05, -0.00014685046, -2.6452967, -2.1527519, -3.512369, -3.046502}},
    action = {"fisheye", {880, 882, 955.1f, 544.6f, 1920, 1080}, 4, {0.05, -0.02, 0.01, -0.004}};
// clang-format on

static const calibration *const calibrations[] = {&barrel, &rational, &fisheye, &folding, &phone, &pincushion, &action};
enum {
    CALIBRATIONS = sizeof calibrations / sizeof(const calibration *)
};

typedef struct real_camera {
    prj_camera camera;
    prj_distortion distortion;
} real_camera;

static real_camera real_camera_of(const calibration *c, prj_convention convention, prj_pose pose)
{
    real_camera real = {.camera = camera_of(convention, pose, prj_lens_intrinsics(c->k, 1, 2),
                                            (prj_viewport){7, 9, c->k.width, c->k.height})};
    EXPECT_OK(prj_distortion_init(&real.distortion, c->model, c->c, c->count));
    return real;
}

static const prj_pose opencv_axes = {.forward = {0, 0, 1}, .up = {0, -1, 0}};

static prj_imaged imaged_by(const calibration *c, prj_vec3 point)
{
    const real_camera real = real_camera_of(c, PRJ_OPENGL, opencv_axes);
    return prj_project_distorted(&real.camera, &real.distortion, point);
}

/* OpenCV's documented formulas, in double, for a point that is p.x right, p.y down and p.z ahead. */
static dvec3 model_pixel(const calibration *c, dvec3 p)
{
    const double *k = c->c, r = hypot(p.x, p.y);
    double x, y;
    if (strcmp(c->model, "fisheye") == 0) {
        const double t = atan2(r, p.z),
                     bent = t + k[0] * pow(t, 3) + k[1] * pow(t, 5) + k[2] * pow(t, 7) + k[3] * pow(t, 9);
        x = bent * p.x / r, y = bent * p.y / r;
    } else {
        const double a = p.x / p.z, b = p.y / p.z, q = a * a + b * b;
        const double g =
            (1 + k[0] * q + k[1] * q * q + k[4] * q * q * q) / (1 + k[5] * q + k[6] * q * q + k[7] * q * q * q);
        x = a * g + 2 * k[2] * a * b + k[3] * (q + 2 * a * a), y = b * g + k[2] * (q + 2 * b * b) + 2 * k[3] * a * b;
    }
    return (dvec3){c->k.fx * x + c->k.cx, c->k.fy * y + c->k.cy, 0};
}

/* Values from OpenCV 4.6, but for the two that it gets wrong. */
START_TEST(calibrated_cameras_give_worked_values)
{
    const struct {
        const calibration *c;
        prj_vec3 point;
        prj_vec2 pixel;
    } cases[] = {
        {&barrel, {0.7f, 0.45f, 1}, {637.2413f, 420.6862f}},       {&barrel, {-0.95f, -0.6f, 1}, {31.9762f, 37.1521f}},
        {&rational, {0.8f, -0.45f, 1}, {1148.8280f, 79.3286f}},    {&fisheye, {1, 0.5f, 1}, {399.4960f, 328.2480f}},
        {&fisheye, {1, 1, -0.1f}, {474.0642f, 474.8142f}},         {&fisheye, {0, 0, 3}, {255.5f, 256.25f}},
        {&fisheye, {1e30f, 5e29f, 1e30f}, {399.4960f, 328.2480f}},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        const prj_imaged imaged = imaged_by(cases[i].c, cases[i].point);
        EXPECT_VEC2(imaged.pixel, cases[i].pixel, 5e-4);
        EXPECT(imaged.outside == 0);
    }
    EXPECT_VEC2(imaged_by(&overfitted, VEC3(0.6f, 0.3f, 1)).pixel, VEC2(1156.04f, 618.08f), 0.01);
    EXPECT(imaged_by(&overfitted, VEC3(0.539639f, 0, 1)).outside == 0);
    const real_camera real = real_camera_of(&barrel, PRJ_OPENGL, opencv_axes);
    const prj_vec3 corner = prj_distorted_ray(&real.camera, &real.distortion, VEC2(0, 0)).direction;
    EXPECT_VEC3(prj_scale(corner, 1 / corner.z), VEC3(-1.077916f, -0.731447f, 1), 2e-6);
}
END_TEST

START_TEST(a_point_with_no_pixel_is_flagged_and_never_drawn)
{
    const struct {
        const calibration *c;
        prj_vec3 point;
        unsigned outside;
    } cases[] = {
        {&folding, {2, 0, 1}, PRJ_BEYOND_LENS}, {&folding, {0, -1.2915f, 1}, PRJ_BEYOND_LENS},
        {&folding, {0, -1.2905f, 1}, PRJ_TOP},  {&folding, {0, 1, 1}, PRJ_BOTTOM},
        {&folding, {-1, 0, 1}, PRJ_LEFT},       {&folding, {1, 0, 1}, PRJ_RIGHT},
        {&folding, {0, 0, -1}, PRJ_BEHIND},     {&folding, {1, 0, 0}, PRJ_BEHIND},
        {&folding, {NAN, 0, 1}, PRJ_BEHIND},    {&fisheye, {0, 0, -1}, PRJ_BEYOND_LENS},
        {&fisheye, {0, 0, 0}, PRJ_BEHIND},      {&fisheye, {0, NAN, 1}, PRJ_BEHIND},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        const prj_imaged imaged = imaged_by(cases[i].c, cases[i].point);
        EXPECT_THAT(imaged.outside == cases[i].outside, "case %zu has flags %u", i, imaged.outside);
        EXPECT(isnan(imaged.pixel.x) == (cases[i].outside >= PRJ_BEHIND) &&
               isnan(imaged.pixel.y) == isnan(imaged.pixel.x));
    }

    /* The bend reaches 0.8607 focal lengths at the most. */
    real_camera real = real_camera_of(&folding, PRJ_OPENGL, opencv_axes);
    EXPECT(prj_distorted_ray(&real.camera, &real.distortion, VEC2(319.5f + 430.2f, 239.5f)).direction.z > 0);
    EXPECT(all_nan(prj_distorted_ray(&real.camera, &real.distortion, VEC2(319.5f + 430.5f, 239.5f)).direction));
    EXPECT(all_nan(prj_distorted_ray(&real.camera, &real.distortion, VEC2(NAN, 0)).direction));
    real.camera = camera_at_origin(PRJ_OPENGL, prj_lens_orthographic(-1, 1, -1, 1, 1, 2));
    EXPECT(prj_project_distorted(&real.camera, &real.distortion, VEC3(0, 0, -1.5f)).outside == PRJ_BEYOND_LENS);
    EXPECT(all_nan(prj_distorted_ray(&real.camera, &real.distortion, VEC2(1, 1)).direction));
}
END_TEST

START_TEST(every_pixel_comes_back_from_its_ray_and_agrees_with_the_model)
{
    double worst = 0;
    FOR_EACH_CASE (4 * CONVENTIONS * CALIBRATIONS) {
        const calibration *c = calibrations[case_number / CONVENTIONS % CALIBRATIONS];
        const scene near_origin = random_scene(case_number), s = moved_far(&near_origin, random_scale(1, 6e6));
        const real_camera real = real_camera_of(c, s.camera.convention, s.camera.pose);
        for (int i = 0; i < 40; i++) {
            const prj_vec2 pixel = {(i < 4 ? (float)(i & 1) : random_between(0, 1)) * (c->k.width - 1),
                                    (i < 4 ? (float)(i >> 1) : random_between(0, 1)) * (c->k.height - 1)};
            describe_only("calibration %ld, pixel (%.9g, %.9g)", case_number / CONVENTIONS % CALIBRATIONS, pixel.x,
                          pixel.y);
            const prj_ray ray = prj_distorted_ray(&real.camera, &real.distortion, pixel);
            const dvec3 world = prj_ray_point(ray, random_scale(3, 1e3)), step = subtract(world, s.eye);
            const prj_imaged back = prj_project_distorted_double(&real.camera, &real.distortion, world);
            const dvec3 model =
                model_pixel(c, (dvec3){dot(step, s.rightward), -dot(step, s.upward), dot(step, s.forward)});
            EXPECT(back.outside == 0);
            EXPECT_NEAR(prj_length(ray.direction), 1, 1e-6);
            worst = fmax(worst, hypot((double)back.pixel.x - pixel.x, (double)back.pixel.y - pixel.y));
            EXPECT_NEAR(worst, 0, 0.001);
            EXPECT_VEC2(xy_of(model), pixel, 0.002);
        }
    }
}
END_TEST

/* Whatever the coefficients, a point that has a pixel is the one that the pixel's ray finds. */
START_TEST(no_two_points_share_a_pixel)
{
    FOR_EACH_CASE (400) {
        calibration c = {case_number % 3 ? "opencv" : "fisheye", folding.k, case_number % 3 == 1 ? 8 : 4, {0}};
        for (size_t i = 0; i < c.count; i++)
            c.c[i] = random_between(-1, 1) * (case_number % 3 == 0 ? 0.1 / (double)(1 + 3 * i * i)
                                              : i == 2 || i == 3   ? 0.01
                                                                   : 0.4);
        const real_camera real = real_camera_of(&c, PRJ_OPENGL, opencv_axes);
        for (int i = 0; i < 100; i++) {
            const prj_vec3 direction = random_direction();
            const prj_imaged imaged = prj_project_distorted(&real.camera, &real.distortion, direction);
            describe_only("direction (%.9g, %.9g, %.9g), pixel (%g, %g)", direction.x, direction.y, direction.z,
                          imaged.pixel.x, imaged.pixel.y);
            if (imaged.outside == 0)
                EXPECT_VEC3(prj_distorted_ray(&real.camera, &real.distortion, imaged.pixel).direction, direction, 2e-3);
        }
    }
}
END_TEST

START_TEST(models_go_by_their_usual_names_and_others_are_refused)
{
    const double k[14] = {0.1, 0.01}, prism[14] = {[9] = 1e-4}, tilted[14] = {[13] = 1e-3}, lost[4] = {0, NAN};
    const char *const names[] = {"plumb_bob", "rational_polynomial", "radtan", "OPENCV", "FULL_OPENCV", "equidistant",
                                 "equi",      "OPENCV_FISHEYE",      "Fisheye"};
    const char *const others[] = {
        "fov", "omni", "SIMPLE_RADIAL",      "THIN_PRISM_FISHEYE",
        "",    "open", "opencv full_opencv", "a name that is far longer than any of the known ones",
        NULL};
    prj_distortion d;
    for (int i = 0; i < 9; i++) {
        EXPECT_OK(prj_distortion_init(&d, names[i], k, 4));
        EXPECT(d.fisheye == (i >= 5));
        EXPECT_REFUSED(prj_distortion_init(&d, others[i], k, 4), PRJ_ERROR_LENS_MODEL, d);
    }
    for (size_t count = 0; count < 16; count++) {
        EXPECT_STATUS(prj_distortion_init(&d, "opencv", k, count),
                      0x5131 >> count & 1 ? PRJ_OK : PRJ_ERROR_COEFFICIENTS); /* 0 4 5 8 12 14 */
        EXPECT_STATUS(prj_distortion_init(&d, "fisheye", k, count), count == 4 ? PRJ_OK : PRJ_ERROR_COEFFICIENTS);
    }
    EXPECT_REFUSED(prj_distortion_init(&d, "opencv", prism, 12), PRJ_ERROR_THIN_PRISM, d);
    EXPECT_REFUSED(prj_distortion_init(&d, "opencv", tilted, 14), PRJ_ERROR_THIN_PRISM, d);
    EXPECT_REFUSED(prj_distortion_init(&d, "OPENCV", (double[8]){460, 458, 366, 247, -0.3}, 8), PRJ_ERROR_COEFFICIENTS,
                   d);
    EXPECT_REFUSED(prj_distortion_init(&d, "opencv", lost, 4), PRJ_ERROR_NOT_FINITE, d);
}
END_TEST

Suite *distortion_suite(void)
{
    const TTest *const tests[] = {
        calibrated_cameras_give_worked_values,
        a_point_with_no_pixel_is_flagged_and_never_drawn,
        every_pixel_comes_back_from_its_ray_and_agrees_with_the_model,
        no_two_points_share_a_pixel,
        models_go_by_their_usual_names_and_others_are_refused,
        NULL,
    };
    return suite_of("distortion", tests);
}
