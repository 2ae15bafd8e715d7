/* Meshes and textures on the OpenGL side. Each is sent on first use and known afterwards by its address, so it must not
 * change. They last as long as the context. */
#ifndef VIZ_VERIFY_UPLOADS_H
#define VIZ_VERIFY_UPLOADS_H

#include "plan.h"

#include <epoxy/gl.h>
#include <glib.h>

enum {
    COORDINATE_CUBE_SIZE = 256
};

/* `known` maps addresses to OpenGL's names. These bind to the active texture unit. */
void bind_mesh(GHashTable *known, mesh shape, uv_wrap wrap);
void bind_texture(GHashTable *known, texture image, texture_filter filter);
void bind_sky(GHashTable *known);

/* A cube whose texels hold their own s, t and face, so that a lookup tells where the driver looked. */
void bind_coordinate_cube(GHashTable *known);

/* An empty texture to draw into, left bound. */
GLuint new_target(GLenum format, int width, int height);

#endif
