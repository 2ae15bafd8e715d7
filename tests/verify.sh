#!/usr/bin/env bash
# projviz verify against the machine's OpenGL. Without one this is skipped, except where CI=true.
set -euo pipefail

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

fail() {
    cat "$work/out" >&2
    echo "verify.sh: $*" >&2
    exit 1
}

run() {
    status=0
    "$PROJVIZ" verify "$@" >"$work/out" 2>&1 || status=$?
}

# expect STATUS PATTERN ARGUMENT...
expect() {
    run "${@:3}"
    ((status == $1)) || fail "'${*:3}' exited with $status, not $1"
    grep -Eq -- "$2" "$work/out" || fail "'${*:3}' did not print '$2'"
}

SDL_VIDEODRIVER=dummy expect 77 'no OpenGL'
expect 2 'no scene is called' --scene teapot
expect 2 'from 0 to 1000' --cameras -1
expect 2 'from 0 to 1000' --cameras 1001
expect 2 'report\.txt' -o "$work/report.txt"
expect 2 'no mistake called' --mistake unheard-of
read -ra mistakes < <(sed 's/.*try none, //; s/,//g' "$work/out")
((${#mistakes[@]} >= 20)) || fail "too few mistakes are offered"

run --cameras 4 --seed "${PRJ_TEST_SEED:-1}" -o "$work/a report.pdf"
if ((status == 77)); then
    [[ ${CI:-} != true ]] || fail "CI must have OpenGL"
    cat "$work/out"
    exit 77
fi
((status == 0)) || fail "libproj and OpenGL should agree"
cat "$work/out"
[[ $(grep -c ' agrees$' "$work/out") == 15 ]] || fail "a scene is missing"
functions=$(cat "${srcdir:?}"/shaders/*.glsl | grep -c '^}')
grep -q "^The $functions functions of shaders/ match" "$work/out" || fail "a function of shaders/ was not run"
[[ $(head -c 4 "$work/a report.pdf") == %PDF ]] || fail "the report is not a PDF"

# Mesa is held to closer figures than the specification asks for, and can be told to hide a feature.
if grep -q llvmpipe "$work/out"; then
    awk '/ agrees$/ && ($2 + 0 >= 0.1 || $4 + 0 > 1e-4 || $5 + 0 > 1e-4) { exit 1 }' "$work/out" ||
        fail "llvmpipe should agree on 99.9% of pixels, and within 1e-4"
    MESA_GL_VERSION_OVERRIDE=3.3 MESA_EXTENSION_OVERRIDE=-GL_ARB_clip_control \
        expect 0 'lacks clip control' --scene direct3d --cameras 2
fi

# Each side must build its own cameras: OpenGL's C may call nothing of libproj's. Its GLSL calls shaders/.
sed '/= GLSL($/,/^);/d' "$srcdir"/viz/verify/{calls,opengl,reference,shaders,uploads}.c >"$work/opengl.c"
if grep -E '\bprj_[a-z0-9_]+\(' "$work/opengl.c" >"$work/out"; then
    fail "OpenGL's side calls libproj"
fi

for mistake in "${mistakes[@]}"; do
    case $mistake in
    affine | times-w) scene=ramps ;;
    no-clip | dropped-whole) scene=floor-behind ;;
    back-projection | no-facing | no-bias | flipped-v) scene=direct3d ;;
    sliding-sky | sky-less | mirrored-cube) scene=skybox ;;
    no-centre) scene=points ;;
    *) scene=cube ;;
    esac
    expect 1 "^$scene .* DIFFERS$" --mistake "$mistake" --scene "$scene" --cameras 0
done

# A mistake shows only in the scenes that it touches.
expect 0 '^cube .* agrees$' --mistake no-clip --scene cube --cameras 0
expect 1 "mistake 'back-projection'" --mistake Back_Projection --scene Direct3D --cameras 0 -o "$work/report.png"
[[ -s $work/report.png ]] || fail "a disagreement left no report"
if command -v pdftotext >/dev/null || [[ ${CI:-} == true ]]; then
    expect 1 DIFFERS --mistake affine --scene ramps --cameras 0 -o "$work/wrong.pdf"
    pdftotext -f 2 "$work/wrong.pdf" "$work/out"
    grep -q "mistake 'affine'" "$work/out" || fail "the scene's page does not name the mistake"
    grep -q "the limit" "$work/out" || fail "the difference map has no scale"
fi
expect 2 'missing' --scene cube --cameras 0 -o "$work/missing/report.pdf"
