//! Reads the errors out of a compiler's messages, whichever compiler it is.

use crate::text::alias::{Place, is_in_a_name};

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

/// A line with one of these only says that there were errors, or is a linker's aside.
const SUMMARIES: [&str; 6] = [
    "collect2: ",
    "linker command failed",
    "error: linking with",
    "aborting due to",
    "Fatal: There were",
    "DWARF error: ",
];

/// An error may stand in a library, or name no place at all. Lines like these then lead to the
/// source: the first kind from above the error, the second from below it.
const LEADS_ABOVE: [&str; 3] = ["required ", "inlined from ", "File \""];
const LEADS_BELOW: [&str; 2] = ["note: ", "--> "];
/// Failing those, it is the line that includes the library.
const INCLUDED: [&str; 1] = [" from "];

#[derive(Clone, Debug, PartialEq)]
pub struct Diagnostic {
    pub kind: Kind,
    /// In the source, if the messages lead there.
    pub place: Option<Place>,
    /// Without the place, as in `error: expected ';'`.
    pub text: String,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    Error,
    /// The compiler read no further.
    Fatal,
    /// The source was compiled, and could not be linked.
    Linking,
}

/// Without gcc's remarks on those of our flags that it has no use for in C.
pub fn without_remarks_on_our_flags(messages: &str) -> String {
    let is_such = |line: &str| line.starts_with("cc1: warning: command");
    messages.split_inclusive('\n').filter(|line| !is_such(line)).collect()
}

/// The errors in order. The compiler knows the source as `file`.
pub fn read(messages: &str, file: &str) -> Vec<Diagnostic> {
    let lines: Vec<&str> = messages.lines().collect();
    let mut errors = Vec::new();
    for (index, line) in lines.iter().enumerate() {
        if let Some(kind) = kind_of(line) {
            errors.push(diagnostic(kind, &lines, index, file));
        }
    }
    if errors.is_empty() {
        // Go marks no line as an error, and puts a `#` heading above them.
        let first = lines.iter().position(|line| is_a_message(line) && !line.starts_with('#'));
        errors.extend(first.map(|index| diagnostic(Kind::Error, &lines, index, file)));
    }
    errors
}

fn kind_of(line: &str) -> Option<Kind> {
    // rustc passes on its linker's words as an indented note.
    if line.trim_start().starts_with("= note: ") {
        return has_any(line, &LINKER_ERRORS).then_some(Kind::Linking);
    }
    if !is_a_message(line) || is_a_warning(line) {
        None
    } else if has_any(line, &LINKER_ERRORS) {
        Some(Kind::Linking)
    } else if has_any(line, &MARKS) && !has_any(line, &SUMMARIES) {
        Some(if line.contains("fatal error: ") { Kind::Fatal } else { Kind::Error })
    } else {
        None
    }
}

fn diagnostic(kind: Kind, lines: &[&str], index: usize, file: &str) -> Diagnostic {
    let line = lines[index];
    let is_no_other_error = |line: &&str| kind_of(line).is_none() && !is_a_warning(line);
    let above: Vec<_> =
        lines[..index].iter().copied().rev().take_while(is_no_other_error).collect();
    let below: Vec<_> = lines[index + 1..].iter().copied().take_while(is_no_other_error).collect();

    let lead_in = |lines: &[&str], leads: &[&str]| {
        lines.iter().filter(|line| has_any(line, leads)).find_map(|line| number_after(file, line))
    };
    let number = number_after(file, line)
        .or_else(|| lead_in(&above, &LEADS_ABOVE))
        .or_else(|| lead_in(&below, &LEADS_BELOW))
        .or_else(|| lead_in(&above, &INCLUDED));

    let mut text = text_of(line, file).to_string();
    // javac says below the error which symbol it cannot find.
    if let Some(symbol) = below.iter().find_map(|line| line.strip_prefix("  symbol:")) {
        text = format!("{text}: {}", symbol.trim());
    }
    Diagnostic { kind, place: number.map(|line| Place { file: file.into(), line }), text }
}

/// The line of `file` that a message names, in any compiler's way.
fn number_after(file: &str, message: &str) -> Option<u32> {
    message.match_indices(file).find_map(|(start, _)| {
        if message[..start].ends_with(is_in_a_name) {
            return None;
        }
        let after = &message[start + file.len()..];
        let ways = [":", "(", "\", line ", ", line "];
        let number = ways.iter().find_map(|way| after.strip_prefix(way))?;
        number.split(|sign: char| !sign.is_ascii_digit()).next()?.parse().ok()
    })
}

/// A message without the place that it names.
fn text_of<'a>(line: &'a str, file: &str) -> &'a str {
    if let Some(start) = LINKER_ERRORS.iter().find_map(|words| line.find(words)) {
        return &line[start..];
    }
    // Python writes `Sorry: IndentationError: unexpected indent (main.py, line 2)`.
    if let Some(rest) = line.strip_prefix("Sorry: ") {
        return rest.split(&format!(" ({file}, ")).next().unwrap_or(rest);
    }
    let first_gap = [": ", ") "].iter().filter_map(|gap| line.find(gap)).min();
    match first_gap {
        Some(end) if line[..end].ends_with(|sign: char| sign.is_ascii_digit()) => &line[end + 2..],
        _ => line,
    }
}

