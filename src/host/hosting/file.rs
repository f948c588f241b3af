//! A night or a season as a file, to open in another copy of the game.

use ayo_night::{Night, Season};

use crate::common::saves::{decode, encode};
use crate::common::text::Message;
use crate::msg;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NightFileError {
    TooLarge,
    Unreadable,
}

impl NightFileError {
    pub fn message(self) -> Message {
        match self {
            NightFileError::TooLarge => {
                msg!("night-file-too-large", limit = NightFile::MAX_BYTES / 1_000_000)
            }
            NightFileError::Unreadable => msg!("night-file-unreadable"),
        }
    }
}

/// The nights in a file. The last was on the wall when it was saved.
#[derive(Clone, Debug, PartialEq)]
pub struct NightFile(pub Vec<Night>);

impl NightFile {
    /// As much as a browser will store.
    pub const MAX_BYTES: usize = 5_000_000;

    /// A night's file is the night as it is stored. A season's has tonight at its end.
    pub fn season_text(season: &Season, tonight: &Night) -> String {
        encode(&Season { nights: season.before(tonight).chain([tonight]).cloned().collect() })
    }

    pub fn read(text: &str) -> Result<NightFile, NightFileError> {
        if text.len() > NightFile::MAX_BYTES {
            return Err(NightFileError::TooLarge);
        }
        let text = text.trim_start_matches('\u{feff}');
        let nights = decode(text).map(|season: Season| season.nights);
        let nights = nights.or_else(|| decode(text).map(|night: Night| vec![night]));
        nights.map(NightFile).ok_or(NightFileError::Unreadable)
    }
}
