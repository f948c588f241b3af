//! Cuts a record's text into tags and words, and leaves out its comments and variations.

use super::RecordError;
use crate::rules::excerpt;

/// A word processor curls the quotes of a record that is pasted through it.
const QUOTES: [char; 3] = ['"', '“', '”'];

pub enum Token<'a> {
    Tag(&'a str, String),
    Word(&'a str),
}

pub struct Tokens<'a>(pub &'a str);

impl<'a> Tokens<'a> {
    pub fn next_token(&mut self) -> Result<Option<Token<'a>>, RecordError> {
        loop {
            let text = self.0.trim_start_matches(is_gap);
            let unclosed = || RecordError::Unclosed(excerpt(text.lines().next().unwrap_or(text)));
            match text.chars().next() {
                None => return Ok(None),
                Some('{' | '(') => self.0 = after_aside(text).ok_or_else(unclosed)?,
                Some('[') => {
                    let (name, value, rest) = tag(text).ok_or_else(unclosed)?;
                    self.0 = rest;
                    return Ok(Some(Token::Tag(name, value)));
                }
                Some(_) => {
                    let end = text.find(|it| is_gap(it) || "{([".contains(it));
                    let (word, rest) = text.split_at(end.unwrap_or(text.len()));
                    self.0 = rest;
                    return Ok(Some(Token::Word(word)));
                }
            }
        }
    }
}

/// A reply quotes a mail with ">".
fn is_gap(character: char) -> bool {
    character.is_whitespace()
        || matches!(character, ',' | ';' | '>' | ')' | '\u{200b}'..='\u{200f}' | '\u{feff}')
}

/// What follows a comment or a variation. A variation may hold others, and comments.
fn after_aside(text: &str) -> Option<&str> {
    let (mut variations, mut in_comment) = (0_usize, false);
    for (index, character) in text.char_indices() {
        match character {
            '{' => in_comment = true,
            '}' => in_comment = false,
            '(' if !in_comment => variations += 1,
            ')' if !in_comment => variations -= 1,
            _ => {}
        }
        if variations == 0 && !in_comment {
            return Some(&text[index + 1..]);
        }
    }
    None
}

/// A tag's name and value, and what follows it.
fn tag(text: &str) -> Option<(&str, String, &str)> {
    let (name, rest) = text[1..].split_once(QUOTES)?;
    let (mut value, mut characters) = (String::new(), rest.chars());
    loop {
        let character = characters.next()?;
        let rest = characters.as_str();
        match character {
            '\\' if rest.starts_with(['\\', '"']) => value.extend(characters.next()),
            // The line of a tag that lacks its end must not swallow the next tag.
            '\n' | '\r' if rest.starts_with('[') => return None,
            '\n' | '\r' if rest.starts_with(char::is_whitespace) => {}
            '\n' | '\r' => value.push(' '),
            _ if QUOTES.contains(&character) && rest.trim_start().starts_with(']') => {
                let name = Some(name.trim()).filter(|it| !it.contains(['[', ']']))?;
                return Some((name, value.trim().to_owned(), &rest.trim_start()[1..]));
            }
            _ => value.push(character),
        }
    }
}
