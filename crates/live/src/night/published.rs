//! The server's copy of what a host has published. Each part bears the revision at which it last
//! changed, so a phone's place in the night is a number, and not a copy.

use std::collections::BTreeMap;

use ayo_night::{MAX_NAME, MAX_PEOPLE};

use super::guests::{MOST_NAMESAKES, MOST_WAITING_SHOWN};
use super::message::{PhoneTable, Publication};
use super::note::GuestNote;
use super::request::{Door, GuestId};
use super::view::{NightView, ViewChange, ViewHeader, ViewRow};
use crate::LiveRefusal;
use crate::json::to_json;

const MAX_NAME_BYTES: usize = MAX_NAME * 4;
const GUEST_ID_BYTES: usize = 64;
/// As JSON. The talk names its game's moves up to three times.
const MAX_HEADER_BYTES: usize = 16 << 10;
/// It names a game's moves, and came in a guest's message.
const MAX_POLL_BYTES: usize = 4 << 10;
const MAX_NOTES_BYTES: usize = 4 << 20;
const MAX_TABLES: usize = MAX_PEOPLE / 2;

/// A guest's place in a map, with their id and a note or a request, apart from its text.
pub const ENTRY_BYTES: usize = 600;
/// With its name, its revision, and the spare capacity of a `Vec`.
const ROW_BYTES: usize = 2 * (size_of::<ViewRow>() + size_of::<Revision>()) + MAX_NAME_BYTES;
const WAITING_NAME_BYTES: usize = 2 * size_of::<(GuestId, String)>() + GUEST_ID_BYTES;

/// Counts publications from 1.
type Revision = u64;

#[derive(Default)]
pub struct Published {
    revision: Revision,
    view: NightView,
    /// 0 until the host has spoken.
    header_at: Revision,
    title_at: Revision,
    rows_at: Vec<Revision>,
    notes: BTreeMap<GuestId, (Revision, GuestNote)>,
    note_bytes: usize,
}

/// The revision that a phone has.
#[derive(Default)]
pub struct PhoneCursor {
    revision: Revision,
    has_title_only: bool,
}

impl Published {
    pub fn has_view(&self) -> bool {
        self.header_at > 0
    }

    pub fn note(&self, guest: &GuestId) -> Option<&GuestNote> {
        self.notes.get(guest).map(|(_, note)| note)
    }

    pub fn notes(&self) -> usize {
        self.notes.len()
    }

    pub fn bytes(&self) -> usize {
        view_bytes(self.view.rows.len()) + self.note_bytes
    }

    /// Refuses what no night can hold.
    pub fn bytes_after(&self, publication: &Publication) -> Result<usize, LiveRefusal> {
        let Publication { view, notes, tables, .. } = publication;
        let header = view.as_ref().and_then(|view| view.header.as_ref());
        let mut rows = view.iter().flat_map(|view| &view.rows);
        // Of two notes for one guest, the later stands.
        let notes = BTreeMap::from_iter(notes.iter().map(|(guest, note)| (guest, note)));
        let replaced: usize = notes.keys().filter_map(|it| self.note(it)).map(note_bytes).sum();
        let added: usize = notes.values().copied().map(note_bytes).sum();
        let note_bytes = self.note_bytes + added - replaced;
        let fits = header.is_none_or(header_fits)
            && rows.all(|(_, row)| row.person.name.len() <= MAX_NAME_BYTES)
            && notes.iter().all(|(guest, note)| guest.0.len() <= GUEST_ID_BYTES && note_fits(note))
            && note_bytes <= MAX_NOTES_BYTES
            && tables.as_deref().is_none_or(tables_fit);
        let people = header.map_or(self.view.rows.len(), |header| header.people);
        fits.then(|| view_bytes(people) + note_bytes).ok_or(LiveRefusal::NightTooLarge)
    }

