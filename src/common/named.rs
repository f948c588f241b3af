//! Values that links, saves and messages spell as one word.

use ayo_live::night::Door;

use crate::rules::{Rules, Side};

pub trait Named: Copy + 'static {
    const CHOICES: &'static [Self];

    fn word(self) -> &'static str;

    /// Matches in any letter case, and with spaces round it.
    fn from_word(text: &str) -> Option<Self> {
        Self::CHOICES.iter().copied().find(|choice| choice.word().eq_ignore_ascii_case(text.trim()))
    }
}

/// Names each variant of a plain enum by itself in lower case. It needs these derives of strum.
macro_rules! named_by_variant {
    ($name:ty) => {
        impl $crate::common::named::Named for $name {
            const CHOICES: &'static [$name] = <$name as strum::VariantArray>::VARIANTS;

            fn word(self) -> &'static str {
                self.into()
            }
        }
    };
}
pub(crate) use named_by_variant;

impl Named for bool {
    const CHOICES: &'static [bool] = &[true, false];

    fn word(self) -> &'static str {
        if self { "1" } else { "0" }
    }
}

impl Named for Rules {
    const CHOICES: &'static [Rules] = &Rules::ALL;

    fn word(self) -> &'static str {
        self.name()
    }

    fn from_word(text: &str) -> Option<Rules> {
        text.parse().ok()
    }
}

impl Named for Side {
    const CHOICES: &'static [Side] = &Side::BOTH;

    fn word(self) -> &'static str {
        self.name()
    }
}

impl Named for Door {
    const CHOICES: &'static [Door] = &[Door::Open, Door::Approval, Door::Closed];

    fn word(self) -> &'static str {
        match self {
            Door::Open => "open",
            Door::Approval => "approval",
            Door::Closed => "closed",
        }
    }
}

/// For serde's `with`, to store a value as its word.
pub mod by_word {
    use serde::de::Error;
    use serde::{Deserialize, Deserializer, Serializer};

    use super::Named;

    pub fn serialize<S: Serializer>(value: &impl Named, out: S) -> Result<S::Ok, S::Error> {
        out.serialize_str(value.word())
    }

    pub fn deserialize<'de, T: Named, D: Deserializer<'de>>(from: D) -> Result<T, D::Error> {
        let word = String::deserialize(from)?;
        T::from_word(&word).ok_or_else(|| D::Error::custom(word))
    }
}
