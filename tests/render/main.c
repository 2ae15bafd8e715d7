#include "suites.h"

int main(void)
{
    return run_suites((Suite *const[]){raster_suite(), pipeline_suite(), shading_suite(), compare_suite(),
                                       views_suite(), picture_suite(), picture_file_suite(), jpeg_suite(), NULL});
}
