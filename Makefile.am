ACLOCAL_AMFLAGS = -I m4
AM_CPPFLAGS = -I$(srcdir)
AM_CFLAGS = $(WARNING_CFLAGS)
CLEANFILES = $(cmake_DATA) $(EXTRA_PROGRAMS) grade_harness.c tests/explain-calls.inc fuzz-explain
EXTRA_DIST = README.md NEWS.md LICENSE quickstart docs packaging tutorial examples/README.md viz/grade/harness.c \
	tests/explain/forms.txt tests/grade/solutions tests/grade/others tests/leaks.txt \
	tests/commands.sh tests/examples.sh tests/installed.sh tests/names.sh tests/script.sh tests/tutorial.sh \
	tests/verify.sh tests/window.sh \
	tests/fuzz/explain.c \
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
		'$(DESTDIR)$(pkgdatadir)/exercises' '$(DESTDIR)$(pkgdatadir)' 2>/dev/null || true

# ---- projviz

if VIZ
VIZ_CPPFLAGS = $(AM_CPPFLAGS) -I$(srcdir)/viz -D_DEFAULT_SOURCE $(VIZ_CFLAGS)
VIZ_LDADD = libviz.a libcourse.a libcore.la $(VIZ_LIBS)

bin_PROGRAMS = projviz
projviz_SOURCES = viz/main.c
projviz_CPPFLAGS = $(VIZ_CPPFLAGS)
projviz_CFLAGS = $(AM_CFLAGS) $(STRICT_CFLAGS)
projviz_LDADD = $(VIZ_LDADD)

# The part of explain that draws nothing, which is what gets fuzzed.
explain_text_code = \
	viz/json_number.c viz/json_number.h \
	viz/explain/call.c viz/explain/explanation.c viz/explain/explanation.h viz/explain/faults.c viz/explain/json.c \
	viz/explain/numbers.c viz/explain/numbers.h viz/explain/paste.c viz/explain/paste.h viz/explain/report.c \
	viz/explain/words.c viz/explain/words.h

noinst_LIBRARIES = libcourse.a libviz.a

