//! The room's game with the computer, with the phones' votes on the bowls.

use yew::prelude::*;

use super::VotePage;
use crate::common::board::Board;
use crate::common::controls::{Button, item_button, menu_button};
use crate::common::page::{Command, Ui};
use crate::common::panels::{Commentary, outcome};
use crate::common::table::{Caption, Click, TableAction};
use crate::common::words::say;
use crate::msg;

pub fn view(page: &VotePage, ui: Ui) -> Html {
    let (table, ballot) = (&page.table, ui.cx.ballot());
    let badges = ballot.iter().flat_map(|ballot| ballot.badges()).collect::<Vec<_>>();
    let progress = ballot.as_ref().map(|ballot| Caption::new(ballot.progress(), &[]));
    let headline = if table.awaits_choice() { msg!("vote-turn") } else { table.headline() };
    let leave =
        |class| html! { <Button {class} label={msg!("done")} onclick={ui.send(Command::Leave)} /> };
    html! {
        <main class="screen game room-game">
            <header class="bar">
                <h1>{say!("vote-title")}</h1>
                <Button class="quiet" label={msg!("undo")} enabled={table.can_undo()} onclick={ui.send(TableAction::Undo)} />
                if table.verdict().is_none() {
                    {leave("quiet")}
                }
                {menu_button(ui)}
            </header>
            <Board scene={table.scene()} {badges} act={ui.play} />
            if let Some(verdict) = table.verdict() {
                {outcome(&verdict, html! { <>{leave("primary")}{item_button("plain", page.again(), ui)}</> })}
            } else {
                <Commentary {headline} caption={table.refusal().or(progress).or(table.caption())}>
                    if table.playback().is_some() {
                        <Button label={msg!("skip")} onclick={ui.send(TableAction::Skip)} />
                    } else if let Some(label) = ballot.and_then(|ballot| page.next_step(&ballot)) {
                        <Button class="primary" {label} once=true onclick={ui.send(Command::Click(Click::Next))} />
                    }
                </Commentary>
            }
        </main>
    }
}
