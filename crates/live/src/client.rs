//! A page's side of the protocol. The page holds a [`LiveClient`], saves it, tells it what happens
//! and does what it says.

use std::borrow::Cow;
use std::mem::{replace, take};

use ayo_rules::{Rules, Side};
use serde::{Deserialize, Serialize};

use crate::connection::{Connection, ConnectionStatus, SocketCommand};
use crate::following::FollowedSeat;
use crate::{
    Ask, ClockReading, FixedPhrase, Hello, InviteCode, LiveRefusal, LiveTable, Milliseconds,
    NewTable, PROTOCOL_VERSION, PageMessage, Presence, SeatSecret, ServerMessage, TableEvent,
    TableRequest, TableUpdate, text,
};

/// The time of a check is saved with the client, so it is noted no oftener than this.
const CHECK_NOTED_EVERY: Milliseconds = 60_000;

/// What the page may want to show or sound.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ClientNotice {
    /// An event has joined the log. A log that arrives whole brings none of these.
    Happened(TableEvent),
    /// The page's own request has been undone.
    TakenBack {
        ask: Ask,
        reason: LiveRefusal,
    },
    /// A phrase or a message was refused.
    Refused(LiveRefusal),
    Said {
        by: Option<Side>,
        phrase: FixedPhrase,
    },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LiveClient {
    #[serde(rename = "room")]
    code: InviteCode,
    secret: SeatSecret,
    /// Kept until the server has the table.
    opening: Option<NewTable>,
    confirmed: Option<LiveTable>,
    checksum: u32,
    #[serde(default, with = "text::optional")]
    seat: Option<Side>,
    pending: Option<TableRequest>,
    last_id: u32,
    /// The side that this watcher has said is theirs.
    #[serde(default, with = "text::optional", skip_serializing_if = "Option::is_none")]
    claim: Option<Side>,
    /// When the table last changed, and when the server last spoke of it, by this device's clock.
    #[serde(skip_serializing_if = "Option::is_none")]
    changed_at: Option<Milliseconds>,
    #[serde(skip_serializing_if = "Option::is_none")]
    checked_at: Option<Milliseconds>,
    /// The opponent has made a move that the player has yet to be shown.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    unseen_move: bool,
    #[serde(skip)]
    visit: ClientVisit,
}

/// What a reload forgets.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
struct ClientVisit {
    connection: Connection,
    presence: Presence,
    /// With when it was read.
    clock: Option<(ClockReading, Milliseconds)>,
    is_hidden: bool,
    notices: Vec<ClientNotice>,
}

impl LiveClient {
    /// Watches a table, or returns to the seat that `secret` holds there.
    pub fn join(code: InviteCode, secret: SeatSecret) -> LiveClient {
        LiveClient {
            code,
            secret,
            opening: None,
            confirmed: None,
            checksum: 0,
            seat: None,
            pending: None,
            last_id: 0,
            claim: None,
            changed_at: None,
            checked_at: None,
            unseen_move: false,
            visit: ClientVisit::default(),
        }
    }

    /// Opens a table under a fresh random code, and sits at it.
    pub fn open(code: InviteCode, secret: SeatSecret, table: NewTable) -> LiveClient {
        LiveClient { opening: Some(table), ..LiveClient::join(code, secret) }
    }

    pub fn code(&self) -> InviteCode {
        self.code
    }

    pub fn secret(&self) -> SeatSecret {
        self.secret
    }

    pub fn seat(&self) -> Option<Side> {
        self.seat
    }

    /// How many events it has.
    pub fn seen(&self) -> usize {
        self.confirmed().map_or(0, |table| table.events().len())
    }

    /// The side that this watcher has claimed, until they are refused.
    pub fn claim(&self) -> Option<Side> {
        self.claim
    }

