#include "tidy.h"

#include <string.h>

static void strike(GArray *numbers, guint from, guint to)
{
    for (guint i = from; i < to; i++)
        number_at(numbers, i)->line = 0;
}

/* Removes the numbers that were struck. Their gaps join the next number's. */
static void sweep(GArray *numbers)
{
    guint kept = 0;
    unsigned gap = 0;
    for (guint i = 0; i < numbers->len; i++) {
        numeral n = *number_at(numbers, i);
        gap = n.gap |= gap;
        if (n.line != 0) {
            *number_at(numbers, kept++) = n;
            gap = 0;
        }
    }
    g_array_set_size(numbers, kept);
}

/* GLM's x is also r and s. Only x, y, z and w have a key. */
static void drop_aliases(GArray *numbers)
{
    for (guint i = 0; i + 2 < numbers->len; i++) {
        const numeral *n = number_at(numbers, i);
        bool aliases = n->key >= 0 && n->key < 4 && n->stem == 0;
        for (int j = 1; j <= 2; j++)
            aliases &= same_value(n, n + j) && (n[j].gap & GAP_WORD) && n[j].key < 0 && n[j].stem == 0;
        if (aliases)
            strike(numbers, i + 1, i + 3);
    }
    sweep(numbers);
}

static bool is_whole(const numeral *n, double value)
{
    return n->value == value && !n->mark;
}

/* How many lines from `start` on have `width` numbers each, the first of which counts up from 0 or 1. */
static guint numbered_lines(const GArray *numbers, guint start, guint width)
{
    const double first = number_at(numbers, start)->value == 1;
    guint lines = 0;
    for (guint line = start; line < numbers->len && is_whole(number_at(numbers, line), first + lines) &&
                             run_end(numbers, line, GAP_NEWLINE) == line + width;
         line += width)
        lines++;
    return lines;
}

static bool is_heading(const GArray *numbers, guint start, guint width)
{
    const numeral *n = number_at(numbers, start);
    bool counts = (width == 3 || width == 4) && start + 4 * width <= numbers->len && !n->bracketed &&
                  (start == 0 || (n->gap & (GAP_BREAK | GAP_BLANK_LINE)));
    for (guint i = 0; i < width && counts; i++)
        counts = n[i].value == (n->value == 1) + i && (i == 0 || !(n[i].gap & GAP_NAME));
    return counts && !is_whole(&n[width], n->value + width);
}

static void drop_numbering(GArray *numbers)
{
    for (guint start = 0, end; start < numbers->len; start = end) {
        end = run_end(numbers, start, GAP_NEWLINE);
        const guint width = end - start;
        if (is_heading(numbers, start, width)) {
            strike(numbers, start, end);
            continue;
        }
        const guint lines =
            width > 1 && !number_at(numbers, start)->bracketed ? numbered_lines(numbers, start, width) : 0;
        if (lines < (width == 2 ? 9 : 3))
            continue;
        for (guint i = 0; i < lines; i++)
            strike(numbers, start + i * width, start + i * width + 1);
        end = start + lines * width;
        if (end < numbers->len && !(number_at(numbers, end)->gap & GAP_BREAK) &&
            is_whole(number_at(numbers, end), number_at(numbers, start)->value + lines))
            strike(numbers, end, end + 1); /* a row that has lost some of its values */
    }
    sweep(numbers);
}

/* Puts the lines of the block [second, end) beside those of [first, second), if there are as many. */
static bool join_blocks(GArray *numbers, guint first, guint second, guint end)
{
    numeral joined[16];
    guint count = 0, lines[2] = {first, second};
    const guint ends[2] = {second, end};
    while (end - first <= 16 && lines[0] < second && lines[1] < end)
        for (int block = 0; block < 2; block++) {
            const guint from = lines[block];
            lines[block] = MIN(run_end(numbers, from, GAP_NEWLINE), ends[block]);
            memcpy(&joined[count], number_at(numbers, from), (lines[block] - from) * sizeof(numeral));
            joined[count].gap = block ? GAP_SPACE : joined[count].gap;
            count += lines[block] - from;
        }
    if (count == end - first)
        memcpy(number_at(numbers, first), joined, count * sizeof(numeral));
    return count == end - first;
}

static void join_wrapped_columns(GArray *numbers)
{
    for (guint first = 0, end; first < numbers->len; first = end) {
        end = run_end(numbers, first, GAP_COLUMNS | GAP_NAME);
        while ((number_at(numbers, first)->gap & GAP_COLUMNS) && end < numbers->len &&
               !(number_at(numbers, end)->gap & GAP_NAME)) {
            const guint second = end;
            end = run_end(numbers, second, GAP_COLUMNS | GAP_NAME);
            if (!join_blocks(numbers, first, second, end)) {
                end = second;
                break;
            }
        }
    }
}

void tidy_tables(GArray *numbers)
{
    drop_aliases(numbers);
    join_wrapped_columns(numbers);
    drop_numbering(numbers);
}

void drop_summaries(GArray *numbers)
{
    for (guint i = 0; i < numbers->len; i++)
        if (number_at(numbers, i)->abridged)
            strike(numbers, i, i + 1);
    sweep(numbers);
}

void drop_prefixes(GArray *numbers)
{
    for (guint line = 0, line_end; line < numbers->len; line = line_end) {
        line_end = run_end(numbers, line, GAP_NEWLINE);
        guint row = line, row_end = line;
        for (guint start = line, end; start < line_end; start = end) {
            end = run_end(numbers, start, GAP_BREAK | GAP_NEWLINE);
            if (end - start >= row_end - row)
                row = start, row_end = end;
        }
        if (row_end - row == 3 || row_end - row == 4) {
            strike(numbers, line, row);
            strike(numbers, row_end, line_end);
        }
    }
    sweep(numbers);
}
