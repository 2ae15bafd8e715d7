#include "lesson.h"
#include "lessons/course.h"

static const parameter parameters[] = {
    [X] = {"x", "$x$", -10, 10, 2.4, 0.05, .ink = INK_TEXTURE},
    [Y] = {"y", N_("height $y$"), -1, 4, 0.6, 0.05, .ink = INK_TEXTURE},
    [Z] = {"z", "@depth{$z$}", 1, 20, 4, 0.05, .ink = INK_TEXTURE, .logarithmic = true},
    [SCREEN] = {"screen", "$f$", 0.5, 4, 2, 0.05, .ink = INK_CAMERA},
    [POST_Z] = {"post_z", "@depth{$z$}", 2, 10, 4.8, 0.05, .ink = INK_TEXTURE, .logarithmic = true},
    [IMAGE] = {"image", "$x′$", -1.5, 1.5, 1, 0.01, .ink = INK_CAMERA},
    [FREE_Z] = {"free_z", "@depth{$z$}", -4, 10, 2.5, 0.05, .ink = INK_TEXTURE},
    [FIRST_HEIGHT] = {"first_height", N_("first post's height"), 0.5, 5, 2.4, 0.1, .ink = INK_TEXT},
    [FIRST_Z] = {"first_z", N_("first post's depth"), 3, 12, 3, 0.1, .ink = INK_DEPTH},
    [SECOND_HEIGHT] = {"second_height", N_("second post's height"), 0.5, 8, 2.4, 0.05, .ink = INK_TEXTURE},
    [SECOND_Z] = {"second_z", N_("second post's depth"), -9999, 9999, -9999, 0.1, .ink = INK_TEXTURE, .typed = true},
};

