#include "mistakes.h"

static const mistake_story stories[MISTAKE_STORIES] = {
    [MISTAKE_NONE] = {"none", "No mistake.", ""},
    [MISTAKE_AFFINE] = {"affine", "Values are interpolated evenly across the screen, without w.", "ramp"},
    [MISTAKE_NO_CLIP] = {"no-clip", "Geometry is divided by w before it is clipped.", "clip"},
    [MISTAKE_BACK_PROJECTION] = {"back-projection", "There is no w > 0 test, so what is behind counts as in front.",
                                 "shadows"},
    [MISTAKE_NO_FACING] = {"no-facing", "Surfaces that face away from the projector are lit too.", "shadows"},
    [MISTAKE_NO_BIAS] = {"no-bias", "The bias matrix is missing, so the slide fills a quarter of the frustum.",
                         "projector"},
    [MISTAKE_FLIPPED_V] = {"flipped-v", "The vertical coordinate runs the wrong way.", "projector"},
    [MISTAKE_TRANSPOSED] = {"transposed", "Rows and columns are exchanged.", "camera"},
    [MISTAKE_HALF_ANGLE] = {"half-angle", "The whole field of view is used where half of it belongs.", "pixels"},
    [MISTAKE_DEPTH_RANGE] = {"depth-range", "Depth is mapped to 0..1 where -1..1 is expected, or the reverse.",
                             "frustum"},
    [MISTAKE_NO_INVERSE] = {"no-inverse", "The camera's own matrix is used where its inverse belongs.", "camera"},
    [MISTAKE_SLIDING_SKY] = {"sliding-sky", "The sky's matrix keeps the translation, so the sky slides past.", "sky"},
    [MISTAKE_SKY_LESS] = {"sky-less", "The depth test is LESS, so a sky at the far plane never passes.", "sky"},
    [MISTAKE_MIRRORED_CUBE] = {"mirrored-cube", "The cube is looked up with z negated, which mirrors it.", "cubemap"},
    [MISTAKE_DEGREES] = {"degrees", "An angle that is already in radians is converted from degrees.", "pixels"},
    [MISTAKE_NO_CENTRE] = {"no-centre", "Half the screen is not added, so the view axis lands in a corner.", "pixels"},
    [MISTAKE_HANDEDNESS] = {"handedness", "The camera looks along +z where -z is expected, or the reverse.", "camera"},
    [MISTAKE_WRONG_ORDER] = {"wrong-order", "The steps are in the wrong order: the rightmost matrix acts first.",
                             "camera"},
    [MISTAKE_INVERSE_ASPECT] = {"inverse-aspect", "The aspect ratio is used upside down, as height / width.",
                                "frustum"},
    [MISTAKE_DROPPED_WHOLE] = {"dropped-whole", "A shape that crosses the plane is dropped, not cut.", "clip"},
    [MISTAKE_TIMES_W] = {"times-w", "Values are weighted by w where 1 / w belongs.", "ramp"},
    [MISTAKE_NO_DIVIDE_BACK] = {"no-divide-back", "value / w is interpolated, but not divided by 1 / w afterwards.",
                                "ramp"},

    [MISTAKE_NOT_TANGENT] = {"not-tangent",
                             .cause = "The angle, or another function of it, stands where its tangent belongs."},
    [MISTAKE_TIMES_TANGENT] = {"times-tangent", .cause = "The tangent multiplies where it should divide."},
    [MISTAKE_EVEN_ANGLES] = {"even-angles",
                             .cause = "Pixels are spread evenly by angle, but a flat screen is even in x / z."},
    [MISTAKE_NO_DIVIDE] = {"no-divide", .cause = "The divide by depth is missing."},
    [MISTAKE_BY_DISTANCE] = {"by-distance",
                             .cause = "The divide is by the distance along the ray, not by the depth along the axis."},
    [MISTAKE_WHOLE_SIZE] = {"whole-size", .cause = "The whole width and height are used where half of each belongs."},
    [MISTAKE_MIXED_AXES] = {"mixed-axes", .cause = "What belongs to one axis is used for the other."},
    [MISTAKE_OFF_SCREEN] = {"off-screen", .cause = "A point that is ahead but off the screen is refused."},
    [MISTAKE_ROUNDED] = {"rounded",
                         .cause = "Numbers are rounded to whole ones, as by an int, or by abs where fabsf belongs."},
    [MISTAKE_NO_ASPECT] = {"no-aspect", .cause = "The aspect ratio is not used."},
    [MISTAKE_IDENTITY_LEFT] = {"identity-left",
                               .cause = "Element 15 keeps the identity's 1, so w is the depth plus 1."},
    [MISTAKE_CROSS_ORDER] =
        {"cross-order",
         .cause = "The right or up axis points backwards, as when a cross product's factors are exchanged."},
    [MISTAKE_NOT_NORMALISED] = {"not-normalised", .cause = "The axes point the right way, but not all have length 1."},
    [MISTAKE_RAW_UP] =
        {"raw-up",
         .cause = "The given up is used as an axis, though it need not be at right angles to the line of sight."},
    [MISTAKE_TARGET_AS_DIRECTION] = {"target-as-direction",
                                     .cause = "The target is used as a direction, without subtracting the eye."},
    [MISTAKE_NO_TRANSLATION] = {"no-translation",
                                .cause = "The translation, in the matrix's last column, is left out."},
    [MISTAKE_TRANSLATION_SIGN] = {"translation-sign",
                                  .cause = "The translation has the wrong sign, along one axis or more."},
    [MISTAKE_WRONG_PLANE] = {"wrong-plane",
                             .cause = "The cut is at another plane than z = -w, or the wrong side is kept."},
    [MISTAKE_W_TEST] = {"w-test", .cause = "The sign of w decides what is kept, where only z + w should."},
    [MISTAKE_EARLY_DIVIDE] = {"early-divide",
                              .cause = "Vertices are divided by w, which must wait until after clipping."},
    [MISTAKE_WRONG_CUT] = {"wrong-cut", .cause = "The right edges are cut, but not at the fraction where z + w is 0."},
    [MISTAKE_W_NOT_CUT] = {"w-not-cut", .cause = "A new vertex has x, y and z interpolated, but not w."},
    [MISTAKE_OPEN_OUTLINE] = {"open-outline", .cause = "The last edge, from c back to a, is never cut."},
    [MISTAKE_WINDING] = {"winding", .cause = "The vertices run the opposite way round."},
    [MISTAKE_VERTEX_ORDER] = {"vertex-order",
                              .cause = "The vertices are right, but not in their order round the edge."},
    [MISTAKE_LINEAR_W] = {"linear-w", .cause = "w is interpolated across the screen, where 1 / w belongs."},
    [MISTAKE_UNDIVIDED_VALUES] = {"undivided-values",
                                  .cause = "The values are not divided by their w before they are interpolated."},
    [MISTAKE_SWAPPED_ENDS] = {"swapped-ends", .cause = "t runs from b to a."},
    [MISTAKE_FRACTION_ONLY] = {"fraction-only",
                               .cause = "The fraction of the way along the edge is returned, not the value there."},
    [MISTAKE_BIAS_ORDER] = {"bias-order", .cause = "A half is added before halving, so -1..1 becomes -1/4..3/4."},
    [MISTAKE_BIAS_TWICE] = {"bias-twice", .cause = "The step from -1..1 to 0..1 is taken twice."},
    [MISTAKE_PARTIAL_BIAS] = {"partial-bias", .cause = "The step from -1..1 to 0..1 lacks its halving or its shift."},
    [MISTAKE_BIAS_WITHOUT_W] = {"bias-without-w",
                                .cause = "A half is added to the matrix's numbers, where half of its w row belongs."},
    [MISTAKE_MISSING_MATRIX] = {"missing-matrix", .cause = "The view or the projection is left out of the product."},
    [MISTAKE_ENTRYWISE_PRODUCT] = {"entrywise-product",
                                   .cause = "Matrices are multiplied number by number, not row by column."},
    [MISTAKE_FACING_REVERSED] = {"facing-reversed",
                                 .cause = "The facing test is backwards: the normal must point towards the projector."},
    [MISTAKE_FACING_DIRECTION] = {"facing-direction",
                                  .cause =
                                      "The facing test uses another direction than that from the point to the eye."},
    [MISTAKE_DEPTH_LIMITS] = {"depth-limits",
                              .cause =
                                  "The near or far plane limits the light, though this exercise asks only for w > 0."},
    [MISTAKE_SLIDE_BOUNDS] = {"slide-bounds", .cause = "u and v are not both tested against both 0 and 1."},
    [MISTAKE_MIRRORED_S] = {"mirrored-s", .cause = "s runs the wrong way on every face."},
    [MISTAKE_SIGNED_DIVIDE] = {"signed-divide",
                               .cause = "The divide is by the largest component with its sign, not by its size."},
    [MISTAKE_FACE_DIRECTION] = {"face-direction", .cause = "On some faces, s or t grows the wrong way."},
    [MISTAKE_OPPOSITE_FACE] = {"opposite-face", .cause = "The faces towards + and - are exchanged."},
    [MISTAKE_MAJOR_AXIS] = {"major-axis", .cause = "The face is not that of the component of greatest size."},
    [MISTAKE_UNWRITTEN] = {"unwritten", .cause = "Part of the answer is never set. The array does not start as zeros."},
    [MISTAKE_WRONG_SIGN] = {"wrong-sign", .cause = "Some numbers have the right size and the wrong sign."},
    [MISTAKE_BOUNDARY_CASE] = {"boundary-case",
                               .cause = "Inputs exactly on a boundary are mishandled, as by < for <=, or by 0 / 0."},
    [MISTAKE_THRESHOLD] = {"threshold",
                           .cause =
                               "A margin or limit that the exercise does not have decides inputs near a boundary."},
};

