#include "lesson.h"
#include "lessons/course.h"

static const parameter parameters[] = {
    [EYE_X] = {"eye_x", N_("eye $x$"), -10, 10, 2, 0.05, .ink = INK_CAMERA},
    [EYE_Z] = {"eye_z", N_("eye $z$"), -10, 10, 0.5, 0.05, .ink = INK_CAMERA, .handed = true},
    [TARGET_X] = {"target_x", N_("target $x$"), -10, 10, 0, 0.05, .ink = INK_TEXT},
    [TARGET_Z] = {"target_z", N_("target $z$"), -12, 12, -4, 0.05, .ink = INK_TEXT, .handed = true},
    [TARGET_Y] = {"target_y", N_("target $y$"), -1.2, 3, 0, 0.05, .ink = INK_TEXT},
    [TILT] = {"tilt", N_("lean"), -90, 90, 0, 1, .ink = INK_TEXT, .continuous = true},
    [UNDO] = {"undo", N_("slide, then turn"), 0, 2, 2, 0.02, .ink = INK_TEXT},
    [CARD_P] = {"card_p", N_("cards left of $P$"), -0.4, 2.4, 2, 0.02, .ink = INK_TEXT},
    [CARD_V] = {"card_v", N_("cards left of $V$"), -0.4, 2.4, 1, 0.02, .ink = INK_TEXT},
    [CARD_M] = {"card_m", N_("cards left of $M$"), -0.4, 2.4, 0, 0.02, .ink = INK_TEXT},
    [MARK_X] = {"mark_x", N_("the flag's $x$"), -1, 1, 0, 0.5, .ink = INK_TEXTURE},
    [PHOTO_X] = {"photo_x", N_("photograph's $x$"), -3, 3, 2, 0.5, .ink = INK_TEXTURE, .unshown = true},
    [PHOTO_Z] = {"photo_z", N_("photograph's $z$"), -1, 3, 1, 0.5, .ink = INK_TEXTURE, .unshown = true},
    [PHOTO_TURN] = {"photo_turn", N_("photograph's turn"), -60, 60, 20, 5, .ink = INK_TEXTURE},
    [YOUR_X] = {"your_x", N_("eye $x$"), -4, 4, 0, 0.5, .ink = INK_CAMERA},
    [YOUR_Z] = {"your_z", N_("eye $z$"), -4, 4, 0, 0.5, .ink = INK_CAMERA},
    [YOUR_TURN] = {"your_turn", N_("degrees to the left"), -60, 60, 0, 5, .ink = INK_CAMERA, .continuous = true},
    [DEAL] = {"deal", N_("shuffle"), 0, 4, 0, 1, .ink = INK_TEXT},
    [PLACE_A] = {"place_a", N_("place of card A"), 1, 3, 1, 1, .ink = INK_TEXT},
    [PLACE_B] = {"place_b", N_("place of card B"), 1, 3, 2, 1, .ink = INK_TEXT},
    [PLACE_C] = {"place_c", N_("place of card C"), 1, 3, 3, 1, .ink = INK_TEXT},
    [ENTRY] = {"entry", N_("missing entry"), -9999, 9999, -9999, 0.01, .ink = INK_CAMERA, .typed = true},
};

