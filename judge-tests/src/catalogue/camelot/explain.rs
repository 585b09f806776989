//! Draws the board, and lists each piece's route to the meeting.

use super::board::{Board, COLUMN, ROW, Square, letter, name};
use super::reference::{best_gathering, knights_apart};
use crate::text::draw;

pub fn explain(board: &Board) -> String {
    let Some(gathering) = best_gathering(board) else {
        let apart: Vec<_> = knights_apart(board).into_iter().flatten().map(name).collect();
        let apart = apart.join(" and ");
        return format!("{}\nThe knights on {apart} can never meet: -1\n", picture(board, None));
    };
    let meeting = gathering.meeting;
    let walk = &gathering.kings_walk;
    let mut text = format!("{}\nAll meet on {}.\n", picture(board, Some(meeting)), name(meeting));
    text += &line("king", walk, "");
    for (knight, route) in gathering.knights_routes.iter().enumerate() {
        let note = match walk.last() {
            Some(&pick_up) if gathering.carrier == Some(knight) => {
                format!(", picks up the king on {}", name(pick_up))
            }
            _ => String::new(),
        };
        text += &line("knight", route, &note);
    }
    let routes = [walk].into_iter().chain(&gathering.knights_routes);
    let terms: Vec<_> = routes.map(|route| (route.len() - 1).to_string()).collect();
    text + &format!("Total: {} = {}\n", terms.join(" + "), draw::count(gathering.moves(), "move"))
}

fn line(piece: &str, route: &[Square], note: &str) -> String {
    let stops: Vec<_> = route.iter().copied().map(name).collect();
    format!("{piece:<6} {}: {}{note}\n", stops.join("-"), draw::count(route.len() - 1, "move"))
}

fn picture(board: &Board, meeting: Option<Square>) -> String {
    let mut labels = vec![vec![String::new(); board.size[COLUMN]]; board.size[ROW]];
    let knights = board.knights.iter().map(|&knight| (knight, 'N'));
    let marks = [(board.king, 'K')].into_iter().chain(knights).chain(meeting.map(|m| (m, '*')));
    for ([row, column], mark) in marks {
        if !labels[row][column].contains(mark) {
            labels[row][column].push(mark);
        }
    }
    let header = (0..board.size[COLUMN]).map(|column| letter(column).to_string()).collect();
    let rows = labels.into_iter().enumerate().map(|(row, labels)| (row + 1, labels)).rev();
    draw::board(header, rows.collect()) + "K is the king, N a knight, * the meeting square.\n"
}
