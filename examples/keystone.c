/* A projector faces a wall that is turned and leans back, so its picture lands as a lopsided quad. Finds the matrix
 * that lands it as an upright rectangle instead. Lengths are in metres. */
#include <libproj/proj.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

static const prj_viewport panel = {0, 0, 1920, 1080};

/* In the order that prj_keystone takes them. */
static const prj_vec2 picture_corners[4] = {{-1, -1}, {1, -1}, {1, 1}, {-1, 1}};
static const char *const corner_names[4] = {"bottom left", "bottom right", "top right", "top left"};

typedef struct {
    prj_vec3 centre, right, up; /* right is level */
    prj_vec4 plane;
} flat_wall;

static void require(prj_status status)
{
    if (status == PRJ_OK)
        return;
    fprintf(stderr, "keystone: %s\n", prj_status_message(status));
    exit(EXIT_FAILURE);
}

static flat_wall tilted_wall(prj_vec3 centre, float turn, float lean)
{
    prj_vec3 normal = {sinf(turn) * cosf(lean), sinf(lean), cosf(turn) * cosf(lean)};
    prj_vec3 right = {cosf(turn), 0, -sinf(turn)};
    prj_vec4 plane = {normal.x, normal.y, normal.z, -prj_dot(normal, centre)};
    return (flat_wall){centre, right, prj_cross(normal, right), plane};
}

/* Follows each corner of the picture through the warp and out of the lens to the wall. */
static void print_landing(const prj_camera *projector, const flat_wall *wall, prj_mat4 warped_from_clip)
{
    for (int i = 0; i < 4; i++) {
        prj_vec4 clip = {picture_corners[i].x, picture_corners[i].y, 0, 1};
        prj_vec3 window = prj_project_clip(projector, prj_mat4_transform(warped_from_clip, clip)).window;
        prj_vec3 hit;
        require(prj_ray_hit_plane(prj_pick_ray(projector, prj_xy(window)), wall->plane, &hit));
        prj_vec3 offset = prj_sub(hit, wall->centre);
        printf("  %-12s %8.4f %8.4f\n", corner_names[i], prj_dot(offset, wall->right), prj_dot(offset, wall->up));
    }
}

/* The largest upright rectangle of the panel's shape that is centred on the wall's centre and fits in the beam. */
static void fit_rectangle(const prj_camera *projector, const flat_wall *wall, prj_vec3 corners[4])
{
    prj_frustum beam = prj_camera_frustum(projector);
    prj_vec4 planes[6];
    prj_frustum_world_planes(&beam, planes);

    /* Grow the rectangle from the centre until a corner meets one of the beam's planes. */
    prj_vec3 steps[4];
    float size = INFINITY;
    for (int i = 0; i < 4; i++) {
        steps[i] = prj_add(prj_scale(wall->right, picture_corners[i].x * panel.width / panel.height),
                           prj_scale(wall->up, picture_corners[i].y));
        for (int side = 0; side < 6; side++) {
            float room = prj_plane_at(planes[side], wall->centre);
            float used_per_step = room - prj_plane_at(planes[side], prj_add(wall->centre, steps[i]));
            if (used_per_step > 0)
                size = fminf(size, room / used_per_step);
        }
    }
    for (int i = 0; i < 4; i++)
        corners[i] = prj_add(wall->centre, prj_scale(steps[i], size));
}

/* The warp shrinks z, so after it neither the far plane nor the depth buffer is the camera's. Cut before warping (in a
 * vertex shader, with gl_ClipDistance), and undo the warp to read a depth back. */
static void print_depths(const prj_camera *projector, prj_mat4 warped_from_clip)
{
    prj_mat4 clip_from_warped;
    require(prj_mat4_inverse(warped_from_clip, &clip_from_warped));
    prj_vec3 ahead = projector->pose.forward;
    prj_segment kept;
    if (!prj_clip_world_segment(projector, PRJ_ALL_SIDES, prj_scale(ahead, 10), prj_scale(ahead, 1e9f), &kept))
        return;

    for (int end = 0; end < 2; end++) {
        prj_vec3 stored =
            prj_project_clip(projector, prj_mat4_transform(warped_from_clip, end ? kept.to : kept.from)).window;
        prj_vec3 ndc = prj_ndc_from_window(projector, stored);
        prj_vec4 unwarped = prj_mat4_transform(clip_from_warped, (prj_vec4){ndc.x, ndc.y, ndc.z, 1});
        float depth = prj_depth_from_buffer(projector, prj_project_clip(projector, unwarped).window.z);
        printf("%s: the buffer holds %.4f, which is depth %.1f\n", end ? "End" : "Start", stored.z, depth);
    }
}

int main(void)
{
    flat_wall wall = tilted_wall((prj_vec3){0, 0, -3}, prj_radians(25), prj_radians(15));
    prj_pose pose = prj_look_at((prj_vec3){0, 0, 0}, wall.centre, (prj_vec3){0, 1, 0});
    prj_lens lens = prj_lens_horizontal(prj_radians(40), panel.width / panel.height, 0.1f, 100);
    prj_camera projector;
    require(prj_camera_init(&projector, PRJ_OPENGL, pose, lens, panel));

    /* The projector is a camera: where it sees the rectangle's corners is where it must draw the picture's. */
    prj_vec3 rectangle[4];
    fit_rectangle(&projector, &wall, rectangle);
    prj_vec2 quad[4];
    for (int i = 0; i < 4; i++) {
        prj_vec3 ndc;
        require(prj_ndc_from_clip(prj_clip_from_world(&projector, rectangle[i]), &ndc));
        quad[i] = prj_xy(ndc);
    }
    prj_mat4 warped_from_clip;
    require(prj_keystone(quad, &warped_from_clip));

    puts("Before, in metres right and up along the wall:");
    print_landing(&projector, &wall, prj_mat4_identity());
    puts("After:");
    print_landing(&projector, &wall, warped_from_clip);
    puts("Matrix, row by row, for gl_Position = warped_from_clip * clip:");
    const float *m = warped_from_clip.m;
    for (int row = 0; row < 4; row++)
        printf("  %10.6f %10.6f %10.6f %10.6f\n", m[row], m[4 + row], m[8 + row], m[12 + row]);
    puts("A line from depth 10 to depth 1e9, cut at far:");
    print_depths(&projector, warped_from_clip);
    return EXIT_SUCCESS;
}
