//! What the scripts start: `judge-tests COMMAND [ARGUMENT...]`.

use judge_tests::commands::{self, Status};
use std::io::{self, Write};
use std::process::ExitCode;
use std::{env, panic};

fn main() -> ExitCode {
    let arguments: Vec<_> = env::args_os().skip(1).collect();
    let result = panic::catch_unwind(|| commands::run(&arguments));
    match result.unwrap_or_else(|_| Err("the harness failed".into())) {
        Ok(Status::Passed) => ExitCode::SUCCESS,
        Ok(Status::Failed) => ExitCode::from(1),
        Err(error) => {
            // A reader that has seen enough, such as `head`, needs no complaint.
            if error.downcast_ref().map(io::Error::kind) != Some(io::ErrorKind::BrokenPipe) {
                let _ = writeln!(io::stderr(), "error: {error}");
            }
            ExitCode::from(2)
        }
    }
}
