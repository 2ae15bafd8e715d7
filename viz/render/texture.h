/* The lessons' pictures. Each is asymmetric, so that a flip shows, and is made on first use. A user can replace the
 * slide and the sky: see picture.h. */
#ifndef VIZ_RENDER_TEXTURE_H
#define VIZ_RENDER_TEXTURE_H

#include <libproj/proj.h>

enum {
    SLIDE_SIZE = 512,
    SKY_FACE_SIZE = 512
};

/* Opaque 0xAARRGGBB, at least 2 x 2, with v = 0 on the first row. Lookups outside 0..1 take the nearest edge. */
typedef struct texture {
    int width, height;
    const uint32_t *pixels;
} texture;

/* The mark on a warm, ruled ground, with a disc in the top right corner. */
texture texture_slide(void);

/* 4 x 4 texels, all different, for FILTER_NEAREST. */
texture texture_tiles(void);

/* A face of the sky, with s across and t down. The sky reads properly from inside the cube, so here it is mirrored. It
 * has a port towards +x, a village towards -x, a balloon above, a pond below, a signpost towards +z, and towards -z the
 * sun, mountains and a windmill. */
texture texture_sky_face(prj_cube_face face);

/* All six faces, one below the other in the order of prj_cube_face. */
texture texture_sky(void);

/* Paints the built-in faces for any account of which unit direction a texel stands for. */
typedef prj_vec3 cube_layout(prj_cube_texel texel);
void paint_sky(cube_layout *direction_of, uint32_t *pixels);

/* The unit direction of the sun in the built-in sky. It is on face -Z. */
prj_vec3 sky_sun_direction(void);

bool texture_slide_is_built_in(void);
bool texture_sky_is_built_in(void);

/* The pixels, for the caller to fill. They stay until texture_restore brings back the built-in ones. */
uint32_t *texture_slide_to_replace(void);
uint32_t *texture_sky_to_replace(void);
void texture_restore(void);

#endif
