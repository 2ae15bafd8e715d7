#include "lesson.h"
#include "lessons/course.h"

static const parameter parameters[] = {
    [EYE_X] = {"eye_x", N_("projector $x$"), -2.5, 2, 0, 0.05, .ink = INK_LIGHT},
    [EYE_Y] = {"eye_y", N_("projector $y$"), 0, 1.5, 0.2, 0.05, .ink = INK_LIGHT},
    [FOV] = {"fov", N_("beam angle"), 15, 50, 40, 1, .ink = INK_LIGHT},
    [TURN] = {"turn", N_("wall"), -35, 45, 35, 1, .ink = INK_MUTED},
    [PROBE] = {"probe", N_("point"), -3.2, 3.2, 1.2, 0.02, .ink = INK_TEXTURE},
    [HEIGHT] = {"height", N_("height"), -1, 1, 0.6, 0.02, .ink = INK_TEXTURE},
    [BIAS] = {"bias", N_("bias matrix"), 0, 1, 0, 1, .ink = INK_TEXT, .choices = N_("left out|included")},
    [DIVIDE] = {"divide", N_("place of the divide"), 0, 1, 0, 1, .ink = INK_TEXT, .choices = N_("vertex|pixel")},
    [FIRST_ROW] = {"first_row", N_("image's first row"), 0, 1, 1, 1, .ink = INK_TEXT, .choices = N_("bottom|top")},
    [V_SCALE] = {"v_scale", N_("$y$ scale in $B$"), 0, 1, 0, 1, .ink = INK_TEXT, .choices = "+½|−½"},
    [SHIFT] = {"shift", N_("shift"), 0.5, 1, 0.5, 0.5, .ink = INK_TEXT},
    [CARDS] = {"shift_x", N_("shift card"), 0.5, 4, 1, 0.05, .ink = INK_TEXTURE},
    {"shift_y", N_("shift card"), 0, 2, 0, 0.1, .ink = INK_TEXTURE},
    {"halve_x", N_("halve card"), 0.5, 4, 2.5, 0.05, .ink = INK_TEXTURE},
    {"halve_y", N_("halve card"), 0, 2, 0, 0.1, .ink = INK_TEXTURE},
    {"p_x", N_("P card"), 0.5, 4, 3.9, 0.05, .ink = INK_LIGHT},
    {"p_y", N_("P card"), 0, 2, 2, 0.1, .ink = INK_LIGHT},
    [LEFT_DEPTH] = {"left_depth", N_("left depth"), 3, 6, 4, 1, .ink = INK_DEPTH},
    [RIGHT_DEPTH] = {"right_depth", N_("right depth"), 3, 6, 6, 1, .ink = INK_DEPTH},
    [CORNERS] = {"a_u", N_("bottom left"), 0, 0.45, 0.25, 0.01, .ink = INK_TEXTURE},
    {"a_v", N_("bottom left"), 0, 0.45, 0.25, 0.01, .ink = INK_TEXTURE},
    {"b_u", N_("bottom right"), 0.55, 1, 0.75, 0.01, .ink = INK_TEXTURE},
    {"b_v", N_("bottom right"), 0, 0.45, 0.25, 0.01, .ink = INK_TEXTURE},
    {"c_u", N_("top right"), 0.55, 1, 0.75, 0.01, .ink = INK_TEXTURE},
    {"c_v", N_("top right"), 0.55, 1, 0.75, 0.01, .ink = INK_TEXTURE},
    {"d_u", N_("top left"), 0, 0.45, 0.25, 0.01, .ink = INK_TEXTURE},
    {"d_v", N_("top left"), 0.55, 1, 0.75, 0.01, .ink = INK_TEXTURE},
};

