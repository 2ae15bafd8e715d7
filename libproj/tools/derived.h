/* Cameras made from a camera. Each is an ordinary one in the same convention, and may overwrite the original. */
#ifndef PRJ_DERIVED_H
#define PRJ_DERIVED_H

#include "../core/camera.h"

/* Draws `region` of the camera's window so that it fills `viewport`: a tile of a poster, a few pixels under the mouse,
 * or, to jitter, the camera's own viewport moved by part of a pixel. */
PRJ_MUST_CHECK prj_status prj_camera_init_part(prj_camera *part, const prj_camera *camera, prj_viewport region,
                                               prj_viewport viewport);

/* Draws each point where the camera sees its reflection in a world plane, of either sign. That plane is its near plane,
 * so what is behind the mirror is clipped. Its picture is mirrored: reverse the front face while drawing. */
PRJ_MUST_CHECK prj_status prj_camera_init_mirror(prj_camera *mirror, const prj_camera *camera, prj_vec4 plane);

/* Moves the camera, without turning it, until a box just fits `margin` pixels inside the picture. An orthographic lens
 * is resized instead. Near and far move only if they would cut the box. */
PRJ_MUST_CHECK prj_status prj_camera_init_framing(prj_camera *framing, const prj_camera *camera, prj_box box,
                                                  float margin);

typedef struct prj_cascade {
    float from_depth, to_depth; /* the slice of the camera's view */
    prj_vec3 direction;         /* the way that the light travels */
    float size;                 /* of the square shadow map, in texels */
    float caster_reach;         /* how far towards the light, beyond the slice, shadow casters may stand */
} prj_cascade;

/* An orthographic light round the slice. Its texels stay fixed in the world as the camera moves and turns, so that
 * shadows do not shimmer. Valient, "Stable rendering of cascaded shadow maps", 2008. */
PRJ_MUST_CHECK prj_status prj_camera_init_cascade(prj_camera *light, const prj_camera *camera, prj_cascade cascade);

#endif
