#include "formula.h"

static const double formula_size = 24;
static const double axis_height = 0.26; /* of fraction bars and minus signs above the baseline, in ems */

/* The layout is a flat list of pieces. A span is a run of them that moves as one, with its origin on the baseline. */
typedef struct piece {
    enum {
        GLYPHS,
        STROKE,
        CURVE,
        HIGHLIGHT
    } kind;
    point from, to;
    double bulge;
    ink ink;
    typeset_text *glyphs;
} piece;

typedef struct span {
    size_t first, end;
    double width, ascent, descent;
} span;

typedef struct style {
    double size;
    ink ink;
    bool tight; /* no space round operators, as in scripts */
} style;

typedef struct setter {
    canvas *c;
    piece *pieces;
    size_t count;
} setter;

static span set_row(setter *p, const markup_node *first, const markup_node *end, style s);

static span empty_span(const setter *p)
{
    return (span){.first = p->count, .end = p->count};
}

static void shift(setter *p, span s, double x, double y)
{
    for (size_t i = s.first; i < s.end; i++) {
        piece *moving = &p->pieces[i];
        moving->from = moved(moving->from, pt(x, y), 1);
        moving->to = moved(moving->to, pt(x, y), 1);
    }
}

/* Puts `part` at (x, y) in `whole`, which grows to hold it. */
static void place(setter *p, span *whole, span part, double x, double y)
{
    shift(p, part, x, y);
    whole->end = p->count;
    whole->width = fmax(whole->width, x + part.width);
    whole->ascent = fmax(whole->ascent, part.ascent - y);
    whole->descent = fmax(whole->descent, part.descent + y);
}

static void add(setter *p, span *whole, piece added)
{
    APPEND(p->pieces, p->count, added);
    whole->end = p->count;
}

static void add_stroke(setter *p, span *whole, point from, point to, style s)
{
    add(p, whole, (piece){.kind = STROKE, .from = from, .to = to, .ink = s.ink});
}

static span set_glyphs(setter *p, const markup_node *leaf, style s)
{
    canvas *c = p->c;
    const bool italic = leaf->kind == MARKUP_LETTER;
    const text_run letters = {leaf->text, leaf->length,     FACE_MATH,
                              1,          .italic = italic, .rgb = theme_colour(c->dark, s.ink)};
    const text_block block = {canvas_keep(c, copy_of(&letters, sizeof letters)), 1, FACE_MATH,
                              .size = s.size * c->math_scale};
    text_extent extent;
    typeset_text *glyphs = c->operations->set_text(c->device, &block, &extent);
    span run = {p->count, 0, extent.width + (italic ? 0.05 * s.size : 0), 0.72 * s.size, 0.22 * s.size};
    add(p, &run, (piece){.kind = GLYPHS, .glyphs = glyphs});
    return run;
}

static span set_children(setter *p, const markup_node *node, style s)
{
    return set_row(p, node->first, NULL, s);
}

static span set_fraction(setter *p, const markup_node *node, style s)
{
    span whole = empty_span(p);
    const span top = set_children(p, node->first, s), bottom = set_children(p, node->first->next, s);
    const double width = fmax(top.width, bottom.width) + 0.4 * s.size, bar = -axis_height * s.size;
    place(p, &whole, top, (width - top.width) / 2, bar - 0.12 * s.size - top.descent);
    place(p, &whole, bottom, (width - bottom.width) / 2, bar + 0.16 * s.size + bottom.ascent);
    add_stroke(p, &whole, pt(0.1 * s.size, bar), pt(width - 0.1 * s.size, bar), s);
    whole.width = width;
    return whole;
}

static span set_root(setter *p, const markup_node *node, style s)
{
    span whole = empty_span(p);
    place(p, &whole, set_children(p, node, s), 0.7 * s.size, 0);
    whole.ascent += 0.14 * s.size;
    const point path[] = {{0.08 * s.size, -0.25 * s.size},
                          {0.2 * s.size, -0.33 * s.size},
                          {0.38 * s.size, whole.descent},
                          {0.62 * s.size, -whole.ascent},
                          {whole.width, -whole.ascent}};
    for (size_t i = 1; i < COUNT_OF(path); i++)
        add_stroke(p, &whole, path[i - 1], path[i], s);
    return whole;
}

