//! What "Not how you play?" opens. The choice is remembered as it is made.

use yew::prelude::*;

use crate::common::choosers::capture_choice;
use crate::common::controls::{Button, item_button};
use crate::common::page::{Command, MenuItem, Setting, Ui};
use crate::common::players::Setup;
use crate::common::table::Table;
use crate::common::words::say;
use crate::msg;

/// A game that is under way keeps its rules, and stays among the visitor's own.
pub fn capture(game: Option<&Table>, ui: Ui) -> Html {
    let rules = ui.cx.visit.usual_setup().rules;
    let (label, command) = match game.map(Table::setup) {
        Some(setup) if setup.rules == rules => (msg!("back-to-game"), Command::CloseDialog),
        Some(setup) => (msg!("new-game"), Command::new_game(Some(Setup { rules, ..setup }))),
        None => (msg!("play"), Command::new_game(None)),
    };
    html! {
        <div class="your-capture">
            <p>{say!("capture-family")}</p>
            {capture_choice(rules, ui.on(Setting::Rules))}
            <div class="actions pinned">
                <Button class="primary" {label} onclick={ui.send(command)} />
                {item_button("plain", MenuItem::learn(rules), ui)}
            </div>
        </div>
    }
}