const lesson camera_lesson = {
    .name = "camera",
    .title = N_("The camera is an inverse"),
    .insight = N_("Moving the camera is moving the world the opposite way."),
    LESSON_PARAMETERS(parameters),
    .steps =
        {
            {
                .title = N_("move the world instead"),
                .text = N_("Dividing by depth needs the @camera{eye} at the origin, looking ahead: from now on along "
                           "$-z$, as in OpenGL. This camera began there, @camera{turned left}, then @camera{slid along "
                           "the map's $+x$ axis}. To get its picture from the origin, we must move the world instead. "
                           "Turns are about the origin, and the axes stay put. Which moves do it?"),
                .shows =
                    N_("A map shows the camera turning left at the origin, then sliding along $+x$. On a second map "
                       "the camera is still at the origin, and the world has yet to move. Last is the picture "
                       "that we want: two posts and a flag."),
                .reveals = N_("One map shows the camera's move, and a second the world moved as you chose. Rings on it "
                              "mark where the two posts must land to give the picture that we want."),
                .draw = camera_draw_prediction,
                .question = &(const question){{{N_("Turn it right, then slide it along $-x$"),
                                                N_("The correct moves, but in the wrong order. Undo the last move "
                                                   "first, as shoes come off before socks.")},
                                               {N_("Slide it along $-x$, then turn it right"),
                                                N_("Each move is reversed, and so is their order. That is the inverse "
                                                   "of the camera's move.")},
                                               {N_("Turn it left, then slide it along $+x$"),
                                                N_("That repeats the camera's move. To bring the camera home, undo "
                                                   "each move, the last one first.")}},
                                              2},
            },
            {
                .title = N_("The camera's own matrix is the wrong one"),
                .text = N_("A $4 × 4$ matrix holds a turn and a slide: it multiplies $(x, y, z, 1)$, so its last "
                           "column is added. The pose matrix puts the camera in the world. Move the world by that, and "
                           "everything goes backwards. The view matrix $V$ is its inverse. Drag the @camera{eye} and "
                           "its target: which picture keeps the target in the middle?"),
                .shows = N_(
                    "A map shows the eye facing a target among two posts and a flag. Of two pictures, the one "
                    "moved by the pose matrix lets the target drift, and the one moved by $V$ keeps it in the middle."),
                .draw = camera_draw_no_inverse,
                .controls = "eye_x eye_z target_x target_z",
                .start = "eye_x=-1 eye_z=1 target_x=0.75 target_z=-5",
                .code = "prj_vec3 eye = {#{eye_x}, 0, #{eye_z}};\n"
                        "prj_vec3 target = {#{target_x}, #{target_y}, #{target_z}};\n"
                        "if (prj_camera_init(&camera, #{api},\n"
                        "        prj_look_at(eye, target, hint), lens, port) != PRJ_OK)\n"
                        "    return; /* such as an eye at its target */\n"
                        "prj_mat4 pose = camera.world_from_view;\n"
                        "prj_mat4 V = camera.view_from_world; /* its inverse */",
                .api = true,
            },
            {
                .title = N_("One scene, two frames"),
                .text = N_("View space is the world after $V$. Drag the @camera{eye}, @camera{$e$}: in view space it "
                           "stays still, and the world moves the opposite way. Play the slider to watch $V$ act on the "
                           "@texture{point}: first subtract the eye, then turn back. Camera and world move together, "
                           "so the picture never changes. In Direct3D, ahead is $+z$."),
                .shows = N_("Two maps show one scene: in the world, and on its way to view space, where the camera is "
                            "at the origin and looks straight ahead. From outside, a ray runs from the eye through the "
                            "camera's picture to the point, the top of a post."),
                .draw = camera_draw_two_frames,
                .controls = "eye_x eye_z target_x target_z undo",
                .start = "eye_x=2 eye_z=0.5 target_x=-0.5",
                .play = "undo",
                .code = "prj_vec3 eye = {#{eye_x}, 0, #{eye_z}};\n"
                        "prj_vec3 target = {#{target_x}, #{target_y}, #{target_z}};\n"
                        "if (prj_camera_init(&camera, #{api},\n"
                        "        prj_look_at(eye, target, hint), lens, port) != PRJ_OK)\n"
                        "    return; /* such as an eye at its target */\n"
                        "prj_vec3 point = {1.5f, 0.8f, #{api:-4|-4|4}};\n"
                        "prj_vec3 view = prj_view_from_world(&camera, point);",
                .shader = "prj_clip_from_model:view",
                .api = true,
            },
            {
                .title = N_("Look-at builds three axes"),
                .text = N_("@camera{Forward} points at the target. The cross product, ×, is at right angles to both "
                           "its factors: @camera{right} comes from forward and a rough hint of up, then the true "
                           "@camera{up} from those two. These unit axes are $V$'s rows. Memory holds $V$ column by "
                           "column: type it in row by row, and it arrives transposed. Lean the hint."),
                .shows = N_(
                    "A map shows the eye and its target. From outside, forward, right and "
                    "up stand at right angles at the eye, beside a hint that leans by #{tilt}°. Last is the camera's "
                    "picture, with the target in its middle."),
                .draw = camera_draw_look_at,
                .controls = "eye_x eye_z target_x target_z tilt target_y",
                .start = "target_y=-0.9 eye_x=-0.8 eye_z=1 target_x=0.3 target_z=-3 tilt=-15",
                .play = "tilt",
                .code = "prj_vec3 eye = {#{eye_x}, 0, #{eye_z}};\n"
                        "prj_vec3 target = {#{target_x}, #{target_y}, #{target_z}};\n"
                        "float lean = prj_radians(#{tilt});\n"
                        "prj_vec3 hint = {sinf(lean), cosf(lean), 0};\n"
                        "if (prj_camera_init(&camera, #{api},\n"
                        "        prj_look_at(eye, target, hint), lens, port) != PRJ_OK)\n"
                        "    return; /* such as an eye at its target */\n"
                        "float *m = camera.view_from_world.m; /* row 1: 0, 4, 8, 12 */",
                .shader = "prj_clip_from_model:view",
                .api = true,
            },
            {
                .title = N_("The rightmost matrix acts first"),
                .text = N_("Three matrices carry a @texture{point} of the flag. The model matrix $M$ sizes it and "
                           "stands it in the world; $V$ moves the world. The projection matrix $P$, the lens, copies "
                           "the depth into the fourth number, ready for dividing: its result is called clip space. "
                           "Drag the cards until each gives its left neighbour the space it takes."),
                .shows = N_("The cards $P$, $V$ and $M$ lie in a row before the point, each with its matrix and the "
                            "four numbers that it gives. A picture outlines where this order puts the flag, which fits "
                            "only when all neighbours' spaces match."),
                .draw = camera_draw_product,
                .controls = "card_p card_v card_m",
                .start = "card_p=0 card_m=1 card_v=2 eye_x=3 eye_z=0 target_x=0 target_z=-4",
                .code = "prj_vec3 foot = {#{mark_x}, -1.2f, #{api:-5|-5|5}};\n"
                        "prj_mat4 M = prj_mat4_multiply(prj_mat4_translation(foot),\n"
                        "    prj_mat4_scaling((prj_vec3){2, 2, 2}));\n\n"
                        "/* the right order: each takes what the last one gave */\n"
                        "prj_vec4 point = {0, 1, 0, 1};\n"
                        "point = prj_mat4_transform(M, point);\n"
                        "point = prj_mat4_transform(camera.view_from_world, point);\n"
                        "point = prj_mat4_transform(camera.clip_from_view, point);",
                .shader = "prj_clip_from_model:clip",
                .api = true,
            },
            {
                .title = N_("where was the photograph taken?"),
                .text = N_("The second map is the @texture{photograph's} view space: $V$ has moved the world, with its "
                           "grid and axes, in front of a camera at rest. Where did that camera stand in the world, and "
                           "how had it turned? Put the @camera{eye} there on the first map, to the nearest half "
                           "square, and @camera{turn} it."),
                .on_paper =
                    N_("The second map is the photograph's view space: $V$ has moved the world, with its grid and "
                       "axes, in front of a camera at rest. Where did that camera stand in the world, to the nearest "
                       "half square? By how many degrees had it turned to the left? A turn to the right is negative."),
                .shows = N_("A map of the world has your eye at $x = #{your_x}$, $z = #{your_z}$. On a second map the "
                            "camera is at rest, and the world's grid has slid and turned. The formula gives the same "
                            "$V$ in numbers. Last is the photograph."),
                .reveals = N_("The first map now shows the photograph's camera beside yours. On the second, lines run "
                              "from it to the world's turned axes."),
                .draw = camera_draw_photograph,
                .controls = "your_x your_z your_turn",
                .challenge = &camera_pose_challenge,
            },
            {
                .title = N_("order the cards"),
                .text = N_("These cards have lost their names, and one has lost an entry. Tell $P$, $V$ and $M$ apart "
                           "by their numbers, and drag them into the order that carries the flag's @texture{point} to "
                           "the screen. Then work out the @camera{missing entry} from the place of the @camera{eye}, "
                           "and type it to one decimal."),
                .on_paper =
                    N_("These cards are $P$, $V$ and $M$, shuffled. Give each card's place, from 1 on the left to 3 "
                       "next to the point, in the product that carries the flag to the screen. Then work out the "
                       "missing entry from the place of the eye, to one decimal."),
                .shows = N_("Three unnamed cards lie in a row before the point, each with a matrix. One has a question "
                            "mark at the end of its first row. A picture shows where the flag belongs."),
                .reveals = N_("The three cards now show their names, the missing entry, and whether neighbours' spaces "
                              "match. The "
                              "picture outlines where your order and entry put the flag."),
                .draw = camera_draw_order,
                .controls = "place_a place_b place_c entry",
                .api = true,
                .challenge = &camera_order_challenge,
            },
        },
};
