#!/bin/sh
# Stands in for the scripts' `cargo build`: names the harness that was built for the tests.
printf '{"executable":"%s"}\n' "$(printf %s "$HARNESS" | sed 's/["\\]/\\&/g')"
