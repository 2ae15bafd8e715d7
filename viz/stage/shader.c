#include "shader.h"

#include "base/strings.h"
#include "shader_files.h"

static const char *start_of_line(const char *text, const char *at)
{
    while (at > text && at[-1] != '\n')
        at--;
    return at;
}

/* From the comment above the definition to the closing brace, or NULL. A call differs in being indented. */
static char *function_in(const char *text, const char *function)
{
    AUTO_FREE char *opening = printed(" %s(", function);
    for (const char *at = strstr(text, opening); at; at = strstr(at + 1, opening)) {
        const char *line = start_of_line(text, at), *end = strstr(at, "\n}");
        if (line > text && end && starts_with_letter(line)) {
            const char *comment = start_of_line(text, line - 1);
            return trimmed(comment, (size_t)(end + 2 - comment));
        }
    }
    return NULL;
}

/* The last place where `name` stands between a space and `after`, or NULL. */
static const char *last_use(const char *text, const char *name, const char *after)
{
    AUTO_FREE char *wanted = printed(" %s%s", name, after);
    const char *last = NULL;
    for (const char *at = strstr(text, wanted); at; at = strstr(at + 1, wanted))
        last = at;
    return last;
}

/* -1 if the function has no such name. */
static int line_of(const char *text, const char *name)
{
    const char *code = strchr(text, '\n');
    const char *at = last_use(code, name, strcmp(name, "return") == 0 ? " " : " = ");
    if (!at) {
        AUTO_FREE char *parameters = printed("%.*s,", (int)strcspn(code, ")"), code);
        const char *parameter = last_use(parameters, name, ",");
        if (!parameter)
            return -1;
        at = code + (parameter - parameters);
    }
    int line = 0;
    for (; text < at; text++)
        line += *text == '\n';
    return line;
}

shader_excerpt shader_excerpt_of(const char *reference, bool hlsl)
{
    const char *colon = strchr(reference, ':');
    AUTO_FREE char *function = trimmed(reference, strcspn(reference, ":"));
    for (const shader_file *file = shader_files; file->path; file++) {
        char *text = strstr(file->path, hlsl ? ".hlsl" : ".glsl") ? function_in(file->text, function) : NULL;
        if (!text)
            continue;
        const int marked_line = colon ? line_of(text, colon + 1) : -1;
        if (colon && marked_line < 0)
            bug("%s in %s has no '%s'", function, file->path, colon + 1);
        return (shader_excerpt){text, marked_line, file->path};
    }
    bug("shaders/ has no function '%s'", function);
}
