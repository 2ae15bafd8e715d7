#include "model.h"

static const surface ground = {{-7, 0}, {7, 0}, 0}, ball = {{1.2, 0}, {0, 0}, 1.3};
static const double stacked_side = 330, stacked_square = 280;

static beam free_slab(const stage *s)
{
    return slab(s->convention, s->v, pt(s->v[EYE_X], s->v[EYE_Y]));
}

/* Where the ray through a place on the slide meets the floor. */
static prj_vec3 landing(const beam *b, float u, float v)
{
    prj_vec3 hit;
    const prj_ray ray = prj_pick_ray(&b->projector, (prj_vec2){u, v});
    return prj_ray_hit_plane(ray, (prj_vec4){0, 1, 0, 0}, &hit) == PRJ_OK ? hit : (prj_vec3){NAN, NAN, NAN};
}

static void draw_side(stage *s, beam *b, box area, double height, double reach)
{
    b->pane = pane_diagram(s->c, captioned(s->c, area, _("From the side")), pt(-4, -0.9), pt(3.8, height));
    beam_draw(b, 0, reach);
    beam_draw_solid(b, ground, 9);
    beam_draw_slide(b, 0);
}

static void aiming_handles(stage *s, const beam *b)
{
    pane_line(&b->pane, b->eye, pt(s->v[TARGET], 0), FAINT(INK_LIGHT));
    handle_point(s, &b->pane, EYE_X, EYE_Y);
    handle_line(s, &b->pane, TARGET, pt(0, 0), pt(1, 0));
}

static scene lit_floor(const beam *b, bool on)
{
    scene world = scene_empty();
    scene_add_floor(&world, 5);
    scene_set_projector(&world, &b->projector);
    world.projector.on = on;
    return world;
}

static view draw_picture(const stage *s, const beam *b, box area, const scene *world)
{
    const prj_pose pose = prj_look_at((prj_vec3){0, 9, 8.5f}, (prj_vec3){-0.3f, 1.5f, 0}, WORLD_UP);
    const view picture = beam_picture(s, area, _("In the scene"), world, pose, 44);
    view_frustum(&picture, &b->projector, 0.001f, OBJECT(INK_LIGHT));
    for (int i = 0; i < 4 && world->projector.on; i++) {
        const prj_vec2 corner = {(float)(i & 1), (float)(i >> 1)};
        view_line(&picture, stage_world(s, prj_pick_ray(&b->projector, corner).origin),
                  stage_world(s, landing(b, corner.x, corner.y)), FAINT(INK_LIGHT));
    }
    return picture;
}

static void draw_tilt(const beam *b, double target, const char *label, bool label_inside)
{
    const point foot = {target, 0};
    const double angle = atan2(b->eye.y, b->eye.x - target);
    pane_line(&b->pane, foot, pt(target, 1.9), HAIRLINE(INK_MUTED));
    pane_line(&b->pane, foot, b->eye, FAINT(INK_LIGHT));
    pane_arc(&b->pane, foot, label_inside ? 0.65 : 1.6, M_PI_2, angle, HAIRLINE(INK_TEXT));
    pane_label(&b->pane, label_inside ? polar(foot, 0.95, (M_PI_2 + angle) / 2) : pt(target, 1.6),
               label_inside ? CENTRED : RIGHT_OF, INK_TEXT, label);
}

static unsigned behind_slide(const beam *b)
{
    return ABOVE | (b->projector.pose.forward.x >= 0 ? LEFT_OF : RIGHT_OF);
}

static void draw_width(const beam *b, const char *label)
{
    pane_measure(&b->pane, beam_point(b, 0, -0.3), beam_point(b, 1, -0.3), behind_slide(b), INK_LIGHT, label);
}

static double draw_footprint(const beam *b)
{
    const double left = landing(b, 0, 0.5f).x, right = landing(b, 1, 0.5f).x;
    beam_paint(b, ground, NULL, NULL);
    pane_measure(&b->pane, pt(left, -0.3), pt(right, -0.3), BELOW, INK_TEXTURE,
                 say(b->pane.c, "$L = %s$", num(b->pane.c, right - left, 2)));
    return right - left;
}

