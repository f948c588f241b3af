//! A game: the board, whose turn it is, the caption, Undo, Hint and Menu.

use yew::prelude::*;

use crate::browser::focus::focus;
use crate::components::controls::{Button, Icon, heading, shop_link, item_button, menu_button};
use crate::components::table::{Commentary, advice_panel, advised_board, outcome, sowing_controls};
use crate::components::ui::Ui;
use crate::components::words::say;
use crate::msg;
use crate::state::page::{Command, Dialog};
use crate::state::pages::game::GamePage;
use crate::state::table::TableAction;
use crate::state::table::coach::CoachAction;

pub fn view(page: &GamePage, ui: Ui) -> Html {
    let (table, shown, advice) = (&page.board.table, page.board.shown(), page.advice(ui.cx));
    let steps = page.next_steps().into_iter().enumerate();
    let steps: Html = steps
        .map(|(index, it)| item_button(if index == 0 { "primary" } else { "plain" }, it, ui))
        .collect();
    html! {
        <main class="screen game">
            <header class="bar">
                {heading(ui)}
                <div class="actions">
                    if let Some(playback) = table.playback().filter(|_| ui.cx.options.projector) {
                        <p class="count">{say(&playback.count())}</p>
                        {sowing_controls(playback, ui)}
                    }
                </div>
                if table.can_redo() {
                    <Button class="quiet" label={msg!("redo")} onclick={ui.send(TableAction::Redo)} />
                }
                <Button class="quiet" label={msg!("undo")} enabled={table.can_undo()} onclick={ui.send(TableAction::Undo)} />
                if table.verdict().is_some() {
                    <Button class="quiet" icon={Icon::Picture} label={msg!("picture")} onclick={ui.send(Command::OpenDialog(Dialog::Picture))} />
                } else if table.allows_help() {
                    <Button class="quiet" label={msg!("hint")} enabled={page.board.offers_hint()} onclick={ui.send(CoachAction::Hint)} />
                }
                {menu_button(ui)}
            </header>
            {advised_board(shown, advice.as_ref(), ui)}
            if let Some(advice) = advice {
                <TakesFocus>{advice_panel(advice, Some(shown), ui)}</TakesFocus>
            } else if let Some(verdict) = table.verdict() {
                {outcome(&verdict, html! { <>{steps}{shop_link("plain", ui)}</> })}
            } else {
                <Commentary headline={table.headline()} caption={table.caption()} remark={table.remark()}>
                    if table.playback().is_some() {
                        <Button label={msg!("skip")} onclick={ui.send(TableAction::Skip)} />
                    } else if table.is_looking_back() {
                        <Button class="primary" label={msg!("latest-move")} onclick={ui.send(TableAction::GoTo(table.record().line().len()))} />
                    }
                    {steps}
                </Commentary>
            }
        </main>
    }
}

#[derive(PartialEq, Properties)]
struct TakesFocusProps {
    children: Html,
}

/// The coach speaks only in answer to the player, and waits for their word.
#[component]
fn TakesFocus(TakesFocusProps { children }: &TakesFocusProps) -> Html {
    use_effect_with((), |()| _ = focus(".coach button"));
    children.clone()
}
