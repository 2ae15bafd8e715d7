/* What every reader makes of a text: a list of named values. Nothing here knows what a camera is. */
#ifndef VIZ_EXPLAIN_FIELDS_H
#define VIZ_EXPLAIN_FIELDS_H

#include "number.h"

typedef struct field {
    const char *name;   /* a path such as frames.0.fl_x, or the words just before it in a paste */
    const char *label;  /* for a matrix, all the text that may say what it is */
    const char *word;   /* the value as text, if it is a single one; or NULL */
    const char *spoilt; /* why the numbers cannot be trusted, or NULL */
    int line;
    guint first, count; /* among the numbers */
    guint columns;      /* numbers to a row as laid out, or 0 for a flat list */
    double factor;      /* a common factor, which is already in the numbers */
    bool matrix;        /* 3x3, 3x4, 4x3 or 4x4 */
    bool used;          /* for the next stage to set */
} field;

typedef struct fields {
    GArray *list, *numbers;
    GStringChunk *strings;
    guint dropped; /* numbers that are in no field */
    bool nested;   /* from JSON, YAML or XML */
    bool opencv;   /* from OpenCV's FileStorage */
} fields;

fields *fields_new(void);
void fields_free(fields *f);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(fields, fields_free)

/* An empty field whose numbers come next. The pointer lasts until the next call. */
field *fields_add(fields *f, const char *name, int line);
void fields_add_number(fields *f, numeral n);
const char *fields_keep(fields *f, const char *text);

/* Its name, without the number of its document. */
const char *field_title(const fields *f, const field *one);

/* False, with the reason, for more than MOST_NUMBERS numbers or fields. */
bool fields_fit(const fields *f, GError **error);

static inline field *field_at(const fields *f, guint index)
{
    return &g_array_index(f->list, field, index);
}

static inline const numeral *numbers_of(const fields *f, const field *one)
{
    return number_at(f->numbers, one->first);
}

/* paste.c: free text, from any engine, debugger or language. It may hold no matrix: `doubt` then says what it holds.
 * `doubt` is also set if numbers beside a matrix are not understood. */
fields *read_paste(const char *text, GError **doubt);

/* tree.c: JSON, YAML or XML. If the text is none, this is what came before the error. `broken` is set only if the text
 * starts as JSON or XML does, and breaks off. */
fields *read_tree(const char *text, bool *whole, GError **broken);

/* colmap.c: cameras.txt, images.txt or both. NULL with no error if the text is neither. */
fields *read_colmap(const char *text, GError **error);
bool colmap_is_image(const char *line);
bool colmap_is_points(const char *line);

#endif
