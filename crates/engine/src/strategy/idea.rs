//! The ideas. None looks beyond a move, the reply to it and one move more.

use ayo_rules::{Capture, House, Position, Rules, Sown};

use super::sight::{Threat, best_gain, lead_after, moves_in_hand};
use crate::margin::seeds_left;
use crate::plausible::with_south_to_move;

/// With no more seeds than this on the board, moves in hand are worth counting.
const ENDING: u8 = 16;

/// One thing that a person can do at a wooden board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Idea {
    /// Follow each relay to its end, and take the most.
    Count,
    /// When the opponent threatens a capture, leave them the least.
    Threat,
    /// Sow the threatened house, if that lessens the threat.
    Empty,
    /// Drop a seed where the threat begins or ends, if that lessens it.
    Feed,
    /// Take the best balance of one's own capture and the reply's.
    Exchange,
    /// Count as well the capture that is ready after each reply.
    Ready,
    /// In the ending, keep more moves within one's own row than the opponent has.
    Reserve,
    /// Open with C, and follow it with the best exchange.
    Opening,
}

impl Idea {
    pub const ALL: [Idea; 8] = [
        Idea::Count,
        Idea::Threat,
        Idea::Empty,
        Idea::Feed,
        Idea::Exchange,
        Idea::Ready,
        Idea::Reserve,
        Idea::Opening,
    ];

    /// The word used in links, in files and by the command.
    pub const fn name(self) -> &'static str {
        match self {
            Idea::Count => "count",
            Idea::Threat => "threat",
            Idea::Empty => "empty",
            Idea::Feed => "feed",
            Idea::Exchange => "exchange",
            Idea::Ready => "ready",
            Idea::Reserve => "reserve",
            Idea::Opening => "opening",
        }
    }

    /// The lessons of a rule set, in order.
    pub const fn course(rules: Rules) -> &'static [Idea] {
        use Idea::{Count, Empty, Exchange, Ready, Reserve, Threat};
        match rules.capture() {
            Capture::Opposite => &Idea::ALL,
            Capture::TwosAndThrees => &[Threat, Empty, Exchange, Ready, Reserve],
            _ => &[Count, Threat, Exchange, Ready, Reserve],
        }
    }

    /// The houses that follow it. There are none if it does not tell the playable houses apart.
    pub fn favoured(self, rules: Rules, position: &Position) -> Vec<House> {
        let playable = Vec::from_iter(rules.moves(position).map(|(house, _)| house));
        let best = self.best_of(rules, position, &playable);
        if best.len() < playable.len() { best } else { Vec::new() }
    }

    /// Those of the playable `houses` that follow it best: all of them, if it has nothing to say.
    pub fn best_of(self, rules: Rules, position: &Position, houses: &[House]) -> Vec<House> {
        let worth =
            |&house: &House| self.worth(rules, position, house, &rules.sow(position, house).ok()?);
        let worths = Vec::from_iter(houses.iter().map(worth));
        let most = worths.iter().max();
        houses.iter().zip(&worths).filter(|it| Some(it.1) == most).map(|it| *it.0).collect()
    }

    /// More is better. `None` where the idea does not apply.
    fn worth(self, rules: Rules, position: &Position, house: House, sown: &Sown) -> Option<i16> {
        let (mover, after) = (position.to_move(), &sown.after);
        let threat = || Threat::in_position(rules, position);
        let lessens = |threat: &Threat| best_gain(rules, after) < threat.seeds;
        Some(match self {
            Idea::Count => sown.gain().into(),
            Idea::Threat => threat().map(|_| -i16::from(best_gain(rules, after)))?,
            Idea::Empty => threat().map(|it| it.targets.contains(&house) && lessens(&it))?.into(),
            Idea::Feed => threat()
                .map(|it| it.fed_by(position, house, sown).is_some() && lessens(&it))?
                .into(),
            Idea::Exchange => -lead_after(rules, after, 1),
            Idea::Ready => -lead_after(rules, after, 2),
            Idea::Reserve if seeds_left(position) <= ENDING => {
                i16::from(moves_in_hand(after, mover))
                    - i16::from(moves_in_hand(after, mover.opponent()))
            }
            // Of equal exchanges, the one that takes more.
            Idea::Opening if openings(rules).contains(&with_south_to_move(position)) => {
                -lead_after(rules, after, 1) * 16 + i16::from(sown.captured)
            }
            Idea::Reserve | Idea::Opening => return None,
        })
    }
}

/// The start, and the starter's next turn after C and each reply.
pub(super) fn openings(rules: Rules) -> Vec<Position> {
    let start = Position::default();
    let replies =
        rules.sow(&start, House::ALL[2]).into_iter().flat_map(|it| rules.moves(&it.after));
    [start].into_iter().chain(replies.map(|(_, sown)| sown.after)).collect()
}

/// The simplest idea of the course that would have led away from `played`, and only to houses
/// that are `better`.
pub fn missed_idea(
    rules: Rules,
    position: &Position,
    played: House,
    better: &[House],
) -> Option<Idea> {
    use Idea::{Count, Empty, Exchange, Feed, Opening, Ready, Reserve, Threat};
    let simplest_first = [Opening, Count, Empty, Feed, Threat, Exchange, Ready, Reserve];
    simplest_first.into_iter().filter(|idea| Idea::course(rules).contains(idea)).find(|idea| {
        let favoured = idea.favoured(rules, position);
        !favoured.is_empty()
            && !favoured.contains(&played)
            && favoured.iter().all(|house| better.contains(house))
    })
}

/// The houses left to someone who follows the course's ideas alone. Each idea chooses among those
/// that the weightier ones could not tell apart.
pub fn follow_ideas(rules: Rules, position: &Position) -> Vec<House> {
    use Idea::{Count, Empty, Exchange, Feed, Opening, Ready, Reserve, Threat};
    let weightiest_first = [Opening, Ready, Exchange, Reserve, Count, Threat, Empty, Feed];
    let taught = weightiest_first.into_iter().filter(|idea| Idea::course(rules).contains(idea));
    let playable = Vec::from_iter(rules.moves(position).map(|(house, _)| house));
    taught.fold(playable, |houses, idea| idea.best_of(rules, position, &houses))
}
