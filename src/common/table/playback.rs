//! Showing a move that has already been made, one beat at a time.

use std::rc::Rc;
use std::time::Duration;

use super::beats::{self, Beat, Place};
use super::scatter::Scatter;
use super::{Clock, pace};
use crate::common::text::Message;
use crate::msg;
use crate::rules::Game;

/// Shorter beats are shown several at once.
const SHORTEST_SEEN: Duration = Duration::from_millis(30);

/// How long each batch of short beats stays. Redrawing a blur more often only makes a phone stutter.
const BATCH: Duration = Duration::from_millis(100);

/// A timer this late means that the tab was hidden, and nobody saw the beats that were due.
const AWAY: Duration = Duration::from_secs(1);

/// A step by hand is shown for at least this long, however hurried its relay.
const STEP: Duration = Duration::from_millis(300);

/// How far to step through a paused move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stride {
    LapBack,
    SeedBack,
    SeedOn,
    LapOn,
}

impl Stride {
    pub fn is_forwards(self) -> bool {
        matches!(self, Stride::SeedOn | Stride::LapOn)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Playback {
    beats: Rc<[Beat]>,
    durations: Rc<[Duration]>,
    index: usize,
    /// When the next beat begins.
    due: Duration,
    before: Scatter,
    scatter: Scatter,
    paused: bool,
}

impl Playback {
    /// Starts on the first beat of a game's last move, from the seeds as they lay `before` it.
    pub fn of_last_move(game: &Game, before: Scatter, clock: Clock) -> Playback {
        let mut beats = beats::of_move(game, game.moves().len() - 1);
        beats.extend(beats::of_ending(game));
        let durations: Rc<[Duration]> = pace::durations(&beats, clock.speed).into();
        let mut scatter = before;
        scatter.apply(beats[0]);
        Playback {
            beats: beats.into(),
            due: clock.now + durations[0],
            durations,
            index: 0,
            before,
            paused: false,
            scatter,
        }
    }

    pub fn beat(&self) -> Beat {
        self.beats[self.index]
    }

    /// The beats so far, the current one included.
    pub fn shown(&self) -> &[Beat] {
        &self.beats[..=self.index]
    }

    pub fn duration(&self) -> Duration {
        self.durations[self.index].max(if self.paused { STEP } else { Duration::ZERO })
    }

    pub fn is_paused(&self) -> bool {
        self.paused
    }

    /// The lap and the seeds in the hand, for a room to count along with.
    pub fn count(&self) -> Message {
        let lap = self.shown().iter().filter(|beat| matches!(beat, Beat::Scoop { .. })).count();
        let held = self.scatter.count(Place::Hand);
        match self.beat() {
            beat if held > 0
                && (beat.is_sowing() || matches!(beat, Beat::Four(_) | Beat::Claim(_))) =>
            {
                msg!("count-in-hand", lap = lap, seeds = held)
            }
            Beat::Drop(_) | Beat::Land(_) => msg!("count-last-seed", lap = lap),
            Beat::End => msg!("game-over"),
            Beat::LastFour(_) => msg!("topic-last-four"),
            _ if held > 0 => msg!("count-for-store", seeds = held),
            _ => msg!("count-into-store"),
        }
    }

    pub fn due(&self) -> Duration {
        self.due
    }

    pub fn scatter(&self) -> Scatter {
        self.scatter
    }

    /// The seeds as the move leaves them.
    pub fn final_scatter(&self) -> Scatter {
        let mut scatter = self.scatter;
        self.beats[self.index + 1..].iter().for_each(|&beat| scatter.apply(beat));
        scatter
    }

    /// Shows the next beat, and any more that are overdue or too brief. `None` when the move is over.
    pub fn advanced(mut self, now: Duration) -> Option<Playback> {
        if self.paused {
            return Some(self);
        }
        loop {
            self.index += 1;
            self.scatter.apply(*self.beats.get(self.index)?);
            self.due += self.duration();
            if now + BATCH <= self.due
                || (self.duration() >= SHORTEST_SEEN && now < self.due + AWAY)
            {
                return Some(self);
            }
        }
    }

    pub fn toggle_pause(&mut self, now: Duration) {
        self.paused = !self.paused;
        if !self.paused {
            self.due = now + self.duration();
        }
    }

    /// Pauses on the next stop in that direction. `None` when that is past the end of the move.
    pub fn seek(mut self, stride: Stride, now: Duration) -> Option<Playback> {
        let by_seed = matches!(stride, Stride::SeedBack | Stride::SeedOn);
        // A lap ends on its last drop, while there is still time to ask what happens next.
        let ends_lap = |index: usize| {
            matches!(
                self.beats.get(index + 1),
                Some(Beat::Scoop { .. } | Beat::Land(_) | Beat::LastFour(_))
            )
        };
        let is_stop = |&index: &usize| by_seed || ends_lap(index);
        self.index = if stride.is_forwards() {
            (self.index + 1..self.beats.len()).find(is_stop)?
        } else {
            (0..self.index).rfind(is_stop).unwrap_or(0)
        };
        self.scatter = self.before;
        self.beats[..=self.index].iter().for_each(|&beat| self.scatter.apply(beat));
        self.paused = true;
        self.due = now + self.duration();
        Some(self)
    }

    /// Steps back into the move from its end.
    pub fn rewound(mut self, stride: Stride, now: Duration) -> Option<Playback> {
        self.index = self.beats.len() - 1;
        self.seek(stride, now)
    }

    /// Quickens what is left of the move, if it would not be over in `time`.
    pub fn hurry(&mut self, time: Duration, now: Duration) {
        let this_beat = self.due.saturating_sub(now);
        let left = this_beat + self.durations[self.index + 1..].iter().sum::<Duration>();
        if left > time + BATCH && !self.paused {
            let share = time.div_duration_f64(left);
            self.durations = self.durations.iter().map(|beat| beat.mul_f64(share)).collect();
            self.due = now + this_beat.mul_f64(share);
        }
    }

    pub fn change_pace(&mut self, clock: Clock) {
        self.durations = pace::durations(&self.beats, clock.speed).into();
        self.due = clock.now + self.duration();
    }
}
