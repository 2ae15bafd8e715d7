#include "picture.h"

#include "sample.h"

#include "base/base.h"

#include <stddef.h>

#define LIGHT_GROUND 0xFFFCEFCFu
#define DARK_GROUND 0xFF3A4450u

typedef struct upright_picture {
    int width, height, channels;
    ptrdiff_t right, down; /* bytes to the next pixel that way */
    const uint8_t *bytes;
} upright_picture;

static const uint8_t *pixel_at(upright_picture picture, int x, int y)
{
    return picture.bytes + (y * picture.down + x * picture.right);
}

static upright_picture upright(decoded_picture stored)
{
    const int turn = stored.orientation;
    upright_picture p = {stored.width, stored.height, stored.channels, stored.channels, (ptrdiff_t)stored.stride,
                         stored.bytes};
    if (turn >= 5 && turn <= 8)
        p = (upright_picture){p.height, p.width, p.channels, p.down, p.right, p.bytes};
    if (turn == 2 || turn == 3 || turn == 6 || turn == 7) {
        p.bytes = pixel_at(p, p.width - 1, 0);
        p.right = -p.right;
    }
    if (turn == 3 || turn == 4 || turn == 7 || turn == 8) {
        p.bytes = pixel_at(p, 0, p.height - 1);
        p.down = -p.down;
    }
    return p;
}

/* Dark behind white lettering, say, and otherwise light. */
static uint32_t ground_for(upright_picture picture)
{
    int64_t above_light_grey = 0;
    for (int y = 0; y < picture.height && picture.channels == 4; y++)
        for (int x = 0; x < picture.width; x++) {
            const uint8_t *pixel = pixel_at(picture, x, y);
            above_light_grey += (int64_t)pixel[3] * (pixel[0] + pixel[1] + pixel[2] - 3 * 200);
        }
    return above_light_grey > 0 ? DARK_GROUND : LIGHT_GROUND;
}

/* The mean of the pixels from (left, top) up to (right, bottom), over the ground. */
static uint32_t mean_colour(upright_picture picture, int left, int top, int right, int bottom, uint32_t ground)
{
    uint64_t sums[3] = {0}, covered = 0, whole = 0;
    for (int y = top; y < bottom; y++)
        for (int x = left; x < right; x++) {
            const uint8_t *pixel = pixel_at(picture, x, y);
            const uint64_t alpha = picture.channels == 4 ? pixel[3] : 255;
            for (int i = 0; i < 3; i++)
                sums[i] += alpha * pixel[i];
            covered += alpha;
            whole += 255;
        }
    uint32_t colour = 0xFF;
    for (int i = 0; i < 3 && whole; i++)
        colour = colour << 8 |
                 (uint32_t)((sums[i] + (whole - covered) * (ground >> (16 - 8 * i) & 255) + whole / 2) / whole);
    return colour;
}

/* Where the pixels of a texel begin, when `size` pixels make `texels`. */
static int first_pixel(int texel, int texels, int size)
{
    return (int)((int64_t)texel * size / texels);
}

/* Averages, since the renderer has no mipmaps. A smaller picture's pixels are repeated. */
static void resize(upright_picture picture, int width, int height, uint32_t *pixels)
{
    const uint32_t ground = ground_for(picture);
    for (int y = 0; y < height; y++) {
        const int top = first_pixel(y, height, picture.height), bottom = first_pixel(y + 1, height, picture.height);
        for (int x = 0; x < width; x++) {
            const int left = first_pixel(x, width, picture.width), right = first_pixel(x + 1, width, picture.width);
            *pixels++ = mean_colour(picture, left, top, MAX(right, left + 1), MAX(bottom, top + 1), ground);
        }
    }
}

static void use_as_slide(upright_picture picture)
{
    const int side = MIN(picture.width, picture.height);
    picture.bytes = pixel_at(picture, (picture.width - side) / 2, (picture.height - side) / 2);
    picture.width = picture.height = side;
    resize(picture, SLIDE_SIZE, SLIDE_SIZE, texture_slide_to_replace());
}

static prj_cube_texel sky_texel_centre(int x, int row)
{
    const float size = SKY_FACE_SIZE;
    return (prj_cube_texel){(prj_cube_face)(row / SKY_FACE_SIZE), ((float)x + 0.5f) / size,
                            ((float)(row % SKY_FACE_SIZE) + 0.5f) / size};
}

/* The spherical map reads properly from outside, with v up. Negating z turns it inside out, and y turns v down. */
static void use_as_sky(upright_picture picture)
{
    const int height = CLAMP(picture.height, 2, PICTURE_SHORT_SIDE);
    AUTO_FREE uint32_t *flat = NEW(uint32_t, 2 * (size_t)height * (size_t)height);
    resize(picture, 2 * height, height, flat);

    uint32_t *pixels = texture_sky_to_replace();
    for (int row = 0; row < 6 * SKY_FACE_SIZE; row++)
        for (int x = 0; x < SKY_FACE_SIZE; x += BLOCK, pixels += BLOCK) {
            float u[BLOCK], v[BLOCK];
            for (int i = 0; i < BLOCK; i++) {
                const prj_vec3 d = prj_cube_direction(sky_texel_centre(x + i, row));
                const prj_vec2 uv = prj_map_spherical((prj_vec3){d.x, -d.y, -d.z});
                u[i] = uv.x;
                v[i] = uv.y;
            }
            sample_texture((texture){2 * height, height, flat}, FILTER_BILINEAR, u, v, BLOCK, pixels);
        }
}

picture_role picture_use(decoded_picture picture)
{
    /* Stitching and cropping leave a panorama a little off. The screen of a phone, at 2.06 or more, is none. */
    const upright_picture turned = upright(picture);
    const bool panorama = fabs((double)turned.width / turned.height - 2) <= 0.05;
    (panorama ? use_as_sky : use_as_slide)(turned);
    return panorama ? PICTURE_SKY : PICTURE_SLIDE;
}
