#include "class.h"

int main(void)
{
    return run_suites((Suite *[]){problems_suite(), marks_suite(), NULL});
}
