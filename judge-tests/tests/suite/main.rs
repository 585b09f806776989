//! All tests that start a process, in one binary so that they link once. The ignored ones are
//! slow, or need more than Rust and bash; `.ci/run` runs them too.

mod harness;
mod solutions;
mod support;

/// The tests compile each of these alone. They are modules too, so that they get the lints.
#[path = "../programs"]
#[expect(dead_code, reason = "each is a program of its own")]
mod programs {
    mod actor;
    mod many_inputs;
    mod pupil;
}
