//! A game: the board, whose turn it is, the caption, Undo, Hint and Menu.

use yew::prelude::*;

use super::GamePage;
use crate::common::browser::focus::focus;
use crate::common::controls::choices::other_way_button;
use crate::common::controls::{Button, heading, item_button, menu_button, shop_link};
use crate::common::icon::Icon;
use crate::common::page::{Command, Dialog, Ui};
use crate::common::panels::{Commentary, advice_panel, advised_board, outcome, sowing_controls};
use crate::common::table::TableAction;
use crate::common::table::coach::CoachAction;
use crate::common::words::say;
use crate::msg;

pub fn view(page: &GamePage, ui: Ui) -> Html {
    let (table, shown, advice) = (&page.board.table, page.board.shown(), page.advice(ui.cx));
    let latest = table.looks_back_from();
    let steps = page.next_steps(ui.cx).into_iter().enumerate();
    let steps: Html = steps
        .map(|(index, it)| item_button(if index == 0 { "primary" } else { "plain" }, it, ui))
        .collect();
    html! {
        <main class="screen game">
            <header class="bar">
                {heading(ui)}
                <div class="actions">
                    if let Some(playback) = table.playback().filter(|_| ui.cx.visit.options.projector) {
                        <p class="count">{say(&playback.count())}</p>
                        {sowing_controls(playback, ui)}
                    }
                </div>
                if table.can_redo() && latest.is_none() {
                    <Button class="quiet" label={msg!("redo")} onclick={ui.send(TableAction::Redo)} />
                }
                <Button class="quiet" label={msg!("undo")} enabled={table.can_undo() && latest.is_none()} onclick={ui.send(TableAction::Undo)} />
                if table.verdict().is_some() {
                    <Button class="quiet" icon={Icon::Picture} label={msg!("picture")} onclick={ui.send(Command::OpenDialog(Dialog::Picture))} />
                } else if table.allows_help() {
                    <Button class="quiet" label={msg!("hint")} enabled={page.board.offers_hint()} onclick={ui.send(CoachAction::Hint)} />
                }
                {menu_button(ui)}
            </header>
            if page.offers_other_rules() && !ui.cx.visit.options.projector {
                {other_way_button(ui)}
            }
            {advised_board(shown, advice.as_ref(), ui)}
            if let Some(advice) = advice {
                <TakesFocus>{advice_panel(advice, Some(shown), ui)}</TakesFocus>
            } else if let Some(verdict) = table.verdict() {
                {outcome(&verdict, html! { <>{steps}{shop_link("plain", ui)}</> })}
            } else {
                <Commentary headline={table.headline()} caption={table.caption()} remark={page.remark()}>
                    if table.playback().is_some() {
                        <Button label={msg!("skip")} onclick={ui.send(TableAction::Skip)} />
                    } else if table.is_looking_back() {
                        <Button class="primary" label={msg!("latest-move")} onclick={ui.send(TableAction::GoTo(latest.unwrap_or(usize::MAX)))} />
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
