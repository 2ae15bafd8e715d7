#include "cards.h"

box draw_blank_card(canvas *c, box face, ink paper, ink edge)
{
    fill_box(c, face, 8, paper, 1);
    draw_box(c, face, 8, OBJECT(edge));
    return box_inset(face, 10, 10);
}

void draw_matrix_card(canvas *c, box face, const char *name, const char *matrix, const char *note)
{
    box inside = draw_blank_card(c, face, INK_PANEL, INK_MUTED);
    draw_text(c, cut_top(&inside, 32, 0), 0.5, HEADING_SIZE, INK_TEXT, name);
    draw_text(c, cut_bottom(&inside, 28, 0), 0.5, LABEL_SIZE, INK_TEXT, note);
    draw_formula(c, inside, matrix);
}

int card_slot(const double *places, int count, int card)
{
    int slot = 0;
    for (int other = 0; other < count; other++)
        slot += places[other] < places[card] || (places[other] == places[card] && other < card);
    return slot;
}

void order_cards(const double *places, int count, int *order)
{
    for (int card = 0; card < count; card++)
        order[card_slot(places, count, card)] = card;
}
