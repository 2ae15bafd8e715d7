AC_INIT([libproj], [0.2.0])
AC_CONFIG_SRCDIR([libproj/proj.h])
AC_CONFIG_AUX_DIR([build-aux])
AC_CONFIG_MACRO_DIRS([m4])
AC_CONFIG_HEADERS([config.h])

dnl serial-tests lets Check's own totals reach the terminal.
AM_INIT_AUTOMAKE([foreign subdir-objects serial-tests tar-ustar -Wall])
AM_SILENT_RULES([yes])

: "${AR_FLAGS=cr}" "${ARFLAGS=cr}"
AC_SUBST([ARFLAGS])
AC_PROG_CC
AC_PROG_CXX
AM_PROG_AR
LT_INIT
PKG_PROG_PKG_CONFIG

dnl PRJ_PROBE_FLAGS(VARIABLE, FLAGS) sets VARIABLE to those of FLAGS that the compiler takes.
AC_DEFUN([PRJ_PROBE_FLAGS], [
  saved_CFLAGS=$CFLAGS
  for flag in $2; do
    CFLAGS="$saved_CFLAGS -Werror $flag"
    AC_COMPILE_IFELSE([AC_LANG_SOURCE([int probe;])], [$1="$$1 $flag"])
  done
  CFLAGS=$saved_CFLAGS
  AC_SUBST([$1])
])

PRJ_PROBE_FLAGS([WARNING_CFLAGS], [-std=c11 -Wall -Wextra -Wshadow -Wstrict-prototypes -Wmissing-prototypes])
dnl What the lane loops need in order to vectorise. NaN and infinity keep their meaning under all of these.
PRJ_PROBE_FLAGS([VECTOR_CFLAGS], [-ftree-vectorize -fno-trapping-math -fno-math-errno -ffp-contract=fast])
PRJ_PROBE_FLAGS([LIBRARY_CFLAGS], [-fvisibility=hidden -fno-semantic-interposition])

AC_ARG_ENABLE([strict], AS_HELP_STRING([--enable-strict], [make warnings errors in libproj and projviz, as CI does]))
AS_IF([test "x$enable_strict" = xyes], [AC_SUBST([STRICT_CFLAGS], ["-Wconversion -Werror"])])

AC_ARG_ENABLE([viz], AS_HELP_STRING([--disable-viz], [build the library alone, without SDL2 or cairo]),
              [], [enable_viz=yes])
AS_IF([test "x$enable_viz" = xyes], [
  AC_CHECK_FUNCS([fork fsync lstat mmap setrlimit setsid sigaction], [],
    [AC_MSG_ERROR([projviz needs a POSIX system, and this one has no $ac_func.
On Windows, use WSL. --disable-viz builds the library alone.])])
  PKG_CHECK_MODULES([VIZ], m4_normalize([sdl2 >= 2.0.18 pangocairo >= 1.50 cairo-pdf cairo-svg >= 1.16 gio-2.0 >= 2.72
                                         json-glib-1.0 >= 1.6 yaml-0.1 gdk-pixbuf-2.0 libjpeg epoxy]),
    [], [AC_MSG_ERROR([$VIZ_PKG_ERRORS
projviz needs these. ./quickstart installs them, and --disable-viz builds the library without them.])])
  AC_CHECK_PROG([have_msgfmt], [msgfmt], [yes])
  AS_IF([test -z "$have_msgfmt"], [AC_MSG_ERROR([msgfmt is missing (Debian: gettext).
projviz needs it. ./quickstart installs it, and --disable-viz builds the library without it.])])
  dnl Only cglm's headers are used, so there is nothing to link.
  AC_CHECK_HEADER([cglm/clipspace/persp_rh_zo.h], [], [AC_MSG_ERROR([cglm's headers are missing (Debian: libcglm-dev).
projviz needs them. ./quickstart installs them, and --disable-viz builds the library without them.])])
  dnl Other libraries' headers are not ours to warn about.
  VIZ_CFLAGS=$(echo " $VIZ_CFLAGS" | sed 's/ -I/ -isystem /g')
  dnl With these, the compiler warns of a call that is newer than the versions above.
  for oldest in GLIB_VERSION_2_72 PANGO_VERSION_1_50 JSON_VERSION_1_6; do
    VIZ_CFLAGS="$VIZ_CFLAGS -D${oldest%%_*}_VERSION_MIN_REQUIRED=$oldest -D${oldest%%_*}_VERSION_MAX_ALLOWED=$oldest"
  done
])
AM_CONDITIONAL([VIZ], [test "x$enable_viz" = xyes])

AC_ARG_ENABLE([web], AS_HELP_STRING([--disable-web], [leave out the course's web page, even if it could be built]),
              [], [enable_web=auto])
AC_ARG_VAR([WASM_CC], [clang for the web page, with any --sysroot that leads it to wasi-libc])
AC_SUBST([WASM_TARGET], ["--target=wasm32-wasi -msimd128 -mnontrapping-fptoint -mbulk-memory"])
have_wasm=no
AS_IF([test "x$enable_viz" = xyes && test "x$enable_web" != xno], [
  : "${WASM_CC:=clang --sysroot=/usr}"
  AC_MSG_CHECKING([whether $WASM_CC links WebAssembly])
  AC_LANG_CONFTEST([AC_LANG_PROGRAM([[#include <stdio.h>]], [[return printf("%f", 1.0);]])])
  AS_IF([$WASM_CC $WASM_TARGET conftest.c -o conftest.wasm >&AS_MESSAGE_LOG_FD 2>&1], [have_wasm=yes])
  rm -f conftest.c conftest.wasm
  AC_MSG_RESULT([$have_wasm])
])
wasm_packages="clang, lld, wasi-libc and libclang-rt-dev-wasm32"
AS_IF([test "x$enable_web$have_wasm" = xyesno], [AC_MSG_ERROR([the web page needs projviz, $wasm_packages.])])
AC_SUBST([have_wasm])
AM_CONDITIONAL([WASM], [test "x$have_wasm" = xyes])
AM_CONDITIONAL([WEB_WANTED], [test "x$enable_web" != xno])

PKG_CHECK_MODULES([CHECK], [check >= 0.15], [have_check=yes], [have_check=no])
AM_CONDITIONAL([HAVE_CHECK], [test "x$have_check" = xyes])

AC_CONFIG_FILES([Makefile libproj.pc:packaging/libproj.pc.in])
AC_OUTPUT

AC_MSG_RESULT([
  $PACKAGE_STRING

  prefix:      $prefix
  compiler:    $CC $CFLAGS
  libraries:   shared $enable_shared, static $enable_static
  projviz:     $enable_viz
  web page:    $have_wasm (needs $wasm_packages)
  make check:  $have_check (needs Check)
])
