# shellcheck shell=bash
# Sourced by the other scripts: builds the harness and hands over to it.
harness() {
    local root built executable='"executable":"(([^"\\]|\\.)*)"'
    root=$(dirname "$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")")
    if [[ ${CARGO_TARGET_DIR:-/} != /* ]]; then
        export CARGO_TARGET_DIR=$PWD/$CARGO_TARGET_DIR
    fi
    # The harness runs on this machine, whatever else is being built. Cargo says where it put it.
    built=$(cd "$root" && env -u CARGO_BUILD_TARGET cargo build --quiet --release -p judge-tests \
        --message-format json-render-diagnostics </dev/null) || exit 2
    [[ $built =~ $executable ]] || exit 2
    printf -v built %b "${BASH_REMATCH[1]//\\\"/\"}"
    CARGO_MANIFEST_DIR=$root/judge-tests exec "$built" "$@"
}
