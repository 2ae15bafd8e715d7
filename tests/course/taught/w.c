#include "course/taught.h"

const taught w_taught = {0};
