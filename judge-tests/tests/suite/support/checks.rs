//! Reading and checking what a run has printed.

use assert_cmd::assert::Assert;
use std::thread;
use std::time::Duration;

pub fn stdout_of(run: &Assert) -> String {
    String::from_utf8(run.get_output().stdout.clone()).unwrap()
}

/// The part of `text` after `start`, up to `end`.
pub fn between<'a>(text: &'a str, start: &str, end: &str) -> &'a str {
    let part = text.split_once(start).and_then(|(_, rest)| rest.split_once(end));
    part.unwrap_or_else(|| panic!("no {start:?} and {end:?} in:\n{text}")).0
}

/// What `judge.sh` said of each case, as in `AC a` or `skipped b: why`, without time and memory.
pub fn verdicts(run: &Assert) -> Vec<String> {
    let report = stdout_of(run);
    let lines = report.lines().filter(|line| !line.starts_with(' ') && !line.starts_with("Total"));
    let verdict = |line: &str| {
        let (start, end) = line.split_once('/').unwrap();
        let end = if line.ends_with(" MB)") { end.rsplit_once(" (").unwrap().0 } else { end };
        format!("{} {end}", start.split(' ').next().unwrap())
    };
    lines.map(verdict).collect()
}

pub fn assert_soon(what: &str, holds: impl Fn() -> bool) {
    for _ in 0..6000 {
        if holds() {
            return;
        }
        thread::sleep(Duration::from_millis(10));
    }
    panic!("never happened: {what}");
}
