//! Where the coach meets the rest of the app: its screens, its links and the game being played.

use super::linking::write_table;
use super::{App, Notice};
use crate::engine::coach::Query;
use crate::rules::{Game, Position, excerpt};
use crate::state::Millis;
use crate::state::coach::{Coach, CoachAction, Draft, Explore, Panel, Review};
use crate::state::link::{Link, LinkError};
use crate::state::table::{Clock, Table, TableAction};
use crate::state::trail::{Dialog, Mode, Screen};

impl App {
    /// The board on the screen, which may be the coach's.
    pub fn shown_table(&self) -> Option<&Table> {
        self.coach.table(self.trail.screen()).or(self.table())
    }

    pub fn coach_panel(&self) -> Option<Panel> {
        self.coach.panel(self.trail.screen(), self.coached_game())
    }

    pub fn coach_queries(&self) -> [Option<Query>; 2] {
        self.coach.queries(self.trail.screen(), self.coached_game())
    }

    /// The coach keeps out of lessons and a night's games.
    fn coached_game(&self) -> Option<&Table> {
        self.table().filter(|_| self.trail.screen().is_game())
    }

    fn with_coach(&mut self, act: impl FnOnce(&mut Coach, Screen, Option<&mut Table>)) {
        let (screen, mut coach) = (self.trail.screen(), std::mem::take(&mut self.coach));
        act(&mut coach, screen, self.table_mut().filter(|_| screen.is_game()));
        self.coach = coach;
    }

    pub(super) fn consult(&mut self, action: CoachAction, now: Millis) {
        match action {
            CoachAction::Skip => self.play(TableAction::Skip, now),
            CoachAction::Visit(screen) => self.visit(screen),
            CoachAction::Leave => {
                let linked = self.linked_game.is_some();
                self.trail.leave(if linked { Screen::LinkedGame } else { Screen::Home });
                self.settle();
            }
            CoachAction::Retry => {
                self.linked_game = self.coach.review.as_ref().map(Review::retry);
                self.trail.push(Screen::LinkedGame);
                self.settle();
            }
            CoachAction::OpenDraft => {
                let Some(Explore { table, .. }) = &self.coach.explore else { return };
                self.coach.draft = Draft::of(table.game().rules(), table.game().position());
                self.trail.open(Dialog::Position);
            }
            CoachAction::UseDraft => {
                let (draft, explore) = (&self.coach.draft, self.coach.explore.as_mut());
                if let (Ok(position), Some(explore)) = (draft.position(), explore) {
                    let game = Game::new(draft.rules, position);
                    *explore = Explore::new(game, explore.table.players());
                    self.go(Screen::Explore);
                }
            }
            CoachAction::OpenPuzzle(index) => {
                self.coach.puzzles.open(index);
                self.go(Screen::Puzzles);
            }
            action => {
                let clock = self.clock(now);
                self.with_coach(|coach, screen, game| coach.apply(action, screen, game, clock));
            }
        }
    }

    /// Gives a table's action to the coach, if it is for the coach's board or must wait.
    pub(super) fn coach_takes(&mut self, action: &TableAction, clock: Clock) -> bool {
        // Undo and the menu mean the real game, even while a line is being shown.
        use TableAction::{GoTo, Redo, SetOpponent, Undo, WatchAgain};
        let rewrites = matches!(action, Undo | Redo | GoTo(_) | SetOpponent(_));
        if rewrites || *action == WatchAgain {
            self.coach.rest();
        }
        let screen = self.trail.screen();
        if let Some(table) = self.coach.table_mut(screen) {
            // A review and a puzzle keep their own count of the moves.
            if !rewrites || screen == Screen::Explore {
                table.apply(action.clone(), clock);
            }
            return true;
        }
        self.coached_game().cloned().is_some_and(|table| self.coach.holds(action, &table))
    }

