//! The one table of problems.

pub mod camelot;
pub mod cube_maze;
pub mod knightl;

use crate::problem::Problem;

pub static ALL: [&Problem; 3] = [&cube_maze::PROBLEM, &knightl::PROBLEM, &camelot::PROBLEM];
