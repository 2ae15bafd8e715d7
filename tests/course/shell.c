/* Stepping, dragging, typing and the overlays, with no window. */
#include "suites.h"

#include "base/language.h"
#include "render/picture.h"
#include "stage/outside.h"
#include "window/keys.h"

#include <string.h>

/* A lesson with one control of each kind. It borrows the name of one in the course. */
enum {
    X,
    Y,
    GAIN,
    SUM,
    PRODUCT
};

static const parameter sample_parameters[] = {
    [X] = {"x", "a first long label", -10, 10, 2, .step = 0.1},
    [Y] = {"y", "a second long label", -10, 10, 3, .step = 0.1},
    [GAIN] = {"gain", "gain", 0, 100, 0, .step = 0.1},
    [SUM] = {"sum", "the sum of the two numbers", -999, 999, -999, 0.01, .typed = true},
    [PRODUCT] = {"product", "the product of the two numbers", -999, 999, -999, 0.01, .typed = true},
};

static void draw_sample(stage *s)
{
    box map = s->area, room = cut_right(&map, 600, 24);
    const pane p = pane_plot(s->c, map, pt(-10, -10), pt(10, 10));
    handle_point(s, &p, X, Y);
    outside_show(s, room, "From outside", (vantage){{0, 0, 0}, 5, 0, 0}, NULL);
    stage_formula(s, s->v[GAIN] > 50 ? "a = 1\nb = 2\nc = 3\nd = 4" : "a = 1");
}

static void pose_sum(UNUSED dice *random, double *v)
{
    v[X] = -4;
}

static void solve_sum(double *v)
{
    v[SUM] = v[X] + v[Y];
}

static verdict check_sum(const double *v)
{
    return fabs(v[SUM] - v[X] - v[Y]) < 0.001 ? verdict_right("Yes.") : verdict_wrong(0, "No.");
}

static const lesson sample = {
    "ramp", "Sample", "", LESSON_PARAMETERS(sample_parameters),
    .steps = {{"Explore", "Words.", .draw = draw_sample, .controls = "x y gain", .play = "gain",
               .shader = "prj_lerp_perspective:value"},
              {"Add", "Words.", .draw = draw_sample, .controls = "x y gain sum product",
               .challenge = &(const challenge){"sum", pose_sum, solve_sum, check_sum, {NULL}}}}};

static shell *sample_step(int index)
{
    shell *sh = shell_new(NULL);
    shell_open(sh, moment_start(&sample, index, 1));
    draw_checked(sh, 1280, 800, true);
    return sh;
}

static void click(shell *sh, action wanted)
{
    draw_checked(sh, 1920, 1200, true);
    for (int i = 0; i < sh->offered.button_count; i++)
        if (sh->offered.buttons[i].action == wanted) {
            shell_press(sh, moved(pt(0, 0), box_at(sh->offered.buttons[i].area, 0.5, 0.5), 1.5));
            shell_release(sh);
            return;
        }
    EXPECT_THAT(false, "no button has action %d", wanted);
}

START_TEST(next_and_back_walk_the_whole_course)
{
    g_autoptr(shell) sh = shell_new(NULL);
    shell_arrow(sh, pt(-1, 0), false);
    for (int i = 0; i < LESSON_COUNT; i++)
        for (int s = 0; s < lesson_step_count(course[i]); s++) {
            EXPECT(shell_moment(sh)->lesson == course[i] && shell_moment(sh)->step == s);
            shell_arrow(sh, pt(1, 0), false);
        }
    EXPECT(shell_moment(sh)->lesson == course[LESSON_COUNT - 1]);

    shell_act(sh, ACTION_LESSON, 3);
    click(sh, ACTION_BACK);
    EXPECT(shell_moment(sh)->lesson == course[2] && shell_moment(sh)->step == lesson_step_count(course[2]) - 1);
    click(sh, ACTION_NEXT);
    EXPECT(shell_moment(sh)->lesson == course[3] && shell_moment(sh)->step == 0);
}
END_TEST

