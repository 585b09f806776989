#!/usr/bin/env bash
# Shows the moves behind an answer. See --help.
# shellcheck source=scripts/harness.sh
source "$(dirname "$(readlink -f "$0")")/harness.sh"
harness explain "$@"
