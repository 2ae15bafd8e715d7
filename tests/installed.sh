#!/usr/bin/env bash
# make installcheck: the installed files serve a user who has no source tree.
# shellcheck source=tests/script.sh
. "${srcdir:?}/tests/script.sh"
need cmake nm
: "${libdir:?}" "${includedir:?}"
export PKG_CONFIG_PATH=$libdir/pkgconfig LD_LIBRARY_PATH=$libdir
read -ra cc <<<"$CC -Wall -Wextra -Wpedantic -Wconversion -Werror"
read -ra cxx <<<"$CXX -Wall -Wextra -Wpedantic -Wconversion -Werror"
read -ra flags <<<"$(pkg-config --cflags --libs libproj)"

# The README's own program, which is C and C++ alike.
awk '/^```$/ && inside { exit } inside; /^```c$/ { inside = 1 }' "$srcdir/README.md" >main.c
cp main.c main.cpp

builds_and_runs() {
    rm -f program
    "$@" -o program && ./program | grep -q '365.3, 243.7'
}

refuses_under_fast_math() {
    sed 's/^    prj_projected p = .*/    point.z = 2; return prj_unproject(\&camera, point, \&eye) != PRJ_ERROR_AT_INFINITY;/; /p.outside/d' \
        main.c >fast.c
    grep -q prj_unproject fast.c && "$@" -Ofast fast.c "${flags[@]}" -o fast && ./fast
}

with_cmake() {
    printf '%s\n' 'cmake_minimum_required(VERSION 3.16)' 'project(user C)' 'find_package(libproj 0.1 REQUIRED)' \
        'add_executable(program main.c)' "target_link_libraries(program libproj::$1)" >CMakeLists.txt
    cmake -S . -B "cmake-$1" "-DCMAKE_PREFIX_PATH=${prefix:?}" >/dev/null && cmake --build "cmake-$1" >/dev/null &&
        "cmake-$1/program" | grep -q '365.3, 243.7'
}

exports_exactly_the_api() {
    diff <(nm -D --defined-only "$libdir/libproj3d.so" | awk '{ print $3 }' | sort) \
        <(echo '#include <libproj/proj.h>' | "${cc[@]}" -E -I "$includedir" - | grep -oE '\bprj_\w+\(' | tr -d '(' | sort -u)
}

archive_has_only_our_names() {
    ! nm -g --defined-only "$libdir/libproj3d.a" | awk 'NF == 3 { print $3 }' | grep -v '^prj_'
}

never_allocates_prints_or_aborts() {
    ! nm -D --undefined-only "$libdir/libproj3d.so" | grep -E 'alloc|free|mmap|printf|puts|write|abort|exit|assert'
}

check "C, by pkg-config" builds_and_runs "${cc[@]}" -std=c11 main.c "${flags[@]}"
check "C++, by pkg-config" builds_and_runs "${cxx[@]}" -std=c++11 main.cpp "${flags[@]}"
check "statically" builds_and_runs "${cc[@]}" -static main.c "${flags[@]}"
check "from loose sources" builds_and_runs "${cc[@]}" -O2 -I "$srcdir" main.c "$srcdir"/libproj/*.c -lm
check "a caller built with -ffast-math still gets its refusals" refuses_under_fast_math "${cc[@]}"
check "in C++ too" refuses_under_fast_math "${cxx[@]}" -x c++
check "by CMake" with_cmake libproj
check "statically, by CMake" with_cmake static
check "the shared library exports its API and no more" exports_exactly_the_api
check "it never allocates, prints or aborts" never_allocates_prints_or_aborts
check "the static library has only prj_ names" archive_has_only_our_names

if pkg-config --exists proj; then
    read -ra osgeo <<<"$(pkg-config --cflags --libs proj)"
    printf '%s\n' '#include <libproj/proj.h>' '#include <proj.h>' \
        'int major(void); int major(void) { return proj_info().major; }' >osgeo.c
    check "beside OSGeo's PROJ" builds_and_runs "${cc[@]}" main.c osgeo.c "${flags[@]}" "${osgeo[@]}"
fi

exits() {
    "${bindir:?}/projviz" "${@:2}" >/dev/null 2>&1
    (($? == $1))
}

if [[ ${with_viz:-} ]]; then
    check "list" exits 0 list
    check "export" exits 0 export sky -o 'a lesson.pdf'
    check "explain" exits 0 explain <<<'1 0 0 0  0 1 0 0  0 0 -1.5 -2.5  0 0 -1 0'
    check "the shaders" diff -r -x build.am "$srcdir/shaders" "${pkgdatadir:?}/shaders"
    for starter in "${pkgdatadir:?}"/exercises/*.c; do
        check "grade fails the starter $starter" exits 1 grade "$starter"
    done
fi
finish
