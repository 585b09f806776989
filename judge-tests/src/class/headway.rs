//! Shows on a terminal how many of a class's programs are built and judged.

use crate::stress::progress;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

pub struct Headway {
    programs: usize,
    built: AtomicUsize,
    judged: AtomicUsize,
}

impl Headway {
    pub fn start(programs: usize) -> Headway {
        let headway = Headway { programs, built: AtomicUsize::new(0), judged: AtomicUsize::new(0) };
        headway.show();
        headway
    }

    pub fn note_built(&self) {
        self.built.fetch_add(1, Relaxed);
        self.show();
    }

    pub fn note_judged(&self) {
        self.judged.fetch_add(1, Relaxed);
        self.show();
    }

    fn show(&self) {
        let [built, judged] = [&self.built, &self.judged].map(|count| count.load(Relaxed));
        let all = self.programs;
        progress::set_heading(format!("{built} of {all} built, {judged} of {all} judged  "));
    }
}

impl Drop for Headway {
    fn drop(&mut self) {
        progress::set_heading(String::new());
    }
}
