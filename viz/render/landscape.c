/* The built-in sky: a place with a landmark in each direction. Its six views are painted as one sees them from inside,
 * and then stored as a cube map's layout says. No face is lettered with its axis, which would be wrong in a left-handed
 * world. The colours are soft, since figures draw over them. */
#include "brush.h"
#include "texture.h"

#include "base/base.h"

#define WHITE 0xFFF7F6F1u
#define RED 0xFFC4705Fu
#define WOOD 0xFF7A6250u
#define DARK 0xFF4C5866u
#define PLASTER 0xFFEEDFC0u
#define SAND 0xFFDCCFA8u

prj_vec3 sky_sun_direction(void)
{
    return prj_normalize((prj_vec3){0.55f, 0.45f, -1});
}

static void paint_cloud(easel on, float x, float y, float size)
{
    BRUSH(on, WHITE, 0.3f * size, {x - size, y}, {x + size, y});
    BRUSH(on, WHITE, 0.55f * size, {x - 0.3f * size, y + 0.25f * size});
    BRUSH(on, WHITE, 0.4f * size, {x + 0.45f * size, y + 0.2f * size});
}

static void paint_fir(easel on, float x, float y, float height)
{
    BRUSH(on, WOOD, 0.04f * height, {x, y}, {x, y + height / 2});
    for (int tier = 0; tier < 3; tier++) {
        const float base = y + height * (0.15f + 0.23f * (float)tier), half = height * (0.27f - 0.06f * (float)tier);
        BRUSH(on, 0xFF5F8670, 0, {x - half, base}, {x + half, base}, {x, base + 0.42f * height});
    }
}

static void paint_house(easel on, float x, float y, float size)
{
    brush_box(on, PLASTER, x, y, x + size, y + 0.6f * size);
    BRUSH(on, RED, 0, {x - 0.1f * size, y + 0.6f * size}, {x + 1.1f * size, y + 0.6f * size}, {x + size / 2, y + size});
    brush_box(on, WOOD, x + 0.15f * size, y, x + 0.38f * size, y + 0.42f * size);
    brush_box(on, DARK, x + 0.58f * size, y + 0.22f * size, x + 0.82f * size, y + 0.44f * size);
}

/* Both words are French as well as English. */
static void paint_signpost(easel on)
{
    paint_fir(on, -0.76f, -0.06f, 0.36f);
    paint_fir(on, 0.78f, -0.1f, 0.5f);
    paint_cloud(on, 0.35f, 0.72f, 0.14f);
    brush_box(on, WOOD, -0.025f, -0.35f, 0.025f, 0.45f);
    BRUSH(on, WOOD, 0.01f, {0.32f, 0.16f}, {-0.34f, 0.16f}, {-0.48f, 0.28f}, {-0.34f, 0.4f}, {0.32f, 0.4f});
    brush_word(on, WHITE, (prj_vec2){-0.26f, 0.196f}, 0.168f, "PORT");
    BRUSH(on, WOOD, 0.01f, {-0.4f, -0.08f}, {0.4f, -0.08f}, {0.52f, 0.02f}, {0.4f, 0.12f}, {-0.4f, 0.12f});
    brush_word(on, WHITE, (prj_vec2){-0.35f, -0.048f}, 0.136f, "VILLAGE");
}

static void paint_windmill(easel on)
{
    const prj_vec2 hub = {-0.36f, 0.22f};
    BRUSH(on, PLASTER, 0, {-0.44f, -0.04f}, {-0.28f, -0.04f}, {-0.315f, 0.2f}, {-0.405f, 0.2f});
    BRUSH(on, RED, 0.004f, {-0.415f, 0.2f}, {-0.305f, 0.2f}, {-0.36f, 0.27f});
    brush_box(on, WOOD, -0.38f, -0.04f, -0.34f, 0.03f);
    for (int i = 0; i < 4; i++) {
        const float angle = 0.6f + (float)i * (float)PRJ_PI / 2, x = cosf(angle) / 22, y = sinf(angle) / 22;
        BRUSH(on, WOOD, 0.003f, hub, {hub.x + 4 * x, hub.y + 4 * y}, {hub.x + 4 * x - y, hub.y + 4 * y + x},
              {hub.x + x - y, hub.y + y + x}, {hub.x + x, hub.y + y});
    }
}

