#include "course/taught.h"

const taught planar_taught = {0};
