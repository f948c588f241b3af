//! Every move with its mark, under each player's accuracy.

use yew::prelude::*;

use crate::common::page::Ui;
use crate::common::words::say;
use crate::learn::assessment::AssessedMove;
use crate::learn::review::{ReviewAction, ReviewPage};

pub fn list(page: &ReviewPage, ui: Ui) -> Html {
    let (players, key_moves) = (page.players(), page.key_moves());
    let entry = |(index, &house)| {
        let (number, assessed): (usize, Option<&AssessedMove>) =
            (index + 1, page.assessment.moves.get(index));
        let mark = assessed.map(|it| <&str>::from(it.mark()));
        html! {
            <li class={classes!(mark, key_moves.contains(&number).then_some("key-move"))} data-mark={mark}>
                <button type="button" aria-current={(number == page.at()).then_some("step")} onclick={ui.send(ReviewAction::Seek(number))}>
                    <b>{say!("move-house", house = players.house(house))}</b>
                    <span>{assessed.map(|it| say(&it.message()))}</span>
                </button>
            </li>
        }
    };
    html! {
        <>
            <ul class="accuracies">
                for side in [players.near, players.near.opponent()] {
                    if let Some(percent) = page.assessment.accuracy(side) {
                        <li>{say!("review-accuracy.long", player = players.label(side), percent = percent)}</li>
                    }
                }
            </ul>
            <p class="aside">{if page.done { say!("review-marks-help") } else { say!("review-working") }}</p>
            <ol class="moves marked">{for page.game.moves().iter().enumerate().map(entry)}</ol>
        </>
    }
}
