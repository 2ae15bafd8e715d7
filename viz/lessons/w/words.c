#include "lesson.h"
#include "lessons/course.h"

static const parameter parameters[] = {
    [X] = {"x", "$x$", -12, 12, 2, 0.05, .ink = INK_TEXTURE},
    [W] = {"w", "$w$", -3, 8, 2, 0.05, .ink = INK_DEPTH},
    [FACTOR] = {"k", "$λ$", 0.1, 5, 2, 0.05, .ink = INK_TEXTURE},
    [SHIFT] = {"shift", N_("shift"), -4, 4, 1, 0.05, .ink = INK_TEXTURE},
    [TILT] = {"tilt", N_("tilt"), 0, 1, 0, 0.01, .ink = INK_DEPTH},
    [ASIDE] = {"aside", N_("to the right"), -6, 6, 2, 0.1, .ink = INK_DEPTH},
    [AHEAD] = {"ahead", N_("ahead"), 1, 10, 5, 0.1, .ink = INK_DEPTH},
    [START] = {"start", N_("start of the rails"), -5, 5, -1.5, 0.1, .ink = INK_TEXT},
    [ALONG] = {"along", N_("the point's $w$"), 0, 1, 1, 0.01, .ink = INK_DEPTH},
    [GIVEN_X] = {"given_x", N_("given $x$"), -9, 9, 3, 1, .ink = INK_TEXTURE},
    [GIVEN_W] = {"given_w", N_("given $w$"), 2, 8, 2, 1, .ink = INK_DEPTH},
    [NEW_X] = {"new_x", N_("new $x$"), -9999, 9999, -9999, 0.01, .ink = INK_TEXTURE, .typed = true},
    [NEW_W] = {"new_w", N_("new $w$"), -6, 12, 8, 1, .ink = INK_DEPTH},
    [MEET_X] = {"meet_x", N_("NDC $x$"), -1, 1, 0, 0.01, .ink = INK_CAMERA},
    [MEET_Y] = {"meet_y", N_("NDC $y$"), -1, 1, 0.6, 0.01, .ink = INK_CAMERA},
    [RISE] = {"rise", N_("rise"), 0, 3, 0, 0.1, .ink = INK_DEPTH},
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
                .text = N_("Graphics hardware gives every point one number more than it needs, called @depth{$w$}. "
                           "These are homogeneous coordinates. In a world that is only a @camera{line}, a point is "
                           "then a @texture{pair} $(x, w)$. The flag stands at $(1.5, 1)$. Double both numbers, to "
                           "$(3, 2)$. Where does it stand now?"),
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
                .text = N_("Drag the @texture{pair} along its line, which multiplies both numbers by a common factor "
                           "$λ$. The line still meets @depth{$w = 1$} at the same @camera{place}, and dividing by "
                           "@depth{$w$} finds it. That is the perspective divide. Forgetting it is a common bug: the "
                           "dashed flag reads $x$ alone, which works only while @depth{$w = 1$}."),
                .shows =
                    N_("The pair is #{k} times $(1.5, 1)$, on a line through the origin that meets $w = 1$ at 1.5. In "
                       "the picture the flag stays at 1.5, while a dashed flag that is not divided follows $x$."),
                .draw = w_draw_along,
                .controls = "k",
                .play = "k",
                .code = "float lambda = #{k};\n"
                        "prj_vec4 name = {1.5f * lambda, 0, 0, lambda};\n"
                        "prj_vec3 place;\n"
                        "if (prj_ndc_from_clip(name, &place) != PRJ_OK)\n"
                        "    return;\n"
                        "/* place.x is 1.5, for any lambda above 0 */",
                .shader = "prj_ndc_from_clip:ndc",
            },
            {
                .title = N_("Across it, the point moves"),
                .text =
                    N_("Now drag the @texture{pair} anywhere. Lower @depth{$w$} towards 0, and the flag "
                       "flees. At exactly 0 the line never meets @depth{$w = 1$}: the pair is a direction, a point at "
                       "infinity. Go below 0, and the flag returns from the other side. Lesson 6 deals with the "
                       "trouble that causes."),
                .shows =
                    N_("A line runs from the origin through the pair $(#{x}, #{w})$, and the picture's flag stands "
                       "where it meets $w = 1$. When $w$ is 0, an arrow along the world takes the flag's place."),
                .draw = w_draw_across,
                .controls = "x w",
                .start = "x=2.4 w=1.6",
                .play = "w",
                .code = "prj_vec4 pair = {#{x}, 0, 0, #{w}};\n"
                        "prj_vec3 place;\n\n"
                        "/* libproj refuses w <= 0, which a GPU would clip away. */\n"
                        "if (prj_ndc_from_clip(pair, &place) == PRJ_ERROR_BEHIND)\n"
                        "    return;",
                .shader = "prj_ndc_from_clip:ndc",
            },
            {
                .title = N_("What the extra number buys"),
                .text = N_("Alone, a matrix can neither add a constant nor divide. With @depth{$w$}, it gains both. "
                           "Drag the @texture{shift}: the posts slide, but the direction $(1, 0)$ stays. Now raise the "
                           "@depth{tilt}, so that @depth{$w$} grows with $x$. The further posts crowd together, and "
                           "infinity arrives at a place. That is perspective. What if shift · tilt is 1?"),
                .shows = N_("Seven evenly spaced pairs lie on a line that is shifted by #{shift} and tilted by "
                            "#{tilt}. Lines to the origin carry them to $w = 1$, where seven posts stand, as in the "
                            "picture. With any tilt, they crowd towards a place marked infinity."),
                .draw = w_draw_matrix,
                .controls = "shift tilt",
                .start = "shift=-1.5",
                .play = "tilt",
                .code = "prj_mat4 M = prj_mat4_translation((prj_vec3){#{shift}, 0, 0});\n"
                        "M.m[3] = #{tilt}; /* bottom row: w gains tilt * x */\n\n"
                        "prj_vec4 post = {0, 0, 0, 1}, direction = {1, 0, 0, 0};\n"
                        "post = prj_mat4_transform(M, post);\n"
                        "direction = prj_mat4_transform(M, direction);",
                .shader = "prj_clip_from_model:model",
            },
            {
                .title = N_("Where parallel rails meet"),
                .text = N_("In 3D, $P$ is the tilt: it turns @depth{$w = 1$} into the depth. Dividing gives normalised "
                           "device coordinates, NDC, from $-1$ to 1. Slide the @texture{point's} own @depth{$w$} to 0. "
                           "It runs off down the track, yet its image stops at the vanishing point: the image of the "
                           "rails' @depth{direction}. Does the @depth{arrow} move that? Does the rails' start?"),
                .shows = N_("From above, two parallel rails run the same way as an arrow from the eye. In the picture "
                            "they meet on the horizon, at the vanishing point. Both show a point on the track, whose "
                            "$w$ in the world is #{along}."),
                .draw = w_draw_rails,
                .controls = "aside ahead start along",
                .play = "along",
                .code = "/* w times the rails' start, plus their direction */\n"
                        "float w = #{along};\n"
                        "prj_vec4 world = {w * #{start} + #{aside}, 0, #{api:-|-|+}#{ahead}, w};\n"
                        "prj_vec4 clip =\n"
                        "    prj_mat4_transform(camera.clip_from_world, world);\n"
                        "prj_vec3 ndc; /* with w = 0, the vanishing point */\n"
                        "if (prj_ndc_from_clip(clip, &ndc) != PRJ_OK)\n"
                        "    return;",
                .shader = "prj_vanishing_point:world",
                .api = true,
            },
            {
                .title = N_("another name"),
                .text = N_("The homogeneous @texture{pair} $(#{given_x}, #{given_w})$ names a point. Another pair, "
                           "with @depth{$w = #{new_w}$}, names the same point. Work out its @texture{$x$}, and type it "
                           "to one decimal."),
                .on_paper = N_("The homogeneous pair $(#{given_x}, #{given_w})$ names a point. Another pair, with $w = "
                               "#{new_w}$, names the same point. Work out its $x$, to one decimal."),
                .shows = N_("On the plane of pairs, the given pair is at $(#{given_x}, #{given_w})$. The other is "
                            "somewhere on the line $w = #{new_w}$."),
                .reveals = N_("A line now runs through the origin, the given pair and the one that was wanted. If "
                              "yours is another, a cross marks it."),
                .draw = w_draw_name,
                .controls = "new_x",
                .challenge = &w_name_challenge,
            },
            {
                .title = N_("where the rails meet"),
                .text = N_("For every #{ahead} of depth, this track's $x$ changes by #{aside}, and it climbs by "
                           "#{rise}. The camera is level, 1.5 above the floor. It sees 90° across a 4:3 picture, so "
                           "$P$ keeps $x$ and multiplies $y$ by $4/3$. Where is the rails' vanishing point? Type its "
                           "NDC to two decimals, or drag the @camera{ring} there."),
                .on_paper =
                    N_("For every #{ahead} of depth, this track's $x$ changes by #{aside}, and it climbs by #{rise}. "
                       "The camera is level, 1.5 above the floor. It sees 90° across a 4:3 picture, so $P$ keeps $x$ "
                       "and multiplies $y$ by $4/3$. Work out the NDC of the rails' vanishing point, to two decimals."),
                .shows = N_("From above, a short track runs the same way as an arrow from the eye. The picture shows "
                            "it stopping with its rails apart, with scales from $-1$ to 1. Your ring is at "
                            "$(#{meet_x}, #{meet_y})$."),
                .reveals = N_("The rails now run on to their vanishing point. The picture has a tick or a cross for "
                              "your ring at $(#{meet_x}, #{meet_y})$."),
                .draw = w_draw_meeting,
                .controls = "meet_x meet_y",
                .challenge = &w_rails_challenge,
            },
        },
};
