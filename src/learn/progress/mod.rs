//! What the visitor has done, and what to do next: the ladder, the puzzles and the drill.

#[cfg(feature = "app")]
mod view;

use std::rc::Rc;

use super::blunder_search::BlunderSearch;
use super::saves::{Blunders, DrillProgress, PuzzleProgress};
use crate::common::links::Route;
use crate::common::page::{Command, Context, Event, Needs, Page};
use crate::common::players::Seat;
use crate::common::saves::{KeptGame, Ladder, Saved};
use crate::engine::Level;

#[cfg(feature = "app")]
use crate::common::page::{Screen, Ui};

#[derive(Clone, Debug)]
pub struct ProgressPage {
    pub ladder: Saved<Ladder>,
    pub puzzles: Saved<PuzzleProgress>,
    pub drill: Saved<DrillProgress>,
    pub blunders: Saved<Blunders>,
    search: BlunderSearch,
}

impl ProgressPage {
    pub fn open(cx: &mut Context) -> ProgressPage {
        let saves = &mut cx.saves;
        ProgressPage {
            ladder: Saved::open(saves),
            puzzles: Saved::open(saves),
            drill: Saved::open(saves),
            blunders: Saved::open(saves),
            search: BlunderSearch::open(saves),
        }
    }

    /// A new game against `level`, set up in other ways as usual.
    pub fn challenge(level: Level, cx: &Context) -> Command {
        let mut setup = cx.visit.usual_setup();
        setup.players.opponent = Seat::Computer(level);
        Command::new_game(Some(setup))
    }

    /// The game that is being searched for blunders.
    pub fn searching(&self) -> Option<Rc<KeptGame>> {
        self.search.next_game(&self.blunders)
    }

    fn catch_up(&mut self, cx: &mut Context) {
        self.ladder.catch_up(&mut cx.saves);
        self.puzzles.catch_up(&mut cx.saves);
        self.drill.catch_up(&mut cx.saves);
        self.blunders.catch_up(&mut cx.saves);
        self.search.catch_up(&mut cx.saves);
    }
}

impl Page for ProgressPage {
    fn route(&self) -> Route {
        Route::Progress
    }

    fn needs(&self, cx: &Context) -> Needs {
        let background = self.search.query(&self.blunders);
        Needs { background, midnight: Some(cx.moment.midnight), ..Needs::default() }
    }

    fn settle(&mut self, cx: &mut Context) {
        self.search.settle(&mut self.blunders, &mut cx.saves);
    }

    fn update(&mut self, event: Event, cx: &mut Context) {
        match event {
            Event::CatchUp => self.catch_up(cx),
            Event::Answer(query, answer) => self.search.hear(query, answer),
            _ => {}
        }
    }

    #[cfg(feature = "app")]
    fn view(&self, ui: Ui) -> Screen {
        view::view(self, ui).into()
    }
}