    /// What is published again unchanged, as when a host reconnects, is sent to nobody.
    pub fn apply(&mut self, view: Option<ViewChange>, notes: Vec<(GuestId, GuestNote)>) {
        self.revision += 1;
        let ViewChange { header, rows } = view.unwrap_or_default();
        if let Some(header) = header.filter(|it| !self.has_view() || *it != self.view.header) {
            self.set_header(header);
        }
        for (id, row) in rows {
            if let Some(old) = self.view.rows.get_mut(id).filter(|old| **old != row) {
                (*old, self.rows_at[id]) = (row, self.revision);
            }
        }
        for (guest, note) in notes {
            if self.note(&guest) != Some(&note) {
                self.note_bytes += note_bytes(&note);
                let old = self.notes.insert(guest, (self.revision, note));
                self.note_bytes -= old.map_or(0, |(_, old)| note_bytes(&old));
            }
        }
    }

    /// What this phone lacks, and may see.
    pub fn news(
        &self,
        guest: &GuestId,
        told: &mut PhoneCursor,
    ) -> (Option<ViewChange>, Option<GuestNote>) {
        if !self.has_view() {
            return (None, None);
        }
        // A guest without a note is a stranger, and is told so once.
        let stranger = (1, GuestNote::default());
        let (note_at, note) = self.notes.get(guest).unwrap_or(&stranger);
        let has_title_only = self.view.header.door == Door::Closed && !note.is_inside();
        let since = if has_title_only == told.has_title_only { told.revision } else { 0 };
        let view = match has_title_only {
            true if self.title_at > since => self.view.title_only().change_from(None),
            true => None,
            false => self.change_since(since),
        };
        let note = (*note_at > told.revision).then(|| note.clone());
        *told = PhoneCursor { revision: self.revision, has_title_only };
        (view, note)
    }

    fn set_header(&mut self, header: ViewHeader) {
        if !self.has_view() || header.title != self.view.header.title {
            self.title_at = self.revision;
        }
        self.view.apply(ViewChange { header: Some(header), rows: Vec::new() });
        self.view.rows.shrink_to(2 * self.view.rows.len());
        self.rows_at.resize(self.view.rows.len(), self.revision);
        self.header_at = self.revision;
    }

    fn change_since(&self, since: Revision) -> Option<ViewChange> {
        let header = (self.header_at > since).then(|| self.view.header.clone());
        let changed = self.rows_at.iter().enumerate().filter(|&(_, &at)| at > since);
        let rows = Vec::from_iter(changed.map(|(id, _)| (id, self.view.rows[id].clone())));
        (header.is_some() || !rows.is_empty()).then_some(ViewChange { header, rows })
    }
}

fn header_fits(header: &ViewHeader) -> bool {
    header.people <= MAX_PEOPLE
        && header.wall.suits(MAX_PEOPLE)
        && to_json(header).len() <= MAX_HEADER_BYTES
}

fn note_fits(GuestNote { waiting, namesakes, vote, desk, .. }: &GuestNote) -> bool {
    let desk = desk.as_ref().map_or(&[][..], |desk| &desk.waiting);
    let mut names = waiting.iter().chain(namesakes).chain(desk.iter().map(|(_, name)| name));
    namesakes.len() <= MOST_NAMESAKES
        && desk.len() <= MOST_WAITING_SHOWN
        && desk.iter().all(|(guest, _)| guest.0.len() <= GUEST_ID_BYTES)
        && names.all(|name| name.len() <= MAX_NAME_BYTES)
        && vote.as_ref().is_none_or(|vote| vote.poll.len() <= MAX_POLL_BYTES)
}

fn tables_fit(tables: &[PhoneTable]) -> bool {
    let mut players = tables.iter().flat_map(|table| &table.players);
    tables.len() <= MAX_TABLES && players.all(|(guest, _)| guest.0.len() <= GUEST_ID_BYTES)
}

fn view_bytes(people: usize) -> usize {
    2 * MAX_HEADER_BYTES + people * ROW_BYTES
}

fn note_bytes(GuestNote { waiting, namesakes, vote, desk, .. }: &GuestNote) -> usize {
    let desk = desk.iter().flat_map(|desk| &desk.waiting);
    ENTRY_BYTES
        + waiting.as_ref().map_or(0, String::len)
        + namesakes.iter().map(|name| 2 * size_of::<String>() + name.len()).sum::<usize>()
        + vote.as_ref().map_or(0, |vote| vote.poll.len())
        + desk.map(|(_, name)| WAITING_NAME_BYTES + name.len()).sum::<usize>()
}
