#include "calibration.h"

#include "lens_models.h"
#include "pinholes.h"
#include "poses.h"

#include <string.h>

typedef struct builder {
    const fields *text;
    const camera_format *format;
    inquiry asked;
    GArray *cameras;
    findings *found;
    inexact last_view; /* the camera's before this one in a chain, by rows */
} builder;

static double value_or(const record *r, slot which, double otherwise)
{
    return r->fields[which] ? r->values[which]->value : otherwise;
}

static hints hints_of(const builder *b, const field *f)
{
    const hints labelled = hints_under(b->format->hints, f && !b->format->title ? hints_in(f->label) : (hints){0});
    return hints_under(labelled, b->asked.as);
}

static void add_unsound(const builder *b, const field *f, const char *what)
{
    const numeral *n = numbers_of(b->text, f);
    bool finite = true, zero = true;
    for (guint i = 0; i < f->count; i++)
        finite &= isfinite(n[i].value), zero &= n[i].value == 0;
    const phrase name = phrase_of("%s on line %d", *f->name ? field_title(b->text, f) : "The matrix", f->line);
    if (!finite)
        add_fault(b->found, "nan", "%s holds NaN or infinity, so it is no camera.", name.text);
    else if (zero)
        add_fault(b->found, "all-zero", "%s is all 0: the camera was never calibrated, or never set.", name.text);
    else
        add_fault(b->found, "not-a-camera", "%s is no %s.", name.text, what);
}

/* ---- The lens */

static pinhole sized_pinhole(const builder *b, const record *r, slot width, double first_centre)
{
    pinhole lens = pinhole_sized(b->asked.size, first_centre);
    if (value_or(r, width, 0) > 0 && value_or(r, width + 1, 0) > 0)
        lens = (pinhole){
            .width = value_or(r, width, 0), .height = value_or(r, width + 1, 0), .first_centre = first_centre};
    return lens;
}

/* ROS calibrates the whole sensor, and may then send a region of it with its pixels binned. */
static void crop_and_bin(GArray *readings, const record *r)
{
    const double across = fmax(1, value_or(r, SLOT_BINNING_X, 1)), down = fmax(1, value_or(r, SLOT_BINNING_Y, 1));
    const double width = value_or(r, SLOT_ROI_WIDTH, 0), height = value_or(r, SLOT_ROI_HEIGHT, 0);
    for (guint i = 0; i < readings->len; i++) {
        pinhole *p = &reading_at(readings, i)->pinhole;
        p->cropped = width > 0;
        p->fx /= across, p->skew /= across, p->fy /= down;
        p->cx = (p->cx - value_or(r, SLOT_ROI_X, 0)) / across, p->cy = (p->cy - value_or(r, SLOT_ROI_Y, 0)) / down;
        p->width = (width > 0 ? width : p->width) / across, p->height = (height > 0 ? height : p->height) / down;
    }
}

static double focal_length(double size, double angle)
{
    prj_intrinsics k;
    return prj_intrinsics_from_lens(prj_lens_perspective((float)angle, 1, 1, 2), (float)size, (float)size, &k) == PRJ_OK
               ? k.fx
               : NAN;
}

