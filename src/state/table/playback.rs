//! Showing a move that has already been made, one beat at a time.

use std::rc::Rc;

use super::beats::{self, Beat};
use super::scatter::Scatter;
use super::{Clock, pace};
use crate::rules::Game;
use crate::state::Millis;

/// Beats shorter than this cannot each have a frame, so several are shown at once.
const SHORTEST_SEEN: Millis = 30.0;

/// A timer this late means that the tab was hidden, and nobody saw the beats that were due.
const AWAY: Millis = 1000.0;

#[derive(Clone, Debug, PartialEq)]
pub struct Playback {
    beats: Rc<[Beat]>,
    durations: Rc<[Millis]>,
    index: usize,
    /// When the next beat begins.
    due: Millis,
    scatter: Scatter,
}

impl Playback {
    /// Starts on the first beat of a game's last move, from the seeds as they lay `before` it.
    pub fn of_last_move(game: &Game, before: Scatter, clock: Clock) -> Playback {
        let mut beats = beats::of_move(game, game.moves().len() - 1);
        beats.extend(beats::of_ending(game));
        let durations: Rc<[Millis]> = pace::durations(&beats, clock.speed).into();
        let mut scatter = before;
        scatter.apply(beats[0]);
        Playback {
            beats: beats.into(),
            due: clock.now + durations[0],
            durations,
            index: 0,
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

    pub fn duration(&self) -> Millis {
        self.durations[self.index]
    }

    pub fn due(&self) -> Millis {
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

    /// Shows the next beat, and any more that are overdue. `None` when the move is over.
    pub fn advanced(mut self, now: Millis) -> Option<Playback> {
        loop {
            self.index += 1;
            self.scatter.apply(*self.beats.get(self.index)?);
            self.due += self.duration();
            let late = now - self.due;
            if late < 0.0 || (self.duration() >= SHORTEST_SEEN && late < AWAY) {
                return Some(self);
            }
        }
    }

    pub fn change_pace(&mut self, clock: Clock) {
        self.durations = pace::durations(&self.beats, clock.speed).into();
        self.due = clock.now + self.duration();
    }
}
