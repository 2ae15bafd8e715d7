#include "model.h"

#define SQUARE_VIEWPORT ((prj_viewport){0, 0, 480, 480})

static const point unit_square[] = {{-1, -1}, {1, -1}, {1, 1}, {-1, 1}};
static const prj_vec3 centre = {0, 0, 0};
static const double stacked_square = 340;

static prj_lens square_lens(double degrees)
{
    return prj_lens_perspective(prj_radians((float)degrees), 1, 0.1f, 50);
}

/* The three far faces as a room, and the near ones as edges. */
static view draw_cube(const stage *s, box area)
{
    const prj_vec3 eye = {3.4f, 2.9f, 8};
    const prj_pose pose = prj_look_at(eye, centre, WORLD_UP);
    const prj_camera camera = sure_camera(s->convention, pose, square_lens(20), SQUARE_VIEWPORT);
    scene world = scene_empty();
    mesh_vertex storage[6][6];
    prj_vec3 corners[6][4];
    for (prj_cube_face face = 0; face < 6; face++) {
        for (int i = 0; i < 4; i++)
            corners[face][i] = on_cube((prj_cube_texel){face, i == 1 || i == 2, i < 2});
        if (prj_dot(axis_of(face), eye) > 0)
            continue;
        scene_object *wall =
            scene_add(&world, mesh_quad(corners[face], storage[face]), prj_mat4_identity(), TINT_STONE);
        wall->paint = PAINT_TEXTURE;
        wall->texture = texture_sky_face(face);
        wall->two_sided = wall->unshaded = true;
    }
    const view picture = view_show(s, area, _("The cube, with three faces cut away"), &camera, &world);
    for (int face = 0; face < 6; face++)
        for (int i = 0; i < 4; i++)
            view_line(&picture, corners[face][i], corners[face][(i + 1) % 4], FAINT(INK_MUTED));
    pane_marker(&picture.pane, view_point(&picture, centre), INK_CAMERA);
    return picture;
}

static void draw_strike(const view *cube, prj_cube_texel texel, pen with)
{
    for (int i = 0; i < 4 && isfinite(texel.s); i++)
        view_line(cube, on_cube((prj_cube_texel){texel.face, i == 1 || i == 2, i >= 2}),
                  on_cube((prj_cube_texel){texel.face, i < 2, i == 1 || i == 2}),
                  (pen){with.ink, 1.75, with.dashed, 0});
    pane_arrow(&cube->pane, view_point(cube, centre), view_point(cube, on_cube(texel)), with);
}

/* A face as it is stored, in a pane whose coordinates are s and t. */
static pane draw_face(canvas *c, box area, prj_cube_face face)
{
    const texture image = texture_sky_face(face);
    draw_pixels(c, area, image.pixels, image.width, image.height, true);
    dim_daylight(c, area);
    draw_box(c, area, 0, HAIRLINE(INK_MUTED));
    return pane_plot(c, area, pt(0, 1), pt(1, 0));
}

static void draw_net(canvas *c, box area, const prj_cube_texel *marked)
{
    static const point places[] = {{2, 1}, {0, 1}, {1, 0}, {1, 2}, {1, 1}, {3, 1}};
    const box net = box_fit(captioned(c, area, _("Unfolded, as stored: the view from outside")), 4.0 / 3);
    pane faces[6];
    for (prj_cube_face face = 0; face < 6; face++) {
        const point corner = box_at(net, places[face].x / 4, places[face].y / 3);
        faces[face] = draw_face(c, (box){corner.x, corner.y, net.width / 4, net.height / 3}, face);
        pane_label(&faces[face], pt(1, 1), ABOVE | LEFT_OF, INK_TEXT, face_names[face]);
    }
    if (!marked || !isfinite(marked->s))
        return;
    const pane *p = &faces[marked->face];
    draw_box(c, p->area, 0, SUBJECT(INK_TEXTURE));
    pane_path(p, (point[]){{marked->s, 0}, {marked->s, marked->t}, {0, marked->t}}, 3, HAIRLINE(INK_TEXTURE));
    pane_marker(p, pt(marked->s, marked->t), INK_TEXTURE);
}

