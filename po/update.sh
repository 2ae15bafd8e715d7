#!/bin/sh
# update.sh FILE.po...           brings translations up to date with the source, and starts one that does not exist
# update.sh --check FILE.po...   changes nothing, and fails on a text that is missing, out of date or no longer used
set -eu
check=false
[ "$1" != --check ] || { check=true && shift; }
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

(cd "$(dirname "$0")/.." && find viz -name '*.[ch]' | LC_ALL=C sort |
    xgettext --files-from=- --from-code=UTF-8 --keyword=_ --keyword=N_ --add-comments=TRANSLATORS --add-location=file \
        --package-name=libproj -o - | sed -e '/^"POT-Creation-Date/d' -e 's/charset=CHARSET/charset=UTF-8/') >"$scratch/texts.pot"

for file; do
    if $check; then
        msgcmp "$file" "$scratch/texts.pot"
        msgmerge --quiet --no-fuzzy-matching "$file" "$scratch/texts.pot" | msgattrib --only-obsolete >"$scratch/unused"
        if [ -s "$scratch/unused" ]; then
            grep '^#~' "$scratch/unused" >&2
            echo "$file: these texts are no longer used. Run po/update.sh $file" >&2
            exit 1
        fi
    else
        [ -f "$file" ] || msginit --no-translator --locale="$(basename "$file" .po).UTF-8" -i "$scratch/texts.pot" -o "$file"
        msgmerge --quiet --previous --add-location=file "$file" "$scratch/texts.pot" >"$scratch/merged"
        msgattrib --no-obsolete --width=120 "$scratch/merged" -o "$file"
    fi
done
