#!/usr/bin/env bash
# Times the solutions. See --help.
# shellcheck source=scripts/harness.sh
source "$(dirname "$(readlink -f "$0")")/harness.sh"
harness bench "$@"
