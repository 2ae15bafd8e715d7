#include "judge.h"

#include "compile.h"
#include "workshop.h"

#include <string.h>
#include <sys/wait.h>

static const grade_trial *trial_at(const grade_verdict *verdict, guint index)
{
    return &g_array_index(verdict->trials, grade_trial, index);
}

static void conclude(grade_verdict *verdict, grade_status status, const char *format, ...) G_GNUC_PRINTF(3, 4);

static void conclude(grade_verdict *verdict, grade_status status, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *predicate = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    verdict->status = status;
    verdict->message = g_strdup_printf("%s %s", verdict->function->name, predicate);
}

static void judge_results(grade_verdict *verdict)
{
    const guint count = verdict->trials->len;
    if (!verdict->failure) {
        conclude(verdict, GRADE_PASS, "is right on all %u inputs.", count);
        return;
    }
    conclude(verdict, GRADE_WRONG, "is wrong on %u of %u inputs.", count - verdict->passed, count);
    verdict->diagnosis = grade_diagnose(verdict->function, verdict->trials, verdict->failure);
}

static const char *crash_hint(int number)
{
    switch (number) {
    case SIGSEGV:
    case SIGBUS:
        return " Look for a bad pointer, an index out of range or endless recursion.";
    case SIGFPE:
        return " Look for a whole number divided by 0.";
    case SIGABRT:
        return " Look for a failed assert, or a write past the end of an array.";
    default:
        return "";
    }
}

static void judge_ending(grade_verdict *verdict, harness_state state, const workshop_outcome *outcome, double seconds)
{
    const grade_parameter *output = &verdict->function->output;
    if (state == HARNESS_READ_INPUT || outcome->read_input)
        conclude(verdict, GRADE_READS_INPUT, "reads standard input. All that it needs is in its arguments.");
    else if (state == HARNESS_OVERRUN && output->shape)
        conclude(verdict, GRADE_OVERRUN, "writes outside %s, which holds %d floats.", output->name, output->floats);
    else if (state == HARNESS_OUT_OF_MEMORY)
        conclude(verdict, GRADE_MEMORY,
                 "ran out of memory, at the limit of %d MB. Look for an endless loop that allocates.",
                 HARNESS_MEGABYTES);
    else if (outcome->timed_out)
        conclude(verdict, GRADE_TIMEOUT, "did not finish within the time limit of %g s. Look for an endless loop.",
                 seconds);
    else if (WIFSIGNALED(outcome->wait_status))
        conclude(verdict, GRADE_CRASH, "crashed: %s.%s", g_strsignal(WTERMSIG(outcome->wait_status)),
                 crash_hint(WTERMSIG(outcome->wait_status)));
    else
        conclude(verdict, GRADE_EXIT, "ended the program with exit(%d). It must return instead.",
                 WEXITSTATUS(outcome->wait_status));
    verdict->last_words = g_strdup(outcome->words);
}

/* The board has been in the student's memory, so nothing on it is trusted. */
static void judge_board(grade_verdict *verdict, const harness_board *board, const workshop_outcome *outcome,
                        double seconds)
{
    const guint count = verdict->trials->len, done = MIN((guint)board->done, count);
    for (guint i = 0; i < done; i++) {
        grade_trial *trial = &g_array_index(verdict->trials, grade_trial, i);
        grade_result *actual = &trial->results[BY_STUDENT];
        actual->returned = board->calls[i].returned;
        memcpy(actual->out, board->calls[i].out, sizeof actual->out);
        if (grade_agrees(verdict->function, trial, &trial->results[BY_LIBPROJ], actual))
            verdict->passed++;
        else if (!verdict->failure || (verdict->failure->boundary.quantity && !trial->boundary.quantity))
            verdict->failure = trial;
    }

    if (board->state == HARNESS_WRONG_SIGNATURE) {
        g_autofree char *prototype = grade_prototype(verdict->function);
        conclude(verdict, GRADE_SIGNATURE, "has the wrong signature. It must be: %s", prototype);
    } else if (done == count) {
        judge_results(verdict);
    } else {
        verdict->failure = board->state == HARNESS_NOT_STARTED ? NULL : trial_at(verdict, done);
        judge_ending(verdict, board->state, outcome, seconds);
    }
}

