//! One file for each script, and one for the flags that two of them share.
//! It may use every other folder, and nothing uses it but `main.rs`.

mod bench;
mod bench_stress;
mod explain;
mod export;
mod judge_command;
mod offers;
mod paste;
mod stress_command;

pub use crate::report::status::Status;

use crate::options::flags::{self, Offer};
use crate::{Result, catalogue, home};
use std::ffi::OsString;
use std::io::{self, Write};

struct Command {
    name: &'static str,
    run: fn(&[OsString], &mut dyn Write) -> Result<Status>,
    /// It speaks of the script, and of where that saves.
    help: &'static str,
    offers: &'static [Offer],
}

impl Command {
    fn help(&self) -> String {
        let help = format!("{}\n\n{}", self.help, flags::help(self.offers));
        if !home::is_installed() {
            return help;
        }
        help.replace(&format!("{}.sh", self.name), &format!("judge-tests {}", self.name))
            .replace(home::FAILURES_IN_A_CHECKOUT, home::FAILURES_WHEN_INSTALLED)
    }
}

const COMMANDS: &[Command] = &[
    Command {
        name: "judge",
        run: judge_command::run,
        help: judge_command::HELP,
        offers: judge_command::SYNTAX.offers,
    },
    Command {
        name: "stress",
        run: stress_command::run,
        help: stress_command::HELP,
        offers: stress_command::SYNTAX.offers,
    },
    Command { name: "explain", run: explain::run, help: explain::HELP, offers: &[] },
    Command { name: "paste", run: paste::run, help: paste::HELP, offers: paste::SYNTAX.offers },
    Command { name: "export", run: export::run, help: export::HELP, offers: export::SYNTAX.offers },
    Command { name: "bench", run: bench::run, help: bench::HELP, offers: &[] },
    Command { name: "reference", run: bench::run_reference, help: bench::HELP, offers: &[] },
];

const HELP: &str = "\
Usage: judge-tests COMMAND [ARGUMENT...]
       judge-tests --version

COMMAND is judge, stress, explain, paste, export or bench. Each answers --help.";

pub fn run(arguments: &[OsString]) -> Result<Status> {
    let out = &mut io::stdout();
    let name = arguments.first().and_then(|name| name.to_str());
    let command = COMMANDS.iter().find(|command| Some(command.name) == name);
    let mut own_words = arguments.iter().take_while(|word| *word != "--");
    if own_words.any(|word| word == "--help" || word == "-h") {
        write_help(command, out)?;
        return Ok(Status::Passed);
    }
    if name == Some("--version") {
        writeln!(out, "judge-tests {}", env!("CARGO_PKG_VERSION"))?;
        return Ok(Status::Passed);
    }
    let command = command.ok_or("expected judge, stress, explain, paste, export or bench")?;
    (command.run)(&arguments[1..], out)
}

fn write_help(command: Option<&Command>, out: &mut dyn Write) -> io::Result<()> {
    let help = command.map_or(HELP.into(), Command::help);
    writeln!(out, "{}\n\nThe problems are {}.", help.trim_end(), catalogue::names())?;
    if help.contains(flags::JUDGE.name) {
        writeln!(out, "The judges are {}.", catalogue::judge_names())?;
    }
    writeln!(
        out,
        "Exit status: 0 all is well, 1 a failure was found, 2 a wrong call or a broken harness."
    )
}
