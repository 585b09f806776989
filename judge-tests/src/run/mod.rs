//! From a program to a measured run: scratch folders, cores, memory and the disk.
//! It starts programs only through the `warden`, and knows no language and no problem.

pub mod caller;
pub mod cores;
pub mod disk;
pub mod launch;
pub mod machine;
pub mod scratch;
