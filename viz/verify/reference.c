#include "reference.h"

#include <cglm/clipspace/ortho_rh_no.h>
#include <cglm/clipspace/ortho_rh_zo.h>
#include <cglm/clipspace/persp_rh_no.h>
#include <cglm/clipspace/persp_rh_zo.h>
#include <cglm/clipspace/view_lh.h>
#include <cglm/clipspace/view_rh.h>

#pragma GCC poison prj_camera prj_pose prj_lens prj_mat4

/* cglm has no infinite lens, but a float cannot tell this far plane from none. A power of two adds no rounding. */
#define ENDLESS 0x1p40f

static vec3s triple(float x, float y, float z)
{
    return (vec3s){{x, y, z}};
}

static vec3s plain(prj_vec3 v)
{
    return triple(v.x, v.y, v.z);
}

static mat4s negating(bool y, bool z)
{
    return glms_scale_make(triple(1, y ? -1 : 1, z ? -1 : 1));
}

/* Its own inverse. */
static mat4s world_from_scene(const camera_plan *camera)
{
    return negating(false, camera->convention.left_handed);
}

static vec3s in_world(const camera_plan *camera, prj_vec3 v)
{
    return glms_mat4_mulv3(world_from_scene(camera), plain(v), 1);
}

static mat4s look_at(bool left_handed, vec3s eye, vec3s target, vec3s up)
{
    mat4s view;
    if (left_handed)
        glm_lookat_lh(eye.raw, target.raw, up.raw, view.raw);
    else
        glm_lookat_rh(eye.raw, target.raw, up.raw, view.raw);
    return view;
}

/* The usual OpenGL views of a cube's faces, in which s runs right and t runs up. */
static mat4s face_view(prj_cube_face face)
{
    static const prj_vec3 aheads[6] = {{1, 0, 0}, {-1, 0, 0}, {0, 1, 0}, {0, -1, 0}, {0, 0, 1}, {0, 0, -1}};
    static const prj_vec3 ups[6] = {{0, -1, 0}, {0, -1, 0}, {0, 0, 1}, {0, 0, -1}, {0, -1, 0}, {0, -1, 0}};
    return look_at(false, triple(0, 0, 0), plain(aheads[face]), plain(ups[face]));
}

mat4s reference_view_from_world(const camera_plan *camera)
{
    const prj_convention is = camera->convention;
    const vec3s eye = in_world(camera, camera->eye), target = in_world(camera, camera->target);
    if (camera->lens.shape == LENS_CUBE_FACE) {
        /* t follows window y, and a left-handed lens looks along +z. */
        const mat4s turned = glms_mat4_mul(negating(is.pixel_y_down, is.left_handed), face_view(camera->lens.face));
        return glms_translate(turned, glms_vec3_negate(eye));
    }

    /* docs/api.md says what becomes of an up of y for a camera that looks along y. */
    const bool vertical = eye.x == target.x && eye.z == target.z;
    return look_at(is.left_handed, eye, target,
                   vertical ? triple(0, 0, target.y - eye.y) : in_world(camera, camera->up));
}

static mat4s right_handed_projection(lens_plan lens, bool zero_to_one, bool reversed)
{
    /* Exchanging near and far reverses depth. A frustum's sides lie on whichever comes first. */
    const float far_depth = fminf(lens.far_depth, ENDLESS);
    const float first = reversed ? far_depth : lens.near_depth, last = reversed ? lens.near_depth : far_depth;
    const float k = first / lens.near_depth;
    const lens_sides s = lens.sides;
    const float angle = glm_rad(lens.shape == LENS_CUBE_FACE ? 90 : lens.degrees);
    const float aspect = lens.shape == LENS_CUBE_FACE ? 1 : lens.aspect;

    mat4s m;
    if (lens.shape == LENS_BOX && zero_to_one)
        glm_ortho_rh_zo(s.left, s.right, s.bottom, s.top, first, last, m.raw);
    else if (lens.shape == LENS_BOX)
        glm_ortho_rh_no(s.left, s.right, s.bottom, s.top, first, last, m.raw);
    else if (lens.shape == LENS_SIDES && zero_to_one)
        glm_frustum_rh_zo(k * s.left, k * s.right, k * s.bottom, k * s.top, first, last, m.raw);
    else if (lens.shape == LENS_SIDES)
        glm_frustum_rh_no(k * s.left, k * s.right, k * s.bottom, k * s.top, first, last, m.raw);
    else if (zero_to_one)
        glm_perspective_rh_zo(angle, aspect, first, last, m.raw);
    else
        glm_perspective_rh_no(angle, aspect, first, last, m.raw);
    return m;
}

/* View z is negated here, because cglm 0.8.8's left-handed frustums shift an off-centre lens the opposite way. */
mat4s reference_clip_from_view(const camera_plan *camera)
{
    const prj_convention is = camera->convention;
    const mat4s projection = right_handed_projection(camera->lens, is.depth_zero_to_one, is.reversed_z);
    return glms_mat4_mul(negating(is.clip_y_down, false), glms_mat4_mul(projection, negating(false, is.left_handed)));
}

