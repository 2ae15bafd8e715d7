#include "paste.h"

#include "numbers.h"

#include <gio/gio.h>
#include <string.h>

static number *at(const GArray *numbers, guint index)
{
    return &g_array_index(numbers, number, index);
}

static bool same_value(const number *a, const number *b)
{
    return a->value == b->value || (isnan(a->value) && isnan(b->value));
}

/* Whether the gaps inside each group of four agree with the first group's, in the respects that `mask` names. */
static bool punctuated_alike(const number run[16], unsigned mask)
{
    bool bare_comma = false, no_comma = false, dot = false, comma = false;
    for (int i = 0; i < 16; i++) {
        dot |= run[i].mark == '.';
        comma |= run[i].mark == ',';
        if (i % 4 == 0)
            continue;
        if ((run[i].gap ^ run[i % 4].gap) & mask)
            return false;
        bare_comma |= run[i].gap == GAP_COMMA && !run[i].mark && !run[i - 1].mark;
        no_comma |= !(run[i].gap & (GAP_COMMA | GAP_NEWLINE));
    }
    /* In "0,5 0,25" the commas are decimal marks, not separators. */
    return !(bare_comma && no_comma) && !(dot && comma);
}

/* How many different matrices there are, up to 2, and where the first starts. */
static int find_runs(const GArray *numbers, unsigned mask, guint *first)
{
    int found = 0;
    for (guint start = 0; start + 16 <= numbers->len; start++) {
        const number *run = at(numbers, start);
        if ((start > 0 && !(run[0].gap & GAP_BREAK)) || (start + 16 < numbers->len && !(run[16].gap & GAP_BREAK)) ||
            !punctuated_alike(run, mask))
            continue;
        if (found == 0)
            *first = start;
        found = 1;
        for (guint i = 0; i < 16; i++)
            if (!same_value(&run[i], at(numbers, *first + i)))
                return 2;
    }
    return found;
}

/* Removes the numbers whose line has been set to 0. Their gaps join the next number's. */
static void sweep(GArray *numbers)
{
    guint kept = 0;
    unsigned gap = 0;
    for (guint i = 0; i < numbers->len; i++) {
        number n = *at(numbers, i);
        gap = n.gap |= gap;
        if (n.line != 0) {
            *at(numbers, kept++) = n;
            gap = 0;
        }
    }
    g_array_set_size(numbers, kept);
}

static void strike(GArray *numbers, guint from, guint to)
{
    for (guint i = from; i < to; i++)
        at(numbers, i)->line = 0;
}

/* The index after the last number from `start` on that no gap of a kind in `mask` parts from it. */
static guint run_end(const GArray *numbers, guint start, unsigned mask)
{
    guint end = start + 1;
    while (end < numbers->len && !(at(numbers, end)->gap & mask))
        end++;
    return end;
}

/* A debugger's one-line summary, cut short, above the full values. */
static void drop_summaries(GArray *numbers)
{
    for (guint i = 0; i < numbers->len; i++)
        if (at(numbers, i)->abridged)
            strike(numbers, i, i + 1);
}

/* A union shows each value under several names, or the whole matrix several times. */
static void drop_repeats(GArray *numbers)
{
    const guint times = numbers->len / 16;
    bool each = times > 1 && numbers->len % 16 == 0, whole = each;
    for (guint i = 0; i < numbers->len && (each || whole); i++) {
        each &= same_value(at(numbers, i), at(numbers, i - i % times)) && (at(numbers, i)->gap & GAP_WORD);
        whole &= same_value(at(numbers, i), at(numbers, i % 16));
    }
    if (whole)
        g_array_set_size(numbers, 16);
    else if (each)
        for (guint i = 0; i < numbers->len; i += times)
            strike(numbers, i + 1, i + times);
}

/* On a line that has one unbroken row of four, numbers that words set apart from it belong to a log's prefix. */
static void drop_prefixes(GArray *numbers)
{
    for (guint line = 0, line_end; line < numbers->len; line = line_end) {
        line_end = run_end(numbers, line, GAP_NEWLINE);
        guint rows = 0, row = 0;
        for (guint start = line, end; start < line_end; start = end) {
            end = run_end(numbers, start, GAP_BREAK | GAP_NEWLINE);
            if (end - start >= 4)
                rows += end - start == 4 ? 1 : 2, row = start;
        }
        if (rows == 1) {
            strike(numbers, line, row);
            strike(numbers, row + 4, line_end);
        }
    }
}

static bool counts_up(const GArray *numbers, guint start, guint count, guint stride)
{
    for (guint i = 0; i < count; i++)
        if (at(numbers, start + i * stride)->value != at(numbers, start)->value + i || at(numbers, start)->decimals)
            return false;
    return true;
}

