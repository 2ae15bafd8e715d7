/* The figures about looking a direction up. */
#include "cube.h"

#include "stage/outside.h"

void cubemap_draw_prediction(stage *s)
{
    box unfolded = s->area, cut_away = cut_right(&unfolded, 0.45 * unfolded.width, 24);
    STAGE_PANES(s, {&unfolded, PICTURE_HEIGHT}, {&cut_away, STACKED_SQUARE});
    const prj_vec3 direction = {2, -1, -3};
    const prj_cube_texel texel = prj_cube_lookup(direction);
    const view cube = cube_show(s, cut_away);
    for (prj_cube_face axis = 0; axis < 6 && !s->answered; axis += 2) {
        pane_arrow(&cube.pane, view_point(&cube, cube_centre), view_point(&cube, axis_of(axis)), SUBJECT(INK_TEXT));
        pane_label(&cube.pane, view_point(&cube, prj_scale(axis_of(axis), axis == PRJ_CUBE_POSITIVE_Z ? 1.5f : 1.2f)),
                   CENTRED, INK_TEXT, say(s->c, "$%s$", axis_names[axis] + 1));
    }
    if (s->answered) {
        cube_draw_strike(&cube, texel, SUBJECT(INK_TEXTURE));
        pane_label(&cube.pane, view_point(&cube, on_cube(texel)), ABOVE | RIGHT_OF, INK_TEXTURE, "$(2, -1, -3) / 3$");
    }
    cube_draw_net(s->c, unfolded, s->answered ? &texel : NULL);
}

/* Where a direction crosses the screen, one unit from the eye. */
static point on_screen(const prj_camera *camera, double degrees)
{
    const prj_vec3 window = prj_project(camera, prj_add(camera->pose.eye, bearing(degrees))).window;
    return flat(prj_point_from_eye(camera, (prj_vec2){window.x, window.y}, 1));
}

void cubemap_draw_one_camera(stage *s)
{
    box above = s->area, seen = cut_right(&above, 0.38 * above.width, 16);
    STAGE_PANES(s, {&above, 270}, {&seen, STACKED_SQUARE});
    const double half = s->v[FOV] / 2;
    const prj_pose pose = {.eye = {0, 1, 3}, .forward = {0, 0, -1}, .up = WORLD_UP};
    prj_camera camera;
    if (!stage_camera(s, &camera, pose, square_lens(s->v[FOV]), SQUARE_VIEWPORT))
        return;
    canvas *c = s->c;
    scene world = scene_course(course_default_layout());
    world.sky = SKY_LAST;
    const view picture = view_show(s, seen, _("What one camera sees"), &camera, &world);
    point face[4];
    for (int i = 0; i < 4; i++)
        face[i] =
            view_point(&picture, prj_add(pose.eye, (prj_vec3){(float)unit_square[i].x, (float)unit_square[i].y, -1}));
    pane_outline(&picture.pane, face, 4, SUBJECT(INK_TEXTURE));
    pane_label(&picture.pane, between(face[0], face[1], 0.5), BELOW, INK_TEXTURE, _("the middle 90°"));

    const pane plan =
        pane_diagram(c, captioned(c, above, _("From above, with a ray every 5°")), pt(-5.9, -1.7), pt(5.9, 4.2));
    const point eye = {0, 0}, left = on_screen(&camera, 90 + half), right = on_screen(&camera, 90 - half);
    for (int i = -(int)(half / 5); i <= (int)(half / 5); i++) {
        const point hit = on_screen(&camera, 90 + 5 * i);
        pane_line(&plan, eye, between(eye, hit, fmax(4 / distance(eye, hit), 1)),
                  FAINT(abs(i) <= 9 ? INK_TEXTURE : INK_CAMERA));
        pane_line(&plan, moved(hit, pt(0, 1), -0.1), moved(hit, pt(0, 1), 0.1), HAIRLINE(INK_TEXT));
    }
    pane_path(&plan, (point[]){left, eye, right}, 3, OBJECT(INK_CAMERA));
    pane_line(&plan, left, right, SUBJECT(INK_CAMERA));
    pane_line(&plan, eye, polar(eye, 4, M_PI_2 - prj_radians((float)half)), OBJECT(INK_CAMERA));
    pane_outline(&plan, unit_square, 4, OBJECT(INK_TEXTURE));
    if (half >= 45)
        pane_line(&plan, unit_square[2], unit_square[3], SUBJECT(INK_TEXTURE));
    pane_label(&plan, pt(0, -1), BELOW, INK_TEXTURE, _("four screens of 90° go all the way round"));
    pane_label(&plan, left, ABOVE | LEFT_OF, INK_CAMERA, _("screen"));
    pane_marker(&plan, eye, INK_CAMERA);
    handle_arc(s, &plan, FOV, eye, 4, M_PI_2, -M_PI / 360);

    const double width = as_shown(distance(left, right), 2), ratio = fmin(width / 2, 2 / width);
    const char *share =
        width >= 2
            ? say(c, _("@texture{@words{pixels in the middle 90°}} = @paren{@frac{@texture{2}}{@camera{%.2f}}}^2"),
                  width)
            : say(c, _("@texture{@words{share of a face}} = @paren{@frac{@camera{%.2f}}{@texture{2}}}^2"), width);
    stage_formula(s, _("@camera{@words{screen's width}} = 2 tan @frac{@camera{%g°}}{2} = @camera{%.2f}\n%s = %.0f%%"),
                  s->v[FOV], width, share, 100 * ratio * ratio);
}

