#include "typeset.h"

#include "base/strings.h"
#include "browser.h"

/* A part of a run that stays on one line. */
typedef struct piece {
    text_run run;
    double x;
    int line;
} piece;

struct typeset_text {
    typeset_text *older;
    double size;
    piece *pieces;
    size_t count;
};

static void use_font(const text_run *run, double size)
{
    browser_font((int)run->face, size * run->scale, run->italic, run->bold);
}

static double width_of(const text_run *run, double size)
{
    use_font(run, size);
    return browser_measure(run->text, run->length);
}

/* A new line is always a piece of its own. So is a space if text wraps, and each character if it is cut. */
static size_t piece_length(const char *text, size_t most, overflow beyond)
{
    if (beyond == OVERFLOW_IS_CUT)
        return MAX(character_length(text), 1);
    size_t length = 0;
    while (length < most && text[length] != '\n' && (text[length] != ' ' || beyond != OVERFLOW_WRAPS))
        length++;
    return MAX(length, 1);
}

static void split(typeset_text *text, const text_block *block)
{
    for (const text_run *run = block->runs; run < block->runs + block->count; run++) {
        piece next = {.run = *run};
        for (const char *end = run->text + run->length; next.run.text < end; next.run.text += next.run.length) {
            next.run.length = piece_length(next.run.text, (size_t)(end - next.run.text), block->overflow);
            APPEND(text->pieces, text->count, next);
        }
    }
}

static bool is_only(const piece *p, char character)
{
    return p->run.length == 1 && *p->run.text == character;
}

static double word_width(const typeset_text *text, size_t first)
{
    double width = 0;
    for (size_t i = first; i < text->count && !is_only(&text->pieces[i], ' ') && !is_only(&text->pieces[i], '\n'); i++)
        width += width_of(&text->pieces[i].run, text->size);
    return width;
}

static text_extent place(typeset_text *text, const text_block *block)
{
    text_extent extent = {0, 1};
    double x = 0;
    for (size_t i = 0; i < text->count; i++) {
        piece *p = &text->pieces[i];
        text_run ellipsis = p->run;
        ellipsis.text = "…";
        ellipsis.length = strlen(ellipsis.text);
        const double end = x + width_of(&p->run, text->size);
        const bool may_wrap = block->overflow == OVERFLOW_WRAPS && is_only(p, ' ');
        if (is_only(p, '\n') || (may_wrap && end + word_width(text, i + 1) > block->width)) {
            p->run.length = 0;
            extent.lines++;
            x = 0;
            continue;
        }
        const bool cut = block->overflow == OVERFLOW_IS_CUT && end + width_of(&ellipsis, text->size) > block->width;
        *p = (piece){cut ? ellipsis : p->run, x, extent.lines - 1};
        text->count = cut ? i + 1 : text->count;
        x = cut ? x + width_of(&ellipsis, text->size) : end;
        extent.width = fmax(extent.width, x);
    }
    return extent;
}

typeset_text *typeset(device *d, const text_block *block, text_extent *extent)
{
    typeset_text *text = NEW(typeset_text, 1);
    *text = (typeset_text){.older = d->newest_text, .size = block->size};
    d->newest_text = text;
    split(text, block);
    *extent = place(text, block);
    return text;
}

void typeset_show(UNUSED device *d, typeset_text *text, point first_baseline, double line_pitch)
{
    for (const piece *p = text->pieces; p < text->pieces + text->count; p++) {
        use_font(&p->run, text->size);
        browser_write(p->run.text, p->run.length, p->run.rgb, first_baseline.x + p->x,
                      first_baseline.y + line_pitch * p->line - p->run.rise);
    }
}

void typeset_free_all(device *d)
{
    for (typeset_text *text; (text = d->newest_text); free(text)) {
        d->newest_text = text->older;
        free(text->pieces);
    }
}
