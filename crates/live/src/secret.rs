use std::fmt::{self, Debug, Formatter};
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::LiveRefusal;

/// The 128 random bits that a seat belongs to. It has no `Display`, so that it stays out of logs.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct SeatSecret([u8; 16]);

impl SeatSecret {
    pub fn from_random(bytes: [u8; 16]) -> SeatSecret {
        SeatSecret(bytes)
    }

    /// Its 32 hexadecimal digits.
    pub fn reveal(&self) -> String {
        self.0.iter().map(|byte| format!("{byte:02x}")).collect()
    }
}

impl Debug for SeatSecret {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        out.write_str("SeatSecret")
    }
}

impl FromStr for SeatSecret {
    type Err = LiveRefusal;

    fn from_str(text: &str) -> Result<SeatSecret, LiveRefusal> {
        let digits = text.trim();
        let whole = digits.len() == 32 && digits.bytes().all(|digit| digit.is_ascii_hexdigit());
        let number = u128::from_str_radix(digits, 16).ok().filter(|_| whole);
        number.map(|number| SeatSecret(number.to_be_bytes())).ok_or(LiveRefusal::BadSecret)
    }
}

impl From<SeatSecret> for String {
    fn from(secret: SeatSecret) -> String {
        secret.reveal()
    }
}

impl TryFrom<String> for SeatSecret {
    type Error = LiveRefusal;

    fn try_from(text: String) -> Result<SeatSecret, LiveRefusal> {
        text.parse()
    }
}
