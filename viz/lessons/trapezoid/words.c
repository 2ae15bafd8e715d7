#include "lesson.h"
#include "lessons/course.h"

static const parameter parameters[] = {
    [A_X] = {"a_x", "$A_x$", -4, 4, -3.4, 0.02, .ink = INK_CAMERA},
    [A_Y] = {"a_y", "$A_y$", -2.6, 2.6, -2.2, 0.02, .ink = INK_CAMERA},
    [B_X] = {"b_x", "$B_x$", -4, 4, 3.4, 0.02, .ink = INK_CAMERA},
    [B_Y] = {"b_y", "$B_y$", -2.6, 2.6, -2.2, 0.02, .ink = INK_CAMERA},
    [C_X] = {"c_x", "$C_x$", -4, 4, 1.2, 0.02, .ink = INK_CAMERA},
    [C_Y] = {"c_y", "$C_y$", -2.6, 2.6, 2.2, 0.02, .ink = INK_CAMERA},
    [D_X] = {"d_x", "$D_x$", -4, 4, -1.2, 0.02, .ink = INK_CAMERA},
    [D_Y] = {"d_y", "$D_y$", -2.6, 2.6, 2.2, 0.02, .ink = INK_CAMERA},
    [SPLIT] = {"split", N_("diagonal"), 0, 1, 0, 1, .ink = INK_TEXT, .choices = N_("AC|BD")},
    [WIPE] = {"wipe", N_("wipe from correct to affine"), 0, 1, 0, 0.005, .ink = INK_TEXT},
    [SPANS] = {"spans", N_("spans"), 1, MOST_SPANS, 1, 1, .ink = INK_CAMERA},
    [TURN] = {"turn", N_("turn"), 0, 90, 35, 1, .ink = INK_TEXT},
    [DISTANCE] = {"distance", N_("distance"), 3, 30, 3.2, 0.1, .ink = INK_DEPTH, .logarithmic = true},
    [LONG_SIDE] = {"long_side", N_("long side"), 3, 8, 4, 0.1, .ink = INK_CAMERA},
    [SHORT_SIDE] = {"short_side", N_("short side"), 1, 2, 1, 1, .ink = INK_CAMERA},
    [MARK] = {"mark", N_("mark"), 0, 1, 0.36, 0.005, .ink = INK_TEXTURE},
    [LIMIT] = {"limit", N_("limit"), 4, 16, 8, 1, .ink = INK_TEXT},
};

#define CORNERS "a_x a_y b_x b_y c_x c_y d_x d_y"

