#include "report.h"

#include "cairo/output.h"
#include "difference_map.h"
#include "draw/text.h"
#include "ways.h"

#include <stdio.h>

enum {
    COLUMNS = 8,
    CELL_SIZE = 24,
    ROW_HEIGHT = 18
};

typedef struct table_row {
    char cells[COLUMNS][CELL_SIZE];
} table_row;

static const table_row headings = {
    {"scene", "coverage", "off edge", "depth", "varyings", "tolerance", "colour", "result"}};

static table_row row_of(const char *name, figures found)
{
    table_row row;
    g_strlcpy(row.cells[0], name, CELL_SIZE);
    g_snprintf(row.cells[1], CELL_SIZE, "%.3f%%", 100 * found.coverage);
    g_snprintf(row.cells[2], CELL_SIZE, "%ld", found.off_edge);
    g_snprintf(row.cells[3], CELL_SIZE, "%.1e", found.depth);
    g_snprintf(row.cells[4], CELL_SIZE, "%.1e", found.varying);
    g_snprintf(row.cells[5], CELL_SIZE, "%.2fx", found.tolerance_used);
    g_snprintf(row.cells[6], CELL_SIZE, "%.3f%%", 100 * found.colour);
    g_strlcpy(row.cells[7], found.disagrees ? "DIFFERS" : "agrees", CELL_SIZE);
    return row;
}

static int count_disagreements(const verify_report *report)
{
    int count = 0;
    for (int i = 0; i < report->case_count; i++)
        count += report->cases[i].worst.disagrees;
    return count;
}

static int count_wrong_functions(const verify_report *report)
{
    int count = 0;
    for (guint i = 0; report->functions && i < report->functions->len; i++)
        count += function_differs(&g_array_index(report->functions, function_result, i));
    return count;
}

bool all_agree(const verify_report *report)
{
    return count_disagreements(report) + count_wrong_functions(report) == 0;
}

/* A whole line, or nothing. */
static char *functions_of(const verify_report *report)
{
    if (!report->functions)
        return g_strdup("");
    g_autoptr(GString) wrong = g_string_new(NULL);
    double worst = 0;
    int calls = 0;
    for (guint i = 0; i < report->functions->len; i++) {
        const function_result *result = &g_array_index(report->functions, function_result, i);
        worst = fmax(worst, result->tolerance_used);
        calls += result->calls;
        if (function_differs(result))
            g_string_append_printf(wrong, "%s %s (%.1fx the tolerance in %d calls)", wrong->len ? "," : "",
                                   result->name, result->tolerance_used, result->calls);
    }
    if (wrong->len)
        return g_strdup_printf("In shaders/, these differ from libproj:%s.\n", wrong->str);
    return g_strdup_printf("The %u functions of shaders/ match libproj in %d calls, within %.2fx the tolerance.\n",
                           report->functions->len, calls, worst);
}

static char *setting_of(const verify_report *report)
{
    const gl_driver *driver = report->setting.driver;
    return g_strdup_printf("%s, OpenGL %s, %d subpixel bits\nThe worst of %d view%s of each scene at %d x %d, seed %d",
                           driver->renderer, driver->version, driver->subpixel_bits, report->setting.views,
                           report->setting.views == 1 ? "" : "s", VIEW_WIDTH, VIEW_HEIGHT, report->setting.seed);
}

static char *conclusion_of(const verify_report *report)
{
    const int count = count_disagreements(report);
    if (count == 0)
        return g_strdup(all_agree(report) ? "libproj and OpenGL agree." : "libproj and OpenGL differ on the shaders.");
    return g_strdup_printf("libproj and OpenGL differ on %d of %d scenes.", count, report->case_count);
}

