/* What the outputs call a reading, and how they set it apart from the others. */
#ifndef VIZ_EXPLAIN_WORDS_H
#define VIZ_EXPLAIN_WORDS_H

#include "explain/explanation.h"

/* Whether an aspect ratio may be a common fraction such as 16:9. */
bool common_aspect(prj_range aspect, int *width, int *height);

/* The API whose preset is closest to a convention. */
graphics_api nearest_api(prj_convention convention);

/* As JSON and --as have them. */
const char *kind_name(const reading *r);
const char *axes_name(view_axes axes);

/* What sets a reading apart from its rivals: the words for --as, where that can choose it. */
phrase rival_name(const reading *r, const reading *const *rivals, size_t count);
bool poses_differ(const reading *const *rivals, size_t count);
bool models_differ(const reading *const *rivals, size_t count);
bool as_can_choose(const reading *const *rivals, size_t count);

/* From side to side and from top to bottom, through any distortion. NaN where that is not known. */
prj_vec2 degrees_seen(const reading *r);

phrase explanation_title(const explanation *e);
phrase camera_title(const explanation *e, const found_camera *c);
phrase eye_phrase(const reading *r);
phrase direction_phrase(prj_vec3 v);
phrase rounded_vector(prj_vec3 v, float parts); /* to the nearest 1 / parts */
const char *mirror_words(prj_lens lens);        /* NULL if it mirrors nothing */

/* What sets a reading apart from the first, on one line. */
phrase reading_difference(const reading *first, const reading *r);

/* Fills `others` with up to `most` readings that are neither the first nor its rivals, and returns how many there are.
 * `likely` of them are worth showing unasked. */
size_t other_readings(const found_camera *c, const reading **others, size_t most, size_t *likely);

#endif
