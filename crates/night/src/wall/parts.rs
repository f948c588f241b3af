//! The wall as a summary and a part for each person. One result changes only a few of those.

use serde::{Deserialize, Serialize};

use super::{GameResult, Happening, NightPhase, Person, QueuePlace, Seating, Tie, Wall};
use crate::event::{Id, KNOCKOUT_SIZES, Sitting};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct WallSummary {
    pub phase: NightPhase,
    bracket: Vec<Vec<Tie>>,
    last_game: Option<GameResult>,
    games_played: usize,
    latest: Happening,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum PersonPlace {
    #[default]
    Away,
    Queuing(QueuePlace),
    Seated {
        board: usize,
        sitting: Sitting,
        sat_first: bool,
        is_called: bool,
    },
}

impl WallSummary {
    /// Whether a night of this many people could have it.
    pub fn suits(&self, people: usize) -> bool {
        let ties = self.bracket.concat();
        let (undone, absent) = match self.latest {
            Happening::Undone(game) => (Some(game), None),
            Happening::Left { person, .. } | Happening::Skipped { person, .. } => {
                (None, Some(person))
            }
            Happening::PhaseBegan | Happening::Result => (None, None),
        };
        let played = self.last_game.iter().chain(&undone).flat_map(|game| game.pair);
        let drawn = ties.iter().flat_map(|tie| tie.players.into_iter().chain([tie.winner]));
        (ties.is_empty() || KNOCKOUT_SIZES.contains(&(ties.len() + 1)))
            && self.bracket.iter().all(|round| !round.is_empty())
            && played.chain(absent).chain(drawn.flatten()).all(|person| person < people)
    }
}

impl Wall {
    pub fn summary(&self) -> WallSummary {
        let Wall { phase, last_game, games_played, latest, .. } = *self;
        WallSummary { phase, bracket: self.bracket.clone(), last_game, games_played, latest }
    }

    /// By person.
    pub fn places(&self) -> Vec<PersonPlace> {
        let mut places = vec![PersonPlace::Away; self.people.len()];
        for &person in self.queue() {
            places[person] = PersonPlace::Queuing(self.queue.place_of(person));
        }
        for (&board, &Seating { pair, sitting, .. }) in &self.seats {
            for person in pair {
                let (sat_first, is_called) = (person == pair[0], self.called.contains(&person));
                places[person] = PersonPlace::Seated { board, sitting, sat_first, is_called };
            }
        }
        places
    }

    /// `None` if the parts make no sense together. They may come from anyone.
    pub fn from_parts(summary: WallSummary, people: Vec<(Person, PersonPlace)>) -> Option<Wall> {
        summary.suits(people.len()).then_some(())?;
        let WallSummary { phase, bracket, last_game, games_played, latest } = summary;
        let mut wall = Wall { phase, bracket, last_game, games_played, latest, ..Wall::default() };
        for (id, (person, place)) in people.into_iter().enumerate() {
            person
                .record
                .games
                .checked_sub(person.record.wins)?
                .checked_sub(person.record.draws)?;
            wall.people.push(person);
            match place {
                PersonPlace::Away => {}
                PersonPlace::Queuing(place) => wall.queue.join_at(id, place),
                PersonPlace::Seated { board, sitting, sat_first, is_called } => {
                    wall.take_seat(id, board, sitting, sat_first);
                    wall.called.extend(is_called.then_some(id));
                }
            }
        }
        Some(wall)
    }

    fn take_seat(&mut self, person: Id, board: usize, sitting: Sitting, sat_first: bool) {
        let alone = Seating { pair: [person; 2], sitting, first_sitting: sitting, cause: 0 };
        self.seats.entry(board).or_insert(alone).pair[usize::from(!sat_first)] = person;
    }
}
