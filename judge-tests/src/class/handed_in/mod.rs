//! What is there: the pupils, their files, and the problem that each source is for.

pub mod gathering;
pub mod hand_in;
pub mod homework;
pub mod names;
pub mod not_homework;
pub mod not_run;
pub mod placement;
pub mod register;
