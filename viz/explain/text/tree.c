/* JSON, YAML and XML as fields named by their paths. libyaml reads JSON too, and keeps each number's digits. */
#include "fields.h"

#include <string.h>
#include <yaml.h>

enum {
    DEEPEST = 32,
    LONGEST_PATH = 400
};

typedef struct tree {
    fields *out;
    GString *path;
    bool open; /* the last field is the current path's */
    int depth;
    yaml_parser_t parser;
} tree;

static field *current_field(tree *t, int line)
{
    if (!t->open)
        fields_add(t->out, t->path->str, line);
    t->open = true;
    return field_at(t->out, t->out->list->len - 1);
}

static void spoil(tree *t, field *f, phrase why)
{
    if (!f->spoilt)
        f->spoilt = fields_keep(t->out, phrase_of("line %d: %s", f->line, why.text).text);
}

/* Numbers with spaces between them, or else a word. */
static void add_text(tree *t, const char *text, int line, bool in_list)
{
    static const char spaces[] = " \t\n";
    text += strspn(text, spaces);
    if (!*text || (!in_list && strcmp(text, "null") == 0))
        return;
    field *f = current_field(t, line);
    if (!in_list && !f->word)
        f->word = fields_keep(t->out, excerpt(text, strlen(text), 60).text);
    for (const char *c = text; *c && t->out->numbers->len <= MOST_NUMBERS; c += strspn(c, spaces)) {
        numeral n;
        c += *c == '+' || (*c == '.' && g_ascii_isalpha(c[1])); /* YAML's .nan */
        const size_t length = read_number(c, false, &n);
        if (!length || (c[length] && !strchr(spaces, c[length]))) {
            spoil(t, f, phrase_of("'%s' is no number", excerpt(c, strcspn(c, spaces), 40).text));
            return;
        }
        fields_add_number(t->out, n);
        c += length;
    }
}

static size_t enter(tree *t, const char *name)
{
    const size_t length = t->path->len;
    g_string_append_printf(t->path, "%s%s", length ? "." : "", excerpt(name, strlen(name), 60).text);
    t->open = false;
    t->depth++;
    return length;
}

static void leave(tree *t, size_t length)
{
    g_string_truncate(t->path, length);
    t->open = false;
    t->depth--;
}

static bool too_large(const tree *t)
{
    return t->depth > DEEPEST || t->path->len > LONGEST_PATH || !fields_fit(t->out, NULL);
}

/* ---- JSON and YAML */

static bool read_node(tree *t, const yaml_event_t *start, bool in_list);

static bool read_sequence(tree *t)
{
    bool sound = true;
    for (guint index = 0; sound; index++) {
        yaml_event_t item;
        if (!yaml_parser_parse(&t->parser, &item))
            return false;
        const yaml_event_type_t type = item.type;
        const guint before = t->out->numbers->len;
        if (type == YAML_MAPPING_START_EVENT) {
            const size_t length = enter(t, phrase_of("%u", index).text);
            sound = read_node(t, &item, false);
            leave(t, length);
        } else if (type != YAML_SEQUENCE_END_EVENT) {
            t->depth++;
            sound = read_node(t, &item, true);
            t->depth--;
        }
        yaml_event_delete(&item);
        if (type == YAML_SEQUENCE_END_EVENT)
            break;
        if (type == YAML_SEQUENCE_START_EVENT && t->open) {
            field *f = current_field(t, 0);
            const guint row = t->out->numbers->len - before;
            if (index > 0 && f->columns && row % f->columns)
                spoil(t, f, phrase_of("its rows differ in length"));
            f->columns = f->columns ? f->columns : row;
        }
    }
    return sound;
}

