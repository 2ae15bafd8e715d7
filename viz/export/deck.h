/* The pages that export's arguments ask for. */
#ifndef EXPORT_DECK_H
#define EXPORT_DECK_H

#include "stage/moment.h"

#include <glib.h>

typedef struct deck_request {
    char **links;       /* such as "ramp,depth/2-5?api=vulkan", up to a NULL; none means the whole course */
    const char *steps;  /* "3" or "2-5", which overrides the links'; or NULL */
    char **assignments; /* or NULL */
    bool every_step;    /* of a lesson whose steps are not named, or else its first */
    bool answers;       /* each prediction and challenge twice: posed, and then solved */
} deck_request;

/* An array of moments. NULL, after a message, unless all of the request is understood. */
GArray *deck_moments(const deck_request *r);

#endif
