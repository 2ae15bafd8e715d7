#include "lesson.h"
#include "lessons/course.h"

static const parameter parameters[] = {
    [ANGLE] = {"angle", "$a$", 28, 50, 35, 0.5, .ink = INK_CAMERA},
    [FACTOR] = {"factor", "$f$", 80, 750, 256, 1, .ink = INK_CAMERA},
    [WIDTH] = {"width", N_("width"), 400, WIDEST, 640, 8, .ink = INK_CAMERA},
    [HEIGHT] = {"height", N_("height"), 280, TALLEST, 480, 2, .ink = INK_CAMERA},
    [X] = {"x", "$x$", -4, 4, 2, 0.05, .ink = INK_TEXTURE},
    [Z] = {"z", "$z$", 3, 7.4, 6.5, 0.05, .ink = INK_TEXTURE},
    [RATIO_FROM] = {"ratio_from", N_("source of $r$"), 0, 1, 0, 1, .ink = INK_TEXT,
                    .choices = N_("the pixel counts|the tube")},
    [ZOOM] = {"zoom", "$a$", 14, 45, 25, 0.5, .ink = INK_CAMERA},
    [DOLLY] = {"dolly", N_("dolly"), 0, 2.6, 1, 0.05, .ink = INK_DEPTH},
    [FOV] = {"fov", N_("field of view"), 50, 80, 60, 10, .ink = INK_CAMERA},
    [FACTOR_X] = {"factor_x", "$f_x$", 120, 480, 200, 1, .ink = INK_CAMERA},
    [FACTOR_Y] = {"factor_y", "$f_y$", 120, 400, 140, 1, .ink = INK_CAMERA},
};

