//! Who may do what at a night. The host's page alone decides.

use ayo_night::{Day, Id, Night, NightEvent, Season, Winner, clean_name, folded};

use super::guests::{GuestRecord, Guests, plain_code};
use super::note::GuestRefusal::{self, NotNow};
use super::request::{Door, GuestAsk, GuestId, GuestRequest, HostOrder, ResultReport};
use super::talk::Poll;
use crate::{InviteCode, Milliseconds};

/// A night allows this many wrong tries at its host's code, and then one more for each pause.
const MOST_WRONG_CODES: u64 = 5;
const PAUSE_FOR_A_WRONG_CODE_MS: Milliseconds = 60_000;
/// Each is a line of the night, which one guest must not be able to fill.
const MOST_CHANGES: u8 = 60;

type Judged = Result<(), GuestRefusal>;

pub struct NightJudge<'a> {
    pub guests: &'a mut Guests,
    pub night: &'a mut Night,
    /// The question that is open to votes.
    pub poll: Option<&'a Poll>,
    pub season: &'a Season,
    pub today: Day,
    pub now: Milliseconds,
}

impl NightJudge<'_> {
    /// A request that has been heard before does nothing.
    pub fn receive(&mut self, id: &GuestId, GuestRequest { number, ask }: GuestRequest) {
        if number > self.guest(id).heard {
            let refusal = self.answer(id, ask).err();
            let guest = self.guest(id);
            (guest.heard, guest.refusal) = (number, refusal);
        }
    }

    /// The game at a phone table has ended, and the server names the winner's seat.
    pub fn finish_table(&mut self, code: InviteCode, seat: Option<usize>) -> Option<()> {
        let &(sitting, _) = self.guests.tables.iter().find(|(_, table)| table.code == code)?;
        let pair = self.night.state.pair(self.night.state.board_of_sitting(sitting)?)?;
        let winner = seat.and_then(|seat| pair.get(seat).copied());
        self.enter(ResultReport { sitting, winner }).ok()
    }

    pub fn carry_out(&mut self, order: HostOrder) -> Judged {
        match order {
            HostOrder::Record { event } => self.record(NightEvent::read(&event).ok_or(NotNow)?)?,
            HostOrder::Result(report) => self.enter(report)?,
            HostOrder::Undo { sitting } => {
                self.night.state.games().last().filter(|it| it.sitting == sitting).ok_or(NotNow)?;
                self.record(NightEvent::Undo)?;
            }
            HostOrder::Admit { guest } => {
                let name = self.take_waiting(&guest)?;
                let admitted = match self.guest(&guest).reclaims.take() {
                    Some(person) => self.move_name(&guest, person),
                    None => self.admit(&guest, name),
                };
                self.guest(&guest).refusal = admitted.err();
            }
            HostOrder::TurnAway { guest } => {
                self.take_waiting(&guest)?;
                let guest = self.guest(&guest);
                (guest.needs_approval, guest.refusal) = (true, Some(GuestRefusal::TurnedAway));
            }
            HostOrder::Release { person } => self.release(person),
            HostOrder::SetDoor { door } => self.guests.door = door,
            HostOrder::SeatOnPhones { pair } => {
                pair.iter()
                    .all(|&it| self.guests.guest_of(it).is_some())
                    .then_some(())
                    .ok_or(NotNow)?;
                self.record(NightEvent::SeatOnPhones(pair))?;
            }
            HostOrder::Unknown => return Err(NotNow),
        }
        Ok(())
    }

    fn answer(&mut self, id: &GuestId, ask: GuestAsk) -> Judged {
        let GuestRecord { person, is_host, .. } = *self.guest(id);
        match (ask, person) {
            (GuestAsk::Join { name }, None) => self.join(id, name.as_str()),
            (GuestAsk::Claim { person }, None) => self.claim(id, person),
            (GuestAsk::Reclaim { name }, None) => self.reclaim(id, name.as_str()),
            (GuestAsk::Vote(vote), _) => {
                let is_open = self
                    .poll
                    .is_some_and(|it| it.id == vote.poll && it.houses.contains(&vote.house));
                let guest = self.guest(id);
                (is_open && guest.has_joined()).then_some(()).ok_or(GuestRefusal::VoteClosed)?;
                guest.vote = Some(vote);
                Ok(())
            }
            (GuestAsk::Skip { sitting }, Some(person))
                if sitting == self.night.state.sitting_of(person) =>
            {
                self.change_queue(id, NightEvent::Skip(person))
            }
            (GuestAsk::Leave, Some(person)) => self.change_queue(id, NightEvent::Leave(person)),
            (GuestAsk::Return, Some(person)) => self.change_queue(id, NightEvent::Return(person)),
            (GuestAsk::Report(report), person) => self.report(id, person, report),
            (GuestAsk::Unlock { code }, _) => self.unlock(id, &code),
            (GuestAsk::Order { order }, _) if is_host => self.carry_out(order),
            (GuestAsk::Order { .. }, _) => Err(GuestRefusal::NotAHost),
            _ => Err(NotNow),
        }
    }

    /// A name that is on the list already is claimed, and not added again.
    fn join(&mut self, id: &GuestId, typed: &str) -> Judged {
        let name = clean_name(typed).map_err(|_| GuestRefusal::NoName)?;
        if let Some(person) = self.person_named(&name) {
            return self.claim(id, person);
        }
        match (self.guests.door, self.guest(id).needs_approval) {
            (Door::Closed, _) => Err(GuestRefusal::DoorClosed),
            (Door::Open, false) => self.admit(id, name),
            _ => {
                let guest = self.guest(id);
                (guest.waiting, guest.reclaims) = (Some(name), None);
                Ok(())
            }
        }
    }

    fn admit(&mut self, id: &GuestId, name: String) -> Judged {
        if self.person_named(&name).is_some() {
            return Err(GuestRefusal::NameTaken);
        }
        let (person, has_ended) = (self.night.state.people().len(), self.night.state.has_ended());
        let refusal = if has_ended { GuestRefusal::DoorClosed } else { GuestRefusal::NightFull };
        self.record(NightEvent::Join(name)).map_err(|_| refusal)?;
        self.give_name(id, person);
        Ok(())
    }

    fn claim(&mut self, id: &GuestId, person: Id) -> Judged {
        self.night.state.people().get(person).filter(|it| !it.is_removed()).ok_or(NotNow)?;
        if self.guests.door == Door::Closed {
            return Err(GuestRefusal::DoorClosed);
        }
        if self.guests.guest_of(person).is_some() {
            return Err(GuestRefusal::NameTaken);
        }
        self.give_name(id, person);
        Ok(())
    }

    /// It waits for the host, even at a closed door, where the answer must not tell who is inside.
    fn reclaim(&mut self, id: &GuestId, typed: &str) -> Judged {
        let name = clean_name(typed).map_err(|_| GuestRefusal::NoName)?;
        let person = self.person_named(&name);
        let guest = self.guest(id);
        (guest.waiting, guest.reclaims) = (Some(name), person);
        Ok(())
    }

    fn move_name(&mut self, id: &GuestId, person: Id) -> Judged {
        self.night.state.people().get(person).filter(|it| !it.is_removed()).ok_or(NotNow)?;
        self.release(person);
        self.give_name(id, person);
        Ok(())
    }

    fn release(&mut self, person: Id) {
        for guest in self.guests.records.values_mut().filter(|it| it.person == Some(person)) {
            (guest.person, guest.vote) = (None, None);
        }
    }

    fn give_name(&mut self, id: &GuestId, person: Id) {
        let guest = self.guest(id);
        (guest.person, guest.waiting, guest.reclaims) = (Some(person), None, None);
    }

    fn change_queue(&mut self, id: &GuestId, event: NightEvent) -> Judged {
        if self.guest(id).changes >= MOST_CHANGES {
            return Err(GuestRefusal::TooManyChanges);
        }
        self.record(event)?;
        self.guest(id).changes += 1;
        Ok(())
    }

    /// It counts once the other player has said the same.
    fn report(&mut self, id: &GuestId, person: Option<Id>, report: ResultReport) -> Judged {
        let board = self.night.state.board_of_sitting(report.sitting).ok_or(NotNow)?;
        let pair = self.night.state.pair(board).ok_or(NotNow)?;
        let is_theirs = |person: Id| pair.contains(&person);
        if !person.is_some_and(is_theirs) || !report.winner.is_none_or(is_theirs) {
            return Err(GuestRefusal::NotYourGame);
        }
        self.guest(id).report = Some(report);
        let agrees =
            |&it: &Id| self.guests.guest_of(it).is_some_and(|(_, it)| it.report == Some(report));
        if pair.iter().all(agrees) { self.enter(report) } else { Ok(()) }
    }

    fn enter(&mut self, ResultReport { sitting, winner }: ResultReport) -> Judged {
        let board = self.night.state.board_of_sitting(sitting).ok_or(NotNow)?;
        let winner = match (winner, self.night.state.pair(board).ok_or(NotNow)?) {
            (None, _) => Winner::Neither,
            (Some(winner), [first, _]) if winner == first => Winner::First,
            (Some(winner), [_, second]) if winner == second => Winner::Second,
            _ => return Err(NotNow),
        };
        self.record(NightEvent::Result { board, winner })
    }

    fn unlock(&mut self, id: &GuestId, typed: &str) -> Judged {
        let is_right = self.guests.has_host_code() && plain_code(typed) == self.guests.host_code;
        let locked_until = self.guests.locked_until.max(self.now);
        if locked_until - self.now > (MOST_WRONG_CODES - 1) * PAUSE_FOR_A_WRONG_CODE_MS {
            return Err(GuestRefusal::TooManyTries);
        }
        self.guests.locked_until = locked_until + u64::from(!is_right) * PAUSE_FOR_A_WRONG_CODE_MS;
        self.guest(id).is_host = is_right;
        is_right.then_some(()).ok_or(GuestRefusal::WrongCode)
    }

    fn record(&mut self, event: NightEvent) -> Judged {
        self.night.record_tonight([event], self.season, self.today).then_some(()).ok_or(NotNow)
    }

    fn guest(&mut self, id: &GuestId) -> &mut GuestRecord {
        self.guests.records.entry(id.clone()).or_default()
    }

    fn take_waiting(&mut self, id: &GuestId) -> Result<String, GuestRefusal> {
        self.guests.records.get_mut(id).and_then(|guest| guest.waiting.take()).ok_or(NotNow)
    }

    /// Of people with one name, the first who has no phone.
    fn person_named(&self, name: &str) -> Option<Id> {
        let name = folded(name);
        let namesakes = self.night.state.players().filter(|(_, it)| folded(&it.name) == name);
        namesakes.map(|(person, _)| person).min_by_key(|&it| self.guests.guest_of(it).is_some())
    }
}