void cubemap_draw_prediction(stage *s)
{
    box unfolded = s->area, cut_away = cut_left(&unfolded, 0.45 * unfolded.width, 24);
    STAGE_PANES(s, {&cut_away, stacked_square}, {&unfolded, PICTURE_HEIGHT});
    const prj_vec3 direction = {2, -1, -3};
    const prj_cube_texel texel = prj_cube_lookup(direction);
    const view cube = draw_cube(s, cut_away);
    for (prj_cube_face axis = 0; axis < 6 && !s->answered; axis += 2) {
        pane_arrow(&cube.pane, view_point(&cube, centre), view_point(&cube, axis_of(axis)), OBJECT(INK_TEXT));
        pane_label(&cube.pane, view_point(&cube, prj_scale(axis_of(axis), axis == PRJ_CUBE_POSITIVE_Z ? 1.5f : 1.2f)),
                   CENTRED, INK_TEXT, say(s->c, "$%s$", axis_names[axis] + 1));
    }
    if (s->answered) {
        draw_strike(&cube, texel, SUBJECT(INK_TEXTURE));
        pane_label(&cube.pane, view_point(&cube, on_cube(texel)), BELOW, INK_TEXTURE, "$(2, -1, -3) / 3$");
    }
    draw_net(s->c, unfolded, s->answered ? &texel : NULL);
}

/* Where a direction crosses the screen, one unit from the eye. */
static point on_screen(const prj_camera *camera, double degrees)
{
    const prj_vec3 window = prj_project(camera, prj_add(camera->pose.eye, bearing(degrees))).window;
    return flat(prj_point_from_eye(camera, (prj_vec2){window.x, window.y}, 1));
}

void cubemap_draw_one_camera(stage *s)
{
    box above = s->area, seen = cut_right(&above, 0.34 * above.width, 16);
    STAGE_PANES(s, {&above, 270}, {&seen, stacked_square});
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
    pane_line(&plan, unit_square[2], unit_square[3], SUBJECT(INK_TEXTURE));
    pane_label(&plan, pt(0, -1), BELOW, INK_TEXTURE, _("four screens of 90° go all the way round"));
    pane_label(&plan, left, ABOVE | LEFT_OF, INK_CAMERA, _("screen"));
    pane_marker(&plan, eye, INK_CAMERA);
    handle_arc(s, &plan, FOV, eye, 4, M_PI_2, -M_PI / 360);

    const double share = distance(face[0], face[1]) / camera.viewport.width;
    stage_formula(
        s,
        _("@camera{@words{screen's width}} = 2 tan @frac{@camera{%.0f°}}{2} = @camera{%.2f}\n"
          "@texture{@words{pixels in the middle 90°}} = @paren{@frac{@texture{2}}{@camera{%.2f}}}^2 = %.0f%%"),
        s->v[FOV], distance(left, right), distance(left, right), 100 * share * share);
}

