#!/usr/bin/env bash
# Drives the real window on a private Xvfb: step, drag, type, play, paste, resize, quit and reopen.
# KEEP_SHOTS=FOLDER keeps the screenshots, as .xwd files.
# shellcheck source=tests/script.sh
. "${srcdir:?}/tests/script.sh"
need Xvfb xdotool xwd xclip setxkbmap

start_xvfb
unset LANGUAGE LC_ALL LC_MESSAGES LANG
export XDG_STATE_HOME=$scratch/state SDL_RENDER_DRIVER=software SDL_FRAMEBUFFER_ACCELERATION=0

titled() {
    window=$(xdotool search --onlyvisible --name "^projviz[^a-z]*$1\$" 2>/dev/null)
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
check "the keyboard moves a corner" changes nudged key Tab Up Up Up Escape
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

# What S saves is what export draws from this link and these options.
is_at() {
    rm -f projviz-*.png && xdotool key s && soon compgen -G 'projviz-*.png' >/dev/null &&
        "$PROJVIZ" export "$@" --dark --size 2560x1600 -o expected.png && cmp -s projviz-*.png expected.png
}

check "it opens at a link" open_window "ramp, step 4" --lesson ramp/4
check "as the step starts" is_at ramp/4
check "a handle drags" changes dragged mousemove --window "$window" 425 443 mousedown 1 \
    mousemove_relative 40 20 mousemove_relative 40 10 mouseup 1
check "to another value" not is_at ramp/4
xdotool key r
check "R resets it" is_at ramp/4
check "a number is typed" changes typing key Tab 0 period 2 q BackSpace 5
check "and taken" changes typed key Return Escape
check "exactly" is_at 'ramp/4?t=0.25'
xdotool key Tab KP_0 KP_Decimal KP_7 KP_Enter Escape
check "from the keypad too" is_at 'ramp/4?t=0.7'
setxkbmap fr
xdotool key Tab shift+19 58 shift+12 Return Escape
check "and on AZERTY, with a comma" is_at 'ramp/4?t=0.3'
setxkbmap us
xdotool key g
check "G shows the shader" is_at 'ramp/4?t=0.3&panel=shader'
xdotool key k
check "K plays" soon differs_from "$(picture)"
check "without rest" not sleeps
xdotool key k
check "until it is paused" soon sleeps
xdotool key i
check "I switches the language" soon titled "ramp, .*tape 4"
check "it quits in French" quits q
check "the language is remembered" open_window "ramp, .*tape 4"
check "it quits" quits q

check "--lang overrides it" open_window "frustum, step 2" --lesson frustum/2 --lang en
xdotool mousemove --window "$window" 1000 300 mousedown 1 mousemove_relative 50 25 mouseup 1 click 4 key plus plus minus
check "the outside view turns and zooms" is_at 'frustum/2?view_turn=-20&view_tilt=10&view_zoom=1.44'
check "and quits" quits q
rm -r "$XDG_STATE_HOME"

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
