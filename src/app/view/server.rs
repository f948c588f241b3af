//! What a live table or a night needs of the browser besides its socket: a timer, word that
//! the device has woken, and ways to get the visitor's attention.

use ayo_live::SocketEvent;
use gloo::events::EventListener;
use gloo::timers::callback::Timeout;
use gloo::utils::{document, window};
use yew::prelude::*;

use super::badge;
use crate::app::Action;
use crate::common::browser::{location, page, sound};
use crate::common::page::{Channel, Needs, SocketNeed};
use crate::common::table::Table;
use crate::common::text::Message;
use crate::common::words::plain;

/// A browser sends these when a phone wakes or its network changes.
const WAKING_CUES: [&str; 4] = ["visibilitychange", "pageshow", "online", "offline"];

#[hook]
pub fn use_server(sockets: &[SocketNeed], act: &Callback<Action>) {
    use_memo((), |()| location::reload_for_seats());
    // At a table or a night, the hook is about that.
    let shown = sockets.iter().filter(|need| need.channel != Channel::Games || sockets.len() == 1);
    let is_connected = shown.map(|need| need.is_connected).min();
    use_memo(is_connected, |&state| page::show_connection(state));
    use_memo(!sockets.is_empty(), |&is_needed| {
        let listen = |cue| {
            let act = act.clone();
            EventListener::new(&window(), cue, move |_| {
                for channel in Channel::ALL.into_iter().filter(|_| !document().hidden()) {
                    act.emit(Action::Socket(channel, SocketEvent::Woke));
                }
            })
        };
        is_needed.then(|| WAKING_CUES.map(listen))
    });
    let (act, wait) = (act.clone(), sockets.iter().map(|need| need.wait).min());
    use_effect(move || {
        let timer = wait.map(|wait| Timeout::new(wait as u32, move || act.emit(Action::CatchUp)));
        move || drop(timer)
    });
}

/// A phone in a pocket, in a noisy room, is felt sooner than heard.
#[hook]
pub fn use_call(call: Option<Message>) {
    use_memo(call, |call| call.iter().for_each(|_| sound::buzz()));
}

/// The sound waits for the sowing to end, if anyone is there to see it.
#[hook]
pub fn use_attention(needs: &Needs, table: Option<&Table>, muted: bool) {
    let title = needs.attention.as_ref().map(plain);
    let is_watching = table.and_then(Table::playback).is_some() && !document().hidden();
    let has_sounded = use_mut_ref(|| None);
    if (title.is_none() || !is_watching)
        && has_sounded.replace(title.clone()) != title
        && title.is_some()
        && !muted
    {
        sound::chime();
    }
    let mut title = title.unwrap_or_else(|| plain!("page-title"));
    if let Some(games) = needs.games_waiting.filter(|_| needs.has_game_elsewhere) {
        title = format!("({games}) {title}");
    }
    use_memo(title, |title| page::show_title(title));
    use_memo(needs.games_waiting, |games| games.map(badge::show));
}
