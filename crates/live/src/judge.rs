//! Who may do what at a table. The server and the page both ask here.

use ayo_rules::Side;

use crate::{
    Ask, FixedPhrase, LiveRefusal, LiveTable, OfferKind, TableEvent, TablePhase, TableRequest,
};

/// The most events at one table, apart from renames.
const MAX_EVENTS: usize = 10_000;
/// For each seat. All else waits on the opponent, so only renames could fill a log unaided.
const MAX_RENAMES: usize = 100;
/// How often a host may choose a hand, while nobody has sat down.
const MAX_EARLY_HIDINGS: usize = 20;

impl LiveTable {
    /// The event that a request from `seat` adds to the log, or `None` if it is there already.
    pub fn judge(
        &self,
        seat: Option<Side>,
        request: &TableRequest,
    ) -> Result<Option<TableEvent>, LiveRefusal> {
        let TableRequest { after, ask, .. } = request;
        let unseen = self.events().get(*after..).ok_or(LiveRefusal::Overtaken);
        let by = match (ask, seat) {
            (&Ask::Claim { side }, None) => return self.judge_claim(side, unseen?),
            (Ask::Sit { .. }, Some(_)) => return Ok(None),
            (Ask::Sit { .. }, None) => self.free_seat().ok_or(LiveRefusal::SeatTaken)?,
            (_, seat) => seat.ok_or(LiveRefusal::NotSeated)?,
        };
        let unseen = unseen?;
        if unseen.iter().any(|event| event.asked_by() == Some(by) && fulfils(event, ask)) {
            return Ok(None);
        }
        if unseen.iter().any(|event| overtakes(event, ask)) {
            return Err(LiveRefusal::Overtaken);
        }
        if self.is_full() {
            return Err(LiveRefusal::LogFull);
        }
        if matches!(ask, Ask::Rename { .. })
            && self.renamers().filter(|&side| side == by).count() >= MAX_RENAMES
        {
            return Err(LiveRefusal::TooManyRenames);
        }
        self.event_for(by, ask, *after).map(Some)
    }

    fn judge_claim(
        &self,
        side: Side,
        unseen: &[TableEvent],
    ) -> Result<Option<TableEvent>, LiveRefusal> {
        let claimed = TableEvent::Claimed { side };
        if unseen.contains(&claimed) {
            Ok(None)
        } else if self.is_full() {
            Err(LiveRefusal::LogFull)
        } else if !self.is_under_way() || self.sequel().is_some_and(|it| it.is_current) {
            Err(LiveRefusal::NotNow)
        } else if self.claimed_side().is_some() {
            Err(LiveRefusal::AlreadyOffered)
        } else {
            Ok(Some(claimed))
        }
    }

    pub(crate) fn is_full(&self) -> bool {
        let events = self.events().len();
        events >= MAX_EVENTS && events - self.renamers().count() >= MAX_EVENTS
    }

    fn renamers(&self) -> impl Iterator<Item = Side> {
        self.events().iter().filter_map(|event| match *event {
            TableEvent::Renamed { by, .. } => Some(by),
            _ => None,
        })
    }

    /// Whether `seat`, or a watcher, may say a phrase.
    pub fn may_say(&self, seat: Option<Side>, phrase: FixedPhrase) -> Result<(), LiveRefusal> {
        match (phrase, seat) {
            (FixedPhrase::Unknown, _) => Err(LiveRefusal::Malformed),
            (FixedPhrase::Greeting, None) => Ok(()),
            (FixedPhrase::Greeting, Some(_)) => Err(LiveRefusal::NotNow),
            (_, None) => Err(LiveRefusal::NotSeated),
            (FixedPhrase::Answer, _) if seat != self.leader() => Err(LiveRefusal::NotAhead),
            _ => Ok(()),
        }
    }

