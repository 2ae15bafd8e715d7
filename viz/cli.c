#include "cli.h"

#include "file.h"

#include <stdio.h>
#include <string.h>
#include <unistd.h>

int cli_fail(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *message = g_strdup_vprintf(format, arguments);
    va_end(arguments);

    /* The message may quote the user's text, whose control characters must not reach the terminal. */
    for (char *c = message; *c; c++)
        if (g_ascii_iscntrl(*c))
            *c = ' ';
    fprintf(stderr, "projviz: %s\n", message);
    return EXIT_BAD_INPUT;
}

static const char *output_path(const GOptionEntry *options)
{
    for (; options->long_name; options++)
        if (options->short_name == 'o')
            return *(char **)options->arg_data;
    return NULL;
}

/* Whether the path leads, under any name, to the file on standard input or to one among the arguments. */
static bool is_an_input(const char *path, int argc, char **argv)
{
    struct stat output, input;
    if (!path || stat(path, &output) != 0 || !S_ISREG(output.st_mode))
        return false;
    for (int i = 1; i < argc; i++)
        if (stat(argv[i], &input) == 0 && file_same(&input, &output))
            return true;
    return fstat(STDIN_FILENO, &input) == 0 && file_same(&input, &output);
}

bool cli_parse(int *argc, char ***argv, const char *usage, const char *summary, const GOptionEntry *options,
               int most_arguments)
{
    /* GLib puts [OPTION...] straight after the program's name, so the command must be part of that. */
    const int name_length = g_ascii_islower(*usage) ? (int)strcspn(usage, " ") : 0;
    g_autofree char *program = g_strchomp(g_strdup_printf("projviz %.*s", name_length, usage));
    g_set_prgname(program);
    g_autoptr(GOptionContext) context = g_option_context_new(usage + name_length + (usage[name_length] == ' '));
    g_autoptr(GError) error = NULL;
    g_option_context_set_summary(context, summary);
    g_option_context_add_main_entries(context, options, NULL);
    if (!g_option_context_parse(context, argc, argv, &error)) {
        cli_fail("%s", error->message);
        return false;
    }

    /* GLib leaves "--" in place when an argument after it starts with a dash. */
    if (*argc > 1 && strcmp((*argv)[1], "--") == 0) {
        (*argv)[1] = (*argv)[0];
        ++*argv;
        --*argc;
    }
    if (*argc - 1 > most_arguments) {
        cli_fail("unexpected argument '%s': usage is projviz %s", (*argv)[most_arguments + 1], usage);
        return false;
    }
    if (is_an_input(output_path(options), *argc, *argv)) {
        cli_fail("'%s' is this command's own input: give -o another file", output_path(options));
        return false;
    }
    return true;
}
