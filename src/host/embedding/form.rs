//! The form's fields, as they are typed, stored and turned into a link.

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use crate::common::links::{Link, LinkError, ParsedLink};
use crate::common::named::{Named, by_word, named_by_variant};
use crate::common::players::Opponent;
use crate::common::saves::stored_as_itself;
use crate::common::settings::Theme;
use crate::engine::Level;
use crate::rules::{Position, Rules};

/// What the frame opens on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Opening {
    Game,
    Position,
    Tutorial,
    Puzzles,
}
named_by_variant!(Opening);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct EmbedForm {
    #[serde(with = "by_word")]
    pub opening: Opening,
    pub position: String,
    #[serde(with = "by_word")]
    pub rules: Rules,
    #[serde(with = "by_word")]
    pub opponent: Opponent,
    #[serde(with = "by_word")]
    pub theme: Theme,
    /// A language's code, or nothing for each visitor's own.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub language: String,
    pub accent: String,
    pub title: String,
    pub link: String,
    pub link_text: String,
}
stored_as_itself!(EmbedForm, "ayo.embed-form");

impl Default for EmbedForm {
    fn default() -> EmbedForm {
        EmbedForm {
            opening: Opening::Game,
            position: Position::default().to_string(),
            rules: Rules::Ayo,
            opponent: Some(Level::Gentle),
            theme: Theme::System,
            language: String::new(),
            accent: String::new(),
            title: String::new(),
            link: String::new(),
            link_text: String::new(),
        }
    }
}

impl EmbedForm {
    /// The frame's link parameters, or the first mistake in the form.
    pub fn query(&self) -> Result<String, LinkError> {
        let mut link = Link::default();
        link.set("embed", 1);
        match self.opening {
            Opening::Game => {}
            Opening::Position => {
                let position: Position = self.position.parse()?;
                link.set("position", position);
                link.set("side", position.to_move());
            }
            Opening::Tutorial | Opening::Puzzles => link.set("mode", self.opening.word()),
        }
        link.set("rules", self.rules);
        link.set("opponent", self.opponent.word());
        if self.theme != Theme::System {
            link.set("theme", self.theme.word());
        }
        let typed = [
            ("lang", &self.language),
            ("accent", &self.accent),
            ("title", &self.title),
            ("link", &self.link),
            ("link_text", &self.link_text),
        ];
        for (name, text) in typed.into_iter().filter(|(_, text)| !text.trim().is_empty()) {
            link.set(name, text.trim());
        }
        let query = link.query();
        ParsedLink::of(&query).mistakes.into_iter().next().map_or(Ok(query), Err)
    }
}

/// One `<iframe>` and no script, since site builders strip scripts.
pub fn snippet(address: &str, title: &str) -> String {
    format!(
        r#"<iframe src="{}" title="{}" loading="lazy" allow="fullscreen; clipboard-write; web-share" width="100%" height="620" style="border:0"></iframe>"#,
        html_escape::encode_double_quoted_attribute(address),
        html_escape::encode_double_quoted_attribute(title),
    )
}
