//! How a command ends, unless it is with an error.

pub enum Status {
    Passed,
    Failed,
}

impl Status {
    pub(crate) fn after(failures: usize) -> Status {
        if failures == 0 { Status::Passed } else { Status::Failed }
    }
}
