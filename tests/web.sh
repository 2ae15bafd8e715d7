#!/usr/bin/env bash
# The web page in Chromium: runs tests/web/main.js, or the named script there.
# shellcheck source=tests/script.sh
. "${srcdir:?}/tests/script.sh"
if [[ ${CFLAGS:-} == *-fsanitize* ]]; then
    echo "sanitizers do not reach the web page, so the plain build tests it"
    exit 77
fi
need node chromium pdftotext "$srcdir/tests/web/node_modules/.bin/playwright-core"
[[ ${have_wasm:-} == yes ]] || need "WebAssembly tools, which ./quickstart check installs"
node --test-reporter=spec "$srcdir/tests/web/${1:-main.js}"
