//! Boils the report of a checked program down to one line: what went wrong, and where.

use crate::text::shown::{cut, printable};

/// The name under which the compiler saw a source, and the one that its author knows.
pub struct Names<'a> {
    pub copy: &'a str,
    pub own: &'a str,
}

/// As in `heap-use-after-free at mine.cpp:41`. The place is the innermost that is in the user's
/// own code. Without `names`, that is any file that does not look like a library's.
pub fn summary(errors: &str, names: Option<&Names>) -> Option<String> {
    let readers = [address_sanitizer, undefined_behaviour, rust_panic, pascal_error];
    let Fault { kind, trace } = readers.iter().find_map(|read| read(errors))?;
    let place = places(trace).find_map(|(path, line)| {
        let file = path.rsplit('/').next()?;
        match names {
            Some(names) => (file == names.copy).then_some((names.own, line)),
            None => (!is_a_librarys(path)).then_some((file, line)),
        }
    });
    let kind = cut(kind, 150);
    Some(match place {
        Some((file, line)) => format!("{kind} at {}:{line}", printable(file)),
        None => kind,
    })
}

/// Whether this is the report of a C or C++ sanitizer.
pub fn is_from_a_sanitizer(errors: &str) -> bool {
    address_sanitizer(errors).or(undefined_behaviour(errors)).is_some()
}

struct Fault<'a> {
    kind: &'a str,
    /// The part of the report that has the calls, innermost first.
    trace: &'a str,
}

fn address_sanitizer(errors: &str) -> Option<Fault<'_>> {
    let (before, summary) = errors.rsplit_once("SUMMARY: AddressSanitizer: ")?;
    // The start of a long report may have been dropped.
    let trace = before.rsplit("ERROR: AddressSanitizer").next()?;
    let kind = match summary.split_whitespace().next()? {
        "ABRT" => cause_of_abort(trace),
        "SEGV" => "access to a bad address (SEGV)",
        "FPE" => "division error (FPE)",
        kind => kind,
    };
    Some(Fault { kind, trace })
}

/// The calls tell, whereas the message may be lost: gcc 11 prints it to a buffer.
fn cause_of_abort(trace: &str) -> &'static str {
    let calls = |function| trace.contains(function);
    let is_library_check = calls("__glibcxx_assert_fail") || calls("__replacement_assert");
    if is_library_check && calls("::operator[]") {
        "index out of bounds"
    } else if is_library_check && ["::front(", "::back(", "::top(", "::pop"].into_iter().any(calls)
    {
        "use of an empty container"
    } else if is_library_check {
        "failed check in the standard library"
    } else if calls("__assert_fail") {
        "failed assertion"
    } else if calls("__cxa_throw") {
        "uncaught exception"
    } else {
        "abort"
    }
}

/// `main.cpp:5:7: runtime error: signed integer overflow: 1 + 2147483647 cannot be ...`
fn undefined_behaviour(errors: &str) -> Option<Fault<'_>> {
    const MARK: &str = ": runtime error: ";
    let mark = errors.rfind(MARK)?;
    let message = errors[mark + MARK.len()..].lines().next()?;
    let kind = if message.contains("with insufficient space") {
        // This one names an address, which differs from run to run.
        "access outside an object"
    } else {
        message.split(": ").next()?
    };
    let line_start = errors[..mark].rfind('\n').map_or(0, |end| end + 1);
    Some(Fault { kind, trace: &errors[line_start..] })
}

/// `thread 'main' panicked at main.rs:3:5:`, with the message on the next line.
fn rust_panic(errors: &str) -> Option<Fault<'_>> {
    let (_, trace) = errors.split_once(" panicked at ")?;
    Some(Fault { kind: trace.lines().nth(1)?, trace })
}

