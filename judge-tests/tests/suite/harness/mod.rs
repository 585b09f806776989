//! The harness: one file for each script or promise. Pure rules are tested beside their code.

mod bench_script;
mod builds;
mod case_folders;
mod class_stress;
mod class_tables;
mod csv;
mod explain_script;
mod export_script;
mod installed;
mod judge_script;
mod judges;
mod languages;
mod machine_faults;
mod measures;
mod our_standard;
mod references;
mod relative_paths;
mod released;
mod sanitize;
mod scripts;
mod shrinking;
mod standards;
mod stress_script;
mod strong_inputs;
mod structure;
mod unruly_programs;
