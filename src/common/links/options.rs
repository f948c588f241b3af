//! What a link chooses for the whole visit, whichever page is showing.

use super::branding::Branding;
use super::query::{Link, Reader};
use super::route::Route;
use crate::common::language::Language;
use crate::common::players::{Opponent, Seat, Setup};
use crate::common::settings::{Speed, Theme};
use crate::rules::{Rules, Side};

const OWN_PARAMETERS: [&str; 7] =
    ["lang", "speed", "theme", "projector", "rules", "side", "opponent"];

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Options {
    /// A language's code.
    pub language: Option<String>,
    pub speed: Option<Speed>,
    pub theme: Option<Theme>,
    /// The page is laid out for a room.
    pub projector: bool,
    /// Present when the game is in a frame on someone else's page.
    pub branding: Option<Branding>,
    wishes: Wishes,
    /// An embed's parameters, and any that the app does not know.
    carried: Link,
}

/// What the link asks of the next new game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Wishes {
    rules: Option<Rules>,
    side: Option<Side>,
    opponent: Option<Opponent>,
}

impl Options {
    pub(super) fn read(reader: &mut Reader) -> Options {
        let wishes = Wishes {
            rules: reader.word("rules"),
            side: reader.word("side"),
            opponent: reader.word("opponent"),
        };
        Options {
            wishes,
            language: reader.parsed("lang", |tag| Ok(Language::code_in(tag))),
            speed: reader.word("speed"),
            theme: reader.word("theme"),
            projector: reader.word("projector").unwrap_or(false),
            branding: (reader.word("embed") == Some(true)).then(|| Branding::read(reader)),
            carried: reader.without(&[&OWN_PARAMETERS[..], &Route::PARAMETERS].concat()),
        }
    }

    /// The address of `route` in this visit, as a query.
    pub fn address(&self, route: &Route) -> String {
        let mut link = self.carried.clone();
        self.language.iter().for_each(|code| link.set("lang", code));
        link.set_word("speed", self.speed);
        link.set_word("theme", self.theme);
        link.set_word("projector", self.projector.then_some(true));
        link.set_word("rules", self.wishes.rules);
        link.set_word("side", self.wishes.side);
        link.set_word("opponent", self.wishes.opponent);
        route.write(&mut link);
        link.query()
    }

    /// Whether this page is a talk to a room, which needs the host's feature beside its own.
    pub fn is_talk(&self, route: &Route) -> bool {
        matches!(route, Route::Tutorial(_) | Route::Strategy(_))
            && self.projector
            && self.branding.is_none()
    }

    /// `setup`, changed as the link asks.
    pub fn wished(&self, mut setup: Setup) -> Setup {
        let Wishes { rules, side, opponent } = self.wishes;
        let remote = setup.players.opponent == Seat::Elsewhere;
        let players = &mut setup.players;
        players.near = side.unwrap_or(players.near);
        players.opponent = opponent.map_or(players.opponent, |it| Seat::of(it, remote));
        Setup { rules: rules.unwrap_or(setup.rules), ..setup }
    }

    /// The visitor's own choice beats the link's.
    pub fn forget_wished_rules(&mut self) {
        self.wishes.rules = None;
    }

    /// Once a game has started, its own set-up is the one to offer again.
    pub fn forget_wishes(&mut self) {
        self.wishes = Wishes::default();
    }
}
