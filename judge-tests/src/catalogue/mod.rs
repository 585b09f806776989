//! The one table of problems and their judges, with a folder for each problem.
//! It only computes, and touches neither a file nor a process.

pub mod camelot;
pub mod cube_maze;
pub mod knightl;

use crate::problem::Problem;

pub static ALL: [&Problem; 3] = [&cube_maze::PROBLEM, &knightl::PROBLEM, &camelot::PROBLEM];

/// The input and output files of all problems.
pub(crate) fn file_names() -> Vec<&'static str> {
    let all_files = ALL.iter().filter_map(|problem| problem.files);
    all_files.flat_map(|files| [files.input, files.output]).collect()
}

/// The names, as a list for a message.
pub(crate) fn names() -> String {
    ALL.map(|problem| problem.name).join(", ")
}

/// The judges' names, problem by problem, for a message.
pub(crate) fn judge_names() -> String {
    let names = |problem: &Problem| {
        let names: Vec<_> = problem.judges.iter().map(|judge| judge.name).collect();
        format!("{} ({})", names.join(", "), problem.name)
    };
    let with_judges = ALL.into_iter().filter(|problem| !problem.judges.is_empty());
    with_judges.map(names).collect::<Vec<_>>().join("; ")
}
