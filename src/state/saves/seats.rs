//! The visitor's seats at live tables. Each holds its secret, the table as it was last seen, and
//! any request that the server has yet to confirm.

use ayo_live::{LiveClient, InviteCode};

use super::formats::stored_as_itself;
use super::store::{Saves, Stored};

// The key is followed by a full stop and the table's code.
stored_as_itself!(LiveClient, "ayo.seats");

fn key_of(room: InviteCode) -> String {
    format!("{}.{room}", LiveClient::KEY)
}

impl Saves {
    /// The seat and its text, unless that text is `known`.
    pub fn changed_seat(&mut self, room: InviteCode, known: &str) -> Option<(LiveClient, String)> {
        let text = self.text(&key_of(room)).filter(|text| text != known)?;
        Some((self.open(&key_of(room), &text)?, text))
    }

    pub fn keep_seat(&mut self, room: InviteCode, text: String) {
        self.write(&key_of(room), text);
    }

    pub fn delete_seat(&mut self, room: InviteCode) {
        self.remove(&key_of(room));
    }
}
