//! A row of the table of problems.

use super::Problem;
use super::online_judge::Judge;

/// A problem, and what goes with it inside the harness.
pub struct Listing {
    pub problem: &'static Problem,
    pub judges: &'static [Judge],
    /// A source whose path holds this, in any letter case, is meant for the problem.
    pub keyword: &'static str,
    /// The stored case that is the statement's example.
    pub sample: &'static str,
    /// More inputs for our solution's stress round, where no shape goes beyond the statement.
    pub beyond_statement: &'static [&'static str],
}
