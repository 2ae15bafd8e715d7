#!/usr/bin/env bash
# The files of shaders/ fit a panel, are quoted truly, and compile. The HLSL has the GLSL's names and libproj's answers.
# shellcheck source=tests/script.sh
. "${srcdir:?}/tests/script.sh"
shaders=$srcdir/shaders

# definition LANGUAGE FUNCTION prints it with its comment.
definition() {
    awk -v name="$2" '/^[a-z]/ && index($0, " " name "(") { inside = 1; print above }
        inside { print } /^}/ { inside = 0 } { above = $0 }' "$shaders"/*."$1"
}

functions_in() {
    sed -nE 's/^\w+ (\w+)\(.*/\1/p' "$@"
}

fits_a_panel() {
    definition "$@" | awk 'NR == 1 && !/^\/\/ / || length > 64 { exit 1 } END { if (NR < 3 || NR > 9) exit 1 }'
}

# The comments, and the names of the functions, parameters and variables, in order.
names_in() {
    grep -oE '//.*|\b(bool|int|float[0-9x]*|vec[0-9]|mat4) \w+' "$1" | sed -E 's/^\w+ //'
}

# quotes_truly PAGE LINE FUNCTION: the block that follows the line is the function.
quotes_truly() {
    local language
    tail -n "+$(($2 + 1))" "$1" | sed '/./,$!d' | sed '1!{/^```/q}' >block.txt
    language=$(sed -nE '1s/^```([gh]lsl)$/\1/p' block.txt)
    [[ $language && $(definition "$language" "$3") ]] && diff -u <(definition "$language" "$3") <(sed '1d;$d' block.txt)
}

quietly() {
    "$@" >log.txt 2>&1 || { cat log.txt >&2 && return 1; }
}

# glsl_compiles FILE VERSION OPTION...: alone, and included twice.
glsl_compiles() {
    printf '#version %s\nprecision highp float;\n' "$2" | cat - "$1" "$1" <(echo 'void main() {}') |
        tee shader.vert >shader.frag
    quietly glslangValidator "${@:3}" shader.vert shader.frag
}

# hlsl_compiles FILE..., with a main that calls every function, to hlsl.spv.
hlsl_compiles() {
    {
        printf '#include "%s"\n' "${@##*/}" "${@##*/}"
        echo 'float4 main() : SV_Target {'
        cat "$@" | grep -v '^//' | tr -s '\n ' ' ' | grep -oP '\w+\([^()]*\)(?= \{)' |
            sed -E 'h; s/.*\(|\)|out //g; s/,|$/;/g; s/^/{/; p; g; s/(out )?\w+ (\w+[,)])/\2/g; s/$/;}/'
        echo 'return 0; }'
    } >shader.hlsl
    quietly glslangValidator -D -V -Od -S frag -e main "-I$shaders" -o hlsl.spv shader.hlsl
}

# SPIR-V keeps an HLSL matrix's rows as its columns, so matrices are transposed on the way in and out.
glsl_from_hlsl() {
    spirv-cross --version 330 --no-420pack-extension hlsl.spv |
        awk '/^\w*[^ ]* _?main\(/ { exit } /^[a-z0-9]+ prj_/ { inside = 1; signature = $0 } !inside { next }
            /^ +return/ && signature ~ /^mat4/ { sub(/return /, "return transpose("); sub(/;$/, ");") }
            { print }
            /^{/ { for (rest = signature; match(rest, /[( ]mat4 [A-Za-z_]+/); rest = substr(rest, RSTART + RLENGTH)) {
                name = substr(rest, RSTART + 6, RLENGTH - 6); print name " = transpose(" name ");" } }'
}

for glsl in "$shaders"/*.glsl; do
    check "${glsl##*/} and its twin have the same names" diff -u <(names_in "$glsl") <(names_in "${glsl%glsl}hlsl")
done
for file in "$shaders"/*.[gh]lsl; do
    check "${file##*/} is installed" grep -qF "%D%/${file##*/}" "$shaders/build.am"
    for function in $(functions_in "$file"); do
        check "$function in ${file##*/} has a comment and fits a panel" fits_a_panel "${file##*.}" "$function"
    done
done
while IFS=: read -r page line marker; do
    function=${marker#*shader:}
    check "$page:$line quotes its function" quotes_truly "$srcdir/$page" "$line" "${function//[ >-]/}"
done < <(cd "$srcdir" && grep -nHE '^<!-- *shader:' README.md docs/*.md tutorial/*.md)
((failed == 0)) || { finish; exit; }

need glslangValidator
for glsl in "$shaders"/*.glsl; do
    check "${glsl##*/} compiles for OpenGL" glsl_compiles "$glsl" '330 core'
    check "${glsl##*/} compiles for WebGL 2" glsl_compiles "$glsl" '300 es'
    check "${glsl##*/} compiles for Vulkan" glsl_compiles "$glsl" 450 -V
    check "its twin compiles" hlsl_compiles "${glsl%glsl}hlsl"
done
check "the HLSL files compile together" hlsl_compiles "$shaders"/*.hlsl
((failed == 0)) || { finish; exit; }

need spirv-cross
glsl_from_hlsl >twins
cat "$shaders"/*.glsl >right
sed 's/normalize(world.xyz)/normalize(world.xyz \/ world.w)/' right >divided-sky
sed 's/p\.yx/p.xy/' right >exchanged-p
"${builddir:?}/tests/run-shaders" twins right divided-sky exchanged-p >found.txt
status=$?
((status != 77)) || [[ ${CI:-} ]] || exit 77
check "both languages give libproj's answers, and mistakes do not" diff -u - found.txt <<'END'
twins:
right:
divided-sky: prj_sky_direction
exchanged-p: prj_distort prj_project_distorted
END
finish
