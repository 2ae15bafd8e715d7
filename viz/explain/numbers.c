#include "numbers.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static void append_plain(GString *plain, gunichar c)
{
    if (c < 128)
        g_string_append_c(plain, (char)c);
    else if (c == 0x2212 || g_unichar_type(c) == G_UNICODE_DASH_PUNCTUATION)
        g_string_append_c(plain, '-');
    else if (c >= 0xff01 && c <= 0xff5e)
        g_string_append_c(plain, (char)(c - 0xff01 + '!')); /* full-width forms */
    else if (c == 0x221e)
        g_string_append(plain, "inf");
    else if (c == 0x2026)
        g_string_append(plain, "...");
    else if (c == 0xd7)
        g_string_append_c(plain, 'x');
    else if (c == 0x2028 || c == 0x85)
        g_string_append_c(plain, '\n');
    else if (c == 0xfffd || g_unichar_isalnum(c))
        g_string_append_c(plain, '_'); /* an unreadable byte may have been a minus: it spoils a number it touches */
    else if (g_unichar_type(c) != G_UNICODE_FORMAT)
        g_string_append_c(plain, ' ');
}

char *plain_text(const char *bytes, size_t length)
{
    const bool wide = length >= 2 && (memcmp(bytes, "\xff\xfe", 2) == 0 || memcmp(bytes, "\xfe\xff", 2) == 0);
    g_autofree char *converted = wide ? g_convert(bytes, (gssize)length, "UTF-8", "UTF-16", NULL, &length, NULL) : NULL;
    if (wide)
        bytes = converted;
    if (!bytes || memchr(bytes, 0, length))
        return NULL;

    g_autofree char *valid = g_utf8_make_valid(bytes, (gssize)length);
    GString *plain = g_string_new(NULL);
    for (const char *c = valid; *c; c = g_utf8_next_char(c))
        append_plain(plain, g_utf8_get_char(c));
    return g_string_free(plain, FALSE);
}

/* The first alternative that matches wins. No repeat can fail after an unbounded search, so the time is linear.
 * The three %s are for comments and for a decimal comma. */
// clang-format off
static const char token_pattern[] =
    "(?<skip> (?: \\x1b | \\^\\[ | \\\\(?:e|033|x1b|u001b) ) \\[ [\\d;]{0,40} [a-z]"       /* a colour code */
    "  | \\\\t(?![a-z]) | \\\\ (?: h?phantom\\{.{1,9}?\\} | math[a-z]+ | textbf | q?quad ) %s )"
    "| (?<newline> \\r\\n? | \\n | \\\\n(?![a-z]) )"
    "| (?<ellipsis> \\.{3} )"
    "| (?<label> \\d{1,4} ([-/.]) \\d\\d? \\g{-1} \\d{2,4} (?![\\d.])"                     /* 2024-03-11 */
    "  | T?\\d\\d?:\\d\\d:\\d\\d (?:[.,:]\\d+)?"                                           /* 09:15:42.117 */
    "  | [\\[(] \\ {0,9} (?: \\d{1,9} (?: \\.\\d{1,9} | ,\\ ?\\d? )? | ,\\d | inf ) \\ {0,9} [\\])]" /* [16] (0, 1) */
    "  | (?<=\\w) < [\\w\\ ,:.]{1,80} >"                                                   /* mat<4, 4> */
    "  | \\d{1,20} (?= [\"'>]? \\ {0,9} [:=] ) | [\\#@]\\d+ | \\#div/0 )"                  /* "0": #1 */
    "| (?<minus> - | &minus; | \\$-\\$ | \\{-\\} )?"
    "  (?: (?<special> 1[.,]\\#[a-z]+\\d*"                                                 /* 1.#INF00 */
    "    | (?: [qs]?nan | inf(?:inity|ty)? | null ) (?:16|32|64|f)? \\b (?:\\(\\w{0,20}\\))? )" /* nan(ind) */
    "  | (?<hex> 0x[\\da-f.]{1,40} p[-+]?\\d{1,5} ) [fl]?"
    "  | \\\\[dt]?frac\\{ (?<over> -?[\\d.]{1,20} \\}\\{ [\\d.]{1,20} ) \\}"
    "  | (?<ratio> \\d[\\d.]{0,20} f? \\ ?/\\ ? \\d[\\d.]{0,20} ) f? (?![\\w/])"
    "  | (?> (?<digits> \\d{1,400} (?: \\.\\d{0,400} %s )? | \\.\\d{1,400} )"
    "    (?: (?: [ed] | f(?!16|32|64) | \\*\\^ | \\ ?(?:x|\\*|\\\\times|\\\\cdot)\\ ?10\\^\\{? )"
    "      (?<power> [-+]?\\d{1,4} ) )?"
    "    (?: _?f(?:16|32|64) | lf | [fdhl] )? )"                                           /* a type's suffix */
    "    (?! \\w | \\.\\d | -(?![\\d.]) %s ) )"                                            /* not 4x4 or 1.2.3 */
    "| (?<word> \\w+ (?: [-.]\\d\\w* ){0,20} )"
    "| .";
