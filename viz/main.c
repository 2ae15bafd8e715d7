#include "cli.h"
#include "commands.h"

#include <errno.h>
#include <locale.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static const struct {
    const char *name;
    int (*run)(int argc, char **argv);
} commands[] = {
    {"list", list_command},       {"export", export_command}, {"verify", verify_command},
    {"explain", explain_command}, {"grade", grade_command},   {"mark", mark_command},
};

/* At exit, because GLib exits by itself after --help. */
static void check_standard_output(void)
{
    if (fflush(stdout) != 0)
        _exit(cli_fail("cannot write to standard output: %s", g_strerror(errno)));
    if (ferror(stdout))
        _exit(cli_fail("cannot write to standard output"));
}

static void carry_on(G_GNUC_UNUSED int signal_number)
{
}

int main(int argc, char **argv)
{
    /* Only the character set follows the user's locale: numbers keep their decimal point everywhere. */
    setlocale(LC_CTYPE, "");
    atexit(check_standard_output);
    /* A file size limit is then a failed write like any other. SIG_IGN would pass on to the programs that grade runs.
     */
    sigaction(SIGXFSZ, &(struct sigaction){.sa_handler = carry_on}, NULL);

    if (argc < 2 || argv[1][0] == '-')
        return window_command(argc, argv);
    for (size_t i = 0; i < G_N_ELEMENTS(commands); i++)
        if (strcmp(argv[1], commands[i].name) == 0)
            return commands[i].run(argc - 1, argv + 1);
    return cli_fail("no command is called '%s': try list, export, verify, explain, grade, mark or --help", argv[1]);
}