START_TEST(a_handle_follows_the_pointer_until_reset)
{
    g_autoptr(shell) sh = sample_step(0);
    draw_checked(sh, 2560, 1600, true);
    const point start = sh->offered.handles[0].at;
    shell_press(sh, pt(2 * start.x + 6, 2 * start.y));
    shell_point(sh, pt(2 * start.x + 66, 2 * start.y - 40));
    shell_release(sh);
    shell_point(sh, pt(0, 0));
    draw_checked(sh, 2560, 1600, false);
    EXPECT_NEAR(distance(sh->offered.handles[0].at, pt(start.x + 30, start.y - 20)), 0, 2);

    click(sh, ACTION_RESET);
    draw_checked(sh, 2560, 1600, true);
    EXPECT_NEAR(distance(sh->offered.handles[0].at, start), 0, 0);

    shell_focus_next(sh, false);
    shell_arrow(sh, pt(0, -1), false);
    draw_checked(sh, 2560, 1600, false);
    EXPECT(shell_moment(sh)->step == 0 && sh->offered.handles[0].at.y < start.y - 1);
}
END_TEST

START_TEST(overlays_open_and_close)
{
    g_autoptr(shell) sh = shell_new(NULL);
    click(sh, ACTION_HELP);
    click(sh, ACTION_CLOSE);
    click(sh, ACTION_LIST);
    memset(sh->study.progress.solved, true, sizeof sh->study.progress.solved);
    draw_checked(sh, 960, 600, true);
    shell_arrow(sh, pt(0, 1), false);
    shell_arrow(sh, pt(1, 0), false);
    shell_act(sh, ACTION_CHECK, 0);
    EXPECT(sh->overlay == OVERLAY_NONE && sh->study.progress.lesson == LIST_ROWS + 1);

    shell_paste(sh, "");
    EXPECT(strstr(sh->notice, "no text"));
    g_autofree char *endless = g_strnfill(3000000, '1');
    shell_paste(sh, endless);
    EXPECT(strstr(sh->notice, "over 1 MB"));
    shell_paste(sh, "1 2 3");
    EXPECT(sh->overlay == OVERLAY_NONE && strstr(sh->notice, "3 numbers"));
    draw_checked(sh, 960, 600, true);
    shell_paste(sh, "1 0 0 0\n0 1 0 0\n0 0 -1.5 -2.5\n0 0 -1 0\n");
    EXPECT(sh->overlay == OVERLAY_PASTE);
    click(sh, ACTION_CLOSE);
    EXPECT(sh->overlay == OVERLAY_NONE);
}
END_TEST

static void press(shell *sh, SDL_Keycode key, int held)
{
    shell_key(sh, &(SDL_KeyboardEvent){.keysym = {.sym = key, .mod = (Uint16)held}});
}

START_TEST(only_shift_and_the_locks_leave_a_key_as_it_is)
{
    g_autoptr(shell) sh = shell_new(NULL);
    draw_checked(sh, 960, 600, true);
    const int modifiers[] = {KMOD_LCTRL, KMOD_RCTRL, KMOD_LALT, KMOD_RALT, KMOD_LGUI, KMOD_MODE};
    const SDL_Keycode keys[] = {SDLK_t, SDLK_q, SDLK_h, SDLK_a, SDLK_1, SDLK_TAB, SDLK_RIGHT, SDLK_SPACE};
    for (size_t m = 0; m < G_N_ELEMENTS(modifiers); m++)
        for (size_t k = 0; k < G_N_ELEMENTS(keys); k++) {
            press(sh, keys[k], modifiers[m]);
            EXPECT(!sh->study.progress.dark && !sh->quit && !sh->overlay && !sh->notice && !sh->offered.focus);
            EXPECT(shell_moment(sh)->step == 0 && shell_moment(sh)->values[GUESS] == 0 &&
                   shell_moment(sh)->values[API] == 0);
        }
    press(sh, SDLK_v, KMOD_LCTRL | KMOD_LALT);
    EXPECT(!sh->notice && !sh->overlay);
    press(sh, SDLK_t, KMOD_LSHIFT | KMOD_CAPS | KMOD_NUM);
    EXPECT(sh->study.progress.dark);
}
END_TEST

/* As SDL sends them: each key, and then its text. */
static void type(shell *sh, const char *keys)
{
    for (; *keys; keys++) {
        press(sh, *keys, 0);
        if (g_ascii_isprint(*keys))
            shell_text(sh, (char[]){*keys, '\0'});
        draw_checked(sh, 1280, 800, true);
    }
}

static void click_field(shell *sh, int number)
{
    draw_checked(sh, 1280, 800, true);
    shell_press(sh, box_at(sh->strip.fields[number].area, 0.5, 0.5));
    shell_release(sh);
}

