/* Free text as fields: its matrices, its other lists of numbers, and the words that name them. */
#include "fields.h"
#include "layout.h"
#include "text.h"
#include "tidy.h"

#include <string.h>

typedef struct paste {
    const char *plain;
    GArray *numbers;
    fields *out;
    guint matrices;
    guint label_from; /* where the last matrix or long list ended */
    GError *doubt;    /* the first thing that was not understood */
} paste;

/* Where the last `name =` or `name:` ends, or else `end`. It does not count if a later line has a title of its own. */
static const char *assignment_in(const char *first, const char *end)
{
    bool title = false, later_line = false;
    for (const char *c = end; c-- > first && !(title && later_line);) {
        if (*c == '=' || (*c == ':' && c[1] != ':' && (c == first || c[-1] != ':')))
            return c;
        title |= g_ascii_isalpha(*c) && !strchr("(.", c[1]) && !word_character(c + 1);
        later_line |= *c == '\n' && title;
    }
    return end;
}

/* The words before a number, such as self.K in `self.K = np.array([[`. A type or a function is no name. */
static phrase name_before(const paste *p, guint index)
{
    const char *end = p->plain + number_at(p->numbers, index)->start;
    const char *first = p->plain + (index ? MIN(number_at(p->numbers, index - 1)->end, end - p->plain) : 0);
    first = MAX(first, end - MIN(end - first, 200));
    const char *assignment = assignment_in(first, end);
    const char *remark = assignment < end ? g_strrstr_len(first, assignment - first, " (") : NULL;
    const bool remarked = remark && !memchr(remark, '\n', (size_t)(assignment - remark)) &&
                          (assignment[-1] == ')' || assignment[-2] == ')'); /* dist (k1, k2, p1, p2) = */
    for (const char *start = remarked ? remark : assignment;;) {
        for (end = start; end > first && !g_ascii_isalnum(end[-1]);)
            end--;
        const bool called = *end == '(';
        for (start = end; start > first && (g_ascii_isalnum(start[-1]) || strchr(called ? "_." : "_. ", start[-1]));)
            start--;
        const phrase name = excerpt(start, (size_t)(end - start), 60);
        if (start == end || !(called || is_one_of(name.text, strlen(name.text), " ans elements ")))
            return name;
    }
}

/* The last two lines of words before a matrix, and a first row in square brackets, which can tell who printed it. */
static phrase label_of(const paste *p, const numeral *run, guint count)
{
    const char *start = p->plain + run->start;
    const char *end = run->start && start[-1] == '[' ? p->plain + MAX(run[MIN(count - 1, 4)].start, run->start) : start;
    const char *first = p->plain + MIN(p->label_from, run->start),
               *newline = memchr(first, '\n', (size_t)(start - first));
    first = p->label_from && newline ? newline : first;
    bool words = false;
    for (int lines = 0, i = 0; start > first && i < 130; i++, start = g_utf8_prev_char(start)) {
        words |= g_ascii_isalpha(start[0]) && g_ascii_isalnum(start[1]);
        if (start[-1] == '\n' && words && ++lines == 2)
            break;
        words &= start[-1] != '\n';
    }
    return excerpt(start, (size_t)(end - start), 220);
}

/* As in 1:2, with nothing else joined to the digits before the colon. */
static bool follows_ratio_sign(const char *plain, const numeral *n)
{
    guint at = n->start;
    if (at < 2 || plain[--at] != ':' || !g_ascii_isdigit(plain[at - 1]))
        return false;
    while (at > 0 && g_ascii_isdigit(plain[at - 1]))
        at--;
    return at == 0 || strchr(" \t\n,;=([{-", plain[at - 1]);
}

