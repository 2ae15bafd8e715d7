/* Private: splits packed points into one vector per coordinate, and joins them again. This is the only file that knows
 * about instruction sets. Without GNU extensions there is only one lane, so every batch is a plain loop. */
#ifndef PRJ_LANES_H
#define PRJ_LANES_H

#include "../core/precise.h"

/* Only the first `width` are used: 1, 4, 8 or 16, and always a constant once inlined. */
typedef union lanes {
    _Alignas(64) float at[16];
    int32_t whole[16];
} lanes;

typedef struct lanes3 {
    lanes x, y, z;
} lanes3;

/* The most lanes to use. Tests and benchmarks lower it, to reach the narrower loops. */
extern size_t prj_most_lanes;

#ifdef __GNUC__
/* Unrolled early, the loop would never reach the vectoriser. */
#define EACH_LANE(i) _Pragma("GCC unroll 1") for (int(i) = 0; (i) < width; (i)++)
#define WIDEST 4

/* gcc does not align the stack for wider vectors on Windows. */
#if defined __x86_64__ && (defined __clang__ || !defined _WIN32)
#undef WIDEST
#define WIDEST 16
#define TARGET_8 __attribute__((target("avx2,fma")))
#define TARGET_16 __attribute__((target("avx512f,avx512dq,avx512bw,avx512vl,fma")))
#define HAS(feature) __builtin_cpu_supports(feature)
#define CAN_RUN_8 (HAS("avx2") && HAS("fma"))
#define CAN_RUN_16 (HAS("avx512dq") && HAS("avx512bw") && HAS("avx512vl"))
#endif
#ifdef __x86_64__
#include <immintrin.h>
#endif

typedef float floats_4 __attribute__((vector_size(16), aligned(4), may_alias));
typedef int32_t ints_4 __attribute__((vector_size(16), aligned(4), may_alias));
#define VECTOR(n, pointer) (*(floats_##n *)(pointer))
#ifdef __clang__
#define SHUFFLE(n, a, b, ...) __builtin_shufflevector(a, b, __VA_ARGS__)
#else
#define SHUFFLE(n, a, b, ...) __builtin_shuffle(a, b, (ints_##n){__VA_ARGS__})
#endif

/* Two floats of a and two of b, in each 128 bits: one instruction. From x0 y0 z0 x1, y1 z1 x2 y2 and z2 x3 y3 z3, five
 * of those collect the coordinates, and six put them back. */
#define PICK_4(a, b, i, j, k, l) SHUFFLE(4, a, b, i, j, 4 + (k), 4 + (l))
#define PICK_8(a, b, i, j, k, l) SHUFFLE(8, a, b, i, j, 8 + (k), 8 + (l), 4 + (i), 4 + (j), 12 + (k), 12 + (l))
#define SPLIT3(n, a, b, c, v)                                                                            \
    const floats_##n xy = PICK_##n(b, c, 2, 3, 1, 2), yz = PICK_##n(a, b, 1, 2, 0, 1);                   \
    VECTOR(n, &(v)->x) = PICK_##n(a, xy, 0, 3, 0, 2), VECTOR(n, &(v)->y) = PICK_##n(yz, xy, 0, 2, 1, 3), \
              VECTOR(n, &(v)->z) = PICK_##n(yz, c, 1, 3, 0, 3)
#define JOIN3(n, v)                                                                          \
    const floats_##n x = VECTOR(n, &(v)->x), y = VECTOR(n, &(v)->y), z = VECTOR(n, &(v)->z); \
    const floats_##n xy = PICK_##n(x, y, 0, 2, 0, 2), yz = PICK_##n(y, z, 1, 3, 1, 3),       \
                     zx = PICK_##n(z, x, 0, 2, 1, 3);                                        \
    const floats_##n a = PICK_##n(xy, zx, 0, 2, 0, 2), b = PICK_##n(yz, xy, 0, 2, 1, 3),     \
                     c = PICK_##n(zx, yz, 1, 3, 1, 3)

static inline void split3_4(const float *packed, lanes3 *v) {
    const floats_4 a = VECTOR(4, packed), b = VECTOR(4, packed + 4), c = VECTOR(4, packed + 8);
    SPLIT3(4, a, b, c, v);
}

static inline void join3_4(float *packed, const lanes3 *v) {
    JOIN3(4, v);
    VECTOR(4, packed) = a, VECTOR(4, packed + 4) = b, VECTOR(4, packed + 8) = c;
}

