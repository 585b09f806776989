//! The harness: one file for each script or promise. Pure rules are tested beside their code.

mod bench_script;
mod case_folders;
mod class_tables;
mod explain_script;
mod export_script;
mod judge_script;
mod judges;
mod languages;
mod measures;
mod our_standard;
mod references;
mod relative_paths;
mod released;
mod scripts;
mod shrinking;
mod stress_script;
mod strong_inputs;
mod structure;
mod unruly_programs;
