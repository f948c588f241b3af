//! Each page, with all that it needs to open.

use std::mem::discriminant;

use ayo_live::InviteCode;
use strum::{IntoStaticStr, VariantArray};

use super::course_link::CourseLink;
use super::error::LinkError;
use super::game_link::{GameLink, Origin, read_game, read_players, write_names, write_table};
use super::live_link::LiveLink;
use super::query::{Link, Reader};
use crate::engine::Level;
use crate::rules::{Game, Position, Rules};
use crate::state::named::{Named, named_by_variant};
use crate::state::players::{Players, Seat};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Route {
    Home,
    Game(GameLink),
    Live(LiveLink),
    /// The visitor's latest game.
    Continue,
    Games,
    /// After `at` moves.
    Review {
        game: Game,
        players: Players,
        at: usize,
    },
    Explore {
        game: Game,
        players: Players,
    },
    /// By its number from 1, or else the day's.
    Puzzles(Option<usize>),
    /// The unsolved puzzle that suits the visitor.
    NextPuzzle,
    Blunders,
    Drill,
    Progress,
    /// With no course named, a talk teaches the night's rules and a learner goes on with their own.
    Tutorial(Option<CourseLink>),
    Host,
    Night(NightScreen),
    /// A night, on the phone of one of its guests.
    Guest(InviteCode),
    /// A night, on its host's phone.
    Desk(InviteCode),
    /// The room's game with the computer.
    Vote {
        game: Game,
        level: Level,
    },
    Sheet(Rules),
    /// With a game whose position the frame should open on.
    Embedding(Option<Game>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
enum Mode {
    Play,
    Live,
    Continue,
    Games,
    Tutorial,
    Night,
    Desk,
    Vote,
    Puzzles,
    Practice,
    Blunders,
    Drill,
    Progress,
    Review,
    Explore,
    Host,
    Sheet,
    Embedding,
}
named_by_variant!(Mode);

/// What a night shows. Until its start, that is the welcome regardless.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum NightScreen {
    #[default]
    Boards,
    /// The game of the two who sit at the screen.
    Match,
    Welcome,
    /// The boards, once the night has been started if it can be.
    Start,
}
named_by_variant!(NightScreen);

impl Route {
    /// Those that describe a page, and so do not outlive it in the address.
    pub(super) const PARAMETERS: [&str; 18] = [
        "mode", "position", "moves", "remote", "watch", "game", "kept", "south", "north", "at",
        "puzzle", "course", "lesson", "step", "view", "room", "seat", "clock",
    ];

    /// An embed has none of these.
    pub fn is_for_hosts(&self) -> bool {
        matches!(self, Route::Host | Route::Night(_) | Route::Vote { .. } | Route::Embedding(_))
    }

    /// Whether going to one while the other is open is going back to it.
    pub fn is_same_place(&self, other: &Route) -> bool {
        match (self, other) {
            (Route::Game(one), Route::Game(other)) => one.id().is_some() && one.id() == other.id(),
            (Route::Live(one), Route::Live(other)) => one.room() == other.room(),
            (Route::Night(one), Route::Night(NightScreen::Start)) => *one == NightScreen::Boards,
            (Route::Night(one), Route::Night(other)) => one == other,
            (Route::Review { .. } | Route::Explore { .. }, _) => false,
            _ => discriminant(self) == discriminant(other),
        }
    }

    /// The query that opens this very page again in this browser. It says more than the address.
    pub fn bookmark(&self) -> String {
        let mut link = Link::default();
        self.write(&mut link);
        match self {
            Route::Game(GameLink { players, origin, .. }) => {
                write_names(&mut link, players);
                if let Origin::Resumed(id) = origin {
                    link.set("kept", id);
                }
            }
            Route::Review { players, .. } | Route::Explore { players, .. } => {
                write_names(&mut link, players);
            }
            Route::Night(view) => link.set("view", view.word()),
            _ => {}
        }
        link.query()
    }

    pub(super) fn write(&self, link: &mut Link) {
        link.set_word("mode", self.mode());
        match self {
            Route::Game(game) => {
                write_table(link, &game.game, &game.players);
                game.write_identity(link);
            }
            Route::Review { game, players, at } => {
                write_table(link, game, players);
                link.set("at", at);
            }
            Route::Explore { game, players } => write_table(link, game, players),
            Route::Live(table) => table.write(link),
            Route::Guest(room) | Route::Desk(room) => link.set("room", room),
            Route::Vote { game, level } => {
                write_table(link, game, &Players::against(Seat::Computer(*level)));
            }
            Route::Puzzles(Some(number)) => link.set("puzzle", number),
            Route::Tutorial(Some(course)) => course.write(link),
            Route::Sheet(rules) => link.set("rules", rules),
            _ => {}
        }
    }

    pub(super) fn read(reader: &mut Reader) -> Route {
        let (mode, game) = (reader.word("mode"), read_game(reader));
        let rules = reader.word("rules").unwrap_or_default();
        if let Some(table) = LiveLink::read_room(reader) {
            return match (mode, table) {
                (Some(Mode::Night), LiveLink::Table(room)) => Route::Guest(room),
                (Some(Mode::Desk), LiveLink::Table(room)) => Route::Desk(room),
                _ => Route::Live(table),
            };
        }
        match (mode, game) {
            (Some(Mode::Live), None) if !reader.mistakes().is_empty() => Route::Home,
            (Some(Mode::Live), game) => Route::Live(LiveLink::read_new(rules, game, reader)),
            (Some(Mode::Night), _) if reader.has("room") => Route::Home,
            (Some(Mode::Desk), _) => Route::Home,
            (Some(Mode::Vote), game) => Route::Vote {
                game: game.unwrap_or_else(|| Game::new(rules, Position::default())),
                level: read_players(reader).opponent.level().unwrap_or(Level::Beginner),
            },
            (Some(Mode::Night), _) => Route::Night(reader.word("view").unwrap_or_default()),
            (Some(Mode::Puzzles), _) => Route::Puzzles(reader.number("puzzle")),
            (Some(Mode::Review), Some(game)) => {
                let at = reader.number("at").unwrap_or(0);
                Route::Review { game, players: read_players(reader), at }
            }
            (Some(Mode::Review), None) => {
                let explained = !reader.mistakes().is_empty();
                reader.checked(if explained { Ok(()) } else { Err(LinkError::NoGame) });
                Route::Home
            }
            (Some(Mode::Explore), game) => {
                let game = game.unwrap_or_else(|| Game::new(rules, Position::default()));
                Route::Explore { game, players: read_players(reader) }
            }
            (_, Some(game)) => Route::Game(GameLink::read(game, reader)),
            (Some(Mode::Continue), None) => Route::Continue,
            (Some(Mode::Games), None) => Route::Games,
            (Some(Mode::Practice), None) => Route::NextPuzzle,
            (Some(Mode::Blunders), None) => Route::Blunders,
            (Some(Mode::Drill), None) => Route::Drill,
            (Some(Mode::Progress), None) => Route::Progress,
            (Some(Mode::Host), None) => Route::Host,
            (Some(Mode::Sheet), None) => Route::Sheet(rules),
            (Some(Mode::Embedding), None) => Route::Embedding(None),
            (Some(Mode::Tutorial), None) => Route::Tutorial(CourseLink::read(reader)),
            (None, None)
                if ["course", "lesson"].iter().any(|name| reader.text(name) != Ok(None)) =>
            {
                Route::Tutorial(CourseLink::read(reader))
            }
            (Some(Mode::Play) | None, None) => Route::Home,
        }
    }

    fn mode(&self) -> Option<Mode> {
        Some(match self {
            Route::Live(LiveLink::New(_)) => Mode::Live,
            Route::Home | Route::Game(_) | Route::Live(_) => return None,
            Route::Continue => Mode::Continue,
            Route::Games => Mode::Games,
            Route::Review { .. } => Mode::Review,
            Route::Explore { .. } => Mode::Explore,
            Route::Puzzles(_) => Mode::Puzzles,
            Route::NextPuzzle => Mode::Practice,
            Route::Blunders => Mode::Blunders,
            Route::Drill => Mode::Drill,
            Route::Progress => Mode::Progress,
            Route::Tutorial(_) => Mode::Tutorial,
            Route::Host => Mode::Host,
            Route::Night(_) | Route::Guest(_) => Mode::Night,
            Route::Desk(_) => Mode::Desk,
            Route::Vote { .. } => Mode::Vote,
            Route::Sheet(_) => Mode::Sheet,
            Route::Embedding(_) => Mode::Embedding,
        })
    }
}
