/* Cameras from the values that a file names. */
#ifndef VIZ_EXPLAIN_CALIBRATION_H
#define VIZ_EXPLAIN_CALIBRATION_H

#include "explain/finding.h"
#include "formats.h"
#include "inquiry.h"

/* Appends to an array of found_camera, and marks the fields that went into them as used. A camera whose numbers make
 * no sense is a fault, and is left out. */
bool read_calibrations(fields *text, const camera_format *format, inquiry asked, GArray *cameras, findings *found,
                       GError **error);

#endif
