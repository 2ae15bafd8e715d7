#include "lesson.h"
#include "lessons/course.h"

static const parameter parameters[] = {
    [NEAR] = {"near", N_("near"), 0.001, 10, 0.1, 0.001, .ink = INK_DEPTH, .logarithmic = true},
    [FAR] = {"far", N_("far"), 50, 100000, 1000, 10, .ink = INK_DEPTH, .continuous = true, .logarithmic = true},
    [BITS] = {"bits", N_("bits"), 8, 24, 16, 1, .ink = INK_TEXT},
    [DEPTH] = {"depth", N_("wall's depth"), 20, 500, 50, 1, .ink = INK_DEPTH, .continuous = true, .logarithmic = true},
    [GAP] = {"gap", N_("gap"), 0.001, 1, 0.15, 0.01, .ink = INK_TEXTURE},
    [TEST] = {"test", N_("test"), 0, 1, 0, 1, .ink = INK_TEXT, .choices = N_("LESS|LEQUAL")},
    [FIRST] = {"first", N_("drawn first"), 0, 1, 0, 1, .ink = INK_TEXT, .choices = N_("wall|poster")},
    [CURVE_NEAR] = {"curve_near", N_("near"), 0.01, 3, 1, 0.05, .ink = INK_DEPTH, .logarithmic = true},
    [CURVE_FAR] = {"curve_far", N_("far"), 7, 10000, 11, 0.1, .ink = INK_DEPTH, .logarithmic = true},
    [POST] = {"post", N_("post"), 3.2, 6.8, 4, 0.05, .ink = INK_TEXTURE},
    [REVERSED] = {"reversed", N_("value at near"), 0, 1, 0, 1, .ink = INK_TEXT, .choices = "0|1"},
    [CLIP_CONTROL] = {"clip_control", N_("OpenGL's clip control"), 0, 1, 1, 1, .ink = INK_TEXT,
                      .choices = N_("off|on")},
    [OBJECT_DEPTH] = {"object", N_("nearest object"), 0.5, 5, 2, 0.5, .ink = INK_TEXT},
    [SAFE_GAP] = {"safe_gap", N_("least safe gap"), -9999, 9999, -9999, 0.0001, .ink = INK_TEXTURE, .typed = true},
};

static const char least_near_task[] =
    N_("The depth buffer has #{bits} bits, and @depth{far} is #{far}. A @depth{wall} at depth #{depth} has a "
       "@texture{gap} of #{gap} to its poster. Things come close to this camera, so @depth{near} must be as small as "
       "it can be. Work out the least near for which a @camera{step} at the wall fits in the gap, to two decimals.");
static const char safe_gap_task[] =
    N_("The depth buffer has #{bits} bits, and @depth{far} is #{far}. The nearest object is at depth #{object}, and "
       "must not be clipped. Choose @depth{near} as well as you can. What is then the least @texture{gap} that keeps a "
       "poster safe on a @depth{wall} at depth #{depth}? Give three decimals.");

