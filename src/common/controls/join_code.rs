//! The game's public address: shown as a QR code, or asked for where there is none.

use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::button::Button;
use crate::common::address::{AddressError, Drawing, PublicAddress};
use crate::common::page::{Command, Setting, Ui};
use crate::common::text::Message;
use crate::common::words::{plain, say, verbatim};
use crate::msg;

/// A code that opens the game on a phone. Its parent sets its width, with `--code`.
pub fn join_code(ui: Ui) -> Html {
    let address = ui.cx.visit.public_address().cloned();
    html! {
        <div class="join-code">
            {address.clone().map(|address| html! { <QrCode link={address.to_string()} label={msg!("join-code-picture")} /> })}
            <b>{if address.is_some() { say!("join-code-scan") } else { say!("join-code-missing") }}</b>
            {address_field(ui)}
        </div>
    }
}

/// As [`join_code`], for a screen that a room reads: it asks nothing, and is absent with no address.
pub fn known_join_code(ui: Ui) -> Option<Html> {
    ui.cx.visit.public_address().map(|address| {
        html! {
            <div class="join-code">
                <QrCode link={address.to_string()} label={msg!("join-code-picture")} />
                <b>{say!("join-code-scan")}</b>
                <p>{verbatim(address.short())}</p>
            </div>
        }
    })
}

/// Shows the public address with a way to change it, or asks for one.
pub fn address_field(ui: Ui) -> Html {
    html! { <AddressField known={ui.cx.visit.public_address().cloned()} act={ui.act} /> }
}

#[derive(PartialEq, Properties)]
pub struct QrCodeProps {
    pub link: String,
    pub label: Message,
}

#[component]
pub fn QrCode(QrCodeProps { link, label }: &QrCodeProps) -> Html {
    let Some(Drawing { side, path }) = Drawing::of(link) else { return Html::default() };
    html! {
        <svg viewBox={format!("0 0 {side} {side}")} role="img" aria-label={plain(label)}>
            <path d={path} />
        </svg>
    }
}

#[derive(PartialEq, Properties)]
struct AddressFieldProps {
    known: Option<PublicAddress>,
    act: Callback<Command>,
}

#[component]
fn AddressField(AddressFieldProps { known, act }: &AddressFieldProps) -> Html {
    let changing = use_state(|| false);
    let error = use_state(|| None::<AddressError>);
    let field = use_node_ref();

    let start = (field.clone(), known.as_ref().map(PublicAddress::to_string));
    use_effect_with(*changing, move |&changing| {
        if let (true, Some(field), Some(address)) =
            (changing, start.0.cast::<HtmlInputElement>(), start.1)
        {
            field.set_value(&address);
            let _ = field.focus();
            field.select();
        }
    });

    if let Some(address) = known.as_ref().filter(|_| !*changing) {
        return html! {
            <p class="address">
                <span>{verbatim(address.short())}</span>
                <Button class="link" label={msg!("address-change")} onclick={move |_| changing.set(true)} />
            </p>
        };
    }
    let (act, typed, refuse) = (act.clone(), field.clone(), error.setter());
    let accept = Callback::from(move |()| {
        let Some(field) = typed.cast::<HtmlInputElement>() else { return };
        let address = field.value().parse::<PublicAddress>();
        refuse.set(address.clone().err());
        if let Ok(address) = address {
            act.emit(Setting::Address(address).into());
            changing.set(false);
        }
    });
    // Not a form, which a sandboxed frame would refuse to submit.
    let entered = accept.clone();
    let onkeydown = move |event: KeyboardEvent| {
        if super::field::is_enter(&event) {
            // The rest of this press must not go to the button that takes over the focus.
            event.prevent_default();
            entered.emit(());
        }
    };
    html! {
        <div class="address">
            <label class="field">
                {say!("address-label")}
                <input ref={field} type="text" inputmode="url" autocapitalize="none" spellcheck="false" placeholder={plain!("address-label.example")} {onkeydown} />
            </label>
            <Button label={msg!("address-use")} onclick={accept.reform(|_| ())} />
            if let Some(error) = &*error {
                <p class="refusal" role="alert">{say(&error.message())}</p>
            }
        </div>
    }
}
