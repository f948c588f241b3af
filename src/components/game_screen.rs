//! A game: the board, whose turn it is, the caption, Undo, Hint and Menu.

use yew::prelude::*;

use super::coach::{self, coach_button};
use super::focus::focus;
use super::guest::{heading, host_link};
use super::presenter::sowing_controls;
use super::table::{Commentary, Outcome, use_table_actions};
use super::{AppProps, button, button_if, send};
use crate::browser::random_fist;
use crate::state::app::Action;
use crate::state::coach::CoachAction;
use crate::state::table::TableAction;
use crate::state::trail::{Dialog, Screen};

#[component]
pub fn GameScreen(AppProps { app, act }: &AppProps) -> Html {
    let advice = app.coach_panel();
    let play = use_table_actions(act);
    // The coach speaks only in answer to the player, and waits for their word.
    use_effect_with(advice.is_some(), |_| _ = focus(".coach button"));
    let Some(table) = app.table() else { return Html::default() };
    let shown = app.shown_table().unwrap_or(table);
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
                {button_if(table.can_undo(), "quiet", "Undo", send(&play, TableAction::Undo))}
                {button_if(table.awaits_choice(), "quiet", "Hint", send(act, Action::Coach(CoachAction::Hint)))}
                {button("quiet", "Menu", send(act, Action::Open(Dialog::Menu)))}
            </header>
            {coach::board(shown, advice.as_ref(), &play, app.settings.muted)}
            if let Some(advice) = &advice {
                {coach::panel(advice, shown.playback().is_some(), act)}
            } else if let Some(verdict) = table.verdict() {
                <Outcome {verdict}>
                    {sending.clone()}
                    {button(if sending.is_some() { "plain" } else { "primary" }, "Rematch", act.reform(|_| Action::NewGame(random_fist())))}
                    {coach_button("plain", "Review", act, CoachAction::Visit(Screen::Review))}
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
