//! The page's link: what it asks for on arrival, and what it must say for a reload to come back.

use super::{App, Notice};
use crate::rules::{Game, Rules, Side};
use crate::state::Millis;
use crate::state::embed::Embed;
use crate::state::link::{Link, LinkError};
use crate::state::night::View;
use crate::state::players::Players;
use crate::state::settings::{Named, Opponent, Speed, Theme};
use crate::state::sharing::read_pasted;
use crate::state::table::{Table, TableAction};
use crate::state::trail::{Mode, Screen, Trail};

/// The link parameters that describe a game, and so are dropped when a new one starts.
pub(super) const GAME_PARAMETERS: [&str; 7] =
    ["rules", "position", "moves", "side", "opponent", "remote", "watch"];

impl App {
    /// The query that the address should show. A bad link is left alone while its message shows,
    /// for the visitor to mend.
    pub fn address(&self) -> Option<String> {
        if self.notices.iter().any(|notice| matches!(notice, Notice::BadLink(_))) {
            return None;
        }
        let (mut link, screen) = (self.link.clone(), self.trail.screen());
        link.remove(&["lesson", "step", "at"]);
        match Mode::of(screen) {
            Some(mode) => link.set("mode", mode.word()),
            None if self.linked("mode") != Some(Mode::Play) => link.remove(&["mode"]),
            None => {}
        }
        match (screen, &self.linked_game) {
            (Screen::LinkedGame, Some(table)) => {
                write_table(&mut link, table.game(), table.players())
            }
            _ => link.remove(&["position", "moves"]),
        }
        match screen {
            Screen::Tutorial => self.tutorial.write_to(&mut link),
            Screen::RulesSheet => link.set("rules", self.sheet_rules),
            _ => {}
        }
        self.write_coach_link(&mut link);
        Some(link.query())
    }

    pub(super) fn arrive_by(&mut self, query: &str) {
        self.follow_link(query);
        self.setup = self.offered_setup();
        self.sheet_rules = self.setup.rules;
        // A talk starts at its beginning, wherever the host had got to as a learner.
        if self.projector() {
            self.tutorial.set_room(true);
            self.tutorial.open(0);
        }
        let followed = self.tutorial.follow(&self.link);
        let names_lesson = self.or_notice(followed).unwrap_or(true);
        let coach_screen = self.follow_coach_link();
        self.trail = Trail::new(match self.linked("mode") {
            Some(Mode::Night) if self.embed.is_none() => Screen::Night(View::Boards),
            _ if self.linked_game.is_some() => coach_screen.unwrap_or(Screen::LinkedGame),
            Some(Mode::Sheet) => Screen::RulesSheet,
            Some(Mode::Tutorial) => Screen::Tutorial,
            None if names_lesson => Screen::Tutorial,
            _ => coach_screen.unwrap_or(Screen::Home),
        });
    }

    pub(super) fn paste(&mut self, text: &str, rules: Rules, now: Millis) {
        match read_pasted(text, rules) {
            Ok(pasted) if self.trail.screen() == Screen::Explore => {
                let game = self.or_notice(pasted.game()).flatten();
                if let Some(game) = game {
                    self.prepare(Screen::Explore, Some(Table::new(game, Players::default())), 0);
                    self.go(Screen::Explore);
                }
            }
            Ok(pasted) => {
                self.link.adopt(&pasted, &GAME_PARAMETERS);
                self.follow_link(&self.link.query());
                self.go(Screen::LinkedGame);
                self.watch_if_asked(now);
            }
            Err(error) => self.notices = vec![Notice::BadPaste(error)],
        }
    }

    pub(super) fn follow_link(&mut self, query: &str) {
        self.link = self.or_notice(Link::parse(query)).unwrap_or_default();
        self.check::<Rules>("rules");
        self.check::<Side>("side");
        self.check::<Mode>("mode");
        self.check::<Opponent>("opponent");
        self.check::<Speed>("speed");
        self.check::<Theme>("theme");
        self.check::<bool>("projector");
        self.check::<bool>("remote");
        self.check::<bool>("watch");
        self.check::<bool>("embed");
        let mut mistakes = Vec::new();
        self.embed =
            (self.linked("embed") == Some(true)).then(|| Embed::read(&self.link, &mut mistakes));
        self.notices.extend(mistakes.into_iter().map(Notice::BadLink));
        let game = self.or_notice(self.link.game()).flatten();
        self.linked_game = game.map(|game| Table::new(game, self.linked_players()));
        self.notices.dedup();
    }

    /// A move that a friend has sent is sown once, and not again on a reload.
    pub(super) fn watch_if_asked(&mut self, now: Millis) {
        if self.linked("watch") == Some(true) {
            self.play(TableAction::WatchAgain, now);
        }
        self.link.remove(&["watch"]);
    }

    pub(super) fn linked_players(&self) -> Players {
        let (near, computer) = (self.linked("side"), self.linked::<Opponent>("opponent"));
        Players {
            near: near.unwrap_or_default(),
            computer: computer.flatten(),
            remote: self.linked("remote").unwrap_or(false),
            ..Players::default()
        }
    }

    pub(super) fn linked<T: Named>(&self, name: &'static str) -> Option<T> {
        self.link.word(name).ok().flatten()
    }

    fn check<T: Named>(&mut self, name: &'static str) {
        self.or_notice(self.link.word::<T>(name));
    }

    pub(super) fn or_notice<T>(&mut self, result: Result<T, LinkError>) -> Option<T> {
        result.map_err(|error| self.notices.push(Notice::BadLink(error))).ok()
    }
}

pub(super) fn write_table(link: &mut Link, game: &Game, players: &Players) {
    link.set_game(game);
    link.set("side", players.near);
    link.remove(&["opponent", "remote"]);
    if let Some(level) = players.computer {
        link.set("opponent", level);
    } else if players.remote {
        link.set("remote", 1);
    }
}
