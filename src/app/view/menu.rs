//! A page's menu: its main step, a list, and the ways out at the foot.

use yew::prelude::*;

use crate::common::controls::Button;
use crate::common::icon::Icon;
use crate::common::links::Route;
use crate::common::page::{Command, Dialog, MenuItem, Ui};

pub fn menu(items: Vec<MenuItem>, ui: Ui) -> Html {
    let button = |MenuItem { label, command, icon }: MenuItem| {
        let icon = icon.unwrap_or_else(|| icon_of(&command));
        let class = match icon {
            Icon::Seeds => "primary",
            Icon::Settings | Icon::Home => "quiet",
            _ => "entry",
        };
        html! { <Button {class} {icon} {label} onclick={ui.send(command)} /> }
    };
    html! { <div class="menu">{for items.into_iter().map(button)}</div> }
}

fn icon_of(command: &Command) -> Icon {
    match command {
        Command::Open(Route::Home) => Icon::Home,
        Command::Open(Route::Game(_) | Route::Live(_)) | Command::OpenDialog(Dialog::Paste(_)) => {
            Icon::Games
        }
        Command::Open(Route::Explore { .. }) => Icon::Explore,
        Command::Open(Route::Progress) => Icon::Ladder,
        Command::Open(Route::Sheet(_)) => Icon::Paper,
        Command::OpenDialog(Dialog::Settings) => Icon::Settings,
        Command::OpenDialog(Dialog::Moves { .. }) => Icon::Moves,
        Command::OpenDialog(Dialog::Share(_) | Dialog::JoinCode) => Icon::Share,
        Command::OpenDialog(Dialog::HowToPlay(_)) => Icon::Book,
        Command::OpenDialog(Dialog::Greeting | Dialog::About) => Icon::Greeting,
        Command::OpenDialog(Dialog::Opponent) | Command::Open(Route::Night(_)) => Icon::People,
        Command::OpenDialog(Dialog::JoinTable) => Icon::People,
        Command::OpenDialog(Dialog::Phones) | Command::Open(Route::Desk(_)) => Icon::Key,
        Command::Open(Route::Vote { .. }) => Icon::Projector,
        Command::Table(_) => Icon::Again,
        _ => Icon::Onward,
    }
}
