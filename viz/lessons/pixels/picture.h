/* Pictures that the screen formula makes. Their panes count pixels from the top left. */
#ifndef LESSONS_PIXELS_PICTURE_H
#define LESSONS_PIXELS_PICTURE_H

#include "model.h"

#define STACKED_PICTURE 346.0 /* with its caption and its scale */

/* The floor, a slate post and a second in the texture ink, placed as from above. */
scene pixels_scene(const stage *s, point first, point second);

/* The screen's pixels, stretched over `area`. With no scene the picture is blank. */
view pixels_display(stage *s, box area, const prj_screen *screen, const scene *world);

/* A 4:3 picture under a caption, over a scale of its columns. With no scene it is a question mark. */
view pixels_show(stage *s, box area, const char *caption, const prj_screen *screen, const scene *world);

/* A viewport of square pixels whose top left corner stays put, with a handle on the opposite one. */
view pixels_show_viewport(stage *s, box area, const char *caption, const prj_screen *screen, const scene *world);

#endif
