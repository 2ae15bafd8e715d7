#include "suites.h"

#include <string.h>

START_TEST(each_status_has_a_line_of_its_own)
{
    const char *unknown = prj_status_message((prj_status)-1);
    EXPECT(strcmp(prj_status_message((prj_status)1000), unknown) == 0);
    int count = 0;
    for (; strcmp(prj_status_message(count), unknown) != 0; count++) {
        EXPECT(!strchr(prj_status_message(count), '\n'));
        for (int other = 0; other < count; other++)
            EXPECT(strcmp(prj_status_message(count), prj_status_message(other)) != 0);
    }
    EXPECT(count > PRJ_ERROR_STRIDE);
}
END_TEST

START_TEST(messages_name_the_usual_fix)
{
    EXPECT(strstr(prj_status_message(PRJ_ERROR_FOV_TOO_LARGE), "degrees"));
    EXPECT(strstr(prj_status_message(PRJ_ERROR_INTEGER_ASPECT), "integer division"));
    EXPECT(strstr(prj_status_message(PRJ_ERROR_FAR), "reversed_z"));
    EXPECT(strstr(prj_status_message(PRJ_ERROR_EMPTY_VIEWPORT), "minimised"));
}
END_TEST

Suite *status_suite(void)
{
    const TTest *const tests[] = {
        each_status_has_a_line_of_its_own,
        messages_name_the_usual_fix,
        NULL,
    };
    return suite_of("status", tests);
}
