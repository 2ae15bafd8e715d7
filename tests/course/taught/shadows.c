#include "course/taught.h"

const taught shadows_taught = {0};
