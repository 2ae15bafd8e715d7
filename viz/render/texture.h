/* The generated pictures. Each is asymmetric, so that a flip shows. They are made on first use and never freed. */
#ifndef VIZ_RENDER_TEXTURE_H
#define VIZ_RENDER_TEXTURE_H

#include <libproj/proj.h>

/* Opaque 0xAARRGGBB, at least 2 x 2, with v = 0 on the first row. Lookups outside 0..1 take the nearest edge. */
typedef struct texture {
    int width, height;
    const uint32_t *pixels;
} texture;

/* The mark on a warm, ruled ground, with a disc in the top right corner. */
texture texture_slide(void);

/* 4 x 4 texels, all different, for FILTER_NEAREST. */
texture texture_tiles(void);

/* A face of the sky, lettered "+X" and so on, with s across and t down. The letters read properly from inside the cube,
 * so here they are mirrored: the faces unfold into the view from outside. */
texture texture_sky_face(prj_cube_face face);

/* All six faces, one below the other in the order of prj_cube_face. */
texture texture_sky(void);

/* Paints those six faces for any account of which unit direction a texel stands for. */
enum {
    SKY_FACE_SIZE = 512
};
typedef prj_vec3 cube_layout(prj_cube_texel texel);
void paint_sky(cube_layout *direction_of, uint32_t *pixels);

/* The unit direction of the sun in that sky. It is on face -Z. */
prj_vec3 sky_sun_direction(void);

#endif
