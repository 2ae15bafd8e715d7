#!/usr/bin/env bash
# Drives the real window on a private Xvfb: step, drag, solve, paste, resize, quit and reopen.
# KEEP_SHOTS=FOLDER keeps the screenshots, as .xwd files.
# shellcheck source=tests/script.sh
. "${srcdir:?}/tests/script.sh"
need Xvfb xdotool xwd xclip setxkbmap

start_xvfb
export XDG_STATE_HOME=$scratch/state SDL_RENDER_DRIVER=software SDL_FRAMEBUFFER_ACCELERATION=0

titled() {
    window=$(xdotool search --onlyvisible --name "^projviz: $1\$" 2>/dev/null)
}

picture() {
    xwd -silent -id "$window" | tee "${KEEP_SHOTS:-.}/${1:-last}.xwd" | cksum
}

differs_from() {
    [[ $(picture) != "$1" ]]
}

same_as() {
    ! differs_from "$1"
}

# Runs an xdotool command, and waits for the picture to change and come to rest.
changes() {
    local before
    before=$(picture)
    xdotool "${@:2}"
    soon differs_from "$before" || return 1
    until before=$(picture "$1") && sleep 0.4 && same_as "$before"; do :; done
}

open_window() {
    "$PROJVIZ" "${@:2}" &
    program=$!
    soon titled "$1" && xdotool windowfocus --sync "$window"
}

quits() {
    xdotool key "$1"
    soon not kill -0 "$program" 2>/dev/null && wait "$program"
}

ticks_used() {
    awk '{ print $14 + $15 }' "/proc/$program/stat"
}

sleeps() {
    local before
    before=$(ticks_used)
    sleep 1
    (($(ticks_used) - before <= 1))
}

check "the window opens" open_window "trapezoid, step 1" --lesson trapezoid
((failed == 0)) || exit 1
check "a key makes a prediction" changes predicted key 2
check "Right steps forward" changes second key Right
check "the title follows" soon titled "trapezoid, step 2"
xdotool mousemove --window "$window" 640 30
start=$(picture)
check "a corner drags" changes dragged mousemove --window "$window" 93 433 mousedown 1 \
    mousemove_relative 40 20 mousemove_relative 40 10 mouseup 1
xdotool key r
check "R resets it" soon same_as "$start"
check "the keyboard moves it too" changes nudged key Tab Up Up Up Escape
check "S saves the step" changes saved keydown s sleep 1.2 keyup s
check "once, though the key was held" test "$(echo projviz-*.png)" = projviz-trapezoid-2.png
check "Back is a button" changes back mousemove --window "$window" 60 773 click 1
check "it went back" soon titled "trapezoid, step 1"
check "help" changes help key h
check "the list" changes list key l
check "the list opens a lesson" changes chosen key Up Return
check "it is the one above" soon titled "ramp, step 1"

echo '[[1, 0, 0, 0], [0, 1, 0, 0], [0, 0, -1.5, -2.5], [0, 0, -1, 0]]' | xclip -quiet -selection clipboard >/dev/null 2>&1 &
soon xclip -o -selection clipboard >/dev/null 2>&1
check "Ctrl+V explains a matrix" changes pasted key ctrl+v
check "the dark theme" changes dark key Escape t Right
check "it resizes" changes resized windowsize "$window" 1000 700
check "it idles" sleeps
check "Q quits" quits q

check "it reopens where it was left" open_window "ramp, step 2"
check "and quits again" quits q

# LAYOUT, then the X keycodes of its L, V and Q. A US keyboard's are 46, 55 and 24.
works_on_layout() {
    setxkbmap "$1" && open_window "trapezoid, step 1" --lesson trapezoid/3 --step 1 --set guess=0 || return 1
    changes list key "$2" && changes chosen key Up Return && soon titled "ramp, step 1" &&
        changes pasted key "ctrl+$3" && quits "$4" && return
    kill "$program"
    return 1
}

check "Russian keys" works_on_layout ru 46 55 24
check "Greek keys, with ; in Q's place" works_on_layout gr 46 55 24
check "Hebrew keys, with / in Q's place" works_on_layout il 46 55 24
check "AZERTY keeps its letters" works_on_layout fr 46 55 38
check "Dvorak keeps its letters" works_on_layout "us(dvorak)" 33 60 53
finish
