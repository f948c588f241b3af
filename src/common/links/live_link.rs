//! A live table, as a link gives it.

use std::num::NonZeroU16;

use ayo_live::{InviteCode, SeatSecret, TableSetup};

use super::error::LinkError;
use super::query::{Link, Reader};
use crate::rules::{Game, Rules, excerpt};

/// A browser sends a fragment to no server, so a seat's secret reaches no log.
pub const SEAT_FRAGMENT: &str = "#seat=";

const MOST_SECONDS: usize = 3600;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LiveLink {
    New(TableSetup),
    Table(InviteCode),
    /// A private link, which brings a seat from another device.
    Seat(InviteCode, SeatSecret),
}

impl LiveLink {
    pub fn code(&self) -> Option<InviteCode> {
        match *self {
            LiveLink::New(_) => None,
            LiveLink::Table(code) | LiveLink::Seat(code, _) => Some(code),
        }
    }

    /// The whole link, to the game at `page`.
    pub fn on(&self, page: &str) -> String {
        let mut link = Link::default();
        self.write(&mut link);
        match self {
            LiveLink::Seat(_, secret) => {
                format!("{page}?{}{SEAT_FRAGMENT}{}", link.query(), secret.reveal())
            }
            _ => format!("{page}?{}", link.query()),
        }
    }

    pub(super) fn read_table(reader: &mut Reader) -> Option<LiveLink> {
        let code = reader.parsed("room", |text| {
            text.parse().map_err(|_| LinkError::InviteCode(excerpt(text)))
        })?;
        let secret = reader.parsed("seat", |text| text.parse().map_err(|_| LinkError::SeatSecret));
        Some(secret.map_or(LiveLink::Table(code), |secret| LiveLink::Seat(code, secret)))
    }

    pub(super) fn read_new(rules: Rules, game: Option<Game>, reader: &mut Reader) -> LiveLink {
        let within = |value: usize| match u16::try_from(value) {
            Ok(seconds) if value <= MOST_SECONDS => Ok(NonZeroU16::new(seconds)),
            _ => Err(LinkError::OutOfRange { name: "clock", value, least: 0, most: MOST_SECONDS }),
        };
        let clock = reader.number("clock").and_then(|value| reader.checked(within(value))?);
        let host = reader.word("side").unwrap_or_default();
        LiveLink::New(TableSetup { rules, host, position: game.map(|it| it.position()), clock })
    }

    /// The secret is never written.
    pub(super) fn write(&self, link: &mut Link) {
        match self {
            LiveLink::New(TableSetup { rules, host, position, clock }) => {
                link.set("rules", rules);
                link.set("side", host);
                position.iter().for_each(|position| link.set("position", position));
                clock.iter().for_each(|seconds| link.set("clock", seconds));
            }
            LiveLink::Table(code) | LiveLink::Seat(code, _) => link.set("room", code),
        }
    }
}
