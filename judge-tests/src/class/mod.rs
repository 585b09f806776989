//! Many programs at a glance: what was handed in, as rows of a table and of a CSV file.
//! It builds on `report`, and writes the files that a coach asks for.

pub mod csv;
pub mod hand_in;
mod headway;
mod names;
pub mod on_cases;
pub mod on_rounds;
mod remark;
pub mod row;
pub mod sheet;
mod table;
