//! Who sits where: winner stays on, from one queue, with a board that can be kept for beginners.

use std::collections::BTreeMap;

use super::NightState;
use crate::event::{
    BEGINNERS_BOARD, Boards, Id, MAX_BOARDS, NightEvent, Pair, Sitting, is_on_phones,
};
use crate::wall::{NightPhase, Seating};

impl NightState {
    pub fn boards(&self) -> Boards {
        self.boards
    }

    /// Names the game at a board. Unlike its sitting, it is the same after its result is undone.
    pub fn first_sitting(&self, board: usize) -> Option<Sitting> {
        Some(self.wall.seats.get(&board)?.first_sitting)
    }

    /// The only board cannot be kept from everyone else.
    pub fn keeps_beginners_board(&self) -> bool {
        self.keeps_beginners_board && self.boards.total() > 1
    }

    /// Whether this is the beginners' board, and has not been lent to others.
    pub fn is_for_beginners(&self, board: usize) -> bool {
        let mut seated = self.pair(board).into_iter().flatten();
        board == BEGINNERS_BOARD
            && self.keeps_beginners_board()
            && !self.is_in_knockout()
            && seated.all(|person| self.wall.people[person].newcomer)
    }

    pub fn has_chosen_boards(&self) -> bool {
        self.log.iter().any(|event| matches!(event.bare(), NightEvent::SetBoards(_)))
    }

    pub(super) fn seat(&mut self, board: usize, pair: Pair) {
        if let Some(seating) = self.take_interrupted(board, pair) {
            pair.iter().for_each(|&person| self.wall.queue.leave(person));
            self.wall.seats.insert(board, Seating { cause: self.log.len(), ..seating });
            return;
        }
        let sitting = self.sittings;
        self.reseat(
            board,
            Seating { pair, sitting, first_sitting: sitting, cause: self.log.len() },
        );
    }

    pub(super) fn reseat(&mut self, board: usize, seating: Seating) {
        seating.pair.iter().for_each(|&person| self.wall.queue.leave(person));
        self.wall.seats.insert(board, Seating { sitting: self.sittings, ..seating });
        self.sittings += 1;
    }

    pub(super) fn seat_on_phones(&mut self, pair @ [first, second]: Pair) -> Option<()> {
        (first != second && pair.iter().all(|it| self.queue().contains(it))).then_some(())?;
        self.phone_games += 1;
        self.seat(MAX_BOARDS + self.phone_games, pair);
        Some(())
    }

    /// Takes someone from the queue, or from their board, which it gives. Their opponent is next.
    pub(super) fn withdraw(&mut self, person: Id) -> Option<usize> {
        let board = self.board_of(person);
        self.clear_boards(|number, _| Some(number) == board);
        self.wall.queue.leave(person);
        board
    }

    /// Sends the pairs at some boards to the front of the queue.
    pub(super) fn clear_boards(&mut self, which: impl Fn(usize, Pair) -> bool) {
        let cleared: Vec<_> = self.occupied().filter(|&(board, pair)| which(board, pair)).collect();
        for (board, pair) in cleared.into_iter().rev() {
            self.wall.seats.remove(&board);
            pair.into_iter().rev().for_each(|person| self.wall.queue.join_front(person));
        }
    }

    pub(super) fn set_boards(&mut self, boards: Boards) {
        self.boards = boards;
        // A knockout moves its own games, as its final may have the screen regardless.
        if self.wall.phase != NightPhase::Knockout {
            self.clear_boards(|board, _| {
                !boards.numbers().contains(&board) && !is_on_phones(board)
            });
        }
    }

    pub(super) fn fill_boards(&mut self) {
        if self.wall.phase == NightPhase::Knockout {
            return self.seat_ties();
        }
        if self.keeps_beginners_board() {
            self.seat_next(BEGINNERS_BOARD);
        }
        self.boards.numbers().for_each(|board| self.seat_next(board));
    }

    /// Fills a free board from the queue, if games are still being begun.
    pub(super) fn seat_next(&mut self, board: usize) {
        let is_free =
            self.boards.numbers().contains(&board) && !self.wall.seats.contains_key(&board);
        if is_free
            && self.wall.phase == NightPhase::WinnerStaysOn
            && let Some(pair) = self.next_pair(board)
        {
            self.seat(board, pair);
        }
    }

    fn next_pair(&self, board: usize) -> Option<Pair> {
        let (queue, is_new) = (self.queue(), |person: Id| self.wall.people[person].newcomer);
        let newcomers = self.wall.people.iter().filter(|it| it.present && it.newcomer);
        if !self.keeps_beginners_board() || newcomers.count() < 2 {
            return queue.first_chunk().copied();
        }
        let first_pair = |suits: &dyn Fn(Pair) -> bool| {
            let pairs = |at: usize| queue[at + 1..].iter().map(move |&other| [queue[at], other]);
            (0..queue.len()).flat_map(pairs).find(|&pair| suits(pair))
        };
        let is_yet_to_play =
            |person: Id| is_new(person) && self.wall.people[person].record.games == 0;
        let both_new = |pair: Pair| pair.into_iter().all(is_new);
        if board == BEGINNERS_BOARD {
            // Two newcomers alone would otherwise play each other all night.
            let have_just_met = |pair: Pair| {
                let last = self.games.iter().rfind(|game| game.board == board);
                last.is_some_and(|game| pair.iter().all(|it| game.pair.contains(it)))
            };
            let beginners = first_pair(&|pair| both_new(pair) && !have_just_met(pair));
            if beginners.is_some() || queue.iter().copied().any(is_yet_to_play) {
                return beginners;
            }
        }
        first_pair(&|pair| both_new(pair) || !pair.into_iter().any(is_yet_to_play))
    }

    /// Whoever stays at their board needs no call, except to a new game of the knockout.
    pub(super) fn call_those_seated_since(&mut self, before: &BTreeMap<usize, Seating>) {
        for (board, seating) in &self.wall.seats {
            let earlier = before.get(board).filter(|earlier| {
                self.wall.phase != NightPhase::Knockout || earlier.sitting == seating.sitting
            });
            for person in seating.pair {
                let stays = earlier.is_some_and(|earlier| earlier.pair.contains(&person));
                if !stays && !self.wall.called.contains(&person) {
                    self.wall.called.push(person);
                }
            }
        }
    }
}