static bool read_mapping(tree *t)
{
    for (;;) {
        yaml_event_t key, value = {0};
        if (!yaml_parser_parse(&t->parser, &key))
            return false;
        const bool ended = key.type == YAML_MAPPING_END_EVENT;
        bool sound = key.type == YAML_SCALAR_EVENT && yaml_parser_parse(&t->parser, &value);
        if (sound) {
            const size_t length = enter(t, (const char *)key.data.scalar.value);
            value.start_mark = key.start_mark;
            sound = read_node(t, &value, false);
            leave(t, length);
        }
        yaml_event_delete(&key);
        yaml_event_delete(&value);
        if (!sound)
            return ended;
    }
}

static bool read_node(tree *t, const yaml_event_t *start, bool in_list)
{
    const int line = (int)start->start_mark.line + 1;
    if (too_large(t))
        return false;
    if (start->type == YAML_MAPPING_START_EVENT)
        return read_mapping(t);
    if (start->type == YAML_SEQUENCE_START_EVENT)
        return read_sequence(t);
    if (start->type == YAML_ALIAS_EVENT)
        spoil(t, current_field(t, line), phrase_of("an alias stands for its numbers: write them out"));
    else
        add_text(t, (const char *)start->data.scalar.value, line, in_list);
    return true;
}

/* `problem` is set only for an error within a document. */
static bool read_yaml(tree *t, const char *text, phrase *problem)
{
    yaml_parser_initialize(&t->parser);
    yaml_parser_set_input_string(&t->parser, (const unsigned char *)text, strlen(text));
    bool sound = true;
    yaml_event_type_t type = YAML_NO_EVENT;
    for (guint documents = 0; sound && type != YAML_STREAM_END_EVENT;) {
        yaml_event_t event;
        sound = yaml_parser_parse(&t->parser, &event);
        type = event.type;
        if (type == YAML_SCALAR_EVENT && strpbrk((const char *)event.data.scalar.value, "0123456789"))
            sound = false; /* such as a bare matrix after the file */
        if (type == YAML_MAPPING_START_EVENT || type == YAML_SEQUENCE_START_EVENT) {
            const size_t length = enter(t, phrase_of("%u", documents++).text);
            sound = read_node(t, &event, false);
            leave(t, length);
            if (!sound && t->parser.problem)
                *problem = phrase_of("line %zu: %s", t->parser.problem_mark.line + 1, t->parser.problem);
        }
        yaml_event_delete(&event);
    }
    yaml_parser_delete(&t->parser);
    return sound;
}

/* ---- XML */

static void start_element(GMarkupParseContext *context, const char *name, G_GNUC_UNUSED const char **attributes,
                          G_GNUC_UNUSED const char **values, void *data, GError **error)
{
    int line;
    g_markup_parse_context_get_position(context, &line, NULL);
    g_autofree char *key = strcmp(name, "_") == 0 ? g_strdup_printf("%d", line) : g_strdup(name); /* a list's item */
    enter(data, g_strdelimit(key, ".", '_'));
    if (too_large(data))
        refuse(error, "it is nested too deeply");
}

static void end_element(G_GNUC_UNUSED GMarkupParseContext *context, G_GNUC_UNUSED const char *name, void *data,
                        G_GNUC_UNUSED GError **error)
{
    tree *t = data;
    const char *dot = strrchr(t->path->str, '.');
    leave(t, dot ? (size_t)(dot - t->path->str) : 0);
}

static void element_text(GMarkupParseContext *context, const char *text, gsize length, void *data,
                         G_GNUC_UNUSED GError **error)
{
    int line;
    g_markup_parse_context_get_position(context, &line, NULL);
    g_autofree char *copy = g_strndup(text, length);
    add_text(data, g_strdelimit(copy, "\"", ' '), line, false);
}

static bool read_xml(tree *t, const char *text, phrase *problem)
{
    static const GMarkupParser handlers = {start_element, end_element, element_text, NULL, NULL};
    g_autoptr(GMarkupParseContext) context = g_markup_parse_context_new(&handlers, 0, t, NULL);
    g_autoptr(GError) error = NULL;
    if (g_markup_parse_context_parse(context, text, -1, &error) && g_markup_parse_context_end_parse(context, &error))
        return true;
    g_autofree char *message = g_utf8_make_valid(error->message, -1);
    *problem = excerpt(message, strlen(message), 200);
    return false;
}

