#include "markup.h"

typedef struct parser {
    canvas *c;
    const char *at;
    bool formula;
} parser;

static markup_node *parse_one(parser *p, bool math);

static markup_node *new_node(parser *p, markup_kind kind, markup_node *first)
{
    markup_node *node = canvas_keep(p->c, NEW(markup_node, 1));
    *node = (markup_node){.kind = kind, .first = first};
    return node;
}

/* Takes `length` bytes, which are shown as they are unless a `spelling` is given. */
static markup_node *take_leaf(parser *p, markup_kind kind, size_t length, const char *spelling)
{
    markup_node *leaf = new_node(p, kind, NULL);
    leaf->text = spelling ? spelling : p->at;
    leaf->length = spelling ? strlen(spelling) : length;
    p->at += length;
    return leaf;
}

static markup_node *take_character(parser *p, markup_kind kind)
{
    const size_t length = character_length(p->at);
    return length || !*p->at ? take_leaf(p, kind, length, NULL) : take_leaf(p, kind, 1, "\ufffd");
}

static bool take(parser *p, char wanted)
{
    const bool there = *p->at == wanted;
    p->at += there;
    return there;
}

static void expect(parser *p, char wanted)
{
    if (!take(p, wanted))
        canvas_fault(p->c, "markup lacks '%c' before: %s", wanted, p->at);
}

static markup_node *parse_until(parser *p, const char *ends, bool math)
{
    markup_node *first = NULL, **last = &first;
    while (!strchr(ends, *p->at)) {
        if (p->formula && take(p, ' '))
            continue;
        *last = parse_one(p, math);
        last = &(*last)->next;
    }
    return first;
}

static markup_node *parse_cell(parser *p)
{
    return new_node(p, MARKUP_GROUP, parse_until(p, "}&;\n", true));
}

static markup_node *parse_braces(parser *p, markup_kind kind, bool math)
{
    expect(p, '{');
    markup_node *node = new_node(p, kind, parse_until(p, p->formula ? "}&;\n" : "}", math));
    expect(p, '}');
    return node;
}

static markup_node *parse_list(parser *p, markup_kind kind, char separator, markup_node *parse_item(parser *))
{
    markup_node *list = new_node(p, kind, parse_item(p));
    for (markup_node *item = list->first; take(p, separator) && *p->at; item = item->next)
        item->next = parse_item(p);
    return list;
}

static markup_node *parse_matrix_row(parser *p)
{
    return parse_list(p, MARKUP_GROUP, '&', parse_cell);
}

static markup_node *parse_command(parser *p, bool math)
{
    static const struct {
        const char *name;
        markup_kind kind;
        bool in_formula;
    } commands[] = {
        {"b{", MARKUP_BOLD, false},       {"code{", MARKUP_CODE, false},        {"sqrt{", MARKUP_ROOT, true},
        {"lit{", MARKUP_LIT, true},       {"paren{", MARKUP_PARENTHESES, true}, {"frac{", MARKUP_FRACTION, true},
        {"matrix{", MARKUP_MATRIX, true}, {"words{", MARKUP_TEXT, true},
    };
    const char *name = p->at + 1;
    const size_t length = strcspn(name, "{");
    ink colour = INK_TEXT;
    markup_kind kind = ink_named(name, length, &colour) ? MARKUP_INK : MARKUP_SYMBOL;
    for (size_t i = 0; i < COUNT_OF(commands); i++)
        if (starts_with(name, commands[i].name) && commands[i].in_formula == p->formula)
            kind = commands[i].kind;
    if (kind == MARKUP_SYMBOL) {
        canvas_fault(p->c, "unknown markup: %s", p->at);
        return take_character(p, MARKUP_TEXT);
    }

    p->at = name + length;
    markup_node *node;
    if (kind == MARKUP_FRACTION) {
        node = new_node(p, kind, parse_braces(p, MARKUP_GROUP, true));
        node->first->next = parse_braces(p, MARKUP_GROUP, true);
    } else if (kind == MARKUP_MATRIX || kind == MARKUP_TEXT) {
        expect(p, '{');
        node = kind == MARKUP_TEXT ? take_leaf(p, kind, strcspn(p->at, "}"), NULL)
                                   : parse_list(p, kind, ';', parse_matrix_row);
        expect(p, '}');
    } else {
        node = parse_braces(p, kind, math);
        node->ink = colour;
    }
    return node;
}

