//! How each language's programs report a fault on standard error.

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

pub type Reader = fn(&str) -> Option<Trace<'_>>;

pub fn c_and_cpp(errors: &str) -> Option<Trace<'_>> {
    let readers = [address_sanitizer, undefined_behaviour, failed_assertion, uncaught_exception];
    readers.iter().find_map(|read| read(errors))
}

fn address_sanitizer(errors: &str) -> Option<Trace<'_>> {
    let (before, summary) = errors.rsplit_once("SUMMARY: AddressSanitizer: ")?;
    // The start of a long report may have been dropped.
    let trace = before.rsplit("ERROR: AddressSanitizer").next()?;
    let kind = match summary.split_whitespace().next()? {
        "ABRT" => cause_of_abort(trace),
        "SEGV" => "access to a bad address (SEGV)",
        "FPE" => "division error (FPE)",
        kind => kind,
    };
    Some(Trace { kind, message: "", calls: calls_in(trace) })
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
fn undefined_behaviour(errors: &str) -> Option<Trace<'_>> {
    const MARK: &str = ": runtime error: ";
    let mark = errors.rfind(MARK)?;
    let message = errors[mark + MARK.len()..].lines().next()?;
    let kind = if message.contains("with insufficient space") {
        // This one names an address, which differs from run to run.
        "access outside an object"
    } else {
        message.split(": ").next()?
    };
    Some(Trace { kind, message: "", calls: calls_in(from_line_start(errors, mark)) })
}

/// ``main: main.c:3: main: Assertion `n > 1' failed.``
fn failed_assertion(errors: &str) -> Option<Trace<'_>> {
    let line = errors.lines().next_back()?;
    let (place, condition) = line.strip_suffix("' failed.")?.split_once(": Assertion `")?;
    Some(Trace { kind: "failed assertion", message: condition, calls: calls_in(place) })
}

fn uncaught_exception(errors: &str) -> Option<Trace<'_>> {
    let (_, rest) = errors.rsplit_once("terminate called after throwing an instance of '")?;
    let what = rest.lines().find_map(|line| line.strip_prefix("  what():"));
    let (kind, _) = rest.split_once("'\n")?;
    Some(Trace { kind, message: what.unwrap_or("").trim(), calls: Vec::new() })
}

/// `thread 'main' panicked at main.rs:3:5:`, with the message on the next line. Of several
/// threads' panics, the first is the cause.
pub fn rust(errors: &str) -> Option<Trace<'_>> {
    if let Some((_, trace)) = errors.split_once(" panicked at ") {
        let (kind, message) = kind_and_message(trace.lines().nth(1)?);
        return Some(Trace { kind, message, calls: calls_in(trace) });
    }
    let kind = if errors.contains(" has overflowed its stack") {
        "stack overflow"
    } else {
        errors.lines().find(|line| line.starts_with("memory allocation of "))?
    };
    Some(Trace { kind, message: "", calls: Vec::new() })
}

/// Lines of `  File "main.py", line 3, in f`, outermost first, and then the exception.
pub fn python(errors: &str) -> Option<Trace<'_>> {
    const CALL: &str = "  File \"";
    let (_, last_call) = errors.rsplit_once(&format!("\n{CALL}"))?;
    let exception = last_call.lines().skip(1).find(|line| !line.starts_with(' '))?;
    let (kind, message) = kind_and_message(exception);
    let calls = errors.lines().rev().filter_map(|line| {
        let (path, rest) = line.strip_prefix(CALL)?.rsplit_once("\", line ")?;
        Some(Call { path, line: rest.split(',').next()?.parse().ok()? })
    });
    is_one_word(kind).then(|| Trace { kind, message, calls: calls.collect() })
}

/// The exception, and then lines of `at Main.main(Main.java:2)`. If it has a cause, that counts.
pub fn java(errors: &str) -> Option<Trace<'_>> {
    const NO_MAIN: [&str; 2] = ["Error: Main method ", "Error: Could not find or load main class"];
    if let Some(line) = errors.lines().find(|line| NO_MAIN.iter().any(|it| line.starts_with(it))) {
        let (_, message) = kind_and_message(line.split(", please").next()?);
        return Some(Trace { kind: "it has no `main`", message, calls: Vec::new() });
    }
    let trace = match errors.rsplit_once("Exception in thread \"") {
        Some((_, thread)) => thread.split_once("\" ")?.1,
        // A program that catches an exception may print it itself.
        None => from_line_start(errors, errors.find("\n\tat ")?),
    };
    let cause = trace.rsplit("\nCaused by: ").next()?;
    let (class, message) = kind_and_message(cause.lines().next()?);
    let calls = cause.lines().chain(trace.lines()).filter_map(|line| {
        let (method, place) = line.strip_prefix("\tat ")?.strip_suffix(')')?.rsplit_once('(')?;
        // A library's method has its module in front, as in `java.base/`.
        if method.contains('/') { None } else { call_at(place) }
    });
    let kind = class.rsplit('.').next()?;
    is_one_word(class).then(|| Trace { kind, message, calls: calls.collect() })
}

/// `Runtime error 201 at $4010A2`; or, with the unit `sysutils`, an exception and its message.
pub fn pascal(errors: &str) -> Option<Trace<'_>> {
    let calls = errors.lines().filter_map(|line| {
        let (number, path) = line.split_once("  line ")?.1.split_once(" of ")?;
        Some(Call { path: path.trim_end(), line: number.parse().ok()? })
    });
    if let Some((_, trace)) = errors.rsplit_once("An unhandled exception occurred at $") {
        let (kind, message) = kind_and_message(trace.lines().nth(1)?);
        return Some(Trace { kind, message, calls: calls.collect() });
    }
    let kind = match errors[errors.rfind("Runtime error ")?..].split_once(" at $")?.0 {
        "Runtime error 2" => "file not found",
        "Runtime error 106" => "invalid number in the input",
        "Runtime error 200" => "division by zero",
        "Runtime error 201" => "range check error",
        "Runtime error 215" => "arithmetic overflow",
        "Runtime error 216" => "access to a bad address",
        other => other,
    };
    Some(Trace { kind, message: "", calls: calls.collect() })
}

/// `panic: runtime error: index out of range [5] with length 1`, and then two lines for each
/// call: the function, and its place.
pub fn go(errors: &str) -> Option<Trace<'_>> {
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
    Some(Trace { kind, message: message.trim_start(), calls: calls.collect() })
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

    /// As `KIND | MESSAGE | PATH:LINE ...`.
    fn read(reader: Reader, errors: &str) -> String {
        let Some(Trace { kind, message, calls }) = reader(errors) else {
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
        for reader in [c_and_cpp, rust, python, java, pascal, go] {
            assert_eq!(read(reader, "main.cpp:3: fatal error: no such file\n"), "no report");
        }
    }
}
