#include "lesson.h"
#include "lessons/course.h"

static const parameter parameters[] = {
    [EYE_X] = {"eye_x", N_("projector $x$"), -3.2, 3.2, -1.8, 0.05, .ink = INK_LIGHT},
    [EYE_Y] = {"eye_y", N_("projector $y$"), 2.4, 4, 3.6, 0.05, .ink = INK_LIGHT},
    [TARGET] = {"target", N_("target"), -2, 2, 0, 0.05, .ink = INK_LIGHT},
    [WIDTH] = {"width", N_("width"), 0.5, 4, 3, 0.05, .ink = INK_LIGHT},
    [PROBE] = {"probe", N_("point"), -3.8, 3.8, 0.5, 0.02, .ink = INK_TEXTURE},
    [TILT] = {"tilt", N_("tilt $α$"), 0, STEEPEST_TILT, 60, 1, .ink = INK_LIGHT, .continuous = true},
    [SWING] = {"swing", "$α$", -STEEPEST_TILT, STEEPEST_TILT, 40, 1, .ink = INK_LIGHT, .continuous = true},
    [ARM] = {"arm", N_("distance"), 2.8, 4.2, 3.4, 0.02, .ink = INK_LIGHT},
    [METHOD] = {"method", N_("method"), 0, 1, 0, 1, .ink = INK_TEXT, .choices = N_("texels are thrown|cells ask")},
    [MIN_FACING] = {"min_facing", N_("least $cos α$ kept"), 0, 0.9, 0, 0.05, .ink = INK_TEXT},
    [WRAP] = {"wrap", N_("slide's shape"), PLANE, SPHERE, PLANE, 1, .ink = INK_TEXT,
              .choices = N_("plane|cylinder|sphere")},
    [AROUND] = {"around", N_("longitude"), -179, 179, 35, 1, .ink = INK_TEXTURE, .continuous = true},
    [UPWARDS] = {"upwards", N_("latitude"), -89, 89, 30, 1, .ink = INK_TEXTURE, .continuous = true},
    [FIRST_MARK] = {"first_mark", N_("first mark"), -3, 0, -2, 0.1, .ink = INK_TEXTURE},
    [SPAN] = {"span", N_("first mark to third"), 1, 4, 3, 0.1, .ink = INK_TEXTURE},
    [FOURTH_SIDE] = {"fourth_side", N_("fourth mark"), 0, 1, 1, 1, .ink = INK_TEXT, .choices = N_("left|right")},
    [SECOND_MARK] = {"second_mark", N_("inner mark"), -3, 4, -1, 0.1, .ink = INK_TEXTURE},
    [SECOND_U] = {"u", N_("$u$ at the inner square"), -9999, 9999, -9999, 0.001, .ink = INK_TEXTURE, .typed = true},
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
                .text = N_("A planar, or orthographic, @light{projector} is as big as its slide, and its rays are "
                           "parallel, like sunlight through stained glass. This slide is 2 wide, and is tilted 60° "
                           "from pointing straight down. How long is its picture on the floor?"),
                .shows = N_("From the side, a slide #{width} wide hangs over the floor, tilted #{tilt}° from pointing "
                            "straight down. Seen from outside, the floor is still unlit."),
                .reveals = N_("The slide's parallel rays meet the floor at a slant, and its stripes cover a length of "
                              "4. From outside, the square slide's picture is twice as long as it is wide."),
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
                .play = "eye_x",
                .code = "prj_vec3 eye = {#{eye_x}, #{eye_y}, 0}, target = {#{target}, 0, 0};\n"
                        "/* ... a projector with that pose: see step 3 ... */\n"
                        "#{method:/* Throwing: once for each texel. */\n"
                        "prj_ray ray = prj_pick_ray(&projector, texel);\n"
                        "if (prj_ray_hit_plane(ray, ground, &point) == PRJ_OK)\n"
                        "    colour_cell(point, texel);|/* Asking: once for each cell. */\n"
                        "prj_lookup found =\n    prj_projector_lookup(&projector, PRJ_V_UP, point, normal);\n"
                        "prj_vec3 uv = found.texture;}",
            },
            {
                .title = N_("The surface asks for its texel"),
                .text = N_("A projector has a view matrix $V$, as a camera does. It moves the @texture{point} into the "
                           "projector's view space, where @texture{$x$} runs across the slide's @light{width}. Rescale "
                           "that to 0..1 for the texture coordinate @texture{$u$}; $y$ gives @texture{$v$} likewise, "
                           "and depth is ignored. Drag the @texture{point} over the dome and out of the beam."),
                .shows = N_("From the side, an arrow runs from a point on the floor or the dome, back along the beam, "
                            "to a distance $x$ from the slide's middle. The same point is marked on the slide itself, "
                            "and in the lit scene."),
                .draw = planar_draw_asking,
                .controls = "eye_x eye_y target probe width",
                .start = "eye_x=-1.4 eye_y=3.4 probe=0.7 target=-0.2",
                .play = "probe",
                .code = "prj_vec3 eye = {#{eye_x}, #{eye_y}, 0}, target = {#{target}, 0, 0};\n"
                        "prj_vec3 up = {0, 0, #{api:-1|-1|1}}, point = surface_at(#{probe});\n"
                        "float half = #{width} / 2;\n"
                        "prj_lens slab =\n    prj_lens_orthographic(-half, half, -half, half, 0, 100);\n"
                        "if (prj_camera_init(&projector, #{api},\n"
                        "        prj_look_at(eye, target, up), slab, viewport) == PRJ_OK)\n"
                        "    paint(prj_projector_lookup(\n"
                        "        &projector, #{api:PRJ_V_UP|PRJ_V_DOWN|PRJ_V_DOWN}, point, normal));",
                .shader = "prj_map_planar:uv",
                .api = true,
            },
            {
                .title = N_("Only the angle stretches it"),
                .text =
                    N_("Let $α$ be the angle between the beam and the floor's normal, which points straight up. The "
                       "beam's @light{width} and the picture's @texture{length} are sides of a right-angled triangle, "
                       "and meet at $α$ too. Drag the @light{slide's middle} along the beam: nothing changes. Then "
                       "swing the @light{beam} by its own handle, and pull the slide's @light{edge}."),
                .shows = N_("From the side, a beam of width #{width} is swung #{swing}° from the floor's normal. "
                            "Its width is one side of a right-angled triangle, whose longest side is the picture's "
                            "length on the floor. The scene shows the stretched picture."),
                .draw = planar_draw_stretch,
                .controls = "arm swing width",
                .start = "width=2.6",
                .play = "swing",
                .code = "float tilt = prj_radians(#{swing}), arm = #{arm};\n"
                        "prj_vec3 eye = {-arm * sinf(tilt), arm * cosf(tilt), 0};\n"
                        "/* ... a projector there, aimed at the origin ... */\n"
                        "float cosine = prj_facing(&projector, point, normal);\n"
                        "float length = #{width} / cosine;",
                .shader = "prj_facing:facing",
            },
            {
                .title = N_("A decal asks only once"),
                .text =
                    N_("A hundred paint splashes would need a hundred lookups at every pixel. Instead, copy the "
                       "triangles in the beam, clip them to its sides, and store @texture{$u$} and @texture{$v$} at "
                       "their corners. That @texture{decal} is an ordinary mesh. Drag the @light{target} to the "
                       "right, then raise the least $cos α$ to drop the smeared triangles."),
                .shows = N_("From the side, the beam falls on a hill, and the part that is kept is marked. The decal's "
                            "triangles are drawn twice: laid flat on the slide, and on the hill in the scene, where "
                            "they are cut off at the beam's sides."),
                .draw = planar_draw_decal,
                .controls = "eye_x eye_y target min_facing",
                .start = "eye_x=-1.2 eye_y=3.5 target=0.6 width=3.2",
                .play = "target",
                .code = "prj_vec3 eye = {#{eye_x}, #{eye_y}, 0}, target = {#{target}, 0, 0};\n"
                        "/* ... a projector with that pose: see step 3 ... */\n"
                        "prj_decal_vertex vertices[600];\n"
                        "size_t count;\n"
                        "if (prj_cut_decal(&projector, PRJ_V_UP, hill, #{min_facing},\n"
                        "                  vertices, 600, &count) == PRJ_OK)\n"
                        "    draw_triangles(vertices, count / 3);",
            },
            {
                .title = N_("Other ways to ask"),
                .text = N_("A flat @light{slide} smears round the rim of a ball, where $α$ nears 90°, and shows "
                           "mirrored on the back. Roll it into a cylinder and @texture{$u$} becomes an angle, at the "
                           "price of a seam. Close it into a sphere and @texture{$v$} does too, pinching the poles. "
                           "Drag the @texture{point} on this ball of radius 1, and switch shapes."),
                .shows = N_("From above and from the side, rays join a ball to a slide that is flat, or curved round "
                            "it. An arrow leads from your point, #{around}° around and #{upwards}° up, to its texel, "
                            "which is marked on the slide and on the painted ball. The ball's back shows the picture "
                            "mirrored, or a seam where the slide's two edges meet."),
                .draw = planar_draw_wraps,
                .controls = "around upwards wrap",
                .play = "around",
                .code = "float around = prj_radians(#{around});\nfloat up = prj_radians(#{upwards});\n"
                        "/* In the object's own space, which is -1..1. */\n"
                        "prj_vec3 local = {sinf(around) * cosf(up), sinf(up),\n"
                        "                  cosf(around) * cosf(up)};\n"
                        "prj_vec2 uv = prj_map_#{wrap:planar|cylindrical|spherical}(local);",
                .shader = "#{wrap:prj_map_planar:uv|prj_map_cylindrical:u|prj_map_spherical:v}",
            },
            {
                .title = N_("cover three marks, miss the fourth"),
                .text = N_("The picture must just fill the @texture{bar}, which overhangs each outer square by 0.25 "
                           "and misses the round mark. The squares start at #{first_mark} and span #{span}; the slide "
                           "is #{width} wide. Set the @light{target}, and the @light{tilt} to the nearest degree. Then "
                           "type @texture{$u$}, to two decimals, for the inner square, at #{second_mark}."),
                .on_paper =
                    N_("A planar projector's picture must just fill the @texture{bar}, which overhangs each outer "
                       "square by 0.25 and misses the round mark. The squares start at #{first_mark} and span #{span}. "
                       "The slide is #{width} wide, and its @texture{$u$} runs from 0 on the left to 1. Find the "
                       "@light{target} that it aims at, and its @light{tilt} from straight down, to the nearest "
                       "degree. Then find @texture{$u$}, to two decimals, for the inner square, at #{second_mark}."),
                .shows = N_("From the side, three square marks on a bar and a round one beyond it lie on a numbered "
                            "floor, under a projector that is off. The outside view shows the same marks."),
                .reveals = N_("The projector is on, tilted by #{tilt}° and aimed at #{target}, and its picture lies on "
                              "the floor. A mark has a cross if it is wrongly covered or missed."),
                .draw = planar_draw_marks,
                .controls = "target tilt u",
                .challenge = &planar_marks_challenge,
            },
        },
};
