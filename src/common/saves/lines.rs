//! All that is known of one game, and how two copies of it become one.
//!
//! A game has one line, unless two devices have gone different ways in it. A line that is taken
//! back or deleted leaves a mark, so that an older copy cannot bring it back. A line or a mark
//! covers whatever leads up to it and is no later, and a merge keeps what nothing covers.

use serde::{Deserialize, Serialize};

use super::kept_game::{KeptGame, KeptGameFormat};
use super::store::{Saves, Stored};
use crate::common::links::{GameLink, Withdrawn};
use crate::common::table::{EarlyEnd, GameRecord};
use crate::rules::{Game, House, Moves};

/// Undo takes back a move and the computer's answer.
const MOVES_IN_AN_UNDO: usize = 2;

/// Both lists are in the order of their moves, so that equal games are stored alike.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct GameLines {
    lines: Vec<KeptGame>,
    withdrawn: Vec<Withdrawn>,
}

impl GameLines {
    /// The lines that no other continues. Each is an entry in the visitor's list.
    pub fn standing(&self) -> impl Iterator<Item = &KeptGame> {
        let rank = |line: &KeptGame| (line.record.game.moves().len(), line.revision);
        let hides = move |(at, line): (usize, &KeptGame), (other_at, other): (usize, &KeptGame)| {
            leads_to(line, other) && (rank(line), at) < (rank(other), other_at)
        };
        let all = || self.lines.iter().enumerate();
        all().filter(move |&line| !all().any(|other| hides(line, other))).map(|it| it.1)
    }

    pub fn latest(&self) -> Option<&KeptGame> {
        self.standing().max_by_key(|line| line.revision)
    }

    /// The line that `game` has become: the one that was undone to it, or else that continues it.
    pub fn following(&self, game: &Game) -> Option<&KeptGame> {
        let undone_to = |it: &&KeptGame| it.record.game == *game && !it.record.undone.is_empty();
        self.lines.iter().find(undone_to).or_else(|| self.continuing(game))
    }

    pub fn continuing(&self, game: &Game) -> Option<&KeptGame> {
        self.standing().filter(|line| line.record.includes(game)).max_by_key(|line| line.revision)
    }

    /// Whether these moves were taken back or deleted.
    pub fn has_withdrawn(&self, moves: &[House]) -> bool {
        self.withdrawn.iter().any(|mark| mark.moves.starts_with(moves))
    }

    pub fn is_deleted(&self) -> bool {
        self.lines.is_empty() && !self.withdrawn.is_empty()
    }

    /// It has been set up, and nothing more.
    pub fn is_unplayed(&self) -> bool {
        self.withdrawn.is_empty() && self.lines.iter().all(|line| !line.listed)
    }

    /// The number of the move at which `line` parts from the nearest other.
    pub fn parting(&self, line: &KeptGame) -> Option<usize> {
        let others = self.standing().filter(|other| !leads_to(line, other));
        let shared = |other: &KeptGame| {
            let pairs = line.record.game.moves().iter().zip(other.record.game.moves());
            pairs.take_while(|(own, other)| own == other).count()
        };
        others.map(|other| shared(other) + 1).max()
    }

    /// With what a friend must know of the moves that were taken back.
    pub fn link_to(&self, line: &KeptGame) -> GameLink {
        let mut link = line.link();
        link.revisions.withdrawn.clone_from(&self.withdrawn);
        link
    }

    /// A change made here: `line` takes the place of `old`. Returns it as it is kept.
    pub fn change(&mut self, old: Option<&KeptGame>, mut line: KeptGame) -> KeptGame {
        line.revision = line.revision.max(self.next_revision());
        if let Some(known) = self.lines.first() {
            let is_same = seating(known).1 == seating(&line).1;
            line.seated = if is_same {
                known.seated
            } else {
                line.played.max(known.seated.saturating_add(1))
            };
        }
        old.into_iter().for_each(|old| self.delete(old));
        self.add(line.clone());
        line
    }

    /// Withdraws a line, with any that it hides. `change` brings it back.
    pub fn delete(&mut self, line: &KeptGame) {
        let revision = self.next_revision();
        let (gone, others): (Vec<_>, Vec<_>) =
            std::mem::take(&mut self.lines).into_iter().partition(|other| leads_to(other, line));
        for old in gone {
            self.withdraw(Withdrawn { moves: old.record.line(), revision });
        }
        for other in others {
            // What could be redone in a deleted line may be the whole of this one.
            let is_spared = self.has_withdrawn(&other.record.line());
            self.add(KeptGame {
                revision: if is_spared { revision } else { other.revision },
                ..other
            });
        }
    }

    /// Takes in a line from elsewhere.
    pub fn add(&mut self, mut new: KeptGame) {
        match self.lines.first() {
            Some(known) if seating(known) > seating(&new) => seat_like(&mut new, known),
            _ => self.lines.iter_mut().for_each(|line| seat_like(line, &new)),
        }
        let moves = new.record.line();
        if self.withdrawn.iter().any(|mark| erases(mark, &new))
            || self.lines.iter().any(|line| covers(line, &new))
        {
            return;
        }
        self.lines.retain(|line| !covers(&new, line));
        self.withdrawn.retain(|it| !(moves.starts_with(&it.moves) && it.revision <= new.revision));
        self.lines.insert(self.lines.partition_point(|line| line.record.line() < moves), new);
    }

