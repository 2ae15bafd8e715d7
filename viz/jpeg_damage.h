#ifndef VIZ_JPEG_DAMAGE_H
#define VIZ_JPEG_DAMAGE_H

#include "base/base.h"

/* Whether libjpeg warns that part of the picture is missing or garbled. gdk-pixbuf keeps such warnings to itself. */
bool jpeg_is_damaged(const uint8_t *bytes, size_t length);

#endif
