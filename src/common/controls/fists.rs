//! The two hands, one of which holds the seed.

use yew::prelude::*;

use crate::common::guess::Fist;
use crate::common::page::send;
use crate::common::words::say;

/// The hands are open when the `seed` is known.
pub fn fists(seed: Option<Fist>, guess: Option<Fist>, pick: &Callback<Fist>) -> Html {
    hands(seed, guess, seed.is_none().then_some(pick))
}

/// Without `pick`, they are only looked at.
pub fn hands(seed: Option<Fist>, guess: Option<Fist>, pick: Option<&Callback<Fist>>) -> Html {
    let hand = |fist: Fist, side: &'static str| {
        html! {
            <button
                type="button"
                class={classes!("fist", side, seed.map(|_| "open"), (guess == Some(fist)).then_some("guessed"))}
                aria-disabled={pick.is_none().then_some("true")}
                data-once=""
                onclick={pick.map(|pick| send(pick, fist))}
            >
                <span class="drawing">if seed == Some(fist) { <span class="seed"><i /></span> }</span>
                {say!("hand", side = side)}
            </button>
        }
    };
    html! { <div class="fists">{hand(Fist::Left, "left")}{hand(Fist::Right, "right")}</div> }
}
