//! Rows, and how they are shown: the tables, the CSV file and a pupil's letter.

pub mod columns;
pub mod csv;
pub mod letter;
pub mod pupil_row;
mod remark;
pub mod row;
mod sealed;
pub mod sheet;
pub mod stressed;
pub mod table;
mod whole_file;
