#include "lesson.h"
#include "lessons/course.h"

static const parameter parameters[] = {
    [A_X] = {"a_x", "A $x$", -4, 4, -3.4, 0.02, .ink = INK_CAMERA},
    [A_Y] = {"a_y", "A $y$", -2.6, 2.6, -2.2, 0.02, .ink = INK_CAMERA},
    [B_X] = {"b_x", "B $x$", -4, 4, 3.4, 0.02, .ink = INK_CAMERA},
    [B_Y] = {"b_y", "B $y$", -2.6, 2.6, -2.2, 0.02, .ink = INK_CAMERA},
    [C_X] = {"c_x", "C $x$", -4, 4, 1.2, 0.02, .ink = INK_CAMERA},
    [C_Y] = {"c_y", "C $y$", -2.6, 2.6, 2.2, 0.02, .ink = INK_CAMERA},
    [D_X] = {"d_x", "D $x$", -4, 4, -1.2, 0.02, .ink = INK_CAMERA},
    [D_Y] = {"d_y", "D $y$", -2.6, 2.6, 2.2, 0.02, .ink = INK_CAMERA},
    [SPLIT] = {"split", N_("diagonal"), 0, 1, 0, 1, .ink = INK_TEXT, .choices = N_("AC|BD")},
    [WIPE] = {"wipe", N_("wipe"), 0, 1, 0, 0.005, .ink = INK_TEXT},
    [SPANS] = {"spans", N_("spans"), 1, MOST_SPANS, 1, 1, .ink = INK_CAMERA},
    [TURN] = {"turn", N_("turn"), 0, 90, 35, 1, .ink = INK_TEXT, .continuous = true},
    [DISTANCE] = {"distance", N_("distance"), 3, 100, 3.2, 0.1, .ink = INK_DEPTH, .logarithmic = true},
    [LONG_SIDE] = {"long_side", N_("long side"), 3, 8, 4, 0.1, .ink = INK_CAMERA},
    [SHORT_SIDE] = {"short_side", N_("short side"), 0.5, 2.5, 1, 0.1, .ink = INK_CAMERA},
    [MARK] = {"mark", "$t$", 0, 1, 0.36, 0.001, .ink = INK_CAMERA},
    [LIMIT] = {"limit", N_("limit"), 4, 16, 8, 1, .ink = INK_TEXT},
    [SPAN_ERROR] = {"error", N_("error, in texels"), -9999, 9999, -9999, 0.01, .ink = INK_TEXT, .typed = true},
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
                .text = N_("Lay a @texture{patterned square} on the floor, and its @camera{picture} is a trapezoid, "
                           "with the short side further away. A coin lies at the very centre of the square. Where is "
                           "it in the picture?"),
                .shows = N_("A chequered square, seen face on, has a dot at its centre. Its picture on the floor is an "
                            "empty trapezoid, with the long side at the bottom and the short side at the top."),
                .reveals =
                    N_("The square and the trapezoid are both chequered, with their diagonals drawn. In the trapezoid "
                       "the diagonals cross at the dot, about three quarters of the way up to the short side."),
                .draw = trapezoid_draw_prediction,
                .question =
                    &(const question){
                        {{N_("Nearer the long side"), N_("Near things look large, so the near half of the square takes "
                                                         "more than half the height. That pushes the centre away.")},
                         {N_("Halfway up"), N_("The far half of the square looks smaller than the near half. The "
                                               "centre is still where the diagonals cross, and that is higher up.")},
                         {N_("Nearer the short side"), N_("Perspective keeps straight lines straight, so the centre is "
                                                          "still where the diagonals cross.")}},
                        3},
            },
            {
                .title = N_("Two triangles, and a crease"),
                .text =
                    N_("The pattern is a @texture{texture}: an image, here 256 @texture{texels} across. A GPU draws a "
                       "quad as two triangles. Given only screen positions, each spreads its half of the texture "
                       "evenly, knowing nothing of the fourth corner. This is affine interpolation, and straight lines "
                       "kink at the diagonal. Drag the @camera{corners}. For which shapes does the crease disappear?"),
                .shows = N_("One quad, with corners A to D, is chequered twice. As two evenly mapped triangles, its "
                            "lines can kink at the dividing diagonal. As a real square in perspective they stay "
                            "straight. A dot marks the texture's centre in each."),
                .draw = trapezoid_draw_crease,
                .controls = CORNERS " split",
                .code = "prj_vec2 quad[4] = {{#{a_x}, #{a_y}}, {#{b_x}, #{b_y}},\n"
                        "                    {#{c_x}, #{c_y}}, {#{d_x}, #{d_y}}};\n"
                        "prj_vec2 square[4] = {{0, 0}, {256, 0}, {256, 256}, {0, 256}};\n"
                        "prj_vec2 a = quad[#{split:0|1}], b = quad[#{split:2|3}], texel;\n"
                        "prj_vec2 dot = {(a.x + b.x) / 2, (a.y + b.y) / 2};\n"
                        "prj_homography right; /* the true map, from four pairs */\n"
                        "if (prj_homography_init(&right, quad, square) == PRJ_OK &&\n"
                        "    prj_homography_apply(&right, dot, &texel) == PRJ_OK)\n"
                        "    printf(\"(%.0f, %.0f) belongs there\\n\", texel.x, texel.y);",
                .shader = "prj_lerp_affine:value",
            },
            {
                .title = N_("The diagonals know the depth"),
                .text = N_("A diagonal's halves are equal in the world, so the half that looks longer leads to the "
                           "nearer corner. Each corner's @depth{$q$}, in proportion to @depth{$1/w$}, is its diagonal "
                           "over the part beyond the crossing. For texture coordinates @texture{$(u, v)$}, lerp "
                           "@texture{$u$}@depth{$q$}, @texture{$v$}@depth{$q$} and @depth{$q$}, then divide by "
                           "@depth{$q$}: the crease is gone. Drag the @camera{corners}, and wipe to compare."),
                .shows = N_("The quad's diagonals cut each other into four parts, each marked with its length. A "
                            "second picture shows the quad textured with $q$, free of creases, and the wipe uncovers "
                            "the affine version from the left."),
                .draw = trapezoid_draw_q,
                .controls = CORNERS " wipe",
                .play = "wipe",
                .start = "c_x=2 c_y=0.8 d_x=-1.6",
                .code = "prj_vec2 quad[4] = {{#{a_x}, #{a_y}}, {#{b_x}, #{b_y}},\n"
                        "                    {#{c_x}, #{c_y}}, {#{d_x}, #{d_y}}};\n"
                        "float q[4];\n"
                        "if (prj_quad_q(quad, q) != PRJ_OK) return;\n"
                        "\n"
                        "/* Any common factor will do. This one gives the page's q. */\n"
                        "float lambda = 1 / q[0] + 1 / q[2];\n"
                        "for (int i = 0; i < 4; i++)\n"
                        "    printf(\"q at %c is %.2f\\n\", 'A' + i, lambda * q[i]);",
                .shader = "prj_corner_q:q",
            },
            {
                .title = N_("Dividing less often"),
                .text =
                    N_("A divide at every pixel was once too slow. The cure was to divide only at the ends of equal "
                       "@camera{spans}, and lerp between, following the @texture{true curve} with chords. The last "
                       "span is worst: it has the greatest @texture{length} in texels, and the largest @depth{ratio} "
                       "of depths. Add spans until the two floors match. Then drag the @camera{corner}."),
                .shows = N_("One trapezoid is textured in #{spans} spans of equal height, and another correctly. With "
                            "few spans, the first has its rows too low. A graph of texel against screen position "
                            "follows the true curve with one straight chord for each span."),
                .draw = trapezoid_draw_subdivision,
                .controls = "spans long_side",
                .start = "spans=2 long_side=6",
                .play = "spans",
                .code = "float w_a = 1, w_b = #{long_side} / #{short_side};\n"
                        "\n"
                        "/* where the last span starts: screen, then floor */\n"
                        "float t = 1 - 1.0f / #{spans};\n"
                        "float s = prj_surface_t(w_a, w_b, t);\n"
                        "\n"
                        "float length = 256 * (1 - s);\n"
                        "float ratio = w_b / prj_lerp(w_a, w_b, s);\n"
                        "float error = length * prj_affine_error(1, ratio);",
            },
            {
                .title = N_("Never divide it yourself"),
                .text = N_(
                    "The vertex shader is your program that gives each vertex its clip coordinates. Divide by "
                    "@depth{$w$} there, and every corner still lands on the right pixel. But the GPU now sees "
                    "@depth{$w = 1$}, and each face creases. Turn the cube, then raise the @depth{distance}; the lens "
                    "zooms to match. As the @depth{marked corners} approach the same @depth{$w$}, the fault fades."),
                .shows = N_("Two pictures of a chequered cube, turned by #{turn}° at a distance of #{distance}, have "
                            "the same outline and the same two marked corners. With $w$ forced to 1, the faces crease "
                            "along their diagonals, and the top's centre is drawn too near. With $w$, they look flat."),
                .draw = trapezoid_draw_cube,
                .controls = "turn distance",
                .play = "turn",
                .code = "/* the marked corners; the camera is #{distance} away */\n"
                        "prj_mat4 M = prj_mat4_rotation((prj_vec3){0, 1, 0},\n"
                        "                               prj_radians(#{turn}));\n"
                        "prj_mat4 PVM = prj_mat4_multiply(camera.clip_from_world, M);\n"
                        "prj_vec4 a = prj_mat4_transform(PVM, (prj_vec4){-1, 1, 1, 1});\n"
                        "prj_vec4 b = prj_mat4_transform(PVM, (prj_vec4){1, 1, -1, 1});\n"
                        "\n"
                        "/* what setting both w to 1 would cost */\n"
                        "float worst = prj_affine_error(a.w, b.w);",
                .shader = "prj_clip_from_model:return",
            },
            {
                .title = N_("mark the centre"),
                .text = N_("A square lies on the floor. On the screen, its near side measures #{long_side} and its far "
                           "side #{short_side}. At what fraction @camera{$t$} of the way from the long side to the "
                           "short does its @texture{centre} appear? Work it out to three decimals, and type it or drag "
                           "the @camera{mark} there."),
                .on_paper = N_("A square lies on the floor. On the screen, its near side measures #{long_side} and its "
                               "far side #{short_side}. At what fraction @camera{$t$} of the way from the long side to "
                               "the short does its @texture{centre} appear? Give three decimals."),
                .shows = N_("An empty trapezoid has a bottom side of #{long_side} and a top side of #{short_side}, and "
                            "a line between their middles."),
                .reveals = N_("Lines run from the trapezoid's two bottom corners through your mark, at #{mark} of the "
                              "way up. They reach the top corners only if the mark is at the centre."),
                .draw = trapezoid_draw_centre,
                .controls = "mark",
                .challenge = &trapezoid_centre_challenge,
            },
            {
                .title = N_("as few spans as will do"),
                .text =
                    N_("The sides are #{long_side} and #{short_side}, and the @texture{texture} is 256 texels "
                       "long. Find the fewest equal @camera{spans} that keep the error under #{limit} texels "
                       "everywhere, and type that error to one decimal. The last span's @texture{length} and "
                       "@depth{ratio} follow the slider, but its error is yours to work out. Round only at the end."),
                .on_paper = N_("A floor's sides measure #{long_side} and #{short_side}, and its @texture{texture} is "
                               "256 texels long. Find the fewest equal @camera{spans} that keep the error under "
                               "#{limit} texels, and that error to one decimal. The last span is the worst, and the "
                               "formulas give its @depth{ratio} and @texture{length}. Round only at the end."),
                .shows = N_("One trapezoid is textured in spans of equal height, and another correctly. A graph of "
                            "texel against screen position shows the true curve."),
                .reveals = N_("On the graph, the last of your chords is labelled with how many texels it is out by."),
                .draw = trapezoid_draw_span_challenge,
                .controls = "spans error",
                .challenge = &trapezoid_spans_challenge,
            },
        },
};
