#include "diagnose.h"

#include "pattern.h"

/* A mistaken formula rounds in its own way, which the trials' allowances know nothing of. */
static const double leeway = 32;

/* Fewer could fit by chance. */
static const int least_evidence = 5;

typedef enum fit {
    FIT_NONE,
    FIT_PART, /* wherever the mistake makes a difference, with other faults besides */
    FIT_WHOLE
} fit;

static bool is_right(const grade_function *function, const grade_trial *trial)
{
    return grade_agrees(function, trial, &trial->results[BY_LIBPROJ], &trial->results[BY_STUDENT]);
}

/* These take their answer from the student's, so they always fit wherever they make a difference. */
static bool follows_student(mistake fault)
{
    return fault == MISTAKE_NOT_NORMALISED || fault == MISTAKE_VERTEX_ORDER || fault == MISTAKE_FACE_DIRECTION ||
           fault == MISTAKE_MAJOR_AXIS;
}

static fit fit_of(const grade_function *function, const GArray *ordinary, grade_guess guess)
{
    bool is_whole = true, is_first_failure = true;
    int evidence = 0, with_numbers = 0;
    for (guint i = 0; i < ordinary->len; i++) {
        const grade_trial *trial = &g_array_index(ordinary, grade_trial, i);
        grade_result mistaken;
        if (!function->answer(guess, trial, &mistaken))
            continue;
        const bool differs = !grade_agrees(function, trial, &trial->results[BY_LIBPROJ], &mistaken);
        if (!grade_agrees(function, trial, &mistaken, &trial->results[BY_STUDENT])) {
            if (differs || is_first_failure || follows_student(guess.fault))
                return FIT_NONE;
            is_whole = false;
        }
        is_first_failure &= !differs;
        evidence += differs;
        with_numbers += differs && (!function->floats_per_return || mistaken.returned > 0);
    }
    if (is_whole)
        return evidence >= least_evidence ? FIT_WHOLE : FIT_NONE;

    /* That a function returns nothing where the mistake would proves little, if it does so elsewhere too. */
    return with_numbers >= least_evidence ? FIT_PART : FIT_NONE;
}

/* The first suspect that fits the whole, or else the first that fits a part. */
static fit find_suspect(const grade_function *function, const GArray *ordinary, grade_diagnosis *diagnosis)
{
    g_autoptr(GArray) lenient = g_array_copy((GArray *)ordinary);
    for (guint i = 0; i < lenient->len; i++)
        for (int j = 0; j < HARNESS_OUTPUTS; j++)
            g_array_index(lenient, grade_trial, i).rounding[j].condition *= leeway;

    fit best = FIT_NONE;
    for (const grade_suspect *suspect = function->suspects; suspect->fault && best < FIT_WHOLE; suspect++)
        for (int form = 0; form < suspect->forms && best < FIT_WHOLE; form++) {
            const fit found = fit_of(function, lenient, (grade_guess){suspect->fault, form});
            if (found > best)
                *diagnosis = (grade_diagnosis){suspect->fault, suspect->lesson, NULL};
            best = MAX(best, found);
        }
    return best;
}

/* For a function that is right on every ordinary input. */
static grade_diagnosis diagnose_boundary(const grade_function *function, const GArray *trials, const grade_trial *shown)
{
    grade_boundary farthest = shown->boundary;
    bool decides_wrongly = false;
    for (guint i = 0; i < trials->len; i++) {
        const grade_trial *trial = &g_array_index(trials, grade_trial, i);
        if (is_right(function, trial))
            continue;
        if (trial->boundary.distance > farthest.distance)
            farthest = trial->boundary;
        decides_wrongly |= trial->boundary.distance > 0 && !grade_returns_float(function) &&
                           trial->results[BY_LIBPROJ].returned != trial->results[BY_STUDENT].returned;
    }
    if (farthest.distance == 0)
        return (grade_diagnosis){
            MISTAKE_BOUNDARY_CASE, NULL,
            g_strdup_printf("Only inputs on a boundary fail, as where %s is 0.", farthest.quantity)};

    /* Numbers that are wrong only near a boundary may have lost their digits, so only a decision proves a threshold. */
    return (grade_diagnosis){
        decides_wrongly ? MISTAKE_THRESHOLD : MISTAKE_NONE, NULL,
        g_strdup_printf("Only inputs near a boundary or of extreme size fail, from where %s is %.2g.",
                        farthest.quantity, farthest.value)};
}

grade_diagnosis grade_diagnose(const grade_function *function, const GArray *trials, const grade_trial *shown)
{
    if (shown->boundary.quantity)
        return diagnose_boundary(function, trials, shown);

    /* Near a boundary, a student's rule for ties would hide what else is wrong. */
    g_autoptr(GArray) ordinary = g_array_sized_new(FALSE, FALSE, sizeof(grade_trial), trials->len);
    for (guint i = 0; i < trials->len; i++)
        if (!g_array_index(trials, grade_trial, i).boundary.quantity)
            g_array_append_vals(ordinary, &g_array_index(trials, grade_trial, i), 1);

    grade_diagnosis diagnosis = {0};
    if (find_suspect(function, ordinary, &diagnosis) == FIT_WHOLE)
        return diagnosis;
    mistake evident;
    diagnosis.pattern = grade_pattern(function, ordinary, &evident);
    diagnosis.fault = diagnosis.fault ? diagnosis.fault : evident;
    return diagnosis;
}
