//! The stored and the generated inputs catch the mistakes that real solutions make.

use crate::support::*;
use judge_tests::catalogue::camelot::Board;
use judge_tests::problem::Inputs;
use judge_tests::problem::rng::Rng;

/// The mistakes of `pupil.rs` that a chessboard can show.
const ON_A_CHESSBOARD: [&str; 10] = [
    "walks_2",
    "detours_0",
    "meets_outside_the_box_0",
    "first_listed_30",
    "nearest_by_jumps_30",
    "nearest_by_steps_30",
    "nearest_by_both_gaps_30",
    "nearest_by_line_30",
    "soonest_to_join_30",
    "room_for_62",
];

/// A shortcut with a smaller number tries less, so it fails on the same case.
const ON_ANY_BOARD: [&str; 20] = [
    "first_listed_130",
    "nearest_by_jumps_130",
    "nearest_by_steps_150",
    "nearest_by_both_gaps_150",
    "nearest_by_line_150",
    "soonest_to_join_140",
    "carrier_within_25",
    "cheapest_meetings_750",
    "above_the_cheapest_17",
    "meets_outside_the_box_1",
    "meets_off_the_middle_13",
    "meets_off_a_piece_8",
    "meets_off_the_king_25",
    "walks_22",
    "detours_11",
    "picks_up_outside_the_box_1",
    "rounds_of_search_17",
    "room_for_779",
    "one_knight_a_line",
    "one_line_of_knights",
];

#[test]
fn stored_cases_catch_every_pupil() {
    assert_stored_cases_catch(CAMELOT, "", &pupil(), ON_ANY_BOARD);
    assert_stored_cases_catch(CAMELOT, "--judge ioi", &pupil(), ON_A_CHESSBOARD);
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
    let inputs = (1..=10).map(|seed| assert_a_round_catches(CAMELOT, &pupil(), "detours_0", seed));
    let sizes: Vec<_> = inputs.map(|input| Board::parse(&input).unwrap().size).collect();
    assert!(sizes.iter().filter(|[rows, columns]| rows * columns <= 48).count() >= 9, "{sizes:?}");
}

#[test]
#[ignore = "slow"]
fn generated_inputs_catch_the_pupils() {
    for mistake in ["meets_outside_the_box_0", "nearest_by_jumps_1", "one_line_of_knights"] {
        assert_a_round_catches(CAMELOT, &pupil(), mistake, 1);
    }
    for (mistake, seed) in [("walks_2", 1), ("walks_2", 2), ("walks_4", 1), ("walks_4", 2)] {
        let input = assert_a_round_catches(CAMELOT, &pupil(), mistake, seed);
        assert!(Board::parse(&input).unwrap().knights.len() <= 4, "{input}");
    }
}
