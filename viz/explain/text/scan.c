/* Cuts a plain text into numbers, names and punctuation, and keeps with each number what came before it. */
#include "number.h"

#include <string.h>

typedef struct scanner {
    GArray *numbers;
    const char *text;
    bool decimal_comma;
    numeral next; /* all that is known of the next number before its digits */
    int depth;    /* of brackets */
    char last;    /* this line's last token: punctuation, 'a' for a name, '0' for a number, or 0 */
    bool minus;   /* a dash that stands apart, and is a sign */
    bool cells;   /* within a column such as [[1] [2] [3]], where [2] is no index */

    guint line_start; /* the index of this line's first number */
    bool line_words, line_dots;
    bool open_list; /* the line before this one ended within brackets or after a comma */
} scanner;

static size_t digits_at(const char *c)
{
    return strspn(c, "0123456789");
}

static const char *after_spaces(const char *c)
{
    return c + strspn(c, " \t");
}

/* One that is not ASCII, such as a root or a degree sign. */
static bool is_sign(const char *c)
{
    return (*c & 0x80) && !word_character(c);
}

static size_t comment_length(const char *c)
{
    if ((c[0] == '/' && c[1] == '/') || ((*c == '#' || *c == '%') && !word_character(c + 1) && c[1] != '#'))
        return strcspn(c, "\n");
    const char *end = c[0] == '/' && c[1] == '*' ? g_strstr_len(c + 2, 200, "*/") : NULL;
    return end ? (size_t)(end + 2 - c) : 0;
}

/* [16], [ 12.345] or (0, 1). */
static size_t index_length(const char *c)
{
    if (*c != '[' && *c != '(')
        return 0;
    const char *first = after_spaces(c + 1), *end = first + digits_at(first);
    if (end == first)
        return 0;
    if (*end == '.' && digits_at(end + 1)) {
        end += 1 + digits_at(end + 1);
    } else if (*end == ',') {
        end += end[1] == ' ' ? 2 : 1;
        end += g_ascii_isdigit(*end) != 0;
    }
    end = after_spaces(end);
    return *end == ']' || *end == ')' ? (size_t)(end + 1 - c) : 0;
}

/* The digits of "0": or .0 = or #1. */
static size_t key_length(const char *c)
{
    const size_t lead = *c == '#' || *c == '@' || *c == '.', digits = digits_at(c + lead);
    const char *end = c + lead + digits, *next = digits ? after_spaces(end + (*end && strchr("\"'>", *end))) : "";
    return digits && (*c == '#' || *c == '@' || *next == ':' || *next == '=') ? lead + digits : 0;
}

/* With what hangs on, as in v1.2 or cam-0. */
static size_t word_length(const char *c)
{
    size_t length = 0;
    for (size_t step = word_character(c); step; step = word_character(c + length)) {
        length += step;
        length += (c[length] == '-' || c[length] == '.') && g_ascii_isdigit(c[length + 1]);
    }
    return length;
}

static bool is_function(const char *name, size_t length)
{
    return length > 0 && is_one_of(name, length, " sqrt sqrtf sin sinf cos cosf tan tanf cot atan radians pi π ");
}

static void add_name(scanner *scan, const char *name, size_t length)
{
    int digits = 0, letters = 0, index = 0;
    unsigned stem = 0;
    for (size_t i = 0; i < length; i++) {
        if (g_ascii_isdigit(name[i]) && ++digits <= 2)
            index = 10 * index + g_ascii_digit_value(name[i]);
        if (g_ascii_isalpha(name[i]) && ++letters)
            stem = 33 * stem + (unsigned)g_ascii_tolower(name[i]);
    }
    const char *axis = strchr("xyzw", g_ascii_tolower(*name));
    const bool is_axis = axis && (length == 1 || is_one_of(name + 1, length - 1, " _axis axis plane "));
    const bool second_index = *name == '[' && name > scan->text && name[-1] == ']' && scan->next.key >= 0;
    numeral *n = &scan->next;
    if (second_index && digits == 1) {
        n->key = (short)(10 * (n->key % 10) + index);
    } else {
        n->outer_key = n->key;
        n->key = (short)(is_axis ? 4 - (int)strlen(axis) : digits == 1 || digits == 2 ? index : -1);
    }
    /* Addresses, x y z w, and a1 to d4 are all indices. */
    n->stem = g_ascii_isdigit(*name) || is_axis || (letters == 1 && (!digits || stem <= 'd')) ? 0 : stem;
    n->gap |= digits ? GAP_LABEL : GAP_WORD;
    n->in_formula = is_function(name, length);
    n->bulleted = scan->minus = scan->cells = false;
    scan->line_words = true;
    scan->last = 'a';
}

