//! Stored cases, and the forms that people save them in.

use judge_tests::cases::case::Case;
use judge_tests::cases::store;
use judge_tests::problem::Problem;
use std::fs;

/// The smallest first, so that a failure is as easy to follow as can be.
pub fn stored_cases(problem: &Problem) -> Vec<Case> {
    let mut cases = store::load(&store::built_in_folder(problem)).unwrap();
    cases.sort_by_cached_key(|case| {
        let instance = (problem.parse)(&String::from_utf8_lossy(&case.input));
        instance.map(|instance| instance.extent().rank()).unwrap_or_default()
    });
    cases
}

/// The input and answer of one stored case.
pub fn stored_case(problem: &Problem, name: &str) -> (String, String) {
    let folder = store::built_in_folder(problem);
    let read = |kind| fs::read_to_string(folder.join(format!("{name}.{kind}"))).unwrap();
    (read("in"), read("out"))
}

/// The statement's own input and answer.
pub fn sample(problem: &Problem) -> (String, String) {
    stored_case(problem, problem.sample)
}

/// A text in each of the forms that people save it in.
pub fn saved_forms(text: &str) -> Vec<(&'static str, Vec<u8>)> {
    let windows = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    let utf16 = |bytes: fn(u16) -> [u8; 2]| windows.encode_utf16().flat_map(bytes).collect();
    let spaced = |with| text.replace(' ', with).replace('\n', &format!("{with}\n")).into();
    vec![
        ("CRLF", text.replace('\n', "\r\n").into()),
        ("CR", text.replace('\n', "\r").into()),
        ("no last newline", text.trim_end().into()),
        ("blank lines", format!("\n\n{}", text.replace('\n', "\n\n")).into()),
        ("tabs", spaced("\t")),
        ("extra spaces", spaced("   ")),
        ("no-break spaces", spaced("\u{a0}")),
        ("commas", spaced(", ")),
        ("semicolons", spaced(";")),
        ("lower case", text.to_lowercase().into()),
        ("upper case", text.to_uppercase().into()),
        ("UTF-8 mark", windows.clone().into()),
        ("UTF-16 LE", utf16(u16::to_le_bytes)),
        ("UTF-16 BE", utf16(u16::to_be_bytes)),
        ("Ctrl-Z", format!("{text}\u{1a}").into()),
    ]
}