void cubemap_draw_lookup(stage *s)
{
    box unfolded = s->area, above = cut_left(&unfolded, 0.31 * unfolded.width, 12),
        cut_away = cut_left(&unfolded, 0.4 * unfolded.width, 20);
    STAGE_PANES(s, {&above, stacked_square}, {&cut_away, stacked_square}, {&unfolded, PICTURE_HEIGHT});
    canvas *c = s->c;
    const prj_vec3 direction = direction_of(s->v);
    const prj_cube_texel texel = prj_cube_lookup(direction);
    const char *caption = say(c, _("From above: @texture{%s}"), triple(c, direction, 0, 2));
    const pane plan = pane_diagram(c, captioned(c, above, caption), pt(-2.1, -2.1), pt(2.1, 2.1));
    const view cube = draw_cube(s, cut_away);
    draw_strike(&cube, texel, SUBJECT(INK_TEXTURE));
    draw_net(c, unfolded, &texel);

    const point eye = {0, 0}, ends[] = {flat(on_cube((prj_cube_texel){texel.face, 0, 0})),
                                        flat(on_cube((prj_cube_texel){texel.face, 1, 1}))};
    if (axis_of(texel.face).y != 0) {
        pane_fill(&plan, unit_square, 4, INK_TEXTURE, 2 * WASH);
    } else if (isfinite(texel.s)) {
        pane_fill(&plan, (point[]){eye, moved(eye, ends[0], 2), moved(eye, ends[1], 2)}, 3, INK_CAMERA, WASH);
        pane_line(&plan, ends[0], ends[1], SUBJECT(INK_TEXTURE));
    }
    pane_outline(&plan, unit_square, 4, HAIRLINE(INK_MUTED));
    for (int i = 0; i < 4; i++) {
        pane_line(&plan, eye, moved(eye, unit_square[i], 2), FAINT(INK_CAMERA));
        pane_label(&plan, flat(prj_scale(bearing(90 * i), 1.75f)), CENTRED, INK_MUTED,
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

    const char *major = num(c, prj_dot(direction, axis_of(texel.face)), 2), *lines[2];
    for (int i = 0; i < 2; i++) {
        const prj_cube_face axis = growth(texel.face, i);
        lines[i] = say(c,
                       "@texture{%s} = @frac{1}{2} + @frac{%s}{2 @depth{m}} = @frac{1}{2} + @frac{%s}{2 × @depth{%s}} "
                       "= @texture{%s}",
                       i ? "t" : "s", axis_names[axis], slot(c, prj_dot(direction, axis_of(axis)), 5, 2), major,
                       num(c, i ? texel.t : texel.s, 2));
    }
    stage_formula(s, _("@depth{m} = max(%.2f, %.2f, %.2f) = @depth{%s} ~~@words{so face %s}\n%s\n%s"),
                  fabsf(direction.x), fabsf(direction.y), fabsf(direction.z), major, face_names[texel.face], lines[0],
                  lines[1]);
    prj_camera camera;
    if (prj_camera_init_cube_face(&camera, s->convention, texel.face, centre, 0.01f, 10, 512) == PRJ_OK)
        stage_probe(s, &camera, NULL, direction);
}

/* The chosen face, large, with its texel to drag. */
static pane draw_stored(stage *s, box area)
{
    canvas *c = s->c;
    const prj_cube_face face = texel_of(s->v).face;
    const box inner =
        box_fit(box_inset(captioned(c, area, say(c, _("Face %s, as stored"), face_names[face])), 60, 26), 1);
    const pane p = draw_face(c, inner, face);
    pane_axis(&p, pt(0, 0), pt(1, 0), 0.25, ABOVE);
    pane_axis(&p, pt(0, 0), pt(0, 1), 0.25, LEFT_OF);
    draw_label(c, c->page, box_at(inner, 0.5, 1), BELOW, LABEL_SIZE, INK_TEXTURE,
               say(c, "$s$ → $%s$", axis_names[growth(face, false)]));
    draw_label(c, c->page, box_at(inner, 1, 0.5), RIGHT_OF, LABEL_SIZE, INK_TEXTURE,
               say(c, "$t$ ↓ $%s$", axis_names[growth(face, true)]));
    pane_path(&p, (point[]){{s->v[S], 0}, {s->v[S], s->v[T]}, {0, s->v[T]}}, 3, HAIRLINE(INK_TEXTURE));
    handle_point(s, &p, S, T);
    return p;
}

void cubemap_draw_inside_out(stage *s)
{
    box inside = s->area, outside = cut_left(&inside, inside.width / 2, 24);
    STAGE_PANES(s, {&outside, DIAGRAM_HEIGHT}, {&inside, stacked_square});
    canvas *c = s->c;
    const prj_cube_texel texel = texel_of(s->v);
    const mistake fault = s->v[NEGATE] > 0 ? MISTAKE_MIRRORED_CUBE : MISTAKE_NONE;
    const prj_cube_texel marks[] = {{texel.face, 0.06f, 0.06f}, {texel.face, 0.4f, 0.06f},
                                    {texel.face, 0.06f, 0.4f},  texel,
                                    {texel.face, 0.5f, 0.5f},   {texel.face, 0.5f, 0}};
    prj_vec3 seen[COUNT_OF(marks)];
    for (size_t i = 0; i < COUNT_OF(marks); i++)
        seen[i] = on_cube(mistaken_cube_lookup(fault, on_cube(marks[i])));
    prj_camera camera;
    if (!stage_camera(s, &camera, (prj_pose){.eye = centre, .forward = seen[4], .up = seen[5]}, square_lens(98),
                      SQUARE_VIEWPORT))
        return;
    const pane stored = draw_stored(s, outside);
    scene world = scene_empty();
    world.sky = SKY_LAST;
    world.fault = fault;
    const view picture =
        view_show(s, inside, say(c, _("From inside, looking along $%s$"), axis_names[prj_cube_lookup(seen[4]).face]),
                  &camera, &world);
    for (int i = 1; i <= 2; i++) {
        pane_arrow(&stored, pt(marks[0].s, marks[0].t), pt(marks[i].s, marks[i].t), OBJECT(INK_TEXTURE));
        pane_arrow(&picture.pane, view_point(&picture, seen[0]), view_point(&picture, seen[i]), OBJECT(INK_TEXTURE));
        pane_label(&picture.pane, between(view_point(&picture, seen[0]), view_point(&picture, seen[i]), 1.15), CENTRED,
                   INK_TEXTURE, i == 1 ? "$s$" : "$t$");
    }
    pane_marker(&picture.pane, view_point(&picture, seen[3]), INK_TEXTURE);

    stage_formula(s,
                  _("@words{direction} = %s\n@words{looked up as} = @%s{%s}\n"
                    "@words{texel} = (@texture{%.2f}, @texture{%.2f}) ~@words{of face %s}"),
                  triple(c, seen[3], 0, 2), fault ? "lit" : "text", triple(c, on_cube(texel), 0, 2), texel.s, texel.t,
                  face_names[texel.face]);
    stage_probe(s, &camera, NULL, seen[3]);
}

void cubemap_draw_ball(stage *s)
{
    box unfolded = s->area, above = cut_left(&unfolded, 0.36 * unfolded.width, 8),
        seen = cut_left(&unfolded, 0.44 * unfolded.width, 20);
    STAGE_PANES(s, {&above, DIAGRAM_HEIGHT}, {&seen, stacked_square}, {&unfolded, PICTURE_HEIGHT});
    canvas *c = s->c;
    const prj_vec3 eye = prj_scale(bearing(s->v[EYE]), 2.5f), normal = bearing(s->v[NORMAL]);
    prj_camera camera;
    if (!stage_camera(s, &camera, prj_look_at(eye, centre, WORLD_UP), square_lens(60), SQUARE_VIEWPORT))
        return;
    const prj_vec3 incoming = prj_normalize(prj_sub(normal, eye)), bounced = prj_reflect(incoming, normal);
    const prj_vec3 used = s->v[LOOK_UP] > 0 ? normal : bounced;
    const prj_cube_texel texel = prj_cube_lookup(used);
    const bool visible = prj_dot(incoming, normal) < 0;

    const pane plan = pane_diagram(c, captioned(c, above, _("From above")), pt(-2.7, -2.7), pt(2.7, 2.7));
    scene world = scene_empty();
    world.sky = SKY_LAST;
    scene_add_sphere(&world, centre, 1, TINT_STONE)->paint = s->v[LOOK_UP] > 0 ? PAINT_SKY_LIGHT : PAINT_MIRROR;
    world.objects[0].unshaded = s->v[LOOK_UP] > 0;
    const view picture = view_show(s, seen, _("What the eye sees"), &camera, &world);
    const point middle = view_point(&picture, centre),
                rim = view_point(&picture, bearing(s->v[EYE] + prj_degrees(acosf(1 / prj_length(eye)))));
    pane_arc(&picture.pane, middle, distance(middle, rim), 0, 2 * M_PI, HAIRLINE(INK_MUTED));
    draw_net(c, unfolded, visible ? &texel : NULL);

    const point hit = flat(normal), origin = {0, 0};
    fill_disc(c, pane_to_page(&plan, origin), plan.unit.x, INK_MUTED, WASH);
    pane_arc(&plan, origin, 1, 0, 2 * M_PI, OBJECT(INK_MUTED));
    pane_line(&plan, hit, moved(hit, hit, 0.9), OBJECT(INK_TEXT));
    pane_label(&plan, moved(moved(hit, hit, 0.9), flat(bearing(s->v[NORMAL] + 90)), 0.35), CENTRED, INK_TEXT, "$n$");
    pane_label(&plan, moved(flat(eye), flat(bearing(s->v[EYE] - 90)), 0.5), CENTRED, INK_CAMERA, _("eye"));
    pane_arrow(&plan, flat(eye), hit, visible ? OBJECT(INK_CAMERA) : WRONG(INK_CAMERA));
    handle_arc(s, &plan, NORMAL, origin, 1.9, 0, M_PI / 180);
    handle_arc(s, &plan, EYE, origin, 2.5, 0, M_PI / 180);
    if (!visible) {
        stage_formula(s, _("@camera{v} · n = %s ≥ 0 ~~@words{so this point faces away from the eye}"),
                      num(c, prj_dot(incoming, normal), 2));
        return;
    }
    pane_arrow(&plan, hit, moved(hit, flat(used), s->v[LOOK_UP] > 0 ? 0.65 : 1.5), SUBJECT(INK_TEXTURE));
    pane_label(&plan, moved(between(flat(eye), hit, 0.5), flat(bearing(s->v[EYE] - 90)), 0.25), CENTRED, INK_CAMERA,
               "$v$");
    if (s->v[LOOK_UP] == 0)
        pane_label(&plan, moved(hit, flat(used), 1.7), CENTRED, INK_TEXTURE, "$r$");
    pane_marker(&picture.pane, view_point(&picture, normal), INK_TEXTURE);
    const char *n = say(c, "(%s, 0, %s)", num(c, normal.x, 2), num(c, normal.z, 2));
    stage_formula(s, _("%s\n= @texture{(%s, 0, %s)} ~~@words{so face %s}, ~s = %.2f"),
                  s->v[LOOK_UP] > 0
                      ? _("@texture{@words{light}} = @words{the sky along }n")
                      : say(c,
                            "@texture{r} = @camera{v} - 2 (@camera{v} · n) n\n= @camera{(%s, 0, %s)} + "
                            "2 × %s × %s",
                            num(c, incoming.x, 2), num(c, incoming.z, 2), num(c, -prj_dot(incoming, normal), 2), n),
                  num(c, used.x, 2), num(c, used.z, 2), face_names[texel.face], texel.s);
    stage_probe(s, &camera, NULL, normal);
}

void cubemap_draw_texel_challenge(stage *s)
{
    box cut_away = s->area, outside = cut_left(&cut_away, cut_away.width / 2, 24);
    STAGE_PANES(s, {&outside, DIAGRAM_HEIGHT}, {&cut_away, stacked_square});
    canvas *c = s->c;
    const prj_vec3 d = direction_of(s->v);
    const int slip = s->verdict.misconception;
    const pane stored = draw_stored(s, outside);
    const view cube = draw_cube(s, cut_away);
    draw_strike(&cube, texel_of(s->v), s->checked && !s->verdict.solved ? WRONG(INK_TEXT) : OBJECT(INK_TEXTURE));
    if (s->checked) {
        draw_strike(&cube, prj_cube_lookup(d), SUBJECT(INK_TEXTURE));
        pane_verdict(&stored, s->verdict.solved);
    }
    if (slip == MIRRORED_S || slip == FLIPPED_T || slip == UNDIVIDED)
        pane_arrow(&stored, pt(s->v[S], s->v[T]), pt(prj_cube_lookup(d).s, prj_cube_lookup(d).t), WRONG(INK_TEXT));
    stage_formula(
        s, _("@words{direction} = %s\n@words{your texel} = (@texture{%.2f}, @texture{%.2f}) ~@words{of face %s}"),
        triple(c, d, 0, 1), s->v[S], s->v[T], face_names[texel_of(s->v).face]);
}

void cubemap_draw_mirror(stage *s)
{
    box above = s->area, seen = cut_right(&above, 0.36 * above.width, 16);
    STAGE_PANES(s, {&above, 290}, {&seen, stacked_square});
    canvas *c = s->c;
    prj_camera camera;
    if (!stage_camera(s, &camera, prj_look_at(prj_scale(gaze(s->v), -4), centre, WORLD_UP), square_lens(44),
                      SQUARE_VIEWPORT))
        return;
    const prj_vec3 facing = on_protractor(s->v, s->v[TURN]), normal = bearing(s->v[TURN]);
    const bool reflects = s->checked && prj_dot(facing, gaze(s->v)) < 0;
    scene world = scene_empty();
    world.sky = SKY_LAST;
    const float turn = atan2f(facing.x, facing.z);
    scene_add_wall(&world, centre, (prj_vec2){1.1f, 1}, turn, TINT_STONE)->paint = reflects ? PAINT_MIRROR : PAINT_TINT;
    scene_add_wall(&world, prj_scale(facing, -0.02f), (prj_vec2){1.2f, 1.1f}, turn, TINT_CLAY);
    world.objects[0].unshaded = true;
    const view picture = view_show(
        s, seen, s->checked ? _("What the eye sees") : _("The mirror is covered until you check"), &camera, &world);

    const pane plan = pane_diagram(c, captioned(c, above, _("From above")), pt(-1.25, -0.3), pt(1.25, 1.2));
    const point origin = {0, 0}, eye = flat(bearing(s->v[EYE])), sun = flat(bearing(s->v[SUN])),
                along = flat(bearing(s->v[TURN] + 90));
    pane_arc(&plan, origin, 1, 0, M_PI, HAIRLINE(INK_MUTED));
    for (int degrees = 0; degrees <= 180; degrees += 10)
        pane_line(&plan, flat(bearing(degrees)), flat(prj_scale(bearing(degrees), 0.96f)), HAIRLINE(INK_MUTED));
    pane_line(&plan, moved(origin, along, -0.27), moved(origin, along, 0.27), (pen){.ink = INK_MUTED, .width = 5});
    pane_arrow(&plan, eye, origin, OBJECT(INK_CAMERA));
    const double normal_length = s->stacked ? 0.56 : 0.7; /* its label must clear the handle */
    pane_line(&plan, origin, moved(origin, flat(normal), normal_length), SUBJECT(INK_TEXT));
    if (reflects) {
        const point out = flat(prj_reflect(bearing(s->v[EYE] + 180), normal));
        pane_arrow(&plan, origin, moved(origin, out, 0.95),
                   s->verdict.solved ? SUBJECT(INK_TEXTURE) : WRONG(INK_TEXTURE));
        pane_arc(&plan, origin, 0.4, prj_radians(value_of(s, EYE)), prj_radians(value_of(s, TURN)), OBJECT(INK_CAMERA));
        pane_arc(&plan, origin, 0.44, prj_radians(value_of(s, TURN)),
                 prj_radians(2 * value_of(s, TURN) - value_of(s, EYE)), OBJECT(INK_TEXTURE));
    }
    if (s->checked)
        pane_verdict(&picture.pane, s->verdict.solved);
    pane_marker(&plan, eye, INK_CAMERA);
    pane_marker(&plan, sun, INK_LIGHT);
    const unsigned over = s->stacked ? ABOVE | PAST_HANDLE : ABOVE;
    pane_label(&plan, eye, over | (eye.x < 0 ? LEFT_OF : RIGHT_OF), INK_CAMERA, say(c, _("eye, %g°"), s->v[EYE]));
    pane_label(&plan, sun, over | (sun.x < 0 ? LEFT_OF : RIGHT_OF), INK_LIGHT, say(c, _("sun, %g°"), s->v[SUN]));
    pane_label(&plan, moved(origin, flat(normal), 0.85), CENTRED, INK_TEXT, say(c, "$n$, %g°", s->v[TURN]));
    handle_arc(s, &plan, TURN, origin, normal_length, 0, M_PI / 180);
    stage_formula(s, "@texture{r} = @camera{v} - 2 (@camera{v} · n) n");
}
