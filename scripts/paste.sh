#!/usr/bin/env bash
# Prints a solution, ready for a judge. See --help.
# shellcheck source=scripts/harness.sh
source "$(dirname "$(readlink -f "$0")")/harness.sh"
harness paste "$@"
