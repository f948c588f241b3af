//! Who may do what at a night. The host's page alone decides.

use ayo_night::{Day, Deed, Evening, Id, Night, NightEvent, Season, Winner};

use super::guests::{GuestRecord, Guests, GuestsBefore, plain_code};
use super::note::GuestRefusal::{self, NotNow};
use super::request::{GuestAsk, GuestId, GuestRequest, HostOrder, ResultReport, Seen};
use super::talk::Poll;
use crate::{InviteCode, Milliseconds};

/// A night allows this many wrong tries at its host's code, and then one more for each pause.
const MOST_WRONG_CODES: u64 = 5;
const PAUSE_FOR_A_WRONG_CODE_MS: Milliseconds = 60_000;
/// Each is a line of the night, which one guest must not be able to fill.
const MOST_CHANGES: u8 = 60;

pub(super) type Judged = Result<(), GuestRefusal>;

pub struct NightJudge<'a> {
    pub guests: &'a mut Guests,
    pub night: &'a mut Night,
    /// The question that is open to votes.
    pub poll: Option<&'a Poll>,
    pub season: &'a Season,
    pub today: Day,
    pub now: Milliseconds,
    /// The step that Undo would undo.
    pub undo: Option<u64>,
    pub referral: Option<Referral>,
}

/// What an order leaves for the host's page to do, since it reaches beyond tonight's events.
#[derive(Clone, Debug, PartialEq)]
pub enum Referral {
    Undo,
    Rename(Id, String),
    Unite(Id, Id),
    /// It is done, and this would undo it.
    Remember(Deed, GuestsBefore),
}

