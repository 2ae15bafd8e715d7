#ifndef TESTS_RENDER_SUITES_H
#define TESTS_RENDER_SUITES_H

#include "property.h"

Suite *raster_suite(void);
Suite *pipeline_suite(void);
Suite *shading_suite(void);
Suite *compare_suite(void);
Suite *views_suite(void);
Suite *picture_suite(void);
Suite *picture_file_suite(void);
Suite *jpeg_suite(void);

#endif
