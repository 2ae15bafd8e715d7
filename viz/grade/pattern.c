#include "pattern.h"

#include <string.h>

static const char never_written[] = "is never written", negated[] = "has the wrong sign";

/* The trials in which numbers can be compared, because the function made the right decision. */
typedef struct sample {
    const grade_function *function;
    const GPtrArray *trials;
    int numbers; /* the output's floats, or the one that is returned */
} sample;

/* The student's number is scale * (the right number at `source`) + shift. */
typedef struct relation {
    int source;
    double scale, shift;
} relation;

static double number_of(const sample *s, guint trial, grade_author who, int at)
{
    const grade_result *result = &((const grade_trial *)s->trials->pdata[trial])->results[who];
    return grade_returns_float(s->function) ? result->returned : result->out[at];
}

static bool holds(const sample *s, int at, relation rule)
{
    for (guint i = 0; i < s->trials->len; i++) {
        grade_rounding rounding = ((const grade_trial *)s->trials->pdata[i])->rounding[rule.source];
        rounding.size = rounding.size * fabs(rule.scale) + fabs(rule.shift);
        if (!grade_close(rounding, rule.scale * number_of(s, i, BY_LIBPROJ, rule.source) + rule.shift,
                         number_of(s, i, BY_STUDENT, at)))
            return false;
    }
    return true;
}

static bool is_unwritten(const sample *s, int at)
{
    bool unwritten = s->function->output.shape;
    for (guint i = 0; unwritten && i < s->trials->len; i++) {
        guint32 bits;
        memcpy(&bits, &((const grade_trial *)s->trials->pdata[i])->results[BY_STUDENT].out[at], sizeof bits);
        unwritten = bits == HARNESS_UNWRITTEN;
    }
    return unwritten;
}

/* The straight line through the trials whose right numbers are least and greatest in size. */
static relation fitted_line(const sample *s, int at)
{
    guint least = 0, greatest = 0;
    for (guint i = 0; i < s->trials->len; i++) {
        const double size = fabs(number_of(s, i, BY_LIBPROJ, at));
        least = size < fabs(number_of(s, least, BY_LIBPROJ, at)) ? i : least;
        greatest = size > fabs(number_of(s, greatest, BY_LIBPROJ, at)) ? i : greatest;
    }
    const double right = number_of(s, least, BY_LIBPROJ, at), given = number_of(s, least, BY_STUDENT, at);
    const double scale =
        (number_of(s, greatest, BY_STUDENT, at) - given) / (number_of(s, greatest, BY_LIBPROJ, at) - right);
    return (relation){at, scale, given - scale * right};
}

static bool is_one(unsigned bits)
{
    return !(bits & (bits - 1));
}

/* How a wrong number follows from the right ones, as the end of a sentence. NULL if in no simple way. */
static char *describe_number(const sample *s, int at)
{
    const double first = number_of(s, 0, BY_STUDENT, at);
    if (is_unwritten(s, at))
        return g_strdup(never_written);
    if (holds(s, at, (relation){at, -1, 0}))
        return g_strdup(negated);
    if (holds(s, at, (relation){at, 0, first}))
        return g_strdup_printf("is always %.4g", first + 0.0);
    if (holds(s, at, (relation){at, 0.5, 0}))
        return g_strdup("is half the right value");
    if (holds(s, at, (relation){at, 2, 0}))
        return g_strdup("is twice the right value");
    for (int source = 0; source < s->numbers; source++)
        if (holds(s, at, (relation){source, 1, 0}))
            return g_strdup_printf("holds what belongs in %s[%d]", s->function->output.name, source);

    const relation line = fitted_line(s, at);
    if (holds(s, at, (relation){at, 1, line.shift}))
        return g_strdup_printf("is too %s by %.3g", line.shift > 0 ? "large" : "small", fabs(line.shift));
    if (holds(s, at, (relation){at, line.scale, 0}))
        return g_strdup_printf("is %.6g times the right value", line.scale);
    if (holds(s, at, line))
        return g_strdup_printf("is %.6g times the right value, %s %.4g", line.scale, line.shift > 0 ? "plus" : "minus",
                               fabs(line.shift));
    return NULL;
}

/* For the bits that are set: "m[1], [2] and [3]" of numbers, and otherwise "1, 2 or 3". */
static void append_list(GString *text, const sample *s, unsigned bits, bool of_numbers)
{
    g_string_append(text, of_numbers ? s->function->output.name : "");
    for (int i = 0; bits >> i; i++) {
        if (!(bits >> i & 1))
            continue;
        const unsigned rest = bits >> (i + 1);
        g_string_append_printf(text, of_numbers ? "[%d]" : "%d", i);
        if (rest)
            g_string_append(text, !is_one(rest) ? ", " : of_numbers ? " and " : " or ");
    }
}

