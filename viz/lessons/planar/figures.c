#include "panes.h"

static const surface ball = {{1.2, 0}, {0, 0}, 1.3};

static double draw_footprint(const beam *b)
{
    const double left = planar_landing(b, 0), right = planar_landing(b, 1), below = -0.3 * planar_zoom_out(b);
    beam_paint(b, (surface){{left, 0}, {right, 0}, 0}, NULL, NULL);
    pane_measure(&b->pane, pt(left, below), pt(right, below), BELOW, INK_TEXTURE,
                 say(b->pane.c, _("length $%s$"), num(b->pane.c, right - left, 2)));
    return right - left;
}

void planar_draw_prediction(stage *s)
{
    box outside, from_side = planar_two_panes(s, stacked_square, &outside);
    beam b = tilted_slab(s->v, TILT);
    planar_show_side(s, &b, from_side, planar_zoom_out(&b), 3.3, s->answered ? slab_depth : 0.8);
    planar_draw_tilt(&b, s->v[TARGET], say(s->c, "$%g°$", s->v[TILT]), true);
    planar_draw_width(&b, say(s->c, "$%g$", s->v[WIDTH]));
    if (s->answered)
        draw_footprint(&b);
    scene world = planar_lit_floor(&b, s->answered);
    planar_show_outside(s, &b, outside, &world, s->answered);
}

enum {
    TEXELS = 24,
    CELLS_PER_UNIT = 8,
    CELLS = 10 * CELLS_PER_UNIT
};

static float cell_centre(int index)
{
    return ((float)index + 0.5f) / (float)CELLS_PER_UNIT - 5;
}

static uint32_t texel_colour(int column, int row_from_bottom)
{
    const texture slide = texture_slide();
    const int x = (2 * column + 1) * slide.width / (2 * TEXELS);
    const int y = (2 * (TEXELS - row_from_bottom) - 1) * slide.height / (2 * TEXELS);
    return slide.pixels[y * slide.width + x];
}

/* Each leaves 0 in the cells that it does not colour. */
static void throw_texels(const beam *b, uint32_t cells[CELLS][CELLS])
{
    for (int row = 0; row < TEXELS; row++)
        for (int column = 0; column < TEXELS; column++) {
            const prj_vec3 hit = beam_hit(b, (column + 0.5) / (double)TEXELS, (row + 0.5) / (double)TEXELS, ground);
            if (fabsf(hit.x) < 4.99f && fabsf(hit.z) < 4.99f)
                cells[(int)((hit.z + 5) * (float)CELLS_PER_UNIT)][(int)((hit.x + 5) * (float)CELLS_PER_UNIT)] =
                    texel_colour(column, row);
        }
}

static prj_lookup cell_lookup(const beam *b, int column, int row)
{
    return prj_projector_lookup(&b->projector, PRJ_V_UP, (prj_vec3){cell_centre(column), 0, cell_centre(row)},
                                WORLD_UP);
}

static void ask_for_texels(const beam *b, uint32_t cells[CELLS][CELLS])
{
    for (int row = 0; row < CELLS; row++)
        for (int column = 0; column < CELLS; column++) {
            const prj_lookup found = cell_lookup(b, column, row);
            if (!found.unlit)
                cells[row][column] = texel_colour(MIN((int)(found.texture.x * (float)TEXELS), TEXELS - 1),
                                                  MIN((int)(found.texture.y * (float)TEXELS), TEXELS - 1));
        }
}

