//! Picks the errors out of a compiler's messages, whichever compiler it is.

/// A line with one of these reports an error.
const MARKS: [&str; 4] = ["error: ", "error[", "Error: ", "Fatal: "];

/// A linker's errors have no such mark. They start at one of these.
const LINKER_ERRORS: [&str; 5] = [
    "undefined reference to",
    "undefined symbol",
    "Undefined symbols",
    "multiple definition of",
    "relocation truncated",
];

/// A line with one of these only says that there were errors.
const SUMMARIES: [&str; 5] = [
    "collect2: ",
    "linker command failed",
    "error: linking with",
    "aborting due to",
    "Fatal: There were",
];

/// The lines that each name one error, in order.
pub fn errors(messages: &str) -> Vec<&str> {
    messages.lines().filter_map(error_in).collect()
}

/// The line that best tells why a build failed.
pub fn cause(messages: &str) -> Option<&str> {
    let first_error = messages.lines().find_map(error_in);
    // Go marks no line as an error, and puts a `#` heading above them.
    let first_message =
        || messages.lines().find(|line| is_a_message(line) && !line.starts_with('#'));
    first_error.or_else(first_message)
}

/// The line of `file` that the first error is on. A linker's error has none.
pub fn line_of_first_error(messages: &str, file: &str) -> Option<usize> {
    // rustc gives the place below the error.
    let mut error_and_next = messages.lines().skip_while(|line| error_in(line).is_none()).take(2);
    let (_, place) = error_and_next.find_map(|line| line.split_once(&format!("{file}:")))?;
    place.split(':').next()?.parse().ok()
}

/// Such a disk need not be the cache's: Go has a cache of its own.
pub fn about_a_full_disk(messages: &str) -> Option<&str> {
    messages.lines().filter(|line| is_a_message(line)).find(|line| {
        let line = line.to_lowercase();
        line.contains("no space left on device") || line.contains("disk quota exceeded")
    })
}

fn error_in(line: &str) -> Option<&str> {
    // rustc passes on its linker's words as an indented note.
    if let Some(note) = line.trim_start().strip_prefix("= note: ") {
        return linker_error_in(note);
    }
    if !is_a_message(line) || line.contains("warning: ") {
        return None;
    }
    if let Some(error) = linker_error_in(line) {
        return Some(error);
    }
    let has_any = |parts: &[&str]| parts.iter().any(|part| line.contains(part));
    (has_any(&MARKS) && !has_any(&SUMMARIES)).then_some(line)
}

/// Without the names of temporary files that stand before it.
fn linker_error_in(line: &str) -> Option<&str> {
    let start = LINKER_ERRORS.iter().find_map(|words| line.find(words))?;
    Some(&line[start..])
}

/// A quoted line of the source is indented, or starts with its number and a bar.
fn is_a_message(line: &str) -> bool {
    let after_number = line.trim_start_matches(|sign: char| sign.is_ascii_digit());
    !line.is_empty() && !after_number.starts_with(char::is_whitespace)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_cause_is_neither_a_heading_nor_a_quote_nor_a_summary() {
        let gcc = "main.cpp: In function 'int error_count()':
main.cpp:2:3: warning: #warning error: none [-Wcpp]
    2 |   puts(\"error: no\");
main.cpp:3:1: error: expected ';' before '}' token";
        assert_eq!(errors(gcc), ["main.cpp:3:1: error: expected ';' before '}' token"]);

        let rustc = "warning: unused variable: `error`
10 |     let error: u8 = 1;
error[E0425]: cannot find function `f` in this scope
error: aborting due to 1 previous error";
        assert_eq!(errors(rustc), ["error[E0425]: cannot find function `f` in this scope"]);
    }

    #[test]
    fn a_linker_names_what_it_lacks() {
        let gcc = "/usr/bin/ld: /tmp/cc1.o: in function `main':
main.cpp:(.text+0x5): undefined reference to `f()'
collect2: error: ld returned 1 exit status";
        assert_eq!(errors(gcc), ["undefined reference to `f()'"]);

        let rustc = "error: linking with `cc` failed: exit status: 1
  = note: rust-lld: error: undefined symbol: f";
        assert_eq!(cause(rustc), Some("undefined symbol: f"));
    }

    #[test]
    fn each_language_has_its_line() {
        for (before, line) in [
            ("  File \"main.py\", line 1\n    error: (\n", "SyntaxError: '(' was never closed"),
            ("", "Main.java:1: error: cannot find symbol"),
            ("", "main.pas(1,7) Error: Identifier not found \"f\""),
            ("# command-line-arguments\n", "./main.go:2:15: undefined: f"),
        ] {
            assert_eq!(cause(&format!("{before}{line}\nand more\n")), Some(line));
        }
        assert_eq!(cause("\n"), None);
    }
}
