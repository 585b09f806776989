//! Finds the names that Java insists on: the public class for the file, and the class to start.

pub struct Names {
    pub file: String,
    /// With its package.
    pub main_class: String,
}

/// `saved_as` is the name of the user's file, without its extension.
pub fn names(source: &str, saved_as: &str) -> Names {
    let outline = Outline::of(&tokens(source));
    let file = outline.public_class.unwrap_or("Main");
    let main_class = outline.class_to_start(saved_as).unwrap_or(file);
    Names { file: format!("{file}.java"), main_class: format!("{}{main_class}", outline.package) }
}

#[derive(Default)]
struct Outline<'a> {
    /// With a last dot, if there is one.
    package: String,
    public_class: Option<&'a str>,
    mains: Vec<Main>,
}

/// A method called `main`.
struct Main {
    /// Named as its class file is: `Outer$Inner`.
    class: String,
    form: Form,
}

/// From the likeliest start to the least. Only Java 21 and later can start any but the first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Form {
    /// Static, and with the words of the command line.
    Usual,
    NotStatic,
    WithoutWords,
}

impl Form {
    /// By the tokens before `void`, and those after `main(`.
    fn of(before: &[&str], after: &[&str]) -> Form {
        let mut modifiers = before.iter().rev().take_while(|it| !["{", "}", ";"].contains(it));
        let parameters: String = after.iter().copied().take_while(|&token| token != ")").collect();
        let takes_words = parameters.contains("String")
            && (parameters.contains("[]") || parameters.contains("..."))
            && !parameters.contains(',');
        match (takes_words, modifiers.any(|&token| token == "static")) {
            (true, true) => Form::Usual,
            (true, false) => Form::NotStatic,
            (false, _) => Form::WithoutWords,
        }
    }
}

