//! Many programs at a glance: what was handed in, as a row for each source or for each pupil.
//! It builds on `report`, and writes the marks and the reports that a coach asks for.

// What was handed in.
pub mod hand_in;
mod homework;
mod not_homework;
pub mod placement;

// What the scripts do with it.
pub mod by_pupil;
mod exam;
mod headway;
pub mod on_cases;
pub mod on_rounds;

// The results, and how they are shown.
pub mod columns;
pub mod csv;
mod letter;
mod names;
mod pupil_row;
mod remark;
pub mod row;
pub mod sheet;
mod table;
