//! A game: the board, whose turn it is, the caption, Undo and Menu.

use yew::prelude::*;

use super::guest::{heading, host_link};
use super::presenter::sowing_controls;
use super::table::{Commentary, LiveBoard, Outcome};
use super::{AppProps, button, send};
use crate::browser::random_fist;
use crate::state::app::Action;
use crate::state::table::TableAction;
use crate::state::trail::Dialog;

#[component]
pub fn GameScreen(AppProps { app, act }: &AppProps) -> Html {
    let play =
        use_callback(act.clone(), |action: TableAction, act| act.emit(Action::Table(action)));
    let Some(table) = app.table() else { return Html::default() };
    let sending = table.awaits_sending().then(|| {
        let label =
            if table.game().moves().is_empty() { "Send the game" } else { "Send your move" };
        button("primary", label, send(act, Action::Open(Dialog::SendMove)))
    });
    html! {
        <main class="screen game">
            <header class="bar">
                {heading(app)}
                <div class="actions">
                    if let Some(playback) = table.playback().filter(|_| app.projector()) {
                        <p class="count">{playback.count()}</p>
                        {sowing_controls(playback, act)}
                    }
                </div>
                if table.can_redo() {
                    {button("quiet", "Redo", send(&play, TableAction::Redo))}
                }
                <button type="button" class="quiet" disabled={!table.can_undo()} onclick={send(&play, TableAction::Undo)}>
                    {"Undo"}
                </button>
                {button("quiet", "Menu", send(act, Action::Open(Dialog::Menu)))}
            </header>
            <LiveBoard table={table.clone()} act={&play} muted={app.settings.muted} />
            if let Some(verdict) = table.verdict() {
                <Outcome {verdict}>
                    {sending.clone()}
                    {button(if sending.is_some() { "plain" } else { "primary" }, "Rematch", act.reform(|_| Action::NewGame(random_fist())))}
                    {host_link(app, "plain")}
                </Outcome>
            } else {
                <Commentary headline={table.headline()} caption={table.caption()} remark={table.remark()}>
                    if table.playback().is_some() {
                        {button("plain", "Skip", send(&play, TableAction::Skip))}
                    }
                    {sending}
                </Commentary>
            }
        </main>
    }
}
