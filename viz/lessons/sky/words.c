#include "lesson.h"
#include "lessons/course.h"

static const parameter parameters[] = {
    [EYE_X] = {"eye_x", N_("eye across"), -4, 4, 0, 0.1, .ink = INK_CAMERA},
    [EYE_Y] = {"eye_y", N_("eye along"), -6, -2.5, -4.5, 0.1, .ink = INK_CAMERA},
    [HEADING] = {"heading", N_("heading"), -90, 90, 10, 1, .ink = INK_CAMERA},
    [BOX] = {"box", N_("half-side"), 3, 11, 8.5, 0.1, .ink = INK_TEXTURE},
    [PIXEL_X] = {"pixel_x", N_("pixel across"), -1, 1, -0.5, 0.01, .ink = INK_TEXTURE},
    [PIXEL_Y] = {"pixel_y", N_("pixel up"), -1, 1, 0.6, 0.01, .ink = INK_TEXTURE},
    [FAR] = {"far", N_("far"), 0, 3, 0, 1, .ink = INK_DEPTH, .choices = "10|20|100|∞"},
    [TRANSLATION] = {"translation", N_("translation"), 0, 1, 0, 1, .ink = INK_TEXT, .choices = N_("dropped|kept")},
    [DIVIDE] = {"divide", N_("divide by $w$"), 0, 1, 0, 1, .ink = INK_TEXT, .choices = N_("no|yes")},
    [ORDER] = {"order", N_("sky order"), 0, 1, 1, 1, .ink = INK_TEXT, .choices = N_("first|last")},
    [TEST] = {"test", N_("depth test"), 0, 1, 1, 1, .ink = INK_TEXT, .choices = "LESS|LEQUAL"},
    [WALL] = {"wall", N_("wall"), 0.5, 5, 3.5, 0.05, .ink = INK_TEXT},
    [ROW] = {"row", N_("row"), 0, ROWS - 1, 12, 1, .ink = INK_CAMERA},
    [BOX_FAR] = {"box_far", N_("far"), 60, 150, 100, 10, .ink = INK_DEPTH},
    [HALF_SIDE] = {"half_side", N_("half-side"), 15, 160, 30, 0.1, .ink = INK_TEXTURE},
    [FAR_VALUE] = {"far_value", N_("value stored at far"), 0, 1, 1, 1, .ink = INK_DEPTH},
    [COMPARISON] = {"comparison", N_("test"), LESS, GEQUAL, LEQUAL, 1, .ink = INK_TEXT,
                    .choices = "LESS|LEQUAL|GREATER|GEQUAL"},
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
                              "moved between the two pictures, but the sun is at the same $x$ in both."),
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
                .title = N_("A box is never the right size"),
                .text =
                    N_("The obvious sky is a painted @texture{box} that travels with the eye, with half-side "
                       "@texture{$h$}. But its edges are further off than its faces, and the @depth{far plane} cuts a "
                       "hole. @camera{Turn}, and the hole comes and goes. Shrink the @texture{box} until no heading "
                       "shows one. What has happened to the further post?"),
                .shows = N_("From above, a square box of half-side #{box} surrounds the eye, whose view ends at the "
                            "far plane. The camera's picture has a hole where an edge of the box lies beyond that "
                            "plane, and loses any post that stands outside the box."),
                .draw = sky_draw_real_box,
                .controls = "heading box",
                .start = "heading=32",
                .code = "prj_vec3 edge = prj_add(eye, (prj_vec3){h, 0, -h});\n"
                        "bool hole = prj_project(&camera, edge).outside & PRJ_FAR;",
            },
            {
                .title = N_("Ask each pixel for its direction"),
                .text =
                    N_("Instead, cover the @camera{screen} with one rectangle, a quad, at the far end of NDC: $z = "
                       "1$. Undo the projection $P$ and the camera's rotation $R$, and each pixel $(x, y)$ becomes a "
                       "@texture{direction $d$} to look up in the sky. Drag the @texture{pixel}, then @camera{turn}. "
                       "Now move the @camera{eye}: nothing in the formula changes."),
                .shows =
                    N_("From above, arrows fan out from the eye through the screen, and the one through your pixel is "
                       "the direction $d$. The same pixel is marked in the camera's picture of the scene and the sky."),
                .draw = sky_draw_backwards,
                .controls = "pixel_x pixel_y heading eye_x eye_y",
                .code =
                    "prj_mat4 sky = prj_sky_matrix(&camera);\nfloat z = prj_ndc_far(camera.convention);\n"
                    "prj_vec4 d = prj_mat4_transform(sky, (prj_vec4){x, y, z, 1});\n\n"
                    "/* or, from a pixel, with unit length: */\nprj_vec3 unit = prj_sky_direction(&camera, window);",
                .api = true,
            },
            {
                .title = N_("A direction, not a point"),
                .text =
                    N_("The whole view matrix $V$ includes a translation. Keep that, and @texture{$d$} aims from the "
                       "origin at the @depth{far plane}. Drag the @camera{eye}: the @light{sun} slides. Drop the "
                       "translation. Then set @depth{far} to ∞: @depth{$w$} reaches 0, and the usual divide loses "
                       "every pixel. Switch it off, for a direction needs no divide."),
                .shows = N_("From above, one arrow runs from the eye to the far plane, and $d$ starts at the origin. "
                            "With the translation they aim at one point, and the pictured sun slides from its place. "
                            "Without it they are parallel. Dividing by $w = 0$ leaves the sky blank."),
                .draw = sky_draw_translation,
                .controls = "eye_x eye_y translation divide far",
                .start = "eye_x=1.2 eye_y=-3.5 heading=0 translation=kept divide=yes",
                .code = "/* wrong: a point on the far plane */\n"
                        "d = prj_mat4_transform(camera.world_from_clip, ndc);\n\n"
                        "/* right: no translation. Use d.x, d.y, d.z as they are */\n"
                        "d = prj_mat4_transform(prj_sky_matrix(&camera), ndc);",
            },
            {
                .title = N_("Draw it last"),
                .text =
                    N_("Drawn first, the @texture{sky} shades every pixel, and the scene paints over many. Raise the "
                       "wall to waste more. Draw it last, and the @depth{depth test} skips those. But empty pixels "
                       "were cleared to 1, exactly the quad's depth, so the usual test, LESS, rejects them too. It "
                       "takes LEQUAL: less or equal."),
                .shows = N_("A bar chart gives the depth buffer along row #{row} of a coarse picture: empty pixels "
                            "reach 1, and a square marks each pixel where the sky is shaded. In the picture, dots "
                            "cover the pixels where the sky was shaded and then painted over."),
                .draw = sky_draw_order,
                .controls = "wall row order test",
                .start = "order=first test=LESS",
                .code = "/* the quad's depth: 1, or 0 if depth is reversed */\n"
                        "float z = prj_ndc_far(camera.convention);\n\n"
                        "draw_scene();\nglDepthFunc(GL_LEQUAL); /* GL_GEQUAL if reversed */\ndraw_sky_quad(z);",
            },
            {
                .title = N_("the largest safe box"),
                .text =
                    N_("An old engine insists on a real @texture{box}, centred on the eye. Its @depth{far plane} is "
                       "at #{box_far}, and the player can look in any direction at all. Drag the @texture{half-side "
                       "$h$} to the largest that never shows a hole, within 3%."),
                .shows = N_("From above, a square of half-side #{half_side} and a circle of radius #{box_far} are "
                            "centred on the eye. A second section, through four corners of the box, is still blank. "
                            "The camera looks straight ahead."),
                .reveals = N_("The section through four corners is a rectangle, whose corner is $√3 h$ from the eye, "
                              "against a circle of radius #{box_far}. The camera looks at that corner, and shows a "
                              "hole if it lies beyond the circle."),
                .draw = sky_draw_box_challenge,
                .controls = "half_side",
                .challenge = &sky_box_challenge,
            },
            {
                .title = N_("repair this sky"),
                .text = N_("This engine stores @depth{far} as @depth{#{far_value}} in its depth buffer, and clears the "
                           "buffer to that. Its sky has several faults, and one can hide another. Set the switches so "
                           "that the sky shows behind the scenery through both lenses, holds still when you drag the "
                           "@camera{eye}, and shades no pixel in vain."),
                .shows = N_("A plan shows where the eye stands. Two pictures show the scene and whatever sky your "
                            "switches give it: one with a finite far plane, and one with far at infinity."),
                .reveals = N_("Each of the two pictures has a tick or a cross. A label names what has become of a "
                              "missing sky, or marks where the sun belongs."),
                .draw = sky_draw_repair,
                .controls = "eye_x eye_y order comparison translation divide",
                .challenge = &sky_repair_challenge,
            },
        },
};