static phrase why_spoilt(const paste *p, const numeral *run, guint count)
{
    const numeral *thousands = NULL, *bulleted = NULL, *ratio = NULL;
    guint ratios = 0; /* several are indices */
    bool decimal_comma = false, unbulleted = false;
    for (guint i = 0; i < count; i++) {
        const numeral *n = &run[i];
        if (n->in_formula || n->factor)
            return phrase_of("line %d holds a formula, '%s': write its value", n->line, line_around(p->plain, n).text);
        if (!n->exact && isinf((float)n->value))
            return phrase_of("line %d holds a number too large for a float", n->line);
        if (follows_ratio_sign(p->plain, n))
            ratio = n, ratios++;
        thousands = n->like_thousands ? n : thousands;
        decimal_comma |= n->mark == ',' && !n->like_thousands;
        bulleted = n->bulleted ? n : bulleted;
        unbulleted |= !n->bulleted && (n->gap & GAP_NEWLINE || n->line == 1) && (i == 0 || n->line != n[-1].line);
    }
    if (ratios == 1)
        return phrase_of("line %d holds a ratio or a label, '%s': write its value, or put a space after the colon",
                         ratio->line, line_around(p->plain, ratio).text);
    if (thousands && !decimal_comma)
        return phrase_of("line %d: the comma may mean %g or %g: write it with a decimal point or none", thousands->line,
                         thousands->value, thousands->value * 1000);
    if (bulleted && unbulleted)
        return phrase_of("line %d starts with a dash and a space: if it is a minus, remove the space", bulleted->line);
    return phrase_of("%s", "");
}

static field *add_field(paste *p, guint start, guint count, guint named_at, bool matrix)
{
    const numeral *run = number_at(p->numbers, start);

    /* In rvecs: (array([...]), array([...])), both are rvecs. */
    phrase name = name_before(p, named_at);
    const field *last = p->out->list->len ? field_at(p->out, p->out->list->len - 1) : NULL;
    if (!*name.text && run->bracketed && !matrix && last && last->count == count)
        name = phrase_of("%s", last->name);
    field *added = fields_add(p->out, name.text, run->line);
    const phrase spoilt = why_spoilt(p, run, count);
    added->spoilt = *spoilt.text ? fields_keep(p->out, spoilt.text) : NULL;
    added->label = count > 3 ? fields_keep(p->out, label_of(p, run, count).text) : "";
    added->matrix = matrix;
    for (guint i = 0; i < count; i++)
        fields_add_number(p->out, run[i]);
    p->label_from = count > 2 ? run[count - 1].end : p->label_from;
    return added;
}

static void add_matrix(paste *p, guint start, layout shape)
{
    const numeral *before = start ? number_at(p->numbers, start - 1) : NULL;
    const bool scaled = before && before->factor;
    const bool indexed = before && !(before[1].gap & GAP_NAME) && (start == 1 || (before->gap & GAP_NAME));
    field *added = add_field(p, start, shape.count, start - (scaled || indexed), true);
    added->columns = shape.columns;
    numeral *run = number_at(p->out->numbers, added->first);
    order_by_keys(run, shape);
    added->factor = scaled && before->value != 0 ? before->value : 1;
    for (guint i = 0; i < shape.count && scaled; i++)
        run[i].value *= before->value;
    if (scaled && before->in_formula)
        added->spoilt = fields_keep(p->out, why_spoilt(p, before, 1).text);
    if (added->spoilt && !p->doubt)
        refuse(&p->doubt, "%s", added->spoilt);
    p->matrices++;
}

/* Returns the index after the list, which runs up to a name or a matrix. */
static guint add_list(paste *p, guint start)
{
    guint end = run_end(p->numbers, start, GAP_BREAK), rows = 1;
    while (end < p->numbers->len && !(number_at(p->numbers, end)->gap & GAP_NAME) &&
           !layout_at(p->numbers, end, p->plain).count)
        end = run_end(p->numbers, end, GAP_BREAK);
    const numeral *run = number_at(p->numbers, start);
    for (guint i = 1; i + 9 <= end - start && (run->gap & GAP_NAME); i++)
        if ((run[i].gap & ~run[i + 3].gap & ~run[i + 4].gap & GAP_BLANK_LINE) &&
            layout_at(p->numbers, start + i, p->plain).count)
            end = start + i;
    const guint count = end - start;
    if (count == 1 && run->factor && end < p->numbers->len && layout_at(p->numbers, end, p->plain).count)
        return end;
    for (guint i = 1; i < count; i++)
        rows += (run[i].gap & GAP_NEWLINE) || run[i].closings;

    if (p->matrices && !p->doubt && !(run->gap & GAP_BREAK))
        refuse(&p->doubt,
               "line %d has numbers with no name after a matrix, '%s': remove them, or name them, as in dist = ...",
               run->line, line_around(p->plain, run).text);
    else if (!p->doubt && count >= 8 && count <= 20 && rows >= 3 && rows <= 5 && count > 2 * rows && count != 14)
        refuse(&p->doubt, "the %u numbers on lines %d to %d are no 3x3, 3x4 or 4x4 matrix: mend or remove them", count,
               run->line, run[count - 1].line);
    add_field(p, start, count, start, false);
    return end;
}

