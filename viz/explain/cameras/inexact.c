#include "inexact.h"

#include <float.h>
#include <string.h>

inexact inexact_identity(void)
{
    return (inexact){.at = {[0] = 1, [5] = 1, [10] = 1, [15] = 1}, .numbers = prj_mat4_identity()};
}

/* 1.299038000000000 and 1.2990379999999999 were rounded before they were printed. Undoes that, if it is so for all. */
static void drop_false_digits(numeral *run, guint count, double factor)
{
    bool any_long = false;
    for (guint i = 0; i < count; i++)
        any_long |= run[i].digits + run[i].zeros >= 12;
    for (guint i = 0; i < count && any_long; i++)
        any_long = factor == 1 && to_digits(run[i].value, 8) == run[i].value;
    for (guint i = 0; i < count && any_long; i++)
        read_number(phrase_of("%.8g", run[i].value).text, false, &run[i]);
}

/* A printer keeps either so many decimals or so many significant digits, and may drop trailing zeros. The longest
 * numbers show how many, and each entry gets the larger of the two errors. */
inexact inexact_from(const numeral *given, guint count, guint columns, double factor)
{
    numeral run[16];
    memcpy(run, given, count * sizeof(numeral));
    drop_false_digits(run, count, factor);
    bool padded = false, all_tenths = true;
    for (guint i = 0; i < count; i++) {
        const bool tenths = run[i].decimals + run[i].zeros == 1;
        padded |= run[i].zeros > 0 && !tenths; /* 1.0 only says "float", unless every number has one decimal */
        all_tenths &= tenths;
    }
    int decimals = 0, digits = 1;
    for (guint i = 0; i < count; i++) {
        const int zeros = padded ? run[i].zeros : 0;
        const int whole_digits = (int)floor(log10(fmin(fabs(run[i].value / factor), 1e300) + 1e-300) + 1e-12) + 1;
        decimals = MAX(decimals, run[i].decimals + zeros);
        digits = MAX(digits, padded && run[i].digits ? whole_digits + run[i].decimals + zeros : run[i].digits);
    }

    inexact result = inexact_identity();
    result.maybe_exact = !padded && !all_tenths && digits <= 2;
    for (guint i = 0; i < count; i++) {
        const double by_digits = pow(10, floor(log10(fabs(run[i].value / factor))) + 1 - digits);
        const double step = fmax(pow(10, -MAX(decimals, 1)), result.maybe_exact || all_tenths ? 0 : by_digits);
        const guint place = 4 * (i / columns) + i % columns;
        result.at[place] = run[i].value;
        result.numbers.m[place] = (float)run[i].value;
        result.rounding.m[place] = run[i].exact ? 0 : (float)(fabs(factor) * step / 2);
    }
    return result;
}

inexact inexact_transpose(const inexact *p)
{
    inexact turned = {.numbers = prj_mat4_transpose(p->numbers), prj_mat4_transpose(p->rounding), p->maybe_exact};
    for (int i = 0; i < 16; i++)
        turned.at[i] = p->at[4 * (i % 4) + i / 4];
    return turned;
}

bool last_row_is(const inexact *p, float z, float w)
{
    const float *m = p->numbers.m;
    return m[3] == 0 && m[7] == 0 && fabsf(m[11]) == z && m[15] == w;
}

prj_vec3 column_of(const prj_mat4 *matrix, int index)
{
    return (prj_vec3){matrix->m[4 * index], matrix->m[4 * index + 1], matrix->m[4 * index + 2]};
}

bool at_right_angles(const inexact *p, int a, int b)
{
    const prj_vec3 first = column_of(&p->numbers, a), second = column_of(&p->numbers, b);
    const float a_size = prj_length(first), b_size = prj_length(second);
    const float slack =
        a_size * prj_length(column_of(&p->rounding, b)) + b_size * prj_length(column_of(&p->rounding, a));
    return a_size * b_size > 0 && fabsf(prj_dot(first, second)) <= slack + 1e-4f * a_size * b_size;
}

bool is_view_times_projection(const inexact *p, bool perspective)
{
    const int third = perspective ? 3 : 2;
    return last_row_is(p, perspective, !perspective) && at_right_angles(p, 0, 1) && at_right_angles(p, 0, third) &&
           at_right_angles(p, 1, third);
}

bool reads_as_camera(const inexact *p, prj_reading *reading)
{
    prj_analysis analysis;
    if (prj_analyse(p->numbers, p->rounding, &analysis) != PRJ_OK)
        return false;
    *reading = analysis.readings[0];
    return !reading->transposed && reading->scale == 1;
}

static prj_mat4 sizes_of(prj_mat4 matrix)
{
    for (int i = 0; i < 16; i++)
        matrix.m[i] = fabsf(matrix.m[i]);
    return matrix;
}

bool inverse_reads_as_camera(const inexact *p, prj_reading *reading)
{
    /* Each entry of the inverse moves by up to |inverse| rounding |inverse|. */
    inexact inverse = {0};
    if (prj_mat4_inverse(p->numbers, &inverse.numbers) != PRJ_OK)
        return false;
    const prj_mat4 size = sizes_of(inverse.numbers);
    inverse.rounding = prj_mat4_multiply(size, prj_mat4_multiply(p->rounding, size));
    for (int i = 0; i < 16; i++)
        inverse.rounding.m[i] = fminf(inverse.rounding.m[i], 0.01f * (1 + size.m[i]));
    return reads_as_camera(&inverse, reading) && reading->lens.perspective;
}

inexact with_sound_depth_row(const inexact *p)
{
    inexact mended = *p;
    for (int i = 2; i < 16; i += 4)
        mended.at[i] = mended.numbers.m[i] = i == 14, mended.rounding.m[i] = 0;
    return mended;
}

/* Whole numbers are taken as exact here: the zeros of a projection would otherwise let any product fit. */
static prj_mat4 doubt_in(const inexact *p)
{
    prj_mat4 doubt;
    for (int i = 0; i < 16; i++)
        doubt.m[i] = (p->maybe_exact ? 0 : p->rounding.m[i]) + 4 * FLT_EPSILON * fabsf(p->numbers.m[i]);
    return doubt;
}

inexact inexact_product(const inexact *a, const inexact *b)
{
    inexact product = {.numbers = prj_mat4_multiply(a->numbers, b->numbers)};
    const prj_mat4 from_a = prj_mat4_multiply(doubt_in(a), sizes_of(b->numbers)),
                   from_b = prj_mat4_multiply(sizes_of(a->numbers), doubt_in(b));
    for (int i = 0; i < 16; i++)
        product.at[i] = product.numbers.m[i], product.rounding.m[i] = from_a.m[i] + from_b.m[i];
    return product;
}

bool is_product(const inexact *a, const inexact *b, const inexact *c)
{
    const inexact product = inexact_product(a, b);
    const prj_mat4 doubt = doubt_in(c);
    for (int i = 0; i < 16; i++)
        if (!(fabsf(product.numbers.m[i] - c->numbers.m[i]) <= product.rounding.m[i] + doubt.m[i] + 1e-6f))
            return false;
    return true;
}
