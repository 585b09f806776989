//! What had to be changed for a source to compile.

use super::languages::{Standard, Workaround};
use super::variables::ONLINE_JUDGE;

/// How a build differs from the one that is tried first. By default it does not.
#[derive(Clone, Copy, Default, PartialEq, Hash)]
pub struct Departure {
    /// The name of the language, where the extension has two.
    pub language: Option<&'static str>,
    pub standard: Option<&'static Standard>,
    pub workaround: Option<&'static Workaround>,
    pub without_online_judge: bool,
}

impl Departure {
    /// They follow "built". There are none if nothing was changed.
    pub fn words(&self) -> Option<String> {
        let mut parts = Vec::new();
        let name = self.standard.map(|standard| standard.name).or(self.language);
        parts.extend(name.map(|name| format!("as {name}")));
        parts.extend(self.workaround.map(|it| format!("with {}", it.flags.join(" "))));
        parts.extend(self.without_online_judge.then(|| format!("without {ONLINE_JUDGE}")));
        (!parts.is_empty()).then(|| parts.join(" and "))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::build::languages::CPP;

    #[test]
    fn each_change_is_named_and_a_standard_implies_its_language() {
        assert_eq!(Departure::default().words(), None);
        let as_cpp = Departure { language: Some("C++"), ..Departure::default() };
        assert_eq!(as_cpp.words().unwrap(), "as C++");
        let all = Departure {
            standard: CPP.standards.first(),
            workaround: CPP.workaround,
            without_online_judge: true,
            ..as_cpp
        };
        let words = "as C++23 and with -include bits/allocator.h and without ONLINE_JUDGE";
        assert_eq!(all.words().unwrap(), words);
    }
}
