#include "lesson.h"
#include "lessons/course.h"

static const parameter parameters[] = {
    [NEAR] = {"near", N_("near"), 0.01, 100, 2, 0.05, .ink = INK_DEPTH, .logarithmic = true},
    [FAR] = {"far", N_("far"), 1, 10000, 8, 0.1, .ink = INK_DEPTH, .logarithmic = true},
    [FOV] = {"fov", N_("field of view $θ$"), 10, 150, 50, 1, .ink = INK_CAMERA, .continuous = true},
    [DEPTH] = {"depth", N_("depth"), 0.5, 10, 4.5, 0.05, .ink = INK_TEXTURE},
    [HEIGHT] = {"height", N_("height"), -3.5, 3.5, 1.4, 0.05, .ink = INK_TEXTURE},
    [SPACE] = {"space", N_("view → clip → NDC → pixels"), 0, 3, 1.5, 0.02, .ink = INK_TEXT},
    [PULL_BACK] = {"pull_back", N_("eye's distance, as a multiple"), 1, ORTHOGRAPHIC, 2, 0.1, .ink = INK_CAMERA,
                   .logarithmic = true, .endless = true},
    [BOX_Z] = {"box_z", N_("stored value"), 0, 1, 0.5, 0.01, .ink = INK_CAMERA},
    [BOX_Y] = {"box_y", N_("height in the box"), -1, 1, 0.5, 0.01, .ink = INK_CAMERA},
    [WALL] = {"wall", N_("wall's depth"), 0.05, 1000, 8, 0.01, .ink = INK_TEXTURE, .logarithmic = true},
    [ASPECT] = {"aspect", N_("aspect ratio"), 0.5, 3, 1.5, 0.05, .ink = INK_CAMERA},
    [FROM_OUTSIDE] = {"show", N_("show"), 0, 1, 0, 1, .ink = INK_TEXT, .choices = N_("picture|outside")},
    [P_11] = {"p_11", "$P_{11}$", -9999, 9999, -9999, 0.01, .ink = INK_CAMERA, .typed = true},
    [P_34] = {"p_34", "$P_{34}$", -9999, 9999, -9999, 0.01, .ink = INK_DEPTH, .typed = true},
};

static const char missing_entries[] =
    N_("An OpenGL camera has a vertical field of view @camera{$θ = #{fov}°$} and an aspect ratio of #{aspect}, with "
       "@depth{near} at #{near} and @depth{far} at #{far}. Its frustum must fill the box from $-1$ to $1$ on each "
       "axis. Work out the entries @camera{$P_{11}$} and @depth{$P_{34}$} of its matrix, to two decimals.");

