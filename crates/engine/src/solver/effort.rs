//! Proof and disproof numbers: how much search a goal is expected to need.

use super::Goal;

/// The expected work to prove that a goal is reached, and to refute it. Nothing is left to do on
/// the side that has been shown, so only a certainty has a zero.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Effort {
    pub prove: f32,
    pub refute: f32,
}

impl Effort {
    pub(super) const REACHED: Effort = Effort { prove: 0.0, refute: f32::INFINITY };
    pub(super) const MISSED: Effort = Effort { prove: f32::INFINITY, refute: 0.0 };

    pub(super) const fn certain(reached: bool) -> Effort {
        if reached { Effort::REACHED } else { Effort::MISSED }
    }

    pub(super) fn verdict(self) -> Option<bool> {
        (self.prove == 0.0 || self.refute == 0.0).then_some(self.prove == 0.0)
    }

    /// A goal is proved by refuting any one of the goals that its moves leave to the opponent, and
    /// refuted by proving them all.
    pub(super) fn before(replies: &[Effort; 6]) -> Effort {
        replies.iter().fold(Effort::MISSED, |sum, reply| Effort {
            prove: least(sum.prove, reply.refute),
            refute: sum.refute + reply.prove,
        })
    }

    /// For a goal that has not been searched: more seeds mean more work, and the further ahead the
    /// mover looks, the more it leans to a proof. The weights only affect speed.
    pub(super) fn guess(goal: Goal) -> Effort {
        let (board, seeds) = (goal.board, f32::from(goal.board.seeds()));
        let prospects = 0.7 + 0.13 * seeds + 0.5 * f32::from(board.choice_lead())
            - 0.05 * f32::from(board.row_lead());
        let lean = (prospects - f32::from(goal.need)) * (0.08 + 2.9 / seeds);
        let size = 0.16 * seeds - 0.4 * lean.abs();
        Effort { prove: roughly_exp2(size - lean), refute: roughly_exp2(size + lean) }
    }
}

/// Cheaper than `f32::min`, which also caters for NaN.
pub(super) fn least(a: f32, b: f32) -> f32 {
    if b < a { b } else { a }
}

/// Writes straight into a float's exponent: quick, never zero, and the same on every machine.
fn roughly_exp2(power: f32) -> f32 {
    f32::from_bits(((power.clamp(-60.0, 60.0) + 127.0) * (1 << 23) as f32) as i32 as u32)
}
