//! What is printed about one program: its verdicts, a finding, and the command that replays it.
//! It has programs judged and stressed, and their failures saved. Warnings go to standard error.

pub mod finding;
pub mod parts;
pub mod persisting;
pub mod plan;
pub mod replay;
pub mod status;
