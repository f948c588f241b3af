use yew::prelude::*;

use crate::state::clicker::KEYS;

pub fn keys() -> Html {
    html! {
        <dl class="keys">
            for (key, effect) in KEYS {
                <dt>{key}</dt>
                <dd>{effect}</dd>
            }
        </dl>
    }
}
