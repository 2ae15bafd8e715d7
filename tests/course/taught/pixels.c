#include "course/taught.h"

const taught pixels_taught = {0};
