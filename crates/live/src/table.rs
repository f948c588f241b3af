//! A table's log, and the state that follows from it.

use std::cmp::Ordering;

use ayo_rules::{Ending, Game, Outcome, Position, Side};
use serde::{Deserialize, Serialize};

use crate::{Fist, InviteCode, OfferKind, SeatName, TableEvent, TableSetup};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TablePhase {
    /// A seat is free.
    Waiting,
    Hiding {
        hider: Side,
    },
    Guessing {
        guesser: Side,
    },
    Playing,
    Over {
        outcome: Outcome,
        ending: LiveEnding,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LiveEnding {
    OnTheBoard(Ending),
    Resignation,
    AgreedDraw,
    OutOfTime,
}

/// A game that a rematch has followed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FinishedGame {
    pub game: Game,
    pub outcome: Outcome,
    pub ending: LiveEnding,
}

/// An offer that waits for an answer. A draw and a take-back may stand side by side.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StandingOffer {
    pub by: Side,
    pub kind: OfferKind,
    /// Of the event that made it. Only someone who has seen that can answer.
    pub number: usize,
}

/// The table at which a game has gone on, after a player lost their secret.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sequel {
    /// The player who agreed to it.
    pub by: Side,
    pub room: InviteCode,
    /// Nobody has moved at the old table since.
    pub is_current: bool,
}

/// A set-up and a numbered log of events. All else is worked out from them, and is not stored.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "TableLog", into = "TableLog")]
pub struct LiveTable {
    log: TableLog,
    names: [Option<SeatName>; 2],
    phase: TablePhase,
    game: Game,
    earlier_games: Vec<FinishedGame>,
    offers: Vec<StandingOffer>,
    /// The side that a watcher says is theirs, and the number of the event in which they did.
    claim: Option<(Side, usize)>,
    sequel: Option<Sequel>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct TableLog {
    setup: TableSetup,
    events: Vec<TableEvent>,
}

impl LiveTable {
    pub fn new(setup: TableSetup, events: impl IntoIterator<Item = TableEvent>) -> LiveTable {
        let mut table = LiveTable {
            log: TableLog { setup, events: Vec::new() },
            names: [None, None],
            phase: TablePhase::Waiting,
            game: Game::new(setup.rules, setup.position.unwrap_or_default()),
            earlier_games: Vec::new(),
            offers: Vec::new(),
            claim: None,
            sequel: None,
        };
        events.into_iter().for_each(|event| table.record(event));
        table
    }

    pub fn setup(&self) -> TableSetup {
        self.log.setup
    }

    pub fn events(&self) -> &[TableEvent] {
        &self.log.events
    }

    pub fn phase(&self) -> TablePhase {
        self.phase
    }

    /// The game on the board. Until the guess, its player to move means nothing.
    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn earlier_games(&self) -> &[FinishedGame] {
        &self.earlier_games
    }

    /// The name of whoever sits there, or `None` for a free seat.
    pub fn name(&self, side: Side) -> Option<&SeatName> {
        self.names[side.index()].as_ref()
    }

    pub fn free_seat(&self) -> Option<Side> {
        let host = self.setup().host;
        [host, host.opponent()].into_iter().find(|&side| self.name(side).is_none())
    }

    /// Who must hide, guess or move.
    pub fn to_act(&self) -> Option<Side> {
        match self.phase {
            TablePhase::Hiding { hider: side } | TablePhase::Guessing { guesser: side } => {
                Some(side)
            }
            TablePhase::Playing => Some(self.game.position().to_move()),
            TablePhase::Waiting | TablePhase::Over { .. } => None,
        }
    }

    /// The oldest first.
    pub fn offers(&self) -> &[StandingOffer] {
        &self.offers
    }

    pub fn offer(&self, by: Side, kind: OfferKind) -> Option<StandingOffer> {
        self.offers.iter().copied().find(|offer| (offer.by, offer.kind) == (by, kind))
    }

    /// The side that a watcher says is theirs, until its opponent answers or its holder moves.
    pub fn claimed_side(&self) -> Option<Side> {
        Some(self.claim?.0)
    }

    pub fn sequel(&self) -> Option<Sequel> {
        self.sequel
    }

    /// Whether a game has two players, and is not over.
    pub fn is_under_way(&self) -> bool {
        self.to_act().is_some()
    }

    /// How often the host has hidden the seed while waiting for someone to sit down.
    pub fn early_hidings(&self) -> usize {
        self.events().iter().filter(|event| matches!(event, TableEvent::HidEarly { .. })).count()
    }

    /// The log of a new table with this set-up, at which the game stands as it does here.
    pub fn log_of_sequel(&self) -> Vec<TableEvent> {
        let (host, guest) = (self.setup().host, self.setup().host.opponent());
        let sat = |by| TableEvent::Sat { by, name: self.name(by).cloned().unwrap_or_default() };
        let mut events = vec![sat(host), sat(guest)];
        match self.phase {
            TablePhase::Guessing { .. } => {
                events.push(TableEvent::Hid { by: host, seed: self.hidden_seed() });
            }
            // A rematch has no fists of its own, so these are whichever give it its starter.
            TablePhase::Playing if self.setup().position.is_none() => {
                let (seed, starter) = (Some(Fist::Left), self.game.start().to_move());
                let guess = if starter == guest { Fist::Left } else { Fist::Right };
                events.push(TableEvent::Hid { by: host, seed });
                events.push(TableEvent::Guessed { by: guest, guess, seed });
            }
            _ => {}
        }
        events.extend(self.game.moves().iter().map(|&house| TableEvent::Moved { house }));
        events
    }

