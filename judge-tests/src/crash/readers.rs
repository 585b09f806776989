//! How each language's programs report a fault on standard error.
//!
//! A program may also print a fault that it has caught, and die of something else. So each reader
//! takes only a report that fits the way in which the program has ended.

use super::exit_kind::ExitKind::{self, Aborted, Answered, Status};

/// A fault as the program tells it.
pub struct Trace<'a> {
    pub kind: &'a str,
    /// What more it says, if anything.
    pub message: &'a str,
    /// Innermost first.
    pub calls: Vec<Call<'a>>,
}

pub struct Call<'a> {
    pub path: &'a str,
    pub line: u32,
}

pub type Reader = fn(&str, ExitKind) -> Option<Trace<'_>>;

pub const ALL: [Reader; 6] = [c_and_cpp, rust, python, java, pascal, go];

pub fn c_and_cpp(errors: &str, end: ExitKind) -> Option<Trace<'_>> {
    let readers = [address_sanitizer, undefined_behaviour, failed_assertion, uncaught_exception];
    readers.iter().find_map(|read| read(errors, end))
}

fn address_sanitizer(errors: &str, end: ExitKind) -> Option<Trace<'_>> {
    let (before, summary) = errors.rsplit_once("SUMMARY: AddressSanitizer: ")?;
    // The start of a long report may have been dropped.
    let trace = before.rsplit("ERROR: AddressSanitizer").next()?;
    let kind = match summary.split_whitespace().next()? {
        "ABRT" => cause_of_abort(trace),
        "SEGV" => "access to a bad address (SEGV)",
        "FPE" => "division error (FPE)",
        kind => kind,
    };
    end.fits(&[Status(1), Aborted]).then(|| Trace { kind, message: "", calls: calls_in(trace) })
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
fn undefined_behaviour(errors: &str, end: ExitKind) -> Option<Trace<'_>> {
    const MARK: &str = ": runtime error: ";
    // Go has the same words, without a place before them.
    let follows_a_place = |&mark: &usize| errors[..mark].ends_with(|it: char| it.is_ascii_digit());
    let mark = errors.rmatch_indices(MARK).map(|(mark, _)| mark).find(follows_a_place)?;
    let message = errors[mark + MARK.len()..].lines().next()?;
    let kind = if message.contains("with insufficient space") {
        // This one names an address, which differs from run to run.
        "access outside an object"
    } else {
        message.split(": ").next()?
    };
    let calls = calls_in(from_line_start(errors, mark));
    // A COMMAND may be built to go on after such a fault.
    end.fits(&[Status(1), Aborted, Answered]).then_some(Trace { kind, message: "", calls })
}

/// ``main: main.c:3: main: Assertion `n > 1' failed.``
fn failed_assertion(errors: &str, end: ExitKind) -> Option<Trace<'_>> {
    let line = errors.lines().next_back()?;
    let (place, condition) = line.strip_suffix("' failed.")?.split_once(": Assertion `")?;
    let trace = Trace { kind: "failed assertion", message: condition, calls: calls_in(place) };
    // Nothing follows it, so it is the cause also where a handler has made status 1 of the abort.
    end.fits(&[Aborted, Status(1)]).then_some(trace)
}

fn uncaught_exception(errors: &str, end: ExitKind) -> Option<Trace<'_>> {
    let (_, rest) = errors.rsplit_once("terminate called after throwing an instance of '")?;
    let what = rest.lines().find_map(|line| line.strip_prefix("  what():"));
    let (kind, _) = rest.split_once("'\n")?;
    let message = what.unwrap_or("").trim();
    end.fits(&[Aborted]).then_some(Trace { kind, message, calls: Vec::new() })
}

pub fn rust(errors: &str, end: ExitKind) -> Option<Trace<'_>> {
    out_of_room(errors, end).or_else(|| panic(errors, end))
}

fn out_of_room(errors: &str, end: ExitKind) -> Option<Trace<'_>> {
    let kind = if errors.contains(" has overflowed its stack") {
        "stack overflow"
    } else {
        errors.lines().find(|line| line.starts_with("memory allocation of "))?
    };
    end.fits(&[Aborted]).then_some(Trace { kind, message: "", calls: Vec::new() })
}

