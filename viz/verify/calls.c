#include "calls.h"

#include "answers.h"
#include "shaders.h"
#include "uploads.h"

#include <math.h>

/* Of the answer's size, or of 1 if that is more. OpenGL sets no limit for tan and atan; Vulkan allows 5e-4. */
#define TOLERANCE 1e-4
#define TRIGONOMETRY_TOLERANCE 5e-4

/* Each call is a row of pixels, and each argument or answer is four pixels of it. */
// clang-format off
static const char vertex_source[] = GLSL(
    void main()
    {
        gl_Position = vec4(gl_VertexID == 1 ? 3.0 : -1.0, gl_VertexID == 2 ? 3.0 : -1.0, 0.0, 1.0);
    }
);

static const char calling_source[] = GLSL(
    uniform sampler2D arguments;
    uniform int function;
    out vec4 answer;

    mat4 argument(int index)
    {
        mat4 value;
        for (int i = 0; i < 4; i++)
            value[i] = texelFetch(arguments, ivec2(4 * index + i, gl_FragCoord.y), 0);
        return value;
    }

    void give(mat4 value) { answer = value[int(gl_FragCoord.x)]; }
    void give(vec4 value) { answer = gl_FragCoord.x < 1.0 ? value : vec4(0.0); }
    void give(vec3 value) { give(vec4(value, 0.0)); }
    void give(vec2 value) { give(vec3(value, 0.0)); }
    void give(float value) { give(vec2(value, 0.0)); }
    void give(int value) { give(float(value)); }
    void give(bool value) { give(float(value)); }
);
// clang-format on

/* A statement that calls a function with the row's arguments. An `out` parameter must be the last. */
static void append_call(GString *source, const char *name, const char *parameters)
{
    g_auto(GStrv) each = g_strsplit(parameters, ",", -1);
    g_autoptr(GString) call = g_string_new(name);
    bool has_out = false;
    for (int i = 0; each[i]; i++) {
        g_auto(GStrv) words = g_strsplit(g_strstrip(each[i]), " ", -1);
        g_string_append_c(call, i ? ',' : '(');
        has_out = g_str_equal(words[0], "out");
        if (has_out) {
            g_string_append_printf(source, "%s result;", words[1]);
            g_string_append(call, "result");
        } else {
            g_string_append_printf(call, "%s(argument(%d)%s)", words[0], i, g_str_equal(words[0], "mat4") ? "" : "[0]");
        }
    }
    if (has_out)
        g_string_append_printf(source, "if (%s)) give(result); else give(%f);", call->str, REFUSED);
    else
        g_string_append_printf(source, "give(%s));", call->str);
}

/* The functions are read from the files, so that a new one fails until answers.c asks about it. */
static char *main_source(GArray *results, GArray *tolerances)
{
    g_autofree char *files = shader_library();
    g_autoptr(GRegex) definition = g_regex_new("^\\w+ (\\w+)\\(([^)]*)\\)([^}]*)", G_REGEX_MULTILINE, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    GString *source = g_string_new("void main() {\n");
    for (g_regex_match(definition, files, 0, &match); g_match_info_matches(match); g_match_info_next(match, NULL)) {
        g_auto(GStrv) parts = g_match_info_fetch_all(match);
        g_string_append_printf(source, "if (function == %u) {", results->len);
        append_call(source, parts[1], parts[2]);
        g_string_append(source, "}\n");

        function_result result = {0};
        const double tolerance = strstr(parts[3], "tan(") ? TRIGONOMETRY_TOLERANCE : TOLERANCE;
        g_strlcpy(result.name, parts[1], sizeof result.name);
        g_array_append_val(results, result);
        g_array_append_val(tolerances, tolerance);
    }
    return g_string_free(g_string_append(source, "}\n"), false);
}

static double difference_of(numbers found, numbers wanted)
{
    double size = 1, largest = 0;
    for (size_t i = 0; i < G_N_ELEMENTS(wanted.at); i++) {
        const double difference = fabs((double)found.at[i] - wanted.at[i]);
        if (!isfinite(difference))
            return INFINITY;
        size = fmax(size, fabsf(wanted.at[i]));
        largest = fmax(largest, difference);
    }
    return largest / size;
}

/* The program's `function` is set, and the texture of arguments is bound. */
static void try_function(const GArray *calls, double tolerance, function_result *result)
{
    g_autofree numbers *arguments = g_new0(numbers, (gsize)MOST_CALLS * MOST_ARGUMENTS);
    numbers wanted[MOST_CALLS], found[MOST_CALLS];
    int count = 0;
    for (guint i = 0; i < calls->len && count < MOST_CALLS; i++) {
        const shader_call *call = &g_array_index(calls, shader_call, i);
        if (!g_str_equal(call->function, result->name))
            continue;
        memcpy(&arguments[count * MOST_ARGUMENTS], call->arguments, sizeof call->arguments);
        wanted[count++] = call->answer;
    }
    glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, 4 * MOST_ARGUMENTS, count, GL_RGBA, GL_FLOAT, arguments);
    glViewport(0, 0, 4, count);
    glDrawArrays(GL_TRIANGLES, 0, 3);
    glReadPixels(0, 0, 4, count, GL_RGBA, GL_FLOAT, found);

    result->calls = count;
    result->tolerance_used = count ? 0 : INFINITY;
    for (int i = 0; i < count; i++)
        result->tolerance_used = fmax(result->tolerance_used, difference_of(found[i], wanted[i]) / tolerance);
}

/* Like the scenes' targets, these last as long as the context. */
static void bind_rows(void)
{
    GLuint framebuffer, no_vertices;
    glGenVertexArrays(1, &no_vertices);
    glBindVertexArray(no_vertices);
    glGenFramebuffers(1, &framebuffer);
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    glActiveTexture(GL_TEXTURE0);
    glFramebufferTexture(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, new_target(GL_RGBA32F, 4, MOST_CALLS), 0);
    new_target(GL_RGBA32F, 4 * MOST_ARGUMENTS, MOST_CALLS);
    glDisable(GL_CULL_FACE);
}

GArray *try_functions(const char *library, guint32 seed, GError **error)
{
    g_autoptr(GArray) results = g_array_new(false, false, sizeof(function_result));
    g_autoptr(GArray) tolerances = g_array_new(false, false, sizeof(double));
    g_autofree char *calling_main = main_source(results, tolerances);
    const GLuint program =
        linked_program((const char *[]){GLSL_VERSION, vertex_source, NULL},
                       (const char *[]){GLSL_VERSION, library, calling_source, calling_main, NULL}, error);
    if (!program)
        return NULL;

    g_autoptr(GArray) calls = calls_with_answers(seed);
    glUseProgram(program);
    bind_rows();
    for (guint i = 0; i < results->len; i++) {
        glUniform1i(glGetUniformLocation(program, "function"), (GLint)i);
        try_function(calls, g_array_index(tolerances, double, i), &g_array_index(results, function_result, i));
    }
    return gl_succeeded(error) ? g_steal_pointer(&results) : NULL;
}
