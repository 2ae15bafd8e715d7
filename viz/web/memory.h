/* What outlasts a visit to the course: its address, and the lists that store.js keeps. */
#ifndef WEB_MEMORY_H
#define WEB_MEMORY_H

#include <stdbool.h>

/* Notes the problem on show, if a wrong check has spent it. Returns whether that is news. */
bool memory_note_spent(void);

/* Takes new numbers while the problem on show is one that was spent before. Returns whether it had to. */
bool memory_skip_spent(void);

#endif
