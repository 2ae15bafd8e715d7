#include "lesson.h"
#include "lessons/course.h"

static const parameter parameters[] = {
    [EYE_X] = {"eye_x", N_("projector $x$"), -3.2, 3.2, -1.8, 0.05, .ink = INK_LIGHT},
    [EYE_Y] = {"eye_y", N_("projector $y$"), 2.4, 4, 3.6, 0.05, .ink = INK_LIGHT},
    [TARGET] = {"target", N_("target"), -2, 2, 0, 0.05, .ink = INK_LIGHT},
    [WIDTH] = {"width", N_("width $W$"), 1, 3.2, 3, 0.05, .ink = INK_LIGHT},
    [PROBE] = {"probe", N_("point"), -3.8, 3.8, 0.5, 0.02, .ink = INK_TEXTURE},
    [TILT] = {"tilt", N_("tilt"), 0, 68, 60, 1, .ink = INK_LIGHT},
    [SWING] = {"swing", "$θ$", -60, 60, 40, 1, .ink = INK_LIGHT},
    [ARM] = {"arm", N_("distance"), 2.8, 4.2, 3.4, 0.02, .ink = INK_LIGHT},
    [METHOD] = {"method", N_("method"), 0, 1, 0, 1, .ink = INK_TEXT, .choices = N_("texels are thrown|cells ask")},
    [MIN_FACING] = {"min_facing", N_("least $cos θ$ kept"), 0, 0.9, 0, 0.05, .ink = INK_TEXT},
    [WRAP] = {"wrap", N_("slide's shape"), PLANE, SPHERE, PLANE, 1, .ink = INK_TEXT,
              .choices = N_("plane|cylinder|sphere")},
    [AROUND] = {"around", N_("around"), -80, 80, 35, 1, .ink = INK_TEXTURE},
    [UPWARDS] = {"upwards", N_("upwards"), -80, 80, 30, 1, .ink = INK_TEXTURE},
    [FIRST_MARK] = {"first_mark", N_("first mark"), -3, 0, -2, 0.1, .ink = INK_TEXTURE},
    [SPAN] = {"span", N_("first mark to third"), 2, 4, 3, 0.1, .ink = INK_TEXTURE},
    [FOURTH_SIDE] = {"fourth_side", N_("fourth mark"), 0, 1, 1, 1, .ink = INK_TEXT, .choices = N_("left|right")},
};

