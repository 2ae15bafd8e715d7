/* What the scripts do for the module. Texts are UTF-8, and colours 0xRRGGBB. */
#ifndef WEB_BROWSER_H
#define WEB_BROWSER_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define IMPORTED(from, name) __attribute__((import_module(#from), import_name(#name)))

/* page.js. `html` becomes the contents of the element with that id. */
IMPORTED(page, show) void browser_show(const char *id, const char *html);
IMPORTED(page, setLanguage) void browser_set_language(const char *code);
IMPORTED(page, openDialog) void browser_open_dialog(const char *id);
IMPORTED(page, confirm) bool browser_confirm(const char *question);
IMPORTED(page, fold) char *browser_fold(const char *text); /* see homework/name.h */

/* files.js */
IMPORTED(files, saveText) void browser_save_text(const char *file_name, const char *text);
IMPORTED(files, saveFigure) void browser_save_figure(const char *file_name, int width);
IMPORTED(files, choosePicture) void browser_choose_picture(void);

/* store.js */
IMPORTED(store, keepTheme) void browser_keep_theme(bool dark);
IMPORTED(store, keepLanguage) void browser_keep_language(const char *code);
IMPORTED(store, keepProgress) void browser_keep_progress(void);

/* Any text, for this tab only or for good. The caller frees what is stored, which is NULL if there is nothing. */
IMPORTED(store, stored) char *browser_stored(const char *key, bool tab_only);
IMPORTED(store, store) bool browser_store(const char *key, const char *text, bool tab_only);

/* canvas.js, whose operations are those of draw/device.h. */
IMPORTED(canvas, begin) void browser_begin(int width, int height, double scale, uint32_t paper);
IMPORTED(canvas, moveTo) void browser_move_to(double x, double y);
IMPORTED(canvas, lineTo) void browser_line_to(double x, double y);
IMPORTED(canvas, curveTo) void browser_curve_to(double x1, double y1, double x2, double y2, double x, double y);
IMPORTED(canvas, arc) void browser_arc(double x, double y, double radius, double from, double to);
IMPORTED(canvas, closePath) void browser_close_path(void);
IMPORTED(canvas, fill) void browser_fill(uint32_t rgb, double alpha, bool seamless);
IMPORTED(canvas, stroke) void browser_stroke(uint32_t rgb, double alpha, double width, int dash, bool square);
IMPORTED(canvas, clip) void browser_clip(double x, double y, double width, double height);
IMPORTED(canvas, zoom) void browser_zoom(double x, double y, double factor);
IMPORTED(canvas, restore) void browser_restore(void);
IMPORTED(canvas, pixels)
void browser_pixels(const uint32_t *rgba, int columns, int rows, bool smooth, double x, double y, double width,
                    double height);

/* The font holds for the calls that follow it. */
IMPORTED(canvas, font) void browser_font(int face, double size, bool italic, bool bold);
IMPORTED(canvas, measure) double browser_measure(const char *text, size_t length);
IMPORTED(canvas, write) void browser_write(const char *text, size_t length, uint32_t rgb, double x, double y);

#endif
