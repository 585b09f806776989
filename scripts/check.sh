#!/usr/bin/env bash
set -euo pipefail

usage="Usage: check.sh

Runs rustfmt, cargo check, clippy, shellcheck, each solution through bare rustc in every edition
and through cargo package, and the tests.
Set OLD_RUSTC to the path of rustc 1.31 to build and judge the solutions with that as well."
case "$*" in
    "") ;;
    -h | --help) echo "$usage" && exit 0 ;;
    *) echo "$usage" >&2 && exit 2 ;;
esac

cd "$(dirname "$(readlink -f "$0")")/.."
cargo fmt --check
cargo check --locked --workspace --all-targets
cargo clippy --workspace --all-targets -- --deny warnings
shellcheck .ci/run scripts/*.sh judge-tests/tests/programs/*.sh

# compiles_alone RUSTC PROBLEM EDITION...
compiles_alone() {
    for edition in "${@:3}"; do
        echo "$2: $("$1" --version), edition $edition"
        "$1" --edition "$edition" --deny warnings --forbid unsafe-code -O "$2/src/main.rs" \
            -o "target/alone/$2"
    done
}

mkdir -p target/alone
for cases in judge-tests/cases/*; do
    problem=$(basename "$cases")
    compiles_alone rustc "$problem" 2015 2018 2021 2024
    if [[ -n ${OLD_RUSTC:-} ]]; then
        compiles_alone "$OLD_RUSTC" "$problem" 2015 2018
        scripts/judge.sh "$problem" --cases "$cases" -- "target/alone/$problem" | tail -n 1
    else
        echo "$problem: not compiled with Rust 1.31, as OLD_RUSTC is not set"
    fi
    cargo package --quiet --allow-dirty -p "$problem"
done

cargo test -p judge-tests
