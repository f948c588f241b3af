//! Joining, leaving, being removed and being found to be someone else.

use super::NightState;
use crate::event::{Id, MAX_NAME, MAX_PEOPLE, NightEvent};
use crate::wall::{Happening, Person};

/// Someone who was removed. It is no part of the wall, so it reaches no phone.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Removal {
    pub name: String,
    pub cause: RemovalCause,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RemovalCause {
    Host,
    /// They should never have been added.
    Slip,
    UnitedWith(Id),
}

impl NightState {
    pub fn removal(&self, person: Id) -> Option<&Removal> {
        self.removals.get(&person)
    }

    /// Those who could be brought back.
    pub fn removed(&self) -> impl Iterator<Item = (Id, &Removal)> {
        let removals = self.removals.iter().map(|(&person, removal)| (person, removal));
        removals.filter(|(_, it)| !matches!(it.cause, RemovalCause::UnitedWith(_)))
    }

    /// Even if they were removed.
    pub fn known_name(&self, person: Id) -> &str {
        self.removal(person).map_or(&self.wall.people[person].name, |it| &it.name)
    }

    pub(crate) fn name_at_joining(&self, person: Id) -> Option<&String> {
        let mut names = self.log.iter().filter_map(|event| match event.bare() {
            NightEvent::Join(name) => Some(name),
            _ => None,
        });
        names.nth(person)
    }

    /// Two who have met are two people, and a knockout has been drawn with its own.
    pub fn can_unite(&self, from: Id, into: Id) -> bool {
        let have_met = |pair: [Id; 2]| pair.contains(&from) && pair.contains(&into);
        from != into
            && self.player(from).and(self.player(into)).is_some()
            && !self.games.iter().any(|game| have_met(game.pair))
            && !self.bracket().concat().iter().any(|tie| tie.players.contains(&Some(from)))
    }

    pub(crate) fn set_name(&mut self, person: Id, name: &str) -> Option<()> {
        let shown = self.wall.people.get_mut(person).filter(|_| is_a_name(name))?;
        *self.removals.get_mut(&person).map_or(&mut shown.name, |it| &mut it.name) = name.into();
        Some(())
    }

    pub(crate) fn unmark_newcomer(&mut self, person: Id) {
        self.wall.people[person].newcomer = false;
    }

    pub(super) fn join(&mut self, name: &str) -> Option<Id> {
        let person = self.wall.people.len();
        (person < MAX_PEOPLE && is_a_name(name)).then_some(())?;
        self.wall.people.push(Person { name: name.into(), ..Person::default() });
        self.come_back(person);
        Some(person)
    }

    pub(super) fn leave(&mut self, person: Id) {
        self.wall.people[person].present = false;
        self.forfeit(person);
        if let Some(board) = self.withdraw(person) {
            self.announce(Happening::Left { board, person });
            self.seat_next(board);
        }
    }

    pub(super) fn come_back(&mut self, person: Id) {
        self.wall.people[person].present = true;
        self.wall.queue.join_back(person);
        self.cancel_forfeit(person);
        if matches!(self.latest(), Happening::Left { person: gone, .. } if gone == person) {
            self.wall.latest = Happening::PhaseBegan;
        }
    }

    pub(super) fn set_present(&mut self, person: Id, present: bool) {
        match self.player(person).map(|it| it.present) {
            Some(false) if present => self.come_back(person),
            Some(true) if !present => self.leave(person),
            _ => {}
        }
    }

    pub(super) fn remove(&mut self, person: Id, cause: RemovalCause) -> Option<()> {
        self.player(person)?;
        self.leave(person);
        let name = std::mem::take(&mut self.wall.people[person].name);
        self.removals.insert(person, Removal { name, cause });
        Some(())
    }

    pub(super) fn restore(&mut self, person: Id) -> Option<RemovalCause> {
        let Removal { name, cause } = self.removals.remove(&person)?;
        self.wall.people[person].name = name;
        self.come_back(person);
        Some(cause)
    }

    /// Returns the games that have changed hands.
    pub(super) fn unite(&mut self, from: Id, into: Id) -> Option<Vec<usize>> {
        self.can_unite(from, into).then_some(())?;
        let games = (0..self.games.len()).filter(|&game| self.games[game].pair.contains(&from));
        let games = Vec::from_iter(games);
        self.hand_over(&games, from, into);
        if self.wall.people[from].present {
            self.set_present(into, true);
        }
        if let Some(board) = self.board_of(from).filter(|_| self.board_of(into).is_none()) {
            self.wall.queue.leave(into);
            let pair = &mut self.wall.seats.get_mut(&board)?.pair;
            pair[usize::from(pair[1] == from)] = into;
        }
        self.remove(from, RemovalCause::UnitedWith(into))?;
        Some(games)
    }
}

/// An event is one line, and a name has to be seen.
fn is_a_name(name: &str) -> bool {
    (1..=MAX_NAME).contains(&name.chars().count()) && !name.contains(char::is_control)
}
