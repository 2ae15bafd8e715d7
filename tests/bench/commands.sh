#!/usr/bin/env bash
# Times projviz's commands as a user runs them. make bench calls this with PROJVIZ and srcdir set.
# shellcheck source=tests/script.sh
. "${srcdir:?}/tests/script.sh"
export XDG_STATE_HOME=$scratch/state

# row NAME COMMAND...  the fastest of three runs
row() {
    local start took best=
    for _ in 1 2 3; do
        start=${EPOCHREALTIME//[.,]/}
        "${@:2}" >/dev/null 2>&1
        took=$(((${EPOCHREALTIME//[.,]/} - start) / 1000))
        ((took >= ${best:-took + 1})) || best=$took
    done
    echo "| $1 | $best |"
}

# The title names the step only once the first frame is on the screen.
first_frame() {
    "$PROJVIZ" &
    until xdotool search --name '^projviz: ' || ! kill -0 $!; do sleep 0.005; done
    kill $!
    wait $!
}

echo '1 0 0 0  0 1 0 0  0 0 -1.5 -2.5  0 0 -1 0' >matrix.txt
printf '\n| Command | ms |\n|---|---:|\n'
row "export one step to PNG" "$PROJVIZ" export frustum --step 4 -o step.png
row "export the course to PDF" "$PROJVIZ" export -o course.pdf
row "export homework sheets for the whole course" "$PROJVIZ" export --homework "$(seq -s , 15)" --student A -o sheets.pdf
mkdir class && (cd class && "${builddir:?}/tests/homework/write-class" "$(seq -s , 15)" 1000)
row "mark 1,000 students on the whole course" "$PROJVIZ" mark class/*
row "explain" "$PROJVIZ" explain matrix.txt
row "grade" "$PROJVIZ" grade "$srcdir/tutorial/exercises/perspective.c"
row "verify" "$PROJVIZ" verify
if command -v Xvfb >/dev/null && command -v xdotool >/dev/null; then
    start_xvfb
    row "start-up to first frame, on Xvfb" first_frame
fi
