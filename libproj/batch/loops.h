/* Private: every batch loop, written once for any width. Each splits a vector's worth of elements, calls the scalar
 * formula on every lane, and joins the results; the compiler turns the lane loop into single instructions. Parameters
 * are copied first, so that no store can seem to change them. */
#ifndef PRJ_LOOPS_H
#define PRJ_LOOPS_H

#include "../core/interpolate.h"
#include "../tools/bend.h"
#include "../tools/overlay.h"
#include "batch.h"
#include "lanes.h"

/* One call's arguments. A loop takes the elements from `first` to `end`, a whole number of vectors. */
typedef struct batch {
    const prj_camera *camera;
    const void *with, *in; /* with: the screen, frustum, distortion, normals, other camera or span's ends */
    void *out;
    uint8_t *flags;
    prj_vec3 eye;         /* measured from where the results are */
    float start, step, y; /* element i of a row is at start + i * step */
    prj_v_direction v;
    size_t first, end;
} batch;

/* Each loop is compiled for each kind of lens as a constant, so that the other kinds' terms fold away. */
typedef enum lens_case { PLAIN_PERSPECTIVE, PLAIN_ORTHOGRAPHIC, ANY_LENS } lens_case;

PRJ_FORMULA prj_camera known_to_be(lens_case lens, const prj_camera *shared) {
    prj_camera camera = *shared;
    if (lens != ANY_LENS) camera.terms.oblique = false, camera.lens.perspective = lens == PLAIN_PERSPECTIVE;
    return camera;
}

#define EACH_VECTOR(at) for (size_t(at) = b.first; (at) < b.end; (at) += (size_t)width)

/* Flags that are not wanted all go to one spare place, which is quicker than asking for each vector. */
#define FLAGS_AT(at) ((b.flags ? b.flags : spare) + ((at) & (b.flags ? SIZE_MAX : 0)))

/* The loop for a formula that gives a prj_vec3 for lane i of the vector at `at`. `split` may fill `in` for it. */
#define ONE_PASS(split, formula)    \
    EACH_VECTOR (at) {              \
        lanes3 in, out;             \
        (void)in, split;            \
        EACH_LANE (i)               \
            set3(&out, i, formula); \
        JOIN_POINTS;                \
    }
#define SPLIT_POINTS split3(width, (const prj_vec3 *)b.in + at, &in)
#define JOIN_POINTS join3(width, (prj_vec3 *)b.out + at, &out)

/* A long formula goes in several passes over a block of vectors, which stays in the nearest cache. Each pass then has
 * its constants in registers, and is short enough for the processor to overlap many vectors. */
#define BLOCK 24
PRJ_FORMULA size_t block_end(batch b, int width, size_t first) {
    return b.end - first > BLOCK * (size_t)width ? first + BLOCK * (size_t)width : b.end;
}

#define EACH_BLOCK(first, end) \
    for (size_t(first) = b.first, (end); (end) = block_end(b, width, first), (first) < b.end; (first) = (end))
#define EACH_IN_BLOCK(at, n) for (size_t(at) = first, (n) = 0; (at) < end; (at) += (size_t)width, (n)++)

/* The first half takes `point` to `seen`, and the second takes that to a prj_projected. */
#define TWO_PASSES(first_half, second_half, join)                                       \
    EACH_BLOCK (first, end) {                                                           \
        lanes3 between[BLOCK], in, out;                                                 \
        lanes flags;                                                                    \
        uint8_t spare[16];                                                              \
        EACH_IN_BLOCK (at, n) {                                                         \
            SPLIT_POINTS;                                                               \
            EACH_LANE (i) {                                                             \
                const prj_vec3 point = get3(&in, i);                                    \
                set3(&between[n], i, first_half);                                       \
            }                                                                           \
        }                                                                               \
        EACH_IN_BLOCK (at, n) {                                                         \
            EACH_LANE (i) {                                                             \
                const prj_vec3 seen = get3(&between[n], i);                             \
                const prj_projected result = second_half;                               \
                set3(&out, i, result.window), flags.whole[i] = (int32_t)result.outside; \
            }                                                                           \
            (join), join_bytes(width, FLAGS_AT(at), &flags);                            \
        }                                                                               \
    }

