//! What an embed adds: the host's colour and link, and the height that it would like.

use gloo::events::EventListener;
use gloo::utils::{document_element, window};
use yew::prelude::*;

use crate::app::embed_events::{EmbedEvent, wanted_height};
use crate::common::browser::embed;
use crate::common::controls::shop_link;
use crate::common::links::Colour;
use crate::common::page::Ui;

pub fn footer(ui: Ui) -> Option<Html> {
    let accent = ui.cx.visit.options.branding.as_ref()?.accent;
    Some(html! { <EmbedFooter {accent} link={shop_link("", ui)} /> })
}

#[derive(PartialEq, Properties)]
struct EmbedFooterProps {
    accent: Option<Colour>,
    link: Option<Html>,
}

#[component]
fn EmbedFooter(EmbedFooterProps { accent, link }: &EmbedFooterProps) -> Html {
    use_effect_with(*accent, |accent| {
        accent.iter().copied().for_each(embed::wear_accent);
        embed::tell_parent(&EmbedEvent::Ready.json());
        let mut told = 0;
        let mut tell_height = move || {
            let height = wanted_height(document_element().client_width().unsigned_abs());
            if std::mem::replace(&mut told, height) != height {
                embed::tell_parent(&EmbedEvent::Height { height }.json());
            }
        };
        tell_height();
        let listener = EventListener::new(&window(), "resize", move |_| tell_height());
        move || drop(listener)
    });
    html! { if let Some(link) = link { <footer class="embed-footer">{link}</footer> } }
}
