#include "formats.h"

#include <string.h>

/* Every format may use these. */
static const format_key common_keys[] = {
    {"width imagewidth imgwidth", {SLOT_WIDTH}},
    {"height imageheight imgheight", {SLOT_HEIGHT}},
    {"resolution cameraresolution imagesize", {SLOT_WIDTH, SLOT_HEIGHT}},
    {"fx", {SLOT_FX}},
    {"fy", {SLOT_FY}},
    {"cx ppx", {SLOT_CX}},
    {"cy ppy", {SLOT_CY}},
    {"skew", {SLOT_SKEW}},
    {"xi beta k0 s1 s2 s3 s4 taux tauy", {SLOT_UNSUPPORTED}},
    {"k1", {SLOT_K1}},
    {"k2", {SLOT_K2}},
    {"k3", {SLOT_K3}},
    {"k4", {SLOT_K4}},
    {"k5", {SLOT_K5}},
    {"k6", {SLOT_K6}},
    {"p1", {SLOT_P1}},
    {"p2", {SLOT_P2}},
    {"distortionmodel distortiontype", {SLOT_MODEL}},
    {"cameramodel cameratype modeltype", {SLOT_PROJECTION_MODEL}},
    {"fisheyemodel isfisheye", {SLOT_FISHEYE}},
    {0},
};

/* Also the names that people give these in their programs. */
static const format_key opencv_keys[] = {
    {"k# m# mtx# cameramatrix# intrinsic# intrinsics# intrinsicmatrix#", {SLOT_INTRINSIC}},
    {"d# dist# distortion# distcoef# distcoefs# distcoeff# distcoeffs# distortioncoeffs# distortioncoefficient# "
     "distortioncoefficients#",
     {SLOT_COEFFICIENTS}},
    {"r# rw2c rc2w rm2c rmat# rotation# rotationmatrix#", {SLOT_ROTATION}},
    {"rvec# rvecs rotationvector#", {SLOT_RVEC}},
    {"t# tw2c tc2w tm2c tvec# tvecs translation# translationvector#", {SLOT_TRANSLATION}},
    {0},
};

/* The message in ROS 1 and 2, the calibration file, and what the calibrator prints. */
static const format_key ros_keys[] = {
    {"k cameramatrix", {SLOT_INTRINSIC}},
    {"d distortion distortioncoefficients", {SLOT_COEFFICIENTS}},
    {"r rectification rectificationmatrix", {SLOT_RECTIFICATION}},
    {"p projection projectionmatrix", {SLOT_RECTIFIED}},
    {"binningx", {SLOT_BINNING_X}},
    {"binningy", {SLOT_BINNING_Y}},
    {"xoffset roixoffset", {SLOT_ROI_X}},
    {"yoffset roiyoffset", {SLOT_ROI_Y}},
    {"roiwidth", {SLOT_ROI_WIDTH}},
    {"roiheight", {SLOT_ROI_HEIGHT}},
    {"cameraname headerframeid", {SLOT_NAME}},
    {0},
};

/* With the keys that EuRoC and OpenVINS have for the inverse. */
static const format_key kalibr_keys[] = {
    {"intrinsics", {SLOT_FX, SLOT_FY, SLOT_CX, SLOT_CY}},
    {"distortioncoeffs distortioncoefficients", {SLOT_COEFFICIENTS}},
    {"tcamimu", {SLOT_VIEW}},
    {"timucam tbs", {SLOT_TRANSFORM}},
    {"tcncnm1", {SLOT_CHAIN}},
    {0},
};

static const format_key open3d_keys[] = {
    {"intrinsicintrinsicmatrix intrinsicmatrix", {SLOT_INTRINSIC}},
    {"intrinsicwidth", {SLOT_WIDTH}},
    {"intrinsicheight", {SLOT_HEIGHT}},
    {"extrinsic", {SLOT_VIEW}},
    {0},
};

