//! The server's part in a night. Nothing queues for a socket: each has a cursor, and is told how
//! things differ from it when it is ready.

use std::collections::BTreeMap;

use super::message::{GuestNews, HostNews, Publication};
use super::published::{ENTRY_BYTES, PhoneCursor, Published};
use super::request::{GuestId, GuestRequest};
use crate::json::to_json;
use crate::{InviteCode, LiveRefusal};

#[derive(Default)]
pub struct Relay {
    published: Published,
    /// Each guest's latest request, and its place in the order of arrival.
    requests: BTreeMap<GuestId, (u64, GuestRequest)>,
    request_bytes: usize,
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
    published: PhoneCursor,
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

    /// No less than the memory that it holds.
    pub fn bytes(&self) -> usize {
        self.published.bytes() + self.request_bytes
    }

    /// No less than it would hold after this publication, if that is within a night's bounds.
    pub fn bytes_after(&self, publication: &Publication) -> Result<usize, LiveRefusal> {
        Ok(self.published.bytes_after(publication)? + self.request_bytes)
    }

    /// No less than it would hold with this request.
    pub fn bytes_with(&self, request: &GuestRequest) -> usize {
        self.bytes() + request_bytes(request)
    }

    /// Takes the leader's publication, and returns the guests whose requests it settles. One that
    /// is refused changes nothing.
    pub fn publish(&mut self, publication: Publication) -> Result<Vec<GuestId>, LiveRefusal> {
        self.published.bytes_after(&publication)?;
        let Publication { view, notes, tables, .. } = publication;
        if let Some(tables) = tables {
            self.results.retain(|(code, _)| tables.iter().any(|table| table.code == *code));
        }
        let mut settled = Vec::new();
        for (guest, note) in &notes {
            if self.requests.get(guest).is_some_and(|(_, it)| it.number <= note.heard) {
                self.forget_request(guest);
                settled.push(guest.clone());
            }
        }
        self.published.apply(view, notes);
        Ok(settled)
    }

    /// Until the host has spoken, most of its guests look like strangers.
    pub fn has_view(&self) -> bool {
        self.published.has_view()
    }

    /// Whether this guest has ever asked for anything.
    pub fn knows(&self, guest: &GuestId) -> bool {
        self.published.note(guest).is_some() || self.requests.contains_key(guest)
    }

    pub fn guests(&self) -> usize {
        let unheard = self.requests.keys().filter(|guest| self.published.note(guest).is_none());
        self.published.notes() + unheard.count()
    }

    /// Whether the request is neither waiting here nor dealt with.
    pub fn is_new(&self, guest: &GuestId, request: &GuestRequest) -> bool {
        let waiting = self.requests.get(guest).map(|(_, it)| it.number);
        Some(request.number) > waiting.max(self.published.note(guest).map(|note| note.heard))
    }

    pub fn keep(&mut self, guest: GuestId, request: GuestRequest) {
        self.forget_request(&guest);
        self.arrivals += 1;
        self.request_bytes += request_bytes(&request);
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
            requests: waiting.into_iter().map(|(id, (_, it))| (id.clone(), it.clone())).collect(),
            results: self.results.clone(),
            ..HostNews::default()
        }
    }

    /// The news, and whether there is anything in it.
    pub fn guest_news(&self, guest: &GuestId, told: &mut GuestCursor) -> (GuestNews, bool) {
        let has_host = !self.hosts.is_empty();
        let (view, note) = self.published.news(guest, &mut told.published);
        let is_news = view.is_some() || note.is_some() || has_host != told.has_host;
        told.has_host = has_host;
        (GuestNews { has_host, view, note }, is_news)
    }

    fn forget_request(&mut self, guest: &GuestId) {
        self.request_bytes -= self.requests.remove(guest).map_or(0, |(_, it)| request_bytes(&it));
    }

    fn change_hosts(&mut self, change: impl FnOnce(&mut Vec<u32>)) {
        let leader = self.hosts.last().copied();
        change(&mut self.hosts);
        self.term += u32::from(self.hosts.last().copied() != leader);
    }
}

fn request_bytes(request: &GuestRequest) -> usize {
    ENTRY_BYTES + to_json(request).len()
}