/// A quoted line of the source is indented, or starts with its number and a bar.
fn is_a_message(line: &str) -> bool {
    let after_number = line.trim_start_matches(|sign: char| sign.is_ascii_digit());
    !line.is_empty() && !after_number.starts_with(char::is_whitespace)
}

fn is_a_warning(line: &str) -> bool {
    is_a_message(line) && line.contains("warning: ")
}

fn has_any(line: &str, parts: &[&str]) -> bool {
    parts.iter().any(|part| line.contains(part))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each as `LINE TEXT`, with 0 for no line.
    fn errors(file: &str, messages: &str) -> Vec<String> {
        let line = |error: &Diagnostic| error.place.as_ref().map_or(0, |place| place.line);
        read(messages, file).iter().map(|error| format!("{} {}", line(error), error.text)).collect()
    }

    #[test]
    fn an_error_is_neither_a_heading_nor_a_quote_nor_a_summary() {
        let gcc = "main.cpp: In function 'int error_count()':
main.cpp:2:3: warning: #warning error: none [-Wcpp]
    2 |   puts(\"error: no\");
main.cpp:3:1: error: expected ';' before '}' token";
        assert_eq!(errors("main.cpp", gcc), ["3 error: expected ';' before '}' token"]);

        let rustc = "warning: unused variable: `error`
  --> main.rs:10:9
10 |     let error: u8 = 1;
error[E0425]: cannot find function `f` in this scope
  --> main.rs:12:5
12 |     g(\"warning: \");
error: aborting due to 1 previous error";
        let expected = "12 error[E0425]: cannot find function `f` in this scope";
        assert_eq!(errors("main.rs", rustc), [expected]);
    }

    #[test]
    fn a_linker_names_what_it_lacks() {
        let gcc = "/usr/bin/ld: DWARF error: bad file number
/my cache/1/main.c:7:(.text+0x5): undefined reference to `f'
domain.c:8: undefined reference to `main'
collect2: error: ld returned 1 exit status";
        let expected = ["7 undefined reference to `f'", "0 undefined reference to `main'"];
        assert_eq!(errors("main.c", gcc), expected);

        let rustc = "error: linking with `cc` failed: exit status: 1
  = note: some arguments are omitted
  = note: rust-lld: error: undefined symbol: f";
        assert_eq!(errors("main.rs", rustc), ["0 undefined symbol: f"]);
    }

    #[test]
    fn an_error_in_a_library_is_traced_to_the_source() {
        let included = "In file included from main.cpp:1:\n";
        let error = "/usr/include/ops.h:45:23: error: no match\n";
        let gcc = format!("{included}main.cpp:4:11:   required from here\n{error}");
        let clang = format!("{included}{error}main.cpp:4:7: note: requested here\n");
        for messages in [gcc, clang] {
            assert_eq!(errors("main.cpp", &messages), ["4 error: no match"]);
        }
        let warned = "main.cpp:3:1:   required from here\n/usr/a.h:1:1: warning: old\n";
        let messages = format!("{warned}{included}{error}");
        assert_eq!(errors("main.cpp", &messages), ["1 error: no match"]);
        let messages = format!("{error}main.cpp:5:1: error: typo\nmain.cpp:2:1: note: here\n");
        assert_eq!(errors("main.cpp", &messages), ["0 error: no match", "5 error: typo"]);
    }

    #[test]
    fn each_language_has_its_line() {
        for (file, messages, expected) in [
            (
                "main.py",
                "  File \"main.py\", line 3\n    error: (\nSyntaxError: '(' was never closed",
                "3 SyntaxError: '(' was never closed",
            ),
            (
                "main.py",
                "Sorry: IndentationError: unexpected indent (main.py, line 2)",
                "2 IndentationError: unexpected indent",
            ),
            (
                "A.java",
                "A.java:5: error: cannot find symbol\nCell c;\n^\n  symbol:   class Cell\n1 error",
                "5 error: cannot find symbol: class Cell",
            ),
            ("main.pas", "main.pas(4,7) Error: Unknown \"f\"", "4 Error: Unknown \"f\""),
            ("main.go", "# heading\n./main.go:2:15: undefined: f\nand more", "2 undefined: f"),
        ] {
            assert_eq!(errors(file, messages), [expected]);
        }
        assert_eq!(read("\n", "main.c"), []);
    }

    #[test]
    fn the_kinds_are_told_apart() {
        let messages = "main.c:1:1: error: a
main.c:2:1: fatal error: b.h: No such file or directory
main.c:3: undefined reference to `c'";
        let kinds: Vec<_> = read(messages, "main.c").iter().map(|error| error.kind).collect();
        assert_eq!(kinds, [Kind::Error, Kind::Fatal, Kind::Linking]);
    }

    #[test]
    fn remarks_on_our_flags_are_left_out() {
        let remark = "cc1: warning: command-line option '-fpermissive' is valid for C++\n";
        let rest = "main.c:1:1: warning: a\nmain.c:2:1: error: b\n";
        assert_eq!(without_remarks_on_our_flags(&format!("{remark}{rest}")), rest);
    }
}
