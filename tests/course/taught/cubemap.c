#include "shown.h"

#include "lessons/cubemap/model.h"

static int prediction(UNUSED const moment *m)
{
    const prj_cube_face face = prj_cube_lookup((prj_vec3){2, -1, -3}).face;
    return face == PRJ_CUBE_POSITIVE_X ? 1 : face == PRJ_CUBE_NEGATIVE_Z ? 2 : 3;
}

/* By the table in OpenGL's specification, (1, -0.4, -2) is at (0.25, 0.6) on -Z. */
#define TEXEL_LINK "cubemap/6?x=1&y=-0.4&minus_z=2&"
#define SUN_LINK "cubemap/7?eye=150&sun=-130&nudge=5&"

static void holds(void)
{
    expect_shown(TEXEL_LINK "face=-Z&s=0.25&t=0.6&checked=yes", "u = 0.5 - 1 / 4 = 0.25");
    expect_shown(SUN_LINK "turn=-170&ray=-120&checked=yes", "80° apart");
    expect_shown(SUN_LINK "turn=190&ray=240&checked=yes", "halfway, at $-170°$");
    expect_shown("cubemap/7?eye=-85&sun=175&nudge=12&turn=-135&ray=199&checked=yes", "199° ≡ -161°");

    /* Negating z brings the photograph on face -Z round to +z. */
    expect_shown("cubemap/4?s=0.5&t=0.5", "{d} = (0.00, 0.00, −1.00)");
    expect_shown("cubemap/4?s=0.5&t=0.5&negate=yes", "{d} = (0.00, 0.00, 1.00)");

    /* The side of the cube that faces the eye sends its ray straight back. */
    expect_shown("cubemap/5?eye=0&normal=180", "@texture{(1.00, 0, 0.00)}");
}

const taught cubemap_taught = {
    .prediction = prediction,
    .given = "prj_vec3 eye, n;",
    .wrong =
        {
            {TEXEL_LINK "face=%2BX", SIGNED_LARGEST, "Compare magnitudes"},
            {TEXEL_LINK "face=%2BZ", OPPOSITE_FACE, "wrong end"},
            {TEXEL_LINK "face=-Y", 0, "another face"},
            {TEXEL_LINK "face=-Z&s=0.75&t=0.6", MIRRORED_U, "towards $-x$"},
            {TEXEL_LINK "face=-Z&s=0.25&t=0.4", FLIPPED_V, "towards $-y$"},
            {TEXEL_LINK "face=-Z&s=0&t=0.7", UNDIVIDED, "which is 2"},
            {TEXEL_LINK "face=-Z&s=0.27&t=0.6", 0, "another direction"},
            {SUN_LINK "turn=-130", FACING_THE_SUN, "faces the sun"},
            {SUN_LINK "turn=150", FACING_THE_EYE, "faces you"},
            {SUN_LINK "turn=10", FACING_AWAY, "long way round"},
            {SUN_LINK "turn=0", 0, "back of the mirror"},
            {SUN_LINK "turn=180", 0, "misses the sun"},
            {SUN_LINK "turn=-170&ray=-125", RAY_TURNS_ONCE, "twice as far"},
            {SUN_LINK "turn=-170&ray=-140", RAY_TURNS_BACK, "same way"},
            {SUN_LINK "turn=-170&ray=0", 0, "new normal"},
        },
    .holds = holds,
};