static void write_lookup(stage *s, prj_vec3 direction, prj_cube_face face)
{
    canvas *c = s->c;
    const double exact = prj_dot(direction, axis_of(face));
    const int decimals = exact < 0.1 ? 2 - (int)fmax(floor(log10(exact)), -9) : 2;
    const double depth = as_shown(exact, decimals);
    const char *lines[2];
    for (int i = 0; i < 2; i++) {
        const prj_cube_face axis = growth(face, i);
        const double along = as_shown(prj_dot(direction, axis_of(axis)), decimals);
        lines[i] = say(c,
                       _("@texture{%s} = @frac{1}{2} + @frac{%s}{2 × @depth{@words{depth}}} = @frac{1}{2} + "
                         "@frac{%s}{2 × @depth{%s}} = @texture{%s}"),
                       i ? "v" : "u", axis_names[axis], slot(c, along, 5, decimals), num(c, depth, decimals),
                       num(c, 0.5 + along / (2 * depth), 3));
    }
    stage_formula(s, _("@depth{@words{depth}} = max(%.2f, %.2f, %.2f) ~~@words{so face %s}\n%s\n%s"),
                  fabsf(direction.x), fabsf(direction.y), fabsf(direction.z), face_names[face], lines[0], lines[1]);
}

void cubemap_draw_lookup(stage *s)
{
    box unfolded = s->area, above = cut_left(&unfolded, 0.29 * unfolded.width, 12),
        cut_away = cut_left(&unfolded, 0.48 * unfolded.width, 12);
    STAGE_PANES(s, {&above, STACKED_SQUARE}, {&cut_away, STACKED_SQUARE}, {&unfolded, PICTURE_HEIGHT});
    canvas *c = s->c;
    const prj_vec3 direction = direction_of(s->v);
    const prj_cube_texel texel = prj_cube_lookup(direction);
    const char *caption = say(c, _("From above: @texture{$d$ = %s}"), triple(c, direction, 0, 2));
    const double reach = 1.05 * fmax(2, fmax(fabs(s->v[X]), fabs(s->v[AHEAD])));
    const pane plan = pane_diagram(c, captioned(c, above, caption), pt(-reach, -reach), pt(reach, reach));
    const view cube = cube_show(s, cut_away);

    cube_draw_net(c, unfolded, &texel);

    const point eye = {0, 0}, ends[] = {flat(on_cube((prj_cube_texel){texel.face, 0, 0})),
                                        flat(on_cube((prj_cube_texel){texel.face, 1, 1}))};
    if (axis_of(texel.face).y != 0) {
        pane_fill(&plan, unit_square, 4, INK_TEXTURE, 2 * WASH);
    } else if (isfinite(texel.s)) {
        pane_fill(&plan, (point[]){eye, moved(eye, ends[0], reach), moved(eye, ends[1], reach)}, 3, INK_CAMERA, WASH);
        pane_line(&plan, ends[0], ends[1], SUBJECT(INK_TEXTURE));
    }
    pane_outline(&plan, unit_square, 4, HAIRLINE(INK_MUTED));
    for (int i = 0; i < 4; i++) {
        pane_line(&plan, eye, moved(eye, unit_square[i], reach), FAINT(INK_CAMERA));
        pane_label(&plan, flat(prj_scale(bearing(90 * i), 0.85f * (float)reach)), CENTRED, INK_MUTED,
                   face_names[prj_cube_lookup(bearing(90 * i)).face]);
    }
    pane_line(&plan, eye, flat(on_cube(texel)), HAIRLINE(INK_TEXTURE));
    pane_line(&plan, eye, flat(direction), SUBJECT(INK_TEXTURE));
    pane_marker(&plan, flat(on_cube(texel)), INK_TEXTURE);
    pane_marker(&plan, eye, INK_CAMERA);
    handle_point(s, &plan, X, AHEAD);
    if (!isfinite(texel.s)) {
        stage_formula(s, _("@words{(0, 0, 0) points nowhere, so it has no face.}"));
        return;
    }

    write_lookup(s, direction, texel.face);
    prj_camera camera;
    if (prj_camera_init_cube_face(&camera, s->convention, texel.face, cube_centre, 0.01f, 10, 512) != PRJ_OK)
        return;
    stage_probe(s, &camera, NULL, direction);
    camera = sure_camera(
        PRJ_OPENGL, prj_look_at(cube_centre, axis_of(texel.face), prj_scale(axis_of(growth(texel.face, true)), -1)),
        square_lens(90), SQUARE_VIEWPORT);
    outside_draw_camera(&cube, &(outside_camera){&camera, .to_depth = 1, .image_depth = 1, .ink = INK_CAMERA});
    pane_arrow(&cube.pane, view_point(&cube, cube_centre), view_point(&cube, on_cube(texel)), SUBJECT(INK_TEXTURE));
}