/// `thread 'main' panicked at main.rs:3:5:`, with the message on the next line. Of several
/// threads' panics, the first is the cause.
fn panic(errors: &str, end: ExitKind) -> Option<Trace<'_>> {
    let (before, trace) = errors.split_once(" panicked at ")?;
    let (kind, message) = kind_and_message(trace.lines().nth(1)?);
    let is_in_a_thread = !before.lines().next_back()?.contains("thread 'main'");
    let fits = end.fits(&[Status(101), Aborted]) || (is_in_a_thread && end.fits_a_dead_thread());
    fits.then(|| Trace { kind, message, calls: calls_in(trace) })
}

/// Where a Python exception was raised.
#[derive(Clone, Copy, PartialEq)]
enum Raised {
    InMain,
    InAThread,
    /// Python ignores these: in a `__del__`, or in an `atexit` function.
    WhileTidying,
}

/// Of several exceptions, the last in the main thread is the cause, unless that has lived on.
pub fn python(errors: &str, end: ExitKind) -> Option<Trace<'_>> {
    let all = tracebacks(errors);
    let last = |wanted, fits: bool| {
        let mut those = all.iter().rev().filter(|&&(raised, _)| fits && raised == wanted);
        those.find_map(|&(_, text)| python_exception(text))
    };
    let in_main = last(Raised::InMain, end.fits(&[Status(1)]));
    let in_a_thread = last(Raised::InAThread, end.fits_a_dead_thread());
    if end == Status(1) { in_main.or(in_a_thread) } else { in_a_thread.or(in_main) }
}

/// The line above each tells where it was raised. What stands before the first counts as one, since
/// a long report may have lost its heading.
fn tracebacks(errors: &str) -> Vec<(Raised, &str)> {
    let mut all = Vec::new();
    let mut raised = Raised::InMain;
    for text in errors.split("Traceback (most recent call last):") {
        all.push((raised, text));
        let above_the_next = text.trim_end().lines().next_back().unwrap_or_default();
        let says = |words: &[&str]| words.iter().any(|words| above_the_next.contains(words));
        raised = if says(&["Exception in thread ", "Exception ignored in thread "]) {
            Raised::InAThread
        } else if says(&["Exception ignored ", "Error in atexit"]) {
            Raised::WhileTidying
        } else if says(&["above exception"]) {
            // The next one is chained to this one.
            raised
        } else {
            Raised::InMain
        };
    }
    all
}

/// Lines of `  File "main.py", line 3, in f`, outermost first, and then the exception.
fn python_exception(traceback: &str) -> Option<Trace<'_>> {
    const CALL: &str = "  File \"";
    let (_, last_call) = traceback.rsplit_once(&format!("\n{CALL}"))?;
    let exception = last_call.lines().skip(1).find(|line| !line.starts_with(' '))?;
    let (kind, message) = kind_and_message(exception);
    let calls = traceback.lines().rev().filter_map(|line| {
        let (path, rest) = line.strip_prefix(CALL)?.rsplit_once("\", line ")?;
        Some(Call { path, line: rest.split(',').next()?.parse().ok()? })
    });
    is_one_word(kind).then(|| Trace { kind, message, calls: calls.collect() })
}

/// The exception, and then lines of `at Main.main(Main.java:2)`. Its last cause is the one that
/// counts.
pub fn java(errors: &str, end: ExitKind) -> Option<Trace<'_>> {
    const NO_MAIN: [&str; 2] = ["Error: Main method ", "Error: Could not find or load main class"];
    if let Some(line) = errors.lines().find(|line| NO_MAIN.iter().any(|it| line.starts_with(it))) {
        let (_, message) = kind_and_message(line.split(", please").next()?);
        let trace = Trace { kind: "it has no `main`", message, calls: Vec::new() };
        return end.fits(&[Status(1)]).then_some(trace);
    }
    let (trace, fits) = match errors.rsplit_once("Exception in thread \"") {
        Some((_, thread)) => (thread.split_once("\" ")?.1, end.fits_a_dead_thread()),
        // A program that catches an exception may print it itself.
        None => (from_line_start(errors, errors.find("\n\tat ")?), end.fits(&[Status(1)])),
    };
    let cause = trace.rsplit("\nCaused by: ").next()?;
    let (class, message) = kind_and_message(cause.lines().next()?);
    let calls = cause.lines().chain(trace.lines()).filter_map(|line| {
        let (method, place) = line.strip_prefix("\tat ")?.strip_suffix(')')?.rsplit_once('(')?;
        // A library's method has its module in front, as in `java.base/`.
        if method.contains('/') { None } else { call_at(place) }
    });
    let kind = class.rsplit('.').next()?;
    (fits && is_one_word(class)).then(|| Trace { kind, message, calls: calls.collect() })
}

