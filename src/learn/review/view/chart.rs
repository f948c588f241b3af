//! A review's chart, which is also the way to move through the game.

use yew::prelude::*;

use crate::common::controls::{Button, typed};
use crate::common::page::Ui;
use crate::common::words::{plain, say};
use crate::learn::review::{Chart, ReviewAction, ReviewPage};
use crate::msg;

pub fn chart(review: &ReviewPage, ui: Ui) -> Html {
    let Chart { view_box, shapes, diamonds } = Chart::of(review);
    let (at, moves, players) = (review.at(), review.game.moves().len(), review.players());
    let oninput = ui.on(move |event| ReviewAction::Seek(typed(event).parse().unwrap_or(at)));
    // An iPhone's slider answers only to its thumb, and this one's cannot be seen.
    let onpointerdown = ui.on(move |event: PointerEvent| {
        let width = event.target_unchecked_into::<web_sys::Element>().client_width().max(1);
        let across = (event.offset_x() as f32 / width as f32).clamp(0.0, 1.0);
        ReviewAction::Seek((across * moves as f32).round() as usize)
    });
    let player = |side| match review.assessment.accuracy(side) {
        Some(percent) => say!("review-accuracy", player = players.label(side), percent = percent),
        None => say(&players.label(side)),
    };
    html! {
        <div class="chart">
            <Button label={msg!("back")} enabled={at > 0} onclick={ui.send(ReviewAction::Seek(at.saturating_sub(1)))} />
            <div class="plot">
                <svg viewBox={view_box} preserveAspectRatio="none" aria-hidden="true">
                    for (class, d) in shapes {
                        <path {class} {d} />
                    }
                </svg>
                <svg class="diamonds" aria-hidden="true">
                    for (x, y) in diamonds {
                        <svg {x} {y}><path d="M0-6L6 0 0 6-6 0z" /></svg>
                    }
                </svg>
                <input
                    type="range"
                    max={moves.to_string()}
                    value={at.to_string()}
                    aria-label={plain!("review-slider")}
                    aria-valuetext={plain(&review.place())}
                    {oninput}
                    {onpointerdown}
                />
            </div>
            <Button label={msg!("next")} enabled={at < moves} onclick={ui.send(ReviewAction::Step)} />
            <p class="key">
                <b class="near">{player(players.near)}</b>
                <b class="far">{player(players.near.opponent())}</b>
                <span>{say!("review-key")}</span>
            </p>
        </div>
    }
}
