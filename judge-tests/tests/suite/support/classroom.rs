//! Sources that take no time to build: `programs/fake_gcc.sh` makes shell scripts of them.

use super::{Folder, NO_HURRY, between, pupil, stdout_of};
use assert_cmd::Command;
use assert_cmd::assert::Assert;
use judge_tests::home::root;
use judge_tests::problem::Problem;

/// A right Camelot solution.
pub const RIGHT: &str = r#"exec "$PUPIL""#;
pub const TYPO: &str = "#build echo typo; echo 'main.c:1: error: a typo' >&2; exit 1";

impl Folder {
    /// With these names and texts, and a folder `cases` whose one case has the answer 0.
    pub fn classroom(sources: &[(&str, &str)]) -> Folder {
        let folder = Folder::new();
        for compiler in ["gcc", "g++"] {
            folder.put_in_path(compiler, &root().join("judge-tests/tests/programs/fake_gcc.sh"));
        }
        folder.write_case("cases/a", "", "0");
        for (name, text) in sources {
            folder.write(name, text);
        }
        folder
    }

    /// Gives a command what the sources and their compiler need, and a cache of the folder's own.
    pub fn in_class(&self, mut command: Command) -> Command {
        command.env("CARGO_TARGET_DIR", self.path("cache"));
        command.env("CALLS", self.path("calls")).env("PUPIL", pupil());
        command
    }

    /// A later `--time-limit` in `line` goes before the usual one, which is never reached.
    pub fn class_script(&self, line: &str) -> Command {
        let (script, arguments) = line.split_once(' ').unwrap();
        self.in_class(self.script(&format!("{script} {NO_HURRY} {arguments}")))
    }
}

/// Judges the folder `class` with the real compilers, on one case whose answer is 0.
pub fn judge_class(folder: &Folder, flags: &str) -> Command {
    folder.write_case("cases/a", "", "0");
    folder.in_class(
        folder.script(&format!("judge.sh knightl --cases cases class {NO_HURRY} {flags}")),
    )
}

pub fn judge_sources(sources: &[(&str, &[u8])]) -> Assert {
    let folder = Folder::new();
    for (name, text) in sources {
        folder.write(&format!("class/{name}"), text);
    }
    judge_class(&folder, "").assert()
}

/// What standard error says of the one folder that has no row because of the harness's output.
pub fn left_out_for_output(folder: &str) -> String {
    format!("Left out 1 folder used for the harness's output: {folder}\n")
}

/// How many of the stored cases a pupil's program gets.
pub fn cases_in_a_mark(problem: &Problem) -> usize {
    let run = Folder::new().script(&format!("judge.sh {} -- true", problem.name)).assert();
    between(&stdout_of(&run), "Total: 0 passed, ", " failed").parse().unwrap()
}
