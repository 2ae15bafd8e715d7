/* The board is a file that projviz and the student's program both map. projviz writes the inputs, and the harness
 * writes each result as it comes, so what was done before a crash is never lost and printing cannot disturb it. */
#ifndef GRADE_HARNESS_H
#define GRADE_HARNESS_H

#define HARNESS_BOARD "projviz-board"

enum {
    HARNESS_INPUTS = 32,
    HARNESS_OUTPUTS = 16,
    HARNESS_MEGABYTES = 512,
    HARNESS_UNWRITTEN = 0x7FC5A5A5 /* the bits of a NaN that no arithmetic on numbers makes */
};

typedef enum harness_state {
    HARNESS_NOT_STARTED,
    HARNESS_RUNNING,
    HARNESS_FINISHED,
    HARNESS_WRONG_SIGNATURE,
    HARNESS_READ_INPUT,
    HARNESS_OVERRUN,
    HARNESS_OUT_OF_MEMORY
} harness_state;

typedef struct harness_call {
    float in[HARNESS_INPUTS];
    float out[HARNESS_OUTPUTS]; /* HARNESS_UNWRITTEN where the function wrote nothing */
    double returned;
} harness_call;

typedef struct harness_board {
    int function, outputs, count; /* from projviz */
    int done;                     /* from the harness, like the state */
    harness_state state;
    harness_call calls[];
} harness_board;

/* projviz appends these two to the student's file. A function of the wrong type is NULL in the table. */
extern void (*const projviz_functions[])(void);
double projviz_call(int function, float *in, float *out);

#endif