mat4s reference_view_from_scene(const camera_plan *camera)
{
    return glms_mat4_mul(reference_view_from_world(camera), world_from_scene(camera));
}

mat4s reference_clip_from_scene(const camera_plan *camera)
{
    return glms_mat4_mul(reference_clip_from_view(camera), reference_view_from_scene(camera));
}

mat4s reference_texture_from_clip(prj_convention convention, bool v_up)
{
    const float z_start = convention.depth_zero_to_one ? 0 : 0.5f;
    const mat4s bias = glms_scale(glms_translate_make(triple(0.5f, 0.5f, z_start)), triple(0.5f, 0.5f, 1 - z_start));
    return glms_mat4_mul(bias, negating(v_up == convention.clip_y_down, false));
}

vec4s reference_ray_source(const camera_plan *camera)
{
    const vec3s eye = plain(camera->eye);
    return camera->lens.shape == LENS_BOX ? glms_vec4(glms_vec3_sub(eye, plain(camera->target)), 0) : glms_vec4(eye, 1);
}

mat4s reference_sky_from_clip(const camera_plan *camera)
{
    mat4s matrix = glms_mat4_zero();
    if (camera->lens.shape == LENS_BOX) {
        matrix.col[3] = glms_vec4_negate(reference_ray_source(camera));
        return matrix;
    }
    matrix = reference_view_from_scene(camera);
    matrix.col[3] = glms_vec4(triple(0, 0, 0), 1);
    return glms_mat4_mul(glms_mat4_transpose(matrix), glms_mat4_inv(reference_clip_from_view(camera)));
}

/* OpenGL's usual matrices keep the winding, and have a negative determinant. Reversing depth negates it. */
bool reference_is_clockwise(const camera_plan *camera, mat4s scene_from_model)
{
    const float determinant = glms_mat4_det(reference_clip_from_view(camera)) *
                              glms_mat4_det(reference_view_from_scene(camera)) * glms_mat4_det(scene_from_model);
    return (determinant > 0) != camera->convention.reversed_z;
}

mat4s reference_scene_from_model(const object_plan *object)
{
    const mat4s moved = glms_translate_make(plain(object->position));
    return glms_scale(glms_rotate(moved, glm_rad(object->degrees), plain(object->axis)), plain(object->scale));
}

static mat4s rod_between(vec3s from, vec3s to)
{
    const vec3s along = glms_vec3_sub(to, from), centre = glms_vec3_center(from, to);
    const vec3s aside = fabsf(along.y) < fabsf(along.x) ? triple(0, 1, 0) : triple(1, 0, 0);
    const mat4s turned = glms_mat4_transpose(look_at(true, triple(0, 0, 0), along, aside));
    return glms_scale(glms_mat4_mul(glms_translate_make(centre), turned),
                      triple(WIRE_RADIUS, WIRE_RADIUS, glms_vec3_norm(along) / 2));
}

void reference_wire(const projector_plan *projector, mat4s rods[WIRE_RODS])
{
    camera_plan camera = projector->camera;
    camera.convention = (prj_convention){.depth_zero_to_one = true, .reversed_z = true}; /* keeps far's digits */
    camera.lens.far_depth = projector->wire_depth;
    const mat4s scene_from_clip = glms_mat4_mul(glms_mat4_inv(reference_view_from_scene(&camera)),
                                                glms_mat4_inv(reference_clip_from_view(&camera)));
    vec3s corners[8];
    for (int i = 0; i < 8; i++) {
        const vec3s ndc = triple(i & 1 ? 1 : -1, i & 2 ? 1 : -1, i & 4 ? 0 : 1);
        const vec4s corner = glms_mat4_mulv(scene_from_clip, glms_vec4(ndc, 1));
        corners[i] = glms_vec3_divs(glms_vec3(corner), corner.w);
    }
    for (int edge = 0; edge < 8 * 3; edge++) {
        const int from = edge / 3, to = from | 1 << edge % 3;
        if (to != from)
            *rods++ = rod_between(corners[from], corners[to]);
    }
}

prj_vec2 reference_wrap(uv_wrap wrap, prj_vec3 local)
{
    const float longitude = atan2f(local.x, local.z), latitude = asinf(glms_vec3_normalize(plain(local)).y);
    return (prj_vec2){wrap == WRAP_PLANAR ? glm_percent(-1, 1, local.x) : glm_percent(-GLM_PIf, GLM_PIf, longitude),
                      wrap == WRAP_SPHERICAL ? glm_percent(-GLM_PI_2f, GLM_PI_2f, latitude)
                                             : glm_percent(-1, 1, local.y)};
}

prj_vec3 reference_cube_direction(prj_cube_texel texel)
{
    const vec3s in_view = glms_vec3_normalize(triple(2 * texel.s - 1, 2 * texel.t - 1, -1));
    const vec3s direction = glms_mat4_mulv3(glms_mat4_transpose(face_view(texel.face)), in_view, 0);
    return (prj_vec3){direction.x, direction.y, direction.z};
}
