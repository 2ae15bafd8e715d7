#!/usr/bin/env bash
# Each translation has every text of the source, and no other.
# shellcheck source=tests/script.sh
. "${srcdir:?}/tests/script.sh"
need xgettext

is_current() {
    "$srcdir/po/update.sh" --check "$1"
}

for file in "$srcdir"/po/*.po; do
    check "$file is complete and current" is_current "$file"
done

msggrep --invert-match --msgid -e '^Check$' "$srcdir/po/fr.po" -o missing.po
check "a missing text is noticed" not is_current missing.po 2>/dev/null
msgattrib --set-fuzzy "$srcdir/po/fr.po" -o stale.po
check "an outdated text is noticed" not is_current stale.po 2>/dev/null
printf '\nmsgid "No such text"\nmsgstr "Aucun"\n' | cat "$srcdir/po/fr.po" - >unused.po
check "an unused text is noticed" not is_current unused.po 2>/dev/null

"$srcdir/po/update.sh" de.po 2>/dev/null
check "a new language starts with every text" grep -q '^msgid "Check"' de.po
finish