const lesson pixels_lesson = {
    .name = "pixels",
    .title = N_("From angles to pixels"),
    .insight = N_("Choose the factor that sends the edge of the view to the edge of the screen."),
    LESSON_PARAMETERS(parameters),
    .steps =
        {
            {
                .title = N_("halfway to the edge"),
                .text = N_("A real @camera{screen} is a row of pixels, here numbered from 0 to 640. This camera sees a "
                           "@camera{wedge} that reaches 60° to each side. A @texture{post} stands 30° to the right: by "
                           "angle, halfway from the middle to the edge. In which column of pixels does it appear?"),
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
                .title = N_("A guessed factor does not fit"),
                .text =
                    N_("Measured in pixels, the screen has width $W$ and depth @camera{$f$}, the factor. A point "
                       "lands $@camera{f} · x / z$ from its middle. The posts are on the edges of the @camera{wedge}, "
                       "where $x / z$ is $tan @camera{a}$, so they belong on the picture's edges. Drag @camera{$f$} "
                       "until the screen just spans the wedge."),
                .shows = N_(
                    "From above, a wedge opens #{angle}° to each side, with a post on each edge, and the screen lies "
                    "across it at $f = #{factor}$. The picture earns a tick when the two posts stand on its edges."),
                .draw = pixels_draw_factor,
                .controls = "factor angle",
                .code = "/* the angles run from the middle to the edge */\n"
                        "prj_screen screen;\n"
                        "if (prj_screen_init(&screen, 640, 480,\n"
                        "                    half_angle_x, half_angle_y) == PRJ_OK)\n"
                        "    f = screen.factor_x;",
            },
            {
                .title = N_("The classic formula"),
                .text =
                    N_("Pixels $(@camera{u}, @camera{v})$ count from the top left, so @texture{$y$} now runs down, "
                       "and we add half the window, $w$ by $h$. One factor works across and one down. These are the "
                       "usual letters, but later lessons use $w$, $u$ and $v$ for other things. Drag the "
                       "@texture{post}, the @camera{wedge's edge} and the @camera{window's corner}."),
                .shows = N_("From above, a ray to a post at $x = #{x}$, $z = #{z}$ crosses a screen that spans the "
                            "wedge. In a window of #{width} by #{height} pixels, lines from the top and left edges "
                            "meet at the post's tip, $(u, v)$."),
                .draw = pixels_draw_classic,
                .controls = "angle x z width height",
                .code = "prj_projected seen = prj_screen_project(&screen, point);\n"
                        "if (!seen.outside)\n"
                        "    plot(seen.window.x, seen.window.y); /* u, v */",
            },
            {
                .title = N_("When pixels are not square"),
                .text =
                    N_("An old television tube stretches any $W × H$ pixels over 4:3 glass. A picture $r$ times wider "
                       "than tall sees $r$ times less upwards, which sets @camera{$f_y$}. Take $r$ from the pixel "
                       "counts, and the ball turns oval. Drag the @camera{corner} until it is round. Then take $r$ "
                       "from the tube, and drag again."),
                .shows = N_("A ball's outline is drawn twice on a grid: in memory, as #{width} by #{height} square "
                            "pixels, and stretched over a 4:3 tube. The tube says whether the ball is round, or by how "
                            "much it is too tall or too wide."),
                .draw = pixels_draw_oval,
                .controls = "width height ratio_from",
                .start = "height=400",
                .code = "/* the ratio is the glass's, not 640.0f / 400 */\n"
                        "if (prj_screen_init_ratio(&screen, 640, 400, prj_radians(45),\n"
                        "                          4.0f / 3) == PRJ_OK)\n"
                        "    f_y = screen.factor_y; /* 266.7 */",
            },
            {
                .title = N_("Zooming is not moving closer"),
                .text =
                    N_("There are two ways to make the near post larger. @camera{Zoom} narrows the wedge: that raises "
                       "the factor, and everything grows alike. A @depth{dolly} moves the eye forward: that takes the "
                       "same amount off every depth, so near things grow faster. Drag each until the near posts "
                       "match, then compare the far ones."),
                .shows = N_("From above, two wedges face a near post and a far one: one is zoomed to #{zoom}° each "
                            "side, and one is moved forward by #{dolly}. In the zoom's picture both posts grow alike. "
                            "In the dolly's, the near one grows faster."),
                .draw = pixels_draw_zoom_and_dolly,
                .controls = "zoom dolly",
                .code = "/* zoom: a new factor */\n"
                        "if (prj_screen_init_ratio(&zoomed, 640, 480, narrower,\n"
                        "                          4.0f / 3) == PRJ_OK)\n"
                        "    seen = prj_screen_project(&zoomed, point);\n\n"
                        "/* dolly: new depths */\n"
                        "point.z -= advance;\n"
                        "seen = prj_screen_project(&screen, point);",
            },
            {
                .title = N_("find the factor"),
                .text =
                    N_("A window is $W = #{width}$ pixels wide. Its field of view, the whole angle from the left edge "
                       "to the right, is to be @camera{#{fov}°}. Work out the factor @camera{$f$}, and drag the "
                       "@camera{screen} to it. The wedge stays hidden until you check."),
                .shows = N_("From above, a screen #{width} pixels wide stands before the eye at $f = #{factor}$. There "
                            "is no wedge, and the picture is blank."),
                .reveals = N_("The wedge is now drawn, with a post on each edge, for your screen to span or miss. The "
                              "picture shows where those posts land."),
                .draw = pixels_draw_find_factor,
                .controls = "factor",
                .challenge = &pixels_factor_challenge,
            },
            {
                .title = N_("keep the ball round"),
                .text =
                    N_("A game draws #{width} × #{height} pixels on a 4:3 tube, and sees @camera{90°} from the left "
                       "edge to the right. Work out both factors, @camera{$f_x$} and @camera{$f_y$}, and drag the "
                       "ball's outline to set them. The tube stays off until you check."),
                .shows = N_("In memory, the ball's outline lies on a grid of pixels, with its width set by $f_x = "
                            "#{factor_x}$ and its height by $f_y = #{factor_y}$. The tube is blank."),
                .reveals = N_("The tube now shows the ball as your factors draw it, and says whether it is round, too "
                              "tall or too wide."),
                .draw = pixels_draw_round,
                .controls = "factor_x factor_y",
                .challenge = &pixels_round_challenge,
            },
        },
};
