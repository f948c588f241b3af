//! "Embed this game": the options, a live preview and the line to copy.

use gloo::timers::callback::Timeout;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::choices::{choices, opponents, themes};
use super::copy_box::CopyBox;
use super::join_code::AddressField;
use super::{AppProps, button, send};
use crate::state::app::Action;
use crate::state::embed::{Colour, EmbedForm, Opening, snippet};
use crate::state::trail::Screen;
use crate::state::words::rules_title;

/// Milliseconds of quiet in the form before the preview loads again.
const PREVIEW_DELAY: u32 = 400;

#[component]
pub fn EmbedPage(props: &AppProps) -> Html {
    let (form, query) = (&props.app.embed_form, props.app.embed_form.query());
    let previewed = use_state(|| query.clone().ok());
    let preview = previewed.setter();
    use_effect_with(query.clone().ok(), |query| {
        let timer = query
            .clone()
            .map(|query| Timeout::new(PREVIEW_DELAY, move || preview.set(Some(query))));
        move || drop(timer)
    });

    let field = |kind: &'static str,
                 label: &'static str,
                 placeholder: &'static str,
                 value: String,
                 part: fn(&mut EmbedForm) -> &mut String| {
        let oninput = change(props, move |form, event: InputEvent| {
            *part(form) = event.target_unchecked_into::<HtmlInputElement>().value();
        });
        html! { <label class="field">{label}<input type={kind} autocomplete="off" {placeholder} {value} {oninput} /></label> }
    };
    let opening = |opening: Opening| match opening {
        Opening::Game => ("A game", ""),
        Opening::Position => ("A position", ""),
        Opening::Tutorial => ("The tutorial", ""),
        Opening::Puzzles => ("Puzzles", ""),
    };
    let swatch = form.accent.parse().unwrap_or(Colour([0xf5, 0xc0, 0x69])).to_string();
    html! {
        <main class="screen embedding" aria-label="Embed this game">
            <header class="bar">
                <h1>{"Embed this game"}</h1>
                {button("quiet", "Home", send(&props.act, Action::Go(Screen::Home)))}
            </header>
            <div class="options">
                <p>{"Make it yours, then paste one line into your site’s “Embed” or “HTML” block."}</p>
                {field("text", "Title", "Ayò", form.title.clone(), |form| &mut form.title)}
                <div class="fields">
                    {field("text", "Accent colour", "#f5c069", form.accent.clone(), |form| &mut form.accent)}
                    {field("color", "Or pick one", "", swatch, |form| &mut form.accent)}
                </div>
                <div class="fields">
                    {field("text", "Your link", "https://example.org/shop", form.link.clone(), |form| &mut form.link)}
                    {field("text", "Its text", "Buy a real board", form.link_text.clone(), |form| &mut form.link_text)}
                </div>
                {choices("Opens on", form.opening, opening, change(props, |form, opening| form.opening = opening))}
                if form.opening == Opening::Position {
                    {field("text", "Position", "", form.position.clone(), |form| &mut form.position)}
                }
                {choices("Rules", form.setup.rules, |rules| (rules_title(rules), ""), change(props, |form, rules| form.setup.rules = rules))}
                {opponents(&form.setup, change(props, |form, computer| form.setup.players.computer = computer))}
                {themes(form.theme, change(props, |form, theme| form.theme = theme))}
            </div>
            <div class="result">
                // A new frame each time, because a new address in the old one would add to the history.
                <div>{for previewed.iter().map(|query| html! { <iframe key={query.clone()} title="Preview" src={format!("?{query}")} /> })}</div>
                {match (&query, props.app.addresses.public()) {
                    (Err(mistake), _) => html! { <p class="refusal" role="alert">{format!("Not ready yet: {mistake}.")}</p> },
                    (Ok(query), Some(address)) => html! { <CopyBox label="Your line" text={snippet(&address.link(query), &form.title)} /> },
                    (Ok(_), None) => html! { <p>{"Your visitors cannot open this copy of the game. Where is it on the web?"}</p> },
                }}
                <AddressField ..props.clone() />
            </div>
        </main>
    }
}

fn change<T: 'static>(props: &AppProps, edit: impl Fn(&mut EmbedForm, T) + 'static) -> Callback<T> {
    let form = props.app.embed_form.clone();
    props.act.reform(move |value: T| {
        let mut form = form.clone();
        edit(&mut form, value);
        Action::ChangeEmbedForm(Box::new(form))
    })
}