/* ---- Either */

/* OpenCV and ROS write a matrix as its rows, cols, dt and data. */
static void fold_matrices(tree *t)
{
    guint kept = 0;
    double size[2] = {0, 0};
    for (guint i = 0; i < t->out->list->len; i++) {
        field f = *field_at(t->out, i);
        const char *dot = strrchr(f.name, '.'), *key = dot ? dot + 1 : "";
        if (is_one_of(key, strlen(key), " rows cols ") && f.count == 1)
            size[*key == 'c'] = numbers_of(t->out, &f)->value;
        if (strcmp(key, "dt") == 0 && f.word && strlen(f.word) > 1)
            size[0] = 0; /* several channels */
        if (is_one_of(key, strlen(key), " rows cols dt type_id "))
            continue;
        if (strcmp(key, "data") == 0) {
            f.name = g_string_chunk_insert_len(t->out->strings, f.name, dot - f.name);
            if (size[0] * size[1] == f.count && f.count > 0 && size[0] >= 1 && size[1] >= 1)
                f.columns = (guint)size[1];
            else if (size[0] * size[1] > 0)
                spoil(t, &f, phrase_of("a %gx%g matrix has %u numbers", size[0], size[1], f.count));
            size[0] = size[1] = 0;
        }
        f.label = f.name;
        f.matrix =
            (f.count == 9 || f.count == 12 || f.count == 16) && (f.columns == 0 || f.columns == 3 || f.columns == 4);
        *field_at(t->out, kept++) = f;
    }
    g_array_set_size(t->out->list, kept);
}

/* Without what a chat, a terminal or OpenCV puts around a document, and with the lines where they were. */
static char *document_in(const char *text)
{
    g_autoptr(GRegex) extras =
        g_regex_new("^(?:%YAML|```|\\S{0,80}[$#] [a-z]|\\^C).*|(?<=^|\\s)// .*|\\\\u[dD][89a-fA-F]\\w\\w",
                    G_REGEX_MULTILINE | G_REGEX_RAW | G_REGEX_OPTIMIZE, 0, NULL);
    g_autoptr(GRegex) first_line = g_regex_new("^[ \\t]{0,80}(?:[{<]|\\[\\s{0,80}\\{|---|[\\w.]{1,80}:)",
                                               G_REGEX_MULTILINE | G_REGEX_RAW | G_REGEX_OPTIMIZE, 0, NULL);
    char *document = g_regex_replace_literal(extras, text, -1, 0, "", 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    int start = 0;
    if (!document || !g_regex_match(first_line, document, 0, &match) || !g_match_info_fetch_pos(match, 0, &start, NULL))
        g_clear_pointer(&document, g_free);
    for (int i = 0; document && i < start; i++)
        document[i] = document[i] == '\n' ? '\n' : ' ';
    return document;
}

fields *read_tree(const char *text, bool *whole, GError **broken)
{
    const bool python = strstr(text, "array(") || strstr(text, "tensor("); /* which looks like YAML at first */
    g_autofree char *document = python ? NULL : document_in(text);
    g_autoptr(GString) path = g_string_new(NULL);
    tree t = {.out = fields_new(), .path = path};
    const char first = document ? document[strspn(document, " \t\n")] : 0;
    phrase problem = {""};
    *whole = first && (first == '<' ? read_xml : read_yaml)(&t, document, &problem);
    if (*problem.text && strchr("<{[", first))
        refuse(broken, "the %s is broken or cut short: %s", first == '<' ? "XML" : "JSON", problem.text);
    fold_matrices(&t);
    t.out->nested = true;
    t.out->opencv = strstr(text, "opencv-matrix") || strstr(text, "<opencv_storage") || strstr(text, "%YAML:");
    return t.out;
}