# The portable layers. Without $(VIZ_CFLAGS), no header of GLib, cairo, Pango or SDL can be found.
COURSE_CPPFLAGS = $(AM_CPPFLAGS) -I$(srcdir)/viz -D_DEFAULT_SOURCE
libcourse_a_CPPFLAGS = $(COURSE_CPPFLAGS)
libcourse_a_CFLAGS = $(AM_CFLAGS) $(STRICT_CFLAGS) $(VECTOR_CFLAGS)
libcourse_a_SOURCES = $(course_code)
course_code = \
	viz/mistakes.c viz/mistakes.h \
	viz/base/base.c viz/base/base.h viz/base/strings.c viz/base/strings.h \
	viz/draw/blind.c viz/draw/canvas.c viz/draw/canvas.h viz/draw/device.h viz/draw/formula.c viz/draw/formula.h \
	viz/draw/geometry.h viz/draw/markup.c viz/draw/markup.h viz/draw/numbers.c viz/draw/numbers.h viz/draw/pane.c \
	viz/draw/pane.h viz/draw/text.c viz/draw/text.h viz/draw/theme.c viz/draw/theme.h viz/draw/widgets.c \
	viz/draw/widgets.h \
	viz/render/depth_row.c viz/render/depth_row.h viz/render/fragments.c viz/render/fragments.h \
	viz/render/geometry.c viz/render/geometry.h viz/render/mesh.c viz/render/mesh.h viz/render/raster.c \
	viz/render/raster.h viz/render/render.c viz/render/render.h viz/render/sample.c viz/render/sample.h \
	viz/render/scene.c viz/render/scene.h viz/render/scenes.c viz/render/scenes.h viz/render/shade.c \
	viz/render/shade.h viz/render/shading.c viz/render/shading.h viz/render/slide.c viz/render/slide.h \
	viz/render/texture.c viz/render/texture.h viz/render/wide.h \
	viz/stage/beam.c viz/stage/beam.h viz/stage/cards.c viz/stage/cards.h viz/stage/controls.c viz/stage/controls.h \
	viz/stage/dice.c viz/stage/dice.h viz/stage/lesson.c viz/stage/lesson.h viz/stage/moment.c viz/stage/moment.h \
	viz/stage/page.c viz/stage/page.h viz/stage/probe.c viz/stage/probe.h viz/stage/stage.c viz/stage/stage.h \
	viz/stage/view.c viz/stage/view.h \
	viz/lessons/course.c viz/lessons/course.h viz/lessons/link.c viz/lessons/link.h viz/lessons/study.c \
	viz/lessons/study.h \
	viz/lessons/camera/challenges.c viz/lessons/camera/figures.c viz/lessons/camera/lesson.h \
	viz/lessons/camera/model.h viz/lessons/camera/replies.h viz/lessons/camera/words.c \
	viz/lessons/clip/challenges.c viz/lessons/clip/figures.c viz/lessons/clip/lesson.h \
	viz/lessons/clip/model.h viz/lessons/clip/replies.h viz/lessons/clip/words.c \
	viz/lessons/cubemap/challenges.c viz/lessons/cubemap/figures.c viz/lessons/cubemap/lesson.h \
	viz/lessons/cubemap/model.h viz/lessons/cubemap/replies.h viz/lessons/cubemap/words.c \
	viz/lessons/depth/challenges.c viz/lessons/depth/figures.c viz/lessons/depth/lesson.h \
	viz/lessons/depth/model.h viz/lessons/depth/replies.h viz/lessons/depth/words.c \
	viz/lessons/divide/challenges.c viz/lessons/divide/figures.c viz/lessons/divide/lesson.h \
	viz/lessons/divide/model.h viz/lessons/divide/replies.h viz/lessons/divide/words.c \
	viz/lessons/frustum/challenges.c viz/lessons/frustum/figures.c viz/lessons/frustum/lesson.h \
	viz/lessons/frustum/model.h viz/lessons/frustum/replies.h viz/lessons/frustum/words.c \
	viz/lessons/pixels/challenges.c viz/lessons/pixels/figures.c viz/lessons/pixels/lesson.h \
	viz/lessons/pixels/model.h viz/lessons/pixels/replies.h viz/lessons/pixels/words.c \
	viz/lessons/planar/challenges.c viz/lessons/planar/figures.c viz/lessons/planar/lesson.h \
	viz/lessons/planar/model.h viz/lessons/planar/replies.h viz/lessons/planar/words.c \
	viz/lessons/projector/challenges.c viz/lessons/projector/figures.c viz/lessons/projector/lesson.h \
	viz/lessons/projector/model.h viz/lessons/projector/replies.h viz/lessons/projector/words.c \
	viz/lessons/ramp/challenges.c viz/lessons/ramp/figures.c viz/lessons/ramp/lesson.h \
	viz/lessons/ramp/model.h viz/lessons/ramp/replies.h viz/lessons/ramp/words.c \
	viz/lessons/shadows/challenges.c viz/lessons/shadows/figures.c viz/lessons/shadows/lesson.h \
	viz/lessons/shadows/model.h viz/lessons/shadows/replies.h viz/lessons/shadows/words.c \
	viz/lessons/sky/challenges.c viz/lessons/sky/figures.c viz/lessons/sky/lesson.h \
	viz/lessons/sky/model.h viz/lessons/sky/replies.h viz/lessons/sky/words.c \
	viz/lessons/trapezoid/challenges.c viz/lessons/trapezoid/figures.c viz/lessons/trapezoid/lesson.h \
	viz/lessons/trapezoid/model.h viz/lessons/trapezoid/replies.h viz/lessons/trapezoid/words.c \
	viz/lessons/w/challenges.c viz/lessons/w/figures.c viz/lessons/w/lesson.h \
	viz/lessons/w/model.h viz/lessons/w/replies.h viz/lessons/w/words.c

