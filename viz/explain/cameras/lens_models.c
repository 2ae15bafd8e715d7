#include "lens_models.h"

#include <string.h>

static const char plain_models[] = " pinhole simple_pinhole perspective rectified none ";
static const char opencv_models[] = " opencv full_opencv plumb_bob rational_polynomial radtan radial-tangential "
                                    "radial_tangential radial simple_radial brown_conrady ";
static const char fisheye_models[] = " fisheye opencv_fisheye equidistant equi simple_fisheye radial_fisheye "
                                     "simple_radial_fisheye kannala_brandt kannalabrandt8 ";

/* `says` gains AS_PINHOLE or AS_FISHEYE, if the field names either. */
static bool check_lens_model(const field *f, const numeral *value, slot which, unsigned *says, GError **error)
{
    if (!f || (!f->word && which <= SLOT_PROJECTION_MODEL))
        return true;
    const char *word = value && value->value == 0 ? "0" : f->word ? f->word : "1", *dot = strrchr(f->name, '.');
    const size_t length = strlen(word);
    if (which > SLOT_PROJECTION_MODEL && is_one_of(word, length, " 0 false no "))
        *says |= which == SLOT_FISHEYE ? AS_PINHOLE : 0;
    else if (which == SLOT_FISHEYE || is_one_of(word, length, fisheye_models))
        *says |= AS_FISHEYE;
    else if (is_one_of(word, length, opencv_models))
        *says |= AS_PINHOLE;
    else if (which == SLOT_UNSUPPORTED || !is_one_of(word, length, plain_models))
        return refuse(error,
                      "line %d: the lens model %s'%s' is not supported: only pinholes are, with OpenCV's distortion or "
                      "its fisheye",
                      f->line, which == SLOT_UNSUPPORTED ? "with " : "",
                      which == SLOT_UNSUPPORTED ? dot ? dot + 1 : f->name : word);
    return true;
}

static double value_of(const record *r, slot which)
{
    return r->fields[which] ? r->values[which]->value : 0;
}

/* Sets the model and its coefficients, in OpenCV's order. */
static bool bend(pinhole *lens, const record *r, bool fisheye, GError **error)
{
    static const slot fisheye_order[8] = {SLOT_K1, SLOT_K2, SLOT_K3, SLOT_K4, SLOT_P1, SLOT_P2, SLOT_K5, SLOT_K6};
    const field *list = r->fields[SLOT_COEFFICIENTS];
    const int line = list ? list->line : r->fields[SLOT_K1] ? r->fields[SLOT_K1]->line : 1;
    double k[14] = {0};
    size_t used = 0;
    for (guint i = 0; i < (list ? list->count : 8); i++) {
        k[i] = list ? r->values[SLOT_COEFFICIENTS][i].value : value_of(r, fisheye ? fisheye_order[i] : SLOT_K1 + i);
        used = k[i] != 0 ? i + 1 : used;
    }
    if (fisheye && used > 4)
        return refuse(error, "line %d: a fisheye lens with more coefficients than k1 to k4 is not supported", line);
    if (!fisheye && !list && k[5] != 0 && !r->fields[SLOT_K5])
        return refuse(error,
                      "line %d: k4 as a term in r^8 is not supported: if the lens is a fisheye, say so with "
                      "\"camera_model\": \"OPENCV_FISHEYE\"",
                      line);
    lens->stated = list || r->fields[SLOT_K1] || fisheye;
    if (!fisheye && used == 0)
        return true;

    /* The tangential terms follow the axes. */
    k[2] *= !fisheye && lens->negative_fy ? -1 : 1, k[3] *= !fisheye && lens->negative_fx ? -1 : 1;
    lens->model = fisheye ? "fisheye" : "opencv";
    lens->count = fisheye || used <= 4 ? 4 : used == 5 ? 5 : 8;
    memcpy(lens->coefficients, k, sizeof lens->coefficients);
    const prj_status status =
        prj_distortion_init(&lens->distortion, lens->model, k, list && !fisheye ? list->count : lens->count);
    return status == PRJ_OK || refuse(error, "line %d: %s", line, prj_status_message(status));
}

bool add_distortion(GArray *readings, const record *r, hints said, GError **error)
{
    unsigned says = 0;
    for (slot which = SLOT_MODEL; which <= SLOT_UNSUPPORTED; which++)
        if (!check_lens_model(r->fields[which], r->values[which], which, &says, error))
            return false;
    says = says & AS_FISHEYE ? AS_FISHEYE : says ? says : said.says & ANY_LENS;

    /* Tangential terms are far smaller than radial ones, and a fisheye's four are alike. */
    const field *list = r->fields[SLOT_COEFFICIENTS];
    const numeral *k = r->values[SLOT_COEFFICIENTS];
    const double later = list && list->count == 4 ? fmax(fabs(k[2].value), fabs(k[3].value)) : 0;
    const bool either = (says == 0 || says == ANY_LENS) && list && list->count == 4 &&
                        (later > 0 || k[0].value != 0 || k[1].value != 0);
    const bool fisheye = either ? 10 * later > fmax(fabs(k[0].value), fabs(k[1].value)) : says == AS_FISHEYE;

    for (guint i = 0, count = readings->len; i < count; i++) {
        reading other = *reading_at(readings, i);
        if (!bend(&reading_at(readings, i)->pinhole, r, fisheye, error))
            return false;
        other.core.oddness += 1;
        if (either && bend(&other.pinhole, r, !fisheye, NULL))
            g_array_append_val(readings, other);
    }
    return true;
}

bool check_models(const fields *text, const camera_format *format, GError **error)
{
    unsigned says = 0;
    for (guint i = 0; i < text->list->len && format->title; i++) {
        const field *f = field_at(text, i);
        const key_match match = f->word && !f->count ? match_key(format, f) : (key_match){0};
        const slot which = match.fits ? match.key->slots[0] : SLOT_NONE;
        if (which >= SLOT_MODEL && which <= SLOT_UNSUPPORTED && !check_lens_model(f, NULL, which, &says, error))
            return false;
    }
    return true;
}
