//! Entering a result, correcting it and taking it back.

use super::NightState;
use crate::event::{Id, Winner, is_on_phones};
use crate::wall::{GameResult, Happening, NightPhase, Person, QueuePlace, Seating, Tally};

const WINS_FOR_A_CROWN: u32 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct BeforeResult {
    seating: Seating,
    places: [QueuePlace; 2],
    /// The result's place in the log.
    event: usize,
}

impl NightState {
    pub fn games(&self) -> &[GameResult] {
        &self.games
    }

    /// A game of the knockout is settled once either player has finished another.
    pub fn can_correct(&self, game: usize) -> bool {
        let Some((game, later)) = self.games.get(game..).and_then(<[_]>::split_first) else {
            return false;
        };
        !game.knockout || !later.iter().flat_map(|it| it.pair).any(|it| game.pair.contains(&it))
    }

    pub(super) fn finish(&mut self, board: usize, winner: Winner) -> Option<()> {
        let seating @ Seating { pair, sitting, .. } = self.wall.seats.remove(&board)?;
        let places = pair.map(|person| self.wall.queue.place_of(person));
        self.before_results.push(BeforeResult { seating, places, event: self.log.len() });
        let knockout = self.wall.phase == NightPhase::Knockout;
        let mut game = GameResult { board, pair, sitting, winner, crowned: false, knockout };
        credit(&mut self.wall.people, &mut game);
        self.games.push(game);
        self.announce(Happening::Result);
        let [stays, goes] = winner.order(pair).unwrap_or(pair);
        self.wall.queue.join_back(goes);
        if game.crowned {
            self.wall.queue.join_back(stays);
        } else {
            self.wall.queue.join_front(stays);
        }
        if knockout && winner == Winner::Neither {
            self.seat(board, pair);
        }
        self.seat_next(board);
        Some(())
    }

    pub(super) fn correct(&mut self, game: usize, winner: Winner) -> Option<()> {
        self.can_correct(game).then_some(())?;
        self.games[game].winner = winner;
        self.count_again();
        Some(())
    }

    /// Gives the pair their board back, and those whom the result seated their places in the queue.
    /// If either has since left or sat down elsewhere, nobody moves.
    pub(super) fn undo(&mut self) -> Option<()> {
        self.can_undo().then_some(())?;
        let (game, before) = self.games.pop().zip(self.before_results.pop())?;
        self.count_again();
        self.announce(Happening::Undone(game));
        self.show_results();
        self.clear_stale_ties();
        let is_displaced =
            |board, seating: &Seating| board == game.board || seating.cause == before.event;
        let staying = self.wall.seats.iter().filter(|&(&board, it)| !is_displaced(board, it));
        let staying = Vec::from_iter(staying.flat_map(|(_, it)| it.pair));
        let is_free = |person: &Id| self.wall.people[*person].present && !staying.contains(person);
        let board_stands = game.knockout
            || is_on_phones(game.board)
            || self.boards.numbers().contains(&game.board);
        if board_stands && game.pair.iter().all(is_free) {
            self.unseat(is_displaced);
            for (person, place) in game.pair.into_iter().zip(before.places) {
                self.wall.queue.join_at(person, place);
            }
            self.reseat(game.board, Seating { pair: game.pair, ..before.seating });
        }
        Some(())
    }

    /// A knockout's games are those of its bracket.
    pub fn can_move(&self, game: usize, from: Id, to: Id) -> bool {
        let fits =
            |it: &GameResult| !it.knockout && it.pair.contains(&from) && !it.pair.contains(&to);
        self.games.get(game).is_some_and(fits) && self.player(to).is_some()
    }

    pub(super) fn hand_over(&mut self, games: &[usize], from: Id, to: Id) {
        for &game in games {
            let pair = &mut self.games[game].pair;
            pair[usize::from(pair[1] == from)] = to;
        }
        self.count_again();
    }

    pub(super) fn count_again(&mut self) {
        self.wall.people.iter_mut().for_each(|person| person.record = Tally::default());
        self.games.iter_mut().for_each(|game| credit(&mut self.wall.people, game));
    }
}

/// Adds a game to its players' records, and notes whether it earned a crown.
fn credit(people: &mut [Person], game: &mut GameResult) {
    let winner = game.won_by();
    game.crowned = false;
    for person in game.pair {
        let (record, won) = (&mut people[person].record, winner == Some(person));
        record.games += 1;
        record.wins += u32::from(won);
        record.draws += u32::from(winner.is_none());
        record.run = if won { record.run + 1 } else { 0 };
        record.longest_run = record.longest_run.max(record.run);
        record.streak = if won && !game.knockout { record.streak + 1 } else { 0 };
        if record.streak == WINS_FOR_A_CROWN {
            record.crowns += 1;
            record.streak = 0;
            game.crowned = true;
        }
    }
}
