/// Which game is played on the board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Rules {
    /// Relay sowing, with captures from the opposite house.
    #[default]
    Ayo,
    /// Ayo with skipping and feeding.
    Ayoayo,
    /// One lap a move, with captures of twos and threes.
    Oware,
}

/// How a move's last seed captures.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Capture {
    /// In an empty house of the mover's, it takes itself and the seeds of the house opposite.
    Opposite,
    /// In the opponent's row, it takes the run of twos and threes that it ends.
    TwosAndThrees,
}

impl Rules {
    pub const ALL: [Rules; 3] = [Rules::Ayo, Rules::Ayoayo, Rules::Oware];

    /// The word used in links and by the command.
    pub const fn name(self) -> &'static str {
        match self {
            Rules::Ayo => "ayo",
            Rules::Ayoayo => "ayoayo",
            Rules::Oware => "oware",
        }
    }

    /// Whether a last seed that falls among others starts another lap.
    pub const fn relays(self) -> bool {
        !matches!(self, Rules::Oware)
    }

    /// Whether a lap of twelve or more passes over the house that it came from.
    pub const fn skips(self) -> bool {
        !matches!(self, Rules::Ayo)
    }

    /// Whether a player must give seeds to an opponent who has none.
    pub const fn feeds(self) -> bool {
        !matches!(self, Rules::Ayo)
    }

    pub const fn capture(self) -> Capture {
        match self {
            Rules::Ayo | Rules::Ayoayo => Capture::Opposite,
            Rules::Oware => Capture::TwosAndThrees,
        }
    }

    /// Whether, when a position repeats, each player keeps the seeds of their own row.
    pub const fn keeps_circling_seeds(self) -> bool {
        matches!(self, Rules::Oware)
    }

    /// Whether the engine can prove who wins. Otherwise it only estimates.
    pub const fn is_solved(self) -> bool {
        matches!(self, Rules::Ayo | Rules::Ayoayo)
    }
}
