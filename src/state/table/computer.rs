//! The computer's seat: what it is asked, and when its answer is played.

use super::{Clock, DOUBLE_TAP, Table};
use crate::engine::{Choice, Level};
use crate::rules::{Game, House};
use crate::state::Millis;
use crate::state::players::Players;
use crate::state::settings::Speed;
use crate::state::words::level_title;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Question {
    pub game: Game,
    pub level: Level,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reply {
    /// A reply to any question but the current one is stale, and is dropped.
    pub question: Question,
    pub choice: Choice,
    /// No worker could start, so the page itself chose, at this level.
    pub stand_in: Option<Level>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Seat {
    /// The computer thinks during the visitor's sowing, and its move waits here.
    waiting: Option<Choice>,
    not_before: Millis,
    /// The move that it played last.
    played: Option<Choice>,
    stand_in: Option<Level>,
    /// Moves to play in place of the computer's own, the next one last.
    script: Option<Vec<House>>,
    /// Nobody at this screen plays either side.
    watched: bool,
}

impl Seat {
    pub fn forget(&mut self) {
        let (stand_in, watched) = (self.stand_in, self.watched);
        let script = self.script.as_ref().map(|_| Vec::new());
        *self = Seat { stand_in, script, watched, ..Seat::default() };
    }

    /// Leaves time to read why a move ended, and for the rest of a double tap to pass.
    pub fn pause(&mut self, clock: Clock) {
        self.not_before = clock.now
            + match clock.speed {
                Speed::Slow | Speed::Normal => 750.0,
                Speed::Fast | Speed::Instant => DOUBLE_TAP,
            };
    }
}

impl Table {
    /// A table that is only watched: it plays what it is cued to.
    pub fn watched(game: Game, players: Players) -> Table {
        Table { seat: Seat { watched: true, ..Seat::default() }, ..Table::new(game, players) }
    }

    /// Plays these moves one after another. From now on the computer chooses none of its own.
    pub fn cue(&mut self, moves: &[House]) {
        self.seat.script = Some(moves.iter().rev().copied().collect());
    }

    /// Leaves a moment before the next move that is cued.
    pub fn wait_a_moment(&mut self, clock: Clock) {
        self.seat.pause(clock);
    }

    /// What the computer should be thinking about.
    pub fn question(&self) -> Option<Question> {
        let level = self.players.computer.filter(|_| self.computer_to_move())?;
        (self.seat.waiting.is_none() && self.seat.script.is_none())
            .then(|| Question { game: self.game.clone(), level })
    }

    /// A line about the computer's play, if there is anything to say.
    pub fn remark(&self) -> Option<String> {
        let level = self.players.computer?;
        if let Some(stand_in) = self.seat.stand_in {
            let title = level_title(stand_in, self.game.rules());
            return Some(format!(
                "The computer cannot think in the background here, so it plays as {title}."
            ));
        }
        (level == Level::Perfect && self.game.rules().relays()).then(|| {
            match self.seat.played {
                Some(Choice { proved: Some(_), .. }) => "The computer’s last move is proved best.",
                Some(_) => "Time ran out: the computer’s last move was not proved.",
                None => "The computer proves each move that it can.",
            }
            .into()
        })
    }

    pub(super) fn computer_to_move(&self) -> bool {
        self.players.computer.is_some() && !self.seat.watched && self.away_to_move()
    }

    pub(super) fn away_to_move(&self) -> bool {
        self.game.finish().is_none()
            && (self.seat.watched || self.players.is_away(self.game.position().to_move()))
    }

    /// Whether someone at this screen is to move once this many moves have been played.
    pub(super) fn is_visitors_turn(&self, moves: usize) -> bool {
        let starter = self.game.start().to_move();
        !self.players.is_away(if moves.is_multiple_of(2) { starter } else { starter.opponent() })
    }

    pub(super) fn hear(&mut self, reply: Reply) {
        if self.question() == Some(reply.question) {
            self.seat.waiting = Some(reply.choice);
            self.seat.stand_in = reply.stand_in;
        }
    }

    pub(super) fn reply_due(&self) -> Option<Millis> {
        let cued = self.seat.script.as_ref().is_some_and(|script| !script.is_empty());
        (cued || self.seat.waiting.is_some()).then_some(self.seat.not_before)
    }

    pub(super) fn play_reply(&mut self, clock: Clock) {
        let cued = self.seat.script.as_mut().and_then(Vec::pop);
        let cued = cued.map(|house| Choice { house, proved: None });
        if let Some(choice) = cued.or(self.seat.waiting.take()) {
            self.play(choice.house, clock);
            self.seat.played = Some(choice);
            // Only a person's tap can be half of a double tap.
            self.last_choice.take_if(|_| self.playback.is_none());
        }
    }
}
