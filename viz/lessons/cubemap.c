/* Diagrams are seen from above, with -z up the page. What a face's s and t mean is asked of libproj, never tabled. */
#include "course.h"
#include "stage/view.h"

enum {
    FOV,
    X,
    Y,
    AHEAD,
    FACE,
    S,
    T,
    NEGATE,
    NORMAL,
    EYE,
    LOOK_UP,
    SUN,
    TURN
};

static const parameter parameters[] = {
    [FOV] = {"fov", "field of view", 90, 160, 125, 1, .ink = INK_CAMERA},
    [X] = {"x", "$x$", -2, 2, 0.9, 0.05, .ink = INK_TEXTURE},
    [Y] = {"y", "$y$", -2.5, 2.5, 0.4, 0.05, .ink = INK_TEXTURE},
    [AHEAD] = {"minus_z", "$-z$", -2, 2, 1.6, 0.05, .ink = INK_TEXTURE},
    [FACE] = {"face", "face", 0, 5, PRJ_CUBE_NEGATIVE_Z, 1, .ink = INK_TEXT, .choices = "+X|−X|+Y|−Y|+Z|−Z"},
    [S] = {"s", "$s$", 0, 1, 0.8, 0.01, .ink = INK_TEXTURE},
    [T] = {"t", "$t$", 0, 1, 0.7, 0.01, .ink = INK_TEXTURE},
    [NEGATE] = {"negate", "negate $z$", 0, 1, 0, 1, .ink = INK_TEXT, .choices = "no|yes"},
    [NORMAL] = {"normal", "normal", -180, 180, -25, 1, .ink = INK_TEXT},
    [EYE] = {"eye", "eye", -180, 180, -65, 1, .ink = INK_CAMERA},
    [LOOK_UP] = {"look_up", "look up the sky along the", 0, 1, 0, 1, .ink = INK_TEXT, .choices = "reflection|normal"},
    [SUN] = {"sun", "sun", 0, 180, 40, 1, .ink = INK_LIGHT},
    [TURN] = {"turn", "normal", 0, 180, 90, 1, .ink = INK_TEXT},
};

#define SQUARE_VIEWPORT ((prj_viewport){0, 0, 480, 480})

static const char *const face_names[] = {"+X", "−X", "+Y", "−Y", "+Z", "−Z"};
static const char *const axis_names[] = {"+x", "-x", "+y", "-y", "+z", "-z"};
static const point unit_square[] = {{-1, -1}, {1, -1}, {1, 1}, {-1, 1}};
static const prj_vec3 centre = {0, 0, 0};

static prj_vec3 direction_of(const double *v)
{
    return (prj_vec3){(float)v[X], (float)v[Y], (float)-v[AHEAD]};
}

static prj_cube_texel texel_of(const double *v)
{
    return (prj_cube_texel){(prj_cube_face)v[FACE], (float)v[S], (float)v[T]};
}

static prj_vec3 axis_of(prj_cube_face face)
{
    return prj_cube_direction((prj_cube_texel){face, 0.5f, 0.5f});
}

/* On the cube that fills -1..1. */
static prj_vec3 on_cube(prj_cube_texel texel)
{
    const prj_vec3 direction = prj_cube_direction(texel);
    return prj_scale(direction, 1 / prj_dot(direction, axis_of(texel.face)));
}

/* The axis along which a face's s, or else its t, grows. */
static prj_cube_face growth(prj_cube_face face, bool of_t)
{
    return prj_cube_lookup(prj_sub(on_cube((prj_cube_texel){face, !of_t, of_t}), on_cube((prj_cube_texel){face, 0, 0})))
        .face;
}

static point flat(prj_vec3 v)
{
    return pt(v.x, -v.z);
}

/* Degrees anticlockwise from the right of the page. */
static prj_vec3 bearing(double degrees)
{
    return (prj_vec3){cosf(prj_radians((float)degrees)), 0, -sinf(prj_radians((float)degrees))};
}

static const char *triple(canvas *c, prj_vec3 v, int decimals)
{
    return say(c, "(%s, %s, %s)", num(c, v.x, decimals), num(c, v.y, decimals), num(c, v.z, decimals));
}

