//! A rule set's capture, frame by frame, for a board too small for counts and captions.

use crate::common::how_to_play::Topic;
use crate::common::table::{Beat, Place, Scatter, Spot, beats_of_move};
use crate::rules::{Game, House, Rules, Side, Step};

/// In milliseconds.
const MOVING: u32 = 380;
const PAUSE: u32 = 1100;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Frame {
    /// Only those that began in a house, so that the stores show this capture alone.
    pub seeds: Vec<Spot>,
    /// Where any seeds in the hand are held.
    pub hand: Place,
    pub ringed: Vec<House>,
    pub millis: u32,
}

impl Frame {
    pub fn captured(&self, side: Side) -> usize {
        self.seeds.iter().filter(|spot| spot.place == Place::Store(side)).count()
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Demonstration {
    pub frames: Vec<Frame>,
    /// The frame that says most if it stands still: the last seed is down, and its catch is ringed.
    pub still: usize,
}

impl Demonstration {
    /// The move is the one that the rules sheet pictures.
    pub fn of(rules: Rules) -> Option<Demonstration> {
        let example = Topic::Capture.example(rules)?;
        let Step::Scoop { house: from, .. } = *example.steps.first()? else { return None };
        let game = Game::replay(rules, Some(example.before), &[from]).ok()?;
        let (beats, first) = (beats_of_move(&game, 0), Scatter::new(&example.before));
        let in_play = |scatter: &Scatter| {
            let seeds = scatter.spots().iter().zip(first.spots());
            let seeds = seeds.filter(|(_, began)| matches!(began.place, Place::House(_)));
            Vec::from_iter(seeds.map(|(&spot, _)| match spot.place {
                Place::Store(_) => Spot { depth: spot.depth - first.count(spot.place), ..spot },
                _ => spot,
            }))
        };

        let (mut scatter, hand) = (first, Place::House(from));
        let mut frames =
            vec![Frame { seeds: in_play(&first), hand, ringed: vec![from], millis: PAUSE }];
        for (index, &beat) in beats.iter().enumerate() {
            scatter.apply(beat);
            let is_catch = matches!(beat, Beat::Land(_) | Beat::Four(_));
            let taken = beats[index + 1..].iter().map_while(|&next| match next {
                Beat::Lift(house) | Beat::Claim(house) if is_catch => Some(house),
                _ => None,
            });
            frames.push(Frame {
                seeds: in_play(&scatter),
                hand: beat.place().unwrap_or(hand),
                ringed: taken.collect(),
                millis: if is_catch || index + 1 == beats.len() { PAUSE } else { MOVING },
            });
        }
        let still = frames.iter().rposition(|frame| !frame.ringed.is_empty())?;
        Some(Demonstration { frames, still })
    }
}
