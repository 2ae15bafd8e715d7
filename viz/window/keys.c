#include "keys.h"

#include "base/language.h"
#include "typing.h"

/* Keycodes, not scancodes: these are mnemonics, and should follow the keyboard's layout. */
static const struct {
    SDL_Keycode key;
    action action;
    int argument;
} bindings[] = {
    {SDLK_PAGEDOWN, ACTION_NEXT, 0},
    {SDLK_SPACE, ACTION_NEXT, 0},
    {SDLK_PAGEUP, ACTION_BACK, 0},
    {SDLK_HOME, ACTION_STEP, 0},
    {SDLK_1, ACTION_GUESS, 1},
    {SDLK_2, ACTION_GUESS, 2},
    {SDLK_3, ACTION_GUESS, 3},
    {SDLK_KP_1, ACTION_GUESS, 1},
    {SDLK_KP_2, ACTION_GUESS, 2},
    {SDLK_KP_3, ACTION_GUESS, 3},
    {SDLK_RETURN, ACTION_CHECK, 0},
    {SDLK_KP_ENTER, ACTION_CHECK, 0},
    {SDLK_n, ACTION_NEW_NUMBERS, 0},
    {SDLK_r, ACTION_RESET, 0},
    {SDLK_s, ACTION_SAVE, 0},
    {SDLK_p, ACTION_PANEL, PANEL_PROBE},
    {SDLK_c, ACTION_PANEL, PANEL_CODE},
    {SDLK_t, ACTION_THEME, 0},
    {SDLK_m, ACTION_MOTION, 0},
    {SDLK_f, ACTION_FULL_SCREEN, 0},
    {SDLK_F11, ACTION_FULL_SCREEN, 0},
    {SDLK_l, ACTION_LIST, 0},
    {SDLK_h, ACTION_HELP, 0},
    {SDLK_F1, ACTION_HELP, 0},
    {SDLK_SLASH, ACTION_HELP, 0},
    {SDLK_QUESTION, ACTION_HELP, 0},
    {SDLK_ESCAPE, ACTION_CLOSE, 0},
    {SDLK_q, ACTION_QUIT, 0},
    {SDLK_g, ACTION_PANEL, PANEL_SHADER},
    {SDLK_k, ACTION_PLAY, 0},
    {SDLK_b, ACTION_BUILT_IN_PICTURES, 0},
};

/* What a US keyboard has in this place, if that is a letter or a digit. */
static SDL_Keycode us_key(SDL_Scancode place)
{
    if (place >= SDL_SCANCODE_A && place <= SDL_SCANCODE_Z)
        return SDLK_a + ((int)place - SDL_SCANCODE_A);
    if (place >= SDL_SCANCODE_1 && place <= SDL_SCANCODE_9)
        return SDLK_1 + ((int)place - SDL_SCANCODE_1);
    return SDLK_UNKNOWN;
}

/* A letter or digit that the layout has nowhere stays in its US place, where Russian, Greek and Hebrew keyboards
 * print it. That place may type punctuation, as Q's does in Greek and Hebrew. */
static SDL_Keycode key_meant(SDL_Keysym pressed)
{
    const SDL_Keycode printed = us_key(pressed.scancode);
    const bool latin = pressed.sym >= SDLK_a && pressed.sym <= SDLK_z;
    return printed && !latin && SDL_GetScancodeFromKey(printed) == SDL_SCANCODE_UNKNOWN ? printed : pressed.sym;
}

static void press_plain(shell *sh, SDL_Keycode key, point way, bool shift)
{
    if (key == SDLK_TAB)
        shell_focus_next(sh, shift);
    else if (way.x != 0 || way.y != 0)
        shell_arrow(sh, way, shift);
    else if (key == SDLK_a)
        shell_act(sh, ACTION_API, ((int)shell_moment(sh)->values[API] + 1) % 3);
    else if (key == SDLK_i)
        shell_act(sh, ACTION_LANGUAGE, (language_chosen() + 1) % language_count);
    for (size_t i = 0; i < G_N_ELEMENTS(bindings); i++)
        if (bindings[i].key == key && !(bindings[i].action == ACTION_GUESS && shell_takes_digits(sh)))
            shell_act(sh, bindings[i].action, bindings[i].argument);
}

/* Keys that type something come to shell_text instead. */
static void press_while_typing(shell *sh, SDL_Keycode key, bool shift)
{
    if (key == SDLK_BACKSPACE || key == SDLK_DELETE)
        typing_erase(&sh->strip);
    else if (key == SDLK_RETURN || key == SDLK_KP_ENTER)
        shell_commit(sh); /* and no more: a problem's one check deserves a press of its own */
    else if (key == SDLK_RIGHT || key == SDLK_END)
        sh->strip.selected = false;
    else if (key == SDLK_TAB || key == SDLK_ESCAPE || key == SDLK_PAGEUP || key == SDLK_PAGEDOWN || key == SDLK_F1 ||
             key == SDLK_F11)
        press_plain(sh, key, pt(0, 0), shift);
}

void shell_key(shell *sh, const SDL_KeyboardEvent *press)
{
    const SDL_Keycode key = key_meant(press->keysym);
    const point way = {(key == SDLK_RIGHT) - (key == SDLK_LEFT), (key == SDLK_DOWN) - (key == SDLK_UP)};
    if (press->repeat && way.x == 0 && way.y == 0 && key != SDLK_BACKSPACE)
        return; /* a held S would save picture after picture */

    /* Shift makes no other key of it: capitals need it, and so do AZERTY's digits. KMOD_MODE is AltGr. */
    const Uint16 held = press->keysym.mod;
    const bool control = held & KMOD_CTRL, command = held & KMOD_GUI, alt = held & (KMOD_ALT | KMOD_MODE);
    if (!control && !command && !alt) {
        if (sh->strip.typing)
            press_while_typing(sh, key, held & KMOD_SHIFT);
        else
            press_plain(sh, key, way, held & KMOD_SHIFT);
    } else if (key == SDLK_v && control != command && !alt) {
        char *text = SDL_GetClipboardText();
        shell_paste(sh, text);
        SDL_free(text);
    }
}
