//! Fits a text into a given room, without cutting a word.

pub fn width_of(text: &str) -> usize {
    text.chars().count()
}

/// The wordings go from the longest to the briefest. If none fits, it is the last.
pub fn first_fitting(wordings: impl IntoIterator<Item = String>, room: usize) -> String {
    let mut chosen = String::new();
    for wording in wordings {
        chosen = wording;
        if width_of(&chosen) <= room {
            break;
        }
    }
    chosen
}

/// As many words from the start as fit, with `...` for the rest. `None` if not even one does.
pub fn whole_words(text: &str, room: usize) -> Option<String> {
    if width_of(text) <= room {
        return Some(text.into());
    }
    let starts =
        text.match_indices(' ').map(|(end, _)| text[..end].trim_end_matches([' ', ',', ':']));
    let longest = starts.take_while(|start| width_of(start) + "...".len() <= room).last()?;
    Some(format!("{longest}..."))
}

/// As in `a, b and 5 more`. One item is named whatever the room.
pub fn first_few(items: &[String], separator: &str, room: usize) -> String {
    let mut wordings = Vec::new();
    for shown in 1..=items.len() {
        let start = items[..shown].join(separator);
        if shown > 1 && width_of(&start) > room {
            break;
        }
        wordings.push(match items.len() - shown {
            0 => start,
            rest => format!("{start} and {rest} more"),
        });
    }
    first_fitting(wordings.into_iter().rev(), room)
}

/// With a semicolon between each two that are not empty.
pub fn joined(reason: &str, notes: &[String]) -> String {
    let parts = [reason].into_iter().chain(notes.iter().map(String::as_str));
    parts.filter(|part| !part.is_empty()).collect::<Vec<_>>().join("; ")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_first_wording_that_fits_is_taken_or_else_the_last() {
        let chosen = |room| first_fitting(["яяя", "bb", "c"].map(String::from), room);
        assert_eq!([3, 2, 0].map(chosen), ["яяя", "bb", "c"]);
    }

    #[test]
    fn no_word_is_cut() {
        assert_eq!(whole_words("one: two three", 14).unwrap(), "one: two three");
        assert_eq!(whole_words("one: two three", 11).unwrap(), "one: two...");
        assert_eq!(whole_words("one: two three", 10).unwrap(), "one...");
        assert_eq!(whole_words("one: two three", 5), None);
    }

    #[test]
    fn a_long_list_ends_in_a_count() {
        let items = ["first_file", "second_file", "third_file_of_all"].map(String::from);
        assert_eq!(first_few(&items, ", ", 42), "first_file, second_file, third_file_of_all");
        assert_eq!(first_few(&items, ", ", 41), "first_file, second_file and 1 more");
        assert_eq!(first_few(&items, ", ", 0), "first_file and 2 more");
        assert_eq!(first_few(&[], ", ", 9), "");
    }
}
