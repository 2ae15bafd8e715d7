/* Entry points for a reader's own picture, which the browser decodes. */
#include "render/picture.h"
#include "visit.h"

enum {
    LONGEST_SIDE = 8192 /* of a canvas that every browser can make */
};

static char *file_name;
static png_orientation turn;

static void refuse(const char *cause)
{
    append(&visitor.notice, _("cannot use '%s': "), file_name);
    append(&visitor.notice, "%s\n", cause);
}

static bool check(const uint8_t *bytes, size_t length)
{
    AUTO_FREE char *why_not = NULL;
    if (!picture_check(bytes, length, &why_not))
        refuse(why_not);
    return !why_not;
}

/* Returns whether the file is small enough to read. */
EXPORTED(offerPicture) bool web_offer_picture(char *name, double length)
{
    free(file_name);
    file_name = name;
    return length <= PICTURE_MOST_MEGABYTES * 1e6 || check(NULL, SIZE_MAX);
}

/* Returns whether it is worth decoding. */
EXPORTED(checkPicture) bool web_check_picture(uint8_t *bytes, size_t length)
{
    const bool sound = check(bytes, length);
    turn = picture_png_orientation(bytes, length);
    free(bytes);
    return sound;
}

EXPORTED(refusePicture) void web_refuse_picture(bool was_read)
{
    refuse(was_read ? _("it is damaged: this browser cannot decode it") : _("it is a folder, or cannot be read"));
}

/* What to shrink a decoded picture by. */
EXPORTED(pictureScale) double web_picture_scale(double width, double height)
{
    return fmin(1, fmin(PICTURE_SHORT_SIDE / fmin(width, height), LONGEST_SIDE / fmax(width, height)));
}

EXPORTED(usePicture) void web_use_picture(uint8_t *rgba, int width, int height)
{
    const int left_to_do = turn.follows_pixels ? turn.orientation : 0;
    const picture_role role = picture_use((decoded_picture){width, height, 4, 4 * (size_t)width, rgba, left_to_do});
    free(rgba);
    visitor.own_picture = true;
    append(&visitor.notice,
           role == PICTURE_SKY ? _("'%s' is now the sky, in the lessons that have one.")
                               : _("'%s' is now the slide and the texture, in the lessons that have them."),
           file_name);
    append(&visitor.notice, "\n");
}
