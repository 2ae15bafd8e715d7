#include "browser.h"
#include "html.h"
#include "parts.h"

const char *html_button(canvas *c, action what, int argument, const char *key, const char *attributes,
                        const char *label)
{
    return say(c, "<button data-action=%d data-argument=%d %s %s>%s</button>", what, argument,
               key ? say(c, "aria-keyshortcuts=%s", key) : "", attributes, label);
}

static const char *pressed(bool down)
{
    return down ? "aria-pressed=true" : "aria-pressed=false";
}

static const char *spoken(canvas *c, const char *markup)
{
    return html_text(c, markup_plain(c, markup));
}

/* Its value is the fraction of the range, so that it can be logarithmic. */
static const char *slider(canvas *c, const page_control *control, const char *name, const char *reading)
{
    return say(c,
               "<input type=range name=%s min=0 max=1 step=any value=%.6f data-parameter=%d data-handle=%d "
               "aria-label='%s' aria-valuetext='%s'>",
               control->parameter->name, parameter_fraction(control->parameter, control->value), control->index,
               control->handle, name, reading);
}

/* The other parameter of a handle that has two, or NULL. */
static const page_control *partner_of(const page *p, const page_control *control)
{
    for (const page_control *other = p->controls; other < p->controls + p->control_count; other++)
        if (other != control && other->handle == control->handle)
            return other;
    return NULL;
}

static const char *handle_name(canvas *c, const page *p, const controls *offered, const page_control *control)
{
    const page_control *partner = partner_of(p, control);
    const char *name = spoken(c, control->label);
    if (!partner || strcmp(partner->label, control->label) != 0)
        return name;
    const bool across = offered->handles[control->handle].parameter == control->index;
    return say(c, across ? _("%s, across") : _("%s, up and down"), name);
}

/* The arrow keys move both of a handle's parameters, so each slider reads out its partner too. */
static void show_handles(canvas *c, const page *p, const controls *offered)
{
    const char *html = "";
    for (const page_control *control = p->controls; control < p->controls + p->control_count; control++) {
        if (control->handle < 0)
            continue;
        const page_control *partner = partner_of(p, control);
        const char *reading = spoken(c, control->readout);
        if (partner)
            reading = say(c, "%s; %s: %s", reading, handle_name(c, p, offered, partner), spoken(c, partner->readout));
        const point at = offered->handles[control->handle].at;
        html = say(c, "%s<span style='--x:%.3f%%;--y:%.3f%%'>%s</span>", html, 100 * at.x / c->page.width,
                   100 * at.y / c->page.height, slider(c, control, handle_name(c, p, offered, control), reading));
    }
    browser_show("handles", html);
}

static const char *control_html(canvas *c, const page_control *control)
{
    const char *label = html_prose(c, control->label), *colour = ink_name(control->parameter->ink);
    if (!control->choices)
        return say(c, "<label class=slider style='color:var(--%s)'><span>%s</span>%s<span>%s</span></label>", colour,
                   label, slider(c, control, spoken(c, control->label), spoken(c, control->readout)),
                   html_prose(c, control->readout));
    const char *choices = "";
    for (int i = 0, count = (int)control->parameter->max + 1; i < count; i++) {
        const bool next_api = control->index == API && i == ((int)control->value + 1) % count;
        choices = say(c, "%s<label><input type=radio name=%s value=%d data-parameter=%d aria-label='%s' %s>%s</label>",
                      choices, control->parameter->name, i, control->index, spoken(c, control->choices[i]),
                      i == control->value ? "checked"
                      : next_api          ? "aria-keyshortcuts=a"
                                          : "",
                      html_prose(c, control->choices[i]));
    }
    return say(c, "<div class=choices role=radiogroup aria-label='%s'><span style='color:var(--%s)'>%s</span>%s</div>",
               spoken(c, control->label), colour, label, choices);
}

