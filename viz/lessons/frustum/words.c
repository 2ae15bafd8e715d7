#include "lesson.h"
#include "lessons/course.h"

static const parameter parameters[] = {
    [NEAR] = {"near", N_("near"), 0.5, 3.5, 2, 0.05, .ink = INK_DEPTH},
    [FAR] = {"far", N_("far"), 4, 10, 8, 0.1, .ink = INK_DEPTH},
    [FOV] = {"fov", N_("field of view"), 20, 90, 50, 1, .ink = INK_CAMERA},
    [DEPTH] = {"depth", N_("depth"), 0.5, 10, 4.5, 0.05, .ink = INK_TEXTURE},
    [HEIGHT] = {"height", N_("height"), -3.5, 3.5, 1.4, 0.05, .ink = INK_TEXTURE},
    [SPACE] = {"space", N_("view → clip → NDC → window"), 0, 3, 1.5, 0.02, .ink = INK_TEXT},
    [PULL_BACK] = {"pull_back", N_("eye's distance, as a multiple"), 1, ORTHOGRAPHIC, 2, 0.1, .ink = INK_CAMERA,
                   .logarithmic = true, .endless = true},
    [BOX_Z] = {"box_z", N_("stored depth"), 0, 1, 0.5, 0.01, .ink = INK_TEXTURE},
    [BOX_Y] = {"box_y", N_("height"), -1, 1, 0.5, 0.01, .ink = INK_TEXTURE},
    [WALL] = {"wall", N_("wall"), 0.5, 10, 8, 0.02, .ink = INK_TEXTURE},
};

