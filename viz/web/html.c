#include "html.h"

#include <stdio.h>

typedef struct writer {
    FILE *out;
    char *text;
    size_t length;
    bool spaced;        /* a formula spaces its own operators; in prose, the author does */
    bool after_operand; /* tells subtraction from a negative sign */
} writer;

static void begin(writer *w)
{
    w->out = open_memstream(&w->text, &w->length);
    if (!w->out)
        bug("out of memory");
}

static const char *finish(canvas *c, writer *w)
{
    fclose(w->out);
    return canvas_keep(c, w->text);
}

static void write_escaped(writer *w, const char *text, size_t length, const char *space)
{
    for (const char *at = text; at < text + length; at++) {
        if (strchr("<>&\"'", *at))
            fprintf(w->out, "&#%d;", *at);
        else if (*at == ' ')
            fputs(space, w->out);
        else
            fputc(*at, w->out);
    }
}

static void write_token(writer *w, const markup_node *leaf, const char *tag, const char *attributes)
{
    fprintf(w->out, "<%s%s>", tag, attributes);
    write_escaped(w, leaf->text, leaf->length, "\u00a0");
    fprintf(w->out, "</%s>", tag);
}

static bool is_sign(const markup_node *node)
{
    return markup_is_one_of(node, "+−·×±");
}

static void write_symbol(writer *w, const markup_node *node)
{
    const bool infix = markup_is_relation(node) || (is_sign(node) && w->after_operand);
    write_token(w, node, "mo",
                w->spaced && infix                          ? " form=infix stretchy=false"
                : w->spaced && markup_is_one_of(node, ",:") ? " lspace=0 rspace=0.25em"
                                                            : " lspace=0 rspace=0 stretchy=false");
}

static bool is_script(const markup_node *node)
{
    return node && (node->kind == MARKUP_SUBSCRIPT || node->kind == MARKUP_SUPERSCRIPT);
}

static const markup_node *write_scripted(writer *w, const markup_node *base);

static void write_row(writer *w, const char *before, const markup_node *parent, const char *after)
{
    fputs(before, w->out);
    w->after_operand = false;
    for (const markup_node *node = parent->first; node;)
        node = write_scripted(w, node);
    fputs(after, w->out);
}

static void write_matrix(writer *w, const markup_node *matrix)
{
    fputs("<mtable>", w->out);
    for (const markup_node *row = matrix->first; row; row = row->next) {
        fputs("<mtr>", w->out);
        for (const markup_node *cell = row->first; cell; cell = cell->next)
            write_row(w, "<mtd>", cell, "</mtd>");
        fputs("</mtr>", w->out);
    }
    fputs("</mtable>", w->out);
}

/* The style sheet slants letters and draws brackets, since a phone may have no font for mathematics. */
static void write_atom(writer *w, const markup_node *node)
{
    switch (node->kind) {
    case MARKUP_SPACE:
        fprintf(w->out, "<mspace width=%s></mspace>", w->spaced ? "0.5em" : "0.25em");
        return;
    case MARKUP_TEXT:
        write_token(w, node, "mtext", "");
        break;
    case MARKUP_LETTER:
        write_token(w, node, "mi", " mathvariant=normal class=letter");
        break;
    case MARKUP_NUMBER:
        write_token(w, node, "mn", "");
        break;
    case MARKUP_FUNCTION:
        fputs(w->spaced && w->after_operand ? "<mrow><mspace width=0.15em></mspace>" : "<mrow>", w->out);
        write_token(w, node, "mi", "");
        fputs(w->spaced && !markup_is_one_of(node->next, "(") ? "<mspace width=0.15em></mspace></mrow>" : "</mrow>",
              w->out);
        break;
    case MARKUP_SYMBOL:
        write_symbol(w, node);
        break;
    case MARKUP_INK:
        fprintf(w->out, "<mrow style='color:var(--%s)'>", ink_name(node->ink));
        write_row(w, "", node, "</mrow>");
        break;
    case MARKUP_ROOT:
        write_row(w, "<msqrt>", node, "</msqrt>");
        break;
    case MARKUP_PARENTHESES:
        write_row(w, "<mrow class=round><mo class=fence>(</mo>", node, "<mo class=fence>)</mo></mrow>");
        break;
    case MARKUP_FRACTION:
        write_row(w, "<mfrac><mrow>", node->first, "</mrow>");
        write_row(w, "<mrow>", node->first->next, "</mrow></mfrac>");
        break;
    case MARKUP_MATRIX:
        write_matrix(w, node);
        break;
    default:
        write_row(w, node->kind == MARKUP_LIT ? "<mrow class=lit>" : "<mrow>", node, "</mrow>");
    }
    w->after_operand = !markup_is_relation(node) && !is_sign(node) && !markup_is_one_of(node, ",:([/");
}

/* Writes a node with the scripts that follow it, and returns the node after those. */
static const markup_node *write_scripted(writer *w, const markup_node *base)
{
    const markup_node *below = NULL, *above = NULL, *next = base->next;
    for (; is_script(next); next = next->next)
        *(next->kind == MARKUP_SUBSCRIPT ? &below : &above) = next;
    if (!below && !above) {
        write_atom(w, base);
        return next;
    }
    const char *tag = !above ? "msub" : !below ? "msup" : "msubsup";
    fprintf(w->out, "<%s>", tag);
    write_atom(w, base);
    writer tight = {.out = w->out};
    if (below)
        write_atom(&tight, below);
    if (above)
        write_atom(&tight, above);
    fprintf(w->out, "</%s>", tag);
    return next;
}

