//! Has Java and Go collect their garbage before it passes the limit on memory.
//!
//! Left alone, Java sizes its heap by the machine's memory, and Go lets its own grow to twice what
//! is in use. Either would take a right program past its limit. All settings follow from the limit
//! in force, whoever has set it.

use crate::warden::limits::{Bytes, CEILING, MB};
use std::env;

/// About what Java needs besides its heap.
const JAVA_ITSELF: Bytes = 32 * MB;
/// In a heap much larger than this, each of Java's references would take twice the room.
const LARGEST_HEAP: Bytes = 30 * 1024 * MB;

type Variable = (&'static str, String);

/// For a source.
pub fn java_flags(limit: Bytes) -> [String; 4] {
    // A higher limit than the ceiling only lets the heap grow further.
    let room = (limit.min(CEILING).saturating_sub(JAVA_ITSELF) / MB).max(16);
    let largest_heap = limit.max(CEILING).saturating_mul(2).min(LARGEST_HEAP) / MB;
    [
        // New objects, and so most garbage, keep to this part.
        format!("-Xmn{}m", room / 8),
        // The heap starts small, which leaves room for a deep stack,
        format!("-Xms{}m", room / 4),
        // and grows only when it is this near to full.
        "-XX:MinHeapFreeRatio=20".into(),
        // It is the limit that stops a leak, and not the size of the machine.
        format!("-Xmx{largest_heap}m"),
    ]
}

/// A program that is not in Go ignores it.
pub fn for_go(limit: Bytes) -> Variable {
    ("GOMEMLIMIT", format!("{}KiB", limit / 8 * 7 / 1024))
}

/// A COMMAND may be in either language. The user's own values stay.
pub fn for_a_command(limit: Bytes) -> Vec<Variable> {
    let both = [for_go(limit), for_java_in_a_command(limit)];
    both.into_iter().filter(|(name, _)| env::var_os(name).is_none()).collect()
}

/// A COMMAND may have any collector and sizes of its own, and this gives way to them. A full heap
/// is then an RE, so a low limit must not make it smaller.
fn for_java_in_a_command(limit: Bytes) -> Variable {
    ("JDK_JAVA_OPTIONS", format!("-XX:ErgoHeapSizeLimit={}m", limit.max(CEILING) / MB * 3 / 4))
}

/// A COMMAND's standard error, without the line in which Java says that it has been told.
pub fn without_javas_note(errors: &str, limit: Bytes) -> String {
    let (name, value) = for_java_in_a_command(limit);
    errors.replace(&format!("NOTE: Picked up {name}: {value}\n"), "")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn javas_heap_starts_well_below_any_limit_and_may_pass_it() {
        let sizes = |megabytes| {
            let [young, first, _, largest] = java_flags(megabytes * MB);
            [young, first, largest].join(" ")
        };
        assert_eq!(sizes(1), "-Xmn2m -Xms4m -Xmx2048m");
        assert_eq!(sizes(64), "-Xmn4m -Xms8m -Xmx2048m");
        assert_eq!(sizes(1024), "-Xmn124m -Xms248m -Xmx2048m");
        assert_eq!(sizes(1200), "-Xmn124m -Xms248m -Xmx2400m");
        assert_eq!(sizes(u32::MAX.into()), "-Xmn124m -Xms248m -Xmx30720m");
    }

    #[test]
    fn javas_heap_in_a_command_grows_only_with_a_limit_above_the_ceiling() {
        let heap = |megabytes| for_java_in_a_command(megabytes * MB).1;
        let expected = [768, 768, 1500].map(|size| format!("-XX:ErgoHeapSizeLimit={size}m"));
        assert_eq!([64, 1024, 2000].map(heap), expected);
    }
}