/* Whole lines about some of the cases, or nothing. */
static char *remarks_of(mistake fault, const case_result *cases, int count)
{
    GString *remarks = g_string_new(NULL);
    const mistake_story *story = mistake_story_of(fault);
    if (fault != MISTAKE_NONE)
        g_string_append_printf(remarks, "Our side was given the mistake '%s'. %s See the lesson '%s'.\n", story->name,
                               story->cause, story->lesson);
    int simplified_views = 0;
    const case_result *refused = NULL, *miscalculated = NULL;
    for (int i = 0; i < count; i++) {
        simplified_views += cases[i].simplified_views;
        if (!refused && cases[i].shown.refusal != PRJ_OK)
            refused = &cases[i];
        if (!miscalculated && cases[i].shown.wrong_matrix)
            miscalculated = &cases[i];
    }
    if (refused)
        g_string_append_printf(remarks, "libproj refused view %d of %s, which is valid: %s\n", refused->shown.number,
                               refused->which->name, prj_status_message(refused->shown.refusal));
    if (miscalculated)
        g_string_append_printf(remarks, "In view %d of %s, the camera's %s differs from cglm's.\n",
                               miscalculated->shown.number, miscalculated->which->name,
                               miscalculated->shown.wrong_matrix);
    if (simplified_views > 0)
        g_string_append_printf(remarks,
                               "This driver lacks clip control, so depth 0..1 and a flipped window y were not checked: "
                               "%d views used OpenGL's own instead.\n",
                               simplified_views);
    return g_string_free(remarks, false);
}

static void print_row(table_row row)
{
    printf("%-18s", row.cells[0]);
    for (int i = 1; i < COLUMNS; i++)
        printf(" %10s", row.cells[i]);
    putchar('\n');
}

void print_heading(const verify_report *report)
{
    g_autofree char *setting = setting_of(report);
    printf("%s\n\n", setting);
    print_row(headings);
}

void print_case(const case_result *result)
{
    print_row(row_of(result->which->name, result->worst));
}

void print_conclusion(const verify_report *report)
{
    g_autofree char *remarks = remarks_of(report->setting.fault, report->cases, report->case_count);
    g_autofree char *conclusion = conclusion_of(report), *functions = functions_of(report);
    printf("\n%s%s%s\n", functions, remarks, conclusion);
}

static void draw_row(canvas *c, box *rest, table_row row, ink which)
{
    box line = cut_top(rest, ROW_HEIGHT, 0);
    draw_text(c, cut_left(&line, 220, 0), 0, SMALL_SIZE, which, row.cells[0]);
    const double width = line.width / (COLUMNS - 1);
    for (int i = 1; i < COLUMNS; i++)
        draw_text(c, cut_left(&line, width, 0), 1, SMALL_SIZE, which, row.cells[i]);
}

static void draw_headings(canvas *c, box *rest)
{
    draw_row(c, rest, headings, INK_MUTED);
    const box rule = cut_top(rest, 6, 0);
    draw_line(c, box_at(rule, 0, 0.5), box_at(rule, 1, 0.5), HAIRLINE(INK_GRID));
}

static void draw_figures(canvas *c, box *rest, const char *name, figures found)
{
    draw_row(c, rest, row_of(name, found), found.disagrees ? INK_LIGHT : INK_TEXT);
}

static void draw_remarks(canvas *c, box *rest, mistake fault, const case_result *cases, int count)
{
    g_autofree char *remarks = remarks_of(fault, cases, count);
    if (*remarks)
        cut_top(rest, draw_paragraph(c, *rest, SMALL_SIZE, INK_LIGHT, literal(c, g_strchomp(remarks))), 4);
}

static void draw_pictures(canvas *c, box *rest, const case_result *result)
{
    const view_result *view = &result->shown;
    g_autofree uint32_t *map = g_new(uint32_t, VIEW_PIXELS);
    fill_difference_map(view, map);
    const uint32_t *const pictures[3] = {view->ours, view->theirs, map};
    const char *const captions[3] = {say(c, "libproj: %s, view %d", result->which->name, view->number), "OpenGL",
                                     "Difference, as a multiple of what is allowed"};

    const double gap = 16, width = (rest->width - 2 * gap) / 3,
                 height = width * (double)VIEW_HEIGHT / (double)VIEW_WIDTH;
    box strip = cut_top(rest, 24 + height, 4);
    for (int i = 0; i < 3; i++) {
        box area = cut_left(&strip, width, gap);
        draw_text(c, cut_top(&area, 24, 0), 0, SMALL_SIZE, INK_TEXT, captions[i]);
        draw_pixels(c, area, pictures[i], VIEW_WIDTH, VIEW_HEIGHT, true);
        draw_box(c, area, 0, HAIRLINE(INK_GRID));
    }
    box legend = cut_top(rest, 32, 10);
    draw_difference_scale(c, cut_right(&legend, width, 0));
}

