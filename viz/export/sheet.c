#include "sheet.h"

#include "cairo/output.h"
#include "draw/formula.h"
#include "stage/page.h"

enum {
    A4_WIDTH = 595, /* points */
    A4_HEIGHT = 842
};

/* In the canvas's units, of which 2.35 make a point. The figure keeps its width from the lessons. */
static const double design_width = 1400, margin = 84, body_size = 25, note_size = 21, answer_row = 62;

point sheet_size(void)
{
    return pt(design_width, design_width * (double)A4_HEIGHT / (double)A4_WIDTH);
}

static void draw_header(canvas *c, box *rest, const work *student, int task_index, bool key)
{
    const char *place =
        say(c, key ? _("Key: problem %d of %d") : _("Homework: problem %d of %d"), task_index + 1, student->set.count);
    AUTO_FREE char *name = task_name(student->set.tasks[task_index]);
    const box line = cut_top(rest, 32, 6), name_area = {rest->x, rest->y, rest->width, 130};
    draw_text(c, line, 0, note_size, INK_MUTED, place);
    draw_text(c, line, 1, note_size, INK_MUTED, literal(c, say(c, "%s  %s", name, student->set.edition)));
    cut_top(rest, draw_paragraph(c, name_area, body_size + 3, INK_TEXT, say(c, "@b{%s}", literal(c, student->name))),
            12);
    draw_line(c, box_at(*rest, 0, 0), box_at(*rest, 1, 0), OBJECT(INK_TEXT));
    cut_top(rest, 0, 22);
}

/* A line to write on, or the choices to circle. Returns its width, and draws nothing on an empty box. */
static double draw_blank(canvas *c, box area, const page_control *control, const page_control *answer)
{
    const double start = area.x;
    const bool drawn = area.width > 0;
    const char *name = control->choices ? say(c, "@b{%s}", control->label) : control->label; /* unlike its choices */
    const box label = cut_left(&area, text_width(c, body_size, name) + 2, 18);
    if (drawn)
        draw_text(c, label, 0, body_size, INK_TEXT, name);
    for (int i = 0; control->choices && i <= (int)control->parameter->max; i++) {
        if (strcmp(control->choices[i], "?") == 0) /* undecided, which on paper is to circle nothing */
            continue;
        const box cell = box_inset(cut_left(&area, text_width(c, body_size, control->choices[i]) + 36, 4), 0, 8);
        if (drawn)
            draw_text(c, cell, 0.5, body_size, INK_TEXT, control->choices[i]);
        if (drawn && answer && answer->value == i)
            draw_box(c, cell, cell.height / 2, SUBJECT(INK_TEXT));
    }
    const box line = cut_left(&area, control->choices ? 0 : 190, 0);
    if (drawn && !control->choices)
        draw_line(c, box_at(line, 0, 0.8), box_at(line, 1, 0.8), HAIRLINE(INK_TEXT));
    if (drawn && answer && !control->choices)
        draw_text(c, line, 0.5, body_size, INK_TEXT, say(c, "@b{%s}", answer->readout));
    return area.x - start;
}

static void draw_blanks(canvas *c, box *rest, const page *posed, const page *solved)
{
    const char *heading = _("Answer");
    for (int i = 0; i < posed->control_count; i++)
        heading = posed->controls[i].choices ? _("Answer (where there are choices, circle one)") : heading;
    draw_text(c, cut_top(rest, 34, 0), 0, note_size, INK_MUTED, heading);
    box line = {0};
    for (int i = 0; i < posed->control_count; i++) {
        const double width = draw_blank(c, (box){0}, &posed->controls[i], NULL);
        if (width > line.width)
            line = cut_top(rest, answer_row, 0);
        draw_blank(c, cut_left(&line, width, 56), &posed->controls[i], solved ? &solved->controls[i] : NULL);
    }
    cut_top(rest, 0, 16);
}

static void draw_working(canvas *c, box area, const page *solved)
{
    draw_box(c, area, 8, HAIRLINE(INK_MUTED));
    area = box_inset(area, 22, 12);
    draw_text(c, cut_top(&area, 34, 8), 0, note_size, INK_MUTED, solved ? _("Worked answer") : _("Your working"));
    if (solved)
        draw_paragraph(c, area, body_size, INK_TEXT, solved->verdict);
}

void sheet_draw(canvas *c, work *student, int task_index, bool key)
{
    moment problem = *work_moment(student, task_index), solution = moment_solved(problem);
    problem.values[PAPER] = solution.values[CHECKED] = 1;

    /* The words come before the figure, and drawing it is what gives them. */
    canvas unseen = canvas_blind(figure_size(&problem, FIGURE_WIDE));
    controls offered = {0};
    const page posed = page_figure(&unseen, FIGURE_WIDE, &problem, &offered);

    box rest = box_inset(c->page, margin, margin);
    draw_header(c, &rest, student, task_index, key);
    draw_text(c, cut_top(&rest, 44, 8), 0, body_size + 2, INK_TEXT,
              say(c, "@b{%s}  @muted{(%s)}", posed.title, posed.lesson_title));
    cut_top(&rest, draw_paragraph(c, (box){rest.x, rest.y, rest.width, 320}, body_size, INK_TEXT, posed.prose), 28);

    const page shown = page_figure_in(c, cut_top(&rest, 500, 24), key ? &solution : &problem, &offered);
    offered.handle_count -= shown.can_orbit;
    if (key)
        draw_figure_handles(c, &offered, &solution);
    const char *formula = key ? shown.formula : posed.formula;
    if (formula)
        draw_formula(c, cut_top(&rest, fmin(formula_extent(c, formula).y, 200), 24), formula);
    draw_blanks(c, &rest, &posed, key ? &shown : NULL);
    draw_working(c, rest, key ? &shown : NULL);
    canvas_end(&unseen);
}

typedef struct pile {
    work *const *students;
    bool key;
} pile;

static void paint_sheet(cairo_t *cr, double width, double height, int number, void *data)
{
    const pile *all = data;
    const int tasks = all->students[0]->set.count;
    canvas c = canvas_on_cairo(cr, width, height, sheet_size(), false);
    cairo_set_source_rgb(cr, 1, 1, 1); /* to spare the printer */
    cairo_paint(cr);
    sheet_draw(&c, all->students[number / tasks], number % tasks, all->key);
    canvas_end(&c);
}

bool sheets_write(const char *path, work *const *students, int count, bool key, GError **error)
{
    return output_write(path, A4_WIDTH, A4_HEIGHT, count * students[0]->set.count, paint_sheet, &(pile){students, key},
                        error);
}
