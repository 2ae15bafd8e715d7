/* projviz mark: hand-ins to a table of marks. */
#include "cli.h"
#include "cli_language.h"
#include "commands.h"
#include "file.h"
#include "report.h"

#include <stdio.h>

static int mark_files(int count, char **paths, const char *output)
{
    if (count == 0)
        return cli_fail("mark needs the files that students handed in: projviz mark FILE...");
    g_autoptr(marks) all = marks_new();
    for (int i = 0; i < count; i++)
        marks_add_file(all, paths[i]);
    marks_settle(all);

    g_autofree char *table = marks_table(all), *summary = marks_summary(all);
    g_autoptr(GError) error = NULL;
    if (output && !file_replace(output, table, strlen(table), &error))
        return cli_fail("%s", error->message);
    if (!output)
        fputs(table, stdout);
    fflush(stdout);
    fputs(summary, stderr);
    return all->set ? EXIT_SUCCESS : EXIT_FAILURE;
}

int mark_command(int argc, char **argv)
{
    g_autofree char *output = NULL, *language_code = NULL;
    const GOptionEntry options[] = {
        {"output", 'o', 0, G_OPTION_ARG_FILENAME, &output, "Write the table to FILE.csv", "FILE"},
        CLI_LANGUAGE_OPTION(&language_code),
        {0},
    };
    const char *summary =
        "Marks the files that students saved from 'projviz export --homework'. Prints a CSV table, and\n"
        "on standard error the commonest misconceptions.";
    if (!cli_parse(&argc, &argv, "mark FILE...", summary, options, G_MAXINT) || !cli_language(language_code))
        return EXIT_BAD_INPUT;
    if (output && !g_regex_match_simple("\\.csv$", output, G_REGEX_CASELESS | G_REGEX_RAW, 0))
        return cli_fail("'%s' must end in .csv", output); /* or "-o *.txt" would overwrite a hand-in */
    return mark_files(argc - 1, argv + 1, output);
}
