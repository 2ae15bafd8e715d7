#include "diagnose.h"

#include "pattern.h"

/* A mistaken formula rounds in its own way, which the trials' allowances know nothing of. */
static const double leeway = 32;

/* Fewer could fit by chance. */
static const int least_evidence = 5;

/* How well a guess accounts for the student's results. All zero if it does not. */
typedef struct fit {
    bool is_whole; /* or else only wherever the mistake makes a difference, with other faults besides */
    int evidence;  /* how many wrong results, or numbers of a matrix, it foretells */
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

/* How many numbers of a matrix the mistake changes, or -1 if the student's are not those. 0 and 1 turn up by chance
 * and do not count. */
static int numbers_foretold(const grade_trial *trial, const grade_result *mistaken)
{
    int count = 0;
    for (int i = 0; i < HARNESS_OUTPUTS; i++) {
        const float number = mistaken->out[i];
        if (grade_close(trial->rounding[i], trial->results[BY_LIBPROJ].out[i], number))
            continue;
        if (!grade_close(trial->rounding[i], number, trial->results[BY_STUDENT].out[i]))
            return -1;
        count += fabsf(number) > 0.01f && fabsf(number - 1) > 0.01f;
    }
    return count;
}

static fit fit_of(const grade_function *function, const GArray *ordinary, grade_guess guess)
{
    const bool is_matrix = function->output.shape == SHAPE_MATRIX;
    fit whole = {true, 0}, part = {false, 0};
    for (guint i = 0; i < ordinary->len; i++) {
        const grade_trial *trial = &g_array_index(ordinary, grade_trial, i);
        grade_result mistaken;
        if (!function->answer(guess, trial, &mistaken))
            continue;
        const bool differs = !grade_agrees(function, trial, &trial->results[BY_LIBPROJ], &mistaken);
        const bool matches = grade_agrees(function, trial, &mistaken, &trial->results[BY_STUDENT]);

        /* Other faults may be in other numbers of a matrix, or else on other inputs, after the one that is shown.
         * That a function returns nothing where the mistake would proves little, if it does so elsewhere too. */
        const int foretold = is_matrix ? numbers_foretold(trial, &mistaken)
                                       : differs && (!function->floats_per_return || mistaken.returned > 0);
        if (!matches && (follows_student(guess.fault) || (is_matrix ? foretold < 0 : differs || !whole.evidence)))
            return (fit){0};
        whole.is_whole &= matches;
        whole.evidence += differs;
        part.evidence += MAX(foretold, 0);
    }
    const fit found = whole.is_whole ? whole : part;
    return found.evidence >= least_evidence ? found : (fit){0};
}

/* The first suspect that fits the whole, or else the one that fits the greatest part. */
static fit find_suspect(const grade_function *function, const GArray *ordinary, grade_diagnosis *diagnosis)
{
    g_autoptr(GArray) lenient = g_array_new(FALSE, FALSE, sizeof(grade_trial));
    g_array_append_vals(lenient, ordinary->data, ordinary->len);
    for (guint i = 0; i < lenient->len; i++)
        for (int j = 0; j < HARNESS_OUTPUTS; j++)
            g_array_index(lenient, grade_trial, i).rounding[j].condition *= leeway;

    fit best = {0};
    for (const grade_suspect *suspect = function->suspects; suspect->fault; suspect++)
        for (int form = 0; form < suspect->forms && !best.is_whole; form++) {
            const fit found = fit_of(function, lenient, (grade_guess){suspect->fault, form});
            if (found.is_whole || found.evidence > best.evidence) {
                *diagnosis = (grade_diagnosis){suspect->fault, suspect->lesson, NULL};
                best = found;
            }
        }
    return best;
}

static int farther_first(const void *a, const void *b)
{
    const double difference = ((const grade_boundary *)b)->distance - ((const grade_boundary *)a)->distance;
    return (difference > 0) - (difference < 0);
}

/* For a function that is right on every ordinary input. */
static grade_diagnosis diagnose_boundary(const grade_function *function, const GArray *trials)
{
    g_autoptr(GArray) failures = g_array_new(FALSE, FALSE, sizeof(grade_boundary));
    bool is_beside = false, decides_wrongly = false;
    for (guint i = 0; i < trials->len; i++) {
        const grade_trial *trial = &g_array_index(trials, grade_trial, i);
        if (is_right(function, trial))
            continue;
        g_array_append_vals(failures, &trial->boundary, 1);
        is_beside |= trial->boundary.distance > 0;
        decides_wrongly |= trial->boundary.distance > 0 && !grade_returns_float(function) &&
                           trial->results[BY_LIBPROJ].returned != trial->results[BY_STUDENT].returned;
    }

    /* Each quantity is told once, at its most everyday value. */
    g_array_sort(failures, farther_first);
    g_autoptr(GHashTable) told = g_hash_table_new(g_str_hash, g_str_equal);
    GString *text = g_string_new(is_beside ? "Only inputs near a boundary or of extreme size fail, as where"
                                           : "Only inputs on a boundary fail, where");
    for (guint i = 0; i < failures->len; i++) {
        const grade_boundary *failure = &g_array_index(failures, grade_boundary, i);
        if (g_hash_table_add(told, (char *)failure->quantity))
            g_string_append_printf(text, "%s %s is %.2g", i ? ", or" : "", failure->quantity, failure->value + 0.0);
    }

    /* Numbers that are wrong only near a boundary may have lost their digits, so only a decision proves a threshold. */
    const mistake fault = decides_wrongly ? MISTAKE_THRESHOLD : MISTAKE_NONE;
    return (grade_diagnosis){is_beside ? fault : MISTAKE_BOUNDARY_CASE, NULL,
                             g_string_free(g_string_append_c(text, '.'), FALSE)};
}

grade_diagnosis grade_diagnose(const grade_function *function, const GArray *trials, const grade_trial *shown)
{
    if (shown->boundary.quantity)
        return diagnose_boundary(function, trials);

    /* Near a boundary, a student's rule for ties would hide what else is wrong. */
    g_autoptr(GArray) ordinary = g_array_sized_new(FALSE, FALSE, sizeof(grade_trial), trials->len);
    for (guint i = 0; i < trials->len; i++)
        if (!g_array_index(trials, grade_trial, i).boundary.quantity)
            g_array_append_vals(ordinary, &g_array_index(trials, grade_trial, i), 1);

    grade_diagnosis diagnosis = {0};
    if (find_suspect(function, ordinary, &diagnosis).is_whole)
        return diagnosis;
    mistake evident;
    diagnosis.pattern = grade_pattern(function, ordinary, &evident);
    diagnosis.fault = diagnosis.fault ? diagnosis.fault : evident;
    return diagnosis;
}
