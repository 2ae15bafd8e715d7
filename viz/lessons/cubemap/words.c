#include "lesson.h"
#include "lessons/course.h"

static const parameter parameters[] = {
    [FOV] = {"fov", N_("field of view"), 90, 160, 125, 1, .ink = INK_CAMERA},
    [X] = {"x", "$x$", -2, 2, 0.9, 0.05, .ink = INK_TEXTURE},
    [Y] = {"y", "$y$", -2.5, 2.5, 0.4, 0.05, .ink = INK_TEXTURE},
    [AHEAD] = {"minus_z", "$-z$", -2, 2, 1.6, 0.05, .ink = INK_TEXTURE},
    [FACE] = {"face", N_("face"), 0, 5, PRJ_CUBE_NEGATIVE_Z, 1, .ink = INK_TEXT, .choices = "+X|−X|+Y|−Y|+Z|−Z"},
    [S] = {"s", "$s$", 0, 1, 0.8, 0.01, .ink = INK_TEXTURE},
    [T] = {"t", "$t$", 0, 1, 0.7, 0.01, .ink = INK_TEXTURE},
    [NEGATE] = {"negate", N_("negate $z$"), 0, 1, 0, 1, .ink = INK_TEXT, .choices = N_("no|yes")},
    [NORMAL] = {"normal", N_("normal"), -180, 180, -25, 1, .ink = INK_TEXT},
    [EYE] = {"eye", N_("eye"), -180, 180, -65, 1, .ink = INK_CAMERA},
    [LOOK_UP] = {"look_up", N_("direction looked up"), 0, 1, 0, 1, .ink = INK_TEXT, .choices = N_("reflection|normal")},
    [SUN] = {"sun", N_("sun"), 0, 180, 40, 1, .ink = INK_LIGHT},
    [TURN] = {"turn", N_("normal"), 0, 180, 90, 1, .ink = INK_TEXT},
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
                                                N_("Size counts, not sign. The ray reaches $z = -1$ "
                                                   "when $x$ is only $2/3$, so it leaves through −Z.")},
                                               {N_("−Z, because 3 is the greatest size"),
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
                .code = "prj_camera cameras[6];\n"
                        "for (prj_cube_face face = 0; face < 6; face++) {\n"
                        "    prj_status status = prj_camera_init_cube_face(\n"
                        "        &cameras[face], PRJ_OPENGL, face, eye, 1, 100, 512);\n"
                        "    if (status != PRJ_OK)\n"
                        "        return status;\n"
                        "}",
            },
            {
                .title = N_("The largest component is the depth"),
                .text =
                    N_("The largest size among $x$, $y$ and $z$, call it @depth{$m$}, picks the camera, and is the "
                       "depth that it sees. Divide the other two by @depth{$m$}, with that face's signs, and rescale "
                       "to 0..1: the texel @texture{$(s, t)$}. Drag the @texture{direction} straight outwards, and "
                       "the texel stays. Cross a diagonal, then raise $y$ until it wins."),
                .shows = N_("From above, two diagonals divide the directions among the side faces, and your direction "
                            "starts from the centre. The face that it strikes is outlined in the cube and in the "
                            "unfolded cross, with the texel marked."),
                .draw = cubemap_draw_lookup,
                .controls = "x minus_z y",
                .code = "prj_cube_texel texel = prj_cube_lookup(direction);\n/* texel.face, texel.s, texel.t */\n\n"
                        "prj_vec3 back = prj_cube_direction(texel); /* length 1 */",
            },
            {
                .title = N_("The faces are stored inside out"),
                .text = N_(
                    "Drag the @texture{texel} right, and from inside it goes left. Every API stores the faces this "
                    "way, so a right-handed world shows them mirrored. These were painted to suit. Photographs are "
                    "not, and need $z$ negated before the lookup. Try it: each face then appears exactly as stored."),
                .shows = N_(
                    "One face is shown as stored, with $s$ running right, $t$ running down, and your texel at $(#{s}, "
                    "#{t})$. Seen from inside the cube it is mirrored, with $s$ running left, unless $z$ is negated."),
                .draw = cubemap_draw_inside_out,
                .controls = "s t face negate",
                .code =
                    "/* faces rendered through prj_camera_init_cube_face */\ntexel = prj_cube_lookup(d);\n\n"
                    "/* photographs, in a right-handed world */\ntexel = prj_cube_lookup((prj_vec3){d.x, d.y, -d.z});",
            },
            {
                .title = N_("Mirrors, and light"),
                .text =
                    N_("Any direction will do. Bounce the @camera{view ray $v$} off a surface with unit normal $n$, "
                       "look up the @texture{reflection $r$}, and you have a mirror. Drag $n$ and the @camera{eye}. "
                       "Then look up $n$ itself: the @texture{texel} stays put when the @camera{eye} moves. With a "
                       "blurred map, that is the light on a matt surface."),
                .shows = N_("From above, the view ray $v$ meets a ball at the normal $n$, and an arrow leaves in the "
                            "direction that is looked up. The point is marked in the eye's picture of the ball, and "
                            "its texel in the unfolded cube."),
                .draw = cubemap_draw_ball,
                .controls = "normal eye look_up",
                .code = "prj_vec3 v = prj_sub(position, eye);\nprj_cube_texel mirror =\n    "
                        "prj_cube_lookup(prj_reflect(v, normal));\n"
                        "prj_cube_texel light = prj_cube_lookup(normal);",
            },
            {
                .title = N_("find the texel"),
                .text =
                    N_("Be the hardware. Choose the face that this direction strikes, and drag the @texture{texel} to "
                       "its place. The labels say along which axis @texture{$s$} and @texture{$t$} grow on each face."),
                .shows = N_("The face that you chose is shown as stored, with your texel at $(#{s}, #{t})$. In a "
                            "cut-away cube, an arrow runs from the centre to that texel."),
                .reveals = N_("In the cut-away cube, a solid arrow shows the given direction and the face that it "
                              "strikes. If your texel lies elsewhere, its arrow is dashed."),
                .draw = cubemap_draw_texel_challenge,
                .controls = "s t face",
                .challenge = &cubemap_texel_challenge,
            },
            {
                .title = N_("catch the sun"),
                .text =
                    N_("Seen from this mirror, the @camera{eye} lies at #{eye}° and the @light{sun} at #{sun}°. Their "
                       "heights are already matched, so work in the view from above. Turn the mirror's normal $n$ so "
                       "that the eye will see the sun in the middle of the glass."),
                .shows = N_("From above, a mirror stands at the centre of a protractor, with the eye at #{eye}°, the "
                            "sun at #{sun}° and your normal at #{turn}°. In the eye's picture the mirror is covered."),
                .reveals =
                    N_("Unless the mirror has its back to the eye, the ray bounces off it, at equal angles either side "
                       "of your normal at #{turn}°. The eye's picture shows the part of the sky that it reaches."),
                .draw = cubemap_draw_mirror,
                .controls = "turn",
                .challenge = &cubemap_sun_challenge,
            },
        },
};