/* The chosen face, large, with its texel to drag. */
static pane draw_stored(stage *s, box area, const char *caption, texture image)
{
    canvas *c = s->c;
    const prj_cube_face face = texel_of(s->v).face;
    const box inner = box_fit(box_inset(captioned(c, area, caption), 66, 26), 1);
    const pane p = cube_draw_face(c, inner, image);
    pane_axis(&p, pt(0, 0), pt(1, 0), 0.25, ABOVE);
    pane_axis(&p, pt(0, 0), pt(0, 1), 0.25, LEFT_OF);
    draw_label(c, c->page, box_at(inner, 0.5, 1), BELOW, LABEL_SIZE, INK_TEXTURE,
               say(c, "$u$ → $%s$", axis_names[growth(face, false)]));
    draw_label(c, c->page, box_at(inner, 1, 0.5), RIGHT_OF, LABEL_SIZE, INK_TEXTURE,
               say(c, "$v$ ↓ $%s$", axis_names[growth(face, true)]));
    pane_path(&p, (point[]){{s->v[U], 0}, {s->v[U], s->v[V]}, {0, s->v[V]}}, 3, OBJECT(INK_TEXTURE));
    handle_point(s, &p, U, V);
    return p;
}

/* A face of six photographs, stored as they were taken. That is the sky's own cube with z negated. */
static texture photograph_on(canvas *c, prj_cube_face face)
{
    const prj_cube_texel corner =
        mistaken_cube_lookup(MISTAKE_MIRRORED_CUBE, on_cube((prj_cube_texel){face, 0.25f, 0.25f}));
    const texture source = texture_sky_face(corner.face);
    if (c->blind)
        return source;
    const int size = source.width;
    uint32_t *pixels = canvas_keep(c, NEW(uint32_t, (size_t)size * (size_t)size));
    for (int y = 0; y < size; y++)
        for (int x = 0; x < size; x++)
            pixels[y * size + x] =
                source.pixels[(corner.t > 0.5f ? size - 1 - y : y) * size + (corner.s > 0.5f ? size - 1 - x : x)];
    return (texture){size, size, pixels};
}

static void draw_named_axis(const pane *p, point from, point to, const char *name)
{
    pane_arrow(p, from, to, SUBJECT(INK_TEXTURE));
    pane_label(p, between(from, to, 1.15), CENTRED, INK_TEXTURE, name);
}

