#include "suites.h"

void draw_checked(shell *sh, int width, int height, bool tidy)
{
    g_autoptr(GString) faults = g_string_new(NULL);
    g_autoptr(GString) overlaps = g_string_new(NULL);
    cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_RGB24, width, height);
    cairo_t *cr = cairo_create(surface);
    shell_draw(sh, cr, width, height, &(audit){faults, overlaps});
    EXPECT_THAT(cairo_status(cr) == CAIRO_STATUS_SUCCESS, "cairo: %s", cairo_status_to_string(cairo_status(cr)));
    EXPECT_THAT(faults->len == 0, "%s", faults->str);
    EXPECT_THAT(!tidy || overlaps->len == 0, "%s", overlaps->str);
    cairo_destroy(cr);
    cairo_surface_destroy(surface);
}

int main(void)
{
    g_log_set_always_fatal(G_LOG_LEVEL_WARNING | G_LOG_LEVEL_CRITICAL); /* Pango only warns of bad markup */
    return run_suites((Suite *[]){text_suite(), moment_suite(), file_suite(), progress_suite(), shell_suite(),
                                  lessons_suite(), NULL});
}
