/* A reading and a point's journey in plain words, shared by the report and the picture. */
#ifndef VIZ_EXPLAIN_WORDS_H
#define VIZ_EXPLAIN_WORDS_H

#include "explain/explanation.h"

typedef struct fact {
    const char *label;
    char text[200];
} fact;

typedef struct fact_list {
    size_t count;
    fact facts[16];
} fact_list;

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
bool as_can_choose(const reading *const *rivals, size_t count);

/* From side to side and from top to bottom, through any distortion. NaN where that is not known. */
prj_vec2 degrees_seen(const reading *r);

phrase explanation_title(const explanation *e);
phrase camera_title(const explanation *e, const found_camera *c);
phrase eye_phrase(const reading *r);
phrase direction_phrase(prj_vec3 v);

/* An undecided camera's leave out what its rivals disagree on. */
fact_list camera_facts(const explanation *e, const found_camera *c);

/* What sets a reading apart from the first, on one line. */
phrase reading_difference(const reading *first, const reading *r);

/* Fills `others` with up to `most` readings that are neither the first nor its rivals, and returns how many there are.
 * `likely` of them are worth showing unasked. */
size_t other_readings(const found_camera *c, const reading **others, size_t most, size_t *likely);

fact_list journey_facts(const reading *r, inquiry asked);

/* Where the point lands, in a few words. */
phrase journey_end(const reading *r, inquiry asked);

#endif
