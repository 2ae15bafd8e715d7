#include "lesson.h"
#include "lessons/course.h"

static const parameter parameters[] = {
    [FOV] = {"fov", N_("field of view"), 30, 170, 125, 1, .ink = INK_CAMERA, .continuous = true},
    [X] = {"x", "$x$", -5, 5, 0.9, 0.05, .ink = INK_TEXTURE},
    [Y] = {"y", "$y$", -5, 5, 0.4, 0.05, .ink = INK_TEXTURE},
    [AHEAD] = {"minus_z", "$-z$", -5, 5, 1.6, 0.05, .ink = INK_TEXTURE},
    [FACE] = {"face", N_("face"), 0, 5, PRJ_CUBE_NEGATIVE_Z, 1, .ink = INK_TEXT, .choices = "+X|−X|+Y|−Y|+Z|−Z"},
    [U] = {"s", "$u$", 0, 1, 0.8, 0.01, .ink = INK_TEXTURE},
    [V] = {"t", "$v$", 0, 1, 0.7, 0.01, .ink = INK_TEXTURE},
    [NEGATE] = {"negate", N_("negate $z$"), 0, 1, 0, 1, .ink = INK_TEXT, .choices = N_("no|yes")},
    [NORMAL] = {"normal", N_("normal"), -180, 180, -25, 1, .ink = INK_TEXT, .continuous = true},
    [EYE] = {"eye", N_("eye"), -180, 180, -65, 1, .ink = INK_CAMERA, .continuous = true},
    [LOOK_UP] = {"look_up", N_("look up"), 0, 1, 0, 1, .ink = INK_TEXT, .choices = N_("reflection|normal")},
    [SUN] = {"sun", N_("sun"), -180, 180, 40, 1, .ink = INK_LIGHT, .continuous = true},
    [TURN] = {"turn", N_("normal, °"), -9999, 9999, -9999, 0.1, .ink = INK_TEXT, .typed = true},
    [SHAPE] = {"shape", N_("mirror"), 0, 1, 0, 1, .ink = INK_TEXT, .choices = N_("cube|ball")},
    [NUDGE] = {"nudge", N_("further turn"), -20, 20, 5, 1, .ink = INK_TEXT},
    [RAY] = {"ray", N_("ray afterwards, °"), -9999, 9999, -9999, 0.1, .ink = INK_TEXTURE, .typed = true},
};

