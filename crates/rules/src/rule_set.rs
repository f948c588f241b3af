use super::Capture;

/// Which game is played on the board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Rules {
    /// Relay sowing, with captures from the opposite house.
    #[default]
    Ayo,
    /// Ayo with skipping and feeding.
    Ayoayo,
    /// One lap a move, with captures of twos and threes.
    Oware,
    /// Relay sowing and feeding, with captures of fours by either player.
    Jerin,
}

impl Rules {
    /// Any release may add to these, so do not rely on how many there are.
    pub const ALL: [Rules; 4] = [Rules::Ayo, Rules::Ayoayo, Rules::Oware, Rules::Jerin];

    /// The word used in links and by the command.
    pub const fn name(self) -> &'static str {
        match self {
            Rules::Ayo => "ayo",
            Rules::Ayoayo => "ayoayo",
            Rules::Oware => "oware",
            Rules::Jerin => "jerin",
        }
    }

    /// Whether a last seed that falls among others starts another lap.
    pub const fn relays(self) -> bool {
        !matches!(self, Rules::Oware)
    }

    /// Whether a lap of twelve or more passes over the house that it came from.
    pub const fn skips(self) -> bool {
        matches!(self, Rules::Ayoayo | Rules::Oware)
    }

    /// Whether a player must give seeds to an opponent who has none.
    pub const fn feeds(self) -> bool {
        !matches!(self, Rules::Ayo)
    }

    pub const fn capture(self) -> Capture {
        match self {
            Rules::Ayo | Rules::Ayoayo => Capture::Opposite,
            Rules::Oware => Capture::TwosAndThrees,
            Rules::Jerin => Capture::Fours,
        }
    }

    /// Whether, when a position repeats, each player keeps the seeds of their own row.
    pub const fn keeps_circling_seeds(self) -> bool {
        matches!(self, Rules::Oware)
    }

    /// Whether the engine can prove who wins. Otherwise it only estimates.
    pub const fn is_solved(self) -> bool {
        matches!(self, Rules::Ayo | Rules::Ayoayo | Rules::Jerin)
    }
}
