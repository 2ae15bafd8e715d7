#include "lesson.h"
#include "lessons/course.h"

static const parameter parameters[] = {
    [NEAR] = {"near", N_("near"), 0.05, 10, FIRST_NEAR, 0.01, .ink = INK_DEPTH, .logarithmic = true},
    [FAR] = {"far", N_("far"), 200, 5000, FIRST_FAR, 10, .ink = INK_DEPTH, .logarithmic = true},
    [BITS] = {"bits", N_("bits, $b$"), 12, 24, 16, 1, .ink = INK_TEXT},
    [DEPTH] = {"depth", N_("wall's depth"), 20, 150, 50, 1, .ink = INK_DEPTH, .logarithmic = true},
    [GAP] = {"gap", N_("gap"), 0.02, 1, 0.15, 0.01, .ink = INK_TEXTURE},
    [TEST] = {"test", N_("test"), 0, 1, 0, 1, .ink = INK_TEXT, .choices = N_("LESS|LEQUAL")},
    [FIRST] = {"first", N_("drawn first"), 0, 1, 0, 1, .ink = INK_TEXT, .choices = N_("wall|poster")},
    [CURVE_NEAR] = {"curve_near", N_("near"), 0.2, 3, 1, 0.05, .ink = INK_DEPTH},
    [CURVE_FAR] = {"curve_far", N_("far"), 7, 12, 11, 0.1, .ink = INK_DEPTH},
    [POST] = {"post", N_("post"), 3.2, 6.8, 4, 0.05, .ink = INK_TEXTURE},
    [REVERSED] = {"reversed", N_("value at near"), 0, 1, 0, 1, .ink = INK_TEXT, .choices = "0|1"},
    [CLIP_CONTROL] = {"clip_control", N_("OpenGL's clip control"), 0, 1, 1, 1, .ink = INK_TEXT,
                      .choices = N_("off|on")},
    [OBJECT_DEPTH] = {"object", N_("nearest object"), 0.5, 5, 2, 0.5, .ink = INK_TEXT},
};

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
                                                N_("That gives up nine tenths of the range, and gains a thousandth in "
                                                   "precision. Almost all the "
                                                   "values are spent close to near.")},
                                               {N_("Push near out, from 0.1 to 1"),
                                                N_("Giving up less than one unit makes every step ten times "
                                                   "finer. Nine tenths of all the values were spent on it.")},
                                               {N_("Either: both are a factor of ten"),
                                                N_("Only near helps. Nine tenths of all the values lay "
                                                   "between 0.1 and 1, and under a thousandth beyond 100.")}},
                                              2},
            },
            {
                .title = N_("Two surfaces, one number"),
                .text =
                    N_("Every @depth{depth $d$} in a band is stored as one number. Where @texture{poster} and wall "
                       "share a band they tie: this is z-fighting. The depth test LESS keeps whichever was drawn "
                       "first, and LEQUAL the last, so order decides. Drag the @texture{poster} out until it always "
                       "wins. Then raise the @depth{wall's depth}."),
                .shows = N_("From above, a slanting wall and a poster #{gap} in front of it cross bands of depth, each "
                            "one stored value. A row of pixels below shows which surface wins, and the picture has "
                            "stripes wherever the poster loses."),
                .draw = depth_draw_fight,
                .controls = "gap depth test first",
                .code = "float s = prj_buffer_from_depth(&camera, depth);\n"
                        "long level = lrintf(s * 65535); /* 16 bits */\n\n"
                        "if (level < buffer[pixel]) { /* LESS */\n"
                        "    buffer[pixel] = level;\n"
                        "    paint(pixel);\n"
                        "}",
            },
            {
                .title = N_("Sixteen levels through the curve"),
                .text =
                    N_("Why are distant bands so thick? The @camera{stored value $s$} comes out of the divide, so it "
                       "is even in $1/d$, from near, @depth{$n$}, to far, @depth{$f$}. Follow a four-bit buffer's "
                       "levels across to the curve and down. Drag @depth{far}: little changes. Drag @depth{near} "
                       "towards the eye: it takes the levels with it."),
                .shows = N_("A curve of stored value against depth rises steeply from near at #{curve_near}, and "
                            "flattens towards far at #{curve_far}. Sixteen even levels, carried across and down, crowd "
                            "by the near plane. The picture draws the same depths as lines on a floor."),
                .draw = depth_draw_levels,
                .controls = "curve_near curve_far post",
                .code = "for (int level = 0; level < 16; level++) {\n"
                        "    float s = level / 15.0f;\n"
                        "    float d = prj_depth_from_buffer(&camera, s);\n"
                        "    printf(\"%2d is depth %.2f\\n"
                        "\", level, d);\n"
                        "}",
            },
            {
                .title = N_("The size of a step"),
                .text =
                    N_("With $b$ bits, one band is @camera{$Δd$} thick. Ten times deeper, it is a hundred times "
                       "thicker. The @texture{poster} is safe while the @camera{dot} is below its @texture{gap}. Drag "
                       "@depth{near}, @depth{far} and the @depth{wall}. Doubling near is worth a whole bit; far is "
                       "worth almost nothing."),
                .shows = N_("On a chart with both axes in powers of ten, the size of a step climbs in a straight line "
                            "from near at #{near} to far at #{far}. A dot on it at the wall's depth, #{depth}, lies "
                            "above or below the gap. The picture shows whether the poster is whole."),
                .draw = depth_draw_step_size,
                .controls = "near far depth bits",
                .code = "float step = prj_depth_step(&camera, 50, PRJ_DEPTH_16);\n"
                        "if (step > gap)\n"
                        "    puts(\"these surfaces will fight\");",
            },
            {
                .title = N_("Reverse it, and use floats"),
                .text =
                    N_("Floats crowd towards 0, where the curve needs no help. Set @b{value at near} to 1, and the "
                       "two crowdings cancel: distant steps become hundreds of times finer. That needs NDC $z$ to run "
                       "from 0 to 1. OpenGL's runs from $-1$, unless its @b{clip control} setting is on. Turn that "
                       "off, and the gain is lost."),
                .shows = N_("One chart carries a small float's 17 values through the curve to their depths. A second "
                            "plots step against depth for a 24-bit integer and a 32-bit float. The float falls far "
                            "below the integer only when near stores 1 and NDC $z$ starts at 0."),
                .draw = depth_draw_reversed,
                .controls = "curve_near reversed clip_control",
                .code = "prj_convention convention = PRJ_OPENGL;\n"
                        "convention.depth_zero_to_one = true; /* glClipControl */\n"
                        "convention.reversed_z = true;\n"
                        "/* Clear the buffer to 0, and test with GREATER. */\n\n"
                        "step = prj_depth_step(&camera, 1000, PRJ_DEPTH_FLOAT);",
                .api = true,
            },
            {
                .title = N_("stop the fight"),
                .text =
                    N_("The buffer has #{bits} bits. The @depth{wall} is at depth #{depth}, with a @texture{gap} of "
                       "#{gap} to its poster. Place @depth{near} and @depth{far} so that a step there is no larger "
                       "than the gap, without clipping an object at depth #{object}. The step stays hidden "
                       "until you check."),
                .shows = N_("A chart of step against depth marks near at #{near}, far at #{far}, the wall, the gap and "
                            "the object, but not the step. The picture shows the striped poster before your change."),
                .reveals = N_("The chart now draws the step, with a dot at the wall to compare with the gap. The "
                              "picture shows the poster with your planes."),
                .draw = depth_draw_challenge,
                .controls = "near far",
                .challenge = &depth_planes_challenge,
            },
        },
};
