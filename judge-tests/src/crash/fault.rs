//! Boils a program's report of a fault down to one line: what went wrong, and where.

use super::exit_kind::ExitKind;
use super::readers::{self, Call, Reader, Trace};
use crate::text::alias::{Alias, Place};
use crate::text::fit::{first_fitting, whole_words, width_of};
use crate::text::shown::{cut, printable};
use std::fmt;

const LONGEST_PART: usize = 150;
/// A kind is not shortened to less than this.
const LEAST_KIND: usize = 32;

/// The sanitizers' longest sentence, by its start, and the same in brief.
const MISSING_RETURN: [&str; 2] = ["execution reached the end of a value", "missing return"];

#[derive(Clone, PartialEq)]
pub struct Fault {
    pub kind: String,
    /// What more the program says, if anything.
    pub message: String,
    /// The innermost that is in the user's own code.
    pub place: Option<Place>,
}

impl Fault {
    pub fn of_a_source(errors: &str, end: ExitKind, read: Reader, alias: &Alias) -> Option<Fault> {
        let trace = read(errors, end)?;
        let call = trace.calls.iter().find(|call| file_of(call) == alias.copy);
        let place = call.map(|call| Place { file: alias.own.clone(), line: call.line });
        Some(Fault::new(&Trace { message: &alias.applied_to(trace.message), ..trace }, place))
    }

    /// A command may be in any language, and its own files are those that are no library's.
    pub fn of_a_command(errors: &str, end: ExitKind) -> Option<Fault> {
        let trace = readers::ALL.iter().find_map(|read| read(errors, end))?;
        let call = trace.calls.iter().find(|call| !is_a_librarys(call.path));
        let place = call.map(|call| Place { file: printable(file_of(call)), line: call.line });
        Some(Fault::new(&trace, place))
    }

    fn new(trace: &Trace, place: Option<Place>) -> Fault {
        let [kind, message] = [trace.kind, trace.message].map(|part| cut(part, LONGEST_PART));
        Fault { kind, message, place }
    }

    /// The message goes first. The place always stays.
    pub fn brief(&self, room: usize) -> String {
        let place = self.at_its_place();
        let mut wordings = vec![self.to_string(), format!("{}{place}", self.kind)];
        let [long_sentence, in_brief] = MISSING_RETURN;
        if self.kind.starts_with(long_sentence) {
            wordings.push(format!("{in_brief}{place}"));
        } else {
            let for_the_kind = room.saturating_sub(width_of(&place)).max(LEAST_KIND);
            wordings.extend(whole_words(&self.kind, for_the_kind).map(|start| start + &place));
        }
        first_fitting(wordings, room)
    }

    fn at_its_place(&self) -> String {
        self.place
            .as_ref()
            .map_or(String::new(), |Place { file, line }| format!(" at {file}:{line}"))
    }
}

/// As in `IndexError at cube.py:12: list index out of range`.
impl fmt::Display for Fault {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}{}", self.kind, self.at_its_place())?;
        if !self.message.is_empty() {
            write!(out, ": {}", self.message)?;
        }
        Ok(())
    }
}

fn file_of<'a>(call: &Call<'a>) -> &'a str {
    call.path.rsplit('/').next().unwrap_or_default()
}

fn is_a_librarys(path: &str) -> bool {
    const SIGNS: [&str; 5] = ["/include/", "sanitizer", "/lib/python", "/rustc/", "<"];
    // The system's libraries name their files by relative paths. So does cargo, but under `src`.
    let is_relative = path.contains('/') && !path.starts_with('/') && !path.starts_with("src/");
    is_relative || SIGNS.iter().any(|sign| path.contains(sign))
}

#[cfg(test)]
mod tests {
    use super::*;
    use readers::{c_and_cpp, python};

    const FREED: &str = "==7==ERROR: AddressSanitizer: heap-use-after-free on address 0x6150
    #0 0x7f01 in memcpy ../sysdeps/memcpy.c:827
    #1 0x4012 in std::copy(int*) /usr/include/c++/12/bits/stl_algobase.h:431
    #2 0x4013 in search() /work/main.cpp:41
    #3 0x4014 in main /work/main.cpp:50
SUMMARY: AddressSanitizer: heap-use-after-free memcpy.c:827 in memcpy";

    #[test]
    fn the_place_is_the_innermost_in_the_users_file() {
        let fault = Fault::of_a_source(
            FREED,
            ExitKind::Status(1),
            c_and_cpp,
            &Alias::with_extension("cpp"),
        )
        .unwrap();
        assert_eq!(fault.to_string(), "heap-use-after-free at mine.cpp:41");
        for folder in ["/work/", "src/", ""] {
            let fault =
                Fault::of_a_command(&FREED.replace("/work/", folder), ExitKind::Status(1)).unwrap();
            assert_eq!(fault.to_string(), "heap-use-after-free at main.cpp:41");
        }
    }

    #[test]
    fn a_source_reports_in_its_own_language_and_a_command_in_any() {
        let errors = "Traceback\n  File \"/my cache/1/main.py\", line 2\nE: in /my cache/1/main.py";
        let alias = Alias::with_extension("py");
        let fault = Fault::of_a_source(errors, ExitKind::Status(1), python, &alias).unwrap();
        assert_eq!(fault.to_string(), "E at mine.py:2: in mine.py");
        assert!(Fault::of_a_source(errors, ExitKind::Status(1), c_and_cpp, &alias).is_none());
        assert_eq!(
            Fault::of_a_command(errors, ExitKind::Status(1)).unwrap().brief(0),
            "E at main.py:2"
        );
    }

    #[test]
    fn a_brief_wording_drops_the_message_and_keeps_the_place() {
        let fault = |kind: &str| {
            let place = Some(Place { file: "a.c".into(), line: 3 });
            Fault { kind: kind.into(), message: "more".into(), place }
        };
        let index = fault("index out of bounds");
        assert_eq!(index.brief(34), "index out of bounds at a.c:3: more");
        assert_eq!([33, 0].map(|room| index.brief(room)), ["index out of bounds at a.c:3"; 2]);
        let no_return = fault("execution reached the end of a value-returning function");
        assert_eq!(no_return.brief(40), "missing return at a.c:3");
        let own_words = fault("the finish is not on the board, which cannot be");
        assert_eq!(own_words.brief(48), "the finish is not on the board... at a.c:3");
    }
}
