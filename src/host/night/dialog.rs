//! The dialogs of a night.

use ayo_night::{Id, Night, NightKey, PersonId};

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
    /// Who played this game, and not this person.
    MoveGame(usize, Id),
    Knockout,
    End,
    /// The pictures and the paragraph.
    Publish(NightKey),
    NewNight,
    Season,
    EarlierNight(NightKey),
    DeleteNight(NightKey),
    SeasonPlayer(PersonId),
    /// Who else this person is.
    Unite(PersonId),
    RemoveFromSeason(PersonId),
    Shop,
}

impl NightDialog {
    /// Whether what it speaks of has been changed from another tab, or from a phone. Guests come
    /// and go all evening, and that alone must not close it.
    pub(super) fn is_stale(self, before: &Night, now: &Night, season_changed: bool) -> bool {
        use NightDialog::*;
        let (was, is) = (&before.state, &now.state);
        match self {
            Names | EarlierPlayers | Newcomers | Setup | Standings | Season | Shop => false,
            _ if before.id != now.id => true,
            Result(board) => was.sitting(board) != is.sitting(board),
            Person(it) | Rename(it) | Remove(it) => is.players().all(|(person, _)| person != it),
            Correct(game) | MoveGame(game, _) => was.games().get(game) != is.games().get(game),
            Knockout | End | NewNight => was.phase() != is.phase(),
            Publish(key) => season_changed || (key == before.key() && key != now.key()),
            EarlierNight(_) | DeleteNight(_) => season_changed,
            SeasonPlayer(id) | Unite(id) | RemoveFromSeason(id) => {
                season_changed || before.member(id) != now.member(id)
            }
        }
    }
}