void planar_draw_prediction(stage *s)
{
    box in_scene = s->area, from_side = cut_left(&in_scene, 0.54 * in_scene.width, 24);
    STAGE_PANES(s, {&from_side, stacked_square}, {&in_scene, PICTURE_HEIGHT});
    beam b = tilted_slab(s->v, TILT);
    draw_side(s, &b, from_side, 3.3, s->answered ? 20 : 0.8);
    draw_tilt(&b, s->v[TARGET], say(s->c, "$%.0f°$", s->v[TILT]), true);
    draw_width(&b, say(s->c, "$%g$", s->v[WIDTH]));
    if (s->answered)
        draw_footprint(&b);
    const scene world = lit_floor(&b, s->answered);
    draw_picture(s, &b, in_scene, &world);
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
            const prj_vec3 hit =
                landing(b, ((float)column + 0.5f) / (float)TEXELS, ((float)row + 0.5f) / (float)TEXELS);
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
    box in_scene = s->area, from_side = cut_left(&in_scene, 0.54 * in_scene.width, 24);
    STAGE_PANES(s, {&from_side, stacked_side}, {&in_scene, PICTURE_HEIGHT});
    const bool asks = s->v[METHOD] > 0;
    beam b = free_slab(s);
    uint32_t cells[CELLS][CELLS] = {{0}};
    (asks ? ask_for_texels : throw_texels)(&b, cells);

    draw_side(s, &b, from_side, 4.6, 20);
    for (int i = 0; i < TEXELS && !asks; i++) {
        const float u = ((float)i + 0.5f) / (float)TEXELS;
        pane_arrow(&b.pane, beam_point(&b, u, 0.06), pt(landing(&b, u, 0.5f).x, 0), FAINT(INK_LIGHT));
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
    pane_label(&b.pane, b.eye, behind_slide(&b) | PAST_HANDLE, INK_LIGHT, _("projector"));
    aiming_handles(s, &b);

    static const uint32_t bare_floor[2][2] = {{0xFFB2B5B8, 0xFF9DA0A4}, {0xFF50545A, 0xFF42464B}}; /* light, dark */
    for (int row = 0; row < CELLS; row++)
        for (int column = 0; column < CELLS; column++)
            if (!cells[row][column])
                cells[row][column] = bare_floor[s->c->dark][(row / CELLS_PER_UNIT + column / CELLS_PER_UNIT) % 2];
    scene world = lit_floor(&b, false);
    world.objects[0].paint = PAINT_TEXTURE;
    world.objects[0].texture = (texture){CELLS, CELLS, cells[0]};
    world.objects[0].filter = FILTER_NEAREST;
    world.objects[0].uv_scale = (prj_vec2){1, 1};
    const view picture = draw_picture(s, &b, in_scene, &world);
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
    box in_scene = s->area, from_side = cut_left(&in_scene, 0.42 * in_scene.width, 8),
        middle = cut_left(&in_scene, 0.37 * in_scene.width, 16);
    STAGE_PANES(s, {&from_side, stacked_side}, {&middle, stacked_square}, {&in_scene, PICTURE_HEIGHT});
    canvas *c = s->c;
    beam b = free_slab(s);
    const point at = on_surface(s->v[PROBE], NULL);
    const prj_vec3 seen = prj_view_from_world(&b.projector, beam_world(&b, at));
    const prj_lookup found = beam_lookup(&b, MISTAKE_NONE, (spot){at, {0, 0}});
    const point on_slide = beam_point(&b, found.texture.x, 0);

    draw_side(s, &b, from_side, 4.6, 20);
    beam_paint(&b, ground, NULL, NULL);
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
    pane_measure(&b.pane, beam_point(&b, 0.5, -0.3), beam_point(&b, found.texture.x, -0.3), behind_slide(&b),
                 INK_TEXTURE, "$x$");
    aiming_handles(s, &b);
    handle_track(s, &b.pane, PROBE, on_surface, NULL);

    const pane slide = slide_pane(c, middle, b.v, _("The slide"));
    pane_marker(&slide, pt(found.texture.x, found.texture.y), INK_TEXTURE);
    scene world = lit_floor(&b, true);
    scene_add_sphere(&world, beam_scene(&b, ball.a), (float)ball.radius, TINT_SLATE);
    const view picture = draw_picture(s, &b, in_scene, &world);
    view_line(&picture, beam_scene(&b, at), beam_scene(&b, on_slide), OBJECT(INK_TEXTURE));
    pane_marker(&picture.pane, view_point(&picture, beam_scene(&b, at)), INK_TEXTURE);

    const prj_camera opengl = stage_in_opengl(&b.projector);
    stage_formula(s,
                  "V p = %s @matrix{%s; %s; 0; 1} = @matrix{@texture{%s}; %s; %s; 1}\n"
                  "@texture{u} = @frac{@texture{x}}{@light{W}} + @frac{1}{2} = @frac{@texture{%s}}{@light{%.2f}} + "
                  "@frac{1}{2} = @texture{%s} ~~ @words{%s}",
                  matrix_source(c, &b.projector.view_from_world, &opengl.view_from_world, 2), slot(c, at.x, 5, 2),
                  slot(c, at.y, 5, 2), slot(c, seen.x, 5, 2), slot(c, seen.y, 5, 2), slot(c, seen.z, 5, 2),
                  num(c, seen.x, 2), s->v[WIDTH], num(c, found.texture.x, 2), found.unlit ? _("off the slide") : "");
    stage_probe(s, &picture.camera, &b.projector, beam_scene(&b, at));
}

void planar_draw_stretch(stage *s)
{
    box in_scene = s->area, from_side = cut_left(&in_scene, 0.54 * in_scene.width, 24);
    STAGE_PANES(s, {&from_side, stacked_side}, {&in_scene, PICTURE_HEIGHT});
    beam b = tilted_slab(s->v, SWING);
    const point target = {s->v[TARGET], 0};
    draw_side(s, &b, from_side, 4.6, 20);

    /* The beam's width again, as a side of the triangle whose longest side is the picture. */
    const double near_edge = s->v[SWING] < 0;
    const point corner = pt(landing(&b, (float)near_edge, 0.5f).x, 0);
    const point across = moved(beam_point(&b, 1 - near_edge, 0), beam_point(&b, near_edge, 0), -1);
    pane_line(&b.pane, corner, moved(corner, across, 1), OBJECT(INK_LIGHT));
    draw_tilt(&b, s->v[TARGET], "$θ$", true);
    draw_width(&b, "$W$");
    const double length = draw_footprint(&b);
    handle_line(s, &b.pane, ARM, target, polar(pt(0, 0), 1, M_PI_2 + prj_radians(value_of(s, SWING))));
    handle_arc(s, &b.pane, SWING, target, 2, M_PI_2, prj_radians(1));
    handle_line(s, &b.pane, WIDTH, b.eye, pt(b.projector.right.x / 2, b.projector.right.y / 2));
    const scene world = lit_floor(&b, true);
    draw_picture(s, &b, in_scene, &world);
    stage_formula(s,
                  "@texture{L} = @frac{@light{W}}{cos θ} = @frac{@light{%.2f}}{cos %.0f°} = @frac{@light{%.2f}}{%.3f} "
                  "= @texture{%.2f}",
                  s->v[WIDTH], fabs(s->v[SWING]), s->v[WIDTH], floor_cosine(&b), length);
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
    box in_scene = s->area, from_side = cut_left(&in_scene, 0.38 * in_scene.width, 8),
        middle = cut_left(&in_scene, 0.38 * in_scene.width, 16);
    STAGE_PANES(s, {&from_side, stacked_side}, {&middle, stacked_square}, {&in_scene, PICTURE_HEIGHT});
    beam b = free_slab(s);
    mesh_vertex hill[3 * HILL_TRIANGLES];
    scene world = scene_empty();
    scene_add(&world, hill_mesh(hill), prj_mat4_identity(), TINT_SAGE);
    AUTO_FREE mesh_vertex *decal = scene_add_decal(&world, 0, &b.projector, value_of(s, MIN_FACING));
    const size_t corners = decal ? world.objects[1].mesh.count : 0;

    draw_side(s, &b, from_side, 4.6, 20);
    for (int i = 0; i < HILL_COLUMNS; i++) {
        const prj_vec3 from = hill_corner(i, HILL_ROWS / 2), to = hill_corner(i + 1, HILL_ROWS / 2);
        const surface edge = {{from.x, from.y}, {to.x, to.y}, 0};
        pane_fill(&b.pane, (point[]){edge.a, edge.b, {to.x, -0.1}, {from.x, -0.1}}, 4, INK_PANEL, 1);
        pane_line(&b.pane, edge.a, edge.b, OBJECT(INK_MUTED));
    }
    aiming_handles(s, &b);
    pane_label(&b.pane, pt(s->v[TARGET], 0), BELOW | PAST_HANDLE, INK_LIGHT, _("target"));

    const pane slide = slide_pane(s->c, middle, PRJ_V_UP, _("The decal's $u$ and $v$"));
    const view picture = draw_picture(s, &b, in_scene, &world);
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
        _("@words{keep}~~ 0 ≤ @texture{u}, @texture{v} ≤ 1 ~~@words{and}~~ cos θ > %.2f\n"
          "@words{the hill} = %d ~@words{triangles}\n@texture{@words{the decal}} = @texture{%zu} ~@words{triangles}"),
        s->v[MIN_FACING], HILL_TRIANGLES, corners / 3);
}