/* From separate numbers. What is missing makes the pixels square and the picture centred. */
static bool read_focal_lengths(const builder *b, const record *r, pinhole lens, GArray *readings, GError **error)
{
    const bool by_angle = !r->fields[SLOT_FX] && !r->fields[SLOT_FY],
               centred = !r->fields[SLOT_CX] || !r->fields[SLOT_CY];
    const field *source = r->fields[by_angle             ? r->fields[SLOT_ANGLE_X] ? SLOT_ANGLE_X : SLOT_ANGLE_Y
                                    : r->fields[SLOT_FX] ? SLOT_FX
                                                         : SLOT_FY];
    if (centred && !by_angle && (lens.width == 0 || !b->format->title))
        return refuse(error, "line %d gives a focal length, but there is no cx and cy: add them", source->line);
    if (by_angle && numbers_of(b->text, source)->value >= PRJ_PI)
        return refuse(error, "line %d: %s is in radians, so it cannot be %g: multiply degrees by 0.0174533",
                      source->line, field_title(b->text, source), numbers_of(b->text, source)->value);
    if (by_angle && lens.width == 0) {
        const double ratio = tan(value_or(r, SLOT_ANGLE_Y, NAN) / 2) / tan(value_or(r, SLOT_ANGLE_X, NAN) / 2);
        lens.nominal = true, lens.width = 1000, lens.height = ratio > 0 ? 1000 * ratio : 1000;
    }
    lens.fx = value_or(r, SLOT_FX, lens.width > 0 ? focal_length(lens.width, value_or(r, SLOT_ANGLE_X, NAN)) : NAN);
    lens.fy = value_or(r, SLOT_FY, lens.width > 0 ? focal_length(lens.height, value_or(r, SLOT_ANGLE_Y, NAN)) : NAN);
    lens.fx = isnan(lens.fx) && !r->fields[SLOT_FX] ? lens.fy : lens.fx;
    lens.fy = isnan(lens.fy) && !r->fields[SLOT_FY] ? lens.fx : lens.fy;
    lens.cx = centred || lens.nominal ? (lens.width - 1) / 2 + lens.first_centre : value_or(r, SLOT_CX, 0);
    lens.cy = centred || lens.nominal ? (lens.height - 1) / 2 + lens.first_centre : value_or(r, SLOT_CY, 0);
    lens.skew = value_or(r, SLOT_SKEW, 0);

    reading read;
    if (read_pinhole(lens, b->format->hints.says & AS_OPENGL ? AXES_OPENGL : AXES_OPENCV, &read))
        g_array_append_val(readings, read);
    else
        add_unsound(b, source, "focal length in pixels, or the size or the principal point beside it is unsound");
    return true;
}

static bool read_lens(const builder *b, const record *r, GArray *readings, GError **error)
{
    const field *matrix = r->fields[SLOT_INTRINSIC], *list = r->fields[SLOT_COEFFICIENTS];
    hints said = hints_of(b, matrix);
    said.says |= hints_of(b, list).says & ANY_LENS;
    const pinhole lens = sized_pinhole(b, r, SLOT_WIDTH, first_pixel_centre(said));
    if (matrix) {
        const inexact rows = intrinsic_rows(r->values[SLOT_INTRINSIC]);
        if (!is_intrinsic(r->values[SLOT_INTRINSIC]) || !add_intrinsic_reading(readings, rows.at, lens))
            add_unsound(
                b, matrix,
                rows.at[0] > 0 && rows.at[0] < 0.1 && rows.at[2] < 0 && rows.at[6] < 0
                    ? "intrinsic matrix, but the inverse of one: invert it, or give the K that it was made from"
                : rows.at[10] < 0
                    ? "intrinsic matrix in any usual axes, since its last entry is negative: negate it all"
                : rows.at[0] < 0
                    ? "intrinsic matrix in any usual axes, since fx is negative: negate its first column"
                    : "intrinsic matrix in pixels, which has the rows fx 0 cx, 0 fy cy and 0 0 1. A focal length in "
                      "mm must be divided by the size of a pixel");
        for (guint i = 0; i < readings->len; i++)
            reading_at(readings, i)->core.transposed = rows.at[2] == r->values[SLOT_INTRINSIC][2].value;
    } else if (!read_focal_lengths(b, r, lens, readings, error)) {
        return false;
    }
    crop_and_bin(readings, r);
    return add_distortion(readings, r, said, error);
}

/* ---- The pose */

static inexact rows_of(const record *r, slot rotation, slot translation)
{
    numeral run[12];
    for (int i = 0; i < 12; i++)
        run[i] = i % 4 < 3 ? r->values[rotation][i - i / 4] : r->values[translation][i / 4];
    return inexact_from(run, 12, 4, 1);
}

