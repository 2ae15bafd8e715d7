ACLOCAL_AMFLAGS = -I m4
AM_CPPFLAGS = -I$(srcdir)
AM_CFLAGS = $(WARNING_CFLAGS)
CLEANFILES = $(cmake_DATA) $(EXTRA_PROGRAMS)
EXTRA_DIST = README.md NEWS.md LICENSE quickstart docs packaging tutorial examples/README.md tests/leaks.txt \
	tests/examples.sh tests/installed.sh tests/names.sh tests/script.sh tests/tutorial.sh \
	tests/bench/batches.c tests/bench/bench.h tests/bench/calls.c tests/bench/commands.sh tests/bench/library.sh \
	tests/bench/loops.c \
	tests/bench/main.c tests/bench/peer_cglm.c tests/bench/peer_eigen.cpp tests/bench/peer_glm.cpp \
	tests/bench/peer_graphene.c tests/bench/peer_opencv.cpp tests/bench/workload.c tests/bench/workload.h
# The main build has run the browser, so the tarball is tried as on a machine without WebAssembly.
AM_DISTCHECK_CONFIGURE_FLAGS = --disable-web
.PHONY: bench figures fuzz

# ---- libproj

# Named libproj3d because OSGeo's PROJ owns libproj.so. projviz and the tests link the same objects directly.
lib_LTLIBRARIES = libproj3d.la
libproj3d_la_SOURCES =
libproj3d_la_LIBADD = libcore.la
libproj3d_la_LDFLAGS = -version-info 1:0:0 -no-undefined

nobase_include_HEADERS = \
	libproj/proj.h libproj/batch/batch.h libproj/core/api.h libproj/core/camera.h libproj/core/clip.h \
	libproj/core/convention.h libproj/core/depth.h libproj/core/frustum.h libproj/core/homography.h \
	libproj/core/interpolate.h libproj/core/lens.h libproj/core/matrix.h libproj/core/pose.h libproj/core/project.h \
	libproj/core/projector.h libproj/core/screen.h libproj/core/sky.h libproj/core/stages.h libproj/core/status.h \
	libproj/core/vector.h libproj/tools/analyse.h libproj/tools/decal.h libproj/tools/derived.h \
	libproj/tools/distortion.h libproj/tools/hit.h libproj/tools/import.h libproj/tools/overlay.h

noinst_LTLIBRARIES = libcore.la
libcore_la_CFLAGS = $(AM_CFLAGS) $(STRICT_CFLAGS) $(VECTOR_CFLAGS) $(LIBRARY_CFLAGS)
libcore_la_LIBADD = -lm
libcore_la_SOURCES = libproj/proj.c
# proj.c includes these.
EXTRA_DIST += $(library_parts)
library_parts = \
	libproj/batch/batch.c libproj/batch/lanes.h libproj/batch/loops.h libproj/core/camera.c libproj/core/clip.c \
	libproj/core/convention.c libproj/core/depth.c libproj/core/frustum.c libproj/core/homography.c \
	libproj/core/interpolate.c libproj/core/lens.c libproj/core/matrix.c libproj/core/pose.c libproj/core/precise.h \
	libproj/core/project.c libproj/core/projection.c libproj/core/projector.c libproj/core/screen.c \
	libproj/core/sky.c libproj/core/stages.c libproj/core/status.c libproj/core/vector.c libproj/tools/analyse.c \
	libproj/tools/bend.h libproj/tools/decal.c libproj/tools/derived.c libproj/tools/distortion.c \
	libproj/tools/hit.c libproj/tools/import_pose.c libproj/tools/import_projection.c libproj/tools/overlay.c \
	libproj/tools/reading.h

pkgconfigdir = $(libdir)/pkgconfig
pkgconfig_DATA = libproj.pc
cmakedir = $(libdir)/cmake/libproj
cmake_DATA = libproj-config.cmake libproj-config-version.cmake