/* A table's numbered rows, and its numbered columns. */
static void drop_numbering(GArray *numbers)
{
    for (guint start = 0; start + 20 <= numbers->len; start = run_end(numbers, start, GAP_NEWLINE)) {
        bool rows = counts_up(numbers, start, 4, 5);
        for (guint line = start; line < start + 20 && rows; line += 5)
            rows = run_end(numbers, line, GAP_NEWLINE) == line + 5;
        for (guint line = start; line < start + 20 && rows; line += 5)
            strike(numbers, line, line + 1);
        if (rows && start >= 4 && counts_up(numbers, start - 4, 4, 1))
            strike(numbers, start - 4, start);
        if (at(numbers, start)->value == 0 && run_end(numbers, start, GAP_NEWLINE) == start + 4 &&
            counts_up(numbers, start, 4, 1) && (start == 0 || (at(numbers, start)->gap & GAP_BREAK)))
            strike(numbers, start, start + 4);
    }
}

/* As find_runs, but drops ever more of what can surround a matrix until one is left. */
static int find_matrix(GArray *numbers, guint *first)
{
    static void (*const steps[])(GArray *) = {NULL, drop_summaries, drop_repeats, drop_prefixes, drop_numbering};
    int most = 0;
    for (size_t i = 0; i < G_N_ELEMENTS(steps); i++) {
        if (steps[i])
            steps[i](numbers);
        sweep(numbers);
        int found = find_runs(numbers, GAP_BREAK | GAP_NEWLINE | GAP_BRACKET, first);
        if (found == 0)
            found = find_runs(numbers, GAP_BREAK, first); /* a long list wraps anywhere */
        if (found == 1)
            return 1;
        most = MAX(most, found);
    }
    return most;
}

/* Where each group's keys are x, y, z, w or 0..size-1 in another order, as in sorted JSON, puts the values in order. */
static void order_by_keys(number run[16], int size)
{
    number ordered[16];
    unsigned seen = 0;
    for (int i = 0; i < 16; i++) {
        if (run[i].key < 0 || run[i].key >= size)
            return;
        ordered[i - i % size + run[i].key] = run[i];
        seen |= 1u << (i - i % size + run[i].key);
    }
    if (seen == 0xffff)
        memcpy(run, ordered, sizeof ordered);
}

/* A printer keeps either so many decimals or so many significant digits, and may drop trailing zeros. The longest
 * numbers show how many, and each entry gets the larger of the two errors. */
static paste paste_from(const number run[16], double factor)
{
    bool padded = false, all_tenths = true;
    for (int i = 0; i < 16; i++) {
        const bool tenths = run[i].decimals + run[i].zeros == 1;
        padded |= run[i].zeros > 0 && !tenths; /* 1.0 only says "float", unless every number has one decimal */
        all_tenths &= tenths;
    }
    int decimals = 0, digits = 1;
    for (int i = 0; i < 16; i++) {
        const int zeros = padded ? run[i].zeros : 0;
        const int whole_digits = run[i].digits ? (int)floor(log10(fmin(fabs(run[i].value), 1e300) + 1e-300)) + 1 : 0;
        decimals = MAX(decimals, run[i].decimals + zeros);
        digits = MAX(digits, padded && run[i].digits ? whole_digits + run[i].decimals + zeros : run[i].digits);
    }

    paste result = {.maybe_exact = !padded && !all_tenths && digits <= 2};
    for (int i = 0; i < 16; i++) {
        const double by_digits = pow(10, floor(log10(fabs(run[i].value))) + 1 - digits);
        result.numbers.m[i] = (float)(run[i].value * factor);
        const double step = fmax(pow(10, -MAX(decimals, 1)), result.maybe_exact || all_tenths ? 0 : by_digits);
        result.rounding.m[i] = run[i].exact ? 0 : (float)(fabs(factor) * step / 2);
    }
    return result;
}

G_GNUC_PRINTF(2, 3) static bool refuse(GError **error, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_propagate_error(error, g_error_new_valist(G_IO_ERROR, G_IO_ERROR_INVALID_DATA, format, arguments));
    va_end(arguments);
    return false;
}

static bool take_matrix(const GArray *numbers, guint first, guint total, paste *result, GError **error)
{
    number run[16];
    memcpy(run, at(numbers, first), sizeof run);
    const number *thousands = NULL;
    bool decimal_comma = false, grid = true;
    for (int i = 0; i < 16; i++) {
        if (run[i].factor && i < 15)
            return refuse(error, "line %d holds a product: paste its value", run[i].line);
        if (!run[i].exact && isinf((float)run[i].value))
            return refuse(error, "line %d holds a number too large for a float", run[i].line);
        thousands = run[i].like_thousands ? &run[i] : thousands;
        decimal_comma |= run[i].mark == ',' && !run[i].like_thousands;
        grid &= i == 0 || !(run[i].gap & GAP_NEWLINE) == (i % 4 != 0);
    }
    if (thousands && !decimal_comma)
        return refuse(error, "line %d: the comma may mean %g or %g: write it with a decimal point or none",
                      thousands->line, thousands->value, thousands->value * 1000);

    const bool scaled = first > 0 && at(numbers, first - 1)->factor;
    order_by_keys(run, 4);
    order_by_keys(run, 16);
    *result = paste_from(run, scaled ? at(numbers, first - 1)->value : 1);
    result->grid = grid;
    result->ignored = total - 16 - scaled;
    return true;
}

