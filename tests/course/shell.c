/* Stepping, dragging and the overlays, with no window. */
#include "suites.h"

#include "window/keys.h"

#include <string.h>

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
    g_autoptr(shell) sh = shell_at(NULL, "trapezoid");
    shell_act(sh, ACTION_STEP, 1);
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
    EXPECT(shell_moment(sh)->step == 1 && sh->offered.handles[0].at.y < start.y - 1);
}
END_TEST

START_TEST(a_verdict_holds_only_for_the_answer_checked)
{
    g_autoptr(shell) sh = shell_at(NULL, "frustum");
    shell_act(sh, ACTION_STEP, 6);
    click(sh, ACTION_CHECK);
    EXPECT(shell_moment(sh)->values[CHECKED] > 0 &&
           !progress_lesson_solved(&sh->study.progress, sh->study.progress.lesson));
    shell_focus_next(sh, false);
    shell_arrow(sh, pt(-1, 0), false);
    EXPECT(shell_moment(sh)->values[CHECKED] == 0);

    click(sh, ACTION_NEW_NUMBERS);
    EXPECT(shell_moment(sh)->values[SEED] == 2);
    moment_step(shell_moment(sh))->challenge->solve(shell_moment(sh)->values);
    click(sh, ACTION_CHECK);
    EXPECT(progress_lesson_solved(&sh->study.progress, sh->study.progress.lesson));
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
    EXPECT(sh->overlay == OVERLAY_NONE && sh->study.progress.lesson == 8);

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

Suite *shell_suite(void)
{
    return suite_of("shell",
                    (const TTest *[]){next_and_back_walk_the_whole_course, a_handle_follows_the_pointer_until_reset,
                                      a_verdict_holds_only_for_the_answer_checked, overlays_open_and_close,
                                      only_shift_and_the_locks_leave_a_key_as_it_is, NULL});
}
