#include "model.h"
#include "replies.h"

static const double entry_tolerance = 0.051;

/* The world's origin in the photograph's view space. */
static point slide_of(const double *v)
{
    const prj_vec3 slide = carried(turn_left(-v[PHOTO_TURN]), (prj_vec3){(float)-v[PHOTO_X], 0, (float)-v[PHOTO_Z]});
    return pt(slide.x, slide.z);
}

/* The camera faces the posts, roughly, and has turned so far that reversing the slide does not happen to work. */
static void pose_photograph(dice *random, double *v)
{
    point missed;
    do {
        const double way = random_flip(random) ? 1 : -1;
        const double aside = random_multiple(random, 0.5, 3, 0.5);
        v[PHOTO_X] = way * aside;
        v[PHOTO_Z] = random_multiple(random, 0.5, 3, 0.5);
        v[PHOTO_TURN] = way * (10 * aside + random_multiple(random, -10, 10, 5));
        missed = moved(slide_of(v), pt(v[PHOTO_X], v[PHOTO_Z]), 1);
    } while (fmax(fabs(missed.x), fabs(missed.y)) < 0.333);
}

static void solve_photograph(double *v)
{
    for (int i = 0; i < 3; i++)
        v[YOUR_X + i] = v[PHOTO_X + i];
}

static verdict check_photograph(const double *v)
{
    const point yours = {v[YOUR_X], v[YOUR_Z]}, wanted = {v[PHOTO_X], v[PHOTO_Z]};
    const point slide = slide_of(v);
    const bool across = fabs(yours.x - wanted.x) < 0.25, placed = across && fabs(yours.y - wanted.y) < 0.25;
    if (placed && fabs(v[YOUR_TURN] - v[PHOTO_TURN]) < 2.5)
        return verdict_right(pose_right, wanted.x, wanted.y, v[PHOTO_TURN]);
    if (fabs(v[YOUR_TURN] + v[PHOTO_TURN]) < 2.5)
        return verdict_wrong(TURNED_WITH_THE_WORLD, pose_turned_with_the_world);
    if (placed)
        return verdict_wrong(0, pose_wrong_turn);
    if (distance(yours, slide) < 0.36)
        return verdict_wrong(SLIDE_FOR_EYE, pose_slide_for_eye);
    if (distance(yours, pt(-slide.x, -slide.y)) < 0.36)
        return verdict_wrong(SLIDE_NOT_TURNED, pose_slide_not_turned);
    if (!across)
        return yours.x < wanted.x ? verdict_wrong(0, pose_further_right) : verdict_wrong(0, pose_further_left);
    return yours.y < wanted.y ? verdict_wrong(0, pose_further_back) : verdict_wrong(0, pose_further_forward);
}

static bool card_camera(const double *v, prj_camera *camera)
{
    return prj_camera_init(camera, PRJ_OPENGL, prj_look_at(eye_of(v), target_of(v), WORLD_UP), card_lens(),
                           CARD_VIEWPORT) == PRJ_OK;
}

/* The misconception that gives this entry, or 0. */
static int entry_misconception(const prj_camera *camera, double entry)
{
    const prj_mat4 transposed = mistaken_view(MISTAKE_TRANSPOSED, camera);
    const prj_vec3 first_column = {transposed.m[0], transposed.m[4], transposed.m[8]};
    if (fabs(entry - mistaken_view(MISTAKE_WRONG_ORDER, camera).m[12]) <= entry_tolerance)
        return EYE_NOT_TURNED;
    if (fabs(entry + slide_across(camera)) <= entry_tolerance)
        return SIGN_FORGOTTEN;
    return fabs(entry + prj_dot(first_column, camera->pose.eye)) <= entry_tolerance ? TRANSPOSED : 0;
}