PRJ_FORMULA void project_loop(batch b, int width, lens_case lens) {
    const prj_camera camera = known_to_be(lens, b.camera);
    TWO_PASSES(prj_seen(&camera, point), prj_divide(&camera, seen), JOIN_POINTS)
}

PRJ_FORMULA void reproject_loop(batch b, int width, lens_case lens) {
    const prj_camera to = known_to_be(lens, b.camera), from = known_to_be(lens, b.with);
    TWO_PASSES(prj_seen_again(&to, &from, point), prj_divide(&to, seen), JOIN_POINTS)
}

PRJ_FORMULA void screen_loop(batch b, int width) {
    const prj_screen screen = *(const prj_screen *)b.with;
    TWO_PASSES(point, prj_screen_project(&screen, seen), JOIN_POINTS)
}

PRJ_FORMULA void lookup_loop(batch b, int width, lens_case lens) {
    static const prj_vec3 none[16] = {{0, 0, 0}};
    const prj_camera projector = known_to_be(lens, b.camera);
    uint8_t spare[16];
    EACH_VECTOR (at) {
        lanes3 in, normal, out;
        lanes flags;
        SPLIT_POINTS;
        split3(width, b.with ? (const prj_vec3 *)b.with + at : none, &normal);
        EACH_LANE (i) {
            const prj_lookup lookup = prj_projector_lookup(&projector, b.v, get3(&in, i), get3(&normal, i));
            set3(&out, i, lookup.texture), flags.whole[i] = (int32_t)lookup.unlit;
        }
        JOIN_POINTS, join_bytes(width, FLAGS_AT(at), &flags);
    }
}

/* prj_unproject with no status. Multiplying by 0 turns anything infinite into NaN. */
PRJ_FORMULA prj_vec3 unproject_one(const prj_camera *camera, prj_vec3 window) {
    const float depth = prj_depth_under(camera, window);
    return prj_point_from_eye(camera, prj_xy(window), depth + (depth + window.z + (window.x + window.y)) * 0);
}

PRJ_FORMULA void unproject_loop(batch b, int width, lens_case lens) {
    prj_camera camera = known_to_be(lens, b.camera);
    camera.terms.eye_remainder = b.eye;
    ONE_PASS(SPLIT_POINTS, unproject_one(&camera, get3(&in, i)))
}

PRJ_FORMULA float along_row(batch b, size_t at, int lane) {
    return b.start + ((float)(int64_t)at + (float)lane) * b.step;
}

PRJ_FORMULA void row_loop(batch b, int width, lens_case lens) {
    prj_camera camera = known_to_be(lens, b.camera);
    camera.terms.eye_remainder = b.eye;
    ONE_PASS((void)0, unproject_one(&camera, (prj_vec3){along_row(b, at, i), b.y, ((const float *)b.in + at)[i]}))
}

PRJ_FORMULA void sky_loop(batch b, int width) {
    const prj_camera camera = *b.camera;
    ONE_PASS((void)0, prj_sky_direction(&camera, get2((const prj_vec2 *)b.in + at, i)))
}

PRJ_FORMULA void sphere_loop(batch b, int width) {
    const prj_frustum frustum = *(const prj_frustum *)b.with;
    EACH_VECTOR (at) {
        const prj_sphere *spheres = (const prj_sphere *)b.in + at;
        lanes visible;
        EACH_LANE (i)
            visible.whole[i] = prj_sphere_visible(&frustum, spheres[i]);
        join_bytes(width, b.flags + at, &visible);
    }
}

PRJ_FORMULA void box_loop(batch b, int width) {
    const prj_frustum frustum = *(const prj_frustum *)b.with;
    EACH_BLOCK (first, end) {
        _Alignas(64) float bounds[BLOCK][6 * 16];
        lanes visible[BLOCK];
        EACH_IN_BLOCK (at, n) {
            const prj_vec3 *corners = (const prj_vec3 *)b.in + 2 * at;
            lanes3 low, high;
            split3(width, corners, &low), split3(width, corners + width, &high);
            unzip(width, &low.x, &high.x), unzip(width, &low.y, &high.y), unzip(width, &low.z, &high.z);
            EACH_LANE (i) {
                const prj_box box = {get3(&low, i), get3(&high, i)};
                prj_box_bounds(&frustum, box, bounds[n] + i, 16), visible[n].whole[i] = prj_box_is_solid(box);
            }
        }
        PRJ_UNROLL
        for (int side = 0; side < 6; side += 3)
            EACH_IN_BLOCK (at, n) {
                EACH_LANE (i)
                    visible[n].whole[i] &= (int)prj_box_reaches(frustum.planes[side], bounds[n] + i, 16) &
                                           prj_box_reaches(frustum.planes[side + 1], bounds[n] + i, 16) &
                                           prj_box_reaches(frustum.planes[side + 2], bounds[n] + i, 16);
                if (side == 3) join_bytes(width, b.flags + at, &visible[n]);
            }
    }
}