/* Returns the bytes taken, which include gdb's <repeats 16 times>. */
static size_t add_number(scanner *scan, numeral n, const char *at, size_t length)
{
    const char *after = after_spaces(at + length);
    const numeral *known = &scan->next;
    n.value = scan->minus ? -n.value : n.value;
    n.factor = *after == '*' && after[1] != '/';
    numeral next;
    const bool product = n.factor && read_number(after_spaces(after + 1), false, &next) && !memchr(at, 'e', length);
    n.in_formula = known->in_formula || product || is_function(after, word_length(after)) || is_sign(after) ||
                   *after == '^' || at[length] == '%' || (*after == '/' && after[1] != '/' && after[1] != '*') ||
                   (*after == '+' && after[1] == ' ');
    n.gap = known->gap, n.closings = known->closings, n.line = known->line, n.bulleted = known->bulleted;
    n.key = known->key, n.outer_key = known->outer_key, n.stem = known->stem, n.bracketed = scan->depth > 0;
    n.start = (guint)(at - scan->text), n.end = n.start + (guint)length;
    g_array_append_val(scan->numbers, n);
    scan->next =
        (numeral){.line = n.line, .key = -1, .outer_key = -1, .gap = n.factor ? GAP_WORD : 0, .in_formula = product};
    scan->minus = false;
    scan->last = '0';

    char *end;
    const gint64 times = g_str_has_prefix(after, "<repeats ") ? g_ascii_strtoll(after + 9, &end, 10) : 0;
    if (times < 1 || times > 1000 || !g_str_has_prefix(end, " times>"))
        return length;
    n.gap = GAP_COMMA | GAP_SPACE, n.closings = 0, n.key = n.outer_key = -1;
    for (int i = 1; i < times; i++)
        g_array_append_val(scan->numbers, n);
    return (size_t)(end - at) + strlen(" times>");
}

static void end_line(scanner *scan)
{
    for (guint i = scan->line_start; i < scan->numbers->len; i++) {
        numeral *n = number_at(scan->numbers, i);
        n->abridged = scan->line_dots && scan->line_words;
        if (i == scan->line_start && scan->line_words && !scan->open_list)
            n->gap |= GAP_PROSE;
    }
    numeral *n = &scan->next;
    /* Words after a line's last number are a remark, and name nothing. */
    const bool remark = scan->numbers->len > scan->line_start && (n->gap & GAP_NAME) && !strchr(":=([{*", scan->last);
    if (remark)
        *n = (numeral){.gap = (n->gap & ~(unsigned)GAP_NAME) | GAP_PROSE,
                       .closings = n->closings,
                       .line = n->line,
                       .key = -1,
                       .outer_key = -1};
    scan->open_list = scan->depth > 0 || (n->gap & GAP_COMMA);
    n->gap |= GAP_NEWLINE | (scan->last ? 0 : GAP_BLANK_LINE) | (scan->line_words && !scan->open_list ? GAP_PROSE : 0);
    n->line++;
    n->in_formula = n->bulleted = scan->line_words = scan->line_dots = scan->minus = false;
    scan->line_start = scan->numbers->len;
    scan->last = 0;
}

