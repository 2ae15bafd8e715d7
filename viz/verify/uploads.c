#include "uploads.h"

#include "reference.h"

static void set_sampling(GLenum kind, GLint filter)
{
    glTexParameteri(kind, GL_TEXTURE_MIN_FILTER, filter);
    glTexParameteri(kind, GL_TEXTURE_MAG_FILTER, filter);
    glTexParameteri(kind, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(kind, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
}

/* Binds the object that `address` stands for. True if it is new, and has yet to be filled. */
static bool bind_known(GHashTable *known, const void *address, GLenum kind)
{
    GLuint name = GPOINTER_TO_UINT(g_hash_table_lookup(known, address));
    const bool is_new = name == 0;
    if (is_new) {
        (kind == GL_VERTEX_ARRAY ? glGenVertexArrays : glGenTextures)(1, &name);
        g_hash_table_insert(known, (void *)address, GUINT_TO_POINTER(name)); // NOLINT(performance-no-int-to-ptr)
    }
    if (kind == GL_VERTEX_ARRAY)
        glBindVertexArray(name);
    else
        glBindTexture(kind, name);
    return is_new;
}

void bind_mesh(GHashTable *known, mesh shape, uv_wrap wrap)
{
    /* Each wrap of a mesh is known by another byte of it. */
    if (!bind_known(known, (const char *)shape.vertices + wrap, GL_VERTEX_ARRAY))
        return;
    g_autofree mesh_vertex *vertices = g_memdup2(shape.vertices, shape.count * sizeof *vertices);
    for (size_t i = 0; wrap != WRAP_NONE && i < shape.count; i++)
        vertices[i].uv = reference_wrap(wrap, vertices[i].position);
    GLuint buffer;
    glGenBuffers(1, &buffer);
    glBindBuffer(GL_ARRAY_BUFFER, buffer);
    glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)(shape.count * sizeof(mesh_vertex)), vertices, GL_STATIC_DRAW);

    const size_t offsets[3] = {offsetof(mesh_vertex, position), offsetof(mesh_vertex, normal),
                               offsetof(mesh_vertex, uv)};
    for (GLuint i = 0; i < 3; i++) {
        const void *offset = (const void *)offsets[i]; // NOLINT(performance-no-int-to-ptr)
        glEnableVertexAttribArray(i);
        glVertexAttribPointer(i, 3, GL_FLOAT, GL_FALSE, sizeof(mesh_vertex), offset);
    }
}

static void send_pixels(GLenum target, texture image)
{
    glTexImage2D(target, 0, GL_RGBA8, image.width, image.height, 0, GL_BGRA, GL_UNSIGNED_INT_8_8_8_8_REV, image.pixels);
}

void bind_texture(GHashTable *known, texture image, texture_filter filter)
{
    if (bind_known(known, image.pixels, GL_TEXTURE_2D))
        send_pixels(GL_TEXTURE_2D, image);
    set_sampling(GL_TEXTURE_2D, filter == FILTER_NEAREST ? GL_NEAREST : GL_LINEAR);
}

void bind_sky(GHashTable *known)
{
    static const char identity;
    if (!bind_known(known, &identity, GL_TEXTURE_CUBE_MAP))
        return;
    const gsize face_pixels = (gsize)SKY_FACE_SIZE * SKY_FACE_SIZE;
    g_autofree uint32_t *pixels = g_new(uint32_t, 6 * face_pixels);
    paint_sky(reference_cube_direction, pixels);
    for (GLenum face = 0; face < 6; face++)
        send_pixels(GL_TEXTURE_CUBE_MAP_POSITIVE_X + face,
                    (texture){SKY_FACE_SIZE, SKY_FACE_SIZE, pixels + face * face_pixels});
    set_sampling(GL_TEXTURE_CUBE_MAP, GL_LINEAR);
}

void bind_coordinate_cube(GHashTable *known)
{
    static const char identity;
    if (!bind_known(known, &identity, GL_TEXTURE_CUBE_MAP))
        return;
    const int size = COORDINATE_CUBE_SIZE;
    g_autofree prj_vec4 *texels = g_new(prj_vec4, (gsize)(size * size));
    for (GLenum face = 0; face < 6; face++) {
        for (int y = 0; y < size; y++)
            for (int x = 0; x < size; x++)
                texels[y * size + x] =
                    (prj_vec4){((float)x + 0.5f) / (float)size, ((float)y + 0.5f) / (float)size, (float)face, 0};
        glTexImage2D(GL_TEXTURE_CUBE_MAP_POSITIVE_X + face, 0, GL_RGBA32F, size, size, 0, GL_RGBA, GL_FLOAT, texels);
    }
    set_sampling(GL_TEXTURE_CUBE_MAP, GL_LINEAR);
}

GLuint new_target(GLenum format, int width, int height)
{
    GLuint name;
    glGenTextures(1, &name);
    glBindTexture(GL_TEXTURE_2D, name);
    glTexImage2D(GL_TEXTURE_2D, 0, (GLint)format, width, height, 0,
                 format == GL_DEPTH_COMPONENT32F ? GL_DEPTH_COMPONENT : GL_RGBA, GL_FLOAT, NULL);
    set_sampling(GL_TEXTURE_2D, GL_NEAREST);
    return name;
}