/* Such as "only m[14] differs: it is half the right value". */
static void append_numbers(GString *text, const sample *s, mistake *evident)
{
    char *ways[HARNESS_OUTPUTS] = {0};
    unsigned wrong = 0, told = 0, unwritten = 0, signs = 0;
    for (int i = 0; i < s->numbers; i++)
        if (!holds(s, i, (relation){i, 1, 0})) {
            ways[i] = describe_number(s, i);
            wrong |= 1u << i;
            unwritten |= (unsigned)(g_strcmp0(ways[i], never_written) == 0) << i;
            signs |= (unsigned)(g_strcmp0(ways[i], negated) == 0) << i;
        }
    *evident = unwritten ? MISTAKE_UNWRITTEN : signs == wrong ? MISTAKE_WRONG_SIGN : MISTAKE_NONE;

    if (wrong == (1u << s->numbers) - 1) {
        g_string_append(text, s->numbers == 1 ? "the result differs" : "every number differs");
    } else {
        g_string_append(text, "only ");
        append_list(text, s, wrong, true);
        g_string_append(text, is_one(wrong) ? " differs" : " differ");
    }
    for (int i = 0; i < s->numbers; i++) {
        if (!ways[i] || told >> i & 1)
            continue;
        unsigned alike = 0;
        for (int j = i; j < s->numbers; j++)
            alike |= (unsigned)(g_strcmp0(ways[i], ways[j]) == 0) << j;
        g_string_append(text, told ? "; " : ": ");
        if (alike == wrong)
            g_string_append(text, is_one(alike) ? "it" : "each");
        else
            append_list(g_string_append(text, is_one(alike) ? "" : "each of "), s, alike, true);
        g_string_append_printf(text, " %s", ways[i]);
        told |= alike;
    }
    if (!told && wrong == (1u << s->numbers) - 1)
        g_string_append(text, ", in no simple way");
    for (int i = 0; i < s->numbers; i++)
        g_free(ways[i]);
}

/* The whole number that a function returns, such as a face or a count of vertices; 0 if it returns no such thing. */
static int decision_of(const grade_function *function, const grade_trial *trial, grade_author who)
{
    return grade_returns_float(function) ? 0 : (int)fmin(fmax(trial->results[who].returned, -1), G_MAXINT16);
}

char *grade_pattern(const grade_function *function, const GArray *trials, mistake *evident)
{
    /* As bits, the right decisions: of all trials with numbers, of those that decide wrongly, and of the rest that
     * fail. */
    unsigned possible = 0, misjudged = 0, miscalculated = 0;
    for (guint i = 0; i < trials->len; i++) {
        const grade_trial *trial = &g_array_index(trials, grade_trial, i);
        const int decision = decision_of(function, trial, BY_LIBPROJ);
        possible |= (unsigned)(decision > 0 || !function->floats_per_return) << decision;
        if (!grade_agrees(function, trial, &trial->results[BY_LIBPROJ], &trial->results[BY_STUDENT]))
            *(decision == decision_of(function, trial, BY_STUDENT) ? &miscalculated : &misjudged) |= 1u << decision;
    }
    g_autoptr(GPtrArray) comparable = g_ptr_array_new();
    for (guint i = 0; i < trials->len; i++) {
        grade_trial *trial = &g_array_index(trials, grade_trial, i);
        const int decision = decision_of(function, trial, BY_LIBPROJ);
        if (miscalculated >> decision & 1 && decision == decision_of(function, trial, BY_STUDENT))
            g_ptr_array_add(comparable, trial);
    }

    const sample s = {function, comparable, MAX(function->output.floats, 1)};
    GString *text = g_string_new(NULL);
    *evident = MISTAKE_NONE;
    if (misjudged) {
        append_list(g_string_append(text, "it returns the wrong number for some inputs that should give "), &s,
                    misjudged, false);
        g_string_append(text, miscalculated ? ". Where it returns the right one, " : "");
    } else if (miscalculated != possible) {
        append_list(g_string_append(text, "it is right except where it returns "), &s, miscalculated, false);
        g_string_append(text, ". There, ");
    }
    if (miscalculated && function->output.shape == SHAPE_VERTICES)
        g_string_append(text, "the count of vertices is right, but the vertices are not");
    else if (miscalculated)
        append_numbers(text, &s, evident);
    text->str[0] = g_ascii_toupper(text->str[0]);
    return g_string_free(g_string_append_c(text, '.'), FALSE);
}
