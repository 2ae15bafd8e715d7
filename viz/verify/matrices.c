#include "matrices.h"

#include "reference.h"

#include <glib.h>

/* Of the largest entry. cglm multiplies and inverts in floats. */
#define TOLERANCE 1e-5f

static bool matrices_agree(prj_mat4 ours, mat4s theirs)
{
    float largest = 0;
    for (int i = 0; i < 16; i++)
        largest = fmaxf(largest, fabsf(theirs.raw[i / 4][i % 4]));
    for (int i = 0; i < 16; i++)
        if (!(fabsf(ours.m[i] - theirs.raw[i / 4][i % 4]) <= TOLERANCE * largest))
            return false;
    return true;
}

const char *first_wrong_matrix(const camera_plan *plan, const prj_camera *camera)
{
    if (plan->lens.shape == LENS_CUBE_FACE)
        return NULL; /* its mirror may be in either the view or the lens */

    const mat4s view = reference_view_from_world(plan), projection = reference_clip_from_view(plan);
    const mat4s both = glms_mat4_mul(projection, view);
    const mat4s model = reference_scene_from_model(
        &(object_plan){.scale = {1, 2, 3}, .axis = {3, 2, 1}, .degrees = 50, .position = {2, -1, 3}});
    const mat4s bias = reference_texture_from_clip(plan->convention, true);
    const struct {
        const char *name;
        prj_mat4 ours;
        mat4s theirs;
    } pairs[] = {
        {"view_from_world", camera->view_from_world, view},
        {"world_from_view", camera->world_from_view, glms_mat4_inv(view)},
        {"clip_from_view", camera->clip_from_view, projection},
        {"view_from_clip", camera->view_from_clip, glms_mat4_inv(projection)},
        {"clip_from_world", camera->clip_from_world, both},
        {"world_from_clip", camera->world_from_clip, glms_mat4_mul(glms_mat4_inv(view), glms_mat4_inv(projection))},
        {"prj_texture_from_model",
         prj_texture_from_model(camera, PRJ_V_UP, prj_mat4_from_columns((const float *)&model)),
         glms_mat4_mul(bias, glms_mat4_mul(both, model))},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(pairs); i++)
        if (!matrices_agree(pairs[i].ours, pairs[i].theirs))
            return pairs[i].name;
    return NULL;
}
