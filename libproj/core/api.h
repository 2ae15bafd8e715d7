/* What the headers need in order to read the same in C and C++, with or without GNU extensions. */
#ifndef PRJ_API_H
#define PRJ_API_H

#include <math.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

// clang-format off
#if defined __GNUC__ && !defined _WIN32
#define PRJ_PUSH _Pragma("GCC visibility push(default)")
#define PRJ_POP _Pragma("GCC visibility pop")
#elif defined _MSC_VER /* whose /fp:fast would compile the tests for NaN away */
#define PRJ_PUSH __pragma(float_control(precise, on, push))
#define PRJ_POP __pragma(float_control(pop))
#else
#define PRJ_PUSH
#define PRJ_POP
#endif

#ifdef __cplusplus
#define PRJ_BEGIN_API PRJ_PUSH extern "C" {
#define PRJ_END_API } PRJ_POP
#define PRJ_VALUE(type, ...) (type{__VA_ARGS__})
#else
#define PRJ_BEGIN_API PRJ_PUSH
#define PRJ_END_API PRJ_POP
#define PRJ_VALUE(type, ...) ((type){__VA_ARGS__})
#endif
// clang-format on

#ifdef __GNUC__
#define PRJ_MUST_CHECK __attribute__((warn_unused_result))
#define PRJ_UNROLL _Pragma("GCC unroll 16")
#define PRJ_FORMULA static inline __attribute__((always_inline)) /* a private one that loops must vectorise */
#else
#define PRJ_MUST_CHECK
#define PRJ_UNROLL
#define PRJ_FORMULA static inline
#endif

/* Per-point formulas live in headers so that loops can vectorise them. */
#if defined PRJ_INLINE
#elif !defined __GNUC__
#define PRJ_INLINE static inline
#elif !__FINITE_MATH_ONLY__
#define PRJ_INLINE __attribute__((always_inline)) inline
/* -ffast-math would compile their NaN tests away, so a caller built with it gets the library's copies instead. */
#elif defined __clang__
#define PRJ_INLINE __attribute__((gnu_inline, noinline)) extern inline
#else
#define PRJ_INLINE __attribute__((gnu_inline, optimize("no-fast-math"))) extern inline
#endif

/* A part of those formulas. It is not for callers. */
#define PRJ_PART PRJ_INLINE

#endif
