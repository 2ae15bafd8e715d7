#include "strings.h"

#include <stdio.h>

char *printed_list(const char *format, va_list arguments)
{
    va_list again;
    va_copy(again, arguments);
    const int length = vsnprintf(NULL, 0, format, again);
    va_end(again);
    if (length < 0)
        bug("a text is too long");
    char *text = NEW(char, (size_t)length + 1);
    vsnprintf(text, (size_t)length + 1, format, arguments);
    return text;
}

char *printed(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    char *text = printed_list(format, arguments);
    va_end(arguments);
    return text;
}

char *trimmed(const char *text, size_t length)
{
    static const char blanks[] = " \t\n\v\f\r";
    const size_t start = strspn(text, blanks);
    while (length > start && strchr(blanks, text[length - 1]))
        length--;
    return printed("%.*s", length > start ? (int)(length - start) : 0, text + start);
}

void append(char **text, const char *format, ...)
{
    if (!text)
        return;
    va_list arguments;
    va_start(arguments, format);
    AUTO_FREE char *tail = printed_list(format, arguments);
    va_end(arguments);
    const size_t length = *text ? strlen(*text) : 0, added = strlen(tail) + 1;
    *text = resized(*text, length + added, 1);
    memcpy(*text + length, tail, added);
}

char *next_field(const char **rest, const char *separators)
{
    const char *start = *rest;
    if (!start || !*start)
        return NULL;
    const size_t length = strcspn(start, separators);
    *rest += length + (start[length] != '\0');
    return trimmed(start, length);
}

char *percent_encoded(const char *text)
{
    static const char plain[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-+._";
    char *coded = NEW_ZEROED(char, 1);
    for (; *text; text++)
        append(&coded, strchr(plain, *text) ? "%c" : "%%%02X", (unsigned char)*text);
    return coded;
}

char *percent_decoded(char *text)
{
    char *out = text;
    for (const char *at = text; *at; at++) {
        const bool coded = *at == '%' && strspn(at + 1, "0123456789abcdefABCDEF") >= 2 && !starts_with(at, "%00");
        *out++ = coded ? (char)strtol((char[]){at[1], at[2], '\0'}, NULL, 16) : *at;
        at += coded ? 2 : 0;
    }
    *out = '\0';
    return text;
}

char *lowered(char *text)
{
    for (char *at = text; *at; at++)
        if (*at >= 'A' && *at <= 'Z')
            *at += 'a' - 'A';
    return text;
}

bool starts_with(const char *text, const char *prefix)
{
    return strncmp(text, prefix, strlen(prefix)) == 0;
}

static int take_folded(const char **text)
{
    if (starts_with(*text, "−")) {
        *text += strlen("−");
        return '-';
    }
    const unsigned char byte = (unsigned char)*(*text)++;
    return byte == '_' ? '-' : byte >= 'A' && byte <= 'Z' ? byte - 'A' + 'a' : byte;
}

bool same_name(const char *a, const char *b)
{
    while (*a && *b)
        if (take_folded(&a) != take_folded(&b))
            return false;
    return !*a && !*b;
}

/* 0 for what is not UTF-8. */
static uint32_t decode(const char *text, size_t *length)
{
    static const uint32_t least[] = {0, 0, 0x80, 0x800, 0x10000};
    const unsigned char *bytes = (const unsigned char *)text;
    *length = bytes[0] >= 0xf0 ? 4 : bytes[0] >= 0xe0 ? 3 : bytes[0] >= 0xc0 ? 2 : 1;
    if (*length == 1)
        return bytes[0] < 0x80 ? bytes[0] : 0;
    uint32_t code = bytes[0] & (0xffu >> *length);
    for (size_t i = 1; i < *length; i++) {
        if ((bytes[i] & 0xc0) != 0x80)
            return 0;
        code = code << 6 | (bytes[i] & 0x3fu);
    }
    return code < least[*length] || code > 0x10ffff || (code >= 0xd800 && code < 0xe000) ? 0 : code;
}

size_t character_length(const char *text)
{
    size_t length;
    return decode(text, &length) ? length : 0;
}

bool starts_with_letter(const char *text)
{
    static const uint32_t ranges[][2] = {{'A', 'Z'},   {'a', 'z'},    {0xc0, 0xd6},
                                         {0xd8, 0xf6}, {0xf8, 0x24f}, {0x391, 0x481}};
    size_t length;
    const uint32_t code = decode(text, &length);
    for (size_t i = 0; i < COUNT_OF(ranges); i++)
        if (code >= ranges[i][0] && code <= ranges[i][1])
            return true;
    return false;
}
