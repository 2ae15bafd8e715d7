#!/bin/sh
# shader_files.sh FOLDER FILE... prints the C source of shader_files.h's table. Each FILE is a path within FOLDER.
set -eu
cd "$1"
shift

echo '#include "stage/shader_files.h"'
echo 'const shader_file shader_files[] = {'
for file; do
    echo "{\"$file\","
    sed -e 's/[\\"?]/\\&/g' -e 's/.*/"&\\n"/' "$file"
    echo '},'
done
echo '{0}};'
