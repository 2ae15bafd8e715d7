#!/usr/bin/env bash
# draw.sh PROJVIZ PAGE.md...  redraws the pages' figures. A figure is an image with, on the line above it, the
# arguments that make it:  <!-- projviz export ramp --step 2 --figure -->
set -euo pipefail
projviz=$1
shift

for page; do
    while read -r image arguments; do
        read -ra words <<<"$arguments"
        path=$(dirname "$page")/$image
        "$projviz" "${words[@]}" --lang en -o "$path"
        pngquant --force --strip --nofs --output "$path" 128 "$path"
    done < <(sed -n '/^<!-- projviz .* -->$/ { N; s/^<!-- projviz \(.*\) -->\n.*](\(.*\))$/\2 \1/p; }' "$page")
done