    /// Takes in a mark from elsewhere.
    pub fn withdraw(&mut self, new: Withdrawn) {
        let is_under = |moves: &[House], revision: u32, mark: &Withdrawn| {
            moves.starts_with(&mark.moves) && mark.revision <= revision
        };
        if self.lines.iter().any(|line| is_under(&line.record.line(), line.revision, &new))
            || self.withdrawn.iter().any(|mark| is_under(&mark.moves, mark.revision, &new))
        {
            return;
        }
        self.lines.retain(|line| !erases(&new, line));
        self.withdrawn.retain(|mark| !is_under(&new.moves, new.revision, mark));
        self.withdrawn.insert(self.withdrawn.partition_point(|mark| mark.moves < new.moves), new);
    }

    /// A damaged save's lines, each as far as its first bad move.
    pub fn legal_part(text: &str) -> Option<GameLines> {
        let first_version = || Some(vec![serde_json::from_str(text).ok()?]);
        let lines = match super::store::version_of(text)? {
            1 => first_version()?,
            Self::VERSION => serde_json::from_str::<LinesFormat>(text).ok()?.lines,
            _ => return None,
        };
        let mut mended = GameLines::default();
        for mut line in lines {
            line.game.cut_at_bad_move();
            mended.add(KeptGame::from_format(line)?);
        }
        (!mended.lines.is_empty()).then_some(mended)
    }

    fn next_revision(&self) -> u32 {
        let marks = self.withdrawn.iter().map(|mark| mark.revision);
        self.lines
            .iter()
            .map(|line| line.revision)
            .chain(marks)
            .max()
            .unwrap_or(0)
            .saturating_add(1)
    }
}

/// By the moves that stand, whatever could be redone.
fn leads_to(line: &KeptGame, other: &KeptGame) -> bool {
    let (game, other) = (&line.record.game, &other.record);
    other.game.moves().starts_with(game.moves()) && other.includes(game)
}

fn covers(line: &KeptGame, other: &KeptGame) -> bool {
    let rank = |it: &KeptGame| {
        let GameRecord { game, undone, players, early_end } = &it.record;
        let progress = (game.moves().len() + undone.len(), early_end.map(EarlyEnd::status));
        let rest = (it.listed, it.counts, it.warned, it.table.is_none(), players.opponent.level());
        (it.revision, progress, game.moves().len(), it.played, rest)
    };
    line.record.includes(&other.record.game)
        && line.record.line().starts_with(&other.record.line())
        && rank(other) <= rank(line)
}

fn erases(mark: &Withdrawn, line: &KeptGame) -> bool {
    line.revision < mark.revision && mark.moves.starts_with(&line.record.line())
}

/// Every line has the seat and the names that were given last.
fn seating(line: &KeptGame) -> (u64, (usize, &[String; 2])) {
    (line.seated, (line.record.players.near.index(), &line.record.players.names))
}

fn seat_like(line: &mut KeptGame, other: &KeptGame) {
    let (players, others) = (&mut line.record.players, &other.record.players);
    (line.seated, players.near, players.names) = (other.seated, others.near, others.names.clone());
}

#[derive(Serialize, Deserialize)]
pub struct LinesFormat {
    lines: Vec<KeptGameFormat>,
    /// Each mark's revision, a space and its moves.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    withdrawn: Vec<String>,
}

impl Stored for GameLines {
    /// Followed by a full stop and the game's id.
    const KEY: &'static str = "ayo.games";
    const VERSION: u32 = 2;
    type Format = LinesFormat;

    fn to_format(&self) -> LinesFormat {
        let written = |it: &Withdrawn| format!("{} {}", it.revision, Moves(it.moves.clone()));
        LinesFormat {
            lines: self.lines.iter().map(KeptGame::to_format).collect(),
            withdrawn: self.withdrawn.iter().map(written).collect(),
        }
    }

    fn from_format(LinesFormat { lines, withdrawn }: LinesFormat) -> Option<GameLines> {
        let mut game = GameLines::default();
        for line in lines {
            game.lines.push(KeptGame::from_format(line)?);
        }
        for mark in withdrawn {
            let (revision, moves) = mark.split_once(' ')?;
            let moves = moves.chars().map(House::from_letter).collect::<Option<_>>()?;
            game.withdrawn.push(Withdrawn { moves, revision: revision.parse().ok()? });
        }
        Some(game)
    }

    /// Version 1 was one line, and stored looking back as undoing. A game that was left further
    /// back than one Undo goes, or short of its end, opens at its latest move.
    fn migrate(version: u32, text: &str) -> Option<GameLines> {
        let format = serde_json::from_str(text).ok().filter(|_| version == 1)?;
        let mut line = KeptGame::from_format(format)?;
        if !line.record.undone.is_empty() {
            let whole = line.record.after(usize::MAX);
            if whole.game.finish().is_some() || line.record.undone.len() > MOVES_IN_AN_UNDO {
                line.record = whole;
            }
        }
        Some(GameLines { lines: vec![line], withdrawn: Vec::new() })
    }

    fn merge(mut earlier: GameLines, later: GameLines, _: &mut Saves) -> GameLines {
        later.lines.into_iter().for_each(|line| earlier.add(line));
        later.withdrawn.into_iter().for_each(|mark| earlier.withdraw(mark));
        earlier
    }
}
