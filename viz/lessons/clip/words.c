#include "lesson.h"
#include "lessons/course.h"

static const parameter parameters[] = {
    [A_X] = {"a_x", "$x_a$", -3.5, 3.5, -0.4, 0.1, .ink = INK_TEXTURE},
    [A_W] = {"a_w", "$w_a$", 2.5, 5, 4, 0.1, .ink = INK_DEPTH},
    [B_X] = {"b_x", "$x_b$", -3.5, 3.5, 1.6, 0.1, .ink = INK_TEXTURE},
    [B_W] = {"b_w", "$w_b$", -3, 5, -2, 0.1, .ink = INK_DEPTH},
    [C_X] = {"c_x", "$x_c$", -3.5, 3.5, 2, 0.1, .ink = INK_TEXTURE},
    [C_W] = {"c_w", "$w_c$", -3, 5, 3.5, 0.1, .ink = INK_DEPTH},
    [T] = {"t", "$t$", 0, 1, 0.35, 0.01, .ink = INK_TEXTURE},
    [NEAR] = {"near", N_("near"), 0.01, 2, 1, 0.05, .ink = INK_DEPTH},
    [METHOD] = {"method", N_("method"), 0, 2, 0, 1, .ink = INK_TEXT, .choices = N_("divide first|drop it|clip first")},
    [IMAGE] = {"image", N_("$x/w$ of the cut"), -9999, 9999, -9999, 0.01, .ink = INK_CAMERA, .typed = true},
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
                .text = N_("A @texture{rail} lies on the floor. It starts at @texture{$a$}, ahead of the @camera{eye}, "
                           "and ends at @texture{$b$}, behind your right shoulder. A point's @depth{$w$} is its depth, "
                           "so at @texture{$b$} it is negative. A program divides both ends by @depth{$w$}, and joins "
                           "them. Where does @texture{$b$} land?"),
                .shows = N_("From above, a rail runs from $a$, inside the camera's wedge, to $b$, behind the eye and "
                            "to its right. From outside it passes under the screen. The camera's picture marks only "
                            "$a$, on the floor."),
                .reveals = N_("A line from $b$ through the eye meets the screen on the left and, seen from outside, "
                              "high up. In the picture, a dashed line climbs from $a$ to $b$ in the sky, while the "
                              "real rail runs down to the right."),
                .draw = clip_draw_prediction,
                .question = &(const question){{{N_("In the picture, up and to the left"),
                                                N_("A negative $w$ flips both signs: right becomes left, and floor "
                                                   "becomes sky. The dashed line is drawn instead of the solid one.")},
                                               {N_("Off the picture, down and to the right"),
                                                N_("The real rail does leave that way. But a negative $w$ flips both "
                                                   "signs, and $b$ lands in the sky, on the left.")},
                                               {N_("Nowhere: the divide fails"),
                                                N_("Only $w = 0$ fails. A negative $w$ gives ordinary numbers with "
                                                   "both signs flipped, so $b$ lands in the sky.")}},
                                              1},
            },
            {
                .title = N_("The line that points the wrong way"),
                .text = N_(
                    "Drag @texture{$b$} slowly down, past the @camera{eye}. While it is ahead, joining the two images "
                    "is right. Once it is behind, its line through the eye meets the @camera{screen} on the opposite "
                    "side. The dashed join then covers none of the @texture{true image}: it sets off the other way."),
                .shows = N_("From above, lines through the eye carry $a$, and $b$ at $w = #{b_w}$, to the screen. The "
                            "picture joins their images. Once $b$ is behind the eye, that join is dashed, and leaves "
                            "$a$ the opposite way from the real rail."),
                .draw = clip_draw_failure,
                .controls = "b_x b_w",
                .start = "b_w=2",
                .play = "b_w",
                .code = "/* a camera in #{api}, 4:3, 90 degrees across */\n"
                        "prj_vec3 end = {#{b_x}, -0.75f, #{api:-(|-(|(}#{b_w})}, ndc;\n"
                        "prj_vec4 b = prj_clip_from_view(&camera, end);\n"
                        "\n"
                        "float x = b.x / b.w; /* wrong behind the eye */\n"
                        "if (prj_ndc_from_clip(b, &ndc) != PRJ_OK)\n"
                        "    puts(\"not in front of the eye: clip first\");",
                .shader = "prj_ndc_from_clip:ndc",
                .api = true,
            },
            {
                .title = N_("Out through infinity"),
                .text = N_("Drag the @texture{walker} a fraction @texture{$t$} along the rail. Before the divide, "
                           "nothing special happens: @depth{$w$} falls evenly through 0. After it, the walker's "
                           "@camera{image} races off one side, through infinity, and comes back from the other. It "
                           "visits all of its line except the part between the two ends."),
                .shows = N_("From above, a walker is #{t} of the way from $a$ to $b$. A chart of its image against $t$ "
                            "shoots off to infinity where $w = 0$, and returns dashed from the other side. The picture "
                            "shows the same two trails."),
                .draw = clip_draw_journey,
                .controls = "t b_x b_w",
                .play = "t",
                .code = "/* Clip coordinates change evenly along the rail. */\n"
                        "float t = #{t};\n"
                        "float x = prj_lerp(#{a_x}, #{b_x}, t);\n"
                        "float w = prj_lerp(#{a_w}, #{b_w}, t);\n"
                        "\n"
                        "float image = x / w; /* meaningless unless w > 0 */",
            },
            {
                .title = N_("Test before you divide"),
                .text = N_("In NDC, the screen runs from $-1$ to $1$. But a whole mirror frustum behind the eye passes "
                           "that test too. So test in clip space, before the perspective divide: does $x$ lie from "
                           "@depth{$-w$} up to @depth{$w$}? With a negative @depth{$w$}, nothing does. Drag "
                           "@texture{$b$} through both wedges, and compare the tests."),
                .shows = N_("From above, the wedge ahead of the eye passes both tests, and a dashed mirror wedge "
                            "behind it passes only the test after dividing. $b$ is at $x = #{b_x}$, $w = #{b_w}$, and "
                            "the picture shows where the divide puts it."),
                .draw = clip_draw_wedge_test,
                .controls = "b_x b_w",
                .start = "b_x=1.2",
                .play = "b_w",
                .code = "prj_vec4 b = {.x = #{b_x}, .w = #{b_w}};\n"
                        "unsigned outside = prj_clip_outside(PRJ_OPENGL, b);\n"
                        "\n"
                        "if (outside & PRJ_BEHIND)\n"
                        "    puts(\"behind the eye\");\n"
                        "else if (!(outside & (PRJ_LEFT | PRJ_RIGHT)))\n"
                        "    puts(\"passes: safe to divide\");",
                .shader = "prj_clip_inside:in_sides",
            },
            {
                .title = N_("Cut at the near plane"),
                .text = N_("So cut the rail first: this is clipping. Clip $z$ has a wedge too, and one side of it is "
                           "the @depth{near plane}. A point's margin is positive inside that plane and negative "
                           "outside. It changes evenly along the rail, so @depth{cut} where it is 0. Drag "
                           "@texture{$b$} and @depth{near}. Another API changes the margins, but not @texture{$t$}."),
                .shows = N_("From above, the rail is kept from $a$ as far as the near plane at #{near}. A second "
                            "diagram, of clip $z$ and $w$, has the same cut on the near side of its wedge. The picture "
                            "shows the part that is kept."),
                .draw = clip_draw_cut,
                .controls = "b_x b_w near",
                .start = "near=1.5",
                .play = "near",
                .code = "lens.near_depth = #{near};\n"
                        "if (prj_camera_init(&camera, #{api}, pose, lens,\n"
                        "                    viewport) != PRJ_OK) return;\n"
                        "prj_vec3 from = {#{a_x}, -0.75f, #{api:-|-|}#{a_w}}; /* in view space */\n"
                        "prj_vec3 to = {#{b_x}, -0.75f, #{api:-(|-(|(}#{b_w})};\n"
                        "prj_segment kept; /* kept.t_to is t */\n"
                        "bool any = prj_clip_segment(#{api}, PRJ_NEAR,\n"
                        "    prj_clip_from_view(&camera, from),\n"
                        "    prj_clip_from_view(&camera, to), &kept);",
                .shader = "prj_cut_at_near:t",
                .api = true,
            },
            {
                .title = N_("A triangle gains a corner"),
                .text = N_("This @texture{rug} has one corner behind you. Divide first, and it flies into the sky. "
                           "Drop every triangle that crosses @depth{near}, and the rug vanishes at your feet. Clip "
                           "first, and each crossing edge is cut like the rail. Try all three, and drag the corners: "
                           "when are four left, and when three?"),
                .shows = N_("From above and from outside, a triangular rug with corners $a$, $b$ and $c$ is outlined "
                            "against the near plane, and the part that is drawn is shaded. The picture shows the rug "
                            "as the chosen method draws it, with a tick or a cross."),
                .draw = clip_draw_triangle,
                .controls = "a_x a_w b_x b_w c_x c_w method",
                .start = "a_x=-1.5 b_x=0.8",
                .play = "b_w",
                .code = "/* the camera of step 2, with near at #{near} */\n"
                        "prj_vec3 view[3] = {{#{a_x}, -0.75f, -#{a_w}},\n"
                        "    {#{b_x}, -0.75f, -(#{b_w})}, {#{c_x}, -0.75f, -(#{c_w})}};\n"
                        "prj_polygon rug = {.count = 3};\n"
                        "for (int i = 0; i < 3; i++)\n"
                        "    rug.vertices[i].clip = prj_clip_from_view(&camera, view[i]);\n"
                        "\n"
                        "if (prj_clip_polygon(PRJ_OPENGL, PRJ_NEAR, &rug) == PRJ_OK)\n"
                        "    printf(\"clipping first leaves %zu corners\\n\", rug.count);",
                .shader = "prj_cut_at_near:cut",
            },
            {
                .title = N_("make the cut"),
                .text = N_("In clip space, the rail runs from @texture{$a$}, with $x = #{a_x}$ and @depth{$w = "
                           "#{a_w}$}, to @texture{$b$}, with $x = #{b_x}$ and @depth{$w = #{b_w}$}. @depth{Near} is "
                           "#{near}. At what fraction @texture{$t$} of the way from @texture{$a$} must it be cut, and "
                           "what is the cut's @camera{$x/w$} on the screen? Type both, to two decimals."),
                .on_paper = N_("In clip space, the rail runs from @texture{$a$}, with $x = #{a_x}$ and @depth{$w = "
                               "#{a_w}$}, to @texture{$b$}, with $x = #{b_x}$ and @depth{$w = #{b_w}$}. @depth{Near} "
                               "is #{near}. At what fraction @texture{$t$} of the way from @texture{$a$} must it be "
                               "cut, and what is the cut's @camera{$x/w$} on the screen? Give both to two decimals."),
                .shows = N_("From above, the rail runs from $a$, ahead of the eye, to $b$, behind it. The near plane "
                            "is hidden, and the picture marks only $a$."),
                .reveals = N_("The near plane now crosses the rail, to compare with your cut at $t = #{t}$. The "
                              "picture draws the clipped rail, and a line at the $x/w$ that you gave."),
                .draw = clip_draw_challenge,
                .controls = "t image",
                .challenge = &clip_cut_challenge,
            },
        },
};
