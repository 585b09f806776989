//! All tests, in one binary so that they link once.

mod answers;
mod bad_input;
mod bench_script;
mod explain_script;
mod judge_script;
mod limits;
mod mutants;
mod references;
mod streams;
mod stress_script;
mod support;
mod unruly_programs;
