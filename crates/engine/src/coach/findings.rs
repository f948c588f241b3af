//! The coach's questions and their answers, as they travel between the page and its worker.

use std::cmp::Ordering;

use ayo_rules::{Game, House, Position, SEEDS};
use serde::{Deserialize, Serialize};

use super::Horizon;
use crate::Value;
use crate::WrittenGame;
use crate::margin::MarginBounds;

/// The fewest seeds that a slip and a blunder throw away.
pub const SLIP: u8 = 3;
pub const BLUNDER: u8 = 6;

/// Houses of one value that differ by fewer seeds than this are as good as equal.
const CLEAR_MARGIN: i8 = SLIP as i8;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Query {
    /// Every playable house of the game's last position.
    Study(WrittenGame),
    /// Every position of the game.
    Review(WrittenGame),
}

impl Query {
    pub fn game(&self) -> Option<Game> {
        let (Query::Study(game) | Query::Review(game)) = self;
        game.read()
    }
}

/// Each answer to a query replaces the one before.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Answer {
    Study(Study),
    /// One standing for each position, the first and the last included.
    Review {
        standings: Vec<Standing>,
        done: bool,
    },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Study {
    /// One for each playable house, the best first.
    pub lines: Vec<Line>,
    /// Until then, values and margins may be missing, and each line is its first move alone.
    pub done: bool,
}

impl Study {
    /// Adds to each line what is within sight, which is a proof under any rules. Lines that this
    /// does not tell apart keep their order.
    pub(super) fn begin(game: &Game, found: impl Iterator<Item = Line>) -> Study {
        let (horizons, mut lines) = (Horizon::of_houses(game), Vec::<Line>::new());
        for mut line in found {
            line.horizon = horizons[line.house().column()];
            if line.horizon.result.is_some() {
                line.value = line.horizon.result;
                line.estimate = line.bounds(&game.position()).guess;
            }
            lines.insert(lines.partition_point(|other| other.rank() >= line.rank()), line);
        }
        Study { lines, done: false }
    }

    pub fn line(&self, house: House) -> Option<&Line> {
        self.lines.iter().find(|line| line.house() == house)
    }

    /// The value of the position, if enough of its houses are proved.
    pub fn value(&self) -> Option<Value> {
        Value::overall(self.lines.iter().map(|line| line.value))
    }

    /// Whether one of its lines is worse than the best.
    pub fn is_worse(&self, line: &Line) -> bool {
        self.lines.first() != Some(line) && self.lines.iter().any(|it| line.is_worse_than(it))
    }

    /// Whether any house has a clearly greater margin than one of its lines, or seems to.
    pub(super) fn is_outdone(&self, line: &Line) -> bool {
        self.lines.iter().any(|other| other.seeds() - line.seeds() >= CLEAR_MARGIN)
    }

    /// How far a playable house lowers the margin, where that counts. See [`Self::is_proved`].
    pub fn cost(&self, house: House) -> Option<u8> {
        let (line, most) = (self.line(house)?, self.lines.iter().map(Line::seeds).max()?);
        let is_moot = line.horizon.outweighs_margin(self.value());
        Some(if is_moot { 0 } else { (most - line.seeds()) as u8 })
    }

    /// Whether every house's margin is proved, and so every cost.
    pub fn is_proved(&self) -> bool {
        self.lines.iter().all(|line| line.margin.is_some())
    }

    pub(super) fn note(&mut self, house: House, learn: impl Fn(&Line) -> MarginBounds) {
        for line in self.lines.iter_mut().filter(|line| line.house() == house) {
            let bounds = learn(line);
            (line.value, line.margin, line.estimate) =
                (bounds.value(), bounds.exact(), bounds.guess);
        }
    }

    /// Of houses that are proved equal, the one that captures most comes first.
    pub(super) fn sorted(&self, game: &Game) -> Study {
        let captured = |line: &Line| game.try_move(line.house()).map_or(0, |sown| sown.gain());
        let rank = |line: &Line| (line.rank(), line.seeds(), line.margin.map(|_| captured(line)));
        let mut study = self.clone();
        study.lines.sort_by_key(|line| std::cmp::Reverse(rank(line)));
        study
    }
}

