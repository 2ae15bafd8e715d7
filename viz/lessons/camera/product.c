/* The product P V M, as cards to put in order. */
#include "model.h"

static const double card_height = 220, result_height = 130;
static const prj_vec4 flag_point = {0, 1, 0, 1};

typedef struct hand {
    prj_camera camera;
    prj_mat4 matrices[CARDS], in_opengl[CARDS]; /* P, V and M, rounded as they are shown */
    int decimals;
    int first_place;                  /* the first of the cards' three parameters */
    int cards[CARDS], holding[CARDS]; /* from the left: each card, and the number of its matrix */
    bool shuffled, named;
    prj_vec4 results[CARDS]; /* from the left: the point after each card, as it is shown */
} hand;

static void round_matrices(const double *v, const prj_camera *camera, int decimals, prj_mat4 shown[CARDS])
{
    shown[0] = camera->clip_from_view;
    shown[1] = camera->view_from_world;
    shown[2] = prj_mat4_multiply(prj_mat4_translation(scene_handed(camera->convention, mark_foot(v))),
                                 prj_mat4_scaling((prj_vec3){post_height, post_height, post_height}));
    for (int i = 0; i < 16 * CARDS; i++)
        shown[i / 16].m[i % 16] = (float)as_shown(shown[i / 16].m[i % 16], decimals);
}

/* False if libproj refuses the camera. */
static bool deal(stage *s, hand *h)
{
    const bool shuffled = moment_step(s->moment)->challenge;
    *h = (hand){.decimals = 1,
                .first_place = shuffled ? PLACE_A : CARD_P,
                .shuffled = shuffled,
                .named = !shuffled || s->checked};
    if (!stage_camera(s, &h->camera, prj_look_at(eye_of(s->v), target_of(s->v), WORLD_UP), card_lens(), CARD_VIEWPORT))
        return false;
    for (int i = 0; i < 16; i++)
        if (fabs(remainder(h->camera.view_from_world.m[i], 0.1)) > 1e-4)
            h->decimals = 2;
    const prj_camera opengl = stage_in_opengl(&h->camera);
    round_matrices(s->v, &h->camera, h->decimals, h->matrices);
    round_matrices(s->v, &opengl, h->decimals, h->in_opengl);
    order_cards(s->on_paper && !s->checked ? (const double[CARDS]){0} : s->v + h->first_place, CARDS, h->cards);
    for (int i = 0; i < CARDS; i++)
        h->holding[i] = shuffled ? dealt_matrix(s->v, h->cards[i]) : h->cards[i];
    prj_vec4 p = flag_point;
    for (int i = CARDS; i-- > 0;) {
        p = prj_mat4_transform(h->matrices[h->holding[i]], p);
        h->results[i] = p = (prj_vec4){(float)as_shown(p.x, 2), (float)as_shown(p.y, 2), (float)as_shown(p.z, 2),
                                       (float)as_shown(p.w, 2)};
    }
    return true;
}

static const char *matrix_on_card(canvas *c, const hand *h, int number)
{
    const char *source = matrix_source(c, &h->matrices[number], &h->in_opengl[number], h->decimals);
    if (h->named || number != 1)
        return source;
    const char *row_end = strchr(source, ';'), *entry = row_end;
    while (entry[-1] != '&')
        entry--;
    return say(c, "%.*s@lit{@camera{~?~}}%s", (int)(entry - source), source, row_end);
}

static const char *card_name(canvas *c, const hand *h, int slot, bool brief_name)
{
    static const char *const names[CARDS] = {N_("$P$  projection"), N_("$V$  view"), N_("$M$  model")};
    const char *name = brief_name ? say(c, "$%c$", "PVM"[h->holding[slot]]) : _(names[h->holding[slot]]);
    const int letter = 'A' + h->cards[slot];
    return !h->shuffled ? name : h->named ? say(c, _("%c: %s"), letter, name) : say(c, _("card %c"), letter);
}

