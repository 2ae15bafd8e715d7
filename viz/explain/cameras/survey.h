/* From a text to its cameras. */
#ifndef VIZ_EXPLAIN_SURVEY_H
#define VIZ_EXPLAIN_SURVEY_H

#include "explain/finding.h"
#include "matrix.h"

typedef struct survey {
    const char *format;  /* the title of the file's format, or NULL for a paste */
    bool own_frame;      /* the format has a note on what its world is */
    GPtrArray *matrices; /* of pasted_matrix: those that were read by their shapes */
    GArray *cameras;     /* of found_camera */
    guint left_out;      /* other numbers in a paste */
    phrase unread;       /* the names of the first few lists that were not used */
} survey;

/* False if the text is not understood. Otherwise it has a camera, a matrix, or a fault that says why not. */
bool survey_text(const char *text, inquiry asked, survey *s, findings *found, GError **error);
void survey_clear(survey *s);

#endif