static span in_brackets(setter *p, span inner, style s, bool square)
{
    const double margin = 0.42 * s.size, reach = 0.22 * s.size;
    span whole = {.first = inner.first};
    place(p, &whole, inner, margin, 0);
    whole.width += margin;
    for (int right = 0; right < 2; right++) {
        const double outer = right ? whole.width - 0.1 * s.size : 0.1 * s.size, tip = outer + (right ? -reach : reach);
        const point top = {tip, -whole.ascent}, bottom = {tip, whole.descent};
        if (square) {
            add_stroke(p, &whole, top, pt(outer, top.y), s);
            add_stroke(p, &whole, pt(outer, top.y), pt(outer, bottom.y), s);
            add_stroke(p, &whole, pt(outer, bottom.y), bottom, s);
        } else {
            add(p, &whole, (piece){CURVE, top, bottom, outer - tip, s.ink, NULL});
        }
    }
    return whole;
}

static span set_matrix(setter *p, const markup_node *node, style s)
{
    enum {
        MOST = 4
    };
    span whole = empty_span(p), cells[MOST][MOST] = {0}, rows[MOST] = {0};
    double widths[MOST] = {0}, height = 0;
    const double gap = 0.55 * s.size, leading = 0.16 * s.size;
    int row = 0, column;
    for (const markup_node *line = node->first; line; line = line->next, row++) {
        column = 0;
        for (const markup_node *entry = line->first; entry; entry = entry->next, column++) {
            if (row >= MOST || column >= MOST) {
                canvas_fault(p->c, "a matrix has over %d rows or columns", MOST);
                break;
            }
            const span cell = cells[row][column] = set_children(p, entry, (style){0.88 * s.size, s.ink, false});
            widths[column] = fmax(widths[column], cell.width);
            rows[row].ascent = fmax(rows[row].ascent, cell.ascent + leading / 2);
            rows[row].descent = fmax(rows[row].descent, cell.descent + leading / 2);
        }
    }

    for (row = 0; row < MOST; row++)
        height += rows[row].ascent + rows[row].descent;
    double y = -height / 2 - axis_height * s.size;
    whole.ascent = -y;
    whole.descent = y + height;
    for (row = 0; row < MOST && rows[row].ascent > 0; row++) {
        double x = 0;
        for (column = 0; column < MOST && widths[column] > 0; x += widths[column++] + gap)
            place(p, &whole, cells[row][column], x + (widths[column] - cells[row][column].width) / 2,
                  y + rows[row].ascent);
        whole.width = x - gap;
        y += rows[row].ascent + rows[row].descent;
    }
    return in_brackets(p, whole, s, true);
}

static span set_atom(setter *p, const markup_node *node, style s)
{
    span atom;
    switch (node->kind) {
    case MARKUP_INK:
        return set_children(p, node, (style){s.size, node->ink, s.tight});
    case MARKUP_FRACTION:
        return set_fraction(p, node, s);
    case MARKUP_ROOT:
        return set_root(p, node, s);
    case MARKUP_PARENTHESES:
        return in_brackets(p, set_children(p, node, s), s, false);
    case MARKUP_MATRIX:
        return set_matrix(p, node, s);
    case MARKUP_LIT:
        atom = set_children(p, node, s);
        add(p, &atom,
            (piece){HIGHLIGHT, {-4, -atom.ascent - 1}, {atom.width + 4, atom.descent}, 0, INK_HIGHLIGHT, NULL});
        return atom;
    case MARKUP_FUNCTION:
        atom = set_glyphs(p, node, s);
        atom.width += markup_is_one_of(node->next, "(") ? 0 : 0.15 * s.size;
        return atom;
    default:
        return node->text ? set_glyphs(p, node, s) : set_children(p, node, s);
    }
}

