//! The stored and the generated inputs catch the mistakes that real solutions make.

use crate::support::*;
use judge_tests::catalogue::camelot::Board;
use judge_tests::problem::Inputs;
use judge_tests::problem::rng::Rng;

/// The mistakes of `pupil.rs` that a chessboard can show.
const ON_A_CHESSBOARD: [&str; 11] = [
    "walks_2",
    "detours_0",
    "meets_outside_the_box_0",
    "first_listed_30",
    "nearest_by_jumps_30",
    "nearest_by_steps_30",
    "nearest_by_both_gaps_30",
    "nearest_by_line_30",
    "soonest_to_join_30",
    "jumps_more_than_an_earlier_2",
    "room_for_62",
];

/// A shortcut with a smaller number tries less, so it fails on the same case.
const ON_ANY_BOARD: [&str; 20] = [
    "carrier_within_25",
    "jumps_more_than_an_earlier_10",
    "cheapest_meetings_750",
    "above_the_cheapest_17",
    "meets_outside_the_box_1",
    "meets_off_the_middle_13",
    "meets_off_the_median_14",
    "meets_off_a_piece_8",
    "meets_off_the_king_25",
    "walks_22",
    "detours_11",
    "picks_up_outside_the_box_1",
    "picks_up_off_the_way_2",
    "rounds_of_search_17",
    "room_for_779",
    "one_knight_a_line",
    "one_line_of_knights",
    "index_for_the_column",
    "index_for_the_row",
    "zero_for_none_yet",
];

/// Shortcuts on the meeting that spare the boards with one knight, or a few.
const AMONG_SEVERAL: [&str; 8] = [
    "cheapest_meetings_50_above_2",
    "cheapest_meetings_130_above_9",
    "meets_off_the_middle_7_above_9",
    "meets_off_the_middle_11_above_9",
    "meets_off_the_median_24_above_9",
    "cheapest_meetings_38_above_30",
    "meets_off_the_middle_10_above_30",
    "meets_off_the_median_19_above_30",
];

/// Shortcuts that are taken only where the exact method would be slow. A board that defeats one
/// has to keep to the steps that `plain_steps.rs` allows, which holds some of the numbers down.
const IN_A_CROWD: [&str; 30] = [
    "meets_off_the_median_3_above_20",
    "walks_2_above_100",
    "walks_17_above_100",
    "carrier_within_25_above_100",
    "cheapest_meetings_16_above_100",
    "above_the_cheapest_2_above_100",
    "meets_off_the_median_12_above_100",
    "meets_off_the_middle_6_above_100",
    "meets_off_the_king_26_above_100",
    "detours_5_above_100",
    "picks_up_outside_the_box_0_above_100",
    "picks_up_off_the_way_5_above_100",
    "rounds_of_search_12_above_100",
    "carrier_within_11_above_500",
    "cheapest_meetings_4_above_500",
    "above_the_cheapest_0_above_500",
    "meets_off_the_median_4_above_500",
    "meets_off_the_middle_2_above_500",
    "meets_off_a_piece_3_above_500",
    "meets_off_the_king_19_above_500",
    "detours_3_above_500",
    "picks_up_off_the_way_4_above_500",
    "rounds_of_search_10_above_500",
    "walks_5_above_600",
    "first_listed_600_above_600",
    "nearest_by_jumps_450_above_600",
    "nearest_by_steps_450_above_600",
    "nearest_by_both_gaps_450_above_600",
    "nearest_by_line_450_above_600",
    "soonest_to_join_450_above_600",
];

/// The usual numbers for "no route". Each is right until a sum of them overflows.
const OVERFLOWS: [&str; 12] = [
    "sums_in_16_bits_2500",
    "sums_in_16_bits_5000",
    "sums_in_16_bits_9999",
    "sums_in_16_bits_10000",
    "sums_in_16_bits_16383",
    "sums_in_16_bits_30000",
    "sums_in_16_bits_32767",
    "sums_in_32_bits_268435456",
    "sums_in_32_bits_536870912",
    "sums_in_32_bits_1000000000",
    "sums_in_32_bits_1061109567",
    "sums_in_32_bits_2147483647",
];

#[test]
fn stored_cases_catch_every_pupil() {
    let mistakes = [&ON_ANY_BOARD[..], &AMONG_SEVERAL, &IN_A_CROWD, &OVERFLOWS].concat();
    assert_stored_cases_catch(CAMELOT, "", &pupil(), mistakes);
    assert_stored_cases_catch(CAMELOT, "--judge ioi", &pupil(), ON_A_CHESSBOARD);
}

#[test]
fn among_several_knights_the_stored_cases_need_every_kind_of_plan() {
    let kinds = stdout_of(&Folder::new().command(pupil()).arg("--kinds").assert().success());
    let mistakes: Vec<_> = kinds.lines().map(|kind| format!("{kind}_above_1")).collect();
    assert_eq!(mistakes.len(), 31);
    for flags in ["", "--judge ioi"] {
        assert_stored_cases_catch(CAMELOT, flags, &pupil(), mistakes.iter().map(String::as_str));
    }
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
    for mistake in ["walks_2_above_100", "meets_off_the_middle_7_above_9"] {
        assert_a_round_catches(CAMELOT, &pupil(), mistake, 1);
    }
    for mistake in ["sums_in_16_bits_5000", "sums_in_16_bits_10000"] {
        assert_a_round_catches(CAMELOT, &pupil(), mistake, 1);
    }
    for (mistake, seed) in [("walks_2", 1), ("walks_2", 2), ("walks_4", 1), ("walks_4", 2)] {
        let input = assert_a_round_catches(CAMELOT, &pupil(), mistake, seed);
        assert!(Board::parse(&input).unwrap().knights.len() <= 4, "{input}");
    }
}
