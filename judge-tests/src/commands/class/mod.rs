//! Several programs at a glance: a table with one row for each.

mod headway;
mod names;
pub mod on_cases;
pub mod on_rounds;
pub mod remark;
pub mod row;
pub mod sheet;
mod table;
