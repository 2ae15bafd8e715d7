/* All that is known about a text's cameras. It is found in stages, each of which uses only those before it:
 *
 *     text/       bytes -> text -> fields, which are numbers with their names and labels
 *     cameras/    fields -> cameras, each with the ways in which it can be read
 *     findings/   faults, notes, and a point's journey
 *     output/     the report, the JSON and the picture, which only show an explanation
 */
#ifndef VIZ_EXPLAIN_EXPLANATION_H
#define VIZ_EXPLAIN_EXPLANATION_H

#include "cameras/survey.h"
#include "picture.h"

struct explanation {
    inquiry asked;
    survey survey;
    findings found;
};

/* From a text that text_append made. */
explanation *explanation_new(const char *text, inquiry asked, GError **error);
explanation *explanation_from_bytes(const char *bytes, size_t length, inquiry asked, GError **error);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(explanation, explanation_free)

/* The camera to lead with, and the matrix that it is or else the first. Either may be NULL. */
const found_camera *first_camera(const explanation *e);
const pasted_matrix *first_matrix(const explanation *e);

#endif
