#include "convention.h"

#include "precise.h"

float prj_ndc_near(prj_convention convention)
{
    if (convention.reversed_z)
        return 1;
    return convention.depth_zero_to_one ? 0 : -1;
}

float prj_ndc_far(prj_convention convention)
{
    convention.reversed_z = !convention.reversed_z;
    return prj_ndc_near(convention);
}

prj_mat4 prj_convert_projection(prj_mat4 clip_from_view, prj_convention from, prj_convention to)
{
    const double z_scale = (prj_ndc_far(to) - prj_ndc_near(to)) / (prj_ndc_far(from) - prj_ndc_near(from));
    const double z_shift = prj_ndc_near(to) - z_scale * prj_ndc_near(from);
    const double y_sign = from.clip_y_down == to.clip_y_down ? 1 : -1;
    const dmat4 new_clip_from_clip = {{
        {1, 0, 0, 0},
        {0, y_sign, 0, 0},
        {0, 0, z_scale, z_shift},
        {0, 0, 0, 1},
    }};

    dmat4 converted = prj_dmat4_multiply(new_clip_from_clip, prj_dmat4_widen(clip_from_view));
    if (from.left_handed != to.left_handed)
        for (int row = 0; row < 4; row++)
            converted.at[row][2] *= -1;
    return prj_dmat4_narrow(converted);
}
