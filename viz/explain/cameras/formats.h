/* Camera files, each as a table of its keys. */
#ifndef VIZ_EXPLAIN_FORMATS_H
#define VIZ_EXPLAIN_FORMATS_H

#include "explain/text/fields.h"
#include "labels.h"

/* What a key can hold. */
// clang-format off
typedef enum slot {
    SLOT_NONE,
    /* One number each. */
    SLOT_WIDTH, SLOT_HEIGHT, SLOT_RECTIFIED_WIDTH, SLOT_RECTIFIED_HEIGHT,
    SLOT_BINNING_X, SLOT_BINNING_Y, SLOT_ROI_X, SLOT_ROI_Y, SLOT_ROI_WIDTH, SLOT_ROI_HEIGHT,
    SLOT_FX, SLOT_FY, SLOT_ANGLE_X, SLOT_ANGLE_Y, SLOT_CX, SLOT_CY, SLOT_SKEW,
    SLOT_K1, SLOT_K2, SLOT_P1, SLOT_P2, SLOT_K3, SLOT_K4, SLOT_K5, SLOT_K6,
    /* Words. */
    SLOT_MODEL, SLOT_PROJECTION_MODEL, SLOT_FISHEYE, SLOT_UNSUPPORTED, SLOT_NAME,
    /* Lists. */
    SLOT_COEFFICIENTS, SLOT_INTRINSIC, SLOT_RECTIFICATION, SLOT_RECTIFIED,
    SLOT_TRANSLATION, SLOT_POSITION, SLOT_ROTATION, SLOT_RVEC, SLOT_QUATERNION,
    SLOT_VIEW, SLOT_TRANSFORM, SLOT_CHAIN, /* the last maps the camera before to this one */
    SLOTS
} slot;
// clang-format on

typedef struct format_key {
    /* Any of these, in lower case and without punctuation. A final # allows a camera's number or side. */
    const char *names;
    slot slots[6]; /* several take one number each */
} format_key;

typedef struct camera_format {
    const char *title;
    const char *signature; /* keys that only this format has: all of any one group that + joins; ! is not */
    hints hints;           /* its axes, its pixel centres and its order */
    const format_key *keys;
    const char *note;
} camera_format;

extern const camera_format colmap_format, opencv_format, paste_format;

/* Whether matrices that no key claims are cameras too. */
bool reads_by_shape(const camera_format *format);

/* NULL if no format's signature is there. */
const camera_format *format_of(const fields *text);

typedef struct key_match {
    const format_key *key; /* NULL for none */
    bool fits;             /* the value is of the size that the key wants */
    size_t prefix;         /* the bytes of the field's name before the key */
    const char *index;     /* the end of the name, which # matched */
} key_match;

/* The key that matches most of the end of a field's name. */
key_match match_key(const camera_format *format, const field *f);

#endif
