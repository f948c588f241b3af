//! The server's part in a night. Nothing queues for a socket: each has a cursor, and is told how
//! things differ from it when it is ready.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::message::{GuestNews, HostNews, Publication};
use super::note::GuestNote;
use super::request::{Door, GuestId, GuestRequest};
use super::view::NightView;
use crate::{InviteCode, LiveRefusal};

const MAX_NOTES: usize = 5000;

#[derive(Default)]
pub struct Relay {
    /// `None` until the host has spoken.
    view: Option<Arc<NightView>>,
    notes: BTreeMap<GuestId, GuestNote>,
    /// Each guest's latest request, and its place in the order of arrival.
    requests: BTreeMap<GuestId, (u64, GuestRequest)>,
    arrivals: u64,
    results: Vec<(InviteCode, Option<usize>)>,
    /// The host's sockets. The last one leads.
    hosts: Vec<u32>,
    term: u32,
}

/// What a host's socket has been told.
pub struct HostCursor {
    socket: u32,
    term: u32,
    arrivals: u64,
}

/// What a guest's socket has been told.
#[derive(Default)]
pub struct GuestCursor {
    has_host: bool,
    view: Option<Arc<NightView>>,
    note: Option<GuestNote>,
}

impl Relay {
    /// A new socket leads only if there is no other.
    pub fn add_host(&mut self) -> HostCursor {
        let socket = self.hosts.iter().max().map_or(0, |last| last.wrapping_add(1));
        self.change_hosts(|hosts| hosts.insert(0, socket));
        HostCursor { socket, term: 0, arrivals: 0 }
    }

    pub fn remove_host(&mut self, host: &HostCursor) {
        self.change_hosts(|hosts| hosts.retain(|&socket| socket != host.socket));
    }

    pub fn lead(&mut self, host: &HostCursor) {
        self.change_hosts(|hosts| hosts.sort_by_key(|&socket| socket == host.socket));
    }

    /// Whether a publication of this term is the leader's, made since it took the lead.
    pub fn is_leading(&self, host: &HostCursor, term: u32) -> bool {
        self.hosts.last() == Some(&host.socket) && term == self.term
    }

    /// Takes the leader's publication, and returns the guests whose requests it settles.
    pub fn publish(&mut self, publication: Publication) -> Result<Vec<GuestId>, LiveRefusal> {
        let Publication { view, notes, tables, .. } = publication;
        if let Some(change) = view {
            Arc::make_mut(self.view.get_or_insert_default()).apply(change);
        }
        if let Some(tables) = tables {
            self.results.retain(|(code, _)| tables.iter().any(|table| table.code == *code));
        }
        let mut settled = Vec::new();
        for (guest, note) in notes {
            if self.notes.len() >= MAX_NOTES && !self.notes.contains_key(&guest) {
                return Err(LiveRefusal::TooLarge);
            }
            if self.requests.get(&guest).is_some_and(|(_, it)| it.number <= note.heard) {
                self.requests.remove(&guest);
                settled.push(guest.clone());
            }
            self.notes.insert(guest, note);
        }
        Ok(settled)
    }

    /// Whether this guest has ever asked for anything.
    pub fn knows(&self, guest: &GuestId) -> bool {
        self.notes.contains_key(guest) || self.requests.contains_key(guest)
    }

    pub fn guests(&self) -> usize {
        self.notes.len() + self.requests.keys().filter(|it| !self.notes.contains_key(it)).count()
    }

    /// Whether the request is neither waiting here nor dealt with.
    pub fn is_new(&self, guest: &GuestId, request: &GuestRequest) -> bool {
        let waiting = self.requests.get(guest).map(|(_, it)| it.number);
        Some(request.number) > waiting.max(self.notes.get(guest).map(|note| note.heard))
    }

    pub fn keep(&mut self, guest: GuestId, request: GuestRequest) {
        self.arrivals += 1;
        self.requests.insert(guest, (self.arrivals, request));
    }

    /// The game at a phone table has ended, with the index of the side that won.
    pub fn finish(&mut self, table: InviteCode, winner: Option<usize>) {
        self.results.retain(|&(code, _)| code != table);
        self.results.push((table, winner));
    }

    pub fn host_news(&self, host: &mut HostCursor) -> HostNews {
        if !self.is_leading(host, self.term) {
            return HostNews::default();
        }
        let told = if host.term == self.term { host.arrivals } else { 0 };
        (host.term, host.arrivals) = (self.term, self.arrivals);
        let mut waiting = Vec::from_iter(self.requests.iter().filter(|(_, it)| it.0 > told));
        waiting.sort_by_key(|(_, (arrival, _))| *arrival);
        HostNews {
            term: Some(self.term),
            addresses: Vec::new(),
            requests: waiting.into_iter().map(|(id, (_, it))| (id.clone(), it.clone())).collect(),
            results: self.results.clone(),
        }
    }

    /// The news, and whether there is anything in it.
    pub fn guest_news(&self, guest: &GuestId, told: &mut GuestCursor) -> (GuestNews, bool) {
        let has_host = !self.hosts.is_empty();
        // Once the host has spoken, a guest without a note is a stranger to it.
        let note = self.view.as_ref().map(|_| self.notes.get(guest).cloned().unwrap_or_default());
        let is_inside = note.as_ref().is_some_and(GuestNote::is_inside);
        let view = self.view.clone().map(|view| match view.header.door {
            Door::Closed if !is_inside => Arc::new(view.title_only()),
            _ => view,
        });
        let now = GuestCursor { has_host, view, note };
        let news = GuestNews {
            has_host,
            view: now.view.as_ref().and_then(|view| view.change_from(told.view.as_deref())),
            note: now.note.clone().filter(|_| now.note != told.note),
        };
        let nothing = GuestNews { has_host: told.has_host, ..GuestNews::default() };
        *told = now;
        let is_news = news != nothing;
        (news, is_news)
    }

    fn change_hosts(&mut self, change: impl FnOnce(&mut Vec<u32>)) {
        let leader = self.hosts.last().copied();
        change(&mut self.hosts);
        self.term += u32::from(self.hosts.last().copied() != leader);
    }
}
