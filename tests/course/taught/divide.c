#include "course/taught.h"

const taught divide_taught = {0};
