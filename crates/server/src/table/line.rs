//! The sockets by which the server can reach a table's players.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

use ayo_live::{Contact, LiveRefusal, Milliseconds};
use ayo_rules::Side;

use crate::socket::Pulse;
use crate::storage::SecretHash;

/// Tabs and devices with one secret, and their sockets that have died unnoticed.
const MAX_FOLLOWERS_PER_SECRET: usize = 16;

/// One socket's tie to one table.
pub struct Line {
    pub who: SecretHash,
    pulse: Pulse,
    /// Its page shows something else.
    is_following: bool,
    is_hidden: AtomicBool,
}

#[derive(Default)]
pub struct Lines(Vec<Arc<Line>>);

impl Line {
    pub fn at_table(who: SecretHash, pulse: Pulse, is_hidden: bool) -> Arc<Line> {
        Arc::new(Line { who, pulse, is_following: false, is_hidden: is_hidden.into() })
    }

    pub fn following(who: SecretHash, pulse: Pulse) -> Arc<Line> {
        Arc::new(Line { who, pulse, is_following: true, is_hidden: false.into() })
    }

    pub fn is_following(&self) -> bool {
        self.is_following
    }

    /// Returns whether that is news.
    pub fn set_hidden(&self, is_hidden: bool) -> bool {
        self.is_hidden.swap(is_hidden, Relaxed) != is_hidden
    }

    fn is_at_table(&self) -> bool {
        !self.is_following && !self.is_hidden.load(Relaxed)
    }
}

impl Lines {
    /// Returns whether it is new.
    pub fn add(&mut self, line: &Arc<Line>) -> bool {
        let is_new = !self.0.iter().any(|known| Arc::ptr_eq(known, line));
        self.0.extend(is_new.then(|| line.clone()));
        is_new
    }

    pub fn remove(&mut self, line: &Arc<Line>) {
        self.0.retain(|known| !Arc::ptr_eq(known, line));
    }

    pub fn may_follow(&self, who: SecretHash) -> Result<(), LiveRefusal> {
        let followers = self.of(who).filter(|line| line.is_following).count();
        (followers < MAX_FOLLOWERS_PER_SECRET).then_some(()).ok_or(LiveRefusal::TooManyConnections)
    }

    /// Whether they have the table open only in pages that are out of sight.
    pub fn is_looking_away(&self, who: SecretHash) -> bool {
        self.of(who).any(|line| !line.is_following) && !self.of(who).any(Line::is_at_table)
    }

    pub fn contacts(&self, seats: [Option<SecretHash>; 2], now: Milliseconds) -> Vec<Contact> {
        let contact = |line: &Arc<Line>| {
            let side = Side::BOTH.into_iter().find(|side| seats[side.index()] == Some(line.who))?;
            let heard_at = now.saturating_sub(line.pulse.silence().as_millis() as Milliseconds);
            Some(Contact { side, heard_at, is_at_table: line.is_at_table() })
        };
        self.0.iter().filter_map(contact).collect()
    }

    fn of(&self, who: SecretHash) -> impl Iterator<Item = &Line> {
        self.0.iter().map(Arc::as_ref).filter(move |line| line.who == who)
    }
}
