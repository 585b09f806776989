#!/usr/bin/env bash
# Gives a program a verdict on each stored case. See --help.
# shellcheck source=scripts/harness.sh
source "$(dirname "$(readlink -f "$0")")/harness.sh"
harness judge "$@"
