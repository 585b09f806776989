//! The one table of problems.

pub mod camelot;
pub mod cube_maze;
pub mod knightl;

use crate::problem::Problem;

pub static ALL: [&Problem; 3] = [&cube_maze::PROBLEM, &knightl::PROBLEM, &camelot::PROBLEM];

/// The names, as a list for a message.
pub(crate) fn names() -> String {
    ALL.map(|problem| problem.name).join(", ")
}
