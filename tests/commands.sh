#!/usr/bin/env bash
# list, export, --help and --version, and what every command does when it cannot write, as a user runs them.
# shellcheck source=tests/script.sh
. "${srcdir:?}/tests/script.sh"
need pdfinfo pdftotext
unset DISPLAY WAYLAND_DISPLAY XDG_RUNTIME_DIR
export XDG_STATE_HOME=$scratch/state

prints() {
    "$PROJVIZ" "${@:2}" >out.txt && grep -q -- "$1" out.txt
}

pages() {
    [[ $(pdfinfo "$1" | awk '/^Pages:/ { print $2 }') == "$2" ]]
}

png_size() {
    [[ $(od -An -tu4 --endian=big -j16 -N8 "$1" | xargs) == "$2" ]]
}

# A one-line cause, a failing status, and the old file as it was.
refuses() {
    echo old >kept.png
    ! "$PROJVIZ" "${@:2}" 2>error.txt && [[ $(wc -l <error.txt) == 1 && $(<kept.png) == old ]] && grep -q -- "$1" error.txt
}

check "--version" prints '^projviz [0-9]' --version
check "--help names the commands" prints explain --help
check "export --help" prints --set export --help
check "list" prints '^trapezoid' list
check "list LESSON" prints '^  near ' list Frustum

"$PROJVIZ" export ramp --step 3 --size 640X400 -o 'a picture.PNG'
check "a PNG has the size asked for" png_size 'a picture.PNG' '640 400'
"$PROJVIZ" export ramp --step 3 --size 640x400 -o same.png
check "a frame is a pure function" cmp -s same.png 'a picture.PNG'
"$PROJVIZ" export ramp --step 3 --size 640x400 --set w_b=7 -o other.png
check "--set changes the picture" not cmp -s same.png other.png
"$PROJVIZ" export 'ramp/3?w_b=7' --size 640x400 -o linked.png
check "a link is a step and its settings" cmp -s linked.png other.png
"$PROJVIZ" export ramp --figure --dark -o figure.svg
check "SVG" grep -q '<svg' figure.svg

"$PROJVIZ" export ramp -o ramp.pdf
check "a lesson's PDF has a page per step" pages ramp.pdf 7
"$PROJVIZ" export 'file:///class/course.html#ramp' -o address.pdf
check "so has that of its whole address" pages address.pdf 7
"$PROJVIZ" export 'course.html?v=2#ramp/4' -o address.pdf
check "an address with a step gives one page" pages address.pdf 1
"$PROJVIZ" export ramp --step 4 --set w_b=20 --set t=0,5 -o step.pdf
check "--step gives one page" pages step.pdf 1
check "the formula holds the numbers set: 1/21" grep -q '0\.048' <(pdftotext step.pdf -)
"$PROJVIZ" export -o course.pdf
check "the course has every step" pages course.pdf "$("$PROJVIZ" list | awk '{ steps += $2 } END { print steps }')"

check "wrong command" refuses "no command is called 'exprot'" exprot
check "wrong option" refuses --colour export ramp --colour -o kept.png
check "wrong lesson" refuses "no lesson is called 'rump'" export rump -o kept.png
check "wrong lesson for the window" refuses "no lesson is called" --lesson $'two\nlines'
check "step 0" refuses "steps 1 to 7" export ramp --step 0 -o kept.png
check "step past the end" refuses "steps 1 to 7" export ramp --step 8 -o kept.png
check "wrong step for the window" refuses "steps 1 to 7" --lesson ramp --step 8
check "wrong value for the window" refuses "from 1 to 20" --lesson 'ramp/4?w_b=0'
check "a step of no lesson" refuses "need --lesson" --step 2
check "wrong parameter" refuses "no parameter 'q'" export ramp --set q=1 -o kept.png
check "wrong value" refuses "from 1 to 20" export ramp --set w_b=0 -o kept.png
for size in 0x0 640 640x-1 99999x99999 640x400x3; do
    check "size $size" refuses --size export ramp --size "$size" -o kept.png
done
check "no lesson for a PNG" refuses "name a lesson" export -o kept.png
check "no output" refuses "needs -o" export ramp
check "wrong ending" refuses "must end in" export ramp -o ramp.gif
check "a size for HTML" refuses "is for pictures" export --size 640x400 -o course.html
check "a step of no lesson" refuses "name a lesson" export --step 2 -o course.html
check "wrong link for HTML" refuses "steps 1 to 7" export ramp/8 -o course.html
if [[ ${have_wasm:?} == yes ]]; then
    ln -s /dev/full full.html
    check "HTML on a full disk" refuses "No space" export -o full.html
else
    check "HTML says what to install" refuses "install clang, lld, wasi-libc" export -o course.html
fi
check "no HTML is left by a refusal" not test -e course.html
check "missing folder" refuses "No such file" export ramp -o missing/ramp.png
check "no display" refuses "no display"

# A size limit stands in for a full disk.
keeps_the_old_file() {
    mkdir -p limited && echo old >limited/a.png
    (ulimit -f "$1" && "$PROJVIZ" "${@:2}" -o limited/a.png 2>error.txt >/dev/null)
    [[ $? == 2 && $(ls -A limited) == a.png && $(<limited/a.png) == old ]] && grep -q "a.png.*too large" error.txt
}

cannot_print() {
    "$PROJVIZ" "$@" 2>error.txt >&-
    [[ $? == 2 ]] && grep -q "standard output" error.txt
}

echo '1 0 0 0  0 1 0 0  0 0 -1.5 -1  0 0 -2.5 0' >matrix.svg
cp "$srcdir/tests/grade/solutions/cube.c" cube.c
ln -s cube.c cube.png
check "export cannot write" keeps_the_old_file 8 export ramp
check "explain cannot write" keeps_the_old_file 8 explain matrix.svg
check "list cannot print" cannot_print list
check "--help cannot print" cannot_print export --help
check "-o is the input" refuses "own input" explain matrix.svg -o ./matrix.svg
# shellcheck disable=SC2094 # that is the mistake being made
check "-o is standard input" refuses "own input" explain -o matrix.svg <matrix.svg
check "-o leads to the input" refuses "own input" grade cube.c -o cube.png
ln -s /dev/stdout stdout.png
check "-o leads to a pipe" cmp -s same.png <("$PROJVIZ" export ramp --step 3 --size 640x400 -o stdout.png)
{ echo before && "$PROJVIZ" export ramp --step 3 --size 640x400 -o stdout.png; } >joined
check "-o leads to redirected output" cmp -s joined <(echo before && cat same.png)
finish
