//! What the visitor has done, and what to do next: the ladder, the puzzles and the drill.

mod blunder_search;
#[cfg(feature = "app")]
mod view;

use std::rc::Rc;

use super::saves::{Blunders, DrillProgress, PuzzleProgress};
use crate::common::links::Route;
use crate::common::page::{Command, Context, Event, Needs, Page};
use crate::common::players::Seat;
use crate::common::saves::{KeptGame, Ladder, Library, Saved};
use crate::engine::coach::{Answer, Query};
use crate::engine::{Level, WrittenGame};

#[cfg(feature = "app")]
use crate::common::page::{Screen, Ui};

#[derive(Clone, Debug)]
pub struct ProgressPage {
    pub ladder: Saved<Ladder>,
    pub puzzles: Saved<PuzzleProgress>,
    pub drill: Saved<DrillProgress>,
    pub blunders: Saved<Blunders>,
    library: Library,
    /// The worker's last answer, until the game that it is about has been searched.
    heard: Option<(Query, Answer)>,
}

impl ProgressPage {
    pub fn open(cx: &mut Context) -> ProgressPage {
        let saves = &mut cx.saves;
        ProgressPage {
            ladder: Saved::open(saves),
            puzzles: Saved::open(saves),
            drill: Saved::open(saves),
            blunders: Saved::open(saves),
            library: Library::open(saves),
            heard: None,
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
        blunder_search::next_game(&self.library, &self.blunders)
    }

    fn catch_up(&mut self, cx: &mut Context) {
        self.ladder.catch_up(&mut cx.saves);
        self.puzzles.catch_up(&mut cx.saves);
        self.drill.catch_up(&mut cx.saves);
        self.blunders.catch_up(&mut cx.saves);
        self.library.catch_up(&mut cx.saves);
    }
}

fn review_of(kept: &KeptGame) -> Query {
    Query::Review(WrittenGame::of(&kept.record.game))
}

impl Page for ProgressPage {
    fn route(&self) -> Route {
        Route::Progress
    }

    fn needs(&self, cx: &Context) -> Needs {
        let background = self.searching().map(|kept| review_of(&kept));
        Needs { background, midnight: Some(cx.moment.midnight), ..Needs::default() }
    }

    fn settle(&mut self, cx: &mut Context) {
        let Some((query, Answer::Review { standings, done: true })) = self.heard.take() else {
            return;
        };
        // Two games may have the same moves, and the worker answers a query once.
        while let Some(kept) = self.searching().filter(|kept| review_of(kept) == query) {
            blunder_search::search(&kept, &standings, &mut self.blunders, &mut cx.saves);
        }
    }

    fn update(&mut self, event: Event, cx: &mut Context) {
        match event {
            Event::CatchUp => self.catch_up(cx),
            Event::Answer(query, answer) => self.heard = Some((query, answer)),
            _ => {}
        }
    }

    #[cfg(feature = "app")]
    fn view(&self, ui: Ui) -> Screen {
        view::view(self, ui).into()
    }
}
