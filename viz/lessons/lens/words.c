#include "lesson.h"
#include "lessons/course.h"

static const parameter parameters[] = {
    [K_1] = {"k_1", "$k_1$", -0.6, 0.6, -0.2, 0.01, .ink = INK_CAMERA},
    [K_2] = {"k_2", "$k_2$", -0.3, 0.3, 0, 0.002, .ink = INK_CAMERA},
    [ACROSS] = {"across", "$x/z$", -0.9, 0.9, 0.6, 0.01, .ink = INK_TEXTURE},
    [DOWN] = {"down", "$y/z$", -0.68, 0.68, -0.4, 0.01, .ink = INK_TEXTURE},
    [RADIUS] = {"r", "$r$", 0, 2.5, 2, 0.01, .ink = INK_TEXTURE},
    [FOCAL] = {"f", N_("focal length $f$"), 120, 4000, 500, 1, .ink = INK_CAMERA, .logarithmic = true,
               .continuous = true},
    [C_X] = {"c_x", "$c_x$", 0, 4096, 319.5, 0.5, .ink = INK_CAMERA},
    [C_Y] = {"c_y", "$c_y$", 0, 4096, 239.5, 0.5, .ink = INK_CAMERA},
    [WIDTH] = {"width", "$W$", 320, 4096, 640, 1, .ink = INK_MUTED, .logarithmic = true},
    [HEIGHT] = {"height", "$H$", 240, 4096, 480, 1, .ink = INK_MUTED, .logarithmic = true},
    [STRAIGHTEN] = {"mend", N_("mend the"), 0, 1, 0, 1, .ink = INK_TEXT, .choices = N_("overlay|photograph")},
    [SHOW_GRID] = {"show", N_("show"), 0, 1, 0, 1, .ink = INK_TEXT, .choices = N_("scene|grid")},
    [POINT_X] = {"x", "$x$", -3, 3, 1, 0.1, .ink = INK_TEXTURE},
    [POINT_Y] = {"y", "$y$", -2, 2, 0.6, 0.1, .ink = INK_TEXTURE},
    [POINT_Z] = {"z", "$z$", 2, 10, 2, 1, .ink = INK_TEXTURE},
    [SEEN_AT] = {"p_x", "$p_x$", 0, 639, 552.5, 0.1, .ink = INK_TEXTURE},
    [FOUND_K_1] = {"found_k_1", "$k_1$", -9999, 9999, -9999, 0.001, .ink = INK_CAMERA, .typed = true},
    [P_11] = {"p_11", "$P_{11}$", -9999, 9999, -9999, 0.0001, .ink = INK_CAMERA, .typed = true},
    [P_13] = {"p_13", "$P_{13}$", -9999, 9999, -9999, 0.0001, .ink = INK_CAMERA, .typed = true},
    [P_23] = {"p_23", "$P_{23}$", -9999, 9999, -9999, 0.0001, .ink = INK_CAMERA, .typed = true},
};

static const char measure_the_bend[] =
    N_("A camera with @camera{$f = #{f}$} and @camera{$c_x = #{c_x}$} photographs a grid. One @texture{corner} is at "
       "$(x, y, z) = (#{x}, #{y}, #{z})$, with $z$ ahead. It appears at @texture{$p_x = #{p_x}$}. Work out the lens's "
       "@camera{$k_1$}, to three decimals. Undoing that bend will straighten every line.");

static const char fill_the_matrix[] = N_(
    "OpenCV calibrates a camera of #{width} × #{height} pixels: @camera{$f = #{f}$}, @camera{$c_x = #{c_x}$} and "
    "@camera{$c_y = #{c_y}$}, with no distortion. Its rows count down, and whole numbers are pixel centres. Work out "
    "the three marked entries of OpenGL's matrix, to four decimals, so that an overlay will fit the photograph.");

