#include "lesson.h"
#include "lessons/course.h"

#define PLACE(name, label)                                             \
    {                                                                  \
        "place_" name, label, 0, 2.999, 0.5, 0.001, .ink = INK_TEXTURE \
    }

#define ANSWER(name, label)                                                                                         \
    {                                                                                                               \
        name, label, UNDECIDED, HIDDEN, UNDECIDED, 1, .ink = INK_TEXTURE, .choices = N_("?|lit|behind|away|hidden") \
    }

static const parameter parameters[] = {
    [LAMP_X] = {"lamp_x", N_("lamp $x$"), -3, -0.5, -1.4, 0.05, .ink = INK_LIGHT},
    [LAMP_Y] = {"lamp_y", N_("lamp $y$"), 1.6, 3.2, 2.4, 0.05, .ink = INK_LIGHT},
    [BALL_X] = {"ball_x", N_("ball $x$"), 0.8, 3.6, 2.3, 0.05, .ink = INK_MUTED},
    [BALL_Y] = {"ball_y", N_("ball $y$"), 0.7, 4, 2.1, 0.05, .ink = INK_MUTED},
    [PROBE] = {"probe", N_("point"), 0, 1, 0.58, 0.005, .ink = INK_TEXTURE},
    [LENS] = {"lens", N_("lens"), 0, 1, 0, 1, .ink = INK_TEXT, .choices = N_("perspective|orthographic")},
    [GUARD] = {"guard", N_("extra test"), 0, 2, UV_ONLY, 1, .ink = INK_TEXT, .choices = N_("nothing|$w > 0$|depth")},
    [TESTS] = {"in_front", N_("in front"), 0, 1, 1, 1, .ink = INK_TEXT, .choices = N_("off|on")},
    {"facing", N_("facing"), 0, 1, 1, 1, .ink = INK_TEXT, .choices = N_("off|on")},
    {"nearest", N_("nearest"), 0, 1, 1, 1, .ink = INK_TEXT, .choices = N_("off|on")},
    [TEXELS] = {"texels", N_("texels"), 8, MOST_TEXELS, 16, 2, .ink = INK_DEPTH, .logarithmic = true},
    [BIAS] = {"bias", N_("bias"), 0, 1.5, 0, 0.001, .ink = INK_DEPTH},
    [TILT] = {"tilt", N_("sun $α$"), 0, 75, 55, 1, .ink = INK_LIGHT, .continuous = true},
    [GAP_LIMIT] = {"gap_limit", N_("longest shortfall"), 0.05, 1, 0.3, 0.05, .ink = INK_TEXT},
    [PLACES] = PLACE("a", N_("place of a")),
    PLACE("b", N_("place of b")),
    PLACE("c", N_("place of c")),
    PLACE("d", N_("place of d")),
    PLACE("e", N_("place of e")),
    PLACE("f", N_("place of f")),
    [ANSWERS] = ANSWER("a", N_("point A")),
    ANSWER("b", N_("point B")),
    ANSWER("c", N_("point C")),
    ANSWER("d", N_("point D")),
    ANSWER("e", N_("point E")),
    ANSWER("f", N_("point F")),
    [CLIP_Y] = {"clip_y", N_("clip $y$"), -8, 8, 1, 0.1, .ink = INK_LIGHT},
    [CLIP_W] = {"clip_w", "$w$", -8, -1, -4, 0.1, .ink = INK_DEPTH},
    [POINT_V] = {"v", "$v$", -9999, 9999, -9999, 0.001, .ink = INK_TEXTURE, .typed = true},
    [BEAM_WIDTH] = {"beam_width", N_("beam's width"), 2.4, 4, 3.2, 0.1, .ink = INK_LIGHT},
    [CURE] = {"cure", N_("cure"), CONSTANT_BIAS, NORMAL_OFFSET, CONSTANT_BIAS, 1, .ink = INK_TEXT,
              .choices = N_("constant|slope|normal offset")},
    [MAP_WIDTH] = {"map_width", N_("beam's width"), 10, 100, 40, 1, .ink = INK_LIGHT},
    [MAP_SIZE] = {"map_size", N_("texels across"), -9999, 99999, -9999, 1, .ink = INK_DEPTH, .continuous = true,
                  .typed = true},
};

