//! A page whose rules are not Ayo's says so in its title.

use crate::common::text::Message;
use crate::common::text::titles::rules_title;
use crate::msg;
use crate::rules::Rules;

pub fn with_rules(title: Message, rules: Rules) -> Message {
    match rules {
        Rules::Ayo => title,
        _ => msg!("title-with-rules", title = title, rules = rules_title(rules)),
    }
}