static void write_prose(writer *w, const markup_node *node);

static void write_element(writer *w, const markup_node *node)
{
    if (node->kind == MARKUP_MATH) {
        write_row(w, "<math>", node, "</math>");
        return;
    }
    const char *tag = node->kind == MARKUP_BOLD ? "b" : node->kind == MARKUP_CODE ? "code" : "span";
    if (node->kind == MARKUP_INK)
        fprintf(w->out, "<span style='color:var(--%s)'>", ink_name(node->ink));
    else
        fprintf(w->out, "<%s>", tag);
    write_prose(w, node->first);
    fprintf(w->out, "</%s>", tag);
}

static bool is_only_math(const markup_node *node)
{
    return node->kind == MARKUP_MATH || (node->first && !node->first->next && is_only_math(node->first));
}

/* A browser may break a line after any <math>, so one is wrapped together with the punctuation that follows it. */
static void write_prose(writer *w, const markup_node *node)
{
    for (size_t written = 0; node; node = node->next) {
        if (node->text) {
            write_escaped(w, node->text + written, node->length - written, " ");
            written = 0;
        } else if (is_only_math(node) && node->next && node->next->text) {
            written = MIN(strcspn(node->next->text, " "), node->next->length);
            fputs("<span class=unbroken>", w->out);
            write_element(w, node);
            write_escaped(w, node->next->text, written, " ");
            fputs("</span>", w->out);
        } else {
            write_element(w, node);
        }
    }
}

static bool is_words(const markup_node *node)
{
    return node->kind == MARKUP_TEXT ||
           (node->kind == MARKUP_INK && node->first && !node->first->next && node->first->kind == MARKUP_TEXT);
}

/* Authors set one equation apart from the next with spaces, which before a number or a sign only pad it. */
static bool starts_clause(const markup_node *before, const markup_node *node)
{
    while (node->kind == MARKUP_INK && node->first)
        node = node->first;
    return before->kind == MARKUP_SPACE && node->kind != MARKUP_SPACE && node->kind != MARKUP_NUMBER &&
           node->kind != MARKUP_SYMBOL;
}

static bool may_break(const writer *w, const markup_node *before, const markup_node *node)
{
    return markup_is_one_of(before, ",:") || starts_clause(before, node) || markup_is_relation(node) ||
           (is_sign(node) && w->after_operand) || is_words(node) ||
           (before->kind == MARKUP_MATRIX && node->kind == MARKUP_MATRIX);
}

/* Writes as far as the next place where a line may break, and returns the node there. */
static const markup_node *write_term(writer *w, const markup_node *node, const markup_node **last)
{
    if (is_words(node) && !is_script(node->next)) { /* as HTML, which wraps */
        markup_node alone = *(*last = node);
        alone.next = NULL;
        write_prose(w, &alone);
        w->after_operand = true;
        return node->next;
    }
    fputs("<math displaystyle=true><mrow></mrow>", w->out); /* or an operator at an end would lose its space */
    do
        node = write_scripted(w, *last = node);
    while (node && !may_break(w, *last, node));
    fputs("<mrow></mrow></math><wbr>", w->out);
    return node;
}

/* Terms are gathered into parts, of one relation each, which stay whole if they can. */
static void write_terms(writer *w, const markup_node *node, const markup_node *end)
{
    fputs("<span><span class=part>", w->out);
    w->after_operand = false;
    bool related = false;
    for (const markup_node *last = NULL; node != end; node = write_term(w, node, &last)) {
        if (last && related && (markup_is_relation(node) || starts_clause(last, node))) {
            fputs("</span><wbr><span class=part>", w->out);
            related = false;
        }
        related |= markup_is_relation(node);
    }
    fputs("</span></span>", w->out);
}

const char *html_text(canvas *c, const char *plain)
{
    writer w = {0};
    begin(&w);
    write_escaped(&w, plain, plain ? strlen(plain) : 0, " ");
    return finish(c, &w);
}

const char *html_prose(canvas *c, const char *markup)
{
    writer w = {0};
    begin(&w);
    write_prose(&w, markup ? parse_prose(c, markup)->first : NULL);
    return finish(c, &w);
}

const char *html_spoken(canvas *c, const char *markup)
{
    return markup ? html_text(c, markup_plain(c, markup)) : "";
}

const char *html_button(canvas *c, int what, int argument, const char *keys, const char *attributes, const char *label)
{
    return say(c, "<button data-action=%d data-argument=%d %s %s>%s</button>", what, argument,
               keys ? say(c, "aria-keyshortcuts='%s'", keys) : "", attributes, label);
}

const char *html_formula(canvas *c, const char *markup)
{
    writer w = {.spaced = true};
    begin(&w);
    for (const markup_node *line = markup ? parse_formula(c, markup)->first : NULL; line; line = line->next) {
        const markup_node *relation = line->first;
        while (relation && !markup_is_relation(relation))
            relation = relation->next;
        fputs("<div>", w.out);
        write_terms(&w, line->first, relation);
        if (relation)
            write_terms(&w, relation, NULL);
        fputs("</div>", w.out);
    }
    return finish(c, &w);
}
