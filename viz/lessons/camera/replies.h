/* What the challenges answer. In a header, so that the compiler checks each format. */
#ifndef LESSONS_CAMERA_REPLIES_H
#define LESSONS_CAMERA_REPLIES_H

#include "base/base.h"

static const char pose_right[] =
    N_("Yes: every post is within 2 px. Finding a camera from known points is how a phone pins graphics to a room.");
static const char pose_the_opposite_way[] = N_("You stepped the opposite way. The world slides against the camera's "
                                               "move, near posts most. So far post B drifts the way that you step.");
static const char pose_turned_instead[] = N_("A turn cannot stand in for a step. It shifts near and far posts "
                                             "together; a step sideways moves B between A and C.");
static const char pose_step_right[] = N_("Step right, until B divides the gap from A to C as in the photograph.");
static const char pose_step_left[] = N_("Step left, until B divides the gap from A to C as in the photograph.");
static const char pose_step_back[] = N_("Step back, until the posts are the right size.");
static const char pose_step_forwards[] = N_("Step forwards, until the posts are the right size.");
static const char pose_now_turn[] = N_("The eye is in the right place: now turn.");
static const char order_no_camera[] = N_("That is not a camera.");
static const char order_right[] =
    N_("Yes: $P V M p$. From the right: into the world, into the camera's frame, then through the lens.");
static const char order_as_read[] = N_("That is the order in which they happen, written from the left. But the point "
                                       "is on the right, so the rightmost card acts first.");
static const char order_view_before_model[] = N_("$V$ and $M$ are exchanged, so the mark is placed relative to the "
                                                 "camera. It must be in the world before the world can move.");
static const char order_projection_not_last[] =
    N_("$P$ expects a point in view space, so it acts last. It is the one card whose bottom row is not 0 0 0 1.");

#endif