static prj_vec3 on_ball(double around, double upwards)
{
    const float a = prj_radians((float)around), e = prj_radians((float)upwards);
    return (prj_vec3){sinf(a) * cosf(e), sinf(e), cosf(a) * cosf(e)};
}

static prj_vec2 wrapped(const stage *s, prj_vec3 local)
{
    return (s->v[WRAP] == (double)PLANE      ? prj_map_planar
            : s->v[WRAP] == (double)CYLINDER ? prj_map_cylindrical
                                             : prj_map_spherical)(local);
}

/* From above, angles start at the front, which is down the page. From the side the front is on the left. */
static void draw_wrapper(stage *s, box area, bool above)
{
    const bool curved = s->v[WRAP] >= (above ? CYLINDER : SPHERE);
    const double front = above ? -M_PI_2 : M_PI, way = above ? 1 : -1, gap = 1.5;
    const point origin = {0, 0}, outwards = polar(origin, 1, front), sideways = polar(origin, 1, front + way * M_PI_2);
    const pane p = pane_diagram(s->c, captioned(s->c, area, above ? _("From above: $u$") : _("From the side: $v$")),
                                pt(-1.65, -1.65), pt(1.65, 1.65));
    const double half_turn = above ? M_PI : M_PI_2;
    if (curved)
        pane_arc(&p, origin, gap, front - half_turn, front + half_turn, SUBJECT(INK_LIGHT));
    else
        pane_line(&p, moved(polar(origin, gap, front), sideways, -1), moved(polar(origin, gap, front), sideways, 1),
                  SUBJECT(INK_LIGHT));
    pane_arc(&p, origin, 1, 0, 2 * M_PI, OBJECT(INK_MUTED));

    /* The probe's own circle of latitude is smaller than the equator. */
    const double radius = above ? cosf(prj_radians(value_of(s, UPWARDS))) : 1;
    pane_arc(&p, origin, radius, 0, 2 * M_PI, FAINT(INK_MUTED));
    const int last = above && curved ? 12 : 6, index = above ? AROUND : UPWARDS;
    for (int i = -last; i <= last + 1; i++) {
        const bool is_probe = i > last;
        const double angle = front + way * prj_radians(is_probe ? value_of(s, index) : 15 * (float)i);
        const point from = polar(origin, is_probe ? radius : 1, angle);
        const point to =
            curved ? polar(origin, gap, angle) : moved(from, outwards, gap - from.x * outwards.x - from.y * outwards.y);
        (is_probe ? pane_arrow : pane_line)(&p, from, to, is_probe ? SUBJECT(INK_TEXTURE) : FAINT(INK_LIGHT));
    }
    handle_arc(s, &p, index, origin, radius, front, way * prj_radians(1));
}