/* OpenCV's [R | t] for a pose that libproj read. */
static inexact view_rows(prj_pose pose, const numeral t[3])
{
    const prj_vec3 rows[3] = {prj_cross(pose.forward, pose.up), prj_scale(pose.up, -1), pose.forward};
    inexact view = inexact_identity();
    for (int i = 0; i < 3; i++)
        memcpy(&view.at[4 * i], (const double[]){rows[i].x, rows[i].y, rows[i].z, t[i].value}, 4 * sizeof(double));
    return view;
}

static inexact chained(const inexact *link, const inexact *before)
{
    inexact product = *link;
    for (int i = 0; i < 16; i++) {
        product.at[i] = 0;
        for (int k = 0; k < 4; k++)
            product.at[i] += link->at[i / 4 * 4 + k] * before->at[4 * k + i % 4];
    }
    return product;
}

/* An rvec or a quaternion, with a translation. */
static bool read_turned_pose(const record *r, inexact *view)
{
    const numeral *n = r->values[r->fields[SLOT_RVEC] ? SLOT_RVEC : SLOT_QUATERNION];
    prj_pose pose;
    if (r->fields[SLOT_RVEC]) {
        if (prj_pose_from_rvec(PRJ_OPENGL, (const double[]){n[0].value, n[1].value, n[2].value}, (const double[3]){0},
                               &pose))
            return false;
    } else {
        /* COLMAP's has w first, and turns the world into the camera: its inverse turns OpenCV's axes into the world. */
        const prj_quaternion inverse = {-n[1].value, -n[2].value, -n[3].value, n[0].value};
        if (prj_pose_from_quaternion(PRJ_OPENGL, (prj_dvec3){0, 0, 0}, inverse, &pose) != PRJ_OK)
            return false;
        pose.forward = prj_scale(pose.forward, -1), pose.up = prj_scale(pose.up, -1);
    }
    *view = view_rows(pose, r->values[SLOT_TRANSLATION]);
    return true;
}

/* PyTorch3D and Gaussian splatting keep a view's R transposed, beside the same t. */
static void add_transposed_readings(GArray *readings, inexact rows, hints said)
{
    const inexact turned = inexact_transpose(&rows);
    for (int i = 0; i < 11; i++)
        rows.at[i] = i % 4 < 3 ? turned.at[i] : rows.at[i];
    if (said.says & AS_TRANSPOSED)
        g_array_set_size(readings, 0);
    const guint before = readings->len;
    add_pose_readings(readings, &rows, hints_under(said, (hints){AS_VIEW, 0}));
    for (guint i = before; i < readings->len; i++)
        reading_at(readings, i)->turned = true, reading_at(readings, i)->core.oddness += 1;
}

static bool read_pose(builder *b, const record *r, GArray *readings, GError **error)
{
    static const slot order[] = {SLOT_VIEW, SLOT_TRANSFORM, SLOT_CHAIN, SLOT_RVEC, SLOT_QUATERNION, SLOT_ROTATION};
    size_t i = 0;
    while (!r->fields[order[i]])
        i++;
    const slot which = order[i];
    const field *source = r->fields[which];
    const bool turned = which == SLOT_RVEC || which == SLOT_QUATERNION, placed = r->fields[SLOT_POSITION];
    const field *shift = r->fields[placed ? SLOT_POSITION : SLOT_TRANSLATION];
    if (turned && !r->fields[SLOT_TRANSLATION])
        return refuse(error, "line %d gives a rotation, but there is no tvec: add it", source->line);

    /* A bare R and t are mostly OpenCV's, but not always. */
    hints said = {(which == SLOT_TRANSFORM || (placed && !turned) ? AS_TRANSFORM : AS_VIEW), 0};
    said = which == SLOT_ROTATION && !b->format->title ? (hints){0, AS_VIEW} : said;
    said = hints_under(hints_under(said, (hints){turned ? AS_OPENCV : 0, 0}), hints_of(b, source));

    inexact rows = inexact_identity();
    if (which == SLOT_ROTATION)
        rows = rows_of(r, which, placed ? SLOT_POSITION : SLOT_TRANSLATION);
    else if (!turned)
        rows = inexact_from(r->values[which], source->count, 4, 1);
    rows = said.says & AS_COLUMNS && source->count == 16 ? inexact_transpose(&rows) : rows;
    rows = which == SLOT_CHAIN ? chained(&rows, &b->last_view) : rows;
    if ((turned && !read_turned_pose(r, &rows)) || !add_pose_readings(readings, &rows, said))
        add_unsound(b, isfinite(rows.at[3] + rows.at[7] + rows.at[11]) || !shift ? source : shift,
                    which == SLOT_RVEC         ? "rotation vector in radians"
                    : which == SLOT_QUATERNION ? "quaternion of length 1"
                    : fabs(rows.at[12]) + fabs(rows.at[13]) + fabs(rows.at[14]) > 1e-6
                        ? "pose: its last row is not 0 0 0 1, so it may be transposed"
                        : "pose: its first three columns are no rotation");
    if (which == SLOT_ROTATION && (!(said.says & ANY_DIRECTION) || (said.says & AS_TRANSPOSED)))
        add_transposed_readings(readings, rows, said);
    b->last_view = which == SLOT_TRANSFORM ? inexact_identity() : rows;
    return true;
}

