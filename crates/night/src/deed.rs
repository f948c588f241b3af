//! Something that a host did, and can undo. It holds no name, so any screen may be told it.

use serde::{Deserialize, Serialize};

use crate::event::Id;
use crate::wall::GameResult;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Deed {
    Added(Id),
    AddedSeveral(usize),
    Removed,
    Left(Id),
    Returned(Id),
    Skipped(Id),
    Renamed,
    United,
    Parted,
    Newcomer,
    SeatedOnPhones,
    Result(GameResult),
    Corrected,
    SetUp,
    Started,
    LastGames,
    Knockout,
    Ended,
    Resumed,
    ChangedNight,
    Deleted,
    Door,
    Released,
    Answered,
}

/// What Undo would undo. An order that names another step has come too late.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Undoable {
    pub step: u64,
    pub deed: Deed,
}
