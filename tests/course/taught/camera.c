#include "course/taught.h"

const taught camera_taught = {0};