/* The first NeRF, instant-ngp and nerfstudio. */
static const format_key nerf_keys[] = {
    {"w", {SLOT_WIDTH}},
    {"h", {SLOT_HEIGHT}},
    {"flx", {SLOT_FX}},
    {"fly", {SLOT_FY}},
    {"cameraanglex", {SLOT_ANGLE_X}},
    {"cameraangley", {SLOT_ANGLE_Y}},
    {"distortionparams", {SLOT_K1, SLOT_K2, SLOT_K3, SLOT_K4, SLOT_P1, SLOT_P2}},
    {"latlong orthographic equirectangular fthetap1 fromna xfov yfov", {SLOT_UNSUPPORTED}},
    {"transformmatrix", {SLOT_TRANSFORM}},
    {"filepath", {SLOT_NAME}},
    {0},
};

static const format_key splat_keys[] = {
    {"position", {SLOT_POSITION}},
    {"rotation", {SLOT_ROTATION}},
    {"imgname", {SLOT_NAME}},
    {0},
};

static const format_key colmap_keys[] = {
    {"f", {SLOT_FX}},
    {"model", {SLOT_MODEL}},
    {"qvec", {SLOT_QUATERNION}},
    {"tvec", {SLOT_TRANSLATION}},
    {"name", {SLOT_NAME}},
    {0},
};

/* The object, odometry and tracking sets have P0 to P3, and the raw set has the rest. */
static const format_key kitti_keys[] = {
    {"p# prect#", {SLOT_RECTIFIED}},   {"srect#", {SLOT_RECTIFIED_WIDTH, SLOT_RECTIFIED_HEIGHT}},
    {"s#", {SLOT_WIDTH, SLOT_HEIGHT}}, {"k#", {SLOT_INTRINSIC}},
    {"d#", {SLOT_COEFFICIENTS}},       {"r#", {SLOT_ROTATION}},
    {"t#", {SLOT_TRANSLATION}},        {0},
};

static const format_key matlab_keys[] = {
    {"imagesize", {SLOT_HEIGHT, SLOT_WIDTH}},
    {"focallength", {SLOT_FX, SLOT_FY}},
    {"principalpoint", {SLOT_CX, SLOT_CY}},
    {"radialdistortion", {SLOT_K1, SLOT_K2}},
    {"radialdistortion", {SLOT_K1, SLOT_K2, SLOT_K3}},
    {"tangentialdistortion", {SLOT_P1, SLOT_P2}},
    {0},
};

static const camera_format formats[] = {
    {"NeRF's transforms.json",
     "cameraanglex flx transformmatrix+filepath",
     {AS_OPENGL | AS_HALF_PIXEL | AS_PINHOLE, 0},
     nerf_keys,
     NULL},
    {"Gaussian splatting's cameras.json",
     "imgname+position+rotation position+rotation+fx+fy+width+!cx",
     {AS_OPENCV | AS_HALF_PIXEL, 0},
     splat_keys,
     NULL},
    {"Open3D's camera",
     "intrinsicintrinsicmatrix versionmajor+extrinsic",
     {AS_OPENCV | AS_COLUMNS, 0},
     open3d_keys,
     NULL},
    {"Kalibr's camera chain",
     "intrinsics+resolution+cameramodel intrinsics+distortioncoeffs+distortionmodel tcamimu tcncnm1",
     {AS_OPENCV, 0},
     kalibr_keys,
     "The world, and so --point, is the IMU's frame if there is one, and otherwise the first camera's."},
    {"ROS camera_info",
     "d+k+r+p+!t k+binningx rectificationmatrix rectification+projection k+p+distortionmodel+!t",
     {AS_OPENCV, 0},
     ros_keys,
     NULL},
    {"KITTI's calibration",
     "p0+p1+p2 p2+r0rect p2+trvelotocam prect#",
     {AS_OPENCV | AS_PINHOLE, 0},
     kitti_keys,
     "The world, and so --point, is camera 0's rectified frame (x right, y down, z ahead), not the lidar's. Take a "
     "lidar point through Tr_velo_to_cam and then R0_rect or R_rect_00, or through Tr in the odometry set. For the raw "
     "set's unrectified cameras, leave out R_rect_00."},
    {"MATLAB's calibration",
     "focallength+principalpoint+radialdistortion",
     {AS_OPENCV | AS_ONE_PIXEL | AS_PINHOLE, 0},
     matlab_keys,
     NULL},
};

const camera_format colmap_format = {"COLMAP's model", "", {AS_OPENCV | AS_HALF_PIXEL, 0}, colmap_keys, NULL};
const camera_format opencv_format = {"OpenCV's calibration", "", {AS_OPENCV, 0}, opencv_keys, NULL};
const camera_format paste_format = {NULL, "", {0, AS_OPENCV}, opencv_keys, NULL};

