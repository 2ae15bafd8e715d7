#!/usr/bin/env bash
# Holds overlay to OpenCV's pixels, keystone to a ray tracer in awk, and orbit's picks to the colours that it drew.
# KEEP_SHOTS=FOLDER keeps orbit's screenshots, as .xwd files.
# shellcheck source=tests/script.sh
. "${srcdir:?}/tests/script.sh"
examples=${builddir:?}/examples
export LC_ALL=C

# ---- overlay

# drawn COLOUR X,Y...: some shape of that colour has all of these points, within 0.002 px.
drawn() {
    awk -F "'" -v colour="$1" -v wanted="${*:2}" '
        $2 == colour || $4 == colour {
            n = split($6, got, "[ML,]"); m = split(wanted, want, "[ ,]"); matched = 0
            for (j = 1; j < m; j += 2)
                for (i = 2; i < n; i += 2)
                    if ((got[i] - want[j]) ^ 2 + (got[i + 1] - want[j + 1]) ^ 2 < 0.002 ^ 2) { matched += 2; break }
            if (matched == m) found = 1
        }
        END { exit !found }' overlay.svg
}

# From cv::projectPoints in OpenCV 4.6.0, given the example's intrinsics, distortion, rvec and tvec.
origin=173.0073,145.3445
cube=("313.9493,220.0491" "422.4609,225.8854" "275.4590,306.9933" "392.4618,318.5781"
    "282.7408,133.5508" "400.9345,134.7506" "236.3539,221.0470" "365.2437,228.2689")

"$examples/overlay" >overlay.svg
check "overlay succeeds" test $? = 0
check "the x axis" drawn red $origin 233.5301,145.6796 299.4769,146.3811
check "the y axis" drawn limegreen $origin 108.3253,246.7880
check "the axis out of the board" drawn blue $origin 119.7027,29.9642
check "the board's first square" drawn dimgray $origin 155.3774,116.9345
check "the board's last square" drawn dimgray 440.8682,379.2560
for edge in 01 23 45 67 02 13 46 57 04 15 26 37; do
    check "cube edge $edge" drawn orange "${cube[${edge:0:1}]}" "${cube[${edge:1}]}"
done

# ---- keystone

# holds CONDITION: an awk condition, true for each corner i, on the printed figures and on where the light really lands.
holds() {
    awk '
        function abs(v) { return v < 0 ? -v : v }
        function near(a, b) { return abs(a - b) < 0.0002 }
        # The ray through NDC (x, y), in the axes of the wall: turned 25 degrees, leaning 15, and 3 m ahead.
        function land(x, y,    dx, dy, ahead, t) {
            dx = x * half_width; dy = y * half_width * 9 / 16
            ahead = dx * sin(turn) - cos(turn)
            t = -3 * cos(turn) * cos(lean) / (ahead * cos(lean) + dy * sin(lean))
            right = t * dx * cos(turn) - (3 - t) * sin(turn)
            up = t * dy / cos(lean)
        }
        /^  [a-z]/ { n++; printed_right[n] = $3; printed_up[n] = $4 }
        /^  +-?[0-9]/ { row++; for (c = 1; c <= 4; c++) m[row, c] = $c }
        END {
            if (n != 8 || row != 4) exit 1
            degree = atan2(1, 1) / 45; turn = 25 * degree; lean = 15 * degree
            half_width = sin(20 * degree) / cos(20 * degree)
            split("-1 1 1 -1", x); split("-1 -1 1 1", y)
            for (i = 1; i <= 4; i++) {
                land(x[i], y[i]); before_right[i] = right; before_up[i] = up
                for (r = 1; r <= 4; r++) clip[r] = m[r, 1] * x[i] + m[r, 2] * y[i] + m[r, 4]
                land(clip[1] / clip[4], clip[2] / clip[4]); after_right[i] = right; after_up[i] = up
                for (r = 1; r <= 2; r++) if (abs(clip[r] / clip[4]) > reach) reach = abs(clip[r] / clip[4])
            }
            for (i = 1; i <= 4; i++) if (!('"$1"')) exit 1
        }' keystone.txt
}

"$examples/keystone" >keystone.txt
check "keystone succeeds" test $? = 0
check "the corners before" holds 'near(printed_right[i], before_right[i]) && near(printed_up[i], before_up[i])'
check "the corners after" holds 'near(printed_right[i + 4], after_right[i]) && near(printed_up[i + 4], after_up[i])'
check "the matrix lands an upright 16:9 rectangle" \
    holds 'after_up[3] > 0 && near(after_up[i], y[i] * after_up[3]) && near(after_right[i], x[i] * after_up[3] * 16 / 9)'
