/* OpenGL's side: draws a plan with the matrices of reference.h. The driver does its own clipping, dividing,
 * interpolating, depth test and cube lookup. */
#ifndef VIZ_VERIFY_OPENGL_H
#define VIZ_VERIFY_OPENGL_H

#include "driver.h"
#include "plan.h"
#include "render/render.h"

typedef struct gl_renderer gl_renderer;

/* With `records`, it keeps every varying as a float beside the colours. */
gl_renderer *gl_renderer_new(const gl_driver *driver, int width, int height, bool records);
void gl_renderer_free(gl_renderer *renderer);

/* Returns once the picture is finished. The cameras' conventions must be ones that gl_driver_convention gives. */
bool gl_renderer_draw(gl_renderer *renderer, const scene_plan *plan, GError **error);

/* The last picture, as render_scene would give it. The target has the renderer's size. If it has records, each
 * pixel's leverage is written too: see driver_slack. */
void gl_renderer_read(const gl_renderer *renderer, render_target target, float *leverage);

#endif
