# shellcheck shell=bash
# Sourced by the other scripts: builds the harness and hands over to it.
harness() {
    local root
    root=$(dirname "$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")")
    (cd "$root" && cargo build --quiet --release -p judge-tests --target-dir target </dev/null) || exit 2
    CARGO_MANIFEST_DIR=$root/judge-tests exec "$root/target/release/judge-tests" "$@"
}