/// `Runtime error 201 at $4010A2`; or, with the unit `sysutils`, an exception and its message.
pub fn pascal(errors: &str, end: ExitKind) -> Option<Trace<'_>> {
    let calls = errors.lines().filter_map(|line| {
        let (number, path) = line.split_once("  line ")?.1.split_once(" of ")?;
        Some(Call { path: path.trim_end(), line: number.parse().ok()? })
    });
    if let Some((_, trace)) = errors.rsplit_once("An unhandled exception occurred at $") {
        let (kind, message) = kind_and_message(trace.lines().nth(1)?);
        return end.fits(&[Status(217)]).then(|| Trace { kind, message, calls: calls.collect() });
    }
    let (heading, _) = errors[errors.rfind("Runtime error ")?..].split_once(" at $")?;
    let number = heading.rsplit(' ').next()?.parse().ok()?;
    let kind = match number {
        2 => "file not found",
        106 => "invalid number in the input",
        200 => "division by zero",
        201 => "range check error",
        215 => "arithmetic overflow",
        216 => "access to a bad address",
        _ => heading,
    };
    end.fits(&[Status(number)]).then(|| Trace { kind, message: "", calls: calls.collect() })
}

/// `panic: runtime error: index out of range [5] with length 1`, and then two lines for each
/// call: the function, and its place.
pub fn go(errors: &str, end: ExitKind) -> Option<Trace<'_>> {
    let (heading, trace) = errors.split_once("\n\ngoroutine ")?;
    let after = |start| heading.rsplit_once(start).and_then(|(_, rest)| rest.lines().next());
    let (kind, message) = match after("panic: runtime error: ").or(after("fatal error: ")) {
        Some(text) => text.split_at(text.find(" [").unwrap_or(text.len())),
        None => ("panic", after("panic: ")?),
    };
    let calls = trace.split("\nmain.").skip(1).filter_map(|call| {
        let (path, rest) = call.lines().nth(1)?.trim_start().rsplit_once(':')?;
        Some(Call { path, line: rest.split(' ').next()?.parse().ok()? })
    });
    let message = message.trim_start();
    // The program ends with 2, and `go run` then with 1.
    end.fits(&[Status(2), Status(1)]).then(|| Trace { kind, message, calls: calls.collect() })
}

fn kind_and_message(line: &str) -> (&str, &str) {
    line.split_once(": ").unwrap_or((line, ""))
}

fn is_one_word(text: &str) -> bool {
    !text.is_empty() && !text.contains(' ')
}

/// The text from the start of the line that holds `place`.
fn from_line_start(text: &str, place: usize) -> &str {
    &text[text[..place].rfind('\n').map_or(0, |end| end + 1)..]
}

/// The first `PATH:LINE` of each line.
fn calls_in(trace: &str) -> Vec<Call<'_>> {
    trace.lines().filter_map(|line| line.split_whitespace().find_map(call_at)).collect()
}

fn call_at(place: &str) -> Option<Call<'_>> {
    let mut parts = place.split(':');
    Some(Call { path: parts.next()?, line: parts.next()?.parse().ok()? })
}

#[cfg(test)]
mod tests {
    use super::*;
    use ExitKind::{GaveUp, Killed};

    /// For a program that has given up, which any report fits.
    fn read(reader: Reader, errors: &str) -> String {
        read_after(GaveUp, reader, errors)
    }

    /// As `KIND | MESSAGE | PATH:LINE ...`. No two readers may take one text.
    fn read_after(end: ExitKind, reader: Reader, errors: &str) -> String {
        let takers = ALL.iter().filter(|any| any(errors, GaveUp).is_some()).count();
        assert_eq!(takers, usize::from(reader(errors, GaveUp).is_some()), "{errors}");
        let Some(Trace { kind, message, calls }) = reader(errors, end) else {
            return "no report".into();
        };
        let calls: Vec<_> =
            calls.iter().map(|call| format!("{}:{}", call.path, call.line)).collect();
        format!("{kind} | {message} | {}", calls.join(" ")).trim_end().into()
    }

