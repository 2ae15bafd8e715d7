#include "texture.h"

#include "brush.h"
#include "mesh.h"

typedef enum content {
    NOT_YET_MADE,
    BUILT_IN,
    USERS_OWN
} content;

static uint32_t slide_pixels[SLIDE_SIZE * SLIDE_SIZE], sky_pixels[6 * SKY_FACE_SIZE * SKY_FACE_SIZE];
static content slide_content, sky_content;

static void build_slide(uint32_t *pixels)
{
    const easel on = {SLIDE_SIZE, pixels};
    for (int i = 0; i < SLIDE_SIZE * SLIDE_SIZE; i++)
        pixels[i] = 0xFFFCEFCF;
    for (int i = 0; i < 5; i++) {
        const float at = (const float[]){-0.5f, 0, 0.5f, -1, 1}[i], margin = i < 3 ? 0.01f : 0.056f;
        const uint32_t colour = i < 3 ? 0xFFE6D0A2 : 0xFFC99F62;
        BRUSH(on, colour, margin, {at, -1}, {at, 1});
        BRUSH(on, colour, margin, {-1, at}, {1, at});
    }
    BRUSH(on, 0xFFCB8E6E, 0.15f, {0.66f, 0.66f});
    prj_vec2 mark[MARK_CORNERS];
    for (int i = 0; i < MARK_CORNERS; i++)
        mark[i] = (prj_vec2){1.36f * mark_outline[i].x - 0.28f, 1.36f * mark_outline[i].y - 0.7f};
    brush_polygon(on, 0xFF5E7187, 0, mark, MARK_CORNERS);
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

bool texture_slide_is_built_in(void)
{
    return slide_content != USERS_OWN;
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
