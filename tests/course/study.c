/* What a student does, with no front end. */
#include "suites.h"

#include "base/language.h"
#include "stage/outside.h"

static study student;

static moment *open_link(const char *link)
{
    study_begin(&student);
    study_open(&student, link_read(link, NULL));
    return study_moment(&student);
}

static int first_control(const moment *m)
{
    int indices[MOST_PARAMETERS];
    EXPECT(moment_controls(m, indices) > 0);
    return indices[0];
}

static void set_every_control(moment *m, double value)
{
    int indices[MOST_PARAMETERS];
    for (int i = moment_controls(m, indices); i-- > 0;)
        moment_move(m, indices[i], value);
}

START_TEST(a_study_keeps_within_the_course)
{
    moment *m = open_link("ramp/6?seed=999999");
    EXPECT(!study_act(&student, ACTION_STEP, MOST_STEPS).replaced && !study_act(&student, ACTION_LESSON, -1).replaced);
    EXPECT(study_act(&student, ACTION_NEW_NUMBERS, 0).replaced && m->values[SEED] == 1);
    *m = moment_solved(*m);
    EXPECT(study_act(&student, ACTION_CHECK, 0).keep_progress);
    AUTO_FREE char *names = progress_solved_names(&student.progress, student.progress.lesson);
    ck_assert_str_eq(names, "middle;");
}
END_TEST

START_TEST(a_wrong_check_spends_the_problem)
{
    const action ways_on[] = {ACTION_CHECK, ACTION_RESET, ACTION_NEW_NUMBERS};
    for (size_t i = 0; i < COUNT_OF(ways_on); i++) {
        moment *m = open_link("ramp/6");
        EXPECT(!moment_has_blank(m) || (study_act(&student, ACTION_CHECK, 0).notice && !moment_is_spent(m)));
        set_every_control(m, INFINITY);
        const int answer = first_control(m);
        const double start = m->values[answer], right = moment_solved(*m).values[answer];
        study_act(&student, ACTION_CHECK, 0);
        EXPECT(moment_is_spent(m));

        AUTO_FREE char *typed = printed("%g", right);
        moment_move(m, answer, right);
        moment_type(m, answer, typed, NULL);
        study_act(&student, ACTION_NEXT, 0);
        study_act(&student, ACTION_BACK, 0);
        EXPECT(m->values[answer] == start && moment_is_spent(m));

        EXPECT(study_act(&student, ways_on[i], 0).replaced && m->values[SEED] == 2 && !moment_is_spent(m));
        EXPECT(!student.progress.solved[student.progress.lesson][student.progress.step]);
    }
}
END_TEST

START_TEST(play_sweeps_the_whole_range_and_stops_on_leaving)
{
    int played = 0;
    for (int l = 0; l < LESSON_COUNT; l++) {
        for (int i = 0; i < lesson_step_count(course[l]); i++) {
            study_open(&student, moment_start(course[l], i, 1));
            const moment *m = study_moment(&student);
            describe_moment(m);
            study_act(&student, ACTION_PLAY, 0);
            EXPECT(student.playing == (moment_step(m)->play != NULL));
            if (!student.playing)
                continue;
            const int index = declared_parameter(m, moment_step(m)->play);
            double low = 1, high = 0;
            for (int frame = 0; frame < 600; frame++) {
                study_advance(&student, 1.0 / 60);
                low = fmin(low, parameter_fraction(moment_parameter(m, index), m->values[index]));
                high = fmax(high, parameter_fraction(moment_parameter(m, index), m->values[index]));
            }
            EXPECT(low < 0.01 && high > 0.99);
            played++;
        }
    }
    EXPECT(played >= 3);
}
END_TEST

static point seen_near_point;

/* From +z, so the point at +z is the nearest. */
static void draw_outside(stage *s)
{
    const view v = outside_show(s, s->area, "", (vantage){.radius = 2}, NULL);
    seen_near_point = pane_to_page(&v.pane, view_point(&v, (prj_vec3){0, 0, 1}));
}

static controls outside_controls(const moment *m)
{
    controls offered = {0};
    canvas c = canvas_blind(figure_size(m, FIGURE_WIDE));
    EXPECT(page_figure(&c, FIGURE_WIDE, m, &offered).can_orbit && offered.handle_count == 1);
    canvas_end(&c);
    return offered;
}

START_TEST(the_outside_view_follows_the_hand)
{
    static const lesson sample = {
        .name = "ramp", .title = "", .steps = {{.title = "", .text = "", .draw = draw_outside}}};
    moment m = moment_start(&sample, 0, 1);
    const controls offered = outside_controls(&m);
    const point centre = seen_near_point;
    EXPECT(handle_under(&offered, centre) == 0);

    const drag held = drag_begin(&offered.handles[0], centre, &m);
    drag_to(&held, moved(centre, pt(50, 30), 1), &m);
    outside_controls(&m);
    const point dragged = seen_near_point;
    EXPECT(dragged.x > centre.x + 10 && dragged.y > centre.y + 10);

    study_open(&student, m);
    study_act(&student, ACTION_ZOOM, 1);
    outside_controls(study_moment(&student));
    EXPECT_NEAR(distance(seen_near_point, centre), 1.2 * distance(dragged, centre), 0.1);

    handle_nudge(&offered.handles[0], pt(-1, 0), false, &m);
    outside_controls(&m);
    EXPECT(seen_near_point.x < dragged.x - 5);
}
END_TEST

static size_t choice_count(const char *choices)
{
    size_t count = 1;
    for (; *choices; choices++)
        count += *choices == '|';
    return count;
}

START_TEST(a_language_changes_words_and_no_names)
{
    EXPECT(!language_choose("de_DE") && !language_choose("") && language_chosen() == 0);
    AUTO_FREE char *ignored = NULL;
    link_read("ramp?lang=tlh", &ignored);
    EXPECT_THAT(ignored && strstr(ignored, "en|fr"), "%s", ignored);

    const moment m = link_read("projector/2?LANG=fr_CA.UTF-8&api=vulkan&panel=code", NULL);
    ck_assert_str_eq(_("Check"), "Vérifier");
    ck_assert_str_eq(_(""), "");
    moment typed = link_read("ramp/4", NULL);
    EXPECT(moment_type(&typed, 0, "1,250", NULL) && typed.values[0] == 1.25 &&
           !moment_assign(&typed, "w_a=1,250", NULL));
    ck_assert_str_eq(language_name(0), "English");
    AUTO_FREE char *link = link_of(&m);
    ck_assert_str_eq(link, "projector/2?api=vulkan&panel=code");

    for (int i = language_count; i-- > 0;) {
        study_act(&student, ACTION_LANGUAGE, i);
        EXPECT(language_chosen() == i);
        for (int l = 0; l < LESSON_COUNT; l++)
            for (const parameter *p = course[l]->parameters; p < course[l]->parameters + course[l]->parameter_count;
                 p++)
                EXPECT_THAT(!p->choices || choice_count(_(p->choices)) == choice_count(p->choices), "%s", p->choices);
    }
}
END_TEST

Suite *study_suite(void)
{
    return suite_of("study",
                    (const TTest *[]){a_study_keeps_within_the_course, a_wrong_check_spends_the_problem,
                                      play_sweeps_the_whole_range_and_stops_on_leaving,
                                      the_outside_view_follows_the_hand, a_language_changes_words_and_no_names, NULL});
}
