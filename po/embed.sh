#!/bin/sh
# embed.sh CODE.po... prints the C source of the table of languages, with each catalogue inside it.
set -eu
compiled=$(mktemp)
trap 'rm -f "$compiled"' EXIT

echo '#include "base/language.h"'
table='{"en", NULL}'
for file; do
    code=$(basename "$file" .po)
    msgfmt --check-format --no-hash --endianness=little -o "$compiled" "$file"
    echo "static const unsigned char catalogue_${code}[] = {"
    od -An -v -tu1 "$compiled" | sed 's/[0-9][0-9]*/&,/g'
    echo '};'
    table="$table, {\"$code\", catalogue_$code}"
done
echo "const language languages[] = {$table};"
echo 'const int language_count = COUNT_OF(languages);'
