//! Whose turn it is, and a line about what is happening.

use crate::common::browser::screen::is_touched;
use crate::msg;
use yew::prelude::*;

use crate::common::table::Caption;
use crate::common::text::Message;
use crate::common::words::say;

#[derive(PartialEq, Properties)]
pub struct CommentaryProps {
    pub headline: Message,
    pub caption: Option<Caption>,
    /// A smaller line beneath.
    #[prop_or_default]
    pub remark: Option<Message>,
    /// A button for this moment, such as Skip.
    pub children: Html,
}

/// Asking why turns the longer captions on, until they are turned off again.
#[component]
pub fn Commentary(
    CommentaryProps { headline, caption, remark, children }: &CommentaryProps,
) -> Html {
    let at_length = use_state(|| false);
    let line = match caption {
        Some(caption) if caption.refusal.is_some() => refusal(caption),
        Some(Caption { text, reason: Some(reason), .. }) => {
            let (shown, toggle) = (if *at_length { reason } else { text }, at_length.setter());
            let expanded = *at_length;
            html! {
                <div class="explained-caption">
                    <p class={classes!("caption", expanded.then_some("at-length"))}>{say(shown)}</p>
                    <button type="button" class="link why" aria-expanded={expanded.to_string()} onclick={move |_| toggle.set(!expanded)}>
                        {if expanded { say!("caption-less") } else { say!("caption-why") }}
                    </button>
                </div>
            }
        }
        caption => html! { <p class="caption">{caption.as_ref().map(|it| say(&it.text))}</p> },
    };
    html! {
        <div class="commentary">
            <h2>{say(headline)}</h2>
            {line}
            <div class="moment">{children}</div>
            if let Some(remark) = remark {
                <p class="remark">{say(&for_this_screen(remark))}</p>
            }
        </div>
    }
}

/// A new element for each refusal, so that the same one twice is heard twice.
pub fn refusal(caption: &Caption) -> Html {
    let key = caption.refusal.unwrap_or_default();
    html! { <><p {key} class="caption refusal" role="alert">{say(&caption.text)}</p></> }
}

/// Leaves out the key, where there is none to press.
pub fn for_this_screen(words: &Message) -> Message {
    let has_no_key = *words == msg!("remark-preview") && is_touched();
    if has_no_key { msg!("remark-preview.touch") } else { words.clone() }
}