    /// How many games at this table have ended so.
    pub fn score(&self, outcome: Outcome) -> usize {
        let earlier = self.earlier_games.iter().filter(|game| game.outcome == outcome).count();
        let last = matches!(self.phase, TablePhase::Over { outcome: last, .. } if last == outcome);
        earlier + usize::from(last)
    }

    /// The player with more seeds in store.
    pub fn leader(&self) -> Option<Side> {
        let [south, north] = self.game.position().stores();
        match south.cmp(&north) {
            Ordering::Greater => Some(Side::South),
            Ordering::Less => Some(Side::North),
            Ordering::Equal => None,
        }
    }

    /// Adds an event that has been judged.
    pub(crate) fn record(&mut self, event: TableEvent) {
        let number = self.events().len() + 1;
        match event {
            TableEvent::Sat { by, ref name } => {
                self.names[by.index()] = Some(name.clone());
                match (self.free_seat(), self.setup().position) {
                    (Some(_), _) => {}
                    (None, Some(position)) => self.start(position),
                    (None, None) => self.phase = TablePhase::Hiding { hider: self.setup().host },
                }
            }
            TableEvent::Renamed { by, ref name } => self.names[by.index()] = Some(name.clone()),
            TableEvent::Hid { by, .. } => {
                self.phase = TablePhase::Guessing { guesser: by.opponent() };
            }
            TableEvent::Guessed { by, guess, seed: Some(seed) } => {
                self.start(Position::start(if guess == seed { by } else { by.opponent() }));
            }
            TableEvent::Moved { house } => {
                if self.game.play(house).is_ok() {
                    // A player may offer a draw and then move. Any other offer lapses.
                    self.offers.retain(|it| (it.by, it.kind) == (house.owner(), OfferKind::Draw));
                    self.claim.take_if(|(side, _)| *side == house.owner());
                    self.sequel.iter_mut().for_each(|sequel| sequel.is_current = false);
                    self.end_if_finished();
                }
            }
            TableEvent::Offered { by, offer } => {
                // A log from before offers stood side by side may make the same one again.
                self.withdraw(by, offer);
                self.offers.push(StandingOffer { by, kind: offer, number });
            }
            TableEvent::Accepted { by, offer } => self.agree(by.opponent(), offer),
            TableEvent::Declined { by, offer } => self.withdraw(by.opponent(), offer),
            TableEvent::Claimed { side } => {
                (self.claim, self.sequel) = (Some((side, number)), None)
            }
            TableEvent::ClaimDeclined { .. } => self.claim = None,
            TableEvent::Continued { by, room } => {
                (self.claim, self.sequel) = (None, Some(Sequel { by, room, is_current: true }));
            }
            TableEvent::Resigned { by } => {
                self.end(Outcome::Win(by.opponent()), LiveEnding::Resignation);
            }
            TableEvent::TimedOut { by } => {
                self.end(Outcome::Win(by.opponent()), LiveEnding::OutOfTime);
            }
            TableEvent::HidEarly { .. }
            | TableEvent::Guessed { seed: None, .. }
            | TableEvent::Unknown => {}
        }
        self.log.events.push(event);
    }

    pub(crate) fn hidden_seed(&self) -> Option<Fist> {
        self.events().iter().rev().find_map(|event| match *event {
            TableEvent::Hid { seed, .. } | TableEvent::HidEarly { seed, .. } => seed,
            _ => None,
        })
    }

    pub(crate) fn claim_number(&self) -> Option<usize> {
        Some(self.claim?.1)
    }

    fn withdraw(&mut self, by: Side, kind: OfferKind) {
        self.offers.retain(|offer| (offer.by, offer.kind) != (by, kind));
    }

    fn agree(&mut self, asker: Side, offer: OfferKind) {
        self.offers.retain(|open| open.kind != offer);
        match (offer, self.phase) {
            (OfferKind::Draw, _) => self.end(Outcome::Draw, LiveEnding::AgreedDraw),
            (OfferKind::TakeBack, _) => {
                while self.game.undo().is_some_and(|house| house.owner() != asker) {}
            }
            (OfferKind::Rematch, TablePhase::Over { outcome, ending }) => {
                let starter = self.game.start().to_move().opponent();
                self.earlier_games.push(FinishedGame { game: self.game.clone(), outcome, ending });
                self.start(self.setup().position.unwrap_or(Position::start(starter)));
            }
            (OfferKind::Rematch, _) => {}
        }
    }

    fn start(&mut self, position: Position) {
        self.game = Game::new(self.setup().rules, position);
        self.phase = TablePhase::Playing;
        self.end_if_finished();
    }

    fn end_if_finished(&mut self) {
        if let Some(finish) = self.game.finish() {
            self.end(finish.outcome(), LiveEnding::OnTheBoard(finish.ending));
        }
    }

    fn end(&mut self, outcome: Outcome, ending: LiveEnding) {
        self.phase = TablePhase::Over { outcome, ending };
        self.offers.clear();
        self.claim = None;
    }
}

impl From<TableLog> for LiveTable {
    fn from(log: TableLog) -> LiveTable {
        LiveTable::new(log.setup, log.events)
    }
}

impl From<LiveTable> for TableLog {
    fn from(table: LiveTable) -> TableLog {
        table.log
    }
}
