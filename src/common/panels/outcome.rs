//! How a game ended.

use yew::prelude::*;

use crate::common::table::Verdict;
use crate::common::words::{say, say_all};

/// `next` is what there is to do now. The style sheet counts the stores out.
pub fn outcome(verdict: &Verdict, next: Html) -> Html {
    html! {
        <div class="outcome">
            <div class="verdict">
                <div class="headline">
                    <h2>{say(&verdict.headline)}</h2>
                    if let Some(greeting) = &verdict.greeting {
                        <span class="salute">{say(greeting)}</span>
                    }
                </div>
                <p>{say_all(&verdict.reasons)}</p>
            </div>
            <ul class="scores">
                for score in &verdict.scores {
                    <li ~style={format!("--total:{}", score.total)} class={classes!((verdict.winner == Some(score.side)).then_some("winner"))}>
                        <strong translate="no">{score.total}</strong>
                        <i class="counting" aria-hidden="true" />
                        <b>{say(&score.label)}</b>
                        <span>{score.sum.as_ref().map(say)}</span>
                    </li>
                }
            </ul>
            <div class="actions">{next}</div>
        </div>
    }
}
