/* What the native build shows at moments of every step, as JSON, for the browser's page to be held against.
 * Arguments: wide or stacked, a language, and perhaps a homework's list, its edition and a student's name, for each try
 * at each task in place of the steps. */
#include "base/language.h"
#include "fold.h"
#include "homework/work.h"
#include "lessons/link.h"
#include "stage/page.h"

#include <json-glib/json-glib.h>
#include <stdio.h>

static char *figure_text;

static typeset_text *keep_text(UNUSED device *d, const text_block *block, text_extent *extent)
{
    GString *text = g_string_new(NULL);
    for (size_t i = 0; i < block->count; i++)
        g_string_append_len(text, block->runs[i].text, (gssize)block->runs[i].length);
    *extent = (text_extent){1, 1};
    return canvas_keep((canvas *)d, g_string_free(text, FALSE));
}

static void record_text(UNUSED device *d, typeset_text *text, UNUSED point baseline, UNUSED double pitch)
{
    append(&figure_text, "%s", (const char *)text);
}

static void append_leaves(char **text, const markup_node *node)
{
    for (; node; node = node->next) {
        append(text, "%.*s", (int)node->length, node->text ? node->text : "");
        append_leaves(text, node->first);
    }
}

static void append_prose(canvas *c, char **text, const char *markup)
{
    append(text, "%s", markup ? markup_plain(c, markup) : "");
}

static char *panel_text(canvas *c, const page *p)
{
    char *text = NULL;
    if (p->code)
        append(&text, "%s%s", p->code, p->code_file ? p->code_file : "");
    for (int i = 0; p->panel == PANEL_PROBE && i < PROBE_ROWS; i++) {
        append(&text, "%s%s", i == 0 ? "xyzw" : "", p->probe[i].space);
        for (int axis = 0; axis < 4; axis++)
            append_prose(c, &text, p->probe[i].coordinates[axis]);
        append_prose(c, &text, p->probe[i].note);
    }
    for (int i = 0; p->panel == PANEL_FORMULA && i < MOST_OPTIONS; i++)
        append_prose(c, &text, p->options[i].text);
    if (p->panel == PANEL_FORMULA && p->formula)
        append_leaves(&text, parse_formula(c, p->formula));
    return canvas_keep(c, text);
}

/* By the id of the element that shows each. */
static JsonObject *texts_of(canvas *c, const page *p)
{
    const char *const prose[][2] = {
        {"heading", p->title}, {"prose", p->prose}, {"description", p->description}, {"verdict", p->verdict}};
    JsonObject *texts = json_object_new();
    for (size_t i = 0; i < COUNT_OF(prose); i++)
        json_object_set_string_member(texts, prose[i][0], prose[i][1] ? markup_plain(c, prose[i][1]) : "");
    json_object_set_string_member(texts, "contents", panel_text(c, p));
    return texts;
}

static const char *kind_of(const page_control *control)
{
    return control->choices ? "choice" : control->parameter->typed ? "answer" : control->handle >= 0 ? "dot" : "slider";
}

/* A handle's place is in fractions of the figure. */
static JsonArray *controls_of(canvas *c, const page *p, const controls *offered)
{
    JsonArray *all = json_array_new();
    for (const page_control *control = p->controls; control < p->controls + p->control_count; control++) {
        JsonObject *one = json_object_new();
        json_object_set_string_member(one, "name", control->parameter->name);
        json_object_set_string_member(one, "readout", markup_plain(c, control->readout));
        json_object_set_string_member(one, "kind", kind_of(control));
        json_object_set_double_member(one, "value", control->value);
        json_object_set_double_member(one, "max", control->parameter->max);
        json_object_set_double_member(one, "min", control->parameter->min);
        json_object_set_double_member(one, "fraction", parameter_fraction(control->parameter, control->value));
        if (control->handle >= 0) {
            json_object_set_double_member(one, "x", offered->handles[control->handle].at.x / c->page.width);
            json_object_set_double_member(one, "y", offered->handles[control->handle].at.y / c->page.height);
        }
        json_array_add_object_element(all, one);
    }
    return all;
}

