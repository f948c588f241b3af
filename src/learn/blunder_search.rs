//! Finding the blunders in the visitor's last games against the computer.

use std::cmp::Reverse;
use std::rc::Rc;

use crate::common::saves::{KeptGame, Library, Saved, Saves};
use crate::engine::WrittenGame;
use crate::engine::coach::{Answer, Query, Standing};
use crate::learn::assessment::{Assessment, Mark};
use crate::learn::saves::Blunders;
use crate::rules::Game;

/// Older games are left alone, so that a first look at the page does not review hundreds.
const LATEST_GAMES: usize = 5;

/// More than are searched, so that deleting games does not have older ones searched again.
const GAMES_REMEMBERED: usize = 50;

const MOST_FROM_A_GAME: usize = 3;

/// Any page that tells of blunders runs one, so that it never says there are none before it knows.
#[derive(Clone, Debug)]
pub struct BlunderSearch {
    library: Library,
    /// The worker's last answer, until the game that it is about has been searched.
    heard: Option<(Query, Answer)>,
}

impl BlunderSearch {
    pub fn open(saves: &mut Saves) -> BlunderSearch {
        BlunderSearch { library: Library::open(saves), heard: None }
    }

    pub fn catch_up(&mut self, saves: &mut Saves) {
        self.library.catch_up(saves);
    }

    /// The oldest that has yet to be searched, so that the latest blunders come to lie on top.
    pub fn next_game(&self, blunders: &Blunders) -> Option<Rc<KeptGame>> {
        let counts = |kept: &&Rc<KeptGame>| {
            kept.listed && kept.is_finished() && kept.record.players.opponent.level().is_some()
        };
        let latest = self.library.games().iter().filter(counts).take(LATEST_GAMES);
        latest.filter(|kept| !blunders.searched.contains(&kept.id.to_string())).last().cloned()
    }

    /// What to ask the worker.
    pub fn query(&self, blunders: &Blunders) -> Option<Query> {
        self.next_game(blunders).map(|kept| review_of(&kept))
    }

    pub fn hear(&mut self, query: Query, answer: Answer) {
        self.heard = Some((query, answer));
    }

    /// Keeps what a finished review has found.
    pub fn settle(&mut self, blunders: &mut Saved<Blunders>, saves: &mut Saves) {
        let Some((query, Answer::Review { standings, done: true })) = self.heard.take() else {
            return;
        };
        // Two games may have the same moves, and the worker answers a query once.
        while let Some(kept) = self.next_game(blunders).filter(|kept| review_of(kept) == query) {
            search(&kept, &standings, blunders, saves);
        }
    }
}

fn review_of(kept: &KeptGame) -> Query {
    Query::Review(WrittenGame::of(&kept.record.game))
}

fn search(
    kept: &KeptGame,
    standings: &[Standing],
    blunders: &mut Saved<Blunders>,
    saves: &mut Saves,
) {
    let (game, near) = (&kept.record.game, kept.record.players.near);
    let mut worst = Assessment::of(game, standings).moves;
    worst.retain(|it| it.mover == near && it.mark() == Mark::Blunder);
    worst.sort_by_key(|it| Reverse(it.cost));
    for blunder in worst.iter().take(MOST_FROM_A_GAME).rev() {
        let (earlier, from_it) = game.moves().split_at(blunder.number - 1);
        let before = Game::replay(game.rules(), Some(game.start()), earlier);
        saves.remember_blunder(
            &before.expect("a game's first moves are legal"),
            from_it[0],
            blunder.cost,
        );
    }
    blunders.change(saves, |Blunders { searched, .. }| {
        searched.insert(0, kept.id.to_string());
        searched.truncate(GAMES_REMEMBERED);
    });
}
