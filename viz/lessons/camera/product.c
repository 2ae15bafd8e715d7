/* The product P V M, as cards to put in order. */
#include "model.h"

#include "draw/formula.h"

typedef struct hand {
    prj_camera camera;
    prj_mat4 matrices[CARDS], in_opengl[CARDS]; /* P, V and M, rounded as they are shown */
    int decimals;
    int first_place;                  /* the first of the cards' three parameters */
    int cards[CARDS], holding[CARDS]; /* from the left: each card, and the number of its matrix */
    bool named;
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
    *h = (hand){.decimals = 1, .first_place = shuffled ? PLACE_A : CARD_P, .named = !shuffled || s->checked};
    if (!stage_camera(s, &h->camera, prj_look_at(eye_of(s->v), target_of(s->v), WORLD_UP), card_lens(), VIEWPORT))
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
    return h->first_place == CARD_P ? name
           : h->named               ? say(c, _("%c: %s"), letter, name)
                                    : say(c, _("card %c"), letter);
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

/* The cards are too narrow for their matrices when stacked, and each matrix then has a pane of its own. */
static void draw_card_row(stage *s, box area, const box panes[CARDS], const hand *h)
{
    static const char *const notes[CARDS] = {N_("clip ← view"), N_("view ← world"), N_("world ← model")};
    static const char *const turns[CARDS] = {N_("acts last"), N_("acts second"), N_("acts first")};
    canvas *c = s->c;
    const bool ordered = !s->on_paper || s->checked;
    cut_bottom(&area, 66, 0);
    box row = box_inset(area, 0, fmax(area.height - 290, 0) / 2);
    const box heads = cut_top(&row, 28, 4);
    draw_text(c, cut_right(&row, 62, 0), 0.5, LABEL_SIZE, INK_TEXTURE, _("point"));
    box faces[CARDS];
    cut_columns(row, 12, CARDS, faces);
    for (int i = 0; i < CARDS; i++) {
        if (ordered && !s->stacked)
            draw_text(c, (box){faces[i].x, heads.y, faces[i].width, heads.height}, 0.5, PROSE_SIZE, INK_MUTED,
                      _(turns[i]));
        if (s->stacked)
            draw_text(c, draw_blank_card(c, faces[i], INK_PANEL, INK_MUTED), 0.5, HEADING_SIZE, INK_TEXT,
                      card_name(c, h, i, true));
        draw_matrix_card(
            c, s->stacked ? box_inset(captioned(c, panes[i], ordered ? _(turns[i]) : ""), 70, 0) : faces[i],
            card_name(c, h, i, false), matrix_on_card(c, h, h->holding[i]), h->named ? _(notes[h->holding[i]]) : "");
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

static void draw_flag_outline(const view *picture, const hand *h, bool right)
{
    point outline[MARK_CORNERS];
    bool seen = false;
    for (int i = 0; i < MARK_CORNERS; i++) {
        outline[i] = through_cards(h, i);
        seen |= box_holds(picture->pane.area, pane_to_page(&picture->pane, outline[i]));
    }
    pane_outline(&picture->pane, outline, MARK_CORNERS, (pen){.ink = INK_TEXTURE, .width = 3, .dashed = !right});
    if (!seen)
        draw_label(picture->pane.c, picture->pane.area, box_at(picture->pane.area, 0.5, 0.25), CENTRED, LABEL_SIZE,
                   INK_TEXTURE, _("out of sight"));
    pane_verdict(&picture->pane, right);
}

/* False if there is nothing to show. */
static bool draw_cards(stage *s, hand *h, view *picture)
{
    box row = s->area, frame = cut_right(&row, 0.34 * row.width, 8), panes[CARDS] = {0};
    STAGE_PANES(s, {&row, 180}, {&frame, PICTURE_HEIGHT}, {&panes[0], 210}, {&panes[1], 210}, {&panes[2], 210});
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
    draw_flag_outline(&picture, &h, h.holding[0] == 0 && h.holding[1] == 1);
    prj_vec4 p = {0, 1, 0, 1};
    const char *product = _("@texture{@words{point}}"), *lines = say(c, "%s = %s", product, quadruple(c, p, 6, 2));
    for (int i = CARDS; i-- > 0;) {
        p = prj_mat4_transform(h.matrices[h.holding[i]], p);
        p = (prj_vec4){(float)as_shown(p.x, 2), (float)as_shown(p.y, 2), (float)as_shown(p.z, 2),
                       (float)as_shown(p.w, 2)};
        product = say(c, "%c%s%s", "PVM"[h.holding[i]], i == CARDS - 1 ? "~" : "", product);
        lines = say(c, "%s\n%s = %s", lines, product, quadruple(c, p, 6, 2));
    }
    stage_formula(s, "%s", lines);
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
        draw_flag_outline(&picture, &h, s->verdict.solved);
    }
    stage_formula(s, _("@words{the flag's foot} = %s\n@camera{@words{the eye}~e} = @camera{%s}"),
                  triple(s->c, stage_world(s, mark_foot(s->v)), 4, 1), triple(s->c, h.camera.pose.eye, 4, h.decimals));
}
