#include "browser.h"
#include "drafts.h"
#include "html.h"
#include "parts.h"
#include "visit.h"

/* Its value is the fraction of the range, so that it can be logarithmic. */
static const char *slider(canvas *c, const page_control *control, const char *name, const char *reading, bool frozen)
{
    return say(c,
               "<input type=range name=%s min=0 max=1 step=any value=%.6f data-parameter=%d data-handle=%d "
               "aria-label='%s' aria-valuetext='%s' %s>",
               control->parameter->name, parameter_fraction(control->parameter, control->value), control->index,
               control->handle, name, reading, frozen ? "disabled" : "");
}

/* The other parameter of a handle that has two, or NULL. */
static const page_control *partner_of(const page *p, const page_control *control)
{
    for (const page_control *other = p->controls; other < p->controls + p->control_count; other++)
        if (other != control && control->handle >= 0 && other->handle == control->handle)
            return other;
    return NULL;
}

/* A partner with the same label. */
static const page_control *twin_of(const page *p, const page_control *control)
{
    const page_control *partner = partner_of(p, control);
    return partner && strcmp(partner->label, control->label) == 0 ? partner : NULL;
}

/* Plain text. */
static const char *name_of(canvas *c, const page *p, const page_control *control)
{
    const char *name = markup_plain(c, control->label);
    if (!twin_of(p, control))
        return name;
    const bool across = visitor.offered.handles[control->handle].parameter == control->index;
    return say(c, across ? _("%s, across") : _("%s, up and down"), name);
}

/* ---- Over the figure */

static const char *placed(canvas *c, box area)
{
    return say(c, "style='left:%.3f%%;top:%.3f%%;--width:%.3f%%;--height:%.3f%%'", 100 * area.x / c->page.width,
               100 * area.y / c->page.height, 100 * area.width / c->page.width, 100 * area.height / c->page.height);
}

/* A card can be caught by its face too. */
static const char *dot_html(canvas *c, int handle_index, const char *input)
{
    const handle *h = &visitor.offered.handles[handle_index];
    const char *face = h->strip.width > 0 ? say(c, "<div class=face %s></div>", placed(c, h->strip)) : "";
    return say(c, "%s<span %s>%s</span>", face, placed(c, (box){h->at.x, h->at.y, 0, 0}), input);
}

static const char *view_slider(canvas *c, int handle_index, int index)
{
    const moment *m = visit_moment();
    const page_control angle = {index, moment_parameter(m, index), .value = m->values[index], .handle = handle_index};
    AUTO_FREE char *degrees = parameter_text(angle.parameter, angle.value);
    return slider(c, &angle, html_text(c, _(angle.parameter->label)), say(c, "%s°", degrees), false);
}

static const char *orbit_html(canvas *c, const page *p)
{
    const int last = visitor.offered.handle_count - 1;
    const char *angles = say(c, "%s%s", view_slider(c, last, VIEW_TURN), view_slider(c, last, VIEW_TILT));
    const char *out = say(c, "aria-label='%s'", html_text(c, _("Zoom out")));
    const char *in = say(c, "aria-label='%s'", html_text(c, _("Zoom in")));
    return say(c, "<div id=orbit title='%s' %s>%s%s%s</div>", html_text(c, p->hint),
               placed(c, visitor.offered.handles[last].strip), angles, html_button(c, ACTION_ZOOM, -1, "-", out, "−"),
               html_button(c, ACTION_ZOOM, 1, "+ =", in, "+"));
}

/* The arrow keys move both of a handle's parameters, so each slider reads out its partner too. */
static void show_handles(canvas *c, const page *p)
{
    const char *html = "";
    for (const page_control *control = p->controls; control < p->controls + p->control_count; control++) {
        if (control->handle < 0 || p->spent)
            continue;
        const page_control *partner = partner_of(p, control);
        const char *reading = html_spoken(c, control->readout), *name = html_text(c, name_of(c, p, control));
        if (partner)
            reading =
                say(c, "%s; %s: %s", reading, html_text(c, name_of(c, p, partner)), html_spoken(c, partner->readout));
        html = say(c, "%s%s", html, dot_html(c, control->handle, slider(c, control, name, reading, false)));
    }
    browser_show("dots", html);
    browser_show("outside", p->can_orbit ? orbit_html(c, p) : "");
}

/* ---- Under it */

/* A phone's keypad for numbers may have no minus, and has no / or letters. */
static bool keypad_is_enough(const parameter *p)
{
    return p->min >= 0 && !p->typed && !p->endless;
}

