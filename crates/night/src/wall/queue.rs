//! The one queue. It remembers where each person stood, so that an undo can put them back.

use crate::event::Id;

/// Lower is nearer the front.
pub type QueuePlace = i64;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Queue {
    waiting: Vec<Id>,
    /// By person. It is kept while they sit.
    places: Vec<QueuePlace>,
    places_given: QueuePlace,
}

impl Queue {
    pub fn waiting(&self) -> &[Id] {
        &self.waiting
    }

    /// By person.
    pub fn places(&self) -> &[QueuePlace] {
        &self.places
    }

    pub fn place_of(&self, person: Id) -> QueuePlace {
        self.places[person]
    }

    pub fn join_back(&mut self, person: Id) {
        self.places_given += 1;
        self.join_at(person, self.places_given);
    }

    pub fn join_front(&mut self, person: Id) {
        self.places_given += 1;
        self.join_at(person, -self.places_given);
    }

    pub fn join_at(&mut self, person: Id, place: QueuePlace) {
        self.leave(person);
        self.places.resize(self.places.len().max(person + 1), 0);
        self.places[person] = place;
        let ahead = self.waiting.partition_point(|&other| self.places[other] < place);
        self.waiting.insert(ahead, person);
    }

    /// Whether they wait or not.
    pub fn set_place(&mut self, person: Id, place: QueuePlace) {
        if self.places[person] != place && self.waiting.contains(&person) {
            self.join_at(person, place);
        }
        self.places[person] = place;
    }

    pub fn leave(&mut self, person: Id) {
        self.waiting.retain(|&waiting| waiting != person);
    }
}