// clang-format on

static const char comment_pattern[] = "| (?: // | [\\#%](?![\\w\\#]) ) [^\\r\\n]* | /\\* [\\s\\S]{0,200}? \\*/";

/* The pattern's named parts. Their numbers are looked up once: a megabyte can hold a million tokens. */
typedef enum token_part {
    PART_SKIP,
    PART_NEWLINE,
    PART_ELLIPSIS,
    PART_LABEL,
    PART_MINUS,
    PART_SPECIAL,
    PART_HEX,
    PART_OVER,
    PART_RATIO,
    PART_DIGITS,
    PART_POWER,
    PART_WORD,
    PART_COUNT
} token_part;
static const char *const part_names[PART_COUNT] = {"skip", "newline", "ellipsis", "label",  "minus", "special",
                                                   "hex",  "over",    "ratio",    "digits", "power", "word"};

typedef struct scanner {
    GArray *numbers;
    const char *text;
    GMatchInfo *match;
    int groups[PART_COUNT];
    unsigned gap;
    int line, key, depth;
    bool spaced_minus, after_separator;
    guint line_start;           /* the index of this line's first number */
    bool line_words, line_dots; /* what this line holds */
    bool open_list;             /* whether the line before this one ended within brackets or after a comma */
} scanner;

/* The text of a named part of the token, or NULL. */
static char *part(const scanner *scan, token_part which)
{
    int start, end;
    if (!g_match_info_fetch_pos(scan->match, scan->groups[which], &start, &end) || start < 0)
        return NULL;
    return g_strndup(scan->text + start, (gsize)(end - start));
}

static bool has(const scanner *scan, token_part which)
{
    int start;
    return g_match_info_fetch_pos(scan->match, scan->groups[which], &start, NULL) && start >= 0;
}

static void read_decimal(number *n, char *digits, const char *power)
{
    char *mark = strpbrk(digits, ".,");
    const int exponent = power ? (int)g_ascii_strtoll(power, NULL, 10) : 0, places = mark ? (int)strlen(mark + 1) : 0;
    if (mark) {
        n->mark = *mark;
        n->like_thousands = *mark == ',' && places == 3 && digits[0] != '0' && !power;
        *mark = '.';
    }
    int zeros = 0;
    for (const char *c = digits + strspn(digits, "0."); *c; c++)
        if (*c != '.') {
            n->digits++;
            zeros = *c == '0' ? zeros + 1 : 0;
        }
    n->zeros = n->digits ? MIN(zeros, places) : places;
    n->digits -= zeros;
    n->decimals = places - n->zeros - exponent;
    g_autofree char *whole = power ? g_strconcat(digits, "e", power, NULL) : NULL;
    n->value = g_ascii_strtod(power ? whole : digits, NULL);
}

/* False if the token is no number. */
static bool read_value(const scanner *scan, number *n)
{
    g_autofree char *digits = part(scan, PART_DIGITS), *power = part(scan, PART_POWER),
                    *special = part(scan, PART_SPECIAL), *hex = part(scan, PART_HEX),
                    *fraction = part(scan, has(scan, PART_OVER) ? PART_OVER : PART_RATIO);
    n->exact = !digits;
    if (digits) {
        read_decimal(n, digits, power);
    } else if (special) {
        g_autofree char *lower = g_ascii_strdown(special, -1);
        n->value = strstr(lower, "inf") || strstr(lower, "#j") ? INFINITY : NAN;
    } else if (hex) {
        n->value = g_ascii_strtod(hex, NULL);
    } else if (fraction) {
        char *rest;
        n->value = g_ascii_strtod(fraction, &rest);
        n->value /= g_ascii_strtod(rest + strspn(rest, "fF /}{"), NULL);
    }
    return digits || special || hex || fraction;
}

