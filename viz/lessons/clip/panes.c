#include "panes.h"

#include "stage/outside.h"
#include "stage/plan.h"

static const double stacked_plan = 400;
static const uint32_t pale_floor = 0xFFF0F0EE; /* for thin lines to show on */
static const point posts[] = {{-2.7, 4.4}, {3, 5}}, flag = {1, 5};

/* The floor starts at depth 1, so that a mistake in clipping cannot touch it. */
scene clip_backdrop(void)
{
    return scene_course((course_layout){4, {on_floor(posts[0]), on_floor(posts[1])}, {1.5f, 2}, on_floor(flag), 1.2f});
}

figure clip_figure(stage *s, const scene *world, bool three_panes)
{
    canvas *c = s->c;
    figure f = {.s = s, .camera = camera_of(s->convention, s->v), .a = corner(s->v, 0), .b = corner(s->v, 1)};
    box rest = s->area, frame;
    if (three_panes) {
        frame = cut_right(&rest, 0.34 * s->area.width, 16);
        f.middle = cut_right(&rest, 0.34 * s->area.width, 16);
        STAGE_PANES(s, {&rest, stacked_plan}, {&f.middle, stacked_plan}, {&frame, PICTURE_HEIGHT});
    } else {
        frame = picture_beside(s, &rest, stacked_plan);
    }
    const view picture = view_show(s, frame, _("What the camera sees"), &f.camera, world);
    const double up = s->convention.clip_y_down ? -1 : 1;
    f.image = pane_plot(c, picture.pane.area, pt(-1, -up), pt(1, up));

    f.plan = pane_diagram(c, captioned(c, rest, _("From above: $x$ across, $w$ up")), pt(-3.8, -3.5), pt(3.8, 6.3));
    const point wedge[] = {{-20, 20}, eye, {20, 20}};
    pane_fill(&f.plan, wedge, 3, INK_CAMERA, WASH);
    pane_path(&f.plan, wedge, 3, OBJECT(INK_CAMERA));
    pane_line(&f.plan, pt(-20, 0), pt(20, 0), HAIRLINE(INK_MUTED));
    plan_post(&f.plan, posts[0], INK_SLATE);
    plan_post(&f.plan, posts[1], INK_SAGE);
    plan_flag(&f.plan, flag, INK_CLAY);
    pane_marker(&f.plan, eye, INK_CAMERA);
    return f;
}

static void label_level(const figure *f, double w, ink which, const char *name)
{
    const double left = pane_from_page(&f->plan, box_at(f->plan.area, 0, 0)).x;
    pane_label(&f->plan, pt(left, w), (w > 0 ? ABOVE : BELOW) | RIGHT_OF, which, name);
}

void clip_draw_screen(const figure *f)
{
    pane_line(&f->plan, pt(-20, 1), pt(20, 1), FAINT(INK_CAMERA));
    pane_line(&f->plan, pt(-1, 1), pt(1, 1), SUBJECT(INK_CAMERA));
    label_level(f, 1, INK_CAMERA, _("screen"));
    label_level(f, 0, INK_MUTED, _("behind"));
}

void clip_draw_near(const figure *f)
{
    pane_line(&f->plan, pt(-20, f->s->v[NEAR]), pt(20, f->s->v[NEAR]), OBJECT(INK_DEPTH));
    label_level(f, f->s->v[NEAR], INK_DEPTH, _("near"));
}

view clip_show_outside(const figure *f, scene world, float image_depth)
{
    world.fault = MISTAKE_NONE;
    scene_object *ground = &world.objects[COURSE_FLOOR]; /* here it runs on behind the eye */
    ground->world_from_model =
        prj_mat4_multiply(prj_mat4_translation((prj_vec3){0, 0, 2}), prj_mat4_scaling((prj_vec3){4, 1, 6}));
    ground->uv_scale.y = 12;
    if (!f->s->c->dark)
        ground->tint = pale_floor;
    const view outside =
        outside_show(f->s, f->middle, _("From outside"), (vantage){{0.2f, 0.5f, 4.1f}, 3, 56, 22}, &world);
    outside_draw_camera(&outside, &(outside_camera){&f->camera, .to_depth = image_depth, .image_depth = image_depth,
                                                    .ink = INK_CAMERA, .label = _("eye"), .floor_half_side = 8});
    return outside;
}

prj_vec3 clip_divide_outside(const view *outside, point at)
{
    const prj_vec3 from = {0, eye_height, eye_z}, offset = prj_sub(on_floor(at), from);
    const prj_vec3 seen = prj_add(from, blind_divide((prj_vec4){offset.x, offset.y, offset.z, (float)at.y}));
    view_line(outside, on_floor(at), seen, OBJECT(INK_CAMERA));
    view_line(outside, from, seen, OBJECT(INK_CAMERA));
    picture_marker(&outside->pane, view_point(outside, seen), INK_CAMERA);
    return seen;
}
