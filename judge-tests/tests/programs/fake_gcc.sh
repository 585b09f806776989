#!/bin/sh
# Stands in for gcc and g++, and makes a shell script of the source.
# In that, $FLAGS are the compiler's.
# A line that starts with `#build ` is run while compiling. Each call is noted in $CALLS.
# In such a line, `include FILE` adds that file to the script, and to the list of files read.
# $ON_EVERY_BUILD and $ON_EVERY_RUN are run for the harness's empty program too.
if [ "$1" = --version ]; then
    echo "fake gcc ${GCC_VERSION:-1}"
    exit
fi
include() {
    cat "$1" >>main
    echo main: main.c* "$1" >main.d
}
FLAGS=$*
eval "${ON_EVERY_BUILD:-}"
# shellcheck disable=SC2016 # The built script expands it.
printf '#!/bin/sh\nFLAGS="%s"\neval "${ON_EVERY_RUN:-}"\n' "$FLAGS" >main
chmod +x main
echo main: main.c* >main.d
if grep -q '^int main' main.c*; then
    exit
fi
echo "$FLAGS" >>"$CALLS"
eval "$(sed -n 's/^#build //p' main.c*)"
cat main.c* >>main
