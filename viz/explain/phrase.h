/* Short texts, refusals and round numbers, which every stage needs. */
#ifndef VIZ_EXPLAIN_PHRASE_H
#define VIZ_EXPLAIN_PHRASE_H

#include <glib.h>
#include <libproj/proj.h>

/* A short text that needs no freeing. */
typedef struct phrase {
    char text[240];
} phrase;

phrase phrase_of(const char *format, ...) G_GNUC_PRINTF(1, 2);

/* Some of the user's text, on one line, and cut to about `most` characters from its end. */
phrase excerpt(const char *text, size_t length, int most);

/* Sets the error and returns false. */
bool refuse(GError **error, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* "" for 1, and otherwise "s". */
const char *plural(size_t count);

double to_digits(double value, int significant_digits);

/* The number with the fewest digits that the range allows. */
double roundest(prj_range range);
prj_range in_degrees(prj_range radians);

phrase vector_phrase(prj_vec3 v);

#endif
