//! A review's chart, which is also the way to move through the game.

use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::components::{button_if, send};
use crate::state::app::Action;
use crate::state::coach::{Chart, CoachAction, Review};

pub fn chart(review: &Review, act: &Callback<Action>) -> Html {
    let Chart { view_box, shapes, diamonds } = Chart::of(review);
    let (at, moves, players) = (review.at(), review.game.moves().len(), review.table.players());
    let go = |action| send(act, Action::Coach(action));
    let oninput = act.reform(move |event: InputEvent| {
        let chosen = event.target_unchecked_into::<HtmlInputElement>().value().parse();
        Action::Coach(CoachAction::Seek(chosen.unwrap_or(at)))
    });
    html! {
        <div class="chart">
            {button_if(at > 0, "plain", "Back", go(CoachAction::Seek(at.saturating_sub(1))))}
            <div class="plot">
                <svg viewBox={view_box} preserveAspectRatio="none" aria-hidden="true">
                    for (class, d) in shapes {
                        <path {class} {d} />
                    }
                </svg>
                <svg class="diamonds" aria-hidden="true">
                    for x in diamonds {
                        <svg {x} y="20%"><path d="M0-7L7 0 0 7-7 0z" /></svg>
                    }
                </svg>
                <input
                    type="range"
                    max={moves.to_string()}
                    value={at.to_string()}
                    aria-label="Move"
                    aria-valuetext={review.place()}
                    {oninput}
                />
            </div>
            {button_if(at < moves, "plain", "Next", go(CoachAction::Step))}
            <p class="key">
                <b class="near">{players.label(players.near)}</b>
                <b class="far">{players.label(players.near.opponent())}</b>
                <span>{"Bars: who stood to win. Lines: seeds captured."}</span>
            </p>
        </div>
    }
}