/* A spreadsheet's spelling that would explain a wrong count, or NULL. */
static const char *spelling_advice(const char *plain)
{
    static const char *const spellings[][2] = {
        {"(^|[\\s,;])(\\(\\d{1,9}[.,]\\d{1,20}\\)|[\\d.,]{1,30}-)([\\s,;]|$)",
         "write negative numbers with a minus in front"},
        {"[\\s\";-]\\d{1,3}(,\\d{3}\\.|\\.\\d{3},)\\d{1,20}[\\s\";]", "leave out thousands separators"},
        {"#(DIV/0|N/A|NUM|REF|VALUE)", "a cell holds an error"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(spellings); i++)
        if (g_regex_match_simple(spellings[i][0], plain, G_REGEX_RAW | G_REGEX_OPTIMIZE, 0))
            return spellings[i][1];
    return NULL;
}

static bool refuse_count(const char *plain, const GArray *numbers, bool several, GError **error)
{
    if (numbers->len == 0)
        return refuse(error, "found no numbers: paste the 16 numbers of a 4x4 matrix");

    g_autoptr(GString) where = g_string_new(NULL);
    guint start = 0;
    for (int lines = 0; start < numbers->len && lines < 6; lines++) {
        const guint end = run_end(numbers, start, GAP_NEWLINE);
        g_string_append_printf(where, "%s%u on line %d", start ? ", " : "", end - start, at(numbers, start)->line);
        start = end;
    }
    const char *wrong = several              ? "that make more than one 4x4 matrix"
                        : numbers->len == 16 ? "but they are not laid out as four groups of four"
                                             : "but a 4x4 matrix has 16";
    const char *advice = spelling_advice(plain);
    if (!advice)
        advice = numbers->len == 12  ? "if this is 3x4, add the row 0 0 0 1"
                 : numbers->len < 16 ? "paste all of it"
                                     : "paste one matrix alone";
    return refuse(error, "found %u number%s (%s%s) %s: %s", numbers->len, numbers->len == 1 ? "" : "s", where->str,
                  start < numbers->len ? ", ..." : "", wrong, advice);
}

static GArray *numbers_of(const char *plain, bool decimal_comma)
{
    GArray *numbers = find_numbers(plain, decimal_comma, true);
    if (numbers->len > 0 || !strpbrk(plain, "/#%"))
        return numbers;
    g_array_unref(numbers);
    return find_numbers(plain, decimal_comma, false); /* the matrix itself is in a comment */
}

/* Whether no number has a point, and commas stand between digits only in pairs such as 0,5. */
static bool looks_like_decimal_commas(const GArray *numbers)
{
    guint pairs = 0;
    for (guint i = 1; i < numbers->len; i++) {
        const bool bare = at(numbers, i)->gap == GAP_COMMA;
        if (at(numbers, i)->mark || (bare && at(numbers, i - 1)->gap == GAP_COMMA))
            return false;
        pairs += bare;
    }
    return pairs > 0;
}

bool paste_read(const char *text, size_t length, paste *result, GError **error)
{
    if (length > PASTE_MOST_BYTES)
        return refuse(error, "the input is over 1 MB: paste the matrix alone");
    g_autofree char *plain = plain_text(length ? text : "", length);
    if (!plain)
        return refuse(error, "the input is not text: print the matrix, and save it as UTF-8");

    g_autoptr(GArray) found = NULL; /* what a refusal reports */
    bool several = false;
    const int readings = g_regex_match_simple(",\\d", plain, G_REGEX_RAW, 0) ? 2 : 1;
    for (int decimal_comma = 0; decimal_comma < readings; decimal_comma++) {
        g_autoptr(GArray) numbers = numbers_of(plain, decimal_comma);
        const guint total = numbers->len;
        const bool reported = !found || looks_like_decimal_commas(found);
        if (reported) {
            g_clear_pointer(&found, g_array_unref);
            found = g_array_copy(numbers);
        }
        guint first = 0;
        const int matrices = find_matrix(numbers, &first);
        bool has_comma = false;
        for (guint i = 0; i < 16 && matrices == 1; i++)
            has_comma |= at(numbers, first + i)->mark == ',';
        if (matrices == 1 && has_comma == decimal_comma)
            return take_matrix(numbers, first, total, result, error);
        several = reported ? matrices > 1 : several;
    }
    return refuse_count(plain, found, several, error);
}
