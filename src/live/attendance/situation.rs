//! Where a guest stands in the night, and what players have said of their games.

use ayo_live::InviteCode;
use ayo_live::night::{GuestAsk, GuestRefusal, ResultReport, Seen};
use ayo_night::{Id, NightPhase, Sitting};

use super::Attendance;
use crate::common::night::board_title;
use crate::common::text::Message;
use crate::msg;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Situation {
    /// The night has not started.
    Early,
    /// With their place, from 1.
    Queuing(usize),
    Seated {
        board: usize,
        sitting: Sitting,
        opponent: Id,
        table: Option<InviteCode>,
    },
    /// They have a game to come in the knockout.
    Through,
    /// They have no game to come, unless a knockout begins.
    Watching,
    Away,
    Over,
}

impl Attendance {
    /// `None` until they have a name.
    pub fn situation(&self) -> Option<Situation> {
        let (person, wall) = (self.person()?, &self.night.as_ref()?.wall);
        if let Some((board, pair)) = wall.occupied().find(|(_, pair)| pair.contains(&person)) {
            let sitting = wall.sitting(board)?;
            let table = self.night.as_ref()?.view.table(sitting);
            let opponent = pair[usize::from(pair[0] == person)];
            return Some(Situation::Seated { board, sitting, opponent, table });
        }
        let has_a_tie = || {
            let ties = wall.bracket().concat();
            ties.iter().any(|tie| tie.winner.is_none() && tie.players.contains(&Some(person)))
        };
        Some(match (wall.phase(), wall.queue().iter().position(|&it| it == person)) {
            (NightPhase::Ended, _) => Situation::Over,
            (_, None) => Situation::Away,
            (NightPhase::NotStarted, _) => Situation::Early,
            (NightPhase::WinnerStaysOn, Some(ahead)) => Situation::Queuing(ahead + 1),
            (NightPhase::Knockout, _) if has_a_tie() => Situation::Through,
            _ => Situation::Watching,
        })
    }

    /// The situation in one line.
    pub fn headline(&self) -> Option<Message> {
        let wall = &self.night.as_ref()?.wall;
        Some(match self.situation()? {
            Situation::Early => msg!("guest-early"),
            Situation::Queuing(place) => msg!("guest-queuing", place = place),
            Situation::Seated { board, opponent, .. } => {
                let opponent = wall.name(opponent).to_owned();
                msg!("guest-call", board = board_title(board), opponent = opponent)
            }
            Situation::Through => msg!("guest-through"),
            Situation::Watching => match wall.knockout_winner() {
                Some(winner) => msg!("news-champion", name = wall.name(winner).to_owned()),
                None if wall.is_in_knockout() => msg!("guest-watching"),
                None => msg!("guest-last-games"),
            },
            Situation::Away => msg!("guest-away"),
            Situation::Over => msg!("guest-over"),
        })
    }

    /// What their opponent has said of the game, while they have said nothing.
    pub fn report_to_agree(&self) -> Option<ResultReport> {
        self.opponents_report().filter(|_| !self.has_reported())
    }

    pub fn is_in_dispute(&self) -> bool {
        self.own_report().zip(self.opponents_report()).is_some_and(|(own, theirs)| own != theirs)
    }

    /// Whether leaving would cost them their place in the knockout.
    pub fn has_a_tie(&self) -> bool {
        self.night.as_ref().is_some_and(|night| night.wall.is_in_knockout())
            && matches!(self.situation(), Some(Situation::Seated { .. } | Situation::Through))
    }

    fn opponents_report(&self) -> Option<ResultReport> {
        let Situation::Seated { opponent, .. } = self.situation()? else { return None };
        self.report_of(opponent)
    }

    pub fn has_reported(&self) -> bool {
        self.own_report().is_some()
    }

    /// Even if it is still on its way.
    fn own_report(&self) -> Option<ResultReport> {
        let (person, wall) = (self.person()?, &self.night.as_ref()?.wall);
        let unheard = self.unheard().rev().find_map(|ask| match *ask {
            GuestAsk::Report(it) if Some(it.sitting) == wall.sitting_of(person) => Some(it),
            _ => None,
        });
        unheard.or(self.report_of(person))
    }

    fn report_of(&self, person: Id) -> Option<ResultReport> {
        let sitting = self.night.as_ref()?.wall.sitting_of(person)?;
        let mut reports = self.night.as_ref()?.view.reports();
        reports.find(|it| (it.0, it.1.sitting) == (person, sitting)).map(|it| it.1)
    }

    /// It says where they stand now, so that it cannot cost them a game that they have yet to hear of.
    pub fn leaving(&self) -> GuestAsk {
        let seen = self
            .person()
            .zip(self.night.as_ref())
            .map(|(person, night)| Seen::of(person, &night.wall));
        GuestAsk::Leave { seen: seen.unwrap_or_default() }
    }

    /// While they have a game to play.
    pub fn call(&self) -> Option<Message> {
        self.headline().filter(|_| matches!(self.situation(), Some(Situation::Seated { .. })))
    }
}

pub fn guest_refusal(refusal: GuestRefusal) -> Message {
    match refusal {
        GuestRefusal::DoorClosed => msg!("guest-refused.door-closed"),
        GuestRefusal::NoName => msg!("guest-refused.no-name"),
        GuestRefusal::NameTaken => msg!("guest-refused.name-taken"),
        GuestRefusal::NightFull => msg!("guest-refused.night-full"),
        GuestRefusal::TurnedAway => msg!("guest-refused.turned-away"),
        GuestRefusal::VoteClosed => msg!("guest-refused.vote-closed"),
        GuestRefusal::NotYourGame => msg!("guest-refused.not-your-game"),
        GuestRefusal::WrongCode => msg!("guest-refused.wrong-code"),
        GuestRefusal::TooManyTries => msg!("guest-refused.too-many-tries"),
        GuestRefusal::NotAHost => msg!("guest-refused.not-a-host"),
        GuestRefusal::TooManyChanges => msg!("guest-refused.too-many-changes"),
        GuestRefusal::ResultPending => msg!("guest-refused.result-pending"),
        GuestRefusal::ResultDiffers => msg!("guest-refused.result-differs"),
        GuestRefusal::NotNow => msg!("guest-refused"),
    }
}