const mistake_story *mistake_story_of(mistake fault)
{
    return &stories[fault];
}

prj_vec3 blind_divide(prj_vec4 clip)
{
    return (prj_vec3){clip.x / clip.w, clip.y / clip.w, clip.z / clip.w};
}

prj_distortion blind_bend(prj_distortion bend)
{
    bend.q_limit = INFINITY;
    return bend;
}

float mistaken_w(mistake fault, float w)
{
    if (fault == MISTAKE_TIMES_W)
        return 1 / w;
    return fault == MISTAKE_AFFINE ? 1 : w;
}

float mistaken_lerp(mistake fault, float a, float a_w, float b, float b_w, float t)
{
    if (fault == MISTAKE_NO_DIVIDE_BACK)
        return prj_lerp(a / a_w, b / b_w, t);
    return prj_lerp_perspective(a, mistaken_w(fault, a_w), b, mistaken_w(fault, b_w), t);
}

unsigned mistaken_sides(mistake fault, unsigned sides)
{
    return fault == MISTAKE_NO_CLIP ? 0 : sides;
}

static prj_convention mistaken_convention(mistake fault, prj_convention convention)
{
    convention.depth_zero_to_one ^= fault == MISTAKE_DEPTH_RANGE;
    convention.left_handed ^= fault == MISTAKE_HANDEDNESS;
    return convention;
}

