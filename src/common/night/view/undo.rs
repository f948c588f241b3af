//! The one Undo, on the laptop and the host's phone.

use ayo_night::{Deed, Happening, Wall};
use yew::prelude::*;

use crate::common::controls::Button;
use crate::common::night::{WallWords, undo_label};
use crate::common::words::say;
use crate::msg;

/// It keeps its place, and so the focus, when there is nothing to undo.
pub fn undo_button(deed: Option<Deed>, wall: &Wall, onclick: Callback<MouseEvent>) -> Html {
    let label = deed.map_or(msg!("undo"), |deed| undo_label(deed, wall));
    // While it is the news, the news says which result.
    let result = wall
        .last_game()
        .filter(|&game| deed == Some(Deed::Result(game)) && wall.latest() != Happening::Result);
    html! {
        <div class="night-undo">
            <Button {label} enabled={deed.is_some()} once=true {onclick} />
            {result.map(|game| html! { <small>{say(&wall.about(msg!("news-result"), &game))}</small> })}
        </div>
    }
}