libviz_a_CPPFLAGS = $(VIZ_CPPFLAGS)
libviz_a_CFLAGS = $(AM_CFLAGS) $(STRICT_CFLAGS) $(VECTOR_CFLAGS)
libviz_a_SOURCES = $(explain_text_code) \
	viz/cli.c viz/cli.h viz/cli_moment.c viz/cli_moment.h viz/commands.h viz/file.c viz/file.h \
	viz/cairo/frame.c viz/cairo/frame.h viz/cairo/output.c viz/cairo/output.h viz/cairo/pages.c viz/cairo/pages.h \
	viz/cairo/panel.c viz/cairo/panel.h viz/cairo/sliders.c viz/cairo/sliders.h viz/cairo/surface.c \
	viz/cairo/surface.h \
	viz/window/chrome.c viz/window/chrome.h viz/window/display.c viz/window/display.h viz/window/keys.c \
	viz/window/keys.h viz/window/progress.c viz/window/progress.h viz/window/shell.c viz/window/shell.h \
	viz/window/window.c \
	viz/list/list.c \
	viz/export/export.c viz/export/html.c viz/export/html.h \
	viz/verify/cases.c viz/verify/cases.h viz/verify/command.c viz/verify/compare.c viz/verify/compare.h \
	viz/verify/difference_map.c viz/verify/difference_map.h viz/verify/driver.c viz/verify/driver.h \
	viz/verify/matrices.c viz/verify/matrices.h viz/verify/opengl.c viz/verify/opengl.h viz/verify/plan.h \
	viz/verify/reference.c viz/verify/reference.h viz/verify/report.c viz/verify/report.h viz/verify/shaders.c \
	viz/verify/shaders.h viz/verify/shapes.c viz/verify/shapes.h viz/verify/subject.c viz/verify/subject.h \
	viz/verify/trial.c viz/verify/trial.h viz/verify/uploads.c viz/verify/uploads.h viz/verify/views.c \
	viz/verify/views.h viz/verify/ways.c viz/verify/ways.h \
	viz/explain/command.c viz/explain/figures.c viz/explain/figures.h viz/explain/picture.c viz/explain/picture.h \
	viz/grade/answer_clip.c viz/grade/answer_cube.c viz/grade/answer_interpolate.c viz/grade/answer_lens.c \
	viz/grade/answer_look_at.c viz/grade/answer_projector.c viz/grade/answers.c viz/grade/answers.h \
	viz/grade/diagnose.c viz/grade/diagnose.h viz/grade/pattern.c viz/grade/pattern.h \
	viz/grade/command.c viz/grade/compile.c viz/grade/compile.h viz/grade/exercise.c viz/grade/exercise.h \
	viz/grade/exercise_clip.c viz/grade/exercise_cube.c viz/grade/exercise_interpolate.c \
	viz/grade/exercise_look_at.c viz/grade/exercise_perspective.c viz/grade/exercise_projector.c \
	viz/grade/exercise_screen.c viz/grade/harness.h viz/grade/judge.c viz/grade/judge.h viz/grade/report.h \
	viz/grade/report_json.c viz/grade/report_picture.c viz/grade/report_text.c viz/grade/sketch.c viz/grade/sketch.h \
	viz/grade/workshop.c viz/grade/workshop.h

# projviz carries grade's harness as text, so that grading needs no other installed file.
nodist_libviz_a_SOURCES = grade_harness.c web_page.c
grade_harness.c: $(srcdir)/viz/grade/harness.h $(srcdir)/viz/grade/harness.c
	$(AM_V_GEN){ echo 'const char grade_harness_source[] =' && \
	    sed -e '/include "harness.h"/d' -e 's/[\\"]/\\&/g' -e 's/.*/"&\\n"/' \
	        $(srcdir)/viz/grade/harness.h $(srcdir)/viz/grade/harness.c && \
	    echo ';'; } >$@.tmp && mv $@.tmp $@

