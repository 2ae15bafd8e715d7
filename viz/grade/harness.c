/* Linked with the student's file, not with projviz, which carries it as text. It needs only POSIX.
 *
 * It avoids calls such as read() and open(), since a student may well have given those names to helpers. */
#define _XOPEN_SOURCE 700 // NOLINT(bugprone-reserved-identifier): $CC may hold -std=c11
#include "harness.h"

#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <unistd.h>

#if defined(__has_feature)
#if __has_feature(address_sanitizer)
#define HAS_ADDRESS_SANITIZER
#endif
#endif

enum {
    GUARD = 64, /* floats on each side of the output */
    GUARD_BYTE = 0xA5
};

static volatile harness_board *board;

static _Noreturn void finish(harness_state state)
{
    board->state = state;
    _Exit(0);
}

/* A program that has run out of memory goes on to use the null pointer, abort or exit. */
static void check_memory(void)
{
    if (errno == ENOMEM)
        finish(HARNESS_OUT_OF_MEMORY);
}

static void on_crash(int number)
{
    check_memory();
    raise(number);
}

static void limit_memory(void)
{
    /* The sanitizer reserves terabytes, and reports crashes itself. */
#if defined(__SANITIZE_ADDRESS__) || defined(HAS_ADDRESS_SANITIZER)
    (void)on_crash;
#else
    const rlim_t bytes = (rlim_t)HARNESS_MEGABYTES << 20;
    const struct sigaction once = {.sa_handler = on_crash, .sa_flags = (int)SA_RESETHAND};
    setrlimit(RLIMIT_AS, &(struct rlimit){bytes, bytes});
    sigaction(SIGSEGV, &once, NULL);
    sigaction(SIGABRT, &once, NULL);
    atexit(check_memory);
#endif
}

static harness_board *map_board(void)
{
    FILE *file = fopen(HARNESS_BOARD, "r+");
    if (!file || fseek(file, 0, SEEK_END) != 0)
        _Exit(1);
    void *mapped = mmap(NULL, (size_t)ftell(file), PROT_READ | PROT_WRITE, MAP_SHARED, fileno(file), 0);
    if (mapped == MAP_FAILED)
        _Exit(1);
    fclose(file);
    return mapped;
}

static void make_call(harness_call *call)
{
    static float in[HARNESS_INPUTS + GUARD], out[GUARD + HARNESS_OUTPUTS + GUARD];
    const size_t size = (size_t)board->outputs * sizeof(float);
    memcpy(in, call->in, sizeof call->in);
    memset(out, GUARD_BYTE, sizeof out);
    for (int i = 0; i < board->outputs; i++)
        memcpy(&out[GUARD + i], &(int){HARNESS_UNWRITTEN}, sizeof(float));

    const pid_t self = getpid();
    call->returned = projviz_call(board->function, in, out + GUARD);
    if (getpid() != self)
        _Exit(0); /* a forked copy must not go on to the next input */

    memcpy(call->out, out + GUARD, size);
    memset(out + GUARD, GUARD_BYTE, size);
    for (size_t i = 0; i < sizeof out; i++)
        if (((const unsigned char *)out)[i] != GUARD_BYTE)
            finish(HARNESS_OVERRUN);

    /* Standard input is a short file, so any read moves its position. */
    if (lseek(STDIN_FILENO, 0, SEEK_CUR) > 0)
        finish(HARNESS_READ_INPUT);
}

/* Runs before main and never returns, so a main() in the student's file is left alone. */
__attribute__((constructor)) static void make_calls(void)
{
    harness_board *mapped = map_board();
    board = mapped;
    if (!projviz_functions[board->function])
        finish(HARNESS_WRONG_SIGNATURE);
    limit_memory();
    board->state = HARNESS_RUNNING;
    for (; board->done < board->count; board->done++)
        make_call(&mapped->calls[board->done]);
    finish(HARNESS_FINISHED);
}

__attribute__((weak)) int main(void)
{
    return 0;
}
