#!/usr/bin/env bash
# Writes a set of tests for another judge. See --help.
# shellcheck source=scripts/harness.sh
source "$(dirname "$(readlink -f "$0")")/harness.sh"
harness export "$@"
