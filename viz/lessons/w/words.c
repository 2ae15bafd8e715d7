#include "lesson.h"
#include "lessons/course.h"

static const parameter parameters[] = {
    [X] = {"x", "$x$", -4, 4, 2, 0.05, .ink = INK_TEXTURE},
    [W] = {"w", "$w$", -1.5, 3, 2, 0.05, .ink = INK_DEPTH},
    [FACTOR] = {"k", "$k$", 0.25, 2.75, 2, 0.05, .ink = INK_TEXTURE},
    [SHIFT] = {"shift", "$t$", -2, 2, 1, 0.05, .ink = INK_TEXTURE},
    [TILT] = {"tilt", "$p$", 0, 0.8, 0, 0.01, .ink = INK_DEPTH},
    [ASIDE] = {"aside", N_("to the right"), -3, 3, 2, 0.1, .ink = INK_DEPTH},
    [AHEAD] = {"ahead", N_("ahead"), 2, 6, 5, 0.1, .ink = INK_DEPTH},
    [START] = {"start", N_("start of the rails"), -3, 3, -1.5, 0.1, .ink = INK_TEXT},
    [ALONG] = {"along", N_("$w$ of the point"), 0, 1, 0.8, 0.01, .ink = INK_DEPTH},
    [GIVEN_X] = {"given_x", N_("given $x$"), 1, 7, 3, 1, .ink = INK_TEXTURE},
    [GIVEN_W] = {"given_w", N_("given $w$"), 2, 4, 2, 1, .ink = INK_DEPTH},
    [NEW_X] = {"new_x", N_("new $x$"), 0, 25, 0, 0.5, .ink = INK_TEXTURE},
    [NEW_W] = {"new_w", N_("new $w$"), 4, 9, 8, 1, .ink = INK_DEPTH},
    [MEET_X] = {"meet_x", N_("across"), -1, 1, 0, 0.01, .ink = INK_CAMERA},
    [MEET_Y] = {"meet_y", N_("up"), -1, 1, 0.6, 0.01, .ink = INK_CAMERA},
};