static prj_lens square_lens(double degrees)
{
    return prj_lens_perspective(prj_radians((float)degrees), 1, 0.1f, 50);
}

/* The three far faces as a room, and the near ones as edges. */
static bool draw_cube(stage *s, box area, view *picture)
{
    prj_camera camera;
    const prj_vec3 eye = {3.4f, 2.9f, 8};
    if (!stage_camera(s, &camera, prj_look_at(eye, centre, WORLD_UP), square_lens(20), SQUARE_VIEWPORT))
        return false;
    *picture = view_captioned(s, area, "The cube, with three faces cut away", &camera);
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
    view_render(picture, &world);
    for (int face = 0; face < 6; face++)
        for (int i = 0; i < 4; i++)
            view_line(picture, corners[face][i], corners[face][(i + 1) % 4], FAINT(INK_MUTED));
    pane_marker(&picture->pane, view_point(picture, centre), INK_CAMERA);
    return true;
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
    const box net = box_fit(captioned(c, area, "Unfolded, as stored: the view from outside"), 4.0 / 3);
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

static void draw_prediction(stage *s)
{
    const prj_vec3 direction = {2, -1, -3};
    const prj_cube_texel texel = prj_cube_lookup(direction);
    box rest = s->area;
    view cube;
    if (!draw_cube(s, cut_left(&rest, 0.45 * rest.width, 24), &cube))
        return;
    for (prj_cube_face axis = 0; axis < 6 && !s->answered; axis += 2) {
        pane_arrow(&cube.pane, view_point(&cube, centre), view_point(&cube, axis_of(axis)), OBJECT(INK_TEXT));
        pane_label(&cube.pane, view_point(&cube, prj_scale(axis_of(axis), axis == PRJ_CUBE_POSITIVE_Z ? 1.5f : 1.2f)),
                   CENTRED, INK_TEXT, say(s->c, "$%s$", axis_names[axis] + 1));
    }
    if (s->answered) {
        draw_strike(&cube, texel, SUBJECT(INK_TEXTURE));
        pane_label(&cube.pane, view_point(&cube, on_cube(texel)), BELOW, INK_TEXTURE, "$(2, -1, -3) / 3$");
    }
    draw_net(s->c, rest, s->answered ? &texel : NULL);
}

/* Where a direction crosses the screen, one unit from the eye. */
static point on_screen(const prj_camera *camera, double degrees)
{
    const prj_vec3 window = prj_project(camera, prj_add(camera->pose.eye, bearing(degrees))).window;
    return flat(prj_point_from_eye(camera, (prj_vec2){window.x, window.y}, 1));
}

static void draw_one_camera(stage *s)
{
    const double half = s->v[FOV] / 2;
    const prj_pose pose = {.eye = {0, 1, 3}, .forward = {0, 0, -1}, .up = WORLD_UP};
    prj_camera camera;
    if (!stage_camera(s, &camera, pose, square_lens(s->v[FOV]), SQUARE_VIEWPORT))
        return;
    canvas *c = s->c;
    box rest = s->area;
    const view picture = view_captioned(s, cut_right(&rest, 0.34 * rest.width, 16), "What one camera sees", &camera);
    scene world = scene_course(course_default_layout());
    world.sky = SKY_LAST;
    view_render(&picture, &world);
    point face[4];
    for (int i = 0; i < 4; i++)
        face[i] =
            view_point(&picture, prj_add(pose.eye, (prj_vec3){(float)unit_square[i].x, (float)unit_square[i].y, -1}));
    pane_outline(&picture.pane, face, 4, SUBJECT(INK_TEXTURE));
    pane_label(&picture.pane, between(face[0], face[1], 0.5), BELOW, INK_TEXTURE, "the middle 90°");

    const pane plan =
        pane_diagram(c, captioned(c, rest, "From above, with a ray every 5°"), pt(-5.9, -1.7), pt(5.9, 4.2));
    const point eye = {0, 0}, left = on_screen(&camera, 90 + half), right = on_screen(&camera, 90 - half);
    for (int i = -(int)(half / 5); i <= (int)(half / 5); i++) {
        const point hit = on_screen(&camera, 90 + 5 * i);
        pane_line(&plan, eye, between(eye, hit, fmax(4 / distance(eye, hit), 1)),
                  FAINT(abs(i) <= 9 ? INK_TEXTURE : INK_CAMERA));
        pane_line(&plan, moved(hit, pt(0, 1), -0.1), moved(hit, pt(0, 1), 0.1), HAIRLINE(INK_TEXT));
    }
    pane_path(&plan, (point[]){left, eye, right}, 3, OBJECT(INK_CAMERA));
    pane_line(&plan, left, right, SUBJECT(INK_CAMERA));
    pane_line(&plan, eye, polar(eye, 4, G_PI_2 - prj_radians((float)half)), OBJECT(INK_CAMERA));
    pane_outline(&plan, unit_square, 4, OBJECT(INK_TEXTURE));
    pane_line(&plan, unit_square[2], unit_square[3], SUBJECT(INK_TEXTURE));
    pane_label(&plan, pt(0, -1), BELOW, INK_TEXTURE, "four screens of 90° go all the way round");
    pane_label(&plan, left, ABOVE | LEFT_OF, INK_CAMERA, "screen");
    pane_marker(&plan, eye, INK_CAMERA);
    handle_arc(s, &plan, FOV, eye, 4, G_PI_2, -G_PI / 360);

    const double share = distance(face[0], face[1]) / camera.viewport.width;
    stage_formula(s,
                  "@camera{@words{screen's width}} = 2 tan @frac{@camera{%.0f°}}{2} = @camera{%.2f}\n"
                  "@texture{@words{pixels in the middle 90°}} = @paren{@frac{@texture{2}}{@camera{%.2f}}}^2 = %.0f%%",
                  s->v[FOV], distance(left, right), distance(left, right), 100 * share * share);
}

static void draw_lookup(stage *s)
{
    canvas *c = s->c;
    const prj_vec3 direction = direction_of(s->v);
    const prj_cube_texel texel = prj_cube_lookup(direction);
    box rest = s->area;
    const char *caption = say(c, "From above: @texture{%s}", triple(c, direction, 2));
    const pane plan =
        pane_diagram(c, captioned(c, cut_left(&rest, 0.31 * rest.width, 12), caption), pt(-2.1, -2.1), pt(2.1, 2.1));
    view cube;
    if (!draw_cube(s, cut_left(&rest, 0.4 * rest.width, 20), &cube))
        return;
    draw_strike(&cube, texel, SUBJECT(INK_TEXTURE));
    draw_net(c, rest, &texel);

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
        stage_formula(s, "@words{(0, 0, 0) points nowhere, so it has no face.}");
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
    stage_formula(s, "@depth{m} = max(%.2f, %.2f, %.2f) = @depth{%s} ~~@words{so face %s}\n%s\n%s", fabsf(direction.x),
                  fabsf(direction.y), fabsf(direction.z), major, face_names[texel.face], lines[0], lines[1]);
    prj_camera camera;
    if (prj_camera_init_cube_face(&camera, s->convention, texel.face, centre, 0.01f, 10, 512) == PRJ_OK)
        stage_probe(s, &camera, NULL, direction);
}

/* The chosen face, large, with its texel to drag. */
static pane draw_stored(stage *s, box area)
{
    canvas *c = s->c;
    const prj_cube_face face = texel_of(s->v).face;
    const box inner = box_fit(box_inset(captioned(c, area, say(c, "Face %s, as stored", face_names[face])), 60, 26), 1);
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

static void draw_inside_out(stage *s)
{
    canvas *c = s->c;
    const prj_cube_texel texel = texel_of(s->v);
    const mistake fault = s->v[NEGATE] > 0 ? MISTAKE_MIRRORED_CUBE : MISTAKE_NONE;
    const prj_cube_texel marks[] = {{texel.face, 0.06f, 0.06f}, {texel.face, 0.4f, 0.06f},
                                    {texel.face, 0.06f, 0.4f},  texel,
                                    {texel.face, 0.5f, 0.5f},   {texel.face, 0.5f, 0}};
    prj_vec3 seen[G_N_ELEMENTS(marks)];
    for (size_t i = 0; i < G_N_ELEMENTS(marks); i++)
        seen[i] = on_cube(mistaken_cube_lookup(fault, on_cube(marks[i])));
    prj_camera camera;
    if (!stage_camera(s, &camera, (prj_pose){.eye = centre, .forward = seen[4], .up = seen[5]}, square_lens(98),
                      SQUARE_VIEWPORT))
        return;
    box rest = s->area;
    const pane stored = draw_stored(s, cut_left(&rest, rest.width / 2, 24));
    const view picture = view_captioned(
        s, rest, say(c, "From inside, looking along $%s$", axis_names[prj_cube_lookup(seen[4]).face]), &camera);
    scene world = scene_empty();
    world.sky = SKY_LAST;
    world.fault = fault;
    view_render(&picture, &world);
    for (int i = 1; i <= 2; i++) {
        pane_arrow(&stored, pt(marks[0].s, marks[0].t), pt(marks[i].s, marks[i].t), OBJECT(INK_TEXTURE));
        pane_arrow(&picture.pane, view_point(&picture, seen[0]), view_point(&picture, seen[i]), OBJECT(INK_TEXTURE));
        pane_label(&picture.pane, between(view_point(&picture, seen[0]), view_point(&picture, seen[i]), 1.15), CENTRED,
                   INK_TEXTURE, i == 1 ? "$s$" : "$t$");
    }
    pane_marker(&picture.pane, view_point(&picture, seen[3]), INK_TEXTURE);

    stage_formula(s,
                  "@words{direction} = %s\n@words{looked up as} = @%s{%s}\n"
                  "@words{texel} = (@texture{%.2f}, @texture{%.2f}) ~@words{of face %s}",
                  triple(c, seen[3], 2), fault ? "lit" : "text", triple(c, on_cube(texel), 2), texel.s, texel.t,
                  face_names[texel.face]);
    stage_probe(s, &camera, NULL, seen[3]);
}

static void draw_ball(stage *s)
{
    canvas *c = s->c;
    const prj_vec3 eye = prj_scale(bearing(s->v[EYE]), 2.5f), normal = bearing(s->v[NORMAL]);
    prj_camera camera;
    if (!stage_camera(s, &camera, prj_look_at(eye, centre, WORLD_UP), square_lens(60), SQUARE_VIEWPORT))
        return;
    const prj_vec3 incoming = prj_normalize(prj_sub(normal, eye)), bounced = prj_reflect(incoming, normal);
    const prj_vec3 used = s->v[LOOK_UP] > 0 ? normal : bounced;
    const prj_cube_texel texel = prj_cube_lookup(used);
    const bool visible = prj_dot(incoming, normal) < 0;

    box rest = s->area;
    const pane plan = pane_diagram(c, captioned(c, cut_left(&rest, 0.36 * rest.width, 8), "From above"), pt(-2.7, -2.7),
                                   pt(2.7, 2.7));
    const view picture = view_captioned(s, cut_left(&rest, 0.44 * rest.width, 20), "What the eye sees", &camera);
    scene world = scene_empty();
    world.sky = SKY_LAST;
    scene_add_sphere(&world, centre, 1, TINT_STONE)->paint = s->v[LOOK_UP] > 0 ? PAINT_SKY_LIGHT : PAINT_MIRROR;
    world.objects[0].unshaded = s->v[LOOK_UP] > 0;
    view_render(&picture, &world);
    const point middle = view_point(&picture, centre),
                rim = view_point(&picture, bearing(s->v[EYE] + prj_degrees(acosf(1 / prj_length(eye)))));
    pane_arc(&picture.pane, middle, distance(middle, rim), 0, 2 * G_PI, HAIRLINE(INK_MUTED));
    draw_net(c, rest, visible ? &texel : NULL);

    const point hit = flat(normal), origin = {0, 0};
    fill_disc(c, pane_to_page(&plan, origin), plan.unit.x, INK_MUTED, WASH);
    pane_arc(&plan, origin, 1, 0, 2 * G_PI, OBJECT(INK_MUTED));
    pane_line(&plan, hit, moved(hit, hit, 0.9), OBJECT(INK_TEXT));
    pane_label(&plan, moved(moved(hit, hit, 0.9), flat(bearing(s->v[NORMAL] + 90)), 0.35), CENTRED, INK_TEXT, "$n$");
    pane_label(&plan, moved(flat(eye), flat(bearing(s->v[EYE] - 90)), 0.5), CENTRED, INK_CAMERA, "eye");
    pane_arrow(&plan, flat(eye), hit, visible ? OBJECT(INK_CAMERA) : WRONG(INK_CAMERA));
    handle_arc(s, &plan, NORMAL, origin, 1.9, 0, G_PI / 180);
    handle_arc(s, &plan, EYE, origin, 2.5, 0, G_PI / 180);
    if (!visible) {
        stage_formula(s, "@camera{v} · n = %s ≥ 0 ~~@words{so this point faces away from the eye}",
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
    stage_formula(s, "%s\n= @texture{(%s, 0, %s)} ~~@words{so face %s}, ~s = %.2f",
                  s->v[LOOK_UP] > 0
                      ? "@texture{@words{light}} = @words{the sky along }n"
                      : say(c,
                            "@texture{r} = @camera{v} - 2 (@camera{v} · n) n\n= @camera{(%s, 0, %s)} + "
                            "2 × %s × %s",
                            num(c, incoming.x, 2), num(c, incoming.z, 2), num(c, -prj_dot(incoming, normal), 2), n),
                  num(c, used.x, 2), num(c, used.z, 2), face_names[texel.face], texel.s);
    stage_probe(s, &camera, NULL, normal);
}

enum {
    SIGNED_LARGEST = 1,
    OPPOSITE_FACE,
    MIRRORED_S,
    FLIPPED_T,
    UNDIVIDED,
    FACING_THE_SUN,
    FACING_THE_EYE
};

static void pose_texel(GRand *random, double *v)
{
    const double major = random_multiple(random, 1, 2, 1);
    const prj_cube_face face = (prj_cube_face)random_multiple(random, 0, 5, 1);
    const double s = random_multiple(random, 0.1, 0.35, 0.05), t = random_multiple(random, 0.6, 0.9, 0.05);
    const prj_vec3 d = on_cube((prj_cube_texel){face, (float)(g_rand_boolean(random) ? s : 1 - s),
                                                (float)(g_rand_boolean(random) ? t : 1 - t)});
    v[X] = major * roundf(10 * d.x) / 10;
    v[Y] = major * roundf(10 * d.y) / 10;
    v[AHEAD] = major * roundf(-10 * d.z) / 10;
    v[FACE] = PRJ_CUBE_POSITIVE_Z;
    v[S] = v[T] = 0.5;
}

static void solve_texel(double *v)
{
    const prj_cube_texel texel = prj_cube_lookup(direction_of(v));
    v[FACE] = texel.face;
    v[S] = texel.s;
    v[T] = texel.t;
}

static bool agree(prj_cube_texel a, prj_cube_texel b)
{
    return a.face == b.face && hypotf(a.s - b.s, a.t - b.t) <= 0.025f;
}

static verdict check_texel(const double *v)
{
    const prj_vec3 d = direction_of(v);
    const prj_cube_texel given = texel_of(v), wanted = prj_cube_lookup(d);
    const float major = prj_dot(d, axis_of(wanted.face));
    if (agree(given, wanted))
        return verdict_right("Yes: face %s at (%.2f, %.2f).", face_names[wanted.face], wanted.s, wanted.t);
    if (given.face != wanted.face && given.face % 2 == 0 &&
        prj_dot(d, axis_of(given.face)) == fmaxf(d.x, fmaxf(d.y, d.z)))
        return verdict_wrong(SIGNED_LARGEST, "That component is the greatest only if signs count. Compare sizes: the "
                                             "sign just picks between opposite faces.");
    if (given.face != wanted.face && given.face / 2 == wanted.face / 2)
        return verdict_wrong(OPPOSITE_FACE,
                             "The right axis, but the wrong end of it. The largest component's sign picks the face.");
    if (given.face != wanted.face)
        return verdict_wrong(
            0, "The direction leaves through another face. Which component is largest, and what is its sign?");
    if (agree((prj_cube_texel){given.face, 1 - given.s, given.t}, wanted))
        return verdict_wrong(MIRRORED_S,
                             "Mirrored: that is where it appears from inside. On this face $s$ grows towards $%s$.",
                             axis_names[growth(given.face, false)]);
    if (agree(mistaken_cube_texel(MISTAKE_FLIPPED_V, given), wanted))
        return verdict_wrong(FLIPPED_T, "Upside down. On this face $t$ grows towards $%s$.",
                             axis_names[growth(given.face, true)]);
    if (agree((prj_cube_texel){given.face, prj_lerp(0.5f, given.s, 1 / major), prj_lerp(0.5f, given.t, 1 / major)},
              wanted))
        return verdict_wrong(UNDIVIDED, "Too far from the middle: you have left out the divide by $m = %g$.", major);
    return verdict_wrong(0, "The right face, but the dashed arrow shows that your texel lies in another direction.");
}

static void draw_texel_challenge(stage *s)
{
    canvas *c = s->c;
    const prj_vec3 d = direction_of(s->v);
    const int slip = s->verdict.misconception;
    box rest = s->area;
    const pane stored = draw_stored(s, cut_left(&rest, rest.width / 2, 24));
    view cube;
    if (!draw_cube(s, rest, &cube))
        return;
    draw_strike(&cube, texel_of(s->v), s->checked && !s->verdict.solved ? WRONG(INK_TEXT) : OBJECT(INK_TEXTURE));
    if (s->checked) {
        draw_strike(&cube, prj_cube_lookup(d), SUBJECT(INK_TEXTURE));
        pane_verdict(&stored, s->verdict.solved);
    }
    if (slip == MIRRORED_S || slip == FLIPPED_T || slip == UNDIVIDED)
        pane_arrow(&stored, pt(s->v[S], s->v[T]), pt(prj_cube_lookup(d).s, prj_cube_lookup(d).t), WRONG(INK_TEXT));
    stage_formula(s,
                  "@words{direction} = %s\n@words{your texel} = (@texture{%.2f}, @texture{%.2f}) ~@words{of face %s}",
                  triple(c, d, 1), s->v[S], s->v[T], face_names[texel_of(s->v).face]);
}

/* The protractor is turned so that its mark for the sun points at the real one. */
static prj_vec3 on_protractor(const double *v, double degrees)
{
    const point sun = flat(sky_sun_direction());
    return bearing(degrees - v[SUN] + prj_degrees((float)atan2(sun.y, sun.x)));
}

/* The eye looks up as steeply as the sun stands, and an upright mirror keeps that slope. */
static prj_vec3 gaze(const double *v)
{
    const prj_vec3 sun = sky_sun_direction();
    return prj_sub((prj_vec3){0, sun.y, 0}, prj_scale(on_protractor(v, v[EYE]), hypotf(sun.x, sun.z)));
}

static void pose_mirror(GRand *random, double *v)
{
    const bool swapped = g_rand_boolean(random);
    const double low = random_multiple(random, 40, 80, 10);
    v[swapped ? EYE : SUN] = low;
    v[swapped ? SUN : EYE] = low + random_multiple(random, 40, 70, 10);
    v[TURN] = v[EYE] + (swapped ? -20 : 20);
}

static void solve_mirror(double *v)
{
    v[TURN] = (v[SUN] + v[EYE]) / 2;
}

static verdict check_mirror(const double *v)
{
    const prj_vec3 bounced = prj_reflect(gaze(v), on_protractor(v, v[TURN]));
    if (fabs(v[TURN] - v[EYE]) >= 90)
        return verdict_wrong(0, "You are looking at the back of the mirror.");
    if (prj_length(prj_sub(bounced, sky_sun_direction())) < prj_radians(3))
        return verdict_right("Yes: the normal lies halfway between the eye and the sun. Shaders call that the half "
                             "vector, and put highlights there.");
    if (fabs(v[TURN] - v[SUN]) <= 4)
        return verdict_wrong(FACING_THE_SUN, "The mirror faces the sun, but your ray bounces as far again past the "
                                             "normal. Turning a mirror turns the ray twice as much.");
    if (fabs(v[TURN] - v[EYE]) <= 4)
        return verdict_wrong(FACING_THE_EYE, "The mirror faces you, so it shows what is behind you.");
    return verdict_wrong(0, "The ray misses the sun. It leaves at the same angle to the normal as it came in.");
}

static void draw_mirror(stage *s)
{
    canvas *c = s->c;
    prj_camera camera;
    if (!stage_camera(s, &camera, prj_look_at(prj_scale(gaze(s->v), -4), centre, WORLD_UP), square_lens(44),
                      SQUARE_VIEWPORT))
        return;
    box rest = s->area;
    const view picture =
        view_captioned(s, cut_right(&rest, 0.36 * rest.width, 16),
                       s->checked ? "What the eye sees" : "The mirror is covered until you check", &camera);
    const prj_vec3 facing = on_protractor(s->v, s->v[TURN]), normal = bearing(s->v[TURN]);
    const bool reflects = s->checked && prj_dot(facing, gaze(s->v)) < 0;
    scene world = scene_empty();
    world.sky = SKY_LAST;
    const float turn = atan2f(facing.x, facing.z);
    scene_add_wall(&world, centre, (prj_vec2){1.1f, 1}, turn, TINT_STONE)->paint = reflects ? PAINT_MIRROR : PAINT_TINT;
    scene_add_wall(&world, prj_scale(facing, -0.02f), (prj_vec2){1.2f, 1.1f}, turn, TINT_CLAY);
    world.objects[0].unshaded = true;
    view_render(&picture, &world);

    const pane plan = pane_diagram(c, captioned(c, rest, "From above"), pt(-1.25, -0.3), pt(1.25, 1.2));
    const point origin = {0, 0}, eye = flat(bearing(s->v[EYE])), sun = flat(bearing(s->v[SUN])),
                along = flat(bearing(s->v[TURN] + 90));
    pane_arc(&plan, origin, 1, 0, G_PI, HAIRLINE(INK_MUTED));
    for (int degrees = 0; degrees <= 180; degrees += 10)
        pane_line(&plan, flat(bearing(degrees)), flat(prj_scale(bearing(degrees), 0.96f)), HAIRLINE(INK_MUTED));
    pane_line(&plan, moved(origin, along, -0.27), moved(origin, along, 0.27), (pen){.ink = INK_MUTED, .width = 5});
    pane_arrow(&plan, eye, origin, OBJECT(INK_CAMERA));
    pane_line(&plan, origin, moved(origin, flat(normal), 0.7), SUBJECT(INK_TEXT));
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
    pane_label(&plan, eye, ABOVE | (eye.x < 0 ? LEFT_OF : RIGHT_OF), INK_CAMERA, say(c, "eye, %g°", s->v[EYE]));
    pane_label(&plan, sun, ABOVE | (sun.x < 0 ? LEFT_OF : RIGHT_OF), INK_LIGHT, say(c, "sun, %g°", s->v[SUN]));
    pane_label(&plan, moved(origin, flat(normal), 0.85), CENTRED, INK_TEXT, say(c, "$n$, %g°", s->v[TURN]));
    handle_arc(s, &plan, TURN, origin, 0.7, 0, G_PI / 180);
    stage_formula(s, "@texture{r} = @camera{v} - 2 (@camera{v} · n) n");
}

const lesson cubemap_lesson = {
    .name = "cubemap",
    .title = "Cube maps and mirrors",
    .insight = "A cube map is six 90° cameras, and the largest component picks one.",
    LESSON_PARAMETERS(parameters),
    .steps =
        {
            {
                .title = "which face?",
                .text = "A cube map holds a colour for every direction, in six square @texture{pictures}. Each is "
                        "named after the axis that passes through its middle. Stand at the @camera{centre} and look "
                        "along $(2, -1, -3)$. Which face do you see?",
                .draw = draw_prediction,
                .question =
                    &(const question){
                        {{"+X, because 2 is the greatest number", "Size counts, not sign. The ray reaches $z = -1$ "
                                                                  "when $x$ is only $2/3$, so it leaves through −Z."},
                         {"−Z, because 3 is the greatest size",
                          "Each face is one unit away, and the component that grows fastest gets there first. Its sign "
                          "picks between +Z and −Z."},
                         {"A blend of +X, −Y and −Z", "A ray leaves the cube through just one face: the one that it "
                                                      "reaches first. Here that is −Z."}},
                        2},
            },
            {
                .title = "Why not one wide picture?",
                .text =
                    "Drag the @camera{edge of the view} wider. Equal angles take ever more @camera{screen}, so the rim "
                    "hogs the pixels and the @texture{middle} shrinks. At 180° the screen would be endless, and still "
                    "show only half the sky. Now narrow it to 90°: six such screens close up into a cube.",
                .draw = draw_one_camera,
                .controls = "fov",
                .code = "prj_camera cameras[6];\n"
                        "for (prj_cube_face face = 0; face < 6; face++) {\n"
                        "    prj_status status = prj_camera_init_cube_face(\n"
                        "        &cameras[face], PRJ_OPENGL, face, eye, 1, 100, 512);\n"
                        "    if (status != PRJ_OK)\n"
                        "        return status;\n"
                        "}",
            },
            {
                .title = "The largest component is the depth",
                .text = "The largest size among $x$, $y$ and $z$, call it @depth{$m$}, picks the camera, and is the "
                        "depth that it sees. Divide the other two by @depth{$m$}, with that face's signs, and rescale "
                        "to 0..1: the texel @texture{$(s, t)$}. Drag the @texture{direction} straight outwards, and "
                        "the texel stays. Cross a diagonal, then raise $y$ until it wins.",
                .draw = draw_lookup,
                .controls = "x minus_z y",
                .code = "prj_cube_texel texel = prj_cube_lookup(direction);\n/* texel.face, texel.s, texel.t */\n\n"
                        "prj_vec3 back = prj_cube_direction(texel); /* length 1 */",
            },
            {
                .title = "The faces are stored inside out",
                .text =
                    "Drag the @texture{texel} right, and from inside it goes left. Every API stores the faces this "
                    "way, so a right-handed world shows them mirrored. These were painted to suit. Photographs are "
                    "not, and need $z$ negated before the lookup. Try it: each face then appears exactly as stored.",
                .draw = draw_inside_out,
                .controls = "s t face negate",
                .code =
                    "/* faces rendered through prj_camera_init_cube_face */\ntexel = prj_cube_lookup(d);\n\n"
                    "/* photographs, in a right-handed world */\ntexel = prj_cube_lookup((prj_vec3){d.x, d.y, -d.z});",
            },
            {
                .title = "Mirrors, and light",
                .text = "Any direction will do. Bounce the @camera{view ray $v$} off a surface with unit normal $n$, "
                        "look up the @texture{reflection $r$}, and you have a mirror. Drag $n$ and the @camera{eye}. "
                        "Then look up $n$ itself: the @texture{texel} stays put when the @camera{eye} moves. With a "
                        "blurred map, that is the light on a matt surface.",
                .draw = draw_ball,
                .controls = "normal eye look_up",
                .code = "prj_vec3 v = prj_sub(position, eye);\nprj_cube_texel mirror =\n    "
                        "prj_cube_lookup(prj_reflect(v, normal));\n"
                        "prj_cube_texel light = prj_cube_lookup(normal);",
            },
            {
                .title = "find the texel",
                .text = "Be the hardware. Choose the face that this direction strikes, and drag the @texture{texel} to "
                        "its place. The labels say along which axis @texture{$s$} and @texture{$t$} grow on each face.",
                .draw = draw_texel_challenge,
                .controls = "s t face",
                .challenge = &(const challenge){"texel", pose_texel, solve_texel, check_texel},
            },
            {
                .title = "catch the sun",
                .text = "Seen from this mirror, the @camera{eye} lies at #{eye}° and the @light{sun} at #{sun}°. Their "
                        "heights are already matched, so work in the view from above. Turn the mirror's normal $n$ so "
                        "that the eye will see the sun in the middle of the glass.",
                .draw = draw_mirror,
                .controls = "turn",
                .challenge = &(const challenge){"sun", pose_mirror, solve_mirror, check_mirror},
            },
        },
};