static void show_controls(canvas *c, const page *p)
{
    const char *html = "";
    for (const page_control *control = p->controls; control < p->controls + p->control_count; control++)
        if (control->handle < 0)
            html = say(c, "%s%s", html, control_html(c, control));
    if (!*html && p->hint)
        html = say(c, "<p>%s</p>", html_text(c, p->hint));
    browser_show("controls", html);
    browser_show("api", p->api.parameter ? control_html(c, &p->api) : "");
}

static const char *probe_html(canvas *c, const probe_row rows[PROBE_ROWS])
{
    const char *html = "<table><tr><td>";
    for (const char *axis = "xyzw"; *axis; axis++)
        html = say(c, "%s<th scope=col><var>%c</var>", html, *axis);
    for (const probe_row *row = rows; row < rows + PROBE_ROWS; row++) {
        html = say(c, "%s<tr><th scope=row style='color:var(--%s)'>%s", html, ink_name(row->ink),
                   html_prose(c, row->space));
        for (int i = 0; i < 4 && row->coordinates[i]; i++)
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
        const char *mark = options[i].right ? say(c, "<i role=img aria-label='%s'>✓</i>", spoken(c, _("right"))) : "";
        html = say(c, "%s%s", html,
                   html_button(c, ACTION_GUESS, i + 1, say(c, "%d", i + 1), pressed(options[i].chosen),
                               say(c, "<span>%s</span>%s", html_prose(c, options[i].text), mark)));
    }
    return say(c, "<div class=options>%s</div>", html);
}

static const char *panel_html(canvas *c, const page *p)
{
    if (p->panel == PANEL_PROBE)
        return probe_html(c, p->probe);
    if (p->panel == PANEL_CODE)
        return say(c, "<pre>%s</pre>", html_text(c, p->code));
    if (p->is_question)
        return options_html(c, p->options);
    return p->formula ? say(c, "<div class=formula>%s</div>", html_formula(c, p->formula)) : "";
}

static void show_panel(canvas *c, const page *p)
{
    static const char *const keys[PANEL_COUNT] = {[PANEL_PROBE] = "p", [PANEL_CODE] = "c"};
    const char *tabs = "", *verdict = "", *hand_in = "";
    for (int i = 0; i < PANEL_COUNT; i++)
        if (p->tabs[i] && (p->tabs[PANEL_PROBE] || p->tabs[PANEL_CODE]))
            tabs = say(c, "%s%s", tabs, html_button(c, ACTION_PANEL, i, keys[i], pressed(i == p->panel), p->tabs[i]));
    const bool asking = p->panel == PANEL_FORMULA;
    if (asking && p->verdict)
        verdict = say(c, "<i role=img aria-label='%s'>%s</i><p>%s</p>", spoken(c, p->right ? _("Right.") : _("Wrong.")),
                      p->right ? "✓" : "✗", html_prose(c, p->verdict));
    if (asking && p->is_challenge)
        hand_in =
            say(c, "%s%s", html_button(c, ACTION_CHECK, 0, "Enter", "class=main", p->right ? _("Solved") : _("Check")),
                html_button(c, ACTION_NEW_NUMBERS, 0, "n", "", _("New numbers")));
    browser_show("tabs", tabs);
    browser_show("contents", panel_html(c, p));
    browser_show("prompt", html_prose(c, asking ? p->prompt : NULL));
    browser_show("verdict", verdict);
    browser_show("hand-in", hand_in);
}

void show_step(canvas *c, const page *p, const controls *offered)
{
    browser_show("title", say(c, "%s – %s", spoken(c, p->title), spoken(c, p->lesson_title)));
    browser_show("heading", html_prose(c, p->title));
    browser_show("prose", html_prose(c, p->prose));
    browser_show("description", spoken(c, p->description));
    browser_show("refusal", html_prose(c, p->refusal));
    show_handles(c, p, offered);
    show_controls(c, p);
    show_panel(c, p);
}
