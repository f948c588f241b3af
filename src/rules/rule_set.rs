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
}
