//! The dialogs of a night.

use ayo_night::{Id, Night, NightId};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NightDialog {
    Names,
    EarlierPlayers,
    Newcomers,
    Setup,
    Result(usize),
    Standings,
    Person(Id),
    Rename(Id),
    Remove(Id),
    Correct(usize),
    Knockout,
    End,
    /// The pictures and the paragraph.
    Publish(NightId),
    NewNight,
    Season,
    EarlierNight(NightId),
    DeleteNight(NightId),
    /// By their place in the season's table.
    SeasonPlayer(usize),
    RemoveFromSeason(usize),
}

impl NightDialog {
    /// Whether what it speaks of has been changed from another tab, or from a phone. Guests come
    /// and go all evening, and that alone must not close it.
    pub(super) fn is_stale(self, before: &Night, now: &Night, season_changed: bool) -> bool {
        use NightDialog::*;
        let (was, is) = (&before.state, &now.state);
        match self {
            Names | EarlierPlayers | Newcomers | Setup | Standings | Season => false,
            _ if before.id != now.id => true,
            Result(board) => was.sitting(board) != is.sitting(board),
            Person(it) | Rename(it) | Remove(it) => is.players().all(|(person, _)| person != it),
            Correct(game) => was.games().get(game) != is.games().get(game),
            Knockout | End | NewNight => was.phase() != is.phase(),
            Publish(_) | EarlierNight(_) | DeleteNight(_) => season_changed,
            SeasonPlayer(_) | RemoveFromSeason(_) => season_changed || was != is,
        }
    }
}
