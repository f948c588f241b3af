//! The bodies of the dialogs that any page may open.

mod capture;
mod greeting;
mod moves;
mod opponent;
mod paste;
mod picture;
mod reading;
mod share;

use yew::prelude::*;

use crate::common::controls::{InviteCodeField, invitation_or_join_code};
use crate::common::page::{Dialog, Ui};
use crate::common::table::Table;
use crate::play::new_game;

pub fn view(dialog: &Dialog, game: Option<&Table>, ui: Ui) -> Option<Html> {
    Some(match dialog {
        Dialog::Setup => new_game::view::setup(ui)?,
        Dialog::FarAway => new_game::view::far_away(ui)?,
        Dialog::JoinTable => html! { <InviteCodeField act={ui.act} /> },
        Dialog::Opponent => opponent::opponent(game?, ui),
        Dialog::Capture => capture::capture(game, ui),
        &Dialog::Moves { with_studies } => moves::moves(game?, with_studies, ui),
        Dialog::Greeting => greeting::greeting(game?, ui),
        Dialog::Picture => picture::picture(game?, ui)?,
        Dialog::Share(game) => share::share(game, ui),
        Dialog::SendMove(link) => share::send_move(link, ui),
        Dialog::Paste(rules) => html! { <paste::PasteGame rules={*rules} act={ui.act} /> },
        Dialog::HowToPlay(rules) => reading::how_to_play(*rules, ui),
        Dialog::About => reading::about(ui),
        Dialog::Keys => reading::keys(),
        Dialog::JoinCode => invitation_or_join_code(ui),
        _ => return None,
    })
}