/* The camera looks along a 3-4-5 triangle, so that V is exact to one decimal, and no misconception happens to work. */
static void pose_cards(dice *random, double *v)
{
    static const point headings[] = {{3, -4}, {-3, -4}, {4, -3}, {-4, -3}};
    prj_camera camera;
    v[DEAL] = random_index(random, 0, 5);
    do {
        const point heading = headings[random_index(random, 0, COUNT_OF(headings))];
        v[MARK_X] = random_multiple(random, -1, 1, 0.5);
        v[TARGET_X] = v[MARK_X] + random_multiple(random, -1, 1.5, 0.5);
        v[TARGET_Z] = mark_foot(v).z + random_multiple(random, 0, 2, 0.5);
        v[EYE_X] = v[TARGET_X] - heading.x;
        v[EYE_Z] = v[TARGET_Z] - heading.y;
    } while (!card_camera(v, &camera) || entry_misconception(&camera, slide_across(&camera)));
}

static void solve_cards(double *v)
{
    prj_camera camera;
    for (int card = 0; card < CARDS; card++)
        v[PLACE_A + card] = 1 + dealt_matrix(v, card);
    v[ENTRY] = card_camera(v, &camera) ? slide_across(&camera) : 0;
}

static verdict check_entry(const double *v, const prj_camera *camera, const int order[CARDS])
{
    const double sign = (int)v[API] == API_DIRECT3D ? -1 : 1; /* of z, as the cards show it */
    const point row = {as_shown(camera->right.x, 2), as_shown(sign * camera->right.z, 2)};
    const point eye = {v[EYE_X] + 0.0, sign * v[EYE_Z] + 0.0};
    const double along = as_shown(row.x * eye.x + row.y * eye.y, 2) + 0.0;
    if (fabs(v[ENTRY] - slide_across(camera)) <= entry_tolerance)
        return verdict_right(order_right, 'A' + order[0], 'A' + order[1], 'A' + order[2], row.x, eye.x, row.y, eye.y,
                             along, 0.0 - along);
    switch (entry_misconception(camera, v[ENTRY])) {
    case EYE_NOT_TURNED:
        return verdict_wrong(EYE_NOT_TURNED, entry_not_turned);
    case SIGN_FORGOTTEN:
        return verdict_wrong(SIGN_FORGOTTEN, entry_sign);
    case TRANSPOSED:
        return verdict_wrong(TRANSPOSED, entry_transposed);
    default:
        return verdict_wrong(0, entry_wrong);
    }
}

static verdict check_cards(const double *v)
{
    prj_camera camera;
    if (!card_camera(v, &camera))
        return verdict_wrong(0, order_no_camera);
    int order[CARDS];
    order_cards(v + PLACE_A, CARDS, order);
    const int last = dealt_matrix(v, order[0]), second = dealt_matrix(v, order[1]);
    if (last == 2 && second == 1)
        return verdict_wrong(READING_ORDER, order_as_read);
    if (last != 0)
        return verdict_wrong(PROJECTION_NOT_LAST, order_projection_not_last);
    if (second != 1)
        return verdict_wrong(VIEW_BEFORE_MODEL, order_view_before_model);
    return check_entry(v, &camera, order);
}

const challenge camera_pose_challenge = {"pose",
                                         pose_photograph,
                                         solve_photograph,
                                         check_photograph,
                                         {
                                             [TURNED_WITH_THE_WORLD] = N_("turns the camera with the world"),
                                             [SLIDE_FOR_EYE] = N_("takes V's last column for the eye"),
                                             [SLIDE_NOT_TURNED] = N_("reverses the slide without turning it"),
                                         }};
const challenge camera_order_challenge = {"order",
                                          pose_cards,
                                          solve_cards,
                                          check_cards,
                                          {
                                              [READING_ORDER] = N_("writes the matrices in the order they act"),
                                              [VIEW_BEFORE_MODEL] = N_("applies V before M"),
                                              [PROJECTION_NOT_LAST] = N_("applies P too early"),
                                              [EYE_NOT_TURNED] = N_("reverses the slide without turning it"),
                                              [SIGN_FORGOTTEN] = N_("adds the eye instead of subtracting it"),
                                              [TRANSPOSED] = N_("reads V transposed"),
                                          }};
