//! A page that follows all its player's tables over one socket.

use std::convert::Infallible;
use std::future::pending;
use std::mem::take;
use std::sync::Arc;

use ayo_live::following::{FollowedSeat, FromFollower, MAX_FOLLOWED, TableNews, ToFollower};
use ayo_live::{InviteCode, LiveRefusal, PROTOCOL_VERSION};
use futures_util::future::{join_all, select_all};
use tokio::sync::watch;
use tungstenite::Utf8Bytes;

use super::line::Line;
use super::open_table::OpenTable;
use super::sequel::perform;
use crate::ServerState;
use crate::limits::{Lease, Visitor};
use crate::registry::Held;
use crate::socket::{Hangup, MESSAGE_COST, PageSocket, Pulse};
use crate::storage::SecretHash;
use crate::visit::{Door, Reply, Role, Visit, carry};

/// What is held for each table, apart from the table itself.
const FOLLOWED_BYTES: usize = 512;
/// A message takes no more tables once it has this many events.
const FULL_MESSAGE_EVENTS: usize = 2000;

type FoundTable = Result<Option<Held<OpenTable>>, LiveRefusal>;

pub struct FollowingDoor;

impl Door for FollowingDoor {
    async fn enter(
        server: &ServerState,
        visitor: &Visitor<'_>,
        socket: &mut PageSocket,
        hello: String,
    ) -> Result<Infallible, Hangup> {
        let first @ FromFollower::Follow { .. } = FromFollower::from_json(&hello)? else {
            return Err(LiveRefusal::Malformed.into());
        };
        let mut visit = FollowingVisit {
            server,
            visitor,
            pulse: socket.pulse(),
            tables: Vec::new(),
            unfollowed: Vec::new(),
            misses: 0,
            has_more: false,
        };
        let hangup = match visit.obey(first).await {
            Ok(_) => carry(socket, &mut visit).await,
            Err(reason) => Err(reason.into()),
        };
        for followed in visit.tables {
            followed.table.leave(&followed.line).await;
        }
        hangup
    }
}

struct FollowingVisit<'a> {
    server: &'a ServerState,
    visitor: &'a Visitor<'a>,
    pulse: Pulse,
    tables: Vec<Followed>,
    /// The refusals that the page has yet to be sent.
    unfollowed: Vec<TableNews>,
    /// How many tables this socket has been refused.
    misses: usize,
    /// The last message had no room for all the news.
    has_more: bool,
}

struct Followed {
    table: Held<OpenTable>,
    line: Arc<Line>,
    changed: watch::Receiver<()>,
    /// How many events the page has.
    sent: usize,
    /// The page has asked, and is answered even if it lacks nothing.
    is_asked: bool,
    has_changed: bool,
    is_clock_running: bool,
    refusal: Option<(u32, LiveRefusal)>,
    _lease: Lease,
}

