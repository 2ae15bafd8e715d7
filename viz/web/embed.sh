#!/bin/sh
# embed.sh [MODULE] prints the C source of web_page: page.html with the style sheet, the scripts and the module inside
# it. Without a module, the page is empty.
set -eu
here=$(dirname "$0")

page() {
    while IFS= read -r line; do
        case $line in
        @STYLE@) cat "$here/page.css" ;;
        @SCRIPT@) (cd "$here" && sed '/^import /d' canvas.js morph.js module.js store.js view.js files.js input.js page.js) ;;
        @MODULE@) gzip -9n <"$1" | base64 ;;
        *) printf '%s\n' "$line" ;;
        esac
    done <"$here/page.html"
}

text=
[ $# -eq 0 ] || text=$(page "$1")
echo 'const char web_page[] = ""'
[ -z "$text" ] || printf '%s\n' "$text" | sed -e 's/[\\"?]/\\&/g' -e 's/.*/"&\\n"/'
echo ';'
