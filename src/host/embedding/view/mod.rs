//! "Embed this game": the options, a live preview and the line to copy.

mod publishing;

use gloo::timers::callback::Timeout;
use yew::prelude::*;

use super::{EmbedForm, EmbeddingAction, EmbeddingPage, Opening, snippet};
use crate::common::choosers::{capture_choice, opponent_choice};
use crate::common::controls::choices::{choices, themes};
use crate::common::controls::languages::embed_language;
use crate::common::controls::{CopyBox, Field, address_field, titled_bar};
use crate::common::links::Colour;
use crate::common::named::Named;
use crate::common::page::Ui;
use crate::common::words::{plain, say, say_all};
use crate::msg;

/// Milliseconds of quiet in the form before the preview loads again.
const PREVIEW_DELAY: u32 = 400;

const USUAL_ACCENT: Colour = Colour([0xf5, 0xc0, 0x69]);

pub fn view(EmbeddingPage { form }: &EmbeddingPage, ui: Ui) -> Html {
    let query = form.query();
    let title = Some(form.title.trim().to_owned()).filter(|title| !title.is_empty());
    let line = match (&query, ui.cx.visit.public_address()) {
        (Err(mistake), _) => {
            html! { <p class="refusal" role="alert">{say_all(&[msg!("embed-not-ready"), mistake.message()])}</p> }
        }
        (Ok(query), Some(address)) => {
            let text = snippet(&address.link(query), &title.unwrap_or(plain!("embed-frame-title")));
            html! { <><CopyBox label={msg!("embed-line")} {text} /><p class="aside">{say!("embed-line.stripped")}</p></> }
        }
        (Ok(_), None) => Html::default(),
    };
    html! {
        <main class="screen embedding" aria-label={plain!("embed-title")}>
            {titled_bar(&msg!("embed-title"), ui)}
            {options(form, ui)}
            <div class="result">
                <FramePreview query={query.ok()} />
                {line}
                {if ui.cx.visit.public_address().is_some() { address_field(ui) } else { publishing::steps(ui) }}
            </div>
        </main>
    }
}

fn options(form: &EmbedForm, ui: Ui) -> Html {
    let text = |part: fn(&mut EmbedForm) -> &mut String| {
        change(form, ui, move |form, text| *part(form) = text)
    };
    let opening = |opening: Opening| msg!("embed-opening.choice", opening = opening.word());
    let swatch = form.accent.parse().unwrap_or(USUAL_ACCENT).to_string();
    html! {
        <div class="options">
            <p>{say!("embed-help")}</p>
            <Field label={msg!("embed-heading")} placeholder={plain!("game-name")} value={form.title.clone()} oninput={text(|form| &mut form.title)} />
            <div class="fields">
                <Field label={msg!("embed-accent")} placeholder={USUAL_ACCENT.to_string()} value={form.accent.clone()} oninput={text(|form| &mut form.accent)} />
                <Field label={msg!("embed-accent.pick")} kind="color" value={swatch} oninput={text(|form| &mut form.accent)} />
            </div>
            <div class="fields">
                <Field label={msg!("embed-link")} placeholder={plain!("embed-link.example")} value={form.link.clone()} oninput={text(|form| &mut form.link)} />
                <Field label={msg!("embed-link-text")} placeholder={plain!("embed-link-text.example")} value={form.link_text.clone()} oninput={text(|form| &mut form.link_text)} />
            </div>
            {choices(msg!("embed-opening"), form.opening, opening, change(form, ui, |form, opening| form.opening = opening))}
            if form.opening == Opening::Position {
                <Field label={msg!("embed-position")} value={form.position.clone()} oninput={text(|form| &mut form.position)} />
            }
            {capture_choice(form.rules, change(form, ui, |form, rules| form.rules = rules))}
            {opponent_choice(form.opponent, form.rules, change(form, ui, |form, opponent| form.opponent = opponent))}
            {themes(form.theme, change(form, ui, |form, theme| form.theme = theme))}
            {embed_language(&ui.cx.visit.languages, &form.language, text(|form| &mut form.language))}
        </div>
    }
}

fn change<T: 'static>(
    form: &EmbedForm,
    ui: Ui,
    edit: impl Fn(&mut EmbedForm, T) + 'static,
) -> Callback<T> {
    let form = form.clone();
    ui.on(move |value: T| {
        let mut form = form.clone();
        edit(&mut form, value);
        EmbeddingAction::Change(Box::new(form))
    })
}

#[derive(PartialEq, Properties)]
struct FramePreviewProps {
    /// While the form has a mistake in it, the last good preview stays.
    query: Option<String>,
}

#[component]
fn FramePreview(FramePreviewProps { query }: &FramePreviewProps) -> Html {
    let shown = use_state(|| query.clone());
    let show = shown.setter();
    use_effect_with(query.clone(), |query| {
        let timer = query.clone().map(|it| Timeout::new(PREVIEW_DELAY, move || show.set(Some(it))));
        move || drop(timer)
    });
    // A new frame each time, because a new address in the old one would add to the history.
    let frame = |query: &String| html! { <iframe key={query.clone()} title={plain!("embed-preview")} src={format!("?{query}")} /> };
    html! { <div>{for shown.iter().map(frame)}</div> }
}
