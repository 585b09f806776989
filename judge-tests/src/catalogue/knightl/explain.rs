//! Draws one piece's route, or else all that it can reach.

use super::reference::{Search, Square};
use crate::text::draw;

pub fn explain(size: usize, a: usize, b: usize) -> String {
    let search = Search::run(size, a, b);
    let board = |label: &dyn Fn(Square) -> Option<String>| {
        let labels = |row| (0..size).map(move |column| label((row, column)).unwrap_or_default());
        let rows = (0..size).map(|row| (row, labels(row).collect())).collect();
        draw::board((0..size).map(|column| column.to_string()).collect(), rows)
    };
    let Some(route) = search.route() else {
        let board = board(&|square| search.before(square).map(|_| "*".into()));
        return format!("{board}\nKnightL({a}, {b}) reaches only the squares marked *: -1\n");
    };
    let board = board(&|square| Some(route.iter().position(|&stop| stop == square)?.to_string()));
    let stops: Vec<_> = route.iter().map(|(row, column)| format!("({row},{column})")).collect();
    let total = draw::count(route.len() - 1, "move");
    format!("{board}\nKnightL({a}, {b}): {}\nTotal: {total}\n", stops.join(" "))
}