/* Such as distortion_model: radtan. */
static void add_words(paste *p)
{
    g_autoptr(GRegex) pattern = g_regex_new("\\b(\\w{0,20}(?:model|_type|_fisheye|_path|_name))[\"']? ?[:=] ?"
                                            "(?|[\"']([ -!#-&(-~]{1,200})[\"']|([a-z][a-z0-9_-]{0,40}+)(?![(.]))",
                                            G_REGEX_CASELESS | G_REGEX_RAW | G_REGEX_OPTIMIZE, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    int line = 1, counted = 0, at = 0;
    for (g_regex_match(pattern, p->plain, 0, &match); g_match_info_fetch_pos(match, 0, &at, NULL) && at >= 0;
         g_match_info_next(match, NULL)) {
        for (; counted < at; counted++)
            line += p->plain[counted] == '\n';
        g_autofree char *name = g_match_info_fetch(match, 1), *word = g_match_info_fetch(match, 2);
        fields_add(p->out, name, line)->word = fields_keep(p->out, word);
    }
}

static paste read_runs(const char *plain, GArray *numbers, guint total)
{
    paste p = {plain, numbers, fields_new(), 0, 0, NULL};
    for (guint start = 0; start < numbers->len;) {
        const layout shape = layout_at(numbers, start, plain);
        for (guint i = 0; i < shape.copies; i++, start += shape.count)
            add_matrix(&p, start, shape);
        start = shape.count ? start : add_list(&p, start);
    }
    p.out->dropped = total - numbers->len;
    return p;
}

/* ---- Texts with no matrix */

/* A spreadsheet's spelling that would explain a wrong count, or NULL. */
static const char *spelling_advice(const char *plain)
{
    static const char *const spellings[][2] = {
        {"(^|[\\s,;])(\\(\\d{1,9}[.,]\\d{1,20}\\)|[\\d.,]{1,30}-)([\\s,;]|$)",
         "write negative numbers with a minus in front"},
        {"[\\s\";-]\\d{1,3}(,\\d{3}\\.|\\.\\d{3},)\\d{1,20}[\\s\";]", "leave out thousands separators"},
        {"#(DIV/0|N/A|NUM|REF|VALUE)", "a cell holds an error"},
        {"\\.\\.\\.", "it was cut short at the dots: print all of it"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(spellings); i++)
        if (g_regex_match_simple(spellings[i][0], plain, G_REGEX_RAW | G_REGEX_OPTIMIZE, 0))
            return spellings[i][1];
    return NULL;
}

/* The first formula, or the first line that is short of numbers and has letters. */
static const numeral *odd_cell(const GArray *numbers)
{
    guint longest = 0;
    for (guint i = 0; i < numbers->len; i++)
        if (number_at(numbers, i)->in_formula || number_at(numbers, i)->factor)
            return number_at(numbers, i);
    for (guint start = 0; start < numbers->len; start = run_end(numbers, start, GAP_NEWLINE))
        longest = MAX(longest, run_end(numbers, start, GAP_NEWLINE) - start);
    for (guint start = 0, end; start < numbers->len && numbers->len < 16 && longest <= 4; start = end) {
        end = run_end(numbers, start, GAP_NEWLINE);
        const numeral *n = number_at(numbers, start);
        bool words = n->gap & GAP_PROSE && end - start < longest;
        for (guint i = 1; i < end - start; i++)
            words |= n[i].gap & GAP_NAME && !(n[i].gap & GAP_LABEL && n[i].key >= 0) && end - start > 1;
        if (words && end - start > 1)
            return n;
    }
    return NULL;
}

static void refuse_count(const char *plain, const GArray *numbers, GError **error)
{
    if (numbers->len == 0) {
        refuse(error, "found no numbers: give a 3x3, 3x4 or 4x4 matrix, or a camera file");
        return;
    }
    g_autoptr(GString) where = g_string_new(NULL);
    guint start = 0;
    for (int lines = 0; start < numbers->len && lines < 6; lines++) {
        const guint end = run_end(numbers, start, GAP_NEWLINE);
        g_string_append_printf(where, "%s%u on line %d", start ? ", " : "", end - start,
                               number_at(numbers, start)->line);
        start = end;
    }
    const guint count = numbers->len;
    const char *spelling = spelling_advice(plain);
    const numeral *odd = odd_cell(numbers);
    if (odd && !spelling)
        refuse(error, "line %d holds a symbol or a formula, '%s': write each entry as a number", odd->line,
               line_around(plain, odd).text);
    else
        refuse(error, "found %u number%s (%s%s) %s: %s", count, plural(count), where->str, start < count ? ", ..." : "",
               count == 9 || count == 12 || count == 16 ? "but they are not laid out in equal rows"
                                                        : "but a matrix has 9, 12 or 16",
               spelling     ? spelling
               : count < 18 ? "paste one whole matrix, with nothing else on its lines"
                            : "give nothing but matrices, each after a name or a blank line");
}

/* ---- The readings of a text, in turn */

static GArray *numbers_in(const char *plain, bool decimal_comma)
{
    GArray *numbers = scan_numbers(plain, decimal_comma, true);
    if (numbers->len > 0 || !strpbrk(plain, "/#%"))
        return numbers;
    g_array_unref(numbers);
    return scan_numbers(plain, decimal_comma, false); /* the matrix itself is in a comment */
}

/* Whether commas stand between digits only in pairs such as 0,5, and no number has a point. */
static bool looks_like_decimal_commas(const GArray *numbers)
{
    guint pairs = 0;
    for (guint i = 1; i < numbers->len; i++) {
        const numeral *n = number_at(numbers, i);
        if (n->mark || (n->gap == GAP_COMMA && n[-1].gap == GAP_COMMA))
            return false;
        pairs += n->gap == GAP_COMMA;
    }
    return pairs > 0;
}

static int worth(const paste *p)
{
    return !p->out ? -1 : !p->matrices ? 0 : p->doubt ? 1 : 2;
}

/* Drops ever more of what can surround a matrix, and keeps the first of the best results. */
static void try_numbers(const char *plain, GArray *numbers, paste *best)
{
    static void (*const steps[])(GArray *) = {tidy_tables, drop_summaries, drop_prefixes};
    const guint total = numbers->len;
    for (size_t i = 0; i < G_N_ELEMENTS(steps) && worth(best) < 2; i++) {
        const guint before = numbers->len;
        steps[i](numbers);
        if (i > 0 && numbers->len == before)
            continue;
        paste tried = read_runs(plain, numbers, total);
        if (!tried.matrices && !best->out) {
            g_clear_error(&tried.doubt);
            refuse_count(plain, numbers, &tried.doubt);
        }
        const paste worse = worth(&tried) > worth(best) ? *best : tried;
        *best = worth(&tried) > worth(best) ? tried : *best;
        fields_free(worse.out);
        if (worse.doubt)
            g_error_free(worse.doubt);
    }
}

fields *read_paste(const char *text, GError **doubt)
{
    g_autofree char *plain = plain_text(text);
    g_autoptr(GArray) pointed = numbers_in(plain, false);
    if (pointed->len > MOST_NUMBERS) {
        fields *none = fields_new();
        none->dropped = pointed->len;
        return none;
    }
    paste best = {0};
    const bool commas_first = looks_like_decimal_commas(pointed);
    for (int turn = 0; turn < 2 && worth(&best) < 1; turn++) {
        const bool commas = commas_first != turn;
        if (commas && !g_regex_match_simple("\\d,\\d", plain, G_REGEX_RAW | G_REGEX_OPTIMIZE, 0))
            continue;
        g_autoptr(GArray) numbers = commas ? numbers_in(plain, true) : g_array_ref(pointed);
        try_numbers(plain, numbers, &best);
    }
    add_words(&best);
    if (best.doubt)
        g_propagate_error(doubt, best.doubt);
    return best.out;
}
