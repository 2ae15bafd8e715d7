#include "course/taught.h"

const taught clip_taught = {0};
