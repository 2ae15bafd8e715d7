#include "course/taught.h"

const taught depth_taught = {0};
