//! Bringing the board up to the table's game, at a pace that suits whoever is looking.

use std::time::Duration;

use ayo_live::{Ask, Milliseconds};

use super::{LivePage, records};
use crate::common::Timestamp;
use crate::common::page::Context;
use crate::common::settings::Speed;
use crate::common::table::{GameRecord, TableAction};

/// Of the allowance for sowing, this much is left for the news to travel and the eye to settle.
const ALLOWANCE_SPARED: Milliseconds = 1000;
/// A watcher who is a move behind sees the rest of a sowing in this long, and sooner if further.
const CATCHING_UP: Duration = Duration::from_millis(1500);
const BRIEFEST_MOVE: Duration = Duration::from_millis(300);

impl LivePage {
    /// Whether the opponent's last move is now to be sown, however long ago it was made.
    pub(super) fn take_unseen_move(&mut self, cx: &Context) -> bool {
        let is_timed = self.client().confirmed().is_some_and(|it| it.setup().clock.is_some());
        // Only the server knows whether there is time to show it.
        let may_show = !cx.moment.is_hidden && (!is_timed || self.connection.is_connected());
        may_show && self.connection.client.take_unseen_move()
    }

    pub(super) fn show_game(&mut self, has_unseen_move: bool, cx: &Context) {
        let is_seen_sown = !cx.moment.is_hidden && cx.clock().speed != Speed::Instant;
        match self.shown_game {
            Some(number) if self.seat().is_none() && is_seen_sown => {
                self.show_each_move(number, cx)
            }
            _ => self.show_latest(has_unseen_move && is_seen_sown, cx),
        }
    }

    fn show_latest(&mut self, has_unseen_move: bool, cx: &Context) {
        let (seat, here) = (self.seat(), self.seat().filter(|_| self.is_playing()));
        let Some(table) = self.connection.client.table() else { return };
        self.shown_game = Some(table.earlier_games().len());
        let record = records::current(&table, seat);
        let has_changed = record.game != *self.board.game();
        // The clock allows for one sowing, and would run down during a second.
        if table.setup().clock.is_some() && has_changed {
            self.board.apply(TableAction::Skip, cx.clock());
        }
        self.board.mirror(record, here, cx.clock());
        let last_mover = self.board.game().moves().last().map(|house| house.owner());
        if has_unseen_move && last_mover != seat && self.board.playback().is_none() {
            self.board.apply(TableAction::WatchAgain, cx.clock());
        }
        // Someone who asks to watch again, in their own time, may.
        if let Some(allowance) = self.allowance(cx.moment.date)
            && (allowance > 0 || has_changed || has_unseen_move)
        {
            let time = Duration::from_millis(allowance.saturating_sub(ALLOWANCE_SPARED));
            self.board.hurry(time, cx.clock());
        }
    }

    /// What is left of the time for showing the opponent's move, while the visitor's clock runs.
    fn allowance(&self, now: Timestamp) -> Option<Milliseconds> {
        let (client, table) = (self.client(), self.client().confirmed()?);
        let has_moved = matches!(client.pending(), Some(Ask::Move { .. }));
        let clock = client.clock(now).filter(|_| table.to_act() == self.seat() && !has_moved)?;
        Some(clock.time.saturating_sub(1000 * u64::from(table.setup().clock?.get())))
    }

    /// A watcher misses no move, however quick the players are.
    fn show_each_move(&mut self, mut number: usize, cx: &Context) {
        let Some(table) = self.connection.client.table() else { return };
        let (board, latest) = (&mut self.board, table.earlier_games().len());
        let mut record = records::numbered(&table, None, number);
        let is_shown = board.playback().is_none() && record.game == *board.game();
        let is_rematch = number < latest && is_shown;
        if is_rematch {
            number += 1;
            record = records::numbered(&table, None, number);
        }
        if is_rematch || board.game().moves().is_empty() {
            board.mirror(GameRecord { early_end: None, ..record.after(0) }, None, cx.clock());
        }
        let (shown, played) = (board.game().moves().len(), record.game.moves().len());
        let is_sowing = shown < played || board.playback().is_some();
        if is_sowing && record.includes(board.game()) {
            record = GameRecord { early_end: None, ..record.after(shown + 1) };
        }
        board.mirror(record, None, cx.clock());
        let behind =
            played.saturating_sub(board.game().moves().len()) + latest.saturating_sub(number);
        if behind > 0 {
            board.hurry((CATCHING_UP / behind as u32).max(BRIEFEST_MOVE), cx.clock());
        }
        self.shown_game = Some(number.min(latest));
    }
}
