/* The files of shaders/, as they were when projviz was built. */
#ifndef STAGE_SHADER_FILES_H
#define STAGE_SHADER_FILES_H

typedef struct shader_file {
    const char *path, *text;
} shader_file;

/* Ends with a path of NULL. */
extern const shader_file shader_files[];

#endif
