#include "exercise.h"

#include <float.h>
#include <string.h>

/* The longest reasonable formula here rounds about 30 times, by at most half of FLT_EPSILON each time. This is twice
 * that. */
static const double allowed_error = 32 * FLT_EPSILON;

static const double grains[] = {1, 0.25, 0};
static const guint trials_per_grain = 200;

/* The square of the last is still a float. */
static const float boundary_distances[] = {0.1f,  0.01f, 1e-3f,  1e-4f, GRADE_LEAST_SCALE, GRADE_LEAST_GAP,
                                           1e-7f, 1e-9f, 1e-12f, 1e-18f};
static const double near_boundary = 0.125;

static void append_declaration(GString *text, const grade_parameter *parameter, const char *qualifier)
{
    if (parameter->floats == 1)
        g_string_append_printf(text, "float %s, ", parameter->name);
    else if (parameter->shape == SHAPE_VERTICES)
        g_string_append_printf(text, "%sfloat %s[4][4], ", qualifier, parameter->name);
    else
        g_string_append_printf(text, "%sfloat %s[%d], ", qualifier, parameter->name, parameter->floats);
}

char *grade_prototype(const grade_function *function)
{
    GString *text = g_string_new(NULL);
    g_string_printf(text, "%s %s(", function->returns, function->name);
    for (const grade_parameter *input = function->inputs; input->shape; input++)
        append_declaration(text, input, "const ");
    if (function->output.shape)
        append_declaration(text, &function->output, "");
    g_string_truncate(text, text->len - strlen(", "));
    return g_string_free(g_string_append_c(text, ')'), FALSE);
}

grade_digits grade_digits_of(float value)
{
    /* %g drops trailing zeros, so a number that needs fewer than six digits gets fewer. */
    static const char *const formats[] = {"%.6g", "%.7g", "%.8g", "%.9g"};
    grade_digits digits = {"nan"};
    for (size_t i = 0; !isnan(value) && i < G_N_ELEMENTS(formats); i++) {
        g_ascii_formatd(digits.text, sizeof digits.text, formats[i], value == 0 ? 0 : value);
        if ((float)g_ascii_strtod(digits.text, NULL) == value)
            break;
    }
    return digits;
}

/* Roughly, how many digits it takes to write the inputs down. */
static double complexity(const grade_trial *trial)
{
    double total = 0;
    for (int i = 0; i < HARNESS_INPUTS; i++)
        total += (double)log1pf(fabsf(trial->in[i])) + (trial->in[i] == rintf(trial->in[i]) ? 0 : 4);
    return total;
}

static int simpler_first(const void *a, const void *b)
{
    const double difference = complexity(a) - complexity(b);
    return (difference > 0) - (difference < 0);
}

GArray *grade_trials(const grade_function *function, guint32 seed, guint *first_drawn)
{
    GArray *trials = g_array_new(FALSE, FALSE, sizeof(grade_trial));
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    function->add_edge_trials(trials);
    for (size_t i = 0; i < G_N_ELEMENTS(grains); i++) {
        g_autoptr(GArray) batch = g_array_new(FALSE, FALSE, sizeof(grade_trial));
        while (batch->len < trials_per_grain)
            function->add_random_trial(batch, (grade_dice){random, grains[i]});
        g_array_sort(batch, simpler_first);
        g_array_append_vals(trials, batch->data, batch->len);
    }
    for (size_t i = 0; i < G_N_ELEMENTS(boundary_distances); i++)
        function->add_boundary_trials(trials, boundary_distances[i]);
    *first_drawn = trials->len;
    function->add_drawn_trials(trials);

    for (guint i = 0; i < trials->len; i++) {
        grade_trial *trial = &g_array_index(trials, grade_trial, i);
        if (!function->answer((grade_guess){0}, trial, &trial->results[BY_LIBPROJ]))
            g_error("libproj refuses input %u of %s", i, function->name);
        trial->results[BY_STUDENT].returned = NAN;
        for (int j = 0; j < HARNESS_OUTPUTS; j++)
            trial->results[BY_STUDENT].out[j] = NAN;
    }
    return trials;
}

