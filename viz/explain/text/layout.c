#include "layout.h"

#include <stdlib.h>
#include <string.h>

phrase line_around(const char *plain, const numeral *n)
{
    const char *start = plain + n->start, *end = plain + n->end;
    for (int i = 0; i < 24 && start > plain && start[-1] != '\n'; i++)
        start = g_utf8_prev_char(start);
    for (int i = 0; i < 24 && *end && *end != '\n'; i++)
        end = g_utf8_next_char(end);
    return excerpt(start, (size_t)(end - start), 80);
}

/* How far a gap sets two numbers apart. */
static int strength(const numeral *n)
{
    return 8 * n->closings + 4 * !!(n->gap & GAP_BLANK_LINE) + 2 * !!(n->gap & GAP_NEWLINE) +
           !!(n->gap & GAP_SEMICOLON);
}

/* Whether the widest gaps come after each `width` numbers. */
static bool has_rows_of(const numeral *run, guint count, guint width)
{
    int within = 0, between = INT_MAX;
    for (guint i = 1; i < count; i++) {
        if (i % width)
            within = MAX(within, strength(&run[i]));
        else if (run[i].closings == run[width].closings)
            between = MIN(between, strength(&run[i]));
        else
            return false;
    }
    return between > within;
}

/* A list with no rows: on one line, one to a line, or wrapped anywhere. */
static bool is_flat(const numeral *run, guint count)
{
    bool even = true;
    for (guint i = 1; i < count; i++) {
        if (run[i].closings != run[1].closings || (run[i].gap & GAP_PROSE && i % 4 && !(run[i].gap & GAP_NEWLINE)))
            return false;
        even &= strength(&run[i]) == strength(&run[1]);
    }
    return even || run[0].bracketed || (count == 16 && !(run[1].gap & GAP_PROSE));
}

/* In "0,5 0,25" the commas are decimal marks, not separators. */
static bool separated_alike(const numeral *run, guint count, guint width)
{
    bool bare_comma = false, no_comma = false, dot = false, comma = false;
    for (guint i = 0; i < count; i++) {
        dot |= run[i].mark == '.';
        comma |= run[i].mark == ',';
        if (i % width == 0)
            continue;
        bare_comma |= run[i].gap == GAP_COMMA && !run[i].mark && !run[i - 1].mark;
        no_comma |= !(run[i].gap & (GAP_COMMA | GAP_NEWLINE));
    }
    return !(bare_comma && no_comma) && !(dot && comma);
}

/* Whether a number's line looks like a row of four, some of whose cells are no numbers. */
static bool is_spoilt_row(const char *plain, const numeral *n)
{
    const phrase line = line_around(plain, n);
    int cells = 0;
    for (const char *c = line.text; *(c += strspn(c, " ,;|&[]\\")); c += strcspn(c, " ,;|&[]\\"))
        cells++;
    return cells == 4 && !strpbrk(line.text, ":=");
}

/* Three rows may be what is left of four. */
static bool lacks_a_row(const GArray *numbers, guint start, guint count, const char *plain)
{
    const numeral *first = number_at(numbers, start), *last = first + count - 1;
    const bool more = start + count < numbers->len && last[1].line == last->line + 1;
    return (more && (last[1].gap & GAP_BREAK) == GAP_PROSE && strength(&last[1]) <= strength(first + count / 3)) ||
           (count == 12 && more && is_spoilt_row(plain, &last[1])) ||
           (count == 12 && start > 0 && first[-1].line == first->line - 1 && !(first->gap & GAP_NAME) &&
            is_spoilt_row(plain, &first[-1]));
}

static guint columns_of(const numeral *run, guint count)
{
    for (guint width = 3; width <= 4; width++)
        if (count % width == 0 && has_rows_of(run, count, width))
            return width;
    return 0;
}