void planar_draw_wraps(stage *s)
{
    box flat = s->area, painted = cut_right(&flat, 0.28 * flat.width, 16), above = cut_left(&flat, flat.width / 3, 8),
        from_side = cut_left(&flat, flat.width / 2, 8);
    STAGE_PANES(s, {&above, 240}, {&flat, stacked_square}, {&painted, STACK_WIDTH + 16});
    if (s->stacked) /* side by side, to keep both handles near the slide */
        from_side = cut_right(&above, above.width / 2 - 4, 8);
    canvas *c = s->c;
    const prj_vec3 at = on_ball(s->v[AROUND], s->v[UPWARDS]);
    const prj_vec2 uv = wrapped(s, at);
    draw_wrapper(s, above, true);
    draw_wrapper(s, from_side, false);
    const pane slide = slide_pane(c, flat, PRJ_V_UP, _("The slide"));
    pane_marker(&slide, pt(uv.x, uv.y), INK_TEXTURE);

    const mesh sphere = mesh_sphere();
    AUTO_FREE mesh_vertex *vertices = copy_of(sphere.vertices, sphere.count * sizeof *vertices);
    for (size_t i = 0; i < sphere.count; i++) {
        const prj_vec2 found = wrapped(s, vertices[i].position);
        vertices[i].uv = (prj_vec2){found.x, 1 - found.y};
    }
    scene world = scene_empty();
    scene_object *object = scene_add(&world, (mesh){vertices, sphere.count}, prj_mat4_identity(), TINT_STONE);
    object->paint = PAINT_TEXTURE;
    object->texture = texture_slide();
    const prj_vec3 towards = on_ball(50, 25);
    const prj_pose pose = prj_look_at(prj_scale(towards, 20), (prj_vec3){0, 0, 0}, WORLD_UP);
    const view picture = beam_picture(s, painted, _("From above right"), &world, pose, 6.4f);
    if (prj_dot(at, towards) > 0)
        pane_marker(&picture.pane, view_point(&picture, at), INK_TEXTURE);

    stage_formula(
        s, "@texture{u} = @frac{1}{2} + %s = @texture{%s}\n@texture{v} = @frac{1}{2} + %s = @texture{%s}",
        s->v[WRAP] == (double)PLANE
            ? say(c, "@frac{x}{2} = @frac{1}{2} + @frac{%s}{2}", num(c, at.x, 2))
            : say(c, _("@frac{@words{longitude}}{360°} = @frac{1}{2} + @frac{%s°}{360°}"), num(c, s->v[AROUND], 0)),
        num(c, uv.x, 2),
        s->v[WRAP] != (double)SPHERE
            ? say(c, "@frac{y}{2} = @frac{1}{2} + @frac{%s}{2}", num(c, at.y, 2))
            : say(c, _("@frac{@words{latitude}}{180°} = @frac{1}{2} + @frac{%s°}{180°}"), num(c, s->v[UPWARDS], 0)),
        num(c, uv.y, 2));
}

