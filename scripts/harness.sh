# shellcheck shell=bash
# Sourced by the other scripts: builds the harness and hands over to it.

# Passes on cargo's errors, but not its warnings, on which a user cannot act. Of its progress, says
# only that there is a wait.
tell_of_the_build() {
    local line told='' in_a_warning=''
    local progress='^ +(Blocking|Compiling|Downloaded|Downloading|Finished|Fresh|Updating) '
    while IFS= read -r line; do
        case $line in
            warning*) in_a_warning=yes ;;
            error*) in_a_warning='' ;;
        esac
        if [[ ! $line =~ $progress ]]; then
            [[ $in_a_warning ]] || printf '%s\n' "$line"
        elif [[ ${BASH_REMATCH[1]} =~ Compiling|Downloading|Updating && ! $told ]]; then
            told=yes
            echo "Building the harness. Later calls will start at once."
        fi
    done >&2
}

# Prints cargo's messages in JSON. The harness runs on this machine, whatever else is being built.
build_the_harness() {
    set -o pipefail
    {
        env -u CARGO_BUILD_TARGET JUDGE_TESTS_FOR_THE_SCRIPTS=yes \
            cargo build --release -p judge-tests --color never \
            --message-format json-render-diagnostics </dev/null 2>&1 >&3 | tell_of_the_build
    } 3>&1
}

harness() {
    local root built executable='"executable":"(([^"\\]|\\.)*)"'
    root=$(dirname "$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")")
    if [[ ${CARGO_TARGET_DIR:-/} != /* ]]; then
        export CARGO_TARGET_DIR=$PWD/$CARGO_TARGET_DIR
    fi
    # Cargo says where it put the binary.
    built=$(cd "$root" && build_the_harness) || exit 2
    [[ $built =~ $executable ]] || exit 2
    printf -v built %b "${BASH_REMATCH[1]//\\\"/\"}"
    CARGO_MANIFEST_DIR=$root/judge-tests exec "$built" "$@"
}
