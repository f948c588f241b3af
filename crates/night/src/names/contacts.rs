//! Email addresses, phone numbers and postal addresses, which must reach neither the wall nor a save.

use std::ops::Range;

use super::marker::without_marker;

const MASK: char = '•';
const AT_SIGNS: [char; 2] = ['@', '＠'];

/// As many digits as the shortest phone number has.
const PHONE_DIGITS: usize = 7;

const STREETS: &str = "street st road rd lane avenue ave drive close crescent terrace way gardens place square court \
    boulevard bd rue chemin allée impasse route quai";
const STREETS_BEFORE_NUMBERS: &str =
    "rua avenida av travessa praça alameda estrada flat apartment òpópónà";

/// Words that introduce a contact detail, and go with it.
const LABELS: [&str; 7] = ["email", "e-mail", "mailto", "mob", "mobile", "phone", "tel"];

/// The same text with each contact detail as dots. It is still read as the same names, and a
/// detail that is being typed stays masked as it grows.
pub fn masked(text: &str) -> String {
    let mut chars: Vec<char> = text.chars().filter(|&c| !is_invisible(c)).collect();
    for address in email_addresses(&chars) {
        chars[address].iter_mut().filter(|c| !AT_SIGNS.contains(c)).for_each(|c| *c = MASK);
    }
    for number in phone_numbers(&chars) {
        chars[number].iter_mut().filter(|c| c.is_numeric()).for_each(|c| *c = MASK);
    }
    for address in postal_addresses(&chars) {
        chars[address].iter_mut().filter(|c| !c.is_whitespace()).for_each(|c| *c = MASK);
    }
    chars.into_iter().collect()
}

/// All of it as dots.
pub fn hidden(text: &str) -> String {
    text.chars().map(|c| if c.is_whitespace() { c } else { MASK }).collect()
}

/// A house's number and its street, in either order, and what follows them.
fn postal_addresses(chars: &[char]) -> Vec<Range<usize>> {
    let is_break = |at: usize| ",;|\"\t\n\r".contains(chars[at]);
    // A spreadsheet puts no space after its commas.
    let is_typed_comma = |at: usize| chars[at..].starts_with(&[',', ' ']);
    let leads_to_number = |at: usize| chars.get(at + 2).is_some_and(char::is_ascii_digit);
    let end_from = |start: usize, goes_on: &dyn Fn(usize) -> bool| {
        let is_end = |&at: &usize| is_break(at) && !(is_typed_comma(at) && goes_on(at));
        (start..chars.len()).find(is_end).unwrap_or(chars.len())
    };
    // On one line, the next comma may bring the next person.
    let has_lines = chars.iter().skip_while(|c| c.is_whitespace()).any(|c| "\n\r".contains(*c));
    let (mut addresses, mut start) = (Vec::new(), 0);
    while start < chars.len() {
        let mut end = end_from(start, &leads_to_number);
        if let Some(address) = start_of_address(&chars[start..end]) {
            end = end_from(end, &|_| has_lines);
            addresses.push(start + address..end);
        }
        start = end + 1;
    }
    addresses
}

fn start_of_address(cell: &[char]) -> Option<usize> {
    cell.iter().any(char::is_ascii_digit).then_some(())?;
    let text = String::from_iter(cell);
    // Its number in a list is no house's, and there Lane is a surname.
    let mut at = cell.len() - without_marker(text.trim_start()).chars().count();
    let words = cell[at..].split(|c| *c == ' ').map(|word| {
        at += word.len() + 1;
        (at - word.len() - 1, String::from_iter(word).to_lowercase())
    });
    let words = Vec::from_iter(words);
    let is_number =
        |it: &str| it.starts_with(|c: char| c.is_ascii_digit()) && !it.contains(['.', ')']);
    let first = |list: &str| {
        let is_listed =
            |it: &str| list.split(' ').any(|word| word == it.trim_end_matches(['.', ',']));
        words.iter().find(|it| is_listed(&it.1)).map(|it| it.0)
    };
    let number = words.iter().find(|it| is_number(&it.1))?.0;
    let after_number = first(STREETS).filter(|&street| street > number).map(|_| number);
    Some(after_number.or(first(STREETS_BEFORE_NUMBERS))?.min(number))
}

