/* A user's PNG or JPEG file as the lessons' slide or sky. */
#ifndef VIZ_PICTURE_FILE_H
#define VIZ_PICTURE_FILE_H

#include "render/picture.h"

#include <glib.h>

/* Decodes the file, turns it upright and passes it to picture_use. `role`, unless NULL, says what it became. A refusal
 * names the file and the cause, in plain text in the chosen language, and leaves the pictures as they were. */
bool picture_file_use(const char *path, picture_role *role, GError **error);

#endif
