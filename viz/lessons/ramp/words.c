#include "lesson.h"
#include "lessons/course.h"

static const parameter parameters[] = {
    [W_A] = {"w_a", "$w_a$", 0.1, 1000, 1, 0.1, .ink = INK_DEPTH, .logarithmic = true},
    [W_B] = {"w_b", "$w_b$", 0.1, 1000, 20, 0.1, .ink = INK_DEPTH, .logarithmic = true},
    [T] = {"t", "$t$", 0, 1, 0.5, 0.001, .ink = INK_CAMERA},
    [DEPTH_A] = {"depth_a", "$w_a$", 0.1, 1000, 1.5, 0.05, .ink = INK_DEPTH, .logarithmic = true},
    [DEPTH_B] = {"depth_b", "$w_b$", 0.1, 1000, 5.5, 0.05, .ink = INK_DEPTH, .logarithmic = true},
    [SCALE] = {"scale", N_("common factor $λ$"), 0.1, 10, 1, 0.05, .ink = INK_DEPTH, .logarithmic = true},
    [VALUE] = {"value", N_("value"), 0, 1, 0.9, 0.001, .ink = INK_TEXTURE},
    [W] = {"w", N_("$w$ at the pixel"), -9999, 9999, -9999, 0.01, .ink = INK_DEPTH, .typed = true},
};

