/* From the names and coefficients that files have for a lens's distortion to libproj's two models. */
#ifndef VIZ_EXPLAIN_LENS_MODELS_H
#define VIZ_EXPLAIN_LENS_MODELS_H

#include "reading.h"
#include "records.h"

/* False, with its name, for a model that libproj lacks. Otherwise `says` gains AS_PINHOLE or AS_FISHEYE, if the text
 * names either. */
bool check_lens_model(const field *f, slot which, unsigned *says, GError **error);

/* Gives each reading the record's distortion. Four coefficients fit both models, so unless the record or the hints
 * say which, each reading becomes two. */
bool add_distortion(GArray *readings, const record *r, hints said, GError **error);

#endif
