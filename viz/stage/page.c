#include "page.h"

#include "shader.h"
#include "stage.h"

static const point wide_margin = {24, 16};
static const double figure_height = 424;

static stage stage_for(canvas *c, box area, figure_layout layout, const moment *m, controls *offered)
{
    const step *current = moment_step(m);
    stage s = {
        .c = c,
        .area = area,
        .stacked = layout == FIGURE_STACKED,
        .v = m->values,
        .convention = moment_convention(m),
        .answered = m->values[GUESS] > 0,
        .checked = current->challenge && m->values[CHECKED] > 0,
        .on_paper = current->challenge && m->values[PAPER] > 0,
        .moment = m,
        .offered = offered,
    };
    if (s.stacked)
        c->least_text_size = LABEL_SIZE;
    if (s.checked)
        s.verdict = current->challenge->check(m->values);
    offered->handle_count = offered->button_count = 0;
    return s;
}

/* What a stacked figure divides into panes, so that they are the same whatever the canvas. */
static box design_area(void)
{
    return (box){wide_margin.x, wide_margin.y, (double)PAGE_WIDTH - 2 * wide_margin.x, figure_height};
}

point figure_size(const moment *m, figure_layout layout)
{
    const point wide = {PAGE_WIDTH, figure_height + 2 * wide_margin.y};
    if (layout == FIGURE_WIDE)
        return wide;
    canvas c = canvas_blind(wide);
    controls offered = {0};
    stage s = stage_for(&c, design_area(), layout, m, &offered);
    moment_step(m)->draw(&s);
    canvas_end(&c);
    return s.pane_count > 0 ? moved(box_at(s.area, 1, 1), pt(1, 1), STACK_MARGIN) : wide;
}

static page_control control_of(const stage *s, int index)
{
    const parameter *p = moment_parameter(s->moment, index);
    page_control control = {
        .index = index,
        .parameter = p,
        .label = _(p->label),
        .readout = canvas_keep(s->c, moment_readout(s->moment, index)),
        .value = s->v[index],
        .handle = -1,
    };
    if (p->choices) {
        const char **names = canvas_keep(s->c, NEW(const char *, (size_t)p->max + 1));
        for (int i = 0; i <= (int)p->max; i++)
            names[i] = canvas_keep(s->c, parameter_text(p, i));
        control.choices = names;
    }
    for (int i = 0; i < s->offered->handle_count; i++)
        if (s->offered->handles[i].parameter == index || s->offered->handles[i].second == index)
            control.handle = i;
    return control;
}

static void add_words(page *p, const stage *s)
{
    const step *current = moment_step(s->moment);
    p->lesson_title = _(s->moment->lesson->title);
    p->title = current->question    ? say(s->c, _("@muted{Predict:} %s"), _(current->title))
               : current->challenge ? say(s->c, _("@muted{Challenge:} %s"), _(current->title))
                                    : _(current->title);
    p->prose = canvas_keep(
        s->c, moment_filled(s->moment, _(s->on_paper && current->on_paper ? current->on_paper : current->text)));
    const bool revealed = current->question ? s->answered : s->checked;
    const char *description = revealed && current->reveals ? current->reveals : current->shows;
    if (description)
        p->description = canvas_keep(s->c, moment_filled(s->moment, _(description)));
}

static void add_question(page *p, const question *q, int guess)
{
    p->is_question = true;
    for (int i = 1; i <= MOST_OPTIONS; i++)
        p->options[i - 1] = (page_option){_(q->options[i - 1].text), i == guess, guess > 0 && i == q->right};
    p->right = guess == q->right;
    if (guess > 0)
        p->verdict = _(q->options[guess - 1].reply);
    else
        p->prompt = _("Commit to a guess, and the figure will show the answer.");
}

static void add_challenge(page *p, const stage *s)
{
    p->is_challenge = true;
    p->right = s->verdict.solved;
    p->spent = s->checked && !p->right;
    p->check = p->right ? _("Solved") : p->spent ? _("Try again") : _("Check");
    if (s->checked)
        p->verdict = say(s->c, "%s", s->verdict.message);
    else
        p->prompt = _("Each problem gets one check.");
}

