/* What the challenges answer. In a header, so that the compiler checks each format. */
#ifndef LESSONS_CAMERA_REPLIES_H
#define LESSONS_CAMERA_REPLIES_H

#include "base/base.h"

static const char pose_right[] = N_("On the world's own grid the eye is at $x = %g$, $z = %g$. $V$ undoes the camera's "
                                    "turn, so that is the opposite of the world's: $%g°$, counting left as positive.");
static const char pose_turned_with_the_world[] =
    N_("That turns the camera the same way as the world. $V$ undoes the camera's turn, so the two are opposite.");
static const char pose_slide_for_eye[] = N_("That is where the world's origin lies in view space, the last column of "
                                            "$V$. We want the inverse: where the eye lies in the world.");
static const char pose_slide_not_turned[] = N_("That reverses the origin's offset, but measures it along the page. "
                                               "Count along the world's own axes, which have turned.");
static const char pose_further_right[] = N_("The eye was at a greater $x$. Count the squares from the world's origin "
                                            "to the camera, along the turned $x$ axis.");
static const char pose_further_left[] = N_("The eye was at a smaller $x$. Count the squares from the world's origin to "
                                           "the camera, along the turned $x$ axis.");
static const char pose_further_back[] =
    N_("$x$ is correct, but the eye was further back. Count along the turned $z$ axis.");
static const char pose_further_forward[] =
    N_("$x$ is correct, but the eye was further forward. Count along the turned $z$ axis.");
static const char pose_wrong_turn[] =
    N_("The eye is in the right place. The camera turned as far as the world did, the opposite way.");
static const char order_no_camera[] = N_("That is not a camera.");
static const char order_right[] = N_("$P V M$ is %c, %c, %c. The first row of $V$ must send the eye to 0. Its start "
                                     "gives $%g · (%g) + (%g) · (%g) = %.2f$, so the entry is $%.2f$.");
static const char order_as_read[] = N_("That is the order in which they happen, written from the left. But the point "
                                       "is on the right, so the rightmost card acts first.");
static const char order_view_before_model[] = N_("$V$ and $M$ are exchanged, so the flag is placed relative to the "
                                                 "camera. It must be in the world before the world can move.");
static const char order_projection_not_last[] =
    N_("$P$ expects a point in view space, so it acts last. It is the one card whose bottom row is not 0 0 0 1.");
static const char entry_not_turned[] =
    N_("The order is right, but that entry only negates the eye's $x$. The slide comes first, so it is turned too.");
static const char entry_sign[] = N_("The order is right, but the entry has the wrong sign. $V$ subtracts the eye.");
static const char entry_transposed[] =
    N_("The order is right, but you used the first column, as if $V$ were transposed. The axes are its rows.");
static const char entry_wrong[] =
    N_("The order is right, but not the entry. $V$ sends the eye to the origin, so its first row times $(e, 1)$ is 0.");

#endif
