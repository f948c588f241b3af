//! The level below `beginner`. It does not look ahead, and plays as a newcomer does.

use ayo_rules::{Game, House, Sown};

/// The largest capture that it spots.
const SMALL_CAPTURE: u8 = 5;
/// In Oware every capture is one lap away, so there it follows only a house of this many seeds.
const OWARE_REACH: u8 = 1;
/// With nothing spotted, it plays the first of this many houses that captures nothing. A house
/// picked by chance alone would capture by luck too often for a learner to keep up.
const GLANCED_AT: usize = 2;

/// `houses` are the playable ones of an unfinished game, in the order that they catch its eye.
pub(crate) fn choose(game: &Game, houses: &[House]) -> House {
    let sown = |house| game.try_move(house).expect("the house is playable");
    let spots = |&&house: &&House| {
        let Sown { laps, captured, conceded, .. } = sown(house);
        let is_near = game.rules().relays() || game.position().seeds(house) <= OWARE_REACH;
        laps == 1 && is_near && conceded == 0 && (1..=SMALL_CAPTURE).contains(&captured)
    };
    let quiet = || houses.iter().take(GLANCED_AT).find(|&&house| sown(house).is_quiet());
    *houses.iter().find(spots).or_else(quiet).unwrap_or(&houses[0])
}
