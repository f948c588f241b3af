//! The plain solver that the benchmark measures the engine against: iterative-deepening alpha-beta
//! on the rules' own sowing, with a transposition table and the engine's endgame table.

use std::cmp::Reverse;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::stdin;

use anyhow::{Context, Result, ensure};
use ayo_engine::Value;
use ayo_engine::solver::Endgame;
use ayo_rules::{Position, Rules, SEEDS, Side};
use clap::Parser;

/// The score of a goal that is surely reached. A guess at the horizon is always less.
const PROVED: i8 = 100;
const SLOTS: usize = 1 << 22;

/// Can the mover gain `need` seeds more than the opponent from here on? The mover's row is first.
#[derive(Clone, Copy, PartialEq, Hash)]
struct PlainGoal {
    houses: [u8; 12],
    need: i8,
}

impl PlainGoal {
    fn at(position: &Position, need: i8) -> PlainGoal {
        let mut houses = position.houses();
        houses.rotate_left(6 * position.to_move().index());
        PlainGoal { houses, need }
    }

    fn seeds(self) -> u8 {
        self.houses.iter().sum()
    }

    fn position(self) -> Position {
        let stores = [0, SEEDS - self.seeds()];
        Position::new(self.houses, stores, Side::South).expect("a store holds the rest")
    }

    fn slot(self) -> usize {
        let mut hasher = DefaultHasher::new();
        self.hash(&mut hasher);
        hasher.finish() as usize % SLOTS
    }
}

/// What a search of some depth showed of a goal's score, and the column of its best move.
#[derive(Clone, Copy)]
struct ScoreBounds {
    goal: PlainGoal,
    lower: i8,
    upper: i8,
    depth: u8,
    column: u8,
}

struct BaselineSolver {
    rules: Rules,
    endgame: Endgame,
    table: Vec<Option<ScoreBounds>>,
    line: Vec<PlainGoal>,
    /// The earliest place in `line` that the search has come back to. A score that rests on such
    /// a return holds only below that place, so it is not stored.
    earliest_repeat: usize,
    nodes_left: u64,
}

fn certain(reached: bool) -> i8 {
    if reached { PROVED } else { -PROVED }
}

impl BaselineSolver {
    fn new(rules: Rules) -> BaselineSolver {
        BaselineSolver {
            rules,
            endgame: Endgame::complete(rules),
            table: vec![None; SLOTS],
            line: Vec::new(),
            earliest_repeat: usize::MAX,
            nodes_left: 0,
        }
    }

    /// The value for the mover. Like the searches below, it is `None` once the nodes have run out.
    fn value(&mut self, position: &Position) -> Option<Value> {
        let mover = position.to_move();
        let behind = position.store(mover.opponent()) as i8 - position.store(mover) as i8;
        Some(if self.reaches(PlainGoal::at(position, behind + 1))? {
            Value::Win
        } else if self.reaches(PlainGoal::at(position, behind))? {
            Value::Draw
        } else {
            Value::Loss
        })
    }

    fn reaches(&mut self, goal: PlainGoal) -> Option<bool> {
        self.line.clear();
        for depth in 1..=u8::MAX {
            let score = self.score(goal, depth, -PROVED, PROVED)?;
            if score.abs() == PROVED {
                return Some(score > 0);
            }
        }
        None
    }

    fn score(&mut self, goal: PlainGoal, depth: u8, alpha: i8, beta: i8) -> Option<i8> {
        let (seeds, need) = (goal.seeds() as i8, goal.need);
        if need > seeds || need <= -seeds {
            Some(certain(need <= 0))
        } else if let Some(gain) = self.endgame.gain_at(&goal.position()) {
            Some(certain(gain >= need))
        } else if let Some(place) = self.line.iter().position(|&earlier| earlier == goal) {
            self.earliest_repeat = self.earliest_repeat.min(place);
            Some(certain(need <= 0))
        } else if depth == 0 {
            Some(1 - 2 * need)
        } else {
            self.search(goal, depth, alpha, beta)
        }
    }

    fn search(&mut self, goal: PlainGoal, depth: u8, alpha: i8, beta: i8) -> Option<i8> {
        let slot = goal.slot();
        let known = self.table[slot].filter(|bounds| bounds.goal == goal);
        if let Some(ScoreBounds { lower, upper, depth: seen, .. }) = known {
            if lower == PROVED || (seen >= depth && (lower >= beta || lower == upper)) {
                return Some(lower);
            }
            if upper == -PROVED || (seen >= depth && upper <= alpha) {
                return Some(upper);
            }
        }
        self.nodes_left = self.nodes_left.checked_sub(1)?;
        let position = goal.position();
        let mut moves: Vec<_> = self.rules.moves(&position).collect();
        if moves.is_empty() {
            let [own, other] = Side::BOTH.map(|side| position.row(side) as i8);
            return Some(certain(own - other >= goal.need));
        }
        let hint = known.map(|bounds| usize::from(bounds.column));
        moves.sort_by_key(|(house, sown)| Reverse((Some(house.column()) == hint, sown.gain())));

        let outer_repeat = std::mem::replace(&mut self.earliest_repeat, usize::MAX);
        self.line.push(goal);
        let (mut best, mut column) = (-PROVED, moves[0].0.column() as u8);
        for (house, sown) in moves {
            let next = PlainGoal::at(&sown.after, 1 - (goal.need - sown.gain()));
            let score = -self.score(next, depth - 1, -beta, -alpha.max(best))?;
            if score > best.max(alpha) {
                column = house.column() as u8;
            }
            best = best.max(score);
            if best >= beta {
                break;
            }
        }
        self.line.pop();

        if best != certain(goal.need <= 0) || self.earliest_repeat >= self.line.len() {
            let lower = if best > alpha || best == PROVED { best } else { -PROVED };
            let upper = if best < beta || best == -PROVED { best } else { PROVED };
            self.table[slot] = Some(ScoreBounds { goal, lower, upper, depth, column });
            self.earliest_repeat = usize::MAX;
        }
        self.earliest_repeat = self.earliest_repeat.min(outer_repeat);
        Some(best)
    }

    /// Values every move of an unfinished position, as `ayo solve` does, and returns the best.
    fn solve(&mut self, position: &Position, nodes: u64) -> Option<Value> {
        self.nodes_left = nodes;
        self.rules.moves(position).try_fold(Value::Loss, |best, (_, sown)| {
            Some(best.max(self.value(&sown.after)?.reversed()))
        })
    }
}

/// Reads a rule set, a tab and an unfinished position from each line, and adds the value.
#[derive(Parser)]
struct Options {
    /// Give up on a position after this many nodes
    #[arg(long)]
    nodes: u64,
}

fn main() -> Result<()> {
    let nodes = Options::parse().nodes;
    let mut solver: Option<BaselineSolver> = None;
    for line in stdin().lines() {
        let line = line?;
        let (rules, position) = line.split_once('\t').context("a line has no tab")?;
        let (rules, position): (Rules, Position) = (rules.parse()?, position.parse()?);
        ensure!(rules.is_solved(), "{rules} cannot be solved");
        solver.take_if(|solver| solver.rules != rules);
        let solver = solver.get_or_insert_with(|| BaselineSolver::new(rules));
        println!("{line}\t{}", solver.solve(&position, nodes).map_or("unknown", Value::name));
    }
    Ok(())
}
