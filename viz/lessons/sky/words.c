#include "lesson.h"
#include "lessons/course.h"

static const parameter parameters[] = {
    [EYE_X] = {"eye_x", N_("eye across"), -4, 4, 0, 0.1, .ink = INK_CAMERA},
    [EYE_Y] = {"eye_y", N_("eye along"), -6, -2.5, -4.5, 0.1, .ink = INK_CAMERA},
    [HEADING] = {"heading", N_("heading"), -180, 180, 10, 1, .ink = INK_CAMERA, .continuous = true},
    [BOX] = {"box", N_("half-side"), 1, 12, 8.5, 0.1, .ink = INK_TEXTURE},
    [PIXEL_X] = {"pixel_x", N_("pixel across"), -1, 1, -0.5, 0.01, .ink = INK_TEXTURE},
    [PIXEL_Y] = {"pixel_y", N_("pixel up"), -1, 1, 0.6, 0.01, .ink = INK_TEXTURE},
    [FAR] = {"far", N_("far"), 0, 3, 0, 1, .ink = INK_DEPTH, .choices = "10|20|100|∞"},
    [TRANSLATION] = {"translation", N_("translation"), 0, 1, 0, 1, .ink = INK_TEXT, .choices = N_("dropped|kept")},
    [DIVIDE] = {"divide", N_("divide by $w$"), 0, 1, 0, 1, .ink = INK_TEXT, .choices = N_("no|yes")},
    [ORDER] = {"order", N_("sky order"), 0, 1, 1, 1, .ink = INK_TEXT, .choices = N_("first|last")},
    [TEST] = {"test", N_("depth test"), 0, 1, 1, 1, .ink = INK_TEXT, .choices = "LESS|LEQUAL"},
    [WALL] = {"wall", N_("wall"), 0.5, 5, 3.5, 0.05, .ink = INK_TEXT},
    [ROW] = {"row", N_("row"), 0, ROWS - 1, 12, 1, .ink = INK_CAMERA},
    [BOX_FAR] = {"box_far", N_("far"), 10, 10000, 100, 10, .ink = INK_DEPTH, .continuous = true},
    [HALF_SIDE] = {"half_side", N_("half-side"), -9999, 9999, -9999, 0.1, .ink = INK_TEXTURE, .typed = true},
    [FAR_VALUE] = {"far_value", N_("value stored at far"), 0, 1, 1, 1, .ink = INK_DEPTH},
    [COMPARISON] = {"comparison", N_("depth test"), LESS, GEQUAL, LEQUAL, 1, .ink = INK_TEXT,
                    .choices = "LESS|LEQUAL|GREATER|GEQUAL"},
    [PINNED] = {"xyww", "@code{.xyww}", 0, 1, 0, 1, .ink = INK_TEXT, .choices = N_("off|on")},
    [TALL] = {"tall", N_("height over width"), 0.25, 4, 1, 0.25, .ink = INK_TEXTURE},
    [FOV] = {"fov", N_("field of view"), 30, 120, 90, 1, .ink = INK_CAMERA, .continuous = true},
    [FAULTS] = {"faults", N_("the engine's faults"), 0, 15, 0, 1, .ink = INK_TEXT},
    [BEARING] = {"pixel_heading", N_("pixel's heading, °"), -9999, 9999, -9999, 0.1, .ink = INK_TEXTURE, .typed = true},
};

