//! What a shop adds to its nights.

use serde::{Deserialize, Serialize};

use crate::dated::{Dated, Milliseconds};

/// In characters.
pub const MAX_THANKS: usize = 120;
pub const MAX_SHOP_LINK: usize = 300;
/// In bytes, as it is stored.
pub const MAX_LOGO: usize = 300_000;

/// Each part is empty until it is given.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Shop {
    /// A PNG, in base 64.
    pub logo: Dated<String>,
    pub thanks: Dated<String>,
    pub link: Dated<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ShopPart {
    Logo,
    Thanks,
    Link,
}

impl Shop {
    /// Returns what it was. Too long a value changes nothing.
    pub fn set(&mut self, part: ShopPart, value: String, now: Milliseconds) -> String {
        let (dated, limit) = match part {
            ShopPart::Logo => (&mut self.logo, MAX_LOGO),
            ShopPart::Thanks => (&mut self.thanks, MAX_THANKS),
            ShopPart::Link => (&mut self.link, MAX_SHOP_LINK),
        };
        let was = String::clone(dated);
        if value.chars().count() <= limit {
            dated.set(value, now);
        }
        was
    }

    pub fn is_within_limits(&self) -> bool {
        let parts =
            [(&self.logo, MAX_LOGO), (&self.thanks, MAX_THANKS), (&self.link, MAX_SHOP_LINK)];
        parts.iter().all(|(text, limit)| text.chars().count() <= *limit)
    }

    pub(crate) fn merge(&mut self, other: &Shop) {
        self.logo.merge(&other.logo);
        self.thanks.merge(&other.thanks);
        self.link.merge(&other.link);
    }
}
