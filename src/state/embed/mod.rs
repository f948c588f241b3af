//! The game as a guest in a frame on someone else's page.

mod colour;
mod events;
mod snippet;

use std::str::FromStr;

pub use colour::Colour;
pub use events::{HostEvent, wanted_height};
pub use snippet::{EmbedForm, Opening, snippet};

use super::address::PublicAddress;
use super::link::{Link, LinkError};
use crate::rules::excerpt;

/// The longest title or link text, in characters.
const MAX_TEXT: usize = 80;
const MAX_LINK: usize = 1000;

/// How the host page has dressed the game.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Embed {
    pub title: Option<String>,
    pub accent: Option<Colour>,
    pub link: Option<HostLink>,
}

/// The host's own link, such as "Buy a real board".
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct HostLink {
    pub address: String,
    /// Always shown, so that the text cannot disguise where the link goes.
    pub host: String,
    pub text: String,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum EmbedError {
    #[error("“{0}” is not a colour: use a hex code such as #1a6b54")]
    Colour(String),
    #[error("the link must be a public https address, and “{0}” is not")]
    Link(String),
    #[error("the {0} is longer than {1} characters, which is the limit")]
    TooLong(&'static str, usize),
}

impl Embed {
    /// Reads the options of a link. A bad one is left out, and reported.
    pub fn read(link: &Link, mistakes: &mut Vec<LinkError>) -> Embed {
        let title = option(link, "title", mistakes, |text| short(text, "title", MAX_TEXT));
        let accent = option(link, "accent", mistakes, Colour::from_str);
        let text = option(link, "link_text", mistakes, |text| short(text, "link’s text", MAX_TEXT));
        let link = option(link, "link", mistakes, |address| HostLink::new(address, text));
        Embed { title, accent, link }
    }
}

fn option<T>(
    link: &Link,
    name: &'static str,
    mistakes: &mut Vec<LinkError>,
    parse: impl FnOnce(&str) -> Result<T, EmbedError>,
) -> Option<T> {
    let parsed = link.text(name).and_then(|text| Ok(text.map(parse).transpose()?));
    parsed.map_err(|mistake| mistakes.push(mistake)).ok()?
}

fn short(text: &str, what: &'static str, limit: usize) -> Result<String, EmbedError> {
    if text.chars().count() > limit {
        Err(EmbedError::TooLong(what, limit))
    } else {
        Ok(text.into())
    }
}

impl HostLink {
    fn new(typed: &str, text: Option<String>) -> Result<HostLink, EmbedError> {
        let typed = short(typed, "link", MAX_LINK)?;
        let refusal = || EmbedError::Link(excerpt(&typed));
        let page = typed.parse::<PublicAddress>().map_err(|_| refusal())?.to_string();
        let (host, _) = page
            .strip_prefix("https://")
            .and_then(|rest| rest.split_once('/'))
            .ok_or_else(refusal)?;
        let query = typed.find(['?', '#']).map_or("", |start| &typed[start..]);
        Ok(HostLink {
            address: format!("{page}{query}"),
            host: host.into(),
            text: text.unwrap_or_else(|| "Visit".into()),
        })
    }
}
