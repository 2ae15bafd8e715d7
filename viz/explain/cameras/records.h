/* Sorts a text's fields into one record for each camera, by a format's keys. */
#ifndef VIZ_EXPLAIN_RECORDS_H
#define VIZ_EXPLAIN_RECORDS_H

#include "formats.h"

enum {
    MOST_CAMERAS = 100000
};

typedef struct record {
    const char *path;
    const field *fields[SLOTS];   /* NULL where the text says nothing */
    const numeral *values[SLOTS]; /* each slot's first number */
} record;

/* A camera is a path's fields, with those of the paths above it. A key that comes again starts another camera. Returns
 * an array of `record`, which may be empty; or NULL if a value is unsound, or belongs to no one camera. */
GArray *gather_records(fields *text, const camera_format *format, GError **error);

/* stereoCalibrate's R and T take the first camera to the second. If the records are two lenses and such a pose, gives
 * it to the second lens. */
bool place_stereo_pair(GArray *records);

bool has_lens(const record *r);
bool has_pose(const record *r);

#endif