static markup_node *parse_mathematics(parser *p)
{
    static const char *const functions[] = {"atan", "tan", "sin", "cos", "min", "max", "lerp"};
    if (*p->at == '_' || *p->at == '^') {
        const markup_kind kind = *p->at++ == '_' ? MARKUP_SUBSCRIPT : MARKUP_SUPERSCRIPT;
        return *p->at == '{' ? parse_braces(p, kind, true) : new_node(p, kind, parse_one(p, true));
    }
    if (*p->at == '{' && p->formula)
        return parse_braces(p, MARKUP_GROUP, true);
    if (*p->at == (p->formula ? '~' : ' '))
        return take_leaf(p, MARKUP_SPACE, 1, "\u00a0"); /* mathematics does not break across lines */
    if (*p->at == '-')
        return take_leaf(p, MARKUP_SYMBOL, 1, "−");
    if (*p->at >= '0' && *p->at <= '9')
        return take_leaf(p, MARKUP_NUMBER, strspn(p->at, "0123456789."), NULL);
    for (size_t i = 0; i < COUNT_OF(functions); i++)
        if (starts_with(p->at, functions[i]))
            return take_leaf(p, MARKUP_FUNCTION, strlen(functions[i]), NULL);
    return take_character(p, starts_with_letter(p->at) ? MARKUP_LETTER : MARKUP_SYMBOL);
}

static markup_node *parse_one(parser *p, bool math)
{
    if (*p->at == '@')
        return parse_command(p, math);
    if (!p->formula && take(p, '$')) {
        markup_node *node = new_node(p, MARKUP_MATH, parse_until(p, "$", true));
        expect(p, '$');
        return node;
    }
    if (!p->formula && *p->at == '\\' && p->at[1]) {
        p->at++;
        return take_character(p, MARKUP_TEXT);
    }
    if (math)
        return parse_mathematics(p);
    return take_leaf(p, MARKUP_TEXT, 1 + strcspn(p->at + 1, "\\@$}"), NULL);
}

static bool is_in_word(const char *at)
{
    return *at == '_' || (*at >= '0' && *at <= '9') || starts_with_letter(at);
}

static parser start(canvas *c, const char *source, bool formula)
{
    for (const char *at = source; c->audit && *at; at++)
        if ((starts_with(at, "nan") || starts_with(at, "inf")) && !is_in_word(at + 3) &&
            (at == source || !is_in_word(at - 1)))
            canvas_fault(c, "not a number: %s", source);
    return (parser){c, say(c, "%s", source), formula};
}

const markup_node *parse_prose(canvas *c, const char *source)
{
    parser p = start(c, source, false);
    return new_node(&p, MARKUP_GROUP, parse_until(&p, "", false));
}

const markup_node *parse_formula(canvas *c, const char *source)
{
    parser p = start(c, source, true);
    const markup_node *lines = parse_list(&p, MARKUP_LINES, '\n', parse_cell);
    if (*p.at)
        canvas_fault(c, "stray character in a formula: %s", p.at);
    return lines;
}

bool markup_is_one_of(const markup_node *node, const char *characters)
{
    for (const char *at = characters; node && node->kind == MARKUP_SYMBOL && *at; at += character_length(at))
        if (character_length(at) == node->length && memcmp(at, node->text, node->length) == 0)
            return true;
    return false;
}

bool markup_is_relation(const markup_node *node)
{
    return markup_is_one_of(node, "=≈≠<>≤≥→⇒");
}

static void append_plain(char **text, const markup_node *node)
{
    for (; node; node = node->next) {
        if (node->kind == MARKUP_SUBSCRIPT || node->kind == MARKUP_SUPERSCRIPT)
            append(text, " ");
        if (node->text)
            append(text, "%.*s", (int)node->length, node->text);
        append_plain(text, node->first);
    }
}

const char *markup_plain(canvas *c, const char *source)
{
    char *text = NULL;
    append_plain(&text, parse_prose(c, source));
    return text ? canvas_keep(c, text) : "";
}

const char *literal(canvas *c, const char *text)
{
    char *escaped = canvas_keep(c, NEW(char, 3 * strlen(text) + 1)), *out = escaped;
    while (*text) {
        const size_t length = character_length(text);
        const bool control = ((unsigned char)*text < ' ' && *text != '\n') || *text == 0x7f;
        if (strchr("\\$@{}_^", *text))
            *out++ = '\\';
        out = length ? stpncpy(out, control ? " " : text, length) : stpcpy(out, "\ufffd");
        text += MAX(length, 1);
    }
    *out = '\0';
    return escaped;
}
