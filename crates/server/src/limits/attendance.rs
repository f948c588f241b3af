//! Who has a socket at one table or night.

use std::collections::HashMap;
use std::net::IpAddr;

use ayo_live::LiveRefusal;

use crate::storage::SecretHash;

/// Tabs and devices with one secret, and their sockets that have died unnoticed.
const MAX_SOCKETS_PER_SECRET: usize = 16;

/// Each secret's sockets, and where the first came from.
#[derive(Default)]
pub struct Attendance(HashMap<SecretHash, (usize, IpAddr)>);

impl Attendance {
    pub fn enter(&mut self, who: SecretHash, address: IpAddr) -> Result<(), LiveRefusal> {
        let (sockets, _) = self.0.entry(who).or_insert((0, address));
        if *sockets >= MAX_SOCKETS_PER_SECRET {
            return Err(LiveRefusal::TooManyConnections);
        }
        *sockets += 1;
        Ok(())
    }

    pub fn leave(&mut self, who: SecretHash) {
        match self.0.get_mut(&who) {
            Some((sockets @ 2.., _)) => *sockets -= 1,
            _ => _ = self.0.remove(&who),
        }
        // The table of a crowd that has gone is on nobody's lease.
        self.0.shrink_to(2 * self.0.len());
    }

    pub fn has(&self, who: SecretHash) -> bool {
        self.0.contains_key(&who)
    }

    pub fn people(&self) -> impl ExactSizeIterator<Item = (SecretHash, IpAddr)> {
        self.0.iter().map(|(&who, &(_, address))| (who, address))
    }
}
