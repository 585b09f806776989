//! `scripts/bench.sh` prints its table. The figures in it are not judged.

use crate::support::*;
use predicates::str::is_match;

#[test]
fn one_input_gives_one_row() {
    let table =
        r"^\| input .*\n\| --- .*\n\| camelot_sample +(\| +[\d.]+ ){4}\| +([\d,]+k|-) \|\n$";
    let run = Folder::new().script("bench.sh camelot_sample").assert();
    run.success().stdout(is_match(table).unwrap());
}
