/* A user's own picture, in place of the built-in slide or sky of texture.h. texture_restore goes back to those. */
#ifndef VIZ_RENDER_PICTURE_H
#define VIZ_RENDER_PICTURE_H

#include "texture.h"

/* The largest phone photographs have 200 megapixels. */
enum {
    PICTURE_MOST_MEGABYTES = 256,  /* of a file, in millions of bytes */
    PICTURE_MOST_MEGAPIXELS = 256, /* by its header, in millions */
    PICTURE_SHORT_SIDE = 1024      /* shrink, in proportion, until the shorter side is no longer: more is not used */
};

/* Call this before decoding a file. Returns its format, "png" or "jpeg". If it is neither, damaged or too large,
 * returns NULL and appends the cause to `*why_not`. The bytes of a file that is too long are not read. */
const char *picture_check(const uint8_t *bytes, size_t length, char **why_not);

/* Exif's orientation in a PNG file, or 0. gdk-pixbuf never applies it, and browsers not if it follows the pixels, which
 * is where ImageMagick puts it. */
typedef struct png_orientation {
    int orientation;
    bool follows_pixels;
} png_orientation;

png_orientation picture_png_orientation(const uint8_t *bytes, size_t length);

/* At least 1 x 1, as in a canvas's ImageData or a GdkPixbuf. */
typedef struct decoded_picture {
    int width, height;
    int channels;  /* 3 for bytes of red, green and blue; 4 with alpha, not premultiplied */
    size_t stride; /* bytes from one row to the next */
    const uint8_t *bytes;
    int orientation; /* Exif's, from 2 to 8, if it has still to be turned upright */
} decoded_picture;

typedef enum picture_role {
    PICTURE_SLIDE,
    PICTURE_SKY
} picture_role;

/* A picture about twice as wide as high is a panorama of all directions, and becomes the sky, with its middle towards
 * -z. Of any other, the middle square becomes the slide, so that nothing is stretched. Transparent parts show a ground
 * that contrasts with the rest. The bytes are not needed afterwards. Draw the page again. */
picture_role picture_use(decoded_picture picture);

#endif
