//! The coach on the page: its marks on the board, and its panel.

use yew::prelude::*;

use super::commentary::refusal;
use crate::common::board::Board;
use crate::common::controls::{Button, menu_button};
use crate::common::page::{Command, Ui};
use crate::common::table::Table;
use crate::common::table::coach::{Advice, Offer};
use crate::common::text::Message;
use crate::common::words::{plain, say, say_all};
use crate::msg;

/// A table's board, with the houses that the coach names lit.
pub fn advised_board<A>(table: &Table, advice: Option<&Advice<A>>, ui: Ui) -> Html {
    let mut scene = table.scene();
    if let (Some(advice), None) = (advice, table.playback()) {
        scene.lit = advice.caption.iter().flat_map(|caption| caption.houses.clone()).collect();
    }
    let badges = advice.map(|advice| advice.badges.clone()).unwrap_or_default();
    html! { <Board {scene} {badges} act={ui.play} /> }
}

pub fn advice_panel<A: Into<Command>>(advice: Advice<A>, table: Option<&Table>, ui: Ui) -> Html {
    let sowing = table.and_then(Table::playback).is_some();
    let offer = |Offer { label, action, primary }: Offer<A>| {
        html! { <Button class={if primary { "primary" } else { "plain" }} {label} once={primary} onclick={ui.send(action)} /> }
    };
    let caption = match &advice.caption {
        Some(caption) if caption.refusal.is_some() => refusal(caption),
        caption => html! { <p class="caption">{caption.as_ref().map(|it| say(&it.text))}</p> },
    };
    html! {
        <section class="coach" aria-label={plain!("coach")}>
            <div id="advice" aria-live={if sowing { "off" } else { "polite" }}>
                <h2>{say(&advice.headline)}</h2>
                {caption}
                <p class="aside">
                    if !advice.remarks.is_empty() {
                        {say_all(&advice.remarks)}
                    }
                    if let Some(Offer { label, action, .. }) = advice.link {
                        <Button class="link" {label} onclick={ui.send(action)} />
                    }
                </p>
            </div>
            <div class="actions" role="group" aria-labelledby="advice">{for advice.offers.into_iter().map(offer)}</div>
        </section>
    }
}

/// The bar of the review, the explorer and the puzzles.
pub fn study_bar(title: &Message, tools: Html, ui: Ui) -> Html {
    html! {
        <header class="bar">
            <h1>{say(title)}</h1>
            {tools}
            <Button class="quiet" label={msg!("done")} onclick={ui.send(Command::Leave)} />
            {menu_button(ui)}
        </header>
    }
}
