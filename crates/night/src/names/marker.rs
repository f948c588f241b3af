//! The number or bullet before an entry in a list.

/// An entry that is a number and no more, such as "4.", comes out empty.
pub fn without_marker(entry: &str) -> &str {
    let rest = after_number(entry).or(entry.strip_prefix(['-', '*', '–', '●', '◦', '▪']));
    let starts_name = |c: char| c.is_whitespace() || c.is_alphabetic();
    rest.filter(|rest| rest.is_empty() || rest.starts_with(starts_name))
        .map_or(entry, str::trim_start)
}

pub fn is_numbered(entry: &str) -> bool {
    after_number(entry).is_some() && without_marker(entry).len() < entry.len()
}

/// "1.", "1)", "1-" or "1 -".
fn after_number(entry: &str) -> Option<&str> {
    let rest = entry.trim_start_matches(|c: char| c.is_ascii_digit());
    (rest.len() < entry.len()).then_some(rest)?.trim_start().strip_prefix(['.', ')', '-', '–'])
}
