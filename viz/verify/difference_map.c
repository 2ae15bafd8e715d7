#include "difference_map.h"

#include "draw/text.h"
#include "render/wide.h"

enum {
    DECADES_BELOW = 2, /* the limit */
    DECADES_ABOVE = 4,
    DECADES = DECADES_BELOW + DECADES_ABOVE,
    SCALE_STEPS = 32 * DECADES
};

uint32_t excess_colour(float excess)
{
    if (excess <= 1)
        return mix_colours(0xFFFFFFFF, 0xFFA9C6DE, amount_of(1 + log10f(excess) / (float)DECADES_BELOW));
    const float along = 2 * log10f(excess) / (float)DECADES_ABOVE;
    return mix_colours(mix_colours(0xFFFFB028, 0xFFD8341C, amount_of(along)), 0xFF380830, amount_of(along - 1));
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
    static const char *const marks[DECADES / 2 + 1] = {"0.01", "@b{1, the limit}", "100", "10,000"};
    uint32_t colours[SCALE_STEPS];
    for (int i = 0; i < SCALE_STEPS; i++)
        colours[i] =
            excess_colour(powf(10, (float)DECADES * ((float)i + 0.5f) / (float)SCALE_STEPS - (float)DECADES_BELOW));
    const box bar = cut_top(&area, 10, 2);
    draw_pixels(c, bar, colours, SCALE_STEPS, 1, false);
    draw_box(c, bar, 0, HAIRLINE(INK_GRID));
    for (int decade = 0; decade <= DECADES; decade += 2) {
        const double along = (double)decade / (double)DECADES;
        const box slot = {area.x + (along - 0.5) * area.width, area.y, area.width, area.height};
        const bool at_end = decade % DECADES == 0;
        draw_text(c, at_end ? area : slot, at_end ? along : 0.5, SMALL_SIZE, INK_MUTED, marks[decade / 2]);
    }
}
