//! What stands in for the board on the few steps that are not about it.

use yew::prelude::*;

use crate::common::controls::diagram::{example, section};
use crate::common::controls::{fists, invitation_or_join_code};
use crate::common::course::{Exhibit, other_rules};
use crate::common::how_to_play::Topic;
use crate::common::page::Ui;
use crate::common::text::Message;
use crate::common::text::titles::rules_title;
use crate::learn::tutorial::{Course, HIDDEN_SEED, TutorialAction};
use crate::rules::Rules;

pub fn picture(course: &Course, ui: Ui) -> Option<Html> {
    let card = |(rules, text, topic): (Rules, Message, Topic)| {
        section(&rules_title(rules), &text, topic.example(rules).as_ref().map(example))
    };
    Some(match course.step().exhibit {
        Exhibit::Fists => fists(None, None, &ui.on(TutorialAction::Guess)),
        Exhibit::OpenHands => fists(Some(HIDDEN_SEED), course.guessed(), &Callback::noop()),
        Exhibit::JoinCode => invitation_or_join_code(ui),
        Exhibit::OtherRules => other_rules(course.rules()).map(card).collect(),
        _ => return None,
    })
}