void planar_draw_throwing(stage *s)
{
    box outside, from_side = planar_two_panes(s, stacked_side, &outside);
    const bool asks = s->v[METHOD] > 0;
    beam b = planar_free_slab(s);
    uint32_t cells[CELLS][CELLS] = {{0}};
    (asks ? ask_for_texels : throw_texels)(&b, cells);

    planar_show_side(s, &b, from_side, 1, 4.6, slab_depth);
    for (int i = 0; i < TEXELS && !asks; i++) {
        const float u = ((float)i + 0.5f) / (float)TEXELS;
        pane_arrow(&b.pane, beam_point(&b, u, 0.06), pt(planar_landing(&b, u), 0), FAINT(INK_LIGHT));
    }
    int in_beam = 0, coloured = 0;
    for (int i = 0; i < CELLS; i++) {
        const prj_lookup found = cell_lookup(&b, i, CELLS / 2);
        if (found.unlit)
            continue;
        const double x = cell_centre(i), half = 0.36 / (double)CELLS_PER_UNIT;
        const point cell[] = {{x - half, -0.05}, {x + half, -0.05}, {x + half, -0.35}, {x - half, -0.35}};
        in_beam++;
        coloured += cells[CELLS / 2][i] != 0;
        pane_fill(&b.pane, cell, 4, INK_LIGHT, cells[CELLS / 2][i] ? 1 : 0.15);
        if (asks)
            pane_arrow(&b.pane, pt(x, 0), beam_point(&b, found.texture.x, 0.06), FAINT(INK_TEXTURE));
    }
    pane_label(&b.pane, pt(s->v[TARGET], -0.3), BELOW, INK_MUTED, _("cells of the floor"));
    pane_label(&b.pane, b.eye, planar_behind_slide(&b) | PAST_HANDLE, INK_LIGHT, _("projector"));
    planar_aiming_handles(s, &b);

    static const uint32_t bare_floor[2][2] = {{0xFFB2B5B8, 0xFF9DA0A4}, {0xFF50545A, 0xFF42464B}}; /* light, dark */
    for (int row = 0; row < CELLS; row++)
        for (int column = 0; column < CELLS; column++)
            if (!cells[row][column])
                cells[row][column] = bare_floor[s->c->dark][(row / CELLS_PER_UNIT + column / CELLS_PER_UNIT) % 2];
    scene world = scene_empty();
    scene_object *floor_of_cells = scene_add_floor(&world, 5);
    floor_of_cells->paint = PAINT_TEXTURE;
    floor_of_cells->texture = (texture){CELLS, CELLS, cells[0]};
    floor_of_cells->filter = FILTER_NEAREST;
    floor_of_cells->uv_scale = (prj_vec2){1, 1};
    const view picture = planar_show_outside(s, &b, outside, &world, true);
    pane_verdict(&picture.pane, coloured == in_beam);
    stage_formula(s,
                  _("@words{holes in a row} = @words{cells in the beam} - @light{@words{cells coloured}}\n"
                    "= %d - @light{%d}\n= %d"),
                  in_beam, coloured, in_beam - coloured);
}

static point on_surface(double x, UNUSED const void *context)
{
    return pt(x, sqrt(fmax(ball.radius * ball.radius - (x - ball.a.x) * (x - ball.a.x), 0)));
}

void planar_draw_asking(stage *s)
{
    box middle, outside, from_side = planar_three_panes(s, &middle, &outside);
    canvas *c = s->c;
    beam b = planar_free_slab(s);
    const point at = on_surface(s->v[PROBE], NULL);
    const prj_lookup found = beam_lookup(&b, MISTAKE_NONE, (spot){at, {0, 0}});
    const point on_slide = beam_point(&b, found.texture.x, 0);

    planar_show_side(s, &b, from_side, 1, 4.6, slab_depth);
    beam_paint(&b, (surface){{-7, 0}, {7, 0}, 0}, NULL, NULL);
    beam above = b; /* the ball is half buried */
    above.pane.area.height = b.pane.origin.y - b.pane.area.y;
    pane_fill(&b.pane,
              (point[]){{ball.a.x - ball.radius, 0.1},
                        {ball.a.x + ball.radius, 0.1},
                        {ball.a.x + ball.radius, -0.1},
                        {ball.a.x - ball.radius, -0.1}},
              4, INK_PANEL, 1);
    beam_draw_solid(&above, ball, 0);
    beam_paint(&above, ball, NULL, NULL);
    pane_arrow(&b.pane, at, on_slide, SUBJECT(INK_TEXTURE));
    pane_measure(&b.pane, beam_point(&b, 0.5, -0.3), beam_point(&b, found.texture.x, -0.3), planar_behind_slide(&b),
                 INK_TEXTURE, "$x$");
    planar_aiming_handles(s, &b);
    handle_track(s, &b.pane, PROBE, on_surface, NULL);

    const pane slide = slide_pane(c, middle, b.v, _("The slide"));
    pane_marker(&slide, pt(found.texture.x, found.texture.y), INK_TEXTURE);
    scene world = planar_lit_floor(&b, true);
    scene_add_sphere(&world, beam_scene(&b, ball.a), (float)ball.radius, TINT_STONE);
    const view picture = planar_show_outside(s, &b, outside, &world, true);
    const outside_camera shown = beam_outside(&b, 0);
    outside_draw_ray(&picture, &shown, beam_scene(&b, at), INK_TEXTURE);
    pane_marker(&picture.pane, view_point(&picture, beam_scene(&b, on_slide)), INK_TEXTURE);

    const prj_camera opengl = stage_in_opengl(&b.projector);
    const prj_vec4 seen = product_as_shown(&b.projector.view_from_world, beam_world(&b, at));
    stage_formula(s,
                  _("V · @words{point} = %s @matrix{%s; %s; 0; 1} = @matrix{@texture{%s}; %s; %s; 1}\n"
                    "@texture{u} = @frac{@texture{x}}{@light{@words{width}}} + @frac{1}{2} = "
                    "@frac{@texture{%s}}{@light{%g}} + @frac{1}{2} = @texture{%s} ~~ @words{%s}"),
                  matrix_source(c, &b.projector.view_from_world, &opengl.view_from_world, 3), slot(c, at.x, 5, 2),
                  slot(c, at.y, 5, 2), slot(c, seen.x, 5, 2), slot(c, seen.y, 5, 2), slot(c, seen.z, 5, 2),
                  num(c, seen.x, 2), s->v[WIDTH], num(c, as_shown(seen.x, 2) / s->v[WIDTH] + 0.5, 2),
                  found.unlit ? _("off the slide") : "");
    beam_probe(s, &b, beam_scene(&b, at), SLIDE_SIZE);
}

