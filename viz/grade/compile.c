#include "compile.h"

#include "workshop.h"

#include <errno.h>
#include <glib/gstdio.h>
#include <string.h>

/* harness.h and harness.c, which the build turns into text. */
extern const char grade_harness_source[];

static const double compiler_seconds = 30;
static const goffset largest_file = 1 << 20;

typedef struct compiler {
    const char *folder;
    GStrv command;
    char *include_folder, *source, *harness, *product;
} compiler;

typedef enum stage {
    STAGE_PREPROCESS,
    STAGE_CHECK,
    STAGE_LINK
} stage;

#define REFUSE(error, ...) (g_set_error(error, G_FILE_ERROR, G_FILE_ERROR_FAILED, __VA_ARGS__), false)

static bool read_source(const char *path, char **text, GError **error)
{
    GStatBuf facts;
    gsize length;
    if (g_stat(path, &facts) != 0)
        return REFUSE(error, "cannot read '%s': %s", path, g_strerror(errno));
    if (!S_ISREG(facts.st_mode))
        return REFUSE(error, "'%s' is not a file of C code", path);
    if (facts.st_size > largest_file)
        return REFUSE(error, "'%s' is larger than the limit of 1 MB", path);
    if (!g_file_get_contents(path, text, &length, error))
        return false;
    if (strlen(*text) != length)
        return REFUSE(error, "'%s' is not plain text: give the C source, saved as UTF-8", path);
    return true;
}

/* $CC is a program's path, or else words as make would split them, such as "ccache gcc". */
static bool find_command(GStrv *command, GError **error)
{
    const char *name = g_getenv("CC");
    name = name && *name ? name : "cc";
    g_autofree char *words = g_file_test(name, G_FILE_TEST_IS_EXECUTABLE) ? g_shell_quote(name) : g_strdup(name);
    g_autofree char *found = g_shell_parse_argv(words, NULL, command, NULL) ? g_find_program_in_path(**command) : NULL;
    return found || REFUSE(error, "no C compiler: '%s' was not found. Install gcc or clang, or name one in CC", name);
}

/* The student's text under its own name, so that the compiler's messages point at the real file. */
static char *named_source(const char *path, const char *text)
{
    static const char byte_order_mark[] = "\xEF\xBB\xBF";
    g_autofree char *name = g_strescape(path, NULL);
    if (g_str_has_prefix(text, byte_order_mark))
        text += strlen(byte_order_mark);
    return g_strdup_printf("#line 1 \"%s\"\n%s\n\n", name, text);
}

/* A name, balanced brackets and a brace, outside quotes. The preprocessor has already removed comments. */
static bool defines(const char *preprocessed, const char *name)
{
    g_autofree char *pattern = g_strdup_printf("([\"'])(?:\\\\.|[^\\\\\\n])*?\\1(*SKIP)(*FAIL)|"
                                               "\\b%s\\s*(\\((?:[^()]++|(?2))*+\\))\\s*\\{",
                                               name);
    return strstr(preprocessed, name) && g_regex_match_simple(pattern, preprocessed, G_REGEX_RAW, 0);
}

/* The function's type. Input i loses its const if bit i of `not_const` is set. */
static void append_type(GString *code, const grade_function *function, const char *declarator, unsigned not_const)
{
    g_string_append_printf(code, "%s %s(", function->returns, declarator);
    for (int i = 0; function->inputs[i].shape; i++) {
        const char *array = not_const >> i & 1 ? "float *" : "const float *";
        g_string_append_printf(code, "%s%s", i ? ", " : "", function->inputs[i].floats == 1 ? "float" : array);
    }
    if (function->output.shape)
        g_string_append(code, function->output.shape == SHAPE_VERTICES ? ", float (*)[4]" : ", float *");
    g_string_append_c(code, ')');
}

static void append_table_entry(GString *code, const grade_function *function)
{
    unsigned inputs = 0;
    while (function->inputs[inputs].shape)
        inputs++;
    for (unsigned not_const = 0; not_const < 1u << inputs; not_const++) {
        g_string_append_printf(code, "__builtin_types_compatible_p(__typeof__(%s), ", function->name);
        append_type(code, function, "", not_const);
        g_string_append(code, ") ||\n");
    }
    g_string_append_printf(code, "0 ? (void (*)(void))%s : 0,\n", function->name);
}

static void append_call(GString *code, const grade_function *function, int index)
{
    g_string_append_printf(code, "if (projviz_which == %d) return ((", index);
    append_type(code, function, "(*)", 0);
    g_string_append_printf(code, ")projviz_functions[%d])(", index);
    int offset = 0;
    for (const grade_parameter *input = function->inputs; input->shape; offset += input++->floats)
        g_string_append_printf(code, "%s%sprojviz_in[%d]", offset ? ", " : "", input->floats > 1 ? "&" : "", offset);
    g_string_append(code, function->output.shape ? ", (void *)projviz_out)" : ")");
    g_string_append(code, strcmp(function->returns, "void") == 0 ? ", 0;\n" : ";\n");
}

