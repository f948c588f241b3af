//! A list with no columns, as people type it or keep it in a chat.

use super::columns::given_name_first;
use super::contacts::has_contact;
use super::headings::heads_list;
use super::lines::{self, tidy};
use super::marker::is_numbered;
use super::status::{only_says_not_coming, says_not_coming};

/// A heading may stand this far down, beneath a title.
const TOP_LINES: usize = 3;

/// Its title and headings, and then each name with whether it is left out.
pub fn read(text: &str) -> (Vec<String>, Vec<(String, bool)>) {
    let mut headings = lines::entries(text);
    let entries = headings.split_off(first_entry(&headings));
    let (mut names, mut is_under_not_coming) = (Vec::new(), false);
    for entry in entries.into_iter().filter(|it| has_contact(it) || !tidy(it).is_empty()) {
        if heads_a_part(entry) {
            is_under_not_coming = says_not_coming(entry);
            headings.push(entry);
        } else {
            let (name, has_dropped_out) = person(entry);
            names.push((name, has_dropped_out || is_under_not_coming));
        }
    }
    (headings.into_iter().map(String::from).collect(), names)
}

/// After a heading, or after the title of a list that is numbered from 1.
fn first_entry(lines: &[&str]) -> usize {
    let top = &lines[..TOP_LINES.min(lines.len().saturating_sub(1))];
    let heading = top.iter().position(|line| !has_contact(line) && heads_list(&tidy(line)));
    let numbered =
        lines.iter().take(TOP_LINES + 1).position(|line| is_numbered(line)).filter(|&at| {
            lines[at].starts_with('1') && !lines[..at].iter().any(|line| says_not_coming(line))
        });
    numbered.or(heading.map(|line| line + 1)).unwrap_or(0)
}

/// Such as "Waiting list", or anything that ends in a colon.
fn heads_a_part(line: &str) -> bool {
    let line = line.trim_matches(['*', '_']);
    !has_contact(line) && !is_numbered(line) && (line.ends_with(':') || only_says_not_coming(line))
}

/// The name in an entry, and whether it is struck through or has a note such as "(cancelled)".
fn person(entry: &str) -> (String, bool) {
    let name = tidy(speaker(entry).unwrap_or(entry));
    if let Some(struck) = name.strip_prefix('~').and_then(|it| it.strip_suffix('~')) {
        return (struck.to_owned(), true);
    }
    match name.rsplit_once(" (").or(name.rsplit_once(" - ")) {
        Some((name, note)) if says_not_coming(note) => (name.to_owned(), true),
        // A mail program writes "Obi, Ada <…>".
        _ if entry.contains("<•") => (given_name_first(&name), false),
        _ => (name, false),
    }
}

/// In a line copied from a chat: "[12/01/2026, 19:02] Ada: I am in".
fn speaker(line: &str) -> Option<&str> {
    let (time, message) = line.strip_prefix('[')?.split_once(']')?;
    time.contains(':').then_some(message.split_once(':')?.0)
}
