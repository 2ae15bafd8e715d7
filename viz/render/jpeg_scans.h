/* Private: whether a JPEG's compressed data fits its header. */
#ifndef VIZ_RENDER_JPEG_SCANS_H
#define VIZ_RENDER_JPEG_SCANS_H

#include "base/base.h"

typedef struct jpeg_segment {
    uint8_t marker; /* 0 at the end of the file */
    const uint8_t *data;
    size_t length;
} jpeg_segment;

enum {
    JPEG_BASELINE = 0xC0,
    JPEG_PROGRESSIVE = 0xC2,
    JPEG_FIRST_RESTART = 0xD0,
    JPEG_END = 0xD9
};

/* The next segment from `*at`, which moves past it. Compressed data on the way is skipped. */
jpeg_segment jpeg_next_segment(const uint8_t **at, const uint8_t *end);

/* False if the scans hold too few blocks or too many, or codes that mean nothing. Rare kinds of JPEG, such as those
 * with arithmetic coding, pass unread. Check the picture's size first: this may take a bit for each coefficient. */
bool jpeg_scans_fit(const uint8_t *bytes, size_t length);

#endif
