#include "texture.h"

#include "mesh.h"
#include "wide.h"

#include "base/base.h"

typedef enum content {
    NOT_YET_MADE,
    BUILT_IN,
    USERS_OWN
} content;

static uint32_t slide_pixels[SLIDE_SIZE * SLIDE_SIZE], sky_pixels[6 * SKY_FACE_SIZE * SKY_FACE_SIZE];
static content slide_content, sky_content;

typedef struct stroke {
    prj_vec2 from, to;
} stroke;

static float distance_to(stroke line, prj_vec2 point)
{
    const float dx = line.to.x - line.from.x, dy = line.to.y - line.from.y;
    const float x = point.x - line.from.x, y = point.y - line.from.y;
    const float t = clamped((x * dx + y * dy) / (dx * dx + dy * dy), 0, 1);
    return sqrtf((x - t * dx) * (x - t * dx) + (y - t * dy) * (y - t * dy));
}

/* Inks a texel whose centre is so many texels inside a shape, which gives the shape a smooth edge. */
static uint32_t ink(uint32_t under, uint32_t colour, float texels_inside)
{
    return mix_colours(under, colour, amount_of(texels_inside + 0.5f));
}

/* Negative outside. */
static float depth_in_mark(prj_vec2 point)
{
    float distance = INFINITY;
    bool inside = false;
    for (int i = 0; i < MARK_CORNERS; i++) {
        const prj_vec2 a = mark_outline[i], b = mark_outline[(i + 1) % MARK_CORNERS];
        distance = clamped(distance_to((stroke){a, b}, point), 0, distance);
        if ((a.y > point.y) != (b.y > point.y))
            inside ^= point.x < prj_lerp(a.x, b.x, (point.y - a.y) / (b.y - a.y));
    }
    return inside ? distance : -distance;
}

static float distance_to_rule(float coordinate, float rules)
{
    return fabsf(coordinate * rules - rintf(coordinate * rules)) / rules;
}

static uint32_t slide_texel(float u, float v)
{
    const float mark_height = 0.68f;
    const float to_rule = fminf(distance_to_rule(u, 4), distance_to_rule(v, 4));
    const float to_border = fminf(distance_to_rule(u, 1), distance_to_rule(v, 1));
    uint32_t colour = ink(0xFFFCEFCF, 0xFFE6D0A2, (0.005f - to_rule) * (float)SLIDE_SIZE);
    colour = ink(colour, 0xFFC99F62, (0.028f - to_border) * (float)SLIDE_SIZE);
    colour = ink(colour, 0xFFCB8E6E, (0.075f - hypotf(u - 0.83f, v - 0.17f)) * (float)SLIDE_SIZE);
    const prj_vec2 on_mark = {(u - 0.36f) / mark_height, (0.85f - v) / mark_height};
    return ink(colour, 0xFF5E7187, depth_in_mark(on_mark) * mark_height * (float)SLIDE_SIZE);
}

static void build_slide(uint32_t *pixels)
{
    for (int y = 0; y < SLIDE_SIZE; y++)
        for (int x = 0; x < SLIDE_SIZE; x++)
            *pixels++ = slide_texel(((float)x + 0.5f) / (float)SLIDE_SIZE, ((float)y + 0.5f) / (float)SLIDE_SIZE);
}

texture texture_slide(void)
{
    if (slide_content == NOT_YET_MADE) {
        build_slide(slide_pixels);
        slide_content = BUILT_IN;
    }
    return (texture){SLIDE_SIZE, SLIDE_SIZE, slide_pixels};
}

texture texture_tiles(void)
{
    static const uint32_t pixels[4 * 4] = {
        0xFFD9A890, 0xFF8496AB, 0xFFE4E0D6, 0xFF889AAD, 0xFF8094A6, 0xFFE2DFD8, 0xFF849AA8, 0xFFE0DFD6,
        0xFFDFDFD8, 0xFF829AA2, 0xFFDCDFD6, 0xFF869EA0, 0xFF809C9A, 0xFFDADFD4, 0xFF84A098, 0xFFD8DED0,
    };
    return (texture){4, 4, pixels};
}

prj_vec3 sky_sun_direction(void)
{
    return prj_normalize((prj_vec3){0.55f, 0.45f, -1});
}

