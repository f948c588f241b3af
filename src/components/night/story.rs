//! The champion, and what else the evening will be remembered for.

use yew::prelude::*;

use crate::browser::language::day;
use crate::components::words::{plain, say};
use crate::state::night::{Honour, Night};

/// As the reader's language writes it.
pub fn night_date(night: &Night) -> Option<String> {
    night.date.map(day)
}

pub fn story(night: &Night) -> Html {
    let story = night.state.story();
    let summary = story.summary(night_date(night));
    html! {
        <div class="story">
            <section class="champion">
                if let Some(Honour { title, names, feat, .. }) = &story.champion {
                    <h2>{say(title)}</h2>
                    <b ~style={format!("--letters:{}", plain(names).chars().count())}>{say(names)}</b>
                    <p>{say(feat)}</p>
                } else {
                    <h2>{say!("story-no-champion")}</h2>
                }
                <p class="summary-line">{say(&summary)}</p>
            </section>
            <dl class="honours">
                for Honour { title, names, feat, .. } in &story.honours {
                    <div>
                        <dt>{say(title)}</dt>
                        <dd><b>{say(names)}</b></dd>
                        <dd class="aside">{say(feat)}</dd>
                    </div>
                }
            </dl>
        </div>
    }
}
