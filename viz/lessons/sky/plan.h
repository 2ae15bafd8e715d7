/* The lesson's scene, and what its figures all draw of it. */
#ifndef LESSONS_SKY_PLAN_H
#define LESSONS_SKY_PLAN_H

#include "model.h"

static const prj_vec3 sky_post_feet[] = {{-0.9f, 0, 0.5f}, {3.2f, 0, -3.7f}};

static inline point from_above(prj_vec3 world)
{
    return pt(world.x, -world.z);
}

scene sky_scenery(sky_order sky);

/* The scene from above, in a captioned pane. */
pane sky_plan(stage *s, box area, point centre, double reach);

/* Where the ray of a window column reaches a depth, from above. */
point sky_on_ray(const prj_camera *camera, float column, float depth);

void sky_draw_wedge(const pane *p, const prj_camera *camera, float depth);
void sky_draw_rectangle(const pane *p, point centre, double half_width, double half_height, pen with);
void sky_handle_heading(stage *s, const pane *plan, point eye, double radius);

/* Where a picture should show the sun. */
point sky_sun_in(const view *picture);

/* A user's panorama has no sun where ours is, so it is given one. */
void sky_lend_sun(const view *picture, point at);

#endif
