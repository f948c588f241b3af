use std::fmt::{self, Display, Formatter};

use ayo_rules::IllegalMove;
use serde::{Deserialize, Serialize};

/// Why something was not done. The page finds the words by the name that `Display` writes, such as
/// `seat-taken`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum LiveRefusal {
    /// The text is not a code.
    BadCode,
    /// The text is not a seat's secret.
    BadSecret,
    /// No table has this code. It may have expired.
    UnknownTable,
    /// The page has seen this table, and the server has since forgotten it.
    Expired,
    /// A new table's code is another table's already.
    CodeTaken,
    /// The code is a games night's, and not a table's.
    IsANight,
    /// The page speaks a later version than the server.
    ServerTooOld,
    /// The page speaks a version that the server has given up, and must be reloaded.
    PageTooOld,

    SeatTaken,
    /// A watcher asked for what only a player may.
    NotSeated,
    NotYourTurn,
    EmptyHouse,
    EndlessMove,
    MustFeed,
    GameOver,
    /// The table is not at that stage, as with a move before the guess.
    NotNow,
    /// The table changed before the request arrived.
    Overtaken,
    /// The player has made this offer since the last move.
    AlreadyOffered,
    NoOffer,
    NothingToTakeBack,
    /// Only the player ahead may answer a greeting.
    NotAhead,
    /// The page's last request has had no answer yet.
    StillSending,
    /// The table has as many events as it may.
    LogFull,
    /// The player has changed their name at this table as often as they may.
    TooManyRenames,

    /// The server could not use its disk, which may be full.
    NotSaved,
    Malformed,
    TooLarge,
    /// A host's page has published more than any night can hold.
    NightTooLarge,
    TooFast,
    TooManyTables,
    TooManyWrongCodes,
    TooManyWatchers,
    TooManyGuests,
    TooManyConnections,
    /// A reason from a later version.
    #[serde(other)]
    Other,
}

impl LiveRefusal {
    /// Whether connecting again would only get the same answer.
    pub(crate) fn is_final(self) -> bool {
        use LiveRefusal::{
            CodeTaken, Expired, IsANight, ServerTooOld, TooManyGuests, UnknownTable,
        };
        matches!(self, UnknownTable | Expired | CodeTaken | IsANight | ServerTooOld | TooManyGuests)
    }
}

impl Display for LiveRefusal {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        self.serialize(out)
    }
}

impl From<IllegalMove> for LiveRefusal {
    fn from(cause: IllegalMove) -> LiveRefusal {
        match cause {
            IllegalMove::NotYours => LiveRefusal::NotYourTurn,
            IllegalMove::Empty => LiveRefusal::EmptyHouse,
            IllegalMove::Endless => LiveRefusal::EndlessMove,
            IllegalMove::MustFeed => LiveRefusal::MustFeed,
            _ => LiveRefusal::GameOver,
        }
    }
}