# At make time, because CMake cannot expand the ${prefix} that configure leaves in a path.
$(cmake_DATA): Makefile packaging/libproj-config.cmake.in packaging/libproj-config-version.cmake.in
	$(AM_V_GEN)sed -e 's|[@]libdir@|$(libdir)|' -e 's|[@]includedir@|$(includedir)|' -e 's|[@]VERSION@|$(VERSION)|' \
		$(srcdir)/packaging/$@.in >$@

uninstall-hook:
	rmdir '$(DESTDIR)$(pkgincludedir)'/*/ '$(DESTDIR)$(pkgincludedir)' '$(DESTDIR)$(cmakedir)' \
		'$(DESTDIR)$(pkgdatadir)'/*/ '$(DESTDIR)$(pkgdatadir)' 2>/dev/null || true

# ---- projviz

if VIZ
VIZ_CPPFLAGS = $(AM_CPPFLAGS) -I$(srcdir)/viz -D_DEFAULT_SOURCE $(VIZ_CFLAGS)
VIZ_LDADD = libviz.a libcourse.a libcore.la $(VIZ_LIBS)

bin_PROGRAMS = projviz
projviz_SOURCES = viz/main.c
projviz_CPPFLAGS = $(VIZ_CPPFLAGS)
projviz_CFLAGS = $(AM_CFLAGS) $(STRICT_CFLAGS)
projviz_LDADD = $(VIZ_LDADD)

noinst_LIBRARIES = libcourse.a libviz.a

# The portable layers. Without $(VIZ_CFLAGS), no header of GLib, cairo, Pango or SDL can be found.
COURSE_CPPFLAGS = $(AM_CPPFLAGS) -I$(srcdir)/viz -D_DEFAULT_SOURCE
libcourse_a_CPPFLAGS = $(COURSE_CPPFLAGS)
libcourse_a_CFLAGS = $(AM_CFLAGS) $(STRICT_CFLAGS) $(VECTOR_CFLAGS)
libcourse_a_SOURCES = $(course_code)
nodist_libcourse_a_SOURCES = $(course_generated)
CLEANFILES += $(course_generated)
course_generated =
taught_code =
course_code = \
	viz/mistakes.c viz/mistakes.h viz/base/base.c viz/base/base.h viz/base/language.c viz/base/language.h \
	viz/base/strings.c viz/base/strings.h viz/draw/blind.c viz/draw/canvas.c viz/draw/canvas.h viz/draw/device.h \
	viz/draw/formula.c viz/draw/formula.h viz/draw/geometry.h viz/draw/markup.c viz/draw/markup.h viz/draw/numbers.c \
	viz/draw/numbers.h viz/draw/pane.c viz/draw/pane.h viz/draw/text.c viz/draw/text.h viz/draw/theme.c \
	viz/draw/theme.h viz/draw/widgets.c viz/draw/widgets.h viz/stage/beam.c viz/stage/beam.h viz/stage/cards.c \
	viz/stage/cards.h viz/stage/controls.c viz/stage/controls.h viz/stage/dice.c viz/stage/dice.h viz/stage/lesson.c \
	viz/stage/lesson.h viz/stage/moment.c viz/stage/moment.h viz/stage/outside.c viz/stage/outside.h \
	viz/stage/page.c viz/stage/page.h viz/stage/parameter.c viz/stage/parameter.h viz/stage/plan.c viz/stage/plan.h \
	viz/stage/probe.c viz/stage/probe.h viz/stage/stage.c viz/stage/stage.h viz/stage/view.c viz/stage/view.h \
	viz/lessons/course.c viz/lessons/course.h viz/lessons/link.c viz/lessons/link.h viz/lessons/study.c \
	viz/lessons/study.h

