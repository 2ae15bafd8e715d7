/* Draws a chessboard, its axes and a wire cube as a calibrated OpenCV camera sees them. Writes SVG, in the
 * photograph's pixels, to standard output. */
#include <libproj/proj.h>
#include <stdio.h>
#include <stdlib.h>

/* From cv::calibrateCamera. */
static const prj_intrinsics intrinsics = {
    .fx = 812.5f, .fy = 809.1f, .cx = 331.2f, .cy = 228.7f, .width = 640, .height = 480};

static const double coefficients[5] = {-0.31, 0.12, 0.0008, -0.0005, -0.02};

/* From cv::solvePnP, in metres. */
static const double rvec[3] = {-0.75, 0.35, 0.2}, tvec[3] = {-0.085, -0.045, 0.43};

typedef struct {
    prj_camera camera;
    prj_distortion distortion;
} calibrated_camera;

static const float square_size = 0.025f;
enum {
    COLUMNS = 9,
    ROWS = 7,
    PIECES = 8 /* the lens bends straight edges, so each is drawn in pieces */
};

/* Counts squares from the first inner corner. OpenCV's z points into the board, so what stands on it has z < 0. */
static prj_vec3 on_board(int x, int y, int z)
{
    return prj_scale((prj_vec3){(float)x, (float)y, (float)z}, square_size);
}

/* Draws the outline through some corners. A point behind the camera, or where the lens model no longer holds, has no
 * pixel, so the pen lifts there. */
static void draw_outline(const calibrated_camera *c, const prj_vec3 *corners, int count, const char *stroke,
                         const char *fill)
{
    printf("<path stroke='%s' fill='%s' d='", stroke, fill);
    char pen = 'M';
    for (int i = 0; i <= (count - 1) * PIECES; i++) {
        prj_vec3 from = corners[i / PIECES], to = corners[(i + PIECES - 1) / PIECES];
        prj_vec3 world = prj_add(from, prj_scale(prj_sub(to, from), (float)(i % PIECES) / (float)PIECES));
        prj_imaged seen = prj_project_distorted(&c->camera, &c->distortion, world);
        bool has_pixel = !(seen.outside & (PRJ_BEHIND | PRJ_BEYOND_LENS));
        if (has_pixel)
            printf("%c%.3f,%.3f", pen, seen.pixel.x, seen.pixel.y);
        pen = has_pixel ? 'L' : 'M';
    }
    puts("'/>");
}

static void draw_line(const calibrated_camera *camera, prj_vec3 from, prj_vec3 to, const char *colour)
{
    const prj_vec3 ends[2] = {from, to};
    draw_outline(camera, ends, 2, colour, "none");
}

static void draw_square(const calibrated_camera *camera, int x, int y, const char *colour)
{
    const prj_vec3 corners[5] = {on_board(x, y, 0), on_board(x + 1, y, 0), on_board(x + 1, y + 1, 0),
                                 on_board(x, y + 1, 0), on_board(x, y, 0)};
    draw_outline(camera, corners, 5, "none", colour);
}

static void draw_cube(const calibrated_camera *camera, int x, int y, int size)
{
    for (int a = 0; a <= size; a += size) {
        for (int b = 0; b <= size; b += size) {
            draw_line(camera, on_board(x, y + a, -b), on_board(x + size, y + a, -b), "orange");
            draw_line(camera, on_board(x + a, y, -b), on_board(x + a, y + size, -b), "orange");
            draw_line(camera, on_board(x + a, y + b, 0), on_board(x + a, y + b, -size), "orange");
        }
    }
}

int main(void)
{
    prj_pose pose;
    calibrated_camera camera;
    prj_status status = prj_pose_from_rvec(PRJ_OPENGL, rvec, tvec, &pose);
    if (status == PRJ_OK)
        status = prj_distortion_init(&camera.distortion, "opencv", coefficients, 5);
    if (status == PRJ_OK)
        status = prj_camera_init(&camera.camera, PRJ_OPENGL, pose, prj_lens_intrinsics(intrinsics, 0.01f, 10),
                                 (prj_viewport){0, 0, intrinsics.width, intrinsics.height});
    if (status != PRJ_OK) {
        fprintf(stderr, "overlay: %s\n", prj_status_message(status));
        return EXIT_FAILURE;
    }

    /* OpenCV's (0, 0) is the centre of the first pixel, so the picture starts half a pixel before it. */
    printf("<svg xmlns='http://www.w3.org/2000/svg' width='%g' height='%g' viewBox='-0.5 -0.5 %g %g'"
           " stroke-width='3' stroke-linecap='round'>\n",
           intrinsics.width, intrinsics.height, intrinsics.width, intrinsics.height);
    for (int y = -1; y < ROWS - 1; y++)
        for (int x = -1; x < COLUMNS - 1; x++)
            draw_square(&camera, x, y, (x + y) % 2 ? "gainsboro" : "dimgray");
    draw_line(&camera, on_board(0, 0, 0), on_board(3, 0, 0), "red");
    draw_line(&camera, on_board(0, 0, 0), on_board(0, 3, 0), "limegreen");
    draw_line(&camera, on_board(0, 0, 0), on_board(0, 0, -3), "blue");
    draw_cube(&camera, 4, 2, 2);
    puts("</svg>");
    return EXIT_SUCCESS;
}
