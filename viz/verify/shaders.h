/* The GLSL side of the scenes, built on the functions of shaders/. Each variant is compiled with only the work that it
 * needs. */
#ifndef VIZ_VERIFY_SHADERS_H
#define VIZ_VERIFY_SHADERS_H

#include "render/scene.h"

#include <epoxy/gl.h>
#include <glib.h>

#define GLSL(...) #__VA_ARGS__
#define GLSL_VERSION "#version 330 core\n"

/* A variant is a surface_paint, or one of the first three here, plus any of the flags. */
enum {
    SHADER_DECAL = 13,
    SHADER_SKY = 14,
    SHADER_DEPTH = 15,
    SHADER_KIND = 15,
    SHADER_SLIDE = 16,
    SHADER_SHADOW = 32,
    SHADER_RECORDS = 64, /* also writes the targets below */
    SHADER_VARIANTS = 128
};

enum {
    TARGET_COLOUR,
    TARGET_IDENTITY, /* object, triangle, lit, cube face */
    TARGET_POSITION, /* and leverage */
    TARGET_UV,       /* the mesh's u and v, and the slide's */
    TARGET_TEXEL,    /* s and t on the cube face, the slide's depth, and facing */
    TARGET_COUNT
};

/* Every GLSL file of shaders/, for the caller to free. */
char *shader_library(void);

/* 0, with the driver's log in `error`, if it does not compile. A stage's parts end with NULL. */
GLuint linked_program(const char *const *vertex_parts, const char *const *fragment_parts, GError **error);
GLuint shader_program(unsigned variant, GError **error);

/* False if OpenGL has noted an error since it was last asked. */
bool gl_succeeded(GError **error);

#endif
