#!/usr/bin/env bash
# list, export, --help and --version, and what every command does when it cannot write, as a user runs them.
# shellcheck source=tests/script.sh
. "${srcdir:?}/tests/script.sh"
need pdfinfo pdftotext script
unset DISPLAY WAYLAND_DISPLAY XDG_RUNTIME_DIR LANGUAGE LC_ALL LC_MESSAGES LANG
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
check "list names the challenges" prints 'ramp:middle (step 6)' list ramp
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

# The lesson's number and the step's, for each page.
deck_is() {
    "$PROJVIZ" export "${@:2}" --size 320x200 -o deck.pdf &&
        [[ $(pdftotext -layout deck.pdf - | sed -nE 's/^\W*([0-9]+) .*Step ([0-9]) of.*/\1.\2/p' | xargs) == "$1" ]]
}

page_says() {
    pdftotext -f "$1" -l "$1" deck.pdf - | grep -q -- "$2"
}

check "a range of steps" deck_is "8.2 8.3 8.4" ramp/2-4
check "--step takes a range, over the link's" deck_is "8.2 8.3 7.2 7.3" ramp/5 depth --step 2–3
check "a list with a decimal comma after it" deck_is "8.6 8.7 8.1" 'a,b.html#ramp/6-, Ramp/1?t=0,5'
check "--answers shows each question twice" deck_is "8.1 8.1 8.2" ramp/1-2 --answers
check "first posed" page_says 1 "Commit to a guess"
check "then answered" not page_says 2 "Commit to a guess"
"$PROJVIZ" export ramp/6 --answers --set seed=5 -o deck.pdf
check "a challenge is posed, then solved" pages deck.pdf 2
check "with other words" not cmp -s <(pdftotext -l 1 deck.pdf -) <(pdftotext -f 2 deck.pdf -)
"$PROJVIZ" export 'ramp/4?panel=shader&api=direct3d' -o deck.pdf
check "a shader names its file" page_says 1 'shaders/.*hlsl'
check "a backward range" refuses "write 2-5" export ramp/5-2 -o deck.pdf
check "a range past the end" refuses "steps 1 to 7" export ramp/2-8 -o deck.pdf
check "a step or a lesson" refuses "could be a step or a lesson" export ramp/2,4 -o deck.pdf
check "two pages in a PNG" refuses "only a PDF" export ramp,depth -o kept.png
check "two lessons in a web page" refuses "need a PDF" export ramp depth -o course.html

# WORD, then variables and a command line.
speaks() {
    env "${@:2}" -o deck.pdf && page_says 1 "$1 2"
}

check "--lang" speaks Étape "$PROJVIZ" export ramp/2 --lang FR
check "a link's language" speaks Étape "$PROJVIZ" export 'ramp/2?lang=fr'
check "--lang over the link's" speaks Step "$PROJVIZ" export 'ramp/2?lang=fr' --lang en
check "a locale that is not installed" speaks Étape LANG=fr_CA.UTF-8 "$PROJVIZ" export ramp/2
check "the first language that there is" speaks Étape LANGUAGE=de:fr:en "$PROJVIZ" export ramp/2
check "LC_ALL over LANG" speaks Step LC_ALL=C LANG=fr_FR "$PROJVIZ" export ramp/2
check "an unknown language" refuses "one of en|fr" export ramp --lang xx -o kept.png
check "list in French keeps its names" prints '^ramp  *7 étapes' list --lang fr
check "list on a terminal follows the locale" grep -q étapes <(LANG=fr_FR script -qc "${PROJVIZ@Q} list" /dev/null </dev/null)
check "list in a pipe does not" cmp -s <("$PROJVIZ" list ramp) <(LANG=fr_FR "$PROJVIZ" list ramp)

"$PROJVIZ" export projector/3 --size 640x400 -o slide.png
"$PROJVIZ" export projector/3 --size 640x400 --image same.png -o own.png
check "--image changes the slide" eval 'png_size own.png "640 400" && not cmp -s slide.png own.png'
check "a damaged picture" refuses kept.png export ramp --image kept.png -o own.png
check "a damaged picture for the window" refuses kept.png --image kept.png
check "-o is the picture" refuses "own input" export ramp --image kept.png -o ./kept.png

check "wrong command" refuses "no command is called 'exprot'" exprot
check "wrong option" refuses --colour export ramp --colour -o kept.png
check "wrong lesson" refuses "no lesson is called 'rump'" export rump -o kept.png
check "wrong lesson for the window" refuses "no lesson is called" --lesson $'two\nlines'
check "step 0" refuses "steps 1 to 7" export ramp --step 0 -o kept.png
check "step past the end" refuses "steps 1 to 7" export ramp --step 8 -o kept.png
check "wrong step for the window" refuses "steps 1 to 7" --lesson ramp --step 8
check "wrong value for the window" refuses "w_b must be a number from" --lesson 'ramp/4?w_b=0'
check "a step of no lesson" refuses "need --lesson" --step 2
check "wrong parameter" refuses "no parameter 'q'" export ramp --set q=1 -o kept.png
check "wrong value" refuses "w_b must be a number from" export ramp --set w_b=0 -o kept.png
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
