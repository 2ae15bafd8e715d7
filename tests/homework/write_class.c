/* write-class LIST COUNT writes that many students' hand-ins into the current folder. Student N has N % 4 wrong tries
 * at each task, and then a right one if there is a try left. */
#include "class.h"

#include <glib.h>

int main(int argc, char **argv)
{
    static const char *const tries[] = {"r ", "wr ", "wwr ", "www "};
    for (long number = 1; argc == 3 && number <= strtol(argv[2], NULL, 10); number++) {
        AUTO_FREE char *name = printed("Student %ld", number), *path = printed("%s.txt", name), *script = NULL;
        for (int i = 0; i < MOST_TASKS; i++)
            append(&script, "%s", tries[number % 4]);
        AUTO_FREE char *text = hand_in_of(argv[1], NULL, name, script);
        if (!g_file_set_contents_full(path, text, -1, G_FILE_SET_CONTENTS_NONE, 0666, NULL))
            return EXIT_FAILURE;
    }
    return argc == 3 ? EXIT_SUCCESS : EXIT_FAILURE;
}