/// A house, and the play that follows it. Every move of the line keeps a proved value, and a
/// proved margin too unless that is hard to show.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Line {
    pub moves: String,
    /// For the player of the first move, with the game's earlier positions as endings.
    pub value: Option<Value>,
    /// The result, if looking ahead sees the end. An estimate of Oware has this, and no value.
    pub foreseen: Option<Value>,
    /// That player's proved lead at the end, if both play for every seed.
    pub margin: Option<i8>,
    /// A guess at the margin, within what is proved of it.
    pub estimate: i8,
    pub horizon: Horizon,
}

impl Line {
    pub fn houses(&self) -> Vec<House> {
        self.moves.chars().filter_map(House::from_letter).collect()
    }

    pub fn house(&self) -> House {
        self.houses()[0]
    }

    /// The margin, or else the estimate.
    pub fn seeds(&self) -> i8 {
        self.margin.unwrap_or(self.estimate)
    }

    pub(super) fn bounds(&self, position: &Position) -> MarginBounds {
        MarginBounds::of(position, self.estimate).given(self.value)
    }

    /// The result as far as it is known, counting what is open as a draw.
    fn outlook(&self) -> Value {
        self.value.or(self.foreseen).unwrap_or(Value::Draw)
    }

    /// What comes before the margin.
    fn rank(&self) -> (Value, i8) {
        (self.outlook(), self.horizon.rank())
    }

    /// Whether it gives a worse result than `other`, or clearly fewer seeds. A win is never
    /// called worse on a guess.
    pub fn is_worse_than(&self, other: &Line) -> bool {
        let counted = self.margin.is_some() && other.margin.is_some();
        // The lead at the nearest end says little of the margin.
        let ends_in_sight = self.foreseen.is_some() && other.foreseen.is_some();
        match self.outlook().cmp(&other.outlook()) {
            Ordering::Equal if self.horizon.outweighs_margin(self.value) => false,
            Ordering::Equal if !counted && (self.outlook() == Value::Win || ends_in_sight) => false,
            Ordering::Equal => other.seeds() - self.seeds() >= CLEAR_MARGIN,
            order => order.is_lt(),
        }
    }
}

/// How one position of a game stands, for the player to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Standing {
    pub value: Option<Value>,
    /// That player's proved lead at the end, if both play for every seed.
    pub margin: Option<i8>,
    /// A guess at the margin, within what is proved of it.
    pub estimate: i8,
    /// The same, after the move that they played.
    pub played: i8,
    /// What is within sight of that move.
    pub horizon: Horizon,
}

impl Standing {
    /// The margin, or else the estimate.
    pub fn seeds(&self) -> i8 {
        self.margin.unwrap_or(self.estimate)
    }

    /// How far the move from here to `next` lowered the margin, where that counts, and whether
    /// that is proved.
    pub fn cost(&self, next: &Standing) -> (u8, bool) {
        if self.horizon.outweighs_margin(self.value) {
            return (0, true);
        }
        let proved = self.margin.is_some() && next.margin.is_some();
        let changed = self.value.zip(next.value).is_some_and(|(own, next)| next.reversed() < own);
        // Two guesses from one search differ more truly than a guess and a proof.
        let seeds = match proved || changed {
            true => self.seeds() + next.seeds(),
            false if next.value == Some(Value::Loss) => 0,
            false => self.estimate - self.played,
        };
        (seeds.max(changed.into()) as u8, proved)
    }

    pub(super) fn note(&mut self, bounds: MarginBounds) {
        // The move that was played looks as far short of the best as it did.
        self.played = bounds.guess.saturating_sub(self.estimate - self.played).max(-(SEEDS as i8));
        (self.margin, self.estimate) = (bounds.exact(), bounds.guess);
        self.value = self.value.or(bounds.value());
    }

    /// The result that a guessed lead points to.
    fn leaning(estimate: i8) -> Value {
        Value::of_lead((estimate / CLEAR_MARGIN).into())
    }

    /// Whether the move from here to `next` changed the result, or without proofs, seems to have.
    pub fn slips_to(&self, next: &Standing) -> bool {
        match (self.value, next.value) {
            _ if self.horizon.outweighs_margin(self.value) => false,
            (Some(before), Some(after)) => after.reversed() < before,
            (Some(Value::Loss), _) | (_, Some(Value::Loss)) => false,
            _ => {
                self.estimate - self.played >= CLEAR_MARGIN
                    && Standing::leaning(self.played) < Standing::leaning(self.estimate)
            }
        }
    }
}
