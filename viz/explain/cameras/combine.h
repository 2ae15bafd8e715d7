/* Several matrices in one text are often the parts of one camera. */
#ifndef VIZ_EXPLAIN_COMBINE_H
#define VIZ_EXPLAIN_COMBINE_H

#include "explain/finding.h"
#include "matrix.h"

enum {
    MOST_COMPARED = 24 /* more matrices than this are a list of cameras, not parts of one */
};

/* Says which matrices are products or inverses of others, and marks those that are no camera of their own. */
void relate_matrices(const GPtrArray *matrices, findings *found);

/* Gives lenses their poses, and merges what describes the same camera. */
void combine_cameras(GArray *cameras, const GPtrArray *matrices, findings *found);

#endif
