//! The dialogs that are only read: the rules, the story and the keys.

use yew::prelude::*;

use crate::common::controls::Button;
use crate::common::controls::diagram::{section, topic_section};
use crate::common::controls::languages::translation_label;
use crate::common::how_to_play::Topic;
use crate::common::page::{Command, Ui};
use crate::common::text::Message;
use crate::common::text::titles::rules_title;
use crate::common::words::{plain, say};
use crate::msg;
use crate::rules::Rules;

pub fn how_to_play(rules: Rules, ui: Ui) -> Html {
    html! {
        <div class="how-to-play">
            <p class="aside">{say!("how-to-play.rules", rules = rules_title(rules))}</p>
            {for Topic::all(rules).map(|topic| topic_section(topic, rules))}
            <p class="aside">{say!("how-to-play.keys")}</p>
            <div class="actions"><Button class="primary" label={msg!("got-it")} onclick={ui.send(Command::CloseDialog)} /></div>
        </div>
    }
}

pub fn about(ui: Ui) -> Html {
    html! {
        <div class="how-to-play" tabindex="0" role="group" aria-label={plain!("about-story")}>
            {section(&msg!("about-name"), &msg!("about-name.text"), None)}
            {section(&msg!("about-evening"), &msg!("about-evening.text"), None)}
            {section(&msg!("about-greeting"), &msg!("about-greeting.text"), None)}
            {section(&msg!("about-ota"), &msg!("about-ota.text"), None)}
            {section(&msg!("about-seeds"), &msg!("about-seeds.text"), None)}
            <p class="aside">{say!("about-unchecked")}</p>
            {translation_label(ui.cx)}
        </div>
    }
}

pub fn keys() -> Html {
    html! {
        <dl class="keys">
            for (key, effect) in key_list() {
                <dt>{say(&key)}</dt>
                <dd>{say(&effect)}</dd>
            }
        </dl>
    }
}

/// The presenter's keys and what they do, as `?` lists them.
fn key_list() -> [(Message, Message); 10] {
    [
        (msg!("key-next"), msg!("key-next.effect")),
        (msg!("key-back"), msg!("key-back.effect")),
        (msg!("key-house"), msg!("key-house.effect")),
        (msg!("key-pause"), msg!("key-pause.effect")),
        (msg!("key-on"), msg!("key-on.effect")),
        (msg!("key-rewind"), msg!("key-rewind.effect")),
        (msg!("key-blank"), msg!("key-blank.effect")),
        (msg!("key-full-screen"), msg!("key-full-screen.effect")),
        (msg!("key-greet"), msg!("key-greet.effect")),
        (msg!("key-code"), msg!("key-code.effect")),
    ]
}
