//! Fits a reason into what is left of a row.

use crate::problem::shown::cut;

/// A reason that is cut any shorter says nothing.
const LEAST_ROOM: usize = 20;

pub fn width_of(text: &str) -> usize {
    text.chars().count()
}

/// The reason and then the notes. The notes stay whole, and the reason takes the room they leave.
pub fn remark(reason: &str, notes: &[String], room: usize) -> String {
    let for_notes: usize = notes.iter().map(|note| "; ".len() + width_of(note)).sum();
    let reason = shortened(reason, room.saturating_sub(for_notes).max(LEAST_ROOM));
    joined(&reason, notes)
}

pub fn joined(reason: &str, notes: &[String]) -> String {
    let parts = [reason].into_iter().chain(notes.iter().map(String::as_str));
    parts.filter(|part| !part.is_empty()).collect::<Vec<_>>().join("; ")
}

fn shortened(reason: &str, room: usize) -> String {
    let whole_or_gist = [reason, gist(reason)].into_iter().find(|text| width_of(text) <= room);
    whole_or_gist.map_or_else(|| cut(gist(reason), room - "...".len()), Into::into)
}

/// A reason without its opening, which says least: `line 1, word 1: ` or `exit status: 1: `.
fn gist(reason: &str) -> &str {
    let openings = ["line ", "exit status: ", "signal: "];
    let after_opening = openings.iter().find_map(|opening| reason.strip_prefix(opening));
    after_opening.and_then(|rest| rest.split_once(": ")).map_or(reason, |(_, gist)| gist)
}

#[cfg(test)]
mod tests {
    use super::remark;

    #[test]
    fn a_reason_loses_its_opening_first_and_then_its_end() {
        let reason = "exit status: 1: NameError: name 'x' is not defined";
        assert_eq!(remark(reason, &[], 50), reason);
        assert_eq!(remark(reason, &[], 49), "NameError: name 'x' is not defined");
        assert_eq!(remark(reason, &[], 22), "NameError: name 'x'...");
        let reason = r#"line 1, word 1: expected "6", found "7""#;
        assert_eq!(remark(reason, &[], 30), r#"expected "6", found "7""#);
    }

    #[test]
    fn notes_stay_whole() {
        let notes = ["1 TLE, 7 WA".to_string()];
        assert_eq!(remark(&"я".repeat(99), &notes, 40), "я".repeat(24) + "...; 1 TLE, 7 WA");
        assert_eq!(remark(&"я".repeat(99), &notes, 0), "я".repeat(17) + "...; 1 TLE, 7 WA");
        assert_eq!(remark("", &notes, 40), "1 TLE, 7 WA");
    }
}
