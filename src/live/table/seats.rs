//! The visitor's seats at live tables. Each holds its secret, the table as it was last seen, and
//! any request that the server has yet to confirm.

use ayo_live::{InviteCode, LiveClient};

use crate::common::saves::{Saves, Stored, stored_as_itself};

// The key is followed by a full stop and the table's code.
stored_as_itself!(LiveClient, "ayo.seats");

fn key_of(code: InviteCode) -> String {
    format!("{}.{code}", LiveClient::KEY)
}

impl Saves {
    /// The seat and its text, unless that text is `known`.
    pub fn changed_seat(&mut self, code: InviteCode, known: &str) -> Option<(LiveClient, String)> {
        let text = self.text(&key_of(code)).filter(|text| text != known)?;
        Some((self.open(&key_of(code), &text)?, text))
    }

    pub fn keep_seat(&mut self, code: InviteCode, text: String) {
        self.write(&key_of(code), text);
    }

    pub fn delete_seat(&mut self, code: InviteCode) {
        self.remove(&key_of(code));
    }
}