/// Whether masked text holds a contact detail. One dot alone is a bullet.
pub fn has_contact(text: &str) -> bool {
    text.contains("••") || count_emails(text) > 0
}

pub fn count_emails(text: &str) -> usize {
    let is_masked = |at: usize, sign: &str| {
        text[..at].ends_with(MASK) || text[at + sign.len()..].starts_with(MASK)
    };
    text.match_indices(AT_SIGNS).filter(|&(at, sign)| is_masked(at, sign)).count()
}

/// Masked text less its dots, and the brackets, dashes and labels that went with them.
pub fn without_contacts(text: &str) -> String {
    let is_joint = |c: char| c.is_whitespace() || "@＠+-‐‑–—:,;|/".contains(c);
    let pieces: Vec<&str> = text.split(MASK).collect();
    let trimmed = pieces.iter().enumerate().map(|(index, &(mut piece))| {
        if index > 0 {
            piece = piece.trim_start_matches(|c| is_joint(c) || ">)].".contains(c));
        }
        if index + 1 < pieces.len() {
            let opens = |c| is_joint(c) || "<([='".contains(c);
            piece = piece.trim_end_matches(opens);
            let word = piece.rsplit(|c: char| c.is_whitespace() || "<([,".contains(c)).next();
            let is_label =
                |word: &&str| LABELS.contains(&word.trim_end_matches('.').to_lowercase().as_str());
            let label = word.filter(is_label).map_or(0, str::len);
            piece = piece[..piece.len() - label].trim_end_matches(opens);
        }
        piece
    });
    trimmed.filter(|piece| !piece.is_empty()).collect::<Vec<_>>().join(" ")
}

fn email_addresses(chars: &[char]) -> Vec<Range<usize>> {
    let is_part =
        |c: &&char| !(c.is_whitespace() || AT_SIGNS.contains(c) || ",;:\"<>()[]|".contains(**c));
    let start_before = |end: usize| end - chars[..end].iter().rev().take_while(is_part).count();
    let end_after = |start: usize| start + chars[start..].iter().take_while(is_part).count();
    let address = |at: usize| {
        let (mut start, mut end) = (start_before(at), end_after(at + 1));
        // As a phone's keyboard writes it: "ada @ example.org".
        if chars.get(at + 1) == Some(&' ') && chars[at + 2..end_after(at + 2)].contains(&'.') {
            end = end_after(at + 2);
            if chars[..at].ends_with(&[' ']) {
                start = start_before(at - 1);
            }
        }
        (start < at || chars[at..end].contains(&'.')).then_some(start..end)
    };
    (0..chars.len()).filter(|&at| AT_SIGNS.contains(&chars[at])).filter_map(address).collect()
}

fn phone_numbers(chars: &[char]) -> Vec<Range<usize>> {
    let is_digit = |c: &char| c.is_numeric() || *c == MASK;
    let is_part = |c: &char| is_digit(c) || " \u{a0}\u{2009}\u{202f}()+./-‐‑‒–".contains(*c);
    let mut end = 0;
    let runs = chars.chunk_by(|one, next| is_part(one) && is_part(next)).filter_map(|run| {
        end += run.len();
        let words = run.split(|c| c.is_whitespace()).filter(|word| !is_date(word));
        let digits = words.flatten().filter(|c| is_digit(c)).count();
        (digits >= PHONE_DIGITS).then_some(end - run.len()..end)
    });
    runs.collect()
}

fn is_date(word: &[char]) -> bool {
    let is_year = |part: &[char]| matches!(part, ['1', '9', _, _] | ['2', '0', _, _]);
    match word.split(|c| "/.-".contains(*c)).collect::<Vec<_>>()[..] {
        [first, month, last] if month.len() <= 2 => {
            (is_year(first) && last.len() <= 2) || (is_year(last) && first.len() <= 2)
        }
        _ => false,
    }
}

/// Marks that chat apps and editors leave in copied text. Joiners stay: some scripts spell with them.
fn is_invisible(c: char) -> bool {
    (c.is_control() && !c.is_whitespace())
        || matches!(c, '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}' | '\u{feff}')
}