PRJ_FORMULA void span_loop(batch b, int width) {
    const prj_vec4 ends = *(const prj_vec4 *)b.with;
    EACH_VECTOR (at)
        EACH_LANE (i)
            ((float *)b.out + at)[i] = prj_lerp_perspective(ends.x, ends.y, ends.z, ends.w, along_row(b, at, i));
}

PRJ_FORMULA void cube_loop(batch b, int width) {
    _Static_assert(sizeof(prj_cube_texel) == sizeof(prj_vec3), "a texel is joined as three 32-bit values");
    EACH_VECTOR (at) {
        lanes3 in, out;
        SPLIT_POINTS;
        EACH_LANE (i) {
            const prj_cube_texel texel = prj_cube_lookup(get3(&in, i));
            out.x.whole[i] = (int32_t)texel.face, out.y.at[i] = texel.s, out.z.at[i] = texel.t;
        }
        join3(width, (prj_cube_texel *)b.out + at, &out);
    }
}

PRJ_FORMULA void bend_loop(batch b, int width, bool fisheye, bool rational) {
    const prj_camera camera = with_image_axes(b.camera);
    prj_distortion d = *(const prj_distortion *)b.with;
    d.fisheye = fisheye, d.rational = rational;
    TWO_PASSES(off_axis(&d, prj_seen(&camera, point)), image_of(&camera, &d, seen),
               join2(width, (prj_vec2 *)b.out + at, &out))
}

/* Several vectors take each step together, so that one need not wait for its own last step. */
#define SEARCHES 4
#define SEARCH_AT(s, i) ((unbending){{(s)[0].at[i], (s)[1].at[i]}, {(s)[2].at[i], (s)[3].at[i]}, (s)[4].at[i]})

PRJ_FORMULA void set_search(lanes s[5], int i, unbending search) {
    s[0].at[i] = search.at.x, s[1].at[i] = search.at.y, s[2].at[i] = search.step.x, s[3].at[i] = search.step.y;
    s[4].at[i] = search.miss;
}

PRJ_FORMULA void unbend_loop(batch b, int width, bool fisheye, bool rational) {
    const prj_camera camera = *b.camera;
    prj_distortion d = *(const prj_distortion *)b.with;
    d.fisheye = fisheye, d.rational = rational;
    for (size_t at = b.first, stride = (size_t)width; at < b.end; at += SEARCHES * stride) {
        const size_t left = (b.end - at) / stride, count = left < SEARCHES ? left : SEARCHES;
        lanes x[SEARCHES], y[SEARCHES], searches[SEARCHES][5];
        for (size_t n = 0; n < count; n++)
            EACH_LANE (i) {
                const prj_vec2 bent = bent_at_pixel(&camera, get2((const prj_vec2 *)b.in + at + n * stride, i));
                x[n].at[i] = bent.x, y[n].at[i] = bent.y, set_search(searches[n], i, start_unbending(&d, bent));
            }
        for (int turn = 0, running = 1; running && turn < MOST_UNBENDING_STEPS; turn++) {
            running = 0;
            for (size_t n = 0; n < count; n++)
                EACH_LANE (i) {
                    const unbending next =
                        step_unbending(&d, (prj_vec2){x[n].at[i], y[n].at[i]}, SEARCH_AT(searches[n], i));
                    set_search(searches[n], i, next);
                    running |= next.miss > 0;
                }
        }
        for (size_t n = 0; n < count; n++) {
            lanes3 out;
            EACH_LANE (i)
                set3(&out, i, unbent_direction(&camera, &d, SEARCH_AT(searches[n], i)));
            join3(width, (prj_vec3 *)b.out + at + n * stride, &out);
        }
    }
}

#endif