const lesson divide_lesson = {
    .name = "divide",
    .title = N_("Divide by depth"),
    .insight = N_("All points on a ray through the eye share one image point."),
    LESSON_PARAMETERS(parameters),
    .steps =
        {
            {
                .title = N_("twice as far away"),
                .text =
                    N_("Look through a window with one @camera{eye}, and trace on the glass what you see. That glass "
                       "is the @camera{screen}, or image plane, and the tracing is the image. Of two equal posts, the "
                       "@texture{second} is twice as far ahead of the eye: it has twice the @depth{depth}. How tall "
                       "is its image, beside the first one's?"),
                .shows = N_("From the side, an eye looks through a screen at two equal posts, at depths #{first_z} and "
                            "#{second_z}. Rays from the first post mark its image on the screen. In the picture, a "
                            "question mark stands for the second."),
                .reveals = N_("Rays from both posts now cross the screen. In the picture, the second post is half as "
                              "tall as the first."),
                .draw = divide_draw_prediction,
                .start = "second_z=6",
                .question =
                    &(const question){{{N_("Half as tall"),
                                        N_("Twice the depth gives half the height. All of perspective comes from this "
                                           "one division, and the next steps show why.")},
                                       {N_("A quarter as tall"), N_("Its area falls to a quarter, because it is half "
                                                                    "as wide as well. Its height only halves.")},
                                       {N_("Just as tall"),
                                        N_("The posts are equal, but the rays from the further one close in over a "
                                           "longer way. Its image is half as tall.")}},
                                      1},
            },
            {
                .title = N_("Dropping the depth does not work"),
                .text = N_("The ringed @texture{post} is @texture{$x$} to the right of the eye and @depth{$z$} ahead. "
                           "Where on the screen is its image, @camera{$x′$}? It is tempting just to drop @depth{$z$}. "
                           "Drag the post nearer and further: without @depth{$z$} the picture never changes, and has "
                           "no floor. Light really travels along a straight @camera{ray} to the eye."),
                .shows = N_("From above, a post stands at depth #{post_z}. A dashed line drops it straight onto the "
                            "screen, and a ray to the eye crosses nearer the middle. Of two pictures, only the one "
                            "made along rays has a floor, and posts that shrink with depth."),
                .draw = divide_draw_without_depth,
                .controls = "post_z",
                .start = "x=1.2",
                .play = "post_z",
                .code = "prj_vec3 post = {#{x}, 0, #{post_z}};\n"
                        "float dropped = post.x; /* the same at any depth */\n\n"
                        "/* a 3 x 2.25 screen, and its depth across and down */\n"
                        "prj_screen screen = {3, 2.25f, #{screen}, #{screen}};\n"
                        "prj_projected seen = prj_screen_project(&screen, post);\n"
                        "float image = seen.window.x - 1.5f; /* from the middle */",
                .shader = "prj_screen_project:image",
            },
            {
                .title = N_("One ray, one image point"),
                .text =
                    N_("Slide the @texture{ball} along its @camera{ray}. It looks larger or smaller, but the "
                       "@camera{image} of its centre stays put. Both @texture{$x$} and @depth{$z$} change, yet their "
                       "ratio does not. Now drag the image, to choose another ray. Each point of the screen stands "
                       "for a whole ray, and $@texture{x} / @depth{z}$ says which."),
                .shows = N_("From above, a ray runs from the eye through the screen at $x′ = #{image}$, and on to a "
                            "ball at depth #{post_z}. In the picture, the ball's centre is at that same distance from "
                            "the middle, whatever its depth."),
                .draw = divide_draw_one_ray,
                .controls = "post_z image",
                .start = "post_z=4",
                .play = "post_z",
                .code = "prj_vec3 on_screen = {#{image}, 0, #{screen}};\n"
                        "prj_vec3 ball = prj_scale(on_screen, #{post_z} / #{screen});\n\n"
                        "/* both are on one ray, so these are equal */\n"
                        "float screen_ratio = on_screen.x / on_screen.z;\n"
                        "float ball_ratio = ball.x / ball.z;",
                .shader = "prj_screen_project:image",
            },
            {
                .title = N_("Two similar triangles"),
                .text = N_("The screen's depth is the focal length, @camera{$f$}. The @camera{small triangle} ends at "
                           "the screen and the @texture{large one} at the ball. They have the same angles, so their "
                           "sides are in proportion, and that gives @camera{$x′$}. Drag the @texture{ball}. Then drag "
                           "the end of the @camera{screen}: the whole picture grows or shrinks, but keeps its shape."),
                .shows = N_("From above, two right-angled triangles share the eye and the ray to the ball. The small "
                            "one has sides $f = #{screen}$ and $x′$, and the large one $z = #{z}$ and $x = #{x}$. The "
                            "picture measures $x′$ from its middle to the ball."),
                .draw = divide_draw_triangles,
                .controls = "x z screen",
                .play = "screen",
                .code = "float f = #{screen};\n"
                        "prj_screen screen = {3, 2.25f, f, f}; /* 3 wide */\n"
                        "prj_vec3 ball = {#{x}, 0, #{z}};\n"
                        "prj_projected seen = prj_screen_project(&screen, ball);\n"
                        "float image = seen.window.x - 1.5f; /* from the middle */",
                .shader = "prj_screen_project:pixel",
            },
            {
                .title = N_("Just divide, if it is in front"),
                .text = N_(
                    "Since @camera{$f$} only scales the picture, choose @camera{$f = 1$}. Height, @texture{$y$}, works "
                    "like @texture{$x$}. What remains is the perspective divide: two divisions by @depth{depth}. Drag "
                    "the @texture{ball} anywhere. Near @depth{$z = 0$} its image flies off. Behind the eye, dividing "
                    "gives a false image on the opposite side: always test @depth{$z > 0$} first."),
                .shows = N_("From above, a line joins the eye to a ball at $x = #{x}$, $z = #{free_z}$, and meets a "
                            "screen at depth 1. The picture shows the ball's image. When the ball is in the shaded "
                            "part behind the eye, a cross marks its false image instead."),
                .draw = divide_draw_anywhere,
                .controls = "x free_z y",
                .start = "x=1.2 free_z=2",
                .play = "free_z",
                .code = "prj_screen screen = {3, 2.25f, 1, 1}; /* f = 1 */\n"
                        "prj_vec3 ball = {#{x}, #{y}, #{free_z}};\n"
                        "prj_projected seen = prj_screen_project(&screen, ball);\n"
                        "if (seen.outside & PRJ_BEHIND)\n"
                        "    return; /* z <= 0: there is no image */\n"
                        "float image_x = seen.window.x - 1.5f;\n"
                        "float image_y = seen.window.y - 1.125f;",
                .shader = "prj_screen_project:in_front",
            },
            {
                .title = N_("find the image"),
                .text = N_("The @texture{ball} is at @texture{$x = #{x}$} and @depth{$z = #{z}$}, and the focal length "
                           "is @camera{$f = #{screen}$}. Work out @camera{$x′$}, where the ball's centre appears, to "
                           "two decimals. Type it, and the @camera{dot} will move there."),
                .on_paper = N_(
                    "A ball is at $x = #{x}$ and depth $z = #{z}$. The focal length is $f = #{screen}$. Draw the ray "
                    "from the ball to the eye, and work out $x′$, where it crosses the screen, to two decimals."),
                .shows = N_("From above are the eye, the screen and the ball, with no ray drawn. Your dot is on the "
                            "screen at $x′ = #{image}$. The picture shows the dot, and hides the ball."),
                .reveals = N_("A ray now runs from the eye to the ball, to hit or miss your dot. The picture "
                              "shows both the ball and the dot."),
                .draw = divide_draw_find_image,
                .controls = "image",
                .challenge = &divide_image_challenge,
            },
            {
                .title = N_("make two posts look alike"),
                .text = N_("Lengths shrink by the same rule as @texture{$x$} and @texture{$y$}. A post #{first_height} "
                           "tall stands at depth @depth{$z = #{first_z}$}, and the focal length is @camera{$f = "
                           "#{screen}$}. A @texture{second post} is #{second_height} tall. At what depth are their "
                           "images equally tall? Type it, to one decimal."),
                .on_paper = N_("A post #{first_height} tall stands at depth $z = #{first_z}$, and the focal length is "
                               "$f = #{screen}$. A second post is #{second_height} tall. At what depth are their "
                               "images equally tall? Give one decimal."),
                .shows = N_("From the side, rays from the first post mark its image on the screen. The second post is "
                            "yet to be placed. In the picture, a question mark stands for its image."),
                .reveals = N_("Rays from both posts now cross the screen, and the picture measures their two images "
                              "side by side."),
                .draw = divide_draw_match,
                .controls = "second_z",
                .challenge = &divide_match_challenge,
            },
        },
};