libviz_a_CPPFLAGS = $(VIZ_CPPFLAGS)
libviz_a_CFLAGS = $(AM_CFLAGS) $(STRICT_CFLAGS) $(VECTOR_CFLAGS)
libviz_a_SOURCES = viz/cli.c viz/cli.h viz/cli_moment.c viz/cli_moment.h viz/commands.h viz/file.c viz/file.h
nodist_libviz_a_SOURCES =

dist_man_MANS = packaging/projviz.1
desktopdir = $(datadir)/applications
desktop_DATA = packaging/projviz.desktop
icondir = $(datadir)/icons/hicolor/scalable/apps
icon_DATA = packaging/projviz.svg
exercisesdir = $(pkgdatadir)/exercises
exercises_DATA = tutorial/exercises/README.md \
	tutorial/exercises/clip.c tutorial/exercises/cube.c tutorial/exercises/interpolate.c \
	tutorial/exercises/look-at.c tutorial/exercises/perspective.c tutorial/exercises/projector.c \
	tutorial/exercises/screen.c

# Needs pngquant, which keeps the files small.
figures: all
	$(srcdir)/tutorial/figures/draw.sh ./projviz $(srcdir)/README.md $(srcdir)/tutorial/*.md
endif

# ---- Tests

TESTS_ENVIRONMENT = srcdir='$(abs_srcdir)' builddir='$(abs_builddir)' PROJVIZ='$(abs_builddir)/projviz' CC='$(CC)' \
	CFLAGS='$(CFLAGS)' have_wasm=$(have_wasm) LC_ALL=C.UTF-8
TESTS = tests/names.sh tests/tutorial.sh tests/examples.sh

check_PROGRAMS = examples/keystone examples/overlay
examples_keystone_LDADD = libcore.la
examples_overlay_LDADD = libcore.la
if VIZ
check_PROGRAMS += examples/orbit
examples_orbit_CPPFLAGS = $(AM_CPPFLAGS) $(VIZ_CFLAGS)
examples_orbit_LDADD = libcore.la $(VIZ_LIBS)
endif

if !HAVE_CHECK
check-local:
	@echo "make check needs the Check library (Debian: check). Install it and run configure again." >&2; exit 1
else
TEST_CPPFLAGS = $(AM_CPPFLAGS) -I$(srcdir)/tests $(CHECK_CFLAGS)
TEST_LIBS = tests/libproperty.a libcore.la $(CHECK_LIBS)
check_LIBRARIES = tests/libproperty.a
tests_libproperty_a_SOURCES = tests/property.c tests/property.h
tests_libproperty_a_CPPFLAGS = $(TEST_CPPFLAGS)
explain_cameras = tests/explain/cameras.c tests/explain/cameras.h

suites = tests/check-libproj tests/check-analyse
check_PROGRAMS += $(suites)
TESTS += $(suites)

# gcc 12's vectoriser can drop a double -> float -> double rounding, which the reference values depend on.
tests_check_libproj_CFLAGS = $(AM_CFLAGS) -fno-tree-vectorize
tests_check_libproj_CPPFLAGS = $(TEST_CPPFLAGS)
tests_check_libproj_LDADD = $(TEST_LIBS)
tests_check_libproj_SOURCES = \
	tests/libproj/accuracy.c tests/libproj/batch.c tests/libproj/batch_calls.c tests/libproj/batch_calls.h \
	tests/libproj/camera.c tests/libproj/clip.c tests/libproj/convention.c tests/libproj/decal.c \
	tests/libproj/depth.c tests/libproj/derived.c tests/libproj/distortion.c tests/libproj/finite.c \
	tests/libproj/frustum.c tests/libproj/hit.c tests/libproj/homography.c tests/libproj/import_pose.c \
	tests/libproj/import_projection.c tests/libproj/interpolate.c tests/libproj/lens.c tests/libproj/main.c \
	tests/libproj/matrix.c tests/libproj/overlay.c tests/libproj/pose.c tests/libproj/project.c \
	tests/libproj/projector.c tests/libproj/scene.c tests/libproj/scene.h tests/libproj/screen.c \
	tests/libproj/sky.c tests/libproj/stages.c tests/libproj/status.c tests/libproj/suites.h tests/libproj/vector.c

tests_check_analyse_CPPFLAGS = $(TEST_CPPFLAGS)
tests_check_analyse_LDADD = $(TEST_LIBS)
tests_check_analyse_SOURCES = tests/explain/analyse.c $(explain_cameras)

endif

if VIZ
VIZ_TEST_CPPFLAGS = $(VIZ_CPPFLAGS) -I$(srcdir)/tests $(CHECK_CFLAGS)
VIZ_TEST_LIBS = libviz.a libcourse.a $(TEST_LIBS) $(VIZ_LIBS)
if HAVE_CHECK
suites += tests/check-course
tests_check_course_CPPFLAGS = $(VIZ_TEST_CPPFLAGS) -DTEST_CC='"$(CC)"' -DTEST_SOURCE_FOLDER='"$(abs_srcdir)"'
tests_check_course_LDADD = $(VIZ_TEST_LIBS)
tests_check_course_SOURCES = $(taught_code) \
	tests/course/arithmetic.c tests/course/challenges.c tests/course/study.c tests/course/taught.c tests/course/taught.h \
	tests/course/file.c tests/course/lessons.c tests/course/main.c tests/course/moment.c tests/course/page.c \
	tests/course/suites.h tests/course/text.c
endif

# Each of these folders lists its own files and tests.
include po/build.am
include shaders/build.am
include viz/render/build.am
include viz/lessons/divide/build.am
include viz/lessons/pixels/build.am
include viz/lessons/camera/build.am
include viz/lessons/w/build.am
include viz/lessons/frustum/build.am
include viz/lessons/clip/build.am
include viz/lessons/depth/build.am
include viz/lessons/ramp/build.am
include viz/lessons/trapezoid/build.am
include viz/lessons/planar/build.am
include viz/lessons/projector/build.am
include viz/lessons/shadows/build.am
include viz/lessons/sky/build.am
include viz/lessons/cubemap/build.am
include viz/lessons/lens/build.am
include viz/homework/build.am
include viz/window/build.am
include viz/web/build.am
include viz/verify/build.am
include viz/explain/build.am
include viz/grade/build.am
endif

installcheck-local:
	$(TESTS_ENVIRONMENT) CXX='$(CXX)' prefix='$(prefix)' bindir='$(bindir)' libdir='$(libdir)' \
		includedir='$(includedir)' pkgdatadir='$(pkgdatadir)' with_viz='$(bin_PROGRAMS)' $(srcdir)/tests/installed.sh

# ---- Benchmarks

bench: all $(EXTRA_PROGRAMS) $(check_PROGRAMS)
	@$(TESTS_ENVIRONMENT) CXX='$(CXX)' $(srcdir)/tests/bench/library.sh
if VIZ
	@for program in $(EXTRA_PROGRAMS); do ./$$program || exit; done
	@$(TESTS_ENVIRONMENT) $(srcdir)/tests/bench/commands.sh
	@$(TESTS_ENVIRONMENT) $(srcdir)/tests/web.sh bench.js || test $$? = 77

EXTRA_PROGRAMS = tests/bench/bench-render tests/bench/bench-window
tests_bench_bench_render_SOURCES = tests/bench/render_bench.c
tests_bench_bench_render_CPPFLAGS = $(VIZ_CPPFLAGS)
tests_bench_bench_render_LDADD = $(VIZ_LDADD)
tests_bench_bench_window_SOURCES = tests/bench/window_bench.c
tests_bench_bench_window_CPPFLAGS = $(VIZ_CPPFLAGS)
tests_bench_bench_window_LDADD = $(VIZ_LDADD)

endif

clean-local:
	rm -rf bench-objects fuzz-corpus
	rm -f *.wo* libproj/*.wo* viz/*.wo* viz/*/*.wo* viz/*/*/*.wo*
