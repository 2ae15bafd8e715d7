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
    [BALL_X] = {"ball_x", N_("ball $x$"), 0.8, 3.6, 2, 0.05, .ink = INK_MUTED},
    [BALL_Y] = {"ball_y", N_("ball $y$"), 0.7, 4, 2.1, 0.05, .ink = INK_MUTED},
    [PROBE] = {"probe", N_("point"), 0, 1, 0.58, 0.005, .ink = INK_TEXTURE},
    [LENS] = {"lens", N_("lens"), 0, 1, 0, 1, .ink = INK_TEXT, .choices = N_("perspective|orthographic")},
    [GUARD] = {"guard", N_("extra test"), 0, 2, UV_ONLY, 1, .ink = INK_TEXT, .choices = N_("nothing|$w > 0$|depth")},
    [TESTS] = {"in_front", N_("in front"), 0, 1, 1, 1, .ink = INK_TEXT, .choices = N_("off|on")},
    {"facing", N_("facing"), 0, 1, 1, 1, .ink = INK_TEXT, .choices = N_("off|on")},
    {"nearest", N_("nearest"), 0, 1, 1, 1, .ink = INK_TEXT, .choices = N_("off|on")},
    [TEXELS] = {"texels", N_("texels"), 8, 64, 16, 2, .ink = INK_DEPTH},
    [BIAS] = {"bias", N_("bias $b$"), 0, 0.9, 0, 0.01, .ink = INK_DEPTH},
    [TILT] = {"tilt", N_("sun"), 20, 65, 55, 1, .ink = INK_LIGHT},
    [GAP_LIMIT] = {"gap_limit", N_("longest gap"), 0.05, 1, 0.3, 0.05, .ink = INK_TEXT},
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
                .shows = N_("A room, from the side and in a picture. A lamp stands between two walls and aims at the "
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
                       "fine and a ghost picture appears. Drag the @texture{point}, then test @depth{$w > 0$}. Now "
                       "make the lens orthographic: @depth{$w$} is 1 everywhere and the ghost returns. Only testing "
                       "@depth{depth} against near and far catches both."),
                .shows = N_("From the side, an arrow runs from a point on the wall behind the lamp to the slide. Until "
                            "a test catches it, dashed lines carry the beam backwards, and the room has a ghost "
                            "picture on that wall."),
                .draw = shadows_draw_behind,
                .controls = "lamp_x lamp_y probe guard lens",
                .start = "probe=0.36",
                .code =
                    "prj_lookup found = prj_projector_lookup(\n    &lamp, PRJ_V_UP, point, normal);\n"
                    "if (found.unlit & PRJ_BEHIND)\n    return dark; /* w <= 0 */\n"
                    "if (found.unlit & (PRJ_NEAR | PRJ_FAR))\n    return dark; /* an orthographic lens needs this */",
                .api = true,
            },
            {
                .title = N_("Test 2: does it face the lamp?"),
                .text =
                    N_("A ray goes into the ball and out again, and both places ask for the same texel. Compare the "
                       "normal $n$, which points straight out of the surface, with @light{$l$}, the direction to the "
                       "lamp. Drag the @texture{point} round the ball: their dot product turns negative where the "
                       "surface turns away. Then switch the test on."),
                .shows = N_("From the side, two arrows leave a point on the ball: its normal $n$, and $l$, towards the "
                            "lamp. A close picture shows the slide on both sides of the ball without the test, and "
                            "only on the lamp's side with it."),
                .draw = shadows_draw_facing,
                .controls = "lamp_x lamp_y ball_x ball_y probe facing",
                .start = "facing=off probe=0.63",
                .code = "float cosine = prj_facing(&lamp, point, normal);\n\n/* The lookup makes the same test: */\n"
                        "if (found.unlit & PRJ_FACING_AWAY)\n    return dark;",
                .api = true,
            },
            {
                .title = N_("Test 3: is it the nearest?"),
                .text =
                    N_("The lamp is a camera, so let it render a @depth{depth map}, drawn here as a staircase: each "
                       "texel stores the nearest @depth{depth $s$} on its ray. A @texture{point} whose own "
                       "@depth{depth $d$} is well beyond @depth{$s$} is hidden. Switch this test on, and the ball "
                       "casts a shadow. Drag the ball and the @light{lamp}, and add @depth{texels}."),
                .shows = N_("From the side, a staircase of #{texels} depths follows the ball's near side and the wall "
                            "beyond. A line joins a point on the wall to the lamp, and $s$ marks the depth stored on "
                            "it. With the test on, the ball casts a shadow in the room."),
                .draw = shadows_draw_nearest,
                .controls = "lamp_x lamp_y ball_x ball_y probe in_front facing nearest texels",
                .start = "probe=0.46 texels=24 nearest=off",
                .code = "/* Render the lamp's depth buffer into map. Then: */\n"
                        "prj_vec3 at = found.texture;\n"
                        "float stored = nearest_texel(map, at.x, at.y);\n"
                        "if (prj_in_shadow(&lamp, at.z, stored, bias))\n"
                        "    return dark;",
                .api = true,
            },
            {
                .title = N_("Acne, and the price of curing it"),
                .text =
                    N_("A texel of width $t$ stores one depth, taken at its centre. With the @light{sun} at an angle "
                       "$θ$, half of every @depth{step} stands above the floor and shadows it: acne. Drag the "
                       "@depth{staircase} along the light by a @depth{bias $b$}, until it is buried. The price is a "
                       "gap between board and shadow. Then lower the @light{sun}."),
                .shows = N_("From the side, sunlight falls at #{tilt}° on a floor and an upright board. The depth map "
                            "is a staircase, pushed along the light by #{bias}. Steps that stand above the floor leave "
                            "dark stripes in the scene, and a large bias parts the shadow from the board."),
                .draw = shadows_draw_acne,
                .controls = "bias tilt texels",
                .code = "/* In world units of depth, whatever the lens or API. */\n"
                        "float bias = texel_width / 2 * tanf(tilt);\n"
                        "bool hidden =\n    prj_in_shadow(&sun, found.texture.z, stored, bias);",
            },
            {
                .title = N_("six points"),
                .text = N_(
                    "All six @texture{points} have $u$ and $v$ within 0..1. For each, slide its marker to “lit”, or to "
                    "the first of the three tests that it fails. The @light{lamp} comes on when all are right."),
                .shows = N_("From the side, six points, A to F, lie on the ball and on the walls behind the lamp and "
                            "in front of it. The lamp is off. A table has a row for each point, with a marker to slide "
                            "to lit, behind, faces away or hidden."),
                .reveals =
                    N_("If all six answers are right, the lamp lights the room. Otherwise the first wrong answer has a "
                       "cross in the table, and its point shows its normal and a dashed line to the lamp."),
                .draw = shadows_draw_probes,
                .controls = "a b c d e f",
                .challenge = &shadows_probes_challenge,
            },
            {
                .title = N_("no acne, and no floating"),
                .text =
                    N_("The @light{sun} is #{tilt}° from overhead, and its map has #{texels} texels across a beam 3.2 "
                       "wide. Work out a @depth{bias}, rounding up, that leaves no acne on the floor, and a gap of at "
                       "most #{gap_limit} between the board and its shadow. The sun comes out when you check."),
                .shows = N_("From the side, the sun's #{texels} texels fall at #{tilt}° on a floor and an upright "
                            "board. The depth map is a staircase that cuts through the floor. The scene is unlit."),
                .reveals = N_("The staircase is pushed along the light by your bias of #{bias}, and the scene is lit. "
                              "Arrows point out any acne, and any gap between the board and its shadow."),
                .draw = shadows_draw_bias,
                .controls = "bias",
                .challenge = &shadows_bias_challenge,
            },
        },
};
