#include "suites.h"

void draw_checked(shell *sh, int width, int height, bool tidy)
{
    audit found = {0};
    cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_RGB24, width, height);
    cairo_t *cr = cairo_create(surface);
    shell_draw(sh, cr, width, height, &found);
    EXPECT_THAT(cairo_status(cr) == CAIRO_STATUS_SUCCESS, "cairo: %s", cairo_status_to_string(cairo_status(cr)));
    EXPECT_THAT(!found.faults, "%s", found.faults);
    EXPECT_THAT(!tidy || !found.overlaps, "%s", found.overlaps);
    free(found.overlaps);
    cairo_destroy(cr);
    cairo_surface_destroy(surface);
}

shell *shell_at(const char *progress_file, const char *link)
{
    AUTO_FREE char *ignored = NULL;
    shell *sh = shell_new(progress_file);
    shell_open(sh, link_read(link, &ignored));
    EXPECT_THAT(!ignored, "%s", ignored);
    return sh;
}

int main(void)
{
    g_log_set_always_fatal(G_LOG_LEVEL_WARNING | G_LOG_LEVEL_CRITICAL); /* Pango only warns of bad text */
    return run_suites((Suite *[]){text_suite(), moment_suite(), page_suite(), study_suite(), file_suite(),
                                  progress_suite(), shell_suite(), lessons_suite(), NULL});
}
