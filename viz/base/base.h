/* The little that the portable layers need beyond the C library. Running out of memory aborts. */
#ifndef BASE_BASE_H
#define BASE_BASE_H

#include <stdarg.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>
#include <sys/param.h>

#define COUNT_OF(array) (sizeof(array) / sizeof *(array))
#ifndef CLAMP
#define CLAMP(value, low, high) MIN(MAX(value, low), high)
#endif
#define PRINTF_LIKE(text, first) __attribute__((format(printf, text, first)))
#define UNUSED __attribute__((unused))

/* gettext's markers: _() looks a text up, and N_() marks one in a table, to be looked up where it is shown. */
#define _(text) translated(text) /* NOLINT(bugprone-reserved-identifier): every translator's tool knows this name */
#define N_(text) text
const char *translated(const char *text) __attribute__((format_arg(1))); /* see language.h */

/* On a pointer variable: frees it at the end of its block. */
#define AUTO_FREE __attribute__((cleanup(free_pointed_to)))
static inline void free_pointed_to(void *variable)
{
    free(*(void **)variable);
}

#define NEW(type, count) ((type *)resized(NULL, count, sizeof(type)))
#define NEW_ZEROED(type, count) ((type *)zeroed(count, sizeof(type)))
void *resized(void *block, size_t count, size_t size);
void *zeroed(size_t count, size_t size);
void *copy_of(const void *block, size_t size);

/* Adds to an array that began as NULL and a count of 0, and has only grown this way. */
#define APPEND(array, count, item) ((array) = with_room(array, count, sizeof *(array)), (array)[(count)++] = (item))
void *with_room(void *array, size_t count, size_t size);

/* For what only a mistake in projviz itself can cause. */
_Noreturn void bug(const char *format, ...) PRINTF_LIKE(1, 2);

#endif
