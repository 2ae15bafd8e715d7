#!/usr/bin/env bash
# Every libproj name that the docs, the tutorial or a lesson's code panel shows exists, and the API page has them all.
# shellcheck source=tests/script.sh
. "${srcdir:?}/tests/script.sh"

names() {
    grep -rhoE '\b(prj|PRJ)_\w*[a-zA-Z0-9]\b' "$@" | sort -u
}

empty() {
    ! grep . "$1"
}

names "$srcdir"/libproj/*/*.h "$srcdir"/shaders/*.glsl "$srcdir/tests/property.h" >known.txt
names "$srcdir"/{README.md,docs,viz/lessons,tutorial} --include='*.md' --include='*.c' |
    grep -v '^PRJ_TEST_' | comm -23 - known.txt >unknown.txt
check "no unknown name is shown" empty unknown.txt

# The parts that exist only to be inlined stay off the page.
sed -n "s|^#include \"\([^\"]*\)\".*|$srcdir/libproj/\1|p" "$srcdir/libproj/proj.h" | xargs -d '\n' cat >headers.h
grep PRJ_PART headers.h | grep -oE '\bprj_\w+\(' | tr -d '(' | sort -u >parts.txt
names "$srcdir/docs/api.md" >documented.txt
comm -12 parts.txt documented.txt >exposed.txt
check "no inline part is on the API page" empty exposed.txt

grep -oE '\bprj_\w+\(' headers.h | tr -d '(' | sort -u | comm -23 - parts.txt | comm -23 - documented.txt >undocumented.txt
check "every public function is on the API page" empty undocumented.txt
finish
