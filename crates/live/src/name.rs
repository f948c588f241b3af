use ayo_night::MAX_NAME;
use serde::{Deserialize, Serialize};

/// A player's name: one line of text, which may be empty.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "String")]
pub struct SeatName(Box<str>);

impl SeatName {
    /// Evens out the spaces, drops what would disturb the text round it, and cuts it to the limit.
    pub fn new(typed: &str) -> SeatName {
        let turns_text = |c: char| matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        let words = typed.split(|c: char| c.is_whitespace() || c.is_control() || turns_text(c));
        let line = words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ");
        SeatName(line.chars().take(MAX_NAME).collect::<String>().trim_end().into())
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl From<String> for SeatName {
    fn from(typed: String) -> SeatName {
        SeatName::new(&typed)
    }
}
