//! The text that is submitted.

use crate::support::fail_with;
use judge_tests::catalogue;
use judge_tests::judge::solution::source_of;
use judge_tests::problem::Problem;

/// It is short enough for a judge, and its reading code is word for word that of the others.
pub fn assert_fit_to_submit(problem: &Problem) {
    assert!(source_of(problem).unwrap().len() <= 50_000);
    for other in catalogue::ALL {
        // All end alike, and those that use files have more in common.
        let both_use_files = problem.files.is_some() && other.files.is_some();
        let start = if both_use_files { "/// Uses the files" } else { "/// Spaces of any kind" };
        let [own, others] = [problem, other].map(|problem| reading_code(problem, start));
        if own != others {
            let first = own.lines().zip(others.lines()).find(|(own, others)| own != others);
            fail_with(&format!("The reading code is not that of {}: {first:#?}", other.name));
        }
    }
}

fn reading_code(problem: &Problem, start: &str) -> String {
    let source = source_of(problem).unwrap();
    let (_, below_the_divider) = source.split_once("// ---- The solver ends here.").unwrap();
    below_the_divider.split_once(start).unwrap().1.into()
}