# It carries the web page too: the portable layers again, as WebAssembly (.wo), inside viz/web/page.html.
web_code = \
	viz/web/browser.h viz/web/chrome.c viz/web/entry.c viz/web/html.c viz/web/html.h viz/web/parts.h viz/web/step.c \
	viz/web/surface.c viz/web/surface.h viz/web/typeset.c viz/web/typeset.h
web_files = viz/web/canvas.js viz/web/embed.sh viz/web/morph.js viz/web/page.css viz/web/page.html viz/web/page.js
EXTRA_DIST += $(web_code) $(web_files)
CLEANFILES += web_page.c course.wasm
web_page.c: Makefile $(web_files) $(web_module)
	$(AM_V_GEN)$(SHELL) $(srcdir)/viz/web/embed.sh $(web_module) >$@.tmp && mv $@.tmp $@

if WASM
web_module = course.wasm
wasm_code = $(course_code) $(web_code) $(libcore_la_SOURCES)
wasm_parts = $(wasm_code:.c=.wo)
course.wasm: $(wasm_parts)
	$(AM_V_GEN)$(WASM_CC) $(WASM_TARGET) -mexec-model=reactor -Wl,--strip-all,--stack-first,-z,stack-size=4194304 \
		$$(printf '%s\n' $(wasm_parts) | grep '\.wo$$') -o $@
endif
SUFFIXES = .wo
.c.wo:
	$(AM_V_GEN)$(MKDIR_P) $(@D) && $(WASM_CC) $(WASM_TARGET) -std=c11 -O2 -fno-trapping-math -fno-math-errno \
		-Wall -Wextra -Wno-pass-failed $(STRICT_CFLAGS) $(COURSE_CPPFLAGS) -MMD -MP -MF $@.d -c $< -o $@
wasm_depends = $(wasm_parts:.wo=.wo.d)
-include $(wasm_depends:.h=.wo.d)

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

if VIZ
VIZ_TEST_CPPFLAGS = $(VIZ_CPPFLAGS) -I$(srcdir)/tests $(CHECK_CFLAGS)
VIZ_TEST_LIBS = libviz.a libcourse.a $(TEST_LIBS) $(VIZ_LIBS)
suites += tests/check-render tests/check-course tests/check-explain tests/check-explain-calls tests/check-grade
TESTS += tests/commands.sh tests/window.sh tests/verify.sh

tests_check_render_CPPFLAGS = $(VIZ_TEST_CPPFLAGS)
tests_check_render_LDADD = $(VIZ_TEST_LIBS)
tests_check_render_SOURCES = \
	tests/render/compare.c tests/render/main.c tests/render/pipeline.c tests/render/raster.c tests/render/shading.c \
	tests/render/shot.c tests/render/shot.h tests/render/suites.h tests/render/views.c

TESTS += tests/check-drivers
check_PROGRAMS += tests/check-drivers
tests_check_drivers_CPPFLAGS = $(VIZ_TEST_CPPFLAGS)
tests_check_drivers_LDADD = $(VIZ_TEST_LIBS)
tests_check_drivers_SOURCES = tests/render/drivers.c

tests_check_course_CPPFLAGS = $(VIZ_TEST_CPPFLAGS)
tests_check_course_LDADD = $(VIZ_TEST_LIBS)
tests_check_course_SOURCES = \
	tests/course/file.c tests/course/lessons.c tests/course/main.c tests/course/moment.c tests/course/page.c \
	tests/course/progress.c tests/course/shell.c tests/course/suites.h tests/course/text.c