const lesson ramp_lesson = {
    .name = "ramp",
    .title = N_("The ramp that bends"),
    .insight = N_("Interpolate value/w and 1/w, then divide."),
    LESSON_PARAMETERS(parameters),
    .steps =
        {
            {
                .title = N_("the middle of the bar"),
                .text = N_("A @texture{value} rises from 0 to 1 along each bar, in ten ever stronger stripes. The "
                           "lower bar's right end has @depth{$w = #{w_b}$}, with $x$ and $y$ multiplied to match, so "
                           "after the perspective divide both bars cover equal rectangles. What value does the GPU "
                           "give the @camera{middle pixel} of the lower bar?"),
                .shows = N_("Two bars of equal size. The upper one has ten even stripes, from faint to strong, and the "
                            "value 0.5 at its middle. The lower one is blank, with a question mark at its middle."),
                .reveals = N_("Two bars of equal size. The upper one has ten even stripes. On the lower one the first "
                              "stripe is by far the widest, and the others crowd towards the right end."),
                .draw = ramp_draw_prediction,
                .question =
                    &(const question){
                        {{N_("0.5, as on the upper bar"),
                          N_("The divide put the corners in the same place, but $w$ is not thrown away. It says that "
                             "the right end is distant, and distant stripes look narrow.")},
                         {N_("Much less than 0.5"), N_("The bar is the picture of a wall that recedes. Its nearest "
                                                       "stripe alone reaches past the middle of the screen.")},
                         {N_("Much more than 0.5"), N_("The other way round. Near stripes look wide, so by the middle "
                                                       "of the screen the value has hardly begun to rise.")}},
                        2},
            },
            {
                .title = N_("Even on the screen, uneven on the wall"),
                .text =
                    N_("Here is the @texture{wall} that such a bar implies: @depth{$w$} is depth. The pixel a fraction "
                       "@camera{$t$} along the screen sees the point a fraction @texture{$s$} along the wall. Plain "
                       "linear interpolation, or @b{lerp}, takes them to be equal, which is wrong between the ends. "
                       "Drag the @camera{pixel}, then the wall's @depth{ends}. When does the error vanish?"),
                .shows = N_("From above, evenly spaced rays leave the eye and strike a wall whose ends are at depths "
                            "#{depth_a} and #{depth_b}. Two pictures of the wall compare stripes spread evenly over "
                            "the screen with the true ones, which narrow with distance."),
                .draw = ramp_draw_wall,
                .controls = "depth_a depth_b t",
                .play = "t",
                .code = "float w_a = #{depth_a}, w_b = #{depth_b}, t = #{t};\n"
                        "\n"
                        "/* from the screen to the wall, and back */\n"
                        "float s = prj_surface_t(w_a, w_b, t);\n"
                        "float t_again = prj_screen_t(w_a, w_b, s);\n"
                        "float error = t - s;",
                .shader = "prj_lerp_affine:value",
            },
            {
                .title = N_("Two things that do stay straight"),
                .text = N_("Screen position is $x / @depth{w}$. Anything else that is even along the wall, once "
                           "divided by @depth{$w$}, is even along the screen too. That holds for the @texture{value}, "
                           "and for the constant 1. So lerp both, and divide one by the other: the @depth{$w$} "
                           "cancels. Drag the ends of the middle graph."),
                .shows = N_(
                    "Three graphs against screen position, each read off at $t = #{t}$. The value over $w$ and 1 over "
                    "$w$ are straight lines. Their quotient, the value, is a curve unless the two $w$ are equal."),
                .draw = ramp_draw_graphs,
                .controls = "w_a w_b t",
                .start = "w_b=3",
                .play = "t",
                .code = "float a = 0, w_a = #{w_a};\n"
                        "float b = 1, w_b = #{w_b};\n"
                        "float t = #{t};\n"
                        "\n"
                        "float value_over_w = prj_lerp(a / w_a, b / w_b, t);\n"
                        "float one_over_w = prj_lerp(1 / w_a, 1 / w_b, t);\n"
                        "float value = value_over_w / one_over_w;",
                .shader = "prj_lerp_perspective:one_over_w",
            },
            {
                .title = N_("Perspective-correct interpolation"),
                .text = N_("A GPU applies this formula at every pixel, to every value given at the vertices: here "
                           "@texture{$a$} at one end and @texture{$b$} at the other. Shaders call such a value a "
                           "@b{varying}. Each end's weight is divided by its @depth{$w$}, so the nearer end counts for "
                           "more. Make the two @depth{$w$} equal: the plain lerp is left."),
                .shows = N_(
                    "A bar of even stripes, made without $w$, lies over one whose stripes narrow towards its further "
                    "end. A graph shows the second bar's value leaving the straight line, read off at $t = #{t}$."),
                .draw = ramp_draw_formula_step,
                .controls = "w_a w_b t",
                .start = "w_b=4",
                .play = "t",
                .code = "float a = 0, w_a = #{w_a};\n"
                        "float b = 1, w_b = #{w_b};\n"
                        "float value = prj_lerp_perspective(a, w_a, b, w_b, #{t});\n"
                        "\n"
                        "/* or at the centre of each pixel of a row */\n"
                        "float row[640];\n"
                        "prj_lerp_perspective_span(a, w_a, b, w_b,\n"
                        "    0.5f / 640, 1.0f / 640, 640, row);",
                .shader = "prj_lerp_perspective:value",
            },
            {
                .title = N_("Only the ratio matters"),
                .text = N_("Multiply both @depth{$w$} by a common factor @depth{$λ$}: nothing moves. The bend depends "
                           "only on their @depth{ratio}. That is why a small or distant triangle looks fine without "
                           "the correction, and a floor at your feet does not. Find the ratio at which the worst error "
                           "is one whole stripe, 0.1."),
                .shows = N_("A bar of even stripes lies over the perspective-correct one. A graph measures the widest "
                            "gap between their values, which stays the same when both $w$ are multiplied."),
                .draw = ramp_draw_ratio,
                .controls = "w_a w_b scale",
                .start = "w_a=2 w_b=8",
                .play = "scale",
                .code = "float lambda = #{scale};\n"
                        "float w_a = lambda * #{w_a}, w_b = lambda * #{w_b};\n"
                        "\n"
                        "/* as a fraction of b - a */\n"
                        "float worst = prj_affine_error(w_a, w_b);",
            },
            {
                .title = N_("the value at a pixel"),
                .text = N_("A wall's ends have @depth{$w_a = #{w_a}$} and @depth{$w_b = #{w_b}$}, and the "
                           "@texture{value} runs from 0 to 1 along it. Which point of the wall does the pixel at "
                           "@camera{$t = #{t}$} see? Work out its @depth{$w$} and its @texture{value}, each to two "
                           "decimals. Type them, or drag the @texture{mark} to the value."),
                .on_paper = N_("A wall's ends have @depth{$w_a = #{w_a}$} and @depth{$w_b = #{w_b}$}, and a "
                               "@texture{value} runs evenly from 0 to 1 along it. A pixel lies @camera{$t = #{t}$} of "
                               "the way across the wall's picture. Work out @depth{$w$} and the @texture{value} at the "
                               "point that this pixel sees, each to two decimals."),
                .shows = N_("The wall, laid flat, has ten even stripes. Under it the screen is blank, with a mark at "
                            "$t = #{t}$."),
                .reveals = N_("The screen's stripes narrow towards its further end. A line joins the pixel at $t = "
                              "#{t}$ to the point of the wall that it sees, to compare with your mark at #{value}."),
                .draw = ramp_draw_middle,
                .controls = "w value",
                .challenge = &ramp_middle_challenge,
            },
            {
                .title = N_("from the wall to the screen"),
                .text =
                    N_("Now the other way round, with @depth{$w_a = #{w_a}$} and @depth{$w_b = #{w_b}$}. A nail is "
                       "@texture{$s = #{value}$} of the way along the wall. How far along the screen does it appear? "
                       "Work out @camera{$t$} to two decimals, rounding only at the end. Then type it or drag the "
                       "@camera{mark} there."),
                .on_paper =
                    N_("A wall's ends have @depth{$w_a = #{w_a}$} and @depth{$w_b = #{w_b}$}. A nail is @texture{$s = "
                       "#{value}$} of the way along the wall from the first end. At what fraction @camera{$t$} of the "
                       "way across the wall's picture does it appear? Give two decimals, and round only at the end."),
                .shows = N_("The wall, laid flat in ten even stripes, has a mark at $s = #{value}$. Under it the "
                            "screen is blank."),
                .reveals = N_("The screen's stripes narrow towards its further end. A line joins the nail to the place "
                              "where it appears, to compare with your mark at $t = #{t}$."),
                .draw = ramp_draw_half,
                .controls = "t",
                .challenge = &ramp_half_challenge,
            },
        },
};