/* ---- The camera */

static const char *name_of(const builder *b, const record *r, const field *source)
{
    if (r->fields[SLOT_NAME] && r->fields[SLOT_NAME]->word)
        return r->fields[SLOT_NAME]->word;
    const char *path = r->path + strspn(r->path, "0123456789.");
    return *path && b->text->nested && strcmp(path, "opencv_storage") != 0 ? path
           : source                                                        ? field_title(b->text, source)
                                                                           : "";
}

static void add_joined(const builder *b, const char *name, GArray *lenses, GArray *poses)
{
    g_autoptr(GArray) readings = readings_new();
    reading joined;
    for (guint i = 0; i < lenses->len * poses->len; i++)
        if (join_readings(reading_at(lenses, i / poses->len), reading_at(poses, i % poses->len), &joined))
            g_array_append_val(readings, joined);
    GArray *best = readings->len ? readings : lenses->len ? lenses : poses;
    rank_readings(best);
    add_camera(b->cameras, name, best, NULL);
}

/* The rectified picture's camera, from P. */
static void read_rectified(const builder *b, const record *r, GArray *readings)
{
    const inexact rows = inexact_from(r->values[SLOT_RECTIFIED], 12, 4, 1);
    const slot width = r->fields[SLOT_RECTIFIED_WIDTH] || has_pose(r) ? SLOT_RECTIFIED_WIDTH : SLOT_WIDTH;
    add_pinhole_readings(readings, rows.at, false, sized_pinhole(b, r, width, 0));
    for (guint i = 0; i < readings->len; i++)
        reading_at(readings, i)->posed |= !r->fields[SLOT_RECTIFICATION];
    crop_and_bin(readings, r);
}

/* ROS's points are in the rectified frame of a pair's first camera. R turns this camera into that, and P places it. */
static void read_ros_pose(const builder *b, const record *r, const GArray *rectified, GArray *poses)
{
    const inexact turn = inexact_from(r->values[SLOT_RECTIFICATION], 9, 3, 1);
    inexact rows = turn;
    const prj_dvec3 eye = rectified->len ? eye_of(reading_at(rectified, 0)) : (prj_dvec3){0, 0, 0};
    rows.at[3] = eye.x, rows.at[7] = eye.y, rows.at[11] = eye.z;
    const inexact none = inexact_identity();
    if (eye.x != 0 || eye.y != 0 || !is_product(&turn, &none, &none))
        add_pose_readings(poses, &rows, (hints){AS_TRANSFORM | AS_OPENCV, 0});
    for (guint i = 0; i < poses->len; i++)
        reading_at(poses, i)->inverted = false;
    if (eye.x != 0)
        add_note(
            b->found,
            "Tx is %g, so this is the second camera of a stereo pair, %.4g %s of the first, whose frame the points "
            "are in. A left or single camera should have Tx = 0.",
            r->values[SLOT_RECTIFIED][3].value, fabs(eye.x), eye.x > 0 ? "right" : "left");
}

