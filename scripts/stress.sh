#!/usr/bin/env bash
# Compares a program with the reference on generated inputs. See --help.
# shellcheck source=scripts/harness.sh
source "$(dirname "$(readlink -f "$0")")/harness.sh"
harness stress "$@"
