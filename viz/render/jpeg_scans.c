/* A JPEG has no checksum, and browsers and gdk-pixbuf show one with a hole in it as if it were sound. This counts its
 * blocks by skipping their Huffman codes (ITU-T T.81, annexes F and G), and computes no pixel. */
#include "jpeg_scans.h"

#include <string.h>

enum {
    HUFFMAN_TABLES = 0xC4,
    START_OF_SCAN = 0xDA,
    RESTART_INTERVAL = 0xDD,
    LONGEST_CODE = 16,
    MOST_COMPONENTS = 4,
    MOST_SCANS = 255,     /* encoders write about ten */
    MOST_STRAY_BYTES = 64 /* after the last block, where some cameras leave a few, or pad with zeros */
};

/* For each run of 16 bits: 256 times the length of the code that begins it, plus its symbol. 0 if none does. */
typedef uint16_t code_table[1 << LONGEST_CODE];

typedef struct component {
    int id, across, down; /* its blocks in one unit of an interleaved scan */
    const uint16_t *dc, *ac;
    uint64_t *nonzero; /* in a progressive picture, a bit for each coefficient of each block */
} component;

typedef struct reader {
    const uint8_t *at, *end;
    uint64_t bits;
    int count, invented; /* of the bits held, and how many zeros stood in for those after the data's end */
    bool broken;

    bool progressive;
    int width, height, most_across, most_down, component_count, restart_interval;
    component components[MOST_COMPONENTS];
    const uint8_t *definitions[8]; /* four DC tables, then four AC */
    code_table tables[8];

    int first, last, empty_blocks; /* the scan's band of coefficients, and the blocks to come with nothing new in it */
    bool refining;
} reader;

static int two_bytes(const uint8_t *bytes)
{
    return bytes[0] << 8 | bytes[1];
}

jpeg_segment jpeg_next_segment(const uint8_t **at, const uint8_t *end)
{
    for (const uint8_t *p = *at; end - p >= 2 && (p = memchr(p, 0xFF, (size_t)(end - p - 1))); p++) {
        if (p[1] == JPEG_END)
            return (jpeg_segment){JPEG_END, NULL, 0};
        if (p[1] == 0xFF || p[1] < JPEG_BASELINE || (p[1] >= JPEG_FIRST_RESTART && p[1] < JPEG_END))
            continue;
        const int length = end - p >= 4 ? MAX(two_bytes(p + 2), 2) : 2;
        if (end - p < 2 + length)
            break;
        *at = p + 2 + length;
        return (jpeg_segment){p[1], p + 4, (size_t)length - 2};
    }
    return (jpeg_segment){0};
}

static bool at_marker(const reader *r)
{
    return r->end - r->at < 2 || (r->at[0] == 0xFF && r->at[1] != 0);
}

static int next_byte(reader *r)
{
    const int byte = *r->at;
    r->at += byte == 0xFF ? 2 : 1;
    return byte;
}

static int peek(reader *r, int count)
{
    for (; r->count < count; r->count += 8) {
        const bool over = at_marker(r);
        r->bits = r->bits << 8 | (uint64_t)(over ? 0 : next_byte(r));
        r->invented += over ? 8 : 0;
    }
    return (int)(r->bits >> (r->count - count) & ((1u << count) - 1));
}

static int take(reader *r, int count)
{
    const int value = peek(r, count);
    r->count -= count;
    r->broken |= r->invented > r->count;
    return value;
}

static int take_symbol(reader *r, const uint16_t *table)
{
    const int entry = table[peek(r, LONGEST_CODE)];
    r->broken |= entry == 0;
    take(r, entry >> 8);
    return entry & 255;
}

/* Passes `zeros` coefficients that are still zero. When refining, each other one on the way has a bit. */
static int pass_zeros(reader *r, uint64_t nonzero, int place, int zeros)
{
    if (!r->refining)
        return place + zeros;
    for (; place <= r->last && (nonzero >> place & 1 || zeros-- > 0); place++)
        take(r, (int)(nonzero >> place & 1));
    return place;
}

static void skip_block(reader *r, const component *of, uint64_t *nonzero)
{
    if (r->first == 0)
        take(r, r->refining ? 1 : take_symbol(r, of->dc) & 15);
    int place = MAX(r->first, 1);
    while (place <= r->last && r->empty_blocks == 0 && !r->broken) {
        const int symbol = take_symbol(r, of->ac), zeros = symbol >> 4, size = symbol & 15;
        if (size == 0 && zeros < 15) {
            r->empty_blocks = (1 << zeros) + take(r, zeros);
            break;
        }
        take(r, size);
        place = pass_zeros(r, *nonzero, place, zeros);
        r->broken |= size > 0 && place > r->last;
        *nonzero |= (uint64_t)(size > 0) << (place++ & 63);
    }
    if (r->empty_blocks > 0) {
        if (*nonzero)
            pass_zeros(r, *nonzero, place, 64);
        r->empty_blocks--;
    }
}

/* Moves to the marker that must follow a scan, or one of its intervals. */
static void finish_interval(reader *r, bool may_be_padded)
{
    int stray = 0;
    while (!at_marker(r))
        stray += next_byte(r) != 0 || !may_be_padded;
    while (r->end - r->at > 2 && r->at[1] == 0xFF)
        r->at++;
    r->broken |= stray > MOST_STRAY_BYTES;
    r->count = r->invented = r->empty_blocks = 0;
}

static int units_in(int pixels, int blocks, int most_blocks)
{
    return (pixels * blocks + 8 * most_blocks - 1) / (8 * most_blocks);
}

