#include "course/taught.h"

const taught ramp_taught = {0};
