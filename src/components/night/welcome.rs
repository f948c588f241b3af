//! Before things start: the event's title, the QR code, and the computer playing itself.

use yew::prelude::*;

use super::{group, open, show, tag};
use crate::browser;
use crate::components::board::Board;
use crate::components::effects::use_alarm;
use crate::components::join_code::JoinCode;
use crate::components::{AppProps, button, send};
use crate::rules::Rules;
use crate::state::app::Action;
use crate::state::night::{Event, Exhibition, NightAction, Panel, View};
use crate::state::table::Scene;
use crate::state::trail::{Dialog, Screen};
use crate::state::words::count;

pub fn welcome(props: &AppProps) -> Html {
    let (night, act) = (&props.app.night, &props.act);
    let evening = &night.evening;
    let players = evening.people().iter().filter(|person| person.present).count() as u32;
    let boards = count(evening.boards().total() as u32, "board");
    let summary = format!("{} · {boards} · Winner stays on", count(players, "player"));

    let add = |class: &'static str| button(class, "Add players", open(act, Panel::Names));
    let start = send(act, Action::Night(NightAction::Record(Event::Start)));
    let (first, second) = match (evening.has_started(), players) {
        (true, _) => {
            (button("primary", "Back to the boards", show(act, View::Boards)), add("plain"))
        }
        (false, 0 | 1) => (add("primary"), Html::default()),
        (false, _) => (button("primary", "Start the night", start), add("plain")),
    };
    let list = (players > 0).then(|| button("plain", "Players", open(act, Panel::Standings)));
    let projector = (!props.app.projector())
        .then(|| button("quiet", "Projector", send(act, Action::SetProjector(true))));
    let actions = [
        first,
        second,
        list.unwrap_or_default(),
        button("plain", "Set up", open(act, Panel::Setup)),
        button("plain", "Learn", send(act, Action::Go(Screen::Tutorial))),
        projector.unwrap_or_default(),
        button("quiet", "Menu", send(act, Action::Open(Dialog::Menu))),
    ];
    group(
        "main",
        "screen night-welcome",
        [
            group("header", "", [tag("h1", "", night.heading()), tag("p", "aside", summary)]),
            html! { <JoinCode ..props.clone() /> },
            html! { <SelfPlay rules={night.rules} /> },
            group("div", "actions", actions),
        ],
    )
}

#[derive(PartialEq, Properties)]
struct SelfPlayProps {
    rules: Rules,
}

/// Keeps its game to itself, so that nothing else is drawn again as it sows.
#[component]
fn SelfPlay(&SelfPlayProps { rules }: &SelfPlayProps) -> Html {
    let exhibition =
        use_memo(rules, |&rules| std::cell::RefCell::new(Exhibition::new(rules, browser::now())));
    let (paused, redraw) = (use_state(|| false), use_force_update());
    let stepping = exhibition.clone();
    let exhibition = exhibition.borrow();
    use_alarm(
        (!*paused).then(|| exhibition.due()),
        Callback::from(move |_| {
            stepping.borrow_mut().step(browser::now(), browser::chance());
            redraw.force_update();
        }),
    );
    let scene = Scene { playable: Vec::new(), ..exhibition.table().scene() };
    let label = if *paused { "Play on" } else { "Pause" };
    let pause = button("link", label, Callback::from(move |_| paused.set(!*paused)));
    group(
        "div",
        "self-play",
        [
            html! { <Board {scene} /> },
            group("p", "aside", ["The computer is playing itself.".into(), pause]),
        ],
    )
}