const lesson cubemap_lesson = {
    .name = "cubemap",
    .title = N_("Cube maps and mirrors"),
    .insight = N_("A cube map is six 90° cameras, and the largest component picks one."),
    LESSON_PARAMETERS(parameters),
    .steps =
        {
            {
                .title = N_("which face?"),
                .text = N_("A cube map holds a colour for every direction, in six square @texture{pictures}. Each is "
                           "named after the axis that passes through its middle. Stand at the @camera{centre} and look "
                           "along $(2, -1, -3)$. Which face do you see?"),
                .shows = N_("A cube of sky, with its three near faces cut away, has the $x$, $y$ and $z$ axes at its "
                            "centre. Its six faces are also unfolded into a cross: −X, +Z, +X and −Z in a row, with +Y "
                            "above and −Y below."),
                .reveals = N_("An arrow from the cube's centre strikes the face −Z, at $(2, -1, -3) / 3$. The same "
                              "texel is marked on that face in the unfolded cross."),
                .draw = cubemap_draw_prediction,
                .question = &(const question){{{N_("+X, because 2 is the greatest number"),
                                                N_("Magnitude counts, not sign. The ray reaches $z = -1$ "
                                                   "when $x$ is only $2/3$, so it leaves through −Z.")},
                                               {N_("−Z, because −3 has the greatest magnitude"),
                                                N_("Each face is one unit away, and the component that grows fastest "
                                                   "gets there first. Its sign "
                                                   "picks between +Z and −Z.")},
                                               {N_("A blend of +X, −Y and −Z"),
                                                N_("A ray leaves the cube through just one face: the one that it "
                                                   "reaches first. Here that is −Z.")}},
                                              2},
            },
            {
                .title = N_("Why not one wide picture?"),
                .text = N_(
                    "Drag the @camera{edge of the view} wider. Equal angles take ever more @camera{screen}, so the rim "
                    "hogs the pixels and the @texture{middle} shrinks. At 180° the screen would be endless, and still "
                    "show only half the sky. Now narrow it to 90°: six such screens close up into a cube."),
                .shows = N_("From above, rays every 5° cross a screen that spans #{fov}°, and land ever further apart "
                            "towards its ends. In the camera's picture a square outlines the middle 90°, which shrinks "
                            "as the view widens."),
                .draw = cubemap_draw_one_camera,
                .controls = "fov",
                .play = "fov",
                .code = "float width = 2 * tanf(prj_radians(#{fov}) / 2);\n\n"
                        "/* six cameras of 90 degrees, in place of that one */\n"
                        "prj_camera cameras[6];\n"
                        "for (prj_cube_face face = 0; face < 6; face++)\n"
                        "    if (prj_camera_init_cube_face(&cameras[face], #{api},\n"
                        "            face, eye, 0.1f, 100, 512) != PRJ_OK)\n"
                        "        return;",
            },
            {
                .title = N_("The largest component is the depth"),
                .text =
                    N_("The largest magnitude among $x$, $y$ and $z$ picks one of six @camera{cameras}, and is the "
                       "@depth{depth} that it sees. Divide the other two by it, with that face's signs, and "
                       "rescale to "
                       "0..1: the texture coordinates @texture{$(u, v)$}. Drag the @texture{direction $d$} straight "
                       "outwards, and the texel stays. Cross a diagonal, then raise $y$ until it wins."),
                .shows = N_(
                    "From above, two diagonals divide the directions among the side faces, and your direction "
                    "starts from the centre. From outside, it lies in the frustum of one face's camera. That face is "
                    "outlined in the unfolded cross, with the texel marked."),
                .draw = cubemap_draw_lookup,
                .controls = "x minus_z y",
                .play = "x",
                .code = "prj_vec3 d = {#{x}, #{y}, -(#{minus_z})};\n"
                        "prj_cube_texel texel = prj_cube_lookup(d);\n"
                        "float u = texel.s, v = texel.t; /* as the APIs name them */\n\n"
                        "prj_vec3 back = prj_cube_direction(texel); /* length 1 */",
                .shader = "prj_cube_st:st",
            },
            {
                .title = N_("Photographs come out mirrored"),
                .text = N_(
                    "Load six photographs as the faces, and from inside each is mirrored. Drag the @texture{texel} "
                    "right, and there it goes left. Every API lays its cube out for a left-handed world, and ours is "
                    "right-handed. Negate $z$ before the lookup: the photographs read properly, and the faces +Z and "
                    "−Z change places."),
                .shows =
                    N_("A photograph is shown as stored, with $u$ running right, $v$ running down, and your texel at "
                       "$(#{s}, #{t})$. Seen from inside the cube it is mirrored, with $u$ running left, unless $z$ is "
                       "negated."),
                .draw = cubemap_draw_inside_out,
                .controls = "s t face negate",
                .play = "s",
                .code = "/* where your texel is seen, on the cube from -1 to 1 */\n"
                        "prj_vec3 d = prj_cube_direction(\n"
                        "    (prj_cube_texel){#{face}, #{s}, #{t}});\n"
                        "float depth = fmaxf(fabsf(d.x), fmaxf(fabsf(d.y), fabsf(d.z)));\n"
                        "d = prj_scale(d, 1 / depth);\n"
                        "#{negate:/* as it is: mirrored */|d.z = -d.z;}\n"
                        "/* the lookup that finds it there */\n"
                        "prj_cube_texel texel =\n"
                        "    prj_cube_lookup((prj_vec3){d.x, d.y, #{negate:d.z|-d.z}});",
                .shader = "prj_cube_unmirror:lookup",
            },
            {
                .title = N_("Mirrors, and light"),
                .text = N_(
                    "Any direction will do. Bounce the @camera{view ray $d$} off a surface with unit normal $n$, look "
                    "up the @texture{reflection}, and you have a mirror: environment mapping. Turn the cube, then try "
                    "the ball. Now look up $n$ itself: the @texture{texel} ignores the @camera{eye}. With a blurred "
                    "map, that is the light on a matt surface."),
                .shows =
                    N_("From above, the view ray $d$ meets a mirror at the normal $n$, and an arrow leaves in the "
                       "direction that is looked up. That point is marked in the eye's picture of the mirror. A third "
                       "picture looks along the arrow, and has the same part of the sky at its middle."),
                .draw = cubemap_draw_reflection,
                .controls = "normal eye shape look_up",
                .start = "eye=-20 normal=-50",
                .play = "normal",
                .code = "/* the marked point is 1 from the centre, along n */\n"
                        "float turn = prj_radians(#{eye});\n"
                        "prj_vec3 eye = {3.4f * cosf(turn), 0, -3.4f * sinf(turn)};\n"
                        "prj_vec3 d = prj_normalize(prj_sub(n, eye));\n"
                        "prj_cube_texel texel = prj_cube_lookup(#{look_up:prj_reflect(d, n)|n});",
                .shader = "#{look_up:prj_mirror_direction:reflected|prj_cube_face:face}",
            },
            {
                .title = N_("find the texel"),
                .text = N_(
                    "Be the hardware. Choose the face that the direction @texture{$d$} strikes. Then work out "
                    "@texture{$u$} and @texture{$v$} to two decimals, and type them or drag the @texture{texel} there. "
                    "The labels say along which axis each grows."),
                .on_paper = N_("A cube map is looked up along the direction @texture{$d$} below. Circle the face that "
                               "it strikes. Then find the texture coordinates @texture{$u$} and @texture{$v$}, which "
                               "run from 0 to 1, to two decimals."),
                .shows = N_("The face that you chose is shown as stored, with your texel at $(#{s}, #{t})$. In a "
                            "cut-away cube, an arrow runs from the centre to that texel."),
                .reveals = N_("In the cut-away cube, a solid arrow shows the given direction and the face that it "
                              "strikes. If your texel lies elsewhere, its arrow is dashed."),
                .draw = cubemap_draw_texel_challenge,
                .controls = "face s t",
                .challenge = &cubemap_texel_challenge,
            },
            {
                .title = N_("catch the sun"),
                .text = N_("Seen from an upright mirror, the @camera{eye} lies at $#{eye}°$ and the @light{sun} at "
                           "$#{sun}°$. Ignore heights. At what angle must the normal $n$ point, for the eye to see the "
                           "sun? The mirror then turns, adding $#{nudge}°$ to that angle. Where does the eye's "
                           "@texture{reflected ray} point now? Type both, to the nearest degree."),
                .on_paper = N_("Seen from an upright mirror, the @camera{eye} lies at $#{eye}°$ and the @light{sun} at "
                               "$#{sun}°$. Ignore heights. At what angle must the normal $n$ point, for the eye to see "
                               "the sun? The mirror then turns, adding $#{nudge}°$ to that angle. Where does the eye's "
                               "@texture{reflected ray} point now? Give both to the nearest degree."),
                .shows =
                    N_("From above, the mirror's place is the centre of a protractor, with the eye at #{eye}° and the "
                       "sun at #{sun}°. In the eye's picture the mirror is covered."),
                .reveals =
                    N_("Unless the mirror has its back to the eye, the ray bounces off it, at equal angles either side "
                       "of your normal. The eye's picture shows the part of the sky that it reaches."),
                .draw = cubemap_draw_mirror,
                .controls = "turn ray",
                .challenge = &cubemap_sun_challenge,
            },
        },
};
