//! The two hands, one of which holds the seed.

use yew::prelude::*;

use super::send;
use crate::state::guess::Fist;

/// The hands are open when the `seed` is known.
pub fn fists(seed: Option<Fist>, guess: Option<Fist>, pick: &Callback<Fist>) -> Html {
    let hand = |fist: Fist, side: &'static str, label: &'static str| {
        html! {
            <button
                type="button"
                class={classes!("fist", side, seed.map(|_| "open"), (guess == Some(fist)).then_some("guessed"))}
                disabled={seed.is_some()}
                onclick={send(pick, fist)}
            >
                <span class="drawing">if seed == Some(fist) { <span class="seed"><i /></span> }</span>
                {label}
            </button>
        }
    };
    html! {
        <div class="fists">
            {hand(Fist::Left, "left", "Left hand")}
            {hand(Fist::Right, "right", "Right hand")}
        </div>
    }
}
