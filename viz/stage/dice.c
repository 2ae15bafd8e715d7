#include "dice.h"

#include <math.h>

/* SplitMix64: Steele, Lea and Flood, "Fast splittable pseudorandom number generators", 2014. */
static uint64_t roll(dice *random)
{
    uint64_t bits = random->state += 0x9e3779b97f4a7c15;
    bits = (bits ^ bits >> 30) * 0xbf58476d1ce4e5b9;
    bits = (bits ^ bits >> 27) * 0x94d049bb133111eb;
    return bits ^ bits >> 31;
}

int random_index(dice *random, int first, int end)
{
    return first + (int)(roll(random) % (uint64_t)(end - first));
}

bool random_flip(dice *random)
{
    return random_index(random, 0, 2);
}

double random_multiple(dice *random, double low, double high, double spacing)
{
    return low + spacing * random_index(random, 0, (int)round((high - low) / spacing) + 1);
}