const lesson frustum_lesson = {
    .name = "frustum",
    .title = N_("The frustum becomes a box"),
    .insight = N_("Matrix and divide turn the rays of the eye into parallels."),
    LESSON_PARAMETERS(parameters),
    .steps =
        {
            {
                .title = N_("where do the rays go?"),
                .text = N_("A camera sees a @camera{frustum}: a pyramid, cut off by a @depth{near} and a @depth{far} "
                           "plane. From the side it is a wedge. A GPU only draws what is in a box, called normalised "
                           "device coordinates or NDC. So every vertex is moved until the frustum fills the box "
                           "exactly. What becomes of the @camera{rays from the eye}?"),
                .shows = N_("From the side and from outside, rays fan out from the eye through a frustum that holds "
                            "two equal posts and a flag. The box that it must fill holds only a question mark."),
                .reveals =
                    N_("In the box the rays are parallel. The far post is shorter than the near one, and lines of "
                       "equal depth crowd towards the far end. From outside, the whole scene now fills a cube."),
                .draw = frustum_draw_prediction,
                .question =
                    &(const question){
                        {{N_("They still meet at a point"),
                          N_("The top and bottom of the wedge are rays too, and they become the top and bottom of the "
                             "box, which never meet.")},
                         {N_("They become parallel"),
                          N_("Each ray is one pixel, so in the box a pixel is simply a height. The price: the far post "
                             "has shrunk, and equal steps of depth are no longer equal.")},
                         {N_("They bend into curves"), N_("Straight lines stay straight, which is why a triangle needs "
                                                          "only its corners moved. The rays become parallel.")}},
                        2},
            },
            {
                .title = N_("A matrix alone is not enough"),
                .text = N_(
                    "The projection matrix $P$ takes view space to clip space, here at the same scale. A matrix "
                    "can only turn, stretch, shear and shift, so the wedge is still a wedge. The real work is in the "
                    "last row, which copies the point's @depth{depth} into @depth{$w$}. Drag the "
                    "@texture{point}, and watch that number."),
                .shows = N_("The wedge is shown at one scale in view space, with a point at depth #{depth} and height "
                            "#{height}, and in clip space. There it is still a wedge, and much larger than the box "
                            "that we want. From outside, a ray runs from the eye to the point."),
                .draw = frustum_draw_matrix_alone,
                .controls = "depth height",
                .play = "depth",
                .code = "prj_lens lens = prj_lens_perspective(prj_radians(#{fov}),\n"
                        "    #{aspect}, #{near}, #{far});\n"
                        "if (prj_camera_init(&camera, #{api}, pose, lens,\n"
                        "                    viewport) != PRJ_OK) return;\n"
                        "\n"
                        "prj_vec3 view = {0, #{height}, #{api:-|-|+}#{depth}};\n"
                        "prj_vec4 clip = prj_clip_from_view(&camera, view);\n"
                        "/* clip.w is the depth */",
                .shader = "prj_clip_from_model:clip",
                .api = true,
            },
            {
                .title = N_("The divide closes the wedge"),
                .text = N_("In clip space, the wedge at depth @depth{$w$} reaches from $y = @depth{-w}$ to "
                           "@depth{$w$}. After the perspective divide it reaches from $-1$ to $1$ at every depth: the "
                           "box of NDC. One last stretch fills the viewport, $H$ pixels high. Press Play, and follow "
                           "the @texture{point}. Then turn the view to look in through the near plane."),
                .shows = N_("From the side and from outside, the frustum and its scene pass from view space through "
                            "clip space to NDC, where it has closed into a cube, and on to pixels. Distant things "
                            "shrink, and the floor tilts up. The camera's picture never changes."),
                .draw = frustum_draw_divide,
                .controls = "space height show",
                .start = "show=outside",
                .play = "space",
                .code = "/* the camera of step 2, in #{api}, 480 px high */\n"
                        "prj_vec3 view = {0, #{height}, #{api:-|-|+}#{depth}}, ndc;\n"
                        "prj_vec4 clip = prj_clip_from_view(&camera, view);\n"
                        "if (prj_ndc_from_clip(clip, &ndc) != PRJ_OK) return;\n"
                        "\n"
                        "prj_vec3 window = prj_window_from_ndc(&camera, ndc);\n"
                        "float p_y = #{api:480 - window.y|window.y|window.y}; /* from the top */",
                .shader = "prj_ndc_from_clip:ndc",
                .api = true,
            },
            {
                .title = N_("Reading the matrix"),
                .text = N_("@camera{$f$} is the focal length of a picture 2 units high: it sends the wedge's edge to "
                           "the box's. For $x$, divide it by the aspect ratio. The third row sends @depth{near} and "
                           "@depth{far} to the box's ends. Drag the @camera{field of view}, then a @depth{plane} past "
                           "a post. Switch API: the picture stays, and changed entries light up."),
                .shows = N_("From the side, a wedge of #{fov}° runs from near at #{near} to far at #{far}. Next is the "
                            "box that it becomes, and last the camera's picture or the frustum from outside. A post "
                            "outside the two planes is outside the box, and missing from the picture."),
                .draw = frustum_draw_entries,
                .controls = "near far fov aspect show",
                .play = "fov",
                .code = "prj_lens lens = prj_lens_perspective(prj_radians(#{fov}),\n"
                        "    #{aspect}, #{near}, #{far});\n"
                        "if (prj_camera_init(&camera, #{api}, pose, lens,\n"
                        "                    viewport) != PRJ_OK) return;\n"
                        "\n"
                        "/* column by column: P_34 is m[14] */\n"
                        "prj_mat4 P = camera.clip_from_view;",
                .shader = "prj_clip_from_model:clip",
                .api = true,
            },
            {
                .title = N_("Orthographic is the limit"),
                .text = N_("Here $V$ pulls the @camera{eye} back, while $P$ zooms in to match. The rays grow parallel. "
                           "The entries of $P V$ grow without limit, but a common factor $λ$ moves no point, and $λ P "
                           "V$ settles. At infinity it is the orthographic matrix: @depth{$w = 1$}, the divide does "
                           "nothing, and the posts are equally tall."),
                .shows = N_("From the side, the wedge's rays grow more nearly parallel as the eye backs away, until it "
                            "is a box itself. In NDC and in the camera's picture, the two posts grow equally tall."),
                .draw = frustum_draw_orthographic,
                .controls = "pull_back show",
                .play = "pull_back",
                .code = "/* 4 high at the posts' middle, which was 4.5 away */\n"
                        "float away = 4.5f * #{pull_back}, back = away - 4.5f;\n"
                        "float x = 2 * #{aspect}, z0 = #{near}, z1 = #{far};\n"
                        "\n"
                        "prj_lens lens = isinf(away)\n"
                        "    ? prj_lens_orthographic(-x, x, -2, 2, z0, z1)\n"
                        "    : prj_lens_focal(away, 2 * x, 4, z0 + back, z1 + back);\n"
                        "prj_status status = prj_camera_init(&camera, #{api},\n"
                        "    pose, lens, viewport);",
                .api = true,
            },
            {
                .title = N_("Running it backwards"),
                .text =
                    N_("The inverse matrix, and another divide, take the box back to the frustum: that is how "
                       "programs draw a camera. How far a point is along the box, from 0 to 1, is its "
                       "@camera{stored value}. Drag the @camera{ring}, and follow the @texture{point}. Equal slices "
                       "crowd towards the eye, because the box is even in @depth{1/depth}. Now move @depth{near}."),
                .shows = N_("The box is cut into eight equal slices, with a point #{box_z} of the way along it. In the "
                            "frustum, from the side and from outside, the same slices are thin by the near plane and "
                            "thick by the far one."),
                .draw = frustum_draw_backwards,
                .controls = "box_z box_y near",
                .play = "box_z",
                .code = "prj_lens lens = prj_lens_perspective(prj_radians(#{fov}),\n"
                        "    #{aspect}, #{near}, #{far});\n"
                        "if (prj_camera_init(&camera, #{api}, pose, lens,\n"
                        "                    viewport) != PRJ_OK) return;\n"
                        "\n"
                        "float depth = prj_depth_from_buffer(&camera, #{box_z});\n"
                        "prj_vec3 corners[8]; /* to draw the camera */\n"
                        "prj_status status = prj_frustum_corners(&camera,\n"
                        "    #{near}, #{far}, corners);",
                .shader = "prj_view_from_ndc:view",
                .api = true,
            },
            {
                .title = N_("from the box to a depth"),
                .text = N_(
                    "This camera has @depth{near} at #{near} and @depth{far} at #{far}. A @texture{wall} must "
                    "land #{box_z} of the way along the box, so that this is its @camera{stored value}. Work out its "
                    "@depth{depth} to two decimals, then type it or drag the wall there."),
                .on_paper = N_("A camera has @depth{near} at #{near} and @depth{far} at #{far}. A @texture{wall} faces "
                               "it, and lands #{box_z} of the way along the NDC box, measured from the near end. Work "
                               "out the wall's @depth{depth}, to two decimals."),
                .shows = N_("From the side, a wedge lies over a scale of depths. The box has a line #{box_z} of the "
                            "way along it, and does not yet show the wall."),
                .reveals = N_("The box now shows where your wall at depth #{wall} lands, with a tick if that is on the "
                              "line and a cross if not."),
                .draw = frustum_draw_centre,
                .controls = "wall",
                .challenge = &frustum_centre_challenge,
            },
            {
                .title = N_("complete the matrix"),
                .text = missing_entries,
                .on_paper = missing_entries,
                .shows = N_("The wedge is shown from the side, then its matrix with two entries missing, then the box "
                            "that it must fill."),
                .reveals = N_("An outline over the box shows where your matrix sends the frustum, with a tick if the "
                              "two match and a cross if not."),
                .draw = frustum_draw_missing_entries,
                .controls = "p_11 p_34",
                .challenge = &frustum_entries_challenge,
            },
        },
};
