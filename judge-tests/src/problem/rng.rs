//! Seeded random numbers (SplitMix64), the same on every machine.

use std::ops::RangeInclusive;

pub struct Rng(u64);

impl Rng {
    /// Each `stream` of a seed is a sequence of its own, so cases can be made in any order.
    pub fn new(seed: u64, stream: u64) -> Rng {
        Rng(Rng(Rng(seed).draw() ^ stream).draw())
    }

    fn draw(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mut bits = self.0;
        for (shift, factor) in [(30, 0xbf58_476d_1ce4_e5b9), (27, 0x94d0_49bb_1331_11eb), (31, 1)] {
            bits = (bits ^ (bits >> shift)).wrapping_mul(factor);
        }
        bits
    }

    pub fn within(&mut self, range: RangeInclusive<usize>) -> usize {
        let choices = range.end() - range.start() + 1;
        range.start() + (self.draw() % choices as u64) as usize
    }

    pub(crate) fn coin(&mut self) -> bool {
        self.within(0..=1) == 1
    }

    /// `count` of the items, or all if there are fewer, in random order.
    pub fn sample<T>(&mut self, mut items: Vec<T>, count: usize) -> Vec<T> {
        let total = items.len();
        for place in 0..count.min(total) {
            items.swap(place, self.within(place..=total - 1));
        }
        items.truncate(count);
        items
    }
}