/* With its right angle at the apex, and the beam's own angle again at the corner. */
static void draw_triangle(const beam *b, point corner, point apex, point far_end)
{
    const pane *p = &b->pane;
    const double base = far_end.x > corner.x ? 0 : M_PI, rise = atan2(apex.y, apex.x - corner.x);
    const double radius = 0.3 * distance(corner, apex), square = 0.08 * distance(corner, apex);
    pane_fill(p, (point[]){corner, apex, far_end}, 3, INK_LIGHT, 1.5 * WASH);
    pane_line(p, corner, apex, SUBJECT(INK_LIGHT));
    if (apex.y * fabs(p->unit.y) < 56) /* too thin to write in */
        return;
    const point back = polar(apex, -square, rise), down = between(apex, far_end, square / distance(apex, far_end));
    pane_path(p, (point[]){back, polar(down, -square, rise), down}, 3, HAIRLINE(INK_TEXT));
    pane_arc(p, corner, radius, base, rise, HAIRLINE(INK_TEXT));
    pane_label(p, polar(corner, radius + 14 / p->unit.x, (base + rise) / 2), CENTRED, INK_TEXT, "$α$");
}

void planar_draw_stretch(stage *s)
{
    box outside, from_side = planar_two_panes(s, stacked_side, &outside);
    beam b = tilted_slab(s->v, SWING);
    const point target = {s->v[TARGET], 0};
    planar_show_side(s, &b, from_side, planar_zoom_out(&b), 4.6, slab_depth);

    /* The beam's width again, as a side of the triangle whose longest side is the picture. */
    const double near_edge = s->v[SWING] < 0;
    const point corner = pt(planar_landing(&b, near_edge), 0);
    const point across = moved(beam_point(&b, 1 - near_edge, 0), beam_point(&b, near_edge, 0), -1);
    draw_triangle(&b, corner, moved(corner, across, 1), pt(planar_landing(&b, 1 - near_edge), 0));
    planar_draw_tilt(&b, s->v[TARGET], "$α$", true);
    planar_draw_width(&b, _("width"));
    const double length = draw_footprint(&b);
    handle_line(s, &b.pane, ARM, target, polar(pt(0, 0), 1, M_PI_2 + prj_radians(value_of(s, SWING))));
    handle_arc(s, &b.pane, SWING, target, 2, M_PI_2, prj_radians(1));
    handle_line(s, &b.pane, WIDTH, b.eye, pt(b.projector.right.x / 2, b.projector.right.y / 2));
    scene world = planar_lit_floor(&b, true);
    planar_show_outside(s, &b, outside, &world, true);
    stage_formula(s,
                  _("@texture{@words{length}} = @frac{@light{@words{width}}}{cos α} = @frac{@light{%g}}{cos %g°} = "
                    "@texture{%.2f}"),
                  s->v[WIDTH], fabs(s->v[SWING]), length);
}

enum {
    HILL_COLUMNS = 8,
    HILL_ROWS = 6,
    HILL_TRIANGLES = 2 * HILL_COLUMNS * HILL_ROWS
};

