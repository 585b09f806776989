//! Joins a reason and its notes, within what is left of a row.

use crate::build::departure::Departure;
use crate::text::fit::{joined, width_of};

/// A reason in less room says nothing. This is room for `expected "12", found "13"`.
const LEAST_ROOM: usize = 26;

/// The notes stay whole, and the reason is worded for the room that they leave.
pub fn remark(reason_in: impl FnOnce(usize) -> String, notes: &[String], room: usize) -> String {
    let for_notes: usize = notes.iter().map(|note| "; ".len() + width_of(note)).sum();
    joined(&reason_in(room.saturating_sub(for_notes).max(LEAST_ROOM)), notes)
}

/// The note on a source that was not built in the first way that was tried.
pub fn departure_note(departure: Departure) -> Option<String> {
    departure.words().map(|words| format!("built {words}"))
}

#[cfg(test)]
mod tests {
    use super::remark;

    #[test]
    fn the_reason_gets_the_room_that_the_notes_leave() {
        let notes = ["1 TLE, 7 WA".to_string()];
        assert_eq!(remark(|room| room.to_string(), &notes, 50), "37; 1 TLE, 7 WA");
        assert_eq!(remark(|room| room.to_string(), &notes, 0), "26; 1 TLE, 7 WA");
        assert_eq!(remark(|_| String::new(), &notes, 40), "1 TLE, 7 WA");
    }
}
