//! A compiler sees only a copy of a source. Whatever is shown calls that by its author's name.

/// A line of a file.
#[derive(Clone, Debug, PartialEq)]
pub struct Place {
    pub file: String,
    pub line: u32,
}

#[derive(Clone)]
pub struct Alias {
    /// The copy's name, such as `main.py`.
    pub copy: String,
    /// The folder under which all copies are made.
    pub cache: String,
    /// The source's own name, without its folder.
    pub own: String,
}

impl Alias {
    /// A program's or a compiler's words, with the source's name wherever they have the copy's.
    pub fn applied_to(&self, text: &str) -> String {
        let mut renamed = String::new();
        let mut done = 0;
        for (start, name) in text.match_indices(&self.copy) {
            let end = start + name.len();
            let before = self.without_the_copys_folder(&text[done..start]);
            let is_another_file = before.ends_with(|sign| sign == '/' || is_in_a_name(sign))
                || text[end..].starts_with(char::is_alphanumeric);
            if !is_another_file {
                renamed += before;
                renamed += &self.own;
                done = end;
            }
        }
        renamed + &text[done..]
    }

    fn without_the_copys_folder<'a>(&self, text: &'a str) -> &'a str {
        match text.rsplit_once(&self.cache) {
            Some((before, rest)) if rest.ends_with('/') && !rest.contains(char::is_whitespace) => {
                before
            }
            _ => text.strip_suffix("./").unwrap_or(text),
        }
    }
}

pub fn is_in_a_name(sign: char) -> bool {
    sign.is_alphanumeric() || "._-".contains(sign)
}

#[cfg(test)]
impl Alias {
    /// For a source named `mine`.
    pub fn with_extension(extension: &str) -> Alias {
        let [copy, own] = ["main", "mine"].map(|stem| format!("{stem}.{extension}"));
        Alias { copy, cache: "/my cache".into(), own }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_copy_gets_the_sources_name_and_loses_its_folder() {
        let text = "main.c:1: in \"/my cache/07/main.c\", ./main.c:2 (main.c)";
        let renamed = "mine.c:1: in \"mine.c\", mine.c:2 (mine.c)";
        assert_eq!(Alias::with_extension("c").applied_to(text), renamed);
    }

    #[test]
    fn other_files_keep_their_names() {
        let text = "domain.c main.cpp /my cache/07/main.o /usr/src/main.c ../main.c";
        assert_eq!(Alias::with_extension("c").applied_to(text), text);
    }
}
