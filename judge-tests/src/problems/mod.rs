//! The one table of problems and their judges, with a folder for each problem.
//! It only computes, and touches neither a file nor a process.

pub mod camelot;
pub mod cube_maze;
pub mod knightl;

use crate::problem::Problem;
use crate::problem::listing::Listing;
use crate::problem::online_judge::Judge;

const TABLE: &[Listing] = &[cube_maze::LISTING, knightl::LISTING, camelot::LISTING];

pub static ALL: [&Problem; TABLE.len()] = {
    let mut all = [TABLE[0].problem; TABLE.len()];
    let mut next = 1;
    while next < all.len() {
        all[next] = TABLE[next].problem;
        next += 1;
    }
    all
};

pub(crate) fn listing(problem: &Problem) -> Option<&'static Listing> {
    TABLE.iter().find(|listing| listing.problem.name == problem.name)
}

pub(crate) fn judges(problem: &Problem) -> &'static [Judge] {
    listing(problem).map_or(&[], |listing| listing.judges)
}

pub(crate) fn beyond_statement(problem: &Problem) -> &'static [&'static str] {
    listing(problem).map_or(&[], |listing| listing.beyond_statement)
}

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
        let names: Vec<_> = judges(problem).iter().map(|judge| judge.name).collect();
        format!("{} ({})", names.join(", "), problem.name)
    };
    let with_judges = ALL.into_iter().filter(|problem| !judges(problem).is_empty());
    with_judges.map(names).collect::<Vec<_>>().join("; ")
}
