//! How a program is fed, limited and compared.

use super::verdict::Comparison;
use crate::problem::{Instance, Problem};
use crate::run::limits::Limits;

/// The inputs that a program has to solve.
#[derive(Clone, Copy, PartialEq)]
pub enum Scope {
    Everything,
    Statement,
}

pub struct Rules {
    pub problem: &'static Problem,
    pub limits: Limits,
    pub scope: Scope,
    pub comparison: Comparison,
}

impl Rules {
    pub fn must_solve(&self, instance: &dyn Instance) -> bool {
        self.scope == Scope::Everything || instance.within_statement()
    }
}