    /// The new table at which this secret has a seat, since a claim was agreed to.
    pub fn sequel(&self) -> Option<InviteCode> {
        let sequel = self.confirmed()?.sequel()?;
        let is_claimant = self.claim == Some(sequel.by.opponent()) && self.pending.is_none();
        (is_claimant || (sequel.is_current && self.seat == Some(sequel.by))).then_some(sequel.room)
    }

    /// Whether the server has yet to hear of the table.
    pub fn is_opening(&self) -> bool {
        self.opening.is_some()
    }

    pub fn changed_at(&self) -> Option<Milliseconds> {
        self.changed_at
    }

    /// It may be up to a minute early.
    pub fn checked_at(&self) -> Option<Milliseconds> {
        self.checked_at
    }

    /// Whether the opponent has moved since this was last asked, on this visit or an earlier one.
    pub fn take_unseen_move(&mut self) -> bool {
        take(&mut self.unseen_move)
    }

    pub fn presence(&self) -> Presence {
        self.visit.presence
    }

    /// The request that the server has not yet confirmed.
    pub fn pending(&self) -> Option<&Ask> {
        self.pending.as_ref().map(|request| &request.ask)
    }

    /// The table as the server last told it.
    pub fn confirmed(&self) -> Option<&LiveTable> {
        self.confirmed.as_ref()
    }

