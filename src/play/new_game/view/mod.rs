mod far_away;
mod guess;
mod setup;

use yew::prelude::*;

use crate::common::page::Ui;

pub fn guess(ui: Ui) -> Option<Html> {
    Some(guess::guess_the_hand(ui.cx.listener()?, ui))
}

pub fn setup(ui: Ui) -> Option<Html> {
    Some(setup::setup_form(ui.cx.listener()?, ui))
}

pub fn far_away(ui: Ui) -> Option<Html> {
    Some(far_away::far_away(ui.cx.listener()?, ui))
}
