/* Does the arithmetic that a page shows, as a student with a calculator would. */
#include "suites.h"

/* NaN stands for whatever is not plain arithmetic, such as a letter. */
static double sum(const markup_node **at);

static const markup_node *past_spaces(const markup_node *node)
{
    while (node && node->kind == MARKUP_SPACE)
        node = node->next;
    return node;
}

static bool take(const markup_node **at, const char *symbols)
{
    *at = past_spaces(*at);
    const bool there = *at && markup_is_one_of(*at, symbols);
    if (there)
        *at = (*at)->next;
    return there;
}

static double whole(const markup_node *first)
{
    const double value = sum(&first);
    return past_spaces(first) ? (double)NAN : value;
}

static double factor(const markup_node **at)
{
    if (take(at, "−"))
        return -factor(at);
    if (take(at, "(")) {
        const double inside = sum(at);
        return take(at, ")") ? inside : (double)NAN;
    }
    const markup_node *node = *at;
    if (!node || markup_is_relation(node))
        return NAN;
    *at = node->next;
    switch (node->kind) {
    case MARKUP_NUMBER:
        return strtod(node->text, NULL) * (take(at, "°") ? G_PI / 180 : 1);
    case MARKUP_FRACTION:
        return whole(node->first->first) / whole(node->first->next->first);
    case MARKUP_ROOT:
        return sqrt(whole(node->first));
    case MARKUP_FUNCTION:
        return starts_with(node->text, "tan")   ? tan(factor(at))
               : starts_with(node->text, "sin") ? sin(factor(at))
               : starts_with(node->text, "cos") ? cos(factor(at))
                                                : (double)NAN;
    case MARKUP_GROUP:
    case MARKUP_INK:
    case MARKUP_LIT:
    case MARKUP_PARENTHESES:
        return whole(node->first);
    default:
        return NAN;
    }
}

static double power(const markup_node **at)
{
    const double base = factor(at);
    const markup_node *exponent = *at;
    if (!exponent || exponent->kind != MARKUP_SUPERSCRIPT)
        return base;
    *at = exponent->next;
    return pow(base, whole(exponent->first));
}

static double product(const markup_node **at)
{
    for (double value = power(at);;) {
        if (take(at, "/÷"))
            value /= power(at);
        else if (take(at, "×·⋅") || (*at && (*at)->kind == MARKUP_FUNCTION))
            value *= power(at);
        else
            return value;
    }
}

static double sum(const markup_node **at)
{
    for (double value = product(at);;) {
        if (take(at, "+"))
            value += product(at);
        else if (take(at, "−"))
            value -= product(at);
        else
            return value;
    }
}

/* Half a unit in the last place, if the nodes up to `end` are one number; else NaN. */
static double rounding_of(const markup_node *node, const markup_node *end)
{
    take(&node, "−");
    if (node == end || !node || past_spaces(node->next) != end)
        return NAN;
    if (node->kind == MARKUP_INK || node->kind == MARKUP_GROUP || node->kind == MARKUP_LIT)
        return rounding_of(node->first, NULL);
    const char *point_at = node->kind == MARKUP_NUMBER ? memchr(node->text, '.', node->length) : NULL;
    return node->kind != MARKUP_NUMBER
               ? (double)NAN
               : 0.5 * pow(10, point_at ? (double)(point_at + 1 - node->text) - (double)node->length : 0);
}

/* Follows a chain such as "a = 1 + 2 = 3", and returns its last value for a line that starts with "=". */
static double check_chain(const markup_node *node, double left, const char *source)
{
    const markup_node *relation = NULL;
    for (node = past_spaces(node); node; node = past_spaces(node)) {
        if (markup_is_relation(node)) {
            relation = node;
            node = node->next;
            continue;
        }
        const markup_node *start = node;
        double right = sum(&node);
        node = past_spaces(node);
        const double rounding = rounding_of(start, node);
        const bool ends = !node || markup_is_relation(node) || node->kind == MARKUP_TEXT || markup_is_one_of(node, ",");
        right = ends ? right : (double)NAN;
        if (relation && isfinite(left) && isfinite(right)) {
            const bool holds = markup_is_one_of(relation, "=")   ? !(fabs(left - right) > rounding * 1.0001)
                               : markup_is_one_of(relation, "≈") ? !(fabs(left - right) > rounding * 3)
                               : markup_is_one_of(relation, "<") ? left < right
                               : markup_is_one_of(relation, ">") ? left > right
                               : markup_is_one_of(relation, "≤") ? left <= right
                               : markup_is_one_of(relation, "≥") ? left >= right
                                                                 : true;
            EXPECT_THAT(holds, "%g %.*s %g is shown in: %s", left, (int)relation->length, relation->text, right,
                        source);
        }
        left = !node || markup_is_relation(node) ? right : (double)NAN;
        relation = NULL;
        while (node && !markup_is_relation(node) && !markup_is_one_of(node, ",") && node->kind != MARKUP_TEXT)
            node = node->next;
        if (node && !markup_is_relation(node))
            node = node->next;
    }
    return left;
}

static void check_prose(const markup_node *node, const char *source)
{
    for (; node; node = node->next) {
        if (node->kind == MARKUP_MATH)
            check_chain(node->first, NAN, source);
        else
            check_prose(node->first, source);
    }
}

void expect_sound_arithmetic(canvas *c, const page *p)
{
    double last = NAN;
    for (const markup_node *line = p->formula ? parse_formula(c, p->formula)->first : NULL; line; line = line->next)
        last = check_chain(line->first, last, p->formula);
    check_prose(parse_prose(c, p->prose), p->prose);
    if (p->verdict)
        check_prose(parse_prose(c, p->verdict), p->verdict);
}
