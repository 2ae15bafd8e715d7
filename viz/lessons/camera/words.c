#include "lesson.h"
#include "lessons/course.h"

static const parameter parameters[] = {
    [EYE_X] = {"eye_x", N_("eye $x$"), -3.5, 3.5, 2, 0.05, .ink = INK_CAMERA},
    [EYE_Z] = {"eye_z", N_("eye $z$"), -1.5, 2, 0.5, 0.05, .ink = INK_CAMERA},
    [TARGET_X] = {"target_x", N_("target $x$"), -4, 4, 0, 0.05, .ink = INK_TEXT},
    [TARGET_Z] = {"target_z", N_("target $z$"), -7, -2, -4, 0.05, .ink = INK_TEXT},
    [TARGET_Y] = {"target_y", N_("target's height"), -1.2, 2, 0, 0.05, .ink = INK_TEXT},
    [TILT] = {"tilt", N_("lean of the hint"), -60, 60, 0, 1, .ink = INK_TEXT},
    [UNDO] = {"undo", N_("world → slid back → turned back"), 0, 2, 2, 0.02, .ink = INK_TEXT},
    [CARD_P] = {"card_p", "$P$", -0.4, 2.4, 2, 0.02, .ink = INK_TEXT},
    [CARD_V] = {"card_v", "$V$", -0.4, 2.4, 1, 0.02, .ink = INK_TEXT},
    [CARD_M] = {"card_m", "$M$", -0.4, 2.4, 0, 0.02, .ink = INK_TEXT},
    [MARK_X] = {"mark_x", N_("the mark's $x$"), -1, 1, 0, 0.5, .ink = INK_TEXTURE},
    [PHOTO_X] = {"photo_x", N_("photograph's $x$"), -3, 3, 2, 0.5, .ink = INK_TEXTURE},
    [PHOTO_Z] = {"photo_z", N_("photograph's $z$"), -1, 2, 1, 0.5, .ink = INK_TEXTURE},
    [PHOTO_TURN] = {"photo_turn", N_("photograph's turn"), -60, 60, 20, 5, .ink = INK_TEXTURE},
    [YOUR_X] = {"your_x", N_("eye $x$"), -3, 3, 0, 0.5, .ink = INK_CAMERA},
    [YOUR_Z] = {"your_z", N_("eye $z$"), -1, 2, 0, 0.5, .ink = INK_CAMERA},
    [YOUR_TURN] = {"your_turn", N_("turn"), -60, 60, 0, 5, .ink = INK_CAMERA},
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
                .text =
                    N_("Dividing by depth needs the @camera{eye} at the origin, looking ahead, which from now on is "
                       "$-z$, as in OpenGL. This camera began there, but it @camera{turned left}, and then "
                       "@camera{slid right}. To get the same picture from the origin, we must move the whole world "
                       "instead. Every turn is about the origin. What do we do to the world?"),
                .shows = N_("A map shows the camera turning left at the origin, then sliding right. On a second map "
                            "the camera is still at the origin, and the world has yet to move. Last is the picture "
                            "that we want: two posts and a flag."),
                .reveals = N_("One map shows the camera's move, and a second the world moved as you chose. Rings on it "
                              "mark where the two posts must land to give the picture that we want."),
                .draw = camera_draw_prediction,
                .question = &(const question){{{N_("Turn it right, then slide it left"),
                                                N_("The correct moves, but in the wrong order. Undo the "
                                                   "last move first, as shoes come off before socks.")},
                                               {N_("Slide it left, then turn it right"),
                                                N_("Each move is reversed, and so is their order. That is the inverse "
                                                   "of the camera's move.")},
                                               {N_("Turn it left, then slide it right"),
                                                N_("That repeats the camera's move. To bring the camera "
                                                   "home, undo each move, the last one first.")}},
                                              2},
            },
            {
                .title = N_("The camera's own matrix is the wrong one"),
                .text =
                    N_("One matrix stores a turn and a slide. The camera matrix $C$ puts the camera in the world: its "
                       "last column is the @camera{eye}. Move the world by $C$, and everything goes backwards. The "
                       "view matrix $V$ is its inverse, which undoes it. Drag the @camera{eye}, and the target that "
                       "it faces. Which picture keeps the target in the middle?"),
                .shows = N_("A map shows the eye facing a target among two posts and a flag. Of two pictures, the one "
                            "moved by $C$ lets the target drift, and the one moved by $V$ keeps it in the middle."),
                .draw = camera_draw_no_inverse,
                .controls = "eye_x eye_z target_x target_z",
                .start = "eye_x=0.7 eye_z=0.5 target_x=0.7 target_z=-5",
                .code = "prj_mat4 C = camera.world_from_view;\n"
                        "prj_mat4 V = camera.view_from_world;\n\n"
                        "/* Some libraries' lookAt returns C. If so, invert it: */\n"
                        "if (prj_mat4_inverse(C, &V) != PRJ_OK)\n"
                        "    return;",
                .api = true,
            },
            {
                .title = N_("One scene, two frames"),
                .text =
                    N_("View space is the world after $V$. Drag the @camera{eye}: there it stays still, and the world "
                       "moves the opposite way. Now use the slider to watch $V$ act on the @texture{point $p$}: first "
                       "subtract the eye, then turn back. The slider moves camera and world together, so it never "
                       "changes the picture. In Direct3D, ahead is $+z$."),
                .shows = N_("Two maps show one scene: in the world, and on its way to view space, where the camera is "
                            "at the origin and looks straight ahead. The point $p$, the top of a post, is marked on "
                            "both and on their one picture."),
                .draw = camera_draw_two_frames,
                .controls = "eye_x eye_z target_x target_z undo",
                .start = "eye_x=2 eye_z=0.5 target_x=-0.5",
                .code = "prj_vec3 view = prj_view_from_world(&camera, p);\n\n"
                        "/* and back again */\n"
                        "prj_vec3 world = prj_world_from_view(&camera, view);",
                .api = true,
            },
            {
                .title = N_("Look-at builds three axes"),
                .text =
                    N_("@camera{Forward} points at the target. The cross product, ×, is at right angles to both its "
                       "factors: @camera{right} comes from forward and a rough hint of up, and the true @camera{up} "
                       "from those two. The unit axes are rows of $V$. Store it by columns, or it is transposed. Lean "
                       "the hint to roll; raise the target to tip."),
                .shows = N_("A map shows the eye and its target. Seen over the camera's shoulder, forward, right and "
                            "up stand at right angles, beside a hint that leans by #{tilt}°. Last is the camera's "
                            "picture, with the target in its middle."),
                .draw = camera_draw_look_at,
                .controls = "eye_x eye_z target_x target_z tilt target_y",
                .start = "target_y=-0.6 eye_x=-0.8 eye_z=1 target_x=0.3 tilt=-10",
                .code = "prj_pose pose = prj_look_at(eye, target, hint);\n"
                        "if (prj_camera_init(&camera, PRJ_OPENGL, pose, lens,\n"
                        "                    viewport) != PRJ_OK)\n"
                        "    return; /* such as an eye at its target */\n"
                        "/* The axes are camera.right, camera.pose.up\n"
                        "   and camera.pose.forward. */",
                .api = true,
            },
            {
                .title = N_("The rightmost matrix acts first"),
                .text =
                    N_("Three matrices carry a @texture{point $p$} of the flag, our mark. $M$ sizes the model and "
                       "stands it in the world, at its last column. $V$ moves the world. $P$, the lens, gives clip "
                       "space, ready to divide by the fourth number. Drag one card's dot past another's, until each "
                       "card hands its left neighbour the space it expects."),
                .shows = N_("The cards $P$, $V$ and $M$ lie in a row before the point $p$, each with its matrix and a "
                            "dot that sets its place. A picture outlines where this order puts the flag, which fits "
                            "only when all neighbours' spaces match."),
                .draw = camera_draw_product,
                .controls = "card_p card_v card_m",
                .start = "card_p=0 card_m=1 card_v=2 eye_x=1.5 eye_z=1",
                .code = "/* neighbouring names must match */\n"
                        "clip_from_model = prj_mat4_multiply(camera.clip_from_view,\n"
                        "    prj_mat4_multiply(camera.view_from_world,\n"
                        "                      world_from_model));\n\n"
                        "/* or */\n"
                        "clip_from_model = prj_clip_from_model(&camera, M);",
                .api = true,
            },
            {
                .title = N_("where was the photograph taken?"),
                .text =
                    N_("Drag the @camera{eye} and @camera{turn} the camera until each post is within 2 px of its "
                       "@texture{line} from the photograph. Reason it out: a step sideways moves far post B between A "
                       "and C, a step forwards makes the posts taller, and a turn shifts them all together."),
                .shows = N_("A map shows three posts, with B behind the gap between A and C, and your eye at $x = "
                            "#{your_x}$, $z = #{your_z}$. Your camera's picture has a line where each post stands in "
                            "the photograph, which comes last."),
                .draw = camera_draw_photograph,
                .controls = "your_x your_z your_turn",
                .challenge = &camera_pose_challenge,
            },
            {
                .title = N_("order the cards"),
                .text =
                    N_("These cards have lost their names. Tell $P$, $V$ and $M$ apart by their numbers, using the "
                       "places of the @texture{mark} and the @camera{eye}. Then drag their dots past each other, into "
                       "the order that carries the mark's @texture{point $p$} to the screen."),
                .shows = N_("Three unnamed cards lie in a row before the point $p$, each with a matrix and a dot that "
                            "sets its place. A picture shows where the flag belongs."),
                .reveals = N_("The three cards now show their names, with a tick or a cross between neighbours. The "
                              "picture outlines where your order puts the flag."),
                .draw = camera_draw_order,
                .controls = "card_p card_v card_m",
                .api = true,
                .challenge = &camera_order_challenge,
            },
        },
};