prj_status mistaken_clip_near(mistake fault, prj_convention convention, prj_polygon *polygon)
{
    for (size_t i = 0; fault == MISTAKE_DROPPED_WHOLE && i < polygon->count; i++)
        if (prj_clip_outside(convention, polygon->vertices[i].clip) & PRJ_NEAR)
            polygon->count = 0;

    /* The same plane as a far side, which is the textbook's cut alone: PRJ_NEAR would also remove w <= 0. */
    convention = mistaken_convention(fault, convention);
    convention.reversed_z = !convention.reversed_z;
    return prj_clip_polygon(convention, mistaken_sides(fault, PRJ_NEAR) ? PRJ_FAR : 0, polygon);
}

float mistaken_half_angle(mistake fault, float half_angle)
{
    if (fault == MISTAKE_DEGREES)
        return prj_radians(half_angle);
    return fault == MISTAKE_HALF_ANGLE ? 2 * half_angle : half_angle;
}

prj_lens mistaken_lens(mistake fault, float fov_y, float aspect, float near_depth, float far_depth)
{
    prj_lens lens = prj_lens_perspective(2 * mistaken_half_angle(fault, fov_y / 2),
                                         fault == MISTAKE_INVERSE_ASPECT ? 1 / aspect : aspect, near_depth, far_depth);
    lens.fit = PRJ_STRETCH; /* or libproj would catch the mistake */
    return lens;
}

prj_projected mistaken_screen_project(mistake fault, const prj_screen *screen, prj_vec3 point)
{
    /* A blind divide cannot tell a point from its opposite. */
    if (fault == MISTAKE_BACK_PROJECTION && point.z < 0)
        point = prj_scale(point, -1);
    if (fault == MISTAKE_FLIPPED_V)
        point.y = -point.y;
    prj_projected seen = prj_screen_project(screen, point);
    if (fault == MISTAKE_NO_CENTRE)
        seen.window = prj_sub(seen.window, (prj_vec3){screen->width / 2, screen->height / 2, 0});
    return seen;
}

static prj_mat4 mistaken_storage(mistake fault, prj_mat4 matrix)
{
    return fault == MISTAKE_TRANSPOSED ? prj_mat4_transpose(matrix) : matrix;
}

prj_mat4 mistaken_view(mistake fault, const prj_camera *camera)
{
    if (fault == MISTAKE_HANDEDNESS)
        return prj_mat4_multiply(prj_mat4_scaling((prj_vec3){-1, 1, -1}), camera->view_from_world);
    if (fault == MISTAKE_WRONG_ORDER) {
        const prj_mat4 rotation = prj_mat4_multiply(camera->view_from_world, prj_mat4_translation(camera->pose.eye));
        return prj_mat4_multiply(prj_mat4_translation(prj_scale(camera->pose.eye, -1)), rotation);
    }
    return mistaken_storage(fault, fault == MISTAKE_NO_INVERSE ? camera->world_from_view : camera->view_from_world);
}