const lesson depth_lesson = {
    .name = "depth",
    .title = N_("Where depth goes"),
    .insight = N_("Equal steps of stored depth are unequal steps in the world."),
    LESSON_PARAMETERS(parameters),
    .steps =
        {
            {
                .title = N_("which plane would you move?"),
                .text = N_(
                    "A @texture{poster} hangs #{gap} in front of a wall, #{depth} away. The depth buffer remembers the "
                    "nearest surface at each pixel, as a #{bits}-bit number that spans @depth{near} to @depth{far}. "
                    "Here it cannot tell the two apart, and the wall shows through. Which change cures that?"),
                .shows = N_("Two pictures show a poster on a wall. In the one that should be seen, the poster is "
                            "whole. With near at #{near} and far at #{far}, stripes of wall show through it."),
                .reveals = N_("With far pulled in, stripes of wall still show through the poster. With near pushed "
                              "out, the poster is whole."),
                .draw = depth_draw_prediction,
                .question = &(const question){{{N_("Pull far in, from 1000 to 100"),
                                                N_("That gives up nine tenths of the range, and makes the steps only a "
                                                   "thousandth finer. Almost all the values are spent close to near.")},
                                               {N_("Push near out, from 0.1 to 1"),
                                                N_("Giving up less than one unit makes every step ten times finer. "
                                                   "Nine tenths of all the values were spent on it.")},
                                               {N_("Either: both are a factor of ten"),
                                                N_("Only near helps. Nine tenths of all the values lay between 0.1 and "
                                                   "1, and under a thousandth beyond 100.")}},
                                              2},
            },
            {
                .title = N_("Two surfaces, one number"),
                .text = N_("Every @depth{depth} in a band is stored as one number. Where @texture{poster} and wall "
                           "share a band they tie: this is z-fighting. The depth test LESS keeps whichever was drawn "
                           "first, and LEQUAL the last, so order decides. Drag the @texture{poster} out until it "
                           "always wins. Then raise the @depth{wall's depth}."),
                .shows = N_("From above, a slanting wall and a poster #{gap} in front of it cross bands of depth, each "
                            "one stored value. A row of pixels below shows which surface wins, and the picture has "
                            "stripes wherever the poster loses."),
                .draw = depth_draw_fight,
                .controls = "gap depth test first",
                .play = "depth",
                .code = "/* a camera with near at #{near} and far at #{far} */\n"
                        "float top = (1 << #{bits}) - 1, depth = #{depth};\n"
                        "long wall = lrintf(top * prj_buffer_from_depth(&camera, depth));\n"
                        "long poster = lrintf(\n"
                        "    top * prj_buffer_from_depth(&camera, depth - #{gap}));\n"
                        "\n"
                        "/* The test is on whichever is drawn second. */\n"
                        "bool passes = #{first:poster|wall} #{test:<|<=} #{first:wall|poster};",
            },
            {
                .title = N_("Sixteen levels through the curve"),
                .text = N_("Why are distant bands so thick? The @camera{stored value} comes out of the perspective "
                           "divide, so it is even in @depth{1/depth}, from 0 at @depth{near} to 1 at @depth{far}. "
                           "Follow a four-bit buffer's levels across to the curve and down. Drag @depth{far}: little "
                           "changes. Drag @depth{near} towards the eye: it takes the levels with it."),
                .shows = N_("A curve of stored value against depth rises steeply from near at #{curve_near}, and "
                            "flattens towards far at #{curve_far}. Sixteen even levels, carried across and down, crowd "
                            "by the near plane. The picture draws the same depths as lines on a floor."),
                .draw = depth_draw_levels,
                .controls = "curve_near curve_far post",
                .play = "curve_near",
                .code = "prj_lens lens = prj_lens_fov(fov, #{curve_near}, #{curve_far});\n"
                        "if (prj_camera_init(&camera, PRJ_OPENGL, pose, lens,\n"
                        "                    viewport) != PRJ_OK) return;\n"
                        "float stored = prj_buffer_from_depth(&camera, #{post});\n"
                        "\n"
                        "for (int level = 0; level < 16; level++)\n"
                        "    printf(\"%2d is depth %.2f\\n\", level,\n"
                        "           prj_depth_from_buffer(&camera, level / 15.0f));",
                .shader = "prj_buffer_from_depth:stored",
            },
            {
                .title = N_("The size of a step"),
                .text = N_("One band's thickness is a @camera{step}. Ten times deeper, it is a hundred times thicker. "
                           "The @texture{poster} is safe while the @camera{dot} is below its @texture{gap}. Drag "
                           "@depth{near}, @depth{far} and the @depth{wall}. Doubling near is worth a whole bit; far is "
                           "worth almost nothing."),
                .shows = N_("On a chart with both axes in powers of ten, the size of a step climbs in a straight line "
                            "from near at #{near} to far at #{far}. A dot on it at the wall's depth, #{depth}, lies "
                            "above or below the gap. The picture shows whether the poster is whole."),
                .draw = depth_draw_step_size,
                .controls = "near far depth bits",
                .play = "near",
                .code = "prj_lens lens = prj_lens_fov(fov, #{near}, #{far});\n"
                        "if (prj_camera_init(&camera, PRJ_OPENGL, pose, lens,\n"
                        "                    viewport) != PRJ_OK) return;\n"
                        "\n"
                        "/* Each bit fewer than 24 doubles the step. */\n"
                        "float step = prj_depth_step(&camera, #{depth}, PRJ_DEPTH_24);\n"
                        "step *= 16777215.0f / ((1 << #{bits}) - 1);\n"
                        "if (step > #{gap})\n"
                        "    puts(\"these surfaces can fight\");",
            },
            {
                .title = N_("Reverse it, and use floats"),
                .text = N_("Floats crowd towards 0, where steps are already fine. Set @b{value at near} to 1, which "
                           "is called reversed z, and the two crowdings cancel: distant steps become hundreds of times "
                           "finer. That needs NDC $z$ to run from 0. OpenGL's runs from $-1$, unless its @b{clip "
                           "control} is on. Turn that off, and the gain is lost."),
                .shows = N_("Two charts share a scale of depth in powers of ten, with near at #{curve_near} and far at "
                            "#{curve_far}. One carries a small float's values through the curve to their depths. The "
                            "other plots the step of a 24-bit integer and a 32-bit float. The float does far better "
                            "only when near stores 1 and NDC $z$ starts at 0."),
                .draw = depth_draw_reversed,
                .controls = "curve_near curve_far reversed clip_control",
                .start = "curve_far=1000",
                .code = "prj_convention api = #{api};\n"
                        "api.depth_zero_to_one |= #{clip_control:false|true}; /* glClipControl */\n"
                        "api.reversed_z = #{reversed:false|true}; /* #{reversed:clear to 1, test LESS|clear to 0, test "
                        "GREATER} */\n"
                        "prj_lens lens = prj_lens_fov(fov, #{curve_near}, #{curve_far});\n"
                        "if (prj_camera_init(&camera, api, pose, lens,\n"
                        "                    viewport) != PRJ_OK) return;\n"
                        "\n"
                        "float depth = #{curve_far} / 2;\n"
                        "float step = prj_depth_step(&camera, depth, PRJ_DEPTH_FLOAT);",
                .shader = "#{reversed:prj_buffer_from_depth|prj_reversed_from_depth}:stored",
                .api = true,
            },
            {
                .title = N_("stop the fight"),
                .text = least_near_task,
                .on_paper = least_near_task,
                .shows = N_("A chart of step against depth marks far at #{far}, the wall and the gap, but not the "
                            "step. In the picture, near is too close, and the wall hides much or all of the poster."),
                .reveals = N_("The chart now draws the step, with a dot at the wall to compare with the gap. The "
                              "picture shows the poster with your near."),
                .draw = depth_draw_least_near,
                .controls = "near",
                .challenge = &depth_planes_challenge,
            },
            {
                .title = N_("hang the poster"),
                .text = safe_gap_task,
                .on_paper = safe_gap_task,
                .shows = N_("A chart of step against depth marks the object, the wall and far, but not the step. The "
                            "picture shows a poster on the wall, with near too close."),
                .reveals = N_("The chart now draws the step with near at the object, and a dot at the wall to compare "
                              "with your gap. The picture shows the poster at that gap."),
                .draw = depth_draw_safe_gap,
                .controls = "safe_gap",
                .challenge = &depth_gap_challenge,
            },
        },
};