static span set_row(setter *p, const markup_node *first, const markup_node *end, style s)
{
    span row = empty_span(p);
    double atom_ascent = s.size;
    bool after_operand = false; /* tells subtraction from a negative sign */
    for (const markup_node *node = first; node && node != end; node = node->next) {
        if (node->kind == MARKUP_SPACE) {
            row.width += 0.5 * s.size;
        } else if (node->kind == MARKUP_SUBSCRIPT || node->kind == MARKUP_SUPERSCRIPT) {
            const double rise = node->kind == MARKUP_SUPERSCRIPT ? atom_ascent - 0.32 * s.size : -0.2 * s.size;
            place(p, &row, set_children(p, node, (style){0.72 * s.size, s.ink, true}), row.width, -rise);
        } else {
            const bool relation = markup_is_relation(node), sign = markup_is_one_of(node, "+−·×±"),
                       comma = markup_is_one_of(node, ",:");
            const double binary_space = markup_is_one_of(node, "/") ? 0.08 : sign && after_operand ? 0.22 : 0;
            const double space = s.tight ? 0 : relation ? 0.3 : binary_space;
            const double lead = after_operand && node->kind == MARKUP_FUNCTION ? 0.15 : 0;
            after_operand = !relation && !sign && !comma && !markup_is_one_of(node, "([/");
            const span atom = set_atom(p, node, s);
            place(p, &row, atom, row.width + (space + lead) * s.size, 0);
            atom_ascent = atom.ascent;
            row.width += (comma ? 0.25 : space) * s.size;
        }
    }
    return row;
}

static span set_lines(setter *p, const markup_node *lines)
{
    const style s = {formula_size, INK_TEXT, false};
    span block = empty_span(p);
    AUTO_FREE span *unaligned = NULL;
    size_t unaligned_count = 0;
    double indent = 0, y = 0;
    for (const markup_node *line = lines->first; line; line = line->next) {
        const markup_node *relation = line->first;
        while (relation && !markup_is_relation(relation))
            relation = relation->next;
        const span left = set_row(p, line->first, relation, s), right = set_row(p, relation, NULL, s);
        y += fmax(left.ascent, right.ascent) + (y > 0 ? 0.5 * formula_size : 0);
        if (relation) {
            indent = fmax(indent, left.width);
            place(p, &block, left, -left.width, y);
            place(p, &block, right, 0, y);
        } else {
            shift(p, left, 0, y);
            APPEND(unaligned, unaligned_count, left);
        }
        y += fmax(left.descent, right.descent);
    }

    block.end = p->count;
    shift(p, block, indent, 0);
    block.width += indent;
    for (size_t i = 0; i < unaligned_count; i++) {
        shift(p, unaligned[i], -indent, 0);
        block.width = fmax(block.width, unaligned[i].width);
    }
    block.descent = y;
    return block;
}

static void draw_piece(canvas *c, const piece *it)
{
    const point a = it->from, b = it->to;
    if (it->kind == HIGHLIGHT) {
        fill_box(c, (box){a.x, a.y, b.x - a.x, b.y - a.y}, 4, it->ink, 0.4);
        return;
    }
    if (it->kind == GLYPHS) {
        c->operations->show_text(c->device, it->glyphs, a, 0);
        return;
    }
    canvas_move_to(c, a);
    if (it->kind == CURVE)
        canvas_curve_to(c, pt(a.x + 1.3 * it->bulge, between(a, b, 0.25).y),
                        pt(a.x + 1.3 * it->bulge, between(a, b, 0.75).y), b);
    else
        canvas_line_to(c, b);
    canvas_stroke(c, (pen){.ink = it->ink, .width = 1.2});
}

point formula_extent(canvas *c, const char *source)
{
    setter p = {.c = c};
    const span block = set_lines(&p, parse_formula(c, source));
    free(p.pieces);
    return pt(block.width, block.descent);
}

void draw_formula(canvas *c, box area, const char *source)
{
    setter p = {.c = c};
    const span block = set_lines(&p, parse_formula(c, source));

    /* Shrink in coarse steps, so that one digit more does not make the whole formula breathe. */
    const double fit = fmin(1, fmin(area.width / block.width, area.height / block.descent));
    const double shrink = fmax(floor(fit * 16) / 16, 0.25);
    if (shrink < 0.75)
        canvas_fault(c, "formula is larger than its box: %s", source);

    canvas_zoom(c, pt(area.x, area.y + (area.height - shrink * block.descent) / 2), shrink);
    for (int pass = 0; pass < 2; pass++) /* highlights first, since they lie underneath */
        for (size_t i = 0; i < p.count; i++)
            if ((p.pieces[i].kind == HIGHLIGHT) == (pass == 0))
                draw_piece(c, &p.pieces[i]);
    canvas_restore(c);
    free(p.pieces);
}
