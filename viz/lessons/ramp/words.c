#include "lesson.h"
#include "lessons/course.h"

static const parameter parameters[] = {
    [W_A] = {"w_a", "$w_a$", 1, 20, 1, 0.1, .ink = INK_DEPTH, .logarithmic = true},
    [W_B] = {"w_b", "$w_b$", 1, 20, 20, 0.1, .ink = INK_DEPTH, .logarithmic = true},
    [T] = {"t", "$t$", 0, 1, 0.5, 0.002, .ink = INK_CAMERA},
    [DEPTH_A] = {"depth_a", "$w_a$", 1.2, 6, 1.5, 0.05, .ink = INK_DEPTH},
    [DEPTH_B] = {"depth_b", "$w_b$", 1.2, 6, 5.5, 0.05, .ink = INK_DEPTH},
    [SCALE] = {"scale", N_("common factor"), 0.5, 4, 1, 0.05, .ink = INK_DEPTH, .logarithmic = true},
    [VALUE] = {"value", N_("value"), 0, 1, 0.9, 0.002, .ink = INK_TEXTURE},
};

const lesson ramp_lesson = {
    .name = "ramp",
    .title = N_("The ramp that bends"),
    .insight = N_("Interpolate a/w and 1/w, then divide."),
    LESSON_PARAMETERS(parameters),
    .steps =
        {
            {
                .title = N_("the middle of the bar"),
                .text = N_(
                    "A @texture{value} runs from 0 to 1 along each bar, in ten stripes. The lower bar's right end has "
                    "@depth{$w = #{w_b}$}, with $x$ and $y$ multiplied to match, so after the divide both bars cover "
                    "equal rectangles. What value does the hardware give the @camera{middle pixel} of the lower bar?"),
                .shows = N_("Two bars of equal size. The upper one has ten even stripes, and the value 0.5 at its "
                            "middle. The lower one is blank, with a question mark at its middle."),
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
                .text = N_("Here is the @texture{wall} that such a bar implies: @depth{$w$} is depth. Rays through "
                           "evenly spaced @camera{pixels} do not strike it evenly. So spreading the value evenly over "
                           "the screen, which is linear interpolation or @b{lerp}, is wrong everywhere but at the "
                           "ends. Drag the @camera{pixel}, then the wall's @depth{ends}. When does the error vanish?"),
                .shows = N_("From above, evenly spaced rays leave the eye and strike a wall whose ends are at depths "
                            "#{depth_a} and #{depth_b}. Two pictures of the wall compare stripes spread evenly over "
                            "the screen with the true ones, which narrow with distance."),
                .draw = ramp_draw_wall,
                .controls = "depth_a depth_b t",
                .code = "/* from the screen to the wall, and back */\n"
                        "float along_wall = prj_surface_t(w_a, w_b, t);\n"
                        "float along_screen = prj_screen_t(w_a, w_b, along_wall);",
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
                .code = "float top = prj_lerp(a / w_a, b / w_b, t);\n"
                        "float bottom = prj_lerp(1 / w_a, 1 / w_b, t);\n"
                        "float value = top / bottom;",
            },
            {
                .title = N_("Perspective-correct interpolation"),
                .text = N_("A GPU applies this formula at every pixel, to every value given at the corners: here "
                           "@texture{$a$} at one end and @texture{$b$} at the other. Each end's weight is divided by "
                           "its @depth{$w$}, so the nearer end counts for more. Make the two @depth{$w$} equal: they "
                           "cancel, and the plain lerp is left."),
                .shows = N_(
                    "A bar of even stripes, made without $w$, lies over one whose stripes narrow towards its further "
                    "end. A graph shows the second bar's value leaving the straight line, read off at $t = #{t}$."),
                .draw = ramp_draw_formula_step,
                .controls = "w_a w_b t",
                .start = "w_b=4",
                .code = "float value = prj_lerp_perspective(a, w_a, b, w_b, t);\n\n/* or a whole row of pixels "
                        "*/\nprj_lerp_perspective_span(a, w_a, b, w_b,\n    first_t, step_t, count, values);",
            },
            {
                .title = N_("Only the ratio matters"),
                .text = N_(
                    "Multiply both @depth{$w$} by the same number: nothing moves. The bend depends only on their ratio "
                    "@depth{$r$}. That is why a small or distant triangle looks fine without the correction, and a "
                    "floor at your feet does not. Find the ratio at which the worst error is one whole stripe, 0.1."),
                .shows = N_("A bar of even stripes lies over the perspective-correct one. A graph measures the widest "
                            "gap between their values, which stays the same when both $w$ are multiplied."),
                .draw = ramp_draw_ratio,
                .controls = "w_a w_b scale",
                .start = "w_a=2 w_b=8",
                .code = "/* as a fraction of b - a */\nfloat worst = prj_affine_error(w_a, w_b);",
            },
            {
                .title = N_("the value at mid-screen"),
                .text = N_("The ends have @depth{$w_a = #{w_a}$} and @depth{$w_b = #{w_b}$}, and the value runs from 0 "
                           "to 1. Which point of the wall is seen at the @camera{middle of the screen}? Drag the "
                           "@texture{mark} on the wall to it."),
                .shows = N_("The wall, laid flat in ten even stripes, has your mark at the value #{value}. Under it "
                            "the screen is blank, with a mark at its middle."),
                .reveals =
                    N_("The wall, laid flat, has your mark at the value #{value}. Under it the screen's stripes narrow "
                       "to the right, and a line joins your mark to the place on the screen where it is seen."),
                .draw = ramp_draw_middle,
                .controls = "value",
                .challenge = &ramp_middle_challenge,
            },
            {
                .title = N_("find the middle of the wall"),
                .text = N_("Now the other way round, with @depth{$w_a = #{w_a}$} and @depth{$w_b = #{w_b}$}. A picture "
                           "hangs at the exact @texture{middle of the wall}. Drag the @camera{mark} on the screen to "
                           "where it appears."),
                .shows = N_("The wall, laid flat in ten even stripes, has a mark at its middle. Under it the screen is "
                            "blank, with your mark at $t = #{t}$."),
                .reveals = N_("The screen's stripes narrow to the right, and your mark is at $t = #{t}$. A line joins "
                              "it to the point of the wall that is seen there."),
                .draw = ramp_draw_half,
                .controls = "t",
                .challenge = &ramp_half_challenge,
            },
        },
};
