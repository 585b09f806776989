#!/usr/bin/env bash
# Cleans up after the programs that run in the scratch folder $1. Safe Rust cannot signal a
# process group, and a process of its own still does the job when the harness is interrupted.
#
# For each run it reads the process group, and then a second line when the run is over. It kills
# the group and answers with an empty line. When its input ends, it removes the folder.
trap '' PIPE
while read -r group; do
    read -r
    kill -KILL -- "-$group"
    echo
done

# A child that left its group is known by its working directory, where there is a /proc.
for process in /proc/[0-9]*; do
    if [[ $process/cwd -ef $1/work ]]; then
        kill -KILL -- "-${process#/proc/}" "${process#/proc/}"
    fi
done
rm -rf -- "$1"
