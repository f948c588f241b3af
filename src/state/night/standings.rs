//! Each person's record, the ranking, and the spreadsheet of it.

use std::cmp::Reverse;
use std::fmt::Write;

use super::evening::{Evening, Person, Played};
use super::event::Id;

const WINS_FOR_A_CROWN: u32 = 3;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Record {
    pub crowns: u32,
    pub wins: u32,
    pub draws: u32,
    pub games: u32,
    /// Wins since their last loss, draw or crown.
    pub streak: u32,
}

/// Adds a game to its players' records, and notes whether it earned a crown.
pub(super) fn credit(people: &mut [Person], game: &mut Played) {
    let winner = game.winner.order(game.pair).map(|[winner, _]| winner);
    game.crowned = false;
    for person in game.pair {
        let (record, won) = (&mut people[person].record, winner == Some(person));
        record.games += 1;
        record.wins += u32::from(won);
        record.draws += u32::from(winner.is_none());
        record.streak = if won { record.streak + 1 } else { 0 };
        if record.streak == WINS_FOR_A_CROWN {
            record.crowns += 1;
            record.streak = 0;
            game.crowned = true;
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Standing {
    /// From 1. Equal records share one.
    pub rank: usize,
    pub person: Id,
}

impl Evening {
    /// By crowns, then wins, then fewest games. Someone who left without playing is not listed.
    pub fn standings(&self) -> Vec<Standing> {
        let merit = |person: Id| {
            let Record { crowns, wins, games, .. } = self.people()[person].record;
            (crowns, wins, Reverse(games))
        };
        let mut ranked: Vec<Standing> = Vec::new();
        // Inserting in order costs little for 500 people, and spares the page a sorting routine.
        for (person, Person { present, record, .. }) in self.people().iter().enumerate() {
            if *present || record.games > 0 {
                let place = ranked.partition_point(|other| merit(other.person) >= merit(person));
                ranked.insert(place, Standing { rank: 1, person });
            }
        }
        for place in 1..ranked.len() {
            let level = merit(ranked[place].person) == merit(ranked[place - 1].person);
            ranked[place].rank = if level { ranked[place - 1].rank } else { place + 1 };
        }
        ranked
    }

    /// The byte order mark tells Excel that the text is UTF-8.
    pub fn csv(&self) -> String {
        let mut csv = String::from("\u{feff}Rank,Name,Crowns,Wins,Draws,Losses,Games\r\n");
        for Standing { rank, person } in self.standings() {
            let Person { name, record: Record { crowns, wins, draws, games, .. }, .. } =
                &self.people()[person];
            // After an apostrophe, a spreadsheet sees no formula, number or date.
            let guard = if name.starts_with(char::is_alphabetic) { "" } else { "'" };
            let (name, losses) = (name.replace('"', "\"\""), games - wins - draws);
            let _ = write!(
                csv,
                "{rank},\"{guard}{name}\",{crowns},{wins},{draws},{losses},{games}\r\n"
            );
        }
        csv
    }
}