if WEB_WANTED
TESTS += tests/web.sh
check_PROGRAMS += tests/web/native
endif
tests_web_native_CPPFLAGS = $(VIZ_CPPFLAGS)
tests_web_native_LDADD = $(VIZ_LDADD)
EXTRA_DIST += tests/web.sh tests/web/bench.js tests/web/browser.js tests/web/eslint.config.js tests/web/input.js \
	tests/web/main.js tests/web/memory.js tests/web/package-lock.json tests/web/package.json tests/web/steps.js

tests_check_grade_CPPFLAGS = $(VIZ_TEST_CPPFLAGS)
tests_check_grade_LDADD = $(VIZ_TEST_LIBS)
tests_check_grade_SOURCES = \
	tests/grade/main.c tests/grade/student.c tests/grade/student.h tests/grade/slips.c tests/grade/slips.h \
	tests/grade/test_answers.c tests/grade/test_failures.c

tests_check_explain_CPPFLAGS = $(VIZ_TEST_CPPFLAGS)
tests_check_explain_LDADD = $(VIZ_TEST_LIBS)
tests_check_explain_SOURCES = $(explain_cameras) tests/explain/suites.h \
	tests/explain/command.c tests/explain/faults.c tests/explain/main.c tests/explain/reader.c

# One program writes the calls that explain prints, and another is compiled from them.
check_PROGRAMS += tests/check-explain-writer
tests_check_explain_writer_CPPFLAGS = $(VIZ_TEST_CPPFLAGS)
tests_check_explain_writer_LDADD = $(VIZ_TEST_LIBS)
tests_check_explain_writer_SOURCES = tests/explain/write_calls.c $(explain_cameras)
tests_check_explain_calls_CPPFLAGS = $(TEST_CPPFLAGS) -Itests
tests_check_explain_calls_LDADD = $(TEST_LIBS)
tests_check_explain_calls_SOURCES = tests/explain/calls.c
$(tests_check_explain_calls_OBJECTS): tests/explain-calls.inc
tests/explain-calls.inc: tests/check-explain-writer$(EXEEXT)
	$(AM_V_GEN)tests/check-explain-writer$(EXEEXT) >$@.new && mv $@.new $@
endif
endif

installcheck-local:
	$(TESTS_ENVIRONMENT) CXX='$(CXX)' prefix='$(prefix)' bindir='$(bindir)' libdir='$(libdir)' \
		includedir='$(includedir)' pkgdatadir='$(pkgdatadir)' with_viz='$(bin_PROGRAMS)' $(srcdir)/tests/installed.sh

# ---- Benchmarks and fuzzing

bench: all $(EXTRA_PROGRAMS)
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

# make fuzz [FUZZ_SECONDS=60] needs clang. Each form in forms.txt is a seed.
FUZZ_CC = clang
FUZZ_SECONDS = 60
FUZZ_CODE = tests/fuzz/explain.c $(explain_text_code) $(libcore_la_SOURCES)
fuzz: fuzz-explain
	$(MKDIR_P) fuzz-corpus
	$(AWK) '/^== / { file = "fuzz-corpus/form-" NR; next } file { print >file }' $(srcdir)/tests/explain/forms.txt
	./fuzz-explain -max_total_time=$(FUZZ_SECONDS) -max_len=2048 -timeout=5 fuzz-corpus
fuzz-explain: $(FUZZ_CODE) $(library_parts)
	$(AM_V_GEN)$(FUZZ_CC) -std=c11 -g -O1 -Wno-pass-failed $(VIZ_CPPFLAGS) \
		-fsanitize=fuzzer,address,undefined -fno-sanitize-recover=all \
		$$(for file in $(FUZZ_CODE); do case $$file in *.c) echo $(srcdir)/$$file;; esac; done) $(VIZ_LIBS) -lm -o $@
endif

clean-local:
	rm -rf bench-objects fuzz-corpus
	rm -f libproj/*.wo* viz/*.wo* viz/*/*.wo* viz/*/*/*.wo*
