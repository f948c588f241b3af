//! The drill's questions, which come from games that the computer plays against itself.

use fastrand::Rng;

use crate::engine::{Level, quick_move};
use crate::rules::{Game, House, Position, Rules, Side, Sown};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DrillQuestion {
    pub position: Position,
    pub house: House,
    pub sown: Sown,
}

impl DrillQuestion {
    /// A move of South's that takes exactly this many laps.
    pub fn find(laps: u8, seed: u64) -> DrillQuestion {
        let mut rng = Rng::with_seed(seed);
        loop {
            let mut moves = moves_of_a_game(&mut rng);
            moves.retain(|question| question.sown.laps == u16::from(laps));
            if let Some(question) = rng.choice(moves) {
                return question;
            }
        }
    }
}

/// Every move that South could have made after the opening. One that ends the game is left out,
/// because the ending would clear the board of its answer.
fn moves_of_a_game(rng: &mut Rng) -> Vec<DrillQuestion> {
    let (mut game, mut moves) = (Game::new(Rules::Ayo, Position::default()), Vec::new());
    while let Some(played) = quick_move(&game, Level::Beginner, rng.u64(..)) {
        game.play(played).expect("the computer plays legal moves");
        let position = game.position();
        if game.finish().is_none() && position.to_move() == Side::South {
            let goes_on = |sown: &Sown| Rules::Ayo.finish(&sown.after, &[position]).is_none();
            let open = Rules::Ayo.moves(&position).filter(|(_, sown)| goes_on(sown));
            moves.extend(open.map(|(house, sown)| DrillQuestion { position, house, sown }));
        }
    }
    moves
}
