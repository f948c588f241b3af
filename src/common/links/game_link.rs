//! A game as a link gives it, with who plays it.

use super::revisions::Revisions;
use std::fmt::{self, Display, Formatter};

use strum::{IntoStaticStr, VariantArray};

use super::error::LinkError;
use super::query::{Link, Reader};
use crate::common::named::{Named, named_by_variant};
use crate::common::players::{Opponent, Players, Seat};
use crate::rules::{Game, House, Moves, Position, Rules, Side};

/// Tells one kept game from another, on both devices of a game by link.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct GameId(u64);

impl GameId {
    /// Keeps 48 of the bits, which is short in a link and too many to collide.
    pub fn new(bits: u64) -> GameId {
        GameId(bits >> 16)
    }

    /// The same on every device and in every release: the FNV-1a hash of what tells a game apart.
    pub fn of(text: &str) -> GameId {
        GameId::new(ayo_night::fixed_hash(text))
    }

    pub fn read(text: &str) -> Option<GameId> {
        u64::from_str_radix(text, 16).ok().map(GameId)
    }
}

impl Display for GameId {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        write!(out, "{:012x}", self.0)
    }
}

/// Why a game is being opened.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    /// The visitor has just set it up.
    New,
    /// The visitor has been at it before. If it was kept, that copy is the one to open.
    Resumed(GameId),
    /// It has arrived from outside, perhaps as the latest move of a game by link.
    Link { id: Option<GameId>, watch: bool },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameLink {
    pub game: Game,
    pub players: Players,
    pub origin: Origin,
    pub revisions: Revisions,
}

/// What a shared link opens.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Share {
    Game,
    Position,
    /// The last move, sown before the other player's eyes for them to answer.
    Move,
}
named_by_variant!(Share);

impl GameLink {
    /// A game that belongs to no kept one.
    pub fn apart(game: Game, players: Players) -> GameLink {
        GameLink::new(game, players, Origin::Link { id: None, watch: false })
    }

    pub fn new(game: Game, players: Players, origin: Origin) -> GameLink {
        GameLink { game, players, origin, revisions: Revisions::default() }
    }

    pub fn id(&self) -> Option<GameId> {
        match self.origin {
            Origin::New => None,
            Origin::Resumed(id) => Some(id),
            Origin::Link { id, .. } => id,
        }
    }

    /// The query to send to someone else.
    pub fn shared(&self, share: Share) -> String {
        let (game, mut link) = (&self.game, Link::default());
        match share {
            Share::Position => write_game(&mut link, &Game::new(game.rules(), game.position())),
            Share::Game | Share::Move => write_game(&mut link, game),
        }
        if share == Share::Move {
            let by_link = self.players.opponent == Seat::Elsewhere;
            let side =
                if by_link { self.players.near.opponent() } else { game.position().to_move() };
            link.set("side", side);
            link.set("remote", 1);
            link.set("watch", 1);
            self.write_identity(&mut link);
            write_names(&mut link, &self.players);
        } else {
            link.set("side", self.players.near);
        }
        link.query()
    }

    pub(super) fn read(game: Game, reader: &mut Reader) -> GameLink {
        let mut id = |name| reader.parsed(name, |text| Ok(GameId::read(text))).flatten();
        let origin = match (id("kept"), id("game")) {
            (Some(id), _) => Origin::Resumed(id),
            (None, id) => Origin::Link { id, watch: reader.word("watch").unwrap_or(false) },
        };
        let revisions = Revisions::read(&game, reader);
        GameLink { game, players: read_players(reader), origin, revisions }
    }

    /// A kept game's address names it. That of a game by link seats whoever is to move, so it can
    /// be sent as it is: a device that has the game keeps its own seat.
    pub(super) fn write_address(&self, link: &mut Link) {
        write_table(link, &self.game, &self.players);
        self.write_identity(link);
        match self.origin {
            _ if self.players.opponent == Seat::Elsewhere => {
                link.set("side", self.game.position().to_move())
            }
            Origin::Resumed(id) => link.set("kept", id),
            _ => {}
        }
    }

    /// A game by link carries its id and its names wherever it goes.
    fn write_identity(&self, link: &mut Link) {
        if let (Seat::Elsewhere, Some(id)) = (self.players.opponent, self.id()) {
            link.set("game", id);
            self.revisions.write(&self.game, link);
            write_names(link, &self.players);
        }
    }
}

/// The game that `rules`, `position` and `moves` give, if there is a position or a move list.
pub(super) fn read_game(reader: &mut Reader) -> Option<Game> {
    if !reader.has("position") && !reader.has("moves") {
        return None;
    }
    let read = |reader: &Reader| {
        let rules = reader.text("rules")?.map(|text| super::query::word("rules", text));
        let start: Option<Position> = reader.text("position")?.map(str::parse).transpose()?;
        let moves: Moves = reader.text("moves")?.unwrap_or_default().parse()?;
        replay(rules.transpose()?.unwrap_or_default(), start, &moves)
    };
    reader.checked(read(reader))
}

/// Some mail and chat programs change a link's letter case, so moves that are all in one row are
/// read as taken by turns.
fn replay(rules: Rules, start: Option<Position>, moves: &[House]) -> Result<Game, LinkError> {
    if moves.len() > 1 && moves.iter().all(|house| house.owner() == moves[0].owner()) {
        let starter = start.unwrap_or_default().to_move().index();
        let by_turns = (moves.iter().zip(starter..))
            .map(|(house, turn)| House::ALL[turn % 2 * 6 + house.column()]);
        return Game::replay(rules, start, &by_turns.collect::<Vec<_>>())
            .map_err(LinkError::OneCase);
    }
    Game::replay(rules, start, moves).map_err(|error| {
        let legal_part = Game::replay(rules, start, &moves[..error.number - 1]);
        let legal_part = legal_part.expect("the moves before the first illegal one are legal");
        LinkError::Illegal { error, legal_part: Box::new(legal_part) }
    })
}

pub(super) fn read_players(reader: &mut Reader) -> Players {
    let near: Side = reader.word("side").unwrap_or_default();
    let computer = reader.word::<Opponent>("opponent").flatten();
    let opponent = Seat::of(computer, reader.word("remote").unwrap_or(false));
    let name = |side: Side| reader.parsed(side.word(), |name| Ok(name.to_owned()));
    let names = [near, near.opponent()].map(name).map(Option::unwrap_or_default);
    let mut players = Players { near, opponent, names };
    players.tidy_names();
    players
}

pub(super) fn write_table(link: &mut Link, game: &Game, players: &Players) {
    write_game(link, game);
    link.set("side", players.near);
    link.set_word("opponent", players.opponent.level().map(Some));
    link.set_word("remote", (players.opponent == Seat::Elsewhere).then_some(true));
}

pub(super) fn write_names(link: &mut Link, players: &Players) {
    for side in Side::BOTH.into_iter().filter(|&side| !players.name(side).is_empty()) {
        link.set(side.word(), players.name(side));
    }
}

/// In as few parameters as give it back.
fn write_game(link: &mut Link, game: &Game) {
    link.set("rules", game.rules());
    if game.moves().is_empty() || game.start() != Position::start(game.start().to_move()) {
        link.set("position", game.start());
    }
    if !game.moves().is_empty() {
        link.set("moves", game.notation());
    }
}
