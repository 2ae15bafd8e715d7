#include "course/taught.h"

const taught sky_taught = {0};
