//! A night: its settings, its events, who its people are, and the games on the screen.

use std::collections::BTreeMap;
use std::rc::Rc;

use ayo_rules::{Game, House, Rules};
use serde::{Deserialize, Serialize};

use crate::dated::{Dated, Milliseconds};
use crate::event::{Id, NightEvent, SCREEN, Sitting};
use crate::hash::fixed_id;
use crate::names::folded;
use crate::state::NightState;

/// Undoing a result brings its game back, and an undone pair's game waits for them.
const MOST_SCREEN_GAMES: usize = 6;

/// A date in the visitor's own calendar, as days since 1 January 1970.
pub type Day = u32;

/// The game of the two who sit at the screen.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ScreenGame {
    pub game: Game,
    /// The moves that Redo would play, in order.
    pub undone: Vec<House>,
    /// South's and North's.
    pub names: [String; 2],
}

/// Random, and the same in every copy of a night. No phone is told it.
pub type NightId = u64;

/// Tells apart two copies of a night that have parted ways. It changes with each event.
pub type NightKey = u64;

/// The same at every night that someone comes to. Only their own phone is told it.
pub type PersonId = u64;

/// Keeps 48 of the bits, which any reader of JSON holds exactly.
pub fn night_id(random: u64) -> NightId {
    random >> 16
}

/// Who one of a night's people is. It is no event, so changing it never parts two copies.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Identity {
    pub joined_as: PersonId,
    /// It differs once the host has joined or parted two people.
    pub id: Dated<PersonId>,
    /// `None` is the name that the events give.
    pub name: Dated<Option<String>>,
}

impl Identity {
    pub fn new(id: PersonId) -> Identity {
        Identity { joined_as: id, id: id.into(), name: None.into() }
    }
}

/// When each of a night's settings was last changed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct ChangeDates {
    pub title: Milliseconds,
    pub rules: Milliseconds,
    pub reminder: Milliseconds,
    pub rehearsal: Milliseconds,
    /// When it was put on the wall.
    pub shown: Milliseconds,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum NightSetting {
    Title(String),
    Rules(Rules),
    Reminder(bool),
    Rehearsal(bool),
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Night {
    pub id: NightId,
    /// As typed, and perhaps empty.
    pub title: String,
    /// The day of its first result, or until then of its start.
    pub date: Option<Day>,
    pub rules: Rules,
    pub reminder: bool,
    /// It is left out of the season.
    pub rehearsal: bool,
    pub changed: ChangeDates,
    /// Shared with the parts of the screen that are drawn again only when it changes.
    pub state: Rc<NightState>,
    /// By the sitting at which each began, with when it last changed.
    pub screen: BTreeMap<Sitting, (Milliseconds, ScreenGame)>,
    /// One for each of the state's people.
    pub(crate) identities: Vec<Identity>,
}

impl Night {
    pub fn new(id: NightId) -> Night {
        Night { id, ..Night::default() }
    }

    /// For a night from before people had ids, when one name meant one person.
    pub fn of_names(id: NightId, state: NightState) -> Night {
        let identity = |person| Identity::new(fixed_id([folded(state.known_name(person))]));
        let identities = (0..state.people().len()).map(identity).collect();
        Night { state: state.into(), identities, ..Night::new(id) }
    }

    /// `None` unless there is one identity for each person, with a name that can be shown.
    pub fn of_people(id: NightId, state: NightState, identities: Vec<Identity>) -> Option<Night> {
        (identities.len() == state.people().len()).then_some(())?;
        let mut night = Night { state: state.into(), identities, ..Night::new(id) };
        night.show_names().map(|()| night)
    }

    pub fn key(&self) -> NightKey {
        self.state.log_hash() ^ self.id
    }

    pub fn identities(&self) -> &[Identity] {
        &self.identities
    }

    pub fn person_id(&self, person: Id) -> Option<PersonId> {
        Some(*self.identities.get(person)?.id)
    }

    pub fn is_empty(&self) -> bool {
        self.state.players().next().is_none()
    }

    /// Keeps the title, the boards and the rules.
    pub fn next(&self, id: NightId) -> Night {
        let mut next = Night { title: self.title.clone(), rules: self.rules, ..Night::new(id) };
        next.record(NightEvent::SetBoards(self.state.boards()).aside());
        if self.state.keeps_beginners_board() {
            next.record(NightEvent::KeepBeginnersBoard(true).aside());
        }
        next
    }

    /// Returns whether it was taken. One that cannot happen now changes nothing.
    pub fn record(&mut self, event: NightEvent) -> bool {
        let is_taken = Rc::make_mut(&mut self.state).record(event).is_some();
        for person in self.identities.len()..self.state.people().len() {
            self.identities.push(Identity::new(self.birth_id(person)));
        }
        is_taken
    }

    /// Returns the setting as it was.
    pub fn set(&mut self, setting: NightSetting, now: Milliseconds) -> NightSetting {
        use std::mem::replace;
        let dates = &mut self.changed;
        let (date, was) = match setting {
            NightSetting::Title(it) => {
                (&mut dates.title, NightSetting::Title(replace(&mut self.title, it)))
            }
            NightSetting::Rules(it) => {
                (&mut dates.rules, NightSetting::Rules(replace(&mut self.rules, it)))
            }
            NightSetting::Reminder(it) => {
                (&mut dates.reminder, NightSetting::Reminder(replace(&mut self.reminder, it)))
            }
            NightSetting::Rehearsal(it) => {
                (&mut dates.rehearsal, NightSetting::Rehearsal(replace(&mut self.rehearsal, it)))
            }
        };
        *date = now.max(date.saturating_add(1));
        was
    }

    /// Whether it is a copy of the other with all its events, and perhaps more.
    pub fn continues(&self, other: &Night) -> bool {
        self.id == other.id && self.state.log().starts_with(other.state.log())
    }

    /// The game of the two who sit at the screen now, once they have begun it.
    pub fn screen_game(&self) -> Option<&ScreenGame> {
        Some(&self.screen.get(&self.state.first_sitting(SCREEN)?)?.1)
    }

    pub fn set_screen_game(&mut self, game: ScreenGame, now: Milliseconds) {
        let Some(sitting) = self.state.first_sitting(SCREEN) else { return };
        let latest = self.screen.values().map(|it| it.0.saturating_add(1)).fold(now, u64::max);
        self.screen.insert(sitting, (latest, game));
        self.forget_old_screen_games();
    }

    /// Whether a move has been made on the screen. Until then, the starter can be chosen again.
    pub fn is_playing(&self) -> bool {
        self.screen_game().is_some_and(|record| !record.game.moves().is_empty())
    }

    /// As random as the night's own id, and the same in each copy of it.
    pub(crate) fn birth_id(&self, person: Id) -> PersonId {
        let name = self.state.name_at_joining(person).map_or("", String::as_str);
        fixed_id([format!("{} {person} {name}", self.id)])
    }

    pub(crate) fn forget_old_screen_games(&mut self) {
        while self.screen.len() > MOST_SCREEN_GAMES {
            let oldest = self.screen.iter().min_by_key(|(_, it)| it.0).map(|(&sitting, _)| sitting);
            self.screen.retain(|&sitting, _| Some(sitting) != oldest);
        }
    }

    pub(crate) fn show_names(&mut self) -> Option<()> {
        for (person, identity) in self.identities.iter().enumerate() {
            if let Some(name) =
                identity.name.as_ref().filter(|it| *it != self.state.known_name(person))
            {
                Rc::make_mut(&mut self.state).set_name(person, name)?;
            }
        }
        Some(())
    }
}
