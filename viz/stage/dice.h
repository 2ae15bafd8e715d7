/* Random numbers for challenges. A seed gives the same ones on every machine. */
#ifndef STAGE_DICE_H
#define STAGE_DICE_H

#include <stdbool.h>
#include <stdint.h>

typedef struct dice {
    uint64_t state; /* starts as the seed */
} dice;

/* From `first` up to, but not including, `end`. */
int random_index(dice *random, int first, int end);
bool random_flip(dice *random);

/* One of low, low + spacing, ..., high: a round number. */
double random_multiple(dice *random, double low, double high, double spacing);

#endif
