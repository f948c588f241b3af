//! What stands in for the board on the few steps that are not about it.

use yew::prelude::*;

use crate::components::fists::fists;
use crate::components::join_code::JoinCode;
use crate::components::prose::section;
use crate::components::{AppProps, diagram};
use crate::rules::Rules;
use crate::state::app::Action;
use crate::state::how_to_play::{CAPTURE_TWOS_AND_THREES, SKIP_AND_FEED, Topic};
use crate::state::tutorial::{HIDDEN_SEED, OTHER_RULES, TutorialAction, View};
use crate::state::words::rules_title;

pub fn picture(props: &AppProps) -> Option<Html> {
    let tutorial = &props.app.tutorial;
    let guess = props.act.reform(|fist| Action::Tutorial(TutorialAction::Guess(fist)));
    Some(match tutorial.step().view {
        View::Fists => fists(None, None, &guess),
        View::OpenHands => fists(Some(HIDDEN_SEED), tutorial.guessed(), &guess),
        View::JoinCode => html! { <JoinCode ..props.clone() /> },
        View::OtherRules => {
            let pictured = [SKIP_AND_FEED, CAPTURE_TWOS_AND_THREES];
            let card = |((rules, text), topic): ((Rules, &str), Topic)| {
                section(
                    rules_title(rules),
                    text,
                    topic.example(rules).as_ref().map(diagram::example),
                )
            };
            OTHER_RULES.into_iter().zip(pictured).map(card).collect()
        }
        _ => return None,
    })
}
