//! A night as the room sees it, on the wall or on a phone.

use ayo_live::night::{Door, HostOrder, NightView, ResultReport};
use ayo_night::{Id, Night, NightPhase, Pair, Person, Wall};

use crate::common::page::OwnAction;
use crate::common::text::Message;
use crate::msg;
use crate::rules::Rules;

#[derive(Clone, Debug, PartialEq)]
pub struct ShownNight {
    pub view: NightView,
    /// Follows from the view.
    pub wall: Wall,
}

/// A night's title as typed, or else the usual one.
pub fn night_heading(title: &str) -> Message {
    match title.trim() {
        "" => msg!("games-night"),
        title => msg!("as-typed", text = title.to_owned()),
    }
}

impl ShownNight {
    pub fn of(night: &Night) -> ShownNight {
        ShownNight { view: NightView::of(night), wall: Wall::clone(&night.state) }
    }

    /// `None` if the view makes no sense.
    pub fn from_view(view: NightView) -> Option<ShownNight> {
        Some(ShownNight { wall: view.wall()?, view })
    }

    pub fn heading(&self) -> Message {
        night_heading(&self.view.header.title)
    }

    pub fn rules(&self) -> Rules {
        self.view.header.rules
    }

    pub fn door(&self) -> Door {
        self.view.header.door
    }

    /// The people who have a phone.
    pub fn with_phones(&self) -> impl Iterator<Item = (Id, &Person)> {
        self.wall.players().filter(|&(person, _)| self.view.has_phone(person))
    }

    /// What players have said of their games, by board, until it is agreed.
    pub fn reports(&self) -> Vec<(usize, Message)> {
        let name = |person: Id| self.wall.people().get(person).map(|it| it.name.clone());
        let said = |(person, report): (Id, ResultReport)| {
            let message = match report.winner {
                None => msg!("report-said.draw"),
                Some(winner) if winner == person => msg!("report-said.won"),
                Some(winner) => msg!("report-said", winner = name(winner)?),
            };
            Some((self.wall.board_of_sitting(report.sitting)?, message.with("name", name(person)?)))
        };
        self.view.reports().filter_map(said).collect()
    }

    /// The first two in the queue who have phones, while games are being begun.
    pub fn next_pair_with_phones(&self) -> Option<Pair> {
        let mut ready = self.wall.queue().iter().copied().filter(|&it| self.view.has_phone(it));
        (self.wall.phase() == NightPhase::WinnerStaysOn).then_some([ready.next()?, ready.next()?])
    }
}

/// From the laptop, or from a host's phone.
impl OwnAction for HostOrder {}
