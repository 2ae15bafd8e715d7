/* What every lesson must satisfy. CK_RUN_CASE=ramp runs one lesson. */
#include "suites.h"

#include "base/language.h"

#include <string.h>

static shell *open_step(int lesson_index, int step_index)
{
    shell *sh = shell_at(NULL, course[lesson_index]->name);
    shell_act(sh, ACTION_STEP, step_index);
    return sh;
}

void describe_moment(const moment *m)
{
    AUTO_FREE char *link = link_of(m);
    describe_only("projviz export '%s' --lang %s", link, languages[language_chosen()].code);
}

/* As on a phone 390 px wide. */
static void draw_stacked(const moment *m, bool tidy)
{
    const point size = figure_size(m, FIGURE_STACKED);
    const double height = ceil(390 * size.y / size.x);
    cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_RGB24, 390, (int)height);
    cairo_t *cr = cairo_create(surface);
    canvas c = canvas_on_cairo(cr, 390, height, size, false);
    audit found = {0};
    controls offered = {0};
    c.audit = &found;
    const page p = page_figure(&c, FIGURE_STACKED, m, &offered);
    EXPECT(*markup_plain(&c, p.description));
    expect_sound_arithmetic(&c, &p);
    EXPECT_THAT((double)LABEL_SIZE * c.scale >= 16, "the step declares no panes");
    EXPECT_THAT(!found.faults, "stacked: %s", found.faults);
    EXPECT_THAT(!tidy || !found.overlaps, "stacked: %s", found.overlaps);
    for (int i = 0; i < offered.handle_count; i++)
        EXPECT(box_holds(c.page, offered.handles[i].at));
    free(found.overlaps);
    canvas_end(&c);
    cairo_destroy(cr);
    cairo_surface_destroy(surface);
}

/* Successive calls take turns through both themes and both sizes. */
static void draw_variant(shell *sh, bool tidy)
{
    static int turn;
    const bool large = turn % 5 == 1;
    sh->study.progress.dark = turn++ % 2;
    describe_moment(shell_moment(sh));
    draw_checked(sh, large ? 2560 : 960, large ? 1600 : 600, tidy);
    draw_stacked(shell_moment(sh), tidy);
}

/* Also with the prediction made or the answer handed in, which draw more. */
static void draw_before_and_after(shell *sh, bool tidy)
{
    moment *m = shell_moment(sh);
    m->values[GUESS] = m->values[CHECKED] = 0;
    draw_variant(sh, tidy);
    if (moment_step(m)->question || moment_step(m)->challenge) {
        m->values[moment_step(m)->question ? GUESS : CHECKED] = 1;
        draw_variant(sh, tidy);
    }
    m->values[CHECKED] = 0;
}

static guint word_count(const char *text)
{
    g_autoptr(GRegex) mathematics = g_regex_new("\\$[^$]*\\$", 0, 0, NULL);
    g_autofree char *plain = g_regex_replace_literal(mathematics, text, -1, 0, "x", 0, NULL);
    g_auto(GStrv) words = g_strsplit(plain, " ", 0);
    return g_strv_length(words);
}

START_TEST(has_the_shape_of_a_lesson)
{
    const lesson *l = course[_i];
    const int count = lesson_step_count(l);
    EXPECT(count >= 5 && l->parameter_count <= MOST_PARAMETERS);
    EXPECT(l->steps[0].question && l->steps[count - 1].challenge);
    for (int i = 0; i < count; i++) {
        const step *s = &l->steps[i];
        describe_only("step %d", i + 1);
        EXPECT_THAT(word_count(s->text) <= 60, "%u words", word_count(s->text));
        EXPECT(s->shows);
        EXPECT(!s->challenge || (s->on_paper && !strstr(s->on_paper, "rag ") && word_count(s->on_paper) <= 80));
        EXPECT(!s->play || strstr(s->controls, s->play));
        EXPECT(s->question || s->challenge || (s->controls && s->code));
        EXPECT(!s->question || (s->question->right >= 1 && s->question->right <= MOST_OPTIONS));
    }
    for (const parameter *p = l->parameters; p < l->parameters + l->parameter_count; p++) {
        describe_only("parameter %s", p->name);
        EXPECT(p->label && p->step > 0 && p->min < p->max && p->min <= p->initial && p->initial <= p->max);
    }
}
END_TEST

static void draw_each_start(int lesson_index)
{
    for (int i = 0; i < lesson_step_count(course[lesson_index]); i++) {
        g_autoptr(shell) sh = open_step(lesson_index, i);
        moment *m = shell_moment(sh);
        describe_moment(m);
        for (int variant = 0; variant < 4; variant++) {
            sh->study.progress.dark = variant % 2;
            draw_checked(sh, variant < 2 ? 960 : 2560, variant < 2 ? 600 : 1600, true);
        }
        draw_checked(sh, 1280, 600, true);
        draw_checked(sh, 800, 800, true);

        m->values[CHECKED] = moment_step(m)->challenge != NULL;
        for (int choice = 0; choice < 3; choice++) {
            m->values[GUESS] = moment_step(m)->question ? choice + 1 : 0;
            m->values[API] = choice;
            for (int panel = PANEL_FORMULA; panel <= (choice == 2 ? PANEL_SHADER : PANEL_FORMULA); panel++) {
                m->values[PANEL] = panel;
                draw_variant(sh, true);
            }
        }
        for (unsigned seed = 1; moment_step(m)->challenge && seed <= 3; seed++) {
            *m = moment_solved(moment_start(m->lesson, i, seed));
            m->values[PAPER] = seed == 2;
            draw_before_and_after(sh, seed == 1);
        }
    }
}

