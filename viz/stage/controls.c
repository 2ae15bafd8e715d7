#include "controls.h"

#include "cards.h"

static const double handle_reach = 14;
static const double nudges_per_range = 40;
static const double orbit_degrees_per_unit = 0.4, orbit_degrees_per_key = 10;

void draw_figure_handles(canvas *c, const controls *offered, const moment *m)
{
    for (int i = 0; i < offered->handle_count; i++) {
        const handle *h = &offered->handles[i];
        const bool focused = i + 1 == offered->focus;
        if (h->orbits)
            draw_orbit_sign(c, h->at, h->strip, focused);
        else if (m->values[PAPER] > 0)
            continue;
        else if ((h->strip.width == 0 || h->cards.count) && moment_is_spent(m))
            draw_marker(c, h->at, h->ink);
        else if (h->strip.width == 0 || !moment_parameter(m, h->parameter)->choices)
            draw_handle(c, h->at, h->ink, focused);
        else if (focused)
            draw_box(c, box_inset(h->strip, -2, -3), 8, (pen){.ink = INK_TEXT, .width = 2.5});
    }
}

void offer_button(canvas *c, controls *offered, button b, button_look look, const char *markup)
{
    draw_button(c, b.area, look, box_holds(b.area, offered->pointer), markup);
    if (look != BUTTON_DISABLED && offered->button_count < MOST_BUTTONS)
        offered->buttons[offered->button_count++] = b;
}

int button_under(const controls *offered, point at)
{
    for (int i = 0; i < offered->button_count; i++)
        if (box_holds(offered->buttons[i].area, at))
            return i;
    return -1;
}

int handle_under(const controls *offered, point at)
{
    return handle_within(offered, at, handle_reach);
}

int handle_within(const controls *offered, point at, double reach)
{
    int nearest = -1;
    double best = reach;
    for (int i = 0; i < offered->handle_count; i++) {
        const handle *h = &offered->handles[i];
        const double inside = h->orbits ? fmin(reach, 2 * handle_reach) : 0;
        const double away = h->strip.width > 0 && box_holds(h->strip, at) ? inside : distance(h->at, at);
        if (away <= best) {
            best = away;
            nearest = i;
        }
    }
    return nearest;
}

static void orbit_to(moment *m, double turn, double tilt)
{
    moment_move(m, VIEW_TURN, remainder(turn, 360));
    moment_move(m, VIEW_TILT, tilt);
}

/* From 0 at the left. */
static int slot_of_card(const handle *h, int index, const moment *m)
{
    return card_slot(m->values + h->cards.first, h->cards.count, index - h->cards.first);
}

/* The other cards close up round it, and all are left at whole places. */
static void move_card(const handle *h, double wanted, moment *m)
{
    const moment before = *m;
    const int from = slot_of_card(h, h->parameter, m), to = (int)CLAMP(wanted, 0, h->cards.count - 1);
    for (int index = h->cards.first; from != to && index < h->cards.first + h->cards.count; index++) {
        const int slot = slot_of_card(h, index, &before), closed = slot - (slot > from);
        moment_move(m, index, ceil(moment_parameter(m, index)->min) + (slot == from ? to : closed + (closed >= to)));
    }
}

void handle_drag(const handle *h, point to, moment *m)
{
    if (h->cards.count) {
        move_card(h, (to.x - h->cards.row.x) / h->cards.row.width * h->cards.count, m);
        return;
    }
    if (h->second >= 0) {
        const box area = h->over.area;
        const point kept = {CLAMP(to.x, area.x, area.x + area.width), CLAMP(to.y, area.y, area.y + area.height)};
        const point value = pane_from_page(&h->over, kept);
        moment_move(m, h->parameter, value.x);
        moment_move(m, h->second, value.y);
        return;
    }

    double best = INFINITY, best_t = 0;
    for (int i = 0; i + 1 < TRACK_POINTS; i++) {
        const point a = h->track[i], along = moved(h->track[i + 1], a, -1), offset = moved(to, a, -1);
        const double share = (offset.x * along.x + offset.y * along.y) / (along.x * along.x + along.y * along.y);
        const double t = fmin(fmax(share, 0), 1), away = distance(moved(a, along, t), to);
        if (away < best) {
            best = away;
            best_t = (i + t) / (TRACK_POINTS - 1);
        }
    }
    if (isfinite(best))
        moment_move(m, h->parameter, parameter_at(moment_parameter(m, h->parameter), best_t));
}

drag drag_begin(const handle *h, point at, moment *m)
{
    if (h->orbits)
        return (drag){*h, moved(at, pt(-m->values[VIEW_TURN], m->values[VIEW_TILT]), -1 / orbit_degrees_per_unit)};
    if (h->strip.width == 0)
        return (drag){*h, moved(h->at, at, -1)};
    handle_drag(h, at, m);
    return (drag){*h, {0, 0}};
}

void drag_to(const drag *d, point at, moment *m)
{
    if (d->held.orbits)
        orbit_to(m, (d->grip.x - at.x) * orbit_degrees_per_unit, (at.y - d->grip.y) * orbit_degrees_per_unit);
    else
        handle_drag(&d->held, moved(at, d->grip, 1), m);
}

void parameter_nudge(moment *m, int index, double sign, bool fine)
{
    const parameter *p = moment_parameter(m, index);
    const double value = m->values[index];
    const double coarse = parameter_at(p, parameter_fraction(p, value) + sign / nudges_per_range) - value;
    moment_move(m, index, value + sign * (fine ? p->step : fmax(fabs(coarse), p->step)));
}

void handle_nudge(const handle *h, point way, bool fine, moment *m)
{
    if (h->orbits) {
        const double degrees = fine ? 1 : orbit_degrees_per_key;
        orbit_to(m, m->values[VIEW_TURN] - degrees * way.x, m->values[VIEW_TILT] + degrees * way.y);
        return;
    }
    if (h->cards.count) {
        move_card(h, slot_of_card(h, h->parameter, m) + copysign(1, way.x - way.y), m);
        return;
    }
    if (h->second >= 0) {
        const bool across = way.x != 0;
        parameter_nudge(m, across ? h->parameter : h->second,
                        copysign(1, way.x * h->over.unit.x + way.y * h->over.unit.y), fine);
        return;
    }

    /* Follow the track if it runs roughly the key's way; otherwise right and up mean more. */
    const double fraction = parameter_fraction(moment_parameter(m, h->parameter), m->values[h->parameter]);
    const int i = CLAMP((int)(fraction * (TRACK_POINTS - 1)), 0, TRACK_POINTS - 2);
    const point along = moved(h->track[i + 1], h->track[i], -1);
    const double agreement = (way.x * along.x + way.y * along.y) / hypot(along.x, along.y);
    parameter_nudge(m, h->parameter, copysign(1, fabs(agreement) > 0.3 ? agreement : way.x - way.y), fine);
}