const lesson sky_lesson = {
    .name = "sky",
    .title = N_("The sky: run the camera backwards"),
    .insight = N_("The inverse of projection and rotation turns pixels into directions."),
    LESSON_PARAMETERS(parameters),
    .steps =
        {
            {
                .title = N_("does the sun move?"),
                .text =
                    N_("The @camera{camera} takes three paces to its right, without turning. The near post sweeps "
                       "across the picture to the left, and the far post moves less. What does the @light{sun} do?"),
                .shows = N_("From above, the eye steps to the right past a post. The picture from before shows the "
                            "posts and the sun. In the picture from after, the posts have moved left, and a question "
                            "mark stands in place of the sky."),
                .reveals = N_("From above, the arrows to the sun from before and after are parallel. The posts have "
                              "moved between the two pictures, but the sun is at the same $p_x$ in both."),
                .draw = sky_draw_prediction,
                .question =
                    &(const question){{{N_("It stays on the same pixel"),
                                        N_("The two rays to the sun are parallel. What the sky shows depends on a "
                                           "pixel's direction, and not at all on where the eye is.")},
                                       {N_("It moves left by a few pixels"),
                                        N_("The shift is the step divided by the depth, and the sky's depth is "
                                           "infinite. If it moved at all, it would look like a painted wall.")},
                                       {N_("It moves right, following you"),
                                        N_("It seems to, because everything else slides left. In the picture it "
                                           "has not moved by one pixel.")}},
                                      1},
            },
            {
                .title = N_("A real box is never the right size"),
                .text =
                    N_("A skybox is a painted @texture{box} that travels with the eye. @camera{Turn}: its edges pass "
                       "the @depth{far plane}, which cuts a hole. Shrink the @texture{box}, and it hides a post. The "
                       "cure is @code{.xyww}: the vertex shader copies @depth{$w$} into $z$, so that the perspective "
                       "divide puts the whole box on the far plane."),
                .shows =
                    N_("From above and from outside, a box of half-side #{box} surrounds the eye, whose frustum ends "
                       "at the far plane. Without .xyww, the camera's picture has a hole where an edge lies beyond "
                       "that plane, and loses any post outside the box."),
                .draw = sky_draw_real_box,
                .controls = "heading box xyww",
                .start = "heading=32",
                .play = "heading",
                .code = "float half_side = #{box};\n"
                        "prj_vec3 edge = {copysignf(half_side, forward.x), 0,\n"
                        "                 copysignf(half_side, forward.z)};\n"
                        "prj_vec4 clip =\n    prj_clip_from_world(&camera, prj_add(eye, edge));\n"
                        "#{xyww:/* clip.z is left as it is */|clip.z = clip.w; /* .xyww */}\n"
                        "bool hole = clip.z > clip.w;",
                .shader = "prj_sky_box:clip",
            },
            {
                .title = N_("Ask each pixel for its direction"),
                .text =
                    N_("Simpler still, cover the screen with one @camera{quad}, a rectangle at the far end of NDC: $z "
                       "= 1$. Undo the projection $P$ and the camera's rotation, and each pixel's $(x, y)$ becomes a "
                       "@texture{direction $d$} to look up in the sky. Drag the @texture{pixel}, then @camera{turn}. "
                       "Now move the @camera{eye}: nothing in the formula changes."),
                .shows =
                    N_("From above, arrows fan out from the eye through the quad, and the one through your pixel is "
                       "the direction $d$. From outside, that ray goes on to the sky round the eye. The same pixel is "
                       "marked in the camera's picture."),
                .draw = sky_draw_backwards,
                .controls = "pixel_x pixel_y heading eye_x eye_y",
                .start = "pixel_x=0.45 pixel_y=0.72",
                .play = "heading",
                .code = "float heading = prj_radians(#{heading});\n"
                        "prj_pose pose = {.eye = eye, .up = {0, 1, 0},\n"
                        "    .forward = {sinf(heading), 0, #{api:-|-|+}cosf(heading)}};\n"
                        "if (prj_camera_init(&camera, #{api}, pose, lens,\n"
                        "                    viewport) != PRJ_OK)\n"
                        "    return;\n"
                        "float x = #{pixel_x}, y = #{api:+|-|+}(#{pixel_y});\n"
                        "prj_vec4 d = prj_mat4_transform(prj_sky_matrix(&camera),\n"
                        "                                (prj_vec4){x, y, 1, 1});",
                .shader = "prj_sky_direction:world",
                .api = true,
            },
            {
                .title = N_("A direction, not a point"),
                .text =
                    N_("The whole view matrix $V$ includes a translation. Keep that, and @texture{$d$} aims from the "
                       "origin at the @depth{far plane}. Drag the @camera{eye}: the @light{sun} slides. Drop the "
                       "translation. Then set @depth{far} to ∞: @depth{$w$} reaches 0, and the perspective divide "
                       "loses every pixel. Switch it off, for a direction needs no divide."),
                .shows = N_("From above, one arrow runs from the eye to the far plane, and $d$ starts at the origin. "
                            "With the translation they aim at one point, and the pictured sun slides from its place. "
                            "Without it they are parallel. Dividing by $w = 0$ leaves the sky blank."),
                .draw = sky_draw_translation,
                .controls = "eye_x eye_y translation divide far",
                .start = "eye_x=1.2 eye_y=-3.5 heading=0 translation=kept divide=yes",
                .play = "eye_x",
                .code =
                    "/* the middle pixel, with far = #{far:10|20|100|INFINITY} */\n"
                    "prj_vec4 ndc = {0, 0, 1, 1};\n"
                    "prj_mat4 inverse = #{translation:prj_sky_matrix(&camera);|camera.world_from_clip; /* wrong */}\n"
                    "prj_vec4 far_point = prj_mat4_transform(inverse, ndc);\n"
                    "prj_vec3 d = {far_point.x, far_point.y, far_point.z};\n"
                    "#{divide:/* no divide: the lookup ignores length */|d = prj_scale(d, 1 / far_point.w); /* w can "
                    "be 0 */}",
                .shader = "prj_sky_direction:direction",
            },
            {
                .title = N_("Draw it last"),
                .text = N_("Drawn first, the @texture{sky} shades every pixel, and the scene paints over many: raise "
                           "the wall. Draw it last, and the @depth{depth test} skips those. Now try the usual "
                           "test, LESS. Empty pixels were cleared to 1, exactly the quad's depth, so the sky vanishes. "
                           "It needs LEQUAL, less or equal; with reversed depth, GEQUAL."),
                .shows = N_("A bar chart gives the depth buffer along row #{row} of a coarse picture: empty pixels "
                            "reach 1, and a square marks each pixel where the sky is shaded. In the picture, dots "
                            "cover the pixels where the sky was shaded and then painted over."),
                .draw = sky_draw_order,
                .controls = "wall row order test",
                .start = "order=first",
                .play = "wall",
                .code = "/* the quad's z: 1, or 0 if depth is reversed */\n"
                        "float z = prj_ndc_far(camera.convention);\n\n"
                        "#{order:draw_sky(z,|draw_scene(GL_LESS);\ndraw_sky(z,} #{test:GL_LESS|GL_LEQUAL});"
                        " /* reversed: #{test:GL_GREATER|GL_GEQUAL} */\n"
                        "#{order:draw_scene(GL_LESS);|/* covered pixels were skipped */}",
                .shader = "prj_sky_quad:clip",
            },
            {
                .title = N_("the largest safe box"),
                .text = N_(
                    "An old engine has no @code{.xyww}, so its skybox is a real @texture{box}, centred on the eye. "
                    "The box is square from above, and its height is #{tall} times its width. The @depth{far plane} is "
                    "at #{box_far}, and the player can look in any direction. Type the largest @texture{half-side} "
                    "that never shows a hole, within 1%."),
                .on_paper =
                    N_("A skybox is a real @texture{box}, centred on the eye. It is square from above, and its "
                       "height is #{tall} times its width. The @depth{far plane} is at #{box_far}, and the player can "
                       "look in any direction. Find the largest @texture{half-side} that never shows a hole, within "
                       "1%."),
                .shows =
                    N_("From above, a square box and a circle of radius #{box_far} are centred on the eye. From "
                       "outside, the box's top is #{tall} half-sides above the eye. The camera looks straight ahead."),
                .reveals =
                    N_("The section through four corners of your box is a rectangle, against a circle of radius "
                       "#{box_far}. The camera looks at a corner, and shows a hole if it lies beyond the circle."),
                .draw = sky_draw_box_challenge,
                .controls = "half_side",
                .challenge = &sky_box_challenge,
            },
            {
                .title = N_("repair this sky"),
                .text =
                    N_("This engine stores @depth{far} as @depth{#{far_value}}, and clears to that. Set the switches "
                       "so that its sky shows with either far plane, never slides, and wastes no shading. The "
                       "@camera{camera}'s heading is $#{heading}°$ (positive is clockwise), and its horizontal field "
                       "of view "
                       "#{fov}°. Find the heading of the @texture{pixel} at NDC $x = #{pixel_x}$, to "
                       "the nearest degree."),
                .on_paper = N_("This engine stores @depth{far} as @depth{#{far_value}}, and clears its depth buffer to "
                               "that. Circle the settings with which its sky shows with either far plane, never "
                               "slides, and wastes no shading. The @camera{camera}'s heading is $#{heading}°$ "
                               "(positive is clockwise), and its horizontal field of view #{fov}°. Find the heading of "
                               "the @texture{pixel} at NDC $x = #{pixel_x}$, to the nearest degree."),
                .shows =
                    N_("From above, the camera is turned by #{heading}°, and the pixel is marked on its screen. Two "
                       "pictures show the faulty sky as it was found: one with a finite far plane, and one with far at "
                       "infinity."),
                .reveals =
                    N_("From above, an arrow shows the pixel's ray. The two pictures now follow your switches, and "
                       "each has a tick or a cross. A label names what has become of a missing sky, or marks where "
                       "the sun belongs."),
                .draw = sky_draw_repair,
                .controls = "order comparison translation divide pixel_heading",
                .challenge = &sky_repair_challenge,
            },
        },
};
