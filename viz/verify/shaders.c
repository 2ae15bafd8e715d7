#include "shaders.h"

#include "compare.h"
#include "render/shading.h"
#include "stage/shader_files.h"
#include "uploads.h"

#include <gio/gio.h>

#define GLSL_FLOAT(name) "const float " #name " = " G_STRINGIFY(name) ";\n"

/* The switches in capitals are constants, which `preamble` defines. */
// clang-format off
static const char vertex_source[] = GLSL(
    uniform mat4 P, V, M, normal_matrix, lamp_P, lamp_V, slide_B, shadow_B, sky_matrix;
    uniform vec4 daylight;
    uniform vec2 uv_scale;
    uniform float ndc_far, dot_size;
    layout(location = 0) in vec3 model_position;
    layout(location = 1) in vec3 model_normal;
    layout(location = 2) in vec3 model_uv;
    out vec3 position, normal, uvq;
    out vec4 on_slide, on_shadow_map, on_screen;
    out vec2 light; /* of the front and of the back */
    out float w_size;
    flat out int triangle;

    void main()
    {
        if (KIND == SKY_QUAD) {
            vec2 corner = vec2(gl_VertexID == 1 ? 3.0 : -1.0, gl_VertexID == 2 ? 3.0 : -1.0);
            gl_Position = on_screen = prj_sky_quad(corner, ndc_far);
            position = (sky_matrix * on_screen).xyz;
            w_size = 1.0;
            return;
        }
        vec3 turned = mat3(normal_matrix) * model_normal;
        gl_Position = prj_clip_from_model(P, V, M, model_position);
        gl_PointSize = dot_size;
        w_size = abs(gl_Position.w);
        position = (M * vec4(model_position, 1.0)).xyz;
        normal = turned == vec3(0.0) ? turned : normalize(turned);
        light = daylight.w + vec2(1.0, -1.0) * dot(daylight.xyz, normal);
        uvq = prj_uvq_from_uv(model_uv.xy * uv_scale, model_uv.z > 0.0 ? model_uv.z : 1.0);
        on_slide = prj_slide_from_world(slide_B, lamp_P, lamp_V, position);
        on_shadow_map = prj_slide_from_world(shadow_B, lamp_P, lamp_V, position);
        triangle = dot_size > 0.0 ? gl_VertexID : gl_VertexID / 3;
    }
);

static const char projector_source[] = GLSL(
    uniform sampler2D slide, shadow_map;
    uniform vec4 lamp;
    uniform vec2 lamp_ends;
    uniform float opacity, shadow_bias, min_facing;
    in vec4 on_slide, on_shadow_map;

    bool is_lit(float facing, out vec3 at)
    {
        bool lit = prj_slide_lookup(on_slide, at) && facing >= min_facing;
        if (SHADOW && lit) {
            vec3 texel = prj_ndc_from_clip(on_shadow_map);
            float stored = textureLod(shadow_map, texel.xy, 0.0).r;
            lit = !prj_in_shadow(texel, stored, shadow_bias, lamp_ends, lamp.w == 0.0);
        }
        return lit;
    }
);

static const char fragment_source[] = GLSL(
    uniform sampler2D surface;
    uniform samplerCube sky, sky_coordinates, sky_faces;
    uniform mat4 sky_matrix;
    uniform vec4 eye, tint;
    uniform int object;
    in vec4 on_screen;
    in vec3 position, normal, uvq;
    in vec2 light;
    in float w_size;
    flat in int triangle;
    layout(location = 0) out vec4 targets[TARGETS];

    vec3 chequer(vec2 uv)
    {
        vec2 footprint = fwidth(uv), inside = 2.0 * abs(fract(0.5 * uv - 0.25) - 0.5) - 0.5;
        vec2 wave = clamp(2.0 * inside / (footprint + 1e-6), -1.0, 1.0) * clamp(2.0 - footprint, 0.0, 1.0);
        return tint.rgb * (1.0 - CHEQUER_CONTRAST * 0.5 * (1.0 - wave.x * wave.y));
    }

    /* Where the driver looks: s, t and the face. A seamless filter blends faces in the outermost texels. */
    vec3 texel_towards(vec3 direction)
    {
        vec3 nearest = textureLod(sky_faces, direction, 0.0).xyz;
        bool on_rim = nearest.xy != clamp(nearest.xy, CUBE_TEXEL, 1.0 - CUBE_TEXEL);
        return vec3(on_rim ? vec2(TEXEL_UNKNOWN) : textureLod(sky_coordinates, direction, 0.0).xy, nearest.z);
    }

    void main()
    {
        if (KIND == DEPTH_ONLY)
            return;
        vec3 outwards = gl_FrontFacing ? normal : -normal, at = vec3(0.0);
        float facing = prj_facing(lamp, position, outwards);
        if (KIND == DECAL && !is_lit(facing, at))
            discard;
        vec2 uv = KIND == DECAL ? at.xy : prj_uv_from_uvq(uvq);
        /* A picture without records is being timed against ours, so OpenGL gets the cheaper, per-vertex sky. */
        vec3 direction = KIND == SKY_QUAD ? (TARGETS > 1 ? prj_sky_direction(sky_matrix, on_screen) : position)
                       : KIND == MIRROR   ? prj_mirror_direction(eye, position, normal)
                       : KIND == SKY_BOX  ? position * eye.w - eye.xyz : outwards;
        const bool shows_sky = KIND == SKY_QUAD || KIND == MIRROR || KIND == SKY_BOX || KIND == SKY_LIGHT;
        vec3 colour = shows_sky       ? textureLod(sky, direction, 0.0).rgb
                    : KIND == TEXTURE || KIND == DECAL ? textureLod(surface, uv, 0.0).rgb
                    : KIND == CHEQUER ? chequer(uv)
                    : KIND == STRIPES ? tint.rgb * (1.0 - STRIPE_CONTRAST * (1.0 - fract(uv.x))) : tint.rgb;

        bool lit = SLIDE && is_lit(facing, at);
        if (lit)
            colour = mix(colour, textureLod(slide, at.xy, 0.0).rgb, opacity);
        if (KIND != SKY_QUAD)
            colour *= gl_FrontFacing ? light.x : light.y;
        targets[0] = vec4(colour, 1.0);

        if (TARGETS > 1) {
            const bool on_object = KIND != SKY_QUAD;
            vec3 texel = shows_sky ? texel_towards(direction) : vec3(0.0);
            targets[TARGET_IDENTITY] = vec4(object, on_object ? triangle : 0, lit, texel.z);
            targets[TARGET_POSITION] = vec4(on_object ? position : direction, w_size * gl_FragCoord.w);
            targets[TARGET_UV] = vec4(on_object ? uv : vec2(0.0), lit ? at.xy : vec2(0.0));
            targets[TARGET_TEXEL] = vec4(texel.xy, lit ? vec2(at.z, facing) : vec2(0.0));
        }
    }
);
// clang-format on

