/* Cards, on which matrices are shown and put in order. */
#ifndef STAGE_CARDS_H
#define STAGE_CARDS_H

#include "draw/formula.h"

/* Returns the room inside it. */
box draw_blank_card(canvas *c, box face, ink paper, ink edge);

/* For a matrix on a card or under a picture. */
void draw_formula_centred(canvas *c, box area, const char *source);

/* How many cards lie to the left of one, given each one's place. Equal places keep their order. */
int card_slot(const double *places, int count, int card);

/* The numbers of the cards from left to right. */
void order_cards(const double *places, int count, int *order);

#endif