int grade_floats_used(const grade_function *function, const grade_result *result)
{
    if (!function->floats_per_return)
        return function->output.floats;
    return (int)fmin(fmax(result->returned * function->floats_per_return, 0), function->output.floats);
}

bool grade_returns_float(const grade_function *function)
{
    return strcmp(function->returns, "float") == 0;
}

bool grade_close(grade_rounding rounding, double expected, double actual)
{
    return isfinite(expected) &&
           fabs(actual - expected) <= allowed_error * (rounding.size + fabs(expected)) * rounding.condition;
}

bool grade_agrees(const grade_function *function, const grade_trial *trial, const grade_result *expected,
                  const grade_result *actual)
{
    bool same = grade_returns_float(function) ? grade_close(trial->rounding[0], expected->returned, actual->returned)
                                              : expected->returned == actual->returned;
    for (int i = 0; same && i < grade_floats_used(function, expected); i++)
        same = grade_close(trial->rounding[i], expected->out[i], actual->out[i]);
    return same || (function->is_equivalent && function->is_equivalent(trial, expected, actual));
}

void grade_set_rounding(grade_trial *trial, double size, double condition)
{
    for (int i = 0; i < HARNESS_OUTPUTS; i++)
        trial->rounding[i] = (grade_rounding){size, condition};
}

double grade_tangent_condition(double angle)
{
    /* The first term is tan's own. The second is for identities with 1 - cos or 1 + cos, which cancel: only the one
     * rounding of cos is magnified, so it takes a sixteenth of the allowance. */
    return angle / sin(angle) + 1 / (16 * (1 - fabs(cos(angle))));
}

static void note_boundary(grade_trial *trial, grade_boundary boundary)
{
    if (boundary.distance < (trial->boundary.quantity ? trial->boundary.distance : near_boundary))
        trial->boundary = boundary;
}

void grade_note_gap(grade_trial *trial, const char *quantity, double value)
{
    note_boundary(trial, (grade_boundary){quantity, value, fabs(value)});
}

void grade_note_scale(grade_trial *trial, const char *quantity, double value)
{
    /* Scales up to some hundreds are everyday ones. */
    note_boundary(trial, (grade_boundary){quantity, value, fmin(value, 100 / value)});
}

float grade_roll(grade_dice dice, double low, double high)
{
    if (dice.grain == 0)
        return (float)g_rand_double_range(dice.random, low, high);
    const gint32 first = (gint32)ceil(low / dice.grain), last = (gint32)floor(high / dice.grain);
    return (float)(dice.grain * g_rand_int_range(dice.random, first, last + 1));
}

prj_vec3 grade_roll_vec3(grade_dice dice, double reach)
{
    /* One at a time: C leaves the order within an initialiser open, and a seed must mean the same everywhere. */
    const float x = grade_roll(dice, -reach, reach);
    const float y = grade_roll(dice, -reach, reach);
    return (prj_vec3){x, y, grade_roll(dice, -reach, reach)};
}

float grade_roll_angle(grade_dice dice)
{
    return prj_radians(10 * grade_roll(dice, 1, 14));
}

float grade_sine(prj_vec3 a, prj_vec3 b)
{
    return prj_length(prj_cross(prj_normalize(a), prj_normalize(b)));
}

prj_camera grade_camera(prj_pose pose, prj_lens lens)
{
    prj_camera camera;
    const prj_status status = prj_camera_init(&camera, PRJ_OPENGL, pose, lens, (prj_viewport){0, 0, 1, 1});
    if (status != PRJ_OK)
        g_error("an exercise's camera is refused: %s", prj_status_message(status));
    return camera;
}

grade_result grade_matrix_result(prj_mat4 matrix)
{
    grade_result result = {0};
    memcpy(result.out, matrix.m, sizeof matrix.m);
    return result;
}
