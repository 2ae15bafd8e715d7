#include "lesson.h"
#include "lessons/course.h"

static const parameter parameters[] = {
    [EYE_X] = {"eye_x", N_("projector $x$"), -2.5, 2, 0, 0.05, .ink = INK_LIGHT},
    [EYE_Y] = {"eye_y", N_("forwards"), 0, 1.5, 0.2, 0.05, .ink = INK_LIGHT},
    [FOV] = {"fov", N_("field of view"), 10, 90, 40, 1, .ink = INK_LIGHT, .continuous = true},
    [TURN] = {"turn", N_("wall's angle"), -45, 60, 35, 1, .ink = INK_MUTED, .continuous = true},
    [PROBE] = {"probe", N_("point"), -3.2, 3.2, 1.2, 0.02, .ink = INK_TEXTURE},
    [HEIGHT] = {"height", N_("height"), -1, 1, 0.6, 0.02, .ink = INK_TEXTURE},
    [BIAS] = {"bias", N_("bias matrix"), 0, 1, 0, 1, .ink = INK_TEXT, .choices = N_("left out|included")},
    [DIVIDE] = {"divide", N_("place of the divide"), 0, 1, 0, 1, .ink = INK_TEXT, .choices = N_("vertex|pixel")},
    [FIRST_ROW] = {"first_row", N_("image's first row"), 0, 1, 1, 1, .ink = INK_TEXT, .choices = N_("bottom|top")},
    [V_SCALE] = {"v_scale", N_("$y$ scale in $B$"), 0, 1, 0, 1, .ink = INK_TEXT, .choices = "+½|−½"},
    [SHIFT] = {"shift", N_("shift"), 0.5, 1, 0.5, 0.5, .ink = INK_TEXT},
    [CARDS] = {"shift_x", N_("place of the + card"), 0.5, 4, 2, 0.05, .ink = INK_TEXTURE},
    {"halve_x", N_("place of the × card"), 0.5, 4, 3, 0.05, .ink = INK_TEXTURE},
    {"p_x", N_("place of $P$"), 0.5, 4, 1, 0.05, .ink = INK_LIGHT},
    [UNUSED_HEIGHTS] = {"shift_y", N_("unused"), 0, 2, 2, 0.1, .ink = INK_MUTED},
    {"halve_y", N_("unused"), 0, 2, 2, 0.1, .ink = INK_MUTED},
    {"p_y", N_("unused"), 0, 2, 2, 0.1, .ink = INK_MUTED},
    [LEFT_DEPTH] = {"left_depth", N_("left depth"), 3, 6, 4, 1, .ink = INK_DEPTH},
    [RIGHT_DEPTH] = {"right_depth", N_("right depth"), 3, 6, 6, 1, .ink = INK_DEPTH},
    [CORNERS] = {"a_u", N_("bottom left $u$"), 0, 0.45, 0.25, 0.01, .ink = INK_TEXTURE},
    {"a_v", N_("bottom left $v$"), 0, 0.45, 0.25, 0.01, .ink = INK_TEXTURE},
    {"b_u", N_("bottom right $u$"), 0.55, 1, 0.75, 0.01, .ink = INK_TEXTURE},
    {"b_v", N_("bottom right $v$"), 0, 0.45, 0.25, 0.01, .ink = INK_TEXTURE},
    {"c_u", N_("top right $u$"), 0.55, 1, 0.75, 0.01, .ink = INK_TEXTURE},
    {"c_v", N_("top right $v$"), 0.55, 1, 0.75, 0.01, .ink = INK_TEXTURE},
    {"d_u", N_("top left $u$"), 0, 0.45, 0.25, 0.01, .ink = INK_TEXTURE},
    {"d_v", N_("top left $v$"), 0.55, 1, 0.75, 0.01, .ink = INK_TEXTURE},
    [FRAME_LEFT] = {"frame_left", N_("frame's left $x$"), -1.4, -0.6, -1.2, 0.1, .ink = INK_TEXT},
    [FRAME_RIGHT] = {"frame_right", N_("frame's right $x$"), 0.6, 1.4, 1.2, 0.1, .ink = INK_TEXT},
    [FRAME_TOP] = {"frame_top", N_("frame's top $y$"), 0.6, 1.4, 1.2, 0.1, .ink = INK_TEXT},
    [CLIP_X] = {"clip_x", N_("clip $x$"), -10, 10, -1, 0.1, .ink = INK_LIGHT},
    [CLIP_W] = {"clip_w", "$w$", 1, 10, 4, 0.1, .ink = INK_DEPTH},
    [POINT_U] = {"u", N_("the point's $u$"), -9999, 9999, -9999, 0.001, .ink = INK_TEXTURE, .typed = true},
    [PICTURE] = {"picture", N_("show"), 0, 1, 0, 1, .ink = INK_TEXT, .choices = N_("slide|eye")},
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
                .shows = N_("A point on the wall is shown from above, in the projector's NDC, and from outside. "
                            "Without the bias matrix the slide fills only the top right quarter of the beam. With it, "
                            "the slide fills the whole beam."),
                .draw = projector_draw_quarter,
                .controls = "eye_x eye_y turn probe bias",
                .play = "probe",
                .code = "prj_vec4 point = on_wall(#{turn}, #{probe}, #{height});\n"
                        "prj_mat4 to_slide = projector.clip_from_world; /* P V */\n"
                        "#{bias:/* With no B, only a quarter of the beam is in 0..1. */|"
                        "prj_mat4 B = prj_texture_bias(PRJ_OPENGL, PRJ_V_UP);\n"
                        "to_slide = prj_mat4_multiply(B, to_slide);}\n"
                        "prj_vec4 slide = prj_mat4_transform(to_slide, point);\n"
                        "float u = slide.x / slide.w;",
                .shader = "prj_slide_from_world:slide",
            },
            {
                .title = N_("One point, two frustums"),
                .text = N_("Every @texture{point} is projected twice: by the @camera{eye}, to find its pixel, and by "
                           "the @light{projector}, to find its colour. This is projective texturing. The texture "
                           "matrix @light{$B P V$} gives @texture{$u$}@depth{$w$} and @texture{$v$}@depth{$w$}, which "
                           "are then divided by the projector's own @depth{$w$}. Drag the @texture{point}, the "
                           "@light{projector} and the end of the wall."),
                .shows = N_("From above, two lines leave a point on the wall: one to the eye, and one to the slide in "
                            "the projector. From outside, each line crosses its own frustum's image: the slide at the "
                            "point's texel, and the eye's picture at its pixel."),
                .draw = projector_draw_two_frustums,
                .controls = "eye_x eye_y turn probe height fov picture",
                .start = "probe=1",
                .play = "probe",
                .code = "prj_vec4 point = on_wall(#{turn}, #{probe}, #{height});\n"
                        "prj_lens lens = prj_lens_fov(prj_radians(#{fov}), 0.5f, 20);\n"
                        "if (prj_camera_init(&projector, #{api},\n"
                        "        pose_at(#{eye_x}, #{eye_y}), lens, square) != PRJ_OK)\n"
                        "    return;\n"
                        "prj_mat4 BPV = prj_texture_matrix(&projector, #{api:PRJ_V_UP|PRJ_V_DOWN|PRJ_V_DOWN});\n"
                        "prj_vec4 slide = prj_mat4_transform(BPV, point);\n"
                        "if (slide.w > 0)\n"
                        "    sample(slide.x / slide.w, slide.y / slide.w);",
                .shader = "prj_slide_from_world:clip",
                .api = true,
            },
            {
                .title = N_("Divide last, at every pixel"),
                .text = N_("Dividing at the vertices spaces the stripes evenly, so they miss their @light{rays}. "
                           "@b{Along the wall}, @texture{$u$}@depth{$w$} and @depth{$w$} change evenly. @b{Across a "
                           "screen}, such as the slide, @texture{$u$} and @depth{$1/w$} do: the ramp's rule, for the "
                           "value @texture{$u$}@depth{$w$}. A GPU interpolates along the wall, so hand it undivided "
                           "numbers. Turn the wall, then divide at each pixel."),
                .shows =
                    N_("From above, rays fan out to a wall that is turned by #{turn}°. Divided at the vertices, the "
                       "stripes are even along the wall and miss their rays, and the eye's picture kinks. Divided at "
                       "each pixel, they meet their rays. Two graphs compare the wall, where $u w$ and $w$ are "
                       "straight lines, with the slide, where $u$ and $1/w$ are."),
                .draw = projector_draw_divide,
                .controls = "eye_x eye_y turn fov divide",
                .start = "turn=42 eye_y=0.7",
                .play = "turn",
                .code = "/* At the vertices a and b of the lit wall: */\n"
                        "prj_vec4 at_a = prj_mat4_transform(texture_from_world, a);\n"
                        "prj_vec4 at_b = prj_mat4_transform(texture_from_world, b);\n"
                        "/* Halfway along the wall: */\n"
                        "#{divide:float u = prj_lerp(at_a.x / at_a.w, at_b.x / at_b.w, 0.5f);|"
                        "float u = prj_lerp(at_a.x, at_b.x, 0.5f) /\n          prj_lerp(at_a.w, at_b.w, 0.5f);}",
                .shader = "prj_slide_lookup:at",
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
                .play = "height",
                .code = "/* Say how the image is stored, and libproj finds the sign. */\n"
                        "prj_v_direction v = #{first_row:PRJ_V_UP; /* bottom|PRJ_V_DOWN; /* top} row first */\n"
                        "prj_mat4 B = prj_texture_bias(#{api}, v);\n"
                        "bool upright = B.m[5] == #{v_scale:0.5f|-0.5f};",
                .shader = "prj_texture_bias:v_scale",
                .api = true,
            },
            {
                .title = N_("mend the quarter picture"),
                .text = N_("$P V$ alone fills a quarter of the @light{beam}. Two new @texture{cards} halve and shift. "
                           "Drag the three cards into an order that takes NDC $-1$ to $0$ and leaves $1$ at $1$. Then "
                           "type @texture{$u$}, to two decimals, for a point whose clip coordinates have $x = "
                           "#{clip_x}$ and @depth{$w = #{clip_w}$}."),
                .on_paper =
                    N_("$P V$ alone fills a quarter of the @light{beam}. Two new @texture{cards} halve and shift, but "
                       "the first three cards are out of order. Give each its place, 1 to 3 from the left, so that the "
                       "product takes NDC $-1$ to $0$ and leaves $1$ at $1$. Then find @texture{$u$}, to two decimals, "
                       "for a point whose clip coordinates have $x = #{clip_x}$ and @depth{$w = #{clip_w}$}."),
                .shows = N_("A row of cards forms a product that ends in $V$ and the point. The cards to place are "
                            "$P$, one that halves, and one that adds #{shift}. On the wall, the picture fills a "
                            "quarter of the beam's outline."),
                .reveals = N_("The cards stand in your order. A number line shows the range of $u$ that they give, and "
                              "the wall shows their picture against the beam's outline."),
                .draw = projector_draw_cards,
                .controls = "shift_x halve_x p_x u",
                .challenge = &projector_quarter_challenge,
            },
            {
                .title = N_("land it in the frame"),
                .text = N_("Video mappers warp the slide to suit the wall. In the projector's view space, the frame "
                           "has $x = #{frame_left}$ at depth @depth{#{left_depth}}, $x = #{frame_right}$ at depth "
                           "@depth{#{right_depth}}, and $y = ±#{frame_top}$. The slide is 1 wide at depth 1. Project "
                           "the frame onto it, and put the picture's @texture{corners} there, to two decimals."),
                .on_paper = N_("Video mappers warp the slide to suit the wall. This slide is 1 wide at depth 1, with "
                               "$u = v = ½$ in its middle. In the projector's view space, the frame has $x = "
                               "#{frame_left}$ at depth @depth{#{left_depth}}, $x = #{frame_right}$ at depth "
                               "@depth{#{right_depth}}, and $y = ±#{frame_top}$. Find $u$ and $v$ of the picture's "
                               "four @texture{corners}, to two decimals, so that it lands on the frame."),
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
