//! What a visitor chooses once and keeps.

use strum::{IntoStaticStr, VariantArray};

use crate::common::named::named_by_variant;
use crate::common::players::Setup;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Speed {
    Slow,
    #[default]
    Normal,
    Fast,
    Instant,
}
named_by_variant!(Speed);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Theme {
    #[default]
    System,
    Day,
    Night,
}
named_by_variant!(Theme);

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Settings {
    pub speed: Speed,
    pub theme: Theme,
    pub muted: bool,
    /// A language's code. With none, the browser's is followed.
    pub language: Option<String>,
    /// The last game's, offered again for the next.
    pub setup: Setup,
}