static int answer_count(const page *p)
{
    int count = 0;
    for (int i = 0; i < p->control_count; i++)
        count += p->controls[i].parameter->typed;
    return count;
}

/* Enter checks, and a phone's key says "go", only where a number that is yet to be set would be blank. */
static const char *field(canvas *c, const page *p, const page_control *control, const page_control *first)
{
    const draft *typed = draft_of(control->index, control->value);
    return say(c,
               "<input type=text name=%s value='%s' data-parameter=%d inputmode=%s enterkeyhint=%s autocomplete=off "
               "autocapitalize=off spellcheck=false aria-label='%s' aria-describedby=why-%d aria-invalid=%s %s>",
               control->parameter->name, html_text(c, typed ? typed->text : control->readout), control->index,
               keypad_is_enough(control->parameter) ? "decimal" : "text",
               answer_count(p) == p->control_count ? "go" : "done", html_text(c, name_of(c, p, control)), first->index,
               typed && typed->refused ? "true" : "false", p->spent ? "readonly" : "");
}

/* Why the field's text was refused, under the name that the student sees. */
static const char *objection(canvas *c, const page *p, const page_control *control)
{
    const draft *typed = control ? draft_of(control->index, control->value) : NULL;
    if (!typed || !typed->refused)
        return "";
    parameter labelled = *control->parameter;
    labelled.name = name_of(c, p, control);
    AUTO_FREE char *why_not = NULL;
    parameter_read(&labelled, typed->text, &(double){0}, &why_not);
    return html_text(c, why_not);
}

static const char *number_html(canvas *c, const page *p, const page_control *control)
{
    const page_control *twin = twin_of(p, control);
    const bool slides = control->handle < 0 && !control->parameter->typed;
    const char *track =
        slides ? slider(c, control, html_spoken(c, control->label), html_spoken(c, control->readout), p->spent) : "";
    return say(
        c,
        "<div class=%s style='color:var(--%s)'><span>%s</span><div>%s%s%s</div><p id=why-%d role=alert>%s%s</p></div>",
        slides ? "slider" : "field", ink_name(control->parameter->ink), html_prose(c, control->label), track,
        field(c, p, control, control), twin ? field(c, p, twin, control) : "", control->index, objection(c, p, control),
        objection(c, p, twin));
}

static const char *choices_html(canvas *c, const page_control *control, bool frozen)
{
    const char *choices = "";
    for (int i = 0, count = (int)control->parameter->max + 1; i < count; i++) {
        const bool next_api = control->index == API && i == ((int)control->value + 1) % count;
        choices =
            say(c, "%s<label><input type=radio name=%s value=%d data-parameter=%d aria-label='%s' %s %s>%s</label>",
                choices, control->parameter->name, i, control->index, html_spoken(c, control->choices[i]),
                i == control->value ? "checked"
                : next_api          ? "aria-keyshortcuts=a"
                                    : "",
                frozen ? "disabled" : "", html_prose(c, control->choices[i]));
    }
    return say(
        c,
        "<div class=choices role=radiogroup aria-label='%s'><span style='color:var(--%s)'>%s</span><div>%s</div></div>",
        html_spoken(c, control->label), ink_name(control->parameter->ink), html_prose(c, control->label), choices);
}

void show_controls(canvas *c, const page *p)
{
    const char *row = "", *answers = "";
    if (p->can_play)
        row = html_button(c, ACTION_PLAY, 0, "k", visitor.study.playing ? "class='play on'" : "class=play",
                          visitor.study.playing ? _("Pause") : _("Play"));
    const bool one_is_dragged = answer_count(p) > 0 && answer_count(p) == p->control_count - 1; /* so it joins them */
    int count = 0;
    for (const page_control *control = p->controls; control < p->controls + p->control_count; control++) {
        const page_control *twin = twin_of(p, control);
        if (twin && twin < control)
            continue;
        if (control->parameter->typed || (control->handle >= 0 && one_is_dragged)) {
            answers = say(c, "%s%s", answers, number_html(c, p, control));
        } else {
            row =
                say(c, "%s%s", row, control->choices ? choices_html(c, control, p->spent) : number_html(c, p, control));
            count++;
        }
    }
    if (p->hint && count <= 2 && !p->spent) /* with more, it would need a line of its own */
        row = say(c, "%s<p>%s</p>", row, html_text(c, p->hint));
    show_handles(c, p);
    browser_show("controls", row);
    browser_show("answers", answers);
    browser_show("api", p->api.parameter ? choices_html(c, &p->api, false) : "");
}
