/* What the page at a link says, for a lesson's `holds`. */
#ifndef TESTS_COURSE_TAUGHT_SHOWN_H
#define TESTS_COURSE_TAUGHT_SHOWN_H

#include "course/taught.h"
#include "stage/page.h"

/* `part` is in the markup of the formula or the reply, or in the code. */
static inline void expect_shown(const char *link, const char *part)
{
    AUTO_FREE char *ignored = NULL;
    const moment m = link_read(link, &ignored);
    describe_only("%s", link);
    canvas c = canvas_blind(figure_size(&m, FIGURE_WIDE));
    const page p = page_figure(&c, FIGURE_WIDE, &m, &(controls){0});
    const char *shown = p.code ? p.code : p.verdict ? p.verdict : p.formula;
    EXPECT_THAT(!ignored, "%s", ignored);
    EXPECT_THAT(shown && strstr(shown, part), "no '%s' in: %s", part, shown);
    canvas_end(&c);
}

#endif
