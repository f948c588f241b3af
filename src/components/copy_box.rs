use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

use super::button;
use crate::browser::share;

#[derive(PartialEq, Properties)]
pub struct CopyBoxProps {
    pub label: &'static str,
    pub text: String,
    /// Offers the share sheet too, where there is one.
    #[prop_or_default]
    pub is_link: bool,
}

/// Text to take away. It is on show, so it can be copied by hand where the clipboard is denied.
#[component]
pub fn CopyBox(CopyBoxProps { label, text, is_link }: &CopyBoxProps) -> Html {
    let field = use_node_ref();
    let tried = use_state(|| None::<(String, bool)>);
    let outcome = match &*tried {
        Some((copied, true)) if copied == text => "Copied.",
        Some((copied, false)) if copied == text => {
            "This page may not use the clipboard. The text is selected for you to copy."
        }
        _ => "",
    };
    let copy = {
        let (text, field) = (text.clone(), field.clone());
        Callback::from(move |_| {
            let (copied, tried, field) = (text.clone(), tried.clone(), field.clone());
            share::copy(&text, move |worked| {
                if let (false, Some(field)) = (worked, field.cast::<HtmlTextAreaElement>()) {
                    let _ = field.focus();
                    field.select();
                }
                tried.set(Some((copied, worked)));
            });
        })
    };
    let link = text.clone();
    let sheet = (*is_link && share::has_share_sheet(text))
        .then(|| Callback::from(move |_| share::open_share_sheet(&link)));
    html! {
        <div class="copy-box">
            <label class="field">{label}<textarea ref={field} readonly=true rows="3" value={text.clone()} /></label>
            <div class="actions">
                {sheet.clone().map(|open| button("primary", "Share", open))}
                {button(if sheet.is_some() { "plain" } else { "primary" }, "Copy", copy)}
            </div>
            <p class="aside" role="status">{outcome}</p>
        </div>
    }
}
