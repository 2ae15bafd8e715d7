#ifndef MARK_UNWRAP_H
#define MARK_UNWRAP_H

#include <stddef.h>

/* The ASCII text inside a file: in any encoding, in a saved mail and its attachments, in HTML or in RTF. Other text may
 * be garbled, and a hand-in's hash shows whether it came through. The caller frees it with g_free. */
char *unwrapped(const char *bytes, size_t length);

#endif