static void skip_units(reader *r, component *const *parts, int count)
{
    const bool alone = count == 1;
    const int units = units_in(r->width, alone ? parts[0]->across : 1, r->most_across) *
                      units_in(r->height, alone ? parts[0]->down : 1, r->most_down);
    const bool remembers = alone && r->first > 0;
    if (remembers && !parts[0]->nonzero)
        parts[0]->nonzero = NEW_ZEROED(uint64_t, (size_t)units);
    uint64_t forgotten = 0;
    for (int unit = 0; unit < units && !r->broken; unit++) {
        if (unit > 0 && r->restart_interval > 0 && unit % r->restart_interval == 0) {
            finish_interval(r, false);
            r->broken |= r->end - r->at < 2 || r->at[1] != JPEG_FIRST_RESTART + (unit / r->restart_interval - 1) % 8;
            r->at += r->broken ? 0 : 2;
        }
        for (int i = 0; i < count; i++)
            for (int block = alone ? 1 : parts[i]->across * parts[i]->down; block > 0; block--)
                skip_block(r, parts[i], remembers ? &parts[i]->nonzero[unit] : &forgotten);
    }
    finish_interval(r, true);
}

/* NULL if the file has no such table: a frame from a webcam relies on the standard ones. */
static const uint16_t *expanded_table(reader *r, int index)
{
    const uint8_t *counts = r->definitions[index];
    if (!counts)
        return NULL;
    const uint8_t *symbol = counts + LONGEST_CODE;
    uint16_t *entry = r->tables[index], *const end = entry + COUNT_OF(r->tables[0]);
    memset(entry, 0, sizeof(code_table));
    for (int length = 1; length <= LONGEST_CODE; length++)
        for (int code = 0; code < counts[length - 1]; code++, symbol++)
            for (int run = 0; run < 1 << (LONGEST_CODE - length) && entry < end; run++)
                *entry++ = (uint16_t)(length << 8 | *symbol);
    return r->tables[index];
}

/* Each read_ function returns false for what it cannot follow, which is then left to the decoder. */
static bool read_scan(reader *r, jpeg_segment header)
{
    const int count = header.length > 0 ? header.data[0] : 0;
    if (count < 1 || count > r->component_count || header.length < 4 + 2 * (size_t)count)
        return false;
    const uint8_t *field = header.data + 1, *band = field + 2 * (size_t)count;
    r->first = r->progressive ? band[0] : 0;
    r->last = r->progressive ? MIN(band[1], 63) : 63;
    r->refining = r->progressive && band[2] >> 4;
    component *parts[MOST_COMPONENTS];
    for (int i = 0; i < count; i++, field += 2) {
        component *part = r->components + i;
        while (part < r->components + r->component_count && part->id != field[0])
            part++;
        if (part == r->components + r->component_count)
            return false;
        part->dc = expanded_table(r, field[1] >> 4 & 3);
        part->ac = expanded_table(r, 4 + (field[1] & 3));
        if ((r->first == 0 && !r->refining && !part->dc) || (r->last > 0 && !part->ac))
            return false;
        parts[i] = part;
    }
    skip_units(r, parts, count);
    return true;
}

static bool read_frame(reader *r, jpeg_segment frame)
{
    const int count = frame.length > 5 ? frame.data[5] : 0;
    if (r->component_count > 0 || count < 1 || count > MOST_COMPONENTS || frame.length < 6 + 3 * (size_t)count)
        return false;
    r->progressive = frame.marker == JPEG_PROGRESSIVE;
    r->height = two_bytes(frame.data + 1);
    r->width = two_bytes(frame.data + 3);
    r->most_across = r->most_down = 1;
    for (const uint8_t *field = frame.data + 6; r->component_count < count; field += 3) {
        const component part = {.id = field[0], .across = MAX(field[1] >> 4, 1), .down = MAX(field[1] & 15, 1)};
        r->most_across = MAX(r->most_across, part.across);
        r->most_down = MAX(r->most_down, part.down);
        r->components[r->component_count++] = part;
    }
    return true;
}

static bool read_tables(reader *r, jpeg_segment tables)
{
    for (size_t at = 0; at + LONGEST_CODE < tables.length;) {
        const uint8_t *table = tables.data + at;
        r->definitions[(table[0] >> 4 ? 4 : 0) + (table[0] & 3)] = table + 1;
        at += 1 + LONGEST_CODE;
        for (int length = 1; length <= LONGEST_CODE; length++)
            at += table[length];
        if (at > tables.length)
            return false;
    }
    return true;
}

bool jpeg_scans_fit(const uint8_t *bytes, size_t length)
{
    AUTO_FREE reader *r = NEW_ZEROED(reader, 1);
    r->at = bytes;
    r->end = bytes + length;
    int scans = 0;
    for (bool following = true; following && !r->broken;) {
        const jpeg_segment next = jpeg_next_segment(&r->at, r->end);
        if (next.marker == START_OF_SCAN) {
            r->broken = ++scans > MOST_SCANS;
            following = read_scan(r, next);
        } else if (next.marker == HUFFMAN_TABLES) {
            following = read_tables(r, next);
        } else if (next.marker == RESTART_INTERVAL && next.length >= 2) {
            r->restart_interval = two_bytes(next.data);
        } else if (next.marker >= JPEG_BASELINE && next.marker < JPEG_FIRST_RESTART) {
            following = next.marker <= JPEG_PROGRESSIVE && read_frame(r, next);
        } else {
            following = next.marker != 0 && next.marker != JPEG_END;
        }
    }
    for (int i = 0; i < MOST_COMPONENTS; i++)
        free(r->components[i].nonzero);
    return !r->broken;
}