static bool same_picture(const reading *a, const reading *b)
{
    const pinhole *p = &a->pinhole, *q = &b->pinhole;
    return same_pose(a, b) && !p->model &&
           fabs(p->fx - q->fx) + fabs(p->fy - q->fy) + fabs(p->cx - q->cx) + fabs(p->cy - q->cy) < 1e-3;
}

/* A record can hold a raw camera and a rectified one. KITTI's raw ones, and COLMAP's lenses with no image, go to
 * `later`. */
static bool read_record(builder *b, const record *r, GArray *later, GError **error)
{
    for (slot which = SLOT_WIDTH; which < SLOTS; which++)
        if (r->fields[which] && r->fields[which]->spoilt && (which < SLOT_MODEL || which > SLOT_NAME))
            return refuse(error, "%s: %s", field_title(b->text, r->fields[which]), r->fields[which]->spoilt);
    g_autoptr(GArray) lenses = readings_new();
    g_autoptr(GArray) poses = readings_new();
    g_autoptr(GArray) rectified = readings_new();
    if ((has_lens(r) && !read_lens(b, r, lenses, error)) || (has_pose(r) && !read_pose(b, r, poses, error)))
        return false;
    if (!has_pose(r))
        b->last_view = inexact_identity();
    if (r->fields[SLOT_RECTIFIED])
        read_rectified(b, r, rectified);
    if (r->fields[SLOT_RECTIFIED] && !rectified->len && !has_lens(r))
        add_unsound(b, r->fields[SLOT_RECTIFIED], "projection matrix in pixels");
    if (r->fields[SLOT_RECTIFICATION])
        read_ros_pose(b, r, rectified, poses);

    builder raw = *b;
    raw.cameras = (has_pose(r) ? rectified->len > 0 : b->format == &colmap_format) ? later : b->cameras;
    const char *name = name_of(b, r, r->fields[has_lens(r) ? SLOT_INTRINSIC : SLOT_RVEC]);
    const bool sound = (lenses->len || poses->len) && (lenses->len || !has_lens(r)) && (poses->len || !has_pose(r));
    if (sound)
        add_joined(&raw, name, lenses, poses);
    if (rectified->len && !(sound && same_picture(first_reading(camera_at(raw.cameras, raw.cameras->len - 1)),
                                                  reading_at(rectified, 0)))) {
        const bool keyed = !has_lens(r) || has_pose(r);
        add_camera(b->cameras,
                   keyed ? field_title(b->text, r->fields[SLOT_RECTIFIED]) : phrase_of("%s, rectified", name).text,
                   rectified, NULL);
    }
    return true;
}

bool read_calibrations(fields *text, const camera_format *format, inquiry asked, GArray *cameras, findings *found,
                       GError **error)
{
    g_autoptr(GArray) records = check_models(text, format, error) ? gather_records(text, format, error) : NULL;
    g_autoptr(GArray) later = cameras_new();
    if (!records)
        return false;
    if (place_stereo_pair(records))
        add_note(found,
                 "R and T are taken as stereoCalibrate's: they place the second camera in the frame of the first.");
    builder b = {text, format, asked, cameras, found, inexact_identity()};
    for (guint i = 0; i < records->len; i++)
        if (!read_record(&b, &g_array_index(records, record, i), later, error))
            return false;
    for (guint i = 0; i < later->len; i++)
        add_camera(cameras, camera_at(later, i)->name, camera_at(later, i)->readings, NULL);

    for (guint i = 0; i < records->len; i++) {
        const record *r = &g_array_index(records, record, i);
        for (slot which = SLOT_WIDTH; which < SLOTS; which++)
            if (r->fields[which] && (which < SLOT_TRANSLATION || has_pose(r)))
                field_at(text, (guint)(r->fields[which] - field_at(text, 0)))->used = true;
    }
    return true;
}
