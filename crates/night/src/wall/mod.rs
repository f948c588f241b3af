//! What the wall shows of a night. Its size does not grow with the results, and it holds no name
//! but those in use now, so a phone may be told all of it.

mod bracket;
mod news;
mod parts;
mod person;
mod queue;
mod seats;
mod standings;

use std::collections::BTreeMap;

pub use bracket::Tie;
pub use news::{GameResult, Happening};
pub use parts::{PersonPlace, WallSummary};
pub use person::{Person, Tally};
pub use queue::QueuePlace;
pub(crate) use seats::Seating;
use serde::{Deserialize, Serialize};
pub use standings::{Ranking, ranked};

use self::queue::Queue;
use crate::event::Id;

/// Stands in an old result for someone who has been removed.
const NO_NAME: &str = "…";

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum NightPhase {
    #[default]
    NotStarted,
    WinnerStaysOn,
    LastGames,
    Knockout,
    Ended,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Wall {
    pub(crate) people: Vec<Person>,
    pub(crate) phase: NightPhase,
    /// By board number. Nobody sits alone: they wait at the front of the queue.
    pub(crate) seats: BTreeMap<usize, Seating>,
    /// Everyone who is here and has no seat.
    pub(crate) queue: Queue,
    pub(crate) bracket: Vec<Vec<Tie>>,
    pub(crate) last_game: Option<GameResult>,
    pub(crate) games_played: usize,
    pub(crate) latest: Happening,
    /// Those who have been given a seat since.
    pub(crate) called: Vec<Id>,
}

impl Wall {
    pub fn last_game(&self) -> Option<GameResult> {
        self.last_game
    }

    pub fn games_played(&self) -> usize {
        self.games_played
    }

    /// A knockout is drawn from the results before it, so those stay while it stands.
    pub fn can_undo(&self) -> bool {
        !self.has_ended()
            && self.last_game.is_some_and(|game| game.knockout != self.bracket.is_empty())
    }

    /// By `Id`, and so with those who have been removed.
    pub fn people(&self) -> &[Person] {
        &self.people
    }

    /// Everyone who has not been removed.
    pub fn players(&self) -> impl Iterator<Item = (Id, &Person)> {
        self.people.iter().enumerate().filter(|(_, person)| !person.is_removed())
    }

    /// How many are here now.
    pub fn attendance(&self) -> usize {
        self.people.iter().filter(|person| person.present).count()
    }

    pub fn name(&self, person: Id) -> &str {
        if self.people[person].is_removed() { NO_NAME } else { &self.people[person].name }
    }

    pub fn phase(&self) -> NightPhase {
        self.phase
    }

    pub fn has_started(&self) -> bool {
        self.phase != NightPhase::NotStarted
    }

    pub fn has_ended(&self) -> bool {
        self.phase == NightPhase::Ended
    }

    /// Whether anybody waits behind this person, to take their turn.
    pub fn can_skip(&self, person: Id) -> bool {
        matches!(self.phase, NightPhase::NotStarted | NightPhase::WinnerStaysOn)
            && self.player(person).is_some_and(|person| person.present)
            && self.queue().last().is_some_and(|&last| last != person)
    }

    pub fn can_resume(&self) -> bool {
        match self.phase {
            NightPhase::NotStarted | NightPhase::WinnerStaysOn => false,
            NightPhase::Knockout => !self.last_game.is_some_and(|game| game.knockout),
            NightPhase::LastGames | NightPhase::Ended => true,
        }
    }

    pub(crate) fn player(&self, person: Id) -> Option<&Person> {
        self.people.get(person).filter(|person| !person.is_removed())
    }
}