check "it reaches the panel's edge and no further" holds 'near(reach, 1)'
check "depth 10 reads back" grep -q '^Start: .* depth 10.0$' keystone.txt
check "a line is cut at far" grep -q '^End: .* depth 100.0$' keystone.txt

# ---- orbit

if [[ ! -x $examples/orbit ]]; then
    echo "orbit is not built: it needs projviz's libraries"
    finish
    exit
fi
((failed == 0)) || exit 1
need Xvfb xdotool xwd
# The OpenGL driver is unloaded before LeakSanitizer looks, so no suppression can name what it keeps.
export LSAN_OPTIONS=detect_leaks=0

SDL_VIDEODRIVER=offscreen "$examples/orbit" 2>error.txt
check "orbit exits 77 with no display" test $? = 77
check "and says why" grep -q "no display" error.txt

titled() {
    window=$(xdotool search --onlyvisible --name "^orbit: $1\$" 2>/dev/null)
}

# Waits for the picture to come to rest, and leaves it in shot.xwd.
settle() {
    xwd -silent -id "$window" >shot.xwd
    until mv shot.xwd earlier.xwd && sleep 0.5 && xwd -silent -id "$window" >shot.xwd && cmp -s shot.xwd earlier.xwd; do
        :
    done
    [[ ! ${KEEP_SHOTS:-} ]] || cp shot.xwd "$KEEP_SHOTS/orbit-$1.xwd"
}

# Prints "X Y NAME" on a grid over shot.xwd, every STEP pixels. NAME is a box's colour, "nothing" or "label".
colours() {
    local header
    read -ra header < <(od -An -v -tu4 --endian=big -w80 -N80 shot.xwd)
    od -An -v -tu4 --endian=little -j $((header[0] + 12 * header[19])) -w"${header[12]}" shot.xwd |
        awk -v step="$1" '
            BEGIN { split("red green yellow blue magenta cyan label", names) }
            (NR - 1) % step == 0 {
                for (x = 0; x < NF; x += step) {
                    p = $(x + 1); r = int(p / 65536) % 256; g = int(p / 256) % 256; b = p % 256
                    least = r < g ? r : g; if (b < least) least = b
                    hue = (r > least + 8) + 2 * (g > least + 8) + 4 * (b > least + 8)
                    print x, NR - 1, r + g + b == 0 ? "nothing" : names[hue ? hue : 7]
                }
            }'
}

all_answered() {
    (($(wc -l <picks.txt) >= $(wc -l <targets.txt)))
}

# picks_match NAME COLOUR...: clicks all over the window, and these colours are among those hit.
picks_match() {
    settle "$1"
    colours 30 | grep -v label >targets.txt
    : >picks.txt
    awk -v window="$window" '{ print "mousemove --window", window, $1, $2, "mousedown 1 mouseup 1" }' targets.txt |
        xdotool -
    soon all_answered && cut -d ' ' -f 3 targets.txt | diff - picks.txt || return 1
    for colour in "${@:2}"; do
        grep -qx "$colour" picks.txt || return 1
    done
}

# labelled CONDITION: some label has a pixel where this awk condition on x and y holds.
labelled() {
    colours 2 | awk '{ x = $1; y = $2 } $3 == "label" && '"$1"' { found = 1 } END { exit !found }'
}

start_xvfb
"$examples/orbit" >>picks.txt &
program=$!
check "it opens, with the distant box culled" soon titled "4 of 5 drawn"
((failed == 0)) || exit 1
xdotool windowfocus --sync "$window"
check "a click picks what is under it" picks_match start red green blue yellow nothing
check "the distant box has a marker at the right edge" labelled 'x > 760'
check "there is none at the left" not labelled 'x < 60'

xdotool mousemove --window "$window" 500 300 mousedown 1 mousemove --window "$window" 186 290 mouseup 1
check "a click picks after orbiting halfway round" picks_match turned red green blue nothing
check "the marker has crossed to the left" labelled 'x < 40'

xdotool windowsize --sync "$window" 1200 400 click --repeat 7 --delay 10 5
check "a wide window, zoomed out, draws every box" soon titled "5 of 5 drawn"
check "a click picks after the resize" picks_match resized red cyan nothing

xdotool key Escape
check "Escape quits" soon not kill -0 "$program" 2>/dev/null
check "with success" wait "$program"
finish
