//! The game's public address: shown as a QR code, or asked for where there is none.

use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::{AppProps, button};
use crate::state::address::{AddressError, Drawing, PublicAddress};
use crate::state::app::Action;

/// A code that opens the game on a phone. Its parent sets its width, with `--code`.
#[component]
pub fn JoinCode(props: &AppProps) -> Html {
    let code = use_memo(props.app.addresses.public().cloned(), |address| {
        let Drawing { side, path } = address.as_ref()?.code();
        Some(html! {
            <svg viewBox={format!("0 0 {side} {side}")} role="img" aria-label="A QR code that opens this game">
                <path d={path} />
            </svg>
        })
    });
    html! {
        <div class="join-code">
            {(*code).clone()}
            <b>{if code.is_some() { "Scan to play on your phone" } else { "Let the room play on their phones" }}</b>
            <AddressField ..props.clone() />
        </div>
    }
}

/// Shows the public address with a way to change it, or asks for one.
#[component]
pub fn AddressField(AppProps { app, act }: &AppProps) -> Html {
    let changing = use_state(|| false);
    let error = use_state(|| None::<AddressError>);
    let field = use_node_ref();
    let known = app.addresses.public();

    let start = (field.clone(), known.map(PublicAddress::to_string));
    use_effect_with(*changing, move |&changing| {
        if let (true, Some(field), Some(address)) =
            (changing, start.0.cast::<HtmlInputElement>(), start.1)
        {
            field.set_value(&address);
            let _ = field.focus();
            field.select();
        }
    });

    if let Some(address) = known.filter(|_| !*changing) {
        return html! {
            <p class="address">
                <span>{address.short()}</span>
                if app.addresses.built.is_none() {
                    {button("link", "Change address", Callback::from(move |_| changing.set(true)))}
                }
            </p>
        };
    }
    let (act, typed, refuse) = (act.clone(), field.clone(), error.setter());
    let accept = Callback::from(move |()| {
        let Some(field) = typed.cast::<HtmlInputElement>() else { return };
        let address = field.value().parse::<PublicAddress>();
        refuse.set(address.clone().err());
        if let Ok(address) = address {
            act.emit(Action::SetAddress(address));
            changing.set(false);
        }
    });
    // Not a form, which a sandboxed frame would refuse to submit.
    let entered = accept.clone();
    let onkeydown = move |event: KeyboardEvent| {
        if event.key() == "Enter" {
            entered.emit(());
        }
    };
    html! {
        <div class="address">
            <label class="field">
                {"The game’s public web address"}
                <input ref={field} type="text" inputmode="url" autocapitalize="none" spellcheck="false" placeholder="example.org/ayo" {onkeydown} />
            </label>
            {button("plain", "Use it", accept.reform(|_| ()))}
            if let Some(error) = &*error {
                <p class="refusal" role="alert">{error.to_string()}</p>
            }
        </div>
    }
}
