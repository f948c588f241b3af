//! The tutorial's screen: a step's words, its board or picture, and the way on.

mod pictures;
mod saving;

pub use saving::use_saved_progress;

use yew::prelude::*;

use super::guest::host_link;
use super::presenter::sowing_controls;
use super::prose::{paragraph, prose};
use super::table::{LiveBoard, use_table_actions};
use super::{AppProps, button, send};
use crate::browser::random_fist;
use crate::state::app::Action;
use crate::state::night;
use crate::state::table::{Table, TableAction};
use crate::state::trail::{Dialog, Screen};
use crate::state::tutorial::{LESSONS, Task, Tutorial, TutorialAction, View, Words};

#[component]
pub fn TutorialScreen(props: &AppProps) -> Html {
    let AppProps { app, act } = props;
    let play = use_table_actions(act);
    let (tutorial, lesson) = (&app.tutorial, app.tutorial.lesson());
    let (step, steps) = tutorial.progress();
    let picture = pictures::picture(props);
    let class = classes!(
        "screen",
        "lesson",
        picture.is_some().then_some("pictured"),
        (tutorial.step().view == View::Store).then_some("store-lit"),
    );
    html! {
        <main {class} data-lesson={LESSONS[lesson].name} data-step={step.to_string()} data-steps={steps.to_string()}>
            <header class="bar">
                <h1><span>{lesson + 1}</span>{" "}{LESSONS[lesson].title}</h1>
                if app.projector() {
                    {button("quiet", "Keys", send(act, Action::Open(Dialog::Keys)))}
                } else if app.embed.is_none() {
                    {button("quiet roomy", "Projector", send(act, Action::SetProjector(true)))}
                }
                {button("quiet", "Lessons", send(act, Action::Open(Dialog::Lessons)))}
                {button("quiet", "Menu", send(act, Action::Open(Dialog::Menu)))}
            </header>
            <progress aria-label="Steps taken" value={step.to_string()} max={steps.to_string()} />
            {words(tutorial)}
            <LiveBoard table={tutorial.table().clone()} scene={tutorial.scene()} act={play} muted={app.settings.muted} />
            <div class="picture">{picture}</div>
            {way_on(props)}
        </main>
    }
}

/// While seeds move, the count and the table's caption stand in for the step's words.
fn words(tutorial: &Tutorial) -> Html {
    let (table, Words { heading, text }) = (tutorial.table(), tutorial.words());
    let caption = table.caption();
    html! {
        <div class="words">
            <div aria-live="polite">
                if table.playback().is_none() {
                    <h2>{prose(&heading)}</h2>
                    {(!caption.refusal).then(|| paragraph("", &text))}
                }
            </div>
            if let Some(playback) = table.playback() {
                <h2 class="count">{playback.count()}</h2>
                <p class="caption">{caption.text}</p>
            } else if caption.refusal {
                <p class="caption refusal" role="alert">{caption.text}</p>
            }
        </div>
    }
}

fn way_on(AppProps { app, act }: &AppProps) -> Html {
    let tutorial = &app.tutorial;
    let (table, (step, steps)) = (tutorial.table(), tutorial.progress());
    let go = |action: TutorialAction| send(act, Action::Tutorial(action));
    let asking = tutorial.step().task != Task::Read || tutorial.step().view == View::Fists;
    let (class, label, onclick) = match tutorial.game() {
        _ if table.playback().is_some() => ("plain", "Skip", go(TutorialAction::Next)),
        _ if tutorial.went_wrong() => ("primary", "Try again", go(TutorialAction::TryAgain)),
        _ if asking => ("plain", "Show me", go(TutorialAction::Next)),
        _ if step == steps => ("primary", "Play", act.reform(|_| Action::NewGame(random_fist()))),
        Some(game) if game.verdict().is_none() => ("plain", "Move on", go(TutorialAction::Next)),
        _ => ("primary", "Next", go(TutorialAction::Next)),
    };
    let between = if let Some(playback) = table.playback() {
        Some(sowing_controls(playback, act))
    } else if tutorial.game().is_some_and(Table::can_undo) {
        Some(button("quiet", "Undo", send(act, Action::Table(TableAction::Undo))))
    } else if !table.game().moves().is_empty() {
        Some(button("quiet", "Watch again", send(act, Action::Table(TableAction::WatchAgain))))
    } else if step < steps {
        None
    } else if app.embed.is_some() {
        host_link(app, "plain")
    } else {
        let night = Action::Go(Screen::Night(night::View::Boards));
        app.projector().then(|| button("plain", "Games night", send(act, night)))
    };
    html! {
        <nav aria-label="Steps">
            <button type="button" class="quiet" disabled={step == 1} onclick={go(TutorialAction::Back)}>{"Back"}</button>
            <div class="actions">{between}</div>
            {button(class, label, onclick)}
        </nav>
    }
}
