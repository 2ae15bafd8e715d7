# shellcheck shell=bash
# What the script tests share: a scratch folder to work in, checks, and a closing total. make check sets srcdir and
# PROJVIZ.
set -u
: "${srcdir:?run this through make check}"
scratch=$(mktemp -d "${TMPDIR:-/tmp}/libproj test.XXXXXX")
cd "$scratch" || exit 1
passed=0 failed=0
unset LANGUAGE LC_MESSAGES # projviz follows them

clean_up() {
    mapfile -t running < <(jobs -p)
    ((${#running[@]} == 0)) || kill "${running[@]}" 2>/dev/null
    wait
    rm -rf "$scratch"
}
trap clean_up EXIT

# check WHAT COMMAND...
check() {
    local what=$1
    shift
    if "$@"; then
        passed=$((passed + 1))
    else
        failed=$((failed + 1))
        echo "not true: $what" >&2
    fi
}

not() {
    ! "$@"
}

# A missing tool skips the test, except in CI, which installs them all.
need() {
    for tool; do
        command -v "$tool" >/dev/null && continue
        echo "this test needs $tool" >&2
        if [[ ${CI:-} ]]; then exit 1; else exit 77; fi
    done
}

soon() {
    for _ in {1..300}; do
        "$@" && return
        sleep 0.1
    done
    return 1
}

start_xvfb() {
    Xvfb -displayfd 3 -screen 0 1600x1000x24 -nolisten tcp -noreset 3>display.txt 2>/dev/null &
    soon test -s display.txt
    DISPLAY=:$(<display.txt)
    export DISPLAY SDL_VIDEODRIVER=x11
}

finish() {
    echo "$passed passed, $failed failed"
    ((passed > 0 && failed == 0))
}
