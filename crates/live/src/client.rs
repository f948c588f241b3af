//! A page's side of the protocol. The page holds a [`LiveClient`], saves it, tells it what happens
//! and does what it says.

use std::borrow::Cow;
use std::mem::take;

use ayo_rules::Side;
use serde::{Deserialize, Serialize};

use crate::connection::{Connection, ConnectionStatus, SocketCommand};
use crate::{
    Ask, FixedPhrase, Hello, InviteCode, LiveRefusal, LiveTable, Milliseconds, NewTable,
    PROTOCOL_VERSION, PageMessage, Presence, SeatSecret, ServerMessage, TableEvent, TableRequest,
    TableUpdate, text,
};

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
    #[serde(skip)]
    visit: ClientVisit,
}

/// What a reload forgets.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
struct ClientVisit {
    connection: Connection,
    presence: Presence,
    deadline: Option<Milliseconds>,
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

    /// The time of the confirmed table's mover. It stands still during the allowance for sowing.
    pub fn clock(&self, now: Milliseconds) -> Option<Milliseconds> {
        let whole = 1000 * u64::from(self.confirmed()?.setup().clock?.get());
        Some(self.visit.deadline?.saturating_sub(now).min(whole))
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

    pub fn socket_opened(&mut self) {
        self.send(&PageMessage::Hello(Hello {
            version: PROTOCOL_VERSION,
            room: self.code,
            secret: self.secret,
            seen: self.seen(),
            checksum: self.checksum,
            open: self.opening.clone(),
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
                if self.pending.as_ref().is_some_and(|request| request.id == id) {
                    self.take_back(reason);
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
        let seen = self.seen();
        match (update.setup, &mut self.confirmed) {
            (Some(setup), _) if is_first => {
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
            // It is out of date, or follows one that went missing. The next ping repairs that.
            _ => return,
        }
        self.opening = None;
        self.checksum = update.checksum;
        self.seat = update.seat;
        self.visit.presence = update.presence;
        self.visit.deadline = update.clock_ms.map(|left| now.saturating_add(left));
        self.visit.connection.answered(now);
        self.settle_pending();
        if is_first {
            self.send_pending(now);
        }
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
            self.visit.notices.push(ClientNotice::TakenBack { ask, reason });
        }
    }

    fn turn_away(&mut self, reason: LiveRefusal, now: Milliseconds) {
        let has_expired = reason == LiveRefusal::UnknownTable && self.confirmed.is_some();
        let reason = if has_expired { LiveRefusal::Expired } else { reason };
        if reason.is_final() {
            self.take_back(reason);
        }
        self.visit.connection.turn_away(reason, now);
    }

    fn ping(&mut self, now: Milliseconds) {
        self.send_pending(now);
        self.visit
            .connection
            .send_for_answer(PageMessage::Ping { seen: self.seen() }.to_json(), now);
    }

    fn send_pending(&mut self, now: Milliseconds) {
        if let Some(request) = self.pending.clone() {
            self.visit.connection.send_for_answer(PageMessage::Request(request).to_json(), now);
        }
    }

    fn send(&mut self, message: &PageMessage) {
        self.visit.connection.send(message.to_json());
    }

    fn seen(&self) -> usize {
        self.confirmed().map_or(0, |table| table.events().len())
    }
}
