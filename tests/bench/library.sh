#!/usr/bin/env bash
# Builds the library's benchmark with whichever peers are installed, and runs it. make bench calls this from the build
# folder, with srcdir, CC and CXX set.
set -euo pipefail
here=${srcdir:?}/tests/bench
read -ra cc <<<"${CC:?} -std=gnu11 -Wno-psabi"
read -ra cxx <<<"${CXX:?} -std=gnu++17"
mkdir -p bench-objects
objects=() libraries=(-lm)

# compile SOURCE OBJECT FLAGS...
compile() {
    local compiler=("${cc[@]}") object=bench-objects/$2.o
    [[ $1 == *.c ]] || compiler=("${cxx[@]}")
    [[ $object -nt $here/$1 && $object -nt .libs/libcore.a && $object -nt $here/bench.h ]] ||
        "${compiler[@]}" -I "$srcdir" -DNDEBUG "${@:3}" -c "$here/$1" -o "$object"
    objects+=("$object")
}

for source in main workload batches loops calls; do
    compile "$source.c" "$source" -O2
done

# Lanes, and the options that give a peer vectors of that width and no wider.
widths=(4:)
macros=$("${cc[@]}" -march=native -dM -E - </dev/null)
[[ $macros != *__AVX2__* ]] || widths+=(8:-march=x86-64-v3)
[[ $macros != *__AVX512VL__* ]] || widths+=(16:-march=x86-64-v4)

for peer in cglm:peer_cglm.c glm:peer_glm.cpp eigen3:peer_eigen.cpp graphene-1.0:peer_graphene.c opencv4:peer_opencv.cpp; do
    package=${peer%:*} source=${peer#*:}
    if ! pkg-config --exists "$package"; then
        echo "Left out, since it is not installed: $package"
        continue
    fi
    read -ra flags <<<"$(pkg-config --cflags "$package")"
    compile "$source" "$package" "${flags[@]}" -O2
    for width in "${widths[@]}"; do
        # A namespace each, or the linker would keep one copy of each template for all the widths.
        lanes=${width%:*} march=${width#*:}
        [[ $package == opencv4 || $package == graphene-1.0 ]] ||
            compile "$source" "$package-$lanes" "${flags[@]}" -O3 ${march:+"$march"} "-DLANES=$lanes" \
                "-Dglm=glm$lanes" "-DEigen=Eigen$lanes"
    done
    case $package in
    graphene-1.0) libraries+=(-lgraphene-1.0) ;;
    opencv4) libraries+=(-lopencv_calib3d -lopencv_imgproc -lopencv_core) ;;
    esac
done

"${cxx[@]}" "${objects[@]}" .libs/libcore.a "${libraries[@]}" -o bench-objects/library
bench-objects/library "$@"