static inline void unzip_4(lanes *even, lanes *odd) {
    const floats_4 a = VECTOR(4, even), b = VECTOR(4, odd);
    VECTOR(4, even) = PICK_4(a, b, 0, 2, 0, 2), VECTOR(4, odd) = PICK_4(a, b, 1, 3, 1, 3);
}

static inline void join_bytes_4(uint8_t *packed, const lanes *v) {
#ifdef __x86_64__
    const __m128i all = (__m128i)VECTOR(4, v), halves = _mm_packs_epi32(all, all),
                  bytes = _mm_packus_epi16(halves, halves);
#else
    typedef uint8_t bytes_4 __attribute__((vector_size(4)));
    const bytes_4 bytes = __builtin_convertvector((ints_4)VECTOR(4, v), bytes_4);
#endif
    memcpy(packed, &bytes, 4);
}
#else
#define EACH_LANE(i) for (int(i) = 0; (i) < width; (i)++)
#define WIDEST 1
#endif

#if WIDEST == 16
typedef float floats_8 __attribute__((vector_size(32), aligned(4), may_alias));
typedef int32_t ints_8 __attribute__((vector_size(32)));

/* Points 0..3 go in the low half and 4..7 in the high, so that no shuffle has to cross between the halves. */
static inline TARGET_8 void split3_8(const float *packed, lanes3 *v) {
    const floats_8 a = _mm256_loadu2_m128(packed + 12, packed), b = _mm256_loadu2_m128(packed + 16, packed + 4);
    const floats_8 c = _mm256_loadu2_m128(packed + 20, packed + 8);
    SPLIT3(8, a, b, c, v);
}

static inline TARGET_8 void join3_8(float *packed, const lanes3 *v) {
    JOIN3(8, v);
    VECTOR(8, packed) = _mm256_permute2f128_ps(a, b, 0x20), VECTOR(8, packed + 8) = _mm256_blend_ps(c, a, 0xf0);
    VECTOR(8, packed + 16) = _mm256_permute2f128_ps(b, c, 0x31);
}

static inline TARGET_8 void unzip_8(lanes *even, lanes *odd) {
    const floats_8 a = VECTOR(8, even), b = VECTOR(8, odd);
    VECTOR(8, even) = (floats_8)_mm256_permute4x64_pd((__m256d)PICK_8(a, b, 0, 2, 0, 2), 0xd8);
    VECTOR(8, odd) = (floats_8)_mm256_permute4x64_pd((__m256d)PICK_8(a, b, 1, 3, 1, 3), 0xd8);
}

static inline TARGET_8 void join_bytes_8(uint8_t *packed, const lanes *v) {
    const __m256i all = (__m256i)VECTOR(8, v);
    const __m128i halves = _mm_packs_epi32(_mm256_castsi256_si128(all), _mm256_extracti128_si256(all, 1));
    _mm_storel_epi64((__m128i *)packed, _mm_packus_epi16(halves, halves));
}

typedef float floats_16 __attribute__((vector_size(64), aligned(4), may_alias));
typedef int32_t ints_16 __attribute__((vector_size(64)));

/* Coordinate k of point i is float 3 i + k of three vectors. One instruction picks any floats of two. */
#define FOUR(PICK, k, i) PICK((i), k), PICK((i) + 1, k), PICK((i) + 2, k), PICK((i) + 3, k)
#define PICK_16(a, b, PICK, k) \
    SHUFFLE(16, a, b, FOUR(PICK, k, 0), FOUR(PICK, k, 4), FOUR(PICK, k, 8), FOUR(PICK, k, 12))
#define FROM_AB(i, k) ((3 * (i) + (k)) % 32)
#define FROM_C(i, k) (3 * (i) + (k) < 32 ? (i) : 3 * (i) + (k)-16)
#define FROM_XY(i, k) ((16 * (k) + (i)) / 3 + ((16 * (k) + (i)) % 3 == 1 ? 16 : 0))
#define FROM_Z(i, k) ((16 * (k) + (i)) % 3 == 2 ? (16 * (k) + (i)) / 3 + 16 : (i))
#define SPLIT_16(k) PICK_16(PICK_16(a, b, FROM_AB, k), c, FROM_C, k)
#define JOIN_16(k) PICK_16(PICK_16(VECTOR(16, &v->x), VECTOR(16, &v->y), FROM_XY, k), VECTOR(16, &v->z), FROM_Z, k)