static void add_number(scanner *scan, number n, const char *after)
{
    if (has(scan, PART_MINUS) || scan->spaced_minus)
        n.value = -n.value;
    after += strspn(after, " ");
    n.factor =
        (after[0] == '*' && after[1] != '*') || g_str_has_prefix(after, "\\times") || g_str_has_prefix(after, "\\cdot");
    n.gap = scan->gap, n.line = scan->line, n.key = scan->key;
    g_array_append_val(scan->numbers, n);
    scan->gap = n.factor ? GAP_WORD : 0;
    scan->key = -1;
    scan->spaced_minus = false;
    scan->after_separator = true;
}

static void end_line(scanner *scan)
{
    for (guint i = scan->line_start; i < scan->numbers->len; i++) {
        number *n = &g_array_index(scan->numbers, number, i);
        n->abridged = scan->line_dots;
        if (i == scan->line_start && scan->line_words && !scan->open_list)
            n->gap |= GAP_PROSE;
    }
    scan->open_list = scan->depth > 0 || (scan->gap & GAP_COMMA);
    scan->gap |= GAP_NEWLINE | (scan->line_words && !scan->open_list ? GAP_PROSE : 0);
    scan->line++;
    scan->line_start = scan->numbers->len;
    scan->line_words = scan->line_dots = scan->spaced_minus = scan->after_separator = false;
}

static void add_name(scanner *scan, const char *token, size_t length, bool label)
{
    const char *axis = length == 1 ? strchr("xyzw", g_ascii_tolower(*token)) : NULL;
    for (size_t i = 0; i < length; i++)
        label |= g_ascii_isdigit(token[i]);
    if (axis)
        scan->key = 4 - (int)strlen(axis);
    else
        scan->key = length <= 2 && g_ascii_isdigit(*token) ? (int)g_ascii_strtoll(token, NULL, 10) : -1;
    scan->gap |= label ? GAP_LABEL : GAP_WORD;
    scan->line_words = true;
    scan->spaced_minus = scan->after_separator = false;
}

static void add_punctuation(scanner *scan, char c)
{
    if (c == ' ' || c == '\t') {
        scan->gap |= GAP_SPACE;
        return;
    }
    /* A dash that stands apart is a sign inside a list, and a bullet or a hyphen after anything else. */
    scan->spaced_minus = c == '-' && scan->after_separator;
    scan->after_separator = strchr(",;&|([{=", c) != NULL;
    if (strchr("([{}])", c)) {
        scan->gap |= GAP_BRACKET;
        scan->depth = MAX(0, scan->depth + (strchr("([{", c) ? 1 : -1));
    }
    scan->gap |= c == ',' ? GAP_COMMA : 0;
}

static void take_token(scanner *scan)
{
    int start, end;
    g_match_info_fetch_pos(scan->match, 0, &start, &end);
    const char *token = scan->text + start;
    number n = {0};
    if (g_match_info_get_match_count(scan->match) == 1)
        add_punctuation(scan, *token);
    else if (has(scan, PART_NEWLINE))
        end_line(scan);
    else if (has(scan, PART_ELLIPSIS))
        scan->line_dots = true;
    else if (has(scan, PART_LABEL) || has(scan, PART_WORD))
        add_name(scan, token, (size_t)(end - start), has(scan, PART_LABEL));
    else if (!has(scan, PART_SKIP) && read_value(scan, &n))
        add_number(scan, n, scan->text + end);
}

GArray *find_numbers(const char *plain, bool decimal_comma, bool skip_comments)
{
    g_autofree char *pattern = g_strdup_printf(token_pattern, skip_comments ? comment_pattern : "",
                                               decimal_comma ? "| ,\\d{1,400}" : "", decimal_comma ? "| ,\\d" : "");
    g_autoptr(GRegex) regex =
        g_regex_new(pattern, G_REGEX_EXTENDED | G_REGEX_CASELESS | G_REGEX_RAW | G_REGEX_OPTIMIZE, 0, NULL);
    scanner scan = {.numbers = g_array_new(FALSE, FALSE, sizeof(number)), .text = plain, .line = 1, .key = -1};
    for (int i = 0; i < PART_COUNT; i++)
        scan.groups[i] = g_regex_get_string_number(regex, part_names[i]);
    for (g_regex_match(regex, plain, 0, &scan.match); g_match_info_matches(scan.match);
         g_match_info_next(scan.match, NULL))
        take_token(&scan);
    g_match_info_free(scan.match);
    end_line(&scan);
    return scan.numbers;
}
