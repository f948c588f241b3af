//! The way back to a timed game, from any other page.

use yew::prelude::*;

use super::TimedGame;
use crate::common::controls::Button;
use crate::common::links::{LiveLink, Route};
use crate::common::page::{Command, send};
use crate::common::words::{plain, say, verbatim};
use crate::msg;

pub fn banner(
    TimedGame { code, turn, text, seconds }: &TimedGame,
    act: &Callback<Command>,
) -> Html {
    let back = Command::Open(Route::Live(LiveLink::Table(*code)));
    html! {
        <aside class={classes!("live-banner", seconds.map(|_| "urgent"))} aria-label={plain!("live-timed.title")} data-turn={turn.word()}>
            <p role="status">{say(text)}</p>
            if let Some(seconds) = *seconds {
                <b role="timer" aria-label={plain!("live-clock", seconds = seconds as u32)}>{verbatim(seconds)}</b>
            }
            <Button label={msg!("back-to-game")} onclick={send(act, back)} />
        </aside>
    }
}