prj_mat4 mistaken_projection(mistake fault, const prj_camera *camera)
{
    const prj_convention assumed = mistaken_convention(fault, camera->convention);
    return mistaken_storage(fault, prj_convert_projection(camera->clip_from_view, camera->convention, assumed));
}

static prj_v_direction mistaken_v(mistake fault, prj_v_direction v)
{
    return (v == PRJ_V_UP) == (fault == MISTAKE_FLIPPED_V) ? PRJ_V_DOWN : PRJ_V_UP;
}

prj_mat4 mistaken_texture_matrix(mistake fault, const prj_camera *projector, prj_v_direction v)
{
    if (fault == MISTAKE_NO_BIAS)
        return projector->clip_from_world;
    return mistaken_storage(fault, prj_texture_matrix(projector, mistaken_v(fault, v)));
}

prj_mat4 mistaken_texture_product(mistake fault, const prj_camera *projector, prj_v_direction v)
{
    const prj_mat4 bias = prj_texture_bias(mistaken_convention(fault, projector->convention), v);
    if (fault == MISTAKE_DEPTH_RANGE)
        return prj_mat4_multiply(bias, projector->clip_from_world);
    if (fault == MISTAKE_WRONG_ORDER)
        return prj_mat4_multiply(prj_mat4_multiply(projector->view_from_world, projector->clip_from_view), bias);
    return mistaken_texture_matrix(fault, projector, v);
}

prj_lookup mistaken_lookup(mistake fault, const prj_camera *projector, prj_v_direction v, prj_vec3 world,
                           prj_vec3 normal)
{
    if (fault == MISTAKE_NO_FACING)
        normal = (prj_vec3){0, 0, 0};
    prj_lookup lookup = prj_projector_lookup(projector, mistaken_v(fault, v), world, normal);
    if (fault != MISTAKE_BACK_PROJECTION && fault != MISTAKE_NO_BIAS)
        return lookup;

    /* Both mistakes judge u and v as they come out of the divide. */
    const prj_vec4 clip = prj_clip_from_world(projector, world);
    const prj_mat4 bias = fault == MISTAKE_NO_BIAS ? prj_mat4_identity() : prj_texture_bias(projector->convention, v);
    lookup.texture = blind_divide(prj_mat4_transform(bias, clip));
    lookup.unlit &= fault == MISTAKE_NO_BIAS ? PRJ_BEHIND | PRJ_NEAR | PRJ_FAR | PRJ_FACING_AWAY : PRJ_FACING_AWAY;
    lookup.unlit |= prj_outside_picture(2 * lookup.texture.x - 1, 2 * lookup.texture.y - 1, 1);
    return lookup;
}

prj_lookup mistaken_matrix_lookup(mistake fault, const prj_camera *projector, prj_v_direction v, prj_vec3 world,
                                  prj_vec3 normal)
{
    prj_lookup lookup = mistaken_lookup(fault, projector, v, world, normal);
    lookup.unlit &= ~(unsigned)(PRJ_NEAR | PRJ_FAR);
    if (fault != MISTAKE_TRANSPOSED)
        return lookup;

    const prj_vec4 point = {world.x, world.y, world.z, 1};
    const prj_vec4 slide = prj_mat4_transform(mistaken_texture_matrix(fault, projector, v), point);
    lookup.texture = blind_divide(slide);
    lookup.unlit &= PRJ_FACING_AWAY;
    lookup.unlit |= prj_outside_picture(2 * slide.x - slide.w, 2 * slide.y - slide.w, slide.w);
    return lookup;
}

prj_vec3 mistaken_sky_direction(mistake fault, const prj_camera *camera, prj_vec2 window)
{
    if (fault != MISTAKE_SLIDING_SKY)
        return prj_sky_direction(camera, window);
    return prj_normalize(prj_add(camera->pose.eye, prj_point_from_eye(camera, window, camera->lens.far_depth)));
}

bool mistaken_sky_passes(mistake fault, float sky_value, float stored)
{
    /* Nothing is farther than the sky, so it can only ever pass by being equal. */
    return fault != MISTAKE_SKY_LESS && sky_value == stored;
}

prj_cube_texel mistaken_cube_lookup(mistake fault, prj_vec3 direction)
{
    if (fault == MISTAKE_MIRRORED_CUBE)
        direction.z = -direction.z;
    return prj_cube_lookup(direction);
}

prj_cube_texel mistaken_cube_texel(mistake fault, prj_cube_texel texel)
{
    if (fault == MISTAKE_FLIPPED_V)
        texel.t = 1 - texel.t;
    return texel;
}
