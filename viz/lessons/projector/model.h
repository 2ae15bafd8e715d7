/* What the figures and the challenges share. */
#ifndef LESSONS_PROJECTOR_MODEL_H
#define LESSONS_PROJECTOR_MODEL_H

#include "lesson.h"
#include "stage/beam.h"
#include "stage/cards.h"

static const point pivot = {0, 5}, viewer = {2.9, -0.5};
static const float wall_half_width = 4.4f;
static const double stacked_plan = 420, stacked_square = 300;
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

static inline surface wall_of(const rig *r)
{
    return (surface){polar(pivot, wall_half_width, r->turn), polar(pivot, -wall_half_width, r->turn), 0};
}

static inline prj_vec3 hit_wall(const rig *r, double u, double v)
{
    return beam_hit(&r->beam, u, v, wall_of(r));
}

static inline point in_plan(prj_vec3 in_scene)
{
    return pt(in_scene.x, -in_scene.z);
}

/* The scene borrows the rig's triangles. */
scene rig_room(rig *r, bool on);

prj_camera rig_eye(const stage *s);
view rig_show_eye(const stage *s, rig *r, box area);

enum {
    SHIFT_CARD,
    HALVE_CARD,
    P_CARD,
    CARD_COUNT
};

/* Its texture matrix is the cards' product, times V. */
rig rig_of_cards(const double *v);

/* The u that a rig's matrix gives at the beam's left edge, for 0, or its right edge, for 1. */
static inline double u_at_edge(const rig *r, int edge)
{
    return blind_divide(texture_position(r, hit_wall(r, edge, edge))).x;
}

/* The slide is one unit across at depth 1, so that the sums come out round. */
rig rig_of_frame(const double *v);

static inline prj_vec3 frame_corner(const double *v, const rig *r, int i)
{
    return on_wall(r, v[corner_signs[i].x < 0 ? FRAME_LEFT : FRAME_RIGHT] / cos(r->turn),
                   corner_signs[i].y * v[FRAME_TOP]);
}

static inline point corner_at(const double *v, int i)
{
    return pt(v[CORNERS + 2 * i], v[CORNERS + 2 * i + 1]);
}

enum { /* misconceptions about the cards */
    BIAS_TOO_EARLY = 1,
    BIAS_IN_THE_WRONG_ORDER,
    U_IS_NDC,
    U_NOT_DIVIDED,
    HALF_WITHOUT_W
};

enum { /* and about the frame */
    STILL_A_RECTANGLE = 1,
    KEYSTONE_DOUBLED,
    HALVED_AGAIN
};

#endif
