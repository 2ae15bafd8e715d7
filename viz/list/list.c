/* projviz list: the lessons, or one lesson's steps and parameters. */
#include "cli.h"
#include "commands.h"
#include "lessons/course.h"
#include "stage/moment.h"

#include <stdio.h>

static void list_lesson(const lesson *l)
{
    printf("%s: %s\n%s\n\nSteps, and what each lets you change:\n", l->name, l->title, l->insight);
    for (int i = 0; i < lesson_step_count(l); i++) {
        const step *s = &l->steps[i];
        const char *kind = s->question ? "Predict: " : s->challenge ? "Challenge: " : "";
        printf("  %d  %s%s%s%s%s\n", i + 1, kind, s->title, s->controls ? " (" : "", s->controls ? s->controls : "",
               s->controls ? ")" : "");
    }

    printf("\nParameters, for export --set NAME=VALUE:\n");
    const moment m = {.lesson = l};
    for (int i = 0; i < VALUE_COUNT; i++) {
        const parameter *p = moment_parameter(&m, i);
        if (p && p->choices)
            printf("  %-14s %s\n", p->name, p->choices);
        else if (p)
            printf("  %-14s %g to %g\n", p->name, p->min, p->max);
    }
}

int list_command(int argc, char **argv)
{
    const GOptionEntry no_options[] = {{0}};
    if (!cli_parse(&argc, &argv, "list [LESSON]", "Lists the lessons, or one lesson's steps and parameters.",
                   no_options, 1))
        return EXIT_BAD_INPUT;

    if (argc == 1) {
        for (int i = 0; i < LESSON_COUNT; i++)
            printf("%-10s %d steps  %s\n", course[i]->name, lesson_step_count(course[i]), course[i]->title);
        return EXIT_SUCCESS;
    }

    const int index = course_find(argv[1], NULL);
    if (index < 0)
        return cli_fail("no lesson is called '%s': 'projviz list' shows them", argv[1]);
    list_lesson(course[index]);
    return EXIT_SUCCESS;
}
