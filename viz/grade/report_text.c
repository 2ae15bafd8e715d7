#include "report.h"

#include <stdio.h>
#include <string.h>

char *grade_plain(const char *text)
{
    g_autofree char *valid = g_utf8_make_valid(text ? text : "", -1);
    GString *plain = g_string_new(NULL);
    for (const char *at = valid; *at; at = g_utf8_next_char(at)) {
        const gunichar character = g_utf8_get_char(at);
        if (character != '\r')
            g_string_append_unichar(plain,
                                    g_unichar_iscntrl(character) && *at != '\n' && *at != '\t' ? '?' : character);
    }
    return g_string_free(plain, FALSE);
}

const char *grade_lesson(const grade_verdict *verdict)
{
    return verdict->diagnosis.lesson ? verdict->diagnosis.lesson : verdict->function->lesson;
}

static void print_quoted(const char *heading, const char *words)
{
    g_autofree char *plain = grade_plain(words);
    if (!*g_strchomp(plain))
        return;
    g_auto(GStrv) lines = g_strsplit(plain, "\n", -1);
    printf("\n  %s\n", heading);
    for (char **line = lines; *line; line++)
        printf("    | %s\n", *line);
}

/* Stars the numbers that differ from `expected`, if that is given. */
static void print_parameter(const grade_parameter *parameter, const float *values, int count, const grade_trial *trial,
                            const float *expected)
{
    const bool is_grid = parameter->shape == SHAPE_MATRIX || parameter->shape == SHAPE_VERTICES;
    int width = 0;
    for (int i = 0; is_grid && i < count; i++)
        width = MAX(width, (int)strlen(grade_digits_of(values[i]).text));

    printf("    %-10s = %s", parameter->name, parameter->shape == SHAPE_VECTOR ? "(" : "");
    for (int i = 0; i < count; i++) {
        const int at = parameter->shape == SHAPE_MATRIX ? 4 * (i % 4) + i / 4 : i;
        const bool differs = expected && !grade_close(trial->rounding[at], expected[at], values[at]);
        printf("%*s%s", width, grade_digits_of(values[at]).text, differs ? "*" : "");
        if (i + 1 < count && is_grid && i % 4 == 3)
            printf("\n%17s", "");
        else if (i + 1 < count)
            printf("%s", is_grid ? (differs ? "  " : "   ") : ", ");
    }
    if (parameter->shape == SHAPE_ANGLE)
        printf(" (%.4g degrees)", prj_degrees(values[0]));
    puts(parameter->shape == SHAPE_VECTOR ? ")" : "");
}

static void print_result(const grade_function *function, const grade_trial *trial, grade_author who)
{
    const grade_result *result = &trial->results[who], *expected = &trial->results[BY_LIBPROJ];
    const int used = grade_floats_used(function, result);
    const bool stars = who == BY_STUDENT && function->output.shape == SHAPE_MATRIX;
    printf("  %s%s:\n", who == BY_LIBPROJ ? "Expected" : "Actual", stars ? " (* is wrong)" : "");
    if (strcmp(function->returns, "void") != 0)
        printf("    %-10s   %s\n", "returns", grade_digits_of((float)result->returned).text);
    if (used > 0)
        print_parameter(&function->output, result->out, used, trial, stars ? expected->out : NULL);
    for (int i = 0; i < used; i++)
        if (isnan(result->out[i])) {
            puts("    A nan is a number that was never written, or one such as 0 / 0.");
            break;
        }
}

static void print_failure(const grade_verdict *verdict)
{
    const grade_function *function = verdict->function;
    const float *values = verdict->failure->in;
    printf("\n  %s:\n", verdict->status == GRADE_WRONG ? "The simplest input that fails" : "The input was");
    for (const grade_parameter *input = function->inputs; input->shape; values += input++->floats)
        print_parameter(input, values, input->floats, NULL, NULL);
    if (verdict->status != GRADE_WRONG)
        return;

    print_result(function, verdict->failure, BY_LIBPROJ);
    print_result(function, verdict->failure, BY_STUDENT);
    if (function->output.shape == SHAPE_MATRIX || function->inputs[0].shape == SHAPE_MATRIX)
        puts("  Matrices are printed as on paper: the top row is elements 0, 4, 8 and 12.");
    if (function->output.shape == SHAPE_VERTICES)
        puts("  Any vertex may come first, but they must run the same way round.");
    putchar('\n');
    const mistake_story *story = mistake_story_of(verdict->diagnosis.fault);
    if (verdict->diagnosis.fault)
        printf("  Known mistake: %s. %s\n", story->name, story->cause);
    if (verdict->diagnosis.pattern)
        printf("  %s\n", verdict->diagnosis.pattern);
    printf("  See the lesson '%s' with its chapter of the tutorial", grade_lesson(verdict));
    if (strcmp(grade_lesson(verdict), function->lesson) != 0)
        printf(", and '%s' for this exercise", function->lesson);
    printf(": projviz --lesson %s\n", grade_lesson(verdict));
}

void grade_print_text(const grade_report *report)
{
    for (const grade_verdict *verdict = report->verdicts; verdict < report->verdicts + report->count; verdict++) {
        printf("%s  %s\n", verdict->status == GRADE_PASS ? "PASS" : "FAIL", verdict->message);
        if (verdict->failure)
            print_failure(verdict);
        print_quoted("Its last words on standard error:", verdict->last_words);
        if (verdict->status != GRADE_PASS)
            putchar('\n');
    }
    g_autofree char *path = grade_plain(report->path);
    printf("%s%s: %s\n", report->count ? "" : "FAIL  ", path, report->message);
    print_quoted("The compiler says:", report->compiler_words);
}