const lesson w_lesson = {
    .name = "w",
    .title = N_("What w is"),
    .insight = N_("A point is a whole line through the origin."),
    LESSON_PARAMETERS(parameters),
    .steps =
        {
            {
                .title = N_("double both numbers"),
                .text =
                    N_("Graphics hardware gives every point one number more than it needs, called @depth{$w$}. So in "
                       "a world that is only a @camera{line}, a point is a @texture{pair} $(x, w)$. The flag, our "
                       "mark, stands "
                       "at $(1.5, 1)$. Double both numbers, to $(3, 2)$. Where does it stand now?"),
                .shows =
                    N_("On a plane with $x$ across and $w$ up, the pair $(1.5, 1)$ lies on the line $w = 1$, with $(3, "
                       "2)$ above it and to the right. A picture shows that line as a world, with the flag at 1.5."),
                .reveals = N_("One line through the origin now joins $(1.5, 1)$, $(3, 2)$ and two more pairs. In the "
                              "picture, the flag has not moved from 1.5."),
                .draw = w_draw_prediction,
                .question =
                    &(const question){{{N_("At 3, twice as far out"),
                                        N_("That reads $x$ alone. The place is $x/w$, and $3/2$ is still 1.5.")},
                                       {N_("Off the line, out of its world"),
                                        N_("The pair has left the line, but it is only a name. The "
                                           "place that it names is $x/w$, which is still 1.5.")},
                                       {N_("At 1.5, where it was"),
                                        N_("The place is $x/w$. Every pair on this line through the origin is a "
                                           "name for the same point.")}},
                                      3},
            },
            {
                .title = N_("Along the line, nothing changes"),
                .text =
                    N_("Drag the @texture{pair} along its line, which multiplies both numbers by some $k$. The line "
                       "still meets @depth{$w = 1$} at the same @camera{place}, and dividing by @depth{$w$} finds it. "
                       "Forgetting to divide is a common bug: the dashed mark reads $x$ alone, and is right only "
                       "while @depth{$w$} is 1."),
                .shows =
                    N_("The pair is #{k} times $(1.5, 1)$, on a line through the origin that meets $w = 1$ at 1.5. In "
                       "the picture the flag stays at 1.5, while a dashed flag that is not divided follows $x$."),
                .draw = w_draw_along,
                .controls = "k",
                .code = "prj_vec4 name = {1.5f * k, 0, 0, k};\n"
                        "prj_vec3 place;\n"
                        "if (prj_ndc_from_clip(name, &place) == PRJ_OK)\n"
                        "    x = place.x; /* 1.5, for any k > 0 */",
            },
            {
                .title = N_("Across it, the point moves"),
                .text =
                    N_("Now drag the @texture{pair} anywhere. Lower @depth{$w$} towards 0, and the mark "
                       "flees. At exactly 0 the line never meets @depth{$w = 1$}: the pair is a direction, a point at "
                       "infinity. Go below 0, and the mark returns from the other side. Lesson 6 deals with the "
                       "trouble that causes."),
                .shows =
                    N_("A line runs from the origin through the pair $(#{x}, #{w})$, and the picture's flag stands "
                       "where it meets $w = 1$. When $w$ is 0, an arrow along the world takes the flag's place."),
                .draw = w_draw_across,
                .controls = "x w",
                .start = "x=2.4 w=1.6",
                .code = "prj_vec4 pair = {x, 0, 0, w};\n"
                        "prj_vec3 place;\n\n"
                        "/* The divide refuses w <= 0. */\n"
                        "if (prj_ndc_from_clip(pair, &place) == PRJ_ERROR_BEHIND)\n"
                        "    return;",
            },
            {
                .title = N_("What the extra number buys"),
                .text =
                    N_("A matrix can neither add a constant nor divide. With @depth{$w$}, it does both. This one has "
                       "entries @texture{$t$} and @depth{$p$}. Drag @texture{$t$}: the posts slide, but the direction "
                       "$(1, 0)$ stays. Now drag @depth{$p$} up, so that @depth{$w$} grows with $x$. The further "
                       "posts crowd together, and infinity itself arrives at a place. That is perspective."),
                .shows = N_("Seven evenly spaced pairs lie on a line that is shifted by $t = #{shift}$ and tilted by "
                            "$p = #{tilt}$. Lines to the origin carry them to $w = 1$, where the picture stands seven "
                            "posts. With any tilt, they crowd towards a place marked infinity."),
                .draw = w_draw_matrix,
                .controls = "shift tilt",
                .start = "shift=-1.5",
                .code = "prj_mat4 m = prj_mat4_translation((prj_vec3){t, 0, 0});\n"
                        "m.m[3] = p; /* bottom row: w gains p * x */\n\n"
                        "post = prj_mat4_transform(m, (prj_vec4){x, 0, 0, 1});\n"
                        "end  = prj_mat4_transform(m, (prj_vec4){1, 0, 0, 0});",
            },
            {
                .title = N_("Where parallel rails meet"),
                .text =
                    N_("A projection matrix does that in 3D. It gives clip coordinates; after the divide they are "
                       "normalised device coordinates, NDC. Slide @depth{$w$} to 0: the @texture{point} runs off down "
                       "the track, yet its image stops, at the image of the rails' @depth{direction}. Drag the "
                       "@depth{arrow}, then the start of the rails. Which moves the meeting point?"),
                .shows = N_("From above, two parallel rails run the same way as an arrow from the eye. In the picture "
                            "they meet on the horizon, at a spot marked $w = 0$. Both show a point on the track, with "
                            "$w = #{along}$."),
                .draw = w_draw_rails,
                .controls = "aside ahead start along",
                .code = "prj_vec4 direction = {2, 0, -5, 0};\n"
                        "prj_vec4 clip = prj_mat4_transform(\n"
                        "    camera.clip_from_world, direction);\n"
                        "if (prj_ndc_from_clip(clip, &ndc) == PRJ_OK)\n"
                        "    vanishing = prj_window_from_ndc(&camera, ndc);",
                .api = true,
            },
            {
                .title = N_("another name"),
                .text = N_("The pair (#{given_x}, #{given_w}) names a point. Drag the @texture{ringed pair} until it "
                           "names the same point with @depth{$w$} = #{new_w}. The lines through the origin stay hidden "
                           "until you check."),
                .shows = N_("On the plane of pairs, the given pair is at $(#{given_x}, #{given_w})$. Yours slides "
                            "along the line $w = #{new_w}$, and is now at $x = #{new_x}$."),
                .reveals = N_("Lines now run from the origin through the given pair and through yours. They are one "
                              "line only if both name the same point."),
                .draw = w_draw_name,
                .controls = "new_x",
                .challenge = &w_name_challenge,
            },
            {
                .title = N_("where the rails meet"),
                .text = N_("This track runs in the @depth{direction} of the arrow: $x$ changes by #{aside} for every "
                           "#{ahead} of depth. The camera is level, and sees 90° across. Drag the @camera{ring} in the "
                           "picture to where the rails would meet if they went on for ever."),
                .shows = N_("From above, a short track runs the same way as an arrow from the eye. The picture shows "
                            "it stopping with its rails apart, under a scale from $-1$ to 1. Your ring is at "
                            "$(#{meet_x}, #{meet_y})$."),
                .reveals = N_("The picture has a tick or a cross for your ring at $(#{meet_x}, #{meet_y})$. If it is "
                              "right, the rails run on to meet there."),
                .draw = w_draw_meeting,
                .controls = "meet_x meet_y",
                .challenge = &w_rails_challenge,
            },
        },
};
