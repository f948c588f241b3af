//! Who a phone is. A name that may mean someone else is never taken for them, or for a stranger, unasked.

use ayo_night::{
    Arrival, Evening, Id, NightEvent, PersonId, RemovalCause, clean_name, folded, is_on_phones,
};

use super::guests::{MOST_NAMESAKES, NameQuestion};
use super::judge::{Judged, NightJudge};
use super::note::GuestRefusal::{self, NotNow};
use super::request::{Door, GuestId};

impl NightJudge<'_> {
    /// A name that is on tonight's list, letter for letter, is picked from it.
    pub(super) fn join(&mut self, guest: &GuestId, typed: &str) -> Judged {
        let name = clean_name(typed).map_err(|_| GuestRefusal::NoName)?;
        self.check_door()?;
        let listed = self
            .night
            .state
            .players()
            .find(|(person, it)| it.name == name && self.guests.guest_of(*person).is_none());
        match listed.map(|(person, _)| person) {
            Some(person) => self.claim(guest, person),
            None if self.ask_which(guest, &name, false)? => Ok(()),
            None => self.arrive(guest, Arrival { name, id: None }),
        }
    }

    /// A phone from before people had ids knows only its name.
    pub(super) fn rejoin(&mut self, guest: &GuestId, typed: &str, id: Option<PersonId>) -> Judged {
        self.check_door()?;
        let known = match id {
            Some(id) => self.season.person(id, self.night),
            None => {
                self.season.lookalikes(typed, self.night).into_iter().find(|it| it.name == typed)
            }
        };
        match known {
            Some(known) => self.arrive(guest, known.into()),
            None => self.join(guest, typed),
        }
    }

    pub(super) fn claim(&mut self, guest: &GuestId, person: Id) -> Judged {
        self.check_door()?;
        let (_, id) = self.night.members().find(|it| it.0 == person).ok_or(NotNow)?;
        if self.guests.guest_of(person).is_some() {
            return Err(GuestRefusal::NameTaken);
        }
        self.arrive(guest, Arrival { name: self.night.state.name(person).into(), id: Some(id) })
    }

    /// It waits for the host, even at a closed door, where the answer must not tell who is inside.
    pub(super) fn reclaim(&mut self, guest: &GuestId, typed: &str) -> Judged {
        let name = clean_name(typed).map_err(|_| GuestRefusal::NoName)?;
        let inside =
            self.season.lookalikes(&name, self.night).into_iter().find(|it| it.tonight.is_some());
        self.wait(guest, Arrival { name, id: inside.map(|it| it.id) })
    }

    pub(super) fn identify(
        &mut self,
        guest: &GuestId,
        question: Option<NameQuestion>,
        namesake: Option<usize>,
    ) -> Judged {
        let NameQuestion { typed, namesakes, is_for_another } = question.ok_or(NotNow)?;
        let arrival = match namesake {
            Some(place) => namesakes
                .get(place)
                .and_then(|it| self.season.person(it.0, self.night))
                .ok_or(NotNow)?
                .into(),
            None => Arrival { name: typed, id: None },
        };
        match self.guest(guest) {
            it if is_for_another && it.is_host => self.let_in(arrival, false).map(|_| ()),
            it if is_for_another || it.person.is_some() => Err(NotNow),
            _ => self.check_door().and_then(|()| self.arrive(guest, arrival)),
        }
    }

    /// Games that were played under the name stay with it, for the host to move. So does one that
    /// has been reported, or is being played on phones.
    pub(super) fn disown(&mut self, guest: &GuestId) -> Judged {
        self.spend_a_change(guest)?;
        let record = self.guest(guest);
        let (person, brought_person) = (record.person, record.brought_person);
        (record.waiting, record.waiting_as) = (None, None);
        let Some(person) = person else { return Ok(()) };
        let has_played = self.has_game_at_stake(person)
            || self.night.state.people().get(person).is_none_or(|it| it.record.games > 0);
        self.guests.release(person);
        if brought_person && !has_played {
            Evening::of_guest(self.night, self.season, self.today)
                .record(NightEvent::Remove(person));
        }
        Ok(())
    }

    fn has_game_at_stake(&self, person: Id) -> bool {
        let state = &self.night.state;
        let mut reports = self.guests.records.values().filter_map(|it| it.report);
        state.board_of(person).is_some_and(is_on_phones)
            || reports.any(|it| Some(it.sitting) == state.sitting_of(person))
    }

    /// From a host's phone, which is asked the same question as a guest's.
    pub(super) fn add(&mut self, host: Option<&GuestId>, typed: &str) -> Judged {
        let name = clean_name(typed).map_err(|_| GuestRefusal::NoName)?;
        let exact =
            self.season.lookalikes(&name, self.night).into_iter().find(|it| it.name == name);
        match (exact, host) {
            (Some(known), _) => self.let_in(known.into(), false).map(|_| ()),
            (None, Some(host)) if self.ask_which(host, &name, true)? => Ok(()),
            _ => self.let_in(Arrival { name, id: None }, false).map(|_| ()),
        }
    }

    /// The host's one tap, which takes the name from any phone that has it.
    pub(super) fn admit(&mut self, guest: &GuestId) -> Judged {
        let record = self.guests.records.get_mut(guest).ok_or(NotNow)?;
        let (name, id) = (record.waiting.take().ok_or(NotNow)?, record.waiting_as.take());
        // A room that was saved before people had ids says only the name.
        let id = id.or_else(|| self.night.person_id(self.night.state.named(&name)?));
        let refusal = self.give(guest, Arrival { name, id }, false).err();
        self.guest(guest).refusal = refusal;
        Ok(())
    }

    /// Returns whether there was anyone to ask about. Each question counts, so that a stranger
    /// cannot go through the season's names.
    fn ask_which(
        &mut self,
        guest: &GuestId,
        name: &str,
        is_for_another: bool,
    ) -> Result<bool, GuestRefusal> {
        if !is_for_another {
            self.spend_a_change(guest)?;
        }
        let alike = self.season.lookalikes(name, self.night).into_iter();
        let is_removed = |id| {
            self.night.state.removed().any(|(person, it)| {
                it.cause == RemovalCause::Host && self.night.person_id(person) == Some(id)
            })
        };
        let namesakes = Vec::from_iter(
            alike.filter(|it| !is_removed(it.id)).map(|it| (it.id, it.name)).take(MOST_NAMESAKES),
        );
        let question = (!namesakes.is_empty()).then(|| NameQuestion {
            typed: name.into(),
            namesakes,
            is_for_another,
        });
        self.guest(guest).question = question;
        Ok(self.guest(guest).question.is_some())
    }

    fn arrive(&mut self, guest: &GuestId, arrival: Arrival) -> Judged {
        let listed = arrival.id.and_then(|id| self.night.member(id));
        if listed.is_none() {
            self.check_name(&arrival.name)?;
        }
        let removal = self.night.removed_as(&arrival).and_then(|it| self.night.state.removal(it));
        let needs_host = removal.is_some_and(|it| it.cause == RemovalCause::Host)
            || listed.map_or(self.guests.door == Door::Approval, |it| {
                self.guests.guest_of(it).is_some()
            })
            || self.guest(guest).needs_approval;
        if needs_host { self.wait(guest, arrival) } else { self.give(guest, arrival, true) }
    }

    fn wait(&mut self, guest: &GuestId, Arrival { name, id }: Arrival) -> Judged {
        let record = self.guest(guest);
        (record.waiting, record.waiting_as) = (Some(name), id);
        Ok(())
    }

    fn give(&mut self, guest: &GuestId, arrival: Arrival, is_by_guest: bool) -> Judged {
        let listed = arrival.id.and_then(|id| self.night.member(id));
        let person = listed.map_or_else(|| self.let_in(arrival, is_by_guest), Ok)?;
        let report = self.guests.guest_of(person).and_then(|(_, it)| it.report);
        self.guests.release(person);
        let record = self.guest(guest);
        (record.person, record.brought_person, record.report) =
            (Some(person), listed.is_none(), report);
        (record.waiting, record.waiting_as, record.was) = (None, None, None);
        Ok(())
    }

    fn let_in(&mut self, arrival: Arrival, is_by_guest: bool) -> Result<Id, GuestRefusal> {
        if arrival.id.and_then(|id| self.night.member(id)).is_none() {
            self.check_name(&arrival.name)?;
        }
        let refusal = if self.night.state.has_ended() {
            GuestRefusal::DoorClosed
        } else {
            GuestRefusal::NightFull
        };
        let evening = if is_by_guest { Evening::of_guest } else { Evening::of_host };
        evening(self.night, self.season, self.today).admit(arrival).ok_or(refusal)
    }

    fn check_name(&self, name: &str) -> Judged {
        let is_taken = self.night.state.players().any(|(_, it)| folded(&it.name) == folded(name));
        if is_taken { Err(GuestRefusal::NameTaken) } else { Ok(()) }
    }

    fn check_door(&self) -> Judged {
        if self.guests.door == Door::Closed { Err(GuestRefusal::DoorClosed) } else { Ok(()) }
    }
}