    #[test]
    fn the_address_sanitizer_gives_its_kind_or_the_cause_of_an_abort() {
        let check = "std::__glibcxx_assert_fail";
        for (summary, function, kind) in [
            ("heap-use-after-free", "f", "heap-use-after-free"),
            ("SEGV", "f", "access to a bad address (SEGV)"),
            ("FPE", "f", "division error (FPE)"),
            ("ABRT", &format!("{check} vector::operator[]"), "index out of bounds"),
            ("ABRT", "__replacement_assert queue::front()", "use of an empty container"),
            ("ABRT", check, "failed check in the standard library"),
            ("ABRT", "__assert_fail Own::operator[] Own::top()", "failed assertion"),
            ("ABRT", "__cxa_throw", "uncaught exception"),
            ("ABRT", "f", "abort"),
        ] {
            let errors = format!(
                "debugging a.c:1\n==7==ERROR: AddressSanitizer: x\n #0 0x1 in {function} /a.c:4\n\
                 SUMMARY: AddressSanitizer: {summary} in f"
            );
            assert_eq!(read(c_and_cpp, &errors), format!("{kind} |  | /a.c:4"));
        }
    }

    #[test]
    fn c_and_cpp_report_in_three_more_ways() {
        let overflow = "debugging a.c:1
/usr/n.h:141:9: runtime error: signed integer overflow: 2147483647 + 1 cannot be represented
    #1 0x4013 in main /a.c:7";
        assert_eq!(read(c_and_cpp, overflow), "signed integer overflow |  | /usr/n.h:141 /a.c:7");
        let outside = "a.c:2:1: runtime error: load of address 0x7f with insufficient space";
        assert_eq!(read(c_and_cpp, outside), "access outside an object |  | a.c:2");
        let assertion = "main: a.c:3: int main(): Assertion `n > 1' failed.\n";
        assert_eq!(read(c_and_cpp, assertion), "failed assertion | n > 1 | a.c:3");
        let thrown = "terminate called after throwing an instance of 'std::bad'\n  what():  stoi\n";
        assert_eq!(read(c_and_cpp, thrown), "std::bad | stoi |");
    }

    #[test]
    fn rust_gives_its_first_panic() {
        let panics = "thread '<unnamed>' (15) panicked at main.rs:7:30:
index out of bounds: the len is 3
note: run with `RUST_BACKTRACE=1`
thread 'main' (14) panicked at main.rs:9:1:
called `Result::unwrap()`";
        assert_eq!(read(rust, panics), "index out of bounds | the len is 3 | main.rs:7 main.rs:9");
        assert_eq!(read(rust, "thread 'main' has overflowed its stack"), "stack overflow |  |");
        let memory = "memory allocation of 9 bytes failed";
        assert_eq!(read(rust, &format!("{memory}\nnote: run")), format!("{memory} |  |"));
    }

    #[test]
    fn python_gives_its_last_exception() {
        let calls = "Traceback (most recent call last):
  File \"/my cache/main.py\", line 12, in <module>
    f()
  File \"/lib/heapq.py\", line 3, in f
    ~~^^^\n";
        assert_eq!(
            read(python, &format!("{calls}IndexError: list index: out\nand more\n")),
            "IndexError | list index: out | /lib/heapq.py:3 /my cache/main.py:12"
        );
        assert!(read(python, &format!("{calls}MemoryError\n")).starts_with("MemoryError |  | "));
        assert_eq!(read(python, &format!("{calls}only a trace was printed\n")), "no report");
    }

    #[test]
    fn java_gives_the_cause_of_its_exception() {
        let thrown = "java.lang.RuntimeException: wrapped
\tat java.base/java.util.Scanner.next(Scanner.java:9)
\tat A.main(A.java:2)\n";
        let uncaught = format!("debuggingException in thread \"a b\" {thrown}");
        for errors in [&uncaught, thrown, &format!("debugging\n{thrown}")] {
            assert_eq!(read(java, errors), "RuntimeException | wrapped | A.java:2 A.java:2");
        }
        let caused = uncaught + "Caused by: java.lang.StackOverflowError\n\tat A.f(A.java:5)\n";
        assert_eq!(read(java, &caused), "StackOverflowError |  | A.java:5 A.java:2 A.java:5");
        let twice = caused + "Caused by: java.io.IOException: root\n\tat A.g(A.java:7)\n";
        assert!(read(java, &twice).starts_with("IOException | root | A.java:7 "));
        let no_main = "Error: Main method not found in class A, please define it as:\nor a JavaFX";
        assert_eq!(read(java, no_main), "it has no `main` | Main method not found in class A |");
        assert_eq!(read(java, "we are now\n\tat step 2"), "no report");
    }

    #[test]
    fn pascal_gives_a_number_or_an_exception() {
        let call = "\n  $4010A2  F,  line 4 of main.pas\n";
        for (number, kind) in [
            (2, "file not found"),
            (106, "invalid number in the input"),
            (200, "division by zero"),
            (201, "range check error"),
            (215, "arithmetic overflow"),
            (216, "access to a bad address"),
            (7, "Runtime error 7"),
        ] {
            let errors = format!("Runtime error {number} at $4010A2{call}");
            assert_eq!(read(pascal, &errors), format!("{kind} |  | main.pas:4"));
        }
        let errors = format!("An unhandled exception occurred at $4:\nEDivByZero: By zero{call}");
        assert_eq!(read(pascal, &errors), "EDivByZero | By zero | main.pas:4");
    }

