#include "deck.h"

#include "cli.h"
#include "cli_moment.h"

static void add_page(GArray *deck, moment m, bool answers)
{
    const step *s = moment_step(&m);
    if (answers && s->question) {
        m.values[GUESS] = 0;
        g_array_append_val(deck, m);
        m.values[GUESS] = s->question->right;
    } else if (answers && s->challenge) {
        m.values[CHECKED] = 0;
        g_array_append_val(deck, m);
        m = moment_solved(m);
        m.values[CHECKED] = 1;
        m.values[PAPER] = 0;
    }
    if (answers && (s->question || s->challenge))
        m.values[PANEL] = PANEL_FORMULA;
    g_array_append_val(deck, m);
}

/* `steps` is "3", "2-5", "2-" for the rest, or NULL. */
static bool add_steps(GArray *deck, const deck_request *r, const char *link, const char *steps)
{
    g_auto(GStrv) ends = g_regex_split_simple("(?<=\\d)\\s*(?:-|–|\\.\\.)\\s*", steps ? steps : "", G_REGEX_RAW, 0);
    const bool range = g_strv_length(ends) == 2, to_the_end = range ? !*ends[1] : !steps && r->every_step;
    moment first, last;
    if (!cli_moment(link, range ? ends[0] : steps, r->assignments, &first))
        return false;
    last = first;
    if (to_the_end)
        last.step = lesson_step_count(first.lesson) - 1;
    else if (range && !cli_moment(link, ends[1], r->assignments, &last))
        return false;
    if (last.step < first.step) {
        cli_fail("the steps '%s' run backwards: write %d-%d", steps, last.step + 1, first.step + 1);
        return false;
    }

    for (int i = first.step; i <= last.step; i++) {
        g_autofree char *number = g_strdup_printf("%d", i + 1);
        moment m;
        if (!cli_moment(link, number, r->assignments, &m))
            return false;
        add_page(deck, m, r->answers);
    }
    return true;
}

/* A comma in an address before its #, or in the settings, separates nothing. */
static bool add_list(GArray *deck, const deck_request *r, const char *list)
{
    const char *start = strchr(list, '#') ? strchr(list, '#') + 1 : list, *settings = start + strcspn(start, "?");
    g_autofree char *coded = g_strndup(start, (size_t)(settings - start));
    g_autofree char *plain = g_uri_unescape_string(coded, NULL);
    g_auto(GStrv) places = g_strsplit(plain ? plain : coded, ",", 0);
    if (!*places)
        return add_steps(deck, r, list, r->steps);

    for (char **place = places; *place; place++) {
        if (place > places && !*g_strstrip(*place))
            continue;
        if (place > places && g_ascii_isdigit(**place) && !strchr(*place, '/') && strchr(place[-1], '/')) {
            cli_fail("'%s' after '%s' could be a step or a lesson: write LESSON/%s, or the lesson's name", *place,
                     place[-1], *place);
            return false;
        }
        g_auto(GStrv) parts = g_strsplit(*place, "/", 3);
        g_autofree char *link = g_strconcat("#", *place, settings, NULL);
        const char *named = link_names_step(link) ? parts[1] : NULL;
        if (!add_steps(deck, r, link, r->steps ? r->steps : named))
            return false;
    }
    return true;
}

GArray *deck_moments(const deck_request *r)
{
    g_autoptr(GArray) deck = g_array_new(FALSE, FALSE, sizeof(moment));
    for (int i = 0; !*r->links && i < LESSON_COUNT; i++)
        if (!add_steps(deck, r, course[i]->name, r->steps))
            return NULL;
    for (char **list = r->links; *list; list++)
        if (!add_list(deck, r, *list))
            return NULL;
    return g_steal_pointer(&deck);
}
