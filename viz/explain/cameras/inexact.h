/* A matrix with the doubt that printing put into it, and tests of its shape. */
#ifndef VIZ_EXPLAIN_INEXACT_H
#define VIZ_EXPLAIN_INEXACT_H

#include "explain/text/fields.h"

/* In the text's order. A smaller matrix is by rows, and filled out from the identity. To libproj, and in `numbers`
 * below, each four numbers are a column. */
typedef struct inexact {
    double at[16];
    prj_mat4 numbers;
    prj_mat4 rounding; /* how far printing may have moved each */
    bool maybe_exact;  /* so short, like 0.5 and -2, that they were probably not rounded at all */
} inexact;

/* From 16 numbers, or from 9 or 12 with `columns` to a row. */
inexact inexact_from(const numeral *given, guint count, guint columns, double factor);
inexact inexact_transpose(const inexact *p);

/* Whether the last row, with `numbers` taken by columns, is (0, 0, +-z, w). */
bool last_row_is(const inexact *p, float z, float w);

prj_vec3 column_of(const prj_mat4 *matrix, int index);
bool at_right_angles(const inexact *p, int a, int b);

/* View times projection keeps the projection's last row, and three of its columns are the view's, rescaled. */
bool is_view_times_projection(const inexact *p, bool perspective);

/* The likeliest reading, if it keeps the matrix's order and needs no scale. */
bool reads_as_camera(const inexact *p, prj_reading *reading);
bool inverse_reads_as_camera(const inexact *p, prj_reading *reading);

/* With a depth row that suits any perspective camera. */
inexact with_sound_depth_row(const inexact *p);

/* Whether a * b = c within their rounding, by columns. */
bool is_product(const inexact *a, const inexact *b, const inexact *c);
inexact inexact_product(const inexact *a, const inexact *b);
inexact inexact_identity(void);

#endif
