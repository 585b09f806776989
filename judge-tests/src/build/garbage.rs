//! Has Java and Go collect their garbage before it passes the limit on memory.
//!
//! Left alone, Java sizes its heap by the machine's memory, and Go lets its own grow to twice what
//! is in use. Either would take a right program past its limit. All settings follow from the limit
//! in force, whoever has set it.

use crate::run::launch::Variable;
use crate::warden::limits::{Bytes, CEILING, MB};
use std::path::Path;

/// About what Java needs besides its heap.
const JAVA_ITSELF: Bytes = 32 * MB;
/// Java 25 needs more: the first for a program that uses `Scanner`, the second for a plainer one.
const JAVA_25_ITSELF: [Bytes; 2] = [42 * MB, 40 * MB];
const SMALLEST_HEAP: Bytes = 16 * MB;
const SMALLEST_YOUNG: Bytes = 2 * MB;
/// In a heap much larger than this, each of Java's references would take twice the room.
const LARGEST_HEAP: Bytes = 30 * 1024 * MB;

/// How Java has run out of memory.
#[derive(Clone, Copy)]
pub enum Shortage {
    FullHeap,
    LargeProcess,
}

/// For a source.
pub fn java_flags(limit: Bytes) -> [String; 4] {
    // A higher limit than the ceiling only lets the heap grow further.
    let room = limit.min(CEILING).saturating_sub(JAVA_ITSELF).max(SMALLEST_HEAP) / MB;
    [
        // New objects, and so most garbage, keep to this part.
        format!("-Xmn{}m", room / 8),
        // The heap starts small, which leaves room for a deep stack,
        format!("-Xms{}m", room / 4),
        // and grows only when it is this near to full.
        "-XX:MinHeapFreeRatio=20".into(),
        heap_of_at_most(limit),
    ]
}

/// A program that fits the limit may run out of memory only because of the sizes in `java_flags`.
/// These are other sizes, with which its case is run again.
pub fn java_flags_against(shortage: Shortage, limit: Bytes) -> Vec<[String; 2]> {
    let heap = |young: Bytes, whole| [format!("-Xmn{}m", young / MB), heap_of_at_most(whole)];
    let leaving_room_for = |java: Bytes| {
        let for_a_deep_stack = limit.min(CEILING) / 4;
        let whole = limit.saturating_sub(java.max(for_a_deep_stack)).max(SMALLEST_HEAP);
        heap((whole.min(CEILING) / 12).max(SMALLEST_YOUNG), whole)
    };
    let mut heaps = match shortage {
        // One large array has no use for the part that is set aside for new objects.
        Shortage::FullHeap => vec![heap(SMALLEST_YOUNG, limit)],
        // Java 25 leaves old garbage lying until the heap is at its largest.
        Shortage::LargeProcess => JAVA_25_ITSELF.map(leaving_room_for).into(),
    };
    heaps.dedup();
    heaps
}

fn heap_of_at_most(size: Bytes) -> String {
    format!("-Xmx{}m", size.clamp(SMALLEST_HEAP, LARGEST_HEAP) / MB)
}

/// Java makes this file when it first runs out of memory, whatever the program then does with the
/// error or with its standard error. The path starts in the run's folder.
const FULL_HEAP_MARK: &str = "../javas_heap_was_full";

/// For a source. Java also says what it does, and that must not get into the answer.
pub fn java_flags_to_mark_a_full_heap() -> [String; 2] {
    [
        // It has no space, at which a careless wrapper around `java` would split it.
        format!("-XX:OnOutOfMemoryError=true>{FULL_HEAP_MARK}"),
        "-XX:+DisplayVMOutputToStderr".into(),
    ]
}

/// By a run's folder and its standard error.
pub fn has_filled_javas_heap(folder: &Path, errors: &str) -> bool {
    // Java makes the mark for this too, but no heap would hold such an array.
    const TOO_LONG: &str = "OutOfMemoryError: Requested array size exceeds VM limit";
    // Only the first error leaves the mark, so a later one has to be told by its report.
    const FULL: [&str; 2] = [
        "OutOfMemoryError: Java heap space",
        // Java prints this instead if the heap is too full for it to make the usual report.
        "OutOfMemoryError thrown from the UncaughtExceptionHandler",
    ];
    // Optimised code may find the heap full in a way of its own, which need not leave the mark.
    const IN_OPTIMISED_CODE: &str = "OutOfMemoryError: Java heap space: failed reallocation";
    let is_marked = folder.join(FULL_HEAP_MARK).exists();
    let is_excused = errors.contains(TOO_LONG) && !FULL.iter().any(|full| errors.contains(full));
    (is_marked && !is_excused) || errors.contains(IN_OPTIMISED_CODE)
}

