//! Games that go out as links, and links, games and positions that are pasted in.

use super::link::{Link, LinkError};
use super::settings::Named;
use super::table::Table;
use crate::rules::{Game, Rules};

/// What a shared link opens.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Share {
    Game,
    Position,
    /// The last move, sown before the other player's eyes for them to answer.
    Move,
}

impl Named for Share {
    const CHOICES: &'static [Share] = &[Share::Game, Share::Position, Share::Move];

    fn word(self) -> &'static str {
        match self {
            Share::Game => "game",
            Share::Position => "position",
            Share::Move => "move",
        }
    }
}

impl Share {
    pub fn query(self, table: &Table) -> String {
        let (game, mut link) = (table.game(), Link::default());
        match self {
            Share::Position => link.set_game(&Game::new(game.rules(), game.position())),
            Share::Game | Share::Move => link.set_game(game),
        }
        if self == Share::Move {
            link.set("side", game.position().to_move());
            link.set("remote", 1);
            link.set("watch", 1);
        } else {
            link.set("side", table.players().near);
        }
        link.query()
    }
}

/// Reads a link, a position or a list of moves. The last two are played under `rules`.
pub fn read_pasted(text: &str, rules: Rules) -> Result<Link, LinkError> {
    let text = text.trim();
    let link = if text.contains('=') {
        Link::parse(&query_within(text))?
    } else if text.is_empty() || text.contains("://") {
        Link::default()
    } else {
        let mut link = Link::default();
        link.set("rules", rules);
        // Of the two notations, only a position has these letters.
        link.set(
            if text.contains(['S', 'N', 's', 'n']) && text.contains(char::is_numeric) {
                "position"
            } else {
                "moves"
            },
            text,
        );
        Link::parse(&link.query())?
    };
    link.game()?.map(|_| link).ok_or(LinkError::NoGame)
}

/// The query of a link that may sit in a sentence, or be wrapped over lines by a mail program.
fn query_within(text: &str) -> String {
    let equals = text.find('=').unwrap_or_default();
    let query = text[..equals].rfind('?').map_or(text, |mark| &text[mark + 1..]);
    let query = query.split(['#', '>', '"']).next().unwrap_or_default();
    // Words after the last value are not part of it, unless that value can have spaces in it.
    let (before, last) = query.rsplit_once('=').unwrap_or((query, ""));
    let spaced =
        ["moves", "position"].iter().any(|name| before.to_ascii_lowercase().ends_with(name));
    let last = if spaced { last } else { last.split_whitespace().next().unwrap_or_default() };
    format!("{before}={}", last.trim_end_matches(['.', ',', ')', '!', '?']))
        .replace(['\r', '\n'], "")
}
