mod far_away;
mod guess;
mod setup;

use yew::prelude::*;

use crate::common::controls::Button;
use crate::common::page::{Command, Dialog, Ui};
use crate::msg;

/// "Not how you play?"
pub fn other_way_button(ui: Ui) -> Html {
    let onclick = ui.send(Command::OpenDialog(Dialog::Capture));
    html! { <Button class="link other-way" label={msg!("capture-other-way")} {onclick} /> }
}

pub fn guess(ui: Ui) -> Option<Html> {
    Some(guess::guess_the_hand(ui.cx.listener()?, ui))
}

pub fn setup(ui: Ui) -> Option<Html> {
    Some(setup::setup_form(ui.cx.listener()?, ui))
}

pub fn far_away(ui: Ui) -> Option<Html> {
    Some(far_away::far_away(ui.cx.listener()?, ui))
}