static prj_vec3 hill_corner(int column, int row)
{
    const float x = (float)column - (float)HILL_COLUMNS / 2.0f, z = (float)row - (float)HILL_ROWS / 2.0f;
    return (prj_vec3){x, 1.3f * expf(-((x - 1) * (x - 1) + z * z / 2) / 1.6f), z};
}

static mesh hill_mesh(mesh_vertex storage[3 * HILL_TRIANGLES])
{
    for (int i = 0; i < HILL_TRIANGLES / 2; i++) {
        const int x = i % HILL_COLUMNS, z = i / HILL_COLUMNS;
        mesh_quad(
            (prj_vec3[]){hill_corner(x, z + 1), hill_corner(x + 1, z + 1), hill_corner(x + 1, z), hill_corner(x, z)},
            storage + 6 * i);
    }
    return (mesh){storage, 3 * HILL_TRIANGLES};
}

void planar_draw_decal(stage *s)
{
    box middle, outside, from_side = planar_three_panes(s, &middle, &outside);
    beam b = planar_free_slab(s);
    mesh_vertex hill[3 * HILL_TRIANGLES];
    scene world = scene_empty();
    scene_add(&world, hill_mesh(hill), prj_mat4_identity(), TINT_STONE);
    AUTO_FREE mesh_vertex *decal = scene_add_decal(&world, 0, &b.projector, value_of(s, MIN_FACING));
    const size_t corners = decal ? world.objects[1].mesh.count : 0;

    planar_show_side(s, &b, from_side, 1, 4.6, slab_depth);
    for (int i = 0; i < HILL_COLUMNS; i++) {
        const prj_vec3 from = hill_corner(i, HILL_ROWS / 2), to = hill_corner(i + 1, HILL_ROWS / 2);
        const surface edge = {{from.x, from.y}, {to.x, to.y}, 0};
        pane_fill(&b.pane, (point[]){edge.a, edge.b, {to.x, -0.1}, {from.x, -0.1}}, 4, INK_PANEL, 1);
        pane_line(&b.pane, edge.a, edge.b, OBJECT(INK_MUTED));
    }
    planar_aiming_handles(s, &b);
    pane_label(&b.pane, pt(s->v[TARGET], 0), BELOW | PAST_HANDLE, INK_LIGHT, _("target"));

    const pane slide = slide_pane(s->c, middle, PRJ_V_UP, _("The decal's $u$ and $v$"));
    const view picture = planar_show_outside(s, &b, outside, &world, true);
    dim_daylight(s->c, slide.area); /* or the dark theme's pale lines are lost on the slide */
    dim_daylight(s->c, picture.pane.area);
    for (size_t i = 0; i < 3 * HILL_TRIANGLES; i += 3) {
        point outline[3];
        for (size_t k = 0; k < 3; k++)
            outline[k] = view_point(&picture, hill[i + k].position);
        pane_path(&picture.pane, outline, 3, FAINT(INK_MUTED));
    }
    for (size_t i = 0; i < corners; i += 3) {
        point in_picture[3], on_slide[3];
        for (size_t k = 0; k < 3; k++) {
            const prj_vec3 from = decal[i + k].position, to = decal[i + (k + 1) % 3].position;
            in_picture[k] = view_point(&picture, from);
            on_slide[k] = pt(decal[i + k].uv.x, 1 - decal[i + k].uv.y);
            if (fabsf(from.z) + fabsf(to.z) < 1e-3f) {
                pane_line(&b.pane, pt(from.x, from.y), pt(to.x, to.y), SUBJECT(INK_TEXTURE));
                pane_marker(&b.pane, pt(from.x, from.y), INK_TEXTURE);
            }
        }
        pane_fill(&slide, on_slide, 3, INK_TEXTURE, WASH);
        pane_outline(&slide, on_slide, 3, HAIRLINE(INK_TEXTURE));
        pane_outline(&picture.pane, in_picture, 3, HAIRLINE(INK_TEXTURE));
    }
    stage_formula(
        s,
        _("@words{keep}~~ 0 ≤ @texture{u}, @texture{v} ≤ 1 ~~@words{and}~~ cos α > %g\n"
          "@words{the hill} = %d ~@words{triangles}\n@texture{@words{the decal}} = @texture{%zu} ~@words{triangles}"),
        s->v[MIN_FACING], HILL_TRIANGLES, corners / 3);
}
