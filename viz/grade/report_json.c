#include "report.h"

#include "json_number.h"

#include <stdio.h>
#include <string.h>

static const char *const status_names[] = {
    [GRADE_PASS] = "pass",           [GRADE_WRONG] = "wrong",   [GRADE_MISSING] = "missing",
    [GRADE_SIGNATURE] = "signature", [GRADE_CRASH] = "crash",   [GRADE_EXIT] = "exit",
    [GRADE_TIMEOUT] = "timeout",     [GRADE_MEMORY] = "memory", [GRADE_READS_INPUT] = "reads-input",
    [GRADE_OVERRUN] = "overrun",     [GRADE_FAIL] = "fail",     [GRADE_COMPILE_ERROR] = "compile-error",
    [GRADE_ERROR] = "error",
};

static void set_text(JsonObject *object, const char *name, const char *text)
{
    g_autofree char *plain = grade_plain(text);
    json_object_set_string_member(object, name, text ? plain : NULL);
}

static void set_parameter(JsonObject *object, const grade_parameter *parameter, const float *values, int count)
{
    if (parameter->floats == 1) {
        json_object_set_member(object, parameter->name, number_node(values[0]));
        return;
    }
    JsonArray *array = json_array_new();
    for (int i = 0; i < count; i++)
        json_array_add_element(array, number_node(values[i]));
    json_object_set_array_member(object, parameter->name, array);
}

static JsonObject *result_object(const grade_function *function, const grade_result *result)
{
    JsonObject *object = json_object_new();
    if (strcmp(function->returns, "void") != 0)
        json_object_set_member(object, "returns", number_node(result->returned));
    if (function->output.shape)
        set_parameter(object, &function->output, result->out, grade_floats_used(function, result));
    return object;
}

static JsonObject *failure_object(const grade_verdict *verdict)
{
    const grade_function *function = verdict->function;
    const grade_result *results = verdict->failure->results;
    JsonObject *object = json_object_new(), *inputs = json_object_new();
    const float *values = verdict->failure->in;
    for (const grade_parameter *input = function->inputs; input->shape; values += input++->floats)
        set_parameter(inputs, input, values, input->floats);
    json_object_set_object_member(object, "input", inputs);
    json_object_set_object_member(object, "expected", result_object(function, &results[BY_LIBPROJ]));
    json_object_set_object_member(
        object, "actual", verdict->status == GRADE_WRONG ? result_object(function, &results[BY_STUDENT]) : NULL);
    return object;
}

static JsonObject *verdict_object(const grade_verdict *verdict)
{
    const mistake fault = verdict->diagnosis.fault;
    JsonObject *object = json_object_new();
    set_text(object, "exercise", verdict->function->exercise);
    set_text(object, "function", verdict->function->name);
    set_text(object, "status", status_names[verdict->status]);
    set_text(object, "message", verdict->message);
    json_object_set_int_member(object, "inputs", verdict->trials->len);
    json_object_set_int_member(object, "inputs_passed", verdict->passed);
    set_text(object, "mistake", fault ? mistake_story_of(fault)->name : NULL);
    set_text(object, "pattern", verdict->diagnosis.pattern);
    set_text(object, "lesson", grade_lesson(verdict));
    json_object_set_object_member(object, "failure", verdict->failure ? failure_object(verdict) : NULL);
    set_text(object, "stderr", verdict->last_words);
    return object;
}

void grade_print_json(const grade_report *report)
{
    JsonObject *object = json_object_new();
    JsonArray *functions = json_array_new();
    set_text(object, "file", report->path);
    json_object_set_boolean_member(object, "passed", report->status == GRADE_PASS);
    set_text(object, "status", status_names[report->status]);
    set_text(object, "message", report->message);
    json_object_set_int_member(object, "seed", report->seed);
    set_text(object, "compiler_output", report->compiler_words ? report->compiler_words : "");
    for (int i = 0; i < report->count; i++)
        json_array_add_object_element(functions, verdict_object(&report->verdicts[i]));
    json_object_set_array_member(object, "functions", functions);

    g_autoptr(JsonNode) root = json_node_new(JSON_NODE_OBJECT);
    json_node_take_object(root, object);
    g_autofree char *text = json_to_string(root, TRUE);
    puts(text);
}