/* Adds what harness.h declares. Being in the student's own file, it can see types and reach static functions. */
static char *with_adapter(const char *source, const bool defined[GRADE_FUNCTIONS])
{
    GString *code = g_string_new(source);
    g_string_append(code, "#line 1 \"<projviz>\"\nvoid (*const projviz_functions[])(void) = {\n");
    for (int i = 0; i < GRADE_FUNCTIONS; i++)
        if (defined[i])
            append_table_entry(code, grade_functions[i]);
        else
            g_string_append(code, "0,\n");
    g_string_append(code, "};\ndouble projviz_call(int projviz_which, float *projviz_in, float *projviz_out) {\n"
                          "(void)projviz_which, (void)projviz_in, (void)projviz_out;\n");
    for (int i = 0; i < GRADE_FUNCTIONS; i++)
        if (defined[i])
            append_call(code, grade_functions[i], i);
    return g_string_free(g_string_append(code, "return 0;\n}\n"), FALSE);
}

/* Replaces *words with the compiler's. False if it could not be run, or had no room to work. */
static bool run_stage(const compiler *cc, stage step, const char *source, bool *accepted, char **words, GError **error)
{
    /* No optimisation, which could remove the very crash or loop that a student needs to hear of. -fgnu89-inline lets
     * a plain `inline` helper link all the same. */
    const char *const common[] = {"-O0", "-Wall", "-fgnu89-inline", "-iquote", cc->include_folder, cc->source, NULL};
    const char *const by_stage[][5] = {
        [STAGE_PREPROCESS] = {"-E", "-P", "-o", cc->product},
        [STAGE_CHECK] = {"-c", "-o", cc->product},
        [STAGE_LINK] = {cc->harness, "-lm", "-o", cc->product},
    };
    const char *const *const parts[] = {(const char *const *)cc->command, common, by_stage[step]};
    g_autoptr(GPtrArray) argv = g_ptr_array_new();
    for (size_t i = 0; i < G_N_ELEMENTS(parts); i++)
        for (const char *const *word = parts[i]; *word; word++)
            g_ptr_array_add(argv, (char *)*word);
    g_ptr_array_add(argv, NULL);

    workshop_outcome outcome;
    const workshop_job job = {(const char *const *)argv->pdata, compiler_seconds, false};
    g_remove(cc->product);
    if (!workshop_write(cc->source, source, -1, error) || !workshop_run(cc->folder, job, &outcome, error))
        return false;
    g_free(*words);
    *words = outcome.words;
    *accepted = outcome.wait_status == 0 && g_file_test(cc->product, G_FILE_TEST_EXISTS);
    if (outcome.timed_out)
        return REFUSE(error, "the compiler did not finish in %g seconds", compiler_seconds);
    return *accepted || workshop_has_room(cc->folder, *words, error);
}

/* A compiler that cannot build the harness alone would fail every student. */
static bool check_compiler(const compiler *cc, GError **error)
{
    g_autofree char *empty = with_adapter("", (bool[GRADE_FUNCTIONS]){0}), *words = NULL;
    bool accepted;
    if (!run_stage(cc, STAGE_LINK, empty, &accepted, &words, error))
        return false;
    return accepted || REFUSE(error, "the compiler '%s' cannot build a correct C program%s%.300s", cc->command[0],
                              *words ? ": " : "", g_strchomp(words));
}

static bool build_program(const compiler *cc, const char *source, grade_build *build, GError **error)
{
    bool accepted;
    g_autofree char *preprocessed = NULL;
    if (!workshop_write(cc->harness, grade_harness_source, -1, error) ||
        !run_stage(cc, STAGE_PREPROCESS, source, &accepted, &build->compiler_words, error))
        return false;
    if (!accepted)
        return check_compiler(cc, error);
    if (!g_file_get_contents(cc->product, &preprocessed, NULL, error))
        return false;
    for (int i = 0; i < GRADE_FUNCTIONS; i++)
        build->defines[i] = defines(preprocessed, grade_functions[i]->name);

    g_autofree char *whole = with_adapter(source, build->defines), *own_words = NULL;
    if (!run_stage(cc, STAGE_LINK, whole, &accepted, &build->compiler_words, error))
        return false;
    if (accepted) {
        build->program = g_strdup(cc->product);
        return true;
    }

    /* An unclosed brace spills errors into the adapter, so prefer what the compiler says of the file alone. */
    if (!run_stage(cc, STAGE_CHECK, source, &accepted, &own_words, error))
        return false;
    if (!accepted) {
        g_free(build->compiler_words);
        build->compiler_words = g_steal_pointer(&own_words);
    }
    return check_compiler(cc, error);
}

bool grade_compile(const char *folder, const char *path, grade_build *build, GError **error)
{
    g_autofree char *text = NULL;
    g_auto(GStrv) command = NULL;
    if (!read_source(path, &text, error) || !find_command(&command, error))
        return false;

    /* The compiler is given only absolute paths of our own making, so no file name can read as an option. */
    g_autofree char *named = named_source(path, text), *absolute = g_canonicalize_filename(path, NULL);
    g_autofree char *include_folder = g_path_get_dirname(absolute);
    g_autofree char *source = g_build_filename(folder, "projviz-student.c", NULL);
    g_autofree char *harness = g_build_filename(folder, "projviz-harness.c", NULL);
    g_autofree char *product = g_build_filename(folder, "projviz-product", NULL);
    return build_program(&(compiler){folder, command, include_folder, source, harness, product}, named, build, error);
}
