//! The opening book: the proved value of every move in the first few positions of a game.
//!
//! `ayo book` makes it. After a version line, each row has the moves from the start with South
//! first, a tab, and a letter for each house of the mover: `w`, `d`, `l`, or `-` if not playable.
//!
//! Margins cost more to prove, so `ayo book --margin` makes a shorter file of its own. There each
//! house has a signed number or `-`, with spaces between.

use std::collections::HashMap;
use std::sync::LazyLock;

use ayo_rules::{Game, Moves, Position, Rules};

use super::Value;
use super::solver::{PackedBoard, since_capture};

pub const VERSION_LINE: &str = "ayo-book 1";
pub const MARGINS_VERSION_LINE: &str = "ayo-margins 1";

/// By column.
pub type Values = [Option<Value>; 6];
/// By column.
pub type Margins = [Option<i8>; 6];

const LETTERS: [(char, Option<Value>); 4] =
    [('w', Some(Value::Win)), ('d', Some(Value::Draw)), ('l', Some(Value::Loss)), ('-', None)];

/// The text of the book that ships.
pub const fn text(rules: Rules) -> &'static str {
    match rules {
        Rules::Ayo => include_str!("../../../static/data/book-ayo.tsv"),
        Rules::Ayoayo => include_str!("../../../static/data/book-ayoayo.tsv"),
        Rules::Jerin => include_str!("../../../static/data/book-jerin.tsv"),
        _ => VERSION_LINE,
    }
}

pub fn write_row(game: &Game, values: Values) -> String {
    let letter = |value| LETTERS.iter().find(|entry| entry.1 == value).map(|entry| entry.0);
    format!("{}\t{}", game.notation(), values.into_iter().filter_map(letter).collect::<String>())
}

pub fn read_row(rules: Rules, row: &str) -> Option<(Game, Values)> {
    let (moves, letters) = row.split_once('\t')?;
    let value = |letter| LETTERS.iter().find(|entry| entry.0 == letter).map(|entry| entry.1);
    let values: Vec<_> = letters.chars().map(value).collect::<Option<_>>()?;
    Some((replay(rules, moves)?, values.try_into().ok()?))
}

/// The text of the margins that ship.
pub const fn margins_text(rules: Rules) -> &'static str {
    match rules {
        Rules::Ayo => include_str!("../../../static/data/margins-ayo.tsv"),
        Rules::Ayoayo => include_str!("../../../static/data/margins-ayoayo.tsv"),
        Rules::Jerin => include_str!("../../../static/data/margins-jerin.tsv"),
        _ => MARGINS_VERSION_LINE,
    }
}

pub fn write_margins_row(game: &Game, margins: Margins) -> String {
    let cells = margins.map(|margin| margin.map_or("-".into(), |margin| format!("{margin:+}")));
    format!("{}\t{}", game.notation(), cells.join(" "))
}

pub fn read_margins_row(rules: Rules, row: &str) -> Option<(Game, Margins)> {
    let (moves, cells) = row.split_once('\t')?;
    let margins: Vec<_> = cells.split(' ').map(|cell| cell.parse().ok()).collect();
    Some((replay(rules, moves)?, margins.try_into().ok()?))
}

fn replay(rules: Rules, moves: &str) -> Option<Game> {
    Game::replay(rules, None, &moves.parse::<Moves>().ok()?).ok()
}

/// Every unfinished game of at most `moves` moves that South starts, longest first.
pub fn openings(rules: Rules, moves: usize) -> Vec<Game> {
    let mut games = vec![Game::new(rules, Position::default())];
    let mut next = 0;
    while let Some(game) = games.get(next).filter(|game| game.moves().len() < moves).cloned() {
        for house in game.playable() {
            let mut longer = game.clone();
            if longer.play(house).is_ok() && longer.finish().is_none() {
                games.push(longer);
            }
        }
        next += 1;
    }
    games.reverse();
    games
}

/// All that a value depends on, whichever side started: the rules, the mover's store, and the boards
/// that could come round again.
type BookKey = (Rules, u8, Vec<PackedBoard>);

fn key(game: &Game) -> BookKey {
    let (position, boards) = (game.position(), since_capture(game).map(PackedBoard::of));
    (game.rules(), position.store(position.to_move()), boards.collect())
}

fn index() -> HashMap<BookKey, Values> {
    let mut index = HashMap::new();
    for rules in Rules::ALL {
        for (game, values) in text(rules).lines().skip(1).filter_map(|row| read_row(rules, row)) {
            // A row is only written if it also holds with no earlier moves.
            index.insert(key(&Game::new(rules, game.position())), values);
            index.insert(key(&game), values);
        }
    }
    index
}

pub fn look_up(game: &Game) -> Option<Values> {
    static INDEX: LazyLock<HashMap<BookKey, Values>> = LazyLock::new(index);
    INDEX.get(&key(game)).copied()
}

pub fn look_up_margins(game: &Game) -> Option<Margins> {
    static INDEX: LazyLock<HashMap<BookKey, Margins>> = LazyLock::new(|| {
        let rows =
            |rules| margins_text(rules).lines().filter_map(move |row| read_margins_row(rules, row));
        Rules::ALL.into_iter().flat_map(rows).map(|(game, margins)| (key(&game), margins)).collect()
    });
    INDEX.get(&key(game)).copied()
}
