//! The sizes of input that a program has finished, and those that it was too slow for.

use crate::problem::Extent;
use crate::text::draw::count;

/// An input with fewer squares and items than this is too small to excuse a TLE.
const LARGE: usize = 80;

#[derive(Default)]
pub struct Record {
    finished: usize,
    /// Of the inputs that it got right, those that no other covers.
    largest_finished: Vec<Extent>,
    too_slow: Vec<Extent>,
}

impl Record {
    pub fn note_finished(&mut self, extent: Extent) {
        self.finished += 1;
        if !self.largest_finished.iter().any(|other| other.covers(extent)) {
            self.largest_finished.retain(|&other| !extent.covers(other));
            self.largest_finished.push(extent);
        }
    }

    pub fn note_too_slow(&mut self, extent: Extent) {
        self.too_slow.push(extent);
    }

    /// Whether an input is as large as two slow ones. One alone may be an endless loop, and say
    /// nothing of size.
    pub fn is_hopeless(&self, extent: Extent) -> bool {
        self.too_slow.iter().filter(|&&slow| extent.covers(slow)).count() >= 2
    }

    /// What a TLE on an input of that size says of the program, to follow "The program is".
    pub fn on_speed(&self, slow: Extent) -> Option<String> {
        const LOOPING: &str = "probably in an endless loop";
        let passed = format!("it passed {}", count(self.finished, "input"));
        let is_much_larger =
            |other: &Extent| other.area() >= 2 * slow.area() && other.items >= slow.items;
        if self.largest_finished.iter().any(is_much_larger) {
            Some(format!("{LOOPING}: {passed}, some much larger"))
        } else if slow.area() + slow.items < LARGE {
            Some(format!("{LOOPING}: {slow} is a small input ({passed})"))
        } else if self.finished > 0 {
            Some(format!("slow from this size: {slow} ({passed})"))
        } else {
            None
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn board(side: usize, items: usize) -> Extent {
        Extent { sides: [side; 2], items, noun: "knight" }
    }

    #[test]
    fn it_takes_two_slow_inputs_to_give_up_on_larger_ones() {
        let mut record = Record::default();
        record.note_too_slow(board(5, 2));
        assert!(!record.is_hopeless(board(30, 9)));
        record.note_too_slow(board(6, 3));
        assert!(record.is_hopeless(board(6, 3)));
        assert!(!record.is_hopeless(board(5, 9)));
        assert!(!record.is_hopeless(board(30, 2)));
    }

    #[test]
    fn a_much_larger_input_that_was_finished_points_to_an_endless_loop() {
        let mut record = Record::default();
        assert_eq!(record.on_speed(board(9, 2)), None);
        record.note_finished(board(12, 2));
        record.note_finished(board(30, 1));
        assert_eq!(
            record.on_speed(board(9, 2)).unwrap(),
            "slow from this size: 9 x 9 with 2 knights (it passed 2 inputs)"
        );
        record.note_finished(board(13, 2));
        assert_eq!(
            record.on_speed(board(9, 2)).unwrap(),
            "probably in an endless loop: it passed 3 inputs, some much larger"
        );
    }

    #[test]
    fn a_large_input_is_not_forgotten_for_one_that_does_not_cover_it() {
        let mut record = Record::default();
        record.note_finished(board(30, 2));
        record.note_finished(board(5, 9));
        assert!(record.on_speed(board(9, 2)).unwrap().ends_with("some much larger"));
    }

    #[test]
    fn only_a_large_input_is_blamed_for_its_size() {
        let mut record = Record::default();
        record.note_finished(board(1, 0));
        assert_eq!(
            record.on_speed(board(2, 0)).unwrap(),
            "probably in an endless loop: 2 x 2 is a small input (it passed 1 input)"
        );
        let is_blamed = |knights| record.on_speed(board(8, knights)).unwrap().starts_with("slow");
        assert_eq!([15, 16].map(is_blamed), [false, true]);
    }
}
