//! Keeps one night in storage, however many tabs show it.

use std::cell::RefCell;

use gloo::events::{EventListener, EventListenerOptions};
use gloo::utils::window;
use yew::prelude::*;

use crate::browser::storage;
use crate::components::AppProps;
use crate::state::app::Action;
use crate::state::night::{NightAction, SavedNight};
use crate::state::saves::encode;
use crate::state::trail::Screen;

/// A tab that was asleep may have missed a `storage` event, so it looks again before it is used.
const CUES: [&str; 5] = ["storage", "pageshow", "focus", "click", "keydown"];

struct Seen {
    /// What storage held when this tab last read or wrote it.
    text: Option<String>,
    night: SavedNight,
}

/// Takes up other tabs' changes, writes only this tab's own, and warns if a write is refused.
#[component]
pub fn NightSaver(AppProps { app, act }: &AppProps) -> Html {
    let night = &app.night;
    let seen =
        use_mut_ref(|| Seen { text: storage::text::<SavedNight>(), night: SavedNight::of(night) });
    let saved = use_state(|| true);

    let (writing, report, current) = (seen.clone(), saved.setter(), app.clone());
    let game = night.table().map(|table| table.game().clone());
    let content = (night.evening.clone(), night.title.clone(), night.rules, night.reminder, game);
    use_memo(content, move |_| {
        let (mut seen, night) = (writing.borrow_mut(), SavedNight::of(&current.night));
        if seen.night != night {
            storage::save(&night);
            seen.text = storage::text::<SavedNight>();
            report.set(seen.text == Some(encode(&night)));
            seen.night = night;
        }
    });

    let act = act.clone();
    use_memo((), move |()| {
        CUES.map(|cue| {
            let (seen, act) = (seen.clone(), act.clone());
            let first = EventListenerOptions::run_in_capture_phase();
            EventListener::new_with_options(&window(), cue, first, move |_| catch_up(&seen, &act))
        })
    });
    if *saved || !matches!(app.trail.screen(), Screen::Night(_)) {
        return Html::default();
    }
    html! {
        <p class="notice" role="alert">
            {"This browser is not saving the night. Keep this page open, and download the standings."}
        </p>
    }
}

fn catch_up(seen: &RefCell<Seen>, act: &Callback<Action>) {
    let text = storage::text::<SavedNight>();
    if text == seen.borrow().text {
        return;
    }
    seen.borrow_mut().text = text;
    if let Some(night) = storage::load::<SavedNight>(&mut Vec::new()) {
        seen.borrow_mut().night = SavedNight::of(&night);
        act.emit(Action::Night(NightAction::Adopt(Box::new(night))));
    }
}