static void add_punctuation(scanner *scan, const char *c)
{
    numeral *n = &scan->next;
    const bool after_operand = scan->last && strchr("a0)", scan->last), opens = strchr("([{", *c);
    const bool is_operator = *c == '/' || *c == '^' || (*c == '*' && scan->last != '0') ||
                             (*c == '+' && scan->last != '0' && (c[1] == ' ' || c[-(scan->last != 0)] != ' '));
    const bool subtracts =
        *c == '-' && scan->last == 'a' && n->stem == 0 && c > scan->text + 1 && g_ascii_islower(c[-2]);
    if (is_sign(c) || subtracts || (is_operator && after_operand))
        n->in_formula = true;
    else if (!opens && *c != '-' && *c != '*')
        n->in_formula = false;

    /* A dash that stands apart is a sign inside a list, and a bullet or a hyphen after anything else. */
    scan->minus = *c == '-' ? scan->last && strchr("0,;&|([{=", scan->last) : scan->minus && *c == '(' && c[-1] == '-';
    n->in_formula |= scan->minus && *c == '(';
    n->bulleted = *c == '-' && (!scan->last || scan->last == '-');
    if (opens) {
        /* As in "Camera 2 [...]": a number between a name and a list is no part of the list. */
        n->gap |= GAP_BRACKET | (scan->depth++ == 0 && scan->last == '0' && scan->line_words ? GAP_PROSE : 0);
    } else if (strchr("}])", *c)) {
        n->gap |= GAP_BRACKET;
        n->closings = (short)MIN(n->closings + 1, 9);
        scan->depth -= scan->depth > 0;
        scan->cells &= scan->last != ']';
    }
    n->gap |= *c == ',' ? GAP_COMMA : *c == ';' ? GAP_SEMICOLON : *c == '\f' ? GAP_COLUMNS : 0;
    scan->cells |= *c == '[' && scan->last == '[';
    scan->last = *c & 0x80 ? '?' : *c;
}

/* Takes the token at `c`, and returns its length. */
static size_t take_token(scanner *scan, const char *c)
{
    if (*c == ' ' || *c == '\t') {
        scan->next.gap |= GAP_SPACE;
        return strspn(c, " \t");
    }
    if (*c == '\n') {
        end_line(scan);
        return 1;
    }
    if (g_str_has_prefix(c, "...")) {
        scan->line_dots = true;
        return 3;
    }
    const bool in_list = scan->next.in_formula || (*c == '[' && (scan->cells || scan->last == '['));
    size_t length = in_list ? 0 : index_length(c);
    length = length ? length : key_length(c);
    if (!length) {
        /* A spreadsheet quotes a cell that has a decimal comma. */
        numeral n;
        const size_t quoted = scan->last == '"' ? read_number(c, true, &n) : 0;
        length = quoted && c[quoted] == '"' ? quoted : read_number(c, scan->decimal_comma, &n);
        if (length)
            return add_number(scan, n, c, length);
        length = word_length(c);
    }
    if (length)
        add_name(scan, c, length);
    else
        add_punctuation(scan, c);
    return length ? length : (size_t)(g_utf8_next_char(c) - c);
}

GArray *scan_numbers(const char *plain, bool decimal_comma, bool skip_comments)
{
    scanner scan = {
        .numbers = g_array_new(FALSE, FALSE, sizeof(numeral)),
        .text = plain,
        .decimal_comma = decimal_comma,
        .next = {.line = 1, .key = -1, .outer_key = -1},
    };
    for (const char *c = plain; *c && scan.numbers->len <= MOST_NUMBERS;) {
        const size_t comment = skip_comments ? comment_length(c) : 0;
        for (size_t i = 0; i < comment; i++)
            scan.next.line += c[i] == '\n';
        c += comment ? comment : take_token(&scan, c);
    }
    end_line(&scan);
    numeral *last = scan.numbers->len ? number_at(scan.numbers, scan.numbers->len - 1) : NULL;
    if (last)
        last->left_open = last->bracketed && scan.depth > 0;
    return scan.numbers;
}
