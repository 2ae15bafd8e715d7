#include "theme.h"

#include <string.h>

/* Every ink that carries text has a contrast of 5 or more on its paper. */
static const struct {
    const char *name;
    uint32_t light, dark;
} inks[INK_COUNT] = {
    [INK_TEXT] = {"text", 0x1d2025, 0xe8e6e1},   [INK_CAMERA] = {"camera", 0x0072b2, 0x56b4e9},
    [INK_LIGHT] = {"light", 0xb84a00, 0xf0a030}, [INK_TEXTURE] = {"texture", 0x007a5a, 0x4fd6a8},
    [INK_DEPTH] = {"depth", 0x4b1d8f, 0xe070b0}, [INK_MUTED] = {"muted", 0x646971, 0x9aa1ab},
    [INK_SLATE] = {"slate", 0x8593A6, 0x8593A6}, [INK_SAGE] = {"sage", 0x8BA08E, 0x8BA08E},
    [INK_CLAY] = {"clay", 0xB48F7C, 0xB48F7C},   [INK_HIGHLIGHT] = {"highlight", 0xf2cf1d, 0xb39b2e},
    [INK_GRID] = {"grid", 0xd9d7d0, 0x353b45},   [INK_PANEL] = {"panel", 0xf2f0ea, 0x1c2027},
    [INK_PAPER] = {"paper", 0xfbfaf7, 0x14171c},
};

uint32_t theme_colour(bool dark, ink which)
{
    return dark ? inks[which].dark : inks[which].light;
}

const char *ink_name(ink which)
{
    return inks[which].name;
}

bool ink_named(const char *name, size_t length, ink *found)
{
    for (ink i = 0; i < INK_COUNT; i++)
        if (strlen(inks[i].name) == length && memcmp(inks[i].name, name, length) == 0) {
            *found = i;
            return true;
        }
    return false;
}