START_TEST(draws_cleanly_as_it_starts_in_each_language)
{
    for (int i = language_count; i-- > 0;) {
        language_choose(languages[i].code);
        draw_each_start(_i);
    }
}
END_TEST

START_TEST(draws_cleanly_at_the_extremes)
{
    for (int i = 0; i < lesson_step_count(course[_i]); i++) {
        g_autoptr(shell) sh = open_step(_i, i);
        moment *m = shell_moment(sh);
        const moment start = *m;
        int indices[MOST_PARAMETERS];
        const int count = moment_controls(m, indices);
        for (int end = 0; end < 2; end++) {
            for (int control = 0; control < count; control++) {
                *m = start;
                moment_move(m, indices[control], end ? INFINITY : -INFINITY);
                draw_before_and_after(sh, false);
            }
            for (int index = 0; index < m->lesson->parameter_count; index++)
                moment_move(m, index, end ? INFINITY : -INFINITY);
            draw_before_and_after(sh, false);
        }
    }
}
END_TEST

START_TEST(draws_cleanly_at_random)
{
    g_autoptr(shell) sh = open_step(_i, 0);
    const int count = lesson_step_count(course[_i]);
    FOR_EACH_CASE (4L * count) {
        shell_act(sh, ACTION_STEP, (int)(case_number % count));
        moment *m = shell_moment(sh);
        for (int index = 0; index < m->lesson->parameter_count; index++) {
            const double t = random_between(-0.15, 1.15); /* so that extremes meet each other too */
            moment_move(m, index, parameter_at(moment_parameter(m, index), t));
        }
        for (int index = VIEW_TURN; index <= VIEW_ZOOM; index++)
            moment_move(m, index, parameter_at(moment_parameter(m, index), random_between(-0.1, 1.1)));
        m->values[API] = random_below(3);
        m->values[PANEL] = random_below(PANEL_COUNT);
        language_choose(languages[random_below((unsigned)language_count)].code);
        draw_before_and_after(sh, false);
    }
}
END_TEST

START_TEST(every_control_answers_to_mouse_and_keyboard)
{
    for (int i = 0; i < lesson_step_count(course[_i]); i++) {
        g_autoptr(shell) sh = open_step(_i, i);
        moment *m = shell_moment(sh);
        m->values[GUESS] = 1;
        const moment start = *m;
        draw_checked(sh, PAGE_WIDTH, PAGE_HEIGHT, false);
        for (int number = 0; number < sh->offered.handle_count; number++) {
            const handle *h = &sh->offered.handles[number];
            const parameter *p = moment_parameter(m, h->parameter);
            describe_only("step %d, handle of %s", i + 1, p->name);
            EXPECT(handle_under(&sh->offered, h->at) == number);

            /* Catching a handle where it is drawn must not move it. */
            const drag caught = drag_begin(h, h->at, m);
            drag_to(&caught, h->at, m);
            EXPECT_NEAR(m->values[h->parameter], start.values[h->parameter], p->step + (p->max - p->min) / 200);

            *m = start;
            handle_nudge(h, pt(1, 0), false, m);
            if (m->values[h->parameter] == start.values[h->parameter])
                handle_nudge(h, pt(-1, 0), false, m);
            EXPECT(m->values[h->parameter] != start.values[h->parameter]);
            *m = start;
        }
    }
}
END_TEST

/* Cheap, since nothing is drawn: rounding goes wrong only for some numbers. */
START_TEST(arithmetic_adds_up_as_shown)
{
    const int count = lesson_step_count(course[_i]);
    FOR_EACH_CASE (100L * count) {
        moment m = moment_start(course[_i], (int)(case_number % count), 1 + random_below(LAST_SEED));
        int indices[MOST_PARAMETERS];
        for (int i = moment_controls(&m, indices); i-- > 0;)
            moment_move(&m, indices[i], parameter_at(moment_parameter(&m, indices[i]), random_between(0, 1)));
        if (moment_step(&m)->challenge && random_below(2))
            m = moment_solved(m);
        m.values[moment_step(&m)->question ? GUESS : CHECKED] = 1;
        m.values[API] = random_below(3);
        describe_moment(&m);
        canvas c = canvas_blind(figure_size(&m, FIGURE_WIDE));
        const page p = page_figure(&c, FIGURE_WIDE, &m, &(controls){0});
        expect_sound_arithmetic(&c, &p);
        canvas_end(&c);
    }
}
END_TEST

Suite *lessons_suite(void)
{
    const TTest *const tests[] = {
        has_the_shape_of_a_lesson,
        draws_cleanly_as_it_starts_in_each_language,
        draws_cleanly_at_the_extremes,
        draws_cleanly_at_random,
        every_control_answers_to_mouse_and_keyboard,
        arithmetic_adds_up_as_shown,
        NULL,
    };
    const TTest *const *const lists[] = {tests, challenge_tests(), taught_tests()};
    Suite *suite = suite_create("lessons");
    for (int i = 0; i < LESSON_COUNT; i++) {
        TCase *group = tcase_create(course[i]->name);
        tcase_set_timeout(group, 0);
        for (size_t list = 0; list < COUNT_OF(lists); list++)
            for (const TTest *const *test = lists[list]; *test; test++)
                tcase_add_loop_test(group, *test, i, i + 1);
        suite_add_tcase(suite, group);
    }
    return suite;
}
