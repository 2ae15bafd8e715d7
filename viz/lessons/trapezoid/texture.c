/* Chequers are drawn as polygons, which stay sharp on paper. A user's picture goes through the renderer. */
#include "model.h"

enum {
    STRIPS_PER_SPAN = 48
};

/* `lands` gives each corner's place in the pane. */
static void fill_chequers(const pane *p, point lands[SQUARES + 1][SQUARES + 1])
{
    for (int row = 0; row < SQUARES; row++)
        for (int column = row % 2; column < SQUARES; column += 2)
            pane_fill(p,
                      (point[]){lands[row][column], lands[row][column + 1], lands[row + 1][column + 1],
                                lands[row + 1][column]},
                      4, INK_TEXTURE, 0.55);
}

/* Each vertex lies in the pane's plane, with its q as uv_w. */
static void fill_picture(const pane *p, mesh shape)
{
    const point low = pane_from_page(p, box_at(p->area, 0, 1)), high = pane_from_page(p, box_at(p->area, 1, 0));
    const prj_lens lens = prj_lens_orthographic((float)low.x, (float)high.x, (float)low.y, (float)high.y, -1, 1);
    scene world = scene_empty();
    scene_object *sheet = scene_add(&world, shape, prj_mat4_identity(), TINT_STONE);
    sheet->paint = PAINT_TEXTURE;
    sheet->texture = texture_slide();
    sheet->two_sided = sheet->unshaded = true;
    view_render(&(view){*p, sure_camera(PRJ_OPENGL, (prj_pose){.forward = {0, 0, -1}, .up = WORLD_UP}, lens, VIEWPORT)},
                &world);
}

static mesh_vertex vertex_at(point at, prj_vec2 uv, float q)
{
    return (mesh_vertex){{(float)at.x, (float)at.y, 0}, {0, 0, 1}, {uv.x, 1 - uv.y}, q};
}

static const int two_triangles[6] = {0, 1, 2, 0, 2, 3};

void trapezoid_fill(const pane *p, const quad *shape, mistake fault)
{
    if (texture_slide_is_built_in()) {
        point lands[SQUARES + 1][SQUARES + 1];
        for (int row = 0; row <= SQUARES; row++)
            for (int column = 0; column <= SQUARES; column++)
                lands[row][column] = landing(shape, pt(column / (double)SQUARES, row / (double)SQUARES), fault);
        fill_chequers(p, lands);
        return;
    }
    mesh_vertex vertices[6];
    for (int i = 0; i < 6; i++) {
        const int corner = (two_triangles[i] + shape->split) % 4;
        vertices[i] = vertex_at(shape->corners[corner], square[corner], fault == MISTAKE_AFFINE ? 1 : shape->q[corner]);
    }
    fill_picture(p, (mesh){vertices, 6});
}

static point on_trapezoid(const quad *shape, double across, double t)
{
    const point *k = shape->corners;
    return between(between(k[0], k[3], t), between(k[1], k[2], t), across);
}

/* The inverse of row_in_spans. */
static float height_of_row(float ratio, int spans, float row)
{
    const float count = (float)spans, span = fminf(floorf(prj_screen_t(1, ratio, row) * count), count - 1);
    const float from = prj_surface_t(1, ratio, span / count), to = prj_surface_t(1, ratio, (span + 1) / count);
    return (span + (row - from) / (to - from)) / count;
}

void trapezoid_fill_spans(const pane *p, const quad *shape, int spans)
{
    const float ratio = shape->q[0] / shape->q[3];
    if (texture_slide_is_built_in()) {
        point lands[SQUARES + 1][SQUARES + 1];
        for (int row = 0; row <= SQUARES; row++)
            for (int column = 0; column <= SQUARES; column++)
                lands[row][column] = on_trapezoid(shape, column / (double)SQUARES,
                                                  height_of_row(ratio, spans, (float)row / (float)SQUARES));
        fill_chequers(p, lands);
        return;
    }
    const int strips = STRIPS_PER_SPAN * spans; /* so thin that the rows within one need no correction */
    AUTO_FREE mesh_vertex *vertices = NEW(mesh_vertex, 6 * (size_t)strips);
    for (int i = 0; i < 6 * strips; i++) {
        const prj_vec2 corner = square[two_triangles[i % 6]];
        const int strip = i / 6;
        const float t = ((float)strip + corner.y) / (float)strips;
        vertices[i] = vertex_at(on_trapezoid(shape, corner.x, t), (prj_vec2){corner.x, row_in_spans(ratio, spans, t)},
                                prj_lerp(shape->q[0], shape->q[3], t));
    }
    fill_picture(p, (mesh){vertices, 6 * (size_t)strips});
}