const lesson frustum_lesson = {
    .name = "frustum",
    .title = N_("The frustum becomes a box"),
    .insight = N_("Matrix and divide turn the rays of the eye into parallels."),
    LESSON_PARAMETERS(parameters),
    .steps =
        {
            {
                .title = N_("where do the rays go?"),
                .text =
                    N_("A camera sees a @camera{frustum}: a wedge, cut off by a @depth{near} and a @depth{far} plane. "
                       "Graphics hardware can only draw what is in a box. So every vertex is moved, in such a way "
                       "that the wedge fills the box exactly. What becomes of the @camera{rays from the eye}?"),
                .shows = N_("From the side, rays fan out from the eye through a wedge that holds two equal posts, "
                            "between a near and a far plane. The box that it must fill holds only a question mark."),
                .reveals = N_("In the box the rays are parallel. The far post is shorter than the near one, and lines "
                              "of equal depth crowd towards the far end."),
                .draw = frustum_draw_prediction,
                .question =
                    &(const question){
                        {{N_("They still meet at a point"),
                          N_("The top and bottom of the wedge are rays too, and they become "
                             "the top and bottom of the box, which never meet.")},
                         {N_("They become parallel"),
                          N_("Each ray is one pixel, so in the box a pixel is simply a height. The price: the far post "
                             "has shrunk, and equal steps of depth are no longer equal.")},
                         {N_("They bend into curves"),
                          N_("Straight lines stay straight, which is why a triangle needs only "
                             "its corners moved. The rays become parallel.")}},
                        2},
            },
            {
                .title = N_("A matrix alone is not enough"),
                .text =
                    N_("The projection matrix $P$ takes view space to clip space. But a matrix can only stretch, "
                       "shear and shift, so the wedge is still a wedge. Its real job is in the last row, which copies "
                       "the point's @depth{depth} into the fourth number, @depth{$w$}. Drag the @texture{point}, and "
                       "watch that number."),
                .shows =
                    N_("The wedge is shown in view space, with a point at depth #{depth} and height #{height}, and "
                       "again in clip space. There it is still a wedge, and much larger than the box that we want."),
                .draw = frustum_draw_matrix_alone,
                .controls = "depth height",
                .code = "prj_vec3 view = prj_view_from_world(&camera, world);\n"
                        "prj_vec4 clip = prj_clip_from_view(&camera, view);\n"
                        "/* clip.w is the depth */",
                .api = true,
            },
            {
                .title = N_("The divide closes the wedge"),
                .text =
                    N_("In clip space, the wedge at depth @depth{$w$} reaches from $y = @depth{-w}$ to @depth{$w$}. "
                       "Divide by @depth{$w$}, and it reaches from $-1$ to $1$ at every depth: a box. These are "
                       "normalised device coordinates, or NDC. One last stretch gives pixels. Drag the first slider "
                       "through the four spaces, and follow the @texture{point}."),
                .shows = N_("The wedge, its two posts and a point pass from view space through clip space to NDC, "
                            "where the wedge has closed into a box, and on to window space. The camera's picture, with "
                            "the point marked, never changes."),
                .draw = frustum_draw_divide,
                .controls = "space height",
                .code = "prj_vec3 ndc;\n"
                        "if (prj_ndc_from_clip(clip, &ndc) == PRJ_OK)\n"
                        "    window = prj_window_from_ndc(&camera, ndc);\n\n"
                        "/* or all four spaces at once: */\n"
                        "window = prj_project(&camera, world).window;",
                .api = true,
            },
            {
                .title = N_("Reading the matrix"),
                .text =
                    N_("The @camera{angle} sets @camera{$c$}, which sends the wedge's edge to the box's edge; $a$ is "
                       "width over height. @depth{$A$} and @depth{$B$} send the near depth @depth{$n$} and the far "
                       "depth @depth{$f$} to the box's ends. Drag the @camera{edge}, then a @depth{plane} past a "
                       "post. Switch to another API: the picture stays, and the changed entries light up."),
                .shows = N_("From the side, a wedge of #{fov}° runs from near at #{near} to far at #{far}. Next is the "
                            "box that it becomes, and last the camera's picture. A post outside the two planes is "
                            "outside the box, and missing from the picture."),
                .draw = frustum_draw_entries,
                .controls = "near far fov",
                .code = "prj_lens lens = prj_lens_perspective(\n"
                        "    prj_radians(50), 640.0f / 480, 2, 8);\n"
                        "if (prj_camera_init(&camera, PRJ_OPENGL, pose, lens,\n"
                        "                    viewport) == PRJ_OK)\n"
                        "    P = camera.clip_from_view;",
                .api = true,
            },
            {
                .title = N_("Orthographic is the limit"),
                .text =
                    N_("The slider pulls the @camera{eye} back, and zooms in to match. The rays grow parallel, "
                       "@depth{near} and @depth{far} have almost the same @depth{$w$}, and the divide does less and "
                       "less. At infinity the lens is orthographic: the last row gives "
                       "@depth{$w = 1$}, the posts are equally tall, and the floor is seen edge on."),
                .shows = N_("From the side, the wedge's rays grow more nearly parallel as the eye backs away, until it "
                            "is a box itself. In NDC and in the camera's picture, the two posts grow equally tall."),
                .draw = frustum_draw_orthographic,
                .controls = "pull_back",
                .code = "prj_lens lens = prj_lens_orthographic(\n"
                        "    left, right, bottom, top, n, f);\n"
                        "/* Every other call stays the same. */",
                .api = true,
            },
            {
                .title = N_("Running it backwards"),
                .text = N_("The inverse matrix takes the box back to the frustum: that is how programs draw a camera. "
                           "Drag the @texture{point} a fraction @texture{$s$} along the box, and see its true "
                           "@depth{depth $d$}. Eight equal slices of the box crowd towards the eye, because the box is "
                           "even in @depth{$1/d$}. Now move @depth{near}."),
                .shows = N_("The box is cut into eight equal slices, with a point #{box_z} of the way along it. In the "
                            "wedge, the same slices are thin by the near plane and thick by the far one, and the point "
                            "is at its true depth."),
                .draw = frustum_draw_backwards,
                .controls = "box_z box_y near",
                .code = "float d = prj_depth_from_buffer(&camera, s);\n\n"
                        "prj_vec3 window = {column, row, s}, world, corners[8];\n"
                        "if (prj_unproject(&camera, window, &world) == PRJ_OK)\n"
                        "    draw_point(world);\n"
                        "if (prj_frustum_corners(&camera, n, f, corners) == PRJ_OK)\n"
                        "    draw_frustum(corners);",
                .api = true,
            },
            {
                .title = N_("reach the centre of the box"),
                .text =
                    N_("This camera has @depth{near} at #{near} and @depth{far} at #{far}. Drag the @texture{wall} to "
                       "the @depth{depth $d$} that lands exactly halfway along the box. As before, @texture{$s$} is "
                       "the fraction along the box. The wall's image there stays hidden until you check."),
                .shows = N_("From the side, a wall crosses the wedge at depth #{wall}, over a scale of depths. The box "
                            "has a line at its centre, and does not yet show the wall."),
                .reveals = N_("The box now shows where your wall lands, with a tick if that is on the centre line and "
                              "a cross if not."),
                .draw = frustum_draw_centre,
                .controls = "wall",
                .challenge = &frustum_centre_challenge,
            },
        },
};
