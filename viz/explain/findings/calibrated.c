#include "faults.h"

/* The principal point of a real lens lies within a few per cent of the middle, unless the picture was cropped. */
static void check_principal_point(findings *found, const pinhole *p)
{
    const double across = (p->cx + 0.5) / p->width, down = (p->cy + 0.5) / p->height;
    const bool off = fmax(fabs(across - 0.5), fabs(down - 0.5)) > 0.1;
    const bool exchanged = fabs((p->cx + 0.5) / p->height - 0.5) < 0.04 && fabs((p->cy + 0.5) / p->width - 0.5) < 0.04;
    const bool scaled = fmin(fabs(across - 0.5), fabs(down - 0.5)) > 0.1 && fabs(across / down - 1) < 0.12;
    const phrase is = phrase_of("The principal point (%.5g, %.5g) is %.0f%% across and %.0f%% down a %gx%g picture",
                                p->cx, p->cy, 100 * across, 100 * down, p->width, p->height);
    if (off && exchanged && fabs(p->width / p->height - 1) > 0.15)
        add_fault(found, "principal-point",
                  "%s, but in the middle of a %gx%g one: width and height are exchanged, or "
                  "the picture was turned.",
                  is.text, p->height, p->width);
    else if (scaled && across > 0.01)
        add_fault(found, "principal-point",
                  "%s, so the intrinsics are for one of about %.0fx%.0f. If the picture was resized by k, multiply fx, "
                  "fy, cx + 0.5 and cy + 0.5 by k.",
                  is.text, 2 * p->cx + 1, 2 * p->cy + 1);
    else if (fmax(fabs(across - 0.5), fabs(down - 0.5)) > 0.25)
        add_note(found, "%s, which is right only for a crop or a shifted lens.", is.text);
}

static void check_size(findings *found, const pinhole *p, prj_vec2 size)
{
    if (size.x == 0 || p->size_asked || p->nominal || (size.x == p->width && size.y == p->height))
        return;
    const double across = size.x / p->width, down = size.y / p->height;
    add_fault(found, "size-mismatch",
              "The calibration is for %gx%g, and so are the pixels here, but --size is %gx%g. If the whole picture was "
              "%s to that, use fx %.7g, fy %.7g, cx %.7g and cy %.7g, with OpenCV's pixel centres and the same "
              "distortion.",
              p->width, p->height, size.x, size.y,
              fabs(across / down - 1) < 0.01 ? "resized" : "stretched, not cropped,", p->fx * across, p->fy * down,
              (p->cx + 0.5) * across - 0.5, (p->cy + 0.5) * down - 0.5);
}

static void check_fold(findings *found, const reading *r)
{
    const prj_camera camera = camera_of(r, (prj_vec2){0, 0});
    bool reached = true;
    for (int i = 0; i < 4; i++) {
        const prj_vec2 corner = {i & 1 ? camera.viewport.width - 1 : 0, i & 2 ? camera.viewport.height - 1 : 0};
        reached &= isfinite(prj_distorted_ray(&camera, &r->pinhole.distortion, corner).direction.x);
    }
    if (!reached)
        add_note(found, "The distortion turns back before it reaches the picture's corners, so an overlay is wrong "
                        "there. Calibrate with the board in the corners too.");
}

static void check_camera(findings *found, const found_camera *c, const survey *s, inquiry asked)
{
    const reading *r = first_reading(c);
    const pinhole *p = &r->pinhole;
    if (r->rigid && r->core.z_negated && s->format)
        add_fault(found, "mirrored",
                  "The pose mirrors the picture, as when one axis alone is negated. Between OpenCV's "
                  "axes and OpenGL's, negate both y and z.");
    if (r->lens != PIXEL_LENS)
        return;
    if (p->width > 0 && !p->nominal && !p->cropped)
        check_principal_point(found, p);
    check_size(found, p, asked.size);
    if (p->width > 0 && p->model && !p->distortion.fisheye)
        check_fold(found, r);
    if (!r->rigid && r->core.z_negated)
        add_note(found, "The matrix mirrors the picture: its world is left-handed, or its pixel rows count upwards, in "
                        "which case up is the opposite.");
    if (p->negative_fy)
        add_note(found,
                 "K has a negative fy, so view y runs up, and pixel rows down as usual. If instead its rows count "
                 "upwards, negate fy and replace cy with height - 1 - cy.");
    if (c->matrix && c->matrix->count == 16)
        add_note(found, "This 4x4 matrix gives pixels, not -1..1, so it is not for a graphics API as it stands. The "
                        "rebuilding call makes the one that is.");
}

