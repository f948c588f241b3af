//! "How do you capture?", which finds someone's game whatever they call it.

use yew::prelude::*;

use super::little_board::LittleBoard;
use super::{switched, ways_to_capture};
use crate::common::controls::choices::switch;
use crate::common::page::send;
use crate::common::words::say;
use crate::msg;
use crate::rules::Rules;

pub fn capture_choice(current: Rules, choose: Callback<Rules>) -> Html {
    let is_chosen = |way: Rules| way.capture() == current.capture();
    let card = |way: Rules| {
        html! {
            <label data-rules={way.name()}>
                <input class="covering" type="radio" name="capture" checked={is_chosen(way)} onchange={send(&choose, way)} />
                <LittleBoard rules={way} is_chosen={is_chosen(way)} />
                <b>{say!("capture-way", rules = way.name())}</b>
                <span class="known-as">{say!("capture-way.names", rules = way.name())}</span>
            </label>
        }
    };
    // All are laid out and one is shown, so that choosing moves nothing under a finger.
    let about = |way: Rules| {
        let rules = if is_chosen(way) { current } else { way };
        html! {
            <div class={classes!(is_chosen(way).then_some("chosen"))}>
                <p>{say!("capture-way.how", rules = way.name())}</p>
                if let Some(other) = switched(rules) {
                    {switch(msg!("capture-skip-and-feed"), rules.skips(), send(&choose, other))}
                    <p>{say!("capture-skip-and-feed.how")}</p>
                }
            </div>
        }
    };
    html! {
        <fieldset class="captures">
            <legend>{say!("capture-question")}</legend>
            <div class="ways">{for ways_to_capture().map(card)}</div>
            <div class="about-way">{for ways_to_capture().map(about)}</div>
        </fieldset>
    }
}
