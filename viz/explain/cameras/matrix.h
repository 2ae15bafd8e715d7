/* One matrix, read by its shape and its label. */
#ifndef VIZ_EXPLAIN_MATRIX_H
#define VIZ_EXPLAIN_MATRIX_H

#include "inexact.h"
#include "inquiry.h"
#include "reading.h"

typedef struct pasted_matrix {
    char *name;
    guint count, columns; /* as laid out */
    double values[16];    /* in the text's order */
    inexact entries;
    hints hints;
    GArray *readings;      /* narrowed to the API; may be empty */
    prj_status status;     /* of prj_analyse */
    prj_reading likeliest; /* before narrowing, if status is PRJ_OK */
    bool accounted_for;    /* as a model's matrix, or a product or an inverse of others: it is no camera of its own */
} pasted_matrix;

/* `among_many` leaves out the far-fetched readings of a pose, which are slow to find. */
pasted_matrix *matrix_read(const fields *text, const field *source, hints leanings, inquiry asked, bool among_many);
void matrix_free(void *matrix);

/* Appends the cameras that the x, y and w rows make, whatever the depth row holds. */
void add_depthless_readings(GArray *readings, const inexact *p);

/* In any letter case. */
bool graphics_api_named(const char *name, graphics_api *api);

#endif
