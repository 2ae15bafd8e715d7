/* Each command takes its own name as argv[0] and returns the exit status. */
#ifndef VIZ_COMMANDS_H
#define VIZ_COMMANDS_H

int window_command(int argc, char **argv);
int list_command(int argc, char **argv);
int export_command(int argc, char **argv);
int verify_command(int argc, char **argv);
int explain_command(int argc, char **argv);
int mark_command(int argc, char **argv);
int grade_command(int argc, char **argv);

#endif