/* Beyond the cache, these loops outrun the processor's own prefetcher. A hint past the array's end is harmless. */
PRJ_FORMULA void fetch_ahead(const float *packed) {
    __builtin_prefetch(packed + 1152), __builtin_prefetch(packed + 1168), __builtin_prefetch(packed + 1184);
}

static inline TARGET_16 void split3_16(const float *packed, lanes3 *v) {
    fetch_ahead(packed);
    floats_16 a = VECTOR(16, packed), b = VECTOR(16, packed + 16), c = VECTOR(16, packed + 32);
    __asm__("" : "+v"(a), "+v"(b), "+v"(c)); /* or gcc loads them again for each shuffle */
    VECTOR(16, &v->x) = SPLIT_16(0), VECTOR(16, &v->y) = SPLIT_16(1), VECTOR(16, &v->z) = SPLIT_16(2);
}

static inline TARGET_16 void join3_16(float *packed, const lanes3 *v) {
    fetch_ahead(packed);
    const floats_16 a = JOIN_16(0), b = JOIN_16(1), c = JOIN_16(2);
    VECTOR(16, packed) = a, VECTOR(16, packed + 16) = b, VECTOR(16, packed + 32) = c;
}

#define ALTERNATE(i, k) (2 * (i) + (k))
static inline TARGET_16 void unzip_16(lanes *even, lanes *odd) {
    const floats_16 a = VECTOR(16, even), b = VECTOR(16, odd);
    VECTOR(16, even) = PICK_16(a, b, ALTERNATE, 0), VECTOR(16, odd) = PICK_16(a, b, ALTERNATE, 1);
}

static inline TARGET_16 void join_bytes_16(uint8_t *packed, const lanes *v) {
    _mm_storeu_si128((__m128i *)packed, _mm512_cvtepi32_epi8((__m512i)VECTOR(16, v)));
}

#define AT_WIDTH(name, ...) \
    (width == 16 ? name##_16(__VA_ARGS__) : width == 8 ? name##_8(__VA_ARGS__) : name##_4(__VA_ARGS__))
#elif WIDEST == 4
#define AT_WIDTH(name, ...) name##_4(__VA_ARGS__)
#else
#define AT_WIDTH(name, ...) ((void)0)
#endif

/* Pairs are simple enough to leave to the compiler. */
PRJ_FORMULA prj_vec2 get2(const prj_vec2 *packed, int lane) {
    return (prj_vec2){packed[lane].x, packed[lane].y};
}

PRJ_FORMULA prj_vec3 get3(const lanes3 *v, int lane) {
    return (prj_vec3){v->x.at[lane], v->y.at[lane], v->z.at[lane]};
}

PRJ_FORMULA void set3(lanes3 *v, int lane, prj_vec3 value) {
    v->x.at[lane] = value.x, v->y.at[lane] = value.y, v->z.at[lane] = value.z;
}

PRJ_FORMULA void split3(int width, const prj_vec3 *packed, lanes3 *v) {
    width == 1 ? set3(v, 0, *packed) : AT_WIDTH(split3, (const float *)packed, v);
}

/* Of any three 32-bit values. */
PRJ_FORMULA void join3(int width, void *packed, const lanes3 *v) {
    if (width == 1)
        memcpy(packed, &v->x, 4), memcpy((float *)packed + 1, &v->y, 4), memcpy((float *)packed + 2, &v->z, 4);
    else
        AT_WIDTH(join3, packed, v);
}

PRJ_FORMULA void join2(int width, prj_vec2 *packed, const lanes3 *v) {
    EACH_LANE (i)
        packed[i].x = v->x.at[i], packed[i].y = v->y.at[i];
}

/* Of a followed by b, a becomes the even floats and b the odd. */
PRJ_FORMULA void unzip(int width, lanes *a, lanes *b) {
    width == 1 ? (void)a, (void)b : AT_WIDTH(unzip, a, b);
}

/* Each lane's whole number, 0..255, as a byte. */
PRJ_FORMULA void join_bytes(int width, uint8_t *packed, const lanes *v) {
    width == 1 ? (void)(*packed = (uint8_t)v->whole[0]) : AT_WIDTH(join_bytes, packed, v);
}

#endif
