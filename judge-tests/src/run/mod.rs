//! From a program to a measured run: scratch folders, cores and the disk.
//! It starts programs only through the `warden`, and knows no language and no problem.

pub mod caller;
pub mod company;
pub mod cores;
pub mod disk;
pub mod launch;
pub mod scratch;
