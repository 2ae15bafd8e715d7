#include "homework.h"

#include "cairo/output.h"
#include "cli.h"
#include "fold.h"
#include "sheet.h"

#include <pango/pangocairo.h>

static bool read_assignment(const homework_request *r, assignment *set)
{
    gint64 tries = USUAL_TRIES;
    if (r->tries && !g_ascii_string_to_signed(r->tries, 10, 1, MOST_TRIES, &tries, NULL)) {
        cli_fail("--tries must be a whole number from 1 to %d, not '%s'", MOST_TRIES, r->tries);
        return false;
    }
    AUTO_FREE char *why_not = NULL;
    g_autofree char *list = g_strjoinv(",", r->lists);
    const bool read = assignment_read(set, list, r->edition, (int)tries, &why_not);
    if (!read)
        cli_fail("%s", g_strchomp(why_not));
    return read;
}

int export_homework_page(const homework_request *r, const char *path, html_opening opening)
{
    if (r->students || r->key)
        return cli_fail("%s is for sheets, with -o FILE.pdf: one web page serves the whole class",
                        r->key ? "--key" : "--student");
    assignment set;
    if (!read_assignment(r, &set))
        return EXIT_BAD_INPUT;
    opening.homework = &set;
    g_autoptr(GError) error = NULL;
    return html_write(path, &opening, &error) ? EXIT_SUCCESS : cli_fail("%s", error->message);
}

static void free_work(void *student)
{
    work_free(student);
}

static void warn_of_missing_letters(const char *name)
{
    PangoContext *context = pango_font_map_create_context(pango_cairo_font_map_get_default());
    g_autoptr(PangoLayout) layout = pango_layout_new(context);
    g_object_unref(context);
    pango_layout_set_text(layout, name, -1);
    if (pango_layout_get_unknown_glyphs_count(layout) > 0)
        cli_fail("warning: '%s' is printed with boxes, for want of a font: install one that has its letters, such as "
                 "Noto Sans",
                 name);
}

int export_homework_sheets(const homework_request *r, const char *path)
{
    output_format format;
    if (!path || !output_format_of(path, &format, NULL) || format != OUTPUT_PDF)
        return cli_fail("--homework needs -o FILE.html for the class, or --student NAME -o FILE.pdf");
    if (!r->students)
        return cli_fail("a sheet has one student's problems: add --student NAME");
    assignment set;
    if (!read_assignment(r, &set))
        return EXIT_BAD_INPUT;

    g_autoptr(GPtrArray) students = g_ptr_array_new_with_free_func(free_work);
    for (char **name = r->students; *name; name++) {
        AUTO_FREE char *why_not = NULL;
        work *student = work_begin(&set, *name, fold_with_glib, &why_not);
        if (!student)
            return cli_fail("--student '%.40s': %s", *name, g_strchomp(why_not));
        g_ptr_array_add(students, student);
        warn_of_missing_letters(student->name);
    }
    g_autoptr(GError) error = NULL;
    const bool written = sheets_write(path, (work *const *)students->pdata, (int)students->len, r->key, &error);
    return written ? EXIT_SUCCESS : cli_fail("%s", error->message);
}
