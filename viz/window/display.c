#include "display.h"

#include "chrome.h"

#include <string.h>

static const double fade_milliseconds = 250, slow_frame_milliseconds = 25;

bool display_open(display *d)
{
    /* Most of the screen, so that the page is readable where window units are raw pixels, as on X11 at 4K. */
    SDL_Rect screen = {0, 0, PAGE_WIDTH, PAGE_HEIGHT};
    SDL_GetDisplayUsableBounds(0, &screen);
    const double fit = fmin(screen.w / (double)PAGE_WIDTH, screen.h / (double)PAGE_HEIGHT);
    const double scale = fmax(0.75 * fit, fmin(0.94 * fit, 1));

    d->window =
        SDL_CreateWindow("projviz", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, (int)(scale * (double)PAGE_WIDTH),
                         (int)(scale * (double)PAGE_HEIGHT), SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
    if (!d->window)
        return false;
    SDL_SetWindowMinimumSize(d->window, PAGE_WIDTH / 2, PAGE_HEIGHT / 2);
    d->renderer = SDL_CreateRenderer(d->window, -1, 0);
    return d->renderer;
}

void display_close(display *d)
{
    g_clear_pointer(&d->fading, cairo_surface_destroy);
    g_clear_pointer(&d->surface, cairo_surface_destroy);
    g_clear_pointer(&d->renderer, SDL_DestroyRenderer);
}

point display_pixel(const display *d, int x, int y)
{
    int width, height;
    SDL_GetWindowSize(d->window, &width, &height);
    const double density = (double)cairo_image_surface_get_width(d->surface) / MAX(width, 1);
    return pt(x * density, y * density);
}

static void fit_surface(display *d, int width, int height, bool fade)
{
    const bool resized = !d->surface || cairo_image_surface_get_width(d->surface) != width ||
                         cairo_image_surface_get_height(d->surface) != height;
    if (resized) {
        g_clear_pointer(&d->fading, cairo_surface_destroy);
        g_clear_pointer(&d->surface, cairo_surface_destroy);
        g_clear_pointer(&d->texture, SDL_DestroyTexture);
        d->texture = SDL_CreateTexture(d->renderer, SDL_PIXELFORMAT_RGB888, SDL_TEXTUREACCESS_STREAMING, width, height);
    } else if (fade) {
        g_clear_pointer(&d->fading, cairo_surface_destroy);
        d->fading = g_steal_pointer(&d->surface);
        d->fade_start = SDL_GetTicks64();
    }
    if (!d->surface)
        d->surface = cairo_image_surface_create(CAIRO_FORMAT_RGB24, width, height);
}

static void paint_fade(display *d, cairo_t *cr, bool interrupted)
{
    const double remaining = 1 - (double)(SDL_GetTicks64() - d->fade_start) / fade_milliseconds;
    if (remaining <= 0 || interrupted) {
        g_clear_pointer(&d->fading, cairo_surface_destroy);
        return;
    }
    cairo_set_source_surface(cr, d->fading, 0, 0);
    cairo_paint_with_alpha(cr, remaining * remaining);
}

static void follow_shell(display *d, shell *sh)
{
    const moment *m = shell_moment(sh);
    g_autofree char *title = g_strdup_printf(_("projviz: %s, step %d"), m->lesson->name, m->step + 1);
    if (strcmp(title, SDL_GetWindowTitle(d->window)) != 0)
        SDL_SetWindowTitle(d->window, title);
    if (sh->full_screen != ((SDL_GetWindowFlags(d->window) & SDL_WINDOW_FULLSCREEN) != 0))
        SDL_SetWindowFullscreen(d->window, sh->full_screen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
}

bool display_show(display *d, shell *sh)
{
    int width, height;
    if (SDL_GetRendererOutputSize(d->renderer, &width, &height) != 0)
        return false;
    fit_surface(d, MAX(width, 1), MAX(height, 1), d->shown != shell_moment(sh) && !sh->study.progress.still);
    d->shown = shell_moment(sh);

    cairo_t *cr = cairo_create(d->surface);
    const bool moving = sh->dragging || shell_is_playing(sh);
    const Uint64 start = SDL_GetTicks64();
    sh->hurried &= moving;
    shell_draw(sh, cr, MAX(width, 1), MAX(height, 1), NULL);
    sh->hurried |= moving && (double)(SDL_GetTicks64() - start) > slow_frame_milliseconds;
    if (d->fading)
        paint_fade(d, cr, moving);
    const cairo_status_t status = cairo_status(cr);
    cairo_destroy(cr);
    if (status != CAIRO_STATUS_SUCCESS) {
        SDL_SetError("%s", cairo_status_to_string(status));
        return false;
    }

    cairo_surface_flush(d->surface);
    if (!d->texture || SDL_UpdateTexture(d->texture, NULL, cairo_image_surface_get_data(d->surface),
                                         cairo_image_surface_get_stride(d->surface)) != 0)
        return false;
    SDL_RenderCopy(d->renderer, d->texture, NULL, NULL);
    SDL_RenderPresent(d->renderer);
    follow_shell(d, sh);
    return true;
}
