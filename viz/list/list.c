/* projviz list: the lessons, or one lesson's steps and parameters. */
#include "cli.h"
#include "cli_language.h"
#include "commands.h"
#include "lessons/course.h"
#include "stage/moment.h"

#include <stdio.h>
#include <unistd.h>

/* Above the two tables, which scripts read by their headings. */
static void list_challenges(const lesson *l)
{
    printf("%s", _("Challenges, for export --homework:"));
    for (int i = 0; i < lesson_step_count(l); i++)
        if (l->steps[i].challenge)
            printf(_("  %s:%s (step %d)"), l->name, l->steps[i].challenge->name, i + 1);
}

static void list_lesson(const lesson *l)
{
    printf("%s: %s\n%s\n\n", l->name, _(l->title), _(l->insight));
    list_challenges(l);
    printf("\n\n%s\n", _("Steps, and what each lets you change:"));
    for (int i = 0; i < lesson_step_count(l); i++) {
        const step *s = &l->steps[i];
        const char *title = _(s->title);
        AUTO_FREE char *named = s->question    ? printed(_("Predict: %s"), title)
                                : s->challenge ? printed(_("Challenge: %s"), title)
                                               : printed("%s", title);
        if (s->controls)
            append(&named, " (%s)", s->controls);
        printf("  %d  %s\n", i + 1, named);
    }

    printf("\n%s\n", _("Parameters, for export --set NAME=VALUE:"));
    const moment m = {.lesson = l};
    for (int i = 0; i < VALUE_COUNT; i++) {
        const parameter *p = moment_parameter(&m, i);
        if (p && p->choices)
            printf("  %-14s %s\n", p->name, p->choices);
        else if (p)
            printf(_("  %-14s %g to %g\n"), p->name, p->min, p->max);
    }
}

int list_command(int argc, char **argv)
{
    g_autofree char *code = NULL;
    const GOptionEntry options[] = {CLI_LANGUAGE_OPTION(&code), {0}};
    if (!cli_parse(&argc, &argv, "list [LESSON]", "Lists the lessons, or one lesson's steps and parameters.", options,
                   1))
        return EXIT_BAD_INPUT;
    /* A script reads the same words in every locale. */
    if ((code || isatty(STDOUT_FILENO)) && !cli_language(code))
        return EXIT_BAD_INPUT;

    if (argc == 1) {
        for (int i = 0; i < LESSON_COUNT; i++)
            printf(_("%-10s %d steps  %s\n"), course[i]->name, lesson_step_count(course[i]), _(course[i]->title));
        return EXIT_SUCCESS;
    }

    const int index = course_find(argv[1], NULL);
    if (index < 0)
        return cli_fail("no lesson is called '%s': 'projviz list' shows them", argv[1]);
    list_lesson(course[index]);
    return EXIT_SUCCESS;
}
