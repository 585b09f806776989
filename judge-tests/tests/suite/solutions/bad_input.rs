//! Bad input gets one line of error, and never a panic.

use crate::support::*;
use judge_tests::problem::Problem;
use judge_tests::problem::rng::Rng;

/// Each row is the input, the line at fault, what was expected there and what was found.
/// Line 0 stands for the end of the input.
pub fn assert_messages(problem: &Problem, rows: &[(&[u8], usize, &str, &str)]) {
    let folder = Folder::new();
    for &(input, line, expected, found) in rows {
        let message = match line {
            0 => format!("expected {expected}, found the end of the input"),
            _ => format!("line {line}: expected {expected}, found \"{found}\""),
        };
        folder.solve(problem, input).assert_refusal(&message);
    }
}

/// Damages `text` at random. The solution gives the reference's answer, or one line of error:
/// the harness is laxer than the solutions, but never stricter, and never reads another meaning.
pub fn assert_survives_damage(problem: &Problem, text: &str) {
    let signs: Vec<char> =
        "01239  \n\n\r\t,;-+.vhVAdZ\0\u{1a}\u{a0}\u{feff}\u{410}\u{b2}".chars().collect();
    let folder = Folder::new();
    let binary = solution(problem);
    let mut rng = Rng::new(1, 0);
    let mut accepted = 0;
    for _ in 0..100 {
        let mut input: Vec<char> = text.chars().collect();
        for _ in 0..rng.within(1..=2) {
            let place = rng.within(0..=input.len());
            let end = input.len().min(place + rng.within(0..=1));
            input.splice(place..end, rng.sample(signs.clone(), 1));
        }
        let input = String::from_iter(input);
        let run = Solved::by(&mut folder.command(&binary), problem, input.clone());
        if run.has_answered() {
            let Ok(instance) = (problem.parse)(&input) else { run.fail("it takes bad input") };
            run.assert_answer(&instance.answer());
            accepted += 1;
        } else {
            run.assert_refusal_with("");
        }
    }
    assert!(accepted > 0, "{text}");
}
