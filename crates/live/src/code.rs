use std::fmt::{self, Display, Formatter, Write};
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::LiveRefusal;

/// Crockford's base 32, which leaves out the letters that look like digits.
const ALPHABET: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";
const LENGTH: usize = 8;

/// The name of a table or a night: 40 random bits, written like `K7QM-2XPD`.
///
/// ```
/// let code: ayo_live::InviteCode = " k7qm – 2xpo ".parse().unwrap();
/// assert_eq!(code.to_string(), "K7QM-2XP0");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct InviteCode([u8; LENGTH]);

impl InviteCode {
    pub fn from_random(bytes: [u8; LENGTH]) -> InviteCode {
        InviteCode(bytes.map(|byte| ALPHABET[usize::from(byte) % ALPHABET.len()]))
    }
}

impl Display for InviteCode {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        for (place, &letter) in self.0.iter().enumerate() {
            if place == LENGTH / 2 {
                out.write_char('-')?;
            }
            out.write_char(letter.into())?;
        }
        Ok(())
    }
}

impl FromStr for InviteCode {
    type Err = LiveRefusal;

    fn from_str(text: &str) -> Result<InviteCode, LiveRefusal> {
        let letters = text.chars().filter(|letter| letter.is_alphanumeric()).map(|letter| {
            let meant = match letter.to_ascii_uppercase() {
                'O' => '0',
                'I' | 'L' => '1',
                other => other,
            };
            u8::try_from(meant).ok().filter(|byte| ALPHABET.contains(byte))
        });
        let letters: Option<Vec<u8>> = letters.collect();
        letters.and_then(|all| all.try_into().ok()).map(InviteCode).ok_or(LiveRefusal::BadCode)
    }
}

impl From<InviteCode> for String {
    fn from(code: InviteCode) -> String {
        code.to_string()
    }
}

impl TryFrom<String> for InviteCode {
    type Error = LiveRefusal;

    fn try_from(text: String) -> Result<InviteCode, LiveRefusal> {
        text.parse()
    }
}