    pub(super) fn let_coach_catch_up(&mut self, now: Millis) {
        let (screen, clock) = (self.trail.screen(), self.clock(now));
        let puzzles = &self.coach.puzzles;
        if screen == Screen::Puzzles && puzzles.attempt.is_none() && !puzzles.all.is_empty() {
            let (daily, all) = (puzzles.of_the_day(), puzzles.all.len());
            let number = self.linked_number("puzzle", 1, all);
            self.coach.puzzles.open(number.map_or(daily, |number| number - 1));
        }
        self.with_coach(|coach, screen, game| coach.catch_up(screen, game, clock));
    }

    /// The coach's screen that the link asks for, made ready.
    pub(super) fn follow_coach_link(&mut self) -> Option<Screen> {
        let screen = match self.linked("mode")? {
            Mode::Review => Screen::Review,
            Mode::Explore => Screen::Explore,
            Mode::Puzzles => Screen::Puzzles,
            _ => return None,
        };
        // A link has no names, but the visitor's own game does.
        let linked = self.linked_game.as_ref();
        let own = self.own_game.as_ref().filter(|own| Some(own.game()) == linked.map(Table::game));
        let table = own.or(linked).cloned();
        if screen == Screen::Review && table.is_none() && self.notices.is_empty() {
            self.notices.push(Notice::BadLink(LinkError::NoGame));
        }
        let moves = table.as_ref().map_or(0, |table| table.game().moves().len());
        let at = self.linked_number("at", 0, moves);
        self.prepare(screen, table, at.unwrap_or(0)).then_some(screen)
    }

    pub(super) fn write_coach_link(&self, link: &mut Link) {
        let (coach, screen) = (&self.coach, self.trail.screen());
        if screen != Screen::Puzzles {
            link.remove(&["puzzle"]);
        }
        match (screen, &coach.review, &coach.explore, &coach.puzzles.attempt) {
            (Screen::Review, Some(review), ..) => {
                write_table(link, &review.game, review.table.players());
                link.set("at", review.at());
            }
            (Screen::Explore, _, Some(Explore { table, .. }), _) => {
                write_table(link, table.game(), table.players());
            }
            (Screen::Puzzles, .., Some(attempt)) => link.set("puzzle", attempt.index + 1),
            _ => {}
        }
    }

    /// Whether this is one of the coach's screens, and it has nothing to show.
    pub(super) fn coach_lacks(&self, screen: Option<&Screen>) -> bool {
        match screen {
            Some(Screen::Review) => self.coach.review.is_none(),
            Some(Screen::Explore) => self.coach.explore.is_none(),
            _ => false,
        }
    }

    fn visit(&mut self, screen: Screen) {
        self.coach.rest();
        if self.prepare(screen, self.shown_table().cloned(), 0) {
            self.go(screen);
        }
    }

    /// Returns false for a review with no game.
    pub(super) fn prepare(&mut self, screen: Screen, table: Option<Table>, at: usize) -> bool {
        match (screen, table) {
            (Screen::Review, None) => return false,
            (Screen::Review, Some(table)) => {
                let (game, players) = (table.game().clone(), table.players().clone());
                self.coach.review = Some(Review::new(game, players, at));
            }
            (Screen::Explore, Some(table)) => {
                self.coach.explore = Some(Explore::new(table.game().clone(), table.players()));
            }
            (Screen::Explore, None) => {
                let setup = self.offered_setup();
                let game = Game::new(setup.rules, Position::default());
                self.coach.explore = Some(Explore::new(game, &setup.players));
            }
            _ => {}
        }
        true
    }

    fn linked_number(&mut self, name: &'static str, least: usize, most: usize) -> Option<usize> {
        let number = self.link.text(name).and_then(|text| {
            let read = |text: &str| {
                let number = text.parse().ok().filter(|number| (least..=most).contains(number));
                let choices = format!("a number from {least} to {most}");
                number.ok_or_else(|| LinkError::UnknownWord { name, value: excerpt(text), choices })
            };
            text.map(read).transpose()
        });
        self.or_notice(number)?
    }
}
