//! Finds the names that Java insists on: the public class for the file, and the class to start.

pub struct Names {
    pub file: String,
    /// With its package.
    pub main_class: String,
}

pub fn names(source: &str) -> Names {
    let outline = Outline::of(&tokens(source));
    let file = outline.public_class.unwrap_or("Main");
    let main_class = outline.class_to_start().unwrap_or(file);
    Names { file: format!("{file}.java"), main_class: format!("{}{main_class}", outline.package) }
}

#[derive(Default)]
struct Outline<'a> {
    /// With a last dot, if there is one.
    package: String,
    public_class: Option<&'a str>,
    /// Named as their class files are: `Outer$Inner`.
    classes_with_main: Vec<String>,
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
                ["void", "main", "(", ..] => {
                    let classes: Vec<_> = open_braces.iter().copied().flatten().collect();
                    outline.classes_with_main.push(classes.join("$"));
                }
                ["{", ..] => open_braces.push(just_declared.take()),
                ["}", ..] => _ = open_braces.pop(),
                _ => {}
            }
        }
        outline
    }

    /// The public class if it has a `main`, or else the first that does.
    fn class_to_start(&self) -> Option<&str> {
        let classes = || self.classes_with_main.iter().map(String::as_str);
        let class = classes().find(|&class| Some(class) == self.public_class).or(classes().next());
        // A `main` outside any class belongs to one that is named for the file.
        class.filter(|class| !class.is_empty())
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
    /// In `source`, `MAIN` stands for the method.
    fn names(source: &str) -> [String; 2] {
        let names = super::names(&source.replace("MAIN", "public static void main(String[] a) {}"));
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
    fn comments_and_quoted_text_declare_nothing() {
        let source = r#"/* public class Old { */ // public class Older
            class A { char c = '"'; String s = "\" } public class Not {"; Object o = A.class; }
            @SuppressWarnings({"all"}) public class B { MAIN }"#;
        assert_eq!(names(source), ["B.java", "B"]);
    }
}
