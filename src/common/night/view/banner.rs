//! The night, seen from another page, with the way back.

use yew::prelude::*;

use crate::common::controls::Button;
use crate::common::links::Route;
use crate::common::page::{Command, send};
use crate::common::text::Message;
use crate::common::words::say_all;
use crate::msg;

pub fn night_banner(
    sentences: &[Message],
    is_call: bool,
    back: Route,
    act: &Callback<Command>,
) -> Html {
    html! {
        <aside class={classes!("room-banner", is_call.then_some("calling"))}>
            <p role="status">{say_all(sentences)}</p>
            <Button class={if is_call { "plain" } else { "link" }} label={msg!("room-back")} onclick={send(act, Command::Open(back))} />
        </aside>
    }
}
