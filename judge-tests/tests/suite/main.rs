//! All tests, in one binary so that they link once. The ignored ones are slow, or need more than
//! Rust and bash; `.ci/run` runs them too.

#[expect(dead_code, reason = "it is compiled as a program of its own")]
mod actor;
mod answers;
mod bad_input;
mod bench_script;
mod case_folders;
mod class;
mod explain_script;
mod export_script;
mod judge_script;
mod judges;
mod knight_pattern;
mod languages;
mod limits;
mod measures;
mod mutants;
mod our_standard;
#[expect(dead_code, reason = "it is compiled as a program of its own")]
mod pupil;
mod references;
mod relative_paths;
mod released;
mod scripts;
mod shrinking;
mod streams;
mod stress_script;
mod structure;
mod support;
mod unruly_programs;