static void add_panels(page *p, const stage *s)
{
    const step *current = moment_step(s->moment);
    p->tabs[PANEL_FORMULA] = current->question ? _("Question") : _("Formula");
    p->formula = current->question ? NULL : s->formula;
    if (current->question) {
        add_question(p, current->question, (int)s->v[GUESS]);
    } else if (current->challenge) {
        add_challenge(p, s);
    } else if (s->probe.present) { /* its numbers would answer a prediction or a challenge */
        p->tabs[PANEL_PROBE] = _("Probe");
        probe_table(s->c, &s->probe, p->probe);
    }
    p->tabs[PANEL_CODE] = current->code ? _("Code") : NULL;
    p->tabs[PANEL_SHADER] = current->shader ? _("Shader") : NULL;
    p->panel = p->tabs[(int)s->v[PANEL]] ? (int)s->v[PANEL] : PANEL_FORMULA;
    p->marked_line = -1;
    if (p->panel == PANEL_CODE)
        p->code = canvas_keep(s->c, moment_code(s->moment));
    if (p->panel == PANEL_SHADER) {
        AUTO_FREE char *reference = moment_filled(s->moment, current->shader);
        const shader_excerpt excerpt = shader_excerpt_of(reference, s->v[API] == API_DIRECT3D);
        p->code = canvas_keep(s->c, excerpt.text);
        p->code_file = excerpt.file;
        p->marked_line = excerpt.marked_line;
    }
}

/* Last, so that it is the last that Tab reaches. */
static void add_orbit(page *p, const stage *s)
{
    p->can_orbit = s->outside.width > 0 && !s->on_paper && s->offered->handle_count < MOST_HANDLES;
    if (p->can_orbit)
        s->offered->handles[s->offered->handle_count++] = (handle){
            .at = moved(box_at(s->outside, 1, 1), pt(-24, -24), 1),
            .ink = INK_MUTED,
            .parameter = VIEW_TURN,
            .second = VIEW_TILT,
            .strip = s->outside,
            .orbits = true,
        };
}

static page page_of(stage s)
{
    page p = {0};
    canvas_clip(s.c, s.stacked ? s.c->page : box_inset(s.area, -wide_margin.x, -12));
    moment_step(s.moment)->draw(&s);
    canvas_restore(s.c);
    if (s.refusal) {
        p.refusal = say(s.c, _("libproj refuses this camera: %s."), literal(s.c, s.refusal));
        const box notice =
            box_inset(s.area, s.stacked ? 0 : s.area.width / 4, s.area.height / 2 - (s.stacked ? 65 : 50));
        fill_box(s.c, notice, 8, INK_PANEL, 1);
        draw_paragraph(s.c, box_inset(notice, 18, 12), PROSE_SIZE, INK_TEXT, p.refusal);
    }

    int indices[MOST_PARAMETERS];
    p.control_count = moment_controls(s.moment, indices);
    for (int i = 0; i < p.control_count; i++)
        p.controls[i] = control_of(&s, indices[i]);
    const bool has_dots = s.offered->handle_count > 0;
    add_orbit(&p, &s);
    if (has_dots || p.can_orbit)
        p.hint = !p.can_orbit ? _("Drag a ringed dot.")
                 : has_dots   ? _("Drag a ringed dot, or drag the 3D view to turn it.")
                              : _("Drag the 3D view to turn it.");
    p.can_play = moment_step(s.moment)->play != NULL;
    if (moment_has_api(s.moment))
        p.api = control_of(&s, API);
    add_words(&p, &s);
    add_panels(&p, &s);
    return p;
}

page page_figure(canvas *c, figure_layout layout, const moment *m, controls *offered)
{
    const box area = layout == FIGURE_WIDE ? box_inset(c->page, wide_margin.x, wide_margin.y) : design_area();
    const page p = page_of(stage_for(c, area, layout, m, offered));
    draw_figure_handles(c, offered, m);
    return p;
}

page page_figure_in(canvas *c, box area, const moment *m, controls *offered)
{
    return page_of(stage_for(c, area, FIGURE_WIDE, m, offered));
}
