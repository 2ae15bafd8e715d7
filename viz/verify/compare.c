#include "compare.h"

#include "uploads.h"

#include <string.h>

/* OpenGL asks that floating-point results be right to about 1 part in 100,000. */
#define ARITHMETIC 1e-5f

/* It sets no precision for a filter's weights. A sixteenth of a texel is the coarsest that Vulkan allows. */
#define CUBE_FILTER (1.0f / 16 / (float)COORDINATE_CUBE_SIZE)

/* The fraction of pixels that may differ on edges whatever the driver: an edge along a row of centres is a whole row.
 */
#define LEAST_BUDGET 0.001

enum {
    COLOUR_LEVELS = 3, /* of 255: each side rounds in filtering, lighting and blending */
    DEPTH = 0,
    CUBE_S = 10,
    VALUES = 12
};

typedef enum pixel_verdict {
    PIXEL_AGREES,
    PIXEL_ON_EDGE,  /* shows something else, on an edge, where either answer is allowed */
    PIXEL_COLOUR,   /* has the right values but another colour */
    PIXEL_VALUE,    /* has a depth or a varying beyond its tolerance */
    PIXEL_OFF_EDGE, /* shows something else, away from any edge */
    PIXEL_VERDICTS
} pixel_verdict;

typedef struct comparison {
    render_target ours, theirs;
    driver_slack slack;
    float grid, rounding;           /* in pixels: how far snapping and arithmetic may each move a vertex */
    float reach[SCENE_MAX_OBJECTS]; /* the largest coordinate of each object */
    const scene *world;
    figures found;
} comparison;

static float reach_of(const scene_object *object)
{
    float reach = 1;
    for (size_t i = 0; i < object->mesh.count; i++) {
        const prj_vec3 p = object->mesh.vertices[i].position;
        const prj_vec4 moved = prj_mat4_transform(object->world_from_model, (prj_vec4){p.x, p.y, p.z, 1});
        reach = fmaxf(fmaxf(reach, fabsf(moved.x)), fmaxf(fabsf(moved.y), fabsf(moved.z)));
    }
    return reach;
}

static bool same_surface(const pixel_record *a, const pixel_record *b)
{
    return a->object == b->object && a->triangle == b->triangle && a->lit == b->lit && a->texel.face == b->texel.face;
}

/* An edge is that of a triangle, of the light, of a cube face or of the picture. */
static bool is_on_edge(render_target picture, int x, int y)
{
    if (x == 0 || y == 0 || x == picture.width - 1 || y == picture.height - 1)
        return true;
    const pixel_record *centre = &picture.records[y * picture.width + x];
    for (int dy = -1; dy <= 1; dy++)
        for (int dx = -1; dx <= 1; dx++)
            if (!same_surface(centre, centre + dy * picture.width + dx))
                return true;
    return false;
}

/* Depth and the varyings, each as a fraction of its range. */
static void values_of(const comparison *c, const pixel_record *record, float values[VALUES])
{
    const bool on_object = record->object >= 0;
    const float per_unit = on_object ? 1 / c->reach[record->object] : 1;
    const prj_vec2 uv_scale = on_object ? c->world->objects[record->object].uv_scale : (prj_vec2){1, 1};
    const float all[VALUES] = {
        record->depth,
        record->position.x * per_unit,
        record->position.y * per_unit,
        record->position.z * per_unit,
        record->uv.x / uv_scale.x,
        record->uv.y / uv_scale.y,
        record->slide.x,
        record->slide.y,
        record->slide.z,
        record->facing,
        record->texel.s,
        record->texel.t,
    };
    memcpy(values, all, sizeof all);
}

/* How far from its centre the point that a pixel shows may be. */
static float shift_at(const comparison *c, int at)
{
    return c->grid * (c->slack.leverage ? c->slack.leverage[at] : 1) + c->rounding;
}

static float larger(float a, float b)
{
    return a > b ? a : b;
}

/* The largest difference divided by its tolerance, for which the neighbours give each value's slope. */
static float value_excess(comparison *c, int at)
{
    const pixel_record *record = &c->ours.records[at];
    if (record->object == RECORD_BACKGROUND && record->depth == c->theirs.records[at].depth)
        return 0; /* it has no other values, and is much of most pictures */

    const int steps[5] = {0, -1, 1, -c->theirs.width, c->theirs.width};
    float ours[VALUES], theirs[5][VALUES];
    values_of(c, record, ours);
    for (int i = 0; i < 5; i++)
        values_of(c, &c->theirs.records[at + steps[i]], theirs[i]);

    const float shift = shift_at(c, at);
    const int count = theirs[0][CUBE_S] == TEXEL_UNKNOWN ? CUBE_S : VALUES;
    float worst = 0;
    for (int i = 0; i < count; i++) {
        const float here = theirs[0][i], difference = fabsf(ours[i] - here);
        const float slope = larger(fabsf(theirs[1][i] - here), fabsf(theirs[2][i] - here)) +
                            larger(fabsf(theirs[3][i] - here), fabsf(theirs[4][i] - here));
        const float tolerance = shift * slope + ARITHMETIC + (i >= CUBE_S ? CUBE_FILTER : 0);
        double *largest = i == DEPTH ? &c->found.depth : &c->found.varying;
        *largest = MAX(difference, *largest);
        const float excess = difference / tolerance;
        worst = isnan(excess) ? INFINITY : larger(excess, worst);
    }
    c->found.tolerance_used = MAX(worst, c->found.tolerance_used);
    return worst;
}

