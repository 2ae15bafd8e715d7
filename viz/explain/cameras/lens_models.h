/* From the names and coefficients that files have for a lens's distortion to libproj's two models. */
#ifndef VIZ_EXPLAIN_LENS_MODELS_H
#define VIZ_EXPLAIN_LENS_MODELS_H

#include "reading.h"
#include "records.h"

/* False, with its name, if the text has a model that libproj lacks. It comes first, since such a model's other values
 * will not fit their keys, and its name is the better reason to give. */
bool check_models(const fields *text, const camera_format *format, GError **error);

/* Gives each reading the record's distortion. Four coefficients fit both models, so unless the record or the hints
 * say which, each reading becomes two. */
bool add_distortion(GArray *readings, const record *r, hints said, GError **error);

#endif
