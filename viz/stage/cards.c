#include "cards.h"

box draw_blank_card(canvas *c, box face, ink paper, ink edge)
{
    fill_box(c, face, 8, paper, 1);
    draw_box(c, face, 8, OBJECT(edge));
    return box_inset(face, 10, 10);
}

void draw_formula_centred(canvas *c, box area, const char *source)
{
    cut_left(&area, fmax(area.width - formula_extent(c, source).x, 0) / 2, 0);
    draw_formula(c, area, source);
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
