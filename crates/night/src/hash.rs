//! FNV-1a, whose definition is fixed: ids and keys that come from it are stored.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct FixedHash(u64);

impl Default for FixedHash {
    fn default() -> FixedHash {
        FixedHash(0xcbf2_9ce4_8422_2325)
    }
}

impl FixedHash {
    fn with(self, text: &str) -> FixedHash {
        let mix = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
        FixedHash(text.bytes().fold(self.0, mix))
    }

    pub fn with_line(self, line: &str) -> FixedHash {
        self.with(line).with("\n")
    }

    /// Folded to 48 bits, which any reader of JSON holds exactly.
    pub fn id(self) -> u64 {
        (self.0 ^ (self.0 >> 48)) & ((1 << 48) - 1)
    }
}

pub fn fixed_hash(text: &str) -> u64 {
    FixedHash::default().with(text).0
}

/// An id that is the same wherever and whenever it is worked out.
pub fn fixed_id(lines: impl IntoIterator<Item = impl AsRef<str>>) -> u64 {
    lines.into_iter().fold(FixedHash::default(), |hash, line| hash.with_line(line.as_ref())).id()
}
