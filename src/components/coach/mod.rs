//! The coach on the page: its board, its panel, and its line to the worker.

mod chart;
mod study;

pub use study::StudyScreen;

use yew::prelude::*;

use super::effects::{use_other_tabs, use_saved};
use super::table::{LiveBoard, caption_text};
use super::{AppProps, button, send};
use crate::browser::worker;
use crate::engine::coach::Query;
use crate::state::app::Action;
use crate::state::coach::{CoachAction, Offer, Panel, SavedCoach};
use crate::state::table::{Table, TableAction};

/// Asks the worker what the screen needs to know, and keeps the coach's save.
#[hook]
pub fn use_coach(props: &AppProps) {
    let [long, study] = props.app.coach_queries();
    use_query(long, &props.act);
    use_query(study, &props.act);
    use_saved(Some(props.app.coach.saved()));
    use_other_tabs::<SavedCoach>(props.act.reform(|it| Action::Coach(CoachAction::Merge(it))));
}

#[hook]
fn use_query(query: Option<Query>, act: &Callback<Action>) {
    let act = act.clone();
    use_effect_with(query, move |query| {
        let consulting = query.clone().map(|query| {
            worker::analyse(query.clone(), move |answer, unaided| {
                act.emit(Action::Coach(CoachAction::Heard {
                    query: query.clone(),
                    answer,
                    unaided,
                }));
            })
        });
        move || drop(consulting)
    });
}

/// A table's board, with the houses that the coach names lit.
pub fn board(
    table: &Table,
    panel: Option<&Panel>,
    act: &Callback<TableAction>,
    muted: bool,
) -> Html {
    let mut scene = table.scene();
    if let (Some(panel), None) = (panel, table.playback()) {
        scene.lit.clone_from(&panel.caption.houses);
    }
    let badges = panel.map(|panel| panel.badges.clone()).unwrap_or_default();
    html! { <LiveBoard table={table.clone()} {scene} {badges} {act} {muted} /> }
}

pub fn panel(panel: &Panel, sowing: bool, act: &Callback<Action>) -> Html {
    let offer = |Offer { label, action, primary }: &Offer| {
        coach_button(if *primary { "primary" } else { "plain" }, label, act, action.clone())
    };
    html! {
        <section class="coach" aria-label="The coach">
            <div id="advice" aria-live={if sowing { "off" } else { "polite" }}>
                <h2>{&panel.headline}</h2>
                {caption_text(&panel.caption)}
                <p class="aside">{&panel.remark}</p>
            </div>
            <div class="actions" role="group" aria-labelledby="advice">{for panel.offers.iter().map(offer)}</div>
        </section>
    }
}

pub fn coach_button(
    class: &'static str,
    label: &'static str,
    act: &Callback<Action>,
    action: CoachAction,
) -> Html {
    button(class, label, send(act, Action::Coach(action)))
}
