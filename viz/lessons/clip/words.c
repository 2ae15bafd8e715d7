#include "lesson.h"
#include "lessons/course.h"

static const parameter parameters[] = {
    [A_X] = {"a_x", N_("$x$ of $A$"), -3.5, 3.5, -0.4, 0.1, .ink = INK_TEXTURE},
    [A_W] = {"a_w", N_("$w$ of $A$"), 2.5, 5, 4, 0.1, .ink = INK_DEPTH},
    [B_X] = {"b_x", N_("$x$ of $B$"), -3.5, 3.5, 1.6, 0.1, .ink = INK_TEXTURE},
    [B_W] = {"b_w", N_("$w$ of $B$"), -3, 5, -2, 0.1, .ink = INK_DEPTH},
    [C_X] = {"c_x", N_("$x$ of $C$"), -3.5, 3.5, 2, 0.1, .ink = INK_TEXTURE},
    [C_W] = {"c_w", N_("$w$ of $C$"), -3, 5, 3.5, 0.1, .ink = INK_DEPTH},
    [T] = {"t", "$t$", 0, 1, 0.35, 0.01, .ink = INK_TEXTURE},
    [NEAR] = {"near", N_("near"), 0.5, 2, 1, 0.05, .ink = INK_DEPTH},
    [METHOD] = {"method", N_("method"), 0, 2, 0, 1, .ink = INK_TEXT, .choices = N_("divide first|drop it|clip first")},
};

