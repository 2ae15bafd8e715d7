#include "plan.h"

#include "stage/plan.h"

static const prj_vec3 flag_foot = {-0.9f, 0, -2.5f};

scene sky_scenery(sky_order sky)
{
    scene world = scene_course((course_layout){4, {sky_post_feet[0], sky_post_feet[1]}, {1.9f, 1.9f}, flag_foot, 1.3f});
    world.sky = sky;
    return world;
}

pane sky_plan(stage *s, box area, point centre, double reach)
{
    const pane p = pane_diagram(s->c, captioned(s->c, area, _("From above")), moved(centre, pt(-1, -1), reach),
                                moved(centre, pt(1, 1), reach));
    pane_fill(&p, (point[]){{-4, -4}, {4, -4}, {4, 4}, {-4, 4}}, 4, INK_MUTED, WASH);
    plan_flag(&p, from_above(flag_foot), INK_CLAY);
    for (int i = 0; i < 2; i++)
        plan_post(&p, from_above(sky_post_feet[i]), i ? INK_SAGE : INK_SLATE);
    return p;
}

point sky_on_ray(const prj_camera *camera, float column, float depth)
{
    const prj_vec3 from_eye = prj_point_from_eye(camera, (prj_vec2){column, middle_pixel.y}, depth);
    return from_above(scene_handed(camera->convention, prj_add(camera->pose.eye, from_eye)));
}

void sky_draw_wedge(const pane *p, const prj_camera *camera, float depth)
{
    const point corners[] = {sky_on_ray(camera, 0, depth), sky_on_ray(camera, 0, 0), sky_on_ray(camera, 640, depth)};
    pane_fill(p, corners, 3, INK_CAMERA, WASH);
    pane_path(p, corners, 3, HAIRLINE(INK_CAMERA));
    pane_marker(p, corners[1], INK_CAMERA);
}

void sky_draw_rectangle(const pane *p, point centre, double half_width, double half_height, pen with)
{
    const point low = moved(centre, pt(half_width, half_height), -1),
                high = moved(centre, pt(half_width, half_height), 1);
    pane_outline(p, (point[]){low, {high.x, low.y}, high, {low.x, high.y}}, 4, with);
}

void sky_handle_heading(stage *s, const pane *plan, point eye, double radius)
{
    const point at = polar(eye, radius, M_PI_2 - prj_radians(value_of(s, HEADING)));
    const bool at_the_right = at.x > eye.x + 0.6 * radius;
    pane_label(plan, at, (at_the_right ? ABOVE : RIGHT_OF) | PAST_HANDLE, INK_CAMERA, _("turn"));
    handle_arc(s, plan, HEADING, eye, radius, M_PI_2, -M_PI / 180);
}

point sky_sun_in(const view *picture)
{
    const prj_camera *camera = &picture->camera;
    return view_point(picture, prj_add(scene_handed(camera->convention, camera->pose.eye), sky_sun_direction()));
}

void sky_lend_sun(const view *picture, point at)
{
    const point centre = pane_to_page(&picture->pane, at);
    if (!texture_sky_is_built_in() && box_holds(box_inset(picture->pane.area, 15, 15), centre)) {
        fill_disc(picture->pane.c, centre, 15, INK_PAPER, 1);
        fill_disc(picture->pane.c, centre, 12, INK_LIGHT, 1);
    }
}
