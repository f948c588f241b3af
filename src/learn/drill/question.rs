//! The drill's questions, which come from games that the computer plays against itself.

use fastrand::Rng;

use crate::engine::{Level, quick_move};
use crate::learn::saves::DrillStanding;
use crate::rules::{Game, House, Position, Rules, Side, Sown};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DrillQuestion {
    pub rules: Rules,
    pub position: Position,
    pub house: House,
    pub sown: Sown,
}

impl DrillQuestion {
    /// A move of South's that has exactly this length.
    pub fn find(rules: Rules, length: u8, seed: u64) -> DrillQuestion {
        let mut rng = Rng::with_seed(seed);
        loop {
            let mut moves = moves_of_a_game(rules, &mut rng);
            moves.retain(|question| question.length() == u16::from(length));
            if let Some(question) = rng.choice(moves) {
                return question;
            }
        }
    }

    /// Its laps, or in a game without relays, the size of its handful from 1.
    pub fn length(&self) -> u16 {
        let smaller =
            DrillStanding::HANDFULS.iter().filter(|&&most| most < self.position.seeds(self.house));
        if self.rules.relays() { self.sown.laps } else { smaller.count() as u16 + 1 }
    }
}

/// Every move that South could have made after the opening. One that ends the game is left out,
/// because the ending would clear the board of its answer.
fn moves_of_a_game(rules: Rules, rng: &mut Rng) -> Vec<DrillQuestion> {
    let (mut game, mut moves) = (Game::new(rules, Position::default()), Vec::new());
    while let Some(played) = quick_move(&game, Level::Beginner, rng.u64(..)) {
        game.play(played).expect("the computer plays legal moves");
        let position = game.position();
        if game.finish().is_none() && position.to_move() == Side::South {
            let goes_on = |sown: &Sown| rules.finish(&sown.after, &[position]).is_none();
            let open = rules.moves(&position).filter(|(_, sown)| goes_on(sown));
            moves.extend(open.map(|(house, sown)| DrillQuestion { rules, position, house, sown }));
        }
    }
    moves
}