impl FollowingVisit<'_> {
    async fn obey(&mut self, message: FromFollower) -> Result<Reply, LiveRefusal> {
        let reply = match message {
            FromFollower::Follow { version, .. } if version > PROTOCOL_VERSION => {
                return Err(LiveRefusal::ServerTooOld);
            }
            FromFollower::Follow { tables, .. } => {
                self.follow_all(tables).await?;
                Reply::News
            }
            FromFollower::Drop { rooms } => {
                for room in rooms {
                    self.unfollow(room).await;
                }
                Reply::Nothing
            }
            FromFollower::Ping => Reply::News,
            FromFollower::Unknown => Reply::Nothing,
        };
        if self.tables.is_empty() {
            self.visitor.may_stay()?;
        }
        Ok(reply)
    }

    async fn follow_all(&mut self, seats: Vec<FollowedSeat>) -> Result<(), LiveRefusal> {
        if seats.len() > MAX_FOLLOWED {
            return Err(LiveRefusal::TooLarge);
        }
        // Each may be a read from the disk, so it costs what a message of its own would.
        let (tables, account) = (&self.server.tables, &self.visitor.account);
        account.traffic.spend(seats.len() * MESSAGE_COST);
        tokio::time::sleep(account.traffic.overdrawn_for()).await;
        // Together, so that noting their use is one wait for the disk.
        let finds = Vec::from_iter(seats.iter().map(|seat| tables.find(seat.room, account)));
        let found = join_all(finds).await;
        for (seat, found) in seats.into_iter().zip(found) {
            let room = seat.room;
            if let Err(reason) = self.follow(seat, found).await {
                let reason = Some(reason);
                self.unfollowed.push(TableNews { room, update: None, reason, id: None });
                self.misses += 1;
            }
        }
        if self.misses > MAX_FOLLOWED { Err(LiveRefusal::TooManyWrongCodes) } else { Ok(()) }
    }

    /// No count of an address applies to a seated player. Anyone else is guessing.
    async fn follow(&mut self, seat: FollowedSeat, found: FoundTable) -> Result<(), LiveRefusal> {
        let (server, visitor, who) = (self.server, self.visitor, SecretHash::of(&seat.secret));
        self.unfollow(seat.room).await;
        let table = match found? {
            Some(table) if table.is_seated_or_claimant(who).await => table,
            found => {
                visitor.may_try_code(false)?;
                return Err(found.map_or(LiveRefusal::UnknownTable, |_| LiveRefusal::NotSeated));
            }
        };
        if self.tables.len() >= MAX_FOLLOWED {
            return Err(LiveRefusal::TooManyTables);
        }
        let (_lease, line) =
            (visitor.account.lease(FOLLOWED_BYTES)?, Line::following(who, self.pulse.clone()));
        let changed = table.follow(&line).await?;
        let sent = table.shared_events(seat.seen, seat.checksum).await;
        let mut refusal = None;
        if let Some(request) = &seat.request {
            let done = perform(server, visitor, &table, who, request).await;
            refusal = done.err().map(|reason| (request.id, reason));
        }
        self.tables.push(Followed {
            table,
            line,
            changed,
            sent,
            is_asked: true,
            has_changed: false,
            is_clock_running: false,
            refusal,
            _lease,
        });
        Ok(())
    }

    async fn unfollow(&mut self, room: InviteCode) {
        if let Some(place) = self.tables.iter().position(|it| it.table.code() == room) {
            let followed = self.tables.swap_remove(place);
            followed.table.leave(&followed.line).await;
        }
    }
}

impl Followed {
    /// Who comes and goes at the table is no news here.
    async fn news(&mut self) -> Option<TableNews> {
        let has_changed =
            take(&mut self.has_changed) || self.changed.has_changed().unwrap_or(false);
        if !has_changed && !self.is_asked {
            return None;
        }
        self.changed.mark_unchanged();
        let update = self.table.update(&self.line, self.sent).await;
        self.sent = update.after + update.events.len();
        let was_running = std::mem::replace(&mut self.is_clock_running, update.clock_ms.is_some());
        let is_news = take(&mut self.is_asked) || !update.events.is_empty();
        let (id, reason) = self.refusal.take().unzip();
        (is_news || was_running || self.is_clock_running).then(|| TableNews {
            room: self.table.code(),
            update: Some(update),
            reason,
            id,
        })
    }
}

impl Visit for &mut FollowingVisit<'_> {
    async fn hear(&mut self, json: Result<Utf8Bytes, LiveRefusal>) -> Result<Reply, LiveRefusal> {
        self.obey(FromFollower::from_json(&json?)?).await
    }

    async fn changed(&mut self) -> Option<String> {
        if take(&mut self.has_more) {
            return None;
        }
        if self.tables.is_empty() {
            return pending().await;
        }
        let waits = self.tables.iter_mut().map(|followed| Box::pin(followed.changed.changed()));
        let place = select_all(waits).await.1;
        self.tables[place].has_changed = true;
        None
    }

    async fn news(&mut self, is_asked: bool) -> Option<String> {
        let (mut tables, mut events) = (take(&mut self.unfollowed), 0);
        for followed in &mut self.tables {
            if events < FULL_MESSAGE_EVENTS
                && let Some(news) = followed.news().await
            {
                events += news.update.as_ref().map_or(0, |update| update.events.len());
                tables.push(news);
            }
        }
        self.has_more = events >= FULL_MESSAGE_EVENTS;
        (is_asked || !tables.is_empty()).then(|| ToFollower::News { tables }.to_json())
    }

    fn role(&self) -> Role {
        Role::Crowd
    }

    fn is_on_the_clock(&self) -> bool {
        self.tables.iter().any(|followed| followed.is_clock_running)
    }
}
