#include "course/taught.h"

const taught trapezoid_taught = {0};
