//! What the two courses share.

#[cfg(feature = "app")]
pub mod view;

use crate::common::Timestamp;
use crate::common::page::Context;
use crate::common::players::Setup;
use crate::common::text::Message;
use crate::rules::Rules;

/// A heading and a text, each of whole sentences.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Slide {
    pub heading: Vec<Message>,
    pub text: Vec<Message>,
}

/// The course to open when a link names none. A room learns its night's rules. A learner learns
/// those that they play by, unless they have been in another course since: their `latest`.
pub fn rules_to_learn(latest: Option<(Rules, Timestamp)>, cx: &Context) -> Rules {
    let (options, settings) = (&cx.visit.options, &cx.visit.settings);
    if options.projector {
        return cx.audience().map_or(cx.visit.usual_setup().rules, |audience| audience.rules);
    }
    let since = latest.filter(|&(_, visited)| visited >= settings.setup_chosen());
    let rules = since.map_or(settings.setup.rules, |(rules, _)| rules);
    options.wished(Setup { rules, ..Setup::default() }).rules
}