const lesson planar_lesson = {
    .name = "planar",
    .title = N_("Planar projection and decals"),
    .insight = N_("The surface asks for its texel, in the projector's frame."),
    LESSON_PARAMETERS(parameters),
    .steps =
        {
            {
                .title = N_("how long is the picture?"),
                .text = N_(
                    "A planar @light{projector} is as big as its slide, and its rays are parallel, like sunlight "
                    "through stained glass. This slide is 2 wide, and is tilted 60° from pointing straight down. How "
                    "long is its picture on the floor?"),
                .shows = N_("From the side, a slide #{width} wide hangs over the floor, tilted #{tilt}° from pointing "
                            "straight down. In a picture of the scene, the floor is still unlit."),
                .reveals = N_("The slide's parallel rays meet the floor at a slant, and its stripes cover a length of "
                              "4. In the scene, the square slide's picture is twice as long as it is wide."),
                .draw = planar_draw_prediction,
                .start = "width=2 target=0.6",
                .question =
                    &(const question){
                        {{N_("Half as long: 1"),
                          N_("That is how wide the slide would look from above. But the rays slant too, and "
                             "spread it over 4 units of floor.")},
                         {N_("Still 2, since the rays are parallel"),
                          N_("It would be, on a surface that is square to the beam, at any "
                             "distance. The floor cuts the beam at a slant, over 4 units.")},
                         {N_("Twice as long: 4"),
                          N_("The floor cuts the beam at a slant, and $cos 60°$ is a half. The other side of "
                             "the picture is still 2, however far the projector stands.")}},
                        3},
            },
            {
                .title = N_("Throwing texels leaves holes"),
                .text =
                    N_("The obvious program throws each @texture{texel} of the @light{slide} at the floor, and "
                       "colours the cell that it hits. But a stretched picture has more cells than texels. Drag the "
                       "@light{projector} down or outwards, and the holes multiply. Now switch the method: let every "
                       "cell @texture{ask} which texel is its own."),
                .shows = N_("From the side, arrows join the slide to a row of cells on the floor. Thrown texels skip "
                            "some cells, which leaves bare stripes across the picture in the scene. When the cells "
                            "ask, each has an arrow back to the slide, and the picture is whole."),
                .draw = planar_draw_throwing,
                .controls = "eye_x eye_y target method",
                .start = "eye_x=-2.4 eye_y=2.8 target=0.5",
                .code = "/* Throwing: once for each texel. */\n"
                        "prj_ray ray = prj_pick_ray(&projector, texel);\n"
                        "if (prj_ray_hit_plane(ray, ground, &hit) == PRJ_OK)\n"
                        "    colour_cell(hit);\n"
                        "/* Asking: once for each point drawn. */\n"
                        "prj_lookup found = prj_projector_lookup(\n"
                        "    &projector, PRJ_V_UP, point, normal);",
            },
            {
                .title = N_("The surface asks for its texel"),
                .text = N_(
                    "A projector has a view matrix $V$, as a camera does. It moves the @texture{point $p$} into the "
                    "projector's frame, where @texture{$x$} runs across a slide of width @light{$W$}. Rescale that to "
                    "0..1 for @texture{$u$}; $y$ gives @texture{$v$} likewise, and depth is ignored. Drag the "
                    "@texture{point} over the dome and out of the beam."),
                .shows = N_("From the side, an arrow runs from a point on the floor or the dome, back along the beam, "
                            "to a distance $x$ from the slide's middle. The same point is marked on the slide itself, "
                            "and in the lit scene."),
                .draw = planar_draw_asking,
                .controls = "eye_x eye_y target probe width",
                .start = "eye_x=-1.4 eye_y=3.4 probe=0.7 target=-0.2",
                .code = "prj_lens slab = prj_lens_orthographic(\n    -W / 2, W / 2, -W / 2, W / 2, 0, 20);\n"
                        "/* ... prj_camera_init, as for any camera ... */\nprj_lookup found = prj_projector_lookup(\n"
                        "    &projector, PRJ_V_UP, point, normal);\nif (!found.unlit)\n"
                        "    colour = sample(found.texture.x, found.texture.y);",
                .api = true,
            },
            {
                .title = N_("Only the angle stretches it"),
                .text =
                    N_("Let $θ$ be the angle between the beam and the floor's normal, which points straight up. The "
                       "beam's @light{width $W$} and the picture's @texture{length $L$} are two sides of a "
                       "right-angled triangle. Drag the @light{slide's middle} along the beam: nothing changes. Then "
                       "swing the @light{beam} by its own handle, and pull the slide's @light{edge}."),
                .shows = N_("From the side, a beam of width $W = #{width}$ is swung #{swing}° from the floor's normal. "
                            "Its width is one side of a right-angled triangle, whose longest side is the picture's "
                            "length $L$ on the floor. The scene shows the stretched picture."),
                .draw = planar_draw_stretch,
                .controls = "arm swing width",
                .start = "width=2.6",
                .code = "float cosine = prj_facing(&projector, point, normal);\nfloat stretch = 1 / cosine;",
            },
            {
                .title = N_("A decal asks only once"),
                .text =
                    N_("A hundred paint splashes would need a hundred lookups at every pixel. Instead, copy the "
                       "triangles in the beam, clip them to its sides, and store @texture{$u$} and @texture{$v$} at "
                       "their corners. That @texture{decal} is an ordinary mesh. Drag the @light{target} to the "
                       "right, then raise the least $cos θ$ to drop the smeared triangles."),
                .shows = N_("From the side, the beam falls on a hill, and the part that is kept is marked. The decal's "
                            "triangles are drawn twice: laid flat on the slide, and on the hill in the scene, where "
                            "they are cut off at the beam's sides."),
                .draw = planar_draw_decal,
                .controls = "eye_x eye_y target min_facing",
                .start = "eye_x=-1.2 eye_y=3.5 target=0.6 width=3.2",
                .code = "prj_decal_vertex vertices[600];\n"
                        "size_t count;\n"
                        "if (prj_cut_decal(&projector, PRJ_V_UP, hill, least_cosine,\n"
                        "                  vertices, 600, &count) == PRJ_OK)\n"
                        "    draw_triangles(vertices, count / 3);",
            },
            {
                .title = N_("Other ways to ask"),
                .text = N_(
                    "A flat @light{slide} smears round the rim of a ball, where $θ$ nears 90°. Roll it into a cylinder "
                    "and @texture{$u$} becomes an angle, at the price of a seam behind. Close it into a sphere and "
                    "@texture{$v$} does too, pinching the poles. Drag the @texture{point} on this ball of radius 1, "
                    "and try all three."),
                .shows = N_("From above and from the side, rays join a ball to a slide that is flat, or curved round "
                            "it. An arrow leads from your point, #{around}° around and #{upwards}° up, to its texel, "
                            "which is marked on the slide and on the painted ball."),
                .draw = planar_draw_wraps,
                .controls = "around upwards wrap",
                .code = "/* local is in the object's own space, -1..1 */\nprj_vec2 flat = prj_map_planar(local);\n"
                        "prj_vec2 label = prj_map_cylindrical(local);\nprj_vec2 globe = prj_map_spherical(local);",
            },
            {
                .title = N_("cover three marks, miss the fourth"),
                .text =
                    N_("The three @texture{square marks} start at #{first_mark} and span #{span}, but the slide is "
                       "only #{width} wide. Drag the @light{target} along the floor and swing the @light{projector}, "
                       "so that the picture covers all three and misses the round mark, 0.5 outside them. The lamp "
                       "stays off until you check."),
                .shows =
                    N_("From the side, three square marks and a round one lie on a numbered floor. The projector is "
                       "off, tilted by #{tilt}° and aimed at #{target}. A picture of the scene shows the same marks."),
                .reveals =
                    N_("The projector is on, tilted by #{tilt}° and aimed at #{target}, and its picture lies on the "
                       "floor. Each mark has a tick if it is rightly covered or missed, and a cross if not."),
                .draw = planar_draw_marks,
                .controls = "target tilt",
                .challenge = &planar_marks_challenge,
            },
        },
};