char *shader_library(void)
{
    GString *library = g_string_new(NULL);
    for (const shader_file *file = shader_files; file->path; file++)
        if (g_str_has_suffix(file->path, ".glsl"))
            g_string_append(library, file->text);
    return g_string_free(library, false);
}

static char *preamble(unsigned variant)
{
    /* An index must be in range even where the code is dead. */
    const bool records = variant & SHADER_RECORDS;
    static const char floats[] = GLSL_FLOAT(CHEQUER_CONTRAST) GLSL_FLOAT(STRIPE_CONTRAST) GLSL_FLOAT(TEXEL_UNKNOWN);
    return g_strdup_printf(
        GLSL_VERSION
        "const int KIND = %u, CHEQUER = %d, STRIPES = %d, TEXTURE = %d, MIRROR = %d, SKY_BOX = %d, SKY_LIGHT = %d;\n"
        "const int DECAL = %d, SKY_QUAD = %d, DEPTH_ONLY = %d;\n"
        "const int TARGETS = %d, TARGET_IDENTITY = %d, TARGET_POSITION = %d, TARGET_UV = %d, TARGET_TEXEL = %d;\n"
        "const bool SLIDE = bool(%u), SHADOW = bool(%u);\n"
        "const float CUBE_TEXEL = 1.0 / %d.0;\n%s",
        variant & SHADER_KIND, PAINT_CHEQUER, PAINT_STRIPES, PAINT_TEXTURE, PAINT_MIRROR, PAINT_SKY, PAINT_SKY_LIGHT,
        SHADER_DECAL, SHADER_SKY, SHADER_DEPTH, records ? TARGET_COUNT : 1, records * TARGET_IDENTITY,
        records * TARGET_POSITION, records * TARGET_UV, records * TARGET_TEXEL, variant & SHADER_SLIDE,
        variant & SHADER_SHADOW, COORDINATE_CUBE_SIZE, floats);
}

static void attach(GLuint program, GLenum stage, const char *const *parts, GString *log)
{
    const GLuint shader = glCreateShader(stage);
    glShaderSource(shader, (GLsizei)g_strv_length((char **)parts), parts, NULL);
    glCompileShader(shader);
    char text[512] = "";
    glGetShaderInfoLog(shader, sizeof text, NULL, text);
    g_string_append(log, text);
    glAttachShader(program, shader);
    glDeleteShader(shader);
}

GLuint linked_program(const char *const *vertex_parts, const char *const *fragment_parts, GError **error)
{
    g_autoptr(GString) log = g_string_new(NULL);
    const GLuint program = glCreateProgram();
    attach(program, GL_VERTEX_SHADER, vertex_parts, log);
    attach(program, GL_FRAGMENT_SHADER, fragment_parts, log);
    glLinkProgram(program);

    GLint linked;
    glGetProgramiv(program, GL_LINK_STATUS, &linked);
    if (linked)
        return program;
    char text[512] = "";
    glGetProgramInfoLog(program, sizeof text, NULL, text);
    g_set_error(error, G_IO_ERROR, G_IO_ERROR_FAILED, "OpenGL refused a shader: %s%s", log->str, text);
    glDeleteProgram(program);
    return 0;
}

GLuint shader_program(unsigned variant, GError **error)
{
    g_autofree char *constants = preamble(variant), *library = shader_library();
    return linked_program((const char *[]){constants, library, vertex_source, NULL},
                          (const char *[]){constants, library, projector_source, fragment_source, NULL}, error);
}

bool gl_succeeded(GError **error)
{
    const GLenum code = glGetError();
    if (code != GL_NO_ERROR)
        g_set_error(error, G_IO_ERROR, G_IO_ERROR_FAILED, "OpenGL reported error 0x%04X while drawing", code);
    return code == GL_NO_ERROR;
}
