//! The explorer: every house's margin, from any position.

mod lines;
mod position;

use yew::prelude::*;

use super::{ExploreAction, ExploreDialog, ExplorePage};
use crate::common::controls::Button;
use crate::common::page::{Screen, Ui};
use crate::common::panels::{advice_panel, advised_board, study_bar};
use crate::common::table::TableAction;
use crate::msg;

pub fn view(page: &ExplorePage, ui: Ui) -> Screen {
    let (table, shown, advice) = (&page.board.table, page.board.shown(), page.advice(ui.cx));
    let tools = html! {
        <>
            <Button class="quiet" label={msg!("undo")} enabled={table.can_undo()} onclick={ui.send(TableAction::Undo)} />
            <Button class="quiet" label={msg!("set-up")} onclick={ui.send(ExploreAction::OpenDraft)} />
        </>
    };
    let main = html! {
        <main class="screen study">
            {study_bar(&msg!("explore"), tools, ui)}
            {advised_board(shown, Some(&advice), ui)}
            {advice_panel(advice, Some(shown), ui)}
        </main>
    };
    let dialog = page.dialog.map(|dialog| match dialog {
        ExploreDialog::Position => {
            (msg!("position-title"), position::form(page.draft(), table.players(), ui))
        }
        ExploreDialog::Lines => (msg!("explore-lines"), lines::list(page, ui)),
    });
    Screen { main, dialog }
}
