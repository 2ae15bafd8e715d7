/* One number as it was printed, and what stands before it. */
#ifndef VIZ_EXPLAIN_NUMBER_H
#define VIZ_EXPLAIN_NUMBER_H

#include "explain/phrase.h"

enum {
    MOST_NUMBERS = 2000000
};

/* What the gap before a number holds. */
enum {
    GAP_WORD = 1,
    GAP_LABEL = 2, /* a name or key with digits in it */
    GAP_PROSE = 4, /* the end of a line, outside any list, that has words or is followed by one that has */
    GAP_NEWLINE = 8,
    GAP_BLANK_LINE = 16,
    GAP_BRACKET = 32,
    GAP_COMMA = 64,
    GAP_SEMICOLON = 128,
    GAP_SPACE = 256,
    GAP_COLUMNS = 512, /* a heading such as "Columns 3 through 4" */
    GAP_NAME = GAP_WORD | GAP_LABEL,
    GAP_BREAK = GAP_NAME | GAP_PROSE
};

typedef struct numeral {
    double value;
    short decimals, digits; /* the place of the last digit, and the significant digits, less trailing zeros */
    short zeros;            /* trailing zeros after the decimal mark */
    char mark;              /* '.', ',' or 0 */
    bool exact;             /* a fraction or a hexadecimal float */
    bool like_thousands;    /* such as 1,234 */

    /* The rest is known only in a paste. */
    bool factor;     /* followed by a times sign, as MATLAB prints a common factor */
    bool in_formula; /* beside an operator, or a function's argument */
    bool abridged;   /* on a line with words and an ellipsis */
    bool bulleted;   /* after a dash and a space that start the line */
    bool bracketed;
    bool left_open;       /* the last number, in a bracket that never closes */
    short closings;       /* brackets that close in the gap */
    short key, outer_key; /* from the gap's last two names: 0..3 for x, y, z or w, N for [N] or mN, and otherwise -1 */
    unsigned stem;        /* a hash of the last name's letters: the same for row0 and row1 */
    unsigned gap;
    int line; /* from 1 */
    guint start, end;
} numeral;

/* Returns how many bytes make the number that the text starts with, or 0. */
size_t read_number(const char *text, bool decimal_comma, numeral *n);

/* The bytes in a letter, a digit or an underscore that the text starts with, or 0. */
size_t word_character(const char *text);

/* Whether the text starts with a whole word, in any letter case, out of a list such as " sin cos ". */
bool is_one_of(const char *word, size_t length, const char *list);

/* scan.c: the numbers in a plain text, without the digits of labels. It stops soon after MOST_NUMBERS. */
GArray *scan_numbers(const char *plain, bool decimal_comma, bool skip_comments);

static inline numeral *number_at(const GArray *numbers, guint index)
{
    return &g_array_index(numbers, numeral, index);
}

/* The index after the last number from `start` on that no gap of a kind in `mask` parts from it. */
guint run_end(const GArray *numbers, guint start, unsigned mask);

bool same_value(const numeral *a, const numeral *b);

#endif
