#include "browser.h"
#include "html.h"
#include "parts.h"
#include "visit.h"

static const char *pressed(bool down)
{
    return down ? "aria-pressed=true" : "aria-pressed=false";
}

static const char *probe_html(canvas *c, const probe_row rows[PROBE_ROWS])
{
    const char *html = "<table><tr><td>";
    for (const char *axis = "xyzw"; *axis; axis++)
        html = say(c, "%s<th scope=col><var>%c</var>", html, *axis);
    for (const probe_row *row = rows; row < rows + PROBE_ROWS; row++) {
        html = say(c, "%s<tr><th scope=row style='color:var(--%s)'>%s", html, ink_name(row->ink),
                   html_prose(c, row->space));
        for (int i = 0; i < 4; i++)
            html = say(c, "%s<td>%s", html, html_prose(c, row->coordinates[i]));
        if (row->note)
            html = say(c, "%s<td class=note>%s", html, html_prose(c, row->note));
    }
    return say(c, "%s</table>", html);
}

static const char *options_html(canvas *c, const page_option options[MOST_OPTIONS])
{
    const char *html = "";
    for (int i = 0; i < MOST_OPTIONS; i++) {
        const char *mark =
            options[i].right ? say(c, "<i role=img aria-label='%s'>✓</i>", html_spoken(c, _("right"))) : "";
        html = say(c, "%s%s", html,
                   html_button(c, ACTION_GUESS, i + 1, say(c, "%d", i + 1), pressed(options[i].chosen),
                               say(c, "<span>%s</span>%s", html_prose(c, options[i].text), mark)));
    }
    return say(c, "<div class=options>%s</div>", html);
}

/* Each line is an element, so that one which wraps can hang. */
static const char *code_html(canvas *c, const page *p)
{
    const char *html = "", *line = p->code;
    for (int number = 0; *line; number++) {
        const int length = (int)strcspn(line, "\n");
        const char *tag = number == p->marked_line ? "mark" : "span";
        html = say(c, "%s<%s>%s\n</%s>", html, tag, html_text(c, say(c, "%.*s", length, line)), tag);
        line += length + (line[length] == '\n');
    }
    return say(c, "<pre translate=no>%s</pre><p class=note>%s</p>", html, html_text(c, p->code_file));
}

static const char *panel_html(canvas *c, const page *p)
{
    if (p->panel == PANEL_PROBE)
        return probe_html(c, p->probe);
    if (p->code)
        return code_html(c, p);
    if (p->is_question)
        return options_html(c, p->options);
    return p->formula ? say(c, "<div class=formula>%s</div>", html_formula(c, p->formula)) : "";
}

static void show_panel(canvas *c, const page *p)
{
    static const char *const keys[PANEL_COUNT] = {[PANEL_PROBE] = "p", [PANEL_CODE] = "c", [PANEL_SHADER] = "g"};
    const char *tabs = "";
    int count = 0;
    for (int i = 0; i < PANEL_COUNT; i++) {
        if (p->tabs[i]) {
            tabs = say(c, "%s%s", tabs, html_button(c, ACTION_PANEL, i, keys[i], pressed(i == p->panel), p->tabs[i]));
            count++;
        }
    }
    browser_show("tabs", count > 1 ? tabs : "");
    browser_show("contents", panel_html(c, p));
}

static void show_reply(canvas *c, const page *p, const char *remark)
{
    const bool asking = p->is_challenge || p->panel == PANEL_FORMULA;
    const char *verdict = remark ? say(c, "<p><b>%s</b></p>", html_text(c, remark)) : "", *buttons = "";
    if (asking && p->verdict)
        verdict =
            say(c, "<i role=img aria-label='%s'>%s</i><p>%s</p>", html_text(c, p->right ? _("Right.") : _("Wrong.")),
                p->right ? "✓" : "✗", html_prose(c, p->verdict));
    if (p->check)
        buttons =
            say(c, "%s%s", html_button(c, ACTION_CHECK, 0, "Enter", "class=main", p->check),
                p->spent || visitor.homework.is_set ? ""
                                                    : html_button(c, ACTION_NEW_NUMBERS, 0, "n", "", _("New numbers")));
    browser_show("prompt", html_prose(c, asking && !remark ? p->prompt : NULL));
    browser_show("verdict", verdict);
    browser_show("checking", buttons);
}

void show_step(canvas *c, const page *p, const char *remark)
{
    browser_show("title", say(c, "%s – %s", html_spoken(c, p->title), html_spoken(c, p->lesson_title)));
    browser_show("heading", html_prose(c, p->title));
    browser_show("prose", html_prose(c, p->prose));
    browser_show("description", html_spoken(c, p->description));
    browser_show("refusal", html_prose(c, p->refusal));
    show_controls(c, p);
    show_panel(c, p);
    show_reply(c, p, remark);
}
