//! Names as a host types or pastes them, or has them in a file.

mod columns;
mod contacts;
mod headings;
mod lines;
mod list;
mod marker;
mod names_box;
mod pending;
mod plain_list;
mod status;
mod table;

pub use list::{NameList, holds_a_list, may_be_several};
pub use names_box::NamesBox;
pub use pending::PendingNames;
pub use table::NameColumn;

use self::contacts::masked;
use self::lines::tidy;
use crate::event::MAX_NAME;
use ayo_rules::excerpt;
use unicode_normalization::UnicodeNormalization;

/// In characters: several times what the longest list needs.
const MAX_TEXT: usize = 500_000;

/// In bytes. No character takes more than four.
pub const MAX_NAMES_FILE: usize = 4 * MAX_TEXT;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum NamesError {
    TooMuchText,
    TooMany,
    TooLong(String),
    /// Nothing was given but spaces or contact details.
    NoName,
    /// Someone else at the night has this name.
    Taken(String),
    /// This name came from a file that is not in Unicode, and has lost a letter.
    Garbled(String),
    /// The file is neither text nor a workbook, or could not be read at all.
    NotText,
    /// The file is empty, or holds headings alone.
    NoneFound,
    /// The code that reads files could not be fetched.
    NoReader,
}

fn within_limit(text: &str) -> Result<&str, NamesError> {
    text.chars().nth(MAX_TEXT).map_or(Ok(text), |_| Err(NamesError::TooMuchText))
}

/// One name, with no contact details and within the limit. Every name of a list passes here last.
pub fn clean_name(text: &str) -> Result<String, NamesError> {
    let words: Vec<&str> = within_limit(text)?.split_whitespace().collect();
    match tidy(&masked(&words.join(" "))) {
        name if !name.contains(has_ink) => Err(NamesError::NoName),
        name if name.chars().count() > MAX_NAME => Err(NamesError::TooLong(excerpt(&name))),
        name if name.contains(char::REPLACEMENT_CHARACTER) => Err(NamesError::Garbled(name)),
        name => Ok(name),
    }
}

/// A name in the form in which names are compared. Accents count, and letter case does not.
pub fn folded(name: &str) -> String {
    name.chars().flat_map(char::to_lowercase).collect()
}

/// A name in the form in which it is searched for, given its accents as separate marks (NFD).
pub fn unaccented(decomposed: &str) -> String {
    let plain = |letter| match letter {
        '\u{300}'..='\u{36f}' | '\'' | '’' | '‘' | 'ʼ' | 'ʻ' | '`' | '´' | '′' => None,
        'ɓ' => Some('b'),
        'ɗ' | 'đ' => Some('d'),
        'ɛ' => Some('e'),
        'ı' => Some('i'),
        'ƙ' => Some('k'),
        'ł' => Some('l'),
        'ɔ' | 'ø' => Some('o'),
        letter => Some(letter),
    };
    let name: String = folded(decomposed).chars().filter_map(plain).collect();
    name.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// Names that differ only by marks, case, spaces, dashes or apostrophes have one likeness.
pub fn likeness(name: &str) -> String {
    let plain = unaccented(&name.replace('´', "").nfkd().collect::<String>());
    plain.chars().filter(|&c| has_ink(c) && !"-‐‑.".contains(c)).collect()
}

/// Not a space, a joiner, a filler or a mark with no letter to sit on.
fn has_ink(c: char) -> bool {
    !c.is_whitespace()
        && !c.is_control()
        && !matches!(c,
            '\u{ad}' | '\u{300}'..='\u{36f}' | '\u{61c}' | '\u{115f}' | '\u{1160}' | '\u{17b4}' | '\u{17b5}'
            | '\u{180b}'..='\u{180f}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}'
            | '\u{2060}'..='\u{206f}' | '\u{2800}' | '\u{3164}' | '\u{fe00}'..='\u{fe0f}' | '\u{feff}'
            | '\u{ffa0}' | '\u{fff0}'..='\u{fffc}' | '\u{1d173}'..='\u{1d17a}' | '\u{e0000}'..='\u{e0fff}')
}
