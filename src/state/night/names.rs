//! Names as a host types or pastes them.

use super::evening::Person;
use super::event::Event;
use crate::rules::excerpt;
use crate::state::players::MAX_NAME;

pub const MAX_PEOPLE: usize = 500;

/// In bytes: several times what the longest list needs.
const MAX_TEXT: usize = 500_000;

/// The words of a heading over a spreadsheet's names.
const HEADING_WORDS: &str = "name names surname full first last your player players \
    email e-mail address phone mobile number timestamp";

/// A heading may stand this far down, beneath a title.
const TOP_LINES: usize = 3;

const LINE_BREAKS: [char; 5] = ['\n', '\r', '\u{b}', '\u{2028}', '\u{2029}'];
const SEPARATORS: [char; 3] = [',', ';', '\t'];

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NamesError {
    #[error("That is far more text than {MAX_PEOPLE} names, which is the limit.")]
    TooMuchText,
    #[error("That would make more than {MAX_PEOPLE} people, which is the limit.")]
    TooMany,
    #[error("“{0}” is longer than {MAX_NAME} characters, which is the limit for a name.")]
    TooLong(String),
}

/// A list for the host to look over before it is accepted.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct NameList {
    pub names: Vec<String>,
    /// For each name, a new person joining or an earlier one returning.
    pub arrivals: Vec<Event>,
    /// Names given twice, or of someone who is already here.
    pub repeated: Vec<String>,
    pub heading: Option<String>,
}

impl NameList {
    pub fn read(text: &str, people: &[Person]) -> Result<NameList, NamesError> {
        if text.len() > MAX_TEXT {
            return Err(NamesError::TooMuchText);
        }
        let (mut list, mut names) = (NameList::default(), split(text));
        let top = &names[..TOP_LINES.min(names.len().saturating_sub(1))];
        if let Some(line) = top.iter().position(|line| is_heading(line)) {
            let rest = names.split_off(line + 1);
            list.heading = Some(std::mem::replace(&mut names, rest).join(" / "));
        }
        // Everyone by their folded name, with whether they are here and whether that has been said.
        let mut known: Vec<(String, bool, bool)> =
            people.iter().map(|person| (folded(&person.name), person.present, false)).collect();
        for name in names {
            if name.chars().count() > MAX_NAME {
                return Err(NamesError::TooLong(excerpt(&name)));
            }
            let key = folded(&name);
            match known.iter_mut().enumerate().find(|(_, (other, ..))| *other == key) {
                Some((_, (_, true, said))) => {
                    if !std::mem::replace(said, true) {
                        list.repeated.push(name);
                    }
                    continue;
                }
                Some((person, (_, here, _))) => {
                    *here = true;
                    list.arrivals.push(Event::Return(person));
                }
                None => {
                    known.push((key, true, false));
                    list.arrivals.push(Event::Join(name.clone()));
                }
            }
            if known.len() > MAX_PEOPLE {
                return Err(NamesError::TooMany);
            }
            list.names.push(name);
        }
        Ok(list)
    }

    /// What the host should know before accepting the list.
    pub fn remarks(&self) -> Vec<String> {
        let repeated = (!self.repeated.is_empty()).then(|| {
            let names = self.repeated.join(", ");
            format!(
                "Repeated, and counted once: {names}. If two people share a name, add an initial."
            )
        });
        let heading = self
            .heading
            .as_ref()
            .map(|heading| format!("“{heading}” looks like a heading, and is left out."));
        let joined = self.names.iter().find(|name| may_be_several(name)).map(|name| {
            format!("“{name}” is read as one person. If it is more, give each a line of their own.")
        });
        [repeated, heading, joined].into_iter().flatten().collect()
    }
}

/// A name in the form in which names are compared. Accents count, and letter case does not.
pub fn folded(name: &str) -> String {
    name.chars().flat_map(char::to_lowercase).collect()
}

fn may_be_several(name: &str) -> bool {
    name.contains(SEPARATORS) || name.contains(" and ") || name.contains(" & ")
}

fn is_heading(line: &str) -> bool {
    let line = folded(line);
    let mut words = line.split(|c| c == ':' || is_padding(c)).filter(|word| !word.is_empty());
    (line.contains("name") || line.contains("player"))
        && words.all(|word| HEADING_WORDS.split(' ').any(|known| known == word))
}

fn split(text: &str) -> Vec<String> {
    let text: String = text.chars().filter(|&c| !is_invisible(c)).collect();
    let mut pieces = fields(&text, &LINE_BREAKS);
    if let [line] = pieces[..] {
        // In "Okafor, Ada; Bello, Tunde" the commas are inside the names.
        pieces = fields(line, &SEPARATORS[1..]);
        if pieces.len() == 1 || pieces.iter().any(|piece| fields(piece, &[',']).len() != 2) {
            pieces = fields(line, &SEPARATORS);
        }
    }
    pieces.into_iter().map(tidy).filter(|name| !name.is_empty()).collect()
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

fn tidy(field: &str) -> String {
    let mut cells: Vec<String> = fields(field, &['\t']).into_iter().map(unquoted).collect();
    // A sign-up sheet's other columns must not end up on the wall.
    if cells.iter().any(|cell| !is_detail(cell)) {
        cells.retain(|cell| !is_detail(cell));
    }
    let mut words: Vec<&str> = cells.iter().flat_map(|cell| cell.split_whitespace()).collect();
    if words.len() > 1 && is_list_marker(words[0]) {
        words.remove(0);
    }
    words.join(" ")
}

/// An email address, or figures such as a row's number, a time or a phone number.
fn is_detail(cell: &str) -> bool {
    cell.contains('@') || !cell.contains(char::is_alphabetic)
}

fn is_list_marker(word: &str) -> bool {
    let number = word.strip_suffix(['.', ')']).and_then(|number| number.parse::<usize>().ok());
    number.is_some() || ["-", "*", "•", "–"].contains(&word)
}

fn is_padding(c: char) -> bool {
    c.is_whitespace() || SEPARATORS.contains(&c)
}

/// Marks that chat apps and editors leave in copied text. Joiners stay: some scripts spell with them.
fn is_invisible(c: char) -> bool {
    (c.is_control() && !c.is_whitespace())
        || matches!(c, '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}' | '\u{feff}')
}