bool faces(const reading *r, prj_dvec3 at)
{
    const prj_dvec3 eye = eye_of(r);
    const prj_vec3 ahead = r->core.pose.forward;
    return ahead.x * (at.x - eye.x) + ahead.y * (at.y - eye.y) + ahead.z * (at.z - eye.z) > 0;
}

/* Least squares: the mean of (I - f f') (point - eye) is 0. */
bool axes_meet(const GArray *cameras, prj_dvec3 *at)
{
    if (cameras->len < 2)
        return false;
    const prj_dvec3 origin = eye_of(first_reading(camera_at(cameras, 0)));
    double sums[16] = {[15] = cameras->len}, spread = 0;
    for (guint i = 0; i < cameras->len; i++) {
        const reading *r = first_reading(camera_at(cameras, i));
        const double f[3] = {r->core.pose.forward.x, r->core.pose.forward.y, r->core.pose.forward.z};
        const double eye[3] = {eye_of(r).x - origin.x, eye_of(r).y - origin.y, eye_of(r).z - origin.z};
        for (int j = 0; j < 9; j++) {
            const double across = (j % 4 == 0) - f[j / 3] * f[j % 3];
            sums[4 * (j / 3) + j % 3] += across;
            sums[12 + j % 3] -= across * eye[j / 3];
        }
        spread += fabs(eye[0]) + fabs(eye[1]) + fabs(eye[2]);
    }
    prj_mat4 mean, inverse;
    for (int i = 0; i < 16; i++)
        mean.m[i] = (float)(sums[i] / cameras->len);
    if (spread == 0 || prj_dot(prj_cross(column_of(&mean, 0), column_of(&mean, 1)), column_of(&mean, 2)) < 0.02f ||
        prj_mat4_inverse(mean, &inverse) != PRJ_OK)
        return false;
    *at = (prj_dvec3){origin.x + inverse.m[12], origin.y + inverse.m[13], origin.z + inverse.m[14]};
    return true;
}

/* No fault, since a room is scanned looking outwards. */
static void check_facing(findings *found, const GArray *cameras)
{
    prj_dvec3 at;
    if (cameras->len < 3 || !axes_meet(cameras, &at))
        return;
    guint away = 0;
    const char *example = NULL;
    for (guint i = 0; i < cameras->len; i++)
        if (!faces(first_reading(camera_at(cameras, i)), at) && away++ == 0)
            example = camera_at(cameras, i)->name;
    const prj_dvec3 eye = eye_of(first_reading(camera_at(cameras, 0)));
    const double step = pow(10, floor(log10(hypot(hypot(at.x - eye.x, at.y - eye.y), at.z - eye.z) + 1e-30)) - 2);
    const phrase where = phrase_of("(%.10g, %.10g, %.10g)", round(at.x / step) * step + 0.0,
                                   round(at.y / step) * step + 0.0, round(at.z / step) * step + 0.0);
    if (away == 0)
        add_note(found, "The view axes pass closest to %s, which is ahead of every camera.", where.text);
    else if (10 * away < 8 * cameras->len)
        add_note(found,
                 "The view axes pass closest to %s. %u of the %u cameras face%s away from there, starting with %s.",
                 where.text, away, cameras->len, away == 1 ? "s" : "", example);
    else
        add_note(found,
                 "%u of the %u cameras face away from %s, where their axes pass closest. If they should circle an "
                 "object, this is why the scene is empty: the poses have OpenCV's axes where OpenGL's belong, or the "
                 "reverse. Negate the y and z columns of each camera-to-world matrix, or those rows of each view.",
                 away, cameras->len, where.text);
}

void check_cameras(findings *found, const survey *s, inquiry asked)
{
    for (guint i = 0; i < s->cameras->len; i++) {
        const found_camera *c = camera_at(s->cameras, i);
        const reading *r = first_reading(c), *before = i ? first_reading(c - 1) : NULL;
        const pinhole *p = &r->pinhole, *q = before ? &before->pinhole : NULL;
        if (q && r->lens == PIXEL_LENS && p->fx == q->fx && p->cx == q->cx && p->cy == q->cy && p->width == q->width &&
            p->coefficients[0] == q->coefficients[0] && !r->core.z_negated)
            continue; /* a shared lens is checked once */
        found->subject = s->cameras->len > 1 && *c->name ? c->name : NULL;
        check_camera(found, c, s, asked);
    }
    found->subject = NULL;
    check_facing(found, s->cameras);
}