const lesson clip_lesson = {
    .name = "clip",
    .title = N_("Clip before dividing"),
    .insight = N_("Dividing forgets whether a point was behind you."),
    LESSON_PARAMETERS(parameters),
    .steps =
        {
            {
                .title = N_("where does the other end land?"),
                .text =
                    N_("A @texture{rail} lies on the floor. It starts at @texture{$A$}, ahead of the @camera{eye}, "
                       "and ends at @texture{$B$}, behind your right shoulder. A point's @depth{$w$} is its depth, so "
                       "at @texture{$B$} it is negative. A program divides both ends by @depth{$w$}, and joins them. "
                       "Where does @texture{$B$} land?"),
                .shows = N_("From above, a rail runs from $A$, inside the camera's wedge, to $B$, behind the eye and "
                            "to its right. The camera's picture marks only $A$, on the floor."),
                .reveals = N_("A line from $B$ through the eye meets the screen on the left. In the picture, a dashed "
                              "line climbs from $A$ to $B$ in the sky, while the real rail runs down to the right."),
                .draw = clip_draw_prediction,
                .question =
                    &(const question){{{N_("In the picture, up and to the left"),
                                        N_("A negative $w$ flips both signs: right becomes left, and floor "
                                           "becomes sky. The dashed line is drawn instead of the solid one.")},
                                       {N_("Off the picture, down and to the right"),
                                        N_("The real rail does leave that way. But a negative $w$ flips both "
                                           "signs, and $B$ lands in the sky, on the left.")},
                                       {N_("Nowhere: the divide fails"),
                                        N_("Only $w = 0$ fails. A negative $w$ gives ordinary numbers with both "
                                           "signs flipped, so $B$ lands in the sky.")}},
                                      1},
            },
            {
                .title = N_("The line that points the wrong way"),
                .text = N_(
                    "Drag @texture{$B$} slowly down, past the @camera{eye}. While it is ahead, joining the two images "
                    "is right. Once it is behind, its line through the eye meets the @camera{screen} on the opposite "
                    "side. The dashed join then covers none of the @texture{real image}: it sets off the other way."),
                .shows = N_("From above, lines through the eye carry $A$, and $B$ at $w = #{b_w}$, to the screen. The "
                            "picture joins their images. Once $B$ is behind the eye, that join is dashed, and leaves "
                            "$A$ the opposite way from the real rail."),
                .draw = clip_draw_failure,
                .controls = "b_x b_w",
                .start = "b_w=2",
                .code = "prj_vec4 b = prj_clip_from_world(&camera, end);\n\n"
                        "float x = b.x / b.w; /* wrong behind the eye */\n\n"
                        "if (prj_ndc_from_clip(b, &ndc) != PRJ_OK)\n"
                        "    puts(\"not in front of the eye: clip first\");",
                .api = true,
            },
            {
                .title = N_("Out through infinity"),
                .text =
                    N_("Drag the @texture{walker} a fraction @texture{$t$} along the rail. Before the divide, nothing "
                       "special happens: @depth{$w$} falls evenly through 0. After it, the walker's @camera{image} "
                       "races off one side, through infinity, and comes back from the other. It visits all of its "
                       "line except the part between the two ends."),
                .shows = N_("From above, a walker is #{t} of the way from $A$ to $B$. A chart of its image against $t$ "
                            "shoots off to infinity where $w = 0$, and returns dashed from the other side. The picture "
                            "shows the same two trails."),
                .draw = clip_draw_journey,
                .controls = "t b_x b_w",
                .code = "/* Clip coordinates are linear along the rail. */\n"
                        "float x = prj_lerp(a.x, b.x, t);\n"
                        "float w = prj_lerp(a.w, b.w, t);\n\n"
                        "/* NaN unless w > 0, so nothing comes back. */\n"
                        "float image = x * prj_inverse_w(w);",
            },
            {
                .title = N_("Test before you divide"),
                .text =
                    N_("After the divide, the screen runs from $-1$ to $1$. But a whole mirror wedge behind the eye "
                       "passes that test too. Before the divide, ask whether $x$ lies from @depth{$-w$} up to "
                       "@depth{$w$}. With a negative @depth{$w$}, nothing does. Drag @texture{$B$} through both "
                       "wedges, and compare the tests."),
                .shows = N_("From above, the wedge ahead of the eye passes both tests, and a dashed mirror wedge "
                            "behind it passes only the test after dividing. $B$ is at $x = #{b_x}$, $w = #{b_w}$, and "
                            "the picture shows where the divide puts it."),
                .draw = clip_draw_wedge_test,
                .controls = "b_x b_w",
                .start = "b_x=1.2",
                .code = "unsigned outside = prj_clip_outside(convention, b);\n"
                        "if (outside & PRJ_BEHIND)\n"
                        "    puts(\"behind the eye\");\n"
                        "if (outside == 0)\n"
                        "    puts(\"in view: safe to divide\");",
            },
            {
                .title = N_("Cut at the near plane"),
                .text =
                    N_("So cut the rail first. Clip $z$ has a wedge too, and one side of it is the @depth{near "
                       "plane}. A point's margin $m$ is positive inside that plane and negative outside. It changes "
                       "evenly along the rail, so @depth{cut} where $m = 0$. Drag @texture{$B$} and @depth{near}. "
                       "Another API changes $m$, but not the fraction @texture{$t$}."),
                .shows = N_("From above, the rail is kept from $A$ as far as the near plane at #{near}. A second "
                            "diagram, of clip $z$ and $w$, has the same cut on the near side of its wedge. The picture "
                            "shows the part that is kept."),
                .draw = clip_draw_cut,
                .controls = "b_x b_w near",
                .start = "near=1.5",
                .code = "prj_segment kept;\n"
                        "if (prj_clip_segment(convention, PRJ_NEAR, a, b, &kept) &&\n"
                        "    prj_ndc_from_clip(kept.from, &from) == PRJ_OK &&\n"
                        "    prj_ndc_from_clip(kept.to, &to) == PRJ_OK)\n"
                        "    draw_line(from, to);",
                .api = true,
            },
            {
                .title = N_("A triangle gains a corner"),
                .text =
                    N_("This @texture{rug} has one corner behind you. Divide first, and it flies into the sky. Drop "
                       "every triangle that crosses @depth{near}, and the rug vanishes at your feet. Clip first, and "
                       "each crossing edge is cut like the rail. Try all three, and drag the corners: when are four "
                       "left, and when three?"),
                .shows = N_("From above, a triangular rug with corners $A$, $B$ and $C$ is outlined against the near "
                            "plane, and the part that is drawn is shaded. The picture shows the rug as the chosen "
                            "method draws it, with a tick or a cross."),
                .draw = clip_draw_triangle,
                .controls = "a_x a_w b_x b_w c_x c_w method",
                .start = "a_x=-1.5 b_x=0.8",
                .code = "prj_polygon p = {3, {{a}, {b}, {c}}};\n"
                        "if (prj_clip_polygon(convention, PRJ_NEAR, &p) == PRJ_OK)\n"
                        "    for (size_t i = 2; i < p.count; i++)\n"
                        "        draw(p.vertices[0], p.vertices[i - 1],\n"
                        "             p.vertices[i]);",
            },
            {
                .title = N_("make the cut"),
                .text =
                    N_("The rail runs from @texture{$A$}, at depth #{a_w}, to @texture{$B$}, at depth #{b_w}. The "
                       "@depth{near plane} is at #{near}, and stays hidden until you check. Drag the @texture{cut} to "
                       "the fraction @texture{$t$} of the way from @texture{$A$} at which the rail must end."),
                .shows = N_("From above, the rail runs from $A$, ahead of the eye, to $B$, behind it, with your cut at "
                            "$t = #{t}$. The near plane is hidden, and the picture marks only $A$."),
                .reveals = N_("The near plane now crosses the rail, to compare with your cut. The picture draws the "
                              "rail from $A$ to the cut, with a tick or a cross."),
                .draw = clip_draw_challenge,
                .controls = "t",
                .challenge = &clip_cut_challenge,
            },
        },
};
