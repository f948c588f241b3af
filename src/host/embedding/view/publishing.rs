//! How to put a copy of the game on the web, for someone whose own has no public address.

use yew::prelude::*;

use crate::common::controls::address_field;
use crate::common::icon::Icon;
use crate::common::page::Ui;
use crate::common::words::say;
use crate::host::own_copy::{CopyKind, OwnCopy};
use crate::msg;

const NETLIFY_DROP: &str = "https://app.netlify.com/drop";

pub fn steps(ui: Ui) -> Html {
    html! {
        <section class="publishing">
            <h2>{say!("publish-title")}</h2>
            <p class="aside">{say!("publish-title.why")}</p>
            <ol>
                <li>
                    <p>{say!("publish-zip")}</p>
                    <OwnCopy class="plain" kind={CopyKind::Site} label={msg!("publish-zip.link")} />
                </li>
                <li>
                    <p>{say!("publish-drop")}</p>
                    <a class="plain" href={NETLIFY_DROP} target="_blank" rel="noopener">{Icon::Onward.view()}{say!("publish-drop.link")}</a>
                </li>
                <li><p>{say!("publish-address")}</p>{address_field(ui)}</li>
            </ol>
        </section>
    }
}
