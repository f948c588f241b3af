//! A link's parameters, read and written.

use super::error::LinkError;
use crate::common::named::Named;
use crate::rules::{Rules, excerpt};

/// The longest query that is read, in bytes: room for the longest game, spaced and numbered.
const MAX_QUERY: usize = 100_000;

/// Their values are people's own text, in which any punctuation may be meant.
const FREE_TEXT: [&str; 5] = ["title", "link", "link_text", "south", "north"];

/// What a sentence or a chat message leaves on the end of a link.
const TRAILING: [char; 14] =
    ['.', ',', ';', ':', '!', '?', ')', ']', '>', '"', '\'', '”', '’', '*'];

/// Parameters, with their names in lower case and their values trimmed.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Link(Vec<(String, String)>);

impl Link {
    fn parse(query: &str) -> Link {
        let mut link = Link::default();
        for mut rest in query.split('&') {
            while let Some((name, whole)) = decoded(rest) {
                if FREE_TEXT.contains(&name.as_str()) {
                    link.0.push((name, whole));
                    break;
                }
                // Trackers add their own "?" to a link that has one already.
                let (pair, after) = rest.split_once('?').unwrap_or((rest, ""));
                let bare = |(name, value): (String, String)| {
                    (name, value.trim_end_matches(TRAILING).to_owned())
                };
                link.0.extend(decoded(pair).map(bare));
                rest = after;
            }
        }
        link
    }

    /// The parameters as a query, with no "?".
    pub fn query(&self) -> String {
        form_urlencoded::Serializer::new(String::new()).extend_pairs(&self.0).finish()
    }

    pub fn set(&mut self, name: &str, value: impl ToString) {
        self.remove(name);
        self.0.push((name.to_owned(), value.to_string()));
    }

    /// Sets a word, or with `None` takes it away.
    pub(super) fn set_word(&mut self, name: &str, value: Option<impl Named>) {
        match value {
            Some(value) => self.set(name, value.word()),
            None => self.remove(name),
        }
    }

    /// Names a page's rules, if it has any of its own. A place, such as a puzzle's number, is Ayo's
    /// unless others are named.
    pub(super) fn set_rules(&mut self, rules: Option<Rules>, names_a_place: bool) {
        if let Some(rules) = rules {
            self.set_word("rules", Some(rules).filter(|&it| it != Rules::Ayo || !names_a_place));
        }
    }

    fn remove(&mut self, name: &str) {
        self.0.retain(|(own, _)| own != name);
    }
}

fn decoded(pair: &str) -> Option<(String, String)> {
    let (name, value) = form_urlencoded::parse(pair.as_bytes()).next()?;
    // A link copied from a page's source has "&amp;" for each "&".
    let name = name.trim().to_ascii_lowercase();
    Some((name.trim_start_matches("amp;").to_owned(), value.trim().to_owned()))
}

/// Gives a link's values by type, and notes each mistake on the way.
pub(super) struct Reader {
    link: Link,
    mistakes: Vec<LinkError>,
}

impl Reader {
    pub fn new(query: &str) -> Reader {
        if query.len() > MAX_QUERY {
            return Reader { link: Link::default(), mistakes: vec![LinkError::TooLong] };
        }
        Reader { link: Link::parse(query), mistakes: Vec::new() }
    }

    pub fn mistakes(&self) -> Vec<LinkError> {
        self.mistakes.clone()
    }

    pub fn has(&self, name: &str) -> bool {
        self.link.0.iter().any(|(own, _)| own == name)
    }

    pub fn without(&self, names: &[&str]) -> Link {
        Link(self.link.0.iter().filter(|(name, _)| !names.contains(&&**name)).cloned().collect())
    }

    pub fn checked<T>(&mut self, result: Result<T, LinkError>) -> Option<T> {
        let note = |mistake: LinkError| {
            if !self.mistakes.contains(&mistake) {
                self.mistakes.push(mistake);
            }
        };
        result.map_err(note).ok()
    }

    /// A parameter's text. An empty one counts as missing.
    pub fn text(&self, name: &'static str) -> Result<Option<&str>, LinkError> {
        let given = self.link.0.iter().filter(|(key, value)| key == name && !value.is_empty());
        let mut values = given.map(|(_, value)| value.as_str());
        let first = values.next();
        if values.all(|value| Some(value) == first) {
            Ok(first)
        } else {
            Err(LinkError::Repeated(name))
        }
    }

    pub fn parsed<T>(
        &mut self,
        name: &'static str,
        parse: impl FnOnce(&str) -> Result<T, LinkError>,
    ) -> Option<T> {
        let value = self.text(name).and_then(|text| text.map(parse).transpose());
        self.checked(value)?
    }

    /// A parameter that is one of a few words.
    pub fn word<T: Named>(&mut self, name: &'static str) -> Option<T> {
        self.parsed(name, |text| word(name, text))
    }

    pub fn number(&mut self, name: &'static str) -> Option<usize> {
        self.parsed(name, |text| {
            text.parse().map_err(|_| LinkError::NotANumber { name, value: excerpt(text) })
        })
    }
}

pub(super) fn word<T: Named>(name: &'static str, text: &str) -> Result<T, LinkError> {
    word_among(name, text, T::CHOICES.iter().copied())
}

pub(super) fn word_among<T: Named>(
    name: &'static str,
    text: &str,
    choices: impl Iterator<Item = T> + Clone,
) -> Result<T, LinkError> {
    let is_choice = |found: &T| choices.clone().any(|choice| choice.word() == found.word());
    T::from_word(text).filter(is_choice).ok_or_else(|| LinkError::UnknownWord {
        name,
        value: excerpt(text),
        choices: choices.map(T::word).collect::<Vec<_>>().join(", "),
    })
}
