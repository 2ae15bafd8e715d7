/* The text operations of draw/device.h. An HTML canvas only measures and writes a string in one font. */
#ifndef WEB_TYPESET_H
#define WEB_TYPESET_H

#include "draw/device.h"

struct device {
    typeset_text *newest_text;
};

typeset_text *typeset(device *d, const text_block *block, text_extent *extent);
void typeset_show(device *d, typeset_text *text, point first_baseline, double line_pitch);
void typeset_free_all(device *d);

#endif
