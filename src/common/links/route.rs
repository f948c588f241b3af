//! Each page, with all that it needs to open.

use std::mem::discriminant;

use ayo_live::InviteCode;
use strum::{IntoStaticStr, VariantArray};

use super::course_link::CourseLink;
use super::error::LinkError;
use super::game_link::{GameLink, Origin, read_game, read_players, write_names, write_table};
use super::live_link::LiveLink;
use super::query::{Link, Reader};
use super::strategy_link::StrategyLink;
use crate::common::named::{Named, named_by_variant};
use crate::common::players::{Players, Seat};
use crate::engine::Level;
use crate::rules::{Game, Position, Rules};

/// Makes `Route`. A page that takes no parameter needs only its line here: its name, its `mode` in
/// a link, and its download.
macro_rules! routes {
    (plain { $($(#[$doc:meta])* $page:ident = $mode:literal in $feature:ident,)* } with_parameters { $($others:tt)* }) => {
        #[derive(Clone, Debug, PartialEq, Eq)]
        pub enum Route { $($(#[$doc])* $page,)* $($others)* }

        const PLAIN: &[(Route, Mode, Feature)] = &[$((Route::$page, Mode($mode), Feature::$feature),)*];

        impl Named for Mode {
            const CHOICES: &[Mode] = &[PLAY, LIVE, TUTORIAL, NIGHT, DESK, VOTE, STRATEGY, PUZZLES, PRACTICE, DRILL, REVIEW, EXPLORE, SHEET, EMBEDDING, $(Mode($mode),)*];

            fn word(self) -> &'static str {
                self.0
            }
        }
    };
}

routes! {
    plain {
        /// The visitor's latest game.
        Continue = "continue" in Play,
        Games = "games" in Extras,
        Blunders = "blunders" in Learn,
        Progress = "progress" in Learn,
        Host = "host" in Host,
    }
    with_parameters {
        Home,
        Game(GameLink),
        /// Your games, which takes in the text of this `.ogn` record.
        Record(String),
        Live(LiveLink),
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
        /// By its number from 1, or else the day's. With no rules, here and in the next two, they are
        /// the visitor's own.
        Puzzles(Option<Rules>, Option<usize>),
        /// The unsolved puzzle that suits the visitor.
        NextPuzzle(Option<Rules>),
        Drill(Option<Rules>),
        Strategy(StrategyLink),
        /// With no course named, a talk teaches the night's rules and a learner goes on with their own.
        Tutorial(Option<CourseLink>),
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
}

/// A download. `Play` comes with the core.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Feature {
    Play,
    /// Your games, and the dialogs that a first game does without.
    Extras,
    Learn,
    /// A guest's phone at a night.
    Live,
    /// The rest of `live`: an invitation to a table should not wait for a night.
    Table,
    Host,
}

#[derive(Clone, Copy, PartialEq, Eq)]
struct Mode(&'static str);

const PLAY: Mode = Mode("play");
const LIVE: Mode = Mode("live");
const TUTORIAL: Mode = Mode("tutorial");
const NIGHT: Mode = Mode("night");
const DESK: Mode = Mode("desk");
const VOTE: Mode = Mode("vote");
const STRATEGY: Mode = Mode("strategy");
const PUZZLES: Mode = Mode("puzzles");
const PRACTICE: Mode = Mode("practice");
const DRILL: Mode = Mode("drill");
const REVIEW: Mode = Mode("review");
const EXPLORE: Mode = Mode("explore");
const SHEET: Mode = Mode("sheet");
const EMBEDDING: Mode = Mode("embedding");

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
    pub(super) const PARAMETERS: [&str; 20] = [
        "mode", "position", "moves", "remote", "watch", "game", "kept", "south", "north", "at",
        "puzzle", "course", "lesson", "step", "view", "room", "seat", "clock", "rev", "undid",
    ];

    pub fn feature(&self) -> Feature {
        match self {
            Route::Home | Route::Game(_) => Feature::Play,
            Route::Record(_) => Feature::Extras,
            Route::Live(_) => Feature::Table,
            Route::Guest(_) | Route::Desk(_) => Feature::Live,
            Route::Review { .. }
            | Route::Explore { .. }
            | Route::Puzzles(..)
            | Route::NextPuzzle(_)
            | Route::Drill(_)
            | Route::Strategy(_)
            | Route::Tutorial(_) => Feature::Learn,
            Route::Night(_) | Route::Vote { .. } | Route::Sheet(_) | Route::Embedding(_) => {
                Feature::Host
            }
            _ => self.plain().expect("every page with parameters is named above").2,
        }
    }

    /// Where leaving the page leads, if none lies beneath.
    pub fn way_out(self) -> Route {
        match self {
            Route::Blunders => Route::Progress,
            Route::Desk(code) => Route::Guest(code),
            Route::Review { game, players, .. } => Route::Game(GameLink::apart(game, players)),
            Route::Vote { .. } => Route::Night(NightScreen::Boards),
            _ => Route::Home,
        }
    }

    /// A new game takes the place of the one that it follows, so Back does not go through them all.
    pub fn replaces(&self, top: &Route) -> bool {
        matches!((self, top), (Route::Game(GameLink { origin: Origin::New, .. }), Route::Game(_)))
    }

    /// An embed has none of these.
    pub fn is_for_hosts(&self) -> bool {
        matches!(self, Route::Host | Route::Night(_) | Route::Vote { .. } | Route::Embedding(_))
    }

    /// Whether going to one while the other is open is going back to it.
    pub fn is_same_place(&self, other: &Route) -> bool {
        match (self, other) {
            (Route::Game(one), Route::Game(other)) => one.id().is_some() && one.id() == other.id(),
            (Route::Games, Route::Record(_)) => true,
            (Route::Live(one), Route::Live(other)) => one.code() == other.code(),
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
            Route::Game(game) => {
                write_names(&mut link, &game.players);
                link.set("side", game.players.near);
                game.id().into_iter().for_each(|id| link.set("kept", id));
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
            Route::Game(game) => game.write_address(link),
            Route::Review { game, players, at } => {
                write_table(link, game, players);
                link.set("at", at);
            }
            Route::Explore { game, players } => write_table(link, game, players),
            Route::Live(table) => table.write(link),
            Route::Guest(code) | Route::Desk(code) => link.set("room", code),
            Route::Vote { game, level } => {
                write_table(link, game, &Players::against(Seat::Computer(*level)));
            }
            Route::Puzzles(rules, number) => {
                link.set_rules(*rules, number.is_some());
                number.iter().for_each(|number| link.set("puzzle", number));
            }
            Route::NextPuzzle(rules) | Route::Drill(rules) => link.set_rules(*rules, false),
            Route::Strategy(course) => course.write(link),
            Route::Tutorial(Some(course)) => course.write(link),
            Route::Sheet(rules) => link.set("rules", rules),
            _ => {}
        }
    }

    pub(super) fn read(reader: &mut Reader) -> Route {
        let (mode, game) = (reader.word("mode"), read_game(reader));
        let named_rules: Option<Rules> = reader.word("rules");
        let rules = named_rules.unwrap_or_default();
        if let Some(table) = LiveLink::read_table(reader) {
            return match (mode, table) {
                (Some(NIGHT), LiveLink::Table(code)) => Route::Guest(code),
                (Some(DESK), LiveLink::Table(code)) => Route::Desk(code),
                _ => Route::Live(table),
            };
        }
        match (mode, game) {
            (Some(LIVE), None) if !reader.mistakes().is_empty() => Route::Home,
            (Some(LIVE), game) => Route::Live(LiveLink::read_new(rules, game, reader)),
            (Some(NIGHT), _) if reader.has("room") => Route::Home,
            (Some(DESK), _) => Route::Home,
            (Some(VOTE), game) => Route::Vote {
                game: game.unwrap_or_else(|| Game::new(rules, Position::default())),
                level: read_players(reader).opponent.level().unwrap_or(Level::Beginner),
            },
            (Some(NIGHT), _) => Route::Night(reader.word("view").unwrap_or_default()),
            (Some(PUZZLES), _) => {
                let number = reader.number("puzzle");
                Route::Puzzles(named_rules.or(number.map(|_| Rules::Ayo)), number)
            }
            (Some(REVIEW), Some(game)) => {
                let at = reader.number("at").unwrap_or(0);
                Route::Review { game, players: read_players(reader), at }
            }
            (Some(REVIEW), None) => {
                let explained = !reader.mistakes().is_empty();
                reader.checked(if explained { Ok(()) } else { Err(LinkError::NoGame) });
                Route::Home
            }
            (Some(EXPLORE), game) => {
                let game = game.unwrap_or_else(|| Game::new(rules, Position::default()));
                Route::Explore { game, players: read_players(reader) }
            }
            (_, Some(game)) => Route::Game(GameLink::read(game, reader)),
            (Some(PRACTICE), None) => Route::NextPuzzle(named_rules),
            (Some(DRILL), None) => Route::Drill(named_rules),
            (Some(STRATEGY), None) => Route::Strategy(StrategyLink::read(reader)),
            (Some(SHEET), None) => Route::Sheet(rules),
            (Some(EMBEDDING), None) => Route::Embedding(None),
            (Some(TUTORIAL), None) => Route::Tutorial(CourseLink::read(reader)),
            (None, None)
                if ["course", "lesson"].iter().any(|name| reader.text(name) != Ok(None)) =>
            {
                Route::Tutorial(CourseLink::read(reader))
            }
            (mode, None) => {
                PLAIN.iter().find(|it| Some(it.1) == mode).map_or(Route::Home, |it| it.0.clone())
            }
        }
    }

    fn plain(&self) -> Option<&'static (Route, Mode, Feature)> {
        PLAIN.iter().find(|it| discriminant(&it.0) == discriminant(self))
    }

    fn mode(&self) -> Option<Mode> {
        Some(match self {
            Route::Live(LiveLink::New(_)) => LIVE,
            Route::Home | Route::Game(_) | Route::Live(_) => return None,
            Route::Record(_) => return Route::Games.mode(),
            Route::Review { .. } => REVIEW,
            Route::Explore { .. } => EXPLORE,
            Route::Puzzles(..) => PUZZLES,
            Route::NextPuzzle(_) => PRACTICE,
            Route::Drill(_) => DRILL,
            Route::Strategy(_) => STRATEGY,
            Route::Tutorial(_) => TUTORIAL,
            Route::Night(_) | Route::Guest(_) => NIGHT,
            Route::Desk(_) => DESK,
            Route::Vote { .. } => VOTE,
            Route::Sheet(_) => SHEET,
            Route::Embedding(_) => EMBEDDING,
            _ => self.plain()?.1,
        })
    }
}
