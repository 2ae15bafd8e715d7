#!/usr/bin/env bash
# Each chapter shows its example program as it is, and what that program prints. Its links and figures exist.
# shellcheck source=tests/script.sh
. "${srcdir:?}/tests/script.sh"
read -ra compile <<<"$CC ${CFLAGS:-} -std=c11 -Wall -Wextra"

# The last fenced block of a kind.
block() {
    awk -v opening="\`\`\`$1" '/^```$/ { inside = 0 } inside { text = text $0 "\n" }
        $0 == opening { inside = 1; text = "" } END { printf "%s", text }' "$2"
}

prints_what_is_shown() {
    "${compile[@]}" -I "$srcdir" "$1" "${builddir:?}/.libs/libcore.a" -lm -o example && ./example >output.txt &&
        diff -u <(block text "$2") output.txt
}

links_resolve() {
    local target
    while read -r target; do
        [[ $target == http* || -e $(dirname "$1")/$target ]] || { echo "$1: no $target" >&2 && return 1; }
    done < <(awk '/^```/ { code = !code } !code' "$1" | grep -oE '\]\([^)#]+' | cut -c 3-)
}

# Each link into the library is labelled with a function that its file defines.
links_to_its_functions() {
    local function file found=1
    while read -r function file; do
        grep -qE "^\w.*\b$function\(" "$srcdir/$file" || return 1
        found=0
    done < <(grep -oE '\w+`\]\(\.\./libproj/[^)]+' "$1" | sed 's|`](\.\./| |')
    return $found
}

for chapter in "$srcdir"/tutorial/[0-9][0-9]-*.md; do
    name=${chapter##*/[0-9][0-9]-}
    example=$srcdir/tutorial/examples/${name%.md}.c
    check "$name shows its program" diff -u <(block c "$chapter") "$example"
    check "$name shows its output" prints_what_is_shown "$example" "$chapter"
    check "$name links to its functions" links_to_its_functions "$chapter"
    check "$name has a figure with alt text" grep -qE '^!\[.{20,}\]\(figures/' "$chapter"
done
for page in "$srcdir"/{README,docs/*,tutorial/*}.md; do
    check "the links of $page resolve" links_resolve "$page"
done
finish
