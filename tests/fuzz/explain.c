/* libFuzzer target for the readers and all that follows it: make fuzz */
#include "explain/output/reports.h"

#include <json-glib/json-glib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_log_set_always_fatal(G_LOG_LEVEL_WARNING | G_LOG_LEVEL_CRITICAL);
    inquiry asked = {.has_point = true, .point = {1, 2, -3}};
    graphics_api_named((const char *[]){"", "opengl", "vulkan"}[size % 3], &asked.api);
    asked.size = size % 2 ? (prj_vec2){640, 480} : asked.size;

    g_autoptr(GError) error = NULL;
    g_autoptr(explanation) e = explanation_from_bytes((const char *)data, size, asked, &error);
    if (!e) {
        g_assert(error && !strchr(error->message, '\n') && g_utf8_validate(error->message, -1, NULL));
        return 0;
    }
    g_assert(first_camera(e) || e->found.faults->len > 0);
    g_autofree char *text = text_report(e, true);
    g_assert(g_utf8_validate(text, -1, NULL) && !strchr(text, '\x1b'));

    if (first_camera(e)) /* the other readings would only repeat the work */
        g_array_set_size(first_camera(e)->readings, MIN(first_camera(e)->readings->len, 2));
    g_autofree char *json = json_report(e, NULL);
    g_autoptr(JsonNode) parsed = json_from_string(json, NULL);
    g_assert(parsed);
    return 0;
}
