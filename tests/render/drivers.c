/* verify must pass any driver that keeps to the specification. These tests make the machine's OpenGL take liberties
 * that others do, by replacing libepoxy's pointers to two of its calls. */
#include "property.h"
#include "verify/trial.h"

#include <SDL.h>
#include <epoxy/gl.h>
#include <stdio.h>

enum {
    VIEWS = 3,
    EXIT_SKIPPED = 77
};

typedef struct liberty {
    const char *vertex_code; /* changes gl_Position, given a `pixel` in NDC and a vertex's own four random `signs` */
    bool seamless, guard_band;
    int subpixel_bits; /* the most that it claims, or 0 for the real driver's */
} liberty;

static gl_driver real_driver;
static liberty taken;
static PFNGLSHADERSOURCEPROC real_shader_source;
static PFNGLVIEWPORTPROC real_viewport;

/* The first two parts are the preamble and shaders/. The signs depend on the position alone, so that neighbours stay
 * joined. */
static void altered_shader_source(GLuint shader, GLsizei count, const GLchar *const *parts, const GLint *lengths)
{
    GLint stage;
    glGetShaderiv(shader, GL_SHADER_TYPE, &stage);
    if (stage != GL_VERTEX_SHADER) {
        real_shader_source(shader, count, parts, lengths);
        return;
    }
    EXPECT(count == 3 && !lengths);
    g_autofree char *source =
        g_strdup_printf("%s%s\n#define main own_main\n%s\n#undef main\n"
                        "void main() {"
                        "    own_main();"
                        "    vec2 pixel = 2.0 / (KIND == DEPTH_ONLY ? vec2(%d) : vec2(%d, %d));"
                        "    uvec4 bits = floatBitsToUint(gl_Position);"
                        "    uint hash = (bits.x + 3u * bits.y + 5u * bits.w) * 2654435761u;"
                        "    vec4 signs = vec4(uvec4(hash) >> uvec4(28, 29, 30, 31) & 1u) * 2.0 - 1.0;"
                        "    %s;"
                        "    gl_Position.xy /= %d.0;"
                        "}",
                        parts[0], parts[1], parts[2], SHADOW_MAP_SIZE, VIEW_WIDTH, VIEW_HEIGHT,
                        taken.vertex_code ? taken.vertex_code : "", taken.guard_band ? 2 : 1);
    real_shader_source(shader, 1, (const char *[]){source}, NULL);
}

/* With a guard band, nothing is clipped until it is well outside the picture. */
static void altered_viewport(GLint x, GLint y, GLsizei width, GLsizei height)
{
    const int band = taken.guard_band;
    real_viewport(x - band * width / 2, y - band * height / 2, (1 + band) * width, (1 + band) * height);
}

static int scenes_that_differ(liberty with)
{
    taken = with;
    gl_driver driver = real_driver;
    if (with.subpixel_bits)
        driver.subpixel_bits = MIN(driver.subpixel_bits, with.subpixel_bits);
    (with.seamless ? glEnable : glDisable)(GL_TEXTURE_CUBE_MAP_SEAMLESS);
    gl_renderer *renderer = gl_renderer_new(&driver, VIEW_WIDTH, VIEW_HEIGHT, true);
    const trial_setting setting = {.driver = &driver, .views = VIEWS, .seed = (int)random_below(1000000)};

    static case_result result;
    int count = 0;
    for (int i = 0; i < verify_case_count; i++) {
        GError *error = NULL;
        EXPECT_THAT(try_case(&verify_cases[i], setting, renderer, &result, &error), "%s", error->message);
        const figures found = result.shown.found;
        if (found.disagrees)
            describe("%s, seed %d, view %d: coverage %g, off edge %ld, tolerance %g, colour %g", result.which->name,
                     setting.seed, result.shown.number, found.coverage, found.off_edge, found.tolerance_used,
                     found.colour);
        count += found.disagrees;
    }
    gl_renderer_free(renderer);
    return count;
}

START_TEST(vertices_may_move_before_clipping_and_cubes_may_be_seamless)
{
    const liberty with = {.vertex_code = "gl_Position.xy += signs.xy * pixel / 512.0 * gl_Position.w",
                          .seamless = true};
    FOR_EACH_CASE (1)
        EXPECT(scenes_that_differ(with) == 0);
}
END_TEST

START_TEST(vertices_may_snap_to_the_coarsest_grid)
{
    const liberty with = {.vertex_code = "vec2 grid = pixel / 16.0 * gl_Position.w;"
                                         "if (grid.x != 0.0) gl_Position.xy = round(gl_Position.xy / grid) * grid",
                          .subpixel_bits = 4};
    FOR_EACH_CASE (1)
        EXPECT(scenes_that_differ(with) == 0);
}
END_TEST

/* The sky's vertices are constants, which no driver rounds. */
START_TEST(arithmetic_may_be_coarse_and_clipping_may_have_a_guard_band)
{
    const liberty with = {.vertex_code = "if (KIND != SKY_QUAD) gl_Position *= 1.0 + 5e-7 * signs", .guard_band = true};
    FOR_EACH_CASE (1)
        EXPECT(scenes_that_differ(with) == 0);
}
END_TEST

START_TEST(half_a_pixel_is_no_liberty)
{
    const liberty with = {.vertex_code = "gl_Position.xy += 0.5 * pixel * gl_Position.w"};
    FOR_EACH_CASE (1)
        EXPECT(scenes_that_differ(with) >= verify_case_count - 1);
}
END_TEST

int main(void)
{
    g_autoptr(GError) error = NULL;
    if (!gl_driver_open(&real_driver, &error)) {
        puts(error->message);
        return g_strcmp0(g_getenv("CI"), "true") == 0 ? EXIT_FAILURE : EXIT_SKIPPED;
    }
    real_shader_source = (PFNGLSHADERSOURCEPROC)SDL_GL_GetProcAddress("glShaderSource");
    real_viewport = (PFNGLVIEWPORTPROC)SDL_GL_GetProcAddress("glViewport");
    epoxy_glShaderSource = altered_shader_source;
    epoxy_glViewport = altered_viewport;

    g_setenv("CK_FORK", "no", true); /* a context does not survive a fork */
    const TTest *const tests[] = {
        vertices_may_move_before_clipping_and_cubes_may_be_seamless, vertices_may_snap_to_the_coarsest_grid,
        arithmetic_may_be_coarse_and_clipping_may_have_a_guard_band, half_a_pixel_is_no_liberty, NULL};
    return run_suites((Suite *const[]){suite_of("drivers", tests), NULL});
}
