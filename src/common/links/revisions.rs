//! What a move's link says of the moves that were taken back, so that it merges as a file does.

use super::query::{Link, Reader};
use crate::rules::{Game, House};

/// Far more changes than any game has, and far fewer than can be counted.
const MOST_REVISIONS: u32 = 1_000_000;

/// The latest are sent.
const MOST_WITHDRAWN: usize = 12;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Revisions {
    /// That of the link's own moves.
    pub revision: u32,
    pub withdrawn: Vec<Withdrawn>,
}

/// The mark of a line that was taken back or deleted.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Withdrawn {
    pub moves: Vec<House>,
    pub revision: u32,
}

impl Revisions {
    /// Only an unanswered move can be taken back, so each is written as its number, its house and
    /// its mark's revision: `undid=1C2-5E9`.
    pub(super) fn write(&self, game: &Game, link: &mut Link) {
        if self.revision > 0 {
            link.set("rev", self.revision);
        }
        let mut undid = Vec::new();
        for number in (1..=game.moves().len()).rev() {
            for Withdrawn { moves, revision } in &self.withdrawn {
                if moves.len() == number && game.moves().starts_with(&moves[..number - 1]) {
                    undid.push(format!("{number}{}{revision}", moves[number - 1]));
                }
            }
        }
        undid.truncate(MOST_WITHDRAWN);
        if !undid.is_empty() {
            link.set("undid", undid.join("-"));
        }
    }

    /// What makes no sense is left out, and at worst both lines are then kept.
    pub(super) fn read(game: &Game, reader: &Reader) -> Revisions {
        let text = |name| reader.text(name).ok().flatten().unwrap_or_default();
        let revision_in = |text: &str| text.parse().ok().filter(|&it| it <= MOST_REVISIONS);
        let mark = |text: &str| {
            let (number, rest) = text.split_at(text.find(|it: char| it.is_ascii_alphabetic())?);
            let index = number.parse::<usize>().ok()?.checked_sub(1)?;
            let column = House::from_letter(rest.chars().next()?)?.column();
            let house = game.moves().get(index)?.owner().houses().nth(column)?;
            let moves = [&game.moves()[..index], &[house]].concat();
            Some(Withdrawn { moves, revision: revision_in(&rest[1..])? })
        };
        Revisions {
            revision: revision_in(text("rev")).unwrap_or(0),
            withdrawn: text("undid").split('-').take(MOST_WITHDRAWN).filter_map(mark).collect(),
        }
    }
}
