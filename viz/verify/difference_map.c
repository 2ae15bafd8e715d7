#include "difference_map.h"

#include "draw/text.h"
#include "render/wide.h"

enum {
    DECADES = 2, /* on each side of the limit */
    SCALE_STEPS = 128
};

uint32_t excess_colour(float excess)
{
    const float along = log10f(excess) / DECADES;
    if (excess <= 1)
        return mix_colours(0xFFFFFFFF, 0xFFA9C6DE, amount_of(1 + along));
    return mix_colours(0xFFF59A23, 0xFF7A0C14, amount_of(along));
}

/* An error is widened, so that a single pixel shows. What is allowed is not. */
static float shown_excess(const view_result *view, int x, int y)
{
    float worst = 0;
    for (int row = MAX(y - 1, 0); row <= MIN(y + 1, VIEW_HEIGHT - 1); row++)
        for (int column = MAX(x - 1, 0); column <= MIN(x + 1, VIEW_WIDTH - 1); column++)
            worst = fmaxf(worst, view->excess[row * VIEW_WIDTH + column]);
    return worst > 1 ? worst : view->excess[y * VIEW_WIDTH + x];
}

void fill_difference_map(const view_result *view, uint32_t *map)
{
    for (int i = 0; i < VIEW_PIXELS; i++) {
        const float green = (float)(view->theirs[i] >> 8 & 255) / 255;
        map[i] = dimmed(excess_colour(shown_excess(view, i % VIEW_WIDTH, i / VIEW_WIDTH)), 0.85f + 0.15f * green);
    }
}

void draw_difference_scale(canvas *c, box area)
{
    static const char *const marks[2 * DECADES + 1] = {"0.01", "0.1", "@b{1: the limit}", "10", "100"};
    uint32_t colours[SCALE_STEPS];
    for (int i = 0; i < SCALE_STEPS; i++)
        colours[i] = excess_colour(powf(10, DECADES * ((2 * (float)i + 1) / SCALE_STEPS - 1)));
    const box bar = cut_top(&area, 10, 2);
    draw_pixels(c, bar, colours, SCALE_STEPS, 1, false);
    draw_box(c, bar, 0, HAIRLINE(INK_GRID));
    for (int i = 0; i <= 2 * DECADES; i++)
        draw_text(c, area, (double)i / (2 * DECADES), SMALL_SIZE, INK_MUTED, marks[i]);
}