    fn event_for(&self, by: Side, ask: &Ask, seen: usize) -> Result<TableEvent, LiveRefusal> {
        let offered = |kind| self.offer(by.opponent(), kind);
        // An answer names its offer by its kind, and by having seen it. It fits no later one.
        let is_offered = |kind| offered(kind).is_some_and(|offer| offer.number <= seen);
        let is_claimed = self.claimed_side() == Some(by.opponent())
            && self.claim_number().is_some_and(|number| number <= seen);
        let on_turn = |event| match self.to_act() == Some(by) {
            true => Ok(event),
            false => Err(LiveRefusal::NotYourTurn),
        };
        match (ask.clone(), self.phase()) {
            (Ask::Sit { name }, _) => Ok(TableEvent::Sat { by, name }),
            (Ask::Rename { name }, _) => Ok(TableEvent::Renamed { by, name }),
            (Ask::Hide { seed }, TablePhase::Hiding { .. }) => {
                on_turn(TableEvent::Hid { by, seed: Some(seed) })
            }
            (Ask::Hide { seed }, TablePhase::Waiting)
                if self.setup().position.is_none() && self.early_hidings() < MAX_EARLY_HIDINGS =>
            {
                Ok(TableEvent::HidEarly { by, seed: Some(seed) })
            }
            (Ask::Guess { guess }, TablePhase::Guessing { .. }) => {
                on_turn(TableEvent::Guessed { by, guess, seed: self.hidden_seed() })
            }
            (Ask::Move { house }, TablePhase::Playing) => {
                let event = on_turn(TableEvent::Moved { house })?;
                self.game().try_move(house)?;
                Ok(event)
            }
            (Ask::Resign, TablePhase::Playing) => Ok(TableEvent::Resigned { by }),
            (Ask::Accept { offer }, _) if is_offered(offer) => {
                Ok(TableEvent::Accepted { by, offer })
            }
            (Ask::Decline { offer }, _) if is_offered(offer) => {
                Ok(TableEvent::Declined { by, offer })
            }
            (Ask::PlayOn { room }, _) if is_claimed => Ok(TableEvent::Continued { by, room }),
            (Ask::DeclineClaim, _) if is_claimed => Ok(TableEvent::ClaimDeclined { by }),
            (
                Ask::Accept { .. } | Ask::Decline { .. } | Ask::PlayOn { .. } | Ask::DeclineClaim,
                _,
            ) => Err(LiveRefusal::NoOffer),
            // Two offers that cross agree, unless each player means a move of their own.
            (Ask::Offer { offer }, _)
                if offer != OfferKind::TakeBack && offered(offer).is_some() =>
            {
                Ok(TableEvent::Accepted { by, offer })
            }
            (Ask::Offer { offer: offer @ OfferKind::Rematch }, TablePhase::Over { .. })
            | (
                Ask::Offer { offer: offer @ (OfferKind::Draw | OfferKind::TakeBack) },
                TablePhase::Playing,
            ) => self.new_offer(by, offer),
            (_, TablePhase::Over { .. }) => Err(LiveRefusal::GameOver),
            _ => Err(LiveRefusal::NotNow),
        }
    }

    fn new_offer(&self, by: Side, offer: OfferKind) -> Result<TableEvent, LiveRefusal> {
        let offered = TableEvent::Offered { by, offer };
        let mut this_turn = self.events().iter().rev().take_while(|event| !event.starts_turn());
        let has_moved = self.game().moves().iter().any(|house| house.owner() == by);
        // No turn follows a game's end, so a rematch may be asked for whenever it has been declined.
        let is_repeated = offer != OfferKind::Rematch && this_turn.any(|event| *event == offered);
        if self.offer(by, offer).is_some() || is_repeated {
            Err(LiveRefusal::AlreadyOffered)
        } else if offer == OfferKind::TakeBack && !has_moved {
            Err(LiveRefusal::NothingToTakeBack)
        } else {
            Ok(offered)
        }
    }
}

/// Whether a player's event is what they asked for.
fn fulfils(event: &TableEvent, ask: &Ask) -> bool {
    use TableEvent::{
        Accepted, ClaimDeclined, Continued, Declined, Guessed, Hid, HidEarly, Moved, Offered,
        Renamed, Resigned,
    };
    match (ask, event) {
        (Ask::Rename { name: asked }, Renamed { name, .. }) => asked == name,
        (Ask::Guess { guess: asked }, Guessed { guess, .. }) => asked == guess,
        (Ask::Move { house: asked }, Moved { house }) => asked == house,
        (Ask::Offer { offer: asked }, Offered { offer, .. } | Accepted { offer, .. })
        | (Ask::Accept { offer: asked }, Accepted { offer, .. })
        | (Ask::Decline { offer: asked }, Declined { offer, .. }) => asked == offer,
        (Ask::Hide { .. }, Hid { .. } | HidEarly { .. })
        | (Ask::Resign, Resigned { .. })
        | (Ask::PlayOn { .. }, Continued { .. })
        | (Ask::DeclineClaim, ClaimDeclined { .. }) => true,
        _ => false,
    }
}

/// Whether an event that the asker had not seen could have changed their mind.
fn overtakes(event: &TableEvent, ask: &Ask) -> bool {
    match ask {
        Ask::Sit { .. } | Ask::Rename { .. } | Ask::Hide { .. } => false,
        Ask::Resign => matches!(event, TableEvent::Accepted { offer: OfferKind::Rematch, .. }),
        _ => event.starts_turn(),
    }
}