void planar_draw_marks(stage *s)
{
    box in_scene = s->area, from_side = cut_left(&in_scene, 0.62 * in_scene.width, 24);
    STAGE_PANES(s, {&from_side, stacked_side}, {&in_scene, PICTURE_HEIGHT});
    beam b = tilted_slab(s->v, TILT);
    const point target = {s->v[TARGET], 0};
    b.pane = pane_diagram(s->c, captioned(s->c, from_side, _("From the side")), pt(-4.6, -1), pt(4, 4.3));
    beam_draw(&b, 0, s->checked ? 20 : 0.8);
    beam_draw_solid(&b, ground, 9);
    beam_draw_slide(&b, 0);
    if (s->checked)
        beam_paint(&b, ground, NULL, NULL);
    pane_axis(&b.pane, pt(-4, -0.55), pt(4, -0.55), 1, BELOW);
    draw_tilt(&b, target.x, say(s->c, "$θ = %.0f°$", s->v[TILT]), false);
    if (s->verdict.misconception == ANGLE_FROM_THE_FLOOR) {
        const point meant = polar(target, s->v[ARM], M_PI - prj_radians(value_of(s, TILT)));
        pane_line(&b.pane, target, meant, WRONG(INK_TEXT));
        pane_label(&b.pane, meant, ABOVE | LEFT_OF, INK_TEXT, say(s->c, _("$%.0f°$ to the floor"), s->v[TILT]));
    }
    handle_line(s, &b.pane, TARGET, pt(0, 0), pt(1, 0));
    handle_arc(s, &b.pane, TILT, target, s->v[ARM], M_PI_2, prj_radians(1));

    const scene world = lit_floor(&b, s->checked);
    const view picture = draw_picture(s, &b, in_scene, &world);
    for (int i = 0; i < 4; i++) {
        const point mark = mark_at(s->v, i);
        const ink which = i < 3 ? INK_TEXTURE : INK_TEXT;
        pane_marker(&b.pane, pt(mark.x, -0.25), which);
        pane_marker(&picture.pane, view_point(&picture, beam_scene(&b, mark)), which);
        if (s->checked)
            draw_tick_or_cross(s->c, covers(&b, mark) == (i < 3), pane_to_page(&b.pane, pt(mark.x, 0.3)), which);
    }
    stage_formula(s, _("L = @frac{@light{W}}{cos θ} ~~~~ @light{W = %g} ~~~~ @light{@words{target} = %s}"), s->v[WIDTH],
                  num(s->c, target.x, 2));
}
