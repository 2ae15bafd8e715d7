/* What the figures and the challenges share. */
#ifndef LESSONS_PROJECTOR_MODEL_H
#define LESSONS_PROJECTOR_MODEL_H

#include "lesson.h"
#include "stage/beam.h"
#include "stage/cards.h"

static const point pivot = {0, 5}, viewer = {2.9, -0.5};
static const point corner_signs[4] = {{-1, -1}, {1, -1}, {1, 1}, {-1, 1}};

typedef struct rig {
    beam beam;
    double turn; /* of the wall, in radians */
    prj_mat4 texture_from_world;
    mistake interpolation;
    mesh_vertex triangles[3 * PRJ_POLYGON_VERTICES];
} rig;

/* In the lesson's world, measured from the middle of the wall. */
static inline prj_vec3 on_wall(const rig *r, double along, double up)
{
    return prj_add(beam_scene(&r->beam, polar(pivot, along, r->turn)), (prj_vec3){0, (float)up, 0});
}

static inline prj_vec3 wall_normal(const rig *r)
{
    return (prj_vec3){(float)sin(r->turn), 0, (float)cos(r->turn)};
}

static inline prj_vec4 texture_position(const rig *r, prj_vec3 in_scene)
{
    const prj_vec3 p = scene_handed(r->beam.projector.convention, in_scene);
    return prj_mat4_transform(r->texture_from_world, (prj_vec4){p.x, p.y, p.z, 1});
}

/* Where the ray that is `u` of the way across the slide meets the wall's plane. */
static inline prj_vec3 hit_wall(const rig *r, double u, double v)
{
    const prj_convention convention = r->beam.projector.convention;
    const prj_vec3 normal = scene_handed(convention, wall_normal(r));
    const prj_vec4 plane = {normal.x, 0, normal.z, -prj_dot(normal, beam_world(&r->beam, pivot))};
    prj_vec3 hit;
    if (prj_ray_hit_plane(prj_pick_ray(&r->beam.projector, (prj_vec2){(float)u, (float)v}), plane, &hit) != PRJ_OK)
        return (prj_vec3){NAN, NAN, NAN};
    return scene_handed(convention, hit);
}

enum {
    SHIFT_CARD,
    HALVE_CARD,
    P_CARD,
    CARD_COUNT
};

static inline point card_at(const double *v, int card)
{
    return pt(v[CARDS + 2 * card], v[CARDS + 2 * card + 1]);
}

/* The cards that are in the product, from the right, which is the order in which they act. Returns how many. */
static inline int cards_played(const double *v, int order[CARD_COUNT])
{
    int count = 0;
    double places[CARD_COUNT];
    for (int card = 0; card < CARD_COUNT; card++) {
        const bool played = card_at(v, card).y >= 1;
        places[card] = played ? -card_at(v, card).x : INFINITY;
        count += played;
    }
    order_cards(places, CARD_COUNT, order);
    return count;
}

static inline rig rig_of_cards(const double *v)
{
    const prj_lens lens = prj_lens_perspective(prj_radians(40), 1, 0.5f, 20);
    rig r = {.beam = beam_aim(PRJ_OPENGL, SECTION_PLAN, pt(0, 0.4), pivot, lens), .turn = prj_radians(20)};
    const float shift = (float)v[SHIFT];
    const prj_mat4 cards[] = {prj_mat4_translation((prj_vec3){shift, shift, shift}),
                              prj_mat4_scaling((prj_vec3){0.5f, 0.5f, 0.5f}), r.beam.projector.clip_from_view};
    int order[CARD_COUNT];
    r.texture_from_world = r.beam.projector.view_from_world;
    for (int i = 0, count = cards_played(v, order); i < count; i++)
        r.texture_from_world = prj_mat4_multiply(cards[order[i]], r.texture_from_world);
    return r;
}

static const float frame_reach = 1.2f; /* the frame's corners have this x and y, plus or minus, in view space */

/* The slide is one unit across at depth 1, so that the sums come out round. */
static inline rig rig_of_frame(const double *v)
{
    const point eye = moved(pivot, pt(0, -1), (v[LEFT_DEPTH] + v[RIGHT_DEPTH]) / 2);
    return (rig){.beam = beam_aim(PRJ_OPENGL, SECTION_PLAN, eye, pivot, prj_lens_focal(1, 1, 1, 0.5f, 20)),
                 .turn = atan2(v[RIGHT_DEPTH] - v[LEFT_DEPTH], 2 * frame_reach)};
}

static inline prj_vec3 frame_corner(const rig *r, int i)
{
    return on_wall(r, corner_signs[i].x * frame_reach / cos(r->turn), corner_signs[i].y * frame_reach);
}

static inline point corner_at(const double *v, int i)
{
    return pt(v[CORNERS + 2 * i], v[CORNERS + 2 * i + 1]);
}

#endif
