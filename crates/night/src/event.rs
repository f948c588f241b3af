//! What can happen at a night. A night is a list of these, and all else is derived from it.

use std::fmt;

use serde::{Deserialize, Serialize};

/// The most characters in a name.
pub const MAX_NAME: usize = 60;

pub const MAX_BOARDS: usize = 12;
pub const MAX_PEOPLE: usize = 500;

/// The screen's place among the boards. Wooden ones count from 1.
pub const SCREEN: usize = 0;

/// The one that can be kept for beginners.
pub const BEGINNERS_BOARD: usize = 1;

/// How many a knockout can be for.
pub const KNOCKOUT_SIZES: [usize; 3] = [2, 4, 8];

/// Two play and two wait, so nobody sits out much longer than a game.
const PEOPLE_TO_A_BOARD: usize = 4;

/// Each game on phones has a board of its own, numbered above any wooden one.
pub fn is_on_phones(board: usize) -> bool {
    board > MAX_BOARDS
}

/// One seating of one pair. No other in the night has the same number, even after an undo.
pub type Sitting = u32;

/// A person, by the order in which they first joined.
pub type Id = usize;

/// The two at a board. Whoever sat down first comes first.
pub type Pair = [Id; 2];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Boards {
    pub wooden: usize,
    pub screen: bool,
}

impl Default for Boards {
    fn default() -> Boards {
        Boards { wooden: 1, screen: false }
    }
}

impl Boards {
    pub fn total(self) -> usize {
        self.wooden.saturating_add(self.screen.into())
    }

    pub fn is_allowed(self) -> bool {
        (1..=MAX_BOARDS).contains(&self.total())
    }

    /// As many as suit this many people. The screen stays one of them if it is now.
    pub fn suggested(self, people: usize) -> Boards {
        let total = ((people + PEOPLE_TO_A_BOARD / 2) / PEOPLE_TO_A_BOARD).clamp(1, MAX_BOARDS);
        Boards { wooden: total - usize::from(self.screen), ..self }
    }

    pub fn numbers(self) -> std::ops::Range<usize> {
        usize::from(!self.screen)..self.wooden + 1
    }
}

/// Which of a pair won.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Winner {
    First,
    Second,
    Neither,
}

impl Winner {
    /// The winner and then the loser, unless it was a draw.
    pub fn order(self, [first, second]: Pair) -> Option<Pair> {
        match self {
            Winner::First => Some([first, second]),
            Winner::Second => Some([second, first]),
            Winner::Neither => None,
        }
    }

    pub const ALL: [Winner; 3] = [Winner::First, Winner::Second, Winner::Neither];

    fn word(self) -> &'static str {
        match self {
            Winner::First => "first",
            Winner::Second => "second",
            Winner::Neither => "draw",
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum NightEvent {
    Join(String),
    Rename(Id, String),
    /// Takes away their name and their place in the standings. Their opponents' records stand.
    Remove(Id),
    /// Brings back someone who was removed, with their record.
    Restore(Id),
    /// The first was the second all along, who now has their games and their seat.
    Unite(Id, Id),
    Leave(Id),
    Return(Id),
    Skip(Id),
    SetNewcomer(Id, bool),
    SetBoards(Boards),
    KeepBeginnersBoard(bool),
    Start,
    /// Two who are waiting play one game on their phones.
    SeatOnPhones(Pair),
    Result {
        board: usize,
        winner: Winner,
    },
    /// Changes the standings, and nobody's seat. Games count from 0.
    Correct {
        game: usize,
        winner: Winner,
    },
    /// It was someone else who played this game.
    MoveGame {
        game: usize,
        from: Id,
        to: Id,
    },
    /// Takes back the last result, whatever has been done since.
    Undo,
    /// Takes back the last thing that the host did.
    TakeBack,
    /// It is taken back together with the one before.
    Also(Box<NightEvent>),
    /// It is not the host's to take back, as when a guest leaves by their own phone.
    Aside(Box<NightEvent>),
    /// Changes nothing, but makes this a later copy than the one that was deleted.
    BroughtBack,
    /// The games in play are finished, and no more are begun.
    LastGames,
    /// For this many from the top of the standings. Games still in play are dropped.
    Knockout(usize),
    FinalOnScreen(bool),
    /// Games still in play are dropped.
    End,
    /// Goes back on the end, on a knockout with no result yet, or on the last games.
    Resume,
}

impl fmt::Display for NightEvent {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            NightEvent::Join(name) => write!(f, "join {name}"),
            NightEvent::Rename(person, name) => write!(f, "rename {person} {name}"),
            NightEvent::Remove(person) => write!(f, "remove {person}"),
            NightEvent::Leave(person) => write!(f, "leave {person}"),
            NightEvent::Return(person) => write!(f, "return {person}"),
            NightEvent::Skip(person) => write!(f, "skip {person}"),
            NightEvent::SetNewcomer(person, new) => {
                write!(f, "newcomer {person} {}", u8::from(*new))
            }
            NightEvent::SetBoards(Boards { wooden, screen }) => {
                write!(f, "boards {wooden} {}", u8::from(*screen))
            }
            NightEvent::KeepBeginnersBoard(kept) => write!(f, "beginners {}", u8::from(*kept)),
            NightEvent::Start => f.write_str("start"),
            NightEvent::SeatOnPhones([first, second]) => write!(f, "phones {first} {second}"),
            NightEvent::Result { board, winner } => write!(f, "result {board} {}", winner.word()),
            NightEvent::Correct { game, winner } => write!(f, "correct {game} {}", winner.word()),
            NightEvent::Restore(person) => write!(f, "restore {person}"),
            NightEvent::Unite(from, into) => write!(f, "unite {from} {into}"),
            NightEvent::MoveGame { game, from, to } => write!(f, "move {game} {from} {to}"),
            NightEvent::Undo => f.write_str("undo"),
            NightEvent::TakeBack => f.write_str("take-back"),
            NightEvent::Also(event) => write!(f, "also {event}"),
            NightEvent::Aside(event) => write!(f, "aside {event}"),
            NightEvent::BroughtBack => f.write_str("brought-back"),
            NightEvent::LastGames => f.write_str("last-games"),
            NightEvent::Knockout(size) => write!(f, "knockout {size}"),
            NightEvent::FinalOnScreen(shown) => write!(f, "final-on-screen {}", u8::from(*shown)),
            NightEvent::End => f.write_str("end"),
            NightEvent::Resume => f.write_str("resume"),
        }
    }
}