bool reads_by_shape(const camera_format *format)
{
    return format->keys == opencv_keys;
}

/* Where `key` starts as the last words of the name's first `end` bytes, or -1. */
static int ends_with(const char *name, int end, const char *key, int length)
{
    for (; length > 0; length--, end--) {
        while (end > 0 && !g_ascii_isalnum(name[end - 1]))
            end--;
        if (end == 0 || g_ascii_tolower(name[end - 1]) != key[length - 1])
            return -1;
    }
    return end == 0 || !g_ascii_isalnum(name[end - 1]) || (g_ascii_islower(name[end - 1]) && g_ascii_isupper(name[end]))
               ? end
               : -1;
}

/* Where a camera's number or side starts at the end of a name. */
static int index_start(const char *name, int end)
{
    static const char *const sides[] = {"left", "right", "L", "R", "_l", "_r"};
    for (size_t i = 0; i < G_N_ELEMENTS(sides); i++) {
        const int length = (int)strlen(sides[i]);
        if (end > length && (i < 2 ? g_ascii_strcasecmp : strcmp)(name + end - length, sides[i]) == 0)
            return end - length;
    }
    while (end > 0 && g_ascii_isdigit(name[end - 1]))
        end--;
    return end;
}

static key_match match_name(const char *name, const char *key, int length)
{
    const bool indexed = key[length - 1] == '#';
    int end = (int)strlen(name), start = ends_with(name, end, key, length - indexed);
    if (start < 0 && indexed)
        start = ends_with(name, end = index_start(name, end), key, length - 1);
    return (key_match){.fits = start >= 0, .prefix = (size_t)start, .index = name + end};
}

static bool has_key(const fields *text, const char *key, int length)
{
    for (guint i = 0; i < text->list->len; i++) {
        const field *f = field_at(text, i);
        const bool short_key = length <= 2; /* p1 and k1 are also coefficients */
        if ((!short_key || f->count != 1) && match_name(f->name, key, length).fits)
            return true;
    }
    return false;
}

const camera_format *format_of(const fields *text)
{
    for (size_t i = 0; i < G_N_ELEMENTS(formats); i++) {
        bool all = true;
        for (const char *key = formats[i].signature; *key; key += *key != 0) {
            const int length = (int)strcspn(key, " +");
            const bool absent = *key == '!';
            all = all && has_key(text, key + absent, length - absent) != absent;
            key += length;
            if (*key != '+' && all)
                return &formats[i];
            all |= *key != '+';
        }
    }
    return NULL;
}

static bool fits_key(const format_key *key, const field *f)
{
    const slot s = key->slots[0];
    guint slots = 0;
    while (slots < G_N_ELEMENTS(key->slots) && key->slots[slots])
        slots++;
    if (s < SLOT_MODEL)
        return f->count == slots;
    if (s < SLOT_COEFFICIENTS)
        return f->word || f->count == 1;
    if (s == SLOT_COEFFICIENTS)
        return f->count >= 2 && f->count <= 14 && !(f->matrix && f->columns);
    if (s >= SLOT_VIEW)
        return f->count == 12 || f->count == 16;
    return f->count == (s == SLOT_RECTIFIED                                             ? 12
                        : s == SLOT_QUATERNION                                          ? 4
                        : s == SLOT_TRANSLATION || s == SLOT_POSITION || s == SLOT_RVEC ? 3
                                                                                        : 9);
}

key_match match_key(const camera_format *format, const field *f)
{
    key_match best = {0};
    const format_key *const tables[] = {format->keys, common_keys};
    for (size_t table = 0; table < G_N_ELEMENTS(tables); table++)
        for (const format_key *key = tables[table]; key->names; key++)
            for (const char *name = key->names; *name; name += *name == ' ') {
                const int length = (int)strcspn(name, " ");
                key_match match = match_name(f->name, name, length);
                name += length;
                if (!match.fits)
                    continue;
                match.key = key, match.fits = fits_key(key, f);
                if (!best.key || match.fits > best.fits || (match.fits == best.fits && match.prefix < best.prefix))
                    best = match;
            }
    return best;
}
