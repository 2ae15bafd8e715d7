#include "lesson.h"
#include "lessons/course.h"

static const parameter parameters[] = {
    [ANGLE] = {"angle", "$θ/2$", 10, 70, 35, 0.5, .ink = INK_CAMERA},
    [FACTOR] = {"factor", "$f$", 40, 12000, 256, 1, .ink = INK_CAMERA, .logarithmic = true, .continuous = true},
    [WIDTH] = {"width", "$W$", 160, 4096, 640, 8, .ink = INK_CAMERA, .logarithmic = true},
    [HEIGHT] = {"height", "$H$", 120, 2400, 480, 2, .ink = INK_CAMERA, .logarithmic = true},
    [X] = {"x", "$x$", -10, 10, 2, 0.05, .ink = INK_TEXTURE},
    [Z] = {"z", "@depth{$z$}", 1, 20, 6.5, 0.05, .ink = INK_TEXTURE, .logarithmic = true},
    [RATIO_FROM] = {"ratio_from", N_("aspect ratio from"), 0, 1, 0, 1, .ink = INK_TEXT,
                    .choices = N_("the pixel counts|the tube")},
    [ZOOM] = {"zoom", N_("zoom, $θ/2$"), 10, 60, 25, 0.5, .ink = INK_CAMERA},
    [DOLLY] = {"dolly", N_("dolly"), 0, 3, 1.8, 0.05, .ink = INK_DEPTH},
    [FOV] = {"fov", N_("field of view"), 20, 140, 60, 5, .ink = INK_CAMERA, .continuous = true},
    [FACTOR_X] = {"factor_x", "$f_x$", -9999, 9999, -9999, 0.1, .ink = INK_CAMERA, .typed = true},
    [FACTOR_Y] = {"factor_y", "$f_y$", -9999, 9999, -9999, 0.1, .ink = INK_CAMERA, .typed = true},
};