/* Under the gap between two cards: what the left one takes, and what the right one gives. */
static void draw_joint(const stage *s, point top, int left, int right)
{
    static const char *const spaces[CARDS + 1] = {N_("clip"), N_("view"), N_("world"), N_("model")};
    const bool fits = left + 1 == right;
    const double reach = s->stacked ? 30 : 60;
    for (int way = -1; way <= 1; way += 2)
        draw_line(s->c, moved(top, pt(way * reach, 0), 1), moved(top, pt(0, 26), 1),
                  fits ? SUBJECT(INK_TEXT) : WRONG(INK_TEXT));
    if (s->stacked)
        draw_label(s->c, s->area, moved(top, pt(0, 24), 1), BELOW, LABEL_SIZE, INK_TEXT,
                   fits ? _("match") : _("clash"));
    else
        draw_label(s->c, s->area, moved(top, pt(0, 24), 1), BELOW, HEADING_SIZE, INK_TEXT,
                   say(s->c, fits ? "@b{%s = %s}" : "%s ≠ %s", _(spaces[left + 1]), _(spaces[right])));
}

/* Its name, its matrix, what it makes of the point, and its spaces. A challenge holds some of those back. */
static void draw_card(canvas *c, box face, const hand *h, int slot)
{
    static const char *const notes[CARDS] = {N_("clip ← view"), N_("view ← world"), N_("world ← model")};
    box inside = draw_blank_card(c, face, INK_PANEL, INK_MUTED);
    draw_text(c, cut_top(&inside, 32, 0), 0.5, HEADING_SIZE, INK_TEXT, card_name(c, h, slot, false));
    draw_text(c, cut_bottom(&inside, 34, 0), 0.5, LABEL_SIZE, INK_TEXT, h->named ? _(notes[h->holding[slot]]) : "");
    if (!h->shuffled)
        draw_formula_centred(c, cut_bottom(&inside, inside.height / 2, 0),
                             say(c, _("@words{gives}~ @texture{%s}"), column_source(c, h->results[slot], "texture")));
    draw_formula_centred(c, inside, matrix_on_card(c, h, h->holding[slot]));
}

/* Until the check, a challenge does not say which end acts first. */
static const char *heading(const stage *s, const hand *h, int slot)
{
    static const char *const turns[CARDS] = {N_("acts last"), N_("acts second"), N_("acts first")};
    return h->named ? _(turns[slot]) : s->on_paper ? "" : say(s->c, _("place %d"), slot + 1);
}

/* The cards are too narrow for their matrices when stacked, and each matrix then has a pane of its own. */
static void draw_card_row(stage *s, box area, const box panes[CARDS], const hand *h)
{
    canvas *c = s->c;
    cut_bottom(&area, 62, 0);
    box row = box_inset(area, 0, h->shuffled ? fmax(area.height - 330, 0) / 2 : 0);
    const box heads = cut_top(&row, CAPTION_HEIGHT, 0);
    draw_text(c, cut_right(&row, 62, 0), 0.5, LABEL_SIZE, INK_TEXTURE, _("point"));
    box faces[CARDS];
    cut_columns(row, 12, CARDS, faces);
    for (int i = 0; i < CARDS; i++) {
        if (s->stacked) {
            draw_text(c, draw_blank_card(c, faces[i], INK_PANEL, INK_MUTED), 0.5, HEADING_SIZE, INK_TEXT,
                      card_name(c, h, i, true));
            draw_card(c, box_inset(captioned(c, panes[i], heading(s, h, i)), 70, 0), h, i);
        } else {
            captioned(c, (box){faces[i].x, heads.y, faces[i].width, heads.height}, heading(s, h, i));
            draw_card(c, faces[i], h, i);
        }
        if (h->named && i > 0)
            draw_joint(s, pt(faces[i].x - 6, row.y + row.height), h->holding[i - 1], h->holding[i]);
    }
    for (int card = 0; card < CARDS; card++)
        handle_card(s, faces[card_slot(s->v + h->first_place, CARDS, card)], row, h->first_place + card, h->first_place,
                    CARDS);
}

