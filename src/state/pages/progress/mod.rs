//! What the visitor has done, and what to do next: the ladder, the puzzles and the drill.

mod blunder_search;

use std::rc::Rc;

use crate::engine::Level;
use crate::engine::coach::{Answer, Query};
use crate::engine::WrittenGame;
use crate::state::links::Route;
use crate::state::page::{Command, Context, Needs, Page};
use crate::state::players::Seat;
use crate::state::saves::{
    Blunders, DrillProgress, KeptGame, Ladder, Library, PuzzleProgress, Saved,
};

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
        let mut setup = cx.usual_setup();
        setup.players.opponent = Seat::Computer(level);
        Command::NewGame(Some(setup))
    }

    /// The game that is being searched for blunders.
    pub fn searching(&self) -> Option<Rc<KeptGame>> {
        blunder_search::next_game(&self.library, &self.blunders)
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

    fn catch_up(&mut self, cx: &mut Context) {
        self.ladder.catch_up(&mut cx.saves);
        self.puzzles.catch_up(&mut cx.saves);
        self.drill.catch_up(&mut cx.saves);
        self.blunders.catch_up(&mut cx.saves);
        self.library.catch_up(&mut cx.saves);
    }

    fn hear(&mut self, query: &Query, answer: Answer) {
        self.heard = Some((query.clone(), answer));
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
}