/* A texture has edges of its own, so each channel need only lie among those of the neighbours. */
static bool colours_agree(const comparison *c, int at)
{
    for (int shift = 0; shift < 24 && c->ours.pixels[at] != c->theirs.pixels[at]; shift += 8) {
        int low = 255, high = 0;
        for (int i = 0; i < 9; i++) {
            const int level = (int)(c->theirs.pixels[at + (i / 3 - 1) * c->theirs.width + i % 3 - 1] >> shift & 255);
            low = MIN(low, level);
            high = MAX(high, level);
        }
        const int ours = (int)(c->ours.pixels[at] >> shift & 255);
        if (ours < low - COLOUR_LEVELS || ours > high + COLOUR_LEVELS)
            return false;
    }
    return true;
}

/* A sliver of a triangle or of a shadow may fall between OpenGL's samples and leave no edge there. A hole is no sliver:
 * it shows something farther away. */
static bool is_missed_sliver(const comparison *c, int x, int y)
{
    const int at = y * c->ours.width + x;
    const float rise = c->ours.records[at].depth - c->theirs.records[at].depth;
    return (c->world->convention.reversed_z ? -rise : rise) <= ARITHMETIC && is_on_edge(c->ours, x, y);
}

static pixel_verdict judge_pixel(comparison *c, int x, int y, bool on_their_edge, float *excess)
{
    const int at = y * c->ours.width + x;
    if (!same_surface(&c->ours.records[at], &c->theirs.records[at]))
        return on_their_edge || is_missed_sliver(c, x, y) ? PIXEL_ON_EDGE : PIXEL_OFF_EDGE;
    if (on_their_edge)
        return PIXEL_AGREES;
    *excess = value_excess(c, at);
    if (*excess > 1)
        return PIXEL_VALUE;
    return colours_agree(c, at) ? PIXEL_AGREES : PIXEL_COLOUR;
}

figures compare_pictures(const scene *world, render_target ours, render_target theirs, driver_slack slack,
                         float *excess)
{
    comparison c = {.ours = ours, .theirs = theirs, .slack = slack, .world = world};
    c.grid = ldexpf(1, -slack.subpixel_bits);
    c.rounding = ARITHMETIC * (float)MAX(ours.width, ours.height);
    for (int i = 0; i < world->object_count; i++)
        c.reach[i] = reach_of(&world->objects[i]);

    const int pixels = ours.width * ours.height;
    uint8_t *verdicts = g_new(uint8_t, (gsize)pixels);
    long counts[PIXEL_VERDICTS] = {0};
    double swept = 0; /* an edge that moves by a fraction of a pixel sweeps over that fraction of those along it */
    for (int at = 0; at < pixels; at++) {
        const int x = at % ours.width, y = at / ours.width;
        const bool on_edge = is_on_edge(theirs, x, y);
        excess[at] = 0;
        verdicts[at] = (uint8_t)judge_pixel(&c, x, y, on_edge, &excess[at]);
        counts[verdicts[at]]++;
        swept += on_edge ? shift_at(&c, at) : 0;
    }

    const double budget = fmax(LEAST_BUDGET, swept / pixels);
    figures found = c.found;
    found.off_edge = counts[PIXEL_OFF_EDGE];
    found.beyond = counts[PIXEL_VALUE];
    found.coverage = (double)(counts[PIXEL_ON_EDGE] + found.off_edge) / pixels;
    found.colour = (double)counts[PIXEL_COLOUR] / pixels;
    found.disagrees = found.off_edge > 0 || found.beyond > 0 || found.coverage > budget || found.colour > budget;

    const double shared[PIXEL_VERDICTS] = {
        [PIXEL_ON_EDGE] = found.coverage / budget, [PIXEL_COLOUR] = found.colour / budget, [PIXEL_OFF_EDGE] = INFINITY};
    for (int at = 0; at < pixels; at++)
        excess[at] = larger(excess[at], (float)shared[verdicts[at]]);
    g_free(verdicts);
    return found;
}

figures worst_figures(figures a, figures b)
{
    return (figures){
        .coverage = fmax(a.coverage, b.coverage),
        .colour = fmax(a.colour, b.colour),
        .off_edge = MAX(a.off_edge, b.off_edge),
        .beyond = MAX(a.beyond, b.beyond),
        .depth = fmax(a.depth, b.depth),
        .varying = fmax(a.varying, b.varying),
        .tolerance_used = fmax(a.tolerance_used, b.tolerance_used),
        .disagrees = a.disagrees || b.disagrees,
    };
}