const lesson trapezoid_lesson = {
    .name = "trapezoid",
    .title = N_("The trapezoid"),
    .insight = N_("A square in perspective has its centre where the diagonals cross."),
    LESSON_PARAMETERS(parameters),
    .steps =
        {
            {
                .title = N_("where is the centre?"),
                .text =
                    N_("Lay a @texture{chequered square} on the floor, and its @camera{picture} is a trapezoid, with "
                       "the short side further away. A coin lies at the very centre of the square. Where is it in the "
                       "picture?"),
                .shows = N_("A chequered square, seen face on, has a dot at its centre. Its picture on the floor is an "
                            "empty trapezoid, with the long side at the bottom and the short side at the top."),
                .reveals =
                    N_("The square and the trapezoid are both chequered, with their diagonals drawn. In the trapezoid "
                       "the diagonals cross at the dot, about three quarters of the way up to the short side."),
                .draw = trapezoid_draw_prediction,
                .question =
                    &(const question){{{N_("Nearer the long side"),
                                        N_("Near things look large, so the near half of the square takes more "
                                           "than half the height. That pushes the centre away.")},
                                       {N_("Halfway up"),
                                        N_("The far half of the square looks smaller than the near half. The centre is "
                                           "still where the diagonals cross, and that is higher up.")},
                                       {N_("Nearer the short side"),
                                        N_("Perspective keeps straight lines straight, so the centre is still "
                                           "where the diagonals cross.")}},
                                      3},
            },
            {
                .title = N_("Two triangles, and a crease"),
                .text =
                    N_("The chequers are a @texture{texture}, 256 @texture{texels} across. Hardware draws a quad as "
                       "two triangles. Given only screen positions, each spreads its half of the texture evenly, "
                       "knowing nothing of the fourth corner. This is affine mapping, and straight lines kink at the "
                       "diagonal. Drag the @camera{corners}. For which shapes does the crease disappear?"),
                .shows = N_("One quad, with corners $A$ to $D$, is chequered twice. As two evenly mapped triangles, "
                            "its lines can kink at the dividing diagonal. As a real square in perspective they stay "
                            "straight. A dot marks the texture's centre in each."),
                .draw = trapezoid_draw_crease,
                .controls = CORNERS " split",
                .code = "/* the right map, from four pairs of points */\n"
                        "prj_homography h;\n"
                        "if (prj_homography_init(&h, square, quad) == PRJ_OK &&\n"
                        "    prj_homography_apply(&h, uv, &on_screen) == PRJ_OK)\n"
                        "    plot(on_screen);",
            },
            {
                .title = N_("The diagonals know the depth"),
                .text =
                    N_("A diagonal's halves are equal in the world. If @camera{$h_A$} looks three times as long as "
                       "@camera{$h_C$}, then $A$ is three times nearer. That recovers @depth{$q$}, in proportion to "
                       "@depth{$1/w$}, from the picture alone. For texture position @texture{$(u, v)$}, lerp "
                       "@texture{$u$}@depth{$q$}, @texture{$v$}@depth{$q$} and @depth{$q$}, then divide: the crease "
                       "is gone. Drag the @camera{corners}, and wipe to compare."),
                .shows = N_("The crossing of the quad's diagonals cuts $AC$ into the lengths $h_A$ and $h_C$. A second "
                            "picture shows the quad chequered with $q$, free of creases, and the wipe uncovers the "
                            "affine version from the left."),
                .draw = trapezoid_draw_q,
                .controls = CORNERS " wipe",
                .code = "float q[4];\n"
                        "if (prj_quad_q(corners, q) == PRJ_OK)\n"
                        "    for (int i = 0; i < 4; i++)\n"
                        "        set_corner(i, u[i] * q[i], v[i] * q[i], q[i]);\n"
                        "/* In GLSL, textureProj divides at each pixel. */",
            },
            {
                .title = N_("Dividing less often"),
                .text =
                    N_("A divide at every pixel was once too slow. The cure was to divide only at the ends of equal "
                       "@camera{spans}, and lerp between, following the @texture{true curve} with chords. The last "
                       "span is worst: it has the most texels, @texture{$N$}, and the largest ratio of depths, "
                       "@depth{$r$}. Add spans, then drag the @camera{corner} to deepen the floor."),
                .shows = N_("The trapezoid is cut into spans of equal height, and shaded most strongly in the middle "
                            "of the furthest one, where the error is worst. A graph of texel against screen position "
                            "follows the true curve with one straight chord for each span."),
                .draw = trapezoid_draw_subdivision,
                .controls = "spans long_side",
                .start = "spans=2",
                .code = "/* one span, from t0 to t1 on the screen */\n"
                        "float s0 = prj_surface_t(w_a, w_b, t0);\n"
                        "float s1 = prj_surface_t(w_a, w_b, t1);\n"
                        "float error = 256 * (s1 - s0) * prj_affine_error(\n"
                        "    prj_lerp(w_a, w_b, s0), prj_lerp(w_a, w_b, s1));",
            },
            {
                .title = N_("Never divide it yourself"),
                .text =
                    N_("Divide by @depth{$w$} in the vertex shader, and every corner still lands on the right pixel. "
                       "But the hardware now sees @depth{$w = 1$}, and each face creases. Turn the cube, then raise "
                       "the @depth{distance}; the lens zooms to match. As the two @depth{marked corners} come to have "
                       "almost the same @depth{$w$}, the fault fades."),
                .shows = N_("Two pictures of a chequered cube, turned by #{turn}° at a distance of #{distance}, have "
                            "the same outline and the same two marked corners. With $w$ forced to 1, the faces crease "
                            "along their diagonals. With $w$, they look flat."),
                .draw = trapezoid_draw_cube,
                .controls = "turn distance",
                .code = "/* what the hardware does in each triangle */\nprj_vec3 flat, weights;\nif "
                        "(prj_barycentric(corners, pixel, &flat) == PRJ_OK &&\n    prj_perspective_weights(flat, w, "
                        "&weights) == PRJ_OK)\n    u = prj_dot(weights, corner_u);",
            },
            {
                .title = N_("mark the centre"),
                .text =
                    N_("This square's near side measures #{long_side} on the screen and its far side #{short_side}. "
                       "Drag the @texture{mark} to the centre of the square. Work it out from the two lengths: the "
                       "diagonals appear only when you check."),
                .shows = N_("An empty trapezoid has a bottom side of #{long_side} and a top side of #{short_side}. "
                            "Your mark slides on the line between their middles, at #{mark} of the way up."),
                .reveals = N_("Lines run from the trapezoid's two bottom corners through your mark, at #{mark} of the "
                              "way up. They reach the top corners only if the mark is at the centre."),
                .draw = trapezoid_draw_centre,
                .controls = "mark",
                .challenge = &trapezoid_centre_challenge,
            },
            {
                .title = N_("as few spans as will do"),
                .text = N_(
                    "The sides are #{long_side} and #{short_side}, and the @texture{texture} is 256 texels long. Find "
                    "the fewest equal @camera{spans} that keep the error under #{limit} texels everywhere. The last "
                    "span's @texture{$N$} and @depth{$r$} follow the slider; its error stays hidden until you check."),
                .shows = N_("A chequered trapezoid is cut into your spans, of equal height. A graph of texel against "
                            "screen position follows the true curve with one straight chord for each span."),
                .reveals = N_("The trapezoid is shaded by the error in each span. On the graph, the last chord is "
                              "labelled with how many texels it is out by."),
                .draw = trapezoid_draw_span_challenge,
                .controls = "spans",
                .challenge = &trapezoid_spans_challenge,
            },
        },
};
