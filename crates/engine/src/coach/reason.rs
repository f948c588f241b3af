//! Why a house is good or bad: the plainest event of its line that sets it apart from the others.

use ayo_rules::{Game, House, Position, Sown};

use super::{Line, Study};
use crate::Value;

/// Fewer seeds than this, several moves away, explain nothing.
const WORTH_TELLING: i32 = 3;
/// A beginner is stopped for this many seeds or more.
const COSTLY: i32 = 4;
/// A beginner cannot be expected to follow a longer relay in their head.
const FORESEEABLE_LAPS: u16 = 3;
/// A heap this big can be seen to be in danger, however long the relay that takes it.
const HEAP: i32 = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReasonKind {
    /// No other house can be played.
    Forced,
    /// The game ends with this move, or with the reply.
    Ends,
    /// The move captures.
    Takes,
    /// No reply captures more than `most`, while `rival` and its reply give the opponent `lost`.
    Guards { most: u8, rival: House, lost: u8 },
    /// The mover's next move captures.
    Prepares,
    /// The reply captures, and the mover's next move captures more.
    Sacrifices,
    /// The move itself gives the opponent seeds, as a four made in passing does.
    Concedes,
    /// The reply captures.
    Gives,
    /// The opponent's second move captures.
    GivesLater,
    /// The best house captures more. The line is that house's.
    Misses,
    /// The best house prepares a capture. The line is that house's.
    MissesLater,
    /// The best house gains more, but is not to be named.
    FallsShort,
    /// No house is clearly better, and the move and its reply give the opponent `most` at most.
    Level { most: u8 },
    /// Nothing in the next few moves accounts for it, but the line ends in a capture that helps to.
    Distant,
    /// Nothing in the line accounts for it, short of the game's end.
    Deep,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Played {
    pub house: House,
    pub sown: Sown,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reason {
    pub house: House,
    pub value: Option<Value>,
    /// The best house, if this one is worse.
    pub better: Option<House>,
    pub kind: ReasonKind,
    /// The moves that show the point.
    pub line: Vec<Played>,
    /// The game after them.
    pub end: Game,
    /// It costs many seeds at once, in a way that a beginner could have seen.
    pub plain_slip: bool,
}

/// Which other houses a reason may speak of.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Comparison {
    All,
    BestUnnamed,
    With(House),
}

/// A line, played out.
struct PlayedLine {
    moves: Vec<Played>,
    end: Game,
}

impl PlayedLine {
    fn of(game: &Game, line: &Line, length: usize) -> PlayedLine {
        let mut end = game.clone();
        let play = |house| Some(Played { house, sown: end.play(house).ok()? });
        PlayedLine { moves: line.houses().into_iter().take(length).map_while(play).collect(), end }
    }

    /// What one move adds to its player's lead. In J'erin it can be less than nothing.
    fn net(&self, index: usize) -> i32 {
        self.moves.get(index).map_or(0, |played| played.sown.gain().into())
    }

    fn captured(&self, index: usize) -> u8 {
        self.moves.get(index).map_or(0, |played| played.sown.captured)
    }

    /// What goes to the opponent's store in the first move and the reply.
    fn lost(&self) -> u8 {
        self.moves[0].sown.conceded + self.captured(1)
    }

    /// What the mover gains on balance over two moves each.
    fn gain(&self) -> i32 {
        self.net(0) - self.net(1) + self.net(2) - self.net(3)
    }

    /// The biggest capture of the player who makes the move at `first`, if it comes late and the
    /// line as a whole is in their favour.
    fn telling_capture(&self, first: usize) -> Option<usize> {
        let moves = |first| (first..self.moves.len()).step_by(2);
        let total = |first| moves(first).map(|index| self.net(index)).sum::<i32>();
        let biggest = moves(first).max_by_key(|&index| self.net(index))?;
        (biggest >= 3 && self.net(biggest) > 0 && total(first) > total(1 - first))
            .then_some(biggest)
    }
}

impl Reason {
    /// `None` if the study is unfinished, or the house cannot be played.
    pub fn of(game: &Game, study: &Study, house: House) -> Option<Reason> {
        Reason::find(game, study, house, Comparison::All)
    }

    /// A reason that shows the house's own line, and never the best house's.
    pub fn alone(game: &Game, study: &Study, house: House) -> Option<Reason> {
        Reason::find(game, study, house, Comparison::BestUnnamed)
    }

    /// A reason that sets `house` beside `rival`, and names no third house.
    pub fn beside(game: &Game, study: &Study, house: House, rival: House) -> Option<Reason> {
        Reason::find(game, study, house, Comparison::With(rival))
    }

    /// False if no study could find the move to be a plain slip.
    pub fn may_be_plain_slip(game: &Game, house: House) -> bool {
        game.try_move(house).is_ok_and(|sown| {
            let most = |position: &Position| {
                game.rules().moves(position).map(|(_, sown)| sown.gain()).max().unwrap_or(0)
            };
            i32::from(most(&game.position()) - sown.gain() + most(&sown.after).max(0)) >= COSTLY
        })
    }

    fn find(game: &Game, study: &Study, house: House, comparison: Comparison) -> Option<Reason> {
        let (line, best_line) = (study.line(house).filter(|_| study.done)?, study.lines.first()?);
        let course = |line| PlayedLine::of(game, line, usize::MAX);
        let (own, best) = (course(line), course(best_line));
        let worse = study.is_worse(line);
        let kind = if own.end.finish().is_some() && own.moves.len() <= 2 {
            ReasonKind::Ends
        } else if study.lines.len() == 1 {
            ReasonKind::Forced
        } else if worse {
            match fault(&own, &best) {
                ReasonKind::Misses | ReasonKind::MissesLater if comparison != Comparison::All => {
                    ReasonKind::FallsShort
                }
                kind => kind,
            }
        } else {
            let rivals = study.lines.iter().filter(|rival| rival.is_worse_than(line));
            let rivals = rivals.filter(|rival| match comparison {
                Comparison::With(house) => rival.house() == house,
                _ => true,
            });
            match merit(game, &own, &rivals.map(course).collect::<Vec<_>>()) {
                // Near the end a house can be good enough, and yet not the equal of another.
                ReasonKind::Level { most: 1.. } if study.is_outdone(line) => ReasonKind::Deep,
                kind => kind,
            }
        };

        let suffers = worse || line.value == Some(Value::Loss);
        let telling = own.telling_capture(suffers.into()).filter(|_| own.end.finish().is_none());
        let kind =
            if kind == ReasonKind::Deep && telling.is_some() { ReasonKind::Distant } else { kind };

        let (shown, length) = match kind {
            ReasonKind::Forced | ReasonKind::Takes | ReasonKind::Concedes => (line, 1),
            ReasonKind::Level { most: 0 } => (line, 1),
            ReasonKind::Level { .. } => (line, 2),
            ReasonKind::Distant => (line, telling? + 1),
            ReasonKind::Ends | ReasonKind::Gives | ReasonKind::Guards { .. } => (line, 2),
            ReasonKind::Prepares | ReasonKind::Sacrifices => (line, 3),
            ReasonKind::GivesLater => (line, 4),
            ReasonKind::Misses => (best_line, 1),
            ReasonKind::MissesLater => (best_line, 3),
            ReasonKind::FallsShort | ReasonKind::Deep => (line, usize::MAX),
        };
        let PlayedLine { moves, end } = PlayedLine::of(game, shown, length);
        let cost = best.net(0) - own.net(0) + own.net(1) - best.net(1);
        let foreseeable = cost >= COSTLY && moves.last()?.sown.laps <= FORESEEABLE_LAPS;
        let loses_heap = i32::from(own.lost()) >= HEAP.max(i32::from(best.lost()) + COSTLY);
        let plain_slip = worse
            && Reason::may_be_plain_slip(game, house)
            && match kind {
                ReasonKind::Concedes | ReasonKind::Gives | ReasonKind::Ends => {
                    foreseeable || loses_heap
                }
                ReasonKind::Misses => foreseeable,
                _ => false,
            };
        let better = worse.then(|| best_line.house());
        Some(Reason { house, value: line.value, better, kind, line: moves, end, plain_slip })
    }
}

/// Each reason needs its capture to be in the line, because where both players capture in one move,
/// a difference on balance may come from what the other line concedes.
fn fault(own: &PlayedLine, best: &PlayedLine) -> ReasonKind {
    let missed = |index| best.net(index) - own.net(index);
    let takes_more = |index| best.net(index) > 0 && best.captured(index) > own.captured(index);
    let behind = best.gain() - own.gain();
    // Seeds lost at once are the plainest reason, even if the best line pays some back later.
    if behind <= 0 && missed(0) - missed(1) < COSTLY {
        ReasonKind::Deep
    } else if -missed(1) >= missed(0).max(2) && own.net(1) > 0 {
        ReasonKind::Gives
    } else if missed(0) >= 2 && takes_more(0) {
        ReasonKind::Misses
    } else if missed(0) >= 2 && own.moves[0].sown.conceded > best.moves[0].sown.conceded {
        ReasonKind::Concedes
    } else if -missed(3) >= missed(2).max(WORTH_TELLING) && own.net(3) > 0 {
        ReasonKind::GivesLater
    } else if missed(2) >= WORTH_TELLING && takes_more(2) && best.net(2) > best.net(1) {
        ReasonKind::MissesLater
    } else if own.net(1) - own.net(0).max(0) >= COSTLY {
        ReasonKind::Gives
    } else {
        ReasonKind::Deep
    }
}

/// `rivals` are the houses that are worse.
fn merit(game: &Game, own: &PlayedLine, rivals: &[PlayedLine]) -> ReasonKind {
    let ([taken, given, next], sown) = ([0, 1, 2].map(|index| own.net(index)), own.moves[0].sown);
    let replies = game.rules().moves(&sown.after);
    let most = sown.conceded + replies.map(|(_, reply)| reply.captured).max().unwrap_or(0);
    let tempting = rivals.iter().max_by_key(|rival| (rival.captured(0), rival.lost()));
    let punished = tempting.filter(|it| i32::from(it.lost()) - i32::from(most) >= WORTH_TELLING);
    if taken >= given && taken > tempting.map_or(0, |rival| rival.net(0).max(0)) {
        ReasonKind::Takes
    } else if let Some(rival) = punished.filter(|_| sown.conceded == 0) {
        ReasonKind::Guards { most, rival: rival.moves[0].house, lost: rival.lost() }
    } else if given > taken.max(0) && next > given && own.captured(2) > own.captured(1) {
        ReasonKind::Sacrifices
    } else if i32::from(most) - i32::from(sown.captured) >= HEAP {
        // A heap left to be taken looks like a blunder, so it must not go unmentioned.
        ReasonKind::Level { most }
    } else if next >= WORTH_TELLING && own.gain() > 0 {
        ReasonKind::Prepares
    } else if taken > given.max(0) {
        ReasonKind::Takes
    } else if rivals.is_empty() {
        ReasonKind::Level { most }
    } else {
        ReasonKind::Deep
    }
}
