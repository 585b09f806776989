//! Has Java and Go collect their garbage before it passes the limit on memory.
//!
//! Left alone, Java sizes its heap by the machine's memory, and Go lets its own grow to twice what
//! is in use. Either would take a right program past the ceiling.

use crate::run::launch::Launch;
use crate::warden::limits::{Bytes, MB};
use std::path::Path;

/// These fit `limits::CEILING`, with room for the runtime itself.
const JAVA_SOURCE: [&str; 3] = [
    // This leaves no choice to the machine. Only the part that is used counts.
    "-Xms768m",
    // New objects, and so most garbage, keep to this part.
    "-Xmn128m",
    // The heap grows only when it is this near to full. A leak still grows it to an MLE.
    "-XX:MinHeapFreeRatio=20",
];
/// A COMMAND may have any collector and sizes of its own. This gives way to them.
const JAVA_COMMAND: &str = "-XX:ErgoHeapSizeLimit=768m";
const GO: [&str; 2] = ["GOMEMLIMIT", "896MiB"];

/// For a source, under this limit or else under the ceiling.
pub fn java_flags(memory_limit: Option<Bytes>) -> Vec<String> {
    match memory_limit {
        // A small first heap makes Java slower, so it is no smaller than the limit calls for.
        Some(limit) => vec![format!("-Xms{}m", (limit / MB / 8).clamp(8, 256))],
        None => JAVA_SOURCE.map(String::from).into(),
    }
}

/// For any program under the ceiling. One that is not in Go ignores it.
pub fn tell_go_of_the_ceiling(launch: &mut Launch) {
    launch.variables.push(GO);
}

/// For a COMMAND under the ceiling.
pub fn tell_java_of_the_ceiling(launch: &mut Launch) {
    if launch.command.first().is_some_and(|program| Path::new(program).ends_with("java")) {
        launch.command.insert(1, JAVA_COMMAND.into());
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn javas_first_heap_is_an_eighth_of_a_limit() {
        let flags = |megabytes| java_flags(Some(megabytes * MB)).concat();
        assert_eq!([64, 512, 1_000_000].map(flags), ["-Xms8m", "-Xms64m", "-Xms256m"]);
    }

    #[test]
    fn only_a_command_that_starts_java_gets_its_flag() {
        let words = |command: [&str; 2]| {
            let mut launch = Launch::new(command.map(Into::into).into());
            tell_java_of_the_ceiling(&mut launch);
            launch.command
        };
        assert_eq!(words(["/bin/java", "Main"]), ["/bin/java", JAVA_COMMAND, "Main"]);
        assert_eq!(words(["./in_java", "java"]), ["./in_java", "java"]);
    }
}
