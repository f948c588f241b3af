//! Gets the page what it is waiting for: a timer, the worker's answers, a screen that stays awake.

use gloo::events::EventListener;
use gloo::utils::document;
use yew::prelude::*;

use crate::app::Action;
use crate::common::browser::{self, language, screen, sound, worker};
use crate::common::hooks::use_alarm;
use crate::common::page::{Command, FetchedFile, Needs};
use crate::common::table::{MoveRequest, Reply, Table, TableAction};
use crate::engine::coach::Query;

#[hook]
pub fn use_needs(needs: &Needs, act: &Callback<Action>) {
    use_alarm(needs.tick, act.reform(|due| TableAction::Tick(due).into()));
    use_alarm(needs.midnight, act.reform(|_| Action::CatchUp));
    use_computer(needs.computer_move.clone(), act);
    use_query(needs.background.clone(), act);
    use_query(needs.study.clone(), act);
    use_file(needs.file.clone(), act);
    use_effect_with(needs.worker, |&likely| likely.then(worker::preload).unwrap_or_default());
    use_memo(needs.awake, |&awake| awake.then(screen::keep_awake));
}

#[hook]
fn use_computer(request: Option<MoveRequest>, act: &Callback<Action>) {
    let act = act.clone();
    use_effect_with(request, |request| {
        let pending = request.clone().map(|request| {
            let (game, level, seed) =
                (request.game.clone(), request.level, browser::chance() as u32);
            worker::ask_move(game, level, seed, move |choice, stand_in| {
                act.emit(TableAction::Reply(Reply { request, choice, stand_in }).into());
            })
        });
        move || drop(pending)
    });
}

#[hook]
fn use_query(query: Option<Query>, act: &Callback<Action>) {
    let act = act.clone();
    use_effect_with(query, |query| {
        let pending = query.clone().map(|query| {
            worker::analyse(query.clone(), move |answer, unaided| {
                act.emit(Action::Analysed { query: query.clone(), answer, unaided });
            })
        });
        move || drop(pending)
    });
}

/// A page drops a file that it no longer waits for, so nothing is cancelled.
#[hook]
fn use_file(name: Option<String>, act: &Callback<Action>) {
    let act = act.clone();
    use_effect_with(name, |name| {
        if let Some(name) = name.clone() {
            wasm_bindgen_futures::spawn_local(async move {
                let text = language::fetch_text(&name).await.ok().and_then(|it| it.as_string());
                act.emit(Command::from(FetchedFile { name, text }).into());
            });
        }
    });
}

/// Sounds each beat of the board that is showing.
#[hook]
pub fn use_sound(table: Option<&Table>, muted: bool) {
    use_memo(muted, |&muted| {
        let listen = |event| EventListener::new(&document(), event, |_| sound::wake());
        (!muted).then(|| ["pointerup", "keyup"].map(listen))
    });
    let playback = table.and_then(Table::playback).filter(|_| !muted);
    let heard = playback.and_then(|playback| {
        let (beat, millis) = (playback.beat(), playback.duration().as_millis() as u32);
        Some((beat, millis, playback.scatter().count(beat.place()?)))
    });
    use_effect_with(table.and_then(Table::due), move |_| {
        if let Some((beat, millis, seeds)) = heard {
            sound::play(beat, millis, seeds);
        }
    });
}
