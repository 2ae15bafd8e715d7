/* What every challenge must satisfy: many problems, all solvable, and none open to a student who ignores the question.
 *
 * Each check brings new numbers, so a strategy that passes a share p of problems passes 1 - (1 - p)^3 within three
 * checks. That must stay at or under one in ten. */
#include "suites.h"

enum {
    PROBLEMS = 600,
    LEAST_DIFFERENT = 200,
    FIXED_ANSWERS = 60,
    MOST_SHOWN = 24
};

typedef struct problem {
    moment posed, solved;
    double shown[MOST_SHOWN]; /* the numbers in its text and its formula, in order */
} problem;

typedef struct problem_set {
    const challenge *task;
    int controls[MOST_PARAMETERS], control_count;
    problem problems[PROBLEMS];
} problem_set;

static void read_shown_numbers(problem *posed)
{
    canvas c = canvas_blind(figure_size(NULL, FIGURE_WIDE));
    const page p = page_figure(&c, FIGURE_WIDE, &posed->posed, &(controls){0});
    const char *at = say(&c, "%s %s", p.prose, p.formula ? p.formula : "");
    for (int count = 0; count < MOST_SHOWN; count++) {
        at += strcspn(at, "0123456789");
        char *end;
        posed->shown[count] = *at ? strtod(at, &end) : (double)NAN;
        at = *at ? end : at;
    }
    canvas_end(&c);
}

static problem_set *pose_problems(int lesson_index, int step_index)
{
    problem_set *set = NEW(problem_set, 1);
    set->task = course[lesson_index]->steps[step_index].challenge;
    for (unsigned i = 0; i < PROBLEMS; i++) {
        problem *p = &set->problems[i];
        p->posed = moment_start(course[lesson_index], step_index, i + 1);
        p->solved = moment_solved(p->posed);
        read_shown_numbers(p);
    }
    set->control_count = moment_controls(&set->problems[0].posed, set->controls);
    return set;
}

/* Sets the value of each control, by its place among the controls. NaN leaves one as it starts. */
typedef double strategy(const problem *p, int index, int place, int variant, const problem_set *set);

static double go_to_ends(UNUSED const problem *p, UNUSED int index, int place, int variant,
                         UNUSED const problem_set *set)
{
    for (; place > 0; place--)
        variant /= 3;
    return (const double[]){NAN, -INFINITY, INFINITY}[variant % 3];
}

/* Any one order of cards, or any count reached by going upwards, is such a fixed answer too. */
static double repeat_an_answer(UNUSED const problem *p, int index, UNUSED int place, int variant,
                               const problem_set *set)
{
    return set->problems[variant].solved.values[index];
}

static double copy_shown_number(const problem *p, UNUSED int index, int place, int variant,
                                UNUSED const problem_set *set)
{
    return (variant % 2 ? -1 : 1) * p->shown[(variant / 4 + (variant & 2 ? place : 0)) % MOST_SHOWN];
}

/* These may be shown in the figure. */
static double copy_given_value(const problem *p, UNUSED int index, int place, int variant,
                               UNUSED const problem_set *set)
{
    const int given = (variant + place) % p->posed.lesson->parameter_count;
    return moment_parameter(&p->posed, given)->unshown ? (double)NAN : p->posed.values[given];
}

static void expect_to_fail(const problem_set *set, const char *name, strategy *answer, int variants)
{
    for (int variant = 0; variant < variants; variant++) {
        int passed = 0;
        for (const problem *p = set->problems; p < set->problems + PROBLEMS; p++) {
            moment m = p->posed;
            for (int place = 0; place < set->control_count; place++)
                moment_move(&m, set->controls[place], answer(p, set->controls[place], place, variant, set));
            const verdict result = set->task->check(m.values);
            passed += result.solved;
            EXPECT_THAT(!result.misconception || set->task->misconceptions[result.misconception],
                        "%s: misconception %d has no name", set->task->name, result.misconception);
        }
        EXPECT_THAT(1 - pow(1 - (double)passed / (double)PROBLEMS, 3) <= 0.1,
                    "%s: %s (variant %d) passes %d of %d at once", set->task->name, name, variant, passed, PROBLEMS);
    }
}

/* By the given numbers alone: where the controls start makes no new problem. */
static guint count_different(const problem_set *set)
{
    g_autoptr(GHashTable) seen =
        g_hash_table_new_full(g_bytes_hash, g_bytes_equal, (GDestroyNotify)g_bytes_unref, NULL);
    for (const problem *p = set->problems; p < set->problems + PROBLEMS; p++) {
        moment m = p->posed;
        for (int place = 0; place < set->control_count; place++)
            m.values[set->controls[place]] = 0;
        g_hash_table_add(seen, g_bytes_new(m.values, GUESS * sizeof *m.values));
    }
    return g_hash_table_size(seen);
}

static void expect_fair(const moment *m)
{
    const challenge *task = moment_step(m)->challenge;
    describe_moment(m);
    for (int index = 0; index < m->lesson->parameter_count; index++) {
        const parameter *p = moment_parameter(m, index);
        EXPECT_THAT(m->values[index] >= p->min - 1e-9 && m->values[index] <= p->max + 1e-9, "%s is out of range",
                    p->name);
    }
    EXPECT(!task->check(m->values).solved && *task->check(m->values).message);
    const verdict result = task->check(moment_solved(*m).values);
    EXPECT_THAT(result.solved, "the solution is refused: %s", result.message);
}

START_TEST(challenges_start_unsolved_and_can_be_solved)
{
    for (int i = 0; i < lesson_step_count(course[_i]); i++) {
        if (!course[_i]->steps[i].challenge)
            continue;
        FOR_EACH_CASE (1000) {
            const moment m =
                moment_start(course[_i], i, 1 + (case_number < 200 ? (unsigned)case_number : random_below(LAST_SEED)));
            expect_fair(&m);
        }
    }
}
END_TEST

START_TEST(challenges_need_thought)
{
    for (int i = 0; i < lesson_step_count(course[_i]); i++) {
        if (!course[_i]->steps[i].challenge)
            continue;
        AUTO_FREE problem_set *set = pose_problems(_i, i);
        describe_only("step %d", i + 1);
        EXPECT_THAT(count_different(set) >= LEAST_DIFFERENT, "only %u different problems", count_different(set));
        expect_to_fail(set, "keeping the start or going to an end", go_to_ends,
                       (int)pow(3, MIN(set->control_count, 4)));
        expect_to_fail(set, "a fixed answer", repeat_an_answer, FIXED_ANSWERS);
        expect_to_fail(set, "copying a shown number", copy_shown_number, 4 * MOST_SHOWN);
        expect_to_fail(set, "copying a given value", copy_given_value, course[_i]->parameter_count);
    }
}
END_TEST

const TTest *const *challenge_tests(void)
{
    static const TTest *tests[3];
    tests[0] = challenges_start_unsolved_and_can_be_solved;
    tests[1] = challenges_need_thought;
    return tests;
}
