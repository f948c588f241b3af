use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

use super::button::Button;
use crate::common::browser::share;
use crate::common::text::Message;
use crate::common::words::say;
use crate::msg;

#[derive(PartialEq, Properties)]
pub struct CopyBoxProps {
    pub label: Message,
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
    let outcome = tried.as_ref().filter(|(copied, _)| copied == text);
    let outcome =
        outcome.map(|&(_, worked)| if worked { say!("copied") } else { say!("copy-denied") });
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
            <label class="field">{say(label)}<textarea ref={field} readonly=true rows="3" value={text.clone()} /></label>
            <div class="actions">
                if let Some(onclick) = sheet.clone() {
                    <Button class="primary" label={msg!("share")} {onclick} heir=true />
                }
                <Button class={if sheet.is_some() { "plain" } else { "primary" }} label={msg!("copy")} onclick={copy} heir=true />
            </div>
            <p class="aside" role="status">{outcome}</p>
        </div>
    }
}