/* With no name between its numbers. */
static layout unnamed_layout(const GArray *numbers, guint start, guint count, const char *plain)
{
    const numeral *run = number_at(numbers, start);
    int widest = 0;
    if (start + count > numbers->len)
        return (layout){0};
    const guint columns = columns_of(run, count);
    for (guint i = 1; i < count; i++) {
        if ((run[i].gap & GAP_NAME) || (run[i].gap & GAP_PROSE && !columns && !(run[i].gap & GAP_NEWLINE)))
            return (layout){0};
        widest = MAX(widest, strength(&run[i]));
    }
    if (!(columns || is_flat(run, count)) ||
        !separated_alike(run, count,
                         columns      ? columns
                         : count == 9 ? 3
                                      : 4) ||
        (count < 16 && columns && lacks_a_row(numbers, start, count, plain)))
        return (layout){0};
    const numeral *next = start + count < numbers->len ? &run[count] : NULL;
    if (!next || (next->gap & GAP_BREAK) || strength(next) > widest)
        return (layout){count, columns, 1};

    /* 4x4 matrices that were printed one after another. */
    guint copies = 1;
    for (; count == 16 && columns && start + 16 * copies + 16 <= numbers->len; copies++) {
        const numeral *copy = run + 16 * copies;
        bool alike = strength(copy) == widest && columns_of(copy, 16) && separated_alike(copy, 16, 4);
        for (int i = 0; i < 16; i++)
            alike &= !(copy[i].gap & GAP_BREAK);
        if (!alike)
            break;
        if (start + 16 * copies + 16 == numbers->len || (copy[16].gap & GAP_BREAK) || strength(&copy[16]) > widest)
            return (layout){16, 4, copies + 1};
    }
    return (layout){0};
}

/* With a name before each row or each number, as in row0 or M11. `by_stem` ends it where the names change. */
static layout named_layout(const GArray *numbers, guint start, bool by_stem)
{
    const numeral *run = number_at(numbers, start);
    guint width = 1;
    while (width < 5 && start + width < numbers->len && !(run[width].gap & GAP_BREAK))
        width++;
    guint count = 0;
    for (bool alike = width <= 4; alike && start + count + width <= numbers->len; count += alike ? width : 0) {
        const numeral *piece = run + count;
        alike = (count == 0 || (piece->gap & GAP_NAME)) && (!by_stem || piece->stem == run->stem) &&
                (start + count + width == numbers->len || (piece[width].gap & GAP_BREAK));
        for (guint i = 1; i < width; i++)
            alike &= !(piece[i].gap & GAP_BREAK) && !piece[i].closings;
    }
    const guint size = count == 9 || count == 12 ? count : 16;
    if (!count || count % size || (!by_stem && (count != 16 || width != 4)) || (size < 16 && width == 2) ||
        !separated_alike(run, count, size == 9 ? 3 : 4))
        return (layout){0};
    return (layout){size, width > 2 ? width : columns_of(run, size), count / size};
}

/* Whether the piece before this one is like it, so that any matrix would have started there. */
static bool continues(const GArray *numbers, guint start, bool by_stem)
{
    const numeral *n = number_at(numbers, start);
    guint width = 1, before = 1;
    while (width < 5 && start + width < numbers->len && !(n[width].gap & GAP_BREAK))
        width++;
    while (before < 5 && before < start && !((n - before)->gap & GAP_BREAK))
        before++;
    return start > 0 && before == width && (!by_stem || (n - before)->stem == n->stem);
}

layout layout_at(const GArray *numbers, guint start, const char *plain)
{
    static const guint sizes[] = {16, 12, 9};
    layout found = {0};
    for (size_t i = 0; i < G_N_ELEMENTS(sizes) && !found.count; i++)
        found = unnamed_layout(numbers, start, sizes[i], plain);
    for (int by_stem = 1; by_stem >= 0 && !found.count; by_stem--)
        if (!continues(numbers, start, by_stem))
            found = named_layout(numbers, start, by_stem);
    return found;
}

/* Sorts `count` groups of `size` numbers by their keys, if those all differ. */
static bool sort_groups(numeral *run, const int *keys, guint count, guint size)
{
    numeral sorted[16];
    for (guint i = 0; i < count; i++) {
        guint place = 0;
        for (guint j = 0; j < count; j++) {
            if (keys[j] < 0 || (j != i && keys[j] == keys[i]))
                return false;
            place += keys[j] < keys[i];
        }
        memcpy(&sorted[place * size], &run[i * size], size * sizeof(numeral));
    }
    memcpy(run, sorted, count * size * sizeof(numeral));
    return true;
}

void order_by_keys(numeral *run, layout shape)
{
    const guint width = shape.columns ? shape.columns : shape.count == 9 ? 3 : 4, rows = shape.count / width;
    int keys[16] = {0}, row_keys[4] = {0};
    bool down_columns = rows == width; /* m00 m10 m20 m30 is an order in its own right */
    for (guint i = 0; i < shape.count; i++) {
        keys[i] = run[i].key;
        down_columns &= i == 0 || keys[i] > keys[i % width ? i - 1 : i - width];
    }
    if (!down_columns && sort_groups(run, keys, shape.count, 1))
        return;
    for (guint row = 0; row < rows; row++) {
        const numeral first = run[row * width];
        row_keys[row] = sort_groups(run + row * width, keys + row * width, width, 1) ? first.outer_key : first.key;
    }
    sort_groups(run, row_keys, rows, width);
}