impl NightEvent {
    /// Reads what `Display` writes.
    pub fn read(line: &str) -> Option<NightEvent> {
        match line.split_once(' ') {
            Some(("also", rest)) => NightEvent::read_bare(rest).map(NightEvent::also),
            Some(("aside", rest)) => NightEvent::read_bare(rest).map(NightEvent::aside),
            _ => NightEvent::read_bare(line),
        }
    }

    pub fn also(self) -> NightEvent {
        NightEvent::Also(self.into())
    }

    pub fn aside(self) -> NightEvent {
        NightEvent::Aside(self.into())
    }

    /// Without its `Also` or `Aside`.
    pub fn bare(&self) -> &NightEvent {
        match self {
            NightEvent::Also(event) | NightEvent::Aside(event) => event,
            event => event,
        }
    }

    fn read_bare(line: &str) -> Option<NightEvent> {
        let (verb, rest) = line.split_once(' ').unwrap_or((line, ""));
        let (number, word) = rest.split_once(' ').unwrap_or((rest, ""));
        let number = number.parse().ok();
        let winner = Winner::ALL.into_iter().find(|it| it.word() == word);
        let flag = |text: &str| ["0", "1"].contains(&text).then_some(text == "1");
        Some(match verb {
            "join" => NightEvent::Join(rest.to_owned()),
            "rename" => NightEvent::Rename(number?, word.to_owned()),
            "remove" => NightEvent::Remove(number?),
            "leave" => NightEvent::Leave(number?),
            "return" => NightEvent::Return(number?),
            "skip" => NightEvent::Skip(number?),
            "newcomer" => NightEvent::SetNewcomer(number?, flag(word)?),
            "boards" => NightEvent::SetBoards(Boards { wooden: number?, screen: flag(word)? }),
            "beginners" => NightEvent::KeepBeginnersBoard(flag(rest)?),
            "start" => NightEvent::Start,
            "phones" => NightEvent::SeatOnPhones([number?, word.parse().ok()?]),
            "result" => NightEvent::Result { board: number?, winner: winner? },
            "correct" => NightEvent::Correct { game: number?, winner: winner? },
            "restore" => NightEvent::Restore(number?),
            "unite" => NightEvent::Unite(number?, word.parse().ok()?),
            "move" => {
                let (from, to) = word.split_once(' ')?;
                NightEvent::MoveGame {
                    game: number?,
                    from: from.parse().ok()?,
                    to: to.parse().ok()?,
                }
            }
            "undo" => NightEvent::Undo,
            "take-back" => NightEvent::TakeBack,
            "brought-back" => NightEvent::BroughtBack,
            "last-games" => NightEvent::LastGames,
            "knockout" => NightEvent::Knockout(number?),
            "final-on-screen" => NightEvent::FinalOnScreen(flag(rest)?),
            "end" => NightEvent::End,
            "resume" => NightEvent::Resume,
            _ => return None,
        })
    }
}
