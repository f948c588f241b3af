//! The visitor's seats at live tables. Each holds its secret, the table as it was last seen, and
//! any request that the server has yet to confirm.

use ayo_live::{InviteCode, LiveClient};

use crate::common::saves::{SEATS, Saves, Stored, decode, seat_key};

impl Stored for LiveClient {
    /// Followed by a full stop and the table's code.
    const KEY: &'static str = SEATS;
    const VERSION: u32 = 1;
    type Format = LiveClient;

    fn to_format(&self) -> LiveClient {
        self.clone()
    }

    fn from_format(client: LiveClient) -> Option<LiveClient> {
        Some(client)
    }

    /// The copy that has seen more. A seat that this device holds is not given up for another.
    fn merge(earlier: LiveClient, later: LiveClient, saves: &mut Saves) -> LiveClient {
        let held = saves.text(&seat_key(later.code())).and_then(|text| decode::<LiveClient>(&text));
        let rank = |it: &LiveClient| {
            let is_held = held.as_ref().is_some_and(|held| held.secret() == it.secret());
            let seen = it.confirmed().map(|table| table.events().len());
            (it.seat().is_some(), it.seat().is_some() && is_held, seen, it.pending().is_some())
        };
        if rank(&earlier) > rank(&later) { earlier } else { later }
    }
}

impl Saves {
    pub fn seat_codes(&self) -> Vec<InviteCode> {
        let code = |key: String| key.strip_prefix(SEATS)?.strip_prefix('.')?.parse().ok();
        self.keys().into_iter().filter_map(code).collect()
    }

    /// The seat and its text, unless that text is `known`.
    pub fn changed_seat(&mut self, code: InviteCode, known: &str) -> Option<(LiveClient, String)> {
        let text = self.text(&seat_key(code)).filter(|text| text != known)?;
        Some((self.open(&seat_key(code), &text)?, text))
    }

    pub fn keep_seat(&mut self, code: InviteCode, text: String) {
        self.write(&seat_key(code), text);
    }

    pub fn delete_seat(&mut self, code: InviteCode) {
        self.remove(&seat_key(code));
    }
}
