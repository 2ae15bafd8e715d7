#include "cube.h"

#include "stage/outside.h"

pane cube_draw_face(canvas *c, box area, texture image)
{
    draw_pixels(c, area, image.pixels, image.width, image.height, true);
    dim_daylight(c, area);
    draw_box(c, area, 0, HAIRLINE(INK_MUTED));
    return pane_plot(c, area, pt(0, 1), pt(1, 0));
}

void cube_draw_net(canvas *c, box area, const prj_cube_texel *marked)
{
    static const point places[] = {{2, 1}, {0, 1}, {1, 0}, {1, 2}, {1, 1}, {3, 1}};
    area = box_inset(area, 0, fmax(area.height - 0.75 * area.width - (double)CAPTION_HEIGHT, 0) / 2);
    const box net = box_fit(captioned(c, area, _("Unfolded, as stored")), 4.0 / 3);
    pane faces[6];
    for (prj_cube_face face = 0; face < 6; face++) {
        const point corner = box_at(net, places[face].x / 4, places[face].y / 3);
        faces[face] =
            cube_draw_face(c, (box){corner.x, corner.y, net.width / 4, net.height / 3}, texture_sky_face(face));
        pane_label(&faces[face], pt(1, 1), ABOVE | LEFT_OF, INK_TEXT, face_names[face]);
    }
    if (!marked || !isfinite(marked->s))
        return;
    const pane *p = &faces[marked->face];
    draw_box(c, p->area, 0, SUBJECT(INK_TEXTURE));
    pane_path(p, (point[]){{marked->s, 0}, {marked->s, marked->t}, {0, marked->t}}, 3, HAIRLINE(INK_TEXTURE));
    pane_marker(p, pt(marked->s, marked->t), INK_TEXTURE);
}

static void outline_face(const view *cube, prj_cube_face face, pen with)
{
    for (int i = 0; i < 4; i++)
        view_line(cube, on_cube((prj_cube_texel){face, i == 1 || i == 2, i >= 2}),
                  on_cube((prj_cube_texel){face, i < 2, i == 1 || i == 2}), with);
}

view cube_show(stage *s, box area)
{
    scene world = scene_empty();
    scene_add_sky_room(&world, cube_centre, (prj_vec3){1, 1, 1});
    const view cube = outside_show(s, area, _("From outside, with the near faces cut away"),
                                   (vantage){cube_centre, 1.65f, 20, 17}, &world);
    dim_daylight(s->c, cube.pane.area);
    for (prj_cube_face face = 0; face < 6; face++) {
        outline_face(&cube, face, FAINT(INK_MUTED));
        const prj_vec3 axis = axis_of(face);
        /* On open grass, where a wall's name cannot be taken for that of an edge or an arrow. */
        const prj_cube_texel place =
            axis.y == 0 ? (prj_cube_texel){face, 0.5f, 0.82f} : (prj_cube_texel){face, 0.7f, 0.13f};
        if (prj_dot(axis, prj_normalize(prj_sub(axis, cube.camera.pose.eye))) > 0.2f)
            pane_label(&cube.pane, view_point(&cube, on_cube(place)), CENTRED, INK_TEXT, face_names[face]);
    }
    pane_marker(&cube.pane, view_point(&cube, cube_centre), INK_CAMERA);
    return cube;
}

void cube_draw_strike(const view *cube, prj_cube_texel texel, pen with)
{
    if (!isfinite(texel.s))
        return;
    outline_face(cube, texel.face, (pen){with.ink, 1.75, with.dashed, 0});
    pane_arrow(&cube->pane, view_point(cube, cube_centre), view_point(cube, on_cube(texel)), with);
}

void cube_mark(const view *picture, prj_vec3 world)
{
    const point at = pane_to_page(&picture->pane, view_point(picture, world));
    const box square = {at.x - 11, at.y - 11, 22, 22};
    draw_box(picture->pane.c, square, 0, (pen){.ink = INK_PAPER, .width = 7});
    draw_box(picture->pane.c, square, 0, SUBJECT(INK_TEXTURE));
}