static JsonObject *view_of_moment(const moment *m, figure_layout layout)
{
    canvas c = canvas_blind(figure_size(m, layout));
    device_operations recording = *c.operations;
    recording.set_text = keep_text;
    recording.show_text = record_text;
    c.operations = &recording;
    c.device = (device *)&c;
    c.blind = layout == FIGURE_STACKED;
    controls offered = {0};
    const page p = page_figure(&c, layout, m, &offered);

    JsonObject *view = json_object_new();
    json_object_set_string_member(view, "link", canvas_keep(&c, link_of(m)));
    json_object_set_object_member(view, "texts", texts_of(&c, &p));
    json_object_set_string_member(view, "figure", canvas_keep(&c, g_steal_pointer(&figure_text)));
    json_object_set_array_member(view, "controls", controls_of(&c, &p, &offered));
    json_object_set_string_member(view, "plays", moment_step(m)->play);
    json_object_set_string_member(view, "challenge", p.is_challenge ? moment_step(m)->challenge->name : NULL);
    json_object_set_boolean_member(view, "orbits", p.can_orbit);
    json_object_set_boolean_member(view, "spent", p.spent);
    json_object_set_int_member(view, "marked", p.marked_line);
    canvas_end(&c);
    return view;
}

static void add_view(JsonObject *views, const char *name, moment m, figure_layout layout)
{
    AUTO_FREE char *link = link_of(&m); /* which rounds, as it will for the browser */
    m = link_read(link, NULL);
    json_object_set_object_member(views, name, view_of_moment(&m, layout));
}

static void add_panel_views(JsonObject *views, moment m, figure_layout layout)
{
    const step *current = moment_step(&m);
    const char *const names[PANEL_COUNT] = {NULL, "probe", current->code ? "code" : NULL,
                                            current->shader ? "shader" : NULL};
    for (int panel = 0; panel < PANEL_COUNT; panel++) {
        m.values[PANEL] = panel;
        if (names[panel])
            add_view(views, names[panel], m, layout);
    }
}

static JsonObject *views_of_step(moment m, figure_layout layout)
{
    JsonObject *views = json_object_new();
    const step *current = moment_step(&m);
    add_view(views, "start", m, layout);
    if (current->challenge) {
        add_view(views, "solved", moment_solved(m), layout);
        m = moment_start(m.lesson, m.step, LAST_SEED);
        m.values[CHECKED] = 1;
    } else if (current->question) {
        m.values[GUESS] = 1 + m.step % MOST_OPTIONS;
    } else {
        int indices[MOST_PARAMETERS];
        for (int i = moment_controls(&m, indices); i-- > 0;)
            moment_move(&m, indices[i], parameter_at(moment_parameter(&m, indices[i]), 0.37 + 0.11 * i));
        m.values[API] = moment_has_api(&m) ? 1 + m.step % 2 : 0;
        add_panel_views(views, m, layout);
    }
    add_view(views, "changed", m, layout);
    return views;
}

int main(int argc, char **argv)
{
    if (argc < 3 || !language_choose(argv[2]))
        return EXIT_FAILURE;
    const figure_layout layout = strcmp(argv[1], "stacked") == 0 ? FIGURE_STACKED : FIGURE_WIDE;
    JsonArray *steps = json_array_new();
    assignment set;
    if (argc == 6 && assignment_read(&set, argv[3], argv[4], USUAL_TRIES, NULL)) {
        work *w = work_begin(&set, argv[5], fold_with_glib, NULL);
        for (int i = 0; w && i < set.count * set.tries; i++)
            json_array_add_object_element(steps, views_of_step(*work_add_try(w, i / set.tries), layout));
        work_free(w);
    }
    for (int i = 0; i < LESSON_COUNT && argc == 3; i++)
        for (int index = 0; index < lesson_step_count(course[i]); index++)
            json_array_add_object_element(steps, views_of_step(moment_start(course[i], index, 1), layout));
    g_autoptr(JsonNode) root = json_node_new(JSON_NODE_ARRAY);
    json_node_take_array(root, steps);
    g_autofree char *json = json_to_string(root, FALSE);
    return puts(json) == EOF;
}