    #[test]
    fn go_gives_the_calls_in_its_own_package() {
        let trace = "\n\ngoroutine 1 [running]:
sort.Sort()
\t/go/src/sort/sort.go:9 +0x1
main.main()
\t/my cache/main.go:5 +0x1d\n";
        for (heading, expected) in [
            ("panic: runtime error: index out of range [5]", "index out of range | [5]"),
            ("fatal error: stack overflow\n\nruntime stack:", "stack overflow | "),
            ("panic: no input", "panic | no input"),
        ] {
            let errors = format!("{heading}{trace}");
            assert_eq!(read(go, &errors), format!("{expected} | /my cache/main.go:5"));
        }
    }

    #[test]
    fn other_messages_are_no_report() {
        for reader in ALL {
            assert_eq!(read(reader, "main.cpp:3: fatal error: no such file\n"), "no report");
        }
    }

    /// Python's report of an exception on that line.
    fn traceback(above: &str, kind: &str, line: u32) -> String {
        format!("{above}Traceback (most recent call last):\n  File \"a.py\", line {line}\n{kind}\n")
    }

    #[test]
    fn python_dies_of_neither_what_it_has_caught_nor_what_it_ignores() {
        let fatal = traceback("", "IndexError", 1);
        let chained = "\nDuring handling of the above exception, another exception occurred:\n\n";
        let other = |above| traceback(above, "OSError", 2) + &traceback(chained, "KeyError", 3);
        let thread = other("Exception in thread Thread-1 (f):\n");
        for errors in [
            other("") + &fatal,
            fatal.clone() + &other("Exception ignored in atexit callback: <function f>\n"),
            fatal.clone() + &other("Error in atexit._run_exitfuncs:\n"),
            fatal.clone() + &other("Exception ignored in: <function A.__del__>\n"),
            other("Exception ignored in: <function A.__del__>\n") + &fatal,
            fatal.clone() + &thread,
        ] {
            assert_eq!(read_after(Status(1), python, &errors), "IndexError |  | a.py:1");
        }
        assert_eq!(read(python, &(thread + &fatal)), "KeyError |  | a.py:3");
    }

    #[test]
    fn a_report_is_believed_only_after_an_end_that_it_fits() {
        let ends = [Answered, Status(1), Status(2), Status(101), Status(217), Aborted, Killed];
        let by_a_thread = &ends[..5];
        let sanitizer = "ERROR: AddressSanitizer\nSUMMARY: AddressSanitizer: SEGV";
        let samples: [(Reader, &str, &[ExitKind]); 14] = [
            (c_and_cpp, sanitizer, &[Status(1), Aborted]),
            (c_and_cpp, "a.c:1:2: runtime error: shift", &[Answered, Status(1), Aborted]),
            (c_and_cpp, "a.c:3: main: Assertion `n' failed.", &[Status(1), Aborted]),
            (c_and_cpp, "terminate called after throwing an instance of 'int'\n", &[Aborted]),
            (rust, "thread 'main' panicked at a.rs:1:1:\nno", &[Status(101), Aborted]),
            (rust, "thread '<unnamed>' panicked at a.rs:1:1:\nno", &ends[..6]),
            (rust, "thread 'main' has overflowed its stack", &[Aborted]),
            (python, &traceback("", "OSError", 1), &[Status(1)]),
            (python, &traceback("Exception in thread T:\n", "OSError", 1), by_a_thread),
            (java, "java.io.IOException\n\tat A.f(A.java:1)", &[Status(1)]),
            (java, "Exception in thread \"T\" E\n\tat A.f(A.java:1)", by_a_thread),
            (pascal, "Runtime error 2 at $4", &[Status(2)]),
            (pascal, "An unhandled exception occurred at $4:\nE: no", &[Status(217)]),
            (go, "panic: runtime error: no\n\ngoroutine 1", &[Status(1), Status(2)]),
        ];
        for (reader, errors, expected) in samples {
            let is_believed = |&end: &ExitKind| read_after(end, reader, errors) != "no report";
            assert_eq!(Vec::from_iter(ends.into_iter().filter(is_believed)), expected, "{errors}");
        }
    }
}