const lesson pixels_lesson = {
    .name = "pixels",
    .title = N_("From angles to pixels"),
    .insight = N_("Choose the focal length that sends the edge of the view to the edge of the screen."),
    LESSON_PARAMETERS(parameters),
    .steps =
        {
            {
                .title = N_("halfway to the edge"),
                .text = N_(
                    "A real @camera{screen} is made of pixels, here 640 across. This camera's field of view is 120°: a "
                    "@camera{wedge} that reaches 60° to each side. A @texture{post} stands 30° to the right: by angle, "
                    "halfway from the middle to the edge. In which column of pixels does it appear?"),
                .shows = N_("From above, a wedge opens 60° to each side of the eye, and a screen numbered from 0 to "
                            "640 spans it. A short line sets off 30° to the right. The picture is blank."),
                .reveals = N_("Rays 10° apart now cross the screen, closest together in its middle. The post appears "
                              "in column 427, short of a dashed line halfway to the edge."),
                .draw = pixels_draw_prediction,
                .question = &(const question){{{N_("At 480, halfway to the edge"),
                                                N_("That would need a curved screen. On a flat one, rays 10° "
                                                   "apart crowd in the middle and spread out towards the edges.")},
                                               {N_("Further out than 480"),
                                                N_("The other way round: the outer rays strike the screen at a slant, "
                                                   "and use up most of its pixels.")},
                                               {N_("Nearer the middle than 480"),
                                                N_("Only a third of the way. Pixels are even in $x / z$, which is "
                                                   "the tangent of the angle, not in the angle itself.")}},
                                              3},
            },
            {
                .title = N_("A guessed focal length does not fit"),
                .text = N_("Measure the screen's width $W$ and its focal length @camera{$f$} in pixels. A point lands "
                           "$@camera{f} · x / z$ from the middle. The posts are on the edges of the @camera{field of "
                           "view $θ$}, where $x / z = tan(@camera{θ/2})$, so they belong on the picture's edges. Drag "
                           "@camera{$f$} until the screen just spans the wedge."),
                .shows = N_(
                    "From above, a wedge opens #{angle}° to each side, with a post on each edge, and the screen lies "
                    "across it at $f = #{factor}$. The picture earns a tick when the two posts stand on its edges."),
                .draw = pixels_draw_factor,
                .controls = "factor angle",
                .play = "angle",
                .code = "/* from the middle to the edge, in radians */\n"
                        "float half_angle = prj_radians(#{angle});\n"
                        "prj_screen screen;\n"
                        "if (prj_screen_init_ratio(&screen, #{width}, #{width} * 0.75f,\n"
                        "                          half_angle, 4.0f / 3) != PRJ_OK)\n"
                        "    return;\n"
                        "float too_long = #{factor} - screen.factor_x;",
                .shader = "prj_screen_factor:factor",
            },
            {
                .title = N_("The classic formula"),
                .text = N_("The picture fills the viewport, $W × H$ pixels. Pixels $(@camera{p_x}, @camera{p_y})$ "
                           "count from its top left, so add half the size, and let @texture{$y$} run down: the post's "
                           "tip, above the eye, has @texture{$y = -1$}. With square pixels, the focal lengths across "
                           "and down are equal. Drag the @texture{post}, the @camera{wedge} and the @camera{corner}."),
                .shows = N_("From above, a ray to a post at $x = #{x}$, $z = #{z}$ crosses a screen that spans the "
                            "wedge. In a viewport of #{width} by #{height} pixels, lines from the top and left edges "
                            "meet at the post's tip, $(p_x, p_y)$."),
                .draw = pixels_draw_classic,
                .controls = "angle x z width height",
                .play = "angle",
                .code = "float W = #{width}, H = #{height};\n"
                        "prj_screen screen;\n"
                        "if (prj_screen_init_ratio(&screen, W, H,\n"
                        "        prj_radians(#{angle}), W / H) != PRJ_OK)\n"
                        "    return;\n"
                        "prj_vec3 tip = {#{x}, -1, #{z}};\n"
                        "prj_projected seen = prj_screen_project(&screen, tip);\n"
                        "float p_x = seen.window.x, p_y = seen.window.y;",
                .shader = "prj_screen_project:pixel",
            },
            {
                .title = N_("When pixels are not square"),
                .text = N_("A picture's aspect ratio is its width over its height. The angles across and down, "
                           "@camera{$θ_x$} and @camera{$θ_y$}, must give the view that shape. An old television tube "
                           "stretches any $W × H$ pixels over 4:3 glass. Take the aspect from the pixel counts, and "
                           "the ball turns oval. Choose the tube, and drag the @camera{corner}."),
                .shows = N_("A ball is drawn twice on a grid: in memory, as #{width} by #{height} square "
                            "pixels, and stretched over a 4:3 tube. The tube says whether the ball is round, or by how "
                            "much it is too tall or too wide."),
                .draw = pixels_draw_oval,
                .controls = "width height ratio_from",
                .start = "height=400",
                .code = "float W = #{width}, H = #{height};\n"
                        "float aspect = #{ratio_from:W / H; /* right only for square pixels */|4.0f / 3; /* the "
                        "glass's */}\n"
                        "prj_screen screen;\n"
                        "if (prj_screen_init_ratio(&screen, W, H, prj_radians(45),\n"
                        "                          aspect) != PRJ_OK)\n"
                        "    return;\n"
                        "float f_x = screen.factor_x, f_y = screen.factor_y;",
                .shader = "prj_screen_factor:edge",
            },
            {
                .title = N_("Zooming is not moving closer"),
                .text = N_("There are two ways to make the front post larger. @camera{Zoom} narrows the wedge: that "
                           "raises the focal length, and everything grows alike. A @depth{dolly} moves the eye "
                           "forward: that takes the same amount off every depth, so close things grow faster. Drag "
                           "each. Whenever the front posts match, compare the @texture{back ones}."),
                .shows = N_("From above, two wedges face a front post and a back one: one is zoomed to #{zoom}° each "
                            "side, and one is moved forward by #{dolly}. In the zoom's picture both posts grow alike. "
                            "In the dolly's, the front one grows faster."),
                .draw = pixels_draw_zoom_and_dolly,
                .controls = "zoom dolly",
                .play = "dolly",
                .code = "/* zoom: a new focal length */\n"
                        "if (prj_screen_init_ratio(&zoomed, 640, 480,\n"
                        "        prj_radians(#{zoom}), 4.0f / 3) != PRJ_OK)\n"
                        "    return;\n"
                        "prj_projected by_zoom = prj_screen_project(&zoomed, tip);\n\n"
                        "/* dolly: new depths */\n"
                        "tip.z -= #{dolly};\n"
                        "prj_projected by_dolly = prj_screen_project(&wide, tip);",
                .shader = "prj_screen_project:pixel",
            },
            {
                .title = N_("find the focal length"),
                .text = N_("A viewport is $W = #{width}$ pixels wide. Its field of view, from the left edge to the "
                           "right, is to be @camera{$θ = #{fov}°$}. Work out the focal length @camera{$f$} to the "
                           "nearest pixel, and type it. The wedge stays hidden until you check."),
                .on_paper = N_("A viewport is $W = #{width}$ pixels wide. Its field of view, from the left edge to the "
                               "right, is to be $θ = #{fov}°$. Work out the focal length $f$ to the nearest pixel."),
                .shows = N_("From above, a screen #{width} pixels wide stands before the eye. There is no wedge, and "
                            "the picture is blank."),
                .reveals = N_("The wedge is now drawn, with a post on each edge, for your screen to span or miss. The "
                              "picture shows where those posts land."),
                .draw = pixels_draw_find_factor,
                .controls = "factor",
                .challenge = &pixels_factor_challenge,
            },
            {
                .title = N_("keep the ball round"),
                .text = N_("A game draws #{width} × #{height} pixels on a 4:3 tube, and sees @camera{#{fov}°} from the "
                           "left edge to the right. Which focal lengths, @camera{$f_x$} and @camera{$f_y$}, keep a "
                           "ball round? Type each to the nearest pixel. The tube stays off until you check."),
                .on_paper = N_("A game draws #{width} × #{height} pixels, stretched over a 4:3 tube, and sees #{fov}° "
                               "from the left edge to the right. Which focal lengths, $f_x$ and $f_y$, keep a ball "
                               "round? Give each to the nearest pixel."),
                .shows = N_("A grid of #{width} by #{height} square pixels lies beside a blank 4:3 tube."),
                .reveals = N_("Both now show the ball as your focal lengths draw it. The tube says whether it is "
                              "round, too tall or too wide."),
                .draw = pixels_draw_round,
                .controls = "factor_x factor_y",
                .challenge = &pixels_round_challenge,
            },
        },
};
