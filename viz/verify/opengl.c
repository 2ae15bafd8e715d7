#include "opengl.h"

#include "reference.h"
#include "render/shading.h"
#include "shaders.h"
#include "uploads.h"

#pragma GCC poison prj_camera prj_pose prj_lens prj_mat4

enum {
    UNIT_SURFACE,
    UNIT_SLIDE,
    UNIT_SHADOW_MAP,
    UNIT_SKY,
    UNIT_SKY_COORDINATES,
    UNIT_SKY_FACES /* the same cube, unfiltered */
};

/* An object of the plan, or a rod of its projector's wire. */
typedef struct model {
    const object_plan *plan;
    mat4s scene_from_model;
} model;

struct gl_renderer {
    bool clip_control, records;
    int width, height;
    bool top_row_first; /* in the last picture */
    GLuint framebuffer, shadow_framebuffer, shadow_map, no_vertices;
    GLuint programs[SHADER_VARIANTS], program;
    GHashTable *uploads;
    GError *error;
};

gl_renderer *gl_renderer_new(const gl_driver *driver, int width, int height, bool records)
{
    gl_renderer *r = g_new(gl_renderer, 1);
    *r = (gl_renderer){.clip_control = driver->clip_control, .records = records, .width = width, .height = height};
    r->uploads = g_hash_table_new(NULL, NULL);
    glGenVertexArrays(1, &r->no_vertices);
    GLuint unfiltered;
    glGenSamplers(1, &unfiltered);
    glSamplerParameteri(unfiltered, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    glSamplerParameteri(unfiltered, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    glSamplerParameteri(unfiltered, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glSamplerParameteri(unfiltered, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    glBindSampler(UNIT_SKY_FACES, unfiltered);

    r->shadow_map = new_target(GL_DEPTH_COMPONENT32F, SHADOW_MAP_SIZE, SHADOW_MAP_SIZE);
    glGenFramebuffers(1, &r->shadow_framebuffer);
    glBindFramebuffer(GL_FRAMEBUFFER, r->shadow_framebuffer);
    glFramebufferTexture(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, r->shadow_map, 0);
    glDrawBuffer(GL_NONE);
    glReadBuffer(GL_NONE);

    glGenFramebuffers(1, &r->framebuffer);
    glBindFramebuffer(GL_FRAMEBUFFER, r->framebuffer);
    glFramebufferTexture(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, new_target(GL_DEPTH_COMPONENT32F, width, height), 0);

    GLenum attachments[TARGET_COUNT];
    const GLenum count = records ? TARGET_COUNT : 1;
    for (GLenum i = 0; i < count; i++) {
        attachments[i] = GL_COLOR_ATTACHMENT0 + i;
        const GLuint target = new_target(i == TARGET_COLOUR ? GL_RGBA8 : GL_RGBA32F, width, height);
        glFramebufferTexture(GL_FRAMEBUFFER, attachments[i], target, 0);
    }
    glDrawBuffers((GLsizei)count, attachments);
    glEnable(GL_PROGRAM_POINT_SIZE);
    glDisable(GL_DITHER);
    return r;
}

void gl_renderer_free(gl_renderer *renderer)
{
    g_hash_table_unref(renderer->uploads);
    g_free(renderer);
}

static void use_program(gl_renderer *r, unsigned variant)
{
    if (!r->programs[variant] && !r->error)
        r->programs[variant] = shader_program(variant, &r->error);
    glUseProgram(r->program = r->programs[variant]);
}

static void set_int(const gl_renderer *r, const char *name, int value)
{
    glUniform1i(glGetUniformLocation(r->program, name), value);
}

static void set_float(const gl_renderer *r, const char *name, float value)
{
    glUniform1f(glGetUniformLocation(r->program, name), value);
}

static void set_vec4(const gl_renderer *r, const char *name, vec4s v)
{
    glUniform4f(glGetUniformLocation(r->program, name), v.x, v.y, v.z, v.w);
}

static void set_matrix(const gl_renderer *r, const char *name, mat4s matrix)
{
    glUniformMatrix4fv(glGetUniformLocation(r->program, name), 1, GL_FALSE, (const float *)&matrix);
}

/* Gives a sampler its unit, and makes that the one to bind to. */
static void set_unit(const gl_renderer *r, const char *name, int unit)
{
    set_int(r, name, unit);
    glActiveTexture(GL_TEXTURE0 + (GLenum)unit);
}

static vec4s channels_of(uint32_t colour)
{
    return (vec4s){
        {(float)(colour >> 16 & 255) / 255, (float)(colour >> 8 & 255) / 255, (float)(colour & 255) / 255, 1}};
}

/* Sets OpenGL to a convention, and clears the depth buffer. */
static void begin_pass(const gl_renderer *r, GLuint framebuffer, prj_convention convention, int width, int height)
{
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    glViewport(0, 0, width, height);
    if (r->clip_control)
        glClipControl(convention.clip_y_down == convention.pixel_y_down ? GL_LOWER_LEFT : GL_UPPER_LEFT,
                      convention.depth_zero_to_one ? GL_ZERO_TO_ONE : GL_NEGATIVE_ONE_TO_ONE);
    glEnable(GL_DEPTH_TEST);
    glDepthFunc(convention.reversed_z ? GL_GREATER : GL_LESS);
    glClearDepth(convention.reversed_z ? 0 : 1);
    glClear(GL_DEPTH_BUFFER_BIT);
}

static void draw_mesh(const gl_renderer *r, const model *drawn, const camera_plan *camera)
{
    const scene_object *look = &drawn->plan->look;
    set_matrix(r, "P", reference_clip_from_view(camera));
    set_matrix(r, "V", reference_view_from_scene(camera));
    set_matrix(r, "M", drawn->scene_from_model);
    set_float(r, "dot_size", look->dot_size);
    bind_mesh(r->uploads, look->mesh, drawn->plan->wrap);
    glDrawArrays(look->dot_size > 0 ? GL_POINTS : GL_TRIANGLES, 0, (GLsizei)look->mesh.count);
}

static void draw_shadow_map(gl_renderer *r, const camera_plan *lamp, const model *models, int count)
{
    begin_pass(r, r->shadow_framebuffer, lamp->convention, SHADOW_MAP_SIZE, SHADOW_MAP_SIZE);
    use_program(r, SHADER_DEPTH);
    glDisable(GL_CULL_FACE);
    for (int i = 0; i < count; i++)
        if (!models[i].plan->look.overlay)
            draw_mesh(r, &models[i], lamp);
}

static void set_projector(const gl_renderer *r, const projector_plan *projector)
{
    const camera_plan *lamp = &projector->camera;
    set_matrix(r, "lamp_P", reference_clip_from_view(lamp));
    set_matrix(r, "lamp_V", reference_view_from_scene(lamp));
    set_matrix(r, "slide_B", reference_texture_from_clip(lamp->convention, projector->v_up));
    set_vec4(r, "lamp", reference_ray_source(lamp));
    set_float(r, "opacity", SLIDE_OPACITY);
    set_float(r, "min_facing", projector->unfaced ? -FLT_MAX : projector->min_facing);
    set_unit(r, "slide", UNIT_SLIDE);
    bind_texture(r->uploads, texture_slide(), FILTER_BILINEAR);
    if (!projector->shadows)
        return;

    const float n = lamp->lens.near_depth, f = lamp->lens.far_depth;
    const bool reversed = lamp->convention.reversed_z;
    glUniform2f(glGetUniformLocation(r->program, "lamp_ends"), reversed ? f : n, reversed ? n : f);
    set_matrix(r, "shadow_B", reference_texture_from_clip(lamp->convention, !lamp->convention.pixel_y_down));
    set_float(r, "shadow_bias", SHADOW_BIAS);
    set_unit(r, "shadow_map", UNIT_SHADOW_MAP);
    glBindTexture(GL_TEXTURE_2D, r->shadow_map);
}

/* Samplers of two kinds may not share a unit, used or not, so the cubes always get theirs. */
static void begin_shader(gl_renderer *r, unsigned variant, int object, bool shows_sky)
{
    use_program(r, variant | (r->records ? SHADER_RECORDS : 0));
    set_int(r, "object", object);
    set_unit(r, "sky", UNIT_SKY);
    if (shows_sky)
        bind_sky(r->uploads);
    for (int unit = UNIT_SKY_COORDINATES; unit <= UNIT_SKY_FACES; unit++) {
        set_unit(r, unit == UNIT_SKY_FACES ? "sky_faces" : "sky_coordinates", unit);
        if (shows_sky && r->records)
            bind_coordinate_cube(r->uploads);
    }
}

static void draw_model(gl_renderer *r, const scene_plan *plan, const model *drawn, int index)
{
    const scene_object *look = &drawn->plan->look;
    const projector_plan *stamp = &drawn->plan->stamp;
    const bool takes_slide = plan->projector.on && !look->overlay;
    const unsigned lighting = plan->projector.shadows ? SHADER_SLIDE | SHADER_SHADOW : SHADER_SLIDE;
    const unsigned variant = stamp->on ? SHADER_DECAL : look->paint | (takes_slide ? lighting : 0);
    const prj_vec4 light = look->unshaded ? (prj_vec4){0, 0, 0, 1} : DAYLIGHT;
    begin_shader(r, variant, index, paint_shows_sky(look->paint));
    set_matrix(r, "normal_matrix", glms_mat4_transpose(glms_mat4_inv(drawn->scene_from_model)));
    set_vec4(r, "daylight", (vec4s){{light.x, light.y, light.z, light.w}});
    set_vec4(r, "tint", channels_of(look->tint));
    set_vec4(r, "eye", reference_ray_source(&plan->viewer));
    glUniform2f(glGetUniformLocation(r->program, "uv_scale"), look->uv_scale.x, look->uv_scale.y);
    if (look->paint == PAINT_TEXTURE) {
        set_unit(r, "surface", UNIT_SURFACE);
        bind_texture(r->uploads, look->texture, look->filter);
    }
    if (stamp->on || takes_slide)
        set_projector(r, stamp->on ? stamp : &plan->projector);

    /* OpenGL judges winding in NDC, whatever the clip origin. */
    glFrontFace(reference_is_clockwise(&plan->viewer, drawn->scene_from_model) ? GL_CW : GL_CCW);
    (look->two_sided ? glDisable : glEnable)(GL_CULL_FACE);
    draw_mesh(r, drawn, &plan->viewer);
}

/* One triangle over the whole picture, on the far plane. */
static void draw_sky(gl_renderer *r, const camera_plan *camera)
{
    const prj_convention is = camera->convention;
    const float lowest_z = is.depth_zero_to_one ? 0 : -1;
    begin_shader(r, SHADER_SKY, RECORD_SKY, true);
    set_matrix(r, "sky_matrix", reference_sky_from_clip(camera));
    set_float(r, "ndc_far", is.reversed_z ? lowest_z : 1);
    glDisable(GL_CULL_FACE);
    glDepthFunc(is.reversed_z ? GL_GEQUAL : GL_LEQUAL);
    glBindVertexArray(r->no_vertices);
    glDrawArrays(GL_TRIANGLES, 0, 3);
}

static void clear_colours(const gl_renderer *r)
{
    const vec4s background = channels_of(PLAN_BACKGROUND);
    glClearBufferfv(GL_COLOR, TARGET_COLOUR, background.raw);
    for (int i = TARGET_IDENTITY; r->records && i < TARGET_COUNT; i++)
        glClearBufferfv(GL_COLOR, i, (float[4]){i == TARGET_IDENTITY ? RECORD_BACKGROUND : 0});
}

bool gl_renderer_draw(gl_renderer *renderer, const scene_plan *plan, GError **error)
{
    const object_plan rod = {
        .look = {.mesh = mesh_box(), .tint = TINT_WIRE, .uv_scale = {1, 1}, .unshaded = true, .overlay = true}};
    model models[PLAN_MAX_OBJECTS + WIRE_RODS];
    int count = 0;
    for (; count < plan->object_count; count++)
        models[count] = (model){&plan->objects[count], reference_scene_from_model(&plan->objects[count])};
    if (plan->projector.wire_depth > 0) {
        mat4s rods[WIRE_RODS];
        reference_wire(&plan->projector, rods);
        for (int i = 0; i < WIRE_RODS; i++)
            models[count++] = (model){&rod, rods[i]};
    }

    if (plan->projector.shadows)
        draw_shadow_map(renderer, &plan->projector.camera, models, count);
    begin_pass(renderer, renderer->framebuffer, plan->viewer.convention, renderer->width, renderer->height);
    clear_colours(renderer);
    for (int i = 0; i < count; i++)
        draw_model(renderer, plan, &models[i], i);
    if (plan->sky)
        draw_sky(renderer, &plan->viewer);
    glFinish();
    renderer->top_row_first = plan->viewer.convention.pixel_y_down;

    if (!renderer->error)
        return gl_succeeded(error);
    g_propagate_error(error, g_steal_pointer(&renderer->error));
    return false;
}

static void read_row(const gl_renderer *r, int y, GLenum target, GLenum format, GLenum type, void *values)
{
    glReadBuffer(GL_COLOR_ATTACHMENT0 + target);
    glReadPixels(0, r->top_row_first ? y : r->height - 1 - y, r->width, 1, format, type, values);
}

static void read_records(const gl_renderer *r, int y, pixel_record *records, float *leverage)
{
    const int width = r->width;
    g_autofree float *depths = g_new(float, (gsize)width);
    g_autofree prj_vec4 *values = g_new(prj_vec4, (gsize)(TARGET_COUNT * width));
    read_row(r, y, TARGET_COLOUR, GL_DEPTH_COMPONENT, GL_FLOAT, depths);
    for (int i = TARGET_IDENTITY; i < TARGET_COUNT; i++)
        read_row(r, y, (GLenum)i, GL_RGBA, GL_FLOAT, values + i * width);

    for (int x = 0; x < width; x++) {
        const prj_vec4 identity = values[TARGET_IDENTITY * width + x], position = values[TARGET_POSITION * width + x];
        const prj_vec4 uv = values[TARGET_UV * width + x], texel = values[TARGET_TEXEL * width + x];
        records[x] = (pixel_record){
            .object = (int)identity.x,
            .triangle = (int)identity.y,
            .depth = depths[x],
            .position = {position.x, position.y, position.z},
            .uv = {uv.x, uv.y},
            .lit = identity.z != 0,
            .slide = {uv.z, uv.w, texel.z},
            .facing = texel.w,
            .texel = {(prj_cube_face)(int)(identity.w + 0.5f), texel.x, texel.y},
        };
        leverage[x] = position.w > 1 ? position.w : 1;
    }
}

void gl_renderer_read(const gl_renderer *renderer, render_target target, float *leverage)
{
    for (int y = 0; y < target.height; y++) {
        read_row(renderer, y, TARGET_COLOUR, GL_BGRA, GL_UNSIGNED_INT_8_8_8_8_REV, target.pixels + y * target.width);
        if (target.records)
            read_records(renderer, y, target.records + y * target.width, leverage + y * target.width);
    }
}