/* Each function has a process to itself, so that a crash in one does not hide the others. */
static bool run_function(const char *folder, const char *program, int index, double seconds, grade_verdict *verdict,
                         GError **error)
{
    const gsize size = sizeof(harness_board) + verdict->trials->len * sizeof(harness_call);
    harness_board *board = g_malloc0(size);
    board->function = index;
    board->outputs = verdict->function->output.floats;
    board->count = (int)verdict->trials->len;
    for (guint i = 0; i < verdict->trials->len; i++)
        memcpy(board->calls[i].in, trial_at(verdict, i)->in, sizeof board->calls[i].in);

    workshop_outcome outcome;
    g_autofree char *path = g_build_filename(folder, HARNESS_BOARD, NULL), *filled = NULL;
    const workshop_job job = {(const char *[]){program, NULL}, seconds, true};
    const bool ran = workshop_write(path, board, (gssize)size, error) && workshop_run(folder, job, &outcome, error);
    if (ran) {
        gsize filled_size;
        if (g_file_get_contents(path, &filled, &filled_size, NULL) && filled_size == size)
            memcpy(board, filled, size);
        judge_board(verdict, board, &outcome, seconds);
        g_free(outcome.words);
    }
    g_free(board);
    return ran;
}

static bool is_wanted(const grade_request *request, const grade_build *build, const char *exercise)
{
    if (request->exercises)
        return g_strv_contains(request->exercises, exercise);
    for (int i = 0; i < GRADE_FUNCTIONS; i++)
        if (build->defines[i] && strcmp(grade_functions[i]->exercise, exercise) == 0)
            return true;
    return false;
}

static void summarise(grade_report *report)
{
    int passed = 0;
    for (int i = 0; i < report->count; i++)
        passed += report->verdicts[i].status == GRADE_PASS;
    if (report->count > 0) {
        report->status = passed == report->count ? GRADE_PASS : GRADE_FAIL;
        report->message = g_strdup_printf("%d of %d passed.", passed, report->count);
        return;
    }
    GString *message = g_string_new("The function to grade is missing. The file must define one of these:");
    for (int i = 0; i < GRADE_FUNCTIONS; i++)
        g_string_append_printf(message, " %s%c", grade_functions[i]->name, i + 1 < GRADE_FUNCTIONS ? ',' : '.');
    report->status = GRADE_MISSING;
    report->message = g_string_free(message, FALSE);
}

static bool judge_build(const char *folder, const grade_request *request, const grade_build *build,
                        grade_report *report, GError **error)
{
    if (!build->program) {
        report->status = GRADE_COMPILE_ERROR;
        report->message = g_strdup("The file does not compile.");
        return true;
    }
    for (int i = 0; i < GRADE_FUNCTIONS; i++) {
        if (!is_wanted(request, build, grade_functions[i]->exercise))
            continue;
        grade_verdict *verdict = &report->verdicts[report->count++];
        verdict->function = grade_functions[i];
        verdict->trials = grade_trials(verdict->function, request->seed, &verdict->first_drawn);
        if (!build->defines[i]) {
            g_autofree char *prototype = grade_prototype(verdict->function);
            conclude(verdict, GRADE_MISSING, "is missing. The file must define: %s", prototype);
        } else if (!run_function(folder, build->program, i, request->seconds, verdict, error)) {
            return false;
        }
    }
    summarise(report);
    return true;
}

grade_report grade_file(const grade_request *request)
{
    grade_report report = {.path = request->path, .seed = request->seed};
    grade_build build = {0};
    g_autoptr(GError) error = NULL;
    char *folder = workshop_open(&error);
    if (folder) {
        if (grade_compile(folder, request->path, &build, &error))
            judge_build(folder, request, &build, &report, &error);
        workshop_close(folder);
    }
    g_free(build.program);
    report.compiler_words = build.compiler_words;
    if (error)
        grade_report_error(&report, error->message);
    return report;
}

void grade_report_error(grade_report *report, const char *message)
{
    grade_report_clear(report);
    report->status = GRADE_ERROR;
    report->message = g_strdup(message);
}

void grade_report_clear(grade_report *report)
{
    for (int i = 0; i < report->count; i++) {
        g_free(report->verdicts[i].message);
        g_free(report->verdicts[i].last_words);
        g_free(report->verdicts[i].diagnosis.pattern);
        g_array_unref(report->verdicts[i].trials);
    }
    g_free(report->message);
    g_free(report->compiler_words);
    *report = (grade_report){.path = report->path, .seed = report->seed};
}
