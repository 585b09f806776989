//! Has Java and Go collect their garbage before it passes the limit on memory.
//!
//! Left alone, Java sizes its heap by the machine's memory, and Go lets its own grow to twice what
//! is in use. Either would take a right program past the ceiling.

use crate::run::launch::Launch;
use crate::warden::limits::{Bytes, MB};
use std::env;

/// These fit `limits::CEILING`, with room for the runtime itself.
const JAVA_SOURCE: [&str; 4] = [
    // This leaves no choice to the machine. Only the part that is used counts.
    "-Xms768m",
    // Nor may a small machine, or the user's own options, stop the heap short of the ceiling.
    "-Xmx2g",
    // New objects, and so most garbage, keep to this part.
    "-Xmn128m",
    // The heap grows only when it is this near to full. A leak still grows it to an MLE.
    "-XX:MinHeapFreeRatio=20",
];
/// A COMMAND may have any collector and sizes of its own. This gives way to them.
const JAVA_COMMAND: [&str; 2] = ["JDK_JAVA_OPTIONS", "-XX:ErgoHeapSizeLimit=768m"];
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

/// For any COMMAND under the ceiling, since a script may start Java too. The user's own value stays.
pub fn tell_java_of_the_ceiling(launch: &mut Launch) {
    let [name, _] = JAVA_COMMAND;
    if env::var_os(name).is_none() {
        launch.variables.push(JAVA_COMMAND);
    }
}

/// A COMMAND's standard error, without the line in which Java says that it has been told.
pub fn without_javas_note(errors: &str) -> String {
    let [name, value] = JAVA_COMMAND;
    errors.replace(&format!("NOTE: Picked up {name}: {value}\n"), "")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn javas_first_heap_is_an_eighth_of_a_limit() {
        let flags = |megabytes| java_flags(Some(megabytes * MB)).concat();
        assert_eq!([64, 512, 1_000_000].map(flags), ["-Xms8m", "-Xms64m", "-Xms256m"]);
    }
}
