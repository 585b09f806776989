//! The stored and the generated inputs catch the mistakes that real solutions make.

use crate::support::*;
use judge_tests::problem::Inputs;
use judge_tests::problems::camelot::Board;
use judge_tests::rng::Rng;

/// The mistakes of `pupil.rs` that a chessboard can show.
const PUPILS: [&str; 5] =
    ["walks_2", "bounding_box", "no_detour", "nearest_carries", "room_for_62"];
const OTHER_PUPILS: [&str; 4] =
    ["walks_4", "room_for_779", "one_knight_a_line", "one_line_of_knights"];

#[test]
fn stored_cases_catch_every_pupil() {
    assert_stored_cases_catch(CAMELOT, "", &pupil(), PUPILS.into_iter().chain(OTHER_PUPILS));
    assert_stored_cases_catch(CAMELOT, "--judge ioi", &pupil(), PUPILS);
}

#[test]
fn generated_mazes_have_long_routes() {
    let Inputs::Random(shapes) = CUBE.inputs else { panic!("no shapes") };
    let (fair, rng) = (shapes.iter().filter(|shape| !shape.beyond_statement), &mut Rng::new(1, 0));
    let answers = fair.flat_map(|shape| [shape; 100]).map(|shape| (shape.generate)(rng).answer());
    assert!(answers.filter_map(|answer| answer.trim().parse().ok()).max() > Some(170));
}

#[test]
fn generated_boards_have_several_knights_to_a_line() {
    assert_a_round_catches(CAMELOT, &pupil(), "one_knight_a_line", 1);
}

#[test]
#[ignore = "slow"]
fn a_failure_that_needs_a_coincidence_ends_up_small() {
    let inputs = (1..=10).map(|seed| assert_a_round_catches(CAMELOT, &pupil(), "no_detour", seed));
    let sizes: Vec<_> = inputs.map(|input| Board::parse(&input).unwrap().size).collect();
    assert!(sizes.iter().filter(|[rows, columns]| rows * columns <= 48).count() >= 9, "{sizes:?}");
}

#[test]
#[ignore = "slow"]
fn generated_inputs_catch_the_pupils() {
    for mistake in ["bounding_box", "nearest_carries", "one_line_of_knights"] {
        assert_a_round_catches(CAMELOT, &pupil(), mistake, 1);
    }
    for (mistake, seed) in [("walks_2", 1), ("walks_2", 2), ("walks_4", 1), ("walks_4", 2)] {
        let input = assert_a_round_catches(CAMELOT, &pupil(), mistake, seed);
        assert!(Board::parse(&input).unwrap().knights.len() <= 4, "{input}");
    }
}
