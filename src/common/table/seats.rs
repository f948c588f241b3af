//! The two seats. Whose input counts, and whether undo and hints are offered, follows from them.

use std::time::Duration;

use super::announcement::News;
use super::{Clock, DOUBLE_TAP, GameRecord, Table};
use crate::common::players::{Opponent, Players, Seat};
use crate::common::settings::Speed;
use crate::common::text::Message;
use crate::common::text::titles::level_title;
use crate::engine::{Choice, Level};
use crate::msg;
use crate::rules::{Game, House, Side};

/// Longer than the slowest sowing, after which the tab that made a move answers it.
const OTHER_TABS_TURN: Duration = Duration::from_secs(35);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MoveRequest {
    pub game: Game,
    pub level: Level,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reply {
    /// A reply to any question but the current one is stale, and is dropped.
    pub request: MoveRequest,
    pub choice: Choice,
    /// No worker could start, so the page itself chose, at this level.
    pub stand_in: Option<Level>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Seats {
    /// South's and North's. They are the players' own, unless a script has taken one over.
    filled_by: [Seat; 2],
    /// The computer thinks during the visitor's sowing, and its move waits here.
    waiting: Option<Choice>,
    /// What a script is to play, the next move last.
    cued: Vec<House>,
    not_before: Duration,
    /// The move that the computer played last.
    played: Option<Choice>,
    stand_in: Option<Level>,
    /// The players are in a match, where neither may be helped.
    in_a_match: bool,
}

impl Seats {
    pub fn of(players: &Players) -> Seats {
        Seats { filled_by: Side::BOTH.map(|side| players.seat(side)), ..Seats::default() }
    }

    pub fn forget(&mut self) {
        let Seats { filled_by, stand_in, in_a_match, .. } = *self;
        *self = Seats { filled_by, stand_in, in_a_match, ..Seats::default() };
    }

    /// Leaves time to read why a move ended, and for the rest of a double tap to pass.
    pub fn pause(&mut self, clock: Clock) {
        self.not_before = clock.now
            + match clock.speed {
                Speed::Slow | Speed::Normal => Duration::from_millis(750),
                Speed::Fast | Speed::Instant => DOUBLE_TAP,
            };
    }
}

impl Table {
    /// Gives these sides to a script. The words still speak of the players.
    pub fn scripted(mut self, sides: &[Side]) -> Table {
        sides.iter().for_each(|side| self.seats.filled_by[side.index()] = Seat::Script);
        self
    }

    /// A table at which nobody is helped.
    pub fn of_match(record: GameRecord) -> Table {
        let mut table = Table::resume(record);
        table.seats.in_a_match = true;
        table
    }

    /// Has the script play these moves, one after another.
    pub fn cue(&mut self, moves: &[House], clock: Clock) {
        self.seats.cued = moves.iter().rev().copied().collect();
        self.seats.pause(clock);
    }

    /// Takes up the game as another tab has played it, and leaves the computer's answer to that tab.
    pub fn follow(&mut self, record: GameRecord, clock: Clock) {
        if self.record() != record {
            let in_a_match = self.seats.in_a_match;
            *self = Table::resume(record);
            self.seats.in_a_match = in_a_match;
            self.seats.not_before = clock.now + OTHER_TABS_TURN;
        }
    }

    /// Follows a live table's game, in which the visitor may move for `here`. A new move is sown,
    /// once the one before it has been; any other change is jumped to.
    pub fn mirror(&mut self, record: GameRecord, here: Option<Side>, clock: Clock) {
        let GameRecord { mut game, players, early_end, .. } = record;
        let is_behind = game != self.game
            && GameRecord::new(game.clone(), players.clone()).includes(&self.game);
        let is_next = is_behind && game.moves().len() == self.game.moves().len() + 1;
        if is_next && self.playback.is_some() {
            return;
        }
        let last = is_behind.then(|| game.undo()).flatten();
        if game != self.game {
            *self = Table { utterances: self.utterances, ..Table::new(game, players.clone()) };
            self.say(News::Turn);
        }
        self.players = players;
        self.seats.filled_by =
            Side::BOTH.map(|side| if Some(side) == here { Seat::Here } else { Seat::Live });
        if let Some(house) = last {
            self.play(house, clock);
            // Only a tap here can be half of a double tap.
            self.last_choice.take_if(|_| self.playback.is_none());
        }
        if std::mem::replace(&mut self.early_end, early_end).is_none() && early_end.is_some() {
            self.playback = None;
            self.say(News::EarlyEnd);
        }
    }

    /// Has the move that is on show end within `time`.
    pub fn hurry(&mut self, time: Duration, clock: Clock) {
        self.playback.take_if(|_| time.is_zero());
        self.playback.iter_mut().for_each(|playback| playback.hurry(time, clock.now));
    }

    /// Whether someone at this screen can choose a house now.
    pub fn awaits_choice(&self) -> bool {
        self.playback.is_none() && self.game.finish().is_none() && self.is_visitors_move()
    }

    /// Whether a friend far away has yet to be sent the game as it stands.
    pub fn awaits_sending(&self) -> bool {
        self.seat_to_move() == Seat::Elsewhere
            && self.playback.is_none()
            && !self.can_redo()
            && self.early_end.is_none()
    }

    /// An earlier move is on show.
    pub fn is_looking_back(&self) -> bool {
        self.latest.is_some() || self.cannot_go_on()
    }

    /// The computer would spoil what can be redone, and a friend elsewhere has answered already.
    fn cannot_go_on(&self) -> bool {
        match self.seat_to_move() {
            Seat::Computer(_) | Seat::Elsewhere => self.can_redo(),
            Seat::Here => {
                self.has_seat(Seat::Elsewhere) && (self.undone.len() > 1 || self.latest.is_some())
            }
            Seat::Live | Seat::Script => false,
        }
    }

    pub fn allows_help(&self) -> bool {
        !self.seats.in_a_match
            && (self.is_over()
                || (self.players.allow_help(&self.game) && !self.has_seat(Seat::Live)))
    }

    /// Whether the computer is at this level, with no weaker one standing in for it.
    pub fn is_playing_at(&self, level: Level) -> bool {
        self.players.opponent.level() == Some(level)
            && self.seats.stand_in.is_none_or(|it| it == level)
    }

    pub fn allows_new_opponent(&self) -> bool {
        self.is_played_freely() && !self.has_seat(Seat::Elsewhere)
    }

    pub fn can_undo(&self) -> bool {
        self.is_played_freely() && self.undo_target().is_some()
    }

    /// What the computer should be thinking about.
    pub fn move_request(&self) -> Option<MoveRequest> {
        let level = self.seat_to_move().level()?;
        let open = self.game.finish().is_none() && self.seats.waiting.is_none();
        (open && !self.is_looking_back()).then(|| MoveRequest { game: self.game.clone(), level })
    }

    /// A line about the computer's play, if there is anything to say.
    pub fn remark(&self) -> Option<Message> {
        let (level, rules) = (self.players.opponent.level()?, self.game.rules());
        if let Some(stand_in) = self.seats.stand_in {
            return Some(msg!("remark-stand-in", level = level_title(stand_in, rules)));
        }
        if self.teaches_preview() {
            return Some(msg!("remark-preview"));
        }
        (level == Level::Perfect && rules.is_solved()).then(|| match self.seats.played {
            Some(Choice { proved: Some(_), .. }) => msg!("remark-proved"),
            Some(_) => msg!("remark-unproved"),
            None => msg!("remark-proves"),
        })
    }

    /// Whether the visitor is waiting for the computer, or for a script that speaks as it.
    pub(super) fn is_thinking(&self) -> bool {
        let to_move = self.players.seat(self.game.position().to_move());
        to_move.level().is_some()
            && self.has_seat(Seat::Here)
            && self.game.finish().is_none()
            && !self.is_looking_back()
    }

    pub(super) fn seat_to_move(&self) -> Seat {
        self.seat_after(self.game.moves().len())
    }

    pub(super) fn is_visitors_move(&self) -> bool {
        self.seat_to_move() == Seat::Here && !self.cannot_go_on() && self.early_end.is_none()
    }

    /// A script or a server keeps its own count of the moves.
    pub(super) fn is_played_freely(&self) -> bool {
        !self.has_seat(Seat::Script) && !self.has_seat(Seat::Live) && self.early_end.is_none()
    }

    /// The visitor's last turn. A move that a friend elsewhere has answered stands.
    pub(super) fn undo_target(&self) -> Option<usize> {
        let played = self.game.moves().len();
        let turn = (0..played).rev().find(|&moves| self.seat_after(moves) == Seat::Here)?;
        let answered = turn + 1 < played + self.undone.len();
        (!(answered && self.has_seat(Seat::Elsewhere))).then_some(turn)
    }

    /// The visitor's next turn.
    pub(super) fn redo_target(&self) -> usize {
        let next = self.game.moves().len() + 1;
        next + usize::from(self.seat_after(next) != Seat::Here)
    }

    pub fn seat_opponent(&mut self, opponent: Opponent) {
        if self.allows_new_opponent() {
            self.players.opponent = Seat::of(opponent, false);
            self.seats = Seats::of(&self.players);
        }
    }

    pub(super) fn take_reply(&mut self, reply: Reply) {
        if self.move_request() == Some(reply.request) {
            self.seats.waiting = Some(reply.choice);
            self.seats.stand_in = reply.stand_in;
        }
    }

    pub(super) fn reply_due(&self) -> Option<Duration> {
        let Seats { cued, waiting, not_before, .. } = &self.seats;
        (!cued.is_empty() || waiting.is_some()).then_some(*not_before)
    }

    pub(super) fn play_reply(&mut self, clock: Clock) {
        let cued = self.seats.cued.pop().map(|house| Choice { house, proved: None });
        if let Some(choice) = cued.or(self.seats.waiting.take()) {
            self.play(choice.house, clock);
            self.seats.played = Some(choice);
            // Only a person's tap can be half of a double tap.
            self.last_choice.take_if(|_| self.playback.is_none());
        }
    }

    fn has_seat(&self, seat: Seat) -> bool {
        self.seats.filled_by.contains(&seat)
    }

    /// Who is to move once this many moves have been played.
    fn seat_after(&self, moves: usize) -> Seat {
        self.seats.filled_by[(self.game.start().to_move().index() + moves) % 2]
    }
}