static uint32_t sky_colour(prj_vec3 direction, prj_vec3 sun)
{
    const uint32_t air = mix_colours(0xFFDDE3E6, 0xFF93AECB, amount_of(1.2f * direction.y));
    const uint32_t ground = mix_colours(0xFFB9B9AE, 0xFF8B8D84, amount_of(-1.2f * direction.y));
    const prj_vec3 from_sun = prj_sub(direction, sun);
    const float angle = sqrtf(prj_dot(from_sun, from_sun)), glow = clamped(1 - angle / 0.3f, 0, 1);
    const uint32_t colour =
        mix_colours(ink(ground, air, direction.y * (float)SKY_FACE_SIZE / 2), 0xFFF6EBCB, amount_of(glow * glow));
    return ink(colour, 0xFFFFE9A8, (0.07f - angle) * (float)SKY_FACE_SIZE / 2);
}

/* From a point, with x right and y down, to the face's name. The letter fills -1..1 in y. */
static float distance_to_name(int face, prj_vec2 point)
{
    static const stroke letters[3][3] = {
        {{{0.2f, -1}, {1.6f, 1}}, {{1.6f, -1}, {0.9f, 0}}, {{0.9f, 0}, {0.2f, 1}}},
        {{{0.2f, -1}, {0.9f, 0}}, {{1.6f, -1}, {0.9f, 0}}, {{0.9f, 0}, {0.9f, 1}}},
        {{{0.2f, -1}, {1.6f, -1}}, {{1.6f, -1}, {0.2f, 1}}, {{0.2f, 1}, {1.6f, 1}}},
    };
    float distance = distance_to((stroke){{-1.6f, 0}, {-0.4f, 0}}, point);
    if (face % 2 == 0)
        distance = fminf(distance, distance_to((stroke){{-1, -0.6f}, {-1, 0.6f}}, point));
    for (int i = 0; i < 3; i++)
        distance = fminf(distance, distance_to(letters[face / 2][i], point));
    return distance;
}

static uint32_t sky_texel(int face, int x, int y, prj_vec3 sun, cube_layout *direction_of)
{
    const float s = ((float)x + 0.5f) / (float)SKY_FACE_SIZE, t = ((float)y + 0.5f) / (float)SKY_FACE_SIZE,
                letter = 0.042f;
    const uint32_t colour = sky_colour(direction_of((prj_cube_texel){(prj_cube_face)face, s, t}), sun);
    if (x == 0 || y == 0 || x == SKY_FACE_SIZE - 1 || y == SKY_FACE_SIZE - 1)
        return mix_colours(colour, 0xFF5A6878, 64);

    /* Seen from inside, s runs to the left. On the four sides the name stands above the horizon. */
    const prj_vec2 point = {(0.5f - s) / letter, (t - (face / 2 == 1 ? 0.5f : 0.42f)) / letter};
    if (fabsf(point.x) > 2 || fabsf(point.y) > 2)
        return colour;
    return ink(colour, 0xFF5A6878, (0.14f - distance_to_name(face, point)) * letter * (float)SKY_FACE_SIZE);
}

void paint_sky(cube_layout *direction_of, uint32_t *pixels)
{
    const prj_vec3 sun = sky_sun_direction();
    for (int face = 0; face < 6; face++)
        for (int y = 0; y < SKY_FACE_SIZE; y++)
            for (int x = 0; x < SKY_FACE_SIZE; x++)
                *pixels++ = sky_texel(face, x, y, sun, direction_of);
}

texture texture_sky(void)
{
    if (sky_content == NOT_YET_MADE) {
        paint_sky(prj_cube_direction, sky_pixels);
        sky_content = BUILT_IN;
    }
    return (texture){SKY_FACE_SIZE, 6 * SKY_FACE_SIZE, sky_pixels};
}

texture texture_sky_face(prj_cube_face face)
{
    return (texture){SKY_FACE_SIZE, SKY_FACE_SIZE, texture_sky().pixels + (size_t)face * SKY_FACE_SIZE * SKY_FACE_SIZE};
}

bool texture_sky_is_built_in(void)
{
    return sky_content != USERS_OWN;
}

uint32_t *texture_slide_to_replace(void)
{
    slide_content = USERS_OWN;
    return slide_pixels;
}

uint32_t *texture_sky_to_replace(void)
{
    sky_content = USERS_OWN;
    return sky_pixels;
}

void texture_restore(void)
{
    slide_content = sky_content = NOT_YET_MADE;
}
