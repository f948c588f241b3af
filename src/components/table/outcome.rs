//! How a game ended.

use yew::prelude::*;

use crate::components::words::{say, say_all};
use crate::state::table::Verdict;

/// `next` is what there is to do now.
pub fn outcome(verdict: &Verdict, next: Html) -> Html {
    html! {
        <div class="outcome">
            <div class="verdict">
                <h2>{say(&verdict.headline)}</h2>
                <p>{say_all(&verdict.reasons)}</p>
            </div>
            <ul class="scores">
                for score in &verdict.scores {
                    <li class={classes!((verdict.winner == Some(score.side)).then_some("winner"))}>
                        <strong translate="no">{score.total}</strong>
                        <b>{say(&score.label)}</b>
                        <span>{score.sum.as_ref().map(say)}</span>
                    </li>
                }
            </ul>
            <div class="actions">{next}</div>
        </div>
    }
}