const lesson shadows_lesson = {
    .name = "shadows",
    .title = N_("Three false lights, and shadows"),
    .insight = N_("Lit means in front, facing the lamp, and nearest on its ray."),
    LESSON_PARAMETERS(parameters),
    .steps =
        {
            {
                .title = N_("what gets lit?"),
                .text =
                    N_("This @light{lamp} is a projector, aimed to the right. Its shader is the usual first attempt: "
                       "multiply by the texture matrix, divide by @depth{$w$}, and paint the slide wherever "
                       "@texture{$u$} and @texture{$v$} are within 0..1. Which surfaces get painted?"),
                .shows = N_("A room, from the side and from outside. A lamp stands between two walls and aims at the "
                            "right one, with a ball in its beam. The lamp is off."),
                .reveals = N_("The lamp is on, and three false lights are labelled: the wall behind the lamp, the side "
                              "of the ball that faces away, and the part of the wall that the ball should hide."),
                .draw = shadows_draw_prediction,
                .question =
                    &(const question){{{N_("Only what a real lamp would light"),
                                        N_("Nothing in the shader knows about other surfaces, or even which way "
                                           "is forwards. It lights three false places.")},
                                       {N_("All in the beam, and nothing outside it"),
                                        N_("It does shine right through the ball. But the wall behind the lamp "
                                           "gets the slide too, upside down.")},
                                       {N_("All in the beam, and the wall behind the lamp"),
                                        N_("The shader paints the whole line through the lamp, both ways. Each "
                                           "false light needs its own test.")}},
                                      3},
            },
            {
                .title = N_("Test 1: is it in front?"),
                .text =
                    N_("Behind the lamp, the top and bottom of the fraction are both negative, so @texture{$v$} looks "
                       "fine and a ghost appears: back projection. Drag the @texture{point}, then test @depth{$w > "
                       "0$}. Now "
                       "make the lens orthographic: @depth{$w$} is 1 everywhere and the ghost returns. Only testing "
                       "@depth{depth} against @depth{near} and @depth{far} catches both."),
                .shows = N_("From the side, an arrow runs from a point on the wall behind the lamp to the slide. Until "
                            "a test catches it, dashed lines carry the beam backwards, and the room has a ghost "
                            "picture on that wall."),
                .draw = shadows_draw_behind,
                .controls = "lamp_x lamp_y probe guard lens",
                .start = "probe=0.36",
                .play = "probe",
                .code = "prj_camera lamp = #{lens:spot|slab}_lamp(#{api}, #{lamp_x}, #{lamp_y});\n"
                        "prj_lookup found = prj_projector_lookup(\n"
                        "    &lamp, #{api:PRJ_V_UP|PRJ_V_DOWN|PRJ_V_DOWN}, on_wall(#{probe}), normal);\n"
                        "/* found.unlit has the result of every test. */\n"
                        "bool w_fails = found.unlit & PRJ_BEHIND;\n"
                        "bool depth_fails =\n    found.unlit & (PRJ_BEHIND | PRJ_NEAR | PRJ_FAR);\n"
                        "bool caught = #{guard:false|w_fails|depth_fails};",
                .shader = "prj_slide_lookup:#{guard:on_slide|in_front|in_range}",
                .api = true,
            },
            {
                .title = N_("Test 2: does it face the lamp?"),
                .text =
                    N_("A ray goes into the ball and out again, and both places ask for the same texel. Compare the "
                       "normal $n$, which points straight out of the surface, with @light{$d$}, the direction to the "
                       "lamp. Drag the @texture{point} round the ball: their dot product turns negative where the "
                       "surface turns away. Then switch the test on."),
                .shows =
                    N_("From the side, two arrows leave a point on the ball: its normal $n$, and $d$, towards the "
                       "lamp. From outside, the whole ball is lit without the test, and only the lamp's side with it."),
                .draw = shadows_draw_facing,
                .controls = "lamp_x lamp_y ball_x ball_y probe facing",
                .start = "facing=off probe=0.63",
                .play = "probe",
                .code = "prj_camera lamp = spot_lamp(#{api}, #{lamp_x}, #{lamp_y});\n"
                        "prj_vec3 ball = {#{ball_x}, #{ball_y}, 0};\n"
                        "prj_vec3 n = round_ball(#{probe});\n"
                        "prj_vec3 point = prj_add(ball, prj_scale(n, 0.8f));\n"
                        "float cosine = prj_facing(&lamp, point, n);\n"
                        "/* prj_projector_lookup reports this as PRJ_FACING_AWAY. */\n"
                        "bool dark = #{facing:false|cosine < 0};",
                .shader = "prj_facing:facing",
                .api = true,
            },
            {
                .title = N_("Test 3: is it the nearest?"),
                .text = N_("The lamp is a camera, so let it render a depth buffer: the @depth{shadow map}. Each texel "
                           "stores the nearest depth on its ray; from the side, the marked column is a staircase. A "
                           "@texture{point} well beyond the @depth{stored} depth is hidden. Switch this test on, and "
                           "the ball casts a shadow. Drag the ball, and add @depth{texels}."),
                .shows = N_("From the side, a staircase of #{texels} depths follows the ball's near side and the wall "
                            "beyond. The shadow map shows them as an image: a dark disc on a pale ground. A line joins "
                            "a point on the wall to the lamp. With the test on, the ball casts a shadow in the room."),
                .draw = shadows_draw_nearest,
                .controls = "lamp_x lamp_y ball_x ball_y probe in_front facing nearest texels",
                .start = "probe=0.46 texels=24 nearest=off",
                .play = "ball_y",
                .code = "prj_camera lamp = spot_lamp(#{api}, #{lamp_x}, #{lamp_y});\n"
                        "const float *map = render_depths(&lamp, #{texels});\n"
                        "prj_lookup found = prj_projector_lookup(\n"
                        "    &lamp, #{api:PRJ_V_UP|PRJ_V_DOWN|PRJ_V_DOWN}, on_wall(#{probe}), normal);\n"
                        "prj_vec3 at = found.texture;\n"
                        "float stored = nearest_texel(map, at.x, at.y);\n"
                        "bool hidden = prj_in_shadow(&lamp, at.z, stored, bias);\n"
                        "bool lit = #{nearest:!found.unlit|!found.unlit && !hidden};",
                .shader = "prj_in_shadow:hidden",
                .api = true,
            },
            {
                .title = N_("Acne, and the price of curing it"),
                .text =
                    N_("A texel stores one depth, taken at its centre. With the @light{sun} at $α$ from the normal, "
                       "half of every @depth{step} stands above the floor and shadows it: shadow acne. Drag the "
                       "@depth{staircase} along the light by a @depth{bias}, until it is buried. The price is a gap "
                       "between board and shadow, called peter-panning. Then lower the @light{sun}."),
                .shows = N_("From the side, sunlight falls at #{tilt}° on a floor and an upright board. The shadow map "
                            "is a staircase, pushed along the light by #{bias}. Steps that stand above the floor leave "
                            "dark stripes in the scene, and a large bias parts the shadow from the board."),
                .draw = shadows_draw_acne,
                .controls = "bias tilt texels",
                .play = "bias",
                .code = "float texel = #{beam_width} / #{texels};\n"
                        "float least = texel / 2 * tanf(prj_radians(#{tilt}));\n"
                        "/* The bias is a depth, whatever the lens or API. */\n"
                        "bool hidden = prj_in_shadow(&sun, at.z, stored, #{bias});",
                .shader = "prj_in_shadow:hidden",
            },
            {
                .title = N_("six points"),
                .text = N_("All six @texture{points} have $u$ and $v$ within 0..1; the arrows are their normals. For "
                           "each, choose “lit”, or the first of the three tests that it fails. One of them has the "
                           "clip coordinates $y = #{clip_y}$ and @depth{$w = #{clip_w}$}: type its @texture{$v$}, "
                           "which runs upwards, to two decimals."),
                .on_paper = N_("All six @texture{points} have $u$ and $v$ within 0..1. For each, choose “lit”, or the "
                               "first test that it fails: it is behind the lamp, faces away from it, or is hidden. A "
                               "ruler will help. One of them has the clip coordinates $y = #{clip_y}$ and @depth{$w = "
                               "#{clip_w}$}: find its @texture{$v$}, which runs upwards, to two decimals."),
                .shows = N_("From the side, six points, A to F, lie on the ball and on the walls behind the lamp and "
                            "in front of it. The lamp is off."),
                .reveals = N_("The lamp lights the room. A right answer has a tick; a wrong one has a cross, and a "
                              "dashed line to the lamp."),
                .draw = shadows_draw_probes,
                .controls = "a b c d e f v",
                .challenge = &shadows_probes_challenge,
            },
            {
                .title = N_("no acne, and no floating"),
                .text = N_("The @light{sun} is #{tilt}° from overhead, and its shadow map has #{texels} texels across "
                           "a beam #{beam_width} wide. Too little @depth{bias} leaves acne, and any more than is "
                           "needed widens the gap behind the board. Type the least bias that leaves no acne on the "
                           "floor, to three decimals. The sun comes out when you check."),
                .on_paper = N_("The @light{sun} is #{tilt}° from overhead, and its shadow map has #{texels} texels "
                               "across a beam #{beam_width} wide. Each texel stores the depth at its centre. Too "
                               "little @depth{bias} leaves acne, and any more than is needed widens the gap behind the "
                               "board. Find the least bias that leaves no acne on the floor, to three decimals."),
                .shows = N_("From the side, the sun's #{texels} texels fall at #{tilt}° on a floor and an upright "
                            "board. The shadow map is a staircase that cuts through the floor. The scene is unlit."),
                .reveals = N_("The staircase is pushed along the light by your bias of #{bias}, and the scene is lit. "
                              "Arrows point out any acne, and any gap between the board and its shadow."),
                .draw = shadows_draw_bias,
                .controls = "bias",
                .challenge = &shadows_bias_challenge,
            },
            {
                .title = N_("Cures that follow the slope"),
                .text = N_("No constant @depth{bias} suits every angle: lower the @light{sun}, and the acne returns. A "
                           "@depth{slope-scaled bias} grows with $tan α$, but so does its gap. A @texture{normal "
                           "offset} tests a point just off the surface instead, and leaves almost no gap; the shadow's "
                           "tip falls short. Both allow a whole texel, for safety. Try all three."),
                .shows = N_("From the side, sunlight falls at #{tilt}° on a floor and a board. A bias pushes the "
                            "shadow map's staircase under the floor, and opens a gap behind the board. A normal offset "
                            "leaves the staircase in place, and tests along a line just above it."),
                .draw = shadows_draw_cures,
                .controls = "tilt texels bias cure",
                .start = "tilt=68 texels=24 bias=0.1",
                .play = "tilt",
                .code = "float texel = #{beam_width} / #{texels}, constant = #{bias};\n"
                        "float angle = prj_radians(#{tilt}); /* acosf of prj_facing */\n"
                        "float bias = #{cure:constant|texel * tanf(angle)|0};\n"
                        "float offset = #{cure:0|0|texel * sinf(angle)};\n"
                        "prj_vec3 lifted = prj_add(point, prj_scale(normal, offset));\n"
                        "prj_vec3 at = prj_projector_lookup(\n    &sun, PRJ_V_UP, lifted, normal).texture;\n"
                        "bool hidden = prj_in_shadow(\n    &sun, at.z, nearest_texel(map, at.x, at.y), bias);",
                .shader = "#{cure:prj_in_shadow:hidden|prj_slope_bias:bias|prj_normal_offset:offset}",
            },
            {
                .title = N_("how large a map?"),
                .text = N_("A game's shadow map spans a beam #{map_width} wide, and its @light{sun} is #{tilt}° from "
                           "overhead. The @texture{normal offset} lifts the floor's points, so some peep over the "
                           "board, and the shadow's tip falls short. That shortfall may be at most #{gap_limit}. Type "
                           "the least number of @depth{texels} across the map, within 2%."),
                .on_paper =
                    N_("A game's shadow map spans a beam #{map_width} wide, and its @light{sun} is #{tilt}° from "
                       "overhead. A @texture{normal offset} lifts the floor's points by a texel's width times $sin α$, "
                       "so some peep over the board, and the shadow's tip falls short. That shortfall may be at most "
                       "#{gap_limit}. Find the least number of @depth{texels} across the map, within 2%."),
                .shows = N_("From the side, a ray at #{tilt}° grazes the board's top and meets the floor. The shadow "
                            "ends sooner, below where the ray crosses the height of the offset, which is much "
                            "enlarged. The offset and the shortfall are two sides of a right-angled triangle."),
                .draw = shadows_draw_size,
                .controls = "map_size",
                .challenge = &shadows_size_challenge,
            },
        },
};