impl<'a> Outline<'a> {
    fn of(tokens: &[&'a str]) -> Outline<'a> {
        let mut outline = Outline::default();
        // For each brace that is still open, the class whose body it starts, if any.
        let mut open_braces: Vec<Option<&str>> = Vec::new();
        let mut just_declared = None;
        let mut saw_public = false;
        for start in 0..tokens.len() {
            match tokens[start..] {
                ["package", ref rest @ ..] => {
                    let name = rest.iter().copied().take_while(|&token| token != ";");
                    outline.package = name.chain(["."]).collect();
                }
                ["public", ..] if open_braces.is_empty() => saw_public = true,
                ["class" | "interface" | "enum" | "record", name, ..]
                    if name.starts_with(in_name) =>
                {
                    just_declared = Some(name);
                    if saw_public {
                        outline.public_class.get_or_insert(name);
                    }
                }
                ["void", "main", "(", ref rest @ ..] => {
                    let classes: Vec<_> = open_braces.iter().copied().flatten().collect();
                    let form = Form::of(&tokens[..start], rest);
                    outline.mains.push(Main { class: classes.join("$"), form });
                }
                ["{", ..] => open_braces.push(just_declared.take()),
                ["}", ..] => _ = open_braces.pop(),
                _ => {}
            }
        }
        outline
    }

    /// The form of its `main` decides, then its name, and then its place in the source.
    fn class_to_start(&self, saved_as: &str) -> Option<&str> {
        let likely = [self.public_class, Some(saved_as), Some("Main")];
        let best = self.mains.iter().min_by_key(|main| {
            let by_name = likely.iter().position(|&name| name == Some(&main.class));
            (main.form, by_name.unwrap_or(likely.len()))
        })?;
        // A `main` outside any class belongs to one that is named for the file.
        Some(best.class.as_str()).filter(|class| !class.is_empty())
    }
}

fn in_name(sign: char) -> bool {
    sign.is_alphanumeric() || "_$".contains(sign)
}

/// Names and single signs, without comments and quoted text.
fn tokens(mut rest: &str) -> Vec<&str> {
    let mut tokens = Vec::new();
    while let Some(sign) = rest.chars().next() {
        if let Some(after) = after_comment_or_quote(rest) {
            rest = after;
            continue;
        }
        let name_length = rest.find(|sign| !in_name(sign)).unwrap_or(rest.len());
        let (token, after) = rest.split_at(name_length.max(sign.len_utf8()));
        if !sign.is_whitespace() {
            tokens.push(token);
        }
        rest = after;
    }
    tokens
}

/// What follows the comment or the quoted text that `text` starts with, if it starts with one.
fn after_comment_or_quote(text: &str) -> Option<&str> {
    const PAIRS: [[&str; 2]; 5] =
        [["//", "\n"], ["/*", "*/"], ["\"\"\"", "\"\"\""], ["\"", "\""], ["'", "'"]];
    let [start, end] = PAIRS.into_iter().find(|[start, _]| text.starts_with(start))?;
    let has_escapes = start == end;
    let mut signs = text[start.len()..].chars();
    while !signs.as_str().is_empty() && !signs.as_str().starts_with(end) {
        if signs.next() == Some('\\') && has_escapes {
            signs.next();
        }
    }
    Some(signs.as_str().strip_prefix(end).unwrap_or(""))
}

#[cfg(test)]
mod tests {
    /// In `source`, `MAIN` stands for the method. The file is `Saved.java`.
    fn names(source: &str) -> [String; 2] {
        let names = super::names(
            &source.replace("MAIN", "public static void main(String[] a) {}"),
            "Saved",
        );
        [names.file, names.main_class]
    }

    #[test]
    fn the_file_is_named_for_the_public_class() {
        assert_eq!(names("class A {} public final class B { MAIN }"), ["B.java", "B"]);
        assert_eq!(names("public class A {} class B { MAIN }"), ["A.java", "B"]);
        assert_eq!(names("class A { MAIN } public class B { MAIN }"), ["B.java", "B"]);
    }

    #[test]
    fn without_a_public_class_any_name_will_do() {
        assert_eq!(names("class A { public class B {} } class C { MAIN }"), ["Main.java", "C"]);
        assert_eq!(names("void main() {}"), ["Main.java", "Main"]);
    }

    #[test]
    fn the_class_to_start_has_its_package_and_its_outer_classes() {
        let source = "package club . week1; public class A { static class B { MAIN } }";
        assert_eq!(names(source), ["A.java", "club.week1.A$B"]);
    }

    #[test]
    fn any_kind_of_class_may_hold_main() {
        for head in ["interface A", "enum A", "record A(int row, int column)"] {
            assert_eq!(names(&format!("public {head} {{ MAIN }}")), ["A.java", "A"], "{head}");
        }
    }

    #[test]
    fn comments_and_quoted_text_declare_nothing() {
        let source = r#"/* public class Old { */ // public class Older
            class A { char c = '"'; String s = "\" } public class Not {"; Object o = A.class; }
            @SuppressWarnings({"all"}) public class B { MAIN }"#;
        assert_eq!(names(source), ["B.java", "B"]);
    }

    #[test]
    fn a_main_that_takes_the_words_goes_first() {
        for words in ["String[] a", "final java.lang.String a [ ]", "String... a"] {
            for other in ["void main()", "static void main(String a)", "void main(String[] a)"] {
                let source = format!(
                    "public class A {{ static int n; {other} {{}} }}
                     class B {{ static public void main({words}) {{}} }}"
                );
                assert_eq!(names(&source), ["A.java", "B"], "{source}");
            }
        }
    }

    #[test]
    fn of_several_it_is_the_public_class_or_the_files_or_main_or_the_first() {
        let classes = ["class A", "class B", "class Main", "class Saved", "public class C"];
        let started =
            |count| names(&(classes[..count].join(" { MAIN } ") + " { MAIN }"))[1].clone();
        assert_eq!([2, 3, 4, 5].map(started), ["A", "Main", "Saved", "C"]);
    }
}