START_TEST(any_number_can_be_typed)
{
    g_autoptr(shell) sh = sample_step(0);
    const double *v = shell_moment(sh)->values;
    type(sh, "5");
    EXPECT(!sh->strip.typing);
    type(sh, "\t-1,25\t1/88\b\r");
    EXPECT(v[X] == -1.25 && v[Y] == 0.125 && !sh->strip.typing);

    type(sh, "\t11\r");
    EXPECT(g_str_has_prefix(sh->notice, "a first long label must be") && v[X] == -1.25);
    type(sh, "\033");
    click_field(sh, GAIN);
    type(sh, "qt h\r");
    EXPECT(!sh->quit && !sh->study.progress.dark && !sh->overlay && shell_moment(sh)->step == 0);
    EXPECT(sh->strip.typing && strstr(sh->notice, "from 0 to 100, not 'qt h'"));
    type(sh, "7\033");
    EXPECT(!sh->strip.typing && !sh->notice && v[GAIN] == 0);

    click_field(sh, GAIN);
    shell_paste(sh, "0.12345678901234567890123456789012");
    EXPECT(strstr(sh->notice, "too long"));
    shell_paste(sh, "33.333333333\r\n");
    click_field(sh, X);
    type(sh, "\t\t\t"); /* through each field, which shows fewer digits */
    EXPECT(v[GAIN] == 33.333333333 && !sh->strip.typing);
}
END_TEST

START_TEST(a_typed_answer_is_checked_once)
{
    g_autoptr(shell) sh = sample_step(1);
    const double *v = shell_moment(sh)->values;
    EXPECT(sh->strip.fields[PRODUCT].area.y > sh->strip.fields[X].area.y + 30);
    type(sh, "1,000");
    click(sh, ACTION_CHECK);
    EXPECT(v[CHECKED] == 0 && strstr(sh->notice, "thousands"));
    type(sh, "1\r2\r");
    EXPECT(v[SUM] == 1 && v[PRODUCT] == 2 && v[CHECKED] == 0);
    type(sh, "\r1\r");
    EXPECT(v[SEED] == 2 && v[CHECKED] == 0 && v[SUM] == -999);

    type(sh, "-1\t-12");
    click(sh, ACTION_CHECK);
    EXPECT(v[CHECKED] == 1 && !moment_is_spent(shell_moment(sh)));
    type(sh, "5\r");
    EXPECT(v[CHECKED] == 0);
    type(sh, "n3\t3\r\r\t");
    EXPECT(moment_is_spent(shell_moment(sh)) && sh->strip.field_count == 0);
    EXPECT(sh->offered.handles[sh->offered.focus - 1].orbits);
}
END_TEST

START_TEST(an_answer_with_a_handle_is_typed_at_once_too)
{
    g_autoptr(shell) sh = shell_at(NULL, "ramp/7");
    draw_checked(sh, PAGE_WIDTH, PAGE_HEIGHT, false);
    type(sh, "0.85\r");
    const moment *m = shell_moment(sh);
    EXPECT(m->values[declared_parameter(m, "t")] == 0.85 && m->values[CHECKED] == 0);
}
END_TEST

START_TEST(play_runs_until_its_parameter_is_taken)
{
    g_autoptr(shell) sh = sample_step(0);
    const double *v = shell_moment(sh)->values;
    click(sh, ACTION_PLAY);
    shell_advance(sh, 1);
    EXPECT_NEAR(v[GAIN], 20, 1e-9);
    type(sh, "h");
    EXPECT(!shell_is_playing(sh));
    type(sh, "h\t4\r");
    EXPECT(shell_is_playing(sh) && v[X] == 4);
    click_field(sh, GAIN);
    EXPECT(!shell_is_playing(sh));
    type(sh, "\033k");
    EXPECT(shell_is_playing(sh));
    shell_press(sh, sh->offered.handles[2].at);
    EXPECT(sh->dragging && !shell_is_playing(sh));
}
END_TEST

