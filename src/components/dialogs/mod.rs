//! The bodies of the dialogs that belong to no one page.

mod daily_result;
mod far_away;
mod greeting;
mod guess;
mod menu;
mod moves;
mod opponent;
mod paste;
mod picture;
mod reading;
mod settings;
mod setup;
mod share;

use yew::prelude::*;

use super::controls::InviteCodeField;
use super::room::{invitation_or_join_code, phones};
use super::ui::Ui;
use crate::state::app::App;
use crate::state::page::Dialog;

pub fn view(dialog: &Dialog, app: &App, ui: Ui) -> Html {
    let game = app.page().game();
    match dialog {
        Dialog::Menu => menu::menu(app.menu(), ui),
        Dialog::Settings => settings::settings(ui),
        Dialog::Guess => guess::guess_the_hand(&app.new_game, ui),
        Dialog::Setup => setup::setup_form(&app.new_game, ui),
        Dialog::FarAway => far_away::far_away(&app.new_game, ui),
        Dialog::JoinTable => html! { <InviteCodeField act={ui.act} /> },
        Dialog::Opponent => game.map(|it| opponent::opponent(it, ui)).unwrap_or_default(),
        Dialog::Moves => {
            game.map(|it| moves::moves(it, app.page().studies(), ui)).unwrap_or_default()
        }
        Dialog::Greeting => game.map(|it| greeting::greeting(it, ui)).unwrap_or_default(),
        Dialog::Picture => game.and_then(|it| picture::picture(it, ui)).unwrap_or_default(),
        Dialog::Share(game) => share::share(game, ui),
        Dialog::SendMove(game) => share::send_move(game, ui),
        Dialog::DailyResult(result) => daily_result::daily_result(result, ui),
        Dialog::Paste(rules) => html! { <paste::PasteGame rules={*rules} act={ui.act} /> },
        Dialog::HowToPlay(rules) => reading::how_to_play(*rules, ui),
        Dialog::About => reading::about(ui),
        Dialog::Keys => reading::keys(),
        Dialog::JoinCode => invitation_or_join_code(ui),
        Dialog::Phones => phones(ui).unwrap_or_default(),
    }
}
