//! How a host page dresses the game in its frame.

use super::colour::Colour;
use super::error::LinkError;
use super::query::Reader;
use crate::common::address::PublicAddress;
use crate::rules::excerpt;

/// The longest title or link text, in characters.
const MAX_TEXT: usize = 80;
const MAX_LINK: usize = 1000;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Branding {
    pub title: Option<String>,
    pub accent: Option<Colour>,
    pub link: Option<ShopLink>,
}

/// The host's own link, such as "Buy a real board".
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ShopLink {
    pub address: String,
    /// Always shown, so that the text cannot disguise where the link goes.
    pub host: String,
    pub text: Option<String>,
}

impl Branding {
    pub(super) fn read(reader: &mut Reader) -> Branding {
        let title = reader.parsed("title", |text| short(text, "title", MAX_TEXT));
        let accent = reader.parsed("accent", str::parse);
        let text = reader.parsed("link_text", |text| short(text, "text", MAX_TEXT));
        let link = reader.parsed("link", |address| ShopLink::new(address, text));
        Branding { title, accent, link }
    }
}

fn short(text: &str, name: &'static str, limit: usize) -> Result<String, LinkError> {
    let fits = text.chars().count() <= limit;
    fits.then(|| text.into()).ok_or(LinkError::TextTooLong { name, limit })
}

impl ShopLink {
    pub fn new(typed: &str, text: Option<String>) -> Result<ShopLink, LinkError> {
        let typed = short(typed, "link", MAX_LINK)?;
        let refusal = || LinkError::ShopLink(excerpt(&typed));
        let page = typed.parse::<PublicAddress>().map_err(|_| refusal())?.to_string();
        let (host, _) = page
            .strip_prefix("https://")
            .and_then(|rest| rest.split_once('/'))
            .ok_or_else(refusal)?;
        let query = typed.find(['?', '#']).map_or("", |start| &typed[start..]);
        Ok(ShopLink { address: format!("{page}{query}"), host: host.into(), text })
    }
}
