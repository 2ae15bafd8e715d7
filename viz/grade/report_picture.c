#include "report.h"

#include "cairo/output.h"
#include "sketch.h"

enum {
    SHEET_WIDTH = 1280,
    SHEET_HEIGHT = 680,
    COMPILER_LINES = 20,
    LINE_CHARACTERS = 120,
    PATTERN_CHARACTERS = 100
};

/* One sheet for each function: a page each in a PDF, and one below another otherwise. */
typedef struct booklet {
    const grade_report *report;
    int sheets_per_page;
} booklet;

/* The user's text as markup for one line of at most `most` characters. */
static const char *one_line(canvas *c, const char *text, glong most)
{
    g_autofree char *plain = grade_plain(text);
    g_autofree char *start = g_utf8_substring(g_strdelimit(plain, "\t\n", ' '), 0, MIN(g_utf8_strlen(plain, -1), most));
    return say(c, "%s%s", literal(c, start), g_utf8_strlen(plain, -1) > most ? "…" : "");
}

static void draw_key(canvas *c, box area, const char *file)
{
    for (grade_author who = BY_LIBPROJ; who <= BY_STUDENT; who++) {
        const pane sample = pane_plot(c, cut_left(&area, 64, 12), pt(0, 0), pt(1, 1));
        const char *name = who == BY_LIBPROJ ? "libproj" : file;
        pane_line(&sample, pt(0, 0.5), pt(1, 0.5), sketch_pen(who));
        sketch_mark(&sample, pt(0.5, 0.5), who);
        draw_text(c, cut_left(&area, text_width(c, PROSE_SIZE, name) + 1, 36), 0, PROSE_SIZE, sketch_pen(who).ink,
                  name);
    }
}

static const char *advice(canvas *c, const grade_verdict *verdict)
{
    const mistake_story *story = mistake_story_of(verdict->diagnosis.fault);
    if (verdict->status == GRADE_PASS)
        return "Your result lies on libproj's everywhere.";
    if (verdict->status != GRADE_WRONG)
        return "Only the results that came back are drawn.";
    if (!verdict->diagnosis.fault)
        return say(c, "%s See the lesson @code{%s}.", one_line(c, verdict->diagnosis.pattern, PATTERN_CHARACTERS),
                   grade_lesson(verdict));
    return say(c, "Known mistake: @b{%s}. %s See the lesson @code{%s}.", story->name, literal(c, story->cause),
               grade_lesson(verdict));
}

static void draw_verdict(canvas *c, box sheet, const grade_verdict *verdict, const char *file)
{
    draw_paragraph(c, cut_top(&sheet, 32, 2), HEADING_SIZE, INK_TEXT, say(c, "@b{%s}", literal(c, verdict->message)));
    draw_paragraph(c, cut_top(&sheet, 28, 16), PROSE_SIZE, INK_TEXT, advice(c, verdict));
    draw_key(c, cut_bottom(&sheet, 24, 10), file);
    verdict->function->draw(c, sheet, &g_array_index(verdict->trials, grade_trial, verdict->first_drawn));
}

/* With no function to draw, the picture says why, so that an older one is never taken for this file's. */
static void draw_refusal(canvas *c, box sheet, const grade_report *report, const char *file)
{
    draw_paragraph(c, cut_top(&sheet, 96, 8), HEADING_SIZE, INK_TEXT,
                   say(c, "@b{%s}: %s", file, literal(c, report->message)));
    g_auto(GStrv) lines = g_strsplit(report->compiler_words, "\n", COMPILER_LINES + 1);
    for (int i = 0; i < COMPILER_LINES && lines[i]; i++)
        draw_text(c, cut_top(&sheet, 24, 0), 0, SMALL_SIZE, INK_TEXT,
                  say(c, "@code{%s}", one_line(c, lines[i], LINE_CHARACTERS)));
}

static void paint(cairo_t *cr, double width, double height, int number, void *data)
{
    const booklet *book = data;
    const grade_report *report = book->report;
    canvas c = canvas_on_cairo(cr, width, height, pt(width, height), false);
    g_autofree char *name = g_path_get_basename(report->path);
    const char *file = one_line(&c, name, 50);
    box rest = c.page;
    for (int i = 0; i < book->sheets_per_page; i++) {
        const box sheet = box_inset(cut_top(&rest, SHEET_HEIGHT, 0), 36, 24);
        if (report->count == 0)
            draw_refusal(&c, sheet, report, file);
        else
            draw_verdict(&c, sheet, &report->verdicts[number + i], file);
    }
    canvas_end(&c);
}

bool grade_write_picture(const grade_report *report, const char *path, GError **error)
{
    output_format format;
    if (!output_format_of(path, &format, error))
        return false;
    const int sheets = MAX(report->count, 1);
    booklet book = {report, format == OUTPUT_PDF ? 1 : sheets};
    return output_write(path, SHEET_WIDTH, SHEET_HEIGHT * book.sheets_per_page, sheets / book.sheets_per_page, paint,
                        &book, error);
}
