//! The "Embed this game" form, and the one line that it makes.

use super::Embed;
use crate::rules::Position;
use crate::state::link::{Link, LinkError};
use crate::state::settings::{Named, Setup, Theme};

/// What the frame opens on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Opening {
    #[default]
    Game,
    Position,
    Tutorial,
    Puzzles,
}

impl Named for Opening {
    const CHOICES: &'static [Opening] =
        &[Opening::Game, Opening::Position, Opening::Tutorial, Opening::Puzzles];

    fn word(self) -> &'static str {
        match self {
            Opening::Game => "play",
            Opening::Position => "position",
            Opening::Tutorial => "tutorial",
            Opening::Puzzles => "puzzles",
        }
    }
}

/// The form's fields, as typed.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct EmbedForm {
    pub opening: Opening,
    pub position: String,
    pub setup: Setup,
    pub theme: Theme,
    pub accent: String,
    pub title: String,
    pub link: String,
    pub link_text: String,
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
        link.set("rules", self.setup.rules);
        link.set("opponent", self.setup.players.computer.word());
        if self.theme != Theme::System {
            link.set("theme", self.theme.word());
        }
        let typed = [
            ("accent", &self.accent),
            ("title", &self.title),
            ("link", &self.link),
            ("link_text", &self.link_text),
        ];
        for (name, text) in typed.into_iter().filter(|(_, text)| !text.trim().is_empty()) {
            link.set(name, text.trim());
        }
        let mut mistakes = Vec::new();
        Embed::read(&link, &mut mistakes);
        mistakes.into_iter().next().map_or(Ok(link.query()), Err)
    }
}

/// One `<iframe>` and no script, since site builders strip scripts.
pub fn snippet(address: &str, title: &str) -> String {
    let title = Some(title.trim())
        .filter(|title| !title.is_empty())
        .unwrap_or("Ayo, the Yoruba game of seeds");
    format!(
        r#"<iframe src="{}" title="{}" loading="lazy" allow="fullscreen; clipboard-write; web-share" width="100%" height="620" style="border:0"></iframe>"#,
        html_escape::encode_double_quoted_attribute(address),
        html_escape::encode_double_quoted_attribute(title),
    )
}
