//! Sentences with their houses in bold and their Yoruba marked as such.

use yew::prelude::*;

use crate::state::prose::{Span, spans};

pub fn prose(text: &str) -> Html {
    let span = |span: Span| match span {
        Span::English(text) => Html::from(text),
        Span::Yoruba(text) => html! { <span lang="yo">{text}</span> },
        Span::House(house) => html! { <b class="letter">{house.to_string()}</b> },
    };
    // A house never starts a line, away from its owner.
    spans(&text.replace(" {", "\u{a0}{")).map(span).collect()
}

pub fn paragraph(class: &'static str, text: &str) -> Html {
    html! { <p {class}>{prose(text)}</p> }
}

pub fn section(title: &str, text: &str, picture: Option<Html>) -> Html {
    html! { <section><div><h3>{prose(title)}</h3>{paragraph("", text)}</div>{picture}</section> }
}