static void draw_summary(canvas *c, box rest, const verify_report *report)
{
    g_autofree char *conclusion = conclusion_of(report), *setting = setting_of(report);
    draw_text(c, cut_top(&rest, 30, 4), 0, HEADING_SIZE, INK_TEXT, say(c, "@b{%s}", conclusion));
    g_autofree char *functions = functions_of(report), *lines = g_strconcat(setting, "\n", functions, NULL);
    cut_top(&rest, draw_paragraph(c, rest, SMALL_SIZE, INK_MUTED, literal(c, g_strchomp(lines))), 2);
    draw_remarks(c, &rest, report->setting.fault, report->cases, report->case_count);

    const case_result *pictured = &report->cases[0];
    for (int i = 0; i < report->case_count; i++) {
        const figures a = report->cases[i].shown.found, b = pictured->shown.found;
        if (a.disagrees != b.disagrees ? a.disagrees : a.off_edge + a.beyond > b.off_edge + b.beyond)
            pictured = &report->cases[i];
    }
    draw_pictures(c, &rest, pictured);
    draw_headings(c, &rest);
    for (int i = 0; i < report->case_count; i++)
        draw_figures(c, &rest, report->cases[i].which->name, report->cases[i].worst);
}

static const char *describe_camera(canvas *c, const camera_plan *camera)
{
    const prj_convention is = camera->convention;
    const lens_plan lens = camera->lens;
    const char *origin = lens.shape == LENS_CUBE_FACE
                             ? "It comes from prj_camera_init_cube_face."
                             : say(c, "Its pose comes from %s, and its lens from %s.", pose_ways[camera->pose_way].name,
                                   lens_ways[camera->lens_way].name);
    return say(c,
               "The camera above is %s-handed and %s, from depth %s to %s. NDC z spans %s..1%s; NDC y is %s and window "
               "y is %s.\n%s",
               is.left_handed ? "left" : "right", lens.shape == LENS_BOX ? "orthographic" : "perspective",
               num(c, lens.near_depth, 2), num(c, lens.far_depth, 2), is.depth_zero_to_one ? "0" : "−1",
               is.reversed_z ? ", reversed" : "", is.clip_y_down ? "down" : "up", is.pixel_y_down ? "down" : "up",
               literal(c, origin));
}

static void draw_case(canvas *c, box rest, const verify_report *report, const case_result *result)
{
    draw_text(c, cut_top(&rest, 30, 4), 0, HEADING_SIZE, INK_TEXT, say(c, "@b{%s}", result->which->name));
    draw_paragraph(c, cut_top(&rest, 28, 4), PROSE_SIZE, INK_MUTED, result->which->summary);
    draw_remarks(c, &rest, report->setting.fault, result, 1);
    cut_top(&rest, 12, 0);
    draw_pictures(c, &rest, result);
    draw_headings(c, &rest);
    draw_figures(c, &rest, say(c, "view %d", result->shown.number), result->shown.found);
    draw_figures(c, &rest, say(c, "the worst of %d", report->setting.views), result->worst);
    cut_top(&rest, 24, 0);
    draw_paragraph(
        c, rest, SMALL_SIZE, INK_MUTED,
        say(c,
            "%s\n\n"
            "@b{coverage}: pixels that show another triangle or cube face, or are lit on one side only.\n"
            "@b{off edge}: how many of those are not next to an edge. There must be none.\n"
            "@b{depth, varyings}: the largest differences inside triangles, as fractions of their ranges.\n"
            "@b{tolerance}: the largest difference, divided by what OpenGL allows at that pixel. At most 1.\n"
            "@b{colour}: pixels that have the right values but another colour.\n\n"
            "In the map, a pixel that differs on an edge or in colour alone shows how much of the view's allowance for "
            "such pixels is used. One that is off edge is at the top of the scale.",
            describe_camera(c, &result->shown.viewer)));
}

static void paint_page(cairo_t *cr, double width, double height, int number, void *data)
{
    const verify_report *report = data;
    canvas c = canvas_on_cairo(cr, width, height, pt(PAGE_WIDTH, PAGE_HEIGHT), false);
    const box page = box_inset(c.page, 40, 20);
    if (number == 0)
        draw_summary(&c, page, report);
    else
        draw_case(&c, page, report, &report->cases[number - 1]);
    canvas_end(&c);
}

bool write_report(const verify_report *report, const char *path, GError **error)
{
    return output_write(path, PAGE_WIDTH, PAGE_HEIGHT, 1 + report->case_count, paint_page, (void *)report, error);
}
