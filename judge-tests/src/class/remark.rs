//! Fits a reason into what is left of a row.

use crate::text::shown::cut;

/// A reason that is cut any shorter says nothing. This is room for `expected "12", found "13"`.
const LEAST_ROOM: usize = 26;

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

/// The note on a source that was built under another standard than the first.
pub fn standard_note(standard: &str) -> String {
    format!("built as {standard}")
}

fn shortened(reason: &str, room: usize) -> String {
    if width_of(reason) <= room {
        return reason.into();
    }
    let (kind, place) = split_off_place(gist(reason));
    let room = room.saturating_sub(width_of(place)).max(LEAST_ROOM);
    if width_of(kind) <= room {
        return format!("{kind}{place}");
    }
    cut(kind, room - "...".len()) + place
}

/// The place that a sanitizer names, as in ` at mine.cpp:41`, is never cut.
fn split_off_place(reason: &str) -> (&str, &str) {
    let ends_in_a_line =
        reason.rsplit_once(':').is_some_and(|(_, line)| line.parse::<u32>().is_ok());
    match reason.rfind(" at ") {
        Some(start) if ends_in_a_line => reason.split_at(start),
        _ => (reason, ""),
    }
}

/// A reason without its opening, which says least.
fn gist(reason: &str) -> &str {
    // How each starts and ends, as in `line 1, word 1: ` and `the limit is 1s, and `.
    const OPENINGS: [[&str; 2]; 4] =
        [["line ", ": "], ["exit status: ", ": "], ["signal: ", ": "], ["the limit is ", ", and "]];
    let split =
        OPENINGS.iter().find_map(|[start, end]| reason.strip_prefix(start)?.split_once(end));
    split.map_or(reason, |(_, gist)| gist)
}

#[cfg(test)]
mod tests {
    use super::remark;

    #[test]
    fn a_reason_loses_its_opening_first_and_then_its_end() {
        let reason = "exit status: 1: NameError: name 'x' is not defined";
        assert_eq!(remark(reason, &[], 50), reason);
        assert_eq!(remark(reason, &[], 49), "NameError: name 'x' is not defined");
        assert_eq!(remark(reason, &[], 29), "NameError: name 'x' is not...");
        let reason = r#"line 1, word 1: expected "6", found "7""#;
        assert_eq!(remark(reason, &[], 30), r#"expected "6", found "7""#);
        let reason = "the limit is 1s, and it was still waiting after 4s";
        assert_eq!(remark(reason, &[], 30), "it was still waiting after 4s");
    }

    #[test]
    fn the_place_of_a_fault_stays_whole() {
        let reason = "execution reached the end of a value-returning function at a.cpp:3";
        assert_eq!(remark(reason, &[], 39), "execution reached the end... at a.cpp:3");
    }

    #[test]
    fn notes_stay_whole() {
        let notes = ["1 TLE, 7 WA".to_string()];
        assert_eq!(remark(&"я".repeat(99), &notes, 40), "я".repeat(24) + "...; 1 TLE, 7 WA");
        assert_eq!(remark(&"я".repeat(99), &notes, 0), "я".repeat(23) + "...; 1 TLE, 7 WA");
        assert_eq!(remark("", &notes, 40), "1 TLE, 7 WA");
    }
}
