#include "course/taught.h"

const taught projector_taught = {0};
