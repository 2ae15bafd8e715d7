#include "suites.h"

int main(void)
{
    return run_suites((Suite *const[]){reader_suite(), cases_suite(), faults_suite(), command_suite(), NULL});
}
