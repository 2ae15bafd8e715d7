#include "course/taught.h"

const taught frustum_taught = {0};