/// A source's standard error, without the four lines in which Java says that it makes the mark.
/// The first is a `#`, which may end a line that the program has left unfinished. The second names
/// the error, and the other two name the mark.
pub fn without_javas_mark(errors: &str) -> String {
    let lines: Vec<_> = errors.split_inclusive('\n').collect();
    let names_the_mark = |line: &&str| line.contains(FULL_HEAP_MARK);
    let (before, after) = lines.split_at(lines.iter().position(names_the_mark).unwrap_or(0));
    let mut shown = match before {
        [earlier @ .., first, second] if second.starts_with("# java.lang.OutOfMemoryError: ") => {
            earlier.concat() + first.strip_suffix("#\n").unwrap_or(first)
        }
        _ => before.concat(),
    };
    shown.extend(after.iter().copied().filter(|line| !names_the_mark(line)));
    shown
}

/// A program that is not in Go ignores it.
pub fn for_go(limit: Bytes) -> Variable {
    ("GOMEMLIMIT", format!("{}KiB", limit / 8 * 7 / 1024))
}

/// A COMMAND may have any collector and sizes of its own, and this gives way to them. A full heap
/// is then an RE, so a low limit must not make it smaller.
pub fn for_java_in_a_command(limit: Bytes) -> Variable {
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
    use crate::run::scratch::Scratch;
    use std::fs;

    /// What Java 8 to 25 print when they make the mark.
    fn note_on(error: &str) -> String {
        format!(
            "#\n# java.lang.OutOfMemoryError: {error}\n\
             # -XX:OnOutOfMemoryError=\"true>{FULL_HEAP_MARK}\"\n\
             #   Executing /bin/sh -c \"true>{FULL_HEAP_MARK}\"...\n"
        )
    }

    #[test]
    fn an_array_that_is_too_long_excuses_the_mark_unless_a_full_heap_is_reported_too() {
        let scratch = Scratch::new().unwrap();
        let folder = scratch.fresh_folder().unwrap();
        fs::write(folder.join(FULL_HEAP_MARK), "").unwrap();
        let too_long = note_on("Requested array size exceeds VM limit");
        assert!(!has_filled_javas_heap(&folder, &too_long));
        for report in [
            "Exception in thread \"main\" java.lang.OutOfMemoryError: Java heap space",
            "Exception: java.lang.OutOfMemoryError thrown from the UncaughtExceptionHandler in",
        ] {
            assert!(has_filled_javas_heap(&folder, &format!("{too_long}{report}")), "{report}");
        }
    }

    #[test]
    fn only_javas_own_lines_are_taken_out_of_standard_error() {
        let note = note_on("Java heap space");
        for own in ["", "a line\n", "unfinished", "##", "#\n# java.lang.OutOfMemoryError: mine\n"] {
            assert_eq!(without_javas_mark(own), own);
            assert_eq!(without_javas_mark(&format!("{own}{note}{own}")), own.repeat(2));
        }
        // The middle of a flood is not kept, and the first two lines may be in it.
        let end = &note[note.find("# -XX").unwrap()..];
        assert_eq!(without_javas_mark(&format!("one\ntwo\n{end}")), "one\ntwo\n");
    }

    #[test]
    fn javas_heap_starts_well_below_any_limit_and_may_grow_to_it() {
        let sizes = |megabytes| {
            let [young, first, _, largest] = java_flags(megabytes * MB);
            [young, first, largest].join(" ")
        };
        assert_eq!(sizes(1), "-Xmn2m -Xms4m -Xmx16m");
        assert_eq!(sizes(64), "-Xmn4m -Xms8m -Xmx64m");
        assert_eq!(sizes(1024), "-Xmn124m -Xms248m -Xmx1024m");
        assert_eq!(sizes(1200), "-Xmn124m -Xms248m -Xmx1200m");
        assert_eq!(sizes(u32::MAX.into()), "-Xmn124m -Xms248m -Xmx30720m");
    }

    #[test]
    fn a_smaller_heap_leaves_room_for_java_itself_and_a_deep_stack() {
        let heaps = |megabytes| {
            java_flags_against(Shortage::LargeProcess, megabytes * MB).concat().join(" ")
        };
        assert_eq!(heaps(1), "-Xmn2m -Xmx16m");
        assert_eq!(heaps(64), "-Xmn2m -Xmx22m -Xmn2m -Xmx24m");
        assert_eq!(heaps(1024), "-Xmn64m -Xmx768m");
        assert_eq!(heaps(2000), "-Xmn85m -Xmx1744m");
    }

    #[test]
    fn javas_heap_in_a_command_grows_only_with_a_limit_above_the_ceiling() {
        let heap = |megabytes| for_java_in_a_command(megabytes * MB).1;
        let expected = [768, 768, 1500].map(|size| format!("-XX:ErgoHeapSizeLimit={size}m"));
        assert_eq!([64, 1024, 2000].map(heap), expected);
    }
}