static void paint_mountains(easel on)
{
    const prj_vec3 sun = sky_sun_direction();
    const prj_vec2 centre = {sun.x / -sun.z, sun.y / -sun.z};
    for (int i = 0; i < 12; i++) {
        const float x = cosf((float)i * (float)PRJ_PI / 6), y = sinf((float)i * (float)PRJ_PI / 6);
        BRUSH(on, 0xFFFBDF8A, 0.008f, {centre.x + 0.11f * x, centre.y + 0.11f * y},
              {centre.x + 0.15f * x, centre.y + 0.15f * y});
    }
    BRUSH(on, 0xFFFFDD75, 0.08f, centre);
    BRUSH(on, 0xFFA3AEBF, 0, {0.3f, 0}, {0.62f, 0.2f}, {0.95f, 0});
    BRUSH(on, 0xFF8F9BB0, 0, {-0.2f, 0}, {0.22f, 0.36f}, {0.36f, 0.2f}, {0.42f, 0.23f}, {0.68f, 0});
    BRUSH(on, WHITE, 0, {0.22f, 0.36f}, {0.08f, 0.24f}, {0.17f, 0.26f}, {0.22f, 0.21f}, {0.26f, 0.27f},
          {0.325f, 0.24f});
    paint_cloud(on, -0.15f, 0.52f, 0.1f);
    paint_windmill(on);
}

static void paint_port(easel on)
{
    BRUSH(on, 0xFF9A9890, 0.02f, {-0.55f, -0.1f}, {-0.42f, -0.03f}, {-0.16f, -0.03f}, {-0.06f, -0.1f});
    for (int band = 0; band < 5; band++) {
        const float y = 0.1f * (float)band - 0.02f, half = 0.09f - 0.008f * (float)band;
        BRUSH(on, band % 2 ? WHITE : RED, 0.001f, {-0.3f - half, y}, {-0.3f + half, y}, {-0.308f + half, y + 0.1f},
              {-0.292f - half, y + 0.1f});
    }
    brush_box(on, WHITE, -0.34f, 0.48f, -0.26f, 0.56f);
    BRUSH(on, DARK, 0.008f, {-0.37f, 0.48f}, {-0.23f, 0.48f});
    BRUSH(on, DARK, 0, {-0.37f, 0.56f}, {-0.23f, 0.56f}, {-0.3f, 0.63f});
    BRUSH(on, WOOD, 0.004f, {0.16f, -0.07f}, {0.54f, -0.07f}, {0.46f, -0.14f}, {0.2f, -0.14f});
    BRUSH(on, WHITE, 0, {0.36f, -0.04f}, {0.36f, 0.34f}, {0.16f, -0.04f});
    BRUSH(on, RED, 0, {0.38f, -0.04f}, {0.38f, 0.26f}, {0.53f, -0.04f});
    paint_cloud(on, 0.45f, 0.66f, 0.16f);
}

static void paint_village(easel on)
{
    brush_box(on, 0xFFD9C6A5, 0.12f, -0.06f, 0.32f, 0.42f);
    BRUSH(on, DARK, 0, {0.09f, 0.42f}, {0.35f, 0.42f}, {0.22f, 0.72f});
    BRUSH(on, WHITE, 0.07f, {0.22f, 0.31f});
    BRUSH(on, DARK, 0.007f, {0.22f, 0.31f}, {0.22f, 0.365f});
    BRUSH(on, DARK, 0.007f, {0.22f, 0.31f}, {0.26f, 0.31f});
    paint_house(on, -0.72f, -0.05f, 0.2f);
    paint_house(on, -0.2f, -0.07f, 0.3f);
    paint_house(on, -0.5f, -0.13f, 0.27f);
    paint_house(on, 0.4f, -0.1f, 0.24f);
    paint_cloud(on, -0.45f, 0.6f, 0.15f);
}

static void paint_balloon(easel on)
{
    paint_cloud(on, 0.45f, -0.45f, 0.22f);
    paint_cloud(on, 0.3f, 0.55f, 0.13f);
    BRUSH(on, RED, 0.2f, {-0.3f, 0.2f});
    BRUSH(on, RED, 0, {-0.46f, 0.08f}, {-0.14f, 0.08f}, {-0.26f, -0.07f}, {-0.34f, -0.07f});
    BRUSH(on, WHITE, 0.012f, {-0.3f, 0.385f}, {-0.36f, 0.22f}, {-0.3f, -0.055f}, {-0.24f, 0.22f});
    BRUSH(on, WOOD, 0.004f, {-0.335f, -0.07f}, {-0.33f, -0.14f});
    BRUSH(on, WOOD, 0.004f, {-0.265f, -0.07f}, {-0.27f, -0.14f});
    brush_box(on, WOOD, -0.34f, -0.19f, -0.26f, -0.13f);
}

