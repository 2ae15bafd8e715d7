#include "base.h"

#include <stdio.h>
#include <string.h>

static void *granted(void *block)
{
    if (!block)
        bug("out of memory");
    return block;
}

void *resized(void *block, size_t count, size_t size)
{
    return granted(count > SIZE_MAX / size ? NULL : realloc(block, MAX(count * size, 1)));
}

void *zeroed(size_t count, size_t size)
{
    return granted(calloc(MAX(count, 1), size));
}

void *copy_of(const void *block, size_t size)
{
    return memcpy(resized(NULL, size, 1), block, size);
}

/* The room is the next power of two, so it need not be stored. */
void *with_room(void *array, size_t count, size_t size)
{
    return count & (count - 1) ? array : resized(array, MAX(2 * count, 1), size);
}

void bug(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    fputs("projviz: ", stderr);
    vfprintf(stderr, format, arguments);
    fputc('\n', stderr);
    va_end(arguments);
    abort();
}
