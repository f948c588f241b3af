//! Link parameters, read and written.

use super::embed::EmbedError;
use super::settings::Named;
use crate::rules::{Game, Moves, NotationError, Position, ReplayError, excerpt};

/// The longest query that is read, in bytes: room for the longest game, spaced and numbered.
const MAX_QUERY: usize = 100_000;

/// A link's parameters, with their names in lower case and their values trimmed. Those that the
/// app does not know are carried along.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Link(Vec<(String, String)>);

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum LinkError {
    #[error("it is longer than 100,000 characters, which is the limit")]
    TooLong,
    #[error("it gives “{0}” twice, with different values")]
    Repeated(&'static str),
    #[error("“{value}” is not a choice for {name}: use {choices}")]
    UnknownWord { name: &'static str, value: String, choices: String },
    #[error(transparent)]
    Notation(#[from] NotationError),
    #[error(transparent)]
    Embed(#[from] EmbedError),
    #[error("there is no game or position in it")]
    NoGame,
    #[error("{error}")]
    Illegal { error: ReplayError, legal_part: Box<Game> },
}

impl Link {
    pub fn parse(query: &str) -> Result<Link, LinkError> {
        if query.len() > MAX_QUERY {
            return Err(LinkError::TooLong);
        }
        let pairs = form_urlencoded::parse(query.trim_start_matches('?').as_bytes());
        let tidy = pairs.map(|(name, value)| {
            // A link copied from a page's source has "&amp;" for each "&".
            let name = name.trim().to_ascii_lowercase();
            (name.trim_start_matches("amp;").to_owned(), value.trim().to_owned())
        });
        Ok(Link(tidy.collect()))
    }

    /// The parameters as a query, with no "?".
    pub fn query(&self) -> String {
        form_urlencoded::Serializer::new(String::new()).extend_pairs(&self.0).finish()
    }

    pub fn set(&mut self, name: &str, value: impl ToString) {
        self.remove(&[name]);
        self.0.push((name.to_owned(), value.to_string()));
    }

    pub fn remove(&mut self, names: &[&str]) {
        self.0.retain(|(name, _)| !names.contains(&name.as_str()));
    }

    /// Takes these parameters from `other`, in place of its own.
    pub fn adopt(&mut self, other: &Link, names: &[&str]) {
        self.remove(names);
        self.0.extend(other.0.iter().filter(|(name, _)| names.contains(&name.as_str())).cloned());
    }

    /// A parameter's text. An empty one counts as missing.
    pub fn text(&self, name: &'static str) -> Result<Option<&str>, LinkError> {
        let given = self.0.iter().filter(|(key, value)| key == name && !value.is_empty());
        let mut values = given.map(|(_, value)| value.as_str());
        let first = values.next();
        if values.all(|value| Some(value) == first) {
            Ok(first)
        } else {
            Err(LinkError::Repeated(name))
        }
    }

    /// A parameter that is one of a few words.
    pub fn word<T: Named>(&self, name: &'static str) -> Result<Option<T>, LinkError> {
        let unknown = |value: &str| LinkError::UnknownWord {
            name,
            value: excerpt(value),
            choices: T::CHOICES.iter().map(|choice| choice.word()).collect::<Vec<_>>().join(", "),
        };
        self.text(name)?.map(|value| T::from_word(value).ok_or_else(|| unknown(value))).transpose()
    }

    /// The game that `rules`, `position` and `moves` give, if there is a position or a move list.
    pub fn game(&self) -> Result<Option<Game>, LinkError> {
        if !self.0.iter().any(|(name, _)| name == "position" || name == "moves") {
            return Ok(None);
        }
        let rules = self.word("rules")?.unwrap_or_default();
        let start: Option<Position> = self.text("position")?.map(str::parse).transpose()?;
        let moves: Moves = self.text("moves")?.unwrap_or_default().parse()?;
        Game::replay(rules, start, &moves).map(Some).map_err(|error| {
            let legal_part = Game::replay(rules, start, &moves[..error.number - 1]);
            let legal_part =
                Box::new(legal_part.expect("the moves before the first illegal one are legal"));
            LinkError::Illegal { error, legal_part }
        })
    }

    /// Writes `game` in as few parameters as give it back.
    pub fn set_game(&mut self, game: &Game) {
        self.remove(&["position", "moves"]);
        self.set("rules", game.rules());
        if game.moves().is_empty() || game.start() != Position::start(game.start().to_move()) {
            self.set("position", game.start());
        }
        if !game.moves().is_empty() {
            self.set("moves", game.notation());
        }
    }
}
