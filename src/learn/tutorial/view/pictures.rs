//! What stands in for the board on the few steps that are not about it.

use yew::prelude::*;

use crate::common::choosers::ways_to_capture;
use crate::common::controls::diagram::{example, section};
use crate::common::controls::{fists, invitation_or_join_code};
use crate::common::course::Exhibit;
use crate::common::how_to_play::Topic;
use crate::common::page::Ui;
use crate::common::text::titles::rules_title;
use crate::learn::tutorial::{Course, HIDDEN_SEED, TutorialAction};
use crate::msg;
use crate::rules::Rules;

pub fn picture(course: &Course, ui: Ui) -> Option<Html> {
    let card = |rules: Rules| {
        let text = msg!("capture-way.how", rules = rules.name());
        section(&rules_title(rules), &text, Topic::Capture.example(rules).as_ref().map(example))
    };
    let captures_otherwise = |rules: &Rules| rules.capture() != course.rules().capture();
    Some(match course.step().exhibit {
        Exhibit::Fists => fists(None, None, &ui.on(TutorialAction::Guess)),
        Exhibit::OpenHands => fists(Some(HIDDEN_SEED), course.guessed(), &Callback::noop()),
        Exhibit::JoinCode => invitation_or_join_code(ui),
        Exhibit::OtherRules => ways_to_capture().filter(captures_otherwise).map(card).collect(),
        _ => return None,
    })
}
