//! One line of one of the visitor's games: an entry in their list.

use ayo_live::InviteCode;
use serde::{Deserialize, Serialize};

use super::formats::GameFormat;
use super::store::Stored;
use crate::common::Timestamp;
use crate::common::links::{GameId, GameLink, LiveLink, Origin, Revisions, Route};
use crate::common::named::Named;
use crate::common::players::Seat;
use crate::common::table::GameRecord;
use crate::rules::Moves;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct KeptGame {
    pub id: GameId,
    pub record: GameRecord,
    /// Counts the changes to the game, on any device, so that no clock need be trusted.
    pub revision: u32,
    /// When it last changed.
    pub played: Timestamp,
    /// When its seat or its names last changed.
    pub seated: Timestamp,
    /// Until the visitor has made something of it, it is not listed, and the next new game takes
    /// its place.
    pub listed: bool,
    /// The game is waiting on a warning about its last move.
    pub warned: bool,
    /// Its result will count on the ladder: it began here from the opening position, has had one
    /// opponent throughout, and has not been counted yet.
    pub counts: bool,
    /// The live table whose board it is on.
    pub table: Option<InviteCode>,
}

/// Whose move it is in a game, as the visitor sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Turn {
    Yours,
    Theirs,
    Over,
}

impl Turn {
    /// For the hook `data-turn`.
    pub fn word(self) -> &'static str {
        match self {
            Turn::Yours => "yours",
            Turn::Theirs => "theirs",
            Turn::Over => "over",
        }
    }
}

/// Without `revision` and `seated`, this is the whole of version 1.
#[derive(Serialize, Deserialize)]
pub struct KeptGameFormat {
    id: String,
    #[serde(default)]
    revision: u32,
    played: Timestamp,
    #[serde(default)]
    seated: Timestamp,
    listed: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    warned: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    counts: bool,
    pub game: GameFormat,
    #[serde(skip_serializing_if = "Option::is_none")]
    room: Option<InviteCode>,
}

impl KeptGame {
    pub fn new(id: GameId, record: GameRecord, played: Timestamp) -> KeptGame {
        let (listed, warned, counts, table) = (true, false, false, None);
        KeptGame { id, record, revision: 0, played, seated: played, listed, warned, counts, table }
    }

    /// For a game that came with no id. It gets the same one everywhere, and so is kept once.
    pub fn copy_of(record: GameRecord, played: Timestamp) -> KeptGame {
        let GameRecord { game, players, .. } = &record;
        let (rules, start, line) = (game.rules(), game.start(), Moves(record.line()));
        let (near, opponent) = (players.near, players.opponent.level().word());
        let [own, other] = &players.names;
        let id = GameId::of(&format!("{rules} {start} {line} {near} {opponent} {own}\n{other}"));
        KeptGame::new(id, record, played)
    }

    pub fn is_finished(&self) -> bool {
        self.record.game.finish().is_some() || self.record.early_end.is_some()
    }

    /// As far as its moves tell. Before a live game's first, nobody may have sat down or guessed.
    pub fn turn(&self) -> Turn {
        let GameRecord { game, players, .. } = &self.record;
        match players.seat(game.position().to_move()) {
            _ if self.is_finished() => Turn::Over,
            Seat::Here if self.table.is_none() || !game.moves().is_empty() => Turn::Yours,
            _ => Turn::Theirs,
        }
    }

    /// What opens it.
    pub fn route(&self) -> Route {
        self.table
            .map_or_else(|| Route::Game(self.link()), |code| Route::Live(LiveLink::Table(code)))
    }

    pub fn link(&self) -> GameLink {
        let GameRecord { game, players, .. } = self.record.clone();
        let revisions = Revisions { revision: self.revision, withdrawn: Vec::new() };
        match self.table {
            // Only its table may add to it.
            Some(_) => GameLink::apart(game, players),
            None => GameLink { game, players, origin: Origin::Resumed(self.id), revisions },
        }
    }

    pub(super) fn to_format(&self) -> KeptGameFormat {
        let KeptGame { id, revision, played, seated, listed, counts, warned, table: room, .. } =
            *self;
        let (id, game) = (id.to_string(), self.record.to_format());
        KeptGameFormat { id, revision, played, seated, listed, counts, warned, room, game }
    }

    pub(super) fn from_format(format: KeptGameFormat) -> Option<KeptGame> {
        let KeptGameFormat { id, revision, played, seated, listed, counts, warned, room, game } =
            format;
        let (id, record) = (GameId::read(&id)?, Stored::from_format(game)?);
        Some(KeptGame { id, record, revision, played, seated, listed, warned, counts, table: room })
    }
}