/// `Runtime error 201 at $4010A2`; or, with the unit `sysutils`, an exception and its message.
fn pascal_error(errors: &str) -> Option<Fault<'_>> {
    if let Some((_, trace)) = errors.rsplit_once("An unhandled exception occurred at $") {
        return Some(Fault { kind: trace.lines().nth(1)?, trace });
    }
    let trace = &errors[errors.rfind("Runtime error ")?..];
    let kind = match trace.split_once(" at $")?.0 {
        "Runtime error 200" => "division by zero",
        "Runtime error 201" => "range check error",
        "Runtime error 215" => "arithmetic overflow",
        other => other,
    };
    Some(Fault { kind, trace })
}

/// Each `PATH:LINE`, or Pascal's `line LINE of PATH`, that a trace names.
fn places(trace: &str) -> impl Iterator<Item = (&str, u32)> {
    trace.lines().filter_map(|line| {
        if let Some((_, place)) = line.split_once("  line ") {
            let (number, path) = place.split_once(" of ")?;
            return Some((path.trim_end(), number.parse().ok()?));
        }
        line.split_whitespace().find_map(|word| {
            let mut parts = word.split(':');
            Some((parts.next()?, parts.next()?.parse().ok()?))
        })
    })
}

fn is_a_librarys(path: &str) -> bool {
    path.contains("/include/")
        || path.contains("sanitizer")
        || !path.starts_with('/') && path.contains('/')
}

#[cfg(test)]
mod tests {
    use super::*;

    fn summary_for(extension: &str, errors: &str) -> Option<String> {
        let [copy, own] = ["main", "mine"].map(|stem| format!("{stem}.{extension}"));
        summary(errors, Some(&Names { copy: &copy, own: &own }))
    }

    const FREED: &str = "debugging main.cpp:1
==7==ERROR: AddressSanitizer: heap-use-after-free on address 0x6150
    #0 0x7f01 in memcpy ../../../../src/libsanitizer/interceptors.inc:827
    #1 0x4012 in std::copy(int*) /usr/include/c++/12/bits/stl_algobase.h:431
    #2 0x4013 in search() /my folder/main.cpp:41
    #3 0x4014 in main /my folder/main.cpp:50
freed by thread T0 here:
    #0 0x4015 in search() /my folder/main.cpp:40
SUMMARY: AddressSanitizer: heap-use-after-free interceptors.inc:827 in memcpy
==7==ABORTING";

    #[test]
    fn the_place_is_the_innermost_in_the_users_file() {
        assert_eq!(summary_for("cpp", FREED).unwrap(), "heap-use-after-free at mine.cpp:41");
        let command = FREED.replace("my folder", "work");
        assert_eq!(summary(&command, None).unwrap(), "heap-use-after-free at main.cpp:41");
    }

    #[test]
    fn undefined_behaviour_inside_the_library_is_traced_back() {
        let errors = "/usr/include/c++/12/bits/stl_numeric.h:141:9: runtime error: \
                      signed integer overflow: 2147483647 + 1 cannot be represented
    #0 0x4012 in int std::accumulate() /usr/include/c++/12/bits/stl_numeric.h:141
    #1 0x4013 in main /work/main.cpp:7";
        assert_eq!(summary_for("cpp", errors).unwrap(), "signed integer overflow at mine.cpp:7");
    }

    #[test]
    fn rust_and_pascal_name_their_lines_too() {
        let rust = "thread 'main' panicked at library/core/src/iter/traits/accum.rs:149:1:
attempt to add with overflow
stack backtrace:
   5: main::main
             at ./main.rs:3:30";
        assert_eq!(summary_for("rs", rust).unwrap(), "attempt to add with overflow at mine.rs:3");
        let pascal = "Runtime error 201 at $4010A2\n  $4010A2  F,  line 4 of main.pas\n";
        assert_eq!(summary_for("pas", pascal).unwrap(), "range check error at mine.pas:4");
    }

    #[test]
    fn other_messages_are_no_report() {
        assert_eq!(summary_for("cpp", "main.cpp:3: no such file\n"), None);
    }
}