    /// The table to show, with the page's own request in it. A seat is not shown until it is given.
    pub fn table(&self) -> Option<Cow<'_, LiveTable>> {
        let mut table = Cow::Borrowed(self.confirmed()?);
        if let (Some(request), Some(_)) = (&self.pending, self.seat)
            && let Ok(Some(event)) = table.judge(self.seat, request)
        {
            table.to_mut().record(event);
        }
        Some(table)
    }

    pub fn status(&self) -> ConnectionStatus {
        self.visit.connection.status()
    }

    /// What the confirmed table's mover has left, unless the clock stands.
    pub fn clock(&self, now: Milliseconds) -> Option<ClockReading> {
        self.clock_if(self.status() == ConnectionStatus::Connected, now)
    }

    /// A mover with no connection cannot be told that their grace is running, but it is.
    pub fn clock_if(&self, is_connected: bool, now: Milliseconds) -> Option<ClockReading> {
        let (mut reading, read_at) = self.visit.clock?;
        reading.is_cut_off |= !is_connected && self.confirmed()?.to_act() == self.seat;
        Some(reading.after(now.saturating_sub(read_at)))
    }

    pub fn take_commands(&mut self) -> Vec<SocketCommand> {
        self.visit.connection.take_commands()
    }

    pub fn take_notices(&mut self) -> Vec<ClientNotice> {
        take(&mut self.visit.notices)
    }

    /// Whether [`LiveClient::ask`] would send this.
    pub fn may_ask(&self, ask: &Ask) -> Result<(), LiveRefusal> {
        self.request(ask.clone()).map(drop)
    }

    /// Shows a request at once, and keeps it until the server has it.
    pub fn ask(&mut self, ask: Ask, now: Milliseconds) -> Result<(), LiveRefusal> {
        let request = self.request(ask)?;
        if let Ask::Claim { side } = request.ask {
            self.claim = Some(side);
        }
        self.last_id = request.id;
        self.pending = Some(request);
        self.settle_pending();
        self.send_pending(now);
        Ok(())
    }

    /// Says a phrase. With no connection it is not kept for later.
    pub fn say(&mut self, phrase: FixedPhrase) -> Result<(), LiveRefusal> {
        let table = self.confirmed().filter(|_| self.visit.connection.is_joined());
        table.ok_or(LiveRefusal::NotNow)?.may_say(self.seat, phrase)?;
        self.send(&PageMessage::Say { phrase });
        Ok(())
    }

    /// How soon [`LiveClient::tick`] has something to do.
    pub fn next_tick(&self, now: Milliseconds) -> Option<Milliseconds> {
        self.visit.connection.next_tick(now)
    }

    /// Connects, pings or gives up on a socket, if it is time to. Calling it early does no harm.
    pub fn tick(&mut self, now: Milliseconds) {
        if self.visit.connection.tick(now) {
            self.ping(now);
        }
    }

    /// The page became visible, or the network changed.
    pub fn woke(&mut self, now: Milliseconds) {
        if !self.visit.connection.has_ended() && self.visit.connection.woke(now) {
            self.ping(now);
        }
    }

    /// A player whose page is out of sight is not at the table.
    pub fn set_hidden(&mut self, is_hidden: bool, now: Milliseconds) {
        if replace(&mut self.visit.is_hidden, is_hidden) != is_hidden {
            self.ping(now);
        }
    }

    pub fn socket_opened(&mut self) {
        self.send(&PageMessage::Hello(Hello {
            version: PROTOCOL_VERSION,
            room: self.code,
            secret: self.secret,
            seen: self.seen(),
            checksum: self.checksum_to_send(),
            open: self.opening.clone(),
            rules: Rules::ALL.map(|rules| rules.name().into()).into(),
            hidden: self.visit.is_hidden,
        }));
    }

    /// The socket closed, failed or could not be made.
    pub fn socket_closed(&mut self, now: Milliseconds) {
        self.visit.connection.closed(now);
    }

    pub fn received(&mut self, json: &str, now: Milliseconds) {
        match ServerMessage::from_json(json) {
            ServerMessage::Update(update) => self.update(update, now),
            ServerMessage::Refused { id: Some(id), reason } => {
                if self.refuse(id, reason) {
                    // A refusal says nothing of the table, and the page may be behind.
                    self.ping(now);
                }
            }
            ServerMessage::Refused { id: None, reason } => {
                self.visit.notices.push(ClientNotice::Refused(reason));
            }
            ServerMessage::Closed { reason } => self.turn_away(reason, now),
            ServerMessage::Said { phrase: FixedPhrase::Unknown, .. } | ServerMessage::Unknown => {}
            ServerMessage::Said { by, phrase } => {
                self.visit.notices.push(ClientNotice::Said { by, phrase });
            }
        }
    }

    fn update(&mut self, update: TableUpdate, now: Milliseconds) {
        let is_first = !self.visit.connection.is_joined();
        // One that is out of date, or follows one that went missing, is repaired by the next ping.
        if self.take_update(update, is_first, now) {
            self.visit.connection.answered(now);
            self.mark_checked(now);
            if is_first {
                self.send_pending(now);
            }
        }
    }

    /// Returns whether it fitted the log.
    pub(crate) fn take_update(
        &mut self,
        update: TableUpdate,
        may_be_whole: bool,
        now: Milliseconds,
    ) -> bool {
        let (seen, clock) = (self.seen(), update.clock());
        match (update.setup, &mut self.confirmed) {
            (Some(setup), _) if may_be_whole => {
                self.confirmed = Some(LiveTable::new(setup, update.events));
            }
            (_, Some(table))
                if (update.after..=update.after.saturating_add(update.events.len()))
                    .contains(&seen) =>
            {
                for event in update.events.into_iter().skip(seen - update.after) {
                    self.visit.notices.push(ClientNotice::Happened(event.clone()));
                    table.record(event);
                }
            }
            _ => return false,
        }
        self.opening = None;
        self.checksum = update.checksum;
        self.seat = update.seat;
        self.visit.presence = update.presence;
        self.visit.clock = clock.map(|reading| (reading, now));
        self.settle_pending();
        if self.seen() != seen {
            self.note_change(seen, now.saturating_sub(update.idle_ms.unwrap_or(0)));
        }
        true
    }

    /// The events after `seen` are new.
    fn note_change(&mut self, seen: usize, time: Milliseconds) {
        let Some(table) = &self.confirmed else { return };
        self.changed_at = Some(time);
        for event in table.events().iter().skip(seen) {
            if let (TableEvent::Moved { house }, Some(seat)) = (event, self.seat) {
                self.unseen_move = house.owner() != seat;
            } else if event.starts_turn() {
                self.unseen_move = false;
            }
        }
        let stands = table.claimed_side() == self.claim || self.sequel().is_some();
        if !stands && self.pending.is_none() {
            self.claim = None;
        }
    }

    /// Returns whether that changed what is saved.
    pub(crate) fn mark_checked(&mut self, now: Milliseconds) -> bool {
        let is_due = self.checked_at.is_none_or(|time| now.abs_diff(time) >= CHECK_NOTED_EVERY);
        if is_due {
            self.checked_at = Some(now);
        }
        is_due
    }

    /// Returns whether that was the pending request.
    pub(crate) fn refuse(&mut self, id: u32, reason: LiveRefusal) -> bool {
        let is_pending = self.pending.as_ref().is_some_and(|request| request.id == id);
        if is_pending {
            self.take_back(reason);
        }
        is_pending
    }

    pub(crate) fn followed_seat(&self) -> FollowedSeat {
        let (room, secret, checksum) = (self.code, self.secret, self.checksum_to_send());
        FollowedSeat { room, secret, seen: self.seen(), checksum, request: self.pending.clone() }
    }

    /// An older page saved the events that it did not know as blanks, so such a log is asked for whole.
    fn checksum_to_send(&self) -> u32 {
        let has_blanks =
            self.confirmed().is_some_and(|it| it.events().contains(&TableEvent::Unknown));
        if has_blanks { 0 } else { self.checksum }
    }

    /// It keeps what it has heard on this visit.
    pub(crate) fn become_copy_of(&mut self, saved: LiveClient) {
        *self = LiveClient { visit: take(&mut self.visit), ..saved };
    }

    fn request(&self, ask: Ask) -> Result<TableRequest, LiveRefusal> {
        if let ConnectionStatus::Ended(reason) = self.status() {
            return Err(reason);
        }
        if self.pending.is_some() {
            return Err(LiveRefusal::StillSending);
        }
        let request = TableRequest { id: self.last_id.wrapping_add(1), after: self.seen(), ask };
        self.confirmed().ok_or(LiveRefusal::NotNow)?.judge(self.seat, &request)?;
        Ok(request)
    }

    /// Lets go of the pending request, if the log shows that it was done or no longer can be.
    fn settle_pending(&mut self) {
        let (Some(table), Some(request)) = (&self.confirmed, &self.pending) else { return };
        match table.judge(self.seat, request) {
            Ok(Some(_)) => {}
            Ok(None) => self.pending = None,
            Err(reason) => self.take_back(reason),
        }
    }

    fn take_back(&mut self, reason: LiveRefusal) {
        if let Some(TableRequest { ask, .. }) = self.pending.take() {
            self.claim.take_if(|side| ask == Ask::Claim { side: *side });
            self.visit.notices.push(ClientNotice::TakenBack { ask, reason });
        }
    }

    pub(crate) fn turn_away(&mut self, reason: LiveRefusal, now: Milliseconds) {
        let has_expired = reason == LiveRefusal::UnknownTable && self.confirmed.is_some();
        let reason = if has_expired { LiveRefusal::Expired } else { reason };
        self.claim.take_if(|_| reason == LiveRefusal::NotSeated);
        if reason.is_final() {
            self.take_back(reason);
        }
        self.visit.connection.turn_away(reason, now);
    }

    fn ping(&mut self, now: Milliseconds) {
        self.send_pending(now);
        let ping = PageMessage::Ping { seen: self.seen(), hidden: self.visit.is_hidden };
        self.visit.connection.send_for_answer(ping.to_json(), now);
    }

    fn send_pending(&mut self, now: Milliseconds) {
        if let Some(request) = self.pending.clone() {
            self.visit.connection.send_for_answer(PageMessage::Request(request).to_json(), now);
        }
    }

    fn send(&mut self, message: &PageMessage) {
        self.visit.connection.send(message.to_json());
    }
}