static void paint_pond(easel on)
{
    BRUSH(on, SAND, 0.3f, {-0.25f, -0.1f}, {0.2f, -0.2f}, {0.15f, 0.1f});
    BRUSH(on, 0xFF8DB4CB, 0.26f, {-0.25f, -0.1f}, {0.2f, -0.2f}, {0.15f, 0.1f});
    BRUSH(on, WHITE, 0.05f, {-0.12f, -0.08f}, {-0.04f, -0.14f}, {0.08f, -0.14f}, {0.08f, -0.1f});
    BRUSH(on, 0xFFD99A55, 0, {0.13f, 0.02f}, {0.21f, -0.01f}, {0.13f, -0.03f});
    BRUSH(on, WHITE, 0.045f, {0.1f, 0}, {0.09f, -0.02f});
}

typedef struct outlook {
    prj_vec3 forward, up;
    void (*paint_landmarks)(easel on);
} outlook;

static const outlook outlooks[6] = {
    {{0, 0, -1}, {0, 1, 0}, paint_mountains}, {{1, 0, 0}, {0, 1, 0}, paint_port},
    {{-1, 0, 0}, {0, 1, 0}, paint_village},   {{0, 0, 1}, {0, 1, 0}, paint_signpost},
    {{0, 1, 0}, {0, 0, -1}, paint_balloon},   {{0, -1, 0}, {0, 0, 1}, paint_pond},
};

/* Air, hills, grass and sea depend on the direction alone, so that they join up across the cube's edges. */
PER_PIXEL uint32_t backdrop(easel on, prj_vec3 d)
{
    const float seaward = clamped((d.x - 0.72f) * 5, 0, 1), shore = 0.3f * seaward * (2 - seaward) - 0.01f;
    const float wave = d.x * d.z * (d.x * d.x - d.z * d.z);
    const float hills = clamped((0.8f - d.x) * 2, 0, 1) * (0.07f + 0.16f * wave);
    const uint32_t air = mix_colours(0xFFDCE7EC, 0xFF8FB4DA, amount_of(1.3f * d.y));
    uint32_t ground = mix_colours(0xFFC0CFA4, 0xFF98B384, amount_of(-1.6f * d.y));
    ground = brush_edge(on, ground, SAND, 1.15f * shore + d.y);
    ground = brush_edge(on, ground, mix_colours(0xFF7FA6C2, 0xFFA5C8D4, amount_of(-3 * d.y)), shore + d.y);
    return brush_edge(on, ground, brush_edge(on, air, 0xFFA9BFAC, hills - d.y), d.y);
}

static WIDE void paint_outlook(easel on, const outlook *towards)
{
    const prj_vec3 forward = towards->forward, up = towards->up, right = prj_cross(forward, up);
    for (int y = 0; y < on.size; y++)
        for (int x = 0; x < on.size; x++) {
            const prj_vec3 d = prj_add(
                forward, prj_sub(prj_scale(right, easel_position(on, x)), prj_scale(up, easel_position(on, y))));
            on.pixels[y * on.size + x] = backdrop(on, prj_scale(d, 1 / sqrtf(prj_dot(d, d))));
        }
    towards->paint_landmarks(on);
}

/* A face's texels are its view's, turned or flipped, so three of them settle the rest. */
void paint_sky(cube_layout *direction_of, uint32_t *pixels)
{
    const int size = SKY_FACE_SIZE;
    AUTO_FREE uint32_t *seen = NEW(uint32_t, (size_t)size * (size_t)size);
    for (int face = 0; face < 6; face++) {
        const outlook *towards = outlooks;
        for (int i = 1; i < 6; i++)
            if (prj_dot(outlooks[i].forward, direction_of((prj_cube_texel){(prj_cube_face)face, 0.5f, 0.5f})) > 0.5f)
                towards = &outlooks[i];
        paint_outlook((easel){size, seen}, towards);

        int corners[3];
        for (int i = 0; i < 3; i++) {
            const prj_vec3 d = direction_of((prj_cube_texel){(prj_cube_face)face, i == 1, i == 2});
            corners[i] =
                (prj_dot(d, towards->up) < 0) * size + (prj_dot(d, prj_cross(towards->forward, towards->up)) > 0);
        }
        for (int y = 0; y < size; y++)
            for (int x = 0; x < size; x++) {
                const int from = (size - 1 - x - y) * corners[0] + x * corners[1] + y * corners[2];
                *pixels++ = seen[CLAMP(from, 0, size * size - 1)];
            }
    }
}
