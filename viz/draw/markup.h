/* Markup, parsed into a tree that a front end turns into runs of text, or HTML and MathML. Prose is written so:
 *
 *     $x_1 / w$         mathematics: italic letters, upright digits; _ and ^ take one symbol or a {group}
 *     @camera{the eye}  an ink, by name
 *     @b{..} @code{..}  bold, and fixed width
 *     \$                a backslash takes the next character as it is
 *
 * A formula is mathematics throughout. Its lines are separated by \n and aligned on their first relation, such as "=".
 *
 *     x_1  x^{2}           letters are italic; digits, and tan, sin, cos, min, max and lerp, are upright
 *     @frac{a}{b}          also @sqrt{a}, and @paren{a} for brackets that grow
 *     @matrix{a & b; c & d}
 *     @words{as written}   upright, with its spaces; other spaces are ignored
 *     @camera{x}           an ink, by name
 *     @lit{x}              on a highlight
 *     ~                    a space as wide as a digit
 *
 * Text from a user must go through literal(). */
#ifndef DRAW_MARKUP_H
#define DRAW_MARKUP_H

#include "canvas.h"

typedef enum markup_kind {
    /* Leaves, which have text. */
    MARKUP_TEXT, /* prose, or @words */
    MARKUP_LETTER,
    MARKUP_NUMBER,
    MARKUP_FUNCTION,
    MARKUP_SYMBOL, /* any other character of mathematics */
    MARKUP_SPACE,  /* a space between dollars, or a formula's ~ */

    /* Their children follow each other. */
    MARKUP_GROUP,
    MARKUP_INK,
    MARKUP_BOLD,
    MARKUP_CODE,
    MARKUP_MATH,
    MARKUP_SUBSCRIPT, /* of the node before it */
    MARKUP_SUPERSCRIPT,
    MARKUP_ROOT,
    MARKUP_PARENTHESES,
    MARKUP_LIT,

    /* Their children are groups. */
    MARKUP_FRACTION, /* top and bottom */
    MARKUP_MATRIX,   /* rows, whose children are groups too */
    MARKUP_LINES
} markup_kind;

typedef struct markup_node {
    markup_kind kind;
    const char *text; /* not ended by a zero */
    size_t length;
    ink ink; /* of MARKUP_INK */
    struct markup_node *first, *next;
} markup_node;

/* A MARKUP_GROUP, and a MARKUP_LINES. They last until canvas_end, and mistakes go to the canvas's audit. */
const markup_node *parse_prose(canvas *c, const char *source);
const markup_node *parse_formula(canvas *c, const char *source);

/* Whether a node is a symbol among the given characters. */
bool markup_is_one_of(const markup_node *node, const char *characters);
bool markup_is_relation(const markup_node *node);

/* Prose without its styles, to name a control or describe a figure. A script follows a space: "w a". */
const char *markup_plain(canvas *c, const char *source);

/* Any bytes, as prose that shows them unchanged. */
const char *literal(canvas *c, const char *text);

#endif
