#include "study.h"

#include "base/language.h"

static const double seconds_per_sweep = 5, zoom_per_step = 1.2;

void study_begin(study *s)
{
    s->progress = (progress){0};
    s->playing = false;
    study_resume(s);
}

void study_resume(study *s)
{
    for (int i = 0; i < LESSON_COUNT; i++)
        for (int number = 0; number < lesson_step_count(course[i]); number++)
            s->moments[i][number] = moment_start(course[i], number, seed_after(s->progress.spent_seed[i][number]));
}

moment *study_moment(study *s)
{
    return &s->moments[s->progress.lesson][s->progress.step];
}

void study_open(study *s, moment m)
{
    s->progress.lesson = course_find(m.lesson->name, NULL);
    s->progress.step = m.step;
    *study_moment(s) = m;
    s->playing = false;
}

/* The API and the panel are the student's own, and come along. */
static void show(study *s, moment next)
{
    const bool asks = moment_step(&next)->question || moment_step(&next)->challenge;
    next.values[API] = study_moment(s)->values[API];
    next.values[PANEL] = asks ? (double)PANEL_FORMULA : study_moment(s)->values[PANEL];
    study_open(s, next);
}

static outcome go_to(study *s, int lesson_index, int step_index)
{
    if (lesson_index < 0 || lesson_index >= LESSON_COUNT || step_index < 0 ||
        step_index >= lesson_step_count(course[lesson_index]))
        return (outcome){0};
    show(s, s->moments[lesson_index][step_index]);
    return (outcome){.replaced = true, .keep_progress = true};
}

static outcome hand_in(study *s)
{
    moment *m = study_moment(s);
    if (moment_has_blank(m))
        return (outcome){.notice = _("Type your answer first.")};
    m->values[CHECKED] = 1;
    m->values[PANEL] = PANEL_FORMULA;
    const bool solved = moment_step(m)->challenge->check(m->values).solved;
    s->progress.solved[s->progress.lesson][s->progress.step] |= solved;
    if (!solved)
        s->progress.spent_seed[s->progress.lesson][s->progress.step] = (unsigned)m->values[SEED];
    return (outcome){.keep_progress = true};
}

static void toggle_play(study *s)
{
    const moment *m = study_moment(s);
    const int index = declared_parameter(m, moment_step(m)->play);
    s->playing = !s->playing;
    s->sweep = parameter_fraction(moment_parameter(m, index), m->values[index]);
}

void study_advance(study *s, double seconds)
{
    moment *m = study_moment(s);
    if (!s->playing)
        return;
    const int index = declared_parameter(m, moment_step(m)->play);
    s->sweep = fmod(s->sweep + seconds / seconds_per_sweep, 2);
    moment_move(m, index, parameter_at(moment_parameter(m, index), 1 - fabs(1 - s->sweep)));
}

/* A spent problem never comes back, not even by a reset. */
static outcome restart(study *s, bool new_numbers)
{
    const moment *m = study_moment(s);
    const unsigned seed = (unsigned)m->values[SEED];
    show(s, moment_start(m->lesson, m->step, new_numbers || moment_is_spent(m) ? seed_after(seed) : seed));
    return (outcome){.replaced = true};
}

static outcome act_on_step(study *s, action what, int argument)
{
    moment *m = study_moment(s);
    const step *current = moment_step(m);
    if (what == ACTION_GUESS && current->question && argument >= 1 && argument <= MOST_OPTIONS) {
        m->values[GUESS] = argument;
        m->values[PANEL] = PANEL_FORMULA;
    } else if (what == ACTION_API && moment_has_api(m)) {
        moment_move(m, API, argument);
    } else if (what == ACTION_API) {
        return (outcome){.notice = _("This step is the same in OpenGL, Vulkan and Direct3D.")};
    } else if (what == ACTION_PANEL) {
        moment_move(m, PANEL, m->values[PANEL] == argument ? PANEL_FORMULA : argument);
    } else if (what == ACTION_CHECK && current->challenge) {
        return moment_is_spent(m) ? restart(s, true) : hand_in(s);
    } else if (what == ACTION_RESET || (what == ACTION_NEW_NUMBERS && current->challenge)) {
        return restart(s, what == ACTION_NEW_NUMBERS);
    } else if (what == ACTION_PLAY && current->play) {
        toggle_play(s);
    } else if (what == ACTION_ZOOM) {
        moment_move(m, VIEW_ZOOM, m->values[VIEW_ZOOM] * pow(zoom_per_step, argument));
    }
    return (outcome){0};
}

outcome study_act(study *s, action what, int argument)
{
    progress *p = &s->progress;
    switch (what) {
    case ACTION_BACK:
        if (p->step == 0 && p->lesson > 0)
            return go_to(s, p->lesson - 1, lesson_step_count(course[p->lesson - 1]) - 1);
        return go_to(s, p->lesson, p->step - 1);
    case ACTION_NEXT:
        if (p->step + 1 == lesson_step_count(course[p->lesson]))
            return go_to(s, p->lesson + 1, 0);
        return go_to(s, p->lesson, p->step + 1);
    case ACTION_STEP:
        return go_to(s, p->lesson, argument);
    case ACTION_LESSON:
        return go_to(s, argument, 0);
    case ACTION_LANGUAGE:
        return (outcome){.keep_progress =
                             argument >= 0 && argument < language_count && language_choose(languages[argument].code)};
    case ACTION_THEME:
        p->dark = !p->dark;
        return (outcome){.keep_progress = true};
    case ACTION_MOTION:
        p->still = !p->still;
        return (outcome){.keep_progress = true,
                         .notice = p->still ? _("Transitions are off.") : _("Transitions are on.")};
    default:
        return act_on_step(s, what, argument);
    }
}

bool progress_lesson_solved(const progress *p, int lesson_index)
{
    for (int s = 0; s < MOST_STEPS; s++)
        if (course[lesson_index]->steps[s].challenge && !p->solved[lesson_index][s])
            return false;
    return true;
}

char *progress_solved_names(const progress *p, int lesson_index)
{
    char *names = NEW_ZEROED(char, 1);
    for (int s = 0; s < MOST_STEPS; s++)
        if (p->solved[lesson_index][s])
            append(&names, "%s;", course[lesson_index]->steps[s].challenge->name);
    return names;
}

void progress_add_solved(progress *p, int lesson_index, const char *names)
{
    const step *steps = course[lesson_index]->steps;
    for (char *name; (name = next_field(&names, ";")); free(name))
        for (int s = 0; s < MOST_STEPS; s++)
            p->solved[lesson_index][s] |= steps[s].challenge && same_name(steps[s].challenge->name, name);
}
