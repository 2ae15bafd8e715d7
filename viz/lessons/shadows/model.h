/* What the figures and the challenges share. */
#ifndef LESSONS_SHADOWS_MODEL_H
#define LESSONS_SHADOWS_MODEL_H

#include "lesson.h"
#include "render/render.h"
#include "stage/beam.h"

static const uint32_t tint_unlit = 0xFF9DA3AB;

enum {
    BACK_WALL,
    FRONT_WALL,
    BALL,
    FLOOR,
    SURFACE_COUNT
};

typedef struct lighting {
    beam beam;
    surface surfaces[SURFACE_COUNT];
    scene world;            /* its projector says which tests are made */
    float map[MOST_TEXELS]; /* the row or column of the depth map that the section cuts, from 0 on the slide */
} lighting;

static inline void render_map(lighting *l, int texels, double bias)
{
    scene_projector *projector = &l->world.projector;
    projector->shadow_size = texels;
    projector->shadow_bias = (float)bias;
    const bool column = l->beam.section == SECTION_UPRIGHT;
    float top_first[MOST_TEXELS];
    render_depth(&l->world, &projector->camera, column ? 1 : texels, column ? texels : 1, top_first);
    for (int i = 0; i < texels; i++)
        l->map[i] = top_first[column && l->beam.v == PRJ_V_UP ? texels - 1 - i : i];
}

static inline float stored_at(const lighting *l, double across)
{
    const int texels = l->world.projector.shadow_size;
    return l->map[(int)fmin(fmax(across * texels, 0), texels - 1)];
}

static inline fate fate_of(const lighting *l, spot where)
{
    const scene_projector *tests = &l->world.projector;
    prj_lookup careless = beam_lookup(&l->beam, MISTAKE_BACK_PROJECTION, where);
    careless.unlit &= ~(unsigned)PRJ_FACING_AWAY;
    const prj_lookup found = beam_lookup(&l->beam, MISTAKE_NONE, where);
    if (careless.unlit)
        return OFF_THE_SLIDE;
    if (tests->behind_test && found.unlit & (PRJ_BEHIND | PRJ_NEAR))
        return BEHIND;
    if (tests->facing_test && found.unlit & PRJ_FACING_AWAY)
        return FACES_AWAY;
    if (!tests->shadow_test)
        return LIT;
    const float stored = stored_at(l, beam_across(&l->beam, careless));
    return prj_in_shadow(&tests->camera, found.texture.z, stored, tests->shadow_bias) ? HIDDEN : LIT;
}

static const float room_half_width = 4.5f, room_height = 4.8f, ball_radius = 0.6f, lamp_near = 0.6f;

static inline lighting room(prj_convention convention, const double *v, bool orthographic)
{
    const float x = room_half_width, y = room_height;
    const prj_lens lens = orthographic ? prj_lens_orthographic(-1.4f, 1.4f, -1.4f, 1.4f, lamp_near, 14)
                                       : prj_lens_perspective(prj_radians(38), 1, lamp_near, 14);
    lighting l = {
        .beam = beam_aim(convention, SECTION_UPRIGHT, pt(v[LAMP_X], v[LAMP_Y]), pt(x, y / 2), lens),
        .surfaces = {{{-x, y}, {-x, 0}, 0},
                     {{x, 0}, {x, y}, 0},
                     {{v[BALL_X], v[BALL_Y]}, {0, 0}, ball_radius},
                     {{-x, 0}, {x, 0}, 0}},
        .world = scene_empty(),
    };
    scene_add_floor(&l.world, 7);
    for (int way = -1; way <= 1; way += 2) /* splayed, so that one picture shows both */
        scene_add_wall(&l.world, (prj_vec3){(float)way * x, y / 2, 0}, (prj_vec2){3.4f, y / 2},
                       prj_radians(-58 * (float)way), tint_unlit)
            ->unshaded = true;
    scene_add_sphere(&l.world, beam_scene(&l.beam, l.surfaces[BALL].a), ball_radius, TINT_SAGE);
    scene_set_projector(&l.world, &l.beam.projector);
    return l;
}

static inline void choose_tests(lighting *l, bool in_front, bool facing, bool nearest)
{
    l->world.projector.behind_test = in_front;
    l->world.projector.facing_test = facing;
    l->world.projector.shadow_test = nearest;
}

static const float sun_width = 3.2f, sun_distance = 8, board_height = 0.8f;

static inline lighting yard(const double *v)
{
    static const uint32_t plain[] = {0xFFFCEFCF, 0xFFFCEFCF, 0xFFFCEFCF, 0xFFFCEFCF};
    const float half = sun_width / 2;
    const point sun = polar(pt(0, 0), sun_distance, M_PI_2 + prj_radians((float)v[TILT]));
    lighting l = {.beam = beam_aim(PRJ_OPENGL, SECTION_FLOOR, sun, pt(0, 0),
                                   prj_lens_orthographic(-half, half, -half, half, 0, 2 * sun_distance)),
                  .world = scene_empty()};
    scene_add_floor(&l.world, 6)->tint = tint_unlit;
    scene_add_box(&l.world, (prj_vec3){0, board_height / 2, 0}, (prj_vec3){0.01f, board_height / 2, 0.8f}, TINT_CLAY);
    scene_set_projector(&l.world, &l.beam.projector);
    l.world.projector.slide = (texture){2, 2, plain};
    l.world.projector.shadow_test = true;
    render_map(&l, (int)v[TEXELS], v[BIAS]);
    return l;
}

static const double sample_spacing = 0.002;

static inline fate floor_fate(const lighting *l, int sample)
{
    return fate_of(l, (spot){{sample * sample_spacing, 0}, {0, 1}});
}

/* The share of the open floor, before the board, that shadows itself. */
static inline double acne_of(const lighting *l)
{
    int dark = 0, all = 0;
    for (int i = 20; i < 750; i++, all++)
        dark += floor_fate(l, -i) == HIDDEN;
    return (double)dark / all;
}

/* How far from the board's foot its shadow starts. */
static inline double gap_of(const lighting *l)
{
    int i = 1;
    while (i < 1000 && floor_fate(l, i) == LIT)
        i++;
    return (i - 1) * sample_spacing;
}

static inline double least_bias(const double *v)
{
    return sun_width / v[TEXELS] / 2 * tanf(prj_radians((float)v[TILT]));
}

static inline lighting quiz_room(const double *v)
{
    lighting l = room(PRJ_OPENGL, v, false);
    choose_tests(&l, true, true, true);
    render_map(&l, MOST_TEXELS, 0.15);
    return l;
}

/* A place is the number of a surface, plus the fraction of the way along it. */
static inline spot spot_at(const lighting *l, double place)
{
    return surface_spot(l->surfaces[(int)place], place - floor(place));
}

#endif