impl NightJudge<'_> {
    /// A request that has been heard before does nothing.
    pub fn receive(&mut self, id: &GuestId, GuestRequest { number, ask }: GuestRequest) {
        if number > self.guest(id).heard {
            let refusal = self.answer(id, ask).err();
            let guest = self.guest(id);
            (guest.heard, guest.refusal) = (number, refusal);
            self.guests.follow_people(self.night);
        }
    }

    /// The game at a phone table has ended, and the server names the winner's seat.
    pub fn finish_table(&mut self, code: InviteCode, seat: Option<usize>) -> Option<()> {
        let &(sitting, _) = self.guests.tables.iter().find(|(_, table)| table.code == code)?;
        let pair = self.night.state.pair(self.night.state.board_of_sitting(sitting)?)?;
        let winner = seat.and_then(|seat| pair.get(seat).copied());
        self.enter(ResultReport { sitting, winner }).ok()
    }

    /// `phone` gave the order, unless the laptop did.
    pub fn carry_out(&mut self, order: HostOrder, phone: Option<&GuestId>) -> Judged {
        match order {
            HostOrder::Record { event, phase } => {
                phase
                    .is_none_or(|it| it == self.night.state.phase())
                    .then_some(())
                    .ok_or(NotNow)?;
                match NightEvent::read(&event).ok_or(NotNow)? {
                    NightEvent::Join(name) => self.add(phone, &name)?,
                    NightEvent::Rename(person, name) => self.rename(person, &name)?,
                    NightEvent::Unite(from, into) if self.night.state.can_unite(from, into) => {
                        self.referral = Some(Referral::Unite(from, into));
                    }
                    NightEvent::TakeBack | NightEvent::Also(_) | NightEvent::Aside(_) => {
                        return Err(NotNow);
                    }
                    event => self.record(event)?,
                }
            }
            HostOrder::Add { name } => self.add(phone, name.as_str())?,
            HostOrder::Rename { person, name } => self.rename(person, name.as_str())?,
            HostOrder::Result(report) => {
                self.already_entered(report).unwrap_or_else(|| self.enter(report))?
            }
            HostOrder::Undo { step } if self.undo == Some(step) => {
                self.referral = Some(Referral::Undo)
            }
            HostOrder::Admit { guest } => {
                self.undoably(Deed::Answered, |judge| judge.admit(&guest))?
            }
            HostOrder::TurnAway { guest } => self.undoably(Deed::Answered, |judge| {
                let guest = judge.guests.records.get_mut(&guest).ok_or(NotNow)?;
                guest.waiting.take().ok_or(NotNow)?;
                (guest.needs_approval, guest.refusal) = (true, Some(GuestRefusal::TurnedAway));
                Ok(())
            })?,
            HostOrder::Release { person } => self.undoably(Deed::Released, |judge| {
                judge.guests.release(person);
                Ok(())
            })?,
            HostOrder::SetDoor { door } => self.undoably(Deed::Door, |judge| {
                judge.guests.door = door;
                Ok(())
            })?,
            HostOrder::SeatOnPhones { pair }
                if pair.iter().all(|&it| self.guests.guest_of(it).is_some()) =>
            {
                self.record(NightEvent::SeatOnPhones(pair))?;
            }
            HostOrder::Undo { .. } | HostOrder::SeatOnPhones { .. } | HostOrder::Unknown => {
                return Err(NotNow);
            }
        }
        Ok(())
    }

    /// If the night has an event for it, that is undone instead.
    fn undoably(&mut self, deed: Deed, change: impl FnOnce(&mut Self) -> Judged) -> Judged {
        let (before, key) = (self.guests.clone(), self.night.key());
        change(self)?;
        let changes = self.guests.changes_since(&before).filter(|_| self.night.key() == key);
        self.referral = changes.map(|before| Referral::Remember(deed, before));
        Ok(())
    }

    fn rename(&mut self, person: Id, typed: &str) -> Judged {
        let id = self.night.person_id(person).ok_or(NotNow)?;
        self.season.renaming(id, typed, self.night).map_err(|_| GuestRefusal::NameTaken)?;
        self.referral = Some(Referral::Rename(person, typed.into()));
        Ok(())
    }

    fn answer(&mut self, id: &GuestId, ask: GuestAsk) -> Judged {
        let GuestRecord { person, is_host, .. } = *self.guest(id);
        let question = self.guest(id).question.take();
        match (ask, person) {
            (GuestAsk::Rejoin { name, id: known }, None) => self.rejoin(id, name.as_str(), known),
            (GuestAsk::Identify { namesake }, _) => self.identify(id, question, namesake),
            (GuestAsk::Disown, _) => self.disown(id),
            (GuestAsk::Join { name }, None) => self.join(id, name.as_str()),
            (GuestAsk::Claim { person }, None) => self.claim(id, person),
            (GuestAsk::Reclaim { name }, None) => self.reclaim(id, name.as_str()),
            (GuestAsk::Vote(vote), _) => {
                let is_open = self
                    .poll
                    .is_some_and(|it| it.id == vote.poll && it.answers.contains(&vote.answer));
                let guest = self.guest(id);
                (is_open && guest.has_joined()).then_some(()).ok_or(GuestRefusal::VoteClosed)?;
                guest.vote = Some(vote);
                Ok(())
            }
            (GuestAsk::Skip { sitting }, Some(person))
                if sitting == self.night.state.sitting_of(person) =>
            {
                // A game that is over leaves no turn to skip.
                if self.settle_reports(person)? {
                    Ok(())
                } else {
                    self.change_queue(id, NightEvent::Skip(person))
                }
            }
            (GuestAsk::Leave { seen }, Some(person)) if self.may_leave(person, seen) => {
                self.settle_reports(person)?;
                self.change_queue(id, NightEvent::Leave(person))
            }
            (GuestAsk::Return, Some(person)) => self.change_queue(id, NightEvent::Return(person)),
            (GuestAsk::Report(report), person) => self.report(id, person, report),
            (GuestAsk::Unlock { code }, _) => self.unlock(id, &code),
            (GuestAsk::Order { order }, _) if is_host => self.carry_out(order, Some(id)),
            (GuestAsk::Order { .. }, _) => Err(GuestRefusal::NotAHost),
            _ => Err(NotNow),
        }
    }

    /// Whether leaving now gives up nothing that they had not seen.
    fn may_leave(&self, person: Id, seen: Seen) -> bool {
        let now = Seen::of(person, &self.night.state);
        let has_only_finished =
            now.sitting.is_none() && now.games <= seen.games + u32::from(seen.sitting.is_some());
        let is_drawn = now.in_knockout
            && self
                .night
                .state
                .bracket()
                .concat()
                .iter()
                .any(|tie| tie.winner.is_none() && tie.players.contains(&Some(person)));
        now == seen || (has_only_finished && !is_drawn)
    }

    /// Someone who gets up accepts what their opponent has reported, or their own loss. Returns
    /// whether a result was entered.
    fn settle_reports(&mut self, person: Id) -> Result<bool, GuestRefusal> {
        let state = &self.night.state;
        let Some(pair) = state.board_of(person).and_then(|board| state.pair(board)) else {
            return Ok(false);
        };
        let opponent = pair[usize::from(pair[0] == person)];
        let said = |it| {
            self.guests
                .guest_of(it)?
                .1
                .report
                .filter(|it| Some(it.sitting) == state.sitting_of(person))
        };
        match (said(person), said(opponent)) {
            (None, None) => Ok(false),
            (None, Some(report)) => self.enter(report).map(|()| true),
            (Some(report), None) if report.winner == Some(opponent) => {
                self.enter(report).map(|()| true)
            }
            _ => Err(GuestRefusal::ResultPending),
        }
    }

    fn already_entered(&self, report: ResultReport) -> Option<Judged> {
        let game = self.night.state.games().iter().rfind(|game| game.sitting == report.sitting)?;
        Some(if game.won_by() == report.winner { Ok(()) } else { Err(GuestRefusal::ResultDiffers) })
    }

    fn change_queue(&mut self, id: &GuestId, event: NightEvent) -> Judged {
        self.spend_a_change(id)?;
        Evening::of_guest(self.night, self.season, self.today)
            .record(event)
            .then_some(())
            .ok_or(NotNow)
    }

    pub(super) fn spend_a_change(&mut self, id: &GuestId) -> Judged {
        let changes = &mut self.guest(id).changes;
        (*changes < MOST_CHANGES).then(|| *changes += 1).ok_or(GuestRefusal::TooManyChanges)
    }

    /// It counts once the other player has said the same.
    fn report(&mut self, id: &GuestId, person: Option<Id>, report: ResultReport) -> Judged {
        if let Some(judged) = self.already_entered(report) {
            return judged;
        }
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
        Evening::of_host(self.night, self.season, self.today)
            .record(event)
            .then_some(())
            .ok_or(NotNow)
    }

    pub(super) fn guest(&mut self, id: &GuestId) -> &mut GuestRecord {
        self.guests.records.entry(id.clone()).or_default()
    }
}
