use super::board::{PackedBoard, PackedMove};

/// The solver's question: from this board on, can the mover gain `need` seeds more than the
/// opponent does?
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Goal {
    pub board: PackedBoard,
    pub need: i8,
}

impl Goal {
    /// The opponent's goal after a move: to stop this one.
    pub(super) fn after(self, played: PackedMove) -> Goal {
        Goal { board: played.after, need: 1 - (self.need - played.gain()) }
    }

    /// Whether the mover must make something happen. If not, a repetition suits them.
    pub(super) fn is_chasing(self) -> bool {
        self.need > 0
    }
}
