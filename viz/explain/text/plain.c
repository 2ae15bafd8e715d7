#include "text.h"

#include <string.h>

/* Letters stay, and so do signs that could change a number, such as a root: the scanner refuses those by name. */
static void append_plain(GString *plain, gunichar c, bool *raised)
{
    static const char *const spellings[][2] = {
        {"−", "-"}, {"∞", "inf"}, {"…", "..."}, {"⋯", "..."}, {"×", "x"}, {"≈", "="}, {"⁄", "/"},
        {"∕", "/"}, {"“", "\""},  {"”", "\""},  {"‘", "'"},   {"’", "'"}, {"°", "°"}, {"·", "·"},
    };
    char utf8[8] = {0};
    g_unichar_to_utf8(c, utf8);
    for (size_t i = 0; i < G_N_ELEMENTS(spellings); i++)
        if (strcmp(utf8, spellings[i][0]) == 0 || (i == 0 && g_unichar_type(c) == G_UNICODE_DASH_PUNCTUATION)) {
            g_string_append(plain, spellings[i][1]);
            return;
        }

    /* Full-width forms, subscripts and superscripts have an ASCII twin. */
    gunichar twin[G_UNICHAR_MAX_DECOMPOSITION_LENGTH];
    const bool single = g_unichar_fully_decompose(c, TRUE, twin, G_N_ELEMENTS(twin)) == 1;
    const bool superscript = c == 0xb2 || c == 0xb3 || c == 0xb9 || (c >= 0x2070 && c <= 0x207b);
    const bool drawing = (c >= 0x2190 && c < 0x2200) || (c >= 0x2300 && c < 0x2800); /* arrows, brackets and boxes */
    const GUnicodeType type = g_unichar_type(c);
    if (superscript && !*raised)
        g_string_append_c(plain, '^');
    *raised = superscript;
    if (single && (twin[0] < 128 || twin[0] == 0x2212))
        g_string_append_c(plain, twin[0] < 128 ? (char)twin[0] : '-');
    else if (c == 0x2028 || c == 0x85)
        g_string_append_c(plain, '\n');
    else if (g_unichar_isalnum(c) || c == 0xfffd || (type == G_UNICODE_MATH_SYMBOL && !drawing))
        g_string_append(plain, utf8);
    else if (type != G_UNICODE_FORMAT)
        g_string_append_c(plain, ' ');
}

/* In order. "_0" is a label with a digit in it, and \f starts a block of columns. No pattern searches without bound. */
static const char *const rewrites[][2] = {
    /* Colour codes, escapes in a string, and Markdown's bold. */
    {"(?:\\x1b|\\^\\[|\\\\(?:e|033|x1b|u001b))\\[[\\d;]{0,40}[a-z]", ""},
    {"\\\\t(?![a-z])|\\*\\*|&nbsp;", " "},
    {"\\\\n(?![a-z])", "\v"},
    /* LaTeX and HTML. */
    {"\\\\(?:h?phantom\\{.{1,9}?\\}|math[a-z]{1,9}|textbf|q?quad|\\\\\\[[\\d.]{1,4}[a-z]{2}\\])", " "},
    {"&minus;|\\$-\\$|\\{-\\}", "-"},
    {"\\\\[dt]?frac\\{(-?[\\d.]{1,20})\\}\\{([\\d.]{1,20})\\}", "\\1/\\2"},
    {"(?<=\\d) ?(?=\\\\begin\\{.matrix)", " * "},
    /* Exponents: 1 x 10^-3, 1*^-3 and 1 e-3. */
    {"(?<=[\\d.]) ?(?:x|\\*|·|\\\\times|\\\\cdot) ?10\\^(?:[{(]([-+]?\\d{1,4})[})]|([-+]?\\d{1,4}))", "e\\1\\2"},
    {"(?<=[\\d.])(?:\\*\\^| e ?(?=[-+] ?\\d)|e (?=[-+] ?\\d)|e(?=[-+] \\d))(?:([-+]) ?)?", "e\\1"},
    {"\\\\(?:times|cdot)\\b", "*"},
    /* Dates, times and a type's arguments. */
    {"(?<![\\w.])\\d{1,4}([-/.])\\d\\d?\\1\\d{2,4}(?![\\d.])", " _0 "},
    {"(?<![\\d.])\\d\\d?[:.]\\d\\d[:.]\\d\\d(?:[.,:]\\d{1,9})?(?![\\d.])", " _0 "},
    {"(?<=\\w)<[\\w ,:.]{1,80}>(?![-\\d.])", "_0"},
    /* What wraps each number or a whole matrix. */
    {"\\b(?:\\w{1,9}\\.)?(?:float\\d{0,2}|int\\d{0,2}|double|tensor|array)\\(([-+.\\w]{1,40})(?:, "
     "?\\w+=[^()]{1,60})?\\)",
     "\\1"},
    {"\\bcuda:\\d|!!opencv-matrix|\\b(?:rows|cols): ?\\d{1,9}|\\bdt: ?\\w\\b|^ *data:", ""},
    {"(size|resolution)([ :=]{1,9}\\d{1,6}) ?x ?(?=\\d)", "\\1\\2 "},
    /* MATLAB's, Octave's and R's headings. */
    {"^ *(?:Columns? \\d{1,3}(?: (?:through|to|and) \\d{1,3})?:?|(?:\\[,\\d\\] *){1,4}) *$", "\f"},
    {"^\\[\\d,\\]", ""},
};

static GRegex *rewrite_pattern(size_t index)
{
    static GRegex *compiled[G_N_ELEMENTS(rewrites)];
    if (!compiled[index])
        compiled[index] =
            g_regex_new(rewrites[index][0], G_REGEX_CASELESS | G_REGEX_MULTILINE | G_REGEX_RAW | G_REGEX_OPTIMIZE,
                        G_REGEX_MATCH_NEWLINE_LF, NULL);
    return compiled[index];
}

char *plain_text(const char *text)
{
    GString *mapped = g_string_new(NULL);
    bool raised = false;
    for (const char *c = text; *c; c = g_utf8_next_char(c)) {
        if (*c & 0x80) {
            append_plain(mapped, g_utf8_get_char(c), &raised);
        } else {
            g_string_append_c(mapped, *c == '\f' || *c == '\v' ? '\n' : *c);
            raised = false;
        }
    }
    char *plain = g_string_free(mapped, FALSE);
    for (size_t i = 0; i < G_N_ELEMENTS(rewrites); i++) {
        char *rewritten = g_regex_replace(rewrite_pattern(i), plain, -1, 0, rewrites[i][1], 0, NULL);
        if (rewritten) {
            g_free(plain);
            plain = rewritten;
        }
    }
    char *valid = g_utf8_make_valid(g_strdelimit(plain, "\v", '\n'), -1); /* the patterns see bytes */
    g_free(plain);
    return valid;
}
