//! A plain list as people type it, whose quotes and commas need not be a spreadsheet's.

use super::contacts::{count_emails, without_contacts};
use super::marker::without_marker;

pub const SEPARATORS: [char; 3] = [',', ';', '\t'];
const LINE_BREAKS: [char; 5] = ['\n', '\r', '\u{b}', '\u{2028}', '\u{2029}'];

/// The text of each person in a list.
pub fn entries(text: &str) -> Vec<&str> {
    let lines = fields(text, &LINE_BREAKS);
    let holds_several = |line: &str| lines.len() == 1 || count_emails(line) > 1;
    let entries = |line| if holds_several(line) { split_line(line) } else { vec![line] };
    lines.iter().copied().flat_map(entries).collect()
}

fn split_line(line: &str) -> Vec<&str> {
    // In "Okafor, Ada; Bello, Tunde" the commas are inside the names, as they are before an address.
    let pieces = fields(line, &SEPARATORS[1..]);
    let is_inverted = |piece: &&str| fields(piece, &[',']).len() == 2;
    let is_addressed = |piece: &&str| count_emails(piece) == 1;
    match pieces.len() > 1 && (pieces.iter().all(is_inverted) || pieces.iter().all(is_addressed)) {
        true => pieces,
        false => fields(line, &SEPARATORS),
    }
}

/// The name in masked text, which may be empty: no contact details, quotes, bullet or stray spaces.
pub fn tidy(entry: &str) -> String {
    let name = without_contacts(&unquoted(without_marker(entry.trim())));
    unquoted(&name).split_whitespace().collect::<Vec<_>>().join(" ")
}

/// Splits at each separator that is not inside a quoted cell, and leaves out what is blank.
fn fields<'a>(mut text: &'a str, separators: &[char]) -> Vec<&'a str> {
    let mut fields = Vec::new();
    loop {
        text = text.trim_start_matches(is_padding);
        if text.is_empty() {
            return fields;
        }
        let cell = quoted_length(text).unwrap_or(0);
        let end = text[cell..].find(separators).map_or(text.len(), |end| cell + end);
        fields.push(text[..end].trim_end_matches(is_padding));
        text = &text[end..];
    }
}

/// The length of the cell that opens `text`, if it is in quotes as a spreadsheet writes them.
fn quoted_length(text: &str) -> Option<usize> {
    let mut rest = text.strip_prefix('"')?;
    loop {
        rest = rest.split_once('"')?.1;
        match rest.strip_prefix('"') {
            Some(after_doubled) => rest = after_doubled,
            None => return Some(text.len() - rest.len()),
        }
    }
}

fn unquoted(cell: &str) -> String {
    match quoted_length(cell) {
        Some(length) if length == cell.len() => cell[1..length - 1].replace("\"\"", "\""),
        _ => cell.to_owned(),
    }
}

fn is_padding(c: char) -> bool {
    c.is_whitespace() || SEPARATORS.contains(&c)
}
