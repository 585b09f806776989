//! Many programs at a glance: what was handed in, as a row for each source or for each pupil.
//! It builds on `report`, and writes the marks and the reports that a coach asks for.
//! `marking` uses `results`, and both use `handed_in`.

pub mod handed_in;
mod headway;
pub mod marking;
pub mod results;
