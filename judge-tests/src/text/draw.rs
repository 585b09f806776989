//! Boards in text.

/// Lays out rows of labels in columns of one width. An empty label shows as a dot.
pub fn board(header: Vec<String>, rows: Vec<(usize, Vec<String>)>) -> String {
    let labels = header.iter().chain(rows.iter().flat_map(|(_, labels)| labels));
    let width = 1 + labels.map(String::len).max().unwrap_or(1).max(2);
    let mut text = line("", &header, width);
    for (number, labels) in &rows {
        text += &line(&number.to_string(), labels, width);
    }
    text
}

fn line(margin: &str, labels: &[String], width: usize) -> String {
    let mut line = format!("{margin:>3}");
    for label in labels {
        let label = if label.is_empty() { "." } else { label };
        line += &format!("{label:>width$}");
    }
    line + "\n"
}

/// `1 move`, `2 moves`.
pub fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}