const lesson projector_lesson = {
    .name = "projector",
    .title = N_("A projector is a camera"),
    .insight = N_("Texture position is bias, projection and view, divided per pixel."),
    LESSON_PARAMETERS(parameters),
    .steps =
        {
            {
                .title = N_("what does the lens see?"),
                .text = N_(
                    "A real @light{projector}'s rays spread from a point. This one throws a square slide at a slanted "
                    "wall, so the picture is taller where the wall is further off: the @camera{eye} sees a keystone. "
                    "Now put your eye exactly where the projector's lens is. What shape is the picture from there?"),
                .shows = N_("From above, a projector's beam spreads onto a slanted wall, with the eye off to the "
                            "right. The eye sees a picture that is taller at its far end. The view from the lens is "
                            "blank, with a question mark."),
                .reveals = N_("From above, a projector's beam spreads onto a slanted wall. The eye sees a keystone, "
                              "but from the lens the picture is a perfect square that exactly fills the view."),
                .draw = projector_draw_prediction,
                .question = &(
                    const question){{{N_("A perfect square"),
                                      N_("Light goes out and comes back along the same rays, whatever it lands on. The "
                                         "slide is this camera's picture: a projector is a camera.")},
                                     {N_("The same keystone"),
                                      N_("The far side is taller, but also further away, and the two cancel exactly. "
                                         "From the lens you see the slide itself.")},
                                     {N_("A keystone with the far side shorter"),
                                      N_("That is how a square painted on the wall would look. This "
                                         "picture grew with depth just as fast as it shrinks.")}},
                                    1},
            },
            {
                .title = N_("A quarter of the beam"),
                .text =
                    N_("So give the projector a camera's matrices, $P$ and $V$, and use each point's NDC as its "
                       "@texture{$u$} and @texture{$v$}. But NDC run from $-1$ to $1$, and a texture from $0$ to $1$. "
                       "Drag the @texture{point} left, until it falls off the slide. Then include the bias matrix "
                       "$B$, which halves and adds a half."),
                .shows = N_("A point on the wall is shown from above, in the projector's NDC, and as the eye sees it. "
                            "Without the bias matrix the slide fills only the top right quarter of the beam. With it, "
                            "the slide fills the whole beam."),
                .draw = projector_draw_quarter,
                .controls = "eye_x eye_y turn probe bias",
                .code = "/* A quarter of the beam: */\nprj_mat4 wrong = projector.clip_from_world;\n\n"
                        "prj_mat4 bias = prj_texture_bias(convention, PRJ_V_UP);\nprj_mat4 right =\n"
                        "    prj_mat4_multiply(bias, projector.clip_from_world);",
            },
            {
                .title = N_("One point, two frustums"),
                .text =
                    N_("Every @texture{point $p$} is projected twice: by the @camera{eye}, to find its pixel, and by "
                       "the @light{projector}, to find its colour. One matrix, @light{$B P V$}, does the second, "
                       "followed by a divide by the projector's own @depth{$w$}. Drag the @texture{point}, the "
                       "@light{projector} and the end of the wall."),
                .shows = N_("From above, two lines leave a point on the wall: one to the eye, and one to the slide in "
                            "the projector. The point is marked again at its texel on the slide, and at its pixel in "
                            "the eye's picture."),
                .draw = projector_draw_two_frustums,
                .controls = "eye_x eye_y turn probe height fov",
                .code = "/* PRJ_V_DOWN in Vulkan and Direct3D: see step 5. */\n"
                        "prj_mat4 texture_from_world =\n"
                        "    prj_texture_matrix(&projector, PRJ_V_UP);\n"
                        "prj_vec4 t = prj_mat4_transform(texture_from_world, p);\n"
                        "if (t.w > 0)\n"
                        "    colour = sample(t.x / t.w, t.y / t.w);",
                .api = true,
            },
            {
                .title = N_("Divide last, at every pixel"),
                .text =
                    N_("It is tempting to divide at the vertices and interpolate @texture{$u$}. That spaces the "
                       "stripes evenly along the wall, so they miss their @light{rays}, and the picture kinks. Only "
                       "@texture{$u$}@depth{$w$} and @depth{$w$} change evenly: interpolate those, then divide. Turn "
                       "the wall, widen the @light{beam}, then divide at each pixel."),
                .shows =
                    N_("From above, rays fan out to a wall that is turned by #{turn}°. Divided at the vertices, the "
                       "stripes are even along the wall and miss their rays, and the eye's picture kinks. Divided at "
                       "each pixel, they meet their rays. The slide marks the texel found halfway along."),
                .draw = projector_draw_divide,
                .controls = "eye_x eye_y turn fov divide",
                .start = "turn=42 eye_y=0.7",
                .code = "/* At each vertex: keep all four numbers. */\n"
                        "prj_vec4 t = prj_mat4_transform(texture_from_world, p);\n\n"
                        "/* At each pixel, with t interpolated: */\nprj_vec3 uv;\nif (prj_ndc_from_clip(t, &uv) == "
                        "PRJ_OK)\n"
                        "    colour = sample(uv.x, uv.y);",
            },
            {
                .title = N_("Which way is up?"),
                .text =
                    N_("An image's first row has @texture{$v = 0$}, and most files start at the top. NDC @light{$y$} "
                       "runs up in OpenGL and Direct3D, but down in Vulkan. Where @texture{$v$} and @light{$y$} run "
                       "opposite ways, $B$ needs a minus sign. Drag the @texture{point}, and put the picture right. "
                       "Then switch API: which one turns it over again?"),
                .shows =
                    N_("An arrow carries a point from the projector's NDC to its texel on the slide, and both have "
                       "numbered edges. The eye sees the picture upright, with a tick, or upside down, with a cross."),
                .draw = projector_draw_flip,
                .controls = "height first_row v_scale",
                .start = "height=0.66",
                .code = "/* Say how the image is stored. libproj finds the sign. */\n"
                        "prj_mat4 top_row_first =\n    prj_texture_matrix(&projector, PRJ_V_DOWN);\n"
                        "prj_mat4 bottom_row_first =\n    prj_texture_matrix(&projector, PRJ_V_UP);",
                .api = true,
            },
            {
                .title = N_("mend the quarter picture"),
                .text = N_("This program fills only a quarter of its @light{beam}. Drag the two @texture{spare cards} "
                           "into the product, in an order that takes NDC $-1$ to $0$ and leaves $1$ at $1$. The order "
                           "depends on how much the card adds. The wall shows your matrix when you check."),
                .shows = N_("A row of cards forms a product that ends in $V$ and the point. The cards to place are "
                            "$P$, one that halves, and one that adds #{shift}. On the wall, the picture fills a "
                            "quarter of the beam's outline."),
                .reveals = N_("The cards stand in your order. The wall shows the picture that their product throws, "
                              "against the beam's outline, with a tick if it fits exactly and a cross if not."),
                .draw = projector_draw_cards,
                .controls = "shift_x shift_y halve_x halve_y p_x p_y",
                .challenge = &projector_quarter_challenge,
            },
            {
                .title = N_("land it in the frame"),
                .text =
                    N_("Video mappers warp the slide to suit the wall. In the projector's view space this frame's "
                       "corners have $x = ±1.2$ and $y = ±1.2$, at depth @depth{$w$ = #{left_depth}} on the left and "
                       "@depth{#{right_depth}} on the right. Drag the picture's four @texture{corners} so that it "
                       "lands on the frame, within 1%. Checking switches the lamp on."),
                .shows = N_("From above, the frame's left side is at depth #{left_depth} and its right side at depth "
                            "#{right_depth}. On the slide, your four corners are labelled with their $u$ and $v$. The "
                            "wall, face on, shows the empty frame."),
                .reveals = N_("The lamp is on. The wall, face on, shows where your four corners throw the picture, "
                              "with a tick if it lands on the frame, or a dashed outline and a cross if not."),
                .draw = projector_draw_frame,
                .controls = "a_u a_v b_u b_v c_u c_v d_u d_v",
                .challenge = &projector_frame_challenge,
            },
        },
};