void cubemap_draw_inside_out(stage *s)
{
    box inside = s->area, outside = cut_left(&inside, inside.width / 2, 24);
    STAGE_PANES(s, {&outside, DIAGRAM_HEIGHT}, {&inside, STACKED_SQUARE});
    canvas *c = s->c;
    const prj_cube_texel texel = texel_of(s->v);
    const bool negated = s->v[NEGATE] > 0;
    const prj_cube_texel marks[] = {{texel.face, 0.08f, 0.64f}, {texel.face, 0.36f, 0.64f},
                                    {texel.face, 0.08f, 0.9f},  texel,
                                    {texel.face, 0.5f, 0.5f},   {texel.face, 0.5f, 0}};
    prj_vec3 seen[COUNT_OF(marks)];
    for (size_t i = 0; i < COUNT_OF(marks); i++)
        seen[i] = on_cube(mistaken_cube_lookup(negated ? MISTAKE_MIRRORED_CUBE : MISTAKE_NONE, on_cube(marks[i])));
    prj_camera camera;
    if (!stage_camera(s, &camera, (prj_pose){.eye = cube_centre, .forward = seen[4], .up = seen[5]}, square_lens(90),
                      SQUARE_VIEWPORT))
        return;
    const pane stored = draw_stored(s, outside, say(c, _("A photograph, stored as face %s"), face_names[texel.face]),
                                    photograph_on(c, texel.face));
    scene world = scene_empty();
    world.sky = SKY_LAST;
    world.fault = negated ? MISTAKE_NONE : MISTAKE_MIRRORED_CUBE;
    const view picture =
        view_show(s, inside, say(c, _("From inside, looking along $%s$"), axis_names[prj_cube_lookup(seen[4]).face]),
                  &camera, &world);
    for (int i = 1; i <= 2; i++) {
        const char *name = i == 1 ? "$u$" : "$v$";
        draw_named_axis(&stored, pt(marks[0].s, marks[0].t), pt(marks[i].s, marks[i].t), name);
        draw_named_axis(&picture.pane, view_point(&picture, seen[0]), view_point(&picture, seen[i]), name);
    }
    cube_mark(&picture, seen[3]);
    pane_verdict(&picture.pane, negated);

    stage_formula(s,
                  _("@texture{d} = %s\n@words{looked up as} = @%s{%s}\n"
                    "@words{texel} = (@texture{%.2f}, @texture{%.2f}) ~@words{of face %s}"),
                  triple(c, seen[3], 0, 2), negated ? "lit" : "text", triple(c, on_cube(texel), 0, 2), texel.s, texel.t,
                  face_names[texel.face]);
    stage_probe(s, &camera, NULL, seen[3]);
}

/* What a pencil needs in place of the chosen face's labels. */
static void draw_axes_table(canvas *c, box area)
{
    area = captioned(c, area, _("The axes along which $u$ and $v$ grow"));
    const double row_height = fmin(area.height / 6, 56);
    for (prj_cube_face face = 0; face < 6; face++) {
        box row = box_inset(cut_top(&area, row_height, 0), 0.1 * area.width, 3), cells[3];
        draw_box(c, row, 4, HAIRLINE(INK_MUTED));
        cut_columns(row, 0, 3, cells);
        draw_text(c, cells[0], 0.5, HEADING_SIZE, INK_TEXT, face_names[face]);
        for (int i = 0; i < 2; i++)
            draw_text(c, cells[1 + i], 0.5, HEADING_SIZE, INK_TEXTURE,
                      say(c, "$%s$ → $%s$", i ? "v" : "u", axis_names[growth(face, i)]));
    }
}

void cubemap_draw_texel_challenge(stage *s)
{
    box cut_away = s->area, outside = cut_left(&cut_away, cut_away.width / 2, 24);
    STAGE_PANES(s, {&outside, DIAGRAM_HEIGHT}, {&cut_away, STACKED_SQUARE});
    canvas *c = s->c;
    const prj_vec3 d = direction_of(s->v);
    const prj_cube_texel given = texel_of(s->v), wanted = prj_cube_lookup(d);
    const view cube = cube_show(s, cut_away);
    stage_formula(s, "@texture{d} = %s", triple(c, d, 0, 2));
    if (s->on_paper) {
        draw_axes_table(c, outside);
        return;
    }
    const pane stored =
        draw_stored(s, outside, say(c, _("Face %s, as stored"), face_names[given.face]), texture_sky_face(given.face));
    cube_draw_strike(&cube, given, s->checked && !s->verdict.solved ? WRONG(INK_TEXT) : OBJECT(INK_TEXTURE));
    if (!s->checked)
        return;
    cube_draw_strike(&cube, wanted, SUBJECT(INK_TEXTURE));
    pane_verdict(&stored, s->verdict.solved);
    if (!s->verdict.solved && given.face == wanted.face)
        pane_arrow(&stored, pt(given.s, given.t), pt(wanted.s, wanted.t), WRONG(INK_TEXT));
}
