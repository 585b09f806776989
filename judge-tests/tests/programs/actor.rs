//! Uses what its arguments say, and prints 0.

use std::hint::black_box;
use std::time::{Duration, Instant};
use std::{env, thread};

fn recurse(kilobytes: usize) -> u8 {
    let frame = black_box([1; 1024]);
    if kilobytes == 0 { 0 } else { recurse(kilobytes - 1) & black_box(&frame)[0] }
}

fn main() {
    let amount: usize = env::args().nth(2).unwrap().parse().unwrap();
    let started = Instant::now();
    match &*env::args().nth(1).unwrap() {
        "touch" => drop(black_box(vec![1u8; amount << 20])),
        "reserve" => drop(black_box(Vec::<u8>::with_capacity(amount << 20))),
        "recurse" => assert_eq!(recurse(amount << 10), 0),
        // Four threads spin for so many milliseconds by the wall clock.
        _ => thread::scope(|scope| {
            for _ in 0..4 {
                scope.spawn(|| while started.elapsed() < Duration::from_millis(amount as u64) {});
            }
        }),
    }
    println!("0");
}
