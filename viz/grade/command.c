#include "cairo/output.h"
#include "cli.h"
#include "commands.h"
#include "report.h"
#include "workshop.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char usage[] = "grade FILE.c";
static const char summary[] =
    "Compiles your solution to an exercise with $CC or cc, runs it, and compares it with libproj.\n"
    "The file runs with your own rights: this is no sandbox.\n"
    "Exit status: 0 if it passes, 1 if it fails, 2 if grading could not be done.";
static const char exercise_names[] = "screen, look-at, perspective, clip, interpolate, projector or cube";

static bool is_exercise(const char *name)
{
    for (int i = 0; i < GRADE_FUNCTIONS; i++)
        if (strcmp(grade_functions[i]->exercise, name) == 0)
            return true;
    return false;
}

/* What is wrong with the command line, or NULL. */
static char *objection_to(const grade_request *request, gint64 seed, const char *picture)
{
    g_autoptr(GError) error = NULL;
    output_format format;
    if (!request->path)
        return g_strdup_printf("no file to grade: usage is projviz %s", usage);
    if (!(request->seconds >= 0.01 && request->seconds <= 3600))
        return g_strdup("--time-limit must be from 0.01 to 3600 seconds");
    if (seed != request->seed)
        return g_strdup_printf("--seed must be from 0 to %u", G_MAXUINT32);
    if (picture && !output_format_of(picture, &format, &error))
        return g_strdup(error->message);
    for (const char *const *name = request->exercises; name && *name; name++)
        if (!is_exercise(*name))
            return g_strdup_printf("no exercise is called '%s': try %s", *name, exercise_names);
    return NULL;
}

static grade_report carry_out(const grade_request *request, gint64 seed, const char *picture)
{
    g_autofree char *objection = objection_to(request, seed, picture);
    g_autoptr(GError) error = NULL;
    if (objection)
        return (grade_report){request->path, request->seed, GRADE_ERROR, .message = g_steal_pointer(&objection)};
    grade_report report = grade_file(request);
    if (picture && report.status != GRADE_ERROR && !grade_write_picture(&report, picture, &error))
        grade_report_error(&report, error->message);
    return report;
}

int grade_command(int argc, char **argv)
{
    grade_request request = {.seconds = 5};
    gint64 seed = 1;
    gboolean json = FALSE;
    g_autofree char *picture = NULL;
    g_auto(GStrv) exercises = NULL;
    const GOptionEntry options[] = {
        {"output", 'o', 0, G_OPTION_ARG_FILENAME, &picture, "Draw your result over the right one (.png, .svg or .pdf)",
         "FILE"},
        {"json", 0, 0, G_OPTION_ARG_NONE, &json, "Print the report as JSON", NULL},
        {"exercise", 0, 0, G_OPTION_ARG_STRING_ARRAY, &exercises,
         "Require this exercise, and grade no other; may be repeated", "NAME"},
        {"time-limit", 0, 0, G_OPTION_ARG_DOUBLE, &request.seconds, "For each function, over all its inputs (5)",
         "SECONDS"},
        {"seed", 0, 0, G_OPTION_ARG_INT64, &seed, "Choose other random inputs (1)", "N"},
        {0},
    };

    /* A script that asked for JSON gets it even when the rest of its command line is wrong. */
    const bool mentions_json = g_strv_contains((const char *const *)argv, "--json");
    if (!cli_parse(&argc, &argv, usage, summary, options, 1)) {
        if (mentions_json)
            grade_print_json(&(grade_report){.status = GRADE_ERROR, .message = "the command line is wrong"});
        return EXIT_BAD_INPUT;
    }
    request.path = argc > 1 ? argv[1] : NULL;
    request.exercises = (const char *const *)exercises;
    request.seed = (guint32)seed;

    grade_report report = carry_out(&request, seed, picture);
    int status = report.status == GRADE_PASS ? EXIT_SUCCESS : EXIT_FAILURE;
    if (report.status == GRADE_ERROR)
        status = cli_fail("%s", report.message);
    if (json)
        grade_print_json(&report);
    else if (report.status != GRADE_ERROR)
        grade_print_text(&report);
    grade_report_clear(&report);

    /* Dying of the signal, not exiting, is what makes a shell stop its loop over a class's files. */
    if (workshop_interruption()) {
        fflush(stdout);
        raise(workshop_interruption());
    }
    return status;
}
