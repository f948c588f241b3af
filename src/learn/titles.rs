//! A page whose rules are not Ayo's says so.

use crate::common::text::Message;
use crate::common::text::titles::rules_title;
use crate::msg;
use crate::rules::Rules;

fn other_rules(rules: Rules) -> Option<Message> {
    (rules != Rules::Ayo).then(|| rules_title(rules))
}

#[cfg(feature = "app")]
pub fn with_rules(title: Message, rules: Rules) -> Message {
    match other_rules(rules) {
        Some(rules) => msg!("title-with-rules", title = title, rules = rules),
        None => title,
    }
}

/// A sentence for beneath a puzzle, or for the line that is shared about it.
pub fn rules_remark(rules: Rules) -> Option<Message> {
    other_rules(rules).map(|rules| msg!("daily-rules", rules = rules))
}