/* Where the cards, in their present order, send a corner of the flag. NaN behind the eye. */
static point through_cards(const hand *h, int corner)
{
    prj_vec4 p = {mark_outline[corner].x, mark_outline[corner].y, 0, 1};
    for (int i = CARDS; i-- > 0;)
        p = prj_mat4_transform(h->matrices[h->holding[i]], p);
    const prj_vec3 window = prj_project_clip(&h->camera, p).window;
    return pt(window.x, window.y);
}

static void draw_flag_outline(const stage *s, const view *picture, const hand *h, bool right)
{
    point outline[MARK_CORNERS];
    bool seen = false;
    for (int i = 0; i < MARK_CORNERS; i++) {
        outline[i] = through_cards(h, i);
        seen |= box_holds(picture->pane.area, pane_to_page(&picture->pane, outline[i]));
    }
    pane_outline(&picture->pane, outline, MARK_CORNERS, (pen){.ink = INK_TEXTURE, .width = 3, .dashed = !right});
    if (!seen)
        draw_label(s->c, picture->pane.area, box_at(picture->pane.area, 0.5, 0.25), CENTRED, LABEL_SIZE, INK_TEXTURE,
                   _("out of sight"));
    if (!right)
        pane_label(&picture->pane, view_point(picture, mark_foot(s->v)), BELOW, INK_TEXT, _("should be here"));
    pane_verdict(&picture->pane, right);
}

/* False if there is nothing to show. */
static bool draw_cards(stage *s, hand *h, view *picture)
{
    box row = s->area, frame = cut_right(&row, 0.34 * row.width, 8), panes[CARDS] = {0};
    const double tall = card_height + (moment_step(s->moment)->challenge ? 0 : result_height);
    STAGE_PANES(s, {&row, 180}, {&frame, STACK_WIDTH}, {&panes[0], tall}, {&panes[1], tall}, {&panes[2], tall});
    if (!deal(s, h))
        return false;
    scene world = bare_floor();
    scene_add_mark(&world, mark_foot(s->v), post_height);
    *picture =
        view_show(s, frame, h->named ? _("@texture{Where this order puts the flag}") : _("Where the flag belongs"),
                  &h->camera, &world);
    draw_card_row(s, row, panes, h);
    return true;
}

void camera_draw_product(stage *s)
{
    canvas *c = s->c;
    hand h;
    view picture;
    if (!draw_cards(s, &h, &picture))
        return;
    draw_flag_outline(s, &picture, &h, h.holding[0] == 0 && h.holding[1] == 1);
    const prj_vec3 window = prj_project_clip(&h.camera, h.results[0]).window;
    picture_marker(&picture.pane, pt(window.x, window.y), INK_TEXTURE);
    const char *name = _("@texture{@words{point}}");
    const char letters[CARDS] = {"PVM"[h.holding[0]], "PVM"[h.holding[1]], "PVM"[h.holding[2]]};
    stage_formula(s, "%s = (0, 1, 0, 1)\n%.3s~%s = %c (%c (%c~%s))\n= %s", name, letters, name, letters[0], letters[1],
                  letters[2], name, quadruple(c, h.results[0], 5, 2));
    stage_probe(s, &h.camera, NULL, prj_add(mark_foot(s->v), prj_scale(WORLD_UP, post_height)));
}

void camera_draw_order(stage *s)
{
    hand h;
    view picture;
    if (!draw_cards(s, &h, &picture))
        return;
    if (s->checked) {
        h.matrices[1].m[12] = value_of(s, ENTRY);
        draw_flag_outline(s, &picture, &h, s->verdict.solved);
    }
    stage_formula(s, _("@words{the flag's foot} = %s\n@camera{@words{the eye}~e} = @camera{%s}"),
                  triple(s->c, stage_world(s, mark_foot(s->v)), 4, 1), triple(s->c, h.camera.pose.eye, 4, h.decimals));
}