const lesson lens_lesson = {
    .name = "lens",
    .title = N_("Real lenses"),
    .insight = N_("A real camera is the screen formula, with a bend that grows from the centre."),
    LESSON_PARAMETERS(parameters),
    .steps =
        {
            {
                .title = N_("which lines stay straight?"),
                .text = N_("Every camera so far was a @b{pinhole}, which keeps straight lines straight. A real "
                           "wide-angle lens squeezes more into the picture: it pulls each point straight towards the "
                           "@camera{centre}, and pulls the outer ones in by a larger share. Which of the three "
                           "@texture{thick lines} will still be straight?"),
                .shows = N_("A square grid through a pinhole. Its top edge, its right edge and its diagonal through "
                            "the centre are drawn thick. The picture through the lens holds only a question mark."),
                .reveals = N_("Through the lens the corners are pulled in, so the grid bulges like a barrel. The top "
                              "and right edges bow outwards, and the diagonal is still straight."),
                .draw = lens_draw_prediction,
                .start = "k_1=-0.25",
                .question =
                    &(const question){
                        {{N_("The top and the side"),
                          N_("Their ends are further from the centre than their middles, so they are pulled in more, "
                             "and the lines bow. Only the diagonal stays straight.")},
                         {N_("None of them"), N_("The top and the side do bow. But each point of the diagonal moves "
                                                 "towards the centre, which is along the diagonal itself.")},
                         {N_("Only the diagonal"),
                          N_("Its points slide along it. Any line that misses the centre has its ends pulled in more "
                             "than its middle, and bows like the side of a barrel.")}},
                        3},
            },
            {
                .title = N_("The bend grows from the centre"),
                .text = N_("After the perspective divide, a @texture{point} lies at a distance @texture{$r$} from the "
                           "centre. The lens multiplies that by $1 + @camera{k_1} @texture{r}^2$: this is @b{radial "
                           "distortion}. A negative @camera{$k_1$} makes a @b{barrel}, and a positive one a "
                           "@b{pincushion}. No matrix can do it, since matrices keep lines straight. Drag the "
                           "@texture{point} to the centre, then to a corner."),
                .shows = N_("A straight grid lies under the same grid bent with $k_1 = #{k_1}$, and a point is joined "
                            "to its bent place. Beside it is a photograph through that lens of two posts with a bar "
                            "across them, a flag and a poster."),
                .draw = lens_draw_bend,
                .controls = "k_1 across down",
                .start = "k_1=-0.23 across=0.8 down=-0.4",
                .play = "k_1",
                .code = "const double k[] = {#{k_1}, 0, 0, 0}; /* k1 k2 p1 p2 */\n"
                        "prj_distortion bend;\n"
                        "if (prj_distortion_init(&bend, \"opencv\", k, 4) != PRJ_OK)\n"
                        "    return;\n"
                        "\n"
                        "/* `unit` has f = 1 and c = 0; y is down and z is ahead */\n"
                        "prj_vec3 point = {#{across}, #{down}, 1};\n"
                        "prj_vec2 p = prj_project_distorted(&unit, &bend, point).pixel;\n"
                        "float bent = hypotf(p.x, p.y);",
                .shader = "prj_distort:radial",
            },
            {
                .title = N_("Divide, bend, then scale to pixels"),
                .text =
                    N_("The rest is the screen formula. The @camera{focal length} scales the bent point to pixels. The "
                       "view axis meets the sensor at the @camera{principal point}, which is rarely its exact middle. "
                       "These numbers are the @b{intrinsics}, or the matrix $K$. A @b{calibration} measures them, and "
                       "@camera{$k_1$}. Drag the @camera{principal point}: the bend's centre goes with it."),
                .shows = N_(
                    "The sensor is a rectangle on the bent grid, and shrinks as the focal length grows. In the "
                    "photograph a line runs from the principal point, at (#{c_x}, #{c_y}), to the bent point's pixel."),
                .draw = lens_draw_intrinsics,
                .controls = "f k_1 c_x c_y across down",
                .start = "f=540 c_x=295 c_y=260 across=0.64 down=-0.42",
                .play = "f",
                .code = "float f = #{f}, c_x = #{c_x}, c_y = #{c_y};\n"
                        "prj_intrinsics K = {f, f, c_x, c_y, 640, 480};\n"
                        "prj_lens lens = prj_lens_intrinsics(K, 0.1f, 100);\n"
                        "const double k[] = {#{k_1}, 0, 0, 0};\n"
                        "if (prj_camera_init(&camera, PRJ_OPENGL, pose, lens, port) ||\n"
                        "    prj_distortion_init(&bend, \"opencv\", k, 4))\n"
                        "    return;\n"
                        "prj_vec3 point = {#{across}, #{down}, 1}; /* y down */\n"
                        "prj_imaged p = prj_project_distorted(&camera, &bend, point);",
                .shader = "prj_project_distorted:pixel",
            },
            {
                .title = N_("A calibration is a lopsided frustum"),
                .text = N_("To draw over a photograph, a GPU needs $K$ as a projection matrix. $W$ pixels become 2 "
                           "units of NDC, which scales @camera{$f$}. The @camera{principal point} shears the frustum, "
                           "through $P$'s third column. Add 0.5 first: OpenCV counts from the first pixel's centre, "
                           "and a GPU from its edge. Drag the @camera{point} to the middle."),
                .shows = N_("From above and from outside, the frustum leans to one side of the view axis. In the "
                            "picture the principal point, at (#{c_x}, #{c_y}), is compared with the middle."),
                .draw = lens_draw_frustum,
                .controls = "f c_x c_y width height",
                .start = "f=400 c_x=239.5 c_y=287.5",
                .play = "f",
                .code = "float f = #{f}, c_x = #{c_x}, c_y = #{c_y};\n"
                        "prj_intrinsics K = {f, f, c_x, c_y, #{width}, #{height}};\n"
                        "prj_lens lens = prj_lens_intrinsics(K, 0.1f, 100);\n"
                        "prj_viewport port = {0, 0, K.width, K.height};\n"
                        "\n"
                        "if (prj_camera_init(&camera, #{api}, pose, lens, port))\n"
                        "    return;\n"
                        "prj_mat4 P = camera.clip_from_view;",
                .shader = "prj_clip_from_model:clip",
                .api = true,
            },
            {
                .title = N_("An overlay that misses"),
                .text = N_("Augmented reality draws over a photograph. But $P$ holds no bend, so this outline of the "
                           "gate misses it. The @texture{miss} grows as $r^3$: a test near the centre will not show "
                           "it. There are two cures. Bend the overlay, cut into short pieces. Or straighten the "
                           "photograph, which is called @b{undistorting} it."),
                .shows =
                    N_("Two photographs of a gate through a lens with $k_1 = #{k_1}$. On the first, a straight outline "
                       "of the gate is compared with the bent one. On the second, outline and gate agree."),
                .draw = lens_draw_overlay,
                .controls = "k_1 mend",
                .start = "k_1=-0.22",
                .play = "k_1",
                .code = "const double k[] = {#{k_1}, 0, 0, 0};\n"
                        "if (prj_distortion_init(&bend, \"opencv\", k, 4) != PRJ_OK)\n"
                        "    return;\n"
                        "\n"
                        "#{mend:/* where to draw each vertex of the overlay */|/* where each straightened pixel finds "
                        "its colour */}\n"
                        "prj_vec3 at = #{mend:vertex|prj_add(camera.pose.eye,\n    prj_pick_ray(&camera, "
                        "window).direction)};\n"
                        "prj_vec2 p = prj_project_distorted(&camera, &bend, at).pixel;",
                .shader = "prj_project_distorted:bent",
            },
            {
                .title = N_("The polynomial turns back"),
                .text = N_("A calibration fits its polynomial only to what the picture holds. Further out the curve "
                           "can turn back, and put a @texture{point} that is far out of view inside the picture: a "
                           "ghost. So reject any @texture{$r$} past the turn. Drag the @texture{point} along the "
                           "curve. Then raise the next coefficient, @camera{$k_2$}, until the turn is gone."),
                .shows = N_("From above, a ray to a point at $r = #{r}$ is compared with the field of view. A graph of "
                            "the bent distance against $r$ is dashed after it turns back. The photograph marks where "
                            "the polynomial puts the point."),
                .draw = lens_draw_turning,
                .controls = "k_1 k_2 r",
                .play = "r",
                .code = "const double k[] = {#{k_1}, #{k_2}, 0, 0};\n"
                        "if (prj_distortion_init(&bend, \"opencv\", k, 4) != PRJ_OK)\n"
                        "    return;\n"
                        "float turn = sqrtf(bend.q_limit);\n"
                        "\n"
                        "/* past the turn, the pixel is NaN */\n"
                        "prj_vec3 point = {#{r}, 0, 1};\n"
                        "prj_imaged p = prj_project_distorted(&camera, &bend, point);\n"
                        "bool past = p.outside == PRJ_BEYOND_LENS;",
                .shader = "prj_project_distorted:return",
            },
            {
                .title = N_("A fisheye keeps the angle"),
                .text =
                    N_("A pinhole puts a ray at an angle $α$ from the axis at $r = tan α$, which is infinite at "
                       "90°. No bend of $r$ can see further. A @b{fisheye} starts from $α$ itself, so its "
                       "@camera{field of view $θ$} can pass 180°. All three lenses share one @camera{focal length}. "
                       "Raise it: near the axis they agree."),
                .shows = N_("One view through a pinhole, a barrel lens and a fisheye, each with a focal length of #{f} "
                            "pixels. A wedge under each shows its field of view. The fisheye's is the widest, and its "
                            "lines curve the most."),
                .draw = lens_draw_fisheye,
                .controls = "f show",
                .start = "f=190",
                .play = "f",
                .code = "float f = #{f};\n"
                        "prj_intrinsics K = {f, f, 319.5f, 239.5f, 640, 480};\n"
                        "prj_lens lens = prj_lens_intrinsics(K, 0.1f, 100);\n"
                        "if (prj_camera_init(&camera, PRJ_OPENGL, pose, lens, port) ||\n"
                        "    prj_distortion_init(&bend, \"fisheye\", (double[4]){0}, 4))\n"
                        "    return;\n"
                        "prj_vec2 edge = {639.5f, 239.5f};\n"
                        "prj_vec3 d = prj_distorted_ray(&camera, &bend, edge).direction;\n"
                        "float theta = 2 * acosf(prj_dot(d, camera.pose.forward));",
                .shader = "prj_fisheye:angle",
            },
            {
                .title = N_("straighten the lines"),
                .text = measure_the_bend,
                .on_paper = measure_the_bend,
                .shows = N_(
                    "A photograph of a bent grid, with its principal point, and one corner marked at $p_x = #{p_x}$."),
                .reveals = N_("Beside the bent grid is the same photograph with a bend of $k_1 = #{found_k_1}$ undone. "
                              "Its lines are straight only if that is the lens's own."),
                .draw = lens_draw_straighten,
                .controls = "found_k_1",
                .challenge = &lens_straighten_challenge,
            },
            {
                .title = N_("from a calibration to a matrix"),
                .text = fill_the_matrix,
                .on_paper = fill_the_matrix,
                .shows = N_("The matrix $K$, and the matrix $P$ with three entries marked. A photograph of a gate has "
                            "its principal point off the middle, at (#{c_x}, #{c_y})."),
                .reveals = N_("An outline of the gate, drawn with your matrix, lies over the photograph. It fits the "
                              "gate only if the entries are right."),
                .draw = lens_draw_matrix,
                .controls = "p_11 p_13 p_23",
                .challenge = &lens_matrix_challenge,
            },
        },
};
