mod far_away;
mod guess;
mod setup;

use yew::prelude::*;

use super::NewGame;
use crate::common::page::{Dialog, Ui};

pub fn dialog(dialog: &Dialog, ui: Ui) -> Option<Html> {
    let new_game = ui.cx.listener::<NewGame>()?;
    Some(match dialog {
        Dialog::Guess => guess::guess_the_hand(new_game, ui),
        Dialog::Setup => setup::setup_form(new_game, ui),
        Dialog::FarAway => far_away::far_away(new_game, ui),
        _ => return None,
    })
}
