#include "course/taught.h"

const taught cubemap_taught = {0};
