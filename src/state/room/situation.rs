//! Where a guest stands in the night, and what players have said of their games.

use ayo_live::InviteCode;
use ayo_live::night::{GuestAsk, GuestRefusal, ResultReport, RoomScene};

use super::Room;
use super::guest::RoomGuest;
use crate::msg;
use crate::state::night::{NightState, Id, Night, NightPhase, Pair, Sitting, board_title};
use crate::state::text::Message;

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

impl RoomGuest {
    /// `None` until they have a name.
    pub fn situation(&self) -> Option<Situation> {
        let (person, state) = (self.person()?, &self.night.as_ref()?.state);
        if let Some((board, pair)) = state.occupied().find(|(_, pair)| pair.contains(&person)) {
            let sitting = state.sitting(board)?;
            let table = self.scene.tables.iter().find(|it| it.0 == sitting).map(|it| it.1);
            let opponent = pair[usize::from(pair[0] == person)];
            return Some(Situation::Seated { board, sitting, opponent, table });
        }
        let has_a_tie = || {
            let ties = state.bracket().concat();
            ties.iter().any(|tie| tie.winner.is_none() && tie.players.contains(&Some(person)))
        };
        Some(match (state.phase(), state.queue().iter().position(|&it| it == person)) {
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
        let state = &self.night.as_ref()?.state;
        Some(match self.situation()? {
            Situation::Early => msg!("guest-early"),
            Situation::Queuing(place) => msg!("guest-queuing", place = place),
            Situation::Seated { board, opponent, .. } => {
                let opponent = state.name(opponent).to_owned();
                msg!("guest-call", board = board_title(board), opponent = opponent)
            }
            Situation::Through => msg!("guest-through"),
            Situation::Watching => match state.knockout_winner() {
                Some(winner) => msg!("news-champion", name = state.name(winner).to_owned()),
                None if state.is_in_knockout() => msg!("guest-watching"),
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
        self.night.as_ref().is_some_and(|night| night.state.is_in_knockout())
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
        let (person, state) = (self.person()?, &self.night.as_ref()?.state);
        let unheard = self.unheard().rev().find_map(|ask| match *ask {
            GuestAsk::Report(it) if Some(it.sitting) == state.sitting_of(person) => Some(it),
            _ => None,
        });
        unheard.or(self.report_of(person))
    }

    fn report_of(&self, person: Id) -> Option<ResultReport> {
        let sitting = self.night.as_ref()?.state.sitting_of(person)?;
        let mut reports = self.scene.reports.iter();
        reports.find(|it| (it.0, it.1.sitting) == (person, sitting)).map(|it| it.1)
    }

    /// While they have a game to play.
    pub fn call(&self) -> Option<Message> {
        self.headline().filter(|_| matches!(self.situation(), Some(Situation::Seated { .. })))
    }
}

impl Room {
    /// What players have said of their games, by board, until it is agreed.
    pub fn reports(&self) -> Vec<(usize, Message)> {
        let Some((Night { state, .. }, scene)) = self.view() else { return Vec::new() };
        let name = |person: Id| state.people().get(person).map(|it| it.name.clone());
        let said = |&(person, report): &(Id, ResultReport)| {
            let message = match report.winner {
                None => msg!("report-said.draw"),
                Some(winner) if winner == person => msg!("report-said.won"),
                Some(winner) => msg!("report-said", winner = name(winner)?),
            };
            Some((state.board_of_sitting(report.sitting)?, message.with("name", name(person)?)))
        };
        scene.reports.iter().filter_map(said).collect()
    }
}

/// The first two in the queue who have phones, while games are being begun.
pub fn next_pair_with_phones(state: &NightState, scene: &RoomScene) -> Option<Pair> {
    let mut ready = state.queue().iter().copied().filter(|it| scene.claimed.contains(it));
    (state.phase() == NightPhase::WinnerStaysOn).then_some([ready.next()?, ready.next()?])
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
        GuestRefusal::NotNow => msg!("guest-refused"),
    }
}
