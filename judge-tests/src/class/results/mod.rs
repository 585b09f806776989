//! Rows, and how they are shown: the tables, the CSV file and a pupil's letter.

mod checksum;
pub mod columns;
pub mod csv;
mod keeping;
pub mod letter;
mod marks_file;
pub mod pupil_row;
mod remark;
pub mod row;
mod sealed;
pub mod sheet;
mod streams;
pub mod stressed;
pub mod table;
mod whole_file;