START_TEST(the_outside_view_turns_and_zooms)
{
    g_autoptr(shell) sh = sample_step(0);
    const double *v = shell_moment(sh)->values;
    type(sh, "++-");
    EXPECT(shell_wheel(sh, 1));
    EXPECT_NEAR(v[VIEW_ZOOM], 1.44, 0.011);
    type(sh, "\t\t-");
    shell_arrow(sh, pt(-1, 0), false);
    EXPECT(v[VIEW_TURN] == 10 && v[VIEW_ZOOM] < 1.3);
    type(sh, "h");
    EXPECT(!shell_wheel(sh, 1));
}
END_TEST

static box figure_area(const moment *m)
{
    cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_RGB24, 16, 10);
    cairo_t *cr = cairo_create(surface);
    canvas c = canvas_on_cairo(cr, 16, 10, frame_design_size(FRAME_PAGE), false);
    const moment other = moment_start(&sample, 1, 1);
    layout_of(&c, &other, true); /* so that the answer is not a remembered one */
    const box area = layout_of(&c, m, true).figure;
    canvas_end(&c);
    cairo_destroy(cr);
    cairo_surface_destroy(surface);
    return area;
}

START_TEST(the_figure_has_the_spare_room_and_keeps_still)
{
    moment m = moment_start(&sample, 0, 1);
    const double height = figure_area(&m).height;
    m.values[GAIN] = 100;
    EXPECT(figure_area(&m).height == height && height > 450);
    m.values[PANEL] = PANEL_SHADER;
    EXPECT(figure_area(&m).height != height);

    for (int i = 0; i < LESSON_COUNT; i++)
        for (int s = 0; s < lesson_step_count(course[i]); s++) {
            m = moment_start(course[i], s, 1);
            const box before = figure_area(&m);
            m = moment_start(course[i], s, 7);
            m.values[GUESS] = m.values[CHECKED] = m.values[API] = 1;
            describe_moment(&m);
            EXPECT(figure_area(&m).height == before.height && before.height >= 390);
        }
}
END_TEST

START_TEST(the_windows_own_pages_fit_in_each_language)
{
    g_autoptr(shell) sh = sample_step(0);
    sh->own_pictures = true;
    memset(sh->study.progress.solved[0], true, sizeof sh->study.progress.solved[0]);
    for (int i = 1; i <= language_count; i++) {
        type(sh, "ihl\033gg");
        EXPECT(language_chosen() == i % language_count);
    }
}
END_TEST

static uint32_t slide_centre(void)
{
    return texture_slide().pixels[(SLIDE_SIZE + 1) * SLIDE_SIZE / 2];
}

START_TEST(a_picture_is_used_until_the_built_in_ones_return)
{
    g_autoptr(shell) sh = sample_step(0);
    g_autofree char *folder = g_dir_make_tmp("projviz test XXXXXX", NULL);
    g_autofree char *path = g_build_filename(folder, "$black @b{.png", NULL);
    const uint32_t built_in = slide_centre();
    EXPECT(!shell_use_picture(sh, path) && strstr(sh->notice, "black") && slide_centre() == built_in);
    for (int width = 8; width <= 16; width += 8) {
        cairo_surface_t *black = cairo_image_surface_create(CAIRO_FORMAT_RGB24, width, 8);
        cairo_surface_write_to_png(black, path);
        cairo_surface_destroy(black);
        EXPECT(shell_use_picture(sh, path) && strstr(sh->notice, width == 8 ? "slide" : "sky"));
    }
    EXPECT((slide_centre() & 0xffffff) == 0);
    click(sh, ACTION_LIST);
    click(sh, ACTION_BUILT_IN_PICTURES);
    EXPECT(slide_centre() == built_in && !sh->own_pictures);
    EXPECT(remove(path) == 0 && remove(folder) == 0);
}
END_TEST

Suite *shell_suite(void)
{
    return suite_of("shell", (const TTest *[]){
                                 next_and_back_walk_the_whole_course,
                                 a_handle_follows_the_pointer_until_reset,
                                 overlays_open_and_close,
                                 only_shift_and_the_locks_leave_a_key_as_it_is,
                                 any_number_can_be_typed,
                                 a_typed_answer_is_checked_once,
                                 an_answer_with_a_handle_is_typed_at_once_too,
                                 play_runs_until_its_parameter_is_taken,
                                 the_outside_view_turns_and_zooms,
                                 the_figure_has_the_spare_room_and_keeps_still,
                                 the_windows_own_pages_fit_in_each_language,
                                 a_picture_is_used_until_the_built_in_ones_return,
                                 NULL,
                             });
}
