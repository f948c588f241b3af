//! The coach's own screens: the review, the explorer and the puzzles.

use yew::prelude::*;

use super::chart::chart;
use super::{board, coach_button, panel};
use crate::components::table::use_table_actions;
use crate::components::{AppProps, button, button_if, send};
use crate::state::app::Action;
use crate::state::coach::CoachAction;
use crate::state::table::{Table, TableAction};
use crate::state::trail::{Dialog, Screen};

#[component]
pub fn StudyScreen(AppProps { app, act }: &AppProps) -> Html {
    let play = use_table_actions(act);
    let (coach, table, advice) = (&app.coach, app.shown_table(), app.coach_panel());
    let tool = |label, action| coach_button("quiet", label, act, action);
    let (title, tools) = match (app.trail.screen(), &coach.puzzles.attempt) {
        (Screen::Review, _) => {
            ("Review".into(), vec![tool("Explore", CoachAction::Visit(Screen::Explore))])
        }
        (Screen::Explore, _) => {
            let can_undo = coach.explore.as_ref().is_some_and(|it| it.table.can_undo());
            let undo = button_if(can_undo, "quiet", "Undo", send(&play, TableAction::Undo));
            ("Explore".into(), vec![undo, tool("Set up", CoachAction::OpenDraft)])
        }
        (_, Some(attempt)) => {
            let all = button("quiet", "List", send(act, Action::Open(Dialog::Puzzles)));
            (format!("Puzzle {}", attempt.index + 1), vec![all])
        }
        (_, None) => ("Puzzles".into(), Vec::new()),
    };
    let review = coach.review.as_ref().filter(|_| app.trail.screen() == Screen::Review);
    let sowing = table.and_then(Table::playback).is_some();
    html! {
        <main class="screen study">
            <header class="bar">
                <h1>{title}</h1>
                {for tools}
                {tool("Done", CoachAction::Leave)}
                {button("quiet", "Menu", send(act, Action::Open(Dialog::Menu)))}
            </header>
            {table.map(|table| board(table, advice.as_ref(), &play, app.settings.muted))}
            {review.map(|review| chart(review, act))}
            {advice.as_ref().map(|advice| panel(advice, sowing, act))}
        </main>
    }
}
