/* Plays the student: saves a file in a fresh folder and runs the real projviz on it. */
#ifndef TESTS_GRADE_STUDENT_H
#define TESTS_GRADE_STUDENT_H

#include "property.h"

#include <gio/gio.h>
#include <json-glib/json-glib.h>

typedef struct attempt {
    const char *code;
    const char *name;     /* of the file; NULL for work.c */
    const char *compiler; /* NULL leaves CC as it is */
    const char *options[5];
    int largest_file; /* in bytes, as ulimit -f sets it; 0 for no limit */
    bool as_text;     /* without --json */
    int signal;       /* sent once the code has written a byte to the descriptor that it opens with WITNESS */
} attempt;

/* Opens a pipe that the test watches: it closes only when the last of the student's processes has gone. */
#define WITNESS "fopen(getenv(\"WITNESS\"), \"w\")"

typedef struct graded {
    int status; /* the exit status, or minus the signal */
    char *out, *err;
    JsonNode *json;
    GBytes *picture; /* the file that -o named, if it was written */
} graded;

void graded_clear(graded *result);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(graded, graded_clear)

/* Fails the test if the JSON is not valid, or if a process or temporary file is left. */
graded hand_in(attempt work);

/* A value by its JSONPath, such as "$.functions[0].status": a string as it is, and anything else as compact JSON. */
char *field(const graded *result, const char *path);

#define EXPECT_FIELD(result, path, want)                                                                     \
    do {                                                                                                     \
        g_autofree char *got = field(result, path);                                                          \
        EXPECT_THAT(g_str_equal(got, want), "%s is %s, not %s in\n%.1500s", path, got, want, (result)->out); \
    } while (0)

#define EXPECT_TEXT(text, part) EXPECT_THAT(strstr(text, part), "no '%s' in\n%.1500s", part, text)

/* folder/NAME.c from the source tree. */
char *source_of(const char *folder, const char *name);

Suite *answers_suite(void);
Suite *failures_suite(void);

#endif
