//! What an embed adds: the host's colour, title and link, and the events that the host can hear.

use gloo::events::EventListener;
use gloo::utils::{document_element, window};
use yew::prelude::*;

use super::AppProps;
use crate::browser::host;
use crate::state::app::App;
use crate::state::embed::{HostEvent, wanted_height};
use crate::state::words::yoruba;

/// The footer of an embed. It is mounted for as long as the embed is, so it also sends the events.
#[component]
pub fn Guest(AppProps { app, .. }: &AppProps) -> Html {
    let accent = app.embed.as_ref().and_then(|embed| embed.accent);
    use_effect_with((), move |()| {
        if let Some(accent) = accent {
            host::wear_accent(accent);
        }
        host::tell(&HostEvent::Ready);
        let mut told = 0;
        let mut tell_height = move || {
            let height = wanted_height(document_element().client_width().unsigned_abs());
            if std::mem::replace(&mut told, height) != height {
                host::tell(&HostEvent::Height { height });
            }
        };
        tell_height();
        let listener = EventListener::new(&window(), "resize", move |_| tell_height());
        move || drop(listener)
    });

    let played = app.table().and_then(|table| table.freshly_played());
    let shown = app.table().is_some_and(|table| table.playback().is_none());
    let finish = use_mut_ref(|| None);
    let moved = played.and_then(HostEvent::of_last_move);
    use_memo(moved, |moved| {
        moved.iter().for_each(host::tell);
        finish.replace(played.and_then(HostEvent::of_finish));
    });
    if shown && let Some(event) = finish.take() {
        host::tell(&event);
    }

    match host_link(app, "") {
        Some(link) => html! { <footer class="guest">{link}</footer> },
        None => Html::default(),
    }
}

pub fn host_link(app: &App, class: &'static str) -> Option<Html> {
    let link = app.embed.as_ref()?.link.as_ref()?;
    Some(html! {
        <a class={classes!("host-link", class)} href={link.address.clone()} target="_blank" rel="noopener">
            <b>{&link.text}</b>{" "}<small>{&link.host}</small>
        </a>
    })
}

/// The page's heading: the host's title, or the game's name.
pub fn heading(app: &App) -> Html {
    match app.embed.as_ref().and_then(|embed| embed.title.as_ref()) {
        Some(title) => html! { <h1 class="host-title">{title}</h1> },
        None => html! { <h1 lang="yo">{yoruba::AYO}</h1> },
    }
}
