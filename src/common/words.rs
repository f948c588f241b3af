//! Messages as they appear on the page.
//!
//! A browser that translates a page swaps its text nodes for elements of its own, behind Yew's
//! back. So no view holds a bare text node: all text is inside an element from here, which is
//! replaced whole when its words change.

use yew::prelude::*;

use crate::common::browser::language::CATALOG;
use crate::common::text::{Message, Span, Worded};

/// [`say`] a message that is written as for `msg!`.
macro_rules! say_message {
    ($($message:tt)*) => { $crate::common::words::say(&$crate::msg!($($message)*)) };
}

/// [`plain`] for a message that is written as for `msg!`.
macro_rules! plain_message {
    ($($message:tt)*) => { $crate::common::words::plain(&$crate::msg!($($message)*)) };
}
pub(crate) use {plain_message as plain, say_message as say};

pub fn say(message: &Message) -> Html {
    say_all(std::slice::from_ref(message))
}

/// Sentences, one after another.
pub fn say_all(messages: &[Message]) -> Html {
    marked_up(messages, |text| text.to_owned())
}

/// For a lesson's large type, in which a house never starts a line away from its owner.
pub fn prose(messages: &[Message]) -> Html {
    marked_up(messages, |text| {
        text.strip_suffix(' ').map_or(text.into(), |it| format!("{it}\u{a0}"))
    })
}

/// For an attribute.
pub fn plain(message: &Message) -> String {
    CATALOG.with_borrow(|catalog| catalog.plain(message))
}

/// A name, a number or anything else that no translation should touch.
pub fn verbatim(text: impl ToString) -> Html {
    html! { <bdi translate="no">{text.to_string()}</bdi> }
}

fn marked_up(messages: &[Message], before_a_house: fn(&str) -> String) -> Html {
    let sentences: Vec<Worded> =
        CATALOG.with_borrow(|it| messages.iter().map(|one| it.word(one)).collect());
    let key: String = sentences.iter().map(Worded::to_string).collect();
    let spans = sentences.iter().flat_map(|it| [Span::Plain(" ")].into_iter().chain(it.spans()));
    let mut spans = spans.skip(1).peekable();
    let parts = std::iter::from_fn(|| {
        Some(match (spans.next()?, spans.peek()) {
            (Span::Plain(text), Some(Span::Letter(_))) => before_a_house(text).into(),
            (Span::Plain(text), _) => text.into(),
            (Span::Letter(house), _) => {
                html! { <bdi class="letter" translate="no">{house.to_string()}</bdi> }
            }
            (Span::Yoruba(text), _) => html! { <bdi lang="yo" translate="no">{text}</bdi> },
            (Span::Verbatim(text), _) => verbatim(text),
        })
    });
    // In a list of its own, where its key can clash with no other.
    html! { <><ayo-text {key}>{parts.collect::<Html>()}</ayo-text></> }
}
