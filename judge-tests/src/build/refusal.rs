//! Why a source has become no program.

use super::diagnostics::{self, Diagnostic, Kind};
use super::tool;
use crate::Error;
use crate::text::alias::{Alias, Place};
use crate::text::fit::{whole_words, width_of};
use crate::text::shown::cut;
use crate::warden::limits::Breach;

/// An error about a template can fill pages.
const LONGEST_CAUSE: usize = 500;
/// An error's text is not shortened to less than this.
const LEAST_TEXT: usize = 26;

#[derive(Clone)]
pub enum NotBuilt {
    /// The source is at fault.
    Refused(Refusal),
    /// Plain programs work on this machine, and checked ones do not.
    NoSanitizers(String),
    /// The machine or the call is at fault.
    Machine(String),
}

impl<E: Into<Error>> From<E> for NotBuilt {
    fn from(error: E) -> NotBuilt {
        NotBuilt::Machine(error.into().to_string())
    }
}

/// The compiler turned the source down, or had to be stopped.
#[derive(Clone)]
pub struct Refusal {
    pub stopped_for: Option<Breach>,
    pub messages: String,
    pub errors: Vec<Diagnostic>,
    /// What else the author should know, if anything.
    pub notes: Vec<String>,
}

impl Refusal {
    /// The compiler knows the source as `file`.
    pub fn new(messages: &str, file: &str) -> Refusal {
        let messages = diagnostics::without_remarks_on_our_flags(messages);
        let errors = diagnostics::read(&messages, file);
        Refusal { stopped_for: None, messages, errors, notes: Vec::new() }
    }

    pub fn has(&self, kind: Kind) -> bool {
        self.errors.iter().any(|error| error.kind == kind)
    }

    /// The line of the first error. The linker comes after all lines.
    pub fn reach(&self) -> Option<u32> {
        if self.has(Kind::Linking) {
            return Some(u32::MAX);
        }
        Some(self.errors.first()?.place.as_ref()?.line)
    }

    pub fn renamed(mut self, alias: &Alias) -> Refusal {
        self.messages = alias.applied_to(&self.messages);
        for error in &mut self.errors {
            error.text = alias.applied_to(&error.text);
            if let Some(place) = &mut error.place {
                place.file.clone_from(&alias.own);
            }
        }
        self
    }

    pub fn heading(&self) -> String {
        match self.stopped_for {
            None => "does not compile".into(),
            Some(Breach::Time | Breach::Waiting) => {
                format!("the compiler was stopped after {:?}", tool::LIMITS.time)
            }
            Some(Breach::Memory | Breach::Output) => {
                "the compiler was stopped for its use of memory or output".into()
            }
        }
    }

    /// What went wrong, in one line: as a rule the first error.
    pub fn cause(&self) -> String {
        self.brief_cause(usize::MAX)
    }

    /// The place stays, and the text loses its last words.
    pub fn brief_cause(&self, room: usize) -> String {
        let Some(first) = self.errors.first().filter(|_| self.stopped_for.is_none()) else {
            return self.heading();
        };
        let place = match &first.place {
            Some(Place { file, line }) => format!("{file}:{line}: "),
            None => String::new(),
        };
        let text = cut(first.text.trim(), LONGEST_CAUSE);
        let room = room.saturating_sub(width_of(&place)).max(LEAST_TEXT);
        place + &whole_words(&text, room).unwrap_or(text)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_cause_is_the_first_error_under_the_sources_own_name() {
        let messages =
            "main.c:3:9: error: expected a semicolon before the brace\nmain.c:4: error: b";
        let refusal = Refusal::new(messages, "main.c").renamed(&Alias::with_extension("c"));
        assert_eq!(refusal.cause(), "mine.c:3: error: expected a semicolon before the brace");
        assert_eq!(refusal.brief_cause(47), "mine.c:3: error: expected a semicolon before...");
        assert_eq!(refusal.brief_cause(0), "mine.c:3: error: expected a...");
        assert_eq!(refusal.messages, messages.replace("main", "mine"));
    }

    #[test]
    fn a_compiler_that_was_stopped_or_silent_has_no_error_to_show() {
        let cause = |stopped_for| Refusal { stopped_for, ..Refusal::new("error: a", "") }.cause();
        assert_eq!(cause(Some(Breach::Waiting)), "the compiler was stopped after 30s");
        assert!(cause(Some(Breach::Memory)).ends_with("for its use of memory or output"));
        assert_eq!(Refusal::new("", "main.c").cause(), "does not compile");
    }
}
