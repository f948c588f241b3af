//! The champion, and what else the evening will be remembered for.

use yew::prelude::*;

use crate::common::browser::language::day;
use crate::common::night::{Honour, ShownNight, story_of};
use crate::common::words::{plain, say};

/// As the reader's language writes it.
pub fn night_date(night: &ShownNight) -> Option<String> {
    night.view.header.date.map(day)
}

pub fn story(night: &ShownNight) -> Html {
    let story = story_of(&night.wall);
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
