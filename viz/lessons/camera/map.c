#include "map.h"

pane map_pane(stage *s, box area, const char *caption, point first, point second)
{
    const double margin = 0.6, across = fmax(4.8, fmax(fabs(first.x), fabs(second.x)) + margin);
    const double back = fmax(3.4, fmax(first.y, second.y) + margin), ahead = fmin(-8, fmin(first.y, second.y) - margin);
    const pane map = pane_diagram(s->c, captioned(s->c, area, caption), pt(-across, back), pt(across, ahead));
    draw_box(s->c, map.area, 0, HAIRLINE(INK_GRID));
    return map;
}

void map_draw_scene(const pane *map, prj_mat4 moving, ink subject)
{
    for (int row = -FLOOR_HALF_SIDE; row < FLOOR_HALF_SIDE; row++)
        for (int column = -FLOOR_HALF_SIDE; column < FLOOR_HALF_SIDE; column++) {
            point square[4];
            for (int i = 0; i < 4; i++)
                square[i] = on_map(
                    moving, (prj_vec3){(float)(column + (i == 1 || i == 2)), 0, floor_z + (float)(row + (i > 1))});
            pane_fill(map, square, 4, INK_MUTED, (row + column) % 2 ? 0.06 : 0.16);
        }
    plan_post(map, on_map(moving, feet[0]), INK_SLATE);
    plan_post(map, on_map(moving, feet[1]), subject);
    plan_flag(map, on_map(moving, feet[2]), INK_CLAY);
}

/* Plain text, which the labels of handles may cover. */
static void write_at(const pane *map, point at, point offset, double size, const char *markup)
{
    const point centre = moved(pane_to_page(map, at), offset, 1);
    if (box_holds(box_inset(map->area, 12, 10), centre))
        draw_text(map->c, box_inset((box){centre.x, centre.y, 0, 0}, -24, -14), 0.5, size, INK_MUTED, markup);
}

void map_draw_grid(const pane *map, prj_mat4 moving)
{
    for (int i = -12; i <= 12; i++) {
        const float at = (float)i;
        pane_line(map, on_map(moving, (prj_vec3){at, 0, -20}), on_map(moving, (prj_vec3){at, 0, 20}), FAINT(INK_MUTED));
        pane_line(map, on_map(moving, (prj_vec3){-20, 0, at}), on_map(moving, (prj_vec3){20, 0, at}), FAINT(INK_MUTED));
    }
    for (int i = -2; i <= 2; i += 4) {
        write_at(map, on_map(moving, (prj_vec3){(float)i, 0, 0}), pt(0, 13), SMALL_SIZE, num(map->c, i, 0));
        write_at(map, on_map(moving, (prj_vec3){0, 0, (float)i}), pt(-14, 0), SMALL_SIZE, num(map->c, i, 0));
    }
}

void map_draw_axes(const stage *s, const pane *map, prj_mat4 moving)
{
    const bool ahead = s->convention.left_handed;
    const point x_tip = on_map(moving, (prj_vec3){4.4f, 0, 0});
    const point ends[] = {on_map(moving, (prj_vec3){0, 0, -7.8f}), on_map(moving, (prj_vec3){0, 0, 3.2f})};
    pane_arrow(map, on_map(moving, (prj_vec3){-4.4f, 0, 0}), x_tip, OBJECT(INK_MUTED));
    pane_arrow(map, ends[ahead], ends[!ahead], OBJECT(INK_MUTED));
    write_at(map, x_tip, pt(-4, -16), HEADING_SIZE, "$x$");
    write_at(map, ends[!ahead], pt(14, ahead ? 8 : -8), HEADING_SIZE, "$z$");
}

void map_draw_camera(const pane *map, prj_mat4 moving, pen with)
{
    const prj_lens lens = course_lens();
    const float reach = 2.4f / lens.near_depth;
    const point wedge[] = {
        on_map(moving, prj_scale((prj_vec3){lens.left, 0, -lens.near_depth}, reach)),
        on_map(moving, (prj_vec3){0, 0, 0}),
        on_map(moving, prj_scale((prj_vec3){lens.right, 0, -lens.near_depth}, reach)),
    };
    pane_fill(map, wedge, 3, with.ink, WASH * (1 - with.fade));
    pane_path(map, wedge, 3, with);
    pane_marker(map, wedge[1], with.ink);
}
