//! Boards in text.

/// Lays out rows of labels in columns of one width. An empty label shows as a dot.
pub fn board(header: Vec<String>, rows: Vec<(usize, Vec<String>)>) -> String {
    let labels = header.iter().chain(rows.iter().flat_map(|(_, labels)| labels));
    let width = 1 + labels.map(String::len).max().unwrap_or(1).max(2);
    let line = |margin: String, labels: &[String]| {
        let shown = labels.iter().map(|label| if label.is_empty() { "." } else { label });
        shown.fold(format!("{margin:>3}"), |line, label| line + &format!("{label:>width$}")) + "\n"
    };
    let body = rows.iter().map(|(number, labels)| line(number.to_string(), labels));
    line(String::new(), &header) + &body.collect::<String>()
}

/// `1 move`, `2 moves`.
pub fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}
