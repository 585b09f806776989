//! Finds the names that Java insists on: the public class for the file, and the class to start.

pub struct Names {
    pub file: String,
    /// With its package.
    pub main_class: String,
}

pub fn names(source: &str) -> Names {
    let tokens = tokens(source);
    let (mut package, mut public, mut mains) = (String::new(), None, Vec::new());
    // The open braces, each with the class whose body it starts.
    let (mut open, mut declared, mut is_public) = (Vec::new(), None, false);
    for start in 0..tokens.len() {
        match tokens[start..] {
            ["package", ref rest @ ..] => {
                package =
                    rest.iter().copied().take_while(|&token| token != ";").chain(["."]).collect();
            }
            ["public", ..] if open.is_empty() => is_public = true,
            ["class" | "interface" | "enum" | "record", name, ..] if name.starts_with(in_name) => {
                declared = Some(name);
                public = public.or(declared.filter(|_| is_public));
            }
            ["void", "main", "(", ..] => {
                mains.push(open.iter().copied().flatten().collect::<Vec<_>>().join("$"))
            }
            ["{", ..] => open.push(declared.take()),
            ["}", ..] => drop(open.pop()),
            _ => {}
        }
    }
    let public_main = mains.iter().find(|&class| Some(class.as_str()) == public);
    let main = public_main.or(mains.first()).map(String::as_str).filter(|class| !class.is_empty());
    let file = public.unwrap_or("Main");
    Names { file: format!("{file}.java"), main_class: package + main.unwrap_or(file) }
}

fn in_name(sign: char) -> bool {
    sign.is_alphanumeric() || "_$".contains(sign)
}

/// Names and single signs, without comments and quoted text.
fn tokens(mut rest: &str) -> Vec<&str> {
    const SKIPPED: [[&str; 2]; 5] =
        [["//", "\n"], ["/*", "*/"], ["\"\"\"", "\"\"\""], ["\"", "\""], ["'", "'"]];
    let mut tokens = Vec::new();
    while let Some(sign) = rest.chars().next() {
        if let Some(&[start, end]) = SKIPPED.iter().find(|[start, _]| rest.starts_with(start)) {
            let mut signs = rest[start.len()..].chars();
            while !signs.as_str().is_empty() && !signs.as_str().starts_with(end) {
                if signs.next() == Some('\\') && start == end {
                    signs.next();
                }
            }
            rest = signs.as_str().strip_prefix(end).unwrap_or("");
        } else {
            let length =
                rest.find(|sign| !in_name(sign)).unwrap_or(rest.len()).max(sign.len_utf8());
            tokens.extend(Some(&rest[..length]).filter(|_| !sign.is_whitespace()));
            rest = &rest[length..];
        }
    }
    tokens
}
